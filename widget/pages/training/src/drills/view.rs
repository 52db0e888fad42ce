//! A drill's card and board.

use maud::{Markup, html};
use outflank_bridge::Drawing;
use outflank_engine::reversi::{Game, SquareSet};
use outflank_games::Table;
use outflank_games::reversi::{Reversi, frame, names};
use outflank_view::{CaptionPart, Control, Frame, Judgement, Stage, Status, controls, picture};
use outflank_words::{Catalogue, Message, all, commas, say, sentences};

use super::question::Kind;
use super::{Action, Answer, Drill, Drills};

impl Drills {
    pub(super) fn drawing(&self, words: &Catalogue) -> Drawing {
        let mood = match self.answer {
            None => "open",
            Some(_) if self.is_right() => "right",
            Some(_) => "wrong",
        };
        let hides_names = self.drill == Drill::Square && self.level > 1 && self.answer.is_none();
        let board = html! {
            .drill-card data-mood=(mood) data-hides-names[hides_names] {
                (self.status().html(words)) (self.entry(words))
            }
            (self.stage().html(words))
        };
        let reel = self.reel().iter().map(picture).collect();
        Drawing { board, reel, parts: vec![("head", self.head(words))] }
    }

    fn head(&self, words: &Catalogue) -> Markup {
        html! {
            @for drill in Drill::ALL {
                @let (level, levels) = (drill.skill(&self.skills).level, drill.levels());
                a href={ "#drill=" (drill.id()) } aria-current=[(drill == self.drill).then_some("true")] {
                    (words.text(&drill.name())) " " small { (words.text(&say!("drill-level", level, levels))) }
                }
            }
        }
    }

    fn status(&self) -> Status {
        let Some(answer) = self.answer else {
            let told = [Some(self.ask_about()), self.slip.clone()].into_iter().flatten();
            let mut status =
                Status { caption: told.map(CaptionPart::Said).collect(), ..Status::default() };
            if let Kind::Square(square, _) = self.question.kind {
                let (column, row) = (square.column() + 1, square.row() + 1);
                status.event.spoken.push(say!("drill-square-spoken", column, row));
            }
            return status;
        };
        let judgement = if self.is_right() { Judgement::Right } else { Judgement::Wrong };
        let has_risen = self.drill.skill(&self.skills).level > self.level;
        let told = self.solution(answer).into_iter().chain(has_risen.then(|| say!("drill-risen")));
        Status {
            judgement: (answer != Answer::GivenUp).then_some(judgement),
            caption: vec![CaptionPart::Said(sentences(told))],
            ..Status::default()
        }
    }

    fn ask_about(&self) -> Message {
        let game = self.question.game();
        let played = || game.moves().iter().map(|played| (played.side(), played.square()));
        let moves = all(played().map(|(side, square)| say!("drill-plays", side, square)));
        match &self.question.kind {
            Kind::Count(_) => {
                let moves = commas(played().map(|(side, square)| say!("drill-move", side, square)));
                say!("drill-count-ask", moves)
            }
            Kind::Picture(line) if line.len() == 1 => say!("drill-picture-ask-one", moves),
            Kind::Picture(_) => say!("drill-picture-ask", moves),
            Kind::Square(..) => say!("drill-square-ask"),
        }
    }

    fn solution(&self, answer: Answer) -> Vec<Message> {
        let game = self.question.game();
        let given = match answer {
            Answer::Squares(squares) => Some(squares),
            _ => None,
        };
        match self.question.kind {
            Kind::Count(_) => {
                let end = game.position().discs();
                let after = game.moves().iter().map(|played| played.after());
                let counts =
                    commas([game.start()].into_iter().chain(after).map(|at| at.discs().black));
                vec![
                    say!("drill-count-is", black = end.black, white = end.white),
                    say!("drill-count-way", counts),
                ]
            }
            Kind::Picture(_) => {
                let changed = self.question.changed();
                let listed = |squares: SquareSet| (!squares.is_empty()).then(|| all(squares));
                let left = given.and_then(|given| listed(changed - given));
                let added = given.and_then(|given| listed(given - changed));
                let told = [
                    Some(say!("drill-picture-is", squares = all(changed))),
                    left.map(|squares| say!("drill-picture-left", squares)),
                    added.map(|squares| say!("drill-picture-added", squares)),
                ];
                told.into_iter().flatten().collect()
            }
            Kind::Square(square, _) => {
                let (column, row) = square.name().split_at(1);
                vec![say!("drill-square-is", square, column, row)]
            }
        }
    }

    fn entry(&self, words: &Catalogue) -> Markup {
        let reveal = Control::new(Action::Reveal, say!("drill-reveal"));
        let buttons = match self.question.kind {
            _ if self.answer.is_some() => {
                vec![Control::new(Action::Continue, say!("drill-continue")).primary(true)]
            }
            Kind::Count(_) => {
                return html! {
                    form.drill-entry data-key=(self.asked) {
                        label {
                            (words.text(&say!("drill-score"))) " "
                            input name="score" inputmode="numeric" autocomplete="off" enterkeyhint="done" maxlength="12";
                        }
                        button.button.primary { (words.text(&say!("drill-check"))) }
                        (reveal.html(words))
                    }
                };
            }
            Kind::Picture(_) => {
                vec![Control::new(Action::Check, say!("drill-check")).primary(true), reveal]
            }
            Kind::Square(_, choices) => {
                let choice = |name: String| {
                    Control::new(Action::Name(name.clone()), say!("verbatim", argument = name))
                };
                names(choices).into_iter().map(choice).collect()
            }
        };
        html! { .drill-entry { (controls(&buttons, words)) } }
    }

    fn stage(&self) -> Stage {
        let question = &self.question;
        let game = if self.answer.is_some() { question.game() } else { Game::new(question.start) };
        let mut frame = self.frame_of(&game);
        match &question.kind {
            Kind::Square(square, _) => frame.cells[square.index()].marked = true,
            Kind::Count(line) | Kind::Picture(line) => {
                for (number, square) in (1_u32..).zip(line) {
                    let cell = &mut frame.cells[square.index()];
                    cell.label = number.to_string();
                    cell.notes.push(say!("drill-move-number", number));
                }
            }
        }
        if self.drill == Drill::Picture {
            frame.mark(&names(if self.answer.is_some() {
                question.changed()
            } else {
                self.marked
            }));
            let is_open = self.answer.is_none();
            frame.cells.iter_mut().for_each(|cell| cell.legal = is_open && cell.piece.is_some());
        }
        let score = (self.drill != Drill::Square).then(|| Reversi::from(game).score());
        Stage { score, frame }
    }

    /// It points out no move, and gives away no flip.
    fn frame_of(&self, game: &Game) -> Frame {
        let mut frame = frame(game, game.moves().len());
        frame.lock();
        frame.rotate(self.rotation);
        Frame { shows_legal: false, ..frame }
    }

    /// The positions on the way to the answer.
    fn reel(&self) -> Vec<Frame> {
        let (mut game, mut frames) = (self.question.game(), Vec::new());
        while self.is_fresh && game.undo().is_some() && !game.moves().is_empty() {
            frames.insert(0, self.frame_of(&game));
        }
        frames
    }
}
