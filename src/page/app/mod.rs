//! The root Yew component, which owns the page's state and runs the effects that the state returns.

mod dialog;
mod keys;
mod picture;
mod settings;
mod share;
mod view;

use super::browser::address::{self, History};
use super::browser::batching::in_batches;
use super::browser::socket::RoomSocket;
use super::browser::sound::{self, SoundPlayer};
use super::browser::workers::{WorkerEvent, Workers};
use super::browser::{device, dom, double_click, files, languages};
use super::shared::{Action, Effect, Languages, Notice, is_own_turn_in_live_game};
use super::state::{Message, Page, Screen};
use crate::catalogue::tr;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use std::cell::RefCell;
use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;
use view::Dispatches;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

/// The events on `window` that the page listens to.
const WINDOW_EVENT_NAMES: [&str; 5] = ["keydown", "hashchange", "storage", "pageshow", "focus"];

/// Starts the Yew application, which replaces the loading message in `index.html`. It first waits
/// for the visitor's language, so that the page never appears in another.
pub fn start() {
    yew::platform::spawn_local(async {
        let languages = languages::load_first().await;
        let root = dom::element("app").expect("index.html has an element for the page");
        root.set_text_content(None);
        yew::Renderer::<App>::with_root_and_props(root.into(), AppProps { languages }).render();
    });
}

#[derive(PartialEq, Properties)]
struct AppProps {
    languages: Languages,
}

struct App {
    /// The page's state. The key listener shares it, because that listener must decide
    /// synchronously whether to prevent the default action.
    page: Rc<RefCell<Page>>,
    dispatches: Dispatches,
    workers: Workers,
    history: History,
    sound_player: SoundPlayer,
    /// The sockets of live games, by room id.
    sockets: HashMap<String, RoomSocket>,
    screen_timer: Option<Timeout>,
    room_alarm_timer: Option<Timeout>,
    import_timer: Option<Timeout>,
    /// The element that had the focus before the latest update.
    previously_focused: Option<web_sys::Element>,
    last_rendered: Rendered,
    id_to_scroll_to: Option<&'static str>,
    has_requested_persistent_storage: bool,
    _listeners: Vec<EventListener>,
}

/// What a render showed, kept to detect what has changed at the next one.
struct Rendered {
    screen: Discriminant<Screen>,
    game_id: String,
    notice: Option<Notice>,
}

impl Component for App {
    type Message = Vec<Message>;
    type Properties = AppProps;

