//! What can be drawn over a position: its signs, its legend, and its words for a screen reader.

use outflank_bridge::actions;
use outflank_coach::Worth;
use outflank_engine::Color;
use outflank_engine::reversi::{Budget, Fate, Position, Square, SquareSet, fate};
use outflank_features::{frontier, regions, risky_squares};
use outflank_view::Frame;
use outflank_view::overlay::{LegendLine, Overlay, Sign};
use outflank_words::{Message, all, say};

use crate::link::{LinkFields, excerpt};

/// For each disc that the quick proofs leave open. All 64 together must not stall a phone.
const STABILITY_BUDGET: Budget = Budget::nodes(20_000);

actions! {
    /// Links name them as buttons do.
    #[derive(Copy)]
    pub enum Layer {
        Regions = "regions",
        Frontier = "frontier",
        Stable = "stable",
        Values = "values",
        Flips = "flips",
        RiskySquares = "xc",
    }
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

    pub(super) fn name(self) -> Message {
        match self {
            Self::Regions => say!("explorer-regions"),
            Self::Frontier => say!("explorer-frontier"),
            Self::Stable => say!("explorer-stable"),
            Self::Values => say!("explorer-values"),
            Self::Flips => say!("explorer-flips"),
            Self::RiskySquares => say!("explorer-risky"),
        }
    }

    pub(super) fn read(fields: &mut LinkFields) -> Vec<Self> {
        let written = fields.take("show").unwrap_or_default();
        let keys = written.split(',').filter(|key| !key.is_empty());
        if let Some(unknown) = keys.clone().find(|key| key.parse::<Self>().is_err()) {
            let known = all(Self::OFFERED.iter().map(Self::to_string));
            fields.complain(say!("explorer-link-show", text = excerpt(unknown), known));
        }
        let is_named = |&layer: &Self| keys.clone().any(|key| key.parse() == Ok(layer));
        Self::ALL.into_iter().filter(is_named).collect()
    }
}

/// The signs of these layers. What they say is added to the frame's notes.
pub(super) fn overlay(
    frame: &mut Frame,
    position: &Position,
    layers: &[Layer],
    values: &[Worth],
) -> Overlay {
    let mut painter = Painter { frame, position, overlay: Overlay::default() };
    for layer in layers {
        match layer {
            Layer::Regions => painter.regions(),
            Layer::Frontier => painter.frontier(),
            Layer::Stable => painter.stable(),
            Layer::Values => painter.values(values),
            Layer::Flips => painter.flips(layers.contains(&Layer::Values) && !values.is_empty()),
            Layer::RiskySquares => painter.risky_squares(),
        }
    }
    painter.overlay
}

struct Painter<'a> {
    frame: &'a mut Frame,
    position: &'a Position,
    overlay: Overlay,
}

impl Painter<'_> {
    fn sign(&mut self, square: Square, sign: Sign, spoken: Message) {
        self.overlay.signs.push((square.index(), sign));
        self.frame.cells[square.index()].notes.push(spoken);
    }

    fn key(&mut self, sign: Sign, meaning: Message) {
        self.overlay.legend.push(LegendLine { sign, meaning });
    }

    /// Signs these discs, and counts each side's.
    fn discs(&mut self, discs: SquareSet, sign: &Sign, spoken: &Message) -> [u32; 2] {
        discs.iter().for_each(|disc| self.sign(disc, sign.clone(), spoken.clone()));
        Color::ALL.map(|side| (discs & self.position.squares_of(side)).len())
    }

    fn frontier(&mut self) {
        let spoken = say!("explorer-frontier-square");
        let [black, white] = self.discs(frontier(self.position), &Sign::Frontier, &spoken);
        self.key(Sign::Frontier, say!("explorer-frontier-key", black, white));
    }

    fn stable(&mut self) {
        let is_stable =
            |&disc: &Square| matches!(fate(self.position, disc, STABILITY_BUDGET), Fate::Stable(_));
        let discs = SquareSet::ALL.iter().filter(is_stable).collect();
        let [black, white] = self.discs(discs, &Sign::Stable, &say!("explorer-stable-square"));
        self.key(Sign::Stable, say!("explorer-stable-key", black, white));
    }

    /// A legal square's label already names each disc that it flips.
    fn flips(&mut self, aside: bool) {
        for option in self.position.moves() {
            let sign = Sign::Flips { count: option.flips().len(), aside };
            self.overlay.signs.push((option.square().index(), sign));
        }
        let moves = self.position.legal_moves().len();
        self.key(Sign::Flips { count: 2, aside: false }, say!("explorer-flips-key", moves));
    }

    fn risky_squares(&mut self) {
        for (letter, squares) in [('X', SquareSet::X_SQUARES), ('C', SquareSet::C_SQUARES)] {
            for square in squares & risky_squares(self.position) {
                self.sign(square, Sign::Letter(letter), say!("explorer-risky-square", letter));
            }
            self.key(Sign::Letter(letter), say!("explorer-risky-key", letter));
        }
    }

    fn regions(&mut self) {
        for (number, region) in regions(self.position).enumerate() {
            let size = region.len();
            // The tag stays clear of the signs on legal squares where it can.
            let tagged = (region - self.position.legal_moves()).iter().chain(region).next();
            for square in region {
                let sign = Sign::Region { number, size, tagged: Some(square) == tagged };
                self.sign(square, sign, say!("explorer-region-square", size, odd = size % 2 == 1));
            }
        }
        for (size, odd) in [(1, true), (2, false)] {
            let sizes = regions(self.position).map(|region| region.len());
            let sizes = all(sizes.filter(|other| other % 2 == size % 2));
            let sign = Sign::Region { number: 0, size, tagged: false };
            self.key(sign, say!("explorer-region-key", odd, sizes));
        }
    }

    fn values(&mut self, values: &[Worth]) {
        let (Some(top), Some(side)) = (values.first(), self.position.turn()) else { return };
        for &Worth { square, discs, exact } in values {
            let best = discs == top.discs;
            let spoken = say!("explorer-value-square", lead = format!("{discs:+}"), exact, best);
            self.sign(square, Sign::Value { discs, exact, best }, spoken);
        }
        let sign = Sign::Value { discs: top.discs, exact: top.exact, best: true };
        self.key(sign, say!("explorer-value-key", exact = top.exact, side));
    }
}
