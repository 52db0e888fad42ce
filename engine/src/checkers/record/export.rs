//! Writing PDN 3.0.

use super::game_record::Record;
use crate::Color;
use crate::checkers::{Move, Position, Route};
use crate::files::{Notes, tagged};

impl Record {
    /// The game and its notes as PDN 3.0. A jump is written by its ends, unless two jumps fit them.
    pub fn to_pdn(&self) -> String {
        let start = self.game.start();
        let fen = (start != Position::opening()).then(|| start.to_string());
        let first = usize::from(start.turn() == Color::White);
        let turn = |(ply, played): (usize, &Move)| {
            let (number, route) = (ply / 2 + 1, shortest(played));
            let text = match played.side() {
                Color::Black => format!("{number}. {route}"),
                Color::White if ply == first => format!("{number}... {route}"),
                Color::White => route.to_string(),
            };
            (text, true)
        };
        let turns: Vec<_> = (first..).zip(self.game.moves()).map(turn).collect();
        // Nothing in PDN can hold a closing brace.
        let comment = |text: &str| format!("{{{}}}", text.replace('{', "(").replace('}', ")"));
        tagged::write(&standard(&self.notes), fen.as_deref(), &turns, comment, "*")
    }
}

fn shortest(played: &Move) -> Route {
    let ends = Route { squares: vec![played.from(), played.to()], ..played.route() };
    if played.before().play(&ends).as_ref() == Ok(played) { ends } else { played.route() }
}

/// The notes with only such names and results as the standard allows.
fn standard(notes: &Notes) -> Notes {
    let mut standard = Notes::default();
    for (number, (name, value)) in (1..).zip(notes.tags()) {
        let value = match value {
            _ if !name.eq_ignore_ascii_case("Result") => value,
            "2-0" => "1-0",
            "0-2" => "0-1",
            "1-1" | "½-½" => "1/2-1/2",
            _ => value,
        };
        if name.is_ascii() && name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            standard.set_tag(&(name[..1].to_ascii_uppercase() + &name[1..]), value);
        } else {
            standard.set_tag(&format!("Tag{number}"), &format!("{name}: {value}"));
        }
    }
    standard.set_tag("GameType", "21");
    notes.comments().for_each(|(moves, text)| standard.add_comment(moves, text));
    standard
}
