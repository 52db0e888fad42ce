//! What each of the coach's sentences claims, as a test on the plain board.

use outflank_engine::Color;

use crate::merits::has_merit;
use crate::plain_board::{At, Board, Said, group, is_corner, is_edge, squares, touch};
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
        let is_reply = || own.when(you, one("reply")) == Some(1);
        let is_line =
            || many("line").iter().eq(own.0[1..=many("line").len()].iter().map(|(_, on, _)| on));
        let is_risky = || {
            touch(square, one("corner")) && said.is("kind", if is_edge(square) { 'C' } else { 'X' })
        };
        let opens = || {
            is_corner(one("corner"))
                && after.can(you, one("corner"))
                && !before.can(you, one("corner"))
        };
        let forced = || {
            is_reply()
                && is_corner(one("corner"))
                && own.board(1).forces(me, you, &many("corner"), 1)
        };
        let loses =
            || is_corner(one("corner")) && own.when(you, one("corner")) == Some(number("later"));
        let frontiers = |board: Board| {
            [me, you].map(|side| board.frontier(side)) == [number("own"), number("other")]
        };
        let last_move = || {
            before.region(one("last")) == many("squares")
                && own.last_in(&many("squares")) == Some((you, one("last")))
        };
        let on_edge = |square: At| {
            let edge = self.edge.as_ref().unwrap();
            let (first, last) = (edge.square("first"), edge.square("last"));
            is_corner(first)
                && is_corner(last)
                && (first.0 == last.0 && square.0 == first.0
                    || first.1 == last.1 && square.1 == first.1)
        };
        let held = || {
            Vec::from_iter(
                squares().filter(|&square| on_edge(square) && own.end().disc(square) == Some(you)),
            )
        };
        let taken = |board: Board, side, key| {
            board.flips(side, key).into_iter().chain([key]).filter(|&disc| on_edge(disc)).count()
        };
        let sweeps = |side| {
            let later = many("line").len();
            is_line()
                && own.when(side, one("key")) == Some(later + 1)
                && taken(own.board(later), side, one("key")) == number("gain")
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

            "leaves-corner-open" => {
                is_corner(one("corner"))
                    && before.can(you, one("corner"))
                    && after.can(you, one("corner"))
            }
            "opens-corner" | "also-opens-corner" | "sacrifices-corner" => opens(),
            "offers-for-wedge" => {
                let (corner, gap) = (one("corner"), one("gap"));
                let (taken, beyond) =
                    (after.play(you, corner), (2 * gap.0 - corner.0, 2 * gap.1 - corner.1));
                opens()
                    && is_edge(gap)
                    && touch(corner, gap)
                    && taken.play(me, gap).disc(beyond) == Some(you)
            }
            "trades-corner" => {
                opens()
                    && own.when(you, one("corner")).is_some()
                    && is_corner(one("other"))
                    && own.when(me, one("other")).is_some()
                    && played.when(me, one("other")).is_none()
            }
            "offers-for-last-move" => {
                opens()
                    && own.when(you, one("corner")).is_some()
                    && own.last_in(&before.region(one("corner"))) == Some((me, one("last")))
            }
            "corner-goes-anyway" => opens() && played.when(you, one("corner")).is_some(),
            "must-risk-corner" => opens() && before.safe(me).is_empty(),
            "corner-is-declined" => opens() && own.when(you, one("corner")).is_none(),
            "risky-opens-corner" => opens() && is_risky(),
            "flip-opens-corner" => {
                let is_bridge = |disc| {
                    before.flips(me, square).contains(disc)
                        && after.flips(you, one("corner")).contains(disc)
                };
                opens() && many("discs").iter().all(is_bridge)
            }
            "takes-corner-first" | "takes-corner" => is_corner(square),
            "keeps-corner-shut" => !after.can(you, one("corner")),
            "forces-corner" => forced(),
            "risky-forces-corner" => forced() && is_risky(),
            "no-forced-corner" => !after.forces(you, you, &reason.squares("corner"), 2),
            "risky-loses-corner" => loses() && is_risky(),
            "way-in" => {
                let (disc, corner) = (one("disc"), reason.square("corner"));
                let (key, taken) =
                    (own.when(you, one("key")).unwrap(), own.when(you, corner).unwrap());
                let beyond = |far: i8| {
                    (corner.0 + far * (square.0 - corner.0), corner.1 + far * (square.1 - corner.1))
                };
                own.board(key - 1).disc(disc) != Some(you)
                    && (key..taken).all(|later| own.board(later).disc(disc) == Some(you))
                    && key < taken
                    && said.is("is_flip", one("key") != disc)
                    && (2..8).any(|far| beyond(far) == disc)
            }
            "early-x-square" => {
                is_x_square(&before, square)
                    && is_corner(one("corner"))
                    && touch(square, one("corner"))
                    && 64 - after.count(me) - after.count(you) == number("empties")
            }
            "also-x-square" => {
                is_x_square(&before, square)
                    && is_corner(one("corner"))
                    && touch(square, one("corner"))
                    && own.when(you, one("corner")).is_some()
            }
            "needless-c-square" => {
                is_edge(square)
                    && is_corner(one("corner"))
                    && touch(square, one("corner"))
                    && after.disc(one("corner")).is_none()
            }
            "no-risky-square" => {
                !squares().any(|by| is_corner(by) && touch(by, square) && after.disc(by).is_none())
            }
            "no-x-square" => !is_x_square(&before, square),
            "keeps-corner" => own.when(you, one("corner")).is_none(),
            "passes-up-corner" => !is_corner(square) && is_corner(better.0[0].1),
            "misses-corner" => {
                is_reply() && is_corner(better.0[0].1) && !own.board(1).can(me, better.0[0].1)
            }
            "misses-forced-corner" => {
                is_corner(one("corner")) && !after.forces(you, me, &many("corner"), 2)
            }
            "sure-of-corner" => after.forces(you, me, &many("corner"), number("within")),
            "misses-threat" => {
                is_corner(one("corner"))
                    && !after.can(me, one("corner"))
                    && own.when(me, one("corner")).is_none()
            }
            "wins-corner" => {
                is_line() && own.when(me, one("corner")) == Some(many("line").len() + 1)
            }

            id @ ("leaves-gap" | "hasty-corner") => {
                let (gap, beyond) = (one("gap"), one("beyond"));
                is_corner(square) == (id == "hasty-corner")
                    && [square, gap, beyond].into_iter().all(is_edge)
                    && (square.0 + beyond.0, square.1 + beyond.1) == (2 * gap.0, 2 * gap.1)
                    && touch(square, gap)
                    && after.can(you, gap)
                    && [square, beyond].map(|side| after.disc(side)) == [Some(me); 2]
            }
            "leaves-no-gap" => {
                [played.0[0].1, reason.square("beyond")].map(|side| after.disc(side))
                    != [Some(me); 2]
            }
            "misses-wedge" => squares().any(|gap| on_edge(gap) && better.when(me, gap).is_some()),
            "misses-edge" | "keeps-edge" | "edge-follows" | "keeps-that-edge" => {
                held().len() == number("discs")
            }
            "loses-edge-to" => held().len() == number("discs") && sweeps(you),
            "wins-edge" => sweeps(me),
            "takes-edge" => taken(before, me, square) == number("gain"),

            "misses-capture" => many("discs").into_iter().all(|disc| {
                is_edge(disc)
                    && after.disc(disc) == Some(you)
                    && better.board(0).disc(disc) == Some(me)
            }),
            "captures" => {
                let discs = reason.squares("discs");
                let is_kept =
                    |reply| !after.flips(you, reply).iter().any(|disc| discs.contains(disc));
                discs.len() == number("discs") && after.moves(you).into_iter().all(is_kept)
            }
            "gives-edge-discs" => {
                is_reply()
                    && after
                        .flips(you, one("reply"))
                        .into_iter()
                        .filter(|&disc| is_edge(disc))
                        .eq(many("discs"))
            }
            "spares-edge-discs" => !after.flips(you, one("reply")).into_iter().any(is_edge),
            "gives-discs" => {
                said.is("is_corner", is_corner(one("reply")))
                    && is_reply()
                    && own.wins_for_good(before, 1, &many("discs"))
            }
            "keeps-discs" => {
                reason.squares("discs").into_iter().all(|disc| own.end().disc(disc) == Some(me))
            }
            "leaves-discs" => many("discs")
                .into_iter()
                .all(|disc| [after, own.end()].map(|board| board.disc(disc)) == [Some(you); 2]),
            "takes-discs" => own.wins_for_good(before, 0, &reason.squares("discs")),

            "gives-diagonal" => {
                let holders = self.diagonal();
                is_reply()
                    && [holders[0], holders[7]] == [None; 2]
                    && holders.contains(&Some(you))
                    && !holders.contains(&Some(me))
            }
            "uses-diagonal" => {
                let (later, x_square) = (own.when(you, one("square")).unwrap(), one("square"));
                let corner = ["first", "last"]
                    .map(|end| reason.square(end))
                    .into_iter()
                    .find(|&end| touch(end, x_square));
                !is_edge(x_square) && corner.is_some_and(|corner| !own.board(later).can(me, corner))
            }
            "shares-diagonal" => is_reply() && self.diagonal().contains(&Some(me)),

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
            "also-first" => played.when(you, square) == Some(1),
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
            other => panic!("nothing recounts {other}"),
        }
    }

    /// Who holds each square of the reason's diagonal, after the reply.
    fn diagonal(&self) -> Vec<Option<Color>> {
        let (first, last) = (self.reason.square("first"), self.reason.square("last"));
        assert_eq!((first.0 + last.0, first.1, last.1), (7, 0, 7));
        let square = |row| (first.0 + row * (last.0 - first.0) / 7, row);
        (0..8).map(|row| self.own.board(1).disc(square(row))).collect()
    }

    fn wall(&self) -> Vec<At> {
        let start = self.reason.square("discs");
        group(start, |disc| {
            self.before.disc(disc) == self.before.disc(start) && self.before.is_frontier(disc)
        })
    }
}

fn is_x_square(board: &Board, square: At) -> bool {
    !is_edge(square)
        && squares().any(|by| is_corner(by) && touch(by, square) && board.disc(by).is_none())
}
