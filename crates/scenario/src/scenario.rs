use std::ops::Range;

use maud::PreEscaped;
use outflank_games::AnyTable;
use outflank_story::Story;
use outflank_view::Prose;
use outflank_words::Catalogue;

use crate::markdown::Markdown;
use crate::render;
use crate::values::GameKind;

/// A scenario whose every move is legal and whose every claim is proved.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// Its prose waits for the page that shows it, which decides its links and its language.
    pub(crate) story: Story<Markdown>,
    /// The game at the story's start, which each view would otherwise replay.
    pub(crate) start: AnyTable,
    pub(crate) summary: Option<String>,
    pub(crate) tags: Vec<String>,
    pub(crate) links: Vec<(String, Range<usize>)>,
}

impl Scenario {
    pub fn title(&self) -> &str {
        &self.story.title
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
        self.story.rendered(&|passage| match &*passage.worded(words) {
            "" => Prose::default(),
            text => Prose::new(PreEscaped(render::to_html(text, link)), render::to_text(text)),
        })
    }
}
