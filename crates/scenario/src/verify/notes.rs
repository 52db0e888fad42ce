//! What the build tells a reader about the worth of their answer.

use outflank_engine::reversi::Square;
use outflank_games::reversi::names;
use outflank_story::{Exercise, Rebuttal};
use outflank_words::{Message, say};

use super::accept::Accepting;
use super::answers::Key;
use super::verifier::{Purpose, Verifier};
use crate::grounds::Basis;
use crate::markdown::Markdown;
use crate::valuation::Valuation;

impl Verifier<'_> {
    pub(super) fn add_notes(&self, key: &Key<'_>, exercise: &mut Exercise<Markdown>) {
        if !matches!(self.purpose, Purpose::Publishing) {
            return;
        }
        if let Accepting::Good { values, margin } = key.accepting
            && !values.is_exact
        {
            // A verdict that rests on an estimate has to say so.
            for &(name, lead) in &values.moves {
                let words = match values.best() - lead {
                    0 => say!("note-best", name),
                    discs if discs <= *margin => say!("note-good", name, margin = *margin),
                    discs => say!("note-not-good", name, discs),
                };
                exercise.notes.push(note(name, words));
            }
        } else if key.is_drill() {
            self.note_drill(key, exercise);
        }
    }

    fn note_drill(&self, key: &Key<'_>, exercise: &mut Exercise<Markdown>) {
        if key.position.legal_moves().len() < 2 || matches!(key.accepting, Accepting::Best) {
            return;
        }
        let values = self.proofs.values(&key.position);
        let (is_exact, Some(&(best, _)), Some(own)) =
            (values.is_exact, values.moves.first(), values.best_of(key.accept))
        else {
            return;
        };
        let (level, harmless) =
            if is_exact { (0, 0) } else { (Valuation::NOISE, Valuation::CLEAR_LOSS - 1) };
        let stronger = values.such(|lead| lead > own + level);
        for name in stronger {
            exercise.notes.push(note(name, say!("note-stronger", name, is_exact)));
        }
        exercise.stronger = names(stronger);
        for name in key.accept - values.within(harmless) {
            let discs = values.loss(name).unwrap_or(0);
            exercise.notes.push(note(name, say!("note-not-the-move", name, best, discs, is_exact)));
            let clause = say!("ground-worse", name, best, discs, is_exact);
            self.ground_at(key.table, clause, Basis::of_values(is_exact));
        }
    }
}

fn note(to: Square, words: Message) -> Rebuttal<Markdown> {
    Rebuttal { to: to.to_string(), say: words.into(), ..Rebuttal::default() }
}
