//! Endings that are played out against the defence.

use outflank_engine::reversi::{Budget, Solver};
use outflank_games::reversi::Reversi;
use outflank_lesson::{Effect, ExerciseOutcome};

use crate::support::{WORDS, after, ending};

#[test]
fn an_ending_is_played_out_against_the_defence() {
    for (slips, outcome) in [(false, ExerciseOutcome::Solved), (true, ExerciseOutcome::Missed)] {
        let mut reader = after::<Reversi>(&ending(), "square:h1");
        reader.defend();
        while reader.progress().is_none() {
            let position = reader.session.table().position();
            let moves = Solver::new().score_moves(&position, Budget::UNLIMITED).unwrap();
            let chosen = if slips { moves.last() } else { moves.first() };
            reader.act(&format!("square:{}", chosen.unwrap().square()));
            reader.defend();
        }
        assert_eq!(reader.progress(), Some((0, outcome)));
        assert_eq!(reader.effects.contains(&Effect::Finished), !slips);

        reader.act("back");
        assert_eq!(reader.session.screen().status.judgement, None);
        assert!(reader.html("").contains("Keep going"), "the defence goes on after Back");
    }
}

#[test]
fn a_result_that_slips_is_told_at_once_with_its_move_and_its_cost() {
    let mut reader = after::<Reversi>(&ending(), "square:h1");
    reader.defend();
    let (best, worst) = loop {
        let position = reader.session.table().position();
        let moves = Solver::new().score_moves(&position, Budget::UNLIMITED).unwrap();
        let (best, worst) = (moves[0], moves[moves.len() - 1]);
        reader.act(&format!("square:{}", worst.square()));
        reader.defend();
        if worst.score() <= 0 {
            break (best, worst);
        }
        assert_eq!(reader.progress(), None, "a smaller win is still a win");
    };
    assert_eq!(reader.progress(), Some((0, ExerciseOutcome::Missed)));
    let (square, own) = (worst.square(), 32 + worst.score() / 2);
    let (other, cost) = (64 - own, 41 - 23 - worst.score());
    let told = format!("After {square}, perfect play leaves you {own}–{other}. That is {cost} ");
    assert!(reader.session.screen().status.text(&WORDS).contains(&told), "{told}");
    assert!(reader.html("").contains("data-legal"), "the game can still be finished");

    reader.act("undo");
    reader.act(&format!("square:{}", best.square()));
    reader.defend();
    assert!(!reader.html("").contains("Not quite"));
}

#[test]
fn in_practice_a_won_ending_is_explained_too() {
    let yaml = ending().replace("play: h1", "play: h1, say: Why.");
    for (opening, is_explained) in [("exercise:0", true), ("go:0.0.0", false)] {
        let mut reader = after::<Reversi>(&yaml, &format!("{opening} square:h1"));
        reader.defend();
        while reader.progress().is_none() {
            assert!(!reader.html("").contains("Why."));
            let position = reader.session.table().position();
            let best = Solver::new().score_moves(&position, Budget::UNLIMITED).unwrap()[0].square();
            reader.act(&format!("square:{best}"));
            reader.defend();
        }
        assert_eq!(reader.html("").contains("Why."), is_explained);
    }
}