    fn create(context: &Context<Self>) -> Self {
        let (link, now) = (context.link(), dom::now());
        let storage = device::open_storage(device::random());
        let languages = context.props().languages.clone();
        let page = Page::new(storage, device::detect(), languages, device::random(), now);
        let last_rendered = Rendered {
            screen: discriminant(&page.screen),
            game_id: String::new(),
            notice: None,
        };
        let page = Rc::new(RefCell::new(page));
        let listen = |name| {
            let (link, page) = (link.clone(), page.clone());
            // An import in another tab adds thousands of keys, each with a storage event.
            let send_in_batch = in_batches(link.callback(|messages: Vec<Message>| messages));
            let cancellable = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, cancellable, move |event| {
                let message = message_for_window_event(event, &page.borrow());
                let storage_event = event.dyn_ref::<StorageEvent>();
                let is_new_key = storage_event.is_some_and(|event| event.old_value().is_none());
                match message {
                    Some(message) if is_new_key => send_in_batch.emit(message),
                    Some(message) => link.send_message(vec![message]),
                    None => {}
                }
            })
        };
        let from_worker = |(worker, message)| Message::Page(Action::FromWorker(worker, message));
        let listeners = WINDOW_EVENT_NAMES
            .into_iter()
            .map(listen)
            .chain(double_click::suppress_double_clicks());
        let to_messages =
            move |events: Vec<WorkerEvent>| Vec::from_iter(events.into_iter().map(from_worker));
        // Each message is deferred until the running script ends, so that the page is never
        // rendered in the middle of an event handler.
        let send = link.callback_future(|message| std::future::ready(vec![message]));
        let mut app = Self {
            _listeners: listeners.collect(),
            page,
            dispatches: Dispatches::new(&send),
            workers: Workers::new(link.callback(to_messages)),
            history: History::default(),
            sound_player: SoundPlayer::default(),
            sockets: HashMap::new(),
            screen_timer: None,
            room_alarm_timer: None,
            import_timer: None,
            previously_focused: None,
            last_rendered,
            id_to_scroll_to: None,
            has_requested_persistent_storage: false,
        };
        app.handle_message(Message::Page(Action::VisitAddress(address::current())));
        app
    }

    fn update(&mut self, _: &Context<Self>, messages: Vec<Message>) -> bool {
        // When the focused element is removed, the focus falls to `<body>`. Ignore `<body>`, so as
        // to remember the element that had the focus before.
        let active = document().active_element();
        let active = active.filter(|element| element.tag_name() != "BODY");
        self.previously_focused = active.or(self.previously_focused.take());
        messages
            .into_iter()
            .for_each(|message| self.handle_message(message));
        true
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        let page = self.page.clone();
        let state = page.borrow();
        let (screen, shared) = (&state.screen, state.shared());
        dom::apply_theme(shared.settings.get());
        dom::set_language(shared.settings.languages().shown_code());
        dom::set_title(&match is_own_turn_in_live_game(&shared.storage) {
            true => tr!(shared.settings.wording(), "title-your-turn"),
            false => tr!(shared.settings.wording(), "start-title"),
        });
        let is_dialog_open = shared.notices.dialog().is_some();
        let has_dialog_closed = dialog::set_open(is_dialog_open) && !is_dialog_open;

        let rendered = Rendered {
            screen: discriminant(screen),
            game_id: shared.game.record().id.clone(),
            notice: shared.visible_notice(),
        };
        let has_changed_screen = rendered.screen != self.last_rendered.screen;
        let has_changed_game = rendered.game_id != self.last_rendered.game_id;
        let has_changed_notice = rendered.notice != self.last_rendered.notice;
        self.last_rendered = rendered;

        if has_changed_screen || (has_changed_game && matches!(screen, Screen::Game(_))) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        self.restore_focus(&state, has_changed_screen, has_dialog_closed);
        if let Some(id) = self.id_to_scroll_to.take() {
            dom::scroll_into_view(id);
        }
        if has_changed_notice {
            dom::scroll_into_view("notice");
        }
        if first_render {
            dom::register_offline_support();
            if shared.settings.get().sound {
                sound::warm_up_audio();
            }
        }
        self.request_persistent_storage_if_needed(&state);
    }

    fn view(&self, _: &Context<Self>) -> Html {
        view::view(&self.page.borrow(), &self.dispatches)
    }
}

/// Returns the message, if any, for one of the events in [`WINDOW_EVENT_NAMES`].
fn message_for_window_event(event: &Event, page: &Page) -> Option<Message> {
    let storage_change = event.dyn_ref::<StorageEvent>();
    let storage_change = storage_change
        .and_then(|event| Some(Action::StorageChanged(event.key()?, event.new_value())));
    Some(Message::Page(match event.type_().as_str() {
        "keydown" => return keys::handle_shortcut(event.dyn_ref()?, page),
        "hashchange" => Action::VisitAddress(address::current()),
        _ => storage_change.unwrap_or(Action::CatchUpWithStorage),
    }))
}

/// Returns the id of the element that takes the focus when nothing else has it.
fn default_focus_id(state: &Page) -> &'static str {
    if state.shared().notices.dialog().is_some() {
        return dialog::DIALOG_ID;
    }
    match state.screen {
        Screen::Game(_)
        | Screen::Friend(_)
        | Screen::Openings(_)
        | Screen::Learn(_)
        | Screen::Editor(_) => "board",
        Screen::Tree(_) => "tree",
        Screen::Saved(_) => "saved-games",
    }
}

