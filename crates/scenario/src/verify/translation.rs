//! A scenario's words, for a translator; and the proved scenario told again in the translator's.
//!
//! Moves, claims and answers are not judged again. Only facts are looked up, and words checked.

use std::ops::Range;

use outflank_games::{AnyTable, Value};
use outflank_words::Catalogue;
use outflank_yaml::{Findings, Problem, Text, range_in};

use super::verifier::{Verifier, tags_of};
use super::{Rigour, Strictness};
use crate::claims::{fact_path, quote, takes_a_search};
use crate::markdown::{Markdown, Segment, segments};
use crate::proofs::Proofs;
use crate::scenario::Scenario;
use crate::source::{Source, Step};
use crate::values::{GameKind, Values};
use crate::wording::{moment_of, unmarked};
use crate::{grounds, render, spelling};

/// What stands in each pair of braces, in plain lower case, with the bytes of the whole.
pub fn braces(text: &str) -> impl Iterator<Item = (String, Range<usize>)> {
    segments(text).filter_map(|segment| match segment {
        Segment::Fact { name, whole } => Some((fact_path(name), range_in(text, whole))),
        _ => None,
    })
}

/// All that an author wrote for the reader in one scenario.
#[derive(Debug)]
pub struct Script {
    pub tags: Vec<String>,
    /// In reading order, from the title on.
    pub writings: Vec<Writing>,
}

/// One passage of a scenario.
#[derive(Debug)]
pub struct Writing {
    pub text: String,
    /// Where it starts in the YAML.
    pub at: usize,
    pub cue: Cue,
    /// Those of its facts that take no search.
    pub facts: Vec<(String, Value)>,
}

/// When some words are shown.
#[derive(Clone, Debug)]
pub struct Cue {
    pub purpose: Purpose,
    /// Indexes into the story's lines, and into that line's steps.
    pub line: usize,
    pub step: usize,
    /// The moves that the words follow.
    pub played: Vec<String>,
    /// Absent after an illegal move.
    pub table: Option<AnyTable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Title,
    Summary,
    Question,
    Hint,
    Reply,
    Caption,
    Variation,
}

impl Script {
    /// Proves nothing, so it fails only if the text cannot be read.
    pub fn read(yaml: &str) -> Result<Self, Vec<Problem>> {
        let document = Source::document(yaml).map_err(|problem| vec![problem])?;
        let source = Source::read(&document).filter(|_| document.error_count() == 0);
        let mut source = source.ok_or_else(|| document.problems())?;
        let (game, proofs) = (source.game.unwrap_or_default(), Proofs::default());
        let start =
            Verifier::new(&document, game, Strictness::Lenient.into(), &proofs).start(&source);
        let mut writings = Vec::new();
        walk(&mut source, start, &mut |text, cue| {
            let quick = braces(&text.value).filter(|(name, _)| !takes_a_search(name));
            let facts = quick.filter_map(|(name, _)| {
                let value = quote(cue.table.as_ref()?, &name, !cue.played.is_empty(), &proofs);
                Some((name, value.ok()?))
            });
            let (facts, at) = (facts.collect(), document.span(&text.place).start);
            writings.push(Writing { text: text.value.clone(), at, cue, facts });
        });
        Ok(Self { tags: tags_of(&source), writings })
    }
}

/// What a scenario is told again with.
pub struct Translator<'a> {
    /// From an author's passage to its translation, if it has one.
    pub lookup: &'a dyn Fn(&str) -> Option<String>,
    /// A passage that has none keeps its language, and so do its facts.
    pub source_language: &'a str,
    pub source_words: &'a Catalogue,
}

impl std::fmt::Debug for Translator<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Translator").field(&self.source_language).finish()
    }
}

impl Scenario {
    /// `yaml` is what it was verified from. Each problem comes after the author's passage in whose
    /// translation it lies, and its span is in that translation.
    pub fn translated(
        &self,
        yaml: &str,
        translator: &Translator<'_>,
        rigour: Rigour<'_>,
        proofs: &Proofs,
    ) -> (Self, Vec<(String, Problem)>) {
        let mut told = Self { source_title: Some(self.source_title().into()), ..self.clone() };
        let Ok(document) = Source::document(yaml) else { return (told, Vec::new()) };
        let Some(mut source) = Source::read(&document) else { return (told, Vec::new()) };
        let findings = Findings::default();
        let mut verifier = Verifier::new(&document, self.game(), rigour, proofs);
        (verifier.story, verifier.estimated) = (told.story, self.estimated.clone());
        verifier.findings = &findings;
        // The author's own sentences are listed again, in the translator's words.
        told.grounds.retain(|ground| ground.sentence.id() != "verbatim");
        verifier.grounds = told.grounds.into();
        let mut originals = Vec::new();
        walk(&mut source, Some(self.start.clone()), &mut |text, cue| {
            let translation = (translator.lookup)(&text.value);
            let is_translated = translation.is_some();
            if let Some(translation) = translation {
                let original = std::mem::replace(&mut text.value, translation);
                originals.push((text.place.clone(), original));
            }
            let title = verifier.tell(text, &cue, (!is_translated).then_some(translator));
            if cue.purpose == Purpose::Summary {
                told.summary = title;
            }
            if !is_translated {
                // It has been judged in its own language.
                text.value.clear();
            }
        });
        if rigour.strictness == Strictness::Words {
            verifier.check_words(&source, &moment_of(&self.start));
        }
        (told.story, told.grounds) = (verifier.story, verifier.grounds.into_inner());
        grounds::arrange(&mut told.grounds, &told.story);
        let problems = findings.into_recorded().into_iter().filter_map(|(place, problem)| {
            let within = |(whole, original): &(_, String)| {
                Some((original.clone(), Problem { span: place.part_of(whole)?, ..problem.clone() }))
            };
            originals.iter().find_map(within)
        });
        (told, problems.collect())
    }
}

