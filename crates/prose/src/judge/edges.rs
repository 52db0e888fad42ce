//! Who holds an edge, a row, a column or a long diagonal.

use outflank_engine::Color;
use outflank_engine::reversi::SquareSet;
use outflank_words::say;

use super::counts::NOUNS;
use super::lines::AXES;
use super::shapes::runs;
use super::squares::{WAYS, region_named};
use super::verdict::{Fault, Proof, Verdict, require, some};
use super::{COLOURS, Judge, truth};
use crate::language::{Phrase, Tag, Tags};
use crate::moment::Moment;

/// The lines from one side of the board to the other that some words may mean.
fn lines_named(group: &Phrase) -> Vec<SquareSet> {
    let region = region_named(group);
    let is_line = group.has_any(&[Tag::Edge, Tag::Long]) || group.has_any(&AXES);
    let is_placed = region != SquareSet::ALL;
    let mut lines = runs(region, if is_placed { Tags::default() } else { group.tags });
    lines.retain(|line| is_line && line.len() >= if is_placed { 8 } else { 3 });
    lines
}

/// Whether some words name one row or column, or "the long diagonal", and nothing on it.
pub(super) fn is_a_line(group: &Phrase) -> bool {
    is_some_line(group) && lines_named(group).len() <= 2
}

/// The same, or a line that is left to be guessed, as "the diagonal" is.
pub(super) fn is_some_line(group: &Phrase) -> bool {
    !group.has_any(&NOUNS)
        && !group.has_any(&[Tag::Plural, Tag::Vague, Tag::None, Tag::Each])
        && !group.has_any(&[Tag::Balanced, Tag::Unbalanced])
        && !group.is_named()
        && group.count().is_none()
        && !lines_named(group).is_empty()
}

/// "The top edge is full", "the whole long diagonal is black".
pub(super) fn is_a_whole_line(subject: &Phrase, complement: &Phrase) -> bool {
    let is_owned = complement.has_any(&COLOURS) || complement.has(Tag::You);
    let is_whole = subject.has(Tag::All) || complement.has(Tag::All);
    is_a_line(subject)
        && !complement.has_any(&[Tag::Vague, Tag::Disc, Tag::Move, Tag::Legal])
        && (is_whole && is_owned || complement.has_any(&[Tag::Filled, Tag::Empty]))
}

impl Judge<'_> {
    /// "The whole row is black". "The edge stays black" and "the diagonal is all black" are said of
    /// the discs on a line, however few.
    pub(super) fn is_some_whole_line(&self, subject: &Phrase, complement: &Phrase) -> bool {
        let is_owned =
            complement.has_any(&COLOURS) && subject.has(Tag::All) && self.talk.clause.has(Tag::All);
        is_some_line(subject)
            && self.talk.is_read_whole
            && !complement.has_any(&[Tag::Disc, Tag::Move, Tag::Legal])
            && (is_owned || complement.has(Tag::Filled))
    }

    /// Whether all the squares of a line are among those that fit.
    pub(super) fn whole_line(
        &self,
        group: &Phrase,
        fitting: SquareSet,
        is_denied: bool,
        at: &Moment,
    ) -> Verdict {
        let lines = lines_named(group);
        some(&lines, |&line| {
            let missing = line - fitting;
            let fault = || {
                let word = group.word_for(&[Tag::All]);
                if lines.len() > 2 {
                    return Fault::undecided(word, at, say!("words-line-undecided"));
                }
                let square = missing.iter().chain(line).next();
                let truth = square.map_or_else(|| truth::counts(at), |one| truth::content(at, one));
                Fault::new(word, at, truth)
            };
            // To hold a long diagonal is to hold what lies between its empty corners.
            let is_held = group.has(Tag::Long)
                && !is_denied
                && !missing.is_empty()
                && (missing - (SquareSet::CORNERS & at.empty())).is_empty();
            require(is_held || missing.is_empty() != is_denied, fault)?;
            Ok(Proof { is_loose: is_held || lines.len() > 1, ..Proof::of_squares(line) })
        })
    }

    /// "Black holds the top edge": more of its discs than White, and for a proof most of its squares.
    pub(super) fn edge(&self, group: &Phrase, side: Option<Color>, at: &Moment) -> Verdict {
        let line = region_named(group);
        let is_one_edge = group.has_any(&[Tag::Edge, Tag::Row, Tag::Column]) && line.len() == 8;
        let Some(side) = side.filter(|_| is_one_edge && group.count().is_none()) else {
            return Ok(Proof::loose());
        };
        let (own, other) = (at.of(side) & line, at.of(side.opponent()) & line);
        require(own.len() > other.len(), || {
            Fault::new(group.word_for(&WAYS), at, truth::squares(group, Some(side), own, at))
        })?;
        Ok(Proof { is_loose: own.len() <= 4, ..Proof::of_squares(own) })
    }
}
