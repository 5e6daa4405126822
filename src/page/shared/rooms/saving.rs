//! Keeps the user's saved copy of each live game up to date with the game's room.

use super::RoomContext;
use crate::live::{GameTable, RoomAction, RoomView, is_game_id};
use crate::page::record::{
    FRIEND_GAME_PLAYER_IDS, FriendInfo, FriendStage, GameRecord, Millis, Participant, Players,
    Transport,
};
use crate::page::shared::Notice;
use crate::rules::Player;

/// Returns a record of the table's game without its moves. `own_side` is the side that the user
/// plays, or has asked to play.
pub fn new_live_game(
    room: &str,
    table: &GameTable,
    own_side: Player,
    stage: FriendStage,
    now: Millis,
) -> GameRecord {
    let friend = FriendInfo {
        own_side,
        stage,
        transport: server_transport(room, table),
    };
    let (rules, start) = (table.game.rules(), (players_at_table(table), table.earlier));
    GameRecord::new_friend_game(&table.game_id, room.to_owned(), rules, start, friend, now)
}

/// Updates the room's saved games from `view`. `resolved_action` is the user's unsent action, if
/// the view shows that the action has been carried out or has become impossible.
pub fn save_view(
    room: &str,
    view: &RoomView,
    resolved_action: Option<&RoomAction>,
    context: &mut RoomContext,
) {
    let table = &view.table;
    if let Some(&RoomAction::Move { turn, column }) = resolved_action {
        keep_unplayed_move(room, Some(table), turn, column, context);
    }
    // A saved game is superseded if the room has started a later game or been restored from a
    // backup.
    let is_superseded = |game: &GameRecord| {
        game.origin_id != table.game_id
            && game
                .room_and_round()
                .is_some_and(|(_, round)| round <= table.round)
    };
    close_games(room, is_superseded, context);

    if !is_game_id(&table.game_id) {
        return;
    }
    let Some(mut record) = find_or_create_record(room, view, context) else {
        return;
    };
    // Another tab may already have saved the end of the game.
    if record.outcome().is_some() {
        return;
    }
    let (now, before) = (context.env.now(), record.clone());
    update_record(&mut record, room, view, now);
    let has_progressed = record.game() != before.game() || record.outcome().is_some();
    let has_seat = view.your_side.is_some();
    if has_seat && has_progressed {
        record.set_deleted(false, now);
    } else if !has_seat && matches!(resolved_action, Some(RoomAction::Join(_))) {
        // The game was saved when the user pressed Join, but someone else got the seat.
        record.set_deleted(true, now);
    }
    if record != before || context.storage.game(&record.id).is_none() {
        let wording = context.settings.wording();
        context
            .friends
            .notify_if_ended(&record, context.notices, wording);
        context.friends.store(record, context.storage);
    }
}

/// Copies the players' names, the user's seat, the moves and any forfeit from `view` into `record`.
fn update_record(record: &mut GameRecord, room: &str, view: &RoomView, now: Millis) {
    let table = &view.table;
    let at_table = players_at_table(table);
    let mut players = match record.players().are_guests {
        true => record.players().clone(),
        false => at_table.clone(),
    };
    for (seat, Participant { name, .. }) in players.seated.iter_mut().zip(at_table.seated) {
        seat.name = name;
    }
    record.set_players(players, now);
    record.update_friend_info(now, |friend| {
        friend.own_side = view.your_side.unwrap_or(friend.own_side);
        friend.transport = server_transport(room, table);
        friend.stage = match (view.your_side, table.free_seat()) {
            (None, _) => FriendStage::Watching,
            (Some(_), Some(_)) => FriendStage::Invited,
            (Some(_), None) => FriendStage::Playing,
        };
    });
    record.set_friend_game_moves(&table.game, now);
    if table.forfeit.is_some() {
        record.early_ending = table.forfeit.map(Into::into);
        record.bump_revision(now);
    }
}

