//! Counts every fact of every explanation again, on the plain board. The lines are random, so this
//! holds whatever the search would have chosen.

use std::collections::BTreeSet;

use fastrand::Rng;
use outflank_coach::{Idea, Mistake, Playout, Playouts, Worth};
use outflank_engine::Color;
use outflank_engine::reversi::{Game, Move, Position};

use crate::plain_board::{
    At, Board, Said, at, group, is_corner, is_edge, sentences, squares, touch,
};
use crate::{position, text};

/// A move and its line: who played where, and the board after each.
struct Line(Vec<(Color, At, Board)>);

impl Line {
    fn new(before: &Position, playout: &Playout) -> Self {
        let (mut board, mut side) = (Board::of(before), before.turn().unwrap().opponent());
        let play = |square| {
            side = if board.moves(side.opponent()).is_empty() { side } else { side.opponent() };
            board = board.play(side, at(square));
            (side, at(square), board)
        };
        Self([playout.worth.square].into_iter().chain(playout.line.clone()).map(play).collect())
    }

    fn board(&self, later: usize) -> Board {
        self.0[later].2
    }

    fn end(&self) -> Board {
        self.board(self.0.len() - 1)
    }

    fn when(&self, side: Color, square: At) -> Option<usize> {
        self.0.iter().position(|&(by, on, _)| (by, on) == (side, square))
    }

    /// The pairs of moves that a side makes in a row.
    fn runs(&self, side: Color) -> Vec<[At; 2]> {
        let twice = self.0.windows(2).filter(|pair| pair[0].0 == side && pair[1].0 == side);
        twice.map(|pair| [pair[0].1, pair[1].1]).collect()
    }

    fn last_in(&self, region: &[At]) -> Option<(Color, At)> {
        self.0.iter().rev().find(|(_, on, _)| region.contains(on)).map(|&(by, on, _)| (by, on))
    }
}

struct Case<'a> {
    before: Board,
    played: &'a Line,
    better: &'a Line,
    /// The line that the sentence is about.
    own: &'a Line,
    /// The first sentence of the reason, to which a contrast may refer.
    reason: Said<'a>,
}

