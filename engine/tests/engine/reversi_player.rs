//! The computer's levels. `cargo xtask bench levels` measures their strength at length.

use std::collections::HashSet;

use outflank_engine::reversi::{Budget, Game, Level, Player, Solver, SquareSet};
use outflank_engine::{ByColor, Color, Outcome};

use crate::playouts::random_position;

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn play(levels: ByColor<u8>, seed: u64) -> Game {
    let mut players =
        ByColor::from_fn(|side| Player::new(level(levels[side]), 2 * seed + side as u64));
    let mut game = Game::default();
    while let Some(side) = game.position().turn() {
        game.play(players[side].choose(&game.position()).unwrap().square()).unwrap();
    }
    game
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    for number in 1..=6 {
        let levels = ByColor { black: number, white: number };
        assert_eq!(play(levels, 1), play(levels, 1));
        let games: HashSet<_> = (0..6).map(|seed| play(levels, seed).to_string()).collect();
        assert_eq!(games.len(), 6, "level {number}");
    }
}

#[test]
fn each_quick_level_beats_the_one_below() {
    for number in 2..=6 {
        let wins = |seed: &u64| {
            let side = Color::ALL[*seed as usize % 2];
            let levels = ByColor::from_fn(|player| number - u8::from(player != side));
            play(levels, *seed).position().outcome() == Some(Outcome::Win(side))
        };
        let won = (0..60).filter(wins).count();
        assert!(won > 36, "level {number} won {won} of 60");
    }
}

#[test]
fn the_lowest_level_errs_as_a_beginner_does() {
    // How many discs are flipped, and how many X-squares are taken beside an empty corner.
    let habits = |number| {
        (0..200).fold((0, 0), |(flips, x_squares), seed| {
            let position = random_position(seed, 44);
            let Some(choice) = Player::new(level(number), seed).choose(&position) else {
                return (flips, x_squares);
            };
            let risky =
                (SquareSet::CORNERS & position.empty_squares()).neighbours() & SquareSet::X_SQUARES;
            let flipped = position.play(choice.square()).unwrap().flips().len();
            (flips + flipped, x_squares + u32::from(risky.contains(choice.square())))
        })
    };
    let (newcomer, strong) = (habits(1), habits(6));
    assert!(2 * newcomer.0 > 3 * strong.0 && newcomer.1 > 5 * strong.1, "{newcomer:?} {strong:?}");
}

#[test]
fn the_high_levels_end_the_game_perfectly() {
    for (number, empties) in [(5, 8), (6, 12), (7, 16), (8, 18)] {
        for seed in 0..5 {
            let position = random_position(seed, empties);
            let choice = Player::new(level(number), seed).choose(&position).unwrap();
            let best = Solver::new().best_moves(&position, Budget::PROOF).unwrap();
            assert!(choice.is_exact() && best.moves().contains(choice.square()));
            assert_eq!(choice.discs(), f64::from(best.score()));
        }
    }
}

#[test]
fn every_level_has_nothing_to_say_about_a_finished_game() {
    let over = "e6 f4 e3 f6 g5 d6 e7 f5 c5".parse::<Game>().unwrap().position();
    assert!(Level::all().all(|level| Player::new(level, 0).choose(&over).is_none()));
    assert_eq!((Level::new(0), Level::new(9)), (None, None));
}
