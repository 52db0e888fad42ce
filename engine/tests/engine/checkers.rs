//! The rules of Checkers, its notation, its proofs and its computer player.

use outflank_engine::checkers::record::{self, Notes, Record};
use outflank_engine::checkers::{
    Ending, Game, Level, PROOF_NODES, Position, Progress, Proof, Reason, Square, SquareSet,
    choose_move, forced_win, perft,
};
use outflank_engine::{Color, Outcome};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(fen.parse().unwrap());
    game.replay(moves).unwrap();
    game
}

#[test]
fn perft_matches_the_published_counts() {
    let published = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128];
    for (depth, count) in (1..).zip(published) {
        assert_eq!(perft(&Position::opening(), depth), count, "depth {depth}");
    }
}

#[test]
fn a_triple_jump_says_what_it_did() {
    let game = game("W:W26:B22,K14,6", "26x1");
    let played = game.moves()[0];
    assert_eq!(played.to_string(), "26x17x10x1");
    assert_eq!(format!("{:?}", played.jumped().collect::<Vec<_>>()), "[22, 14, 6]");
    assert!(played.crowned());
    assert_eq!(game.ending(), Some(Ending::NoPieces(Color::Black)));
}

#[test]
fn a_king_can_take_nine_pieces_and_can_jump_back_to_its_square() {
    let nine = game("B:W6,7,8,14,15,16,22,23,24:BK4", "").legal_moves();
    assert_eq!(nine.iter().map(|legal| legal.captured().len()).max(), Some(9));
    let round = game("B:W6,7,14,15:BK2", "2x9x18x11x2");
    assert_eq!(round.position().to_string(), "W:W:BK2");
}

#[test]
fn each_refusal_gives_its_reason() {
    let opening = Position::opening().to_string();
    for (fen, written, reason, words) in [
        (&opening[..], "15-19", Reason::NoPiece, "no piece on 15"),
        (&opening, "22-18", Reason::NotYours, "it is Black's turn"),
        (&opening, "1-5", Reason::Taken, "5 is taken"),
        (&opening, "9-15", Reason::NotDiagonal, "diagonally"),
        (&opening, "11x18", Reason::NothingToJump, "no piece on 15"),
        (&opening, "7x14", Reason::OwnPiece, "own piece on 10"),
        (&opening, "11x15", Reason::NotACapture, "written 11-15"),
        (&opening, "11-15-19", Reason::MoveIsOver, "ends on 15"),
        ("B:W32:B15", "15-11", Reason::Backward, "forward only"),
        ("B:WK11:B15", "15x8", Reason::Backward, "forward only"),
        ("B:W32:BK1", "1-15", Reason::TooFar, "too far"),
        ("B:W18:B1,15", "1-5", Reason::MustCapture, "must play 15x22"),
        ("B:W18:B15", "15-19", Reason::MustCapture, "compulsory"),
        ("W:W26:B22,14", "26x17", Reason::JumpUnfinished, "26x17x10"),
        ("W:W26:B22,14", "26x17-13", Reason::JumpUnfinished, "26x17x10"),
        ("W:W11:B7,6", "11x2x9", Reason::CrowningEndsMove, "crowned on 2"),
        ("W:WK26:B22,1", "26x17x26", Reason::AlreadyJumped, "on 22"),
        ("B:W6,7,14,15:B2", "2x18", Reason::Ambiguous, "2x9x18 or 2x11x18"),
        ("B:W32:B28", "28-32", Reason::GameOver, "over"),
    ] {
        let refusal = game(fen, "").play(&written.parse().unwrap()).unwrap_err();
        assert_eq!(refusal.reason(), reason, "{written}");
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
    let blocked = Game::default().enter(&[Square::new(1).unwrap()]).unwrap_err();
    assert_eq!(blocked.reason(), Reason::Blocked);
}

#[test]
fn a_side_without_a_move_loses() {
    let game = game("W:W31,K27:B28", "27-32");
    assert_eq!(game.ending(), Some(Ending::Blocked(Color::Black)));
    assert_eq!((game.outcome(), game.turn()), (Some(Outcome::Win(Color::White)), None));
}

#[test]
fn the_third_repetition_draws_but_a_file_may_play_on() {
    let shuffle = "1-5 32-28 5-1 28-32 ".repeat(2);
    let mut game = game("B:WK32:BK1", &shuffle);
    assert_eq!(game.ending(), Some(Ending::Repetition));
    assert!(game.legal_moves().is_empty() && game.replay("1-5").is_err());
    game.undo();
    assert_eq!(game.ending(), None);
    let file = record::read(format!("[FEN \"B:WK32:BK1\"] {shuffle} 1-6").as_bytes());
    assert_eq!((file[0].error(), file[0].game().moves().len()), (None, 9));
}

#[test]
fn forty_quiet_moves_each_draw() {
    // The man's move starts the count. Loops of six and eight squares meet only every 24 moves.
    let mut game = game("W:W12,K31:BK1", "12-8");
    let (black, white) = ([1, 6, 10, 14, 9, 5], [31, 27, 32, 28, 24, 19, 23, 26]);
    for index in 0..40 {
        assert_eq!(game.ending(), None);
        for squares in [&black[..], &white] {
            let at = |index: usize| squares[index % squares.len()];
            game.replay(&format!("{}-{}", at(index), at(index + 1))).unwrap();
        }
    }
    assert_eq!(game.ending(), Some(Ending::FortyMoves));
}

#[test]
fn a_bad_fen_says_why() {
    assert_eq!("b: w21-32 : b1-12.".parse(), Ok(Position::opening()));
    assert_eq!("W:W2:B5".parse::<Position>().unwrap().to_string(), "W:WK2:B5");
    for (fen, words) in [
        ("W:W31", "not FEN"),
        ("W:W31:W30", "not FEN"),
        ("W:W5:B5", "two pieces on 5"),
        ("W:W31-50:B1-20", "10×10"),
    ] {
        assert!(fen.parse::<Position>().unwrap_err().to_string().contains(words), "{fen}");
    }
}

#[test]
fn a_bad_pdn_game_names_its_move_and_stops_no_other() {
    let file = b"[FEN \"B:W6,7,14,15:B2\"]\n1. 2x18 1-0\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28 *\n1. 11-15 22-";
    assert!(record::is_pdn(file));
    let records = record::read(file);
    let errors: Vec<_> = records.iter().map(|record| record.error().unwrap().to_string()).collect();
    assert!(
        errors[0].starts_with("line 2, move 1: 2x18:") && errors[0].ends_with("2x9x18 or 2x11x18")
    );
    assert!(errors[1].contains("10×10") && errors[2].contains("cut off"), "{errors:?}");
    assert_eq!(records[2].game().to_string(), "11-15");
}

#[test]
fn a_proof_finds_the_quickest_win_or_admits_that_it_cannot() {
    let shot = game("W:W31,27,19:B17,12,5", "");
    let proof = |side, within, nodes| forced_win(&shot, side, within, nodes);
    let Proof::Proved(line) = proof(Color::White, 12, PROOF_NODES) else { panic!("White wins") };
    let moves = line.len().div_ceil(2) as u32;
    assert!(line.last().unwrap().after().moves().is_empty());
    assert_eq!(proof(Color::White, moves, PROOF_NODES), Proof::Proved(line));
    assert_eq!(proof(Color::White, moves - 1, PROOF_NODES), Proof::Refuted);
    assert_eq!(proof(Color::Black, 6, PROOF_NODES), Proof::Refuted);
    assert_eq!(proof(Color::White, moves, 10), Proof::Undecided);
}

#[test]
fn each_level_beats_the_one_below() {
    for (pair, games) in Level::ALL.windows(2).zip([20, 4]) {
        let mut wins = 0;
        for seed in 0..games {
            let (mut game, stronger) = (Game::default(), Color::ALL[seed as usize % 2]);
            while let Some(side) = game.turn() {
                let level = pair[usize::from(side == stronger)];
                game.play(&choose_move(&game, level, seed).unwrap().route()).unwrap();
            }
            wins += u64::from(game.outcome() == Some(Outcome::Win(stronger)));
        }
        assert!(wins * 4 >= games * 3, "{:?} won {wins} of {games}", pair[1]);
    }
}

fn any_game() -> impl Strategy<Value = Game> {
    (any::<u64>(), 0..30, 0..120).prop_map(|(seed, before, length)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Game::default();
        for turn in 0..length {
            if turn == before {
                game = Game::new(game.position());
            }
            let Some(legal) = random.choice(game.legal_moves()) else { break };
            game.play(&legal.route()).unwrap();
        }
        game
    })
}

