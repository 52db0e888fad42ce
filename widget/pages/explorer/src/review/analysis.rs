//! What the search has found about a game so far, and what it should look at next.
//!
//! A glance at every position draws the graph at once. A longer look, from the end backwards,
//! corrects it and points out the suspect moves. The coach then studies those, and the ones that
//! are still mistakes afterwards are the moments of the game.

use std::collections::HashMap;

use outflank_coach::{Assessment, Effort, Enquiry, Loss, Mistake, Worth};
use outflank_engine::Color;
use outflank_engine::reversi::{Game, Move, Position, Square};

const SUSPECTS: usize = 7;
const MOMENTS: usize = 5;
/// A lighter mistake decided nothing. A won game turned into a lost one weighs at least 2.
const LEAST_WEIGHT: f64 = 0.25;

/// Black's lead in discs at the end, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) lead: i32,
    pub(super) exact: bool,
}

/// A move that the coach has studied and found wanting.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moment<'a> {
    /// How many moves came before it.
    pub(super) ply: usize,
    pub(super) loss: Loss,
    pub(super) mistake: &'a Mistake,
    pub(super) values: &'a [Worth],
}

impl Moment<'_> {
    /// The move, or the better one, and the play that follows it.
    pub(super) fn line(&self, is_better: bool) -> Vec<Square> {
        let (first, rest) = if is_better {
            (self.loss.better, &self.mistake.alternative)
        } else {
            (self.loss.played, &self.mistake.punishment)
        };
        [first.square].into_iter().chain(rest.iter().copied()).collect()
    }
}

#[derive(Debug, Default)]
pub(super) struct Analysis {
    game: Game,
    looks: HashMap<Position, (Effort, Vec<Worth>)>,
    assessments: HashMap<(Position, Square), Assessment>,
}

impl Analysis {
    /// Turns to another game. Whatever is known of its positions stays known.
    pub(super) fn turn_to(&mut self, game: Game) {
        self.game = game;
    }

    pub(super) fn moves(&self) -> &[Move] {
        self.game.moves()
    }

    /// The position after this many moves.
    pub(super) fn position(&self, ply: usize) -> Position {
        ply.checked_sub(1).map_or(self.game.start(), |last| self.moves()[last].after())
    }

    pub(super) fn hear(&mut self, enquiry: Enquiry, assessment: Assessment) {
        match enquiry {
            Enquiry::Values(position, effort) => {
                self.looks.insert(position, (effort, assessment.values));
            }
            Enquiry::Judge(position, played) => {
                self.assessments.insert((position, played), assessment);
            }
        }
    }

    fn lacks(&self, ply: usize, effort: Effort) -> bool {
        let position = self.position(ply);
        let suffices = |(done, values): &(Effort, Vec<Worth>)| {
            *done >= effort || values.iter().all(|value| value.exact)
        };
        position.turn().is_some() && !self.looks.get(&position).is_some_and(suffices)
    }

    fn unseen(&self, effort: Effort) -> impl DoubleEndedIterator<Item = usize> {
        (0..=self.moves().len()).filter(move |&ply| self.lacks(ply, effort))
    }

    /// The next step of the review of one side's moves, or of both's.
    pub(super) fn enquiry(&self, side: Option<Color>) -> Option<Enquiry> {
        let look = |ply, effort| Enquiry::Values(self.position(ply), effort);
        (self.unseen(Effort::Glance).next().map(|ply| look(ply, Effort::Glance)))
            .or_else(|| self.unseen(Effort::Look).next_back().map(|ply| look(ply, Effort::Look)))
            .or_else(|| self.suspects(side).into_iter().find_map(|ply| self.study(ply)))
    }

    /// How much of the work is done, from 0 to 100.
    pub(super) fn progress(&self, side: Option<Color>) -> usize {
        let positions = self.moves().len() + 1;
        let share = |effort, of: usize| of - of * self.unseen(effort).count() / positions;
        let looked = share(Effort::Glance, 10) + share(Effort::Look, 60);
        let suspects = self.suspects(side);
        let studied = suspects.iter().filter(|&&ply| self.study(ply).is_none()).count();
        looked + (30 * studied).checked_div(suspects.len()).unwrap_or_default()
    }

    /// The enquiry about a move of the game, if it looks bad and has not been studied.
    pub(super) fn study(&self, ply: usize) -> Option<Enquiry> {
        self.first_loss(ply).filter(Loss::is_clear)?;
        self.judge(ply, self.moves()[ply].square())
    }

    /// The enquiry about any move from a position of the game, unless it has been answered.
    pub(super) fn judge(&self, ply: usize, square: Square) -> Option<Enquiry> {
        self.assessment(ply, square).is_none().then(|| Enquiry::Judge(self.position(ply), square))
    }

