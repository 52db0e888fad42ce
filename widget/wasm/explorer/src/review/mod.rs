//! `review/`: a game's `analysis`, drawn as a `graph`, with the coach's `remarks` on its moves.

mod analysis;
mod graph;
mod remarks;
mod view;

use analysis::Analysis;
use outflank_coach::{Assessment as Verdict, Enquiry as Question, Loss};
use outflank_engine::Color;
use outflank_engine::reversi::{Game, Move, Square};
use outflank_scenario::put;
use outflank_scenario::reversi::write_position;
use serde_json::json;

use crate::Screen;
use crate::aside::{Aside, continued};
use crate::link::{Fields, side_named};
use crate::site::Site;
use crate::study::Study;

#[derive(Debug, Default)]
pub(crate) struct Review {
    /// One line, whose nodes are numbered by the moves before them.
    study: Study,
    /// The colour that the reader played.
    side: Option<Color>,
    analysis: Analysis,
    mode: Mode,
    search_failed: bool,
    aside: Aside,
}

/// What is on the board. A `ply` is the number of the game's moves before the one in question.
#[derive(Clone, Debug, Default)]
enum Mode {
    #[default]
    Game,
    /// The position before a move, for the reader to do better.
    Trying { ply: usize },
    /// The reader's own move in that position.
    Tried { ply: usize, square: Square },
    /// Moves that leave the game after the first `since`, of which `shown` are on the board.
    Line { kind: LineKind, game: Game, since: usize, shown: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LineKind {
    /// What follows this move, which is a mistake.
    Punishment(Square),
    /// The best move in place of this one.
    Better(Square),
    Own,
}

impl Review {
    fn game_until(&self, ply: usize) -> Game {
        self.study.tree.game(ply)
    }

    /// The game on the board.
    fn game(&self) -> Game {
        match &self.mode {
            Mode::Game => self.game_until(self.study.at),
            Mode::Trying { ply } => self.game_until(*ply),
            Mode::Tried { ply, square } => continued(&self.game_until(*ply), &square.to_string()),
            Mode::Line { game, since, shown, .. } => {
                let mut game = game.clone();
                while game.moves().len() > since + shown && game.undo().is_some() {}
                game
            }
        }
    }

    /// The move that the coach's words and buttons are about.
    fn subject(&self) -> Option<(usize, Square)> {
        match self.mode {
            Mode::Game => {
                let ply = self.study.at.checked_sub(1)?;
                Some((ply, self.analysis.moves()[ply].square()))
            }
            Mode::Trying { ply } => Some((ply, self.analysis.moves().get(ply)?.square())),
            Mode::Tried { ply, square } => Some((ply, square)),
            Mode::Line {
                kind: LineKind::Punishment(square) | LineKind::Better(square),
                since,
                ..
            } => Some((since, square)),
            Mode::Line { kind: LineKind::Own, .. } => None,
        }
    }

    fn go(&mut self, moves: usize) {
        (self.study.at, self.mode) = (moves.min(self.analysis.moves().len()), Mode::Game);
    }

    fn step(&mut self, verb: &str) {
        let to = |at: usize, total: usize| match verb {
            "first" => Some(0),
            "back" => at.checked_sub(1),
            "next" => Some(total.min(at + 1)),
            _ => Some(total),
        };
        let at = self.study.at;
        match &mut self.mode {
            Mode::Line { game, since, shown, .. } => {
                match to(*shown, game.moves().len() - *since) {
                    Some(to) => *shown = to,
                    None => self.go(at),
                }
            }
            Mode::Trying { .. } | Mode::Tried { .. } if verb == "back" => self.go(at),
            _ => self.go(to(at, self.analysis.moves().len()).unwrap_or_default()),
        }
    }

    fn play(&mut self, played: Move) {
        let (at, square) = (self.study.at, played.square());
        match self.mode {
            Mode::Game if self.analysis.moves().get(at) == Some(&played) => self.go(at + 1),
            Mode::Game => self.mode = Mode::Tried { ply: at, square },
            Mode::Trying { ply } => self.mode = Mode::Tried { ply, square },
            Mode::Tried { ply: since, .. } | Mode::Line { since, .. } => {
                let game = continued(&self.game(), &square.to_string());
                let shown = game.moves().len() - since;
                self.mode = Mode::Line { kind: LineKind::Own, game, since, shown };
            }
        }
    }

    /// Plays through a game's moves after the first `since`.
    fn watch(&mut self, kind: LineKind, game: Game, since: usize) {
        self.aside.play_through(&game, since, 0);
        self.mode = Mode::Line { kind, shown: game.moves().len() - since, game, since };
    }

    fn show_line(&mut self, better: bool) -> Option<()> {
        let (ply, square) = self.subject()?;
        let moment = self.analysis.mistake(ply, square)?;
        let (kind, first, rest) = if better {
            (LineKind::Better(square), moment.loss.better.square, &moment.mistake.alternative)
        } else {
            (LineKind::Punishment(square), square, &moment.mistake.punishment)
        };
        self.watch(
            kind,
            continued(&self.game_until(ply), &format!("{first} {}", crate::markup::spaced(rest))),
            ply,
        );
        Some(())
    }

    fn ask_about(&mut self, square: Square) {
        let before = self.game();
        let game = self.aside.ask(&before, square);
        if game != before {
            self.watch(LineKind::Own, game, before.moves().len());
        }
    }

    fn is_done(&self) -> bool {
        self.analysis.question(self.side).is_none()
    }

    /// The reader's own mistakes, as the practice page takes them.
    fn mistakes(&self, site: &Site) -> String {
        let moments = self.analysis.moments(self.side).into_iter().map(|it| {
            let is_right = |&square: &Square| {
                Loss::of(it.loss.side, square, it.values).is_some_and(|loss| loss.is_nothing())
            };
            let right = it.values.iter().map(|value| value.square).filter(is_right);
            let lesson = it.mistake.idea.map(|idea| idea.lesson());
            json!({
                "position": write_position(&self.analysis.position(it.ply)),
                "wrong": it.loss.played.square.to_string(),
                "right": right.map(|square| square.to_string()).collect::<Vec<_>>(),
                "sentence": format!("{} {}", crate::markup::coached(&it.mistake.reason), crate::markup::coached(&it.loss.message())),
                "lesson": lesson.filter(|route| site.title(route).is_some()).unwrap_or_default(),
            })
        });
        serde_json::Value::from_iter(moments).to_string()
    }
}

impl Screen for Review {
    fn open(&mut self, fragment: &str) {
        let mut fields = Fields::parse(fragment);
        let whole = Study::read(&mut fields);
        self.study = whole.only(whole.tree.end_of(whole.at));
        self.side = fields.read("side", "black or white", side_named);
        self.analysis.turn_to(self.game_until(self.study.at));
        self.go(whole.tree.path(whole.at).len() - 1);
        self.search_failed = false;
        self.aside = Aside { problems: fields.problems(), ..Aside::default() };
    }

    fn act(&mut self, action: &str) {
        let (verb, detail) = action.split_once(':').unwrap_or((action, ""));
        match verb {
            "square" => {
                self.aside.touch(&self.game(), detail).into_iter().for_each(|it| self.play(it))
            }
            "ask" => detail.parse().into_iter().for_each(|square| self.ask_about(square)),
            "first" | "back" | "next" | "last" => self.step(verb),
            "go" | "moment" => self.go(detail.parse().unwrap_or(self.study.at)),
            "return" => self.go(self.study.at),
            "try" => {
                self.subject().into_iter().for_each(|(ply, _)| self.mode = Mode::Trying { ply })
            }
            "punish" | "better" => self.show_line(verb == "better").unwrap_or_default(),
            "side" => self.side = side_named(detail),
            "search" => self.search_failed = false,
            _ => {}
        }
    }

    fn aside(&mut self) -> &mut Aside {
        &mut self.aside
    }

    fn html(&self, site: &Site) -> String {
        self.page(site)
    }

    fn link(&self) -> String {
        let mut link = self.study.link();
        if let Some(side) = self.side {
            put!(link, "&side={}", side.key());
        }
        link
    }

    /// The reader's own try comes first, and the move that they are looking at comes last.
    fn question(&self) -> Option<Question> {
        if self.search_failed || self.analysis.moves().is_empty() {
            return None;
        }
        let tried = match self.mode {
            Mode::Tried { ply, square } => self.analysis.judge(ply, square),
            _ => None,
        };
        (tried.or_else(|| self.analysis.question(self.side)))
            .or_else(|| self.analysis.study(self.study.at.checked_sub(1)?))
    }

    fn hear(&mut self, question: Question, answer: Option<Verdict>) {
        match answer {
            Some(verdict) => self.analysis.hear(question, verdict),
            None => self.search_failed = true,
        }
    }

    fn export(&self, kind: &str, site: &Site) -> Option<String> {
        (kind == "mistakes" && self.side.is_some() && self.is_done()).then(|| self.mistakes(site))
    }
}
