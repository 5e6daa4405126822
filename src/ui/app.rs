//! The root component: it owns the state, and carries out its effects.

use super::widgets::button;
use super::workers::Workers;
use super::{
    Dispatch, address, browser, controls, files, fit, game_screen, guard, keys, saved_games,
    storage,
};
use crate::state::{Action, Effect, Screen, State};
use crate::storage::{Keeper, News};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

pub enum Message {
    Act(Action),
    /// One of [`WINDOW_EVENTS`].
    Window(Event),
}

const WINDOW_EVENTS: [&str; 6] = [
    "keydown",
    "hashchange",
    "storage",
    "pageshow",
    "focus",
    "resize",
];

pub struct App {
    state: State,
    dispatch: Dispatch,
    keeper: Keeper,
    workers: Workers,
    wait: Option<Timeout>,
    /// What had the focus before the last change.
    focused: Option<web_sys::Element>,
    screen_drawn: Screen,
    has_asked_to_keep: bool,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = Dispatch(context.link().callback(Message::Act));
        let listen = |&name: &&'static str| {
            let hear = context.link().callback(Message::Window);
            let cancellable = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, cancellable, move |event| {
                hear.emit(event.clone())
            })
        };
        let (mut keeper, now) = (storage::keeper(), browser::now());
        let mut app = Self {
            state: State::new(keeper.open(now), getrandom::u64().unwrap_or(now), now),
            workers: Workers::new(dispatch.0.clone()),
            dispatch,
            keeper,
            wait: None,
            focused: None,
            screen_drawn: Screen::Game,
            has_asked_to_keep: false,
            _listeners: WINDOW_EVENTS
                .iter()
                .map(listen)
                .chain([guard::listen()])
                .collect(),
        };
        app.act(Action::Visit(address::current()));
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        self.focused = document().active_element();
        let actions = match message {
            Message::Act(action) => vec![action],
            Message::Window(event) => self.actions_for(&event),
        };
        let has_changed = !actions.is_empty();
        actions.into_iter().for_each(|action| self.act(action));
        has_changed
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        browser::set_theme(self.state.settings().theme);
        fit::squeeze();
        let screen = self.state.screen();
        let has_moved = std::mem::replace(&mut self.screen_drawn, screen) != screen;
        if has_moved {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        // A button that goes away must not take the focus with it.
        if has_moved
            || self
                .focused
                .take()
                .is_some_and(|element| !element.is_connected())
        {
            browser::focus(match screen {
                Screen::Game => "board",
                Screen::SavedGames => "saved-games",
            });
        }
        if first_render {
            browser::register_offline_support();
        }
        if !self.has_asked_to_keep && self.state.record().is_saved() {
            self.has_asked_to_keep = storage::ask_to_keep(screen == Screen::SavedGames);
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (state, dispatch) = (&self.state, &self.dispatch);
        let rules = state.game().rules();
        let (said, speech) = state.speech();
        let screen = match state.saved_games() {
            Some(list) => {
                saved_games::view(list, &state.record().id, state.storage_problem(), dispatch)
            }
            None => game_screen::view(state, dispatch),
        };
        html! {
            <>
                <header class="masthead">
                    <h1>{ "Connect Four" }</h1>
                    { button("Saved games", "", dispatch.on(Action::Show(Screen::SavedGames))) }
                    { button("New game", "", dispatch.on(Action::NewGame(rules))) }
                </header>
                <main>
                    { screen }
                    { state.notice().map(|notice| controls::notice(&notice, rules, dispatch)).unwrap_or_default() }
                    <div class="unseen" id="speech" aria-live="polite"><p key={said}>{ speech }</p></div>
                    { keys::list() }
                </main>
            </>
        }
    }
}

impl App {
    fn actions_for(&mut self, event: &Event) -> Vec<Action> {
        let stored = |news: Vec<News>| news.into_iter().map(Action::FromStorage).collect();
        match event.type_().as_str() {
            "keydown" => keys::shortcut(event.unchecked_ref(), &self.state)
                .into_iter()
                .collect(),
            "hashchange" => vec![Action::Visit(address::current())],
            "resize" => {
                fit::squeeze();
                Vec::new()
            }
            _ => stored(
                match event
                    .dyn_ref::<StorageEvent>()
                    .and_then(|event| Some((event.key()?, event.new_value())))
                {
                    Some((key, text)) => self.keeper.hear(&key, text.as_deref(), browser::now()),
                    None => self.keeper.catch_up(browser::now()),
                },
            ),
        }
    }

    fn act(&mut self, action: Action) {
        let now = browser::now();
        for effect in self.state.update(action, now) {
            match effect {
                Effect::Send(request) => self.workers.send(&request),
                Effect::Release(worker) => self.workers.release(worker),
                Effect::Wait { ticket, time } => {
                    let dispatch = self.dispatch.clone();
                    let due = move || dispatch.send(Action::Due(ticket));
                    self.wait = Some(Timeout::new(time.as_millis() as u32, due));
                }
                Effect::Store(order) => {
                    for news in self.keeper.carry_out(order, now) {
                        self.act(Action::FromStorage(news));
                    }
                }
                Effect::Download(text) => {
                    let name = format!("connect-four-games-{}.json", browser::today());
                    files::download(&name, "application/json", &text);
                }
                Effect::Navigate(screen) => address::go_to(screen),
                Effect::ClearAddress => address::clear(),
            }
        }
    }
}
