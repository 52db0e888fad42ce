//! All that the editor's controls can ask for.

use std::fmt;
use std::str::FromStr;

use outflank_bridge::{UnknownAction, actions};
use outflank_scenario::source::Statement;
use serde::{Deserialize, Serialize};

use crate::cursor::Cursor;

actions! {
    pub enum Action {
        New = "new",
        /// Shows the ways to open a scenario.
        Browse = "browse",
        /// Goes back to the scenario that was open before this one.
        Return = "return",
        Copy = "copy",
        Download = "download",
        /// Takes the notice away.
        Dismiss = "dismiss",
        Rotate = "rotate",
        Pane(Pane) = "pane",
        /// Selects a line of the YAML, counted from 1.
        Line(usize) = "line",
        /// Puts the fact of this name in the caption.
        Quote(String) = "quote",
        Fold(Fold) = "fold",
        /// Opens the offers for some words, and goes to them.
        Offer(Backed) = "offer",

        Undo = "undo",
        Redo = "redo",
        Go(Destination) = "go",
        Tool(Tool) = "tool",
        Square(String) = "square",
        Type(Typing) = "type",
        Claim(BackingClaim) = "claim",
        Unclaim(BackingClaim) = "unclaim",
        Start(StartEdit) = "start",
        Step(StepEdit) = "step",
        Exercise(ExerciseEdit) = "exercise",
    }
}

actions! {
    #[derive(Copy, Default, Serialize)]
    #[serde(rename_all = "lowercase")]
    pub enum Pane {
        #[default]
        Edit = "edit",
        Reader = "reader",
        Text = "text",
    }
}

actions! {
    /// A part of the form that opens and shuts.
    #[derive(Copy)]
    pub enum Fold {
        Facts = "facts",
        Phrases = "phrases",
        Searched = "searched",
        Offers(Backed) = "offers",
    }
}

actions! {
    /// Words that claims can back.
    #[derive(Copy, Serialize, Deserialize)]
    pub enum Backed {
        Summary = "summary",
        Caption = "caption",
        Question = "question",
        Reply(usize) = "reply",
    }
}

actions! {
    /// What choosing a square does.
    #[derive(Copy, Default)]
    pub enum Tool {
        /// Each move is a step.
        #[default]
        Play = "play",
        /// Moves join the current step.
        Extend = "extend",
        Mark = "mark",
        Right = "right",
        Wrong = "wrong",
        AskMark = "ask-mark",
        Black = "black",
        White = "white",
        Empty = "empty",
        BlackKing = "black-king",
        WhiteKing = "white-king",
    }
}

actions! {
    #[derive(Copy)]
    pub enum Field {
        Yaml = "yaml",
        Title = "title",
        Summary = "summary",
        Tags = "tags",
        From = "from",
        /// The same field, when its text came from the clipboard.
        Game = "game",
        Variation = "variation",
        Play = "play",
        Say = "say",
        Ask = "ask",
        Hint = "hint",
        Reply(usize) = "reply",
        /// The moves that a reply shows.
        Show(usize) = "show",
    }
}

actions! {
    #[derive(Copy)]
    pub enum StartEdit {
        Reversi = "reversi",
        Checkers = "checkers",
        Moves = "moves",
        Board = "board",
        BlackFirst = "black-first",
        WhiteFirst = "white-first",
        Clear = "clear",
        TakeBack = "take-back",
        /// The last move before the story becomes its first step.
        Narrate = "narrate",
    }
}

actions! {
    #[derive(Copy)]
    pub enum StepEdit {
        Add = "add",
        Earlier = "earlier",
        Later = "later",
        Delete = "delete",
        TakeBack = "take-back",
        AddVariation = "add-variation",
        DeleteVariation = "delete-variation",
    }
}

actions! {
    pub enum ExerciseEdit {
        Ask(bool) = "ask",
        Judge(Judging) = "judge",
        PlayOut(bool) = "play-out",
        Drill(bool) = "drill",
        /// How many discs a good move may lose.
        Margin(u32) = "margin",
        /// Makes a move a right answer, or no longer one.
        Answer(String) = "answer",
        AddReply = "add-reply",
        RemoveReply(usize) = "remove-reply",
    }
}

actions! {
    /// How an exercise's right answers are given.
    #[derive(Copy)]
    pub enum Judging {
        Listed = "listed",
        Best = "best",
        Winning = "winning",
        Good = "good",
        Claims = "claims",
    }
}

impl Field {
    /// Where the claims that back its words are ticked.
    pub(crate) fn backed(self) -> Option<Backed> {
        match self {
            Self::Title | Self::Summary => Some(Backed::Summary),
            Self::Say | Self::Variation => Some(Backed::Caption),
            Self::Ask | Self::Hint => Some(Backed::Question),
            Self::Reply(index) => Some(Backed::Reply(index)),
            _ => None,
        }
    }
}

impl Tool {
    /// Whether it works on an exercise's position before its answer.
    pub(crate) fn is_for_the_question(self) -> bool {
        matches!(self, Self::Right | Self::Wrong | Self::AskMark)
    }

    pub(crate) fn plays(self) -> bool {
        matches!(self, Self::Play | Self::Extend | Self::Right | Self::Wrong)
    }
}

/// A step, and what gets the focus there: a key's path, `board`, `heading`, or nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Destination {
    pub(crate) cursor: Cursor,
    pub(crate) focus: String,
}

impl Action {
    pub(crate) fn go(cursor: Cursor, focus: &str) -> Self {
        Self::Go(Destination { cursor, focus: focus.into() })
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.cursor, self.focus)
    }
}

impl FromStr for Destination {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (cursor, focus) = text.split_once('/').unwrap_or((text, ""));
        Ok(Self { cursor: cursor.parse().map_err(|_| UnknownAction)?, focus: focus.into() })
    }
}

/// A field and all its text. A control carries this with no text, and the page appends it.
#[derive(Clone, Debug, PartialEq)]
pub struct Typing {
    pub(crate) field: Field,
    pub(crate) text: String,
}

impl fmt::Display for Typing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.field, self.text)
    }
}

impl FromStr for Typing {
    type Err = UnknownAction;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (field, text) = text.split_once('=').ok_or(UnknownAction)?;
        Ok(Self { field: field.parse()?, text: text.into() })
    }
}

/// One claim, and the words that it backs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BackingClaim(pub(crate) Backed, pub(crate) Statement);

impl PartialEq for BackingClaim {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl fmt::Display for BackingClaim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for BackingClaim {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        serde_json::from_str(text)
    }
}
