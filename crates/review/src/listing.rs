//! Which mistakes a review lists: the few that weigh most, and every large one that is proved.

use outflank_coach::Loss;

/// So many are listed by their weight.
pub(crate) const HEAVIEST: usize = 5;
/// One more is studied, since a closer look clears some.
pub(crate) const SUSPECTS_A_SIDE: usize = HEAVIEST + 1;
/// A loss of so many discs is large, however the game stood.
pub(crate) const LARGE_LOSS: i32 = 8;
/// A lighter mistake decided nothing. A won game turned into a lost one weighs at least 2.
const LEAST_WEIGHT: f64 = 0.25;

/// A move of the game, which was played with so many squares empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) ply: usize,
    pub(crate) loss: Loss,
    pub(crate) empties: u32,
}

impl Candidate {
    /// How much it mattered: eight discs thrown away from a level game count for far more than
    /// eight from a lead of forty, and the more so the nearer the end.
    pub(crate) fn weight(&self) -> f64 {
        let (loss, doubt) = (self.loss, 4.0 + f64::from(self.empties) / 5.0);
        // `hypot` may round differently from one machine to the next; `sqrt` may not.
        let chance = |lead: i32| {
            let proved = if loss.is_exact() { f64::from(lead.signum()) } else { 0.0 };
            proved + f64::from(lead) / (f64::from(lead * lead) + doubt * doubt).sqrt()
        };
        chance(loss.better.discs) - chance(loss.played.discs) + f64::from(loss.discs()) / 64.0
    }

    fn is_large_and_proved(&self) -> bool {
        let changes_result = self.loss.better.discs.signum() != self.loss.played.discs.signum();
        self.loss.is_exact() && (changes_result || self.loss.discs() >= LARGE_LOSS)
    }
}

/// The plies of the `heaviest` mistakes and of all that are large and proved, in the order of play.
pub(crate) fn choose(moves: impl Iterator<Item = Candidate>, heaviest: usize) -> Vec<usize> {
    let mut mistakes: Vec<_> = moves.filter(|played| played.loss.is_clear()).collect();
    mistakes.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
    let is_listed = |(rank, mistake): &(usize, &Candidate)| {
        mistake.is_large_and_proved() || (*rank < heaviest && mistake.weight() >= LEAST_WEIGHT)
    };
    let listed = mistakes.iter().enumerate().filter(is_listed);
    let mut plies: Vec<_> = listed.map(|(_, mistake)| mistake.ply).collect();
    plies.sort_unstable();
    plies
}
