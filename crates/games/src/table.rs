//! What stepping, exercises and drawing need from a game, and nothing more.

use outflank_engine::{ByColor, Color, Outcome};
use outflank_view::{Frame, Narration, Score};
use outflank_words::{Message, say};
use serde::{Deserialize, Serialize};

use crate::{Fact, Value};

/// Where a game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// A position in the game's one-line notation; empty for the opening position.
    pub setup: String,
    /// Moves played from there.
    pub moves: Vec<String>,
}

/// A game in progress. Moves and squares cross this boundary by name, in the game's own notation.
pub trait Table: Clone + 'static {
    /// The game's name in files, in stored data and to the match server.
    const KEY: &str;
    /// All that can be said of a position without a search.
    const FACTS: &[Fact<Self>];

    /// Sets up a start, or says in a clause why it cannot be.
    fn begin(start: &Start) -> Result<Self, Message>;

    /// The side to move; `None` once the game is over.
    fn turn(&self) -> Option<Color>;

    fn outcome(&self) -> Option<Outcome>;

    /// What the score bar counts for each side.
    fn counts(&self) -> ByColor<u32>;

    fn legal_moves(&self) -> Vec<String>;

    /// Plays a move, or says in a clause why it is not legal.
    fn play(&mut self, name: &str) -> Result<(), Message>;

    /// The last move, spelt as in [`legal_moves`](Self::legal_moves) however it was entered.
    fn last_move_name(&self) -> Option<String>;

    /// The squares to touch, in order, to make a move.
    fn touches(name: &str) -> Vec<String> {
        name.split(['-', 'x']).map(Into::into).collect()
    }

    /// How many moves have been played.
    fn ply(&self) -> usize;

    /// The board, showing what the moves after the first `since` did. `held` is the unfinished
    /// part of a move that takes several touches.
    fn frame(&self, since: usize, held: &[String]) -> Frame;

    /// The same for a picture that nobody can touch, which may leave out what each move would do.
    fn still_frame(&self, since: usize) -> Frame {
        self.frame(since, &[])
    }

    /// What the moves after the first `since` did.
    fn narrate(&self, since: usize) -> Narration;

    /// What choosing a square does.
    fn touch(&self, held: &[String], square: &str) -> Touch;

    /// A question that the reader may ask about a square, as a button's words.
    fn question_about(&self, _square: &str) -> Option<Message> {
        None
    }

    /// The answer to that question, and moves that demonstrate it.
    fn answer_about(&self, _square: &str) -> Option<(Message, Vec<String>)> {
        None
    }

    /// The position as the search worker takes it, if the worker knows this game.
    fn for_search(&self) -> Option<String> {
        None
    }

    /// The page that opens this game for study, from the site's root.
    fn explorer_path(&self) -> Option<String> {
        None
    }

    /// A fact by its path, such as `legal`, `discs.black` or `squares.a1`.
    fn fact(&self, path: &str) -> Option<Value> {
        let (name, detail) =
            path.split_once('.').map_or((path, None), |(name, of)| (name, Some(of)));
        Self::FACTS.iter().find(|fact| fact.name == name)?.value(self, detail)
    }

    /// Whose turn it is, or how the game ended, in a few words.
    fn standing(&self) -> Message {
        standing(self.turn(), self.outcome())
    }

    fn score(&self) -> Score {
        Score { counts: self.counts(), turn: self.turn(), standing: self.standing() }
    }

    /// The last move as a picture on the way to another, with these squares pointed out.
    fn passing_frame(&self, marks: &[String]) -> Frame {
        let mut frame = self.still_frame(self.ply().saturating_sub(1));
        frame.lock();
        frame.mark(marks);
        frame
    }
}

/// The result of choosing a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It completes this move.
    Move(String),
    /// It is part of a move: these squares are now held, and this says what comes next.
    Hold(Vec<String>, Message),
    /// It does nothing, for this reason, which concerns these squares.
    Refused(Message, Vec<String>),
}

/// Whose turn it is, or who won.
pub fn standing(turn: Option<Color>, outcome: Option<Outcome>) -> Message {
    match (turn, outcome) {
        (Some(side), _) => say!("standing-turn", side),
        (_, Some(Outcome::Win(side))) => say!("standing-win", side),
        _ => say!("standing-draw"),
    }
}

pub(crate) fn sentence(clause: Message) -> Message {
    say!("sentence", clause)
}

pub(crate) fn counts_told(counts: ByColor<u32>) -> Message {
    say!("told-counts", black = counts.black, white = counts.white)
}
