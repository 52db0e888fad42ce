//! Claims in a form that can be judged in any position. Most say that a fact has a value, which
//! is cheap enough for the browser to check again.

use super::lookahead::Lookahead;
use super::{Judge, Verdict};
use crate::Proofs;
use crate::problem::advice;
use crate::source::{Claims, PerSide, Values};
use crate::words::list;
use crate::yaml::{Document, Place, Placed, Text};

pub(crate) struct Claim<G: Judge> {
    pub(crate) place: Place,
    pub(crate) test: Test<G>,
}

pub(crate) enum Test<G: Judge> {
    Fact {
        name: String,
        value: String,
    },
    /// Exactly these written moves are legal.
    Legal(Vec<Text>),
    /// Whether a written move is legal.
    Playable(String, bool),
    Proof(G::Proof),
    Lookahead(Lookahead<G>),
}

impl<G: Judge> Claim<G> {
    pub(super) fn judge(&self, table: &G, proofs: &Proofs) -> Verdict {
        let legal = || format!("the legal moves are {}", list(table.legal_moves()));
        let refutation = match &self.test {
            Test::Proof(proof) => return table.prove(proof, proofs),
            Test::Lookahead(lookahead) => return lookahead.judge(table, proofs),
            Test::Fact { name, value } => {
                let actual = table.fact(name).unwrap_or_default();
                let plain = || match (name.as_str(), table.turn()) {
                    ("turn" | "result", Some(side)) => {
                        format!("the game goes on, with {side} to move")
                    }
                    ("turn" | "result", None) => format!("the game is over: {}", table.standing()),
                    _ => format!("`{name}` is {actual} here, not {value}"),
                };
                (actual != *value).then(|| table.correct(name, value).unwrap_or_else(plain))
            }
            Test::Playable(written, claimed) => match table.resolve(written) {
                Ok(Some(name)) if !claimed => Some(format!("{name} is legal here; {}", legal())),
                Err(reason) if table.is_miswritten(written) => {
                    return Verdict::Miswritten(format!("{reason}; {}", legal()));
                }
                Err(reason) if *claimed => Some(format!("{reason}; {}", legal())),
                _ => None,
            },
            Test::Legal(written) => {
                let named: Result<Vec<_>, _> =
                    written.iter().map(|word| table.resolve(&word.value)).collect();
                match named {
                    Err(reason) if written.iter().any(|word| table.is_miswritten(&word.value)) => {
                        return Verdict::Miswritten(format!("{reason}; {}", legal()));
                    }
                    Err(reason) => Some(format!("{reason}; {}", legal())),
                    Ok(named) => {
                        let mut left_out = table.legal_moves();
                        left_out.retain(|name| !named.iter().flatten().any(|other| other == name));
                        (!left_out.is_empty())
                            .then(|| format!("{}; this leaves out {}", legal(), list(left_out)))
                    }
                }
            }
        };
        refutation.map_or(Verdict::Proved, Verdict::Refuted)
    }

    /// Whether this is false at a glance, which spares putting the truth into words.
    pub(super) fn is_plainly_false(&self, table: &G) -> bool {
        matches!(&self.test, Test::Fact { name, value } if table.fact(name).as_ref() != Some(value))
    }

    /// The fact that the browser should find in a position where this claim is proved.
    pub(super) fn recheck(&self, table: &G) -> Option<(String, String)> {
        let name = match &self.test {
            Test::Fact { name, .. } => name,
            Test::Legal(_) | Test::Playable(..) => "legal",
            Test::Proof(_) | Test::Lookahead(_) => return None,
        };
        let words = table.fact(name)?.to_lowercase().replace(" and ", " ").replace(',', "");
        let is_side = ["turn", "skipped", "result"].contains(&name);
        Some((name.into(), if words == "none" && !is_side { String::new() } else { words }))
    }

    pub(super) fn is_about_last_move(&self) -> bool {
        matches!(&self.test, Test::Fact { name, .. } if G::MOVE_FACTS.contains(&name.as_str()))
    }
}

