//! Which words speak of this board, and how surely.

use super::parity::has_parity;
use super::statement::Said;
use super::verdict::Fault;
use super::{COLOURS, Judge, OUTCOMES};
use crate::language::{Phrase, Reading, Role, Tag};
use crate::scene::Kind;

/// Whether words that name no side, square or number still point at the board in hand.
fn is_on_this_board(group: &Phrase) -> bool {
    let is_particular =
        group.has_any(&[Tag::Definite, Tag::None, Tag::Top, Tag::Bottom, Tag::Left, Tag::Right]);
    group.area.is_some()
        || group.has(Tag::Neither)
        || is_particular
            && group.has_any(&[
                Tag::Corner,
                Tag::Edge,
                Tag::Row,
                Tag::Column,
                Tag::New,
                Tag::Flipped,
            ])
        || group.has(Tag::Move) && group.has_any(&[Tag::Other, Tag::None])
}

impl Judge<'_> {
    /// `None` for a sentence about the game at large. Otherwise, whether it speaks of this board so
    /// surely that what cannot be told of it is a fault.
    pub(super) fn scrutiny(&self, reading: &Reading) -> Option<bool> {
        let (tags, phrases) = (reading.tags, reading.phrases.iter().flat_map(Phrase::family));
        let is_tied = tags.has(Tag::Here) || self.passage.quotes(&reading.letters).next().is_some();
        let has_square = phrases.clone().any(Phrase::is_named);
        let has_colour = tags.has_any(&COLOURS);
        if self.scene.kind != Kind::Lesson {
            let is_general = tags.has(Tag::General) && !(is_tied || has_square || has_colour);
            return (!is_general).then_some(true);
        }
        let has_figure =
            tags.has_any(&OUTCOMES) || phrases.clone().any(|part| part.count().is_some());
        match () {
            () if is_tied => Some(true),
            () if tags.has_any(&[Tag::General, Tag::If, Tag::Maybe]) => None,
            () if has_colour && has_square => Some(true),
            () if has_colour && has_figure => Some(false),
            () => (has_square && !tags.has(Tag::You)).then_some(false),
        }
    }

    /// Whether a phrase says anything about this position.
    pub(super) fn is_anchored(&self, said: Said<'_>) -> bool {
        said.by.is_some_and(|by| by.has(Tag::Pronoun))
            || (self.scene.is_asking() && said.has_verb())
            || said.who.is_some()
            || said.has(Tag::Is) && said.phrase.family().into_iter().any(has_parity)
            || said.has_any(&[Tag::Alone, Tag::This])
            || said.phrase.mentions(&[COLOURS.as_slice(), &OUTCOMES, &[Tag::This]].concat())
            || said.has_verb()
                && self.scene.kind != Kind::Lesson
                && said.phrase.family().into_iter().any(is_on_this_board)
            || said.phrase.family().iter().any(|part| part.is_named() || part.count().is_some())
            || (said.has_verb() && said.by.is_none() && said.is_about_the_move())
    }

    /// Who makes a move, and who wins, do not depend on the words that follow.
    pub(super) fn is_firm(&self, said: Said<'_>, fault: &Fault) -> bool {
        if said.counts_nothing(&fault.letters) && self.talk.is_noun_fresh && !said.has(Tag::Vague) {
            return true;
        }
        let is_of_side = said.who.is_some_and(|who| who.word_for(&COLOURS) == fault.letters);
        let is_event = said.is_about_the_move() && !said.has_any(&[Tag::Can, Tag::Not, Tag::Past]);
        let has_subject =
            said.who.or(said.part(Role::Whom)).is_some() || said.by.is_some_and(Phrase::is_named);
        let is_of_count = said.has_any(&[Tag::Have, Tag::Flip, Tag::Take])
            && said.part(Role::What).is_some_and(|what| {
                what.has_any(&[Tag::Disc, Tag::Move, Tag::Corner])
                    && !what.has(Tag::Vague)
                    && what
                        .count()
                        .is_some_and(|count| count.letters == fault.letters && count.value > 1)
            });
        let is_of_owner = said.phrase.family().into_iter().any(|group| {
            group.has(Tag::Disc)
                && group.has_any(&COLOURS)
                && group.spots.iter().any(|spot| spot.letters == fault.letters)
        });
        let is_of_colour =
            said.has(Tag::Is) && said.part(Role::As).is_some_and(|state| state.has_any(&COLOURS));
        let is_of_access = said.has(Tag::Can)
            && said.has_any(&[Tag::Play, Tag::Take])
            && has_subject
            && said.part(Role::What).is_some_and(Phrase::is_named);
        let is_of_square = said.has(Tag::Play)
            && said.part(Role::What).is_some_and(Phrase::is_named)
            && (said.has(Tag::Bare) && self.scene.is_asking()
                || said.who.is_some() && !said.has(Tag::Can));
        let is_of_kind = said.has_any(&[Tag::Play, Tag::Take])
            && said.part(Role::What).is_some_and(|what| {
                what.has_any(&[Tag::Corner, Tag::Xsquare, Tag::Csquare]) && what.count().is_none()
            })
            && (has_subject
                || said.has(Tag::Bare) && !said.has(Tag::Alone) && self.scene.is_asking());
        is_of_side && is_event
            || is_of_square
            || is_of_kind
            || said.has_any(&[Tag::Level, Tag::Better, Tag::Worse]) && has_subject
            || said.has(Tag::Skip) && said.part(Role::Margin).is_some()
            || (is_of_colour || is_of_access) && !said.has(Tag::Partial)
            || said.has(Tag::Result) && said.has(Tag::Standing) && self.scene.kind == Kind::Reply
            || is_of_owner
                && !said.has_any(&[Tag::Past, Tag::Would])
                && (self.scene.is_asking() || !said.has(Tag::Mind))
            || is_of_count && has_subject && !said.has(Tag::Partial)
            || said.has_any(&[Tag::Result, Tag::Lead, Tag::Trail])
                && (has_subject || said.part(Role::Margin).is_some() && !said.has(Tag::Standing))
    }
}
