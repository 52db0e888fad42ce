//! Whether the ratings mean something. With `--nocapture` these print the figures of docs/puzzles.md.

use outflank_engine::reversi::{Budget, Level, Player, Solver};
use outflank_miner::panel::PANEL;
use outflank_miner::rating::{expected, successes};
use outflank_puzzles::Puzzle;
use rayon::prelude::*;

/// The rating at which a falling function of it reaches `target`.
fn rating_where(target: f64, falling: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (-1000.0, 4000.0);
    for _ in 0..14 {
        let middle = (low + high) / 2.0;
        *(if falling(middle) > target { &mut low } else { &mut high }) = middle;
    }
    low
}

/// The likeliest rating of a solver with this score on puzzles with these ratings.
fn performance(score: f64, ratings: &[f64]) -> f64 {
    rating_where(-score, |solver| -ratings.iter().map(|&one| expected(solver, one)).sum::<f64>())
}

#[test]
fn the_panels_ratings_are_those_that_fit_its_results_best() {
    let mut sample = crate::bundled();
    // Ids are hashes, so the first are a fair sample.
    sample.sort_by(|one, other| one.id.cmp(&other.id));
    sample.truncate(400);
    let results: Vec<_> = sample.par_iter().map(successes).collect();
    // Players and puzzles are fitted in turn, from no knowledge of either, around a mean of 1500.
    let mut players = [1500.0; PANEL.len()];
    for _ in 0..25 {
        let score = |rating| players.iter().map(|&player| expected(player, rating)).sum();
        let rate = |result: &[f64; PANEL.len()]| rating_where(result.iter().sum(), score);
        let ratings = Vec::from_iter(results.iter().map(rate));
        let scored = |player: usize| results.iter().map(|result| result[player]).sum();
        players = std::array::from_fn(|player| performance(scored(player), &ratings));
        let shift = 1500.0 - players.iter().sum::<f64>() / players.len() as f64;
        players = players.map(|rating| rating + shift);
    }
    println!("the panel, fitted on {} puzzles: {players:.0?}", sample.len());
    for (fitted, player) in players.iter().zip(PANEL) {
        assert!((fitted - f64::from(player.rating)).abs() < 75.0, "{players:.0?}");
    }
}

/// As a reader must: the answer, and in an endgame every later move against perfect defence.
fn solves(level: Level, puzzle: &Puzzle) -> bool {
    let seed = puzzle.position.empty_squares().bits() ^ u64::from(level.number());
    let (mut player, mut defence) = (Player::new(level, seed), Solver::new());
    let first = player.choose(&puzzle.position).unwrap().square();
    if first != puzzle.answer() || !puzzle.is_proved() {
        return first == puzzle.answer();
    }
    let mut position = puzzle.position.play(first).unwrap().after();
    while let Some(side) = position.turn() {
        let square = if side == puzzle.mover() {
            player.choose(&position).unwrap().square()
        } else {
            defence.solve(&position, Budget::PROOF).unwrap().best_move().unwrap()
        };
        position = position.play(square).unwrap().after();
    }
    position.tournament_score().unwrap()[puzzle.mover()] >= 32 + u32::from(puzzle.lead() > 0)
}

/// Of the pairs of one solved puzzle and one missed, the share in which the missed is rated higher.
fn concordance(ratings: &[f64], solved: &[bool]) -> f64 {
    let those = |wanted| ratings.iter().zip(solved).filter(move |one| *one.1 == wanted);
    let pairs = those(true).flat_map(|easy| those(false).map(|hard| hard.0.total_cmp(easy.0)));
    let (points, pairs) =
        pairs.fold((0, 0), |(points, pairs), order| (points + order as i32 + 1, pairs + 2));
    f64::from(points) / f64::from(pairs)
}

/// The computer's levels had no part in mining or rating, and their order is known from matches.
#[test]
fn the_ratings_order_players_and_puzzles_that_they_were_not_fitted_to() {
    const BANDS: [u32; 6] = [0, 900, 1200, 1500, 1900, 9999];
    let puzzles = Vec::from_iter(crate::bundled().into_iter().step_by(3));
    let ratings = Vec::from_iter(puzzles.iter().map(|puzzle| f64::from(puzzle.rating)));
    let (mut performances, mut by_band) = (Vec::new(), [0.0; 5]);
    for level in Level::all().take(6) {
        let solved: Vec<_> = puzzles.par_iter().map(|puzzle| solves(level, puzzle)).collect();
        let shares: [f64; 5] = std::array::from_fn(|band| {
            let is_in = |one: &(&Puzzle, _)| (BANDS[band]..BANDS[band + 1]).contains(&one.0.rating);
            let results = Vec::from_iter(puzzles.iter().zip(&solved).filter(is_in));
            100.0 * results.iter().filter(|one| *one.1).count() as f64 / results.len() as f64
        });
        let score = solved.iter().filter(|&&is_solved| is_solved).count() as f64;
        let (rating, ordered) = (performance(score, &ratings), concordance(&ratings, &solved));
        println!(
            "{level:12} rated {rating:4.0}, solved {shares:3.0?}%, pairs in order {ordered:.2}"
        );
        assert!(ordered > 0.7, "{level}: {ordered}");
        performances.push(rating);
        by_band = std::array::from_fn(|band| by_band[band] + shares[band]);
    }
    assert!(performances.is_sorted(), "{performances:?}");
    assert!(by_band.is_sorted_by(|easier, harder| easier > harder), "{by_band:?}");
}
