//! Counts games by plain recursion, with none of the code of `count`, as a reference for tests.

use connect_four::rules::{Outcome, Player, Position};

/// Returns `[Red wins, Black wins, draws, calls]` for all games from `position`. It follows the
/// definition of net wins directly, and uses only the public `rules` API.
pub fn by_hand(position: &Position, take_wins: bool) -> [u128; 4] {
    let mut next: Vec<Position> = position
        .open_columns()
        .flat_map(|column| position.after(column))
        .collect();
    let win = next
        .iter()
        .find(|next| matches!(next.outcome(), Some(Outcome::Win(_))));
    if let Some(&win) = win.filter(|_| take_wins) {
        next = vec![win];
    }
    let endings = [
        Outcome::Win(Player::Red),
        Outcome::Win(Player::Black),
        Outcome::Draw,
    ];
    let [red, black, draw] = endings.map(|ending| u128::from(position.outcome() == Some(ending)));
    next.iter().fold([red, black, draw, 1], |sum, next| {
        let below = by_hand(next, take_wins);
        std::array::from_fn(|field| sum[field] + below[field])
    })
}
