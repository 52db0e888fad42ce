//! Finds words that outrun their claims. No program can tell what a sentence asserts, but it can
//! tell when the sentence names a square that nothing proved beside it names.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{Judge, Verifier};
use crate::source::{Source, Step, range_in};
use crate::words::list;
use crate::yaml::Text;

impl Verifier<'_> {
    pub(super) fn demand_backing<G: Judge>(&self, source: &Source) {
        let backing = json!(source.expect);
        for words in source.summary.iter().chain([&source.title]) {
            self.back::<G>(Some(words), &backing, "the scenario's own `expect`");
        }
        self.back_steps::<G>(&source.steps);
    }

    fn back_steps<G: Judge>(&self, steps: &[Step]) {
        for step in steps {
            let asked = json!([step.ask_expect, step.accept]);
            for words in [&step.ask, &step.hint] {
                self.back::<G>(words.as_ref(), &json!([asked, step.play]), "`ask_expect`");
            }
            self.back::<G>(step.say.as_ref(), &json!([asked, step.play, step.expect]), "`expect`");
            for (wrong, reply) in step.replies.iter().flat_map(|replies| &replies.0) {
                let backing = json!([asked, wrong, reply.0.show, reply.0.expect]);
                self.back::<G>(Some(&reply.0.say), &backing, "this reply's `expect`");
            }
            for other in step.variations.iter().flatten() {
                let proved = other.steps.iter().map(|step| json!([step.play, step.expect]));
                self.back::<G>(Some(&other.title), &proved.collect(), "a step's `expect`");
                self.back_steps::<G>(&other.steps);
            }
        }
    }

    fn back<G: Judge>(&self, words: Option<&Text>, backing: &Value, home: &str) {
        let Some(words) = words else { return };
        let mut known = HashSet::new();
        gather::<G>(backing, &mut known);
        for word in own_words(&words.value) {
            let mut unbacked = squares_in::<G>(word);
            unbacked.retain(|square| known.insert(square.clone()));
            if !unbacked.is_empty() {
                let message = format!(
                    "this course is strict, and no claim backs what is said of {}; add one under {home}",
                    list(unbacked)
                );
                self.document.error(&words.place_of(range_in(&words.value, word)), message);
            }
        }
    }
}

/// The squares that some claims and moves name. A count names none.
fn gather<G: Judge>(backing: &Value, known: &mut HashSet<String>) {
    match backing {
        Value::String(text) => known.extend(words_of(text).flat_map(squares_in::<G>)),
        Value::Array(items) => items.iter().for_each(|item| gather::<G>(item, known)),
        Value::Object(entries) => {
            for (key, value) in entries {
                known.extend(words_of(key).flat_map(squares_in::<G>));
                gather::<G>(value, known);
            }
        }
        _ => {}
    }
}

/// Those of a square, a run, a Checkers move, or moves run together.
fn squares_in<G: Judge>(word: &str) -> Vec<String> {
    let read = |part: &str| G::squares(part).unwrap_or_default();
    let mut squares = read(word);
    if squares.is_empty() {
        for part in word.split(['-', '–', 'x', 'X']) {
            let moves = G::split_moves(part);
            if moves.len() > 1 && moves.iter().all(|(_, reading)| reading.is_ok()) {
                squares.extend(moves.into_iter().flat_map(|(span, _)| read(&part[span])));
            } else {
                squares.extend(read(part));
            }
        }
    }
    squares.into_iter().map(|(_, name)| name).collect()
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '–'))
}

/// The words that the author vouches for: those outside facts and link addresses.
fn own_words(text: &str) -> impl Iterator<Item = &str> {
    outside(text, "{{", "}}").flat_map(|part| outside(part, "](", ")")).flat_map(words_of)
}

fn outside<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    let mut parts = text.split(open);
    let first = parts.next();
    first.into_iter().chain(parts.map(move |part| part.split_once(close).map_or(part, |it| it.1)))
}
