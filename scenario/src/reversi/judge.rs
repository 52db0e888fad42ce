//! How Reversi's moves and claims are read, and what is said when a claim is false.

use std::ops::Range;

use outflank_engine::Color;
use outflank_engine::reversi::{Entry, Square, SquareSet, parse_moves};

use super::proof::{self, Proof};
use super::{Reversi, diagram, facts, names, text_board, write_setup};
use crate::source::{Claims, Values};
use crate::verify::{ClaimReader, Judge, Test, Verdict};
use crate::words::{count, list};
use crate::yaml::{Document, Placed, Text};
use crate::{Proofs, Table};

const CHECKERS_ADVICE: &str = "; for Checkers, add `game: checkers`";

impl Judge for Reversi {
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
        let entries: Result<Vec<_>, _> =
            parse_moves(written).map(|it| it.map(|it| it.entry)).collect();
        match (entries.map_err(|error| error.to_string())?.as_slice(), self.turn()) {
            (&[Entry::Place(square)], _) => self
                .position()
                .play(square)
                .map(|_| Some(square.to_string()))
                .map_err(|it| it.to_string()),
            ([Entry::Pass], None) => Err("nobody can pass, because the game is over".into()),
            ([Entry::Pass], Some(_)) if self.skipped().is_some() => Ok(None),
            ([Entry::Pass], Some(side)) => Err(format!("{side} has a move, and so may not pass")),
            _ => Err(format!("`{written}` is not a single move")),
        }
    }

    fn read_content(square: &str, content: &Text, reader: &mut ClaimReader<'_, Self>) {
        reader.word(&format!("squares.{square}"), Some(content), &["Black", "White", "empty"]);
    }

    fn read_claims(claims: &Claims, reader: &mut ClaimReader<'_, Self>) {
        if let Some(flips) = &claims.flips {
            match flips.only_word().and_then(|word| word.parse::<u32>().ok()) {
                Some(number) => reader.fact(&flips.place, "flips", number),
                None => reader.square_set("flipped", flips),
            }
        }
        let sets = [
            ("closed_by", &claims.closed_by),
            ("most_flips", &claims.most_flips),
            ("fewest_flips", &claims.fewest_flips),
            ("fewest_replies", &claims.fewest_replies),
        ];
        for (name, squares) in sets {
            squares.iter().for_each(|squares| reader.square_set(name, squares));
        }
        for (name, number) in [("lines", &claims.lines), ("empty", &claims.empty)] {
            number.iter().for_each(|number| reader.fact(&number.place, name, number.value));
        }
        reader.counts("discs", claims.discs.as_ref());
        reader.counts("mobility", claims.mobility.as_ref());
        reader.counts("frontier", claims.frontier.as_ref());
        reader.word("skipped", claims.skipped.as_ref(), &["Black", "White", "none"]);
        for (side, squares) in claims.moves.iter().flat_map(|sides| sides.iter()) {
            reader.square_set(&format!("moves.{}", side.key()), squares);
        }
        if let Some(quiet) = &claims.quiet {
            reader.fact(&quiet.place, "quiet", quiet.value);
        }
        if let Some(regions) = &claims.regions {
            match regions.words().map(|word| word.value.parse()).collect::<Result<Vec<u32>, _>>() {
                Ok(sizes) => {
                    reader.fact(&regions.place, "regions", facts::sizes(sizes.into_iter()))
                }
                Err(_) => {
                    reader.document.error(&regions.place, "`regions` needs sizes, as in [1, 3]")
                }
            }
        }
        read_proofs(claims, reader);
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

fn read_proofs(claims: &Claims, reader: &mut ClaimReader<'_, Reversi>) {
    let document = reader.document;
    let squares = |values: &Values| -> Vec<Placed<Square>> {
        let read = |Placed { value, place }: Placed<&str>| match value.parse::<Square>() {
            Ok(value) => Some(Placed { value, place }),
            Err(error) => {
                document.error(&place, error.to_string());
                None
            }
        };
        values.words().filter_map(read).collect()
    };
    let set = |values: &Values| {
        let read = squares(values);
        (read.len() == values.words().count())
            .then(|| read.iter().map(|square| square.value).collect())
    };
    for (values, stable) in [(&claims.stable, true), (&claims.unstable, false)] {
        for Placed { value: square, place } in values.iter().flat_map(squares) {
            reader.push(&place, Test::Proof(Proof::Stability { square, stable }));
        }
    }
    for (values, exposed) in [(&claims.exposed, true), (&claims.enclosed, false)] {
        for Placed { value: square, place } in values.iter().flat_map(squares) {
            reader.push(&place, Test::Proof(Proof::Exposure { square, exposed }));
        }
    }
    if let Some(winning) = &claims.winning
        && let Some(squares) = set(winning)
    {
        reader.push(&winning.place, Test::Proof(Proof::Winning(squares)));
    }
    if let Some(Placed { value: takes, place }) = &claims.takes
        && let Some(squares) = set(&takes.squares)
    {
        reader.push(
            place,
            Test::Proof(Proof::Takes { side: takes.side.into(), squares, within: takes.within }),
        );
    }
    if let Some(best) = &claims.best
        && let Some(squares) = set(best)
    {
        reader.push(&best.place, Test::Proof(Proof::Best(squares)));
    }
    if let Some(perfect) = &claims.perfect
        && let Some((_, first)) = perfect.iter().next()
    {
        let score = perfect.iter().map(|(side, discs)| (side, discs.value)).collect();
        reader.push(&first.place, Test::Proof(Proof::Perfect(score)));
    }
}
