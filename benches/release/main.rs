//! Compares the solver and the exact count with those of the last release, which is linked in as
//! the crate `released`. `scripts/bench-release` builds and runs this program.

mod counting;
#[path = "../shared/mod.rs"]
mod shared;
mod solving;

use connect_four::rules::Game;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    shared::run_sections(
        &[
            ("solver", solving::compare_solvers),
            ("counter", counting::compare_exact_counts),
        ],
        &[],
    );
}

/// Converts the position of `game` to the last release's `Position` type.
fn released_position(game: &Game) -> released::rules::Position {
    let rules = game.rules();
    let rules =
        released::rules::Rules::new(rules.width(), rules.height(), rules.connect()).unwrap();
    *released::rules::Game::from_moves(rules, game.moves().iter().copied())
        .unwrap()
        .position()
}
