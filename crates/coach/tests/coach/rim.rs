//! What each sentence on the corners, the edges and the long diagonals claims.

use outflank_engine::Color;

use crate::meanings::Case;
use crate::plain_board::{At, Board, Said, is_corner, is_edge, squares, touch};

impl Case<'_> {
    pub(crate) fn holds_at_the_rim(&self, said: &Said) -> bool {
        let &Self { before, played, better, own, ref reason, .. } = self;
        let ((me, square, after), you) = (own.0[0], own.0[0].0.opponent());
        let (one, many, number) =
            (|name| said.square(name), |name| said.squares(name), |name| said.number(name));
        let (is_reply, is_line) = (|| self.is_reply(said), || self.is_line(said));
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
        match said.0.id().strip_prefix("coach-").unwrap() {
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
            "corner-goes-anyway" => {
                opens() && [played, own].iter().all(|line| line.when(you, one("corner")).is_some())
            }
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
}

fn is_x_square(board: &Board, square: At) -> bool {
    !is_edge(square)
        && squares().any(|by| is_corner(by) && touch(by, square) && board.disc(by).is_none())
}
