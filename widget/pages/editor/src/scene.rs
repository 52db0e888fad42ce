//! The positions before and after the step under the cursor.

use outflank_engine::Color;
use outflank_games::{AnyTable, Table, either};
use outflank_scenario::claims::{self, Occasion, Scrutiny};
use outflank_scenario::notation::{self, play_written};
use outflank_scenario::source::{GameKind, Source, Statement, Values};

use crate::cursor::Cursor;

pub(crate) struct Scene {
    pub(crate) before: AnyTable,
    pub(crate) after: AnyTable,
    /// The step's legal moves by their usual names. At the start, those of `from`.
    pub(crate) moves: Vec<String>,
    /// Whether `before` is the true position. If not, it is the last one that could be reached.
    pub(crate) is_reached: bool,
    /// The same of `after`.
    pub(crate) is_played: bool,
}

impl Scene {
    pub(crate) fn at(source: &Source, cursor: &Cursor) -> Self {
        let set_up = notation::set_up(source);
        let mut is_reached = set_up.is_ok();
        let mut before = set_up.unwrap_or_else(|_| match source.game.unwrap_or_default() {
            GameKind::Reversi => AnyTable::Reversi(Default::default()),
            GameKind::Checkers => AnyTable::Checkers(Default::default()),
        });
        let steps = cursor.earlier(source).into_iter().chain(cursor.step(source));
        let mut lists: Vec<_> =
            [&source.from].into_iter().chain(steps.map(|step| &step.play)).collect();
        let own = lists.pop().and_then(Option::as_ref);
        for written in lists.into_iter().flatten() {
            is_reached = is_reached && play_written(&mut before, written).1.is_none();
        }
        let scene = Self::still(&before, is_reached);
        match own.filter(|_| is_reached) {
            Some(written) => scene.instead(written),
            None => scene,
        }
    }

    /// A position with no move to speak of.
    pub(crate) fn still(table: &AnyTable, is_reached: bool) -> Self {
        let (before, after) = (table.clone(), table.clone());
        Self { before, after, moves: Vec::new(), is_reached, is_played: is_reached }
    }

    /// The same step, had it played other moves.
    pub(crate) fn instead(&self, written: &Values) -> Self {
        let mut scene = Self::still(&self.before, self.is_reached);
        let (moves, problem) = play_written(&mut scene.after, written);
        Self { moves, is_played: self.is_reached && problem.is_none(), ..scene }
    }

    pub(crate) fn mover(&self) -> Option<Color> {
        either!(&self.before, table => table.turn())
    }

    /// The usual name of a move that could be the step's first, or else the word as it was written.
    pub(crate) fn usual_name(&self, written: &str) -> String {
        notation::resolve(&self.before, written).unwrap_or_else(|| written.into())
    }

    pub(crate) fn squares(&self, written: Option<&Values>) -> Vec<String> {
        written.map_or_else(Vec::new, |marks| notation::squares(GameKind::of(&self.after), marks))
    }

    /// Claims that hold after the step. These squares get some of their own.
    pub(crate) fn offers(&self, squares: &[String], effort: Scrutiny<'_>) -> Vec<Statement> {
        let occasion = Occasion { table: &self.after, moved: !self.moves.is_empty(), squares };
        if self.is_played { claims::offers(&occasion, effort) } else { Vec::new() }
    }
}
