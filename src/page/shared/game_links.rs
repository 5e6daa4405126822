//! Converts between a game's record and the description of that game in a link.

use super::Environment;
use crate::page::record::{GameRecord, MainLine, Mover, Players, Role};
use crate::page::route::LinkedGame;
use crate::rules::{Game, Player};

/// Describes `record` for a link, with its players, variations and notes. The link opens at `board`.
pub fn linked_game(record: &GameRecord, board: &Game) -> LinkedGame {
    let annotations = record.annotations();
    // Moves that were taken back are left out of the link, unless something is written about them.
    let is_taken_back = |moves: &Vec<usize>| {
        moves.len() > board.moves().len() && record.tree.is_on_main_line(moves)
    };
    let needs_whole_game = !record.is_playing_main_line() || annotations.keys().any(is_taken_back);
    let played = needs_whole_game.then(|| record.game().clone());
    let length = played.as_ref().unwrap_or(board).moves().len();
    let mut linked = LinkedGame::new(
        board.clone(),
        record.main_line().setup_move_count().min(length),
    );
    linked.other_lines.variations = record.tree.variation_lines();
    linked.other_lines.played_game = played.filter(|played| played != board);
    linked.notes.title = record.title().trim().to_owned();
    linked.notes.annotations = annotations;
    if length > linked.setup_move_count {
        linked.names = Player::BOTH.map(|side| name_in_link(record, side));
    }
    let is_own = |mover: &Mover| mover.role == Role::Person;
    let has_own_move = record.main_line().movers.iter().any(is_own);
    // A finished game has the same id in every browser, so notes that are sent back join the original.
    let needs_id = has_own_move || record.outcome().is_some();
    linked.senders_game_id = (needs_id && length > 0).then(|| record.id.clone());
    linked.early_ending = record.early_ending;
    linked
}

/// Returns whether the link has no moves, and only names the players and board of `current_game`.
pub(super) fn only_names_current_players(linked: &LinkedGame, current_game: &GameRecord) -> bool {
    let seated = Player::BOTH.map(|side| current_game.players().on_side(side).name());
    let rules = [&linked.game, current_game.game()].map(|game| game.rules().with_red_first());
    let has_same_board = !linked.has_position || rules[0] == rules[1];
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
) -> GameRecord {
    let guest_ids = [(); 2].map(|()| env.rng().u32(..));
    let own_players = own_players.clone().for_new_match();
    let mut players = own_players.with_computer_sides([false; 2], false, env.rng());
    if linked.game.moves().len() > linked.setup_move_count {
        players = Players::new_guests(guest_ids, &linked.names);
    } else if linked.has_names() {
        players.seated = Players::new_guests(guest_ids, &linked.names).seated;
    }
    let early_ending = linked
        .early_ending
        .filter(|_| linked.game.outcome().is_none());
    let main_line =
        MainLine::played_elsewhere(linked.game, env.now(), &players, linked.setup_move_count);
    let match_id = env.new_id();
    GameRecord {
        early_ending,
        ..GameRecord::new(env.new_id(), match_id, main_line, players)
    }
}

/// Returns the name of the player of `side`. The computer is named only in a finished game, because
/// whoever opens an unfinished game plays both sides.
fn name_in_link(record: &GameRecord, side: Player) -> String {
    let seat = record.last_player(side);
    match seat.level {
        Some(level) if record.outcome().is_some() => level.player_name(),
        Some(_) => String::new(),
        None => seat.name().to_owned(),
    }
}
