//! The claims that hold other claims: `after` and `only`. Their value is the moves that they name,
//! and none stands for `any` or `none`.

use outflank_games::{AnyTable, Value};
use outflank_words::{Message, all, say};
use outflank_yaml::{Findings, Text};

use super::claim::{Case, Claim, Ruling};
use super::definition::Parts;
use super::interpret::ClaimReader;
use super::list::Claims;
use crate::proofs::Proofs;
use crate::spelling::{self, Obstacle, Unplayable, legal_moves, sequels};
use crate::values::Values;

/// Each claim about every move multiplies the work of those inside it.
const MAX_BRANCHINGS: usize = 2;

pub(super) const LINE_OR_ANY: Parts = Parts::Moves("any");
pub(super) const CHOICE_OR_NONE: Parts = Parts::Moves("none");

impl ClaimReader<'_> {
    pub(super) fn lookahead(self, blank: Claim, key: &Text, inner: &Claims) -> Option<Vec<Claim>> {
        let written = Values::from(key.clone());
        let is_general = matches!(blank.definition.parts, Parts::Moves(word) if written.is(word));
        let moves = if is_general { Some(Vec::new()) } else { self.moves(&written) };
        let branchings = self.branchings + usize::from(is_general || blank.is_only());
        if branchings > MAX_BRANCHINGS {
            return self.error(&key.place, say!("claim-nested-too-deep", limit = MAX_BRANCHINGS));
        }
        let inner = self.findings.without_errors(|| Self { branchings, ..self }.read(inner))?;
        let bare = Claim { value: Value::Names(moves?), ..blank };
        if bare.is_only() {
            return Some(vec![Claim { inner, ..bare }]);
        }
        // The moves and each claim are judged apart, so that every fault is told at its own place.
        let each =
            |claim: Claim| Claim { place: claim.place.clone(), inner: vec![claim], ..bare.clone() };
        Some([bare.clone()].into_iter().chain(inner.into_iter().map(each)).collect())
    }

    fn moves(self, written: &Values) -> Option<Vec<String>> {
        let moves = self.findings.without_errors(|| self.game.each_move(written, self.findings))?;
        if moves.is_empty() {
            return self.error(&written.place, say!("claim-needs-move"));
        }
        Some(moves.into_iter().map(|word| word.value).collect())
    }
}

pub(super) fn after(&Case { claim, table, proofs }: &Case<'_>) -> Ruling {
    if claim.names().is_empty() {
        if claim.inner.is_empty() {
            return Ruling::unless(legal_moves(table).is_empty(), || say!("truth-no-move-follows"));
        }
        return Ruling::all(
            sequels(table).map(|(name, after)| claim.inside(&after, &name, proofs)),
        );
    }
    let (mut table, mut played) = (table.clone(), Vec::new());
    for word in claim.names() {
        match spelling::play(&mut table, word) {
            Ok(name) => played.extend(name),
            // The claim of the moves alone reports this.
            Err(_) if !claim.inner.is_empty() => return Ruling::Proved,
            Err(refusal) => return Ruling::from(refusal).after(&played.join(" ")),
        }
    }
    if played.is_empty() && claim.inner.is_empty() {
        return Ruling::Miswritten(say!("move-skip-alone"));
    }
    claim.inside(&table, &played.join(" "), proofs)
}

pub(super) fn only(&Case { claim, table, proofs }: &Case<'_>) -> Ruling {
    let (mut listed, mut others) = (Vec::new(), Vec::new());
    for word in claim.names() {
        match spelling::resolve(table, word) {
            Ok(Some(name)) => listed.push(name),
            Ok(None) => return Ruling::Miswritten(say!("move-skip-is-no-move")),
            Err(refusal) => return refusal.into(),
        }
    }
    for (name, after) in sequels(table) {
        match (claim.inside(&after, &name, proofs), listed.contains(&name)) {
            (Ruling::Proved, false) => others.push(name),
            (Ruling::Proved, true) | (Ruling::Refuted(_), false) => {}
            (ruling, _) => return ruling,
        }
    }
    Ruling::unless(!others.is_empty(), || {
        say!("truth-others-hold", moves = all(&others), listed = listed.len())
    })
}

impl Claim {
    fn is_only(&self) -> bool {
        self.definition.parts == CHOICE_OR_NONE
    }

    /// Whether all the claims that it holds are true after these moves.
    fn inside(&self, table: &AnyTable, moves: &str, proofs: &Proofs) -> Ruling {
        Ruling::all(self.inner.iter().map(|claim| claim.judge(table, proofs))).after(moves)
    }

    /// Under `only: {none: …}` a false claim counts in favour, so moves that can never be played
    /// would prove anything.
    pub(crate) fn warn_of_idle_moves(&self, tables: &[AnyTable], findings: &Findings) {
        if self.denies() {
            self.follow(tables, findings);
        }
    }

    pub(crate) fn denies(&self) -> bool {
        (self.is_only() && self.names().is_empty()) || self.inner.iter().any(Self::denies)
    }

    fn follow(&self, tables: &[AnyTable], findings: &Findings) {
        if !matches!(self.definition.parts, Parts::Moves(_)) {
            return;
        }
        let reach = |table: &AnyTable| {
            if self.is_only() || self.names().is_empty() {
                let is_legal = |word: &String| spelling::resolve(table, word).is_ok();
                let is_open = self.names().iter().all(is_legal);
                return sequels(table).filter(|_| is_open).map(|(_, after)| after).collect();
            }
            let mut table = table.clone();
            let is_open = self.names().iter().all(|word| spelling::play(&mut table, word).is_ok());
            Vec::from_iter(is_open.then_some(table))
        };
        let reached: Vec<_> = tables.iter().flat_map(reach).collect();
        if !reached.is_empty() {
            self.inner.iter().for_each(|claim| claim.follow(&reached, findings));
        } else if self.is_only() || self.inner.is_empty() {
            let (moves, count) = (self.names().join(" "), self.names().len());
            findings.warn(&self.place, say!("claim-idle-moves", moves, count));
        }
    }
}

/// Under `only`, a false claim can count in favour, so a slip must not pass for an illegal move.
impl From<Unplayable> for Ruling {
    fn from(Unplayable { reason, kind }: Unplayable) -> Self {
        if kind == Obstacle::Illegal { Self::Refuted(reason) } else { Self::Miswritten(reason) }
    }
}

impl Ruling {
    /// The first that is not proved. Going on past an undecided one would spend a budget on each.
    fn all(mut rulings: impl Iterator<Item = Self>) -> Self {
        rulings.find(|ruling| *ruling != Self::Proved).unwrap_or(Self::Proved)
    }

    fn after(self, moves: &str) -> Self {
        let after = |reason: Message| say!("truth-after", moves, reason);
        match self {
            _ if moves.is_empty() => self,
            Self::Proved => self,
            Self::Refuted(truth) => Self::Refuted(after(truth)),
            Self::Undecided(reason) => Self::Undecided(after(reason)),
            Self::Miswritten(reason) => Self::Miswritten(after(reason)),
        }
    }
}
