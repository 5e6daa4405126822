//! The screen for a game with a remote friend, as the inviter, the invited player or a spectator
//! sees it.
//!
//! The moves travel either through the server or in links. In both cases the screen draws a
//! [`GameTable`]: the server's latest if there is one, and otherwise one built from the saved game.

mod buttons;
mod context;
mod invitation;
mod links;
#[cfg(any(feature = "app", all(test, not(target_family = "wasm"))))]
mod qr_code;
mod refusal;
mod remark;
mod seat;
mod server;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
#[cfg(feature = "app")]
pub mod view;
mod words;

pub use buttons::Button;
pub use context::{Context, ContextMut};
pub use invitation::InvitationForm;

use crate::live::{GameTable, RoomAction};
use crate::page::record::{FriendStage, GameRecord, MatchScore, Participant, Transport};
use crate::page::route::{Destination, FriendRoute, LinkedGame};
use crate::page::shared::{Notice, Sound, describe_move, queue_room_action};
use crate::rules::{Game, Player};
use refusal::RefusalReason;

#[derive(Clone, Debug)]
pub enum Message {
    /// The user drops a checker in this column.
    DropChecker(usize),
    /// Replaces the invitation form's values. Pressing Invite sends this message with
    /// `is_submitted` set.
    SetInvitationForm(InvitationForm),
    Press(Button),
    /// Sets the user's name in a game by links.
    SetOwnName(String),
    /// Sets the text typed so far for the code that transfers a seat to this browser.
    TypeSeatCode(String),
}

pub struct Screen {
    /// What the screen shows. It is never `FriendRoute::Link`, because an opened link is saved at
    /// once and replaced by `FriendRoute::SavedGame`.
    route: FriendRoute,
    pub form: InvitationForm,
    record: Option<GameRecord>,
    /// The state of the game, or `None` until it has come from the server or from storage.
    table: Option<GameTable>,
    /// The user's side, or `None` if the user has no seat in this game.
    own_side: Option<Player>,
    pub score: MatchScore,
    /// The moves to draw: those of `table`, plus any move of the user's that the server has not yet
    /// confirmed.
    pub board: Game,
    is_checker_falling: bool,
    /// The column of the refused move (`None` if a button was refused instead), and the reason to
    /// show.
    refusal: Option<(Option<usize>, RefusalReason)>,
    /// How the latest request for a take-back ended.
    take_back_outcome: Option<server::TakeBackOutcome>,
    pub prompt: Option<FriendPrompt>,
}

/// A confirmation or a seat code that is shown in place of the usual controls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FriendPrompt {
    ConfirmResign,
    /// Shows the code that transfers the user's seat to another browser. `is_code_confirmed` is
    /// false until the server has confirmed the code.
    ShowSeatCode {
        is_code_confirmed: bool,
    },
    /// Asks for the code that transfers a seat to this browser. `is_sent` is true once the typed
    /// code has been sent to the server.
    EnterSeatCode {
        typed_code: String,
        is_sent: bool,
    },
}

impl Screen {
    pub fn open(route: FriendRoute, shared: &mut ContextMut) -> Self {
        let mut screen = Self {
            route: route.clone(),
            form: InvitationForm::default(),
            record: None,
            table: None,
            own_side: None,
            score: [0; 3],
            board: empty_board(shared.read_only()),
            is_checker_falling: false,
            refusal: None,
            take_back_outcome: None,
            prompt: None,
        };
        match route {
            FriendRoute::Invite => shared.rooms.look_for_server(shared.effects),
            FriendRoute::Link(link) => screen.open_link(*link, shared),
            FriendRoute::SavedGame(_) => {}
            FriendRoute::Room { room_id, seat_code } => {
                shared.rooms.reconnect(&room_id);
                screen.prompt = seat_code.map(|code| seat::seat_code_prompt(&code));
            }
        }
        screen
    }

    pub fn route(&self) -> Destination {
        Destination::Friend(self.route.clone())
    }

    pub fn room_id(&self) -> Option<&str> {
        match &self.route {
            FriendRoute::Room { room_id, .. } => Some(room_id),
            _ => None,
        }
    }

    /// Returns the destination of the link to send to the friend: the room of a live game, or the
    /// current moves of a game by links.
    pub fn link_destination(&self, shared: Context) -> Option<Destination> {
        Some(Destination::Friend(match self.room_id() {
            Some(room) => FriendRoute::room(room),
            None => links::route_for_friend(self.record.as_ref()?, shared.storage)?,
        }))
    }

