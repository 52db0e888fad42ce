//! A tree of variations, and its notation: `f5d6(f6e6)c3`, where brackets after a move hold
//! another way to go on in its place.

use outflank_engine::reversi::{Game, Move, Position, ReplayError};
use outflank_words::{Message, say};

/// Keeps a page quick and its link within what browsers take.
const MOST_MOVES: usize = 4000;

/// A position in a [`Tree`].
pub(crate) type NodeId = usize;
pub(crate) const ROOT: NodeId = 0;

#[derive(Clone, Debug, Default)]
struct Vertex {
    played: Option<Move>,
    parent: Option<NodeId>,
    /// The main continuation comes first.
    children: Vec<NodeId>,
    note: String,
    /// The result that a file gave for a game that ended here.
    result: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    start: Position,
    vertices: Vec<Vertex>,
}

impl Default for Tree {
    fn default() -> Self {
        Self::new(Position::opening())
    }
}

impl Tree {
    pub(crate) fn new(start: Position) -> Self {
        Self { start, vertices: vec![Vertex::default()] }
    }

    pub(crate) fn played(&self, node: NodeId) -> Option<Move> {
        self.vertices[node].played
    }

    pub(crate) fn position(&self, node: NodeId) -> Position {
        self.played(node).map_or(self.start, |played| played.after())
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.vertices[node].parent
    }

    pub(crate) fn children(&self, node: NodeId) -> &[NodeId] {
        &self.vertices[node].children
    }

    pub(crate) fn note(&self, node: NodeId) -> &str {
        &self.vertices[node].note
    }

    pub(crate) fn add_note(&mut self, node: NodeId, text: &str) {
        let note = &mut self.vertices[node].note;
        note.extend([if note.is_empty() { "" } else { " " }, text]);
    }

    pub(crate) fn set_note(&mut self, node: NodeId, text: String) {
        self.vertices[node].note = text;
    }

    pub(crate) fn result(&self, node: NodeId) -> &str {
        &self.vertices[node].result
    }

    pub(crate) fn set_result(&mut self, node: NodeId, result: String) {
        self.vertices[node].result = result;
    }

    /// The nodes from the root to this one.
    pub(crate) fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// Where the main continuation from a node ends.
    pub(crate) fn end_of(&self, node: NodeId) -> NodeId {
        self.children(node).first().map_or(node, |&next| self.end_of(next))
    }

    /// The game that leads to a node.
    pub(crate) fn game(&self, node: NodeId) -> Game {
        let mut game = Game::new(self.start);
        for played in self.path(node).into_iter().filter_map(|node| self.played(node)) {
            let replayed = game.play(played.square());
            debug_assert!(replayed.is_ok(), "a tree holds only legal moves");
        }
        game
    }

    /// The node after a legal move from this one, added if it is new. A move that was taken back
    /// comes again with its comment.
    pub(crate) fn add(&mut self, parent: NodeId, played: Move) -> NodeId {
        let fresh = Vertex { played: Some(played), parent: Some(parent), ..Vertex::default() };
        let is_same = |old: &Vertex| old.parent == fresh.parent && old.played == fresh.played;
        // A child is always younger than its parent.
        let known = (parent..self.vertices.len()).find(|&node| is_same(&self.vertices[node]));
        let node = known.unwrap_or_else(|| {
            self.vertices.push(fresh);
            self.vertices.len() - 1
        });
        if !self.children(parent).contains(&node) {
            self.vertices[node].children.clear();
            self.vertices[parent].children.push(node);
        }
        node
    }

    /// The same for several moves in a row.
    pub(crate) fn add_line(&mut self, parent: NodeId, line: &[Move]) -> NodeId {
        line.iter().fold(parent, |node, &played| self.add(node, played))
    }

    /// Cuts off a node and all that follows it.
    pub(crate) fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.vertices[parent].children.retain(|&child| child != node);
        }
    }

    pub(crate) fn is_on_main_line(&self, node: NodeId) -> bool {
        self.path(self.end_of(ROOT)).contains(&node)
    }

    /// Makes the line through a node the main one.
    pub(crate) fn promote(&mut self, node: NodeId) {
        for pair in self.path(node).windows(2) {
            self.remove(pair[1]);
            self.vertices[pair[0]].children.insert(0, pair[1]);
        }
    }

    /// Each fork on the main line from a node: its main move, and the others.
    pub(crate) fn forks_after(&self, node: NodeId) -> impl Iterator<Item = (NodeId, &[NodeId])> {
        let fork = |node| self.children(node).split_first().map(|(&main, others)| (main, others));
        std::iter::successors(fork(node), move |&(main, _)| fork(main))
    }

    /// The notation, and its nodes: the root, then every move as it is written. Links count them so.
    pub(crate) fn written(&self) -> (String, Vec<NodeId>) {
        let mut written = (String::new(), vec![ROOT]);
        self.write_after(ROOT, &mut written);
        written
    }

    fn write_after(&self, node: NodeId, written: &mut (String, Vec<NodeId>)) {
        let write = |node, (notation, order): &mut (String, Vec<NodeId>)| {
            notation.extend(self.played(node).map(|played| played.square().name()));
            order.push(node);
        };
        for (main, others) in self.forks_after(node) {
            write(main, written);
            for &other in others {
                written.0.push('(');
                write(other, written);
                self.write_after(other, written);
                written.0.push(')');
            }
        }
    }

    /// Adds written moves, and returns what is wrong with them. A bad move ends its own line only.
    pub(crate) fn read(&mut self, notation: &str) -> Vec<Message> {
        let mut problems = Vec::new();
        // `None` is a line that has gone wrong, whose remaining moves cannot be understood.
        let (mut at, mut outer) = (Some(ROOT), Vec::new());
        for piece in notation.split_inclusive(['(', ')']) {
            if self.vertices.len() > MOST_MOVES {
                problems.push(say!("study-moves-too-many", most = MOST_MOVES));
                return problems;
            }
            let moves = piece.trim_end_matches(['(', ')']);
            at = at.and_then(|node| {
                let complain = |error: ReplayError| {
                    problems.push(say!(
                        "study-moves-illegal",
                        number = error.number(),
                        variation = !outer.is_empty(),
                        cause = error.cause_message()
                    ));
                };
                self.extend(node, moves).map_err(complain).ok()
            });
            if piece.ends_with('(') {
                problems.extend((at == Some(ROOT)).then(|| say!("study-moves-early-variation")));
                outer.push(at);
                at = at.and_then(|node| self.parent(node));
            } else if piece.ends_with(')') {
                problems.extend(outer.is_empty().then(|| say!("study-moves-stray-bracket")));
                at = outer.pop().flatten();
            }
        }
        problems.extend((!outer.is_empty()).then(|| say!("study-moves-cut-off")));
        problems
    }

    /// Adds a run of moves, as far as they can be played.
    fn extend(&mut self, node: NodeId, moves: &str) -> Result<NodeId, ReplayError> {
        let mut game = self.game(node);
        let known = game.moves().len();
        let outcome = game.replay(moves);
        let end = self.add_line(node, &game.moves()[known..]);
        outcome.map(|()| end)
    }
}
