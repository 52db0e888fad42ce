use std::ops::Range;

use crate::render::{escape, markdown};

use crate::source::GameKind;
use crate::{AnyTable, Session, Story, Table};

/// A scenario whose every move is legal and whose every claim is proved.
#[derive(Clone, Debug)]
pub struct Scenario {
    /// Its prose is still Markdown, because links depend on the page that shows it.
    pub(crate) story: Story,
    /// The game at the story's start, which each view would otherwise replay.
    pub(crate) start: AnyTable,
    pub(crate) summary: Option<String>,
    pub(crate) plain_text: String,
    pub(crate) exercises: usize,
    pub(crate) tags: Vec<String>,
    pub(crate) links: Vec<(String, Range<usize>)>,
}

/// Where a board is going.
#[derive(Clone, Copy)]
pub struct Embed<'a> {
    /// What the board is known by in saved progress and across a reload.
    pub id: &'a str,
    /// The way from the page to the site's root, such as `../../`.
    pub root: &'a str,
    /// Turns a caption's link, as written, into the address that this page needs.
    pub link: &'a dyn Fn(&str) -> String,
}

impl std::fmt::Debug for Embed<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Embed").field("id", &self.id).finish_non_exhaustive()
    }
}

/// One exercise, for paper. The diagram is SVG; `ask` and `explanation` are HTML.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Question {
    pub diagram: String,
    pub standing: String,
    pub ask: String,
    pub answers: Vec<String>,
    /// The moves that `explanation` follows.
    pub played: Vec<String>,
    pub explanation: String,
}

/// The static views of a session, whatever its game.
trait Views {
    fn live(&self, root: &str) -> String;
    fn figures(&self) -> String;
    fn picture(&self) -> String;
    fn pictures(&self) -> String;
    fn questions(&self) -> Vec<Question>;
}

impl<T: Table> Views for Session<T> {
    fn live(&self, root: &str) -> String {
        self.dormant_html(root)
    }

    fn figures(&self) -> String {
        self.diagrams()
    }

    fn picture(&self) -> String {
        self.thumbnail()
    }

    fn pictures(&self) -> String {
        self.stills()
    }

    fn questions(&self) -> Vec<Question> {
        self.worksheet()
    }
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
        match self.start {
            AnyTable::Reversi(_) => GameKind::Reversi,
            AnyTable::Checkers(_) => GameKind::Checkers,
        }
    }

    /// How many exercises it holds.
    pub fn exercises(&self) -> usize {
        self.exercises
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
    pub fn plain_text(&self) -> &str {
        &self.plain_text
    }

    /// Its first position as a decorative SVG.
    pub fn thumbnail(&self) -> String {
        self.views(self.story.opening()).picture()
    }

    /// Its steps as small captioned figures that need no script.
    pub fn stills(&self, link: &dyn Fn(&str) -> String) -> String {
        self.views(self.lines_in_html(link)).pictures()
    }

    /// Its exercises, for a worksheet.
    pub fn questions(&self, link: &dyn Fn(&str) -> String) -> Vec<Question> {
        self.views(self.lines_in_html(link)).questions()
    }

    /// What a [`Session`] takes.
    pub fn story(&self, link: &dyn Fn(&str) -> String) -> Story {
        Story { start: self.story.start.clone(), ..self.lines_in_html(link) }
    }

    /// The story without the moves that lead to its start, which a static view has no use for.
    fn lines_in_html(&self, link: &dyn Fn(&str) -> String) -> Story {
        let Story { title, intro, lines, .. } = &self.story;
        let (title, intro, lines) = (title.clone(), intro.clone(), lines.clone());
        let mut story = Story { title, intro, lines, ..Story::default() };
        story
            .prose_mut()
            .filter(|text| !text.is_empty())
            .for_each(|text| *text = markdown::to_html(text, link));
        story
    }

    /// The whole `<outflank-board>`: its first view, its diagrams, and its story as JSON.
    pub fn html(&self, embed: &Embed<'_>) -> String {
        let story = self.story(embed.link);
        // With no `<` left in it, no text can end the script element early.
        let json = serde_json::to_string(&story).unwrap_or_default().replace('<', "\\u003c");
        let views = self.views(story);
        let (live, figures) = (views.live(embed.root), views.figures());
        let opening = format!(
            r#"<outflank-board data-story="{}" data-game="{}" data-root="{}" role="group" aria-label="{title}"><p class="board-title">{title}</p><div class="board-live" inert style="--longest:{}">"#,
            escape(embed.id),
            self.game().key(),
            escape(embed.root),
            self.longest_caption(),
            title = escape(self.title()),
        );
        [
            &opening,
            &live,
            r#"</div><div class="board-diagrams">"#,
            &figures,
            r#"</div><script type="application/json">"#,
            &json,
            "</script></outflank-board>",
        ]
        .concat()
    }

    /// In characters, so that the page can keep room for it from the start.
    fn longest_caption(&self) -> usize {
        const PER_PARAGRAPH: usize = 30;
        const PER_BUTTON: usize = 70;
        let length = |text: &str| -> usize {
            markdown::to_text(text).lines().map(|line| line.chars().count() + PER_PARAGRAPH).sum()
        };
        let steps = self.story.lines.iter().flat_map(|line| &line.steps);
        let questions = self.story.exercises().flat_map(|exercise| {
            let replies = exercise.replies.iter().map(|reply| length(&reply.say));
            replies.chain([length(&exercise.ask) + length(&exercise.hint)])
        });
        steps
            .map(|step| length(&step.say) + PER_BUTTON * step.variations.len().saturating_sub(1))
            .chain(questions)
            .fold(length(&self.story.intro), usize::max)
    }

    fn views(&self, story: Story) -> Box<dyn Views> {
        const VERIFIED: &str = "the verifier has replayed this story";
        match self.start.clone() {
            AnyTable::Reversi(start) => {
                Box::new(Session::starting_at(start, story).expect(VERIFIED))
            }
            AnyTable::Checkers(start) => {
                Box::new(Session::starting_at(start, story).expect(VERIFIED))
            }
        }
    }
}
