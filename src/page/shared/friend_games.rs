//! The user's games with friends on other devices, and news of the ones that are not on the screen.

use super::{Action, Connection, Notices, Rooms};
use crate::catalogue::tr;
use crate::live::RoomAction;
use crate::page::record::{FriendStage, GameRecord};
use crate::page::route::{Destination, FriendRoute, SavedRoute};
use crate::page::storage::Storage;
use crate::rules::Outcome;
use crate::wording::Wording;
use std::collections::BTreeSet;

/// What this tab tracks about games with friends. The games themselves are in storage.
#[derive(Default)]
pub struct FriendGames {
    /// The route of the friend's screen, while that screen is shown.
    visible_route: Option<Destination>,
    dismissed_news_keys: BTreeSet<NewsKey>,
    /// Games that this tab has stored, and that the page has yet to pass on to the screen.
    newly_stored_games: Vec<GameRecord>,
}

/// A banner about games with friends that need the user's attention.
#[derive(Clone, Debug)]
pub struct FriendNews {
    pub text: String,
    /// The action that opens the game, or the list of saved games if there are several.
    pub open_action: Action,
    /// One key for each game. Dismissing the banner hides a game's news until its key changes.
    dismissal_keys: Vec<NewsKey>,
}

/// Identifies one piece of news about one game, in any language.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct NewsKey {
    game_id: String,
    move_count: usize,
    kind: NewsKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum NewsKind {
    MoveNotSent,
    TakeBackAsked,
    RematchAsked,
    OwnTurn,
    RematchBegun,
}

impl NewsKind {
    /// `name` is the friend's name, which is empty if they gave none.
    fn text(self, name: &str, wording: Wording) -> String {
        match (self, name) {
            (Self::MoveNotSent, "") => tr!(wording, "friend-news-move-not-sent-unnamed"),
            (Self::MoveNotSent, _) => tr!(wording, "friend-news-move-not-sent", name = name),
            (Self::TakeBackAsked, "") => tr!(wording, "friend-news-take-back-asked-unnamed"),
            (Self::TakeBackAsked, _) => tr!(wording, "friend-news-take-back-asked", name = name),
            (Self::RematchAsked, "") => tr!(wording, "friend-news-rematch-asked-unnamed"),
            (Self::RematchAsked, _) => tr!(wording, "friend-news-rematch-asked", name = name),
            (Self::OwnTurn, "") => tr!(wording, "friend-news-your-turn-unnamed"),
            (Self::OwnTurn, _) => tr!(wording, "friend-news-your-turn", name = name),
            (Self::RematchBegun, "") => tr!(wording, "friend-news-rematch-begun-unnamed"),
            (Self::RematchBegun, _) => tr!(wording, "friend-news-rematch-begun", name = name),
        }
    }
}

impl FriendGames {
    /// Stores a game with a friend, and queues it for [`Self::take_newly_stored`].
    pub fn store(&mut self, mut record: GameRecord, storage: &mut Storage) {
        storage.save_game(&mut record);
        self.newly_stored_games.push(record);
    }

    /// Removes and returns the games that have been stored since the last call.
    pub fn take_newly_stored(&mut self) -> Vec<GameRecord> {
        std::mem::take(&mut self.newly_stored_games)
    }

    /// Records which game with a friend is on the screen. That game causes no news.
    pub fn set_visible_route(&mut self, route: Option<Destination>) {
        self.visible_route = route;
    }

    /// Returns the news of games that are not on the screen, unless the user has dismissed it.
    pub fn news(
        &self,
        current_game: &GameRecord,
        storage: &Storage,
        rooms: &Rooms,
        wording: Wording,
    ) -> Option<FriendNews> {
        let unlisted =
            Some(current_game).filter(|current_game| !current_game.needs_friend_updates());
        let games = storage.friend_games().iter().chain(unlisted);
        let (mut all_news, mut seen_routes) = (Vec::new(), Vec::new());
        for game in games.filter(|game| !self.is_visible(game)) {
            let Some(news) = news_of_game(game, storage, rooms, wording) else {
                continue;
            };
            // Each room counts only once. The current game may be an earlier game in the same room
            // as a listed game.
            if !seen_routes.contains(&friend_route(game))
                && !self.dismissed_news_keys.contains(&news.dismissal_keys[0])
            {
                all_news.push(news);
            }
            seen_routes.push(friend_route(game));
        }
        if all_news.len() < 2 {
            return all_news.pop();
        }
        Some(FriendNews {
            text: tr!(wording, "friend-news-several", count = all_news.len()),
            open_action: Action::GoTo(Destination::Saved(SavedRoute::default())),
            dismissal_keys: all_news
                .into_iter()
                .flat_map(|news| news.dismissal_keys)
                .collect(),
        })
    }

