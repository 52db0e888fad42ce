//! Guessing a game's moves, one by one. The moves after the cursor are hidden meanwhile.

use maud::{Markup, html};
use outflank_archive::twins;
use outflank_coach::{Effort, Enquiry, Loss};
use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square};
use outflank_games::reversi::narrate;
use outflank_view::{CaptionPart, Control, Judgement};
use outflank_words::{Argument, Catalogue, Message, say};

use super::action::ExplorerAction as Action;
use super::state::Explorer;
use crate::link::{LinkFields, add_text};
use crate::panel::{self, SideButton, group};
use crate::tree::{NodeId, ROOT};

#[derive(Clone, Debug, Default)]
pub(super) struct Guessing {
    /// Whose moves are guessed; `None` for both sides'.
    side: Option<Color>,
    found: u32,
    asked: u32,
    last: Option<Attempt>,
}

#[derive(Clone, Copy, Debug)]
struct Attempt {
    before: Position,
    /// `None` if the reader asked to be shown.
    chosen: Option<Square>,
    /// Where the game's own move led.
    node: NodeId,
    played: Move,
}

impl Attempt {
    fn is_right(&self) -> bool {
        self.chosen.is_some_and(|chosen| twins(&self.before, chosen).contains(self.played.square()))
    }

    fn miss(&self) -> Option<Square> {
        self.chosen.filter(|_| !self.is_right())
    }
}

impl Guessing {
    pub(super) fn read(fields: &mut LinkFields) -> Option<Self> {
        let side = |text: &str| match text {
            "both" => Some(None),
            _ => Color::ALL.into_iter().find(|side| side.key() == text).map(Some),
        };
        let side = fields.read("guess", side, |text| say!("explorer-link-guess", text))?;
        let score = |text: &str| {
            let (found, asked) = text.split_once('-')?;
            let (found, asked) = (found.parse::<u8>().ok()?, asked.parse::<u8>().ok()?);
            (found <= asked).then_some((found.into(), asked.into()))
        };
        let score = fields.read("found", score, |text| say!("explorer-link-found", text));
        let (found, asked) = score.unwrap_or_default();
        Some(Self { side, found, asked, last: None })
    }

    pub(super) fn write(&self, link: &mut String) {
        add_text(link, "guess", self.side.map_or("both", Color::key));
        if self.asked > 0 {
            add_text(link, "found", &format!("{}-{}", self.found, self.asked));
        }
    }
}

impl Explorer {
    /// From the cursor, or from the start if no move follows it.
    pub(super) fn start_guessing(&mut self, side: Option<Color>) {
        if self.next_move().is_none() {
            self.study.at = ROOT;
        }
        self.guessing = Some(Guessing { side, ..Guessing::default() });
        self.pass_other_side();
    }

    /// A link that has no score yet is a beginning.
    pub(super) fn resume_guessing(&mut self) {
        match self.guessing {
            Some(Guessing { side, asked: 0, .. }) => self.start_guessing(side),
            _ => self.pass_other_side(),
        }
    }

    fn next_move(&self) -> Option<(NodeId, Move)> {
        let &node = self.study.tree.children(self.study.at).first()?;
        Some((node, self.study.tree.played(node)?))
    }

    /// Plays on to the next move that is the reader's to guess.
    fn pass_other_side(&mut self) {
        let side = self.guessing.as_ref().and_then(|guessing| guessing.side);
        let is_others = |(_, played): &(NodeId, Move)| side.is_some_and(|own| own != played.side());
        while let Some((node, _)) = self.next_move().filter(is_others) {
            self.study.at = node;
        }
        self.tip = self.study.tree.end_of(self.study.at);
    }

    pub(super) fn act_on_guess(&mut self, action: &Action) {
        let known = self.study.game().moves().len();
        match *action {
            Action::Square(square) if self.next_move().is_some() => {
                let is_legal = self.feedback.touch(&self.study.game(), square).is_some();
                if is_legal {
                    self.attempt(Some(square));
                }
            }
            Action::Reveal => self.attempt(None),
            Action::Guess(choice) if self.next_move().is_some() => {
                self.guessing.iter_mut().for_each(|guessing| guessing.side = choice.side());
                self.pass_other_side();
            }
            Action::Guess(choice) => return self.start_guessing(choice.side()),
            Action::StopGuessing => self.guessing = None,
            _ => {}
        }
        self.feedback.play_through(&self.study.game(), known, self.rotation);
    }

