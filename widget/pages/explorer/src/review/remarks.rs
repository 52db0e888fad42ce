//! What the review says about the board as it stands, and what it offers to do next.

use outflank_coach::Loss;
use outflank_engine::reversi::{Square, SquareSet};
use outflank_review::Moment;
use outflank_view::{Control, Judgement};
use outflank_words::{Message, say, sentences};

use super::action::ReviewAction as Action;
use super::state::{LineKind, Mode, Review};

#[derive(Debug, Default)]
pub(super) struct Commentary {
    pub(super) judgement: Option<Judgement>,
    pub(super) paragraphs: Vec<Message>,
    /// Smaller print, each with the route of a lesson if one explains it.
    pub(super) footnotes: Vec<(Message, Option<&'static str>)>,
    pub(super) choices: Vec<Control<Action>>,
    pub(super) marks: SquareSet,
    /// Where the better move would have gone, once that is told.
    pub(super) better: Option<Square>,
}

impl Commentary {
    fn say(&mut self, paragraph: Message) {
        self.paragraphs.push(paragraph);
    }

    fn offer(&mut self, action: Action, label: Message, is_primary: bool) {
        self.choices.push(Control::new(action, label).primary(is_primary));
    }

    /// The coach's reason, with the squares that it is about, its cost and its lesson. It names the
    /// better move unless the reader is still looking for that.
    fn explain(&mut self, Moment { loss, mistake, .. }: &Moment, is_open: bool) {
        self.say(if is_open { mistake.reason.clone() } else { mistake.message() });
        self.footnotes.push((loss.message(), mistake.idea.map(|idea| idea.lesson())));
        self.better = (!is_open).then_some(loss.better.square);
        self.marks = mistake.marks | mistake.reply.into_iter().collect();
    }

    fn tell_line(&mut self, moment: &Moment, kind: LineKind) {
        let (Moment { loss, mistake, .. }, is_better) =
            (moment, matches!(kind, LineKind::Better(_)));
        if is_better {
            let better = say!("review-was-better", square = loss.better.square);
            self.say(sentences([better].into_iter().chain(moment.comparison())));
            self.marks = mistake.better_marks;
        } else {
            self.explain(moment, true);
        }
        let moves = Vec::from_iter(moment.line(is_better).into_iter().map(Square::name)).join(" ");
        self.footnotes.push((say!("review-line", exact = loss.is_exact(), moves), None));
    }

    fn offer_lines(&mut self, moment: &Moment, showing: Option<LineKind>) {
        let square = moment.loss.played.square;
        if showing != Some(LineKind::Punishment(square)) && !moment.mistake.punishment.is_empty() {
            self.offer(Action::Punish, say!("review-what-follows"), false);
        }
        if showing != Some(LineKind::Better(square)) {
            self.offer(Action::Better, say!("review-better-move"), false);
        }
    }
}

impl Review {
    pub(super) fn remark(&self) -> Commentary {
        let mut remark = Commentary::default();
        match (&self.mode, self.mistake()) {
            (Mode::Game, Some(moment)) => {
                remark.judgement = Some(Judgement::Mistake);
                remark.explain(&moment, false);
                remark.offer(Action::Try, say!("try-again"), true);
                remark.offer_lines(&moment, None);
            }
            (Mode::Game, None) => {
                remark.paragraphs.extend(self.in_passing());
                // Silence would pass for approval, and the summary's progress may be out of view.
                if !self.analysis.is_done() && !self.has_search_failed {
                    remark.footnotes.push((say!("review-progress"), None));
                }
            }
            (Mode::Trying { .. }, moment) => {
                remark.paragraphs.extend(self.question());
                if moment.is_some() {
                    remark.offer(Action::Better, say!("review-better-move"), false);
                }
            }
            (&Mode::Tried { ply, square }, _) => self.judge_try(&mut remark, ply, square),
            (Mode::Line { kind, .. }, Some(moment)) => {
                remark.tell_line(&moment, *kind);
                // Marked discs change as the line goes on; a marked corner or region does not.
                remark.marks = remark.marks & self.analysis.position(moment.ply).empty_squares();
                remark.offer(Action::Try, say!("try-again"), false);
                remark.offer_lines(&moment, Some(*kind));
            }
            (Mode::Line { .. }, None) => remark.say(say!("review-left-game")),
        }
        if !matches!(self.mode, Mode::Game) {
            remark.offer(Action::Return, say!("review-return"), false);
        }
        self.offer_next_moment(&mut remark);
        if let Some(moment) =
            self.keepable().filter(|_| matches!(self.mode, Mode::Tried { .. } | Mode::Line { .. }))
        {
            let kept = self.is_kept(&moment);
            let label = say!("review-keep-this", kept);
            remark.choices.push(Control::new(Action::KeepThis, label).enabled(!kept));
        }
        remark
    }

