//! Tests the real `connect4-server`. Each test starts its own server on a free loopback port.

#![cfg(not(target_family = "wasm"))]

mod files;
mod harness;
mod keeping;
mod sockets;
