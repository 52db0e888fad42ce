//! Changes to the starting position.

use outflank_engine::Color;
use outflank_games::{Table, either};
use outflank_scenario::notation;
use outflank_scenario::source::{GameKind, Step, Values};
use outflank_view::{Cell, Frame, Piece};
use outflank_words::say;

use super::Sheet;
use crate::action::{StartEdit, Tool};
use crate::cursor::Cursor;
use crate::draft::{Draft, move_list};

impl Sheet {
    pub(crate) fn edit_start(&mut self, edit: StartEdit) -> Option<()> {
        let scene = Some(self.scene()).filter(|_| self.cursor == Cursor::START)?;
        let has_board = self.draft.source.board.is_some();
        match edit {
            StartEdit::Reversi => self.switch_game(GameKind::Reversi),
            StartEdit::Checkers => self.switch_game(GameKind::Checkers),
            StartEdit::Moves if has_board => self.start_from_moves(),
            StartEdit::Board if !has_board => self.start_from_board(),
            StartEdit::BlackFirst if has_board && scene.is_played => {
                self.redraw(Color::Black, |_| {})?
            }
            StartEdit::WhiteFirst if has_board && scene.is_played => {
                self.redraw(Color::White, |_| {})?
            }
            StartEdit::Clear if has_board => {
                self.redraw(self.side_to_move(), |cell| cell.piece = None)?;
                self.notice = Some(say!("editor-cleared"));
            }
            StartEdit::TakeBack if scene.is_played => {
                self.draft.source.from = move_list(scene.moves.split_last()?.1);
            }
            StartEdit::Narrate if scene.is_played => {
                let (name, earlier) = scene.moves.split_last()?;
                if !self.draft.is_blank() {
                    self.insert_step(&Cursor::first(), Step::default())?;
                }
                self.draft.source.steps.first_mut()?.play = Some(Values::one(name));
                self.draft.source.from = move_list(earlier);
                self.aside = say!("editor-narrated", name).into();
            }
            _ => {}
        }
        Some(())
    }

    fn put_start_aside(&mut self) {
        let Draft { source, spares, .. } = &mut self.draft;
        let has_start = source.from.is_some() || source.board.is_some();
        self.notice = has_start.then(|| say!("editor-start-aside"));
        spares.put_start(source);
    }

    fn switch_game(&mut self, game: GameKind) {
        if game != self.draft.game() {
            self.put_start_aside();
            self.draft.source.game = Some(game).filter(|&game| game != GameKind::default());
            self.draft.spares.take_start(&mut self.draft.source, None);
        }
    }

    fn start_from_moves(&mut self) {
        let (board, written) = (self.position(), self.draft.source.from.take());
        self.put_start_aside();
        let Draft { source, spares, .. } = &mut self.draft;
        spares.take_start(source, Some(false));
        source.from = written.or(source.from.take());
        // A board that only repeats the moves would hide where later ones lead.
        if board.is_some() && board == self.position() {
            self.draft.spares.take_start(&mut self.draft.source.clone(), Some(true));
        }
    }

    fn start_from_board(&mut self) {
        let (frame, turn) = (self.frame(), self.side_to_move());
        self.put_start_aside();
        self.draft.spares.take_start(&mut self.draft.source, Some(true));
        if self.draft.source.board.is_none() {
            self.draft.set_board(&frame, turn);
        }
    }

    /// Putting a piece on its like takes it away, so one tool can correct its own slips.
    pub(super) fn place(&mut self, square: &str) -> Option<()> {
        let is_white = matches!(self.tool, Tool::White | Tool::WhiteKing);
        let (color, far_row) = if is_white { (Color::White, 0) } else { (Color::Black, 7) };
        let (tool, crowns) = (self.tool, self.draft.game() == GameKind::Checkers);
        let mut disc = "empty";
        self.redraw(self.side_to_move(), |cell| {
            if cell.name == square {
                let king = matches!(tool, Tool::BlackKing | Tool::WhiteKing)
                    || crowns && cell.row == far_row;
                let piece = Some(Piece { color, king });
                cell.piece = piece.filter(|_| tool != Tool::Empty && cell.piece != piece);
                disc = cell.piece.map_or("empty", |piece| piece.color.key());
            }
        })?;
        self.aside = say!("editor-placed", square, disc).into();
        Some(())
    }

    pub(crate) fn side_to_move(&self) -> Color {
        let written = self.draft.source.turn.as_ref().map(|turn| turn.value.into());
        written
            .or_else(|| either!(self.scene().after, table => table.turn()))
            .unwrap_or(Color::Black)
    }

    fn frame(&self) -> Frame {
        either!(self.scene().after, table => table.still_frame(0))
    }

    fn position(&self) -> Option<(Vec<Option<Piece>>, Color)> {
        let pieces = self.frame().cells.iter().map(|cell| cell.piece).collect();
        self.scene().is_played.then(|| (pieces, self.side_to_move()))
    }

    /// Makes the board on show the starting position, with a change, unless the rules forbid it.
    fn redraw(&mut self, turn: Color, change: impl FnMut(&mut Cell)) -> Option<()> {
        let (mut draft, mut frame) = (self.draft.clone(), self.frame());
        frame.cells.iter_mut().for_each(change);
        draft.set_board(&frame, turn);
        if let Err(clause) = notation::set_up(&draft.source) {
            self.notice = Some(say!("sentence", clause));
            return None;
        }
        self.draft = draft;
        Some(())
    }
}
