//! The groups of squares that the evaluation reads, and where their weights lie.
//!
//! A shape is placed on the board in every orientation. The discs under a placement, read as a
//! number in base three, pick one *slot* of the shape's table. Slots that mirror each other form a
//! *class* and share a weight.

use crate::reversi::kernel::Lanes;

/// Each shape's squares, in one orientation.
const SHAPES: [&[u8]; 11] = [
    &[0, 1, 2, 3, 4, 5, 6, 7, 9, 14],   // an edge and its X-squares
    &[0, 1, 2, 3, 4, 8, 9, 10, 11, 12], // a corner, two by five
    &[0, 1, 2, 8, 9, 10, 16, 17, 18],   // a corner, three by three
    &[8, 9, 10, 11, 12, 13, 14, 15],    // the inner rows
    &[16, 17, 18, 19, 20, 21, 22, 23],
    &[24, 25, 26, 27, 28, 29, 30, 31],
    &[0, 9, 18, 27, 36, 45, 54, 63], // the diagonals
    &[1, 10, 19, 28, 37, 46, 55],
    &[2, 11, 20, 29, 38, 47],
    &[3, 12, 21, 30, 39],
    &[4, 13, 22, 31],
];

pub(super) const PLACEMENTS: usize = 46;
/// Mobility is read too, as a count below this.
pub(super) const MOBILITIES: usize = 32;
/// Where the mobility slots begin: for each side, and for each parity of the empty squares.
pub(super) const MOBILITY_SLOTS: usize = LAYOUT.slots;
pub(super) const SLOTS: usize = MOBILITY_SLOTS + 4 * MOBILITIES;

pub(super) struct Layout {
    /// What a disc of the mover's on each square adds to each placement's number.
    pub(super) digits: [Lanes; 64],
    /// Each placement's number on an empty board: the middle of its range.
    pub(super) middle: Lanes,
    pub(super) first_slot: [usize; PLACEMENTS],
    slots: usize,
}

pub(super) const LAYOUT: Layout = {
    let mut layout = Layout {
        digits: [Lanes([0; Lanes::COUNT]); 64],
        middle: Lanes([0; Lanes::COUNT]),
        first_slot: [0; PLACEMENTS],
        slots: 0,
    };
    let (mut shape, mut lane) = (0, 0);
    while shape < SHAPES.len() {
        let squares = SHAPES[shape];
        let size = 3_usize.pow(squares.len() as u32);
        let mut symmetry = 0;
        while symmetry < 8 {
            let mut earliest = 0;
            while covered(squares, earliest) != covered(squares, symmetry) {
                earliest += 1;
            }
            if earliest == symmetry {
                let mut digit = 0;
                while digit < squares.len() {
                    let square = transformed(squares[digit], symmetry) as usize;
                    layout.digits[square].0[lane] = 3_u16.pow(digit as u32);
                    digit += 1;
                }
                layout.middle.0[lane] = (size / 2) as u16;
                layout.first_slot[lane] = layout.slots;
                lane += 1;
            }
            symmetry += 1;
        }
        layout.slots += size;
        shape += 1;
    }
    assert!(lane == PLACEMENTS);
    layout
};

const fn transformed(square: u8, symmetry: u8) -> u8 {
    let square = if symmetry & 4 == 0 { square } else { square % 8 * 8 + square / 8 };
    square ^ ((symmetry & 1) * 7) ^ ((symmetry >> 1 & 1) * 56)
}

const fn covered(squares: &[u8], symmetry: u8) -> u64 {
    match squares {
        [] => 0,
        [first, rest @ ..] => 1 << transformed(*first, symmetry) | covered(rest, symmetry),
    }
}

/// Where each of a shape's squares goes when the shape is mirrored onto itself, if it can be.
fn mirror(squares: &[u8]) -> Vec<usize> {
    let permutation = |symmetry| -> Option<Vec<_>> {
        let place = |&square| squares.iter().position(|&to| to == transformed(square, symmetry));
        squares.iter().map(place).collect()
    };
    let moved = (1..8).filter_map(permutation).find(|places| !places.is_sorted());
    moved.unwrap_or_else(|| (0..squares.len()).collect())
}

/// The class of every slot. Classes are numbered from 0 in order of first appearance.
pub(super) fn classes() -> Vec<u32> {
    let (mut classes, mut count) = (Vec::with_capacity(SLOTS), 0);
    for squares in SHAPES {
        let mut mirrored = vec![0];
        for place in mirror(squares) {
            let lower_digits = mirrored.len();
            for index in 0..2 * lower_digits {
                mirrored.push(mirrored[index] + 3_usize.pow(place as u32));
            }
        }
        let first = classes.len();
        for (number, twin) in mirrored.into_iter().enumerate() {
            classes.push(if twin < number { classes[first + twin] } else { count });
            count += u32::from(twin >= number);
        }
    }
    classes.extend((count..).take(SLOTS - MOBILITY_SLOTS));
    classes
}