impl Verifier<'_> {
    /// Puts these words in their place in the story. If they are plain text, it returns them too.
    fn tell(&mut self, text: &Text, cue: &Cue, left_by: Option<&Translator<'_>>) -> Option<String> {
        let language = left_by.map(|translator| translator.source_language.to_owned());
        if matches!(cue.purpose, Purpose::Title | Purpose::Summary | Purpose::Variation) {
            let plain = unmarked(&text.value).to_string();
            match cue.purpose {
                Purpose::Title => self.story.title.clone_from(&plain),
                Purpose::Variation => self.story.lines.get_mut(cue.line)?.title.clone_from(&plain),
                _ => {
                    let text = render::from_text(&plain);
                    self.story.intro = Markdown { text, facts: Vec::new(), language };
                }
            }
            return Some(plain);
        }
        let mut prose = self.prose(Some(text), cue.table.as_ref(), !cue.played.is_empty());
        if let Some(translator) = left_by {
            let text = prose.worded(translator.source_words).into_owned();
            prose = Markdown { text, facts: Vec::new(), language };
        }
        let step = self.story.lines.get_mut(cue.line)?.steps.get_mut(cue.step)?;
        let exercise = step.exercise.as_mut();
        *match cue.purpose {
            Purpose::Question => &mut exercise?.ask,
            Purpose::Hint => &mut exercise?.hint,
            Purpose::Reply => {
                let mut replies = exercise?.replies.iter_mut();
                &mut replies.find(|reply| Some(&reply.to) == cue.played.first())?.say
            }
            _ => &mut step.say,
        } = prose;
        None
    }
}

type Visit<'a> = &'a mut dyn FnMut(&mut Text, Cue);

fn walk(source: &mut Source, table: Option<AnyTable>, visit: Visit<'_>) {
    let cue = Cue { purpose: Purpose::Title, line: 0, step: 0, played: Vec::new(), table };
    let mut walker = Walker { game: source.game.unwrap_or_default(), lines: 0, visit };
    walker.show(Some(&mut source.title), Purpose::Title, &cue);
    walker.show(source.summary.as_mut(), Purpose::Summary, &cue);
    walker.line(&mut source.steps, cue);
}

struct Walker<'a> {
    game: GameKind,
    /// How many variations have begun.
    lines: usize,
    visit: Visit<'a>,
}

impl Walker<'_> {
    fn line(&mut self, steps: &mut [Step], mut before: Cue) {
        for (index, step) in steps.iter_mut().enumerate() {
            before = Cue { step: index, played: Vec::new(), ..before };
            self.show(step.ask.as_mut(), Purpose::Question, &before);
            self.show(step.hint.as_mut(), Purpose::Hint, &before);
            for (wrong, reply) in step.replies.iter_mut().flat_map(|replies| &mut replies.0) {
                let after = self.after(&before, Some(&Values::one(&wrong.value)));
                self.show(Some(&mut reply.0.say), Purpose::Reply, &after);
            }
            let after = self.after(&before, step.play.as_ref());
            self.show(step.say.as_mut(), Purpose::Caption, &after);
            for variation in step.variations.iter_mut().flatten() {
                self.lines += 1;
                let fork = Cue { line: self.lines, ..before.clone() };
                self.show(Some(&mut variation.title), Purpose::Variation, &fork);
                self.line(&mut variation.steps, fork);
            }
            before = after;
        }
    }

    fn after(&self, before: &Cue, moves: Option<&Values>) -> Cue {
        let (mut after, findings) = (before.clone(), Findings::default());
        if let Some((table, moves)) = after.table.as_mut().zip(moves) {
            let moves = self.game.each_move(moves, &findings);
            after.played = spelling::play_all(table, &moves, &findings);
        }
        after.table.take_if(|_| findings.error_count() > 0);
        after
    }

    fn show(&mut self, text: Option<&mut Text>, purpose: Purpose, cue: &Cue) {
        if let Some(text) = text.filter(|text| !text.value.is_empty()) {
            (self.visit)(text, Cue { purpose, ..cue.clone() });
        }
    }
}
