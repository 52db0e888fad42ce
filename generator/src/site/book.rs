//! A pack as a graded book, for the site and for paper.

use minijinja::{Value, context};
use outflank_engine::reversi::{Game, Move};
use outflank_games::reversi::frame;
use outflank_puzzles::Puzzle;
use outflank_view::{Frame, still};
use outflank_words::{Argument, Message, commas, say, sentences};

use super::inputs::Inputs;
use super::packs::lesson_on;
use crate::course::PuzzlePack;

pub(super) const TEMPLATE: &str = "book.html";

/// The ratings at which the second and later grades begin.
const GRADES: [u32; 4] = [900, 1200, 1500, 1900];

/// What the template knows as `book`.
pub(super) fn describe(pack: &PuzzlePack, inputs: &Inputs) -> Value {
    let entries = pack.book.iter().zip(1..);
    let puzzles =
        entries.map(|((index, line), number)| entry(&pack.puzzles[*index].0, line, number, inputs));
    context! {
        name => pack.name.as_str(),
        title => pack.title.as_str(),
        pack_count => pack.puzzles.len(),
        // A course's own page at `puzzles/` cannot play them.
        playable => !inputs.course.routes.is_claimed("puzzles/"),
        puzzles => puzzles.collect::<Value>(),
    }
}

fn entry(puzzle: &Puzzle, line: &[Move], number: usize, inputs: &Inputs) -> Value {
    let text = |message: Message| inputs.theme.words.text(&message);
    let frame = Frame { shows_legal: false, ..frame(&Game::new(puzzle.position), 0) };
    let diagram = still(&frame, Some(&text(frame.describe())));
    let themes = puzzle.themes.iter().map(|&theme| {
        let lesson = lesson_on(theme, &inputs.course);
        context! { id => theme.id(), name => text(theme.name()), lesson }
    });
    let explanation = [
        Some(puzzle.solution()),
        Some(puzzle.cost(puzzle.trap)),
        puzzle.played_in_game(),
        (!line.is_empty()).then(|| say!("book-line", moves = commas(with_skips(line)))),
    ];
    context! {
        number,
        id => puzzle.id.as_str(),
        rating => puzzle.rating,
        grade => 1 + GRADES.partition_point(|&from| from <= puzzle.rating),
        proved => puzzle.is_proved(),
        diagram => Value::from_safe_string(diagram.0),
        ask => text(puzzle.question()),
        source => puzzle.source().map(text),
        answer => puzzle.answer().name(),
        explanation => text(sentences(explanation.into_iter().flatten())),
        themes => themes.collect::<Value>(),
    }
}

fn with_skips(line: &[Move]) -> impl Iterator<Item = Argument> {
    line.iter().flat_map(|played| {
        let skip = played.skipped().map(|side| say!("book-skip", side).into());
        [Argument::from(played.square())].into_iter().chain(skip)
    })
}
