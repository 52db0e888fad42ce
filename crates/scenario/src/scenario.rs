use std::ops::Range;

use outflank_games::{AnyTable, Table, Value, either};
use outflank_story::{Medium, Story};
use outflank_words::{Catalogue, Message, say};

use crate::claims::quote;
use crate::grounds::Ground;
use crate::markdown::Markdown;
use crate::proofs::Proofs;
use crate::render::{self, Captions};
use crate::values::GameKind;

/// A scenario whose every move is legal and whose every claim is proved.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// Its prose waits for the page that shows it, which decides its links and its language.
    pub(crate) story: Story<Markdown>,
    /// The game at the story's start, which each view would otherwise replay.
    pub(crate) start: AnyTable,
    /// The author's own title, if this is a translation.
    pub(crate) source_title: Option<String>,
    /// A hash of the text that it was verified from.
    pub(crate) fingerprint: u64,
    pub(crate) summary: Option<String>,
    pub(crate) tags: Vec<String>,
    pub(crate) links: Vec<(String, Range<usize>)>,
    pub(crate) grounds: Vec<Ground>,
    /// The line and the step of each exercise whose right answers an estimate chose.
    pub(crate) estimated: Vec<(usize, Option<usize>)>,
}

impl Scenario {
    pub fn title(&self) -> &str {
        &self.story.title
    }

    /// The title that names it in anchors and in a lesson's facts, whatever its language.
    pub fn source_title(&self) -> &str {
        self.source_title.as_deref().unwrap_or(self.title())
    }

    /// Plain text.
    pub fn summary(&self) -> Option<&str> {
        self.summary.as_deref()
    }

    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    pub fn game(&self) -> GameKind {
        GameKind::of(&self.start)
    }

    /// How many exercises it holds.
    pub fn exercises(&self) -> usize {
        self.story.exercises().count()
    }

    /// The address of each link in its captions, and where that stands in the source.
    pub fn links(&self) -> &[(String, Range<usize>)] {
        &self.links
    }

    /// What was proved of it and what was estimated, in reading order.
    pub fn grounds(&self) -> &[Ground] {
        &self.grounds
    }

    /// How many steps its main line has.
    pub fn steps(&self) -> usize {
        self.story.lines[0].steps.len()
    }

    /// The game after so many steps of the main line.
    pub fn table_after(&self, steps: usize) -> Option<AnyTable> {
        let mut table = self.start.clone();
        for name in self.story.lines[0].steps.get(..steps)?.iter().flat_map(|step| &step.play) {
            either!(&mut table, table => table.play(name)).ok()?;
        }
        Some(table)
    }

    /// A fact as the caption of that step would quote it, or what to tell the author.
    pub fn fact(&self, written: &str, step: usize, proofs: &Proofs) -> Result<Value, Message> {
        let table = self.table_after(step);
        let table = table.ok_or_else(|| say!("fact-no-such-step", step, steps = self.steps()))?;
        let own = self.story.lines[0].steps[..step].last();
        quote(&table, written, own.is_some_and(|step| !step.play.is_empty()), proofs)
    }

    /// The script that a page with this board must load, among the site's assets.
    pub fn script(&self) -> &'static str {
        match self.game() {
            GameKind::Reversi => "js/lesson.js",
            GameKind::Checkers => "js/checkers-lesson.js",
        }
    }

    /// Its captions and questions without formatting, for search. Answers are left out.
    pub fn plain_text(&self, words: &Catalogue) -> String {
        let steps = self.story.steps();
        let prose = steps.map(|step| step.exercise.as_ref().map_or(&step.say, |asked| &asked.ask));
        prose.map(|passage| render::to_text(&passage.worded(words))).collect::<Vec<_>>().join("\n")
    }

    /// The game at the story's start.
    pub fn start(&self) -> &AnyTable {
        &self.start
    }

    /// As much of the story as its first picture needs.
    pub fn opening(&self) -> Story {
        self.story.opening()
    }

    /// The story for one page. `link` turns a caption's link, as written, into that page's address.
    pub fn story(&self, link: &dyn Fn(&str) -> String, words: &Catalogue) -> Story {
        self.story_for(Medium::Live, link, words)
    }

    /// The same for diagrams and worksheets.
    pub fn printed_story(&self, link: &dyn Fn(&str) -> String, words: &Catalogue) -> Story {
        self.story_for(Medium::Paper, link, words)
    }

    fn story_for(&self, medium: Medium, link: &dyn Fn(&str) -> String, words: &Catalogue) -> Story {
        self.story.rendered(medium, &|passage| {
            let (names, language) = (self.square_names(), passage.language.as_deref());
            render::to_prose(passage.worded(words).into_owned(), Captions { link, names, language })
        })
    }
}
