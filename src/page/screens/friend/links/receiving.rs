//! Finds the saved game that a friend's link belongs to, and adds what is new in the link.

use super::{Screen, game_under_way, seats};
use crate::page::record::*;
use crate::page::route::{FriendLink, FriendRoute};
use crate::page::screens::friend::ContextMut;
use crate::page::shared::{Environment, own_result_text};
use crate::page::storage::Storage;
use crate::rules::{Game, Player};

/// How the moves in a friend's link compare with the saved game that has the link's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrival {
    /// The link starts a game that is not saved in this browser, or adds moves to the saved game.
    NewMoves,
    /// The link adds moves, including some for the user's own side that were not made in this
    /// browser.
    MovesForYou,
    /// The friend has taken back a move that the user had not yet answered, and has played a
    /// different one.
    ChangedMove,
    /// The friend has replaced a move that the user had already answered, so the original move
    /// stands.
    ChangedTooLate,
    /// The user replaced a move after sending it, but the friend has answered the original move, so
    /// the original stands.
    AnswersOldMove,
    Same,
    /// The link is out of date: the saved game already has its moves, and has continued since.
    Older,
    /// The link's moves conflict with the saved game, so the link is saved as a separate game.
    Contradicts,
    /// A second person has answered the same invitation, so the link is saved as a separate game.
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

/// Completes the previous game of the match from the moves that a rematch's link includes. Returns
/// that game, and whether it was unfinished in this browser until then.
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

/// Handles the case in which both friends pressed Rematch, and so created two games. Only one
/// friend has the first move, and the game in which that friend moves is the one that counts.
/// Returns the user's own rematch if it is to be used instead of the link's.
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

/// Merges the link into its saved game, or into a new game if none matches, and returns the result
/// without saving it. `last` is the previous game of the match, if this browser has it.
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
    // Two kinds of link with unchanged moves are not a reply from the friend: the user's own link,
    // and a link to a game that the user is finishing on this device.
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

/// Returns the saved game that the link continues: it has the same id, the same friend and
/// consistent moves.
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

/// Whether `sent` is the friend's reply to a move that the user sent, but then undid and replaced.
fn answers_old_move(saved: &Record, sent: &Game) -> bool {
    let (own, moves) = (saved.game().moves(), sent.moves());
    let is_due =
        saved.is_played_with_friend() && !saved.is_own_turn() && moves.len() == own.len() + 1;
    let before = &own[..own.len().saturating_sub(1)];
    is_due && moves.starts_with(before) && saved.tree.knows(&moves[..own.len()])
}

/// Whether the last move of `sent` is the friend's, and all its earlier moves match the saved game.
fn changes_friends_move(saved: &Record, sent: &Game) -> bool {
    let Some((_, before)) = sent.moves().split_last() else {
        return false;
    };
    let is_theirs = Some(sent.rules().side_after(before.len()).opponent()) == saved.own_side();
    is_theirs && saved.active_friend().is_some() && saved.tree.is_played(before)
}

/// Returns the side of the person who opens the link.
fn side_of(link: &FriendLink) -> Player {
    (link.you).unwrap_or(link.game.rules().side_after(link.game.moves().len()))
}

/// Creates the record for a link that continues no saved game. The record holds only the link's
/// setup moves, which lead to an edited board. The caller adds the moves that were played.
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
    // Give a rematch a later time than the previous game, so that Saved games lists it first even
    // if one link updated both.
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

/// Copies the friend's name and tag from the link into `record`. If the user was finishing the game
/// on this device, it becomes a game by links again.
fn take_answer(record: &mut Record, link: &FriendLink, now: Time) {
    record.change_friend(now, |friend| {
        let Transport::Links { tag, .. } = &mut friend.transport else {
            return;
        };
        // Until the friend's first reply brings a tag, the saved `own_side` may be only a guess, so
        // take the side from the link.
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
