//! Statements about the rest of the game: "never again", "for good".

use outflank_words::say;

use super::Judge;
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

impl Judge<'_> {
    /// What "never" and "for good" add to a statement that is true for now.
    pub(super) fn lasts(&self, said: Said<'_>, verb: Tag) -> Verdict {
        let is_lasting = said.has(Tag::Never) || said.has(Tag::General) && said.has(Tag::Future);
        let is_proved_already =
            verb == Tag::Flip || said.phrase.mentions(&[Tag::Stable]) && !said.is_denied();
        if !is_lasting || is_proved_already {
            // "Cannot move again" may be of this turn or of all.
            let is_loose = said.has(Tag::Again) && said.is_denied();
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
