use outflank_engine::{ByColor, Color, checkers, reversi};
use outflank_games::{AnyTable, Table, either};
use outflank_words::{Message, say};

/// The position in a few lines of plain text.
pub fn text_board(table: &AnyTable) -> Message {
    let (ByColor { black, white }, standing) =
        either!(table, table => (table.counts(), table.standing()));
    match table {
        AnyTable::Reversi(table) => {
            let (rows, over) = (text_discs(&table.position()), table.turn().is_none());
            say!("text-board-reversi", rows, black, white, standing, over)
        }
        AnyTable::Checkers(table) => {
            let rows = pieces(&table.game().position());
            say!("text-board-checkers", rows, black, white, standing)
        }
    }
}

/// A Reversi board alone, with `+` on the legal moves.
pub fn text_discs(position: &reversi::Position) -> String {
    let mut text = String::from("  a b c d e f g h");
    for square in reversi::SquareSet::ALL {
        if square.column() == 0 {
            text += &format!("\n{}", square.row() + 1);
        }
        text += match position.disc_at(square) {
            Some(Color::Black) => " X",
            Some(Color::White) => " O",
            None if position.legal_moves().contains(square) => " +",
            None => " .",
        };
    }
    text
}

/// Beside the squares' numbers.
fn pieces(position: &checkers::Position) -> String {
    let symbol = |square| match position.piece_at(square).map(|piece| (piece.side, piece.king)) {
        Some((Color::Black, false)) => "b ",
        Some((Color::Black, true)) => "B ",
        Some((Color::White, false)) => "w ",
        Some((Color::White, true)) => "W ",
        None => ". ",
    };
    let line = |row| {
        let squares = (0..8).map(|column| checkers::Square::at(column, row));
        let symbols: String = squares.clone().map(|square| square.map_or("  ", symbol)).collect();
        let number = |square: checkers::Square| format!("{:>2}", square.number());
        let numbers: String = squares.map(|square| square.map_or("  ".into(), number)).collect();
        format!("{symbols}   {}", numbers.trim_end())
    };
    (0..8).map(line).collect::<Vec<_>>().join("\n")
}