    pub fn dismiss_news(&mut self, news: FriendNews) {
        self.dismissed_news_keys.extend(news.dismissal_keys);
    }

    /// Shows a notice if `game` has ended and is not on the screen.
    pub(super) fn notify_if_ended(
        &self,
        game: &GameRecord,
        notices: &mut Notices,
        wording: Wording,
    ) {
        // A warning that the user's move came too late matters more than this notice, so the
        // warning is not replaced.
        if let Some(result) = own_result_text(game, wording)
            && !notices.warns_of_unplayed_move()
            && !self.is_visible(game)
        {
            let name = game.friend_name().filter(|name| !name.is_empty());
            notices.notify(match name {
                Some(name) => tr!(wording, "friend-game-ended", name = name, result = result),
                None => tr!(wording, "friend-game-ended-unnamed", result = result),
            });
        }
    }

    fn is_visible(&self, game: &GameRecord) -> bool {
        self.visible_route.as_ref() == Some(&friend_route(game))
    }
}

/// Returns the route of the friend's screen for this game.
pub fn friend_route(record: &GameRecord) -> Destination {
    Destination::Friend(match record.room_and_round() {
        Some((room, _)) => FriendRoute::room(room),
        None => FriendRoute::SavedGame(record.id.clone()),
    })
}

/// Returns how a game with a friend ended for the user, such as "you won". It is a clause to
/// follow a colon.
pub fn own_result_text(game: &GameRecord, wording: Wording) -> Option<String> {
    Some(match game.outcome()? {
        Outcome::Win(side) if side == game.own_side()? => tr!(wording, "friend-result-won"),
        Outcome::Win(_) => tr!(wording, "friend-result-lost"),
        Outcome::Draw => tr!(wording, "friend-result-draw"),
    })
}

/// Returns whether any live game is waiting for the user to move.
pub fn is_own_turn_in_live_game(storage: &Storage) -> bool {
    let is_waiting = |game: &GameRecord| {
        game.room_and_round().is_some() && game.is_own_turn() && !has_unsent_move(game, storage)
    };
    storage.friend_games().iter().any(is_waiting)
}

/// Returns whether the user has made a move in `game` that the server has not yet confirmed.
pub fn has_unsent_move(game: &GameRecord, storage: &Storage) -> bool {
    let unsent = game
        .room_and_round()
        .and_then(|(room, _)| storage.unsent_action(room));
    game.is_own_turn() && matches!(unsent, Some(RoomAction::Move { .. }))
}

fn news_of_game(
    game: &GameRecord,
    storage: &Storage,
    rooms: &Rooms,
    wording: Wording,
) -> Option<FriendNews> {
    let kind = news_kind(game, storage, rooms)?;
    Some(FriendNews {
        text: kind.text(game.friend_name()?, wording),
        open_action: Action::GoTo(friend_route(game)),
        dismissal_keys: vec![NewsKey {
            game_id: game.id.clone(),
            move_count: game.game().moves().len(),
            kind,
        }],
    })
}

fn news_kind(game: &GameRecord, storage: &Storage, rooms: &Rooms) -> Option<NewsKind> {
    let friend = game.friend_info()?;
    let connection = game
        .room_and_round()
        .and_then(|(room, _)| rooms.connection(room));
    if connection.is_some_and(Connection::has_given_up) {
        return None;
    }
    if has_unsent_move(game, storage) {
        let has_problem = connection.and_then(Connection::problem).is_some();
        return has_problem.then_some(NewsKind::MoveNotSent);
    }
    // The room's table counts only while the user has a seat at it.
    let table = connection
        .and_then(Connection::view)
        .filter(|view| view.your_side.is_some())
        .map(|view| &view.table);
    if let Some(table) = table
        && table.game_id == game.origin_id
    {
        let friends_side = friend.own_side.opponent();
        if table.pending_take_back_asker() == Some(friends_side) {
            return Some(NewsKind::TakeBackAsked);
        }
        if table.rematch == Some(friends_side) {
            return Some(NewsKind::RematchAsked);
        }
    }
    if game.is_own_turn() {
        return Some(NewsKind::OwnTurn);
    }
    let table = table?;
    let has_rematch_begun = table.game_id != game.origin_id
        && table.outcome().is_none()
        && friend.stage == FriendStage::Playing;
    has_rematch_begun.then_some(NewsKind::RematchBegun)
}
