//! What a person is told of their games with friends, while they are looking at something else.

use super::{Action, Notice, Shared};
use crate::live::{Deed, Table};
use crate::page::record::{Record, Stage};
use crate::page::route::{Destination, FriendRoute, SavedRoute};
use crate::rules::Outcome;

#[derive(Clone, Debug)]
pub struct FriendNews {
    pub words: String,
    pub open: Action,
    /// Each game that it is about, as it stands. Dismissing the news silences it until one changes.
    topics: Vec<String>,
}

/// Where a game with a friend goes on.
pub fn friend_route(record: &Record) -> Destination {
    Destination::Friend(match record.room() {
        Some((room, _)) => FriendRoute::room(room),
        None => FriendRoute::Saved(record.id.clone()),
    })
}

/// How a game with a friend has ended for the visitor.
pub fn own_result_text(game: &Record) -> Option<&'static str> {
    Some(match game.outcome()? {
        Outcome::Win(side) if side == game.own_side()? => "you won",
        Outcome::Win(_) => "you lost",
        Outcome::Draw => "it is a draw",
    })
}

impl Shared {
    pub fn news(&self) -> Option<FriendNews> {
        let listed = self.storage.friend_games().iter();
        let in_hand = Some(&self.record).filter(|record| !record.awaits_news());
        let games = listed.chain(in_hand).filter(|game| !self.is_on_show(game));
        let (mut all, mut places) = (Vec::new(), Vec::new());
        for (game, news) in games.filter_map(|game| Some((game, self.news_of(game)?))) {
            // The game in hand may be an earlier one from the same room.
            if !places.contains(&friend_route(game))
                && !self.dismissed_news.contains(&news.topics[0])
            {
                all.push(news);
            }
            places.push(friend_route(game));
        }
        if all.len() < 2 {
            return all.pop();
        }
        Some(FriendNews {
            words: format!("{} games with friends are waiting for you.", all.len()),
            open: Action::Go(Destination::Saved(SavedRoute::default())),
            topics: all.into_iter().flat_map(|news| news.topics).collect(),
        })
    }

    /// The game with a friend that was the last thing played here, if it still awaits news.
    pub fn unfinished_friend_game(&self) -> Option<Destination> {
        let is_latest = |game: &&Record| Some(&game.id) == self.latest_friend_game.as_ref();
        self.storage
            .friend_games()
            .iter()
            .find(is_latest)
            .map(friend_route)
    }

    pub fn dismiss_news(&mut self) {
        let topics = self.news().into_iter().flat_map(|news| news.topics);
        self.dismissed_news.extend(topics);
    }

    /// Whether a friend is waiting for a move in a live game.
    pub fn has_live_turn(&self) -> bool {
        let is_waiting = |game: &Record| {
            game.room().is_some() && game.is_own_turn() && !self.has_unsent_move(game)
        };
        self.storage.friend_games().iter().any(is_waiting)
    }

    pub fn has_unsent_move(&self, game: &Record) -> bool {
        let unsent = game.room().and_then(|(room, _)| self.storage.unsent(room));
        game.is_own_turn() && matches!(unsent, Some(Deed::Move { .. }))
    }

    /// Tells of a live game that has ended out of sight.
    pub(super) fn announce_result(&mut self, game: &Record) -> Option<()> {
        // That a move came too late matters more, and says as much.
        let is_free = !matches!(self.notice, Some(Notice::Warning(_)));
        let result = own_result_text(game).filter(|_| is_free && !self.is_on_show(game))?;
        let name = game.friends_name().filter(|name| !name.is_empty());
        self.tell(format!(
            "Your game with {} has ended: {result}.",
            name.unwrap_or("a friend")
        ));
        Some(())
    }

    fn is_on_show(&self, game: &Record) -> bool {
        self.friend_on_show.as_ref() == Some(&friend_route(game))
    }

    fn news_of(&self, game: &Record) -> Option<FriendNews> {
        let (friend, name) = (game.friend()?, game.friends_name()?);
        let connection = game.room().and_then(|(room, _)| self.rooms.get(room));
        let view = connection.and_then(|connection| connection.view.as_ref());
        let table = view
            .filter(|view| view.you.is_some())
            .map(|view| &view.table);
        let (is_this_game, theirs) = (
            |table: &Table| table.game_id == game.origin,
            Some(friend.own_side.opponent()),
        );
        let (subject, object) = match name {
            "" => ("Your friend", "your friend"),
            name => (name, name),
        };
        let words = match table {
            _ if connection.is_some_and(|connection| connection.is_over()) => return None,
            _ if self.has_unsent_move(game) => {
                connection?.trouble?;
                format!("No connection, so your move against {object} is not sent yet.")
            }
            Some(table) if is_this_game(table) && table.asking() == theirs => {
                format!("{subject} asks to take a move back.")
            }
            Some(table) if is_this_game(table) && table.rematch == theirs => {
                format!("{subject} asks for a rematch.")
            }
            _ if game.is_own_turn() => format!("It is your turn against {object}."),
            Some(table)
                if !is_this_game(table)
                    && table.outcome().is_none()
                    && friend.stage == Stage::Playing =>
            {
                format!("Your rematch with {object} has begun.")
            }
            _ => return None,
        };
        Some(FriendNews {
            topics: vec![format!("{} {} {words}", game.id, game.game().moves().len())],
            words,
            open: Action::Go(friend_route(game)),
        })
    }
}
