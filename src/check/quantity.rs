//! Serialises a [`Quantity`] as its index, so that the worker can send findings to the page.

use crate::text::figure::Quantity;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

impl Serialize for Quantity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (*self as usize).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Quantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let quantity = Self::ALL.get(usize::deserialize(deserializer)?).copied();
        quantity.ok_or_else(|| D::Error::custom("no quantity has that index"))
    }
}
