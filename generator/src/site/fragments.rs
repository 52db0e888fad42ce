//! `{% call cached(name, …) %}`: the parts of the frame that most pages share are rendered once.

use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use minijinja::value::{Kwargs, Rest};
use minijinja::{Environment, Error, State, Value};

use super::asset_tags::lock;
use super::inputs::Inputs;

pub(super) fn add_to(environment: &mut Environment<'static>, inputs: &Arc<Inputs>) {
    let (inputs, made) = (Arc::clone(inputs), Mutex::<HashMap<Vec<Value>, Value>>::default());
    environment.add_function(
        "cached",
        move |state: &mut State, Rest(key): Rest<Value>, given: Kwargs| {
            let render = |state: &mut State| given.get::<Value>("caller")?.call(state, &[]);
            // An author who edits a copy need not know what the block may depend on.
            if inputs.theme.is_replaced(state.name()) {
                return render(state);
            }
            if let Some(fragment) = lock(&made).get(&key) {
                return Ok(fragment.clone());
            }
            let fragment = render(state)?;
            lock(&made).insert(key, fragment.clone());
            Ok::<_, Error>(fragment)
        },
    );
}