    pub fn update(&mut self, message: Message, shared: &mut ContextMut) {
        self.refusal = None;
        match message {
            Message::DropChecker(column) => self.drop_checker(column, shared),
            Message::SetInvitationForm(form) => self.form = form,
            Message::Press(button) => self.handle_press(button, shared),
            Message::SetOwnName(name) => self.set_own_name(&name, shared),
            Message::TypeSeatCode(code) => self.set_typed_seat_code(code),
        }
    }

    /// Brings the screen up to date with the game, whether it has changed in this tab, in another tab
    /// or on the server. The page calls this after every message.
    pub fn sync(&mut self, shared: &mut ContextMut) {
        self.sync_invitation(shared);
        let previous_table = self.table.take();
        self.load_game(shared.read_only());
        self.sync_board(previous_table.as_ref(), shared);
        self.sync_seat_prompt(shared);
        self.schedule_clock_tick(shared);
        let route = self.room_id().map_or(self.route(), |room| {
            Destination::Friend(FriendRoute::room(room))
        });
        shared.friends.set_visible_route(Some(route));
        if let Some(record) = &self.record {
            shared.game.set_latest_friend_game(Some(record.id.clone()));
        }
    }

    pub fn is_own_turn(&self, shared: Context) -> bool {
        let mut columns = self.board.position().open_columns();
        columns.any(|column| self.is_action_allowed(&self.move_action(column), shared))
    }

    /// Whether Analyze and Review are available. Spectators may use them at any time, but players
    /// only once the game has ended or has been closed.
    pub fn allows_analysis(&self, shared: Context) -> bool {
        let is_watching = |table: &GameTable| {
            self.own_side.is_none() && table.free_seat().is_none() && self.is_connected(shared)
        };
        let has_ended_or_is_watched =
            |table: &GameTable| table.outcome().is_some() || is_watching(table);
        self.table.as_ref().is_some_and(has_ended_or_is_watched)
            || self.stage() == Some(FriendStage::Closed)
    }

    /// Returns the saved game, once its moves may be copied.
    pub fn record_to_share(&self, shared: Context) -> Option<&GameRecord> {
        (self.record.as_ref()).filter(|_| self.allows_analysis(shared))
    }

    fn stage(&self) -> Option<FriendStage> {
        Some(self.record.as_ref()?.friend_info()?.stage)
    }

    /// Whether the user is invited and has not yet joined. In a game by links, the inviter is at
    /// the same stage, but has no tag until the friend's first reply.
    fn has_invitation_to_answer(&self, shared: Context) -> bool {
        match self.room_id() {
            Some(_) => {
                self.own_side.is_none()
                    && self.free_seat().is_some()
                    && !self.is_permanently_disconnected(shared)
            }
            None => {
                self.stage() == Some(FriendStage::Invited)
                    && self.record.as_ref().and_then(GameRecord::friend_tag) != Some("")
            }
        }
    }

    fn free_seat(&self) -> Option<Player> {
        self.table.as_ref()?.free_seat()
    }

    fn move_action(&self, column: usize) -> RoomAction {
        let turn = self.table.as_ref().map_or(0, |table| table.turn);
        RoomAction::Move { turn, column }
    }

    fn is_action_allowed(&self, action: &RoomAction, shared: Context) -> bool {
        let is_allowed = |(side, table): (Player, &GameTable)| table.allows(side, action);
        let is_open =
            self.stage() != Some(FriendStage::Closed) && self.can_queue_action(action, shared);
        is_open
            && self
                .own_side
                .zip(self.table.as_ref())
                .is_some_and(is_allowed)
    }

    fn close_resign_prompt(&mut self) {
        self.prompt
            .take_if(|prompt| *prompt == FriendPrompt::ConfirmResign);
    }

    fn drop_checker(&mut self, column: usize, shared: &mut ContextMut) {
        let action = self.move_action(column);
        if self.is_action_allowed(&action, shared.read_only()) {
            self.close_resign_prompt();
            match self.room_id() {
                Some(room) => queue_room_action(room, &action, shared.storage, shared.env),
                None => self.play_move_by_link(column, shared),
            }
        } else if column < self.board.rules().width() {
            self.show_refusal(
                Some(column),
                self.reason_to_refuse_move(shared.read_only()),
                shared,
            );
        }
    }

    fn load_game(&mut self, shared: Context) {
        self.record = match &self.route {
            FriendRoute::Room { room_id, .. } => shared.storage.latest_game_in_room(room_id),
            FriendRoute::SavedGame(id) => shared
                .storage
                .game(id)
                .filter(|record| record.friend_tag().is_some()),
            FriendRoute::Invite | FriendRoute::Link(_) => None,
        };
        if let Some(view) = self.latest_room_view(shared) {
            self.table = Some(view.table.clone());
            self.own_side = view.your_side;
            self.score = view.table.match_score();
        } else if let Some(record) = &self.record
            && let Some(friend) = record.friend_info()
        {
            self.table = Some(table_from_record(record));
            self.own_side = Some(friend.own_side).filter(|_| friend.stage != FriendStage::Watching);
            self.score = shared
                .storage
                .match_results(&record.match_id)
                .reported_score(&friend_game_players(record));
        }
    }

