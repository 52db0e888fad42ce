//! A lesson's words about its boards: their facts are filled in, the squares that they name can be
//! pointed out, and under `strict: words` they are checked as a caption is.

use std::collections::BTreeMap;
use std::ops::Range;

use outflank_games::Value;
use outflank_scenario::claims::is_fact;
use outflank_scenario::{Quotation, Strictness, Topic, check_prose, english, is_general_mark};
use outflank_words::Argument;
use pulldown_cmark::Event;

use super::article::Article;
use super::fences::Gap;
use super::paragraphs::{BoardBlock, Paragraph, Paragraphs, Run};
use super::subjects::{Outlook, Refusal, Shown, Subject};
use super::values::Braces;
use crate::course::links::Linker;
use crate::course::surroundings::Surroundings;
use crate::course::verifications::recall;
use crate::source::Extract;
use crate::text::slug;

/// Returns the events that take the place of each run.
pub(super) fn finish<'text>(
    paragraphs: Paragraphs<'text>,
    article: &mut Article,
    around: Surroundings<'_>,
    linker: &mut Linker<'_>,
) -> Vec<Vec<Event<'text>>> {
    let boards = paragraphs.boards.iter().map(|block| shown(block, &article.gaps, around));
    let boards = Vec::from_iter(boards);
    let (mut events, mut rewordings) = (Vec::new(), Vec::new());
    let mut runs = paragraphs.runs.into_iter();
    for paragraph in &paragraphs.all {
        let outlook =
            Outlook { boards: &boards, above: paragraph.above, section: paragraph.section };
        // Words that have no translation were checked in their own language, and quote facts in it.
        let kept = around.original.filter(|original| original.keeps(paragraph.span.start));
        let mut speech = Speech {
            outlook,
            around: Surroundings { words: kept.map_or(around.words, |kept| kept.words), ..around },
            subject: outlook.usual(),
            choices: Vec::new(),
            quotations: Vec::new(),
            paragraph,
        };
        let known_problems = linker.problems.len();
        for run in runs.by_ref().take(paragraph.runs.len()) {
            events.push(speech.reword(run, &mut rewordings, linker));
        }
        let is_read = linker.problems[known_problems..].iter().all(|problem| !problem.is_error());
        let is_strict = around.settings.strictness == Strictness::Words && kept.is_none();
        if is_strict && is_read && !linker.has_seen_enough() {
            speech.check(linker);
        }
    }
    article.names_squares =
        events.iter().flatten().any(|event| matches!(event, Event::InlineHtml(_)));
    article.reword(&rewordings);
    events
}

fn shown<'a>(block: &BoardBlock, gaps: &'a [Gap], around: Surroundings<'a>) -> Shown<'a> {
    let gap = block.gap.map(|gap| &gaps[gap]);
    let (scenario, name, anchor) = match gap {
        Some(Gap::Scenario { id, anchor, .. }) => {
            let file = around.scenarios.and_then(|all| all.get(id.as_str()).copied());
            (file, id.clone(), anchor.as_str())
        }
        Some(Gap::Inline { board, anchor, .. } | Gap::Diagram { board, anchor }) => {
            (Some(&board.scenario), slug(board.scenario.source_title()), anchor.as_str())
        }
        Some(Gap::Widget { .. }) | None => (None, String::new(), ""),
    };
    let is_diagram = matches!(gap, Some(Gap::Diagram { .. }));
    Shown { scenario, name, anchor, is_diagram, section: block.section }
}

/// One paragraph, as far as it has been read.
struct Speech<'a> {
    paragraph: &'a Paragraph,
    outlook: Outlook<'a>,
    around: Surroundings<'a>,
    /// Absent on a page without boards.
    subject: Option<Subject>,
    /// What its braces have chosen or quoted, each with the byte of the paragraph from which it holds.
    choices: Vec<(usize, Subject)>,
    quotations: Vec<Quotation>,
}

