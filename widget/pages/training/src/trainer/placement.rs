//! The placement test. It goes through the chapters with their own exercises: a right answer
//! passes a chapter, and the first whose questions are all missed is the place to begin.

use serde::Deserialize;

/// A chapter: the route and the title of its first lesson, and the stories that ask about it.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Chapter(pub(super) String, pub(super) String, pub(super) Vec<String>);

pub(super) enum Stand<'a> {
    /// The story to be asked, and its chapter's number from 0.
    Asking(&'a str, usize),
    Begin(&'a Chapter),
    Passed,
}

/// Where these answers, each right or not, have led.
pub(super) fn stand<'a>(chapters: &'a [Chapter], answers: &[bool]) -> Stand<'a> {
    let mut answers = answers.iter();
    'chapters: for (number, chapter) in chapters.iter().enumerate() {
        for story in &chapter.2 {
            match answers.next() {
                None => return Stand::Asking(story, number),
                Some(true) => continue 'chapters,
                Some(false) => {}
            }
        }
        return Stand::Begin(chapter);
    }
    Stand::Passed
}
