//! What holds after any run of actions.

use outflank_games::Table;
use outflank_games::reversi::Reversi;
use outflank_view::Judgement;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{STORY, after, ending};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 60, ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_actions_breaks_a_session(
        actions in prop::collection::vec("next|back|undo|return|leave|hint|punish|skip|rotate|continue|ask:d4|square:[c-g][3-6]|go:[0-2]\\.[0-4]\\.[0-3]", 0..60),
    ) {
        let mut reader = after::<Reversi>(STORY, "");
        for action in actions {
            reader.act(&action);
            prop_assert_eq!(reader.html("").matches("data-square=").count(), 64);
            let game = reader.session.table().game().to_string();
            let answer = game.strip_prefix("f5d6c3").filter(|answer| answer.len() == 2);
            if let Some(judgement) = reader.session.screen().status.judgement {
                let is_right = matches!(answer.unwrap(), "f4" | "g5");
                prop_assert_eq!(judgement == Judgement::Right, is_right, "{}", game);
            }
        }
    }

    #[test]
    fn a_win_is_only_ever_told_to_the_winner(choices in prop::collection::vec(0..12_usize, 0..40)) {
        let mut reader = after::<Reversi>(&ending(), "");
        let side = reader.session.table().turn().unwrap();
        for choice in choices {
            let legal = reader.session.table().legal_moves();
            match choice {
                0 => reader.act("undo"),
                1 => reader.act("back"),
                _ if legal.is_empty() => reader.act("undo"),
                _ => reader.act(&format!("square:{}", legal[choice % legal.len()])),
            }
            reader.defend();
            let (html, table) = (reader.html(""), reader.session.table());
            let has_won = table.outcome() == Some(outflank_engine::Outcome::Win(side));
            prop_assert!(has_won || !(html.contains("You won") || html.contains("Right!")));
            prop_assert!(!html.contains("Keep going") || table.turn() == Some(side));
        }
    }
}
