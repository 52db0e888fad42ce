//! What each sentence on what makes one move strong, or spoils it, claims.

use outflank_engine::Color;

use crate::meanings::Case;
use crate::plain_board::{At, Board, Said, is_corner, is_edge, touch};

pub(crate) fn has_merit(said: &Said, board: Board, side: Color) -> bool {
    let (square, other) = (said.square("square"), side.opponent());
    let after = board.play(side, square);
    match said.0.id().strip_prefix("coach-merit-").unwrap() {
        "corner" => is_corner(square),
        "skip" => after.moves(other).is_empty(),
        "wedge" => {
            said.squares("discs")
                .iter()
                .filter(|&&disc| {
                    is_edge(disc) && touch(disc, square) && after.disc(disc) == Some(other)
                })
                .count()
                == 2
        }
        "captures" => board
            .flips(side, square)
            .into_iter()
            .filter(|&disc| is_edge(disc))
            .eq(said.squares("discs")),
        "attack" => {
            let (next, discs) = (said.square("next"), said.squares("discs"));
            is_edge(square)
                && discs
                    .iter()
                    .all(|&disc| is_edge(disc) && after.flips(side, next).contains(&disc))
        }
        "swindle" => {
            let second = said.square("second");
            let is_kept = |reply| after.play(other, reply).can(side, second);
            board.region(square).len() == 2
                && touch(square, second)
                && after.disc(second).is_none()
                && !after.can(other, second)
                && after.moves(other).into_iter().all(is_kept)
        }
        "tempo" => {
            let (had, safe) = (board.safe(other), after.safe(other));
            safe.len() == said.number("moves")
                && safe.iter().all(|left| had.contains(left))
                && !after.moves(other).is_empty()
        }
        "one-disc" => board.flips(side, square) == said.squares("disc"),
        "diagonal" => {
            !is_edge(square)
                && is_corner(said.square("corner"))
                && touch(square, said.square("corner"))
                && after.disc(said.square("corner")).is_none()
                && !after.can(other, said.square("corner"))
        }
        "last" => board.region(square) == [square],
        "threat" => said
            .squares("corners")
            .into_iter()
            .all(|corner| is_corner(corner) && after.can(side, corner)),
        "quiet" => board.exposes(side, square).is_empty(),
        "squeeze" => after.safe(other).len() == said.number("moves"),
        "discs" => board.flips(side, square).len() == said.number("discs"),
        "denies" => said
            .squares("moves")
            .into_iter()
            .all(|gone| board.can(other, gone) && !after.can(other, gone)),
        "nearly-quiet" => {
            [board.exposes(side, square).len(), board.opens(side, square).len()] == [1; 2]
        }
        "no-new-move" => board.opens(side, square).is_empty(),
        other => panic!("nothing recounts {other}"),
    }
}

impl Case<'_> {
    pub(crate) fn is_poisoned(&self, said: &Said) -> bool {
        let (me, reply) = (self.played.0[0].0, self.reason.square("reply"));
        let (you, now, then) = (me.opponent(), self.played.board(0), self.better.board(0));
        let (answered, spoilt) = (now.play(you, reply), then.play(you, reply));
        let flips_more =
            now.flips(you, reply).iter().all(|disc| then.flips(you, reply).contains(disc));
        said.square("reply") == reply
            && (flips_more || said.0.argument("discs").is_none())
            && match said.0.id() {
                "coach-poison-corner" => {
                    let corner = said.square("corner");
                    is_corner(corner) && spoilt.can(me, corner) && !then.can(me, corner)
                }
                "coach-poison-opens" => {
                    let discs = said.squares("discs");
                    let needs_them = |&next: &At| {
                        !answered.can(me, next)
                            && !then.can(me, next)
                            && spoilt.flips(me, next).iter().any(|disc| discs.contains(disc))
                    };
                    discs.iter().all(|disc| {
                        then.flips(you, reply).contains(disc)
                            && !now.flips(you, reply).contains(disc)
                    }) && said.squares("moves").iter().all(needs_them)
                }
                "coach-poison-flips" => said.squares("discs").iter().all(|disc| {
                    then.exposes(you, reply).contains(disc) && !now.flips(you, reply).contains(disc)
                }),
                "coach-has-answer" => {
                    spoilt.flips(me, said.square("next")).contains(&reply)
                        && !answered.can(me, said.square("next"))
                }
                other => panic!("nothing recounts {other}"),
            }
    }
}
