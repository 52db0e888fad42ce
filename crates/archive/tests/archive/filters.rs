use outflank_archive::{Archive, Filter};
use outflank_engine::Color;

use crate::{WORDS, archive, pgn, survey};

fn club() -> Archive {
    let games = [
        (["Ana", "Marc Tastet"], "1999.12.31"),
        (["Anatole", "Ana"], "11/3/2020"),
        (["Tastet, Marc", "Łukasz"], "20210311"),
        (["Marc Bo", "Jo Tastet"], "1071514398"),
        (["高梨 悠介", "Ana"], "????.??.??"),
    ];
    archive(&[games.map(|(players, date)| pgn(players, date, "f5 d6", "*")).concat()])
}

/// The numbers of the games that are counted.
fn chosen(filter: &Filter) -> Vec<usize> {
    let club = club();
    survey(&club, filter, "f5").games.into_iter().map(|place| club.game(place).number).collect()
}

#[test]
fn a_name_that_wthor_cut_short_is_found_by_the_whole() {
    let games = archive(&[pgn(["Di Mattei Alessandr", "Bo Alessandr"], "2020", "f5 d6", "*")]);
    for (player, found) in [("Alessandro Di Mattei", 1), ("Alessandro", 1), ("Alessandro Bo", 0)] {
        let filter = Filter { player: player.into(), ..Filter::default() };
        assert_eq!(survey(&games, &filter, "f5").games.len(), found, "{player}");
    }
}

#[test]
fn a_player_is_found_however_the_name_is_typed() {
    for (player, side, games) in [
        ("ana", None, &[0, 1, 4][..]),
        ("an", Some(Color::Black), &[0, 1]),
        ("ANA", Some(Color::White), &[1, 4]),
        // Both words must be of one name.
        ("tastet marc", None, &[0, 2]),
        ("Tastet", None, &[0, 2, 3]),
        ("lukasz", None, &[2]),
        ("高梨", None, &[4]),
        ("zed", None, &[]),
        ("★", None, &[]),
        (" ", Some(Color::White), &[0, 1, 2, 3, 4]),
    ] {
        assert_eq!(
            chosen(&Filter { player: player.into(), side, ..Filter::default() }),
            games,
            "{player}"
        );
    }
}

#[test]
fn years_are_read_from_any_date_and_both_ends_are_included() {
    assert_eq!(Vec::from_iter(club().years()), [1999, 2003, 2020, 2021]);
    assert_eq!(club().undated(), 1);
    for (days, year) in [("36525", 1999), ("36526", 2000), ("44196", 2020), ("44197", 2021)] {
        assert!(archive(&[pgn(["Ana", "Bo"], days, "f5", "*")]).years().contains(&year), "{days}");
    }
    for (first_year, last_year, games) in [
        (Some(2020), None, &[1, 2][..]),
        (None, Some(2003), &[0, 3]),
        (Some(2020), Some(2020), &[1]),
    ] {
        assert_eq!(chosen(&Filter { first_year, last_year, ..Filter::default() }), games);
    }
}

#[test]
fn the_players_colour_and_the_names_that_might_be_meant_are_known() {
    let (club, filter) = (club(), Filter { player: "Ana".into(), ..Filter::default() });
    let selection = club.select(&filter, &WORDS);
    assert_eq!(Vec::from_iter(&selection.players), ["Ana", "Anatole"]);
    let sides = selection.games.iter().map(|&place| selection.side_in(&club.game(place), &WORDS));
    assert_eq!(Vec::from_iter(sides), [Color::Black, Color::White, Color::White].map(Some));
}
