//! A hint: the idea first, and the move only if the person asks again.

use outflank_engine::checkers::{Move, Position};
use outflank_games::checkers::Checkers;
use outflank_games::reversi::{Reversi, names};
use outflank_games::{Aside, Table};
use outflank_words::{Message, say, sentences};

/// What is said of a good move.
#[derive(Clone, Debug)]
pub struct Hint {
    /// What to look for, and the squares that it is about.
    pub(crate) clue: Aside,
    /// The move itself.
    pub(crate) answer: Aside,
}

impl Hint {
    fn new<T: Table>(name: &str, clue: Message, marks: Vec<String>, fit: Option<Message>) -> Self {
        let answer = sentences([say!("play-hint", name)].into_iter().chain(fit));
        Self {
            clue: Aside { marks, ..clue.into() },
            answer: Aside { marks: T::touches(name), ..answer.into() },
        }
    }

    pub(crate) fn in_reversi(table: &Reversi, name: &str) -> Option<Self> {
        let hint = outflank_coach::hint(&table.position(), name.parse().ok()?)?;
        Some(Self::new::<Reversi>(name, hint.clue, names(hint.marks), hint.fit))
    }

    pub(crate) fn in_checkers(table: &Checkers, name: &str) -> Option<Self> {
        let moves = table.game().legal_moves();
        let good = moves.iter().find(|legal| legal.to_string() == name)?;
        let (count, opponent) = (taken(good), good.side().opponent());
        let is_safe = |played: &Move| !played.after().must_capture();
        let (clue, fit) = if moves.len() == 1 {
            (say!("hint-only-move"), None)
        } else if moves.iter().all(|other| taken(other) <= count)
            && moves.iter().any(|other| taken(other) < count)
        {
            (say!("hint-longest-jump"), Some(say!("hint-longest-jump-fit", count)))
        } else if is_shot(good) {
            (say!("hint-shot"), Some(say!("hint-shot-fit", opponent)))
        } else if good.crowned() {
            (say!("hint-crown"), Some(say!("hint-crown-fit", square = good.to())))
        } else if is_safe(good)
            && 2 * moves.iter().filter(|other| is_safe(other)).count() <= moves.len()
        {
            (say!("hint-no-jump", opponent), Some(say!("hint-no-jump-fit", opponent)))
        } else {
            let (square, marks) = (good.from(), vec![good.from().to_string()]);
            return Some(Self::new::<Checkers>(name, say!("hint-piece", square), marks, None));
        };
        Some(Self::new::<Checkers>(name, clue, Vec::new(), fit))
    }
}

fn taken(played: &Move) -> u32 {
    played.captured().len()
}

/// Whether a move forces a jump, and every such jump can be answered by a longer one.
fn is_shot(played: &Move) -> bool {
    let most = |position: Position| position.moves().iter().map(taken).max().unwrap_or(0);
    let after = played.after();
    after.must_capture() && after.moves().iter().all(|jump| most(jump.after()) > taken(jump))
}
