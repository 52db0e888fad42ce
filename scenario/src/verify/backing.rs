//! Finds words that outrun their claims. No program can tell what a sentence asserts, but it can
//! tell when the sentence names a square that nothing proved beside it names.

use serde_json::{Value, json};

use super::{Judge, Verifier};
use crate::source::{Source, Step, range_in};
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
            step.variations.iter().flatten().for_each(|other| self.back_steps::<G>(&other.steps));
        }
    }

    fn back<G: Judge>(&self, words: Option<&Text>, backing: &Value, home: &str) {
        let Some(words) = words else { return };
        let (backing, mut reported) = (with_runs_written_out::<G>(backing), Vec::new());
        for word in own_words(&words.value) {
            let Ok((_, square)) = G::square(word) else { continue };
            if !names(&backing, &square) && !reported.contains(&square) {
                let message = format!(
                    "this course is strict, and no claim backs what is said of {square}; add one under {home}"
                );
                self.document.error(&words.place_of(range_in(&words.value, word)), message);
                reported.push(square);
            }
        }
    }
}

fn with_runs_written_out<G: Judge>(backing: &Value) -> String {
    let text = backing.to_string().to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '–'));
    let squares = words.flat_map(|word| G::squares(word).unwrap_or_default());
    squares.map(|(_, name)| name + " ").collect::<String>() + &text
}

/// The words that the author vouches for: those outside facts and link addresses.
fn own_words(text: &str) -> impl Iterator<Item = &str> {
    let parts = outside(text, "{{", "}}").flat_map(|part| outside(part, "](", ")"));
    parts.flat_map(|part| part.split(|c: char| !c.is_alphanumeric()))
}

fn outside<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    let mut parts = text.split(open);
    let first = parts.next();
    first.into_iter().chain(parts.map(move |part| part.split_once(close).map_or(part, |it| it.1)))
}

/// Moves may be run together, so a name needs no space around it; but 1 is no part of 14.
fn names(backing: &str, square: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    backing.match_indices(square).any(|(at, _)| {
        let continues_a_number = square.starts_with(is_digit) && backing[..at].ends_with(is_digit);
        !continues_a_number && !backing[at + square.len()..].starts_with(is_digit)
    })
}