impl Speech<'_> {
    /// `rewordings` gets what is to change in the page's plain text.
    fn reword<'text>(
        &mut self,
        run: Run<'text>,
        rewordings: &mut Vec<(Range<usize>, String)>,
        linker: &mut Linker<'_>,
    ) -> Vec<Event<'text>> {
        if self.subject.is_none() && run.braces.is_empty() {
            return vec![Event::Text(run.text)];
        }
        let (mut events, mut done) = (Vec::new(), 0);
        let points = !run.is_in_link && !self.paragraph.has_html;
        for braces in &run.braces {
            let (mut within, before) = (braces.within.clone(), self.subject);
            let Some(words) = self.words_for(braces, linker) else { continue };
            if words.is_empty() && !run.text[within.end..].starts_with(char::is_alphanumeric) {
                within.start = done + run.text[done..within.start].trim_end().len();
            }
            self.write(&run.text[done..within.start], before.filter(|_| points), &mut events);
            self.write(&words, self.subject.filter(|_| points), &mut events);
            done = within.end;
            rewordings.extend(run.at.map(|at| (at + within.start..at + within.end, words)));
        }
        self.write(&run.text[done..], self.subject.filter(|_| points), &mut events);
        events
    }

    fn write(&self, text: &str, subject: Option<Subject>, events: &mut Vec<Event<'_>>) {
        let scenario = subject.and_then(|subject| self.outlook.boards[subject.board].scenario);
        match subject.zip(scenario) {
            Some((subject, scenario)) => {
                scenario.square_names().mark(text, Some(&self.outlook.anchor_of(subject)), events);
            }
            None => events.push(Event::Text(text.to_owned().into())),
        }
    }

    /// `None` leaves the braces as they are, and the author has been told why.
    fn words_for(&mut self, braces: &Braces, linker: &mut Linker<'_>) -> Option<String> {
        if linker.has_seen_enough() {
            return None;
        }
        let from = self.paragraph.span.start;
        let span = braces.place.start.saturating_sub(from)..braces.place.end.saturating_sub(from);
        let value = match (self.subject, &braces.inside) {
            (_, Some(mark)) if is_general_mark(mark) => return Some(String::new()),
            (Some(subject), Some(inside)) if !braces.is_like_a_setting() => {
                self.quote(inside, subject, span.start)
            }
            (None, None) => return None,
            _ => Err(braces.refusal()),
        };
        let value = value.map_err(|refusal| braces.refuse(refusal, linker)).ok()?;
        let worded = |value: Value| self.around.words.text(&Argument::from(value).into());
        let words = value.clone().map(worded).unwrap_or_default();
        self.quotations.push(Quotation { span, value });
        Some(words)
    }

    /// Takes `choice: fact`, or either alone.
    fn quote(
        &mut self,
        inside: &str,
        so_far: Subject,
        at: usize,
    ) -> Result<Option<Value>, Refusal> {
        let outlook = self.outlook;
        let scenario_of = |subject: Subject| outlook.boards[subject.board].scenario;
        let is_a_fact =
            scenario_of(so_far).is_some_and(|scenario| is_fact(scenario.game(), inside));
        let (subject, fact) = match inside.rsplit_once(':') {
            Some((choice, fact)) => (outlook.choose(choice, so_far), fact.trim()),
            None => match outlook.choose(inside, so_far) {
                chosen if !is_a_fact && (chosen.is_ok() || inside.contains(' ')) => (chosen, ""),
                _ => (Ok(so_far), inside),
            },
        };
        // A block with an error has no name to be found by.
        if subject.is_err() && outlook.boards.iter().any(|shown| shown.anchor.is_empty()) {
            return Ok(None);
        }
        let subject = subject?;
        self.subject = Some(subject);
        if self.choices.last().is_none_or(|&(_, last)| last != subject) {
            self.choices.push((at, subject));
        }
        let is_quoted = !fact.is_empty() || inside.is_empty();
        let Some(scenario) = scenario_of(subject).filter(|_| is_quoted) else { return Ok(None) };
        let step = outlook.step_of(subject);
        scenario.fact(fact, step, self.around.proofs).map(Some).map_err(|cause| {
            let name = &outlook.boards[subject.board].name;
            let when = if step == 0 { "at its start".into() } else { format!("after step {step}") };
            let advice = format!(
                "This speaks of `{name}`, {when}. Choose otherwise as in `{{{{ {name} step 1: {fact} }}}}`."
            );
            (english().text(&cause), advice)
        })
    }

    /// Until a choice is made, a sentence may be about either neighbour, at any step.
    fn check(self, linker: &mut Linker<'_>) {
        let mut chosen = BTreeMap::<Subject, Vec<_>>::new();
        let ends = self.choices.iter().skip(1).map(|&(next, _)| next).chain([usize::MAX]);
        for (&(start, subject), end) in self.choices.iter().zip(ends) {
            chosen.entry(subject).or_default().push(start..end);
        }
        // The step that the reader sees comes first, so that a fault is told of that position.
        let as_seen = |subject| Subject { step: Some(self.outlook.step_of(subject)), ..subject };
        let neighbours = self.outlook.neighbours().flat_map(|subject| [as_seen(subject), subject]);
        let neighbours = neighbours.map(|subject| (subject, Vec::new()));
        let topics = chosen.into_iter().chain(neighbours).map(|(subject, chosen_for)| {
            let scenario = self.outlook.boards[subject.board].scenario?;
            Some(Topic { scenario, step: subject.step, chosen_for })
        });
        let Some(topics) = topics.collect::<Option<Vec<_>>>().filter(|all| !all.is_empty()) else {
            return;
        };
        let (source, around) = (linker.source, self.around);
        let words = Extract::of(source, self.paragraph.span.clone());
        let check =
            || check_prose(words.text(), &self.quotations, &topics, around.reader, around.proofs);
        let kept = around.earlier.map(|earlier| &earlier.paragraphs);
        let found = recall(kept, (words.text(), &self.quotations, &topics), check);
        linker.problems.extend(found.into_iter().map(|problem| words.place(source, problem)));
    }
}