    fn attempt(&mut self, chosen: Option<Square>) {
        let (before, next) = (self.study.position(), self.next_move());
        let Some((guessing, (node, played))) = self.guessing.as_mut().zip(next) else { return };
        let attempt = Attempt { before, chosen, node, played };
        guessing.found += u32::from(attempt.is_right());
        guessing.asked += 1;
        (guessing.last, self.study.at) = (Some(attempt), node);
        self.pass_other_side();
    }

    /// A guess that misses may still be the better move, which the computer can tell.
    pub(super) fn guess_enquiry(&self) -> Option<Enquiry> {
        let missed = self.guessing.as_ref()?.last.filter(|last| last.miss().is_some())?;
        let is_open = !self.values.contains_key(&missed.before) && !self.has_search_failed;
        is_open.then_some(Enquiry::Values(missed.before, Effort::Study))
    }

    fn comparison(&self, attempt: &Attempt) -> Option<Message> {
        let (values, side) = (&self.values.get(&attempt.before)?.1, attempt.played.side());
        let worth = |square| values.iter().find(|value| value.square == square).copied();
        let (own, theirs) = (worth(attempt.miss()?)?, worth(attempt.played.square())?);
        let (played, better) = if own.discs > theirs.discs { (theirs, own) } else { (own, theirs) };
        let loss = Loss { side, played, better };
        let (exact, discs) = (loss.is_exact(), loss.discs());
        Some(match loss.is_nothing() {
            true => say!("explorer-guess-equal", exact),
            false => say!("explorer-guess-differs", exact, better = better.square, discs),
        })
    }

    fn player(&self, side: Color) -> Argument {
        self.study.tag(side.key()).map_or(side.into(), Argument::from)
    }

    pub(super) fn guess_panel(&self, guessing: &Guessing, words: &Catalogue) -> Markup {
        let (game, next) = (self.study.game(), self.next_move());
        let &Guessing { side, found, asked, last } = guessing;
        let since = match last {
            Some(last) => self.study.tree.path(last.node).len() - 1,
            None => game.moves().len().saturating_sub(1),
        };
        let replies = &game.moves()[since..];
        let is_told = !replies.is_empty() || game.position().turn().is_none();
        let event = if is_told { narrate(&game.position(), replies) } else { Default::default() };
        let mut status = self.feedback.status(event);
        if let Some(attempt) = last.filter(|_| !status.is_aside) {
            let (player, square) = (self.player(attempt.played.side()), attempt.played.square());
            status.judgement = attempt.is_right().then_some(Judgement::Right);
            let told = match attempt.miss() {
                Some(chosen) => say!("explorer-guess-missed", chosen, player, square),
                None => say!("explorer-guess-played", player, square),
            };
            status.event.shown.insert(0, told);
            status.caption.extend(self.comparison(&attempt).map(CaptionPart::Said));
        }
        let (task, choices) = match next {
            Some((_, played)) => (
                say!(
                    "explorer-guess-ask",
                    player = self.player(played.side()),
                    side = played.side()
                ),
                Control::new(Action::Reveal, say!("explorer-guess-reveal")),
            ),
            None => (
                say!("explorer-guess-over", found, asked),
                Control::new(Action::Guess(SideButton::of(side)), say!("explorer-guess-again"))
                    .primary(true),
            ),
        };
        status.caption.push(CaptionPart::Said(task));
        let choices = [choices, Control::new(Action::StopGuessing, say!("explorer-guess-stop"))];
        let sides = SideButton::toggles(Action::Guess, side, Some(say!("explorer-guess-both")));
        let heading = panel::heading(&self.study, words);
        html! {
            .board-panel.guessing.headed[heading.is_some()] {
                (heading.unwrap_or_default())
                (self.feedback.html((&status, &Markup::default()), &choices, words))
                @if next.is_some() {
                    p.study-note data-key="score" { (words.text(&say!("explorer-guess-score", found, asked))) }
                    (group(&say!("explorer-guess-sides"), &sides, words))
                }
            }
        }
    }
}
