//! What a file of a course is read against.

use outflank_scenario::Proofs;
use outflank_words::Catalogue;

use super::routes::SiteRoutes;
use super::settings::Settings;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Surroundings<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) proofs: &'a Proofs,
    pub(crate) words: &'a Catalogue,
    /// Absent for a file that is checked outside any course.
    pub(crate) routes: Option<&'a SiteRoutes>,
}
