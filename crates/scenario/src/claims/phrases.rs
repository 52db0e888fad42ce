//! Facts that are whole phrases and agree in number. Only the build words them, so no page
//! carries them.

use outflank_engine::{ByColor, Color, Outcome};
use outflank_games::{AnyTable, Table, Value, either};
use outflank_words::{Message, say};

use crate::proofs::Proofs;

pub(super) const PREFIX: &str = "phrase.";

/// The phrases that are clauses, by the fact that each tells.
const CLAUSES: [&str; 3] = ["move", "result", "perfect"];

/// A count with its noun, by the name of its fact.
fn counted(name: &str, count: u32) -> Option<Message> {
    Some(match name {
        "flips" | "discs" => say!("phrase-discs", count),
        "frontier" => say!("phrase-frontier", count),
        "lines" => say!("phrase-lines", count),
        "mobility" => say!("phrase-moves", count),
        "empty" => say!("phrase-empty", count),
        "captures" | "pieces" => say!("phrase-pieces", count),
        "kings" => say!("phrase-kings", count),
        _ => return None,
    })
}

/// The path of the phrase for a fact's path, if it has one.
pub(super) fn path_for(fact: &str) -> Option<String> {
    let name = fact.split('.').next()?;
    let told = if CLAUSES.contains(&name) { name } else { counted(name, 0).map(|_| fact)? };
    Some([PREFIX, told].concat())
}

/// Who made the last move.
pub(super) fn mover(table: &AnyTable) -> Option<Color> {
    either!(table, table => table.last_move().map(|played| played.side()))
}

/// `path` follows the prefix. The error says why there is no such phrase here.
pub(super) fn phrase(
    table: &AnyTable,
    path: &str,
    proofs: &Proofs,
) -> Option<Result<Message, Message>> {
    let fact = |path| either!(table, table => table.fact(path));
    Some(match (path, table) {
        ("move", _) => Ok(say!("phrase-move", side = mover(table)?, name = fact("move")?)),
        ("result", AnyTable::Reversi(game)) => {
            game.outcome().map(|_| final_score(game.counts())).ok_or_else(goes_on)
        }
        ("result", AnyTable::Checkers(game)) => match game.outcome() {
            Some(Outcome::Win(side)) => Ok(say!("phrase-win", side)),
            Some(Outcome::Draw) => Ok(say!("phrase-draw")),
            None => Err(goes_on()),
        },
        ("perfect", AnyTable::Reversi(game)) => proofs.perfect(&game.position()).map(final_score),
        _ => {
            let Value::Count(count) = fact(path)? else { return None };
            Ok(counted(path.split('.').next()?, count)?)
        }
    })
}

fn goes_on() -> Message {
    say!("phrase-not-over")
}

/// The winner's discs come first.
pub(super) fn final_score(discs: ByColor<u32>) -> Message {
    let side = if discs.black > discs.white { Color::Black } else { Color::White };
    match (discs[side], discs[side.opponent()]) {
        (own, other) if own == other => say!("phrase-draw-at", each = own),
        (own, other) => say!("phrase-win-by", side, own, other),
    }
}