/// Closes the saved games of a room that does not exist on the server.
pub fn close_room(room: &str, context: &mut RoomContext) {
    if let Some(RoomAction::Move { turn, column }) = context.storage.unsent_action(room) {
        keep_unplayed_move(room, None, turn, column, context);
    }
    context.storage.clear_unsent_action(room);
    close_games(room, |_| true, context);
}

/// Returns the saved copy of the table's game. If there is none and the user has a seat, returns a
/// new record.
fn find_or_create_record(
    room: &str,
    RoomView {
        table, your_side, ..
    }: &RoomView,
    context: &mut RoomContext,
) -> Option<GameRecord> {
    // If the server is restored from a backup, a game can end twice, and each ending gets its own
    // copy.
    let is_same_game = |saved: &GameRecord| {
        let ends_alike =
            saved.game() == &table.game && saved.early_ending == table.forfeit.map(Into::into);
        let has_compatible_ending =
            saved.outcome().is_none() || table.outcome().is_none() || ends_alike;
        has_compatible_ending
            && is_in_room(saved, room)
            && saved.game().rules() == table.game.rules()
    };
    context
        .storage
        .find_game_by_origin(&table.game_id, is_same_game)
        .or_else(|| {
            let mut record = new_live_game(
                room,
                table,
                (*your_side)?,
                FriendStage::Playing,
                context.env.now(),
            );
            if context.storage.game(&record.id).is_some() {
                record.assign_new_id(context.env.rng());
            }
            Some(record)
        })
}

fn is_in_room(game: &GameRecord, room: &str) -> bool {
    game.room_and_round()
        .is_some_and(|(saved_room, _)| saved_room == room)
}

fn close_games(room: &str, should_close: impl Fn(&GameRecord) -> bool, context: &mut RoomContext) {
    let games = context.storage.friend_games().iter();
    let games_in_room = games.filter(|game| is_in_room(game, room));
    for mut record in Vec::from_iter(games_in_room.filter(|game| should_close(game)).cloned()) {
        let stage = record
            .outcome()
            .map_or(FriendStage::Closed, |_| FriendStage::Playing);
        record.update_friend_info(context.env.now(), |friend| friend.stage = stage);
        context.friends.store(record, context.storage);
    }
}

/// If the room did not accept the user's move, shows a warning and saves the move as a variation.
fn keep_unplayed_move(
    room: &str,
    table: Option<&GameTable>,
    turn: u32,
    column: usize,
    context: &mut RoomContext,
) -> Option<()> {
    let mut record = context.storage.latest_game_in_room(room)?;
    // If the saved game is at another turn, the tab that saved that turn has dealt with the move.
    let is_at_turn = |saved: &Option<u32>| saved.is_none_or(|saved| saved == turn);
    let mut game = match &record.friend_info()?.transport {
        Transport::Server { turn, .. } if is_at_turn(turn) && record.is_own_turn() => {
            record.game().clone()
        }
        _ => return None,
    };
    game.play(column).ok()?;
    let is_played = |table: &GameTable| {
        table.game_id == record.origin_id && table.game.moves().starts_with(game.moves())
    };
    if !table.is_some_and(is_played) {
        context.notices.show(Notice::MoveNotPlayed(column));
        record.add_variation(game.moves(), context.env.now());
        context.friends.store(record, context.storage);
    }
    Some(())
}

fn server_transport(room: &str, table: &GameTable) -> Transport {
    Transport::Server {
        room: room.to_owned(),
        round: table.round,
        turn: Some(table.turn),
    }
}

/// Returns the table's players. The two players swap colours each round, and their ids go with
/// them.
fn players_at_table(table: &GameTable) -> Players {
    let mut ids = FRIEND_GAME_PLAYER_IDS;
    if table.round.is_multiple_of(2) {
        ids.reverse();
    }
    Players::new_guests(ids, &table.names.clone().map(Option::unwrap_or_default))
}
