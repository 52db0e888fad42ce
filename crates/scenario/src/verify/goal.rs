//! What a question asks for.

use super::answers::Goal;
use super::verifier::Verifier;
use crate::source::Step;

impl Verifier<'_> {
    pub(super) fn goal(&self, _step: &Step) -> Option<Goal> {
        None
    }
}
