//! What the bundled pack promises, beyond what every build proves of it.

use std::collections::{BTreeSet, HashSet};

use outflank_coach::Idea;
use outflank_engine::reversi::{Budget, Solver};
use outflank_features::identity;
use outflank_miner::ideas_of;
use outflank_puzzles::{Puzzle, Theme};
use rayon::prelude::*;

use crate::bundled;

#[test]
fn it_has_enough_of_every_stage_and_no_position_twice() {
    let puzzles = bundled();
    let (endgames, middle): (Vec<&Puzzle>, Vec<_>) =
        puzzles.iter().partition(|one| one.is_proved());
    assert!(puzzles.len() >= 3000 && middle.len() >= 800);
    let empties = endgames.iter().map(|puzzle| puzzle.position.empty_squares().len());
    assert_eq!(BTreeSet::from_iter(empties), (2..=20).collect());
    assert!(middle.iter().all(|puzzle| puzzle.lead() - puzzle.values[1].1 >= 6));
    let distinct: HashSet<_> = puzzles.iter().map(|puzzle| identity(&puzzle.position)).collect();
    assert_eq!(distinct.len(), puzzles.len());
    assert!(puzzles.iter().all(|puzzle| puzzle.credit.is_none() && !puzzle.themes.is_empty()));
}

#[test]
fn every_idea_of_the_coach_but_a_wipe_out_leads_to_puzzles() {
    let puzzles = bundled();
    let count = |theme| puzzles.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count();
    for idea in Idea::ALL.into_iter().map(Idea::id).filter(|id| !id.ends_with("wipe-out")) {
        let themes = Theme::all().filter(|&theme| ideas_of(theme).contains(&idea));
        assert!(themes.map(count).sum::<usize>() > 0, "{idea}");
    }
    for idea in Theme::all().flat_map(ideas_of) {
        assert!(Idea::from_id(idea).is_some(), "{idea}");
    }
}

#[test]
#[ignore = "searches 160 million nodes"]
fn a_search_three_times_as_long_confirms_a_sample_of_the_estimates() {
    let middle = Vec::from_iter(bundled().into_iter().filter(|puzzle| !puzzle.is_proved()));
    let margin = |puzzle: &Puzzle| {
        let values = Solver::new().analyze(&puzzle.position, Budget::nodes(20_000_000));
        assert_eq!(values[0].square(), puzzle.answer(), "{puzzle}");
        (values[0].discs() - values[1].discs()).round() as i32
    };
    let mut margins: Vec<_> = middle.par_iter().step_by(120).map(margin).collect();
    margins.sort_unstable();
    println!("the answer leads by {margins:?}");
    assert!(margins[0] >= 4, "{margins:?}");
}
