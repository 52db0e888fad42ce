//! The rules against published counts, known games, and the recursive flipper.

use outflank_engine::reversi::recursive::{Event, trace};
use outflank_engine::reversi::{
    Direction, Game, Position, Reason, Setup, Square, SquareSet, parse_moves, perft,
};
use outflank_engine::{ByColor, Color, Outcome};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn after(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn perft_matches_the_published_counts() {
    let published = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
    for (depth, count) in (1..).zip(published) {
        assert_eq!(perft(&Position::opening(), depth), count, "depth {depth}");
    }
}

#[test]
fn a_side_without_a_move_is_skipped() {
    let game: Game = "f5 f6 d3 g5 h5 h4 g7 h6".parse().unwrap();
    assert_eq!(game.moves()[7].skipped(), Some(Color::Black));
    assert_eq!(game.position().turn(), Some(Color::White));
}

#[test]
fn a_pass_may_be_written_once_and_only_where_it_is_forced() {
    assert!("f5f6d3g5h5h4g7h6 pass".parse::<Game>().is_ok());
    for moves in ["pass", "f5f6d3g5h5h4g7h6 pass pass"] {
        assert!(moves.parse::<Game>().unwrap_err().cause().contains("may not pass"));
    }
}

#[test]
fn the_game_can_end_with_empty_squares() {
    let game: Game = "e6 f4 e3 f6 g5 d6 e7 f5 c5".parse().unwrap();
    assert_eq!(game.moves()[8].skipped(), None);
    assert_eq!(game.position().outcome(), Some(Outcome::Win(Color::Black)));
    assert_eq!(game.position().discs(), ByColor { black: 13, white: 0 });
    assert_eq!(game.position().tournament_score(), Some(ByColor { black: 64, white: 0 }));
}

#[test]
fn equal_counts_draw_and_split_the_empty_squares() {
    let discs = ByColor { black: square("a1").into(), white: square("h8").into() };
    let position = Position::from_setup(Setup { discs, turn: Color::Black }).unwrap();
    assert_eq!(position.outcome(), Some(Outcome::Draw));
    assert_eq!(position.tournament_score(), Some(ByColor { black: 32, white: 32 }));
}

#[test]
fn each_refusal_has_its_reason() {
    for (moves, tried, reason) in [
        ("", "d4", Reason::Taken),
        ("", "a1", Reason::TouchesNothing),
        ("", "f3", Reason::TouchesOnlyOwn),
        ("", "c3", Reason::Gap(square("f6"))),
        ("f5 f6 f7 g7 h7 h8 e6 h6", "h5", Reason::OffBoard),
        ("e6 f4 e3 f6 g5 d6 e7 f5 c5", "b5", Reason::GameOver),
    ] {
        assert_eq!(after(moves).play(square(tried)).unwrap_err().reason(), reason, "{tried}");
    }
}

#[test]
fn move_lists_are_read_as_people_write_them() {
    for text in ["F5D6C3", "f5, d6, c3", "1. f5 d6 2.c3", "1) F5\u{a0}d6\r\n2... c3"] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), "f5d6c3", "{text}");
    }
    for (text, span) in [("f5 d66", 3..6), ("f5 é6", 3..6), ("f5 12", 3..5), ("f5i6", 2..4)] {
        assert_eq!(text.parse::<Game>().unwrap_err().span(), span, "{text}");
    }
}

fn any_position() -> impl Strategy<Value = Position> {
    any::<(u64, u64, u64)>().prop_map(|(colors, some, more)| {
        let taken = some | more;
        let black = SquareSet::from_bits(taken & colors);
        let discs = ByColor { black, white: SquareSet::from_bits(taken) - black };
        Position::from_setup(Setup { discs, turn: Color::Black }).unwrap()
    })
}

fn recursive_flips(position: &Position, side: Color, square: Square) -> SquareSet {
    let events = Direction::ALL.into_iter().flat_map(|way| trace(position, side, square, way));
    events
        .filter_map(|event| if let Event::Flip(disc) = event { Some(disc) } else { None })
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_fast_flipper_agrees_with_the_recursive_one(position in any_position()) {
        let Some(side) = position.turn() else { return Ok(()) };
        for square in position.empty_squares() {
            let expected = recursive_flips(&position, side, square);
            let played = position.play(square);
            prop_assert_eq!(played.map_or(SquareSet::EMPTY, |played| played.flips()), expected);
            prop_assert_eq!(position.legal_moves().contains(square), !expected.is_empty());
        }
    }

    #[test]
    fn rays_add_up_to_the_flips_and_end_at_an_own_disc(position in any_position()) {
        for played in position.moves() {
            let discs: SquareSet = played.rays().flat_map(|ray| ray.discs().to_vec()).collect();
            prop_assert_eq!(discs, played.flips());
            for ray in played.rays() {
                prop_assert_eq!(position.disc_at(ray.anchor()), Some(played.side()));
            }
        }
    }

    #[test]
    fn spans_of_any_text_fall_on_characters(text in "([a-hA-H][0-9]|pa|[ .,é●0-9-]){0,30}") {
        for written in parse_moves(&text) {
            let span = written.map_or_else(|error| error.span(), |written| written.span);
            prop_assert!(text.get(span).is_some_and(|word| !word.is_empty()));
        }
    }
}
