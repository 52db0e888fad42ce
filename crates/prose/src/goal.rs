//! What an exercise's question asks of its answer.

use outflank_engine::Color;

use crate::language::{Class, Passage, Phrase, Role, Tag, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    Good,
    /// At least a draw.
    Draw,
    Win,
    Best,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub aim: Aim,
    /// False if the question asks for more, as in "win with a quiet move".
    pub is_whole: bool,
}

/// The result that a Reversi question asks `mover` to play for, if it asks for one.
pub fn goal(question: &Passage, mover: Color, vocabulary: &Vocabulary) -> Option<Goal> {
    let readings =
        vocabulary.read(question, false).filter(|reading| !question.is_marked(&reading.letters));
    let phrases: Vec<_> = readings.flat_map(|reading| reading.phrases).collect();
    let other = if mover == Color::Black { Tag::White } else { Tag::Black };
    let is_own = |said: &&Phrase| {
        let subjects =
            said.parts(Role::Who).chain(said.parts(Role::By)).chain(said.parts(Role::Whom));
        said.has(Tag::Cause)
            || !subjects.into_iter().any(|subject| subject.has_any(&[other, Tag::Opponent]))
    };
    let own = || phrases.iter().filter(is_own);
    let is_request = |said: &&Phrase| {
        said.mentions(&[Tag::Find]) || said.has(Tag::Bare) && said.part(Role::Who).is_none()
    };
    let asks_more = own().filter(is_request).any(narrows);
    if own().filter(is_request).any(|said| said.mentions(&[Tag::Mistake, Tag::Worst, Tag::Wrong])) {
        return None;
    }
    let requested = own().filter(is_request).filter_map(aim).max();
    // "One move wins. Which?" sets a goal, but "Black is winning. Play a quiet move" does not.
    let aim = requested.or_else(|| own().filter(|_| !asks_more).filter_map(aim).max())?;
    let has_square = phrases.iter().flat_map(Phrase::family).any(|part| part.spots.len() > 1);
    let is_narrowed = own().any(|said| self::aim(said).is_some() && narrows(said));
    Some(Goal { aim, is_whole: !asks_more && !has_square && !is_narrowed })
}

fn aim(said: &Phrase) -> Option<Aim> {
    let family = said.family();
    let is_supposed = said.has_any(&[Tag::If, Tag::Past, Tag::Maybe, Tag::Cause]);
    if is_supposed || said.part(Role::By).is_some_and(|by| by.is_named() && by.spots.len() == 1) {
        return None;
    }
    let of = |part: &&Phrase| {
        let is_verb = part.class == Class::SAY;
        let is_denied = part.has_any(&[Tag::Not, Tag::None]) || said.has(Tag::Not);
        match () {
            () if is_verb && !part.has_any(&[Tag::Result, Tag::Good, Tag::Best]) => None,
            () if is_denied => (part.has(Tag::Lose) && !said.has(Tag::Can)).then_some(Aim::Draw),
            () if part.has(Tag::Best)
                || part.has(Tag::Better) && part.has(Tag::Definite)
                || part.has_any(&[Tag::Most, Tag::Fewest]) && is_verb =>
            {
                Some(Aim::Best)
            }
            () if part.has(Tag::Win) => Some(Aim::Win),
            () if part.has(Tag::Draw) => Some(Aim::Draw),
            () => {
                (part.has(Tag::Good) && said.mentions(&[Tag::Find, Tag::Bare])).then_some(Aim::Good)
            }
        }
    };
    family.iter().filter_map(of).max()
}

/// Whether a request says something of its move besides the result.
fn narrows(said: &Phrase) -> bool {
    use Tag::*;
    let kinds = [
        Quiet, Loud, Wedge, Corner, Xsquare, Csquare, Edge, Top, Bottom, Left, Right, Marked,
        Region, Flip, Cause, Skip, End, Partial, Safe, Other, Row, Column, Diagonal, Choose, Sure,
    ];
    let is_figured = |part: &&Phrase| {
        part.is_named() || part.part(Role::Margin).or(part.part(Role::Score)).is_some()
    };
    said.mentions(&kinds) || said.family().iter().any(is_figured)
}
