//! The build's check of a puzzle that has been written down. Its words are for the command line.

use outflank_engine::reversi::Square;
use outflank_puzzles::{Field, Puzzle};

use crate::sift::is_only_move;
use crate::themes;

/// Something false in a puzzle's line.
#[derive(Debug)]
pub struct Flaw {
    pub field: Field,
    /// The text at fault, or nothing for the whole field.
    pub word: &'static str,
    pub message: String,
}

/// `proved` is every move's exact value, for an endgame. An estimate is never called false.
pub fn flaws(puzzle: &Puzzle, proved: Option<&[(Square, i32)]>) -> Vec<Flaw> {
    if let Some(flaw) = of_values(puzzle, proved) {
        return vec![flaw];
    }
    let (answer, trap) = (puzzle.answer(), puzzle.trap);
    if trap == answer {
        let message = format!("the trap must be a wrong move, but {trap} is the answer");
        return vec![Flaw { field: Field::Trap, word: "", message }];
    }
    let false_themes = puzzle.themes.iter().filter(|&&theme| !themes::holds(puzzle, theme));
    let describe = |word| {
        let message = format!("the theme `{word}` is not true of {answer} and the trap {trap}");
        Flaw { field: Field::Themes, word, message }
    };
    false_themes.map(|theme| theme.id()).map(describe).collect()
}

fn of_values(puzzle: &Puzzle, proved: Option<&[(Square, i32)]>) -> Option<Flaw> {
    let flaw = |word, message| Some(Flaw { field: Field::Values, word, message });
    for &(square, truth) in proved.unwrap_or_default() {
        let written = puzzle.value(square).unwrap_or_default();
        if written != truth {
            let message = format!("with perfect play {square} scores {truth:+}, not {written:+}");
            return flaw(square.name(), message);
        }
    }
    if let Some(pair) = puzzle.values.windows(2).find(|pair| pair[0].1 < pair[1].1) {
        let (worse, better) = (pair[0].0, pair[1].0);
        return flaw(
            better.name(),
            format!("{better} is worth more than {worse}, so list it first"),
        );
    }
    let ((answer, best), (other, next)) = (puzzle.values[0], puzzle.values[1]);
    if puzzle.is_proved() && best < 0 {
        flaw("", "every move loses, but an endgame must ask for a win or a draw".into())
    } else if best == next || (puzzle.is_proved() && !is_only_move(best, next)) {
        flaw(other.name(), format!("a puzzle has one answer, but {other} does as well as {answer}"))
    } else {
        None
    }
}
