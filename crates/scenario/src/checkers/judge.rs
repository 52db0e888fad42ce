//! How Checkers' moves and claims are read, and what is said when a claim is false.

use std::ops::Range;

use outflank_engine::Color;
use outflank_engine::checkers::{
    PROOF_NODES, Proof, Reason, Route, Square, forced_win, parse_moves,
};

use super::{Checkers, diagram, text_board};
use crate::source::{Claims, Forced, Values};
use crate::verify::{ClaimReader, Judge, Test, Verdict};
use crate::words::{count, list};
use crate::yaml::{Document, Text};
use crate::{Proofs, Table};

const NO_SOLVER: &str = "only Reversi has an exact solver; in Checkers, use the claim `wins`";

impl Judge for Checkers {
    type Played = outflank_games::checkers::Checkers;
    type Proof = Forced;

    const FACTS: &'static [&'static str] = &[
        "move",
        "captures",
        "captured",
        "pieces.black",
        "pieces.white",
        "kings.black",
        "kings.white",
        "legal",
        "squares.1",
        "turn",
        "result",
    ];
    const MOVE_FACTS: &'static [&'static str] = &["move", "captures", "captured", "crowned"];

    fn read_board(document: &Document<'_>, board: &Values, turn: Option<Color>) -> Option<String> {
        diagram::read(document, board, turn).map(|position| position.to_string())
    }

    fn square(word: &str) -> Result<(usize, String), String> {
        let square = word.parse::<Square>().map_err(|error| error.to_string())?;
        Ok((square.number().into(), square.to_string()))
    }

    fn split_moves(text: &str) -> Vec<(Range<usize>, Result<(), String>)> {
        let words = parse_moves(text).map(|written| match written {
            Ok(written) => (written.span, Ok(())),
            Err(error) => (error.span(), Err(error.to_string())),
        });
        words.collect()
    }

    fn resolve(&self, written: &str) -> Result<Option<String>, String> {
        let route = written.parse::<Route>().map_err(|error| error.to_string())?;
        let played = self.game.clone().play(&route).map_err(|refusal| refusal.to_string())?;
        Ok(Some(played.to_string()))
    }

    fn is_miswritten(&self, written: &str) -> bool {
        let refusal = written.parse().ok().and_then(|route| self.game.clone().play(&route).err());
        refusal.is_some_and(|it| matches!(it.reason(), Reason::Ambiguous | Reason::NotACapture))
    }

    fn read_content(square: &str, content: &Text, reader: &mut ClaimReader<'_, Self>) {
        // A bare colour says whose the piece is, be it a man or a king.
        let fact = if content.value.trim().contains(' ') { "squares" } else { "owner" };
        let words =
            ["Black", "White", "empty", "Black man", "Black king", "White man", "White king"];
        reader.word(&format!("{fact}.{square}"), Some(content), &words);
    }

    fn read_claims(claims: &Claims, reader: &mut ClaimReader<'_, Self>) {
        if let Some(captures) = &claims.captures {
            let number = captures.only_word().filter(|_| !captures.listed);
            match number.and_then(|word| word.parse::<u32>().ok()) {
                Some(number) => reader.fact(&captures.place, "captures", number),
                None => reader.square_set("captured", captures),
            }
        }
        if let Some(crowned) = &claims.crowned {
            reader.fact(&crowned.place, "crowned", crowned.value);
        }
        reader.counts("pieces", claims.pieces.as_ref());
        reader.counts("kings", claims.kings.as_ref());
        if let Some(wins) = &claims.wins {
            reader.push(&wins.place, Test::Proof(wins.value.clone()));
        }
    }

    fn correct(&self, fact: &str, claimed: &str) -> Option<String> {
        let (name, detail) = fact.split_once('.').unwrap_or((fact, ""));
        let truth = match (name, self.last_move()) {
            ("captures" | "captured", Some(last)) => {
                let taken = last.captured();
                if name == "captures" && taken.iter().any(|square| square.to_string() == claimed) {
                    return Some(format!(
                        "a bare number is a count; for the piece on {claimed}, write [{claimed}]"
                    ));
                }
                format!("{last} takes {} ({})", count(taken.len(), "piece"), list(taken.iter()))
            }
            ("crowned", Some(last)) => {
                return Some(format!(
                    "{last} crowns {} man",
                    if last.crowned() { "a" } else { "no" }
                ));
            }
            ("squares" | "owner", _) => {
                format!("square {detail} holds: {}", self.fact(&format!("squares.{detail}"))?)
            }
            _ => return None,
        };
        Some(format!("{truth}, not {claimed}"))
    }

    fn prove(&self, &Forced { side, within }: &Forced, proofs: &Proofs) -> Verdict {
        let (side, game) = (Color::from(side), &self.game);
        // Draws depend on the history, so the whole game is the question.
        let forced = proofs.answer(format!("wins {side} {within} {} {game}", game.start()), || {
            match forced_win(game, side, within, PROOF_NODES) {
                Proof::Proved(_) => Some(true),
                Proof::Refuted => Some(false),
                Proof::Undecided => None,
            }
        });
        let moves = count(within, "move");
        match forced {
            Some(true) => Verdict::Proved,
            Some(false) => Verdict::Refuted(format!("{side} cannot force a win within {moves}")),
            None => Verdict::Undecided(format!("{moves} ahead is beyond the proof budget")),
        }
    }

    fn best(&self, _: &Proofs) -> Result<(Vec<String>, i32), String> {
        Err(NO_SOLVER.into())
    }

    fn winning(&self, _: &Proofs) -> Result<Vec<String>, String> {
        Err(NO_SOLVER.into())
    }

    fn proved_fact(&self, _: &str, _: &Proofs) -> Option<Result<String, String>> {
        None
    }

    fn text_board(&self) -> String {
        text_board(&self.game)
    }
}
