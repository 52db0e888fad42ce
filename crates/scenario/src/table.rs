//! What stepping, exercises and drawing need from a game, and nothing more.

use outflank_engine::{ByColor, Color};

use crate::Start;
use crate::render::Frame;

/// A game in progress. Moves and squares cross this boundary as text in the game's own notation.
pub trait Table: Clone {
    /// Sets up a story's start.
    fn begin(start: &Start) -> Result<Self, String>;

    /// The side to move; `None` once the game is over.
    fn turn(&self) -> Option<Color>;

    /// What the score bar counts for each side.
    fn score(&self) -> ByColor<u32>;

    /// The score bar's few words: whose turn it is, or how the game ended.
    fn standing(&self) -> String;

    fn legal_moves(&self) -> Vec<String>;

    /// Plays a move, or says why it is not legal.
    fn play(&mut self, name: &str) -> Result<(), String>;

    /// How many moves have been played.
    fn ply(&self) -> usize;

    /// The value of a fact such as `discs.black`, in the words that a caption would use.
    fn fact(&self, name: &str) -> Option<String>;

    /// The board, showing what the moves after the first `since` did. `held` is the unfinished
    /// part of a move that takes several touches.
    fn frame(&self, since: usize, held: &[String]) -> Frame;

    /// The same for a picture that nobody can touch, which may leave out what each move would do.
    fn still_frame(&self, since: usize) -> Frame {
        self.frame(since, &[])
    }

    /// What the moves after the first `since` did, in words.
    fn narrate(&self, since: usize) -> Message;

    /// What choosing a square does.
    fn touch(&self, held: &[String], square: &str) -> Touch;

    /// A question that the reader may ask about a square, as a button's words.
    fn question_about(&self, _square: &str) -> Option<String> {
        None
    }

    /// The answer to that question, and moves that demonstrate it.
    fn answer_about(&self, _square: &str) -> (String, Vec<String>) {
        Default::default()
    }

    /// The position as the search worker takes it, if the worker knows this game.
    fn for_search(&self) -> Option<String> {
        None
    }

    /// The page that opens this game for study, from the site's root.
    fn explorer_path(&self) -> Option<String> {
        None
    }
}

/// The result of choosing a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It completes this move.
    Move(String),
    /// It is part of a move: these squares are now held, and this says what comes next.
    Hold(Vec<String>, String),
    /// It does nothing, for this reason, which concerns these squares.
    Refused(String, Vec<String>),
}

/// Words about the game, as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// What everybody gets.
    pub shown: String,
    /// What a screen reader adds, since the board shows it to everybody else.
    pub spoken: String,
}

impl From<String> for Message {
    fn from(shown: String) -> Self {
        Self { shown, spoken: String::new() }
    }
}
