//! Finds the saved game that a friend's link belongs to, and adds what is new in the link.

use super::{Screen, friend_game_players, unfinished_later_game};
use crate::catalogue::tr;
use crate::page::record::*;
use crate::page::route::{FriendLink, FriendRoute};
use crate::page::screens::friend::ContextMut;
use crate::page::shared::{Environment, own_result_text};
use crate::page::storage::Storage;
use crate::rules::{Game, Player};
use crate::wording::Wording;

/// How the moves in a friend's link compare with the saved game that has the link's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LinkComparison {
    /// The link starts a game that is not saved in this browser, or adds moves to the saved game.
    NewMoves,
    /// The link adds moves, including some for the user's own side that were not made in this
    /// browser.
    NewMovesForOwnSide,
    /// The friend has taken back a move that the user had not yet answered, and has played a
    /// different one.
    FriendChangedMove,
    /// The friend has replaced a move that the user had already answered, so the original move
    /// stands.
    FriendChangedMoveTooLate,
    /// The user replaced a move after sending it, but the friend has answered the original move, so
    /// the original stands.
    AnswersUndoneMove,
    SameMoves,
    /// The link is out of date: the saved game already has its moves, and has continued since.
    OlderThanSaved,
    /// The link's moves conflict with the saved game, so the link is saved as a separate game.
    ContradictsSaved,
    /// A second person has answered the same invitation, so the link is saved as a separate game.
    FromAnotherFriend,
}

impl Screen {
    pub(in super::super) fn open_link(&mut self, link: FriendLink, shared: &mut ContextMut) {
        let (previous_game, was_unfinished) = finish_previous_game(&link, shared).unzip();
        let previous_game = previous_game.as_ref();
        let own_rematch =
            previous_game.and_then(|game| resolve_duplicate_rematch(game, &link, shared));
        let (record, comparison) = match own_rematch {
            Some(own_rematch) => (own_rematch, LinkComparison::SameMoves),
            None => merge_link(&link, previous_game, shared),
        };
        self.route = FriendRoute::SavedGame(record.id.clone());
        self.is_checker_falling = matches!(
            comparison,
            LinkComparison::NewMoves
                | LinkComparison::NewMovesForOwnSide
                | LinkComparison::FriendChangedMove
        );
        shared.friends.store(record, shared.storage);
        let wording = shared.settings.wording();
        let notice = match (comparison, previous_game) {
            (LinkComparison::OlderThanSaved, _) => tr!(wording, "friend-link-older"),
            (LinkComparison::ContradictsSaved, _) => tr!(wording, "friend-link-contradicts"),
            (LinkComparison::FromAnotherFriend, _) => {
                tr!(wording, "friend-link-from-another-friend")
            }
            (LinkComparison::FriendChangedMove, _) => tr!(wording, "friend-link-changed-move"),
            (LinkComparison::FriendChangedMoveTooLate, _) => {
                tr!(wording, "friend-link-changed-move-too-late")
            }
            (LinkComparison::AnswersUndoneMove, _) => {
                tr!(wording, "friend-link-answers-undone-move")
            }
            (LinkComparison::NewMovesForOwnSide, _) => tr!(wording, "friend-link-has-own-moves"),
            (_, Some(game)) if was_unfinished == Some(true) => rematch_notice(game, wording),
            _ => return,
        };
        shared.notices.notify(notice);
    }
}

/// Says that a link has opened a rematch, and how the previous game ended. That game has no result
/// if the link's ending conflicted with the saved moves.
fn rematch_notice(previous_game: &GameRecord, wording: Wording) -> String {
    let ending = own_result_text(previous_game, wording)
        .map(|result| tr!(wording, "friend-link-previous-game-ended", result = result));
    let sentences = ending
        .into_iter()
        .chain([tr!(wording, "friend-link-is-rematch")]);
    Vec::from_iter(sentences).join(" ")
}

/// Completes the previous game of the match from the moves that a rematch's link includes. Returns
/// that game, and whether it was unfinished in this browser until then.
fn finish_previous_game(link: &FriendLink, shared: &mut ContextMut) -> Option<(GameRecord, bool)> {
    let (id, game) = link
        .previous_game
        .clone()
        .filter(|(_, game)| game.outcome().is_some())?;
    let previous = FriendLink {
        id,
        game,
        earlier_score: [0; 3],
        previous_game: None,
        ..link.clone()
    };
    let saved = matching_saved_game(&previous, shared.storage)?;
    if saved.outcome().is_some() {
        return Some((saved, false));
    }
    let (record, _) = merge_link(&previous, None, shared);
    shared.friends.store(record.clone(), shared.storage);
    Some((record, true))
}

