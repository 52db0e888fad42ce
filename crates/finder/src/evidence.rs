//! What one step says, marks and claims, gathered from each condition in turn.

use outflank_engine::Color;
use outflank_engine::reversi::{Move, Position, Square, SquareSet};
use outflank_features::Chase;
use outflank_games::Value;
use outflank_scenario::GameKind;
use outflank_scenario::claims::{
    Claims, DISCS, Definition, Forced, MOBILITY, PERFECT, SQUARES, Statement, TAKES,
};
use outflank_words::{Message, any, say};

#[derive(Default)]
pub(crate) struct Evidence {
    pub(crate) claims: Claims,
    /// Claims about the position before the move.
    pub(crate) asked: Claims,
    pub(crate) mark: SquareSet,
    pub(crate) sentences: Vec<Message>,
    /// Moves that play the point out, and what is shown after them. Only one condition gets to.
    pub(crate) sequel: Option<(Vec<Square>, Box<Evidence>)>,
}

impl Evidence {
    pub(crate) fn say(&mut self, sentence: Message) {
        if !self.sentences.contains(&sentence) {
            self.sentences.push(sentence);
        }
    }

    pub(crate) fn claim(&mut self, statement: Statement) {
        self.claims.set(statement);
    }

    /// Claims something, and says it.
    pub(crate) fn state(&mut self, statement: &Statement) {
        self.say(statement.sentence());
        self.claim(statement.clone());
    }

    /// Adds to a claim that lists squares, such as `stable`.
    pub(crate) fn list(&mut self, claim: &'static Definition, squares: SquareSet) {
        if !squares.is_empty() {
            self.claims.add(claim.is(squares), GameKind::Reversi);
        }
    }

    /// The same, and marks them.
    pub(crate) fn point_out(&mut self, claim: &'static Definition, squares: SquareSet) {
        self.list(claim, squares);
        self.mark |= squares;
    }

    pub(crate) fn discs(&mut self, position: &Position) {
        for side in Color::ALL {
            self.claim(DISCS.of(side, position.discs()[side]));
        }
    }

    pub(crate) fn mobility(&mut self, position: &Position, side: Color) {
        self.claim(MOBILITY.of(side, position.moves_for(side).len()));
    }

    /// Claims what these squares hold, and marks those with a disc.
    pub(crate) fn squares(&mut self, position: &Position, squares: SquareSet) {
        for square in squares {
            self.claim(SQUARES.at(square, Value::Holder(position.disc_at(square))));
        }
        self.mark |= squares - position.empty_squares();
    }

    pub(crate) fn perfect(&mut self, mover: Color, lead: i32) {
        for (side, lead) in [(mover, lead), (mover.opponent(), -lead)] {
            self.claim(PERFECT.of(side, (32 + lead / 2).cast_unsigned()));
        }
        let (black, white) = ("{{ perfect.black }}", "{{ perfect.white }}");
        self.say(say!("find-perfect-ending", black, white));
    }

    /// Claims that the mover goes on to get one of these squares, and plays out the longest defence.
    pub(crate) fn takes(&mut self, played: &Move, squares: SquareSet, within: u32) {
        let (from, side) = (played.after(), played.side());
        let squares = squares & from.empty_squares();
        let listed = Some(squares.iter().collect());
        self.claim(TAKES.is(Forced { side: side.into(), squares: listed, within }));
        self.say(say!("find-forced", opponent = side.opponent(), side, squares = any(squares)));

        let line = Chase { side, squares }.line(&from, within).unwrap_or_default();
        if let Some(last) = line.last() {
            let mut end = Self::default();
            end.squares(&last.after(), last.square().into());
            end.say(say!("find-forced-line", side, square = last.square()));
            self.then(&line, end);
        }
    }

    pub(crate) fn then(&mut self, moves: &[Move], end: Self) {
        self.sequel = Some((moves.iter().map(Move::square).collect(), end.into()));
    }
}
