//! The parts of the form where claims are ticked.

use outflank_scenario::source::{Claims, Statement, Step, Values};

use super::controls::Form;
use crate::offers::evident;
use crate::scene::Scene;

const ADVICE: &str = "Tick what your words rely on. If a change makes it false, you will be told.";

/// The claims behind a step's caption. Only these are searched for.
pub(super) fn of_step(form: &mut Form<'_>, step: &Step, scene: &Scene, is_searching: bool) {
    let legend = scene.moves.last().map_or("Claims".into(), |last| format!("Claims after {last}"));
    form.group("expect", &legend, |form| {
        form.help(ADVICE);
        let mut offers = Vec::new();
        if form.fold("claims", "Show what is true here") {
            let caption = step.say.as_ref().map_or("", |say| &say.value);
            offers = evident(scene, Some(&named(scene, caption, step.mark.as_ref())));
            offers.extend(form.editor.known.offers.iter().filter(|_| !is_searching).cloned());
        }
        ticks(form, "expect", step.expect.as_ref(), &offers);
        if is_searching {
            form.help("Looking for what takes a search…");
        } else if !offers.is_empty() {
            form.help("Mark squares on the board to get claims about them.");
        }
    });
}

/// Words other than a caption, and the claims that back them.
pub(super) struct Passage<'a> {
    /// The path of the claims' key, such as `replies.g7.expect`.
    pub(super) key: &'a str,
    /// What the author calls the words, as in "the question".
    pub(super) name: &'a str,
    pub(super) words: &'a str,
    pub(super) claims: Option<&'a Claims>,
}

pub(super) fn of_passage(form: &mut Form<'_>, passage: &Passage<'_>, scene: &Scene) {
    let mut offers = Vec::new();
    let words = format!("Back {} with claims", passage.name);
    if form.fold(passage.key, &words) {
        form.help("Name a square in your words to get claims about it.");
        offers = evident(scene, Some(&named(scene, passage.words, None)));
    }
    ticks(form, passage.key, passage.claims, &offers);
}

/// The squares that are marked, and those that the words name.
fn named(scene: &Scene, words: &str, marks: Option<&Values>) -> Values {
    let spoken = words.split(|c: char| !c.is_alphanumeric()).map(str::to_lowercase);
    let mut squares = Vec::new();
    for word in scene.after.squares(marks).into_iter().chain(spoken) {
        if scene.after.fact(&format!("squares.{word}")).is_some() && !squares.contains(&word) {
            squares.push(word);
        }
    }
    squares.into_iter().collect()
}

/// An offer keeps its place when it is ticked, so that nothing moves under the finger.
fn ticks(form: &mut Form<'_>, key: &str, claims: Option<&Claims>, offers: &[Statement]) {
    let claimed = Statement::split(claims);
    let owner = if key == "expect" { "" } else { key };
    let tick = |form: &mut Form<'_>, claim: &Statement, is_on| {
        form.tick(&format!("claim:{owner}{}", serde_json::json!(claim)), &claim.words(), is_on);
    };
    for claim in claimed.iter().filter(|claim| !offers.iter().any(|it| it.equals(claim))) {
        tick(form, claim, true);
    }
    let problems = form.problems(key);
    form.out += &problems;
    for offer in offers {
        tick(form, offer, claimed.iter().any(|claim| claim.equals(offer)));
    }
}
