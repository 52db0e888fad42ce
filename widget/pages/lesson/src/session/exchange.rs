//! What goes into a session, and what comes out.

use outflank_bridge::actions;
use serde::Serialize;

use super::Cursor;

actions! {
    pub enum Action {
        Next = "next",
        Back = "back",
        /// Gives up on the question. Next passes it too, but leaves no record.
        Skip = "skip",
        /// Goes on from a right answer: in the story if there is more to it, or else away from it.
        Continue = "continue",
        Rotate = "rotate",
        Go(Cursor) = "go",
        /// Sets the exercise with this number afresh, as practice does. No control asks for it.
        Exercise(usize) = "exercise",
        LeaveVariation = "leave",
        /// Takes back all that was played since the story was left.
        Return = "return",
        Undo = "undo",
        Hint = "hint",
        Square(String) = "square",
        Ask(String) = "ask",
        /// Plays the moves that follow a wrong answer.
        Punish = "punish",
    }
}

/// What an action wants done outside the session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Effect {
    /// Remember the reader's place, as [`Action::Go`] takes it, and the exercises that they have
    /// been past, as [`Session::pass`](super::Session::pass) does.
    Place {
        place: String,
        passed: Vec<usize>,
    },
    Exercise {
        exercise: usize,
        outcome: ExerciseOutcome,
    },
    /// The reader has seen the main line's end, or solved its last exercise.
    Finished,
    /// The reader has done with this board, and wants whatever comes after it.
    Onward,
    /// Ask why this answer is worse than the right one, and tell [`Session::coach`](super::Session::coach).
    Coach {
        position: String,
        wrong: String,
        right: String,
        /// The reader has been told what the move costs, and needs only the reason.
        is_costed: bool,
    },
    /// Ask for the best move here, and tell [`Session::defend`](super::Session::defend).
    Defence {
        position: String,
    },
}

/// Something worth remembering about an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ExerciseOutcome {
    Solved,
    Missed,
    Skipped,
}
