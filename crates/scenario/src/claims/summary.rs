//! Claims in as few clauses as will do, for a reader.

use outflank_engine::{ByColor, Color};
use outflank_words::{Message, all, say};

use super::list::Claims;
use super::phrases::final_score;
use super::statement::{Statement, Written};
use super::{AFTER, PERFECT};

impl Claims {
    /// Each clause after the moves that lead to its position, where `any` stands for each move.
    pub(crate) fn summary(&self) -> Vec<(Vec<String>, Message)> {
        let mut clauses = Vec::new();
        for group in self.0.chunk_by(|one, other| one.key() == other.key()) {
            match group {
                [black, white] if is_a_final_score(black, white) => {
                    let discs = |side| if side == Color::Black { black } else { white }.number();
                    let result = final_score(ByColor::from_fn(discs));
                    clauses.push((Vec::new(), say!("opinion-perfect", result)));
                }
                _ => clauses.extend(group.iter().map(summary)),
            }
        }
        clauses
    }

    /// The same as one list, each clause naming its own moves.
    pub(crate) fn clauses(&self) -> Message {
        let whole = |(moves, claims): (Vec<String>, Message)| match moves.is_empty() {
            true => claims,
            false => say!("claim-after", moves = moves.join(" "), claims),
        };
        all(self.summary().into_iter().map(whole)).into()
    }
}

fn is_a_final_score(first: &Statement, second: &Statement) -> bool {
    first.key() == PERFECT.key
        && first.part_words() == ["black"]
        && second.part_words() == ["white"]
}

fn summary(statement: &Statement) -> (Vec<String>, Message) {
    match &statement.value {
        Written::Claims(inner) if statement.key() == AFTER.key => {
            (statement.part_words(), inner.clauses())
        }
        _ => (Vec::new(), statement.clause()),
    }
}
