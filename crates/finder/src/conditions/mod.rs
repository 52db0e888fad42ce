//! Everything that a query can ask for, one family a file.

mod corners;
mod counts;
mod diagonals;
mod edges;
mod endings;
mod flips;
mod parity;
pub(crate) mod recipes;
mod worth;

use outflank_words::say;

use crate::condition::Condition;
use crate::words::{Blanks, in_english};

const FAMILIES: [(&str, &[Condition]); 9] = [
    ("Counts", counts::ALL),
    ("Flips and mobility", flips::ALL),
    ("Corners", corners::ALL),
    ("Edges", edges::ALL),
    ("Diagonals", diagonals::ALL),
    ("Skips and endings", endings::ALL),
    ("Regions", parity::ALL),
    ("Perfect play", worth::PERFECT),
    ("The computer's opinion", worth::OPINIONS),
];

pub(crate) fn all() -> impl Iterator<Item = &'static Condition> {
    FAMILIES.iter().flat_map(|&(_, family)| family)
}

/// Every condition and recipe with its meaning, for `--conditions`.
pub fn reference() -> String {
    let mut text = String::from("Recipes\n");
    text.extend(recipes::ALL.iter().map(|(name, terms)| format!("  {name:<24}{terms}\n")));
    for (title, family) in FAMILIES {
        text += &format!("\n{title}\n");
        text.extend(family.iter().map(row));
    }
    text
}

fn row(condition: &Condition) -> String {
    let side = if condition.takes_a_side() { ".SIDE" } else { "" };
    let value = if condition.is_count { "=N" } else { "" };
    let clause = (condition.clause)(Blanks::general());
    let meaning =
        if condition.is_about_a_move() { say!("find-listed-move", clause) } else { clause };
    format!("  {:<24}{}\n", [condition.name, side, value].concat(), in_english(&meaning))
}
