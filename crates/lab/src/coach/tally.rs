//! How often each idea holds, and how often it is the one given.

use std::collections::BTreeSet;

use outflank_coach::{Idea, Playouts};

/// An idea must hold this many times as often against the mistake as against the better move.
const LEAST_RATIO: usize = 3;
/// Percentages of the listed mistakes.
const MOST_FOR_ONE_IDEA: f64 = 40.0;
const MOST_UNEXPLAINED: f64 = 15.0;

struct Row {
    idea: Idea,
    holds: usize,
    swapped: usize,
    given: usize,
    /// How often its facts are true either way round, whatever the move gets in return.
    facts: [usize; 2],
}

pub(super) struct Tally {
    rows: Vec<Row>,
    mistakes: usize,
}

/// The ideas that hold, each once.
fn ideas(playouts: &Playouts) -> BTreeSet<Idea> {
    playouts.explanations().iter().filter_map(|mistake| mistake.idea).collect()
}

impl Tally {
    pub(super) fn of(mistakes: &[Playouts]) -> Self {
        let others = Vec::from_iter(mistakes.iter().cloned().map(Playouts::swapped));
        let both_ways = |found: fn(&Playouts) -> BTreeSet<Idea>| {
            [mistakes, &others].map(|all| Vec::from_iter(all.iter().flat_map(found)))
        };
        let [holds, swapped] = both_ways(ideas);
        let facts = both_ways(|both| both.facts().into_iter().collect());
        let given = Vec::from_iter(mistakes.iter().filter_map(|both| both.mistake()?.idea));
        let row = |idea| {
            let count = |found: &[Idea]| found.iter().filter(|&&other| other == idea).count();
            let facts = facts.each_ref().map(|found| count(found));
            Row {
                idea,
                holds: count(&holds),
                swapped: count(&swapped),
                given: count(&given),
                facts,
            }
        };
        Self { rows: Idea::ALL.map(row).into(), mistakes: mistakes.len() }
    }

    fn unexplained(&self) -> usize {
        self.mistakes - self.rows.iter().map(|row| row.given).sum::<usize>()
    }

    fn percent(&self, count: usize) -> f64 {
        100.0 * count as f64 / self.mistakes as f64
    }

    pub(super) fn print(&self) {
        println!("| idea | holds | holds when swapped | ratio | given | share | facts alone |");
        println!("|{}", " --- |".repeat(7));
        for &Row { idea, holds, swapped, given, facts } in &self.rows {
            let [ratio, alone] = [[holds, swapped], facts].map(|[holds, swapped]| match swapped {
                0 => "-".to_owned(),
                _ => format!("{:.1}", holds as f64 / swapped as f64),
            });
            let (id, share) = (idea.id(), self.percent(given));
            println!(
                "| `{id}` | {holds} | {swapped} | {ratio} | {given} | {share:.1}% | {alone} |"
            );
        }
        let none = self.unexplained();
        println!("| no reason | | | | {none} | {:.1}% | |", self.percent(none));
    }

    /// The targets that are not met.
    pub(super) fn misses(&self) -> Vec<String> {
        let mut misses = Vec::new();
        for &Row { idea, holds, swapped, given, .. } in &self.rows {
            if holds < LEAST_RATIO * swapped {
                misses.push(format!("{} is under {LEAST_RATIO} to 1", idea.id()));
            }
            if self.percent(given) > MOST_FOR_ONE_IDEA {
                misses.push(format!("{} is given for over {MOST_FOR_ONE_IDEA}%", idea.id()));
            }
        }
        if self.percent(self.unexplained()) > MOST_UNEXPLAINED {
            misses.push(format!("over {MOST_UNEXPLAINED}% have no reason"));
        }
        misses
    }
}
