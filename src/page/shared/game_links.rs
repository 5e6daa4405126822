//! Converts between a game's record and the description of that game in a link.

use super::Environment;
use crate::page::record::{Mover, Played, Players, Record, Role};
use crate::page::route::LinkedGame;
use crate::rules::{Game, Player};

/// Describes `record` for a link, with its players and variations. The link opens at `board`.
pub fn linked_game(record: &Record, board: &Game) -> LinkedGame {
    // Moves that were taken back are left out of the link.
    let played = (!record.is_in_play()).then(|| record.game().clone());
    let length = played.as_ref().unwrap_or(board).moves().len();
    let mut linked = LinkedGame::new(board.clone(), record.played().made_up().min(length));
    let outline = record.tree.outline();
    let variations = outline.in_order().into_iter().skip(1);
    linked.lines.variations = variations.map(|branch| branch.moves.clone()).collect();
    linked.lines.played = played.filter(|played| played != board);
    if length > linked.made_up {
        linked.names = Player::BOTH.map(|side| name_in_link(record, side));
    }
    let is_own = |mover: &Mover| mover.role == Role::Person;
    let has_own_move = record.played().movers.iter().any(is_own);
    linked.saved_as = (has_own_move && length > 0).then(|| record.id.clone());
    linked.forfeit = record.forfeit;
    linked
}

/// Returns whether the link has no moves, and only names the players and board of `current`.
pub(super) fn names_current_players(linked: &LinkedGame, current: &Record) -> bool {
    let seated = Player::BOTH.map(|side| current.players().on(side).name());
    let rules = [&linked.game, current.game()].map(|game| game.rules().colour_blind());
    let has_same_board = !linked.has_board || rules[0] == rules[1];
    linked.has_names()
        && seated == linked.names.each_ref()
        && linked.game.moves().is_empty()
        && has_same_board
}

/// Makes a new game for two people from a link. If the link has neither played moves nor names,
/// the game is for `own_players`.
pub(super) fn record_from_link(
    linked: LinkedGame,
    own_players: &Players,
    env: &mut Environment,
) -> Record {
    let (rules, guest_ids) = (linked.game.rules(), [(); 2].map(|()| env.rng().u32(..)));
    let own_players = own_players.clone().for_new_match();
    let mut players = own_players.reseated([false; 2], false, env.rng());
    if linked.game.moves().len() > linked.made_up {
        players = Players::guests(guest_ids, &linked.names);
    } else if linked.has_names() {
        players.seated = Players::guests(guest_ids, &linked.names).seated;
    }
    let forfeit = linked.forfeit.filter(|_| linked.game.outcome().is_none());
    let played = Played::new(linked.game, env.now(), |index| {
        let seat = players.on(rules.side_after(index));
        match index < linked.made_up {
            true => Mover::nobody_in(seat),
            false => Mover {
                role: Role::Friend,
                ..seat.into()
            },
        }
    });
    let match_id = env.new_id();
    Record {
        forfeit,
        ..Record::new(env.new_id(), match_id, played, players)
    }
}

/// Returns the name of the player of `side`. The computer is named only in a finished game, because
/// whoever opens an unfinished game plays both sides.
fn name_in_link(record: &Record, side: Player) -> String {
    let seat = record.last_player(side);
    match seat.level {
        Some(level) if record.outcome().is_some() => format!("Computer: {level}"),
        Some(_) => String::new(),
        None => seat.name().to_owned(),
    }
}