/// The definition of a forced win, with nothing left out for speed.
fn wins(game: &mut Game, side: Color, within: u32) -> bool {
    let Some(turn) = game.turn() else { return game.outcome() == Some(Outcome::Win(side)) };
    let Some(left) = within.checked_sub((turn == side).into()) else { return false };
    let verdicts: Vec<_> = (game.legal_moves().iter())
        .map(|legal| {
            game.play(&legal.route()).unwrap();
            (wins(game, side, left), game.undo()).0
        })
        .collect();
    if turn == side { verdicts.contains(&true) } else { !verdicts.contains(&false) }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn export_then_import_changes_nothing(game in any_game()) {
        prop_assert_eq!(game.position().to_string().parse(), Ok(game.position()));
        let mut notes = Notes::default();
        notes.set_tag("Black", "A \"B\" C");
        notes.add_comment(game.moves().len(), "the end");
        let text = Record::new(game.clone(), notes.clone()).to_pdn();
        let records = record::read(text.as_bytes());
        prop_assert_eq!(records.len(), 1);
        prop_assert_eq!((records[0].game(), records[0].notes(), records[0].error()), (&game, &notes, None));
    }

    #[test]
    fn hop_by_hop_entry_reaches_exactly_the_legal_moves(game in any_game()) {
        let (mut found, mut paths) = (Vec::new(), vec![(Vec::new(), game.position().movable())]);
        while let Some((path, next)) = paths.pop() {
            for square in SquareSet::ALL.iter() {
                let longer = [&path[..], &[square]].concat();
                let progress = game.position().enter(&longer);
                prop_assert_eq!(progress.is_ok(), next.contains(square));
                match progress {
                    Ok(Progress::Partial(partial)) => paths.push((longer, partial.next())),
                    Ok(Progress::Complete(whole)) => found.push(whole),
                    Err(refusal) => prop_assert!(longer.len() == 1 || refusal.reason() != Reason::Blocked),
                }
            }
        }
        found.sort_by_key(|whole| whole.path().to_vec());
        prop_assert_eq!(found, game.position().moves());
    }

    #[test]
    fn proofs_agree_with_the_definition(mut game in any_game(), back in 0..5) {
        (0..back).for_each(|_| _ = game.undo());
        for side in Color::ALL {
            let proof = forced_win(&game, side, 2, PROOF_NODES);
            prop_assert_eq!(proof != Proof::Refuted, wins(&mut game, side, 2));
        }
    }
}
