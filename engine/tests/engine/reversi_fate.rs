//! Stability and flipping lines, against a search of every continuation.

use std::collections::HashSet;

use outflank_engine::reversi::{
    Budget, Fate, Game, Position, Setup, Square, SquareSet, Stability, fate, stable_discs,
};
use outflank_engine::{ByColor, Color};

use crate::playouts::random_position;

fn ever_flipped(position: &Position, seen: &mut HashSet<Position>) -> SquareSet {
    let mut flipped = SquareSet::EMPTY;
    if seen.insert(*position) {
        for played in position.moves() {
            flipped |= played.flips() | ever_flipped(&played.after(), seen);
        }
    }
    flipped
}

fn assert_flips_last(position: &Position, line: &[Square], disc: Square) {
    let mut game = Game::new(*position);
    let flips: Vec<_> = line.iter().map(|&at| game.play(at).unwrap().flips()).collect();
    let first = flips.iter().position(|flips| flips.contains(disc));
    assert_eq!(first, Some(line.len() - 1), "{disc} in {position:?}");
}

/// A board that no game need reach, as an author may draw one.
fn scattered(seed: u64) -> Position {
    let mut rng = fastrand::Rng::with_seed(seed);
    let filled = (0..7).fold(u64::MAX, |filled, _| filled & !(1 << rng.u32(..64)));
    let black = if seed.is_multiple_of(2) { rng.u64(..) } else { rng.u64(..) & rng.u64(..) };
    let [black, white] = [black, !black].map(|discs| SquareSet::from_bits(discs & filled));
    Position::from_setup(Setup { discs: ByColor { black, white }, turn: Color::Black }).unwrap()
}

#[test]
fn no_flippable_disc_is_called_stable() {
    let positions = (0..300).flat_map(|seed| [random_position(seed, 7), scattered(seed)]);
    let (mut found, mut truly) = (0, 0);
    for position in positions {
        let flipped = ever_flipped(&position, &mut HashSet::new());
        assert_eq!(stable_discs(&position) & flipped, SquareSet::EMPTY, "{position:?}");
        found += stable_discs(&position).len();
        truly += (!position.empty_squares() - flipped).len();
    }
    assert!(found * 4 > truly * 3, "only {found} of {truly} stable discs were found");
}

#[test]
fn every_fate_in_an_endgame_is_decided_rightly() {
    for position in (0..20).flat_map(|seed| [random_position(seed, 8), scattered(seed)]) {
        let flipped = ever_flipped(&position, &mut HashSet::new());
        for disc in !position.empty_squares() {
            match fate(&position, disc, Budget::PROOF) {
                Fate::Flips(line) => assert_flips_last(&position, &line, disc),
                Fate::Stable(_) => assert!(!flipped.contains(disc), "{disc} in {position:?}"),
                Fate::Unknown => panic!("{disc} is undecided in {position:?}"),
            }
        }
    }
}

#[test]
fn lines_are_found_in_the_opening_and_midgame() {
    for seed in 0..12 {
        let position = random_position(seed, 54 - 2 * seed as u32);
        for disc in !position.empty_squares() - stable_discs(&position) {
            let Fate::Flips(line) = fate(&position, disc, Budget::nodes(50_000_000)) else {
                panic!("no line for {disc} in {position:?}");
            };
            assert_flips_last(&position, &line, disc);
            assert!(line.len() <= 12, "{line:?} is long for {disc} in {position:?}");
        }
    }
}

#[test]
fn without_a_budget_only_the_quick_proofs_answer() {
    let position = "f5 f6 f7 g7 h7 h8 e6 h6".parse::<Game>().unwrap().position();
    let ask = |square: &str| fate(&position, square.parse().unwrap(), Budget::nodes(0));
    assert_eq!(ask("h8"), Fate::Stable(Stability::Corner));
    assert_eq!(ask("e4"), Fate::Unknown);
    assert_eq!(ask("a1"), Fate::Unknown);
}
