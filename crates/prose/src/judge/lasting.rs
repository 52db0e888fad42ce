//! Statements about the rest of the game: "never again", "for good".

use outflank_words::say;

use super::Judge;
use super::kinds::OF_MOVES;
use super::squares::PLACES;
use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, some};
use crate::language::{Phrase, Role, Tag};
use crate::moment::Moment;

/// Every line of a game with six empty squares, or of one that is nearly blocked.
const POSITIONS: u32 = 2_000;

/// Whether something is so here and in every position that can follow, within the budget.
fn always(at: &Moment, is_so: &dyn Fn(&Moment) -> bool, budget: &mut u32) -> bool {
    *budget = budget.saturating_sub(1);
    *budget > 0 && is_so(at) && at.moves().iter().all(|next| always(next, is_so, budget))
}

/// Whether it says of all the positions to come something that can be judged of each.
fn is_foretold(said: Said<'_>, verb: Tag) -> bool {
    let is_plain =
        |what: &Phrase| what.is_named() || what.has(Tag::Corner) && !what.has(Tag::Definite);
    match verb {
        Tag::Play | Tag::Take => {
            said.is_denied()
                && said.has_any(&[Tag::Can, Tag::Future])
                && said.part(Role::What).is_none_or(is_plain)
        }
        Tag::Have => said.part(Role::What).is_some_and(|what| !what.has(Tag::Other)),
        _ => matches!(verb, Tag::Is | Tag::Lead | Tag::Trail),
    }
}

/// Whether it denies a side every move, as "cannot move" and "has no moves" do.
fn is_stuck(said: Said<'_>, verb: Tag) -> bool {
    let is_any_move = |what: &Phrase| {
        what.has(Tag::Move)
            && !what.is_named()
            && what.count().is_none()
            && what.area.is_none()
            && !what.has_any(&PLACES)
            && !what.has_any(&OF_MOVES)
            && (said.is_denied() || what.has(Tag::None))
    };
    match (verb, said.part(Role::What)) {
        (Tag::Play, None) => said.is_denied() && said.has(Tag::Can),
        (Tag::Play | Tag::Have, Some(what)) => is_any_move(what),
        _ => false,
    }
}

impl Judge<'_> {
    /// What "never" and "for good" add to a statement that is true for now.
    pub(super) fn lasts(&self, said: Said<'_>, verb: Tag) -> Verdict {
        // "Cannot move any more" is for good, unless the words go on to tell of a pass.
        let is_stuck = is_stuck(said, verb);
        let is_no_more = is_stuck && (said.has(Tag::Anymore) || self.talk.clause.has(Tag::Anymore));
        let is_lasting = said.has(Tag::Never)
            || said.has(Tag::General) && said.has(Tag::Future)
            || is_no_more && !self.talk.tags.has(Tag::Skip);
        let is_proved_already =
            verb == Tag::Flip || said.phrase.mentions(&[Tag::Stable]) && !said.is_denied();
        if !is_lasting || is_proved_already {
            // "Cannot move again" and "has no moves left" may be of this turn or of all.
            let is_spent = |what: &Phrase| what.has_any(&[Tag::More, Tag::Empty]);
            let is_loose = said.has(Tag::Again) && said.is_denied()
                || is_stuck
                    && self.talk.focus.turn().is_some()
                    && (is_no_more || said.part(Role::What).is_some_and(is_spent));
            return Ok(Proof { is_loose, ..Proof::default() });
        }
        // A title or a past tense looks over a story, and a supposition over some other game.
        let is_elsewhere = self.scene.is_overview()
            || self.scene.now.is_checkers()
            || said.has_any(&[Tag::Past, Tag::Would, Tag::Cause]);
        if !is_foretold(said, verb) || is_elsewhere {
            return Ok(Proof::loose());
        }
        let state = said.without(Tag::Future);
        let is_so = |at: &Moment| self.state(state, verb, at).is_ok();
        let named = said.part(Role::What).filter(|what| what.is_named()).map(Phrase::squares);
        some(self.here(), |at| {
            let proof = self.state(state, verb, &at)?;
            // A stable disc stays as it is, and nobody plays on a disc.
            let discs = named.unwrap_or(proof.squares);
            let is_fixed = || {
                !discs.is_empty()
                    && (discs - at.filled()).is_empty()
                    && (verb == Tag::Play || self.fates(&at, discs).0 == discs)
            };
            if proof.is_loose || is_fixed() || always(&at, &is_so, &mut POSITIONS.clone()) {
                return Ok(Proof { is_loose: proof.is_loose, ..Proof::default() });
            }
            let story = &self.scene.next;
            if story.last().is_some_and(|end| end.turn().is_none()) && story.iter().all(is_so) {
                return Ok(Proof::loose());
            }
            let word = said.phrase.word_for(&[Tag::Never]);
            Err(Fault::undecided(word, &at, say!("words-lasting-undecided")))
        })
    }
}
