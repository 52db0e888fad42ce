//! Reads the squares and numbers back out of each sentence, and counts them again on the board.
//! The lines are random, so this holds whatever the search would have chosen.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fastrand::Rng;
use outflank_engine::Color;
use outflank_engine::reversi::{Game, Move, Position, Square, SquareSet, stable_discs};
use outflank_games::reversi::read_position;
use outflank_words::{Catalogue, Message, english};

use super::{Finding, findings};
use crate::Idea;
use crate::comparison::{Branch, Comparison};

fn text(message: &Message) -> String {
    static WORDS: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::from_rows(english!("common" "coach")));
    WORDS.text(message)
}

fn random_line(mut position: Position, rng: &mut Rng) -> Vec<Move> {
    let next = || {
        let played = rng.choice(position.moves().collect::<Vec<_>>())?;
        position = played.after();
        Some(played)
    };
    std::iter::from_fn(next).collect()
}

fn comparison(before: Position, played: Vec<Move>, better: Vec<Move>) -> Comparison {
    let branch =
        |moves: Vec<Move>| Branch { first: moves[0], line: moves[1..].into(), perfect: true };
    let (played, better) = (branch(played), branch(better));
    Comparison { before, played, better }
}

/// What a sentence names, in order.
struct Said {
    squares: Vec<Square>,
    numbers: Vec<u32>,
    sides: Vec<Color>,
}

fn said(sentence: &str) -> Said {
    let words = || sentence.split(|c: char| !c.is_alphanumeric());
    let number = |word: &str| if word == "no" { Some(0) } else { word.parse().ok() };
    let side = |word| Color::ALL.into_iter().find(|side| side.to_string() == word);
    Said {
        squares: words().filter_map(|word| word.parse().ok()).collect(),
        numbers: words().filter_map(number).collect(),
        sides: words().filter_map(side).collect(),
    }
}

fn touches_empty(position: &Position, square: Square) -> bool {
    position.empty_squares().iter().any(|empty| distance(empty, square) == 1)
}

fn distance(a: Square, b: Square) -> u8 {
    a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row()))
}

fn frontier(position: &Position, side: Color) -> u32 {
    position.squares_of(side).iter().filter(|&disc| touches_empty(position, disc)).count() as u32
}

fn plays(line: &[Move], side: Color, square: Square) -> bool {
    line.iter().any(|played| (played.side(), played.square()) == (side, square))
}

