//! What the review says about the board as it stands, and what it offers to do next.

use outflank_coach::Loss;
use outflank_engine::reversi::Square;
use outflank_scenario::render::button;
use outflank_scenario::words::count;

use super::analysis::Moment;
use super::{LineKind, Mode, Review};
use crate::markup::{SEARCH_FAILED, coached, paragraph, spaced};
use crate::site::Site;

#[derive(Debug, Default)]
pub(super) struct Remark {
    pub(super) verdict: &'static str,
    pub(super) caption: String,
    pub(super) actions: String,
    pub(super) marks: Vec<String>,
}

const RIGHT: &str = r#"<p class="board-verdict right">Right!</p>"#;
const BETTER: &str = r#"<p class="board-verdict better">Better.</p>"#;
const WRONG: &str = r#"<p class="board-verdict wrong">Not quite.</p>"#;
const MISTAKE: &str = r#"<p class="board-verdict wrong">A mistake.</p>"#;

impl Remark {
    fn say(&mut self, text: &str) {
        self.caption += &paragraph(text);
    }

    fn offer(&mut self, action: &str, words: &str, primary: bool) {
        self.actions += &button(action, words, primary, true);
    }

    /// The coach's reason, with the squares that it is about, its cost and its lesson.
    fn explain(&mut self, moment: &Moment, site: &Site) {
        self.say(&coached(&moment.mistake.reason));
        let lesson = moment.mistake.idea.map(|idea| site.lesson(idea.lesson())).unwrap_or_default();
        self.caption +=
            &format!(r#"<p class="review-cost">{} {lesson}</p>"#, coached(&moment.loss.message()));
        self.marks = moment.mistake.marks.iter().map(|square| square.to_string()).collect();
    }

    fn offer_lines(&mut self, moment: &Moment, showing: Option<LineKind>) {
        let square = moment.loss.played.square;
        if showing != Some(LineKind::Punishment(square)) && !moment.mistake.punishment.is_empty() {
            self.offer("punish", "What follows", false);
        }
        if showing != Some(LineKind::Better(square)) {
            self.offer("better", "Better move", false);
        }
    }
}

impl Review {
    pub(super) fn remark(&self, site: &Site) -> Remark {
        let mut remark = Remark::default();
        let moment = self.subject().and_then(|(ply, square)| self.analysis.mistake(ply, square));
        match (&self.mode, moment) {
            (Mode::Game, Some(moment)) => {
                remark.verdict = MISTAKE;
                remark.explain(&moment, site);
                remark.offer("try", "Try again", true);
                remark.offer_lines(&moment, None);
            }
            (Mode::Game, None) => remark.say(&self.in_passing()),
            (&Mode::Trying { ply }, _) => {
                let side =
                    self.analysis.position(ply).turn().map(|it| it.to_string()).unwrap_or_default();
                remark.say(&match moment {
                    Some(it) => {
                        format!("Find a better move for {side} than {}.", it.loss.played.square)
                    }
                    None => format!("Choose a move for {side}."),
                });
                if moment.is_some() {
                    remark.offer("better", "Better move", false);
                }
            }
            (&Mode::Tried { ply, square }, _) => self.judge_try(&mut remark, ply, square, site),
            (Mode::Line { kind, .. }, Some(moment)) => {
                line(&mut remark, &moment, *kind, site);
                // Marked discs change as the line goes on; a marked corner or region does not.
                let empty = self.analysis.position(moment.ply).empty_squares();
                remark.marks.retain(|name| name.parse().is_ok_and(|square| empty.contains(square)));
                remark.offer("try", "Try again", false);
                remark.offer_lines(&moment, Some(*kind));
            }
            (Mode::Line { .. }, None) => {
                remark.say("You have left the game. Play on for both sides.")
            }
        }
        if let Mode::Game = self.mode {
            remark.say(self.study.tree.note(self.study.at));
        } else {
            remark.offer("return", "Return to the game", false);
        }
        self.offer_next_moment(&mut remark);
        remark
    }

