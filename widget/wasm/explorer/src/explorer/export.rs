//! The files that the explorer offers.

use outflank_engine::reversi::{Position, SquareSet};
use outflank_engine::{ByColor, Color};
use outflank_scenario::render::overlay::Overlay;
use outflank_scenario::reversi::narrate;
use outflank_scenario::source::{Claims, PerSide, Side, Source, Step, Values, Variation};

use super::Explorer;
use crate::tree::{Node, ROOT, Tree};

const COUNT: &str = "Black has {{ discs.black }} on the board, and White has {{ discs.white }}.";

impl Explorer {
    pub(super) fn exported(&self, kind: &str) -> Option<String> {
        Some(match kind {
            "transcript" => self.study.record(self.tip).to_transcript(),
            "pgn" => self.study.record(self.tip).to_pgn(),
            "svg" => self.diagram(),
            "scenario" => self.scenario(ROOT).to_yaml(),
            "scenario-here" => self.scenario(self.study.at).to_yaml(),
            _ => return None,
        })
    }

    fn diagram(&self) -> String {
        let (position, (frame, overlay)) = match &self.draft {
            Some(draft) => (draft.position(), (draft.frame(self.rotation), Overlay::default())),
            None => (self.study.position(), self.picture()),
        };
        let (ByColor { black, white }, standing) = (position.discs(), narrate::standing(&position));
        overlay.picture(&frame, &format!("{standing}. Black {black}, White {white}."))
    }

    /// A scenario that starts at a node, and has a step for every move after it.
    fn scenario(&self, from: Node) -> Source {
        let tree = &self.study.tree;
        let title = self.study.players().filter(|players| !players.trim().is_empty());
        let mut steps = vec![step(tree, from)];
        steps[0].play = None;
        steps[0].say.get_or_insert_with(|| COUNT.to_owned().into());
        steps.extend(steps_after(tree, from));
        let mut source = Source {
            title: title.unwrap_or_else(|| "A position from the explorer".into()).into(),
            steps,
            ..Source::default()
        };
        let game = tree.game(from);
        if game.start() != Position::opening() {
            let position = game.position();
            source.board = Some(rows(&position));
            source.turn = Some(Side::from(position.turn().unwrap_or(Color::Black)).into());
        } else if from != ROOT {
            let moves: Vec<_> = game.moves().iter().map(|it| it.square().to_string()).collect();
            source.from = Some(Values::one(moves.join(" ")));
        }
        source
    }
}

fn rows(position: &Position) -> Values {
    let letter = |square| match position.disc_at(square) {
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
        None => '.',
    };
    let letters: Vec<char> = SquareSet::ALL.iter().map(letter).collect();
    letters.chunks(8).map(String::from_iter).collect()
}

fn steps_after(tree: &Tree, mut node: Node) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some((&main, others)) = tree.children(node).split_first() {
        let variation = |&other: &Node| Variation {
            title: tree
                .played(other)
                .map(|it| format!("If {}", it.square()))
                .unwrap_or_default()
                .into(),
            steps: [step(tree, other)].into_iter().chain(steps_after(tree, other)).collect(),
        };
        let variations = (!others.is_empty()).then(|| others.iter().map(variation).collect());
        steps.push(Step { variations, ..step(tree, main) });
        node = main;
    }
    steps
}

/// A node's move and comment. The end of a line also claims its count, which shows how claims look.
fn step(tree: &Tree, node: Node) -> Step {
    let discs = tree.position(node).discs();
    let claims = || Claims {
        discs: Some(PerSide { black: Some(discs.black.into()), white: Some(discs.white.into()) }),
        ..Claims::default()
    };
    Step {
        play: tree.played(node).map(|played| Values::one(played.square())),
        say: Some(literal(tree.note(node).trim())).filter(|say| !say.is_empty()).map(Into::into),
        expect: tree.children(node).is_empty().then(claims),
        ..Step::default()
    }
}

/// A caption that shows somebody's comment as it is, with no markup, link or fact in it.
fn literal(text: &str) -> String {
    let mut caption = String::new();
    for (at, c) in text.chars().enumerate() {
        let opens_list =
            at < 10 && ".)".contains(c) && caption.ends_with(|c: char| c.is_ascii_digit());
        if "\\`*_{}[]<>&~".contains(c) || opens_list || (at == 0 && c.is_ascii_punctuation()) {
            caption.push('\\');
        }
        caption.push(if c.is_control() { ' ' } else { c });
    }
    caption
}
