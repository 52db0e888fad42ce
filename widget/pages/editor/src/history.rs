//! Undo and redo, by whole states.

const MOST_STATES: usize = 200;

#[derive(Debug)]
pub(crate) struct History<T> {
    past: Vec<T>,
    future: Vec<T>,
    /// The field that is being typed in. A run of typing is undone as one.
    typing: Option<String>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Vec::new(), future: Vec::new(), typing: None }
    }
}

impl<T> History<T> {
    /// Notes the state before a change.
    pub(crate) fn record(&mut self, before: T, typing: Option<String>) {
        if typing.is_none() || typing != self.typing {
            self.past.push(before);
        }
        if self.past.len() > MOST_STATES {
            self.past.remove(0);
        }
        self.typing = typing;
        self.future.clear();
    }

    pub(crate) fn undo(&mut self, present: T) -> Option<T> {
        self.typing = None;
        self.past.pop().inspect(|_| self.future.push(present))
    }

    pub(crate) fn redo(&mut self, present: T) -> Option<T> {
        self.future.pop().inspect(|_| self.past.push(present))
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
