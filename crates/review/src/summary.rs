//! A review in brief: the result, where the discs went, and one thing to work on.

use outflank_coach::Idea;
use outflank_engine::{Color, Outcome};
use outflank_words::{Message, say};

use crate::analysis::Analysis;
use crate::moment::Moment;

/// A third of a game, by the squares that are still empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middle,
    Endgame,
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::Endgame];

    const fn of(empties: u32) -> Self {
        match empties {
            41.. => Self::Opening,
            21.. => Self::Middle,
            _ => Self::Endgame,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Opening => say!("review-opening"),
            Self::Middle => say!("review-middle-game"),
            Self::Endgame => say!("review-endgame"),
        }
    }
}

/// What one side gave away in one phase.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PhaseLoss {
    pub discs: u32,
    /// How many moves it made there.
    pub moves: u32,
}

/// One thing for a side to work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Focus {
    pub side: Color,
    /// Behind the weightiest of its listed mistakes, if any of them has a reason.
    pub idea: Option<Idea>,
    /// In which it lost most.
    pub phase: Phase,
}

impl Focus {
    pub fn advice(&self) -> Message {
        self.idea
            .map_or(say!("review-focus-phase", phase = self.phase.name()), |idea| idea.advice())
    }
}

/// How many moves there are to learn from, among those of `side` or of both.
pub fn found(count: usize, side: Option<Color>) -> Message {
    match side.filter(|_| count == 0) {
        Some(side) => say!("review-found-none-of", side),
        None => say!("review-found", count),
    }
}

impl Analysis {
    /// How the game ended, as told to the one who played `reader`.
    pub fn result(&self, reader: Option<Color>) -> Message {
        let (moves, end) = (self.moves().len(), self.position(self.moves().len()));
        let Some(outcome) = end.outcome() else { return say!("review-not-played-out", moves) };
        let (side, won) = match outcome {
            Outcome::Draw => return say!("review-drawn", each = end.discs().black),
            Outcome::Win(winner) => (reader.unwrap_or(winner), reader == Some(winner)),
        };
        let (own, other) = (end.discs()[side], end.discs()[side.opponent()]);
        match reader {
            Some(_) => say!("review-your-result", won, own, other),
            None => say!("review-won", side, own, other),
        }
    }

    /// In the order of [`Phase::ALL`]. An estimate that is within the search's noise counts as nothing.
    pub fn phase_losses(&self, side: Color) -> [PhaseLoss; 3] {
        let mut phases = [PhaseLoss::default(); 3];
        for played in self.losses().filter(|played| played.loss.side == side) {
            let phase = &mut phases[Phase::of(played.empties) as usize];
            phase.moves += 1;
            if !played.loss.is_nothing() {
                phase.discs += played.loss.discs().unsigned_abs();
            }
        }
        phases
    }

    /// What the figures of [`phase_losses`](Self::phase_losses) are.
    pub fn losses_caption(&self) -> Message {
        say!("review-losses", exact = self.losses().all(|played| played.loss.is_exact()))
    }

    /// The `most` heaviest of the listed mistakes, in the order of play.
    pub fn turning_points(&self, side: Option<Color>, most: usize) -> Vec<Moment<'_>> {
        let mut moments = self.moments(side);
        moments.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        moments.truncate(most);
        moments.sort_by_key(|moment| moment.ply);
        moments
    }

    /// For the side asked about, or else for the loser. `None` if no mistake is listed.
    pub fn focus(&self, side: Option<Color>) -> Option<Focus> {
        let mut moments = self.moments(side);
        let outcome = self.position(self.moves().len()).outcome();
        let loser = moments
            .iter()
            .find(|moment| outcome == Some(Outcome::Win(moment.loss.side.opponent())));
        let heaviest = moments.iter().max_by(|one, other| weight(one).total_cmp(&weight(other)));
        let side = loser.or(heaviest)?.loss.side;
        moments.retain(|moment| moment.loss.side == side);

        let total = |idea: &Idea| -> f64 {
            moments.iter().filter(|moment| moment.mistake.idea == Some(*idea)).map(weight).sum()
        };
        let ideas = moments.iter().filter_map(|moment| moment.mistake.idea);
        let idea = ideas.max_by(|one, other| total(one).total_cmp(&total(other)));
        let losses = self.phase_losses(side);
        let phase = Phase::ALL.into_iter().max_by_key(|&phase| losses[phase as usize].discs)?;
        Some(Focus { side, idea, phase })
    }
}

fn weight(moment: &Moment) -> f64 {
    moment.candidate().weight()
}
