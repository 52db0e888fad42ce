//! `explore/`: a tree of variations, with `overlays` on the board, a `setup` mode and `export`s.

mod export;
mod overlays;
mod setup;
mod view;

use std::collections::HashMap;

use outflank_coach::{Assessment as Verdict, Effort, Enquiry as Question, Worth as Value};
use outflank_engine::reversi::{Game, Position};
use outflank_scenario::put;
use outflank_scenario::reversi::{read_setup, write_setup};
use overlays::Layer;
use setup::Draft;

use crate::Screen;
use crate::aside::Aside;
use crate::link::Fields;
use crate::site::Site;
use crate::study::{BOARD, Study};
use crate::tree::{Node, ROOT, Tree};

#[derive(Debug, Default)]
pub(crate) struct Explorer {
    study: Study,
    /// The end of the line that Next follows, so that stepping back does not lose a variation.
    tip: Node,
    /// Quarter turns clockwise.
    rotation: u8,
    layers: Vec<Layer>,
    draft: Option<Draft>,
    values: HashMap<Position, (Effort, Vec<Value>)>,
    search_failed: bool,
    aside: Aside,
}

impl Explorer {
    fn game(&self) -> Game {
        self.study.tree.game(self.study.at)
    }

    fn line(&self) -> Vec<Node> {
        self.study.tree.path(self.tip)
    }

    fn go(&mut self, node: Node) {
        self.study.at = node;
        if !self.line().contains(&node) {
            self.tip = self.study.tree.end_of(node);
        }
    }

    /// Follows a game that goes on from the cursor, adding the moves that are new.
    fn follow(&mut self, game: &Game) {
        let known = self.game().moves().len();
        let Study { tree, at, .. } = &mut self.study;
        let end = game.moves()[known..].iter().fold(*at, |node, &played| tree.add(node, played));
        self.aside.play_through(game, known, self.rotation);
        self.go(end);
    }

    fn start_from(&mut self, start: Position) {
        self.study = Study { tree: Tree::new(start), ..Study::default() };
        (self.tip, self.aside.discards) = (ROOT, true);
    }

    /// Takes back the move at the cursor, and whatever follows it.
    fn remove(&mut self) {
        let Study { tree, at, .. } = &mut self.study;
        let Some(parent) = tree.parent(*at) else { return };
        self.aside.discards = !tree.children(*at).is_empty() || !tree.note(*at).is_empty();
        tree.remove(*at);
        (*at, self.tip) = (parent, tree.end_of(parent));
    }

    fn switch(&mut self, layer: Layer) {
        let was_on = self.layers.contains(&layer);
        let stays =
            |other: &Layer| if *other == layer { !was_on } else { self.layers.contains(other) };
        self.layers = Layer::ALL.into_iter().filter(stays).collect();
    }

    fn act_on_draft(&mut self, mut draft: Draft, verb: &str, detail: &str) {
        match verb {
            "cancel" => {}
            "done" => {
                self.start_from(draft.position());
                self.aside.message = draft.warning();
            }
            _ => {
                draft.act(verb, detail);
                self.draft = Some(draft);
            }
        }
    }

    fn act_on_tree(&mut self, verb: &str, detail: &str) {
        let (at, line) = (self.study.at, self.line());
        match verb {
            "square" => {
                if let Some(played) = self.aside.touch(&self.game(), detail) {
                    let node = self.study.tree.add(at, played);
                    self.go(node);
                }
            }
            "ask" => {
                if let Ok(square) = detail.parse() {
                    let game = self.aside.ask(&self.game(), square);
                    self.follow(&game);
                }
            }
            "first" => self.go(ROOT),
            "back" => self.go(self.study.tree.parent(at).unwrap_or(ROOT)),
            "next" => self.go(line.into_iter().skip_while(|&it| it != at).nth(1).unwrap_or(at)),
            "last" => self.go(self.tip),
            "go" => {
                let order = self.study.tree.written_order();
                self.go(detail.parse().ok().filter(|node| order.contains(node)).unwrap_or(at));
            }
            "undo" => self.remove(),
            "promote" => self.study.tree.promote(at),
            "new" => self.start_from(Position::opening()),
            "setup" => self.draft = Some(Draft::of(&self.study.position())),
            "show" => Layer::named(detail).into_iter().for_each(|layer| self.switch(layer)),
            "search" => self.search_failed = false,
            _ => {}
        }
    }

    fn wants_values(&self) -> bool {
        self.layers.contains(&Layer::Values)
            && self.draft.is_none()
            && self.study.position().turn().is_some()
    }
}

impl Screen for Explorer {
    fn open(&mut self, fragment: &str) {
        let mut fields = Fields::parse(fragment);
        let study = Study::read(&mut fields);
        let quarters =
            |degrees: &str| (0..4u8).find(|&it| (90 * u16::from(it)).to_string() == degrees);
        let rotation = fields.read("rotate", "0, 90, 180 or 270", quarters).unwrap_or_default();
        let layers = Layer::read(&mut fields);
        let draft = fields.read("setup", BOARD, read_setup).map(Draft::new);
        *self = Self {
            tip: study.tree.end_of(study.at),
            values: std::mem::take(&mut self.values),
            search_failed: false,
            aside: Aside { problems: fields.problems(), ..Aside::default() },
            study,
            rotation,
            layers,
            draft,
        };
    }

    fn act(&mut self, action: &str) {
        let (verb, detail) = action.split_once(':').unwrap_or((action, ""));
        if verb == "rotate" {
            self.rotation = (self.rotation + 1) % 4;
        } else if let Some(draft) = self.draft.take() {
            self.act_on_draft(draft, verb, detail);
        } else {
            self.act_on_tree(verb, detail);
        }
    }

    fn aside(&mut self) -> &mut Aside {
        &mut self.aside
    }

    fn html(&self, site: &Site) -> String {
        match &self.draft {
            Some(draft) => draft.html(self.rotation, &self.aside),
            None => self.tree_html(site),
        }
    }

    fn link(&self) -> String {
        let mut link = self.study.link();
        if self.rotation > 0 {
            put!(link, "&rotate={}", 90 * u16::from(self.rotation));
        }
        if !self.layers.is_empty() {
            let keys: Vec<_> = self.layers.iter().map(|layer| layer.key()).collect();
            put!(link, "&show={}", keys.join(","));
        }
        if let Some(draft) = &self.draft {
            put!(link, "&setup={}", write_setup(draft.setup));
        }
        link
    }

    /// Ever longer looks at the position on the board, until its values are exact.
    fn question(&self) -> Option<Question> {
        let position = self.study.position();
        let effort = match self.values.get(&position) {
            None => Effort::Glance,
            Some((_, values)) if values.iter().all(|value| value.exact) => return None,
            Some((Effort::Glance | Effort::Look, _)) => Effort::Study,
            Some((Effort::Study, _)) => Effort::Ponder,
            Some((Effort::Ponder, _)) => return None,
        };
        (self.wants_values() && !self.search_failed).then_some(Question::Values(position, effort))
    }

    fn hear(&mut self, question: Question, answer: Option<Verdict>) {
        match (question, answer) {
            (Question::Values(position, effort), Some(verdict)) => {
                self.values.insert(position, (effort, verdict.values));
            }
            _ => self.search_failed = true,
        }
    }

    fn export(&self, kind: &str, _: &Site) -> Option<String> {
        self.exported(kind)
    }
}
