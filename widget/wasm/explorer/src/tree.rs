//! A tree of variations, and its notation: `f5d6(f6e6)c3`, where brackets after a move hold
//! another way to go on in its place.

use outflank_engine::reversi::{Game, Move, Position};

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
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    start: Position,
    entries: Vec<Entry>,
}

/// One piece of the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Move(Node, Move),
    Open,
    Close,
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

    /// The nodes from the root to this one.
    pub(crate) fn path(&self, node: Node) -> Vec<Node> {
        let mut path: Vec<_> = std::iter::successors(Some(node), |&it| self.parent(it)).collect();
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
        let known = self.children(parent).iter().find(|&&it| self.played(it) == Some(played));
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

    pub(crate) fn tokens(&self) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.write_after(ROOT, &mut tokens);
        tokens
    }

    fn write_after(&self, node: Node, tokens: &mut Vec<Token>) {
        let Some((&main, others)) = self.children(node).split_first() else { return };
        let token = |node| self.played(node).map(|played| Token::Move(node, played));
        tokens.extend(token(main));
        for &other in others {
            tokens.push(Token::Open);
            tokens.extend(token(other));
            self.write_after(other, tokens);
            tokens.push(Token::Close);
        }
        self.write_after(main, tokens);
    }

    /// The root, then every move in the order of the notation. Links count nodes this way.
    pub(crate) fn written_order(&self) -> Vec<Node> {
        let node = |token| if let Token::Move(node, _) = token { Some(node) } else { None };
        [ROOT].into_iter().chain(self.tokens().into_iter().filter_map(node)).collect()
    }

    pub(crate) fn notation(&self) -> String {
        let text = |token| match token {
            Token::Move(_, played) => played.square().to_string(),
            Token::Open => "(".into(),
            Token::Close => ")".into(),
        };
        self.tokens().into_iter().map(text).collect()
    }

    /// Adds written moves, and returns what is wrong with them. A bad move ends its own line only.
    pub(crate) fn read(&mut self, notation: &str) -> Vec<String> {
        let mut problems = Vec::new();
        // `None` is a line that has gone wrong, whose remaining moves cannot be understood.
        let (mut at, mut outer) = (Some(ROOT), Vec::new());
        for piece in notation.split_inclusive(['(', ')']) {
            let moves = piece.trim_end_matches(['(', ')']);
            if self.entries.len() > MOST_MOVES {
                problems
                    .push(format!("It has more than {MOST_MOVES} moves; the rest are left out."));
                return problems;
            }
            at = at.and_then(|node| {
                let place = if outer.is_empty() { "" } else { " of a variation" };
                let result = self.extend(node, moves);
                result
                    .map_err(|(number, cause)| {
                        problems.push(format!("Move {number}{place} cannot be played: {cause}."))
                    })
                    .ok()
            });
            if piece.ends_with('(') {
                if at == Some(ROOT) {
                    problems
                        .push("A variation opens before any move that it could replace.".into());
                }
                outer.push(at);
                at = at.and_then(|node| self.parent(node));
            } else if piece.ends_with(')') {
                at = outer.pop().unwrap_or_else(|| {
                    problems.push("A `)` closes no variation.".into());
                    None
                });
            }
        }
        if !outer.is_empty() {
            problems.push("A variation is not closed, so the link may be cut off.".into());
        }
        problems
    }

    /// Adds a run of moves. A failure gives the bad move's number and what is wrong with it.
    fn extend(&mut self, node: Node, moves: &str) -> Result<Node, (usize, String)> {
        let mut game = self.game(node);
        let known = game.moves().len();
        let outcome = game.replay(moves);
        let end = game.moves()[known..].iter().fold(node, |node, &played| self.add(node, played));
        outcome.map(|()| end).map_err(|error| (error.number(), error.cause().into()))
    }
}
