//! The entry point of the web page.

fn main() {
    connect_four::page::app::start();
}
