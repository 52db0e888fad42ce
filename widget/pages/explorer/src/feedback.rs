//! What one action brings up, and the next one clears.

use std::fmt::Display;

use maud::{Markup, html};
use outflank_engine::reversi::{Game, Move, Square};
use outflank_games::reversi::Reversi;
use outflank_games::{Aside, Table};
use outflank_view::{Control, Frame, Narration, Status, controls, picture, with_code};
use outflank_words::{Catalogue, Message};

#[derive(Clone, Debug, Default)]
pub(crate) struct Feedback {
    /// What was wrong with a link or a file.
    pub(crate) problems: Vec<Message>,
    pub(crate) aside: Aside,
    pub(crate) reel: Vec<Frame>,
}

impl Feedback {
    /// The move that choosing a square makes. If it makes none, this says why.
    pub(crate) fn touch(&mut self, game: &Game, square: Square) -> Option<Move> {
        self.aside.touch(&Reversi::from(game.clone()), square.name())?;
        game.position().play(square).ok()
    }

    /// The button that asks about a touched disc.
    pub(crate) fn offer<A: Display>(
        &self,
        game: &Game,
        ask: fn(Square) -> A,
    ) -> Option<Control<A>> {
        let (square, question) = self.aside.question(&Reversi::from(game.clone()))?;
        Some(Control::new(ask(square.parse().ok()?), question))
    }

    /// Says whether a disc can ever flip, and returns the game with the moves that flip it.
    pub(crate) fn answer(&mut self, game: &Game, square: Square) -> Game {
        let line = self.aside.answer(&Reversi::from(game.clone()), square.name());
        continued(game, line.iter().filter_map(|name| name.parse().ok()))
    }

    /// Plays the moves after the first `since` one by one, on the way to the last.
    pub(crate) fn play_through(&mut self, game: &Game, since: usize, rotation: u8) {
        let mut game = game.clone();
        while game.undo().is_some() && game.moves().len() > since {
            let frame = Reversi::from(game.clone()).passing_frame(&self.aside.marks);
            self.reel.insert(0, Frame { rotation, ..frame });
        }
    }

    pub(crate) fn pictures(&self) -> Vec<Markup> {
        self.reel.iter().map(picture).collect()
    }

    /// A status that tells the answer to a touch, or else the `usual` event.
    pub(crate) fn status(&self, usual: Narration) -> Status {
        let event = self.aside.narration().unwrap_or(usual);
        Status { event, is_aside: self.aside.note.is_some(), ..Status::default() }
    }

    /// The status region, under any problems.
    pub(crate) fn region(&self, status: &Status, foot: &Markup, words: &Catalogue) -> Markup {
        let problems = html! {
            @for problem in &self.problems { p.board-failure { (with_code(problem, words)) } }
        };
        status.html_between(&problems, foot, words)
    }

    /// The region with the buttons that belong to it.
    pub(crate) fn html<A: Display>(
        &self,
        (status, foot): (&Status, &Markup),
        choices: &[Control<A>],
        words: &Catalogue,
    ) -> Markup {
        html! {
            .board-words data-key="words" {
                (self.region(status, foot, words))
                .board-actions { (controls(choices, words)) }
            }
        }
    }
}

/// A game with some more legal moves.
pub(crate) fn continued(game: &Game, line: impl IntoIterator<Item = Square>) -> Game {
    let mut game = game.clone();
    for square in line {
        let played = game.play(square);
        debug_assert!(played.is_ok(), "the engine's own lines are legal");
    }
    game
}
