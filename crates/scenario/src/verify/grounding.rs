//! Keeps the list of what was proved and what was estimated.

use outflank_games::{AnyTable, Table, Value, either};
use outflank_words::{Message, say};
use outflank_yaml::Text;

use super::verifier::Verifier;
use crate::claims::{Claims, fact_path, opinion};
use crate::grounds::{Basis, Ground, Grounded};
use crate::markdown::{Markdown, Segment, segments};

/// The part of the story that is being verified.
#[derive(Clone, Debug, Default)]
pub(super) struct Whereabouts {
    pub(super) line: usize,
    pub(super) step: Option<usize>,
    pub(super) passage: Grounded,
}

impl Verifier<'_> {
    /// Adds a whole sentence to the list, under the passage that is being verified.
    pub(super) fn ground(&self, sentence: Message, basis: Basis) {
        let Whereabouts { line, step, passage } = self.at.clone();
        let ground = Ground { line, step, passage, sentence, basis, is_spoiler: false };
        self.grounds.borrow_mut().push(ground);
    }

    /// The same for a clause about a position.
    pub(super) fn ground_at(&self, table: &AnyTable, clause: Message, basis: Basis) {
        self.ground(self.placed(table, &[], clause), basis);
    }

    /// A clause about the position that these moves lead to, as a sentence that says so.
    fn placed(&self, table: &AnyTable, moves: &[String], clause: Message) -> Message {
        let (ply, last) = either!(table, table => (table.ply(), table.last_move_name()));
        let last = last.filter(|_| ply > self.story.start.moves.len());
        match (last, moves.join(" ")) {
            (Some(name), moves) if moves.is_empty() => say!("ground-after", name, clause),
            (Some(name), moves) => say!("ground-after-more", name, moves, clause),
            (None, moves) if moves.is_empty() => say!("ground-start", clause),
            (None, moves) => say!("ground-start-more", moves, clause),
        }
    }

    /// A scenario in which one of these is false is never shown.
    pub(super) fn ground_claims(&self, table: &AnyTable, claims: &Claims) {
        for (moves, clause) in claims.summary() {
            self.ground(self.placed(table, &moves, clause), Basis::Proved);
        }
    }

    /// Looks up the facts in some words, and lists the opinions among them.
    pub(super) fn grounded_prose(
        &mut self,
        text: Option<&Text>,
        table: Option<&AnyTable>,
        moved: bool,
    ) -> Markdown {
        let passage = self.prose(text, table, moved);
        let is_worded = |value: &Value| matches!(value, Value::Phrase(_) | Value::Estimate(_));
        if let Some((text, table)) = text.zip(table)
            && passage.facts.iter().any(|(_, value)| is_worded(value))
        {
            for segment in segments(&text.value) {
                if let Segment::Fact { name, .. } = segment
                    && let Some(Ok(held)) = opinion(table, &fact_path(name), self.proofs)
                {
                    self.ground_at(table, held.clause, Basis::of_values(held.is_exact));
                }
            }
        }
        passage
    }
}