impl App {
    /// Moves the focus if the screen has changed, or if the focused element has been removed.
    fn restore_focus(&mut self, state: &Page, has_changed_screen: bool, has_dialog_closed: bool) {
        let focused = self.previously_focused.take();
        if has_changed_screen {
            // The radio buttons for the mode appear on two screens. When choosing a mode changes
            // the screen, the focus stays in that group, so that the arrow keys can reach every
            // mode.
            let group_name = focused.and_then(|element| element.get_attribute("name"));
            let stays_in_group = group_name.is_some_and(|name| dom::focus_checked_radio(&name));
            if !stays_in_group {
                dom::focus(default_focus_id(state));
            }
            return;
        }
        let was_removed = focused.is_some_and(|element| !element.is_connected());
        // A closing dialog restores the focus by itself.
        if was_removed && !has_dialog_closed {
            dom::focus(default_focus_id(state));
        }
    }

    fn request_persistent_storage_if_needed(&mut self, state: &Page) {
        let shared = state.shared();
        let is_on_saved_games = matches!(state.screen, Screen::Saved(_));
        let has_games =
            shared.game.record().is_saved() || !shared.storage.friend_games().is_empty();
        if !self.has_requested_persistent_storage && (has_games || is_on_saved_games) {
            let page = self.dispatches.page.clone();
            let report_answer =
                move |is_persistent| page.send(Action::SetStoragePersistent(is_persistent));
            self.has_requested_persistent_storage =
                device::request_persistent_storage(is_on_saved_games, report_answer);
        }
    }

    fn handle_message(&mut self, message: Message) {
        if matches!(message, Message::Page(Action::VisitAddress(_))) {
            self.history.cancel_deferred_change();
        }
        let effects = self.page.borrow_mut().update(message, dom::now());
        for effect in effects {
            let page = self.dispatches.page.clone();
            match effect {
                Effect::Worker(command) => self.workers.execute(command),
                Effect::StartTimer(id, delay) => {
                    let on_timeout = move || page.send(Action::TimerFired(id));
                    self.screen_timer = Some(Timeout::new(delay.as_millis() as u32, on_timeout));
                }
                Effect::DownloadExport(text) => {
                    let name = format!("connect-four-games-{}.json", dom::today());
                    files::download(&name, "application/json", &text);
                }
                Effect::DownloadPgn(text) => {
                    files::download_pgn(&format!("connect-four-games-{}", dom::today()), &text)
                }
                Effect::ContinueImport => {
                    let on_timeout = move || page.send(Action::ContinueImport);
                    self.import_timer = Some(Timeout::new(0, on_timeout));
                }
                Effect::PlaySound(sound) => self.sound_player.play(sound),
                Effect::SetAddress(address, is_new_entry) => {
                    self.history.set_address(address, is_new_entry)
                }
                Effect::Fetch(file) => yew::platform::spawn_local(async move {
                    let text = files::fetch(file.name()).await;
                    page.send(Action::FileFetched(file, text.unwrap_or_default()));
                }),
                Effect::FetchLanguage(offered) => yew::platform::spawn_local(async move {
                    let language = languages::fetch(&offered).await;
                    page.send(Action::LanguageFetched(offered.code, language));
                }),
                Effect::CheckHealth => yew::platform::spawn_local(async move {
                    page.send(Action::HealthChecked(files::fetch("health").await));
                }),
                Effect::SetRoomAlarm(delay) => {
                    let on_alarm = move || page.send(Action::RoomAlarmFired);
                    self.room_alarm_timer = Some(Timeout::new(delay.as_millis() as u32, on_alarm));
                }
                Effect::ConnectToRoom(room, path) => {
                    // Take the folder of the page's URL, because the URL may end in `index.html`.
                    let page_url = address::absolute_url("");
                    let folder = page_url.trim_end_matches(|c| c != '/');
                    let room_id = room.clone();
                    let on_event =
                        page.callback(move |event| Action::FromSocket(room_id.clone(), event));
                    self.sockets.remove(&room);
                    let socket = RoomSocket::open(&format!("{folder}{path}"), on_event);
                    self.sockets.extend(socket.map(|socket| (room, socket)));
                }
                Effect::DisconnectFromRoom(room) => _ = self.sockets.remove(&room),
                Effect::SendToRoom(room, bytes) => {
                    if let Some(socket) = self.sockets.get(&room) {
                        socket.send(&bytes);
                    }
                }
                Effect::ScrollIntoView(id) => self.id_to_scroll_to = Some(id),
            }
        }
    }
}