fn check(comparison: &Comparison, finding: &Finding) {
    let (before, (mover, opponent, played, better)) = (comparison.before, comparison.parts());
    let words = text(&finding.reason);
    let (reason, contrast) = (said(&words), said(&text(&finding.contrast)));
    let named: SquareSet = reason.squares.iter().copied().collect();
    assert_eq!(named, finding.named | played.square().into(), "{words}");
    let (after, otherwise, shown) =
        (played.after(), better.after(), &played.line[..finding.evidence]);
    let both = [(played, &reason), (better, &contrast)];
    assert_eq!((reason.squares[0], contrast.squares[0]), (played.square(), better.square()));
    match finding.idea {
        Idea::WipeOut => {
            assert_eq!(shown.last().unwrap().after().discs()[mover], 0);
            assert_ne!(better.end().discs()[mover], 0);
        }
        Idea::RiskySquare | Idea::LostCorner | Idea::Wedge => {
            let corner = *reason.squares.last().unwrap();
            assert!(SquareSet::CORNERS.contains(corner) && plays(shown, opponent, corner));
            assert_eq!(reason.sides, [opponent]);
            assert!(reason.numbers.iter().all(|&later| later as usize == shown.len()));
            if words.contains(" open") {
                assert!(after.moves_for(opponent).contains(corner));
                assert!(!otherwise.moves_for(opponent).contains(corner));
                let was_open = before.moves_for(opponent).contains(corner);
                assert_eq!(words.contains("opens"), !was_open);
            } else {
                assert!(!plays(&better.line, opponent, corner));
            }
            if finding.idea == Idea::RiskySquare {
                let on_edge = SquareSet::EDGES.contains(played.square());
                assert!(words.contains(if on_edge { "C-square" } else { "X-square" }));
                assert_eq!(distance(played.square(), corner), 1);
            }
            if let (Idea::Wedge, &[_, gap, near, far, _]) = (finding.idea, &reason.squares[..]) {
                assert_eq!(
                    (distance(near, gap), distance(gap, far), distance(near, far)),
                    (1, 1, 2)
                );
                assert_eq!(
                    [near, gap, far].map(|square| after.disc_at(square)),
                    [Some(mover), None, Some(mover)]
                );
                assert!(SquareSet::EDGES.contains(gap) && plays(shown, opponent, gap));
            }
        }
        Idea::MissedWipeOut => assert_eq!(otherwise.discs()[opponent], 0),
        Idea::MissedCorner => {
            assert!(SquareSet::CORNERS.contains(better.square()));
            let answered = after.play(reason.squares[1]).unwrap().after();
            assert!(!answered.moves_for(mover).contains(better.square()));
        }
        Idea::StableDiscs => {
            assert_eq!(reason.numbers[1] as usize, shown.len());
            for (branch, said) in both {
                let then = branch.line[shown.len() - 1].after();
                assert_eq!(
                    (stable_discs(&then) & then.squares_of(opponent)).len(),
                    said.numbers[0]
                );
            }
        }
        Idea::UnbalancedEdge => {
            let [_, from, to, attack] = reason.squares[..] else { panic!("four squares") };
            let in_line = |square: &Square| {
                [from, to]
                    .iter()
                    .all(|end| end.row() == square.row() || end.column() == square.column())
            };
            let edge = SquareSet::EDGES
                .iter()
                .filter(in_line)
                .filter(|&square| after.disc_at(square).is_some());
            assert_eq!(
                edge.map(|square| after.disc_at(square)).collect::<Vec<_>>(),
                [Some(mover); 5]
            );
            assert!(SquareSet::C_SQUARES.contains(from) && distance(from, to) == 4);
            assert!(SquareSet::X_SQUARES.contains(attack) && distance(attack, to) == 1);
            assert!(plays(shown, opponent, attack));
        }
        Idea::Parity => {
            let region = finding.marks;
            assert!(before.empty_squares().regions().any(|other| other == region));
            assert!(region.contains(played.square()) && reason.numbers == [region.len()]);
            for ((branch, said), side) in both.into_iter().zip([opponent, mover]) {
                let last =
                    branch.line.iter().rfind(|later| region.contains(later.square())).unwrap();
                assert_eq!((last.side(), last.square()), (side, said.squares[1]));
                assert_eq!(said.sides, [side]);
            }
        }
        Idea::Counting => {
            assert_eq!(reason.numbers[0], before.empty_squares().len());
            for (branch, said) in both {
                assert!(
                    said.numbers.ends_with(&[0, 1].map(|at| branch.end().discs()[said.sides[at]]))
                );
            }
        }
        Idea::Greed => {
            assert_eq!(
                before.moves().map(|other| other.flips().len()).max(),
                Some(reason.numbers[0])
            );
            for (branch, said) in both {
                assert_eq!(
                    said.numbers,
                    [branch.first.flips().len(), frontier(&branch.after(), mover)]
                );
            }
        }
        Idea::Mobility => {
            for (_, said) in both {
                let then =
                    said.squares.iter().fold(before, |at, &next| at.play(next).unwrap().after());
                assert_eq!(said.numbers, [mover, opponent].map(|side| then.moves_for(side).len()));
                assert_eq!(said.sides, [mover, opponent]);
            }
        }
        Idea::QuietMove => {
            let loud = |branch: &Branch| {
                branch
                    .first
                    .flips()
                    .iter()
                    .filter(|&disc| touches_empty(&branch.after(), disc))
                    .count() as u32
            };
            assert_eq!(reason.numbers, [loud(played), after.moves_for(opponent).len()]);
            assert_eq!(
                (loud(better), &contrast.numbers[..]),
                (0, &[otherwise.moves_for(opponent).len()][..])
            );
        }
        Idea::EdgeGap | Idea::Diagonal | Idea::Skip | Idea::Wall | Idea::Access | Idea::Tempo => {}
        Idea::Frontier => {
            for (branch, said) in both {
                assert_eq!(
                    said.numbers,
                    [mover, opponent].map(|side| frontier(&branch.after(), side))
                );
            }
        }
    }
}

#[test]
fn every_sentence_is_true_of_its_board() {
    let mut rng = Rng::with_seed(7);
    let mut seen = BTreeSet::new();
    for _ in 0..150 {
        let game = random_line(Position::opening(), &mut rng);
        for (ply, last) in game[..game.len() - 1].iter().enumerate() {
            let other = random_line(last.after(), &mut rng);
            if other[0] != game[ply + 1] {
                let comparison = comparison(last.after(), game[ply + 1..].into(), other);
                for finding in findings(&comparison) {
                    println!("{} {}", text(&finding.reason), text(&finding.contrast));
                    check(&comparison, &finding);
                    seen.insert(finding.idea);
                }
            }
        }
    }
    // These are too rare in random play, and have examples below.
    seen.extend([Idea::WipeOut, Idea::MissedWipeOut, Idea::UnbalancedEdge]);
    assert_eq!(seen.len(), 14, "every idea came up: {seen:?}");
}

#[test]
fn the_most_concrete_idea_is_given() {
    for (game, played, better, reason) in [
        (
            "e6f4e3f6g5d6e7",
            "f5c5",
            "f7",
            "After f5, Black can play c5 and flip every White disc, which ends the game.",
        ),
        (
            "f5f4f3d6c5g3h3b5a5",
            "h2h1e3f2d3",
            "b4g4b6d3e3",
            "The C-square h2 opens the corner h1 to Black.",
        ),
        (
            &format!("{:-<64}X", "--XXXX---O--OX---X"),
            "b1g2",
            "d2",
            "b1 gives Black an unbalanced edge, five discs from b1 to f1, and with perfect play White attacks it at g2.",
        ),
        ("e6f4e3f6g5d6e7f5", "g4", "c5", "g4 misses a move that flips every White disc."),
        ("c4c3e6d6", "b2b3c5", "c5c6d3", "After b2, Black has 4 moves against White's 7."),
    ] {
        let before =
            read_position(game).unwrap_or_else(|| game.parse::<Game>().unwrap().position());
        let [played, better] = [played, better].map(|moves| {
            let mut line = Game::new(before);
            line.replay(moves).unwrap();
            line.moves().to_vec()
        });
        let comparison = comparison(before, played, better);
        let finding = findings(&comparison).next().unwrap();
        check(&comparison, &finding);
        assert_eq!(text(&finding.reason), reason);
    }
}
