//! The words beside a board.

use maud::{Markup, Render, html};
use outflank_words::{Catalogue, Message, Origin, say, sentences};
use serde::{Deserialize, Serialize};

/// What a board's one status region says.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub judgement: Option<Judgement>,
    pub event: Narration,
    /// The event is the answer to a touch, and no part of the game.
    pub is_aside: bool,
    pub caption: Vec<CaptionPart>,
}

/// What a reader is told of their move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right,
    Better,
    /// A good move, but no answer to the question.
    Unasked,
    Wrong,
    Mistake,
}

/// What happened, in whole sentences.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Narration {
    /// What everybody gets.
    pub shown: Vec<Message>,
    /// What a screen reader adds, since the board shows it to everybody else.
    pub spoken: Vec<Message>,
}

/// A part of a caption.
#[derive(Clone, Debug)]
pub enum CaptionPart {
    /// A paragraph of the product's own.
    Said(Message),
    Written(Prose),
    /// An exercise's question, and its hint if that has been asked for.
    Asked(Prose, Option<Prose>),
}

/// An author's Markdown, rendered. A page carries only its HTML.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Prose {
    html: String,
    #[serde(skip)]
    text: String,
}

impl Prose {
    /// The same words twice over; the text has a line for each paragraph.
    pub fn new(html: Markup, text: String) -> Self {
        Self { html: html.0, text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_empty(&self) -> bool {
        self.html.is_empty()
    }
}

impl Render for Prose {
    fn render_to(&self, out: &mut String) {
        out.push_str(&self.html);
    }
}

impl From<Message> for Narration {
    fn from(shown: Message) -> Self {
        Self { shown: vec![shown], spoken: Vec::new() }
    }
}

impl Narration {
    /// What is shown.
    pub fn text(&self, words: &Catalogue) -> String {
        words.text(&sentences(self.shown.iter().cloned()))
    }

    pub fn html(&self, words: &Catalogue) -> Markup {
        let spoken = words.text(&sentences(self.spoken.iter().cloned()));
        html! { p.board-event { (self.text(words)) span.visually-hidden { " " (spoken) } } }
    }
}

impl Judgement {
    fn class_and_words(self) -> (&'static str, Message) {
        match self {
            Self::Right => ("right", say!("judgement-right")),
            Self::Better => ("better", say!("judgement-better")),
            Self::Unasked => ("unasked", say!("judgement-unasked")),
            Self::Wrong => ("wrong", say!("judgement-wrong")),
            Self::Mistake => ("wrong", say!("judgement-mistake")),
        }
    }
}

impl Status {
    pub fn html(&self, words: &Catalogue) -> Markup {
        self.html_between(&Markup::default(), &Markup::default(), words)
    }

    /// With a page's own markup at the head of the region and at the foot of its caption.
    pub fn html_between(&self, head: &Markup, foot: &Markup, words: &Catalogue) -> Markup {
        html! {
            div role="status" {
                (head)
                .board-lead.aside[self.is_aside] {
                    @if let Some((class, said)) = self.judgement.map(Judgement::class_and_words) {
                        p.board-verdict.(class) { (words.text(&said)) }
                    }
                    (self.event.html(words))
                }
                .board-caption {
                    @for passage in &self.caption {
                        @match passage {
                            CaptionPart::Said(message) => { p { (words.text(message)) } }
                            CaptionPart::Written(prose) => { (prose) }
                            CaptionPart::Asked(ask, hint) => {
                                .board-ask { (ask) }
                                .board-hint { @if let Some(hint) = hint { (hint) } }
                            }
                        }
                    }
                    (foot)
                }
            }
        }
    }

    /// One paragraph a line.
    pub fn text(&self, words: &Catalogue) -> String {
        let judgement = self.judgement.map(|judgement| words.text(&judgement.class_and_words().1));
        let mut lines = Vec::from_iter(judgement.into_iter().chain([self.event.text(words)]));
        for passage in &self.caption {
            match passage {
                CaptionPart::Said(message) => lines.push(words.text(message)),
                CaptionPart::Written(prose) => lines.push(prose.text.clone()),
                CaptionPart::Asked(ask, hint) => {
                    lines.extend([ask].into_iter().chain(hint).map(|prose| prose.text.clone()));
                }
            }
        }
        lines.join("\n")
    }
}

/// A message with what its catalogue puts in backticks as code. One in an argument stays text.
pub fn with_code(message: &Message, words: &Catalogue) -> Markup {
    let mut runs = vec![String::new()];
    words.write(message, &mut |piece, origin| {
        let parts = piece.split(|letter| letter == '`' && origin == Origin::Catalogue);
        for (index, part) in parts.enumerate() {
            match runs.last_mut().filter(|_| index == 0) {
                Some(run) => run.push_str(part),
                None => runs.push(part.into()),
            }
        }
    });
    html! {
        @for (index, run) in runs.iter().enumerate() {
            @if index % 2 == 1 { code { (run) } } @else { (run) }
        }
    }
}

#[cfg(test)]
mod tests {
    use outflank_words::english;

    use super::*;

    #[test]
    fn a_persons_text_is_neither_markup_nor_code() {
        let words = Catalogue::from_rows(english!("common" "board" "reversi-rules"));
        let message = say!("reversi-no-square", text = "<b>`");
        assert!(with_code(&message, &words).0.starts_with("<code>&lt;b&gt;`</code> is not a"));

        let status = Status { caption: vec![CaptionPart::Said(message)], ..Status::default() };
        assert!(status.html(&words).0.contains("&lt;b&gt;"));
        assert!(status.text(&words).contains("`<b>`` is not a square"));
    }
}
