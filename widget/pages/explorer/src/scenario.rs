//! A study as a scenario file.

use outflank_engine::Color;
use outflank_review::source::{literal, name, starting_after};
use outflank_scenario::claims::DISCS;
use outflank_scenario::source::{Source, Step, Values, Variation};
use outflank_words::{Catalogue, say};

use crate::study::Study;
use crate::tree::{NodeId, Tree};

impl Study {
    /// The shortest scenario that holds every comment and variation, and the cursor's step in it:
    /// an index, then a variation's and a step's for each variation on the way.
    pub fn draft(&self, words: &Catalogue) -> (Source, Vec<usize>) {
        let (tree, path) = (&self.tree, self.tree.path(self.at));
        let is_plain =
            |&&node: &&NodeId| tree.note(node).is_empty() && tree.children(node).len() < 2;
        let skipped = path.iter().take_while(is_plain).count().min(path.len() - 1);
        let mut cursor = vec![0];
        for pair in path[skipped..].windows(2) {
            let step = cursor.pop().unwrap_or_default();
            cursor.push(step + 1);
            let rank = tree.children(pair[0]).iter().position(|&child| child == pair[1]);
            cursor.extend(rank.and_then(|rank| Some([rank.checked_sub(1)?, 0])).iter().flatten());
        }
        (self.scenario(path[skipped], words), cursor)
    }

    /// A scenario as a file, in which no check takes the players or the event for a statement.
    pub(crate) fn scenario_file(&self, from: NodeId, words: &Catalogue) -> String {
        let mut source = self.scenario(from, words);
        if self.players().is_some() {
            source.title = name(&source.title.value);
        }
        source.summary = source.summary.map(|occasion| name(&occasion.value));
        source.to_yaml()
    }

    /// A scenario that starts at a node, and has a step for every move after it.
    fn scenario(&self, from: NodeId, words: &Catalogue) -> Source {
        let mut first = Step { play: None, ..step(&self.tree, from) };
        first.say.get_or_insert_with(|| {
            let (black, white) = ("{{ discs.black }}", "{{ discs.white }}");
            words.text(&say!("study-scenario-count", black, white)).into()
        });
        let title = self.players().unwrap_or_else(|| say!("study-scenario-title"));
        let summary = self.occasion().map(|occasion| words.text(&occasion));
        Source {
            title: words.text(&title).into(),
            summary: summary.filter(|summary| !summary.trim().is_empty()).map(Into::into),
            steps: [first].into_iter().chain(steps_after(&self.tree, from, words)).collect(),
            ..starting_after(&self.tree.game(from))
        }
    }
}

fn steps_after(tree: &Tree, node: NodeId, words: &Catalogue) -> Vec<Step> {
    let variation = |&other: &NodeId| {
        let title = say!("study-scenario-variation", square = tree.played(other)?.square());
        let steps = [step(tree, other)].into_iter().chain(steps_after(tree, other, words));
        Some(Variation { title: words.text(&title).into(), steps: steps.collect() })
    };
    let fork = |(main, others): (NodeId, &[NodeId])| Step {
        variations: (!others.is_empty()).then(|| others.iter().filter_map(variation).collect()),
        ..step(tree, main)
    };
    tree.forks_after(node).map(fork).collect()
}

/// A node's move and comment. The end of a line also claims its count, which shows how claims look.
fn step(tree: &Tree, node: NodeId) -> Step {
    let discs = tree.position(node).discs();
    let claims = || Color::ALL.into_iter().map(|side| DISCS.of(side, discs[side])).collect();
    Step {
        play: tree.played(node).map(|played| Values::one(played.square())),
        say: Some(literal(tree.note(node).trim())).filter(|say| !say.is_empty()).map(Into::into),
        expect: tree.children(node).is_empty().then(claims),
        ..Step::default()
    }
}
