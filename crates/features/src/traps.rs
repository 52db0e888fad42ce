//! Moves that win a square by force, in a way that has a name.

use outflank_engine::reversi::{Move, Position, Square, SquareSet};

use crate::diagonals::controlled_diagonals;
use crate::edges::Edge;
use crate::forcing::Chase;
use crate::moves::replies;
use crate::regions::region_of;

/// The attack, one spare move for an answer to a forcing reply, and the corner.
const STONER_MOVES: u32 = 3;

/// The other square of a pair, if the mover gets that too. The other side must have a move
/// elsewhere, since otherwise it is just a skip.
pub fn swindle(before: &Position, played: &Move) -> Option<Square> {
    let second = region_of(before, played.square()) - played.square().into();
    let chase = Chase { side: played.side(), squares: second };
    let is_swindle = second.len() == 1
        && !replies(played).is_empty()
        && chase.fewest_moves(&played.after(), 1).is_some();
    second.iter().next().filter(|_| is_swindle)
}

/// The corner that a Stoner trap wins, and in how many more moves at most. On the top edge, the
/// move is b2, the other side's weak run reaches g1, and the prize is h1.
pub fn stoner_trap(played: &Move) -> Option<(Square, u32)> {
    let (after, square, side) = (played.after(), played.square(), played.side());
    if !(SquareSet::X_SQUARES & controlled_diagonals(&after, side)).contains(square) {
        return None;
    }
    Edge::ALL.into_iter().find_map(|edge| {
        let [near, .., weak, prize] = edge.in_order();
        let chase = Chase { side, squares: prize.into() };
        let is_trap = edge.x_squares()[0].contains(square)
            && [near, prize].map(|corner| after.disc_at(corner)) == [None; 2]
            && after.disc_at(weak) == Some(side.opponent())
            && !replies(played).contains(near)
            && !after.moves_for(side).contains(prize)
            && after.moves().any(|reply| has_attack(&reply.after(), square, edge))
            && chase.fewest_moves(&after, STONER_MOVES).is_some();
        is_trap.then_some((prize, STONER_MOVES))
    })
}

/// Whether an edge move threatens the far corner, and capturing that disc would flip the X-square.
fn has_attack(position: &Position, x_square: Square, edge: Edge) -> bool {
    let ([.., prize], edge) = (edge.in_order(), edge.squares());
    position.moves().filter(|attack| edge.contains(attack.square())).any(|attack| {
        let both = SquareSet::from_iter([attack.square(), x_square]);
        attack.after().moves_for(attack.side()).contains(prize)
            && (attack.after().moves())
                .any(|capture| edge.contains(capture.square()) && capture.flips() & both == both)
    })
}
