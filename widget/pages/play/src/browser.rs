//! What JavaScript sees of a [`Room`]. Each game's module exports an `enter` that returns one.

use wasm_bindgen::prelude::*;

use crate::{Playable, Room};

type Listener = dyn FnMut(&str) -> Result<String, String>;

/// A room, whatever its game.
#[wasm_bindgen]
pub struct Door(Box<Listener>);

impl std::fmt::Debug for Door {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Door").finish_non_exhaustive()
    }
}

#[wasm_bindgen]
impl Door {
    /// Takes an event as JSON, and returns the reply as JSON.
    pub fn tell(&mut self, event: &str) -> Result<String, JsError> {
        (self.0)(event).map_err(|cause| JsError::new(&cause))
    }
}

impl Door {
    /// See [`Room::new`].
    pub fn new<T: Playable + 'static>(root: String, embedded: bool, seed: u64) -> Self {
        let mut room = Room::<T>::new(root, embedded, seed);
        Self(Box::new(move |event| room.tell(event)))
    }
}