/// Turns written claims into [`Claim`]s, recording what cannot be read.
pub(crate) struct ClaimReader<'a, G: Judge> {
    pub(crate) document: &'a Document<'a>,
    /// How many claims about every legal move these stand inside.
    pub(super) branchings: usize,
    claims: Vec<Claim<G>>,
}

impl<'a, G: Judge> ClaimReader<'a, G> {
    pub(super) fn read(document: &'a Document<'a>, written: &Claims) -> Vec<Claim<G>> {
        Self::read_within(document, written, 0)
    }

    pub(super) fn read_within(
        document: &'a Document<'a>,
        written: &Claims,
        branchings: usize,
    ) -> Vec<Claim<G>> {
        let mut reader = Self { document, branchings, claims: Vec::new() };
        if let Some(legal) = &written.legal {
            reader.push(&legal.place, Test::Legal(moves::<G>(document, legal)));
        }
        for (values, claimed) in [(&written.playable, true), (&written.illegal, false)] {
            for word in values.iter().flat_map(|values| moves::<G>(document, values)) {
                reader.push(&word.place, Test::Playable(word.value, claimed));
            }
        }
        for (square, content) in written.squares.iter().flat_map(|entries| &entries.0) {
            let named = Values { items: vec![square.clone()], ..Values::default() };
            if named.words().next().is_none() {
                document.error(&square.place, "a square is needed here");
            }
            for name in square_set::<G>(document, &named).unwrap_or_default() {
                G::read_content(&name, content, &mut reader);
            }
        }
        reader.word("turn", written.turn.as_ref(), &["Black", "White"]);
        reader.word("result", written.result.as_ref(), &["Black", "White", "draw", "none"]);
        G::read_claims(written, &mut reader);
        reader.lookaheads(written);
        reader.claims
    }

    pub(crate) fn push(&mut self, place: &Place, test: Test<G>) {
        self.claims.push(Claim { place: place.clone(), test });
    }

    pub(crate) fn fact(&mut self, place: &Place, name: &str, value: impl ToString) {
        self.push(place, Test::Fact { name: name.into(), value: value.to_string() });
    }

    /// A fact whose value is one of a few words, written in either case.
    pub(crate) fn word(&mut self, name: &str, written: Option<&Text>, words: &[&str]) {
        let Some(Text { value, place }) = written else { return };
        match words.iter().find(|word| word.eq_ignore_ascii_case(value.trim())) {
            Some(word) => self.fact(place, name, word),
            None => {
                let advice = advice(value, words).to_lowercase();
                self.document.error(place, format!("this cannot be `{value}`; {advice}"));
            }
        }
    }

    pub(crate) fn counts(&mut self, name: &str, written: Option<&PerSide<Placed<u32>>>) {
        for (side, count) in written.iter().flat_map(|sides| sides.iter()) {
            self.fact(&count.place, &format!("{name}.{}", side.key()), count.value);
        }
    }

    /// A fact whose value is exactly a set of squares.
    pub(crate) fn square_set(&mut self, name: &str, written: &Values) {
        if let Some(names) = square_set::<G>(self.document, written) {
            self.fact(&written.place, name, list(names));
        }
    }
}

/// The usual names of written squares in the usual order; `None` if one of them is no square.
pub(super) fn square_set<G: Judge>(
    document: &Document<'_>,
    written: &Values,
) -> Option<Vec<String>> {
    let read = |word: Placed<&str>| {
        G::squares(word.value).map_err(|reason| document.error(&word.place, reason)).ok()
    };
    let squares: Vec<_> = written.words().map(read).collect();
    let squares: Vec<_> = squares.into_iter().collect::<Option<_>>()?;
    let squares: std::collections::BTreeMap<_, _> = squares.into_iter().flatten().collect();
    Some(squares.into_values().collect())
}

/// The written moves, one by one. Words that are no move are reported and left out.
pub(super) fn moves<G: Judge>(document: &Document<'_>, written: &Values) -> Vec<Text> {
    let mut moves = Vec::new();
    for item in &written.items {
        for (span, reading) in G::split_moves(&item.value) {
            let place = item.place_of(span.clone());
            match reading {
                Ok(()) => moves.push(Text { value: item.value[span].to_owned(), place }),
                Err(reason) => document.error(&place, reason),
            }
        }
    }
    moves
}
