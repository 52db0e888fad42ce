//! A puzzle on one line: `ID BOARD TURN; RATING; VALUES; TRAP; THEMES`, and for one from a real game
//! `; PLAYED; BLACK; WHITE; EVENT; DATE`.

use std::fmt;

use outflank_engine::reversi::{Position, Square, SquareSet};
use outflank_games::reversi::{read_setup, write_position};

use crate::fault::{Cause, Fault, Field};
use crate::puzzle::{Credit, Puzzle, id_of};
use crate::theme::Theme;

impl Puzzle {
    /// Checks the line's form and its moves against the rules, but not that what it says is true.
    pub fn read(line: &str) -> Result<Self, Fault> {
        let fields = Vec::from_iter(line.split(';').map(str::trim_ascii));
        let misshapen = || Cause::Fields.at(Field::Position, "");
        let ([start, rating, values, trap, themes], credit) =
            fields.split_first_chunk().ok_or_else(misshapen)?;
        let (id, position) = read_start(start)?;
        let credit = match credit {
            [] => None,
            [played, black, white, event, date] => Some(Credit {
                played: match *played {
                    "" => None,
                    name => Some(legal(&position, name, Field::Played)?),
                },
                black: unescape(black),
                white: unescape(white),
                event: unescape(event),
                date: unescape(date),
            }),
            _ => return Err(misshapen()),
        };
        let number = rating.parse::<i32>().ok().filter(|number| (1..10_000).contains(number));
        Ok(Self {
            id,
            position,
            rating: number.ok_or_else(|| Cause::Rating.at(Field::Rating, rating))?.unsigned_abs(),
            values: read_values(&position, values)?,
            trap: legal(&position, trap, Field::Trap)?,
            themes: read_themes(themes)?,
            credit,
        })
    }
}

fn read_start(text: &str) -> Result<(String, Position), Fault> {
    let unreadable = || Cause::Position.at(Field::Position, "");
    let [id, board, turn] = Vec::from_iter(text.split_ascii_whitespace())[..] else {
        return Err(unreadable());
    };
    let setup = read_setup(&[board, turn].concat()).ok_or_else(unreadable)?;
    let position = Position::from_setup(setup).ok();
    let position = position.filter(|at| at.turn() == Some(setup.turn)).ok_or_else(unreadable)?;
    if id != id_of(&position) {
        return Err(Cause::Id.at(Field::Position, id));
    }
    Ok((id.into(), position))
}

fn legal(position: &Position, name: &str, field: Field) -> Result<Square, Fault> {
    let mut moves = position.legal_moves().iter();
    moves.find(|square| square.name() == name).ok_or_else(|| Cause::Illegal.at(field, name))
}

fn read_values(position: &Position, text: &str) -> Result<Vec<(Square, i32)>, Fault> {
    let (mut values, mut listed) = (Vec::new(), SquareSet::EMPTY);
    for word in text.split_ascii_whitespace() {
        let read = |(name, value): (_, &str)| Some((name, value.parse::<i32>().ok()?));
        let (name, value) = (word.split_at_checked(2).and_then(read))
            .filter(|(_, value)| (-64..=64).contains(value))
            .ok_or_else(|| Cause::Value.at(Field::Values, word))?;
        let square = legal(position, name, Field::Values)?;
        if listed.contains(square) {
            return Err(Cause::Repeated.at(Field::Values, name));
        }
        listed |= square.into();
        values.push((square, value));
    }
    match (position.legal_moves() - listed).iter().next() {
        Some(square) => Err(Cause::Missing.at(Field::Values, square.name())),
        None if values.len() < 2 => Err(Cause::NoChoice.at(Field::Values, "")),
        None => Ok(values),
    }
}

fn read_themes(text: &str) -> Result<Vec<Theme>, Fault> {
    let mut themes = Vec::new();
    for id in text.split_ascii_whitespace() {
        let theme = Theme::from_id(id).ok_or_else(|| Cause::Theme.at(Field::Themes, id))?;
        if themes.contains(&theme) {
            return Err(Cause::Repeated.at(Field::Themes, id));
        }
        themes.push(theme);
    }
    Ok(themes)
}

/// A name may hold a semicolon, which is written `%3B`; and so `%` is `%25`.
fn escape(text: &str) -> String {
    text.replace('%', "%25").replace(';', "%3B")
}

fn unescape(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        plain.extend(match piece.split_at_checked(2) {
            Some(("3B", rest)) => [";", rest],
            Some(("25", rest)) => ["%", rest],
            _ => ["%", piece],
        });
    }
    plain
}

/// The line that [`Puzzle::read`] reads.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setup = write_position(&self.position);
        let (board, turn) = setup.split_at(64);
        write!(out, "{} {board} {turn}; {};", self.id, self.rating)?;
        self.values.iter().try_for_each(|(square, value)| write!(out, " {square}{value:+}"))?;
        write!(out, "; {};", self.trap)?;
        self.themes.iter().try_for_each(|theme| write!(out, " {}", theme.id()))?;
        let Some(Credit { played, black, white, event, date }) = &self.credit else {
            return Ok(());
        };
        let credit = [played.map_or("", Square::name), black, white, event, date];
        credit.into_iter().try_for_each(|text| match text {
            "" => write!(out, ";"),
            _ => write!(out, "; {}", escape(text)),
        })
    }
}
