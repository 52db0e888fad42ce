//! A colour that no reading has used. Beside a move that the story shows, it must be the mover's.

use outflank_engine::reversi::SquareSet;

use super::statement::Said;
use super::verdict::{Doubt, Fault, Proof, Verdict, every, require};
use super::{COLOURS, Judge, UNASSERTED, named_in, truth};
use crate::language::{Phrase, Role, Tag};
use crate::moment::{Moment, destinations};
use crate::scene::Kind;

/// Words that may tell what a move does to the other side, and not who made it.
const ELSEWHERE: [Tag; 10] = [
    Tag::After,
    Tag::Before,
    Tag::Cause,
    Tag::Can,
    Tag::Mind,
    Tag::Lose,
    Tag::Shed,
    Tag::Mistake,
    Tag::Worse,
    Tag::Flip,
];

impl Judge<'_> {
    /// "Find White's best move" and "which move wins for White?" say that White is to move.
    pub(super) fn asked_side(&self, said: Said<'_>) -> Verdict {
        let now = &self.scene.now;
        let is_put_to_a_side = said.has(Tag::Query)
            && said.has_any(&[Tag::Flip, Tag::Take, Tag::Find])
            && !said.has_any(&[Tag::Future, Tag::Would, Tag::Again]);
        let is_asked = self.scene.kind == Kind::Question
            && (is_put_to_a_side
                || said.phrase.mentions(&[Tag::Find])
                || said.has(Tag::Bare) && !said.has(Tag::Look) && said.who.or(said.by).is_none())
            && !said.has_any(&[Tag::Cause, Tag::Not, Tag::If, Tag::Then, Tag::Lose, Tag::Have])
            && !self.talk.tags.has_any(&[Tag::After, Tag::If, Tag::Past]);
        let is_owned_move =
            |group: &&Phrase| group.has_any(&[Tag::Move, Tag::Best]) && !group.is_named();
        let owners = said.phrase.family().into_iter().filter(is_owned_move);
        let sides = owners
            .chain(said.part(Role::Whom))
            .chain(said.who.filter(|_| is_put_to_a_side))
            .filter(|side| is_asked && side.has_any(&COLOURS));
        every(sides, |side| {
            require(self.side_in(side) == now.turn(), || {
                Fault::new(side.word_for(&COLOURS), now, truth::turn(now))
            })
        })
    }

    pub(super) fn stray_side(&self, said: Said<'_>, clause: &[Phrase]) -> Verdict {
        let (scene, tags) = (self.scene, self.talk.clause);
        let is_unread = !said.has_verb()
            || said.has(Tag::Act) && !said.has(Tag::Mind)
            || said.has(Tag::Vague)
                && said.part(Role::What).is_none()
                && said.has_any(&[Tag::Have, Tag::Play]);
        let colour = said.who.unwrap_or(said.phrase);
        let is_alone = tags.has(Tag::Black) != tags.has(Tag::White) && !tags.has(Tag::You);
        let is_told = !tags.has_any(&UNASSERTED) && !tags.has_any(&ELSEWHERE) && !said.is_open();
        let is_side = colour.has_any(&COLOURS) && !colour.has(Tag::Disc) && !colour.is_named();
        if !is_unread || !is_alone || !is_told || !is_side || scene.kind == Kind::Lesson {
            return Ok(Proof::default());
        }
        let named = named_in(clause);
        let is_spoken_of = |played: &&Moment| {
            let to = destinations(std::slice::from_ref(played));
            let is_of_that_kind =
                [(Tag::Corner, SquareSet::CORNERS), (Tag::Xsquare, SquareSet::X_SQUARES)]
                    .into_iter()
                    .any(|(tag, squares)| tags.has(tag) && !(to & squares).is_empty());
            if named.is_empty() {
                is_of_that_kind && scene.kind != Kind::Reply
            } else {
                !(to & named).is_empty()
            }
        };
        let shown = match () {
            () if scene.is_overview() => &scene.next[..],
            () if scene.played.is_empty() && !named.is_empty() => std::slice::from_ref(&scene.now),
            () => &scene.played[..],
        };
        let mut moves = shown.iter().filter(is_spoken_of).peekable();
        let Some(&first) = moves.peek() else { return Ok(Proof::default()) };
        require(moves.any(|played| played.mover() == self.side_in(colour)), || Fault {
            letters: colour.word_for(&COLOURS),
            doubt: Doubt::Side,
            at: first.clone(),
        })
    }
}