    /// Updates `board` from `table`, and announces the move if exactly one has been added.
    /// `previous_table` is the table as it was before the current message.
    fn sync_board(&mut self, previous_table: Option<&GameTable>, shared: &mut ContextMut) {
        let Some(mut table) = self.table.clone() else {
            self.board = empty_board(shared.read_only());
            return;
        };
        if let Some(previous_table) = previous_table {
            self.update_take_back_outcome(previous_table, &table);
            let is_another_game = previous_table.game_id != table.game_id;
            if is_another_game
                || previous_table.free_seat() != table.free_seat()
                || previous_table.outcome() != table.outcome()
            {
                self.close_resign_prompt();
                self.refusal = None;
                shared.notices.clear_transient();
            }
            if is_another_game {
                shared
                    .notices
                    .clear_if(|notice| matches!(notice, Notice::MoveNotPlayed(_)));
            }
        }
        if let Some((side, action)) = self.own_side.zip(self.unsent_move(shared.read_only())) {
            table.apply(side, &action);
        }
        if table.game != self.board {
            let has_one_new_move = matches!(
                table.game.moves().strip_prefix(self.board.moves()),
                Some([_])
            );
            (self.board, self.refusal) = (table.game, None);
            if previous_table.is_some() {
                self.is_checker_falling = has_one_new_move;
                shared.notices.clear_transient();
            }
            if self.is_checker_falling {
                self.announce_move(shared);
            }
        }
    }

    fn announce_move(&self, shared: &mut ContextMut) {
        if let Some(cell) = self.board.last_move() {
            let side = self.board.position().to_move().opponent();
            shared.notices.announce(describe_move(
                &self.player_name(side, shared.read_only()),
                cell,
                shared.settings.wording(),
            ));
            let sound = Sound::last_move_for_side(&self.board, self.own_side);
            shared.effects.play_sound(sound, shared.settings);
        }
    }

    /// Opens the game on the ordinary game screen, with Review if `opens_review` is true and
    /// otherwise with Analyze. A spectator gets a separate copy, so that later moves in the room
    /// cannot conflict with it.
    fn open_for_analysis(&self, opens_review: bool, shared: &mut ContextMut) {
        let is_shown =
            |record: &GameRecord| !record.is_ongoing_friend_game() && *record.game() == self.board;
        let linked_game = match self.record.clone().filter(is_shown) {
            Some(record) => {
                shared.open_game(record);
                None
            }
            None => self.table.as_ref().map(|table| LinkedGame {
                names: table.names.clone().map(Option::unwrap_or_default),
                early_ending: table.forfeit.map(Into::into),
                ..LinkedGame::new(self.board.clone(), 0)
            }),
        };
        shared
            .navigation
            .go_to(Destination::game(linked_game, !opens_review, opens_review));
    }
}

/// Returns the board to draw while there is no game, as behind the invitation form.
fn empty_board(shared: Context) -> Game {
    Game::new(shared.game.next_rules(shared.settings).with_red_first())
}

/// Returns the two friends who played the game, even if other players have since been seated at its
/// finished board.
fn friend_game_players(record: &GameRecord) -> [Participant; 2] {
    Player::BOTH.map(|side| match record.players().are_guests {
        true => record.players().on_side(side).clone(),
        false => record.last_player(side),
    })
}

/// Builds the table that the server would send for a saved game, but without clocks.
fn table_from_record(record: &GameRecord) -> GameTable {
    let mut names = friend_game_players(record).map(|player| Some(player.name().to_owned()));
    let (mut round, mut turn, mut rematch) = (1, 0, None);
    if let Some(friend) = record.friend_info()
        && let Transport::Server {
            round: saved_round,
            turn: saved_turn,
            ..
        } = friend.transport
    {
        (round, turn) = (saved_round, saved_turn.unwrap_or(0));
        rematch = Some(friend.own_side).filter(|_| friend.stage == FriendStage::RematchAsked);
        names[friend.own_side.opponent().index()].take_if(|_| friend.stage == FriendStage::Invited);
    }
    GameTable {
        game: record.game().clone(),
        game_id: record.origin_id.clone(),
        names,
        round,
        turn,
        revision: 0,
        earlier: [0; 3],
        forfeit: record.early_ending.and_then(|ending| ending.to_forfeit()),
        take_back: None,
        rematch,
        minutes: 0,
        left: [0; 2],
    }
}
