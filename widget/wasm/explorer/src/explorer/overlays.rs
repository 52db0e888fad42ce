//! What can be drawn over a position: its signs, its legend, and its words for a screen reader.

use outflank_coach::Worth as Value;
use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Fate, Position, Square, SquareSet, fate};
use outflank_scenario::render::Frame;
use outflank_scenario::render::overlay::{Key, Overlay, Sign};
use outflank_scenario::words::{count, list};

use crate::link::{Fields, excerpt};

/// For each disc that the quick proofs leave open. All 64 together must not stall a phone.
const STABILITY_BUDGET: Budget = Budget::nodes(20_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Regions,
    Frontier,
    Stable,
    Values,
    Flips,
    RiskySquares,
}

impl Layer {
    /// In the order of drawing.
    pub(super) const ALL: [Self; 6] = [
        Self::Regions,
        Self::Frontier,
        Self::Stable,
        Self::Values,
        Self::Flips,
        Self::RiskySquares,
    ];
    /// In the order of teaching.
    pub(super) const OFFERED: [Self; 6] = [
        Self::Flips,
        Self::RiskySquares,
        Self::Stable,
        Self::Frontier,
        Self::Regions,
        Self::Values,
    ];

    /// Its name in links.
    pub(super) const fn key(self) -> &'static str {
        match self {
            Self::Regions => "regions",
            Self::Frontier => "frontier",
            Self::Stable => "stable",
            Self::Values => "values",
            Self::Flips => "flips",
            Self::RiskySquares => "xc",
        }
    }

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Regions => "Regions",
            Self::Frontier => "Frontier",
            Self::Stable => "Stable discs",
            Self::Values => "Values",
            Self::Flips => "Flip counts",
            Self::RiskySquares => "X- and C-squares",
        }
    }

    pub(super) fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|layer| layer.key() == key)
    }

    pub(super) fn read(fields: &mut Fields) -> Vec<Self> {
        let written = fields.take("show").unwrap_or_default();
        let keys: Vec<_> = written.split(',').filter(|key| !key.is_empty()).collect();
        if let Some(unknown) = keys.iter().find(|key| Self::named(key).is_none()) {
            let (unknown, known) = (excerpt(unknown), list(Self::OFFERED.map(Self::key)));
            fields.complain(format!("There is no overlay `{unknown}`; there are {known}."));
        }
        Self::ALL.into_iter().filter(|layer| keys.contains(&layer.key())).collect()
    }
}

/// The signs of these layers. What they say is added to the frame's notes.
pub(super) fn overlay(
    frame: &mut Frame,
    position: &Position,
    layers: &[Layer],
    values: &[Value],
) -> Overlay {
    let mut sheet = Sheet { frame, position, overlay: Overlay::default() };
    for layer in layers {
        match layer {
            Layer::Regions => sheet.regions(),
            Layer::Frontier => {
                let discs = position.frontier(Color::Black) | position.frontier(Color::White);
                sheet.discs(discs, &Sign::Frontier, "frontier", "Touches an empty square");
            }
            Layer::Stable => {
                let is_stable = |&disc: &Square| {
                    matches!(fate(position, disc, STABILITY_BUDGET), Fate::Stable(_))
                };
                let discs = SquareSet::ALL.iter().filter(is_stable).collect();
                sheet.discs(discs, &Sign::Stable, "stable", "Proved never to flip");
            }
            Layer::Values => sheet.values(values),
            Layer::Flips => sheet.flips(layers.contains(&Layer::Values) && !values.is_empty()),
            Layer::RiskySquares => sheet.risky_squares(),
        }
    }
    sheet.overlay
}

struct Sheet<'a> {
    frame: &'a mut Frame,
    position: &'a Position,
    overlay: Overlay,
}

impl Sheet<'_> {
    fn sign(&mut self, square: Square, sign: Sign, spoken: &str) {
        self.overlay.signs.push((square.index(), sign));
        let note = &mut self.frame.cells[square.index()].note;
        if !spoken.is_empty() {
            note.extend([if note.is_empty() { "" } else { ", " }, spoken]);
        }
    }

    fn key(&mut self, sign: Sign, words: impl Into<String>) {
        self.overlay.legend.push(Key { sign, words: words.into() });
    }

    fn discs(&mut self, discs: SquareSet, sign: &Sign, spoken: &str, meaning: &str) {
        discs.iter().for_each(|disc| self.sign(disc, sign.clone(), spoken));
        let [black, white] = Color::ALL.map(|side| (discs & self.position.squares_of(side)).len());
        self.key(sign.clone(), format!("{meaning}: Black {black}, White {white}"));
    }

    fn flips(&mut self, aside: bool) {
        for option in self.position.moves() {
            // A legal square's label already names each disc that it flips.
            self.sign(option.square(), Sign::Flips { count: option.flips().len(), aside }, "");
        }
        let moves = count(self.position.legal_moves().len(), "legal move");
        self.key(Sign::Flips { count: 2, aside: false }, format!("Discs a move flips ({moves})"));
    }

    fn risky_squares(&mut self) {
        let near = (SquareSet::CORNERS & self.position.empty_squares()).neighbours();
        for (letter, squares, place) in [
            ('X', SquareSet::X_SQUARES, "diagonally next to an empty corner"),
            ('C', SquareSet::C_SQUARES, "on the edge next to an empty corner"),
        ] {
            for square in squares & near {
                self.sign(square, Sign::Letter(letter), &format!("{letter}-square"));
            }
            self.key(Sign::Letter(letter), format!("{letter}-square: {place}"));
        }
    }

    fn regions(&mut self) {
        let mut sizes = [Vec::new(), Vec::new()];
        for (number, region) in self.position.empty_squares().regions().enumerate() {
            let size = region.len();
            let parity = if size % 2 == 1 { "odd" } else { "even" };
            // The tag stays clear of the signs on legal squares where it can.
            let tagged = (region - self.position.legal_moves()).iter().chain(region).next();
            for square in region {
                let sign = Sign::Region { number, size, tagged: Some(square) == tagged };
                self.sign(square, sign, &format!("in an {parity} region of {size}"));
            }
            sizes[size as usize % 2].push(size);
        }
        for (size, name) in [(1, "Odd"), (2, "Even")] {
            let sign = Sign::Region { number: 0, size, tagged: false };
            let sizes = list(&sizes[size as usize % 2]);
            self.key(sign, format!("{name} regions of empty squares: {sizes}"));
        }
    }

    fn values(&mut self, values: &[Value]) {
        let (Some(top), Some(side)) = (values.first(), self.position.turn()) else { return };
        for &Value { square, discs, exact } in values {
            let best = discs == top.discs;
            let (how, rank) =
                (if exact { "exactly" } else { "about" }, if best { ", best" } else { "" });
            self.sign(
                square,
                Sign::Value { discs, exact, best },
                &format!("worth {how} {discs:+}{rank}"),
            );
        }
        let how = if top.exact { "Solid: exact" } else { "Dashed: estimated" };
        let sign = Sign::Value { discs: top.discs, exact: top.exact, best: true };
        self.key(sign, format!("{how} final lead for {side}. Star: best"));
    }
}
