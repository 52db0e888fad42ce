use outflank_engine::reversi::{Square, SquareSet};
use outflank_words::{Argument, Message, sentences};

use crate::idea::Idea;

/// Of what an idea accounts for, this percentage is left with each move that it lies further off.
const FADING: i32 = 85;

/// An idea that holds.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub(crate) idea: Idea,
    /// What is wrong with the move. It does not offer the better one.
    pub(crate) reason: Message,
    /// The same facts for the better move.
    pub(crate) contrast: Message,
    /// The squares that the reason names, besides the move itself.
    pub(crate) named: SquareSet,
    /// Those of them that it names as the opponent's moves.
    pub(crate) replies: SquareSet,
    /// The squares that the reason is about, and those that the contrast is about.
    pub(crate) marks: SquareSet,
    pub(crate) better_marks: SquareSet,
    /// How many moves of the line the reason rests on.
    pub(crate) evidence: usize,
    /// Roughly how many discs the difference is worth. It only chooses, and is never told.
    pub(super) discs: i32,
    /// How many moves a player must look ahead to see it.
    distance: usize,
    /// Whether it is only a small part of the story. It is then given only for want of another.
    pub(super) is_slight: bool,
}

impl Finding {
    pub(super) const fn new(idea: Idea, discs: i32, reason: Message, contrast: Message) -> Self {
        let [named, replies, marks, better_marks] = [SquareSet::EMPTY; 4];
        Self {
            idea,
            reason,
            contrast,
            named,
            replies,
            marks,
            better_marks,
            evidence: 0,
            discs,
            distance: 0,
            is_slight: false,
        }
    }

    /// One more sentence for the reason, and perhaps for the contrast.
    pub(super) fn adding(self, reason: Message, contrast: Option<Message>) -> Self {
        let contrast = sentences([self.contrast].into_iter().chain(contrast));
        Self { reason: sentences([self.reason, reason]), contrast, ..self }
    }

    pub(super) fn naming(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { named: self.named | squares.into_iter().collect(), ..self }
    }

    pub(super) fn marking(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { marks: self.marks | squares.into_iter().collect(), ..self }
    }

    /// Names these squares, and points at them.
    pub(super) fn about(self, squares: impl IntoIterator<Item = Square> + Copy) -> Self {
        self.naming(squares).marking(squares)
    }

    /// The same for a move of the opponent's. If that is the reply, it need not be told again.
    pub(super) fn punished_by(self, square: Square) -> Self {
        Self { replies: self.replies | square.into(), ..self.about([square]) }
    }

    pub(super) fn contrasting(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { better_marks: squares.into_iter().collect(), ..self }
    }

    pub(super) fn resting_on(self, evidence: usize) -> Self {
        Self { evidence, distance: evidence, ..self }
    }

    /// For a reason that can be seen sooner than the line proves it.
    pub(super) fn seen_after(self, distance: usize) -> Self {
        Self { distance, ..self }
    }

    pub(super) fn worth_at_least(self, discs: i32) -> Self {
        Self { discs: self.discs.max(discs), ..self }
    }

    pub(super) fn slight_if(self, is_slight: bool) -> Self {
        Self { is_slight: self.is_slight || is_slight, ..self }
    }

    /// Whether the contrast has one of these sentences.
    pub(crate) fn tells(&self, ids: &[&str]) -> bool {
        sentence_ids(&self.contrast).iter().any(|id| ids.contains(id))
    }

    /// How many sentences it has.
    pub(crate) fn length(&self) -> usize {
        sentence_ids(&self.reason).len() + sentence_ids(&self.contrast).len()
    }

    /// How much of a loss it accounts for, in hundredths of a disc.
    pub(super) fn share_of(&self, loss: i32) -> i32 {
        (0..self.distance).fold(100 * self.discs.min(loss), |share, _| share * FADING / 100)
    }
}

fn sentence_ids(message: &Message) -> Vec<&str> {
    let Some(Argument::List(_, items)) = message.argument("argument") else {
        return vec![message.id()];
    };
    (items.iter())
        .flat_map(
            |item| {
                if let Argument::Phrase(inner) = item { sentence_ids(inner) } else { Vec::new() }
            },
        )
        .collect()
}
