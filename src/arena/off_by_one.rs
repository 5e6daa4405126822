//! Recognises a program that counts columns from 0, whose moves all land one column too far left.

use super::MatchGame;
use crate::explain::winning_columns;

/// Fewer forced moves than this could be missed by one column through chance.
const MIN_NEAR_MISSES: usize = 2;

/// Returns whether the player with this index never played the last column, and mostly played just
/// left of the column where it had to win or block.
pub fn seems_to_count_from_zero(games: &[MatchGame], player: usize) -> bool {
    let (mut forced_moves, mut near_misses) = (0, 0);
    for played in games
        .iter()
        .filter(|played| played.players.contains(&player))
    {
        let moves = played.game.moves().iter().enumerate();
        for (ply, &column) in moves.skip(played.opening_plies) {
            let position = *played.game.prefix(ply).position();
            let side = position.to_move();
            if played.player_of(side) != player {
                continue;
            }
            if column + 1 == position.rules().width() {
                return false;
            }
            let urgent = [side, side.opponent()].map(|side| winning_columns(&position, side));
            let urgent = Vec::from_iter(urgent.into_iter().flatten());
            forced_moves += usize::from(!urgent.is_empty());
            near_misses += usize::from(urgent.contains(&(column + 1)) && !urgent.contains(&column));
        }
    }
    near_misses >= MIN_NEAR_MISSES && 2 * near_misses > forced_moves
}
