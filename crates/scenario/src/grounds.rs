//! What a scenario rests on, for a reader who wants to see what was proved.

use outflank_story::Story;
use outflank_words::Message;

/// One statement about a scenario, and how sure it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    /// An index into the story's lines.
    pub line: usize,
    /// An index into that line's steps; `None` for the first position.
    pub step: Option<usize>,
    pub passage: Grounded,
    /// It names its own position, as in "After f5, …".
    pub sentence: Message,
    pub basis: Basis,
    /// Whether it may give away the answer to an exercise.
    pub is_spoiler: bool,
}

/// The words that a [`Ground`] stands behind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Grounded {
    /// The title and the summary.
    #[default]
    Start,
    /// A question and its hint.
    Question,
    /// Which answers are right.
    Answer,
    /// The reply to this move.
    Reply(String),
    Caption,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Proved,
    /// The computer's opinion.
    Estimate,
    /// The author's own remark, which nothing has checked.
    General,
}

impl Basis {
    pub(crate) fn of_values(are_exact: bool) -> Self {
        if are_exact { Self::Proved } else { Self::Estimate }
    }
}

/// Puts grounds in reading order, and marks all from the first question's position on.
pub(crate) fn arrange<P>(grounds: &mut Vec<Ground>, story: &Story<P>) {
    grounds.sort_by_key(|ground| (ground.line, ground.step));
    grounds.dedup();
    if story.exercises().next().is_none() {
        return;
    }
    let steps = &story.lines[0].steps;
    let asks = steps.iter().position(|step| step.exercise.is_some() || !step.variations.is_empty());
    let arrives = steps[..asks.unwrap_or(0)].iter().rposition(|step| !step.play.is_empty());
    for ground in grounds {
        ground.is_spoiler = ground.line > 0 || ground.step >= arrives;
    }
}
