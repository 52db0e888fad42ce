//! How an exercise stands. It is read off the moves on the board each time, so that no order of
//! Undo, Back and free play can leave a stale verdict.

use outflank_games::Table;

use super::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// Nothing on the board is being judged.
    Free,
    /// The exercise waits for its answer, which nothing may give away.
    Open,
    /// The last move was the story's own answer.
    Followed,
    /// The last move was a right answer that the story does not play.
    Right,
    Wrong,
    /// Not what a drill asks for, but a better move than its answer.
    Stronger,
    /// Further moves have followed a wrong answer.
    Astray,
    /// Right so far, and being played out against perfect defence.
    PlayingOut,
    /// Still being played out, but a later move has thrown the result away.
    Slipped,
    /// Right, but there is no computer to play it out against.
    Undefended,
    /// Played out to the end. `perfect` is the margin that perfect play gives the reader.
    Ended {
        is_held: bool,
        perfect: i32,
    },
}

impl Attempt {
    pub(crate) fn is_right(self) -> bool {
        matches!(self, Self::Followed | Self::Right | Self::Ended { is_held: true, .. })
    }

    pub(crate) fn is_wrong(self) -> bool {
        matches!(self, Self::Wrong | Self::Slipped | Self::Ended { is_held: false, .. })
    }

    /// Whether the move on the board is an answer that has been turned away.
    pub(crate) fn is_refused(self) -> bool {
        matches!(self, Self::Wrong | Self::Stronger)
    }

    /// Whether help from the engine would spoil the exercise.
    pub(crate) fn is_a_test(self) -> bool {
        matches!(self, Self::Open | Self::PlayingOut)
    }
}

/// A lost position is only "held" by losing it no worse.
pub(super) fn holds(margin: i32, perfect: i32) -> bool {
    if perfect < 0 { margin >= perfect } else { margin.signum() == perfect.signum() }
}

impl<T: Table> Session<T> {
    pub(crate) fn attempt(&self) -> Attempt {
        let Some((_, exercise)) = self.exercise() else {
            let is_fresh = self.visit.by_answer && self.visit.detour.is_empty();
            return if is_fresh { Attempt::Followed } else { Attempt::Free };
        };
        let Some(((answer, _), later)) = self.visit.detour.split_first() else {
            return Attempt::Open;
        };
        match (exercise.accept.contains(answer), exercise.margin, later) {
            (false, _, []) if exercise.stronger.contains(answer) => Attempt::Stronger,
            (false, _, []) => Attempt::Wrong,
            (false, _, _) => Attempt::Astray,
            (true, None, []) => Attempt::Right,
            (true, None, _) => Attempt::Free,
            (true, Some(_), _) if self.visit.is_undefended => Attempt::Undefended,
            (true, Some(perfect), _) => self.played_out(perfect),
        }
    }

    fn played_out(&self, perfect: i32) -> Attempt {
        let (Some(reader), None) = (self.story_table().turn(), self.table().turn()) else {
            return if self.visit.slip.is_some() { Attempt::Slipped } else { Attempt::PlayingOut };
        };
        let counts = self.table().counts();
        let lead = counts[reader].cast_signed() - counts[reader.opponent()].cast_signed();
        // The solver gives the squares left empty to the winner, so the same is done here.
        let margin = lead + lead.signum() * (64 - counts.black - counts.white).cast_signed();
        Attempt::Ended { is_held: holds(margin, perfect), perfect }
    }

    /// The position in which the defence is to move, if it is.
    pub(crate) fn position_to_defend(&self) -> Option<String> {
        let is_waiting = matches!(self.attempt(), Attempt::PlayingOut | Attempt::Slipped)
            && self.table().turn() != self.story_table().turn();
        is_waiting.then(|| self.table().for_search())?
    }
}
