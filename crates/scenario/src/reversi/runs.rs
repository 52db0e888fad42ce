//! A square, or a straight run of them written by its two ends, as `b1-f1`.

use outflank_engine::reversi::{Direction, Square, SquareSet};

pub(super) fn read(word: &str) -> Result<SquareSet, String> {
    let square = |word: &str| word.parse::<Square>().map_err(|error| error.to_string());
    let ends = word.split_once(['-', '–']).filter(|(from, to)| !from.is_empty() && !to.is_empty());
    let Some((from, to)) = ends else { return square(word).map(SquareSet::from) };
    let (from, to) = (square(from)?, square(to)?);
    let way = Direction::ALL.into_iter().find(|&way| from.toward(way).any(|it| it == to));
    let way = way.ok_or_else(|| {
        format!("`{word}` is no run: its ends must share a row, a column or a diagonal")
    })?;
    Ok(from.toward(way).take_while(|&it| it != to).chain([from, to]).collect())
}
