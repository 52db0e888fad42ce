//! The positions before and after the step under the cursor.

use outflank_scenario::AnyTable;
use outflank_scenario::source::{Source, Values};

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
        let set_up = AnyTable::set_up(source);
        let mut is_reached = set_up.is_ok();
        let mut before = set_up.unwrap_or_else(|_| {
            let opening = Source { game: source.game, ..Source::default() };
            AnyTable::set_up(&opening).expect("every game has an opening position")
        });
        let steps = cursor.earlier(source).into_iter().chain(cursor.step(source));
        let mut lists: Vec<_> =
            [&source.from].into_iter().chain(steps.map(|it| &it.play)).collect();
        let own = lists.pop().and_then(Option::as_ref);
        for written in lists.into_iter().flatten() {
            is_reached = is_reached && before.play_written(written).1.is_none();
        }
        let mut after = before.clone();
        let played = own.filter(|_| is_reached).map(|written| after.play_written(written));
        let (moves, problem) = played.unwrap_or_default();
        Self { before, after, moves, is_reached, is_played: is_reached && problem.is_none() }
    }

    /// A position with no move to speak of.
    pub(crate) fn still(table: &AnyTable, is_reached: bool) -> Self {
        let (before, after) = (table.clone(), table.clone());
        Self { before, after, moves: Vec::new(), is_reached, is_played: is_reached }
    }

    /// The same step, had it played another move.
    pub(crate) fn instead(&self, written: &str) -> Self {
        let mut scene = Self::still(&self.before, self.is_reached);
        let (moves, problem) = scene.after.play_written(&Values::one(written));
        Self { moves, is_played: self.is_reached && problem.is_none(), ..scene }
    }
}
