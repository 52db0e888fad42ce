//! The requests that go to the coach.

use outflank_coach::notation::{position, square, squares};
use outflank_coach::{Assessment, Enquiry, Remark};
use outflank_engine::reversi::{Position, Square, SquareSet};
use outflank_words::Catalogue;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
pub(crate) struct Assess {
    enquiry: Enquiry,
}

pub(crate) fn assess(Assess { enquiry }: Assess) -> Result<Assessment, String> {
    Ok(enquiry.answer())
}

#[derive(Deserialize)]
pub(crate) struct WrongAnswer {
    #[serde(with = "position")]
    position: Position,
    #[serde(with = "square")]
    wrong: Square,
    #[serde(with = "square")]
    right: Square,
    /// Whether the reader has already been told what the move costs.
    #[serde(default)]
    is_costed: bool,
    /// The coach's rows of the catalogue. A lesson has no use for them until now.
    words: Vec<Vec<String>>,
}

#[derive(Serialize)]
pub(crate) struct WordedRemark {
    words: String,
    #[serde(with = "squares")]
    line: Vec<Square>,
    #[serde(with = "squares")]
    marks: SquareSet,
}

pub(crate) fn remark(answer: WrongAnswer) -> Result<WordedRemark, String> {
    let Remark { words, line, marks } =
        outflank_coach::remark(&answer.position, answer.wrong, answer.right, answer.is_costed)
            .ok_or("a move is not legal")?;
    Ok(WordedRemark { words: Catalogue::from_rows(answer.words).text(&words), line, marks })
}
