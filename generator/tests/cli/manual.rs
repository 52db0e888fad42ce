//! Follows docs/authoring.md as a newcomer would.
//!
//! A block marked `console` is run and its output compared. A block whose label ends in a path is
//! saved there. Blocks marked `sh` need the network or a browser, and other tests cover them.

use std::path::PathBuf;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::course::{Course, assert_holds};

const GUIDE: &str = include_str!("../../../docs/authoring.md");

#[test]
fn the_authoring_guide_leads_to_a_published_page() {
    let (home, mut folder) = (Course::with(&[]), PathBuf::new());
    let mut events = Parser::new(GUIDE);
    while let Some(event) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) = event else { continue };
        let Some(Event::Text(text)) = events.next() else { continue };
        match label.split_once(' ') {
            Some((_, name)) => home.write(folder.join(name).to_str().unwrap(), &*text),
            None if &*label == "console" => run_session(&home, &mut folder, &text),
            None => {}
        }
    }
    let page = home.read("my-course/site/first-steps/three-lines-at-once/index.html");
    assert_holds(&page, r#"<outflank-board id="board-three-lines""#);
}

/// Every line shown after a command must be in its output; `…` stands for what varies.
fn run_session(home: &Course, folder: &mut PathBuf, session: &str) {
    for exchange in format!("\n{session}").split("\n$ ").skip(1) {
        let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
        let words = words(line);
        if let ["cd", name] = words[..] {
            folder.push(name);
            continue;
        }
        assert_eq!(words[0], "outflank");
        let mut command = home.command(&words[1..]);
        let output = command.current_dir(home.path("").join(&folder)).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.success(), !shown.starts_with("error"), "{line}\n{printed}");
        shown.split(['\n', '…']).for_each(|part| assert_holds(&printed, part.trim()));
    }
}

/// Splits at spaces, except between quotes.
pub(crate) fn words(line: &str) -> Vec<&str> {
    let parts = line.split(['"', '\'']).zip([false, true].into_iter().cycle());
    parts
        .flat_map(
            |(part, is_quoted)| {
                if is_quoted { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}
