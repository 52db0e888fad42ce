//! Values by name, for a template.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object};

/// One flat list. A page looks up about a hundred names, and minijinja's merged maps made each
/// lookup walk three levels.
#[derive(Clone, Debug, Default)]
pub(super) struct Context {
    own: Vec<(&'static str, Value)>,
    globals: Option<Globals>,
}

/// What every template can name. minijinja has them too, but in a tree that is slower to search.
pub(super) type Globals = Arc<foldhash::HashMap<String, Value>>;

impl Context {
    pub(super) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.own.push((name, value.into()));
        self
    }

    pub(super) fn among(self, globals: &Globals) -> Self {
        Self { globals: Some(Arc::clone(globals)), ..self }
    }

    pub(super) fn get(&self, name: &str) -> Option<Value> {
        let own = || self.own.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        self.globals.as_ref().and_then(|globals| globals.get(name)).or_else(own).cloned()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = Value> {
        self.own.iter().map(|&(name, _)| name.into())
    }
}

impl Object for Context {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        self.get(key)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.names().collect())
    }
}
