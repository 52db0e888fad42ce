//! Each drill is answered from what its page shows, as a reader would.

use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Position, Solver, Square};
use outflank_games::reversi::read_position;
use outflank_training::Drills;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{Driven, cases};

type Page = Driven<Drills>;

fn open(drill: &str, level: u32, seed: u32) -> Page {
    let mut page = Driven::new(Drills::new(seed));
    page.hear(
        json!({ "skills": [{ "drill": drill, "level": level, "run": 0, "best": 0, "at": 0 }] }),
    );
    page.hear(json!({ "address": format!("drill={drill}") }));
    page
}

fn squares() -> impl Iterator<Item = Square> {
    (0..64).filter_map(Square::from_index)
}

fn button(page: &Page, square: Square) -> &str {
    page.between(&format!("data-square=\"{square}\""), ">")
}

/// The position on the board, and the one after its numbered moves.
fn pictured(page: &Page) -> (Position, Position) {
    let letter = |square| match button(page, square) {
        said if said.contains("\"black\"") => 'X',
        said if said.contains("\"white\"") => 'O',
        _ => '-',
    };
    let turn = if page.between("data-turn=\"", "\"") == "black" { 'X' } else { 'O' };
    let start = read_position(&squares().map(letter).chain([turn]).collect::<String>()).unwrap();
    let numbered = |number| {
        squares().find(|&square| button(page, square).contains(&format!("move {number}\"")))
    };
    (start, (1..).map_while(numbered).fold(start, |at, square| at.play(square).unwrap().after()))
}

#[test]
fn counting_grows_from_two_empty_squares_to_eight_and_shrinks_on_a_miss() {
    let (mut page, mut solver) = (open("count", 1, 5), Solver::new());
    for empty in [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8] {
        let (start, end) = pictured(&page);
        assert_eq!((start.empty_squares().len(), end.empty_squares().len()), (empty, 0));
        let lead = 2 * end.discs()[start.turn().unwrap()].cast_signed() - 64;
        assert_eq!(solver.solve(&start, Budget::UNLIMITED).unwrap().score(), lead);
        page.press(&format!("score:{}", end.discs().black));
        page.shows("Right!").shows(&format!(
            "Black {}, White {}",
            end.discs().black,
            end.discs().white
        ));
        page.press("continue");
    }
    page.press(&format!("score:{}", (pictured(&page).1.discs().black + 1) % 64));
    page.shows("Not quite.").shows("Level 6 of 7");
}

#[test]
fn a_score_is_read_as_people_type_it_and_a_slip_costs_nothing() {
    let black = pictured(&open("count", 2, 9)).1.discs().black;
    let (white, widen) = (64 - black, |letter| char::from_u32(letter as u32 + 0xfee0).unwrap());
    let wide: String = format!("{black}-{white}").chars().map(widen).collect();
    for typed in
        [format!(" {black} "), format!("{black}–{white}"), format!("{black} : {white}"), wide]
    {
        let mut page = open("count", 2, 9);
        page.press(&format!("score:{typed}"));
        page.shows("Right!");
    }
    for (typed, advice) in [
        ("", "from 0 to 64"),
        ("65", "from 0 to 64"),
        ("<b>", "from 0 to 64"),
        ("30-30", "add up to 64"),
    ] {
        let mut page = open("count", 2, 9);
        assert!(page.press(&format!("score:{typed}")).is_empty());
        page.shows(advice).lacks("Not quite");
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn just_the_discs_that_change_are_right(seed: u32, level in 1..=6_u32, is_careless: bool) {
        let mut page = open("picture", level, seed);
        page.lacks("data-turns");
        let (start, end) = pictured(&page);
        let discs = start.squares_of(Color::Black) | start.squares_of(Color::White);
        let changed = discs.iter().filter(|&square| start.disc_at(square) != end.disc_at(square));
        for square in changed.skip(is_careless.into()) {
            page.press(&format!("square:{square}"));
        }
        page.press("check");
        page.shows(if is_careless { "You left out" } else { "Right!" });
    }

    #[test]
    fn the_marked_square_is_among_the_names(seed: u32, level in 1..=3_u32) {
        let mut page = open("square", level, seed);
        let marked = squares().find(|&square| button(&page, square).contains("marked")).unwrap();
        prop_assert_eq!(page.html.contains("data-hides-names"), level > 1);
        page.shows(&format!("data-action=\"name:{marked}\""));
        page.press(&format!("name:{marked}"));
        page.shows("Right!");
    }

    #[test]
    fn a_question_counts_once(seed: u32, level in 0..12_u32, drill in 0..3_usize, presses in prop::collection::vec(0..8_usize, 30)) {
        let mut page = open(["count", "picture", "square"][drill], level, seed);
        let actions = ["square:d4", "square:z9", "score:32", "name:d4", "check", "reveal", "continue", "rotate"];
        let mut is_open = true;
        for effect in presses.into_iter().flat_map(|press| page.press(actions[press])) {
            prop_assert_eq!(&effect["kind"], if is_open { "keep" } else { "asked" });
            is_open ^= true;
        }
    }
}
