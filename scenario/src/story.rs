//! What a page carries: a verified scenario as JSON, with its Markdown rendered and its costly
//! proofs reduced to their answers. Moves and squares are in the game's usual notation.

use serde::{Deserialize, Serialize};

use crate::render::markdown;

/// A scenario ready for a [`Session`](crate::Session).
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Story {
    pub(crate) title: String,
    /// HTML shown at the start, when the first step opens with a move.
    pub(crate) intro: String,
    pub(crate) start: Start,
    /// The main line, then each variation after the line that it leaves.
    pub(crate) lines: Vec<Line>,
}

/// Where a story begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// A position in the game's one-line notation; empty for the opening position.
    pub setup: String,
    /// Moves played from there.
    pub moves: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Line {
    pub(crate) title: String,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) play: Vec<String>,
    pub(crate) say: String,
    pub(crate) mark: Vec<String>,
    /// Facts and their values after `play`, which the browser checks again.
    pub(crate) checks: Vec<(String, String)>,
    pub(crate) exercise: Option<Exercise>,
    /// Indexes into [`Story::lines`].
    pub(crate) variations: Vec<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Exercise {
    pub(crate) ask: String,
    pub(crate) mark: Vec<String>,
    pub(crate) accept: Vec<String>,
    pub(crate) hint: String,
    pub(crate) replies: Vec<Reply>,
    /// For an exercise that is played out: the solver's margin for the reader.
    pub(crate) margin: Option<i32>,
}

/// Words for one wrong move.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Reply {
    pub(crate) to: String,
    pub(crate) say: String,
    /// Moves that the reader may watch next.
    pub(crate) show: Vec<String>,
}

impl Step {
    /// Whether it makes a claim about the legal moves, so that its picture should show them.
    pub(crate) fn speaks_of_legal_moves(&self) -> bool {
        self.checks.iter().any(|(fact, _)| fact == "legal")
    }
}

impl Story {
    /// Every piece of prose, to be rewritten in place.
    pub(crate) fn prose_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let steps = self.lines.iter_mut().flat_map(|line| &mut line.steps);
        std::iter::once(&mut self.intro).chain(steps.flat_map(|step| {
            let exercise = step.exercise.iter_mut().flat_map(|exercise| {
                let replies = exercise.replies.iter_mut().map(|reply| &mut reply.say);
                [&mut exercise.ask, &mut exercise.hint].into_iter().chain(replies)
            });
            exercise.chain([&mut step.say])
        }))
    }

    /// As much as the first picture needs besides its position: the first step without its words.
    pub(crate) fn opening(&self) -> Self {
        let bare = |step: &Step| Step {
            play: step.play.clone(),
            mark: step.mark.clone(),

            exercise: step.exercise.as_ref().map(|it| Exercise {
                mark: it.mark.clone(),
                accept: it.accept.clone(),
                ..Exercise::default()
            }),
            ..Step::default()
        };
        let steps = self.lines[0].steps.iter().take(1).map(bare).collect();
        let lines = vec![Line { steps, ..Line::default() }];
        Self { lines, ..Self::default() }
    }

    /// The captions and questions without formatting. Answers are left out.
    pub(crate) fn plain_text(&self) -> String {
        let steps = self.lines.iter().flat_map(|line| &line.steps);
        let prose = steps.map(|step| step.exercise.as_ref().map_or(&step.say, |it| &it.ask));
        prose.map(|text| markdown::to_text(text)).collect::<Vec<_>>().join("\n")
    }

    /// Every exercise, in the order in which they are numbered.
    pub(crate) fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.lines.iter().flat_map(|line| &line.steps).filter_map(|step| step.exercise.as_ref())
    }
}
