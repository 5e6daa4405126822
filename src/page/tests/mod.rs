//! Tests of behaviour that spans several screens or tabs.

mod addresses;
mod at_random;
mod exports;
mod formats;
mod importing;
mod languages;
mod matches;
mod notes;
mod pgn_files;
mod release_021184a;
mod release_4e167d4;
mod saving;
mod sharing;
mod tabs;
