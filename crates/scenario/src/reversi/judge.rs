//! How Reversi's moves and claims are read, and what is said when a claim is false.

use std::ops::Range;

use outflank_engine::Color;
use outflank_engine::reversi::{Entry, Square, SquareSet, parse_moves};

use super::proof::{self, Proof};
use super::{Reversi, claims, diagram, facts, name, names, runs, text_board, write_setup};
use crate::source::{Claims, Values};
use crate::verify::{ClaimReader, Judge, Verdict};
use crate::words::{count, list};
use crate::yaml::{Document, Text};
use crate::{Proofs, Table};

const CHECKERS_ADVICE: &str = "; for Checkers, add `game: checkers`";

impl Judge for Reversi {
    type Played = outflank_games::reversi::Reversi;
    type Proof = Proof;

    const FACTS: &'static [&'static str] = &[
        "move",
        "flips",
        "flipped",
        "closed_by",
        "lines",
        "most_flips",
        "fewest_flips",
        "fewest_replies",
        "discs.black",
        "discs.white",
        "mobility.black",
        "mobility.white",
        "moves.black",
        "moves.white",
        "frontier.black",
        "frontier.white",
        "legal",
        "empty",
        "regions",
        "squares.a1",
        "turn",
        "skipped",
        "result",
        "best",
        "winning",
        "perfect.black",
        "perfect.white",
    ];
    const MOVE_FACTS: &'static [&'static str] =
        &["move", "flips", "flipped", "quiet", "closed_by", "lines"];

    fn read_board(document: &Document<'_>, board: &Values, turn: Option<Color>) -> Option<String> {
        if board.items.iter().any(|item| item.value.contains(":W")) {
            document.error(&board.place, format!("a FEN is no Reversi board{CHECKERS_ADVICE}"));
            return None;
        }
        diagram::read(document, board, turn).map(write_setup)
    }

    fn square(word: &str) -> Result<(usize, String), String> {
        let square = word.parse::<Square>().map_err(|error| error.to_string())?;
        Ok((square.index(), square.to_string()))
    }

    fn squares(word: &str) -> Result<Vec<(usize, String)>, String> {
        Ok(runs::read(word)?.iter().map(|square| (square.index(), square.to_string())).collect())
    }

    fn split_moves(text: &str) -> Vec<(Range<usize>, Result<(), String>)> {
        let words = parse_moves(text).map(|written| match written {
            Ok(written) => (written.span, Ok(())),
            Err(error) => {
                let word = &text[error.span()];
                let is_checkers =
                    word.starts_with(|c: char| c.is_ascii_digit()) && word.contains(['-', 'x']);
                (
                    error.span(),
                    Err(format!("{error}{}", if is_checkers { CHECKERS_ADVICE } else { "" })),
                )
            }
        });
        words.collect()
    }

    fn resolve(&self, written: &str) -> Result<Option<String>, String> {
        if let Ok(square) = written.parse::<Square>() {
            return self.place(square);
        }
        let entries: Result<Vec<_>, _> =
            parse_moves(written).map(|it| it.map(|it| it.entry)).collect();
        match (entries.map_err(|error| error.to_string())?.as_slice(), self.turn()) {
            (&[Entry::Place(square)], _) => self.place(square),
            ([Entry::Pass], None) => Err("nobody can pass, because the game is over".into()),
            ([Entry::Pass], Some(_)) if self.skipped().is_some() => Ok(None),
            ([Entry::Pass], Some(side)) => Err(format!("{side} has a move, and so may not pass")),
            _ => Err(format!("`{written}` is not a single move")),
        }
    }

    fn is_skip(written: &str) -> bool {
        parse_moves(written).any(|it| it.is_ok_and(|it| it.entry == Entry::Pass))
    }

    fn read_content(square: &str, content: &Text, reader: &mut ClaimReader<'_, Self>) {
        reader.word(&format!("squares.{square}"), Some(content), &["Black", "White", "empty"]);
    }

    fn read_claims(claims: &Claims, reader: &mut ClaimReader<'_, Self>) {
        claims::read_facts(claims, reader);
        claims::read_proofs(claims, reader);
    }

    fn correct(&self, fact: &str, claimed: &str) -> Option<String> {
        let (position, actual) = (self.position(), self.fact(fact)?);
        let (name, detail) = fact.split_once('.').unwrap_or((fact, ""));
        let side = Color::ALL.into_iter().find(|side| side.key() == detail);
        let listed = |squares: SquareSet, noun| match squares.len() {
            0 => format!("no {noun}s"),
            number => format!("{} ({})", count(number, noun), list(squares)),
        };
        let truth = match (name, side, self.last_move()) {
            ("flips" | "flipped", _, Some(last)) => {
                format!("{} turns {}", last.square(), listed(last.flips(), "disc"))
            }
            ("quiet", _, Some(last)) => {
                let exposed = listed(facts::exposed(self)?, "disc");
                return Some(format!("{} turns {exposed} next to an empty square", last.square()));
            }
            ("closed_by", _, Some(last)) => {
                format!("what {} turns is closed by {actual}", last.square())
            }
            ("discs", Some(side), _) => {
                format!("{side} has {}", count(position.discs()[side], "disc"))
            }
            ("mobility" | "moves", Some(side), _) => {
                format!("{side} has {}", listed(position.moves_for(side), "move"))
            }
            ("frontier", Some(side), _) => {
                format!("{side} has {}", listed(position.frontier(side), "frontier disc"))
            }
            ("squares", ..) => format!("{detail} is {actual}"),
            _ => return None,
        };
        Some(format!("{truth}, not {claimed}"))
    }

    fn prove(&self, proof: &Proof, proofs: &Proofs) -> Verdict {
        proof.judge(&self.position(), proofs)
    }

    fn best(&self, proofs: &Proofs) -> Result<(Vec<String>, i32), String> {
        proof::best_moves(&self.position(), proofs).map(|(moves, margin)| (names(moves), margin))
    }

    fn winning(&self, proofs: &Proofs) -> Result<Vec<String>, String> {
        proof::winning_moves(&self.position(), proofs).map(names)
    }

    fn proved_fact(&self, name: &str, proofs: &Proofs) -> Option<Result<String, String>> {
        if name == "best" {
            return Some(self.best(proofs).map(|(moves, _)| list(moves)));
        }
        if name == "winning" {
            return Some(self.winning(proofs).map(list));
        }
        let side = Color::ALL
            .into_iter()
            .find(|side| name.strip_prefix("perfect.") == Some(side.key()))?;
        Some(proof::perfect_score(&self.position(), proofs).map(|score| score[side].to_string()))
    }

    fn text_board(&self) -> String {
        text_board(&self.position())
    }
}

impl Reversi {
    fn place(&self, square: Square) -> Result<Option<String>, String> {
        self.position().play(square).map(|_| Some(name(square).into())).map_err(|it| it.to_string())
    }
}
