//! Helpers for what the user does and sees in a game with a friend on another device.

use super::*;
use crate::page::route::FriendRoute;
use crate::page::screens::friend::InvitationForm;
use crate::page::shared::Effect;

pub const INVITE_FRIEND: Action = Action::GoTo(Destination::Friend(FriendRoute::Invite));

impl Tab {
    /// Fills in the invitation form and submits it. The host answers the health check with
    /// `health_response`.
    pub fn invite(
        &mut self,
        name: &str,
        own_side: Player,
        clock_minutes: u8,
        health_response: &str,
    ) {
        let is_submitted = true;
        self.act(INVITE_FRIEND);
        self.act(Action::SetOwnName(name.into()));
        self.act(WithFriend::SetInvitationForm(InvitationForm {
            own_side,
            clock_minutes,
            is_submitted,
        }));
        self.answer_health_check(Some(health_response));
    }

    pub fn answer_health_check(&mut self, answer: Option<&str>) {
        (self.network_effects).retain(|effect| !matches!(effect, Effect::CheckHealth));
        self.act(Action::HealthChecked(answer.map(str::to_owned)));
    }

    pub fn press(&mut self, button: Button) {
        self.act(WithFriend::Press(button));
    }

    /// Returns the buttons under the board that are enabled.
    pub fn enabled_buttons(&self) -> Vec<Button> {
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

    pub fn connection_problem(&self) -> String {
        self.friend()
            .connection_problem_text(self.shared().for_friend())
            .unwrap_or_default()
    }

    /// Returns the news about games with friends that are not on the screen, or an empty string.
    pub fn friend_news_text(&self) -> String {
        self.shared()
            .friend_news()
            .map(|news| news.text)
            .unwrap_or_default()
    }

    pub fn open_friend_news(&mut self) {
        self.act(self.shared().friend_news().unwrap().open_action);
    }
}
