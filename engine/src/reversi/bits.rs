//! The rules on raw bitboards, where bit `n` is the square with index `n`.

const NOT_COLUMN_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_COLUMN_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
const INNER_COLUMNS: u64 = NOT_COLUMN_A & NOT_COLUMN_H;

/// Each axis as a shift, with the squares that can be trapped along it. Leaving out the outer
/// columns stops a line from wrapping round the side of the board.
pub(super) const AXES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (8, u64::MAX), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// The unbroken runs of `through` that begin next to `from`: towards h8, and towards a1.
#[inline(always)]
fn runs(from: u64, through: u64, shift: u32) -> (u64, u64) {
    let mut forward = through & (from << shift);
    let mut backward = through & (from >> shift);
    for _ in 0..5 {
        forward |= through & (forward << shift);
        backward |= through & (backward >> shift);
    }
    (forward, backward)
}

#[inline]
pub(super) fn legal_moves(mover: u64, opponent: u64) -> u64 {
    let mut moves = 0;
    for (shift, trappable) in AXES {
        let (forward, backward) = runs(mover, opponent & trappable, shift);
        moves |= (forward << shift) | (backward >> shift);
    }
    moves & !(mover | opponent)
}

/// The discs that turn when the mover puts a disc on the empty square with this index.
#[inline]
pub(super) fn flips(mover: u64, opponent: u64, square: u32) -> u64 {
    let mut flips = 0;
    for (shift, trappable) in AXES {
        let (forward, backward) = runs(1 << square, opponent & trappable, shift);
        flips |= if (forward << shift) & mover != 0 { forward } else { 0 };
        flips |= if (backward >> shift) & mover != 0 { backward } else { 0 };
    }
    flips
}

#[inline]
pub(super) const fn neighbours(squares: u64) -> u64 {
    let beside = ((squares << 1) & NOT_COLUMN_A) | ((squares >> 1) & NOT_COLUMN_H);
    let band = squares | beside;
    beside | (band << 8) | (band >> 8)
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub(super) fn each(mut squares: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let square = (squares != 0).then(|| squares.trailing_zeros())?;
        squares &= squares - 1;
        Some(square)
    })
}
