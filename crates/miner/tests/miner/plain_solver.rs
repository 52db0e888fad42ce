//! A solver that shares nothing with the engine, not even the reading of a line, agrees with a
//! sample of the bundled endgames.

use std::collections::BTreeMap;

use rayon::prelude::*;

type Board = [u8; 64];

const DIRECTIONS: [(i32, i32); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

fn other(side: u8) -> u8 {
    if side == b'X' { b'O' } else { b'X' }
}

fn count(board: &Board, letter: u8) -> i32 {
    board.iter().filter(|&&held| held == letter).count() as i32
}

fn play(board: &Board, square: usize, side: u8) -> Option<Board> {
    let mut after = None;
    for (down, right) in DIRECTIONS {
        let at = |steps: i32| {
            let (row, column) =
                (square as i32 / 8 + steps * down, square as i32 % 8 + steps * right);
            ((0..8).contains(&row) && (0..8).contains(&column)).then(|| (row * 8 + column) as usize)
        };
        let holds = |steps, letter| at(steps).is_some_and(|index| board[index] == letter);
        let mut steps = 1;
        while holds(steps, other(side)) {
            steps += 1;
        }
        if steps > 1 && holds(steps, side) {
            (0..steps).for_each(|step| after.get_or_insert(*board)[at(step).unwrap()] = side);
        }
    }
    after
}

fn moves(board: &Board, side: u8) -> Vec<(usize, Board)> {
    let empty = (0..64).filter(|&square| board[square] == b'-');
    empty.filter_map(|square| Some((square, play(board, square, side)?))).collect()
}

/// Alpha-beta, trying first the moves that leave the fewest replies.
fn lead(board: &Board, side: u8, mut alpha: i32, beta: i32) -> i32 {
    let mut options = moves(board, side);
    if options.is_empty() {
        if !moves(board, other(side)).is_empty() {
            return -lead(board, other(side), -beta, -alpha);
        }
        let lead = count(board, side) - count(board, other(side));
        return lead + lead.signum() * count(board, b'-');
    }
    if count(board, b'-') > 5 {
        options.sort_by_cached_key(|(_, after)| moves(after, other(side)).len());
    }
    for (_, after) in options {
        alpha = alpha.max(-lead(&after, other(side), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn assert_agrees(line: &str) {
    let fields = Vec::from_iter(line.split("; "));
    let [_, board, turn] = Vec::from_iter(fields[0].split(' '))[..] else { panic!("{line}") };
    let (board, side): (Board, _) = (board.as_bytes().try_into().unwrap(), turn.as_bytes()[0]);
    let written = fields[2].split(' ').map(|word| (word[..2].into(), word[2..].parse().unwrap()));
    let written = BTreeMap::<String, i32>::from_iter(written);
    let options = moves(&board, side);
    assert_eq!(options.len(), written.len(), "{line}");
    for (square, after) in options {
        let name = format!("{}{}", char::from(b'a' + square as u8 % 8), square / 8 + 1);
        // A window around the written value gives that value only if it is the true one.
        let value = written[&name];
        assert_eq!(-lead(&after, other(side), -value - 1, -value + 1), value, "{name} in {line}");
    }
}

#[test]
fn a_plain_solver_agrees_with_every_value_in_a_sample_of_the_pack() {
    let text = crate::bundled_text();
    let mut by_empties = BTreeMap::<_, Vec<_>>::new();
    for line in text.lines().filter(|line| line.contains(';')) {
        by_empties.entry(line[..73].matches('-').count()).or_default().push(line);
    }
    let sample = (2..=14).flat_map(|empties| {
        let (lines, wanted) =
            (&by_empties[&empties], if empties <= 10 { 20 } else { 15 - empties });
        lines.iter().step_by(lines.len().div_ceil(wanted)).copied()
    });
    let sample = Vec::from_iter(sample);
    assert!(sample.len() > 150, "{}", sample.len());
    sample.into_par_iter().for_each(assert_agrees);
}
