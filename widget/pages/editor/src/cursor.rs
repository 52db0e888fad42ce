//! Which part of a scenario is being edited.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use outflank_scenario::source::{Source, Step, Variation};
use serde::{Deserialize, Serialize};

/// Empty for the starting position. Else a step's index, then a variation's and a step's for each
/// variation on the way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor(Vec<usize>);

impl Cursor {
    pub(crate) const START: Self = Self(Vec::new());

    pub(crate) fn first() -> Self {
        Self(vec![0])
    }

    /// Splits the path of a key, such as `steps.1.expect.flips`, into its step and the rest.
    pub(crate) fn of_key(path: &str) -> (Self, String) {
        let (mut indexes, parts) = (Vec::new(), path.split('.').collect::<Vec<_>>());
        let mut rest = parts.as_slice();
        while let ["steps" | "variations", index, after @ ..] = rest
            && let Ok(index) = index.parse()
        {
            indexes.push(index);
            rest = after;
        }
        // A variation's own keys are shown with its first step.
        if !indexes.is_empty() && indexes.len() % 2 == 0 {
            indexes.push(0);
            return (Self(indexes), "variation".into());
        }
        (Self(indexes), rest.join("."))
    }

    /// The step's index in its line; `None` at the start.
    pub(crate) fn index(&self) -> Option<usize> {
        self.0.last().copied()
    }

    /// Another step of the same line. The start belongs to the main line.
    pub(crate) fn at(&self, index: usize) -> Self {
        Self([&self.0[..self.0.len().saturating_sub(1)], &[index]].concat())
    }

    pub(crate) fn next(&self) -> Self {
        self.at(self.index().map_or(0, |index| index + 1))
    }

    /// The first step of one of this step's variations.
    pub(crate) fn enter(&self, variation: usize) -> Self {
        Self([&self.0[..], &[variation, 0]].concat())
    }

    /// The step that offers this variation, and which of its variations it is.
    pub(crate) fn parent(&self) -> Option<(Self, usize)> {
        let [parent @ .., variation, _] = self.0.as_slice() else { return None };
        Some((Self(parent.to_vec()), *variation))
    }

    pub(crate) fn contains(&self, other: &Self) -> bool {
        self == other || !self.0.is_empty() && other.0.starts_with(&self.0)
    }

    pub(crate) fn variation<'a>(&self, source: &'a Source) -> Option<&'a Variation> {
        let (parent, index) = self.parent()?;
        parent.step(source)?.variations.as_ref()?.get(index)
    }

    pub(crate) fn variation_mut<'a>(&self, source: &'a mut Source) -> Option<&'a mut Variation> {
        let (parent, index) = self.parent()?;
        parent.step_mut(source)?.variations.as_mut()?.get_mut(index)
    }

    pub(crate) fn line<'a>(&self, source: &'a Source) -> &'a [Step] {
        match self.parent() {
            Some(_) => self.variation(source).map_or(&[], |variation| &variation.steps),
            None => &source.steps,
        }
    }

    pub(crate) fn line_mut<'a>(&self, source: &'a mut Source) -> Option<&'a mut Vec<Step>> {
        match self.parent() {
            Some(_) => Some(&mut self.variation_mut(source)?.steps),
            None => Some(&mut source.steps),
        }
    }

    pub(crate) fn step<'a>(&self, source: &'a Source) -> Option<&'a Step> {
        self.line(source).get(self.index()?)
    }

    pub(crate) fn step_mut<'a>(&self, source: &'a mut Source) -> Option<&'a mut Step> {
        self.line_mut(source)?.get_mut(self.index()?)
    }

    /// The steps that are played before this one, in order.
    pub(crate) fn earlier<'a>(&self, source: &'a Source) -> Vec<&'a Step> {
        let mut steps = self.parent().map(|(parent, _)| parent.earlier(source)).unwrap_or_default();
        steps.extend(self.line(source).iter().take(self.index().unwrap_or(0)));
        steps
    }

    /// This place if the scenario has it, and else the start.
    pub(crate) fn settled(self, source: &Source) -> Self {
        if self.0.len() % 2 == 1 && self.step(source).is_some() { self } else { Self::START }
    }

    /// Where this place is once the steps of `line`'s line are numbered anew; `None` if it is gone.
    pub(crate) fn among_steps(&self, line: &Self, renumber: Renumbering<'_>) -> Option<Self> {
        self.under(&line.0[..line.0.len().saturating_sub(1)], renumber)
    }

    /// The same for the variations of `step`.
    pub(crate) fn among_variations(&self, step: &Self, renumber: Renumbering<'_>) -> Option<Self> {
        self.under(&step.0, renumber)
    }

    fn under(&self, parent: &[usize], renumber: Renumbering<'_>) -> Option<Self> {
        let mut path = self.0.clone();
        if let Some(index) = path.get_mut(parent.len()).filter(|_| self.0.starts_with(parent)) {
            *index = renumber(*index)?;
        }
        Some(Self(path))
    }
}

/// The new index for each old one that is left.
pub(crate) type Renumbering<'a> = &'a dyn Fn(usize) -> Option<usize>;

impl From<Vec<usize>> for Cursor {
    fn from(path: Vec<usize>) -> Self {
        Self(path)
    }
}

impl FromStr for Cursor {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split_terminator('.').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(usize::to_string).collect::<Vec<_>>().join("."))
    }
}
