//! The claims that hold other claims: `after` and `only`.

use super::claims::{self, Claim, ClaimReader};
use super::{Judge, Test, Verdict};
use crate::Proofs;
use crate::source::{Claims, Values};
use crate::words::list;
use crate::yaml::Text;

/// Each claim about every move multiplies the work of those inside it.
const MAX_BRANCHINGS: usize = 2;

pub(crate) struct Lookahead<G: Judge> {
    scope: Scope,
    claims: Vec<Claim<G>>,
}

#[derive(Clone)]
enum Scope {
    /// After these moves, played in turn.
    Line(Vec<Text>),
    /// After each legal move.
    Any,
    /// After each of these legal moves, and after no other.
    Only(Vec<Text>),
}

impl<G: Judge> ClaimReader<'_, G> {
    pub(super) fn lookaheads(&mut self, written: &Claims) {
        let is = |key: &Text, word| key.value.trim().eq_ignore_ascii_case(word);
        for (key, claims) in written.after.iter().flat_map(|entries| &entries.0) {
            let scope =
                if is(key, "any") { Some(Scope::Any) } else { self.moves(key).map(Scope::Line) };
            self.lookahead(key, scope, claims);
        }
        for (key, claims) in written.only.iter().flat_map(|entries| &entries.0) {
            let moves = if is(key, "none") { Some(Vec::new()) } else { self.moves(key) };
            self.lookahead(key, moves.map(Scope::Only), claims);
        }
    }

    fn moves(&self, key: &Text) -> Option<Vec<Text>> {
        let errors = self.document.error_count();
        let written = Values { items: vec![key.clone()], ..Values::default() };
        let moves = claims::moves::<G>(self.document, &written);
        if moves.is_empty() && self.document.error_count() == errors {
            self.document.error(&key.place, "a move is needed here");
        }
        Some(moves).filter(|_| self.document.error_count() == errors)
    }

    fn lookahead(&mut self, key: &Text, scope: Option<Scope>, written: &Claims) {
        let branchings =
            self.branchings + usize::from(!matches!(scope, None | Some(Scope::Line(_))));
        if branchings > MAX_BRANCHINGS {
            let message =
                format!("`only` and `any` nest at most {MAX_BRANCHINGS} deep, which is the limit");
            return self.document.error(&key.place, message);
        }
        let errors = self.document.error_count();
        let claims = Self::read_within(self.document, written, branchings);
        let Some(scope) = scope.filter(|_| self.document.error_count() == errors) else { return };
        if matches!(scope, Scope::Only(_)) {
            return self.push(&key.place, Test::Lookahead(Lookahead { scope, claims }));
        }
        // The moves and each claim are judged apart, so that every fault is told at its own place.
        let moves_alone = Lookahead { scope: scope.clone(), claims: Vec::new() };
        self.push(&key.place, Test::Lookahead(moves_alone));
        for claim in claims {
            let place = claim.place.clone();
            self.push(
                &place,
                Test::Lookahead(Lookahead { scope: scope.clone(), claims: vec![claim] }),
            );
        }
    }
}

impl<G: Judge> Lookahead<G> {
    pub(super) fn judge(&self, table: &G, proofs: &Proofs) -> Verdict {
        let legal = table.legal_moves();
        match &self.scope {
            Scope::Line(moves) => self.after_line(moves, table, proofs),
            Scope::Any if legal.is_empty() && self.claims.is_empty() => {
                Verdict::Refuted("the game is over, so no move follows".into())
            }
            Scope::Any => {
                Verdict::all(legal.iter().map(|name| after_move(&self.claims, table, name, proofs)))
            }
            Scope::Only(moves) => self.after_only(moves, table, proofs),
        }
    }

    fn after_line(&self, moves: &[Text], table: &G, proofs: &Proofs) -> Verdict {
        let (mut table, mut played) = (table.clone(), Vec::new());
        for word in moves {
            match table.play_written(&word.value) {
                Ok(name) => played.extend(name),
                // The test of the moves alone reports this.
                Err(_) if !self.claims.is_empty() => return Verdict::Proved,
                Err(reason) => return refusal(&table, word, reason).after(&played.join(" ")),
            }
        }
        if played.is_empty() && self.claims.is_empty() {
            return Verdict::Miswritten("a skip alone is no move".into());
        }
        Verdict::all(self.claims.iter().map(|claim| claim.judge(&table, proofs)))
            .after(&played.join(" "))
    }

    fn after_only(&self, moves: &[Text], table: &G, proofs: &Proofs) -> Verdict {
        let (mut listed, mut others) = (Vec::new(), Vec::new());
        for word in moves {
            match table.resolve(&word.value) {
                Ok(Some(name)) => listed.push(name),
                Ok(None) => return Verdict::Miswritten("a skip is no move".into()),
                Err(reason) => return refusal(table, word, reason),
            }
        }
        for name in table.legal_moves() {
            match (after_move(&self.claims, table, &name, proofs), listed.contains(&name)) {
                (Verdict::Proved, false) => others.push(name),
                (Verdict::Proved, true) | (Verdict::Refuted(_), false) => {}
                (verdict, _) => return verdict,
            }
        }
        if others.is_empty() {
            return Verdict::Proved;
        }
        let too = if listed.is_empty() { "" } else { " too" };
        Verdict::Refuted(format!("these claims hold after {}{too}", list(others)))
    }
}

/// Under `only`, a false claim can count in favour, so a slip must not pass for an illegal move.
fn refusal<G: Judge>(table: &G, word: &Text, reason: String) -> Verdict {
    if table.is_miswritten(&word.value) || G::is_skip(&word.value) {
        Verdict::Miswritten(reason)
    } else {
        Verdict::Refuted(reason)
    }
}

/// Whether all the claims hold after one legal move.
fn after_move<G: Judge>(claims: &[Claim<G>], table: &G, name: &str, proofs: &Proofs) -> Verdict {
    let mut after = table.clone();
    match after.play(name) {
        Ok(()) => Verdict::all(claims.iter().map(|claim| claim.judge(&after, proofs))).after(name),
        Err(reason) => Verdict::Refuted(reason),
    }
}

impl Verdict {
    /// The first that is not proved. Going on past an undecided one would spend a budget on each.
    fn all(mut verdicts: impl Iterator<Item = Self>) -> Self {
        verdicts.find(|verdict| *verdict != Self::Proved).unwrap_or(Self::Proved)
    }

    fn after(self, moves: &str) -> Self {
        match self {
            _ if moves.is_empty() => self,
            Self::Proved => self,
            Self::Miswritten(reason) => Self::Miswritten(format!("after {moves}, {reason}")),
            Self::Refuted(truth) => Self::Refuted(format!("after {moves}, {truth}")),
            Self::Undecided(reason) => Self::Undecided(format!("after {moves}, {reason}")),
        }
    }
}
