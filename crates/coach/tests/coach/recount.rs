//! Counts every fact of every explanation again, on the plain board. The lines are random or
//! perfect, so this holds whatever the search estimates.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use outflank_coach::{Idea, Mistake, Playout, Playouts, Worth};
use outflank_engine::reversi::{Game, Move, Position};

use crate::meanings::Case;
use crate::plain_board::{Board, Said, at, is_corner, sentences};
use crate::plain_line::Line;
use crate::teacher::endings;
use crate::{position, text};

/// Returns the ids of the sentences that it has checked.
fn check(playouts: &Playouts, mistake: &Mistake) -> Vec<String> {
    let [played, better] =
        [&playouts.played, &playouts.better].map(|playout| Line::new(&playouts.before, playout));
    let (before, mover) = (Board::of(&playouts.before), playouts.before.turn().unwrap());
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
        let edge = reason.iter().rfind(|said| said.argument("first").is_some()).copied().map(Said);
        let (said, reason) = (Said(sentence), Said(reason[0]));
        let case = Case { before, played: &played, better: &better, own, reason, edge };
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
    // Nor does it squeeze, or give a corner for a wedge, as perfect play does.
    cases.extend(endings().into_iter().map(|(_, playouts)| playouts));

    // The plain board is slow, so a common pair of sentences is checked only so many times.
    let (mut times, mut seen) = (BTreeMap::new(), BTreeSet::new());
    for playouts in &cases {
        for mistake in playouts.explanations() {
            let message = mistake.message();
            let said = sentences(&message);
            let pairs = said.iter().map(|other| [said[0], other].map(|one| one.id().to_owned()));
            let count = |pair| *times.entry(pair).and_modify(|times| *times += 1).or_insert(1);
            if pairs.map(count).min() <= Some(8) {
                seen.extend(check(playouts, &mistake));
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