impl Case<'_> {
    fn holds(&self, said: &Said) -> bool {
        let &Self { before, played, better, own, ref reason } = self;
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
            let (first, last) = (reason.square("first"), reason.square("last"));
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
        match said.0.id().strip_prefix("coach-").unwrap() {
            "answer" => is_reply(),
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
            "opens-corner" => opens(),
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
            "loses-corner" => loses(),
            "risky-loses-corner" => loses() && is_risky(),
            "keeps-corner" => own.when(you, one("corner")).is_none(),
            "passes-up-corner" => !is_corner(square) && is_corner(better.0[0].1),
            "misses-corner" => {
                is_reply() && is_corner(better.0[0].1) && !own.board(1).can(me, better.0[0].1)
            }
            "misses-forced-corner" => {
                is_corner(one("corner")) && !after.forces(you, me, &many("corner"), 2)
            }
            "sure-of-corner" => after.forces(you, me, &many("corner"), number("within")),
            "lets-corner-slip" => is_corner(one("corner")) && own.when(me, one("corner")).is_none(),
            "wins-corner" => {
                is_line() && own.when(me, one("corner")) == Some(many("line").len() + 1)
            }

            "leaves-gap" => {
                let (gap, beyond) = (one("gap"), one("beyond"));

                [square, gap, beyond].into_iter().all(is_edge)
                    && (square.0 + beyond.0, square.1 + beyond.1) == (2 * gap.0, 2 * gap.1)
                    && touch(square, gap)
                    && after.can(you, gap)
                    && [square, beyond].map(|side| after.disc(side)) == [Some(me); 2]
            }
            "leaves-no-gap" => {
                [played.0[0].1, reason.square("beyond")].map(|side| after.disc(side))
                    != [Some(me); 2]
            }
            "loses-edge" | "keeps-edge" => held().len() == number("discs"),
            "loses-edge-to" => {
                let mut taken =
                    own.board(own.when(you, one("key")).unwrap() - 1).flips(you, one("key"));
                taken.push(one("key"));
                held().len() == number("discs")
                    && taken.iter().filter(|disc| held().contains(disc)).count() == number("gain")
            }

            "gives-access" => is_reply() && said.is("was_open", before.can(you, one("reply"))),
            "denies-access" => {
                !after.can(you, one("reply")) && said.is("was_open", before.can(you, one("reply")))
            }
            "leaves-strong-move" => is_reply(),
            "poison-corner" | "poison-opens" | "poison-exposes" | "poison-frees" => {
                self.is_poisoned(said)
            }
            "leaves-square" => is_reply() && one("reply") == better.0[0].1,
            "takes-square-first" => played.board(0).can(you, square),
            "spends-free-move" => !before.can(you, square),
            "saves-free-move" => {
                before.can(you, square) && is_reply() && own.board(1).can(me, one("played"))
            }
            "wrong-order" => is_reply() && !own.board(1).can(me, better.0[0].1),
            "right-order" => is_reply() && own.board(1).can(me, one("played")),
            merit if merit.starts_with("merit-") => {
                let (board, side) =
                    if std::ptr::eq(own, played) { (after, you) } else { (before, me) };
                said.agrees("other", side.opponent()) && has_merit(said, board, side)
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
            "reply-costs-moves" => {
                is_reply()
                    && [me, you].map(|side| own.board(1).safe(side).len())
                        == [number("own"), number("other")]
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
            "leaves-quiet-move" => is_reply() && after.exposes(you, one("reply")).is_empty(),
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
            "loses-last-move" => last_move(),
            "keeps-parity" => own.last_in(&reason.squares("squares")) == Some((me, one("last"))),
            "loses-final-move" => own.when(you, one("last")) == Some(own.0.len() - 1),
            "keeps-final-move" => own.when(me, one("last")) == Some(own.0.len() - 1),
            "gets-skipped" => own.runs(you).contains(&[one("first"), one("second")]),
            "not-skipped" => own.runs(you).is_empty(),
            "misses-skip" => own.runs(me).is_empty(),
            "forces-skip" => own.runs(me).contains(&[one("first"), one("second")]),
            "can-be-counted" => 64 - before.count(me) - before.count(you) == number("empties"),
            "line-ends-at" => {
                many("line").iter().eq(own.0.iter().map(|(_, on, _)| on))
                    && [me, you].map(|side| own.end().count(side))
                        == [number("own"), number("other")]
            }
            other => panic!("nothing recounts {other}"),
        }
    }

    fn is_poisoned(&self, said: &Said) -> bool {
        let (me, reply) = (self.played.0[0].0, self.reason.square("reply"));
        let (you, now, then) = (me.opponent(), self.played.board(0), self.better.board(0));
        let (answered, spoilt) = (now.play(you, reply), then.play(you, reply));
        said.square("reply") == reply
            && match said.0.id() {
                "coach-poison-corner" => {
                    is_corner(said.square("corner")) && spoilt.can(me, said.square("corner"))
                }
                "coach-poison-opens" => {
                    let discs = said.squares("discs");
                    let needs_them = |&next: &At| {
                        !answered.can(me, next)
                            && spoilt.flips(me, next).iter().any(|disc| discs.contains(disc))
                    };
                    discs.iter().all(|disc| {
                        then.flips(you, reply).contains(disc)
                            && !now.flips(you, reply).contains(disc)
                    }) && said.squares("moves").iter().all(needs_them)
                }
                "coach-poison-exposes" => {
                    then.exposes(you, reply) == said.squares("discs")
                        && now.exposes(you, reply).len() == said.number("fewer")
                }
                _ => {
                    [spoilt, answered].map(|board| board.safe(me).len())
                        == [said.number("more"), said.number("own")]
                }
            }
    }

    fn wall(&self) -> Vec<At> {
        let start = self.reason.square("discs");
        group(start, |disc| {
            self.before.disc(disc) == self.before.disc(start) && self.before.is_frontier(disc)
        })
    }
}

fn has_merit(said: &Said, board: Board, side: Color) -> bool {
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
        "edge" => {
            board.flips(side, square).into_iter().filter(|&disc| is_edge(disc)).count()
                == said.number("discs")
        }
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
        "no-new-move" => board.opens(side, square).is_empty(),
        other => panic!("nothing recounts {other}"),
    }
}

/// Returns the ids of the sentences that it has checked.
fn check(playouts: &Playouts, mistake: &Mistake) -> Vec<String> {
    let [played, better] =
        [&playouts.played, &playouts.better].map(|playout| Line::new(&playouts.before, playout));
    let (before, mover) = (Board::of(&playouts.before), played.0[0].0);
    let (words, reason) = (text(&mistake.message()), sentences(&mistake.reason));
    assert!(!words.contains('⟦') && words.contains(playouts.better.worth.square.name()), "{words}");
    assert!(
        mistake.reply.is_none_or(|reply| text(&mistake.reason).contains(reply.name())),
        "{words}"
    );
    assert_eq!(Idea::of_message(&mistake.message()), mistake.idea, "{words}");
    let contrast = sentences(mistake.contrast.as_ref().unwrap());
    let each = (reason.iter().map(|said| (said, &played)))
        .chain(contrast.iter().map(|said| (said, &better)));
    let checked = each.map(|(&sentence, own)| {
        let (said, case) = (
            Said(sentence),
            Case { before, played: &played, better: &better, own, reason: Said(reason[0]) },
        );
        let names_are_right = said.agrees("mover", mover)
            && said.agrees("opponent", mover.opponent())
            && said.agrees("played", playouts.played.worth.square)
            && said.agrees("better", playouts.better.worth.square)
            && said.agrees("perfect", playouts.played.perfect);
        assert!(names_are_right && case.holds(&said), "{}\n{words}\n{playouts:?}", text(sentence));
        sentence.id().to_owned()
    });
    checked.collect()
}

