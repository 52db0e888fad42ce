use std::cell::Cell;

use fastrand::Rng;
use outflank_coach::{Assessment, Enquiry, Idea, Mistake, Worth};
use outflank_engine::Color;
use outflank_engine::reversi::{Game, SquareSet};
use outflank_review::{Analysis, Phase};
use outflank_words::Message;

use crate::random_game;

/// The mover's lead after the best move and after the one played, and the coach's idea.
type Verdict = (i32, i32, Option<Idea>);

/// Values from here on are exact.
const FIRST_PROVED: usize = 43;

/// A game of 60 moves that has a choice at each of these plies.
fn game_with_choices(plies: &[usize]) -> Game {
    let suits = |game: &Game| {
        let analysis = Analysis::new(game.clone());
        game.moves().len() == 60
            && plies.iter().all(|&ply| analysis.position(ply).legal_moves().len() > 1)
    };
    (0..)
        .map(|seed| random_game(Game::default(), 0, &mut Rng::with_seed(seed)))
        .find(suits)
        .unwrap()
}

fn answer(game: &Game, enquiry: Enquiry, verdict: impl Fn(usize) -> Verdict) -> Assessment {
    let (Enquiry::Values(position, _) | Enquiry::Judge(position, _)) = enquiry;
    let ply = 60 - position.empty_squares().len() as usize;
    let ((best, worse, idea), played) = (verdict(ply), game.moves()[ply].square());
    let worth = |square, discs| Worth { square, discs, exact: ply >= FIRST_PROVED };
    let others = position.legal_moves().iter().filter(|&square| square != played);
    let values =
        Vec::from_iter(others.map(|square| worth(square, best)).chain([worth(played, worse)]));
    let mistake = Mistake {
        idea,
        reason: Message::new("made-up"),
        contrast: None,
        better: values[0].square,
        reply: None,
        marks: SquareSet::EMPTY,
        better_marks: SquareSet::EMPTY,
        punishment: Vec::new(),
        alternative: Vec::new(),
    };
    Assessment { values, mistake: (best > worse).then_some(mistake) }
}

fn reviewed(mistakes: &[(usize, Verdict)]) -> Analysis {
    let game = game_with_choices(&Vec::from_iter(mistakes.iter().map(|mistake| mistake.0)));
    let verdict =
        |ply| mistakes.iter().find(|known| known.0 == ply).map_or((0, 0, None), |known| known.1);
    Analysis::answered(game.clone(), |enquiry| answer(&game, enquiry, verdict))
}

fn plies(analysis: &Analysis, side: Option<Color>) -> Vec<usize> {
    analysis.moments(side).iter().map(|moment| moment.ply).collect()
}

#[test]
fn a_large_proved_loss_is_listed_even_in_a_game_that_was_long_lost() {
    let mut mistakes = Vec::from_iter((4..11).map(|ply| (ply, (3, -(ply as i32), None))));
    mistakes.extend([(44, (-40, -48, None)), (46, (-40, -46, None)), (48, (2, 0, None))]);
    assert_eq!(plies(&reviewed(&mistakes), None), [7, 8, 9, 10, 44, 48]);
}

#[test]
fn a_loss_that_only_a_study_proves_is_listed_though_the_look_saw_none() {
    let ply = FIRST_PROVED - 1;
    let game = game_with_choices(&[ply]);
    let analysis = Analysis::answered(game.clone(), |enquiry| {
        let is_study = matches!(enquiry, Enquiry::Judge(..));
        let worse = if is_study { 20 } else { 30 };
        let mut found = answer(&game, enquiry, |at| (30, if at == ply { worse } else { 30 }, None));
        found.values.iter_mut().for_each(|value| value.exact |= is_study);
        found
    });
    assert_eq!(plies(&analysis, None), [ply]);
}

#[test]
fn whatever_the_values_nothing_large_and_proved_is_left_out_and_no_order_changes_the_list() {
    let (game, large_ones) = (game_with_choices(&[]), Cell::new(0));
    for seed in 0..20 {
        let verdict = |ply: usize| {
            let mut rng = Rng::with_seed(100 * seed + ply as u64);
            let best = rng.i32(-40..40);
            (best, best - rng.i32(0..12), None)
        };
        let analysis = Analysis::answered(game.clone(), |enquiry| answer(&game, enquiry, verdict));
        for ply in FIRST_PROVED..60 {
            let loss = analysis.loss(ply).unwrap();
            if loss.discs() >= 8 || loss.better.discs.signum() != loss.played.discs.signum() {
                large_ones.set(large_ones.get() + 1);
                assert!(
                    [None, Some(loss.side)]
                        .iter()
                        .all(|&side| plies(&analysis, side).contains(&ply))
                );
            }
        }

        // The page glances first, and its reader has other moves studied on the way.
        let mut page = Analysis::new(game.clone());
        while let Some(enquiry) = page.enquiry().or_else(|| (0..60).find_map(|ply| page.study(ply)))
        {
            page.hear(enquiry, answer(&game, enquiry, verdict));
        }
        for side in Color::ALL {
            assert_eq!(plies(&page, Some(side)), plies(&analysis, Some(side)));
            assert_eq!(page.phase_losses(side), analysis.phase_losses(side));
        }
    }
    assert!(large_ones.get() > 20);
}

#[test]
fn only_a_small_loss_with_no_reason_makes_no_card() {
    let analysis =
        reviewed(&[(4, (2, -3, None)), (6, (2, -3, Some(Idea::Greed))), (8, (2, -6, None))]);
    let cards = analysis.moments(None).into_iter().map(|moment| moment.is_worth_practising());
    assert_eq!(Vec::from_iter(cards), [false, true, true]);
}

#[test]
fn the_summary_adds_up_each_phase_and_picks_the_idea_that_weighs_most() {
    let other = Idea::ALL.into_iter().find(|&idea| idea != Idea::Greed);
    let analysis = reviewed(&[
        (2, (0, -2, None)),
        (4, (3, -3, Some(Idea::Greed))),
        (18, (3, -3, Some(Idea::Greed))),
        (20, (4, -4, other)),
    ]);
    let side = analysis.moves()[20].side();
    assert_eq!(analysis.phase_losses(side).map(|phase| phase.discs), [12, 8, 0]);
    assert_eq!(analysis.phase_losses(side)[0].moves, 10);
    let focus = analysis.focus(None).unwrap();
    assert_eq!((focus.side, focus.idea, focus.phase), (side, Some(Idea::Greed), Phase::Opening));
    assert_eq!(analysis.focus(Some(side.opponent())), None);
    assert_eq!(analysis.turning_points(None, 1)[0].ply, 20);
}
