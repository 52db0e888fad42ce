//! From the claims that only Reversi has, as written, to the tests that judge them.

use outflank_engine::reversi::{Square, SquareSet};

use super::proof::Proof;
use super::{Reversi, facts, runs};
use crate::source::{Claims, Values};
use crate::verify::{ClaimReader, Test};
use crate::yaml::Placed;

pub(super) fn read_facts(claims: &Claims, reader: &mut ClaimReader<'_, Reversi>) {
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
            Ok(sizes) => reader.fact(&regions.place, "regions", facts::sizes(sizes.into_iter())),
            Err(_) => reader.document.error(&regions.place, "`regions` needs sizes, as in [1, 3]"),
        }
    }
}

pub(super) fn read_proofs(claims: &Claims, reader: &mut ClaimReader<'_, Reversi>) {
    let document = reader.document;
    let run = |word: &Placed<&str>| {
        runs::read(word.value).map_err(|reason| document.error(&word.place, reason)).ok()
    };
    let squares = |values: &Values| -> Vec<Placed<Square>> {
        let each = |word: Placed<&str>| {
            let squares = run(&word).unwrap_or(SquareSet::EMPTY).iter();
            squares.map(move |value| Placed { value, place: word.place.clone() })
        };
        values.words().flat_map(|word| each(word).collect::<Vec<_>>()).collect()
    };
    let set = |values: &Values| -> Option<SquareSet> {
        let runs: Vec<_> = values.words().map(|word| run(&word)).collect();
        runs.into_iter().try_fold(SquareSet::EMPTY, |all, run| Some(all | run?))
    };
    for (sides, could) in [(&claims.could_play, true), (&claims.could_not_play, false)] {
        for (side, values) in sides.iter().flat_map(|sides| sides.iter()) {
            for Placed { value: square, place } in squares(values) {
                reader.push(&place, Test::Proof(Proof::CouldPlay { side, square, could }));
            }
        }
    }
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
