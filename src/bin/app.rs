//! The page.

fn main() {
    connect_four::ui::start();
}
