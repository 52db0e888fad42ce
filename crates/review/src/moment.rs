//! One mistake, and the words that every form of a review has for it.

use outflank_coach::{Loss, Mistake, Worth};
use outflank_engine::reversi::{Position, Square};
use outflank_games::reversi::names;
use outflank_view::overlay::signed;
use outflank_words::{Message, say, sentences};

use crate::listing::{Candidate, LARGE_LOSS};

/// A move that the coach has studied and found wanting.
#[derive(Clone, Copy, Debug)]
pub struct Moment<'a> {
    /// How many moves came before it.
    pub ply: usize,
    /// In which it was played.
    pub position: Position,
    pub loss: Loss,
    pub mistake: &'a Mistake,
    pub values: &'a [Worth],
}

impl Moment<'_> {
    pub(crate) fn candidate(&self) -> Candidate {
        Candidate { ply: self.ply, loss: self.loss, empties: self.position.empty_squares().len() }
    }

    /// The move, or the better one, and the play that follows it.
    pub fn line(&self, is_better: bool) -> Vec<Square> {
        let (first, rest) = if is_better {
            (self.loss.better, &self.mistake.alternative)
        } else {
            (self.loss.played, &self.mistake.punishment)
        };
        [first.square].into_iter().chain(rest.iter().copied()).collect()
    }

    /// The moves that are as good as the best, as far as the search can tell.
    pub fn right_moves(&self) -> impl Iterator<Item = Square> {
        let is_right = |&&played: &&Worth| Loss { played, ..self.loss }.is_nothing();
        self.values.iter().filter(is_right).map(|value| value.square)
    }

    /// A small loss with no reason would be a card that can only be learnt by heart.
    pub fn is_worth_practising(&self) -> bool {
        self.mistake.idea.is_some() || self.loss.discs() >= LARGE_LOSS
    }

    /// `Move 23: Black g7`.
    pub fn title(&self) -> Message {
        let Loss { side, played, .. } = self.loss;
        say!("review-moment", number = self.ply + 1, side, square = played.square)
    }

    /// The mover's lead before and after it, in a few words.
    pub fn swing(&self) -> Message {
        let [from, to] = [self.loss.better, self.loss.played].map(|worth| signed(worth.discs));
        say!("review-moment-cost", exact = self.loss.is_exact(), from, to)
    }

    /// What is wrong, what was better, and what it cost.
    pub fn explanation(&self) -> Message {
        sentences([self.mistake.message(), self.loss.message()])
    }

    /// What the better move does, after the reason, without which it would make no sense.
    pub fn comparison(&self) -> Option<Message> {
        Some(sentences([self.mistake.reason.clone(), self.mistake.contrast.clone()?]))
    }

    /// A [`line`](Self::line), with which it is and whether it is proved.
    pub fn line_told(&self, is_better: bool) -> Message {
        let moves = names(self.line(is_better)).join(" ");
        say!("review-named-line", better = is_better, exact = self.loss.is_exact(), moves)
    }
}
