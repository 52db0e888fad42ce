//! The board itself, and the frame that every live board shares. `<outflank-board>` gives them
//! their behaviour.

use maud::{Markup, html};
use outflank_engine::{ByColor, Color};
use outflank_words::{Catalogue, Message, all, commas, say};

use crate::{Cell, Frame, svg};

/// A live board: its stage, with the panel beside or below it.
pub fn beside(stage: &Markup, panel: &Markup) -> Markup {
    html! { (stage) .board-panel { (panel) } }
}

/// Every page acts on `rotate`, with [`Frame::rotate`]. The element itself takes `sound`.
fn tool(action: &str, label: &Message, words: &Catalogue) -> Markup {
    let label = words.text(label);
    html! { button.board-tool type="button" data-action=(action) aria-label=(label) title=(label) {} }
}

/// Each side's count, with a few words between them.
#[derive(Clone, Debug)]
pub struct Score {
    pub counts: ByColor<u32>,
    pub turn: Option<Color>,
    /// Whose turn it is, or how the game ended.
    pub standing: Message,
}

/// A position under its score, which has the buttons for rotation and sound beside it.
#[derive(Clone, Debug)]
pub struct Stage {
    pub score: Option<Score>,
    pub frame: Frame,
}

impl Stage {
    /// The picture with a button over each square. The two are apart so that the buttons can tell
    /// the truth at once while the picture is still catching up.
    pub fn html(&self, words: &Catalogue) -> Markup {
        self.html_under(&Markup::default(), words)
    }

    /// The same, with an [`Overlay`](crate::overlay::Overlay)'s layer on the picture.
    pub fn html_under(&self, layer: &Markup, words: &Catalogue) -> Markup {
        let surface = html! { (svg::live(&self.frame, layer)) (self.squares(words)) };
        self.around(&surface, words)
    }

    /// Without the buttons, which take no room and need the browser module.
    pub fn dormant_html(&self, words: &Catalogue) -> Markup {
        self.around(&svg::still(&self.frame, None), words)
    }

    fn around(&self, surface: &Markup, words: &Catalogue) -> Markup {
        html! {
            .board-stage {
                @if let Some(Score { counts, turn, standing }) = &self.score {
                    @let count = |side: Color| html! {
                        span.board-count.(side.key()).to-move[*turn == Some(side)] {
                            span.visually-hidden { (words.text(&say!("score-side", side))) " " }
                            (counts[side])
                        }
                    };
                    p.board-score {
                        (count(Color::Black)) " " span { (words.text(standing)) } " " (count(Color::White))
                        (tool("rotate", &say!("board-rotate"), words)) (tool("sound", &say!("board-sound"), words))
                    }
                }
                .board-surface data-turn=(self.frame.turn.map_or("none", Color::key)) { (surface) }
            }
        }
    }

    fn squares(&self, words: &Catalogue) -> Markup {
        let mut rows = [[None; 8]; 8];
        for cell in &self.frame.cells {
            let (column, row) = self.frame.place(cell.column, cell.row);
            rows[usize::from(row)][usize::from(column)] = Some(cell);
        }
        html! {
            .board-squares role="grid" aria-label=(words.text(&say!("board"))) {
                @for row in &rows {
                    div role="row" {
                        @for cell in row {
                            div role="gridcell" { @if let Some(cell) = cell { (self.square(cell, words)) } }
                        }
                    }
                }
            }
        }
    }

    fn square(&self, cell: &Cell, words: &Catalogue) -> Markup {
        let disc = cell.piece.map_or("empty", |piece| piece.color.key());
        let is_king = cell.piece.is_some_and(|piece| piece.king);
        let is_offered = cell.legal && self.frame.shows_legal;
        let turns = Some(&cell.would_turn).filter(|turns| !turns.is_empty());
        let said = [
            Some(say!("square", square = cell.name, disc, king = is_king)),
            is_offered.then(|| say!("square-offered", disc)),
            turns.map(|turns| say!("square-flips", squares = all(turns.iter().copied()))),
            cell.last.then(|| say!("square-last-move")),
            cell.crossed.then(|| say!("square-jumped")),
            cell.marked.then(|| say!("square-marked")),
        ];
        let label = commas(said.into_iter().flatten().chain(cell.notes.iter().cloned()));
        html! {
            button type="button" data-square=(cell.name) data-disc=(disc) data-king[is_king]
                data-legal[cell.legal] data-offered[is_offered] data-turns=[turns.map(|turns| turns.join(" "))]
                aria-label=(words.text(&label.into())) {}
        }
    }
}
