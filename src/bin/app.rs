//! The page.

fn main() {
    connect_four::page::app::start();
}
