//! What the library shows: its report, the filter, the games and the files.

use maud::{Markup, html};
use outflank_archive::{Filter, GamePlace};
use outflank_view::{Control, with_code};
use outflank_words::{Catalogue, Message, say};

use super::Library;
use super::exchange::LibraryAction as Action;
use super::keeping::key_of;
use super::row::row;
use crate::panel::SideButton;

/// More rows than this are better found by searching.
const PAGE: usize = 50;
const MOST_SUGGESTIONS: usize = 12;

impl Library {
    pub(super) fn parts(&self, words: &Catalogue) -> Vec<(&'static str, Markup)> {
        let (count, total) = (self.selection.games.len(), self.archive.games());
        let tally = say!("library-tally", count, total, every = count == total);
        vec![
            ("open-report", self.report_html(words)),
            ("open-filter", self.filter_html(words)),
            ("open-tally", html! { (words.text(&tally)) }),
            ("open-list", self.list_html(words)),
            ("open-files", self.files_html(words)),
        ]
    }

    fn report_html(&self, words: &Catalogue) -> Markup {
        html! {
            @for (said, is_problem) in &self.report { p.problem[*is_problem] { (with_code(said, words)) } }
            @for trouble in self.troubles() { p.problem data-key=(trouble.id()) { (words.text(&trouble)) } }
            @if self.lone.as_ref().is_some_and(|file| self.archive.file(file.id).is_none()) {
                p data-key="add" { (Control::new(Action::AddLone, say!("archive-add")).html(words)) }
            }
        }
    }

    /// The fields keep their own values, which are never drawn over what is being typed.
    fn filter_html(&self, words: &Catalogue) -> Markup {
        let sides = [
            (SideButton::Neither, say!("archive-either-side")),
            (SideButton::Black, say!("black")),
            (SideButton::White, say!("white")),
        ];
        let years = |name: &str, label: Message, chosen: Option<u16>| {
            let gone = chosen.filter(|year| !self.years.contains(year));
            html! {
                label data-key=(name) {
                    (words.text(&label))
                    select name=(name) autocomplete="off" {
                        option value="" { (words.text(&say!("archive-any-year"))) }
                        @for year in self.years.iter().chain(&gone) { option data-key=(year) { (year) } }
                    }
                }
            }
        };
        let Filter { first_year, last_year, .. } = self.filter;
        let clear = Control::new(Action::ClearFilter, say!("archive-clear"));
        html! {
            h3 { (words.text(&say!("archive-title"))) }
            label.player data-key="player" {
                (words.text(&say!("archive-player")))
                input name="player" type="text" list="archive-players" autocomplete="off" spellcheck="false";
            }
            datalist #archive-players {
                @for name in self.selection.players.iter().take(MOST_SUGGESTIONS) { option value=(name) {} }
            }
            label data-key="side" {
                (words.text(&say!("archive-side")))
                select name="side" autocomplete="off" {
                    @for (side, label) in sides { option value=(side) { (words.text(&label)) } }
                }
            }
            (years("first", say!("archive-first-year"), first_year))
            (years("last", say!("archive-last-year"), last_year))
            (clear.enabled(self.filter != Filter::default()).html(words))
        }
    }

    /// The games that reach the position on the board come first.
    fn list_html(&self, words: &Catalogue) -> Markup {
        let (every, here) = (&self.selection.games, &self.survey.games);
        let (shown, has_board) = ((1 + self.more_pages) * PAGE, self.position.is_some());
        let others = every.iter().filter(|place| here.binary_search(place).is_err());
        let others = Vec::from_iter(others.take(shown.saturating_sub(here.len())));
        let heading =
            |said: Message| html! { li.heading data-key=(said.id()) { (words.text(&said)) } };
        let row = |&place: &GamePlace| row(&self.archive.game(place), has_board, words);
        html! {
            @if has_board && !every.is_empty() { (heading(say!("archive-here", count = here.len()))) }
            @for place in here.iter().take(shown) { (row(place)) }
            @if has_board && !others.is_empty() {
                (heading(say!("archive-elsewhere", count = every.len() - here.len())))
            }
            @for place in others { (row(place)) }
            @if every.len() > shown {
                li data-key="more" {
                    button type="button" data-more data-action=(Action::More) { (words.text(&say!("library-more"))) }
                }
            }
        }
    }

    fn files_html(&self, words: &Catalogue) -> Markup {
        let unreadable = self.keeping.unreadable.iter();
        let unreadable = unreadable
            .map(|(key, (name, _))| (key.clone(), name, say!("archive-file-unreadable"), true));
        let readable =
            self.archive.files().iter().map(|file| match self.keeping.unsaved.get(&key_of(file)) {
                Some(Some(_)) => (key_of(file), &file.name, say!("archive-file-unsaved"), true),
                _ => (
                    key_of(file),
                    &file.name,
                    say!("archive-file-games", count = file.games()),
                    false,
                ),
            });
        let files = Vec::from_iter(unreadable.chain(readable));
        html! {
            @if !files.is_empty() {
                // The reader's own opening and closing of it is kept by the page.
                details {
                    summary { (words.text(&say!("archive-files", count = files.len()))) }
                    p.study-note { (words.text(&say!("archive-kept"))) }
                    ul {
                        @for (key, name, state, is_problem) in files {
                            li data-key=(key) {
                                p { b { (name) } " " small.problem[is_problem] { (words.text(&state)) } }
                                button.button type="button" data-action=(Action::Remove(key.clone()))
                                    aria-label=(words.text(&say!("archive-remove-file", name))) {
                                    (words.text(&say!("archive-remove")))
                                }
                                (self.question(&key, &say!("archive-remove-question", name), words))
                            }
                        }
                    }
                    (Control::new(Action::Remove(String::new()), say!("archive-remove-all")).html(words))
                    (self.question("", &say!("archive-remove-all-question"), words))
                }
            }
        }
    }

    /// It stands below the button that raised it, never in its place.
    fn question(&self, key: &str, asked: &Message, words: &Catalogue) -> Markup {
        html! {
            @if self.keeping.in_question.as_deref() == Some(key) {
                .notice data-key="question" role="group" aria-labelledby="archive-question" {
                    p #archive-question { (words.text(asked)) }
                    p.actions {
                        (Control::new(Action::Spare, say!("archive-remove-no")).primary(true).html(words))
                        (Control::new(Action::Confirm, say!("archive-remove-yes")).html(words))
                    }
                }
            }
        }
    }
}
