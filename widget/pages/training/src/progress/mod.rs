//! The page that shows a reader their level, and what to work on.

mod games;
mod graph;
mod themes;

use maud::{Markup, html};
use outflank_bridge::{Drawing, Page};
use outflank_words::{Catalogue, Message, say};
use serde::Deserialize;

use self::games::{ReviewRecord, SavedReason};
use crate::clock::Clock;
use crate::drills::{Drill, Skill};
use crate::record::{Outcome, Record, Stored, points};
use crate::today::{NoAction, Site};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    Clock(Clock),
    Record(Stored),
    Skills(Vec<Skill>),
    /// The latest first.
    Reviews(Vec<ReviewRecord>),
    Reasons(Vec<SavedReason>),
    /// The routes of the lessons that are done.
    Done(Vec<String>),
}

#[derive(Debug, Default)]
pub struct Progress {
    site: Site,
    clock: Clock,
    record: Record,
    skills: Vec<Skill>,
    reviews: Vec<ReviewRecord>,
    reasons: Vec<SavedReason>,
    done: Vec<String>,
}

/// A line of a list: something that the reader does well or badly, and where to work on it.
struct Finding {
    name: Message,
    measure: Message,
    /// How much of its bar is filled, in hundredths.
    share: Option<u64>,
    advice: Option<Message>,
    lesson: &'static str,
    /// The fragment that leads to puzzles on it.
    puzzles: Option<String>,
}

impl Progress {
    pub fn new(site: &str) -> Self {
        Self { site: Site::read(site), ..Self::default() }
    }

    fn tiles(&self, words: &Catalogue) -> Markup {
        let (record, lessons) = (&self.record, &self.site.lessons);
        let rating = match record.rated().next() {
            Some(_) => say!("verbatim", argument = points(record.rating())),
            None => say!("progress-unrated"),
        };
        let solved =
            record.rated().filter(|entry| entry.attempt.outcome == Outcome::Solved).count();
        let done = lessons.iter().filter(|lesson| self.done.contains(&lesson.0)).count();
        let is_provisional = record.is_provisional() && record.rated().next().is_some();
        let of = |some: usize, all: usize| say!("progress-share", some, all);
        let tiles = [
            self.site.has_pack.then(|| (say!("progress-rating", is_provisional), rating)),
            Some((
                say!("progress-streak"),
                say!("progress-days", days = record.streak(self.clock)),
            )),
            self.site.has_pack.then(|| (say!("progress-solved"), of(solved, record.entries.len()))),
            (!lessons.is_empty()).then(|| (say!("progress-lessons"), of(done, lessons.len()))),
        ];
        html! {
            dl.tiles {
                @for (name, value) in tiles.iter().flatten() {
                    div { dt { (words.text(name)) } dd { (words.text(value)) } }
                }
            }
        }
    }

    fn drills(&self, words: &Catalogue) -> Markup {
        html! {
            ul.findings {
                @for drill in Drill::ALL {
                    @let (best, levels) = (drill.skill(&self.skills).best, drill.levels());
                    li {
                        a href=[self.site.address("drills/", &["drill=", drill.id()].concat())] { (words.text(&drill.name())) }
                        " " span { (words.text(&say!("progress-drill", best, levels))) }
                        (bar((100 * best / levels).into()))
                    }
                }
            }
        }
    }

    /// What would fill an empty section, and the way there.
    fn invitation(
        &self,
        told: &Message,
        route: &str,
        label: &Message,
        words: &Catalogue,
    ) -> Markup {
        html! {
            .invitation {
                p { (words.text(told)) }
                @if let Some(address) = self.site.address(route, "") {
                    a.button href=(address) { (words.text(label)) }
                }
            }
        }
    }

    fn findings(&self, findings: impl IntoIterator<Item = Finding>, words: &Catalogue) -> Markup {
        html! {
            ul.findings {
                @for Finding { name, measure, share, advice, lesson, puzzles } in findings {
                    @let lesson = self.site.lessons.iter().find(|known| known.0 == lesson);
                    @let puzzles = puzzles.filter(|_| self.site.has_pack);
                    li {
                        b { (words.text(&name)) } " " span { (words.text(&measure)) }
                        @if let Some(share) = share { (bar(share)) }
                        @if let Some(advice) = advice { p { (words.text(&advice)) } }
                        p.ways {
                            @if let Some((route, title)) = lesson {
                                a href={ (self.site.root) (route) } { (words.text(&say!("progress-lesson", title))) } " "
                            }
                            @if let Some(address) = puzzles.and_then(|fragment| self.site.address("puzzles/", &fragment)) {
                                a href=(address) aria-label=(words.text(&say!("progress-puzzles-on", name = &name))) {
                                    (words.text(&say!("progress-puzzles")))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

/// It repeats a number that stands beside it, so a screen reader passes over it.
fn bar(hundredths: u64) -> Markup {
    html! { .bar aria-hidden="true" { i style={ "width:" (hundredths.min(100)) "%" } {} } }
}

impl Page for Progress {
    type Action = NoAction;
    type News = News;
    type Effect = ();
    const IS_PLAIN: bool = true;

    fn act(&mut self, action: NoAction, _: &Catalogue) -> Vec<()> {
        match action {}
    }

    fn hear(&mut self, news: News, _: &Catalogue) -> Vec<()> {
        match news {
            News::Clock(clock) => self.clock = clock,
            News::Record(stored) => self.record = stored.into(),
            News::Skills(skills) => self.skills = skills,
            News::Reviews(reviews) => self.reviews = reviews,
            News::Reasons(reasons) => self.reasons = reasons,
            News::Done(done) => self.done = done,
        }
        Vec::new()
    }

    fn draw(&self, words: &Catalogue) -> Drawing {
        let section = |title: Message, inside: Markup| {
            html! {
                section data-key=(title.id()) { h2 { (words.text(&title)) } (inside) }
            }
        };
        let page = html! {
            (self.tiles(words))
            @if self.site.has_pack { (section(say!("progress-over-time"), self.graph(words))) }
            @if self.site.has_pack && self.record.rated().next().is_some() {
                (section(say!("progress-themes"), self.themes(words)))
            }
            (section(say!("progress-games"), self.games(words)))
            @if self.site.address("drills/", "").is_some() { (section(say!("progress-drills"), self.drills(words))) }
        };
        Drawing { parts: vec![("progress", page)], ..Drawing::default() }
    }
}
