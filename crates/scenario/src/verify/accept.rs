//! From an exercise's `accept` to the moves that are right.

use outflank_engine::reversi::{Position, SquareSet};
use outflank_games::AnyTable;
use outflank_games::reversi::names;
use outflank_words::{Message, all, say};
use outflank_yaml::{Place, Placed, Severity, Text};

use super::answers::listing;
use super::verifier::Verifier;
use crate::claims::{BEST, Claim, ClaimReader, Ruling, WINNING};
use crate::grounds::Basis;
use crate::source::{Accept, DEFAULT_MARGIN, Step};
use crate::spelling::{self, legal_moves, sequels, text_board};
use crate::valuation::Valuation;

/// What makes an answer right.
pub(super) enum Accepting {
    /// The author named it.
    Moves,
    Best,
    Winning,
    Good {
        values: Valuation,
        margin: i32,
    },
    Claims(Vec<Claim>),
}

impl Accepting {
    /// The estimates that chose the right answers, if estimates did.
    pub(super) fn estimates(&self) -> Option<&Valuation> {
        if let Self::Good { values, .. } = self {
            (!values.is_exact).then_some(values)
        } else {
            None
        }
    }
}

impl Verifier<'_> {
    /// In the order of the legal moves.
    pub(super) fn right_answers(
        &self,
        step: &Step,
        accept: &Placed<Accept>,
        table: Option<&AnyTable>,
    ) -> Option<(Vec<String>, Accepting)> {
        let place = &accept.place;
        let proved = |table, clause| self.ground_at(table, clause, Basis::Proved);
        let (right, accepting) = match &accept.value {
            Accept::Moves(moves) if moves.is("best") => {
                let (best, _) =
                    self.solved(table?, place, |position| self.proofs.best(position))?;
                proved(table?, BEST.is(best).clause());
                (names(best), Accepting::Best)
            }
            Accept::Moves(moves) if moves.is("winning") => {
                let winning =
                    self.solved(table?, place, |position| self.proofs.winning(position))?;
                proved(table?, WINNING.is(winning).clause());
                (names(winning), Accepting::Winning)
            }
            Accept::Moves(moves) if moves.is("good") => self.good_moves(step, table?, place)?,
            Accept::Moves(moves) => {
                let (moves, table) = (self.game.each_move(moves, self.findings), table?);
                let legal = moves.iter().filter_map(|word| self.legal_move(table, word));
                (legal.collect(), Accepting::Moves)
            }
            Accept::Claims(written) => {
                let claims = ClaimReader::new(self.game, self.findings).read(written);
                let right = self.moves_satisfying(&claims, table?)?;
                let clauses = written.clauses();
                proved(table?, say!("ground-answers-claims", moves = all(&right), clauses));
                (right, Accepting::Claims(claims))
            }
        };
        let legal = legal_moves(table?).into_iter();
        Some((legal.filter(|name| right.contains(name)).collect(), accepting))
    }

    fn good_moves(
        &self,
        step: &Step,
        table: &AnyTable,
        place: &Place,
    ) -> Option<(Vec<String>, Accepting)> {
        let AnyTable::Reversi(game) = table else {
            return self.error(place, say!("good-needs-reversi"));
        };
        let margin = step.margin.as_ref().map_or(DEFAULT_MARGIN, |margin| margin.value);
        let (values, margin) = (self.proofs.values(&game.position()), margin.cast_signed());
        let good: SquareSet = values.within(margin);
        let clause = say!("ground-answers-good", moves = all(good), margin);
        self.ground_at(table, clause, Basis::of_values(values.is_exact));
        Some((names(good), Accepting::Good { values, margin }))
    }

    /// A warning about an estimate, which a later engine may hold or not.
    pub(super) fn doubt(
        &self,
        table: &AnyTable,
        place: &Place,
        values: &Valuation,
        doubt: Message,
    ) {
        let notes = vec![listing(values), text_board(table)];
        self.findings.report(place, Severity::Warning, doubt, notes);
    }

    pub(super) fn solved<T>(
        &self,
        table: &AnyTable,
        place: &Place,
        solve: impl FnOnce(&Position) -> Result<T, Message>,
    ) -> Option<T> {
        let answer = match table {
            AnyTable::Reversi(table) => solve(&table.position()),
            AnyTable::Checkers(_) => Err(say!("undecided-no-solver")),
        };
        answer.map_err(|reason| self.error_on(table, place, say!("undecided-play", reason))).ok()
    }

    /// One undecided move fails the exercise, since a right answer might be turned away.
    fn moves_satisfying(&self, claims: &[Claim], table: &AnyTable) -> Option<Vec<String>> {
        let mut right = Vec::new();
        'moves: for (name, after) in sequels(table) {
            if claims.iter().any(|claim| claim.is_plainly_false(&after)) {
                continue;
            }
            let mut doubt = None;
            for claim in claims {
                match claim.judge(&after, self.proofs) {
                    Ruling::Proved => {}
                    Ruling::Refuted(_) => continue 'moves,
                    Ruling::Undecided(reason) => {
                        doubt = Some((claim, say!("undecided-claim", reason)))
                    }
                    Ruling::Miswritten(reason) => doubt = Some((claim, reason)),
                }
            }
            if let Some((claim, reason)) = doubt {
                self.error_on(&after, &claim.place, say!("truth-after", moves = name, reason));
                return None;
            }
            right.push(name);
        }
        for claim in claims.iter().filter(|claim| claim.denies()) {
            let tables: Vec<_> = sequels(table).map(|(_, after)| after).collect();
            claim.warn_of_idle_moves(&tables, self.findings);
        }
        Some(right)
    }

    pub(super) fn legal_move(&self, table: &AnyTable, written: &Text) -> Option<String> {
        let name = spelling::resolve(table, &written.value).map_err(|refusal| refusal.reason);
        let name = name.and_then(|name| name.ok_or_else(|| say!("move-skip-is-no-answer")));
        name.map_err(|reason| self.error_on(table, &written.place, reason)).ok()
    }
}
