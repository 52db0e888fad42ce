//! Steps through the engine's recursive flip, for the lesson that teaches it.

use outflank_engine::Color;
use outflank_engine::reversi::recursive::{Event, trace};
use outflank_engine::reversi::{Direction, Game, Square};
use outflank_scenario::render::{self, Frame, Piece, button};
use outflank_scenario::words::count;
use outflank_scenario::{put, reversi};
use wasm_bindgen::prelude::*;

/// One square of a position being tried, one direction and one event at a time.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Tracer {
    game: Game,
    side: Color,
    square: Square,
    direction: Direction,
    /// How many of that direction's events have happened.
    done: usize,
}

#[wasm_bindgen]
impl Tracer {
    /// Starts on a square of the position after some moves.
    #[wasm_bindgen(constructor)]
    pub fn new(moves: &str, square: &str) -> Result<Self, JsError> {
        let mut game = Game::default();
        for name in moves.split_whitespace() {
            game.play(name.parse()?)?;
        }
        let side = game.position().turn().ok_or_else(|| JsError::new("the game is over"))?;
        let mut tracer =
            Self { game, side, square: square.parse()?, direction: Direction::Up, done: 0 };
        tracer.choose(tracer.square);
        Ok(tracer)
    }

    /// Does what a control or a square asks, and returns the board's markup.
    pub fn act(&mut self, action: &str) -> String {
        match action.split_once(':').unwrap_or((action, "")) {
            ("next", _) => self.done = self.events(self.direction).len().min(self.done + 1),
            ("back", _) => self.done = self.done.saturating_sub(1),
            ("square", name) => self.choose(name.parse().unwrap_or(self.square)),
            ("way", name) => {
                let chosen = Direction::ALL.into_iter().find(|way| way.to_string() == name);
                (self.direction, self.done) = (chosen.unwrap_or(self.direction), 0);
            }
            _ => {}
        }
        self.html()
    }

    /// A piece of the source line that the last event came from; empty before the first.
    pub fn line(&self) -> String {
        match self.events(self.direction)[..self.done].last() {
            None => "",
            Some(Event::Call(None)) => "Seen::OffBoard",
            Some(&Event::Call(Some(square))) => match self.disc_at(square) {
                None => "Seen::Empty",
                Some(side) if side == self.side => "Seen::Mine",
                Some(_) => "flip_line(walk, next)",
            },
            Some(Event::Flip(_)) => "Event::Flip",
            Some(_) => "Event::Return",
        }
        .into()
    }
}

impl Tracer {
    fn disc_at(&self, square: Square) -> Option<Color> {
        self.game.position().disc_at(square)
    }

    /// Nothing is tried from a square that is taken.
    fn events(&self, direction: Direction) -> Vec<Event> {
        match self.disc_at(self.square) {
            None => trace(&self.game.position(), self.side, self.square, direction),
            Some(_) => Vec::new(),
        }
    }

    /// Opens on the direction with the most to see.
    fn choose(&mut self, square: Square) {
        (self.square, self.done) = (square, 0);
        let busiest = Direction::ALL.into_iter().rev().max_by_key(|&way| self.events(way).len());
        self.direction = busiest.unwrap_or(Direction::Up);
    }

    fn html(&self) -> String {
        let events = self.events(self.direction);
        let past = &events[..self.done];
        let mut stack = Vec::new();
        for event in past {
            match event {
                Event::Call(square) => stack.push(*square),
                Event::Return(_) => _ = stack.pop(),
                _ => {}
            }
        }
        let mut calls = String::new();
        for square in &stack {
            put!(calls, "<li><code>flip_line({})</code></li>", name(*square));
        }
        format!(
            r#"<div class="board-stage">{}</div><div class="board-panel"><div class="board-stepper">{}<span>{} of {}</span>{}</div><div role="status"><p class="board-caption">{}</p></div><p class="eyebrow">Call stack</p><ol class="call-stack">{calls}</ol></div><div class="directions" role="group" aria-label="The eight directions">{}</div>"#,
            render::surface(&self.frame(past, &stack)),
            button("back", "Back", false, self.done > 0),
            self.done,
            events.len(),
            button("next", "Next", true, self.done < events.len()),
            self.narrate(past, &stack, events.len()),
            self.directions(),
        )
    }

    fn frame(&self, past: &[Event], stack: &[Option<Square>]) -> Frame {
        let mut frame = reversi::frame(&self.game, usize::MAX);
        frame.hide_previews();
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
            (cell.label, cell.marked) = (format!("{depth}"), depth == stack.len());
        }
        frame
    }

    fn narrate(&self, past: &[Event], stack: &[Option<Square>], total: usize) -> String {
        let (square, direction, depth) = (self.square, self.direction, stack.len());
        match past.last() {
            None if total == 0 => {
                format!("{square} is taken, so no direction is tried. Pick an empty square.")
            }
            None => format!(
                "{} tries {square}, going {direction}. Press Next to make the first call.",
                self.side
            ),
            Some(Event::Call(None)) => {
                format!("Call {depth} is off the board. Nothing closes the line.")
            }
            Some(&Event::Call(Some(here))) => match self.disc_at(here) {
                None => format!("Call {depth} finds {here} empty. Nothing closes the line."),
                Some(side) if side == self.side => {
                    format!("Call {depth} finds a {side} disc on {here}. The line is closed.")
                }
                Some(side) => format!(
                    "Call {depth} finds a {side} disc on {here}. It cannot decide yet, so it asks about the next square."
                ),
            },
            Some(Event::Flip(here)) => {
                format!("Call {depth} has heard that the line is closed, so it flips {here}.")
            }
            Some(Event::Return(closed)) if depth > 0 => {
                format!("Call {} returns {closed} to call {depth}.", depth + 1)
            }
            Some(event) => format!(
                "Call 1 returns {}. This direction is done: {}.",
                *event == Event::Return(true),
                self.verdict(past)
            ),
        }
    }

    /// How a whole direction came out.
    fn verdict(&self, events: &[Event]) -> String {
        let flips = events.iter().filter(|event| matches!(event, Event::Flip(_))).count();
        let calls = events
            .iter()
            .filter_map(|event| if let Event::Call(square) = event { Some(*square) } else { None });
        match calls.clone().next_back() {
            None => "not tried".into(),
            Some(_) if flips > 0 => format!(
                "flips {} in {}",
                count(flips as u32, "disc"),
                count(calls.count() as u32, "call")
            ),
            Some(None) => "off the board".into(),
            Some(Some(end)) if self.disc_at(end).is_none() => format!("{end} is empty"),
            Some(Some(end)) => format!("own disc right beside it, on {end}"),
        }
    }

    /// The eight results, laid out as they point.
    fn directions(&self) -> String {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        let mut out = String::new();
        for way in [UpLeft, Up, UpRight, Left, Right, DownLeft, Down, DownRight] {
            if way == Right {
                put!(out, "<b>{}</b>", self.square);
            }
            put!(
                out,
                r#"<button type="button" class="button" data-action="way:{way}" aria-pressed="{}"><b>{way}</b> {}</button>"#,
                way == self.direction,
                self.verdict(&self.events(way))
            );
        }
        out
    }
}

fn name(square: Option<Square>) -> String {
    square.map_or("None".into(), |square| square.to_string())
}
