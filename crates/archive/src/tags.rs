//! What a game's date and result mean, in the ways that files write them.

use std::cmp::Ordering;

use outflank_engine::{ByColor, Color, Outcome};
use outflank_words::narrow;

const SECONDS_A_YEAR: u64 = 31_556_952;

/// The year of `2021.03.11`, `11/3/2021`, `20210311`, of a spreadsheet's days since 1900, or of the
/// seconds since 1970 that GGF may have.
pub(crate) fn year(date: &str) -> Option<u16> {
    let date = narrow(date);
    let mut years =
        date.split(|letter: char| !letter.is_ascii_digit()).map(|digits| match digits.len() {
            4 | 8 | 14 => digits[..4].parse().ok(),
            5 => Some(1900 + (4 * digits.parse::<u32>().ok()?.checked_sub(1)? / 1461) as u16),
            9 | 10 => u16::try_from(1970 + digits.parse::<u64>().ok()? / SECONDS_A_YEAR).ok(),
            _ => None,
        });
    years.find_map(|year| year.filter(|year| (1800..3000).contains(year)))
}

/// The two numbers of a result such as `38-26`.
pub fn recorded_score(result: &str) -> Option<ByColor<u32>> {
    let result = narrow(result);
    let (black, white) = result.split_once(['-', '–', ':', 'ー'])?;
    Some(ByColor { black: black.trim().parse().ok()?, white: white.trim().parse().ok()? })
}

/// Who won by `38-26` or `1/2-1/2`, by GGF's lead for Black (`-64.000:r`), or by SGF's `W+R`.
pub(crate) fn recorded_outcome(result: &str) -> Option<Outcome> {
    let text = narrow(result).to_ascii_lowercase();
    let lead = match recorded_score(result) {
        // Programs write this for a game without a result.
        Some(ByColor { black: 0, white: 0 }) => return None,
        Some(ByColor { black, white }) => black.cmp(&white),
        None if ["1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5", "draw"].contains(&&*text) => {
            Ordering::Equal
        }
        None if text.starts_with("b+") => Ordering::Greater,
        None if text.starts_with("w+") => Ordering::Less,
        // A bare number might as well be Black's discs.
        None if text != "0" && !text.starts_with(['+', '-']) && !text.contains('.') => return None,
        None => text.split(':').next()?.parse::<f32>().ok()?.partial_cmp(&0.0)?,
    };
    Some(match lead {
        Ordering::Greater => Outcome::Win(Color::Black),
        Ordering::Less => Outcome::Win(Color::White),
        Ordering::Equal => Outcome::Draw,
    })
}
