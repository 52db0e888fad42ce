//! What is mined, and what the build's check makes of it once it is changed.

use outflank_engine::reversi::record::{Notes, Record, read_text};
use outflank_engine::reversi::{Budget, Game, Level, Player, Position, Setup, Solver, Square};
use outflank_engine::{ByColor, Color};
use outflank_features::{identity, images};
use outflank_miner::{Games, Headway, KeptGame, flaws, mine};
use outflank_puzzles::{Puzzle, Theme};

use crate::{SAMPLE, puzzles_in};

fn proof(puzzle: &Puzzle) -> Option<Vec<(Square, i32)>> {
    let prove = || Solver::new().score_moves(&puzzle.position, Budget::PROOF).unwrap();
    puzzle.is_proved().then(|| prove().iter().map(|one| (one.square(), one.score())).collect())
}

fn complaints(puzzle: &Puzzle) -> Vec<String> {
    flaws(puzzle, proof(puzzle).as_deref()).into_iter().map(|flaw| flaw.message).collect()
}

/// The last fourteen moves of some games, so that nothing costly is searched.
fn endings() -> Vec<Game> {
    let ending = |seed| {
        let (mut game, mut player) = (Game::default(), Player::new(Level::new(5).unwrap(), seed));
        while let Some(choice) = player.choose(&game.position()) {
            if game.position().empty_squares().len() == 14 {
                game = Game::new(game.position());
            }
            game.play(choice.square()).unwrap();
        }
        game
    };
    (0..30).map(ending).filter(|game| game.start() != Position::opening()).collect()
}

/// The same game, turned half round and with the colours changed over.
fn turned(game: &Game) -> Game {
    let start = game.start();
    let discs = ByColor::from_fn(|side: Color| images(start.squares_of(side.opponent()))[2]);
    let turn = start.turn().unwrap().opponent();
    let mut copy = Game::new(Position::from_setup(Setup { discs, turn }).unwrap());
    for played in game.moves() {
        copy.play(Square::from_index(63 - played.square().index()).unwrap()).unwrap();
    }
    copy
}

fn given(games: &[Game]) -> Games {
    let record = |game: &Game| Record::new(game.clone(), Notes::default());
    Games::Given(games.iter().map(|game| KeptGame::from(&record(game))).collect())
}

#[test]
fn a_small_file_gives_all_that_it_has_and_a_turned_copy_adds_nothing() {
    let (games, headway) = (endings(), Headway::default());
    let puzzles = mine(&given(&games), 500, &[], &headway);
    assert!((5..500).contains(&puzzles.len()), "{}", puzzles.len());
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.rating));
    for puzzle in &puzzles {
        assert_eq!(complaints(puzzle), [""; 0], "{puzzle}");
        let played = puzzle.credit.as_ref().unwrap().played.unwrap();
        assert!(played == puzzle.answer() || played == puzzle.trap, "{puzzle}");
    }
    let known = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.position));
    let copies = given(&Vec::from_iter(games.iter().map(turned)));
    let again = |known: &[Position]| {
        let found = mine(&copies, 500, known, &headway);
        Vec::from_iter(found.iter().map(|puzzle| identity(&puzzle.position)))
    };
    let is_repeat = |found: &(u64, u64)| known.iter().any(|position| identity(position) == *found);
    assert!(again(&[]).iter().any(is_repeat));
    assert!(!again(&known).iter().any(is_repeat));
}

#[test]
fn a_game_that_stops_early_holds_no_puzzle() {
    let file = read_text("f5d6c3d3c4").unwrap();
    let games = Games::Given(file.records().iter().map(KeptGame::from).collect());
    assert_eq!(mine(&games, 50, &[], &Headway::default()), []);
}

#[test]
fn whatever_is_made_false_in_an_endgame_is_found() {
    for puzzle in puzzles_in(SAMPLE).into_iter().filter(Puzzle::is_proved) {
        let edited = |edit: &dyn Fn(&mut Puzzle)| {
            let mut copy = puzzle.clone();
            edit(&mut copy);
            complaints(&copy).concat()
        };
        assert_eq!(edited(&|_| {}), "");
        for index in 0..puzzle.values.len() {
            assert!(edited(&|copy| copy.values[index].1 -= 2).starts_with("with perfect play"));
        }
        assert!(edited(&|copy| copy.values.swap(0, 1)).ends_with("so list it first"));
        assert!(edited(&|copy| copy.trap = copy.answer()).starts_with("the trap must be"));
        assert!(edited(&|copy| copy.themes = vec![Theme::StonerTrap]).contains("is not true"));
    }
}

#[test]
fn an_endgame_with_two_wins_or_none_is_no_puzzle() {
    let (mut two, mut none) = (0, 0);
    for position in endings().iter().filter_map(|game| Some(game.moves().get(7)?.after())) {
        let mut puzzle = Puzzle { position, themes: Vec::new(), ..puzzles_in(SAMPLE).remove(0) };
        puzzle.values = proof(&puzzle).unwrap();
        match puzzle.values[..] {
            [(_, ..0), _, ..] => none += usize::from(complaints(&puzzle)[0].contains("every move")),
            [_, (_, 1..), ..] => two += usize::from(complaints(&puzzle)[0].contains("one answer")),
            _ => {}
        }
    }
    assert!(two > 0 && none > 0);
}

#[test]
fn an_estimate_is_never_called_false() {
    let mut puzzle = puzzles_in(SAMPLE).into_iter().find(|puzzle| !puzzle.is_proved()).unwrap();
    puzzle.values[0].1 += 30;
    assert_eq!(complaints(&puzzle), [""; 0]);
}
