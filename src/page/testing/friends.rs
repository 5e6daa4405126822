//! What a person does and sees in a game with a friend elsewhere.

use super::*;
use crate::page::route::FriendRoute;
use crate::page::screens::friend::InvitationForm;
use crate::page::shared::Effect;

pub const FRIEND: Action = Action::Go(Destination::Friend(FriendRoute::Invite));

impl Tab {
    /// Presses Invite, on a host whose health check says this.
    pub fn invite(&mut self, name: &str, own_side: Player, clock_minutes: u8, health: &str) {
        let is_submitted = true;
        self.act(FRIEND);
        self.act(Action::SetOwnName(name.into()));
        self.act(WithFriend::SetInvitationForm(InvitationForm {
            own_side,
            clock_minutes,
            is_submitted,
        }));
        self.answer_health(Some(health));
    }

    pub fn answer_health(&mut self, answer: Option<&str>) {
        (self.network).retain(|effect| !matches!(effect, Effect::CheckHealth));
        self.act(Action::HealthChecked(answer.map(str::to_owned)));
    }

    pub fn press(&mut self, button: Button) {
        self.act(WithFriend::Press(button));
    }

    /// The buttons under the board that can be pressed.
    pub fn buttons(&self) -> Vec<Button> {
        let controls = self
            .friend()
            .main_buttons(self.shared().for_friend())
            .into_iter();
        controls
            .filter_map(|(button, is_enabled)| is_enabled.then_some(button))
            .collect()
    }

    pub fn is_own_turn(&self) -> bool {
        self.friend().is_own_turn(self.shared().for_friend())
    }

    pub fn connection(&self) -> &str {
        self.friend()
            .connection_problem_text(self.shared().for_friend())
            .unwrap_or_default()
    }

    /// What is said of games that are not on show.
    pub fn news(&self) -> String {
        self.shared()
            .friend_news()
            .map(|news| news.text)
            .unwrap_or_default()
    }

    pub fn follow_news(&mut self) {
        self.act(self.shared().friend_news().unwrap().open_action);
    }
}
