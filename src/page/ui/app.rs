//! The root component: it owns the state, and carries out its effects.

use super::sound::Speaker;
use super::workers::Workers;
use super::{
    Dispatch, address, browser, editor_screen, files, fit, game_screen, guard, header, inbox, keys,
    notice, puzzle_screen, saved_games, sheets, storage, tree_screen,
};
use crate::page::state::{Action, Effect, PuzzleAction, Screen, State};
use crate::page::storage::{Keeper, News};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

pub enum Message {
    Act(Vec<Action>),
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
    /// Shared with the listener for keys, which must decide at once.
    state: Rc<RefCell<State>>,
    dispatch: Dispatch,
    keeper: Keeper,
    workers: Workers,
    wait: Option<Timeout>,
    /// What had the focus before the last change.
    focused: Option<web_sys::Element>,
    /// The screen and the id of the game that were last drawn.
    drawn: (Screen, String),
    /// How many moves down the tree was open then.
    depth_drawn: usize,
    speaker: Speaker,
    has_asked_to_keep: bool,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        // Put off until the running script ends, so that the page is not drawn under a handler.
        let act = |action| std::future::ready(Message::Act(vec![action]));
        let dispatch = Dispatch(context.link().callback_future(act));
        let (mut keeper, now) = (storage::keeper(), browser::now());
        let state = Rc::new(RefCell::new(State::new(
            keeper.open(now),
            getrandom::u64().unwrap_or(now),
            now,
        )));
        let listen = |&name: &&'static str| {
            let (hear, state) = (context.link().callback(Message::Window), state.clone());
            let cancellable = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, cancellable, move |event| {
                if event
                    .dyn_ref()
                    .is_none_or(|key| keys::claim(key, &state.borrow()))
                {
                    hear.emit(event.clone());
                }
            })
        };
        let mut app = Self {
            state: state.clone(),
            workers: Workers::new(inbox::gathering(context.link().callback(Message::Act))),
            dispatch,
            keeper,
            wait: None,
            focused: None,
            drawn: (Screen::Game, String::new()),
            depth_drawn: 0,
            speaker: Speaker::default(),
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
        // The body has the focus only once it is lost, which must not hide what had it.
        let active = document()
            .active_element()
            .filter(|element| element.tag_name() != "BODY");
        self.focused = active.or(self.focused.take());
        let actions = match message {
            Message::Act(actions) => actions,
            Message::Window(event) => self.actions_for(&event),
        };
        let has_changed = !actions.is_empty();
        actions.into_iter().for_each(|action| self.act(action));
        has_changed
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        let state = self.state.borrow();
        browser::set_look(state.settings());
        let has_closed = sheets::set_open(state.sheet().is_some()) && state.sheet().is_none();
        fit::squeeze();
        let (screen, id) = (state.screen(), state.record().id.clone());
        let (screen_before, id_before) = std::mem::replace(&mut self.drawn, (screen, id));
        let has_moved = screen_before != screen;
        if has_moved || screen == Screen::Game && id_before != self.drawn.1 {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        // A button that goes away must not take the focus with it. A sheet hands it back by itself.
        let is_lost = self
            .focused
            .take()
            .is_some_and(|element| !element.is_connected());
        if has_moved || is_lost && !has_closed {
            browser::focus(match screen {
                _ if state.sheet().is_some() => "sheet",
                Screen::Game | Screen::Puzzles | Screen::Editor => "board",
                Screen::Tree => "tree",
                Screen::SavedGames => "saved-games",
            });
        }
        let depth = state.tree_depth();
        if std::mem::replace(&mut self.depth_drawn, depth) < depth {
            browser::reveal("deepest");
        }
        if first_render {
            browser::register_offline_support();
        }
        if !self.has_asked_to_keep && (state.record().is_saved() || screen == Screen::SavedGames) {
            self.has_asked_to_keep = storage::ask_to_keep(screen == Screen::SavedGames);
        }
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let (state, dispatch) = (&*self.state.borrow(), &self.dispatch);
        let rules = state.game().rules();
        let shown = state.drill().map_or(rules, |drill| drill.game().rules());
        let shown = state.editor().map_or(shown, |editor| editor.rules);
        let (said, speech) = state.speech();
        let colours = state.settings().colours;
        let (class, screen) = match state.saved_games() {
            Some(list) => (
                "listing",
                html! {
                    <>
                        { saved_games::view(list, &state.record().id, state.storage_problem(), colours, dispatch) }
                        { notice::view(state.notice(), rules, colours, dispatch) }
                    </>
                },
            ),
            None if state.screen() == Screen::Puzzles => {
                ("playing", puzzle_screen::view(state, dispatch))
            }
            None if state.screen() == Screen::Tree => {
                ("listing wide", tree_screen::view(state, dispatch))
            }
            None => (
                "playing",
                match state.editor() {
                    Some(editor) => editor_screen::view(editor, state, dispatch),
                    None => game_screen::view(state, dispatch),
                },
            ),
        };
        html! {
            <div class={classes!("page", class, (shown.width() <= 4).then_some("few"))} style={format!("--columns: {}; --rows: {}", shown.width(), shown.height())}>
                { header::view(rules, dispatch) }
                <main>
                    { screen }
                    <div class="unseen" id="speech" aria-live="polite"><p key={said}>{ speech }</p></div>
                    { sheets::view(state, dispatch) }
                </main>
            </div>
        }
    }
}

impl App {
    fn actions_for(&mut self, event: &Event) -> Vec<Action> {
        let stored = |news: Vec<News>| news.into_iter().map(Action::FromStorage).collect();
        match event.type_().as_str() {
            "keydown" => event
                .dyn_ref()
                .and_then(|key| keys::action(key, &self.state.borrow()))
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
        let effects = self.state.borrow_mut().update(action, now);
        for effect in effects {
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
                Effect::Play(cue) => self.speaker.play(cue),
                Effect::Navigate(fragment) => address::go_to(&fragment),
                Effect::FetchPuzzles => {
                    let dispatch = self.dispatch.clone();
                    files::fetch("puzzles.txt", move |text| {
                        dispatch.send(Action::Puzzle(PuzzleAction::Fetched(text)))
                    });
                }
                Effect::ClearAddress => address::clear(),
            }
        }
    }
}
