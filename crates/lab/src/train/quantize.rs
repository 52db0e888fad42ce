//! Rounds weights to bytes that compress well. Each is stored as its change from the knot before,
//! and a change that few positions would notice is left out.

use outflank_engine::reversi::training::{KNOTS, STEP};

use super::fit::Fitted;

/// The squared error in discs, summed over the training positions, that one bit must save.
const PRICE_OF_A_BIT: f32 = 2.0;

pub(super) fn quantize(weights: &[Fitted]) -> Vec<[i8; KNOTS]> {
    let changes = |weight: &Fitted| {
        let mut stored = 0.0;
        std::array::from_fn(|knot| {
            let wanted = weight.values[knot] - stored;
            let cost = |change: i8| {
                let bits = change.unsigned_abs().checked_ilog2().map_or(0, |size| 3 + 2 * size);
                let error = wanted - f32::from(change) * STEP;
                weight.evidence[knot] * error * error + PRICE_OF_A_BIT * bits as f32
            };
            let nearest = (wanted / STEP).round() as i8;
            let choices = [0, nearest - nearest.signum(), nearest];
            let change =
                choices.into_iter().min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
            stored += f32::from(change) * STEP;
            change
        })
    };
    weights.iter().map(changes).collect()
}