/// Handles the case in which both friends pressed Rematch, and so created two games. Only one
/// friend has the first move, and the game in which that friend moves is the one that counts.
/// Returns the user's own rematch if it is to be used instead of the link's.
fn resolve_duplicate_rematch(
    previous_game: &GameRecord,
    link: &FriendLink,
    shared: &mut ContextMut,
) -> Option<GameRecord> {
    let mut own_rematch = unfinished_later_game(previous_game, shared.storage)
        .filter(|own_rematch| own_rematch.origin_id != link.id)?;
    if shared.storage.game(&link.id).is_some() {
        return None;
    }
    if link.game.moves().is_empty() {
        return Some(own_rematch);
    }
    if own_rematch.game().moves().is_empty() {
        own_rematch.set_deleted(true, shared.env.now());
        shared.friends.store(own_rematch, shared.storage);
    }
    None
}

/// Merges the link into its saved game, or into a new game if none matches, and returns the result
/// without saving it. `previous_game` is the match's previous game, if this browser has it.
fn merge_link(
    link: &FriendLink,
    previous_game: Option<&GameRecord>,
    shared: &mut ContextMut,
) -> (GameRecord, LinkComparison) {
    let (mut record, mut comparison) = match matching_saved_game(link, shared.storage) {
        Some(saved) => {
            let comparison = compare_with_saved(&saved, &link.game);
            (saved, comparison)
        }
        None => new_record_for_link(link, previous_game, shared.storage, shared.env),
    };
    let now = shared.env.now();
    if comparison == LinkComparison::FriendChangedMoveTooLate {
        record.add_variation(link.game.moves(), now);
    }
    if is_friends_reply(&record, link, comparison) {
        copy_friend_name_and_tag(&mut record, link, now);
        if comparison == LinkComparison::NewMoves && has_unknown_own_move(&record, link) {
            comparison = LinkComparison::NewMovesForOwnSide;
        }
        record.set_friend_game_moves(&link.game, now);
    }
    record.set_deleted(false, now);
    (record, comparison)
}

/// Compares a link's moves with the game that [`matching_saved_game`] found for it.
fn compare_with_saved(saved: &GameRecord, linked_game: &Game) -> LinkComparison {
    let (saved_moves, moves) = (saved.game().moves(), linked_game.moves());
    if saved_moves == moves {
        LinkComparison::SameMoves
    } else if saved.tree.is_on_main_line(moves) {
        LinkComparison::OlderThanSaved
    } else if moves.starts_with(saved_moves) {
        LinkComparison::NewMoves
    } else if answers_undone_move(saved, linked_game) {
        LinkComparison::AnswersUndoneMove
    } else if saved.tree.contains_even_if_deleted(moves) {
        LinkComparison::OlderThanSaved
    } else if saved.is_own_turn() && saved_moves.len() == moves.len() {
        LinkComparison::FriendChangedMove
    } else {
        LinkComparison::FriendChangedMoveTooLate
    }
}

fn is_friends_reply(record: &GameRecord, link: &FriendLink, comparison: LinkComparison) -> bool {
    match comparison {
        LinkComparison::OlderThanSaved | LinkComparison::FriendChangedMoveTooLate => false,
        // Two kinds of link with unchanged moves are not a reply from the friend: the user's own
        // link, and a link to a game that the user is finishing on this device.
        LinkComparison::SameMoves => {
            let own_side = record.own_side().unwrap_or(recipient_side(link));
            link.recipient_side == Some(own_side) && record.is_ongoing_friend_game()
        }
        _ => true,
    }
}

/// Whether the link has a move for the user's side, other than a setup move, that `record` lacks.
fn has_unknown_own_move(record: &GameRecord, link: &FriendLink) -> bool {
    let own_side = record.own_side().unwrap_or(recipient_side(link));
    let moves = link.game.moves();
    (link.setup_move_count..moves.len())
        .filter(|&index| link.game.rules().side_to_move_after(index) == own_side)
        .any(|index| !record.tree.contains_even_if_deleted(&moves[..=index]))
}

/// Returns the saved game that the link continues: it has the same id, the same friend and
/// consistent moves.
fn matching_saved_game(link: &FriendLink, storage: &Storage) -> Option<GameRecord> {
    let is_match = |saved: &GameRecord| {
        is_same_friend(saved, link) && is_consistent_with_saved(saved, &link.game)
    };
    storage.find_game_by_origin(&link.id, is_match)
}

fn is_same_friend(saved: &GameRecord, link: &FriendLink) -> bool {
    (saved.friend_tag())
        .is_some_and(|tag| tag == link.friend_tag || tag.is_empty() || link.friend_tag.is_empty())
}

fn is_consistent_with_saved(saved: &GameRecord, linked_game: &Game) -> bool {
    let (saved_moves, moves) = (saved.game().moves(), linked_game.moves());
    let is_same_line = saved_moves.starts_with(moves) || moves.starts_with(saved_moves);
    saved.game().rules() == linked_game.rules()
        && (is_same_line
            || answers_undone_move(saved, linked_game)
            || changes_friends_move(saved, linked_game))
}

