//! The two pages, driven as the browser drives them.

mod explorer;
mod library;
mod links;
mod review;

use fastrand::Rng;

use crate::Page;

const PAGES: &str = "explore/ explore/\nreview/ review/\nendgame/counting/ Count it out";

fn open(kind: &str, fragment: &str) -> Page {
    let mut page =
        if kind == "review" { Page::review("../", PAGES) } else { Page::explorer("../", PAGES) };
    page.open(fragment, "");
    page
}

impl Page {
    fn acts(&mut self, actions: &str) -> &mut Self {
        actions.split(' ').for_each(|action| self.act(action));
        self
    }

    /// Has the coach answer until there is nothing more to ask.
    fn settle(&mut self) -> &mut Self {
        while let Some(question) = self.question() {
            self.hear(
                &question,
                &serde_json::to_string(
                    &serde_json::from_str::<crate::Question>(&question).unwrap().answer(),
                )
                .unwrap(),
            );
        }
        self
    }

    fn link(&mut self) -> String {
        self.view().link
    }

    fn problems(&mut self) -> String {
        self.screen.aside().problems.join(" ")
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let html = self.view().html;
        assert!(html.contains(words), "no `{words}` in {html}");
        self
    }

    /// Presses one of the controls or squares that are on show, or now and then asks for nonsense.
    fn press_any(&mut self, rng: &mut Rng) {
        let html = self.view().html;
        let values = |name| html.split(name).skip(1).filter_map(|rest: &str| rest.split_once('"'));
        let squares = values("data-square=\"");
        let legal = squares
            .clone()
            .filter(|(_, rest)| rest.split('>').next().unwrap().contains("data-legal"));
        let choices: Vec<_> = match rng.u8(..20) {
            0 => ["go:999", "moment:x", "ask:z9", "square:", "try", "better", "done", ""]
                .map(String::from)
                .into(),
            1 => squares.map(|(name, _)| format!("square:{name}")).collect(),
            2..11 => legal.map(|(name, _)| format!("square:{name}")).collect(),
            _ => values("data-action=\"").map(|(action, _)| action.into()).collect(),
        };
        self.act(&rng.choice(choices).unwrap_or_default());
    }
}