fn random_line(mut position: Position, rng: &mut Rng) -> Vec<Move> {
    let next = || {
        // A corner is usually taken, as it is in play.
        let corner = position
            .moves()
            .find(|played| is_corner(at(played.square())))
            .filter(|_| rng.u8(..4) > 0);
        let played = corner.or_else(|| rng.choice(position.moves().collect::<Vec<_>>()))?;
        position = played.after();
        Some(played)
    };
    std::iter::from_fn(next).collect()
}

/// The line's own reply gets the highest of some random values. A long line is cut short, as an estimate's is.
fn playout(moves: &[Move], perfect: bool, rng: &mut Rng) -> Playout {
    let worth = |square, discs| Worth { square, discs, exact: perfect };
    let line =
        Vec::from_iter(moves[1..].iter().map(Move::square).take(if perfect { 60 } else { 10 }));
    let value =
        |square| worth(square, if line.first() == Some(&square) { 1 } else { -rng.i32(0..20) });
    let answers = moves[0].after().legal_moves().iter().map(value).collect();
    Playout { worth: worth(moves[0].square(), 0), line, perfect, answers }
}

fn playouts(before: Position, played: &[Move], better: &[Move], rng: &mut Rng) -> Playouts {
    let perfect = before.empty_squares().len() <= 18;
    Playouts {
        before,
        played: playout(played, perfect, rng),
        better: playout(better, perfect, rng),
    }
}

#[test]
fn every_sentence_is_true_of_its_board() {
    let mut rng = Rng::with_seed(7);
    let mut cases = Vec::new();
    for _ in 0..45 {
        let game = random_line(Position::opening(), &mut rng);
        for (ply, last) in game[..game.len() - 1].iter().enumerate() {
            let other = random_line(last.after(), &mut rng);
            if other[0] != game[ply + 1] {
                cases.push(playouts(last.after(), &game[ply + 1..], &other, &mut rng));
            }
        }
    }
    // Random play has too few wipe-outs, and too few corners that are plainly given away.
    for (game, played, better) in [
        ("e6f4e3f6g5d6e7", "f5c5", "f7"),
        ("e6f4e3f6g5", "d6e7f5c5", "e2"),
        ("e6f4e3f6g5d6e7f5", "g4", "c5"),
        ("e6f4e3f6g5d6", "c5", "e7f5c5"),
        ("f5f6f7g7c4g5h8e7h5c3", "b2h7f8a1", "d3f4"),
        ("d3e3f5e6f7c5b5c2d2e7b1b6f3d1e8d6", "c1a1", "a7g2"),
        ("f5d6c7f4d3f6g3c2g7f3", "g5b8d7h8", "g2h2"),
        ("c4e3f4c5e2b4a4f3c6d3f2g3f6b6a6b7", "c8a8", "c3b3"),
    ] {
        let [played, better] = [played, better].map(|moves| {
            let mut line = Game::new(position(game));
            line.replay(moves).unwrap();
            line.moves().to_vec()
        });
        cases.push(playouts(position(game), &played, &better, &mut rng));
    }

    // The plain board is slow, so a common pair of sentences is checked only so many times.
    let (mut kinds, mut seen) = (Vec::new(), BTreeSet::new());
    for playouts in &cases {
        for mistake in playouts.explanations() {
            let kind = Vec::from_iter(
                sentences(&mistake.message()).iter().map(|said| said.id().to_owned()),
            );
            if kinds.iter().filter(|&other| *other == kind).count() < 15 {
                seen.extend(check(playouts, &mistake));
                kinds.push(kind);
            }
        }
    }
    let catalogue = include_str!("../../../../locales/en/coach.ftl");
    let given = &catalogue[catalogue.find("## Wipe-outs").unwrap()
        ..catalogue.find("## These are no longer").unwrap()];
    let ids = given.lines().filter_map(|line| Some(line.split_once(" = ")?.0));
    let unseen = Vec::from_iter(ids.filter(|id| !seen.contains(*id)));
    assert_eq!(unseen, [""; 0], "every sentence came up");
}
