//! What a touch brings up besides a move. Every page with a board keeps one, and clears it.

use outflank_view::{Frame, Narration};
use outflank_words::Message;

use crate::{Table, Touch};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aside {
    /// It takes the place of the narration.
    pub note: Option<Message>,
    /// They take the place of the board's own marks.
    pub marks: Vec<String>,
    /// The squares of a move that takes several touches.
    pub held: Vec<String>,
    /// The square that was refused, which the reader may now ask about.
    pub subject: Option<String>,
}

impl From<Message> for Aside {
    fn from(note: Message) -> Self {
        Self { note: Some(note), ..Self::default() }
    }
}

impl Aside {
    /// The move that choosing a square completes. If it completes none, this now says why.
    pub fn touch(&mut self, table: &impl Table, square: &str) -> Option<String> {
        let held = std::mem::take(self).held;
        *self = match table.touch(&held, square) {
            Touch::Move(name) => return Some(name),
            Touch::Hold(held, note) => Self { held, ..note.into() },
            // A slip in the middle of a move does not put the piece back.
            Touch::Refused(note, marks) => {
                Self { held, marks, subject: Some(square.into()), ..note.into() }
            }
        };
        None
    }

    /// The square that may be asked about, and the question.
    pub fn question(&self, table: &impl Table) -> Option<(String, Message)> {
        let square = self.subject.clone()?;
        table.question_about(&square).map(|question| (square, question))
    }

    /// Answers the question about a square, and returns the moves that show the answer.
    pub fn answer(&mut self, table: &impl Table, square: &str) -> Vec<String> {
        let Some((note, line)) = table.answer_about(square) else { return Vec::new() };
        *self = Self { marks: vec![square.into()], ..note.into() };
        line
    }

    pub fn mark(&self, frame: &mut Frame) {
        if !self.marks.is_empty() {
            frame.cells.iter_mut().for_each(|cell| cell.marked = false);
            frame.mark(&self.marks);
        }
    }

    pub fn narration(&self) -> Option<Narration> {
        self.note.clone().map(Narration::from)
    }
}
