//! The real `connect4-server`, on a loopback port of its own.

#![cfg(not(target_family = "wasm"))]

mod files;
mod harness;
mod keeping;
mod sockets;