    pub(super) fn assessment(&self, ply: usize, square: Square) -> Option<&Assessment> {
        self.assessments.get(&(self.position(ply), square))
    }

    /// A move's loss as the longer look had it.
    fn first_loss(&self, ply: usize) -> Option<Loss> {
        let played = self.moves().get(ply).filter(|_| !self.lacks(ply, Effort::Look))?;
        Loss::of(played.side(), played.square(), &self.looks.get(&self.position(ply))?.1)
    }

    fn studied_loss(&self, ply: usize) -> Option<Loss> {
        let played = self.moves().get(ply)?;
        Loss::of(played.side(), played.square(), &self.assessment(ply, played.square())?.values)
    }

    /// The best that is known of a move's loss.
    pub(super) fn loss(&self, ply: usize) -> Option<Loss> {
        self.studied_loss(ply).or_else(|| self.first_loss(ply))
    }

    /// The coach's word on any move from a position of the game, if it is a mistake.
    pub(super) fn mistake(&self, ply: usize, square: Square) -> Option<Moment<'_>> {
        let Assessment { values, mistake } = self.assessment(ply, square)?;
        let loss = Loss::of(self.position(ply).turn()?, square, values)?;
        Some(Moment { ply, loss, mistake: mistake.as_ref()?, values })
    }

    /// The same for the move that was played.
    pub(super) fn played_mistake(&self, ply: usize) -> Option<Moment<'_>> {
        self.mistake(ply, self.moves().get(ply)?.square())
    }

    fn suspects(&self, side: Option<Color>) -> Vec<usize> {
        if self.unseen(Effort::Look).next().is_some() {
            return Vec::new();
        }
        let losses = (0..self.moves().len()).filter_map(|ply| Some((ply, self.first_loss(ply)?)));
        self.heaviest(
            losses.filter(|(_, loss)| side.is_none_or(|side| side == loss.side)),
            SUSPECTS,
        )
    }

    /// The few moves that decided the game, in the order of play.
    pub(super) fn moments(&self, side: Option<Color>) -> Vec<Moment<'_>> {
        let confirmed = self.suspects(side).into_iter().filter_map(|ply| self.played_mistake(ply));
        let chosen = self.heaviest(confirmed.map(|moment| (moment.ply, moment.loss)), MOMENTS);
        let in_order = (0..self.moves().len()).filter(|ply| chosen.contains(ply));
        in_order.filter_map(|ply| self.played_mistake(ply)).collect()
    }

    fn heaviest(&self, losses: impl Iterator<Item = (usize, Loss)>, most: usize) -> Vec<usize> {
        let mut weighed: Vec<_> = (losses.filter(|(_, loss)| loss.is_clear()))
            .map(|(ply, loss)| (weight(&loss, self.position(ply).empty_squares().len()), ply))
            .filter(|&(weight, _)| weight >= LEAST_WEIGHT)
            .collect();
        weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
        weighed.into_iter().take(most).map(|(_, ply)| ply).collect()
    }

    /// The graph's point after this many moves. Beside a studied move it takes the coach's
    /// figures, so that the graph and the sentence agree.
    pub(super) fn point(&self, ply: usize) -> Option<Point> {
        let position = self.position(ply);
        let Some(side) = position.turn() else {
            let score = position.tournament_score()?;
            return Some(Point {
                lead: score.black.cast_signed() - score.white.cast_signed(),
                exact: true,
            });
        };
        let after = ply.checked_sub(1).and_then(|last| self.studied_loss(last));
        let known = [
            after.map(|loss| (loss.side, loss.played)),
            self.studied_loss(ply).map(|loss| (side, loss.better)),
            self.looks.get(&position).and_then(|(_, values)| Some((side, *values.first()?))),
        ];
        let mut known = known.into_iter().flatten();
        let (side, value) =
            known.clone().find(|(_, value)| value.exact).or_else(|| known.next())?;
        let lead = if side == Color::Black { value.discs } else { -value.discs };
        Some(Point { lead, exact: value.exact })
    }

    /// Black's lead in discs on the board after this many moves.
    pub(super) fn disc_lead(&self, ply: usize) -> i32 {
        let discs = self.position(ply).discs();
        discs.black.cast_signed() - discs.white.cast_signed()
    }
}

/// How much a loss mattered: eight discs thrown away from a level game count for far more than
/// eight from a lead of forty, and the more so the nearer the end.
fn weight(loss: &Loss, empties: u32) -> f64 {
    let doubt = 4.0 + f64::from(empties) / 5.0;
    let chance = |lead: i32| {
        let proved = if loss.is_exact() { f64::from(lead.signum()) } else { 0.0 };
        proved + f64::from(lead) / f64::from(lead).hypot(doubt)
    };
    chance(loss.better.discs) - chance(loss.played.discs) + f64::from(loss.discs()) / 64.0
}
