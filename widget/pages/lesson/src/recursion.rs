//! Steps through the engine's recursive flip, for the lesson that teaches it.

use maud::{Markup, html};
use outflank_bridge::{Drawing, Page, actions};
use outflank_engine::Color;
use outflank_engine::reversi::recursive::{Event, trace};
use outflank_engine::reversi::{Direction, Square};
use outflank_games::reversi::Reversi;
use outflank_games::{Start, Table};
use outflank_view::{Control, Frame, Piece, Stage, Stepper, beside, controls};
use outflank_words::{Catalogue, Message, say};

/// As they are laid out, round the square.
const WAYS: [Direction; 8] = {
    use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight]
};
/// For each place in that layout, the place whose direction a quarter turn brings there.
const TURNED_FROM: [usize; 8] = [5, 3, 0, 6, 1, 7, 4, 2];

actions! {
    pub enum TracerAction {
        Next = "next",
        Back = "back",
        Rotate = "rotate",
        Square(Square) = "square",
        /// An index into the directions as they are laid out.
        Way(usize) = "way",
    }
}

/// One square of a position being tried, one direction and one event at a time.
#[derive(Debug)]
pub struct Tracer {
    table: Reversi,
    side: Color,
    square: Square,
    direction: Direction,
    /// How many of that direction's events have happened.
    done: usize,
    rotation: u8,
    /// The directions as they point on the rotated board.
    ways: [Direction; 8],
}

impl Page for Tracer {
    type Action = TracerAction;
    type News = ();
    /// A piece of the source line that is running.
    type Effect = &'static str;
    const IS_PLAIN: bool = true;

    fn act(&mut self, action: TracerAction, _: &Catalogue) -> Vec<&'static str> {
        match action {
            TracerAction::Next => self.done = self.events(self.direction).len().min(self.done + 1),
            TracerAction::Back => self.done = self.done.saturating_sub(1),
            TracerAction::Rotate => {
                self.rotation = (self.rotation + 1) % 4;
                self.ways = TURNED_FROM.map(|from| self.ways[from]);
            }
            TracerAction::Square(square) => self.choose(square),
            TracerAction::Way(index) => {
                (self.direction, self.done) = (self.ways[index % WAYS.len()], 0)
            }
        }
        Vec::from_iter(
            self.events(self.direction)[..self.done].last().map(|event| self.source_of(event)),
        )
    }

    fn hear(&mut self, (): (), _: &Catalogue) -> Vec<&'static str> {
        Vec::new()
    }

    fn draw(&self, words: &Catalogue) -> Drawing {
        let events = self.events(self.direction);
        let (past, mut stack) = (&events[..self.done], Vec::new());
        for event in past {
            match event {
                Event::Call(square) => stack.push(*square),
                Event::Return(_) => _ = stack.pop(),
                _ => {}
            }
        }
        let stage = Stage { score: None, frame: self.frame(past, &stack) };
        let place = say!("lesson-place", step = self.done, steps = events.len(), variation = false);
        let stepper = Stepper::new(
            (TracerAction::Back, self.done > 0),
            place,
            (TracerAction::Next, self.done < events.len()),
        );
        let panel = html! {
            (Stepper { next: stepper.next.clone().primary(true), ..stepper }.html(words))
            div role="status" { p.board-caption { (words.text(&self.narrate(past, stack.len(), events.len()))) } }
            p { (controls(&[Control::new(TracerAction::Rotate, say!("board-rotate"))], words)) }
            p.eyebrow { (words.text(&say!("recursion-stack"))) }
            ol.call-stack {
                @for square in &stack { li { code { "flip_line(" (square.map_or("None", Square::name)) ")" } } }
            }
        };
        let board = html! { (beside(&stage.html(words), &panel)) (self.directions(words)) };
        Drawing { board, ..Drawing::default() }
    }
}

impl Tracer {
    /// Starts on a square of the position after some moves, or says in a clause why it cannot.
    pub fn new(moves: Vec<String>, square: &str) -> Result<Self, Message> {
        let table = Reversi::begin(&Start { setup: String::new(), moves })?;
        let square = square.parse::<Square>().map_err(|error| error.message())?;
        let side = table.turn().ok_or_else(|| say!("reversi-game-over", square))?;
        let mut tracer = Self {
            table,
            side,
            square,
            direction: Direction::Up,
            done: 0,
            rotation: 0,
            ways: WAYS,
        };
        tracer.choose(square);
        Ok(tracer)
    }

