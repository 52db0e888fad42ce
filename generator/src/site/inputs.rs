//! What every page is made from.

use crate::course::Course;
use crate::theme::Theme;

/// Template helpers keep a share of it.
#[derive(Debug)]
pub(super) struct Inputs {
    pub(super) course: Course,
    pub(super) theme: Theme,
    pub(super) is_preview: bool,
}
