//! Skipped turns, and the ways in which a game ends.

use outflank_engine::reversi::Move;
use outflank_features::wipes_out;
use outflank_games::Value;
use outflank_scenario::claims::{RESULT, SKIPPED};
use outflank_words::say;

use crate::condition::Measure::Played;
use crate::condition::{Condition, flag};
use crate::evidence::Evidence;
use crate::spot::Spot;
use crate::words::words;

pub(super) const ALL: &[Condition] = &[
    flag("skip", words!("find-skip"), Played(|_, played| played.skipped().is_some().into()))
        .hint(words!("find-skip-hint"))
        .shown(|_, played, shown| shown.claim(SKIPPED.is(Value::Side(played.skipped())))),
    flag("ends-game", words!("find-ends-game"), Played(|_, played| ends(played).into()))
        .hint(words!("find-ends-game-hint"))
        .shown(show_result),
    flag(
        "ends-early",
        words!("find-ends-early"),
        Played(|_, played| (ends(played) && !played.after().empty_squares().is_empty()).into()),
    )
    .hint(words!("find-ends-early-hint"))
    .shown(show_result),
    flag("wipe-out", words!("find-wipe-out"), Played(|_, played| wipes_out(played).into()))
        .hint(words!("find-wipe-out-hint"))
        .shown(show_result),
    flag(
        "allows-wipe-out",
        words!("find-allows-wipe-out"),
        Played(|_, played| fatal_reply(played).is_some().into()),
    )
    .hint(words!("find-allows-wipe-out-hint"))
    .shown(|spot, played, shown| {
        if let Some(reply) = fatal_reply(played) {
            let mut end = Evidence::default();
            show_result(spot, &reply, &mut end);
            end.say(say!("find-wiped-out", square = reply.square()));
            shown.then(&[reply], end);
        }
    }),
];

fn ends(played: &Move) -> bool {
    played.after().turn().is_none()
}

fn fatal_reply(played: &Move) -> Option<Move> {
    played.after().moves().find(|reply| reply.side() != played.side() && wipes_out(reply))
}

fn show_result(_: &Spot, played: &Move, shown: &mut Evidence) {
    shown.claim(RESULT.is(Value::Outcome(played.after().outcome())));
    shown.discs(&played.after());
}
