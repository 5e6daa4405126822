//! Reads and writes the network's weights file. Numbers are little-endian. The file holds, in
//! order:
//! - `C4EVAL`, and the version in two bytes;
//! - 48 weights for each of the 3,420 features, as signed bytes in units of 1/64;
//! - the dense layers, as rows of 32 `f32`: 48 rows of hidden weights, a row of biases, and a row
//!   of output weights;
//! - the CRC-32 of all the bytes before it.

use super::{EMBEDDING_SIZE, Network, features};

/// The file's magic bytes and its version. The version must change whenever the features or the
/// network's shape change.
const HEADER: &[u8; 8] = b"C4EVAL\x01\x00";

impl Network {
    /// Parses a weights file. Returns `None` if `bytes` are cut off, damaged or of another version.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (body, checksum) = bytes.split_last_chunk()?;
        let weights = body
            .strip_prefix(HEADER)
            .filter(|_| crc32fast::hash(body) == u32::from_le_bytes(*checksum))?;
        let (feature_bytes, dense_bytes) =
            weights.split_at_checked(features::FEATURE_COUNT * EMBEDDING_SIZE)?;
        let numbers: Vec<f32> = dense_bytes
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| f32::from_le_bytes(bytes))
            .collect();
        Some(Self {
            feature_weights: feature_bytes
                .as_chunks::<EMBEDDING_SIZE>()
                .0
                .iter()
                .map(|row| row.map(|byte| (byte as i8).into()))
                .collect(),
            dense_weights: numbers.as_chunks().0.try_into().ok()?,
        })
    }

    /// Returns the contents of a weights file. Every feature weight must fit in a signed byte.
    #[cfg(any(test, feature = "trainer"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = HEADER.to_vec();
        bytes.extend(
            self.feature_weights
                .as_flattened()
                .iter()
                .map(|&weight| weight as u8),
        );

        bytes.extend(
            self.dense_weights
                .as_flattened()
                .iter()
                .flat_map(|weight| weight.to_le_bytes()),
        );
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_embedded_weights_round_trip_and_damaged_files_are_rejected() {
        let bytes = Network::embedded().to_bytes();
        assert_eq!(bytes, include_bytes!("../../../assets/weights.bin"));
        assert!(bytes.len() <= 500_000);
        for offset in [0, 6, 1000, bytes.len() - 1] {
            let mut damaged = bytes.clone();
            damaged[offset] ^= 1;
            assert!(
                Network::from_bytes(&damaged).is_none()
                    && Network::from_bytes(&bytes[..offset]).is_none()
            );
        }
    }
}
