//! Values by name, for a template.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object};

/// One flat list. A page looks up about a hundred names, and minijinja's merged maps made each
/// lookup walk three levels.
#[derive(Clone, Debug, Default)]
pub(super) struct Context(Vec<(&'static str, Value)>);

impl Context {
    pub(super) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.push((name, value.into()));
        self
    }

    pub(super) fn get(&self, name: &str) -> Option<Value> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone())
    }

    pub(super) fn names(&self) -> impl Iterator<Item = Value> {
        self.0.iter().map(|&(name, _)| name.into())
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
