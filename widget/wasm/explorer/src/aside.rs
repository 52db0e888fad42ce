//! What one action brings up, and the next one clears.

use outflank_engine::reversi::{Game, Move, Square};
use outflank_scenario::render::{self, Frame, button};
use outflank_scenario::reversi::{Reversi, frame};
use outflank_scenario::{Message, Table, Touch, put};

use crate::link::problem_html;

#[derive(Clone, Debug, Default)]
pub(crate) struct Aside {
    /// What was wrong with a link or a file.
    pub(crate) problems: Vec<String>,
    pub(crate) message: Option<String>,
    pub(crate) marks: Vec<String>,
    /// The button that asks about a touched disc.
    pub(crate) offer: String,
    pub(crate) reel: Vec<String>,
    pub(crate) discards: bool,
}

impl Aside {
    /// The move that choosing a square makes. If it makes none, this says why.
    pub(crate) fn touch(&mut self, game: &Game, square: &str) -> Option<Move> {
        let table = Reversi::from(game.clone());
        if let Touch::Refused(reason, marks) = table.touch(&[], square) {
            (self.message, self.marks) = (Some(reason), marks);
            let ask = |question: String| button(&format!("ask:{square}"), &question, false, true);
            self.offer = table.question_about(square).map(ask).unwrap_or_default();
        }
        game.position().play(square.parse().ok()?).ok()
    }

    /// Says whether a disc can ever flip, and returns the game with the moves that flip it.
    pub(crate) fn ask(&mut self, game: &Game, square: Square) -> Game {
        let (words, moves) = Reversi::from(game.clone()).answer_about(&square.to_string());
        (self.message, self.marks) = (Some(words), vec![square.to_string()]);
        continued(game, &moves.concat())
    }

    /// Plays the moves after the first `since` one by one, on the way to the last.
    pub(crate) fn play_through(&mut self, game: &Game, since: usize, rotation: u8) {
        let mut game = game.clone();
        while game.undo().is_some() && game.moves().len() > since {
            let mut frame = Frame { rotation, ..frame(&game, game.moves().len() - 1) };
            frame.lock();
            frame.mark(&self.marks);
            self.reel.insert(0, render::svg(&frame, ""));
        }
    }

    /// The opening of the status region: any problems, then this message or else the `usual` one.
    pub(crate) fn lead(&self, verdict: &str, usual: Message) -> String {
        let mut out = String::new();
        for problem in &self.problems {
            put!(out, r#"<p class="board-failure">{}</p>"#, problem_html(problem));
        }
        let class = if self.message.is_some() { "board-lead aside" } else { "board-lead" };
        let message = render::message(&self.message.clone().map_or(usual, Message::from));
        out + &format!(r#"<div class="{class}">{verdict}{message}</div>"#)
    }
}

/// A game with as many of these moves as can be played.
pub(crate) fn continued(game: &Game, moves: &str) -> Game {
    let mut game = game.clone();
    let replayed = game.replay(moves);
    debug_assert!(replayed.is_ok(), "the engine's own lines are legal");
    game
}