/// Whether `linked_game` is the friend's reply to a move that the user sent, but then undid and
/// replaced.
fn answers_undone_move(saved: &GameRecord, linked_game: &Game) -> bool {
    let (saved_moves, moves) = (saved.game().moves(), linked_game.moves());
    let is_one_reply_ahead = saved.is_ongoing_friend_game()
        && !saved.is_own_turn()
        && moves.len() == saved_moves.len() + 1;
    let earlier_moves = &saved_moves[..saved_moves.len().saturating_sub(1)];
    is_one_reply_ahead
        && moves.starts_with(earlier_moves)
        && saved
            .tree
            .contains_even_if_deleted(&moves[..saved_moves.len()])
}

/// Whether the last move of `linked_game` is the friend's, and all its earlier moves match the
/// saved game.
fn changes_friends_move(saved: &GameRecord, linked_game: &Game) -> bool {
    let Some((_, earlier_moves)) = linked_game.moves().split_last() else {
        return false;
    };
    let is_friends_move = saved.own_side() == Some(linked_game.position().to_move());
    is_friends_move
        && saved.active_friend_info().is_some()
        && saved.tree.is_on_main_line(earlier_moves)
}

/// Returns the side of the person who opens the link.
fn recipient_side(link: &FriendLink) -> Player {
    link.recipient_side
        .unwrap_or(link.game.position().to_move())
}

/// Creates the record for a link that continues no saved game. The record holds only the link's
/// setup moves, which lead to an edited board. The caller adds the moves that were played.
fn new_record_for_link(
    link: &FriendLink,
    previous_game: Option<&GameRecord>,
    storage: &Storage,
    env: &mut Environment,
) -> (GameRecord, LinkComparison) {
    let game_with_same_id = storage.game(&link.id);
    let contradicted = storage.find_game_by_origin(&link.id, |saved| is_same_friend(saved, link));
    let comparison = match &game_with_same_id {
        _ if contradicted.is_some() => LinkComparison::ContradictsSaved,
        Some(game_with_same_id) if game_with_same_id.friend_tag().is_some() => {
            LinkComparison::FromAnotherFriend
        }
        _ => LinkComparison::NewMoves,
    };
    let game_in_same_match = contradicted.as_ref().or(previous_game);
    let match_id = game_in_same_match.map_or_else(|| env.new_id(), |game| game.match_id.clone());
    let players = game_in_same_match.map_or(
        Players::new_guests(FRIEND_GAME_PLAYER_IDS, &link.names),
        |game| Players::from_guests(friend_game_players(game)),
    );
    let is_invitation = link.friend_tag.is_empty() && game_in_same_match.is_none();
    let friend = FriendInfo {
        own_side: game_in_same_match
            .and_then(GameRecord::own_side)
            .unwrap_or(recipient_side(link)),
        stage: match is_invitation && link.names[recipient_side(link).index()].is_empty() {
            true => FriendStage::Invited,
            false => FriendStage::Playing,
        },
        transport: Transport::Links {
            tag: match is_invitation {
                true => env.new_id()[..6].to_owned(),
                false => link.friend_tag.clone(),
            },
            previous: None,
        },
    };
    let (rules, setup_game) = (link.game.rules(), link.game.prefix(link.setup_move_count));
    // Give a rematch a later time than the previous game, so that Saved games lists it first even
    // if one link updated both.
    let now = previous_game.map_or(env.now(), |previous_game| {
        env.now().max(previous_game.updated_at + 1)
    });
    let main_line = MainLine::new(setup_game, now, |index| {
        Mover::for_setup_move(players.on_side(rules.side_to_move_after(index)))
    });
    let mut record = GameRecord::new_friend_game(
        &link.id,
        match_id,
        rules,
        (players, link.earlier_score),
        friend,
        now,
    );
    record.tree.set_main_line(main_line);
    if game_with_same_id.is_some() {
        record.assign_new_id(env.rng());
    }
    (record, comparison)
}

/// Copies the friend's name from the link into `record`, and also the tag that tells this friend
/// apart from others who answer the same invitation. If the user was finishing the game on this
/// device, it becomes a game by links again.
fn copy_friend_name_and_tag(record: &mut GameRecord, link: &FriendLink, now: Millis) {
    record.update_friend_info(now, |friend| {
        let Transport::Links { tag, .. } = &mut friend.transport else {
            return;
        };
        // Until the friend's first reply brings a tag, the saved `own_side` may be only a guess, so
        // take the side from the link.
        if tag.is_empty() {
            (*tag, friend.own_side) = (link.friend_tag.clone(), recipient_side(link));
            friend.stage = FriendStage::Playing;
        }
        if friend.stage == FriendStage::Closed {
            friend.stage = FriendStage::Playing;
        }
    });
    let mut players = match record.players().are_guests {
        true => record.players().clone(),
        false => Players::new_guests(FRIEND_GAME_PLAYER_IDS, &link.names),
    };
    let friends_index = record.own_side().map_or(0, |side| side.opponent().index());
    if !link.names[friends_index].is_empty() {
        players.seated[friends_index]
            .name
            .clone_from(&link.names[friends_index]);
    }
    if !record.players().are_guests {
        record.earlier_scores = Some(vec![PairScore::new(&players.seated, link.earlier_score)]);
    }
    record.set_players(players, now);
}
