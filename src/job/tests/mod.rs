mod answers;
#[cfg(feature = "book")]
mod helpers;
