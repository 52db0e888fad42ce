//! A tree of variations, and its notation: `f5d6(f6e6)c3`, where brackets after a move hold
//! another way to go on in its place.

use outflank_engine::reversi::{Game, Move, Position, ReplayError};
use outflank_words::{Message, say};

/// Keeps a page quick and its link within what browsers take.
const MOST_MOVES: usize = 4000;

/// A position in a [`Tree`].
pub(crate) type Node = usize;
pub(crate) const ROOT: Node = 0;

#[derive(Clone, Debug, Default)]
struct Entry {
    played: Option<Move>,
    parent: Option<Node>,
    /// The main continuation comes first.
    children: Vec<Node>,
    note: String,
    /// The result that a file gave for a game that ended here.
    result: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    start: Position,
    entries: Vec<Entry>,
}

impl Default for Tree {
    fn default() -> Self {
        Self::new(Position::opening())
    }
}

impl Tree {
    pub(crate) fn new(start: Position) -> Self {
        Self { start, entries: vec![Entry::default()] }
    }

    pub(crate) fn played(&self, node: Node) -> Option<Move> {
        self.entries[node].played
    }

    pub(crate) fn position(&self, node: Node) -> Position {
        self.played(node).map_or(self.start, |played| played.after())
    }

    pub(crate) fn parent(&self, node: Node) -> Option<Node> {
        self.entries[node].parent
    }

    pub(crate) fn children(&self, node: Node) -> &[Node] {
        &self.entries[node].children
    }

    pub(crate) fn note(&self, node: Node) -> &str {
        &self.entries[node].note
    }

    pub(crate) fn add_note(&mut self, node: Node, text: &str) {
        let note = &mut self.entries[node].note;
        note.extend([if note.is_empty() { "" } else { " " }, text]);
    }

    pub(crate) fn result(&self, node: Node) -> &str {
        &self.entries[node].result
    }

    pub(crate) fn set_result(&mut self, node: Node, result: String) {
        self.entries[node].result = result;
    }

    /// The nodes from the root to this one.
    pub(crate) fn path(&self, node: Node) -> Vec<Node> {
        let mut path: Vec<_> =
            std::iter::successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    /// Where the main continuation from a node ends.
    pub(crate) fn end_of(&self, node: Node) -> Node {
        self.children(node).first().map_or(node, |&next| self.end_of(next))
    }

    /// The game that leads to a node.
    pub(crate) fn game(&self, node: Node) -> Game {
        let mut game = Game::new(self.start);
        for played in self.path(node).into_iter().filter_map(|node| self.played(node)) {
            let replayed = game.play(played.square());
            debug_assert!(replayed.is_ok(), "a tree holds only legal moves");
        }
        game
    }

    /// The node after a legal move from this one, added if it is new.
    pub(crate) fn add(&mut self, parent: Node, played: Move) -> Node {
        let known = self.children(parent).iter().find(|&&child| self.played(child) == Some(played));
        known.copied().unwrap_or_else(|| {
            let node = self.entries.len();
            self.entries[parent].children.push(node);
            self.entries.push(Entry {
                played: Some(played),
                parent: Some(parent),
                ..Entry::default()
            });
            node
        })
    }

    /// The same for several moves in a row.
    pub(crate) fn add_line(&mut self, parent: Node, line: &[Move]) -> Node {
        line.iter().fold(parent, |node, &played| self.add(node, played))
    }

    /// Cuts off a node and all that follows it.
    pub(crate) fn remove(&mut self, node: Node) {
        if let Some(parent) = self.parent(node) {
            self.entries[parent].children.retain(|&child| child != node);
        }
    }

    pub(crate) fn is_on_main_line(&self, node: Node) -> bool {
        self.path(self.end_of(ROOT)).contains(&node)
    }

    /// Makes the line through a node the main one.
    pub(crate) fn promote(&mut self, node: Node) {
        for pair in self.path(node).windows(2) {
            self.remove(pair[1]);
            self.entries[pair[0]].children.insert(0, pair[1]);
        }
    }

    /// Each fork on the main line from a node: its main move, and the others.
    pub(crate) fn forks_after(&self, node: Node) -> impl Iterator<Item = (Node, &[Node])> {
        let fork = |node| self.children(node).split_first().map(|(&main, others)| (main, others));
        std::iter::successors(fork(node), move |&(main, _)| fork(main))
    }

    /// The notation, and its nodes: the root, then every move as it is written. Links count them so.
    pub(crate) fn written(&self) -> (String, Vec<Node>) {
        let mut written = (String::new(), vec![ROOT]);
        self.write_after(ROOT, &mut written);
        written
    }

    fn write_after(&self, node: Node, written: &mut (String, Vec<Node>)) {
        let write = |node, (notation, order): &mut (String, Vec<Node>)| {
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
            if self.entries.len() > MOST_MOVES {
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
    fn extend(&mut self, node: Node, moves: &str) -> Result<Node, ReplayError> {
        let mut game = self.game(node);
        let known = game.moves().len();
        let outcome = game.replay(moves);
        let end = self.add_line(node, &game.moves()[known..]);
        outcome.map(|()| end)
    }
}
