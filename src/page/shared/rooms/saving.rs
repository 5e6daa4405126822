//! Keeps a player's copy of each live game, in Saved games, in line with its room.

use crate::live::{Deed, Table, View, is_game_id};
use crate::page::record::{FRIENDS_IDS, Friend, Players, Record, Seat, Stage, Transport};
use crate::page::shared::Shared;
use crate::rules::Player;

impl Shared {
    /// A record of the table's game with no moves yet, for a visitor who has or wants `own_side`.
    pub fn new_live_game(
        &self,
        room: &str,
        table: &Table,
        own_side: Player,
        stage: Stage,
    ) -> Record {
        let friend = Friend {
            own_side,
            stage,
            transport: transport(room, table),
        };
        let (rules, start) = (table.game.rules(), (players(table), table.earlier));
        Record::with_friend(
            &table.game_id,
            room.to_owned(),
            rules,
            start,
            friend,
            self.now,
        )
    }
}

/// `settled` is the visitor's request, if this view shows it to be done or impossible.
pub fn save_view(room: &str, view: &View, settled: Option<&Deed>, shared: &mut Shared) {
    let table = &view.table;
    if let Some(&Deed::Move { turn, column }) = settled {
        keep_unplayed_move(room, Some(table), turn, column, shared);
    }
    // The room has gone on to a later game, or back to a backup.
    let is_overtaken = |game: &Record| {
        game.origin != table.game_id && game.room().is_some_and(|(_, round)| round <= table.round)
    };
    close_games(room, is_overtaken, shared);

    let Some(mut record) = is_game_id(&table.game_id)
        .then(|| copy_of(room, view, shared))
        .flatten()
    else {
        return;
    };
    // Another tab may have heard of the end first.
    if record.outcome().is_some() {
        return;
    }
    let (now, before) = (shared.now, record.clone());
    let at_table = players(table);
    let mut players = match record.players().are_guests {
        true => record.players().clone(),
        false => at_table.clone(),
    };
    for (seat, Seat { name, .. }) in players.seated.iter_mut().zip(at_table.seated) {
        seat.name = name;
    }
    record.set_players(players, now);
    record.change_friend(now, |friend| {
        friend.own_side = view.you.unwrap_or(friend.own_side);
        friend.transport = transport(room, table);
        friend.stage = match (view.you, table.free_seat()) {
            (None, _) => Stage::Watching,
            (Some(_), Some(_)) => Stage::Invited,
            (Some(_), None) => Stage::Playing,
        };
    });
    record.set_moves(&table.game, now);
    if table.forfeit.is_some() {
        record.forfeit = table.forfeit;
        record.revise(now);
    }
    let has_gone_on = record.game() != before.game() || record.outcome().is_some();
    match view.you {
        Some(_) if has_gone_on => record.set_deleted(false, now),
        // The game was saved as Join was pressed, but someone else has the seat.
        None if matches!(settled, Some(Deed::Join(_))) => record.set_deleted(true, now),
        _ => {}
    }
    if record != before || shared.storage.game(&record.id).is_none() {
        shared.announce_result(&record);
        shared.store(record);
    }
}

/// The server has no such room, so its games can go no further there.
pub fn close_room(room: &str, shared: &mut Shared) {
    if let Some(Deed::Move { turn, column }) = shared.storage.unsent(room) {
        keep_unplayed_move(room, None, turn, column, shared);
    }
    shared.storage.clear_unsent(room);
    close_games(room, |_| true, shared);
}

/// The saved copy of the table's game, or a new one if the visitor is playing in it.
fn copy_of(room: &str, View { table, you, .. }: &View, shared: &mut Shared) -> Option<Record> {
    // After a return to a backup, one game can end twice.
    let is_it = |saved: &Record| {
        let ends_alike = saved.game() == &table.game && saved.forfeit == table.forfeit;
        let may_be_it = saved.outcome().is_none() || table.outcome().is_none() || ends_alike;
        may_be_it
            && saved.room().is_some_and(|(own, _)| own == room)
            && saved.game().rules() == table.game.rules()
    };
    shared.storage.find_copy(&table.game_id, is_it).or_else(|| {
        let mut record = shared.new_live_game(room, table, (*you)?, Stage::Playing);
        if shared.storage.game(&record.id).is_some() {
            record.split(&mut shared.seeds);
        }
        Some(record)
    })
}

fn close_games(room: &str, is_over: impl Fn(&Record) -> bool, shared: &mut Shared) {
    let games = shared.storage.friend_games().iter();
    let of_room = games.filter(|game| game.room().is_some_and(|(own, _)| own == room));
    for mut record in Vec::from_iter(of_room.filter(|game| is_over(game)).cloned()) {
        let stage = record.outcome().map_or(Stage::Closed, |_| Stage::Playing);
        record.change_friend(shared.now, |friend| friend.stage = stage);
        shared.store(record);
    }
}

/// If the room did not take the visitor's move, says so, and keeps it as a variation.
fn keep_unplayed_move(
    room: &str,
    table: Option<&Table>,
    turn: u32,
    column: usize,
    shared: &mut Shared,
) -> Option<()> {
    let mut record = shared.storage.game_in(room)?;
    // At any other turn, the tab that saved it has seen to this.
    let is_at_turn = |saved: &Option<u32>| saved.is_none_or(|saved| saved == turn);
    let mut game = match &record.friend()?.transport {
        Transport::Server { turn, .. } if is_at_turn(turn) && record.is_own_turn() => {
            record.game().clone()
        }
        _ => return None,
    };
    game.play(column).ok()?;
    let is_played = |table: &Table| {
        table.game_id == record.origin && table.game.moves().starts_with(game.moves())
    };
    if !table.is_some_and(is_played) {
        let column = shared.wording().column(column);
        shared.warn(format!(
            "Your move in column {column} was not played: the game changed before it arrived."
        ));
        record.add_variation(game.moves(), shared.now);
        shared.store(record);
    }
    Some(())
}

fn transport(room: &str, table: &Table) -> Transport {
    Transport::Server {
        room: room.to_owned(),
        round: table.round,
        turn: Some(table.turn),
    }
}

/// The colours swap with each round.
fn players(table: &Table) -> Players {
    let mut ids = FRIENDS_IDS;
    if table.round.is_multiple_of(2) {
        ids.reverse();
    }
    Players::guests(ids, &table.names.clone().map(Option::unwrap_or_default))
}
