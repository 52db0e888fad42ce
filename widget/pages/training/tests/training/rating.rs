use outflank_training::Rating;
use proptest::prelude::*;

use crate::support::cases;
use crate::tab::Tab;

fn rating(value: f64, deviation: f64) -> Rating {
    Rating { value, deviation, volatility: 0.06 }
}

/// The paper rounds as it goes, and so ends a hundredth from the exact value.
#[test]
fn the_worked_example_of_glickmans_paper_comes_out() {
    let player = rating(1500.0, 200.0);
    let games =
        [(rating(1400.0, 30.0), 1.0), (rating(1550.0, 100.0), 0.0), (rating(1700.0, 300.0), 0.0)];
    for ((opponent, _), expected) in games.iter().zip([0.639, 0.432, 0.303]) {
        assert!((player.expected(*opponent) - expected).abs() < 0.0005);
    }
    let after = player.after(&games);
    assert!((after.value - 1464.06).abs() < 0.015, "{after:?}");
    assert!((after.deviation - 151.52).abs() < 0.005, "{after:?}");
    assert!((0.05999..0.06).contains(&after.volatility), "{after:?}");
}

#[test]
fn simulated_readers_find_their_level_and_solve_most_of_what_they_get() {
    for strength in [700, 1100, 1500, 1900] {
        let (mut tab, mut random, mut solved) = (Tab::open(""), fastrand::Rng::with_seed(3), 0);
        for _ in 0..70 {
            let gap = f64::from(tab.puzzle().rating) - f64::from(strength);
            let is_right = random.f64() < 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
            solved += u32::from(is_right);
            tab.answer(if is_right { "solved" } else { "missed" }).press("onward");
        }
        assert!((tab.rating() - strength).abs() < 150, "{strength} is rated {}", tab.rating());
        assert!((35..=60).contains(&solved), "{strength} solves {solved} of 70");
        tab.page.lacks("provisional");
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_win_raises_and_a_loss_lowers(gap in -800.0..800.0, deviation in 30.0..350.0) {
        let (own, other) = (rating(1500.0, deviation), rating(1500.0 + gap, 100.0));
        let [lost, won] = [0.0, 1.0].map(|score| own.after(&[(other, score)]));
        prop_assert!(lost.value < own.value && own.value < won.value);
        prop_assert!(won.deviation < own.after(&[]).deviation + 0.01);
    }
}
