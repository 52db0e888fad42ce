//! What each of the coach's sentences claims, as a test on the plain board.

use outflank_engine::Color;

use crate::merits::has_merit;
use crate::plain_board::{At, Board, Said, group, is_corner, squares};
use crate::plain_line::Line;

pub(crate) struct Case<'a> {
    pub(crate) before: Board,
    pub(crate) played: &'a Line,
    pub(crate) better: &'a Line,
    /// The line that the sentence is about.
    pub(crate) own: &'a Line,
    /// The first sentence of the reason, to which a contrast may refer.
    pub(crate) reason: Said<'a>,
    /// The last sentence of the reason that names an edge.
    pub(crate) edge: Option<Said<'a>>,
}

impl Case<'_> {
    pub(crate) fn holds(&self, said: &Said) -> bool {
        let &Self { before, played, better, own, ref reason, .. } = self;
        let ((me, square, after), you) = (own.0[0], own.0[0].0.opponent());
        let (one, many, number) =
            (|name| said.square(name), |name| said.squares(name), |name| said.number(name));
        let (is_reply, is_line) = (|| self.is_reply(said), || self.is_line(said));
        let frontiers = |board: Board| {
            [me, you].map(|side| board.frontier(side)) == [number("own"), number("other")]
        };
        let last_move = || {
            before.region(one("last")) == many("squares")
                && own.last_in(&many("squares")) == Some((you, one("last")))
        };
        let is_squeezed = |side: Color| {
            let (later, corner) = (many("line").len(), one("corner"));
            is_line()
                && own.board(later).safe(side).is_empty()
                && own.when(side, one("forced")) == Some(later + 1)
                && is_corner(corner)
                && own.board(later).opens(side, one("forced")).contains(&corner)
                && own.when(side.opponent(), corner).is_some()
        };
        let is_skipped = |side: Color| {
            let later = many("line").len();
            is_line()
                && own.board(later).moves(side).is_empty()
                && [own.0[later].1, one("again")] == own.runs(side.opponent())[0]
        };
        let reached = || {
            let beside = |board: Board| {
                board.empty_beside(&Vec::from_iter(
                    squares().filter(|&disc| board.disc(disc) == Some(me)),
                ))
            };
            Vec::from_iter(
                beside(after).into_iter().filter(|empty| !beside(before).contains(empty)),
            )
        };
        match said.0.id().strip_prefix("coach-").unwrap() {
            "answer" | "best-answer" => is_reply(),
            "wiped-out-at-once" => is_reply() && own.board(1).count(me) == 0,
            "wiped-out" => own.board(number("later")).count(me) == 0,
            "stays-on-board" => own.end().count(me) > 0,
            "misses-wipe-out" => after.count(you) > 0 && better.board(0).count(you) == 0,
            "wipes-out" => after.count(you) == 0,
            "misses-later-wipe-out" => own.end().count(you) > 0 && better.end().count(you) == 0,
            "wipes-out-later" => own.board(number("later")).count(you) == 0,

            "gives-access" => is_reply() && said.is("was_open", before.can(you, one("reply"))),
            "denies-access" => {
                !after.can(you, one("reply")) && said.is("was_open", before.can(you, one("reply")))
            }
            "flip-opens-reply" => {
                let is_bridge = |disc| {
                    before.flips(me, square).contains(disc)
                        && after.flips(you, one("reply")).contains(disc)
                };
                is_reply() && !before.can(you, one("reply")) && many("discs").iter().all(is_bridge)
            }
            "leaves-alone" => {
                many("discs").into_iter().all(|disc| after.disc(disc) == before.disc(disc))
                    && !before.can(you, one("reply"))
                    && !after.can(you, one("reply"))
            }
            "flips-support" => {
                let discs = many("discs");
                discs.iter().all(|disc| before.flips(me, square).contains(disc))
                    && before.can(you, one("reply"))
                    && !before.given(me, &discs).can(you, one("reply"))
                    && !after.can(you, one("reply"))
            }
            "opens-region" => {
                let mut region = before.region(one("used"));
                let is_shut = !region.iter().any(|&there| before.can(you, there));
                region.retain(|&there| there != square);
                is_shut
                    && region == many("squares")
                    && after.can(you, one("used"))
                    && own.when(you, one("used")).is_some()
            }
            "keeps-region-shut" => {
                !reason.squares("squares").into_iter().any(|there| after.can(you, there))
            }
            "leaves-strong-move" => is_reply(),
            "leaves-easy-move" => is_reply() && after.flips(you, one("reply")) == many("discs"),
            "lacks-access" => {
                said.is("was_open", before.can(me, one("next")))
                    && !after.can(me, one("next"))
                    && own.when(me, one("next")).is_none_or(|later| later > 2)
            }
            "has-access" => {
                said.is("was_open", before.can(me, one("next")))
                    && after.can(me, one("next"))
                    && own.when(me, one("next")) == Some(2)
            }
            "leaves-square-for-later" => {
                one("square") == better.0[0].1
                    && after.can(you, one("square"))
                    && own.when(you, one("square")).is_some()
            }
            "leaves-hole" => {
                after.region(one("square")) == many("square")
                    && own.when(you, one("square")).is_some()
            }
            "poison-corner" | "poison-opens" | "poison-flips" | "has-answer" => {
                self.is_poisoned(said)
            }
            "leaves-square" => is_reply() && one("reply") == better.0[0].1,
            "takes-square-first" => played.board(0).can(you, square),
            "spends-free-move" => !before.can(you, square),
            id @ ("misses-spare-move" | "makes-spare-move") => {
                let hole = one("hole");
                let is_spare =
                    after.region(hole) == [hole] && after.can(me, hole) && !after.can(you, hole);
                is_spare == (id == "makes-spare-move")
            }
            "leaves-free-move" => {
                is_reply() && own.board(1).safe(me).iter().all(|next| after.safe(me).contains(next))
            }
            "spoils-free-move" => {
                let spoilt = after.play(you, one("reply"));
                one("reply") == reason.square("reply")
                    && many("moves")
                        .into_iter()
                        .all(|next| spoilt.can(me, next) && !after.can(me, next))
            }
            "reply-gives-move" => {
                is_reply() && own.board(1).can(me, one("next")) && !after.can(me, one("next"))
            }
            "spends-corner" => is_corner(square) && !before.can(you, square),
            "spoils-own-move" => {
                let (lost, discs) = (better.0[0].1, many("discs"));
                discs.iter().all(|disc| before.flips(me, square).contains(disc))
                    && !before.given(me, &discs).can(me, lost)
                    && !after.can(me, lost)
            }
            "saves-free-move" => {
                before.can(you, square) && is_reply() && own.board(1).can(me, one("played"))
            }
            "wrong-order" => {
                let lost = better.0[0].1;
                is_reply() && after.can(me, lost) && !own.board(1).can(me, lost)
            }
            "right-order" | "keeps-in-hand" => is_reply() && own.board(1).can(me, one("played")),
            merit if merit.starts_with("merit-") => {
                let (board, side) = match own.when(me, one("square")) {
                    _ if std::ptr::eq(own, played) => (after, you),
                    Some(2) => (own.board(1), me),
                    _ => (before, me),
                };
                said.agrees("side", side)
                    && said.agrees("other", side.opponent())
                    && has_merit(said, board, side)
            }

            "gives-moves" => {
                many("extra").iter().all(|&extra| after.can(you, extra))
                    && after.safe(you).len() == number("moves")
            }
            "denies-moves" => {
                let extra = reason.squares("extra");
                extra.len() == number("extra")
                    && !extra.iter().any(|&extra| after.can(you, extra))
                    && after.safe(you).len() == number("moves")
            }
            "denies-one-move" => {
                many("extra") == reason.squares("extra")
                    && !after.can(you, one("extra"))
                    && after.safe(you).len() == number("moves")
            }
            "spends-moves" => {
                many("gone").iter().all(|&gone| before.can(me, gone) && !after.can(me, gone))
                    && after.safe(me).len() == number("moves")
            }
            "spares-moves" => {
                many("gone").iter().all(|&kept| after.can(me, kept))
                    && after.safe(me).len() == number("moves")
            }
            "squeezed" => is_squeezed(me),
            "squeezes" => is_squeezed(you),
            "misses-squeeze" => !after.safe(you).is_empty(),
            "has-safe-move" => is_line() && own.board(many("line").len()).safe(me) == many("moves"),
            "also-first" => played.when(you, square) == Some(1) && before.can(you, square),
            "also-fewer-moves" => {
                [after, played.board(0)].map(|board| board.safe(you).len())
                    == [number("moves"), number("more")]
            }
            "also-no-new-move" => {
                before.opens(me, square).is_empty()
                    && before.opens(me, one("played")) == many("moves")
            }
            "also-quieter" => {
                [square, one("played")].map(|on| before.exposes(me, on).len())
                    == [number("discs"), number("more")]
            }
            "reply-takes-moves" => is_reply() && own.board(1).safe(me) == many("moves"),
            "same-reply-moves" => is_reply() && own.board(1).safe(me).len() == number("own"),
            "keeps-more-moves" => {
                let safe = after.play(you, reason.square("reply")).safe(me);
                safe.len() == number("own") && many("moves").iter().all(|kept| safe.contains(kept))
            }
            "costs-moves" | "keeps-moves" => {
                let board = own.board(many("line").len());
                is_line()
                    && [me, you].map(|side| board.safe(side).len())
                        == [number("own"), number("other")]
            }

            "breaks-wall" => {
                many("discs").iter().all(|disc| {
                    self.wall().contains(disc) && before.flips(me, square).contains(disc)
                }) && many("moves").iter().all(|new| before.opens(me, square).contains(new))
            }
            "leaves-wall" => {
                self.wall().len() >= 5
                    && self.wall().iter().all(|&disc| after.disc(disc) == Some(you))
            }
            "greedy" | "modest" => {
                let most =
                    before.moves(me).into_iter().map(|other| before.flips(me, other).len()).max();
                (before.flips(me, square).len(), after.frontier(me))
                    == (number("flips"), number("frontier"))
                    && (most == Some(number("flips"))) == std::ptr::eq(own, played)
            }
            "exposes" => {
                before.exposes(me, square) == many("discs")
                    && before.opens(me, square) == many("moves")
            }
            "exposes-fewer" => {
                (before.exposes(me, square).len(), before.opens(me, square).len())
                    == (number("discs"), number("moves"))
            }
            "opens-up" | "opens-less" => {
                before.flips(me, square) == many("discs")
                    && after.empty_beside(&many("discs")).len() == number("squares")
            }
            "reaches-out" => reached() == many("squares"),
            "stays-in" => reached().len() == number("squares"),
            "leaves-quiet-move" => is_reply() && after.exposes(you, one("reply")).is_empty(),
            "opens-moves" => {
                before.opens(me, square) == many("moves")
                    && many("moves").contains(&one("used"))
                    && own.when(you, one("used")).is_some()
            }
            "opens-fewer" => before.opens(me, square) == many("moves"),
            "leaves-no-quiet-move" => {
                after.safe(you).into_iter().all(|reply| !after.exposes(you, reply).is_empty())
            }
            "poisons" => {
                one("reply") == reason.square("reply")
                    && after.exposes(you, one("reply")) == many("discs")
            }
            "long-frontier" | "short-frontier" => frontiers(after),
            "long-frontier-after" | "short-frontier-after" => {
                is_line() && frontiers(own.board(many("line").len()))
            }

            "enters-even-region" => {
                last_move() && many("squares").contains(&square) && many("squares").len() % 2 == 0
            }
            "leaves-odd-region" => {
                last_move() && !many("squares").contains(&square) && many("squares").len() % 2 == 1
            }
            "keeps-parity" => own.last_in(&reason.squares("squares")) == Some((me, one("last"))),
            "runs-out" => is_skipped(me),
            "not-skipped" => own.runs(you).is_empty(),
            "misses-skip" => own.runs(me).is_empty(),
            "runs-opponent-out" => is_skipped(you),
            "line-has-skip" => {
                let side = if said.is("side", me) { me } else { you };
                let moves = own.0.iter().filter(|&&(by, ..)| by == side).map(|&(_, on, _)| on);
                said.is("other", side.opponent())
                    && !own.runs(side).is_empty()
                    && moves.eq(many("moves"))
            }
            "decisive-flip" => {
                own.wins_for_good(before, own.when(me, one("key")).unwrap(), &many("discs"))
                    && many("discs").into_iter().all(|disc| played.end().disc(disc) == Some(you))
            }
            "can-be-counted" => 64 - before.count(me) - before.count(you) == number("empties"),
            "line-ends-at" => {
                many("line").iter().eq(own.0.iter().map(|(_, on, _)| on))
                    && [me, you].map(|side| own.end().count(side))
                        == [number("own"), number("other")]
            }
            _ => self.holds_at_the_rim(said),
        }
    }

    pub(crate) fn is_reply(&self, said: &Said) -> bool {
        self.own.when(self.own.0[0].0.opponent(), said.square("reply")) == Some(1)
    }

    pub(crate) fn is_line(&self, said: &Said) -> bool {
        let line = said.squares("line");
        line.iter().eq(self.own.0[1..=line.len()].iter().map(|(_, on, _)| on))
    }

    fn wall(&self) -> Vec<At> {
        let start = self.reason.square("discs");
        group(start, |disc| {
            self.before.disc(disc) == self.before.disc(start) && self.before.is_frontier(disc)
        })
    }
}
