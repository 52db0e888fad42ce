//! Each feature beside a slow reading of its definition, or on a board drawn for it.

use fastrand::Rng;
use outflank_engine::reversi::{Game, Move, Position, Setup, Square, SquareSet};
use outflank_engine::{ByColor, Color};
use outflank_features::*;

/// Every move of some random games, with the position before it.
fn random_moves(games: u64) -> impl Iterator<Item = (Position, Move)> {
    (0..games).flat_map(|seed| {
        let (mut rng, mut position) = (Rng::with_seed(seed), Position::opening());
        std::iter::from_fn(move || {
            let played = rng.choice(position.moves().collect::<Vec<_>>())?;
            Some((std::mem::replace(&mut position, played.after()), played))
        })
    })
}

/// The first rows of a board, with Black to move.
fn drawn(rows: &str) -> Position {
    let holding = |wanted| {
        let squares = SquareSet::ALL.iter().zip(rows.chars().filter(|&symbol| symbol != '/'));
        squares.filter(|&(_, symbol)| symbol == wanted).map(|(square, _)| square).collect()
    };
    let discs = ByColor { black: holding('X'), white: holding('O') };
    Position::from_setup(Setup { discs, turn: Color::Black }).unwrap()
}

fn play(position: &Position, square: &str) -> Move {
    position.play(square.parse().unwrap()).unwrap()
}

fn touch(one: Square, other: Square) -> bool {
    one.column().abs_diff(other.column()).max(one.row().abs_diff(other.row())) == 1
}

#[test]
fn a_move_is_quiet_when_no_flipped_disc_touches_an_empty_square() {
    let mut quiet = 0;
    for (_, played) in random_moves(20) {
        let empty = played.after().empty_squares();
        let is_outside = |&disc: &Square| empty.iter().any(|other| touch(disc, other));
        assert_eq!(exposed(&played), played.flips().iter().filter(is_outside).collect());
        assert_eq!(frontier(&played.after()), (!empty).iter().filter(is_outside).collect());
        quiet += u32::from(is_quiet(&played));
    }
    assert!(quiet > 20);
}

#[test]
fn only_an_empty_corner_makes_its_neighbours_risky() {
    let position = drawn("XO.....O/......../......../......../......../......../......../X");
    assert_eq!(risky_squares(&position).to_string(), "g7, h7, g8");
    let corner = |name: &str| corner_beside(name.parse().unwrap()).map(|corner| corner.to_string());
    assert_eq!(
        ["b2", "h7", "a1", "c1"].map(corner),
        [Some("a1".into()), Some("h8".into()), None, None]
    );
}

#[test]
fn a_wedge_stands_between_two_discs_along_an_edge() {
    let position = drawn("..O.O.../...O..../...X....");
    assert_eq!(wedged_between(&play(&position, "d1")).to_string(), "c1, e1");
    // These two touch the corner, but lie on different edges.
    let position = drawn(".O....../OO....../..X.....");
    assert!(wedged_between(&play(&position, "a1")).is_empty());
}

#[test]
fn an_unbalanced_edge_is_attacked_at_its_open_end() {
    let position = drawn(".OOOOO../......../..O..O../...XX...");
    let unbalanced =
        Edge::ALL.into_iter().filter(|edge| edge.is_unbalanced(&position, Color::White));
    assert_eq!(unbalanced.collect::<Vec<_>>(), [Edge::ALL[0]]);
    assert_eq!(attacked_edge(&play(&position, "g2")), Some(Edge::ALL[0]));
    assert_eq!(attacked_edge(&play(&position, "b2")), None);
    for (edge, balanced) in [(".OOOOOO.", true), (".OOOOO..", false), (".OOOOOOX", false)] {
        assert_eq!(Edge::ALL[0].is_balanced(&drawn(edge), Color::White), balanced, "{edge}");
    }
    assert!(!Edge::ALL[0].is_unbalanced(&drawn(".OOOOO.X"), Color::White));
}

/// The definition, counting each position that it looks at.
fn forced(chase: Chase, position: &Position, within: u32, nodes: &mut u32) -> bool {
    *nodes += 1;
    let open = chase.squares & position.empty_squares();
    match position.turn().filter(|_| within > 0 && !open.is_empty()) {
        None => false,
        Some(mover) if mover == chase.side => {
            !(position.legal_moves() & open).is_empty()
                || position.moves().any(|own| forced(chase, &own.after(), within - 1, nodes))
        }
        Some(_) => position.moves().all(|reply| forced(chase, &reply.after(), within, nodes)),
    }
}

#[test]
fn a_chase_agrees_with_its_definition_node_for_node_and_its_line_gets_there() {
    let mut lines = 0;
    for (position, played) in random_moves(6) {
        let chase = Chase { side: played.side().opponent(), squares: SquareSet::CORNERS };
        let mut nodes = 0;
        let truth = forced(chase, &position, 2, &mut nodes);
        assert_eq!(chase.is_forced(&position, 2, nodes), Some(truth));
        assert_eq!(chase.is_forced(&position, 2, nodes - 1), None);
        assert_eq!(chase.line(&position, 2).is_some(), truth);
        if let Some(line) = chase.line(&position, 2) {
            let own: Vec<_> = line.iter().filter(|played| played.side() == chase.side).collect();
            assert_eq!(Some(own.len() as u32), chase.fewest_moves(&position, 2));
            assert!(chase.squares.contains(own[own.len() - 1].square()));
            lines += 1;
        }
    }
    assert!(lines > 10);
}

#[test]
fn a_swindle_leaves_a_square_that_only_the_mover_can_fill() {
    let swindles: Vec<_> = random_moves(60)
        .filter_map(|(before, played)| Some((played, swindle(&before, &played)?)))
        .collect();
    assert!(!swindles.is_empty());
    for (played, second) in swindles {
        assert!(touch(played.square(), second) && !replies(&played).contains(second));
        assert!(played.after().moves().all(|reply| {
            reply.after().moves_for(played.side()).contains(second) || reply.skipped().is_some()
        }));
    }
}

#[test]
fn a_square_off_the_diagonals_has_eight_images() {
    let all = outflank_features::images(SquareSet::from_bits(0b10));
    assert_eq!(all.into_iter().flatten().collect::<SquareSet>(), SquareSet::C_SQUARES);
}

#[test]
fn the_four_first_moves_are_one_position_and_the_three_replies_are_three() {
    let of = |moves: &str| outflank_features::identity(&moves.parse::<Game>().unwrap().position());
    assert_eq!(["d3", "c4", "e6"].map(of), [of("f5"); 3]);
    let [a, b, c] = ["f5 d6", "f5 f6", "f5 f4"].map(of);
    assert!(a != b && b != c && a != c);
}
