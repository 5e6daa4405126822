//! The WebSocket that connects a live game to the server.

use crate::page::shared::SocketEvent;
use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};
use yew::Callback;

/// A WebSocket to one room. Dropping this value closes the socket, and no more events are
/// delivered.
pub struct RoomSocket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl RoomSocket {
    /// Connects to `address`, which must be an absolute `http` or `https` URL. The socket's events
    /// go to `on_event`.
    pub fn open(address: &str, on_event: Callback<SocketEvent>) -> Option<Self> {
        let socket = WebSocket::new(&format!("ws{}", address.strip_prefix("http")?)).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listen = |name| {
            let on_event = on_event.clone();
            EventListener::new(&socket, name, move |event| {
                let data = || event.unchecked_ref::<MessageEvent>().data();
                on_event.emit(match name {
                    "open" => SocketEvent::Opened,
                    "message" => SocketEvent::Message(Uint8Array::new(&data()).to_vec()),
                    _ => SocketEvent::Closed,
                })
            })
        };
        let _listeners = ["open", "message", "close"].map(listen);
        Some(Self { socket, _listeners })
    }

    /// Sends `bytes` to the server. A failure is ignored, because a pending request is sent again
    /// after reconnecting.
    pub fn send(&self, bytes: &[u8]) {
        self.socket.send_with_u8_array(bytes).ok();
    }
}

impl Drop for RoomSocket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}
