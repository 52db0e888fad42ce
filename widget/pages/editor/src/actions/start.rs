//! Changes to the starting position.

use outflank_engine::Color;
use outflank_scenario::AnyTable;
use outflank_scenario::render::{Cell, Piece};
use outflank_scenario::source::{GameKind, Side, Step, Values};
use outflank_scenario::words::sentence;

use crate::Editor;
use crate::draft::{is_blank, move_list};

impl Editor {
    pub(super) fn change_start(&mut self, what: &str, value: &str) {
        let scene = self.scene();
        let source = &mut self.draft.source;
        match (what, value) {
            ("game", _) => {
                source.game = (value == GameKind::Checkers.key()).then_some(GameKind::Checkers);
                (source.from, source.board, source.turn) = (None, None, None);
            }
            ("kind", "moves") => (source.board, source.turn) = (None, None),
            ("kind", _) => self.redraw(scene.after.turn(), |_| {}),
            ("turn", _) => self.redraw(Color::ALL.into_iter().find(|it| it.key() == value), |_| {}),
            ("clear", _) => self.redraw(None, |cell| cell.piece = None),
            ("take-back", _) => {
                source.from = move_list(&scene.moves[..scene.moves.len().saturating_sub(1)])
            }
            ("narrate", _) => {
                let Some((last, earlier)) = scene.moves.split_last() else { return };
                source.steps.retain(|step| !is_blank(step));
                source.steps.insert(0, Step { play: Some(Values::one(last)), ..Step::default() });
                source.from = move_list(earlier);
                self.forget_problems();
                self.tell(format!("{last} is now step 1."));
            }
            _ => {}
        }
    }

    /// Putting a piece on its like takes it away, so one tool can correct its own slips.
    pub(super) fn place(&mut self, square: &str, piece: Option<Piece>) {
        let mut content = "empty";
        let crowns = self.draft.source.game == Some(GameKind::Checkers);
        self.redraw(None, |cell| {
            if cell.name == square {
                let piece = piece.map(|Piece { color, king }| {
                    let far_row = if color == Color::Black { 7 } else { 0 };
                    Piece { color, king: king || crowns && cell.row == far_row }
                });
                cell.piece = piece.filter(|_| cell.piece != piece);
                content = cell.piece.map_or("empty", |piece| piece.color.key());
            }
        });
        if self.aside.message.is_none() {
            self.tell(format!("{square} is now {content}."));
        }
    }

    pub(crate) fn side_to_move(&self) -> Color {
        let written = self.draft.source.turn.as_ref().map(|turn| Side::into(turn.value));
        written.or_else(|| self.scene().after.turn()).unwrap_or(Color::Black)
    }

    /// Makes the board on show the starting position, with a change, unless the rules forbid it.
    fn redraw(&mut self, turn: Option<Color>, change: impl FnMut(&mut Cell)) {
        let (mut draft, mut frame) = (self.draft.clone(), self.scene().after.frame(0, &[]));
        frame.cells.iter_mut().for_each(change);
        draft.set_board(&frame, turn.unwrap_or_else(|| self.side_to_move()));
        match AnyTable::set_up(&draft.source) {
            Ok(_) => self.draft = draft,
            Err(cause) => self.tell(sentence(&cause)),
        }
    }
}
