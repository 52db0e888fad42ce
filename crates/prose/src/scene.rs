//! What a passage may be speaking of.

use outflank_engine::Color;
use outflank_engine::reversi::{Position, Square, SquareSet};

use crate::language::Unit;
use crate::moment::Moment;

/// Where a passage stands in its scenario or lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A title or a summary, which may speak of any part of the story.
    Heading,
    Question,
    Hint,
    Caption,
    Reply,
    /// A variation's title.
    Variation,
    /// A paragraph near a board. Only its sentences that speak of a board are judged.
    Lesson,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub kind: Kind,
    /// The position that the reader sees beside the words.
    pub now: Moment,
    /// The moves that the words follow, ending with `now`.
    pub played: Vec<Moment>,
    /// The moves that the story shows next.
    pub next: Vec<Moment>,
    /// The right answers of the exercise that the words belong to.
    pub answers: Vec<Moment>,
    /// Other positions that a title or a paragraph may describe.
    pub elsewhere: Vec<Moment>,
    /// The side that the reader plays, if an exercise has settled that.
    pub you: Option<Color>,
    pub marks: SquareSet,
    pub backing: Backing,
}

impl Scene {
    pub fn new(kind: Kind, now: Moment) -> Self {
        let (played, next, answers, elsewhere, marks, backing) = Default::default();
        Self { kind, now, played, next, answers, elsewhere, you: None, marks, backing }
    }

    pub(crate) fn is_asking(&self) -> bool {
        matches!(self.kind, Kind::Question | Kind::Hint)
    }

    /// Whether the words look over a whole line of play.
    pub(crate) fn is_overview(&self) -> bool {
        matches!(self.kind, Kind::Heading | Kind::Variation) || !self.elsewhere.is_empty()
    }
}

/// What the proved claims beside the words hold. It backs only what the judge cannot settle.
#[derive(Clone, Debug, Default)]
pub struct Backing {
    pub squares: SquareSet,
    pub figures: Vec<Figure>,
    /// Discs that are claimed to be stable, and to be unstable.
    pub stable: SquareSet,
    pub unstable: SquareSet,
    /// The side that is claimed to force a win.
    pub winner: Option<Color>,
    /// Squares that a side is claimed to get by force.
    pub takes: Vec<(Color, SquareSet)>,
}

/// A number in a claim, or the length of one of its lists.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub value: u32,
    pub unit: Option<Unit>,
    pub side: Option<Color>,
}

/// The searches that are worth keeping between builds. Each is bounded by nodes.
pub trait Oracle {
    /// The mover's final lead under perfect play, if that can be proved.
    fn margin(&self, position: &Position) -> Option<i32>;

    fn values(&self, position: &Position) -> MoveValues;
}

/// Each legal move with the mover's final lead after it, best first.
#[derive(Clone, Debug)]
pub struct MoveValues {
    pub moves: Vec<(Square, i32)>,
    pub is_exact: bool,
}
