use outflank_engine::Color;
use outflank_words::{Argument, Message, commas, say, sentences};

/// Everything that one picture of a board shows. It knows no rules: a game fills it in.
#[derive(Clone, Debug)]
pub struct Frame {
    pub look: Look,
    /// The squares in use. A Checkers board leaves out the light ones.
    pub cells: Vec<Cell>,
    /// Quarter turns clockwise, from 0 to 3.
    pub rotation: u8,
    /// The side to move, whose piece a legal square offers.
    pub turn: Option<Color>,
    /// Whether legal squares are pointed out. An exercise may be about finding one.
    pub shows_legal: bool,
}

/// How the empty board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Green, with lines, star points, and coordinates round the edge.
    Felt,
    /// Light and dark squares, with a number on each dark one.
    Chequered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub color: Color,
    pub king: bool,
}

/// One square of a [`Frame`].
#[derive(Clone, Debug, Default)]
pub struct Cell {
    /// The square's name in the game's notation.
    pub name: &'static str,
    /// From 0 at the left, before any rotation.
    pub column: u8,
    /// From 0 at the top, before any rotation.
    pub row: u8,
    pub piece: Option<Piece>,
    /// What tells this piece from others, in a game where pieces move.
    pub piece_key: Option<u8>,
    /// The reader may choose this square.
    pub legal: bool,
    /// The squares whose discs would turn if they did.
    pub would_turn: Vec<&'static str>,
    /// The last move ended here.
    pub last: bool,
    /// The last move changed this square. The number orders the animation.
    pub changed: Option<u8>,
    /// The columns and rows from which a moving piece came here.
    pub reached_from: Vec<(u8, u8)>,
    /// A piece was jumped here.
    pub crossed: bool,
    pub marked: bool,
    /// A character or two drawn on the square, such as a move's number.
    pub label: String,
    /// Whatever else a screen reader should say of the square.
    pub notes: Vec<Message>,
}

impl Frame {
    /// Points out the squares with these names.
    pub fn mark(&mut self, names: &[String]) {
        self.cells
            .iter_mut()
            .for_each(|cell| cell.marked |= names.iter().any(|name| name == cell.name));
    }

    /// Turns it clockwise, on top of any turn that it already has.
    pub fn rotate(&mut self, quarters: u8) {
        self.rotation = self.rotation.wrapping_add(quarters) % 4;
    }

    /// Takes away every invitation to move, as when it is somebody else's turn.
    pub fn lock(&mut self) {
        self.cells.iter_mut().for_each(|cell| cell.legal = false);
        self.hide_previews();
    }

    /// Keeps quiet about what each move would do.
    pub fn hide_previews(&mut self) {
        self.cells.iter_mut().for_each(|cell| cell.would_turn.clear());
    }

    /// The column and row at which a cell appears, after rotation.
    pub(crate) fn place(&self, column: u8, row: u8) -> (u8, u8) {
        (0..self.rotation).fold((column, row), |(column, row), _| (7 - row, column))
    }

    /// The names of its 64 squares as they are read, with spaces between. One out of use has none.
    pub fn layout(&self) -> String {
        let mut names = [""; 64];
        for cell in &self.cells {
            let (column, row) = self.place(cell.column, cell.row);
            names[usize::from(8 * row + column)] = cell.name;
        }
        names.join(" ")
    }

    /// The whole position in words, for a picture that cannot be explored square by square.
    pub fn describe(&self) -> Message {
        let (mut black, mut white) = (Vec::with_capacity(32), Vec::with_capacity(32));
        let mut marked = Vec::new();
        for cell in &self.cells {
            match cell.piece.map(|piece| piece.color) {
                Some(Color::Black) => black.push(cell.mention()),
                Some(Color::White) => white.push(cell.mention()),
                None => {}
            }
            if cell.marked {
                marked.push(cell.mention());
            }
        }
        let listed = |squares: Vec<Argument>| (!squares.is_empty()).then(|| commas(squares));
        let held = |side: Color, squares| say!("diagram-pieces", side, squares);
        let parts = [
            listed(black).map(|squares| held(Color::Black, squares)),
            listed(white).map(|squares| held(Color::White, squares)),
            listed(marked).map(|squares| say!("diagram-marks", squares)),
        ];
        if parts.iter().all(Option::is_none) {
            return say!("diagram-empty");
        }
        sentences(parts.into_iter().flatten())
    }
}

impl Cell {
    fn mention(&self) -> Argument {
        let square = Argument::Text(self.name.into());
        match self.piece {
            Some(Piece { king: true, .. }) => say!("diagram-king", square).into(),
            _ => square,
        }
    }
}
