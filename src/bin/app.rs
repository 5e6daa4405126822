//! The page.

fn main() {
    connect_four::page::ui::start();
}
