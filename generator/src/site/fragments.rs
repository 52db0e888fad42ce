//! `cached(template, key, …)`: the parts of the frame that most pages share are rendered once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use foldhash::HashMap;
use minijinja::value::Rest;
use minijinja::{Environment, Error, State, Value};

use super::asset_tags::lock;
use super::inputs::Inputs;

pub(super) fn add_to(environment: &mut Environment<'static>, inputs: &Arc<Inputs>) {
    let (inputs, made) = (Arc::clone(inputs), Mutex::<HashMap<Vec<Value>, Value>>::default());
    environment.add_function("cached", move |state: &State, Rest(key): Rest<Value>| {
        let name = key.first().and_then(Value::as_str).unwrap_or_default();
        // An author who edits a copy need not know what it may depend on.
        if inputs.theme.is_replaced(name) {
            return Ok(None);
        }
        if let Some(fragment) = lock(&made).get(&key) {
            return Ok(Some(fragment.clone()));
        }
        let fragment = render(name, state)?;
        lock(&made).insert(key, fragment.clone());
        Ok::<_, Error>(Some(fragment))
    });
}

fn render(template: &str, state: &State) -> Result<Value, Error> {
    let names = state.known_variables();
    let context: BTreeMap<_, _> =
        names.iter().filter_map(|name| Some((name.to_string(), state.lookup(name)?))).collect();
    state.get_template(template)?.render(Value::from(context)).map(Value::from_safe_string)
}
