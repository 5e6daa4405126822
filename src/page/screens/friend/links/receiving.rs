//! Finds the saved game that a friend's link belongs to, and adds what is new in the link.

use super::{Screen, game_under_way, seats};
use crate::page::record::*;
use crate::page::route::{FriendLink, FriendRoute};
use crate::page::screens::friend::ContextMut;
use crate::page::shared::{Environment, own_result_text};
use crate::page::storage::Storage;
use crate::rules::{Game, Player};

/// How a link stands to the saved game that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrival {
    /// It begins the game here, or adds moves to it.
    NewMoves,
    /// The same, but some of them are for the visitor's side.
    MovesForYou,
    /// The friend has taken back a move that was not yet answered, and played another.
    ChangedMove,
    /// The same, but the first move was answered, and so stands.
    ChangedTooLate,
    /// The visitor has done that, and the link has the answer to their first move.
    AnswersOldMove,
    Same,
    /// The saved game has gone further.
    Older,
    /// It differs, so it is a game of its own.
    Contradicts,
    /// It is a second person's answer to one invitation, and so a game of its own.
    OtherFriend,
}

impl Screen {
    pub(in super::super) fn open_link(&mut self, link: FriendLink, shared: &mut ContextMut) {
        let last = finish_previous_game(&link, shared);
        let (record, arrival) = match last
            .as_ref()
            .and_then(|(last, _)| own_rematch(last, &link, shared))
        {
            Some(own) => (own, Arrival::Same),
            None => receive(&link, last.as_ref().map(|(last, _)| last), shared),
        };
        self.route = FriendRoute::Saved(record.id.clone());
        self.is_falling = matches!(
            arrival,
            Arrival::NewMoves | Arrival::MovesForYou | Arrival::ChangedMove
        );
        shared.friends.store(record, shared.storage);
        let words = match (arrival, last) {
            (Arrival::Older, _) => "That link is older than this game, which has gone on.",
            (Arrival::Contradicts, _) => {
                "That link contradicts your saved game, so it is a separate game."
            }
            (Arrival::OtherFriend, _) => {
                "Another friend has answered your invitation, so this is a separate game."
            }
            (Arrival::ChangedMove, _) => {
                "Your friend has taken their last move back, and played this one."
            }
            (Arrival::ChangedTooLate, _) => {
                "That link changes a move that you have answered, so your game stands as it was."
            }
            (Arrival::AnswersOldMove, _) => {
                "Your friend has answered the move that you took back, so that move stands."
            }
            (Arrival::MovesForYou, _) => {
                "That link has moves for your side that were not made in this browser."
            }
            (_, Some((last, true))) => {
                let result = own_result_text(&last).unwrap_or_default();
                return shared.notices.notify(format!(
                    "The last game has ended: {result}. This is the rematch."
                ));
            }
            _ => return,
        };
        shared.notices.notify(words);
    }
}

/// A rematch's link has the moves of the game before. Returns that game, and whether its end was news.
fn finish_previous_game(link: &FriendLink, shared: &mut ContextMut) -> Option<(Record, bool)> {
    let (id, game) = link
        .previous
        .clone()
        .filter(|(_, game)| game.outcome().is_some())?;
    let previous = FriendLink {
        id,
        game,
        score: [0; 3],
        previous: None,
        ..link.clone()
    };
    let saved = saved_copy(&previous, shared.storage)?;
    if saved.outcome().is_some() {
        return Some((saved, false));
    }
    let (record, _) = receive(&previous, None, shared);
    shared.friends.store(record.clone(), shared.storage);
    Some((record, true))
}

/// Both friends may have pressed Rematch. Only one of them begins, and the game that they move in
/// is the one that counts. Returns the visitor's own, if the link's is to give way to it.
fn own_rematch(last: &Record, link: &FriendLink, shared: &mut ContextMut) -> Option<Record> {
    let mut own = game_under_way(last, shared.storage).filter(|own| own.origin != link.id)?;
    if shared.storage.game(&link.id).is_some() {
        return None;
    }
    if link.game.moves().is_empty() {
        return Some(own);
    }
    if own.game().moves().is_empty() {
        own.set_deleted(true, shared.env.now());
        shared.friends.store(own, shared.storage);
    }
    None
}

/// `last` is the game before it in the match, if that is here.
fn receive(link: &FriendLink, last: Option<&Record>, shared: &mut ContextMut) -> (Record, Arrival) {
    let moves = link.game.moves();
    let (mut record, mut arrival) = match saved_copy(link, shared.storage) {
        Some(saved) if saved.game().moves() == moves => (saved, Arrival::Same),
        Some(saved) if saved.tree.is_played(moves) => (saved, Arrival::Older),
        Some(saved) if moves.starts_with(saved.game().moves()) => (saved, Arrival::NewMoves),
        Some(saved) if answers_old_move(&saved, &link.game) => (saved, Arrival::AnswersOldMove),
        Some(saved) if saved.tree.knows(moves) => (saved, Arrival::Older),
        Some(saved) if saved.is_own_turn() && saved.game().moves().len() == moves.len() => {
            (saved, Arrival::ChangedMove)
        }
        Some(mut saved) => {
            saved.add_variation(moves, shared.env.now());
            (saved, Arrival::ChangedTooLate)
        }
        None => new_game(link, last, shared.storage, shared.env),
    };
    let (now, own_side) = (shared.env.now(), record.own_side().unwrap_or(side_of(link)));
    // The visitor's own link brings no answer, and nor does one that adds nothing to a game being finished here.
    let is_answer = match arrival {
        Arrival::Older | Arrival::ChangedTooLate => false,
        Arrival::Same => link.you == Some(own_side) && record.is_played_with_friend(),
        _ => true,
    };
    if is_answer {
        take_answer(&mut record, link, now);
        let own_side = record.own_side().unwrap_or(own_side);
        let is_own = |index: &usize| link.game.rules().side_after(*index) == own_side;
        let is_unknown = |index: usize| !record.tree.knows(&moves[..=index]);
        if arrival == Arrival::NewMoves
            && (link.made_up..moves.len()).filter(is_own).any(is_unknown)
        {
            arrival = Arrival::MovesForYou;
        }
        record.set_moves(&link.game, now);
    }
    record.set_deleted(false, now);
    (record, arrival)
}

