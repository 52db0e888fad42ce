//! Whether words speak of the position before a step's move, or of the one after it.

use outflank_engine::reversi::SquareSet;
use outflank_words::say;

use super::kinds::OF_MOVES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, some};
use super::{Judge, named_in};
use crate::language::{Phrase, Reading, Role, Tag};
use crate::moment::{Moment, destinations};
use crate::scene::Scene;

fn names_any(phrase: &Phrase, squares: SquareSet) -> bool {
    !(named_in(std::slice::from_ref(phrase)) & squares).is_empty()
}

/// Whether it speaks of what stands on a square, as "h8 is black" does, and not of a move there.
fn is_of_a_disc(phrase: &Phrase) -> bool {
    let is_of_a_move = phrase.mentions(&[Tag::Move, Tag::Legal, Tag::Illegal])
        || phrase.mentions(&OF_MOVES)
        || phrase.part(Role::By).is_some()
        || phrase.part(Role::What).is_some_and(|what| what.has(Tag::Empty));
    phrase.has_any(&[Tag::Is, Tag::Have]) && !is_of_a_move
}

/// The end of the last phrase that tells one of the step's moves. Naming its square is not enough.
pub(super) fn last_telling(readings: &[Reading], scene: &Scene) -> Option<usize> {
    let tells = |phrase: &&Phrase| {
        let is_spared = phrase.has(Tag::Not) && phrase.part(Role::By).is_none();
        names_any(phrase, destinations(&scene.played)) && !is_of_a_disc(phrase) && !is_spared
    };
    let phrases = readings.iter().flat_map(|reading| &reading.phrases);
    phrases.filter(tells).map(|phrase| phrase.letters.end).max()
}

impl Judge<'_> {
    /// Whether a statement leads up to the move, as in "Black has two moves, and plays h8".
    pub(super) fn sets_the_scene(&self, said: Said<'_>) -> bool {
        let is_of_the_new_disc =
            is_of_a_disc(said.phrase) && names_any(said.phrase, destinations(&self.scene.played));
        let is_emptiness =
            said.has(Tag::Is) && said.part(Role::As).is_some_and(|state| state.has(Tag::Empty));
        self.tells_its_move_until.is_some_and(|end| said.phrase.letters.start < end)
            && !self.talk.has_narrated
            && !said.has(Tag::Now)
            && !is_of_the_new_disc
            && !is_emptiness
    }

    /// Whether a past tense looks back to before the move, and does not tell what came of it.
    pub(super) fn looks_back(&self, said: Said<'_>) -> bool {
        let onward = [Tag::Would, Tag::Cause, Tag::Final, Tag::Then, Tag::After];
        let is_now = said.has(Tag::Now) && !said.has(Tag::Already);
        said.has(Tag::Past) && !said.has_any(&onward) && !is_now
    }

    /// "g7 was white." A disc has often been of both colours, so only the last move counts.
    pub(super) fn as_it_was(&self, said: Said<'_>) -> Verdict {
        some(self.earlier(), |at| self.is_at(said, &at)).map_err(|fault| {
            let mut past = self.scene.now.history().skip(1);
            if past.any(|at| self.is_at(said, &at).is_ok()) {
                Fault::undecided(fault.letters, &fault.at, say!("words-when-undecided"))
            } else {
                fault
            }
        })
    }

    /// "Is still black" and "is no longer black" are proved only of what was black before.
    pub(super) fn was_so_too(&self, said: Said<'_>) -> Proof {
        let was_so = |at: &Moment| self.is_at(said.without(Tag::Not), at).is_ok();
        let is_loose = self.talk.clause.has(Tag::Still) && !self.earlier().iter().any(was_so);
        Proof { is_loose, ..Proof::default() }
    }

    /// "White can flip e5 but not d5": the move that was offered is not played before the denial.
    pub(super) fn is_only_offered(&self, said: Said<'_>, at: &Moment) -> bool {
        let onward = [Tag::Then, Tag::After, Tag::Again, Tag::Future, Tag::Cause];
        said.has(Tag::Can)
            && said.is_denied()
            && !said.has_any(&onward)
            && self.talk.are_moves_offered
            && self.talk.moves.contains(at)
            && self.side(said) == at.mover()
            && self.is_unplayed(at)
    }
}
