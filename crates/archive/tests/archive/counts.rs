//! The statistics, beside a count that shares nothing with them but the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fastrand::Rng;
use outflank_archive::{Archive, Filter, Tally};
use outflank_engine::Color;
use outflank_engine::reversi::record::read;
use outflank_engine::reversi::{Game, Move, Position, Square};

use crate::{WORDS, archive, file, pgn, rows, survey};

type Grid = ([[Option<Color>; 8]; 8], Option<Color>);
type Cell = (usize, usize);

/// A mirror image or none, and then so many quarter turns.
fn moved((mut row, mut column): Cell, way: usize) -> Cell {
    if way >= 4 {
        column = 7 - column;
    }
    for _ in 0..way % 4 {
        (row, column) = (column, 7 - row);
    }
    (row, column)
}

fn cell(square: Square) -> Cell {
    (square.row().into(), square.column().into())
}

fn grid(position: &Position, way: usize) -> Grid {
    let mut discs = [[None; 8]; 8];
    for square in (0..64).filter_map(Square::from_index) {
        let (row, column) = moved(cell(square), way);
        discs[row][column] = position.disc_at(square);
    }
    (discs, position.turn())
}

fn positions(game: &Game) -> Vec<Position> {
    [game.start()].into_iter().chain(game.moves().iter().map(Move::after)).collect()
}

/// The games, each with Black's lead, that reach a position, and then each class of equal moves.
fn count(games: &[(Game, i32)], position: &Position) -> (Tally, BTreeMap<BTreeSet<Cell>, Tally>) {
    let (wanted, mut all, mut by_move) = (grid(position, 0), Tally::default(), BTreeMap::new());
    for (game, lead) in games {
        let passed = positions(game).into_iter().enumerate();
        for (ply, reached) in passed.filter(|(_, reached)| reached.discs() == position.discs()) {
            let ways = Vec::from_iter((0..8).filter(|&way| grid(&reached, way) == wanted));
            if ways.is_empty() {
                continue;
            }
            let next = game.moves().get(ply).map(|next| cell(next.square()));
            let class = next.map(|next| ways.iter().map(|&way| moved(next, way)).collect());
            let own: Option<&mut Tally> = class.map(|class| by_move.entry(class).or_default());
            for tally in own.into_iter().chain([&mut all]) {
                tally.games += 1;
                tally.black += u32::from(*lead > 0);
                tally.draws += u32::from(*lead == 0);
                tally.white += u32::from(*lead < 0);
            }
        }
    }
    (all, by_move)
}

/// Returns how many games reach the position.
fn assert_counted_alike(archive: &Archive, games: &[(Game, i32)], position: &Position) -> u32 {
    let found = archive.survey(&archive.select(&Filter::default(), &WORDS), position);
    let (all, by_move) = count(games, position);
    assert_eq!((found.tally, found.games.len()), (all, all.games as usize));
    assert_eq!(found.moves.len(), by_move.len());
    for (class, tally) in by_move {
        let row = found.moves.iter().find(|next| class.contains(&cell(next.square)));
        assert_eq!(row.map(|next| next.tally), Some(tally), "{class:?} in {position:?}");
    }
    all.games
}

#[test]
fn every_figure_matches_a_plain_count_in_any_symmetry_and_order_of_moves() {
    let (mut rng, mut games, mut files) =
        (Rng::with_seed(1), Vec::new(), [const { String::new() }; 3]);
    for number in 0..300 {
        let (mut game, length) =
            (Game::default(), if number % 5 == 0 { rng.usize(1..60) } else { 60 });
        while let Some(next) = rng.choice(Vec::from_iter(game.position().legal_moves())) {
            if game.play(next).is_ok() && game.moves().len() == length {
                break;
            }
        }
        let discs = game.position().discs();
        let [black, white] = match game.position().turn() {
            None => [discs.black, discs.white],
            Some(_) => [[40, 24], [32, 32], [0, 64]][number % 3],
        };
        let players = [&*format!("Black {number}"), "White"];
        files[number % 3] += &pgn(players, "2020", &game.to_string(), &format!("{black}-{white}"));
        games.push((game, black as i32 - white as i32));
    }
    let (archive, mut transposed) = (archive(&files), 0);
    for (number, (game, _)) in games.iter().enumerate().take(61) {
        for (ply, position) in positions(game).iter().enumerate() {
            if ply == number || ply == 4 || (ply < 7 && number < 6) {
                let reaching = assert_counted_alike(&archive, &games, position);
                let opens_alike =
                    |(other, _): &&(Game, i32)| other.moves().starts_with(&game.moves()[..ply]);
                transposed +=
                    usize::from(reaching as usize > games.iter().filter(opens_alike).count());
            }
        }
    }
    assert!(transposed > 50, "only {transposed} positions were reached in another way");
}

