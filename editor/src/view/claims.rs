//! The part of a step's form where claims are ticked.

use outflank_scenario::source::{Statement, Step};

use super::controls::Form;
use crate::offers::evident;
use crate::scene::Scene;

/// An offer keeps its place when it is ticked, so that nothing moves under the finger.
pub(super) fn fields(form: &mut Form<'_>, step: &Step, scene: &Scene, is_searching: bool) {
    let (editor, claimed) = (form.editor, Statement::split(step.expect.as_ref()));
    let legend = scene.moves.last().map_or("Claims".into(), |last| format!("Claims after {last}"));
    form.group("expect", &legend, |form| {
        form.help(
            "Tick what your caption relies on. If a change makes it false, you will be told.",
        );
        let mut offers = Vec::new();
        if form.fold("claims", "Show what is true here") {
            offers = evident(scene, step.mark.as_ref());
            offers.extend(editor.known.offers.iter().filter(|_| !is_searching).cloned());
        }
        for claim in claimed.iter().filter(|claim| !offers.iter().any(|it| it.equals(claim))) {
            tick(form, claim, true);
        }
        let problems = form.problems("expect");
        form.out += &problems;
        for offer in &offers {
            tick(form, offer, claimed.iter().any(|claim| claim.equals(offer)));
        }
        if is_searching {
            form.help("Looking for what takes a search…");
        } else if !offers.is_empty() {
            form.help("Mark squares on the board to get claims about them.");
        }
    });
}

fn tick(form: &mut Form<'_>, claim: &Statement, is_on: bool) {
    form.tick(&format!("claim:{}", serde_json::json!(claim)), &claim.words(), is_on);
}
