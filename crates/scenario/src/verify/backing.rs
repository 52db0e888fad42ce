//! `strict: true`: finds words that name a square which nothing proved beside them names. It needs
//! no vocabulary, and so serves any language.

use std::collections::BTreeSet;

use outflank_words::{all, say};
use outflank_yaml::{Findings, Severity, Text, range_in};

use crate::claims::{Claims, Statement};
use crate::mentions;
use crate::source::{Accept, Source, Step};
use crate::values::{GameKind, Values};
use crate::wording::general_sentences;

pub(super) fn demand(source: &Source, findings: &Findings) {
    let none =
        Backing { game: source.game.unwrap_or_default(), findings, squares: BTreeSet::new() };
    let backing = none.clone().claims(source.expect.as_ref());
    backing.back(source.summary.as_ref(), "scenario");
    backing.back(Some(&source.title), "scenario");
    demand_of_steps(&source.steps, &none);
}

fn demand_of_steps(steps: &[Step], none: &Backing<'_>) {
    for step in steps {
        let asked = none.clone().claims(step.ask_expect.as_ref());
        let asked = match step.accept.as_ref().map(|accept| &accept.value) {
            Some(Accept::Moves(moves)) => asked.moves(Some(moves)),
            Some(Accept::Claims(claims)) => asked.claims(Some(claims)),
            None => asked,
        };
        let played = asked.clone().moves(step.play.as_ref());
        played.back(step.ask.as_ref(), "question");
        played.back(step.hint.as_ref(), "question");
        played.claims(step.expect.as_ref()).back(step.say.as_ref(), "caption");
        for (wrong, reply) in step.replies.iter().flat_map(|replies| &replies.0) {
            let shown = asked.clone().texts([&*wrong.value]).moves(reply.0.show.as_ref());
            shown.claims(reply.0.expect.as_ref()).back(Some(&reply.0.say), "reply");
        }
        for other in step.variations.iter().flatten() {
            let backing = other.steps.iter().fold(none.clone(), |backing, step| {
                backing.moves(step.play.as_ref()).claims(step.expect.as_ref())
            });
            backing.back(Some(&other.title), "variation");
            demand_of_steps(&other.steps, none);
        }
    }
}

/// The squares that some claims and moves name.
#[derive(Clone)]
struct Backing<'a> {
    game: GameKind,
    findings: &'a Findings,
    squares: BTreeSet<String>,
}

impl Backing<'_> {
    fn texts<'t>(mut self, texts: impl IntoIterator<Item = &'t str>) -> Self {
        let mentions = texts.into_iter().flat_map(|text| mentions::in_text(self.game, text));
        self.squares.extend(mentions.flat_map(|mention| mention.squares));
        self
    }

    fn moves(self, moves: Option<&Values>) -> Self {
        self.texts(moves.iter().flat_map(|moves| &moves.items).map(|item| &*item.value))
    }

    fn claims(self, claims: Option<&Claims>) -> Self {
        self.texts(claims.into_iter().flat_map(Claims::iter).flat_map(Statement::spellings))
    }

    /// `passage` says what kind of words these are, and so where their claims belong.
    fn back(&self, words: Option<&Text>, passage: &str) {
        let Some(words) = words else { return };
        let mut told = BTreeSet::new();
        let general = general_sentences(&words.value);
        for mut mention in mentions::in_prose(self.game, &words.value) {
            let at = range_in(&words.value, mention.word).start;
            if general.iter().any(|sentence| sentence.contains(&at)) {
                continue;
            }
            // Courses that were published with other mentions unseen must still build.
            let severity = if mention.is_plain { Severity::Error } else { Severity::Warning };
            let is_news = |square: &String| {
                !self.squares.contains(square) && told.insert((square.clone(), mention.is_plain))
            };
            mention.squares.retain(is_news);
            if !mention.squares.is_empty() {
                let message = say!("strict-unbacked", squares = all(mention.squares), passage);
                let place = words.place_of(range_in(&words.value, mention.word));
                self.findings.report(&place, severity, message, Vec::new());
            }
        }
    }
}
