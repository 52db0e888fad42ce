//! Whether a disc can ever be turned.

use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Fate, SquareSet, fate, stable_discs};
use outflank_words::say;

use super::statement::Said;
use super::verdict::{Fault, Proof, Verdict, every, require, some};
use super::{Judge, truth};
use crate::language::{Phrase, Tag};
use crate::moment::Moment;

/// Enough for nearly every disc. A claim of `stable` searches further.
const FATE: Budget = Budget::nodes(300_000);

impl Judge<'_> {
    /// Those of some discs that are proved stable, and those that are proved not to be.
    pub(super) fn fates(&self, at: &Moment, discs: SquareSet) -> (SquareSet, SquareSet) {
        let Some(position) = at.position() else { return (discs, discs) };
        let backing = Some(&self.scene.backing).filter(|_| *at == self.scene.now);
        let mut stable = discs
            & (stable_discs(&position) | backing.map(|claimed| claimed.stable).unwrap_or_default());
        let mut unstable = discs & backing.map(|claimed| claimed.unstable).unwrap_or_default();
        for square in discs - stable - unstable {
            match fate(&position, square, FATE) {
                Fate::Stable(_) => stable |= square.into(),
                Fate::Flips(_) => unstable |= square.into(),
                Fate::Unknown => {}
            }
        }
        (stable, unstable)
    }

    pub(super) fn can_ever_flip(&self, said: Said<'_>, what: Option<&Phrase>) -> Verdict {
        let Some(what) = what else { return Ok(Proof::loose()) };
        let at = &self.talk.focus;
        let is_meant = what.has(Tag::Pronoun) || what.has(Tag::New) || what.has(Tag::This);
        let placed = at.last().map(|ply| SquareSet::from(ply.to())).unwrap_or_default();
        let meant = match () {
            () if what.is_named() => vec![what.squares()],
            () if is_meant => [self.talk.squares, placed]
                .into_iter()
                .filter(|squares| !(*squares & at.filled()).is_empty())
                .collect(),
            () => Vec::new(),
        };
        self.settle_spots(what);
        let is_denied = said.is_denied() != what.has(Tag::None);
        some(meant, |squares| {
            every(squares & if what.is_named() { SquareSet::ALL } else { at.filled() }, |square| {
                let word = what.spots.iter().find(|spot| spot.path[0] == square).map_or_else(
                    || said.phrase.word_for(&[Tag::Not, Tag::Can]),
                    |spot| spot.letters.clone(),
                );
                let (stable, unstable) = self.fates(at, SquareSet::from(square) & at.filled());
                let name = at.name(square);
                match (stable.is_empty(), unstable.is_empty()) {
                    _ if at.owner(square).is_none()
                        && (self.scene.is_asking()
                            || is_denied && SquareSet::CORNERS.contains(square)) =>
                    {
                        Ok(Proof::loose())
                    }
                    _ if at.owner(square).is_none() => {
                        Err(Fault::new(word, at, truth::content(at, square)))
                    }
                    (true, true) => {
                        Err(Fault::undecided(word, at, say!("undecided-fate", square = name)))
                    }
                    // Without "never", it may only mean that no move turns it now.
                    (true, _)
                        if is_denied
                            && !said.has(Tag::Never)
                            && !Color::ALL.iter().flat_map(|&side| at.moves_of(side)).any(
                                |next| next.last().is_some_and(|ply| ply.taken.contains(square)),
                            ) =>
                    {
                        Ok(Proof::loose())
                    }
                    (is_unstable, _) => require(is_unstable != is_denied, || {
                        Fault::new(
                            word,
                            at,
                            say!("words-stable", square = name, stable = !is_unstable),
                        )
                    }),
                }
            })
        })
    }
}
