//! The root component: it owns the state, and carries out its effects.

use super::analysis::{Analysis, Table};
use super::board::Board;
use super::controls::{Controls, NoticeBar, Status};
use super::history::{Moves, SavedGames};
use super::keys::{self, KeyList};
use super::players::Players;
use super::review::Review;
use super::setup::{Preferences, Setup};
use super::share::Share;
use super::strip::Strip;
use super::widgets::button;
use super::workers::Workers;
use super::{Page, browser, storage};
use crate::state::{Action, Effect, Start, State};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub enum Message {
    Act(Action),
    Key(KeyboardEvent),
}

pub struct App {
    state: Rc<State>,
    send: Callback<Action>,
    workers: Workers,
    wait: Option<Timeout>,
    /// What had the focus before the last change.
    focused: Option<web_sys::Element>,
    _listeners: [EventListener; 2],
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message::Act);
        let (on_key, on_address) = (context.link().callback(Message::Key), send.clone());
        let cancellable = EventListenerOptions::enable_prevent_default();
        let mut app = Self {
            state: Rc::new(State::new(Start {
                shared: storage::read_shared(),
                tab: storage::read_own(),
                seed: getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64),
            })),
            workers: Workers::new(send.clone()),
            send,
            wait: None,
            focused: None,
            _listeners: [
                EventListener::new_with_options(
                    &document(),
                    "keydown",
                    cancellable,
                    move |event| {
                        on_key.emit(event.clone().unchecked_into());
                    },
                ),
                EventListener::new(&window(), "hashchange", move |_| {
                    on_address.emit(Action::Visit(browser::address()));
                }),
            ],
        };
        app.act(Action::Visit(browser::address()));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let action = match message {
            Message::Act(action) => Some(action),
            Message::Key(event) => keys::shortcut(&event, &self.state),
        };
        self.focused = document().active_element();
        action.map(|action| self.act(action)).is_some()
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        browser::set_theme(self.state.settings().theme);
        // A button that goes away must not take the focus with it.
        if self
            .focused
            .take()
            .is_some_and(|element| !element.is_connected())
        {
            browser::focus("board");
        }
        if first_render {
            browser::register_offline_support();
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let page = Page {
            state: self.state.clone(),
            send: self.send.clone(),
        };
        let rules = self.state.game().rules();
        let (said, speech) = self.state.speech();
        html! {
            <>
                <header class="masthead">
                    <h1>{ "Connect Four" }</h1>
                    { button("New game", "", page.on(Action::NewGame(rules))) }
                </header>
                <main style={format!("--columns: {}; --rows: {}", rules.width(), rules.height())}>
                    <section class="stage" aria-label="Game">
                        <Players ..page.clone() />
                        <Status ..page.clone() />
                        <Board ..page.clone() />
                        <Strip ..page.clone() />
                        <Controls ..page.clone() />
                    </section>
                    <Setup ..page.clone() />
                    <div class="side insight">
                        <Review ..page.clone() />
                        <Analysis ..page.clone() />
                    </div>
                    <div class="side options">
                        <Moves ..page.clone() />
                        <div class="panel drawers">
                            <Share ..page.clone() />
                            <SavedGames ..page.clone() />
                            <Preferences ..page.clone() />
                        </div>
                    </div>
                    <Table ..page.clone() />
                    <NoticeBar ..page.clone() />
                    <div class="unseen" id="speech" aria-live="polite"><p key={said}>{ speech }</p></div>
                    <KeyList />
                </main>
            </>
        }
    }
}

impl App {
    fn act(&mut self, action: Action) {
        // The old tree holds the old state, so this makes a new one, and the components redraw.
        for effect in Rc::make_mut(&mut self.state).update(action) {
            match effect {
                Effect::Send(request) => self.workers.send(&request),
                Effect::Release(worker) => self.workers.release(worker),
                Effect::Wait { ticket, time } => {
                    let send = self.send.clone();
                    let due = move || send.emit(Action::Due(ticket));
                    self.wait = Some(Timeout::new(time.as_millis() as u32, due));
                }
                Effect::Save(save) => self.act(Action::Saved(storage::write(&save))),
                Effect::SetAside => storage::set_aside(),
                Effect::ClearAddress => browser::clear_address(),
            }
        }
    }
}