    fn offer_next_moment(&self, remark: &mut Remark) {
        let moments = if self.is_done() { self.analysis.moments(self.side) } else { Vec::new() };
        let at = self.study.at;
        let is_plain = remark.actions.is_empty();
        let next = match moments.iter().position(|moment| moment.ply >= at) {
            Some(0) => moments.first().map(|it| (it, "First mistake")),
            Some(index) => Some((&moments[index], "Next mistake")),
            None => moments.first().filter(|it| it.ply + 1 != at).map(|it| (it, "First mistake")),
        };
        if let Some((moment, words)) =
            next.filter(|_| matches!(self.mode, Mode::Game) || remark.verdict == RIGHT)
        {
            let primary = is_plain || remark.verdict == RIGHT;
            remark.offer(&format!("moment:{}", moment.ply + 1), words, primary);
        }
    }

    /// A few words on a move of the game that is not known to be a mistake.
    fn in_passing(&self) -> String {
        let Some((ply, square)) = self.subject() else { return String::new() };
        if self.analysis.position(ply).legal_moves().len() == 1 {
            return format!("{square} was the only legal move.");
        }
        // A screen reader would announce this in the middle of something else.
        let loss = self.analysis.loss(ply).filter(|loss| self.is_done() && !loss.is_clear());
        loss.map(|loss| standing_of(&loss)).unwrap_or_default()
    }

    fn judge_try(&self, remark: &mut Remark, ply: usize, square: Square, site: &Site) {
        let side = self.analysis.position(ply).turn();
        let values = self.analysis.verdict(ply, square).map(|verdict| &verdict.values[..]);
        let loss_of = |square| Loss::of(side?, square, values?);
        let Some(loss) = loss_of(square) else {
            let checking = format!("Checking {square}…");
            return remark.say(if self.search_failed { SEARCH_FAILED } else { &checking });
        };
        if loss.is_nothing() {
            remark.verdict = RIGHT;
            remark.say(&standing_of(&loss));
            let explained = self.analysis.played_mistake(ply);
            let same = explained.filter(|moment| moment.loss.better.square == square);
            return remark.say(
                &same
                    .and_then(|moment| moment.mistake.contrast.as_ref())
                    .map(coached)
                    .unwrap_or_default(),
            );
        }
        remark.verdict = WRONG;
        match self.analysis.moves().get(ply).and_then(|played| loss_of(played.square())) {
            Some(game) if game.played.square == square => {
                remark.say("That is the move of the game.")
            }
            Some(game) if (Loss { better: loss.played, ..game }).is_clear() => {
                remark.verdict = BETTER;
                remark.say(&format!("{square} beats {}, but is not the best.", game.played.square));
            }
            _ => {}
        }
        remark.offer("try", "Try again", true);
        match self.analysis.mistake(ply, square) {
            Some(moment) => {
                remark.explain(&moment, site);
                remark.offer_lines(&moment, None);
            }
            None => remark.say(&standing_of(&loss)),
        }
    }
}

/// How a move that is no mistake stands beside the best.
fn standing_of(loss: &Loss) -> String {
    let square = loss.played.square;
    match (loss.is_exact(), loss.discs()) {
        (true, _) => format!("{square} is a perfect move: no other ends better."),
        (false, 0) => format!("{square} is the computer's choice too."),
        _ if loss.is_nothing() => {
            format!("{square} is as good as any, as far as the computer can tell.")
        }
        (false, discs) => {
            format!(
                "{square} is close: about {} short of the best.",
                count(discs.unsigned_abs(), "disc")
            )
        }
    }
}

fn line(remark: &mut Remark, moment: &Moment, kind: LineKind, site: &Site) {
    let Moment { loss, mistake, .. } = moment;
    let (first, rest) = if let LineKind::Better(_) = kind {
        remark.say(&format!(
            "{} was better. {}",
            loss.better.square,
            mistake.contrast.as_ref().map(coached).unwrap_or_default()
        ));
        (loss.better.square, &mistake.alternative)
    } else {
        remark.explain(moment, site);
        (loss.played.square, &mistake.punishment)
    };
    let rest = spaced(rest);
    let whose = if loss.is_exact() { "Perfect play" } else { "The computer expects" };
    remark.caption += &format!(r#"<p class="review-cost">{whose}: {first} {rest}</p>"#);
}