#[test]
fn moves_are_given_the_way_round_that_was_asked() {
    // One line from each first move, and then the Tiger's position by another order of moves.
    let archive =
        archive(&["f5d6c3d3c4f4\nd3c5f6f5e6e3\nc4e3f6e6f5c5\ne6f4c3c4d3d6\nf5d6c4d3c3b3\n"]);
    assert_eq!(rows(&archive, "f5d6c3d3c4"), ["f4 4: 0 0 0", "b3 1: 0 0 0"]);
    assert_eq!(rows(&archive, "d3c5f6f5e6"), ["e3 4: 0 0 0", "f7 1: 0 0 0"]);
    assert_eq!(rows(&archive, ""), ["f5 5: 0 0 0"]);
}

#[test]
fn the_board_decides_a_finished_game_and_the_file_any_other() {
    let result_of = |moves: &str, result: &str| {
        rows(&archive(&[pgn(["Ana", "Bo"], "", moves, result)]), "").concat().split_off(6)
    };
    assert_eq!(result_of("e6f4e3f6g5d6e7f5c5", "0-64"), "1 0 0");
    for (results, expected) in [
        (
            &["38-26", "1-0", "３８－２６", "38 : 26", "+4.000", "+64.000:r", "B+R", "+02"][..],
            "1 0 0",
        ),
        (&["32-32", "1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5", "+0.000", "0", "Draw"], "0 1 0"),
        (&["0-64", "0-1", "-12.000:t", "W+4"], "0 0 1"),
        (&["*", "0-0", "", "26", "adjourned", "+nan"], "0 0 0"),
    ] {
        results
            .iter()
            .for_each(|result| assert_eq!(result_of("f5d6", result), expected, "{result}"));
    }
}

#[test]
fn a_faulty_game_counts_as_far_as_it_goes_and_one_that_ends_has_no_next_move() {
    let archive = archive(&["1. f5 d6 2. a1\n1. f5 d6 2. c3\n1. a1 a2\n"]);
    assert_eq!(survey(&archive, &Filter::default(), "").tally.games, 2);
    assert_eq!(survey(&archive, &Filter::default(), "f5d6").tally.games, 2);
    assert_eq!(rows(&archive, "f5d6"), ["c3 1: 0 0 0"]);
}

#[test]
fn a_game_opens_turned_like_the_board_unless_its_comments_would_go_wrong() {
    let board = "d3c5".parse::<Game>().unwrap().position();
    for (written, opened) in [("f5 d6 c3", "d3c5f6"), ("f5 d6 c3 {not c5}", "f5d6c3")] {
        let (archive, file) = (Archive::default(), file(written));
        let (record, moves) = archive.game_of(&file, 0).unwrap().through(&board, &WORDS).unwrap();
        assert_eq!((record.game().to_string(), moves), (opened.into(), 2));
    }
}

fn real(name: &str) -> Vec<u8> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/real-files");
    let folder = std::env::var_os("OUTFLANK_REAL_FILES").map_or(beside, PathBuf::from);
    std::fs::read(folder.join(name)).unwrap()
}

#[test]
#[ignore = "needs the real files"]
fn real_games_are_counted_once_in_two_formats() {
    let wthor = ["wthor/WTH_1985.wtb", "wthor/WTH_2020.wtb"].map(real);
    let records = wthor.iter().flat_map(|bytes| read(bytes).unwrap().into_records());
    let games = Vec::from_iter(records.map(|record| {
        let (black, _) = record.notes().tag("Result").unwrap().split_once('-').unwrap();
        (record.game().clone(), black.parse::<i32>().unwrap() - 32)
    }));
    let mut archive = archive(&wthor);
    for more in ["pgn/WTH_2020.pgn", "wthor/WTHOR.JOU"] {
        archive.add([file(real(more))]);
        assert_eq!(archive.games(), 954 + 880, "with {more}");
    }
    for position in positions(&games[1000].0).iter().step_by(3) {
        assert_counted_alike(&archive, &games, position);
    }
}
