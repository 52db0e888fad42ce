//! The fold under a board that lists what was proved of it, what was estimated, and what was not checked.

use std::collections::HashSet;

use maud::{Markup, html};
use outflank_scenario::{Basis, Ground, Strictness};
use outflank_story::Story;
use outflank_words::{Catalogue, Message, say};

/// Whatever may give an answer away is in a fold of its own, one for each question.
pub(super) fn html(
    grounds: &[Ground],
    story: &Story,
    strictness: Strictness,
    words: &Catalogue,
) -> Markup {
    let estimates = grounds.iter().filter(|ground| ground.basis == Basis::Estimate).count();
    let questions = arrivals(story);
    let fold = |ground: &Ground| {
        let reached = questions.partition_point(|&arrival| arrival <= ground.step);
        ground.is_spoiler.then_some((ground.line, if ground.line == 0 { reached } else { 0 }))
    };
    html! {
        details.board-grounds {
            summary { (words.text(&say!("grounds-title", estimates))) }
            p { (words.text(&say!("grounds-scope", strictness = strictness.key()))) }
            @for part in grounds.chunk_by(|one, other| fold(one) == fold(other)) {
                @if let Some((line, question)) = fold(&part[0]) {
                    details { summary { (words.text(&heading(story, line, question))) } (list(part, words)) }
                } @else {
                    (list(part, words))
                }
            }
        }
    }
}

/// For each question of the main line, the step that reaches its position; `None` for the start.
fn arrivals(story: &Story) -> Vec<Option<usize>> {
    let (mut arrivals, mut last_move) = (Vec::new(), None);
    for (index, step) in story.lines[0].steps.iter().enumerate() {
        if step.exercise.is_some() {
            // An answer that leads straight to the next question belongs to its own.
            let is_answer = |step: usize| story.lines[0].steps[step].exercise.is_some();
            arrivals.push(last_move.map(|step| step + usize::from(is_answer(step))));
        }
        last_move = if step.play.is_empty() { last_move } else { Some(index) };
    }
    arrivals
}

fn heading(story: &Story, line: usize, question: usize) -> Message {
    match line {
        0 => say!("grounds-question", question),
        _ => say!("grounds-variation", title = &story.lines[line].title),
    }
}

fn list(grounds: &[Ground], words: &Catalogue) -> Markup {
    let label = |basis| match basis {
        Basis::Proved => say!("grounds-proved"),
        Basis::Estimate => say!("grounds-estimate"),
        Basis::General => say!("grounds-general"),
    };
    // A claim and the words that it backs may say the same.
    let mut said = HashSet::new();
    let lines = grounds.iter().map(|ground| (ground.basis, words.text(&ground.sentence)));
    html! {
        ul {
            @for (basis, sentence) in lines.filter(|(_, sentence)| said.insert(sentence.clone())) {
                li { b { (words.text(&label(basis))) } " " (sentence) }
            }
        }
    }
}
