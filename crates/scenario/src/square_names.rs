//! Marks the names of squares in an author's words, so that a page can point each out on its board.

use maud::{Markup, Render, html};
use outflank_games::Table;
use outflank_games::checkers::Checkers;
use outflank_yaml::range_in;
use pulldown_cmark::Event;

use crate::Scenario;
use crate::mentions::{Mention, in_text};
use crate::values::GameKind;

/// The most pieces that a side has in Checkers.
const LARGEST_COUNT: u8 = 12;

/// Finds the squares of one scenario's board in a text.
#[derive(Clone, Copy, Debug)]
pub struct SquareNames<'a>(&'a Scenario);

impl Scenario {
    pub fn square_names(&self) -> SquareNames<'_> {
        SquareNames(self)
    }
}

impl SquareNames<'_> {
    /// Adds plain text to `events`. `board` is the id of the board, for words that stand outside it.
    pub fn mark(self, text: &str, board: Option<&str>, events: &mut Vec<Event<'_>>) {
        let rest = self.each(text, board, &mut |before, name| {
            events
                .extend([Event::Text(before.to_owned().into()), Event::InlineHtml(name.0.into())]);
        });
        events.push(Event::Text(rest.to_owned().into()));
    }

    /// The same as HTML, for words on the board itself.
    pub(crate) fn write(self, text: &str, html: &mut String) {
        let rest = self.each(text, None, &mut |before, name| {
            before.render_to(html);
            name.render_to(html);
        });
        rest.render_to(html);
    }

    /// Visits each name with the text before it, and returns the text after the last.
    fn each<'t>(
        self,
        text: &'t str,
        board: Option<&str>,
        visit: &mut dyn FnMut(&str, Markup),
    ) -> &'t str {
        let mut done = 0;
        for mention in in_text(self.0.game(), text) {
            let word = range_in(text, mention.word);
            if self.is_sure(&mention, &text[word.end..]) {
                let name = html! { data value=(mention.squares.join(" ")) data-board=[board] { (mention.word) } };
                visit(&text[done..word.start], name);
                done = word.end;
            }
        }
        &text[done..]
    }

    /// In Checkers a number may be a count or a score. So the story must mark that square or move
    /// on it, and a small one must not have a word after it.
    fn is_sure(self, mention: &Mention<'_>, after: &str) -> bool {
        if self.0.game() == GameKind::Reversi {
            return true;
        }
        let is_in_story = |square: &String| {
            self.0.story.steps().any(|step| {
                let asked =
                    step.exercise.iter().flat_map(|asked| asked.mark.iter().chain(&asked.accept));
                let mut named = step.mark.iter().chain(&step.play).chain(asked);
                named.any(|name| Checkers::touches(name).contains(square))
            })
        };
        let may_count = mention.word.parse().is_ok_and(|number: u8| number <= LARGEST_COUNT)
            && after.trim_start().starts_with(char::is_alphabetic);
        !may_count && !mention.word.contains('–') && mention.squares.iter().all(is_in_story)
    }
}