    /// What the reader is asked, for as long as they are answering it.
    pub(super) fn question(&self) -> Option<Message> {
        let (Mode::Trying { ply } | Mode::Tried { ply, .. }) = self.mode else { return None };
        let side = self.analysis.position(ply).turn()?;
        Some(match self.analysis.played_mistake(ply) {
            Some(moment) => say!("review-find-better", side, square = moment.loss.played.square),
            None => say!("review-choose", side),
        })
    }

    fn offer_next_moment(&self, remark: &mut Commentary) {
        let moments = self.analysis.moments(self.side);
        let at = self.subject().map_or(self.study.at, |(ply, _)| ply + 1);
        let shows_better = matches!(self.mode, Mode::Line { kind: LineKind::Better(_), .. });
        let is_answered =
            remark.judgement == Some(Judgement::Right) || (shows_better && self.is_retrying);
        let later = moments.iter().position(|moment| moment.ply >= at);
        if is_answered && later.is_none() {
            let back = Control::new(Action::Summary, say!("review-to-summary"));
            return remark.choices.insert(0, back.primary(true));
        }
        let next = later.unwrap_or(0);
        if let Some(moment) = moments.get(next).filter(|moment| moment.ply + 1 != at)
            && (is_answered || shows_better || matches!(self.mode, Mode::Game))
        {
            // Whoever has been trying is asked the next one too, and not told its answer.
            let go = if is_answered { Action::Retry } else { Action::Moment };
            let label = say!("review-go-to-mistake", first = next == 0);
            // It stands in the first row, which a long explanation leaves in view.
            let is_first = is_answered || remark.choices.is_empty();
            let onward = Control::new(go(moment.ply + 1), label).primary(is_first);
            remark.choices.insert(usize::from(!is_first), onward);
        }
    }

    /// A few words on a move of the game that is not known to be a mistake.
    fn in_passing(&self) -> Option<Message> {
        let (ply, square) = self.subject()?;
        if self.analysis.position(ply).legal_moves().len() == 1 {
            return Some(say!("review-only-move", square));
        }
        // A screen reader would announce this in the middle of something else.
        self.analysis
            .loss(ply)
            .filter(|loss| self.analysis.is_done() && !loss.is_clear())
            .map(standing_of)
    }

    fn judge_try(&self, remark: &mut Commentary, ply: usize, square: Square) {
        let side = self.analysis.position(ply).turn();
        let values = self.analysis.assessment(ply, square).map(|known| &known.values[..]);
        let loss_of = |square| Loss::of(side?, square, values?);
        let Some(loss) = loss_of(square) else {
            let checking = (!self.has_search_failed).then(|| say!("review-checking", square));
            return remark.paragraphs.extend(checking);
        };
        if loss.is_nothing() {
            remark.judgement = Some(Judgement::Right);
            remark.say(standing_of(loss));
            let explained = self.analysis.played_mistake(ply);
            let same = explained.filter(|moment| moment.loss.better.square == square);
            return remark.paragraphs.extend(same.and_then(|moment| moment.comparison()));
        }
        remark.judgement = Some(Judgement::Wrong);
        match self.analysis.moves().get(ply).and_then(|played| loss_of(played.square())) {
            Some(game) if game.played.square == square => remark.say(say!("review-same-move")),
            Some(game) if (Loss { better: loss.played, ..game }).is_clear() => {
                remark.judgement = Some(Judgement::Better);
                remark.say(say!("review-beats", square, played = game.played.square));
            }
            _ => {}
        }
        remark.offer(Action::Try, say!("try-again"), true);
        match self.analysis.mistake(ply, square) {
            Some(moment) => {
                remark.explain(&moment, true);
                remark.offer_lines(&moment, None);
            }
            None => remark.say(standing_of(loss)),
        }
    }
}

/// How a move that is no mistake stands beside the best.
fn standing_of(loss: Loss) -> Message {
    let square = loss.played.square;
    match (loss.is_exact(), loss.discs()) {
        (true, _) => say!("review-perfect", square),
        (false, 0) => say!("review-computers-choice", square),
        _ if loss.is_nothing() => say!("review-as-good", square),
        (false, discs) => say!("review-close", square, discs),
    }
}
