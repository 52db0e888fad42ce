//! What JavaScript sees of a lesson board. Each game's module exports an `open` that returns one.

use outflank_scenario::{Progress, Request, Session, Table};
use wasm_bindgen::prelude::*;

/// A board's state after an action.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct View {
    /// The live part of the board.
    #[wasm_bindgen(readonly)]
    pub html: String,
    /// Pictures to show in turn before the one in `html`.
    #[wasm_bindgen(readonly)]
    pub reel: Vec<String>,
    /// The place that the action `go:PLACE` returns to.
    #[wasm_bindgen(readonly)]
    pub place: String,
    /// Work for the search worker: its kind and then its arguments. Empty if there is none.
    #[wasm_bindgen(readonly)]
    pub request: Vec<String>,
    /// `solved`, `missed` or `skipped`, if the action did that to an exercise.
    #[wasm_bindgen(readonly)]
    pub progress: Option<String>,
    /// That exercise's number.
    #[wasm_bindgen(readonly)]
    pub exercise: usize,
    /// Whether the story's last step is showing.
    #[wasm_bindgen(readonly)]
    pub finished: bool,
}

/// A reader's way through one story.
#[wasm_bindgen]
pub struct Reading(Box<dyn FnMut(&str) -> View>);

impl std::fmt::Debug for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Reading").finish_non_exhaustive()
    }
}

#[wasm_bindgen]
impl Reading {
    /// Does what a control or a square asks. The empty action only draws.
    pub fn act(&mut self, action: &str) -> View {
        (self.0)(action)
    }
}

impl Reading {
    /// Replays a story from its JSON. `root` leads from the page to the site's root.
    pub fn open<T: Table + 'static>(json: &str, root: String) -> Result<Self, JsError> {
        let story = serde_json::from_str(json).map_err(|_| JsError::new("its data is damaged"))?;
        let mut session = Session::<T>::new(story).map_err(|cause| JsError::new(&cause))?;
        Ok(Self(Box::new(move |action| {
            session.act(action);
            view(&session, &root)
        })))
    }
}

fn view<T: Table>(session: &Session<T>, root: &str) -> View {
    let (exercise, progress) = session.progress().unzip();
    View {
        html: session.html(root),
        reel: session.reel(),
        place: session.place(),
        request: match session.request().cloned() {
            Some(Request::Coach { position, wrong, right }) => {
                vec!["coach".into(), position, wrong, right]
            }
            Some(Request::Defence { position }) => vec!["defence".into(), position],
            None => Vec::new(),
        },
        progress: progress.map(|progress| match progress {
            Progress::Solved => "solved".into(),
            Progress::Missed => "missed".into(),
            Progress::Skipped => "skipped".into(),
        }),
        exercise: exercise.unwrap_or_default(),
        finished: session.is_finished(),
    }
}
