//! Skipped turns, and the ways in which a game ends.

use outflank_engine::Outcome;
use outflank_engine::reversi;

use super::Condition;
use super::Measure::Move;
use crate::draft::Evidence;
use crate::spot::Spot;

pub(super) const ALL: &[Condition] = &[
    Condition::new(
        "skip",
        "makes {opponent} skip a turn",
        Move(|_, played| played.skipped().is_some().into()),
    )
    .hint("Leave {opponent} nothing to trap.")
    .shown(|_, played, shown| {
        let skipped = played.skipped().map_or("none", |side| side.key());
        shown.claims.skipped = Some(skipped.to_owned().into());
    }),
    Condition::new("ends-game", "ends the game", Move(|_, played| ends(played).into()))
        .hint("The game ends when neither side can move.")
        .shown(show_result),
    Condition::new(
        "ends-early",
        "ends the game with squares still empty",
        Move(|_, played| (ends(played) && !played.after().empty_squares().is_empty()).into()),
    )
    .hint("The game ends when neither side can move, even if the board is not full.")
    .shown(show_result),
    Condition::new(
        "wipe-out",
        "flips every one of {opponent}'s discs",
        Move(|_, played| wipes_out(played).into()),
    )
    .hint("Find the square that lines up with all of {opponent}'s discs.")
    .shown(show_result),
    Condition::new(
        "allows-wipe-out",
        "lets {opponent} flip every one of {mover}'s discs",
        Move(|_, played| fatal_reply(played).is_some().into()),
    )
    .hint("After each move, see whether one square lines up with all of {mover}'s discs.")
    .shown(|spot, played, shown| {
        if let Some(reply) = fatal_reply(played) {
            let mut end = Evidence::default();
            show_result(spot, &reply, &mut end);
            end.say(format!("{} flips them all.", reply.square()));
            shown.then(&[reply.square()], end);
        }
    }),
];

fn ends(played: &reversi::Move) -> bool {
    played.after().turn().is_none()
}

fn wipes_out(played: &reversi::Move) -> bool {
    played.after().squares_of(played.side().opponent()).is_empty()
}

fn fatal_reply(played: &reversi::Move) -> Option<reversi::Move> {
    played.after().moves().find(|reply| reply.side() != played.side() && wipes_out(reply))
}

fn show_result(_: &Spot, played: &reversi::Move, shown: &mut Evidence) {
    let result = match played.after().outcome() {
        Some(Outcome::Win(side)) => side.key(),
        Some(Outcome::Draw) => "draw",
        None => "none",
    };
    shown.claims.result = Some(result.to_owned().into());
    shown.discs(&played.after());
}
