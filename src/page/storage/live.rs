//! What a game with a friend elsewhere needs after a reload.

use super::Storage;
use super::keys::Key;
use crate::live::{Request, decode, encode, is_secret};
use crate::printable::typed_name;

impl Storage {
    pub fn own_name(&self) -> String {
        typed_name(&self.text(Key::Name).unwrap_or_default())
    }

    pub fn set_own_name(&mut self, name: &str) {
        self.unsaved_facts
            .push((Key::Name.name(), typed_name(name)));
        self.flush();
    }

    /// The same in every tab. Each keeps a copy, in case the shared store is full.
    pub fn seat_key(&mut self, new_secret: fn() -> String) -> String {
        let (name, shared) = (Key::Seat.name(), self.text(Key::Seat));
        let known = [self.own.get(&name).ok().flatten(), shared.clone()];
        let known = known.into_iter().flatten().find(|key| is_secret(key));
        let key = known.unwrap_or_else(new_secret);
        self.own.set(&name, &key).ok();
        if !shared.is_some_and(|key| is_secret(&key)) {
            self.unsaved_facts.push((name, key.clone()));
            self.flush();
        }
        key
    }

    pub fn unsent(&self) -> Option<Request> {
        let text = self.own.get(&Key::Unsent.name()).ok()??;
        decode(&Vec::from_iter(text.chars().map(|byte| byte as u8))).ok()
    }

    /// It is stored as it is sent, with a character for each byte.
    pub fn set_unsent(&self, request: Option<&Request>) {
        let bytes = request.map(encode).unwrap_or_default();
        let text = String::from_iter(bytes.into_iter().map(char::from));
        self.own.set(&Key::Unsent.name(), &text).ok();
    }
}
