//! What the project's own trainer needs to see. This is not a stable interface.

use std::borrow::Cow;

use super::file::{header, is_whole};
use super::{DISC, Features, STORED_UNIT, Weights, between_knots, patterns};
use crate::reversi::board::Board;
use crate::reversi::kernel::{AnyKernel, Kernel, with_kernel};
use crate::reversi::{MoveValue, Position, Solver};

/// How many values each weight has, from the end of the game to its start.
pub const KNOTS: usize = super::KNOTS.len();
/// How many weights an evaluation adds up.
pub const TERMS: usize = patterns::PLACEMENTS + 2;
/// The step between stored weights, in discs.
pub const STEP: f32 = STORED_UNIT as f32 / DISC as f32;

/// Says which weights a position's evaluation adds up.
#[derive(Debug)]
pub struct Model {
    classes: Vec<u32>,
    kernel: AnyKernel,
}

impl Default for Model {
    fn default() -> Self {
        Self { classes: patterns::classes(), kernel: AnyKernel::fastest() }
    }
}

impl Model {
    /// How many weights there are at each knot.
    pub fn weights(&self) -> usize {
        self.classes.last().map_or(0, |&last| last as usize + 1)
    }

    /// The weights for a board on which `mover` has a move.
    pub fn terms(&self, mover: u64, opponent: u64) -> [u32; TERMS] {
        let board = Board { mover, opponent };
        let (mut terms, mut count) = ([0; TERMS], 0);
        let (features, moves) = with_kernel!(self.kernel, |kernel| kernel.enter(
            #[inline(always)]
            || (Features::of(kernel, board), [kernel.moves(board), kernel.moves(board.passed())])
        ));
        features.each_slot(board.empties(), moves, |slot| {
            terms[count] = self.classes[slot];
            count += 1;
        });
        terms
    }

    /// How much each knot counts with this many squares empty.
    pub fn blend(empties: u32) -> [f32; KNOTS] {
        let (knot, share) = between_knots(empties);
        let mut blend = [0.0; KNOTS];
        blend[knot + 1] = share as f32 / 256.0;
        blend[knot] = 1.0 - blend[knot + 1];
        blend
    }
}

/// The bytes of `weights.bin`, from each weight's changes from knot to knot, in [`STEP`]s.
pub fn encode(changes: &[[i8; KNOTS]]) -> Vec<u8> {
    let at_knot = |knot| changes.iter().map(move |weight: &[i8; KNOTS]| weight[knot] as u8);
    let body: Vec<u8> = (0..KNOTS).flat_map(at_knot).collect();
    [header(&body), body].concat()
}

/// Weights on trial. They stay in memory until the process ends.
#[derive(Clone, Copy, Debug)]
pub struct Candidate(&'static Weights);

impl Candidate {
    /// Takes what [`encode`] made, and nothing else.
    pub fn new(file: Vec<u8>) -> Option<Self> {
        is_whole(&file).then(|| Self(Box::leak(Box::new(Weights::new(Cow::Owned(file))))))
    }

    /// A solver that evaluates with these weights.
    pub fn solver(self) -> Solver {
        Solver::new().with_weights(self.0)
    }
}

/// The best move by a search of this depth, or by perfect play from `exact_from` empty squares.
pub fn search(
    solver: &mut Solver,
    position: &Position,
    depth: u32,
    exact_from: u32,
) -> Option<MoveValue> {
    let plan = crate::reversi::search::Plan::to_depth(depth, exact_from);
    solver.choose(position, plan, position.legal_moves().iter().map(|at| (at, 0)).collect())
}