/// The saved game that the link goes on with.
fn saved_copy(link: &FriendLink, storage: &Storage) -> Option<Record> {
    let is_it = |saved: &Record| is_same_friend(saved, link) && agrees(saved, &link.game);
    storage.find_copy(&link.id, is_it)
}

fn is_same_friend(saved: &Record, link: &FriendLink) -> bool {
    (saved.tag()).is_some_and(|tag| tag == link.tag || tag.is_empty() || link.tag.is_empty())
}

fn agrees(saved: &Record, sent: &Game) -> bool {
    let (own, moves) = (saved.game().moves(), sent.moves());
    let is_in_line = own.starts_with(moves) || moves.starts_with(own);
    saved.game().rules() == sent.rules()
        && (is_in_line || answers_old_move(saved, sent) || changes_friends_move(saved, sent))
}

/// Whether the friend has answered a move that was sent, and then taken back for another.
fn answers_old_move(saved: &Record, sent: &Game) -> bool {
    let (own, moves) = (saved.game().moves(), sent.moves());
    let is_due =
        saved.is_played_with_friend() && !saved.is_own_turn() && moves.len() == own.len() + 1;
    let before = &own[..own.len().saturating_sub(1)];
    is_due && moves.starts_with(before) && saved.tree.knows(&moves[..own.len()])
}

/// Whether `sent` is the saved game up to one of the friend's moves, and has another in its place.
fn changes_friends_move(saved: &Record, sent: &Game) -> bool {
    let Some((_, before)) = sent.moves().split_last() else {
        return false;
    };
    let is_theirs = Some(sent.rules().side_after(before.len()).opponent()) == saved.own_side();
    is_theirs && saved.active_friend().is_some() && saved.tree.is_played(before)
}

/// The side of whoever opens the link.
fn side_of(link: &FriendLink) -> Player {
    (link.you).unwrap_or(link.game.rules().side_after(link.game.moves().len()))
}

/// A game for a link that goes on with no saved one. It has only the moves that were made up.
fn new_game(
    link: &FriendLink,
    last: Option<&Record>,
    storage: &Storage,
    env: &mut Environment,
) -> (Record, Arrival) {
    let (namesake, contradicted) = (
        storage.game(&link.id),
        storage.find_copy(&link.id, |saved| is_same_friend(saved, link)),
    );
    let arrival = match &namesake {
        _ if contradicted.is_some() => Arrival::Contradicts,
        Some(namesake) if namesake.tag().is_some() => Arrival::OtherFriend,
        _ => Arrival::NewMoves,
    };
    let in_match = contradicted.as_ref().or(last);
    let match_id = in_match.map_or_else(|| env.new_id(), |game| game.match_id.clone());
    let players = in_match.map_or(Players::guests(FRIENDS_IDS, &link.names), |game| {
        Players::guests_in(seats(game))
    });
    let is_invitation = link.tag.is_empty() && in_match.is_none();
    let friend = Friend {
        own_side: in_match.and_then(Record::own_side).unwrap_or(side_of(link)),
        stage: match is_invitation && link.names[side_of(link).index()].is_empty() {
            true => Stage::Invited,
            false => Stage::Playing,
        },
        transport: Transport::Links {
            tag: match is_invitation {
                true => env.new_id()[..6].to_owned(),
                false => link.tag.clone(),
            },
            previous: None,
        },
    };
    let (rules, made_up) = (link.game.rules(), link.game.prefix(link.made_up));
    // A rematch is listed above the game before, even if one link has brought both.
    let now = last.map_or(env.now(), |last| env.now().max(last.updated + 1));
    let played = Played::new(made_up, now, |index| {
        Mover::nobody_in(players.on(rules.side_after(index)))
    });
    let mut record = Record::with_friend(
        &link.id,
        match_id,
        rules,
        (players, link.score),
        friend,
        now,
    );
    record.tree.set_played(played);
    if namesake.is_some() {
        record.split(env.rng());
    }
    (record, arrival)
}

/// Takes the friend's name and tag, and gives them back their seat if the game was being finished here.
fn take_answer(record: &mut Record, link: &FriendLink, now: Time) {
    record.change_friend(now, |friend| {
        let Transport::Links { tag, .. } = &mut friend.transport else {
            return;
        };
        // Until the friend has answered, the saved side may be only a guess.
        if tag.is_empty() {
            (*tag, friend.own_side) = (link.tag.clone(), side_of(link));
            friend.stage = Stage::Playing;
        }
        if friend.stage == Stage::Closed {
            friend.stage = Stage::Playing;
        }
    });
    let mut players = match record.players().are_guests {
        true => record.players().clone(),
        false => Players::guests(FRIENDS_IDS, &link.names),
    };
    let theirs = record.own_side().map_or(0, |side| side.opponent().index());
    if !link.names[theirs].is_empty() {
        players.seated[theirs].name.clone_from(&link.names[theirs]);
    }
    if !record.players().are_guests {
        record.earlier = Some(vec![Pairing::new(&players.seated, link.score)]);
    }
    record.set_players(players, now);
}
