//! What the search has found about a game so far, and what it should look at next.
//!
//! A glance at every position draws the graph at once. A longer look, from the end backwards,
//! corrects it and points out the suspect moves. The coach then studies those, and the ones that
//! are still mistakes afterwards are the moments of the game.

use std::collections::HashMap;

use outflank_coach::{Assessment, Effort, Enquiry, Loss, Worth};
use outflank_engine::Color;
use outflank_engine::reversi::{Game, Move, Position, Square};

use crate::listing::{Candidate, HEAVIEST, SUSPECTS_A_SIDE, choose};
use crate::moment::Moment;

/// Black's lead in discs at the end, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub lead: i32,
    pub exact: bool,
}

#[derive(Debug, Default)]
pub struct Analysis {
    game: Game,
    looks: HashMap<Position, (Effort, Vec<Worth>)>,
    assessments: HashMap<(Position, Square), Assessment>,
}

impl Analysis {
    /// A game of which nothing is known yet.
    pub fn new(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    /// A whole review, on this thread.
    pub fn of(game: Game) -> Self {
        Self::answered(game, Enquiry::answer)
    }

    /// The same with another source of answers, such as a store of earlier ones.
    pub fn answered(game: Game, mut answer: impl FnMut(Enquiry) -> Assessment) -> Self {
        let mut analysis = Self::new(game);
        while let Some(&enquiry) = analysis.enquiries().first() {
            analysis.hear(enquiry, answer(enquiry));
        }
        analysis
    }

    /// Turns to another game. Whatever is known of its positions stays known.
    pub fn turn_to(&mut self, game: Game) {
        self.game = game;
    }

    pub fn moves(&self) -> &[Move] {
        self.game.moves()
    }

    /// The position after this many moves.
    pub fn position(&self, ply: usize) -> Position {
        ply.checked_sub(1).map_or(self.game.start(), |last| self.moves()[last].after())
    }

    fn empties(&self, ply: usize) -> u32 {
        self.position(ply).empty_squares().len()
    }

    pub fn hear(&mut self, enquiry: Enquiry, assessment: Assessment) {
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

    /// The next step for a page, which begins with a glance at everything to have a graph soon.
    pub fn enquiry(&self) -> Option<Enquiry> {
        let glance = self.unseen(Effort::Glance).next();
        let glance = glance.map(|ply| Enquiry::Values(self.position(ply), Effort::Glance));
        glance.or_else(|| self.enquiries().into_iter().next())
    }

    /// All that is to be asked now. The answers may come in any order, and may lead to more.
    pub fn enquiries(&self) -> Vec<Enquiry> {
        let look = |ply| Enquiry::Values(self.position(ply), Effort::Look);
        let studies = self.suspects().into_iter().filter_map(|ply| self.judge_played(ply));
        self.unseen(Effort::Look).rev().map(look).chain(studies).collect()
    }

    pub fn is_done(&self) -> bool {
        self.enquiries().is_empty()
    }

    /// How much of the work is done, from 0 to 100.
    pub fn progress(&self) -> usize {
        let positions = self.moves().len() + 1;
        let share = |effort, of: usize| of - of * self.unseen(effort).count() / positions;
        let looked = share(Effort::Glance, 10) + share(Effort::Look, 50);
        let suspects = self.suspects();
        let studied = suspects.iter().filter(|&&ply| self.judge_played(ply).is_none()).count();
        looked + (40 * studied).checked_div(suspects.len()).unwrap_or_default()
    }

    /// The enquiry about a move of the game, if it looks bad and has not been studied.
    pub fn study(&self, ply: usize) -> Option<Enquiry> {
        self.first_loss(ply).filter(Loss::is_clear)?;
        self.judge_played(ply)
    }

    fn judge_played(&self, ply: usize) -> Option<Enquiry> {
        self.judge(ply, self.moves()[ply].square())
    }

    /// The enquiry about any move from a position of the game, unless it has been answered.
    pub fn judge(&self, ply: usize, square: Square) -> Option<Enquiry> {
        self.assessment(ply, square).is_none().then(|| Enquiry::Judge(self.position(ply), square))
    }

    pub fn assessment(&self, ply: usize, square: Square) -> Option<&Assessment> {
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
    pub fn loss(&self, ply: usize) -> Option<Loss> {
        self.studied_loss(ply).or_else(|| self.first_loss(ply))
    }

    /// The coach's word on any move from a position of the game, if it is a mistake.
    pub fn mistake(&self, ply: usize, square: Square) -> Option<Moment<'_>> {
        let Assessment { values, mistake } = self.assessment(ply, square)?;
        let position = self.position(ply);
        let loss = Loss::of(position.turn()?, square, values)?;
        Some(Moment { ply, position, loss, mistake: mistake.as_ref()?, values })
    }

    /// The same for the move that was played.
    pub fn played_mistake(&self, ply: usize) -> Option<Moment<'_>> {
        self.mistake(ply, self.moves().get(ply)?.square())
    }

    /// The moves for the coach to study. They are the same whichever side is asked about.
    fn suspects(&self) -> Vec<usize> {
        if self.unseen(Effort::Look).next().is_some() {
            return Vec::new();
        }
        let of_side = |side| {
            let losses = (0..self.moves().len()).filter_map(|ply| {
                let loss = self.first_loss(ply).filter(|loss| loss.side == side)?;
                Some(Candidate { ply, loss, empties: self.empties(ply) })
            });
            choose(losses, SUSPECTS_A_SIDE)
        };
        let mut suspects = Vec::from_iter(Color::ALL.into_iter().flat_map(of_side));
        suspects.extend((0..self.moves().len()).filter(|&ply| self.awaits_proof(ply)));
        suspects.sort_unstable();
        suspects.dedup();
        suspects
    }

    /// Whether a study would prove a loss that the look only estimated, and so may have missed.
    fn awaits_proof(&self, ply: usize) -> bool {
        Effort::Study.proves(self.empties(ply))
            && self.position(ply).legal_moves().len() > 1
            && self.first_loss(ply).is_some_and(|loss| !loss.is_exact())
    }

    /// The mistakes that are listed, of one side or of both, in the order of play. There are none
    /// until the review [is done](Self::is_done).
    pub fn moments(&self, side: Option<Color>) -> Vec<Moment<'_>> {
        let suspects = if self.is_done() { self.suspects() } else { Vec::new() };
        let confirmed = suspects.into_iter().filter_map(|ply| self.played_mistake(ply));
        let wanted = confirmed.filter(|moment| side.is_none_or(|side| side == moment.loss.side));
        let chosen = choose(wanted.map(|moment| moment.candidate()), HEAVIEST);
        chosen.into_iter().filter_map(|ply| self.played_mistake(ply)).collect()
    }

    /// Every move's loss as the review itself found it, whatever a reader has had studied since.
    pub(crate) fn losses(&self) -> impl Iterator<Item = Candidate> {
        let suspects = self.suspects();
        (0..self.moves().len()).filter_map(move |ply| {
            let loss = if suspects.contains(&ply) { self.loss(ply) } else { self.first_loss(ply) };
            Some(Candidate { ply, loss: loss?, empties: self.empties(ply) })
        })
    }

    /// The graph's point after this many moves. Beside a studied move it takes the coach's
    /// figures, so that the graph and the sentence agree.
    pub fn point(&self, ply: usize) -> Option<Point> {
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
    pub fn disc_lead(&self, ply: usize) -> i32 {
        let discs = self.position(ply).discs();
        discs.black.cast_signed() - discs.white.cast_signed()
    }
}