    fn disc_at(&self, square: Square) -> Option<Color> {
        self.table.position().disc_at(square)
    }

    /// Nothing is tried from a square that is taken.
    fn events(&self, direction: Direction) -> Vec<Event> {
        match self.disc_at(self.square) {
            None => trace(&self.table.position(), self.side, self.square, direction),
            Some(_) => Vec::new(),
        }
    }

    /// Opens on the direction with the most to see.
    fn choose(&mut self, square: Square) {
        (self.square, self.done) = (square, 0);
        let busiest = Direction::ALL.into_iter().rev().max_by_key(|&way| self.events(way).len());
        self.direction = busiest.unwrap_or(Direction::Up);
    }

    fn source_of(&self, event: &Event) -> &'static str {
        match *event {
            Event::Call(None) => "Seen::OffBoard",
            Event::Call(Some(square)) => match self.disc_at(square) {
                None => "Seen::Empty",
                Some(side) if side == self.side => "Seen::Mine",
                Some(_) => "flip_line(walk, next)",
            },
            Event::Flip(_) => "Event::Flip",
            _ => "Event::Return",
        }
    }

    fn frame(&self, past: &[Event], stack: &[Option<Square>]) -> Frame {
        let mut frame = self.table.still_frame(usize::MAX);
        frame.rotate(self.rotation);
        let mine = Some(Piece { color: self.side, king: false });
        let placed = &mut frame.cells[self.square.index()];
        (placed.piece, placed.last, placed.legal) = (placed.piece.or(mine), true, false);
        for event in past {
            if let Event::Flip(square) = event {
                frame.cells[square.index()].piece = mine;
            }
        }
        for (depth, square) in (1..).zip(stack) {
            let Some(square) = square else { continue };
            let cell = &mut frame.cells[square.index()];
            (cell.label, cell.marked) = (usize::to_string(&depth), depth == stack.len());
        }
        frame
    }

    fn narrate(&self, past: &[Event], call: usize, total: usize) -> Message {
        match past.last().copied() {
            None if total == 0 => say!("recursion-taken", square = self.square),
            None => say!(
                "recursion-start",
                side = self.side,
                square = self.square,
                way = self.name(self.direction)
            ),
            Some(Event::Call(None)) => say!("recursion-off-board", call),
            Some(Event::Call(Some(square))) => match self.disc_at(square) {
                None => say!("recursion-finds-empty", call, square),
                Some(side) if side == self.side => say!("recursion-finds-own", call, side, square),
                Some(side) => say!("recursion-finds-other", call, side, square),
            },
            Some(Event::Flip(square)) => say!("recursion-flips", call, square),
            Some(Event::Return(closed)) if call > 0 => {
                say!("recursion-returns", inner = call + 1, closed, call)
            }
            Some(event) => say!(
                "recursion-done",
                closed = event == Event::Return(true),
                result = self.result(past)
            ),
        }
    }

    /// How a whole direction came out.
    fn result(&self, events: &[Event]) -> Message {
        let flips = events.iter().filter(|event| matches!(event, Event::Flip(_))).count();
        let calls = events
            .iter()
            .filter_map(|event| if let Event::Call(square) = event { Some(*square) } else { None });
        match calls.clone().next_back() {
            None => say!("recursion-not-tried"),
            Some(_) if flips > 0 => say!("recursion-flipped", flips, calls = calls.count()),
            Some(None) => say!("recursion-ran-off"),
            Some(Some(square)) if self.disc_at(square).is_none() => say!("recursion-gap", square),
            Some(Some(square)) => say!("recursion-own-beside", square),
        }
    }

    /// The eight results, laid out as they point.
    fn directions(&self, words: &Catalogue) -> Markup {
        html! {
            .directions role="group" aria-label=(words.text(&say!("recursion-ways"))) {
                @for (index, way) in self.ways.into_iter().enumerate() {
                    @if index == WAYS.len() / 2 { b { (self.square.name()) } }
                    button.button type="button" data-action=(TracerAction::Way(index).to_string())
                        aria-pressed=(if way == self.direction { "true" } else { "false" }) {
                        b { (words.text(&self.name(way))) } " " (words.text(&self.result(&self.events(way))))
                    }
                }
            }
        }
    }

    fn name(&self, way: Direction) -> Message {
        let way = self.ways.iter().position(|&other| other == way).unwrap_or_default();
        say!("recursion-way", way)
    }
}
