//! The root Yew component, which owns the page's state and runs the effects that the state returns.

mod dialog;
mod keys;
mod picture;
mod settings;
mod share;
mod view;

use super::browser::address::{self, History};
use super::browser::socket::RoomSocket;
use super::browser::sound::{self, SoundPlayer};
use super::browser::workers::{WorkerEvent, Workers};
use super::browser::{device, dom, double_click, files};
use super::shared::{Action, Effect, Notice, is_own_turn_in_live_game};
use super::state::{Message, Page, Screen};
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

/// The events on `window` that the page listens to, separated by spaces.
const WINDOW_EVENT_NAMES: &str = "keydown hashchange storage pageshow focus";

/// Starts the Yew application, which replaces the loading message in `index.html`.
pub fn start() {
    let root = dom::element("app").expect("index.html has an element for the page");
    root.set_text_content(None);
    yew::Renderer::<App>::with_root(root.into()).render();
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
    /// The element that had the focus before the latest update.
    previously_focused: Option<web_sys::Element>,
    /// The screen, the game's id and the notice at the previous render, kept to detect which of
    /// them has changed.
    last_rendered: (Discriminant<Screen>, String, Option<Notice>),
    id_to_scroll_to: Option<&'static str>,
    has_requested_persistent_storage: bool,
    _listeners: Vec<EventListener>,
}

impl Component for App {
    type Message = Vec<Message>;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let (link, now) = (context.link(), dom::now());
        let storage = device::open_storage(device::random());
        let page = Page::new(storage, device::detect(), device::random(), now);
        let last_rendered = (discriminant(&page.screen), String::new(), None);
        let page = Rc::new(RefCell::new(page));
        let listen = |name| {
            let (link, page) = (link.clone(), page.clone());
            let cancellable = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, cancellable, move |event| {
                let message = message_for_window_event(event, &page.borrow());
                message.inspect(|message| link.send_message(vec![message.clone()]));
            })
        };
        let from_worker = |(worker, message)| Message::Page(Action::FromWorker(worker, message));
        let listeners = WINDOW_EVENT_NAMES
            .split(' ')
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
        let state = self.page.borrow();
        let (screen, shared) = (&state.screen, state.shared());
        let is_dialog_open = shared.notices.dialog().is_some();
        dom::apply_theme(shared.settings.get());
        dom::show_turn_in_title(is_own_turn_in_live_game(&shared.storage));
        let has_dialog_closed = dialog::set_open(is_dialog_open) && !is_dialog_open;
        let (id, notice) = (shared.game.record().id.clone(), shared.visible_notice());
        let previous_render =
            std::mem::replace(&mut self.last_rendered, (discriminant(screen), id, notice));
        let has_changed_screen = previous_render.0 != self.last_rendered.0;
        if has_changed_screen
            || matches!(screen, Screen::Game(_)) && previous_render.1 != self.last_rendered.1
        {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        // If the focused button has been removed, the focus must be put somewhere else. A closing
        // dialog restores the focus by itself.
        let focused = self.previously_focused.take();
        let is_focus_lost = matches!(&focused, Some(element) if !element.is_connected());
        // The radio buttons for the mode appear on two screens. When choosing a mode changes the
        // screen, the focus stays in that group, so that the arrow keys can reach every mode.
        let radio_group_name = focused
            .filter(|_| has_changed_screen)
            .and_then(|element| element.get_attribute("name"));
        let keeps_focus = radio_group_name.is_some_and(|name| dom::focus_checked_radio(&name));
        if !keeps_focus && (has_changed_screen || is_focus_lost && !has_dialog_closed) {
            dom::focus(match screen {
                _ if is_dialog_open => "sheet",
                Screen::Game(_) | Screen::Friend(_) | Screen::Learn(_) | Screen::Editor(_) => {
                    "board"
                }
                Screen::Tree(_) => "tree",
                Screen::Saved(_) => "saved-games",
            });
        }
        let notice = (previous_render.2 != self.last_rendered.2).then_some("notice");
        _ = [self.id_to_scroll_to.take(), notice].map(|id| id.map(dom::scroll_into_view));
        if first_render {
            dom::register_offline_support();
            shared.settings.get().sound.then(sound::warm_up_audio);
        }
        let is_on_saved_games = matches!(screen, Screen::Saved(_));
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

impl App {
    fn handle_message(&mut self, message: Message) {
        if matches!(message, Message::Page(Action::VisitAddress(_))) {
            self.history.cancel_deferred_change();
        }
        let effects = self.page.borrow_mut().update(message, dom::now());
        for effect in effects {
            let page = self.dispatches.page.clone();
            match effect {
                Effect::Worker(command) => self.workers.execute(command),
                Effect::StartTimer(ticket, delay) => {
                    let on_timeout = move || page.send(Action::TimerFired(ticket));
                    self.screen_timer = Some(Timeout::new(delay.as_millis() as u32, on_timeout));
                }
                Effect::DownloadExport(text) => {
                    let name = format!("connect-four-games-{}.json", dom::today());
                    files::download(&name, "application/json", &text);
                }
                Effect::PlaySound(sound) => self.sound_player.play(sound),
                Effect::SetAddress(address, is_new_entry) => {
                    self.history.set_address(address, is_new_entry)
                }
                Effect::Fetch(file) => yew::platform::spawn_local(async move {
                    let text = files::fetch(file.name()).await;
                    page.send(Action::FileFetched(file, text.unwrap_or_default()));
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
                    _ = self.sockets.get(&room).map(|socket| socket.send(&bytes))
                }
                Effect::ScrollIntoView(id) => self.id_to_scroll_to = Some(id),
            }
        }
    }
}
