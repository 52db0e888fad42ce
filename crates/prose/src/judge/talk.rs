//! What "it", "you", "the other" and a bare number refer back to.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;

use super::Judge;
use super::counts::NOUNS;
use super::squares::region_named;
use super::statement::Said;
use super::verdict::Proof;
use crate::language::{Phrase, Role, Tag, Tags};
use crate::moment::Moment;
use crate::scene::{Kind, Scene};

/// What the passage has spoken of so far.
pub(super) struct Talk {
    /// The position that the words have reached, and others that they may still mean.
    pub(super) focus: Moment,
    pub(super) behind: Vec<Moment>,
    /// The moves and squares that "it" and "them" stand for.
    pub(super) moves: Vec<Moment>,
    pub(super) squares: SquareSet,
    /// Whether those moves came up in this sentence.
    pub(super) are_moves_fresh: bool,
    /// Whether they were only said to be possible.
    pub(super) are_moves_offered: bool,
    /// All that have come up, which "the other" leaves out.
    pub(super) known: SquareSet,
    /// What a bare number counts, as in "Black has four moves, and White three".
    pub(super) noun: Tags,
    pub(super) is_noun_fresh: bool,
    /// Those of all the words in this sentence.
    pub(super) tags: Tags,
    pub(super) is_question: bool,
    pub(super) is_read_whole: bool,
    /// Those of the words in this clause.
    pub(super) clause: Tags,
    /// The squares that this sentence names.
    pub(super) named: SquareSet,
    pub(super) side: Option<Color>,
    /// Whether "he" could be either side.
    pub(super) are_both_subjects: bool,
    pub(super) you: Option<Color>,
    /// Whether the step's own move has been told.
    pub(super) has_narrated: bool,
}

impl Talk {
    pub(super) fn new(scene: &Scene) -> Self {
        Self {
            focus: scene.now.clone(),
            behind: Vec::new(),
            moves: Vec::new(),
            squares: SquareSet::EMPTY,
            are_moves_fresh: false,
            are_moves_offered: false,
            known: SquareSet::EMPTY,
            noun: Tags::default(),
            is_noun_fresh: false,
            tags: Tags::default(),
            is_question: false,
            is_read_whole: false,
            clause: Tags::default(),
            named: SquareSet::EMPTY,
            side: None,
            are_both_subjects: false,
            you: scene.you,
            has_narrated: false,
        }
    }
}

impl Judge<'_> {
    pub(super) fn remember(&mut self, said: Said<'_>, proof: Proof) {
        let side = said.who.and_then(|who| self.side_in(who));
        if said.has(Tag::Turn) && said.has(Tag::You) {
            self.talk.you = side;
        } else if said.phrase.mentions(&[Tag::You]) {
            self.talk.you = Some(self.cast.get().you);
        }
        self.remember_noun(said);
        let named: SquareSet = said.phrase.family().into_iter().flat_map(Phrase::squares).collect();
        let squares = [proof.squares, named].into_iter().find(|squares| !squares.is_empty());
        self.talk.squares = squares.unwrap_or(self.talk.squares);
        self.talk.known |= named;
        self.talk.are_both_subjects |=
            side.zip(self.talk.side).is_some_and(|(new, old)| new != old);
        self.talk.side = side.or(self.talk.side);
        let Some(last) = proof.moves.last().cloned() else { return };
        self.talk.has_narrated |= proof.moves.iter().any(|told| self.scene.played.contains(told));
        let is_line =
            proof.moves.windows(2).all(|pair| pair[1].before().as_ref() == Some(&pair[0]));
        let is_event = is_line && !said.has_any(&[Tag::Have, Tag::Instead]);
        if is_event && last != self.talk.focus {
            let left = std::mem::replace(&mut self.talk.focus, last.clone());
            self.talk.behind.insert(0, left);
            self.talk.behind.truncate(4);
        }
        let is_made = said.has_any(&[Tag::Play, Tag::Take])
            && !said.has_any(&[Tag::Can, Tag::Sure, Tag::Cause, Tag::Bare])
            && self.is_unplayed(&last);
        if is_event && (is_made || said.has_any(&[Tag::If, Tag::After, Tag::Choose])) {
            self.talk.behind.clear();
        }
        if !said.has(Tag::Instead) {
            self.talk.are_moves_fresh = !said.has(Tag::Have);
            self.talk.are_moves_offered = said.has_any(&[Tag::Can, Tag::Sure]);
            self.talk.moves = if is_line { vec![last] } else { proof.moves };
        }
    }

    /// A request starts from the board, whatever moves the question has mentioned before it.
    pub(super) fn return_to_the_question(&mut self, said: Said<'_>) {
        if self.scene.kind == Kind::Question
            && said.phrase.mentions(&[Tag::Find])
            && self.talk.are_moves_offered
            && !self.talk.tags.has_any(&[Tag::After, Tag::If, Tag::Then])
        {
            self.talk.focus = self.scene.now.clone();
            self.talk.behind.clear();
            self.talk.are_moves_fresh = false;
        }
    }

    pub(super) fn remember_noun(&mut self, said: Said<'_>) {
        // "Look at the corners: all four are White's."
        let is_corners =
            |what: &&Phrase| what.has(Tag::Corner) && what.has(Tag::Plural) && !what.is_named();
        if let Some(corners) =
            said.part(Role::What).filter(is_corners).filter(|_| said.has(Tag::Look))
        {
            self.talk.squares = region_named(corners);
        }
        let is_counted = |part: &&Phrase| {
            let is_many = (part.has(Tag::Plural) || part.has(Tag::Frontier))
                && part.has_any(&[Tag::Move, Tag::Disc])
                && !part.is_named();
            is_many
                || (part.count().is_some() || part.has(Tag::None) && part.has(Tag::Corner))
                    && part.has_any(&[Tag::Disc, Tag::Move, Tag::Square, Tag::Corner])
        };
        if let Some(counted) = said.phrase.family().into_iter().rfind(is_counted) {
            self.talk.noun = counted.tags & Tags::of(&NOUNS);
            self.talk.is_noun_fresh = true;
        }
    }
}
