//! What the verifier hands to a lesson board, and what a page carries as JSON: a scenario with its
//! facts filled in and its costly proofs reduced to their answers.
//!
//! Moves and squares are in the game's usual notation. `P` is the author's prose: Markdown until
//! the page is known, because links depend on the page.

use outflank_games::Start;
use outflank_view::Prose;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Story<P = Prose> {
    pub title: String,
    /// Shown at the start, when the first step opens with a move.
    pub intro: P,
    pub start: Start,
    /// The main line, then each variation after the line that it leaves.
    pub lines: Vec<Line<P>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Line<P = Prose> {
    pub title: String,
    pub steps: Vec<Step<P>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Step<P = Prose> {
    pub play: Vec<String>,
    pub say: P,
    pub mark: Vec<String>,
    /// Facts, and the notation of their values after `play`, which the browser checks again.
    pub checks: Vec<(String, String)>,
    pub exercise: Option<Exercise<P>>,
    /// Indexes into [`Story::lines`].
    pub variations: Vec<usize>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Exercise<P = Prose> {
    pub ask: P,
    pub mark: Vec<String>,
    pub accept: Vec<String>,
    pub hint: P,
    /// The author's words for wrong moves.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<Rebuttal<P>>,
    /// For a wrong move, the part of the question that it fails.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Rebuttal<P>>,
    /// What a move is worth, right or wrong, where the verdict alone would mislead.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Rebuttal<P>>,
    /// Moves that are not what a drill asks for, but are better than its answer.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub stronger: Vec<String>,
    /// For an exercise that is played out: the solver's margin for the reader.
    pub margin: Option<i32>,
}

/// Words about one answer.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rebuttal<P = Prose> {
    pub to: String,
    pub say: P,
    /// Moves that the reader may watch next.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub show: Vec<String>,
    /// Squares to point out meanwhile.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub mark: Vec<String>,
}

/// Where a story is shown.
#[derive(Clone, Copy, Debug)]
pub enum Medium {
    Live,
    /// No move can be tried, so it needs no sentence for each wrong one.
    Paper,
}

impl<P> Story<P> {
    pub fn steps(&self) -> impl Iterator<Item = &Step<P>> {
        self.lines.iter().flat_map(|line| &line.steps)
    }

    /// Every exercise, in the order in which they are numbered.
    pub fn exercises(&self) -> impl Iterator<Item = &Exercise<P>> {
        self.steps().filter_map(|step| step.exercise.as_ref())
    }

    pub fn rendered(&self, medium: Medium, render: &dyn Fn(&P) -> Prose) -> Story {
        let line = |line: &Line<P>| Line {
            title: line.title.clone(),
            steps: line.steps.iter().map(|step| step.rendered(medium, render)).collect(),
        };
        Story {
            title: self.title.clone(),
            intro: render(&self.intro),
            start: self.start.clone(),
            lines: self.lines.iter().map(line).collect(),
        }
    }

    /// As much as the first picture needs besides its position: the first step without its words.
    pub fn opening(&self) -> Story {
        let bare = |step: &Step<P>| Step {
            checks: Vec::new(),
            variations: Vec::new(),
            ..step.rendered(Medium::Paper, &|_| Prose::default())
        };
        let steps = self.steps().take(1).map(bare).collect();
        Story { lines: vec![Line { steps, ..Line::default() }], ..Story::default() }
    }
}

impl<P> Step<P> {
    /// Whether it makes a claim about the legal moves, so that its picture should show them.
    pub fn speaks_of_legal_moves(&self) -> bool {
        self.checks.iter().any(|(fact, _)| fact == "legal")
    }

    /// What its exercise notes of the answer that the story plays.
    pub fn notes(&self) -> impl Iterator<Item = &P> {
        let notes = self.exercise.as_ref().map_or(&[][..], |exercise| &exercise.notes);
        notes.iter().filter(|note| self.play.first() == Some(&note.to)).map(|note| &note.say)
    }

    fn rendered(&self, medium: Medium, render: &dyn Fn(&P) -> Prose) -> Step {
        let rebuttal = |reply: &Rebuttal<P>| Rebuttal {
            to: reply.to.clone(),
            say: render(&reply.say),
            show: reply.show.clone(),
            mark: reply.mark.clone(),
        };
        let exercise = |exercise: &Exercise<P>| Exercise {
            ask: render(&exercise.ask),
            mark: exercise.mark.clone(),
            accept: exercise.accept.clone(),
            hint: render(&exercise.hint),
            replies: exercise.replies.iter().map(rebuttal).collect(),
            faults: match medium {
                Medium::Live => exercise.faults.iter().map(rebuttal).collect(),
                Medium::Paper => Vec::new(),
            },
            notes: exercise.notes.iter().map(rebuttal).collect(),
            stronger: exercise.stronger.clone(),
            margin: exercise.margin,
        };
        Step {
            play: self.play.clone(),
            say: render(&self.say),
            mark: self.mark.clone(),
            checks: self.checks.clone(),
            exercise: self.exercise.as_ref().map(exercise),
            variations: self.variations.clone(),
        }
    }
}
