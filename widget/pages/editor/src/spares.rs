//! What a switch in the form has taken out of the scenario, kept so that switching back restores it.

use outflank_scenario::source::{Claims, GameKind, Source, Step, Values};
use serde::{Deserialize, Serialize};

use crate::cursor::Cursor;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Spares {
    /// Each holds only a game and a start, and the latest is last.
    starts: Vec<Source>,
    steps: Vec<(Cursor, StepSpares)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct StepSpares {
    /// A step with only the keys of an exercise.
    pub(crate) exercise: Option<Box<Step>>,
    pub(crate) listed: Option<Values>,
    pub(crate) claims: Option<Claims>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) margin: Option<u32>,
    /// Lines of several moves that the story took after answers that it no longer plays.
    pub(crate) plays: Vec<Values>,
}

impl Spares {
    /// Takes the start out of a scenario.
    pub(crate) fn put_start(&mut self, source: &mut Source) {
        let (from, board, turn) = (source.from.take(), source.board.take(), source.turn.take());
        let start = Source { game: source.game, from, board, turn, ..Source::default() };
        self.starts.retain(|other| kind(other) != kind(&start));
        self.starts.push(start);
    }

    /// Gives a scenario the latest start for its game, of the kind asked for if one is.
    pub(crate) fn take_start(&mut self, source: &mut Source, has_board: Option<bool>) {
        let fits = |start: &Source| {
            let (game, with_board) = kind(start);
            game == kind(source).0 && has_board.is_none_or(|wanted| wanted == with_board)
        };
        if let Some(index) = self.starts.iter().rposition(fits) {
            let Source { from, board, turn, .. } = self.starts.remove(index);
            (source.from, source.board, source.turn) = (from, board, turn);
        }
    }

    pub(crate) fn of_step(&self, cursor: &Cursor) -> Option<&StepSpares> {
        self.steps.iter().find(|(owner, _)| owner == cursor).map(|(_, spares)| spares)
    }

    pub(crate) fn of_step_mut(&mut self, cursor: &Cursor) -> &mut StepSpares {
        let index = self.steps.iter().position(|(owner, _)| owner == cursor).unwrap_or_else(|| {
            self.steps.push((cursor.clone(), StepSpares::default()));
            self.steps.len() - 1
        });
        &mut self.steps[index].1
    }

    /// Keeps each step's spares with it when steps are added, moved or deleted.
    pub(crate) fn follow(&mut self, moved: impl Fn(&Cursor) -> Option<Cursor>) {
        self.steps.retain_mut(|(owner, _)| moved(owner).map(|place| *owner = place).is_some());
    }
}

fn kind(start: &Source) -> (GameKind, bool) {
    (start.game.unwrap_or_default(), start.board.is_some())
}
