//! The socket of a live game.

use crate::page::shared::SocketEvent;
use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};
use yew::Callback;

/// Dropping it closes the socket, and nothing more is heard.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `address` is a whole one that begins with `http`.
    pub fn open(address: &str, hear: Callback<SocketEvent>) -> Option<Self> {
        let socket = WebSocket::new(&format!("ws{}", address.strip_prefix("http")?)).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listen = |name| {
            let hear = hear.clone();
            EventListener::new(&socket, name, move |event| {
                let data = || event.unchecked_ref::<MessageEvent>().data();
                hear.emit(match name {
                    "open" => SocketEvent::Opened,
                    "message" => SocketEvent::Message(Uint8Array::new(&data()).to_vec()),
                    _ => SocketEvent::Closed,
                })
            })
        };
        let _listeners = ["open", "message", "close"].map(listen);
        Some(Self { socket, _listeners })
    }

    /// What cannot be sent now is sent again on the next socket.
    pub fn send(&self, bytes: &[u8]) {
        self.socket.send_with_u8_array(bytes).ok();
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}
