//! What one step says, marks and claims, gathered from each condition in turn.

use outflank_engine::Color;
use outflank_engine::reversi::{Position, Square, SquareSet};
use outflank_scenario::source::{Claims, Entries, PerSide, Statement, Step, Takes, Values};
use outflank_scenario::words::list;
use outflank_scenario::yaml::Placed;

use crate::spot::can_force;

#[derive(Default)]
pub(crate) struct Evidence {
    pub(crate) claims: Claims,
    /// Claims about the position before the move.
    pub(crate) asked: Claims,
    pub(crate) mark: SquareSet,
    sentences: Vec<String>,
    /// The steps that play the point out.
    sequel: Vec<Step>,
}

pub(crate) fn set_count(counts: &mut Option<PerSide<Placed<u32>>>, side: Color, count: u32) {
    let counts = counts.get_or_insert_default();
    let slot = if side == Color::Black { &mut counts.black } else { &mut counts.white };
    *slot = Some(count.into());
}

/// Adds to a claim that lists squares.
fn extend(listed: &mut Option<Values>, squares: SquareSet) {
    let words = listed.iter().flat_map(Values::words).map(|word| word.value.to_lowercase());
    let mut words: Vec<_> = words.collect();
    let more = squares.iter().map(|square| square.to_string()).filter(|it| !words.contains(it));
    words.extend(more.collect::<Vec<_>>());
    *listed = (!words.is_empty()).then(|| words.into_iter().collect());
}

pub(super) fn written(moves: &[Square]) -> Values {
    Values::one(moves.iter().map(Square::to_string).collect::<Vec<_>>().join(" "))
}

pub(super) fn if_any(claims: Claims) -> Option<Claims> {
    Some(claims).filter(|claims| !Statement::split(Some(claims)).is_empty())
}

impl Evidence {
    pub(crate) fn say(&mut self, sentence: String) {
        if !self.sentences.contains(&sentence) {
            self.sentences.push(sentence);
        }
    }

    /// Starts from the author's own claims, and says each of them.
    pub(super) fn adopt(&mut self, claims: &Claims) {
        self.claims = claims.clone();
        Statement::split(Some(claims)).iter().for_each(|statement| self.say(statement.words()));
    }

    pub(crate) fn discs(&mut self, position: &Position) {
        for side in Color::ALL {
            set_count(&mut self.claims.discs, side, position.discs()[side]);
        }
    }

    pub(crate) fn mobility(&mut self, position: &Position, side: Color) {
        set_count(&mut self.claims.mobility, side, position.moves_for(side).len());
    }

    /// Claims what these squares hold, and marks those with a disc.
    pub(crate) fn squares(&mut self, position: &Position, squares: SquareSet) {
        for square in squares {
            let Entries(entries) = self.claims.squares.get_or_insert_default();
            let (name, holds) = (square.to_string(), position.disc_at(square));
            if !entries.iter().any(|(known, _)| known.value.eq_ignore_ascii_case(&name)) {
                entries.push((name.into(), holds.map_or("empty", Color::key).to_owned().into()));
            }
        }
        self.mark |= squares - position.empty_squares();
    }

    pub(crate) fn stable(&mut self, squares: SquareSet) {
        extend(&mut self.claims.stable, squares);
        self.mark |= squares;
    }

    pub(crate) fn playable(&mut self, squares: SquareSet) {
        extend(&mut self.claims.playable, squares);
        self.mark |= squares;
    }

    pub(crate) fn illegal(&mut self, squares: SquareSet) {
        extend(&mut self.claims.illegal, squares);
    }

    pub(crate) fn perfect(&mut self, mover: Color, lead: i32) {
        for (side, lead) in [(mover, lead), (mover.opponent(), -lead)] {
            set_count(&mut self.claims.perfect, side, (32 + lead / 2).cast_unsigned());
        }
        self.say(
            "Perfect play now ends Black {{ perfect.black }}, White {{ perfect.white }}.".into(),
        );
    }

    /// Claims that a side gets one of these squares, and plays out the longest defence.
    pub(crate) fn takes(&mut self, from: &Position, side: Color, squares: SquareSet, within: u32) {
        let open = squares & from.empty_squares();
        let takes = Takes { side: side.into(), squares: open.iter().collect(), within };
        self.claims.takes = Some(takes.into());
        let choice = list(open).replace(" and ", " or ");
        self.say(format!("Whatever {} does, {side} gets {choice}.", side.opponent()));

        let needed = |it: &Position| (1..=within).find(|&n| can_force(it, side, open, n));
        let (mut position, mut line) = (*from, Vec::new());
        while let Some(played) = match position.turn() {
            Some(mover) if mover == side => position.moves().min_by_key(|it| {
                if open.contains(it.square()) { 0 } else { needed(&it.after()).unwrap_or(u32::MAX) }
            }),
            _ => position.moves().max_by_key(|reply| needed(&reply.after())),
        } {
            line.push(played.square());
            position = played.after();
            if played.side() == side && open.contains(played.square()) {
                let mut end = Self::default();
                end.squares(&position, played.square().into());
                end.say(format!("Here is one way in which {side} reaches {}.", played.square()));
                return self.then(&line, end);
            }
        }
    }

    /// Continues the story with some moves. Only one condition gets to do so.
    pub(crate) fn then(&mut self, moves: &[Square], end: Self) {
        self.sequel = end.into_steps(Step { play: Some(written(moves)), ..Step::default() });
    }

    /// Completes a step, and adds those that follow it.
    pub(super) fn into_steps(self, step: Step) -> Vec<Step> {
        let step = Step {
            say: Some(self.sentences.join(" ").into()),
            mark: (!self.mark.is_empty()).then(|| self.mark.iter().collect()),
            expect: if_any(self.claims),
            ask_expect: if_any(self.asked).filter(|_| step.ask.is_some()),
            ..step
        };
        [step].into_iter().chain(self.sequel).collect()
    }
}
