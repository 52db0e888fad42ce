//! What arrives in an address, a search box or a query. The first byte says which.

use outflank_bridge::{Page, tell};
use outflank_explorer::{Explorer, Library, Review, SiteLinks, link_in};
use outflank_finder::{Query, WrittenQuery};
use outflank_games::checkers::Checkers;
use outflank_games::reversi::Reversi;
use outflank_play::{Playable, Room};
use outflank_training::{Repertoire, Trainer};
use serde_json::{Value, json};

use crate::WORDS;

pub fn links(bytes: &[u8]) {
    let Some((kind, Ok(text))) = bytes.split_first().map(|(k, rest)| (k, str::from_utf8(rest)))
    else {
        return;
    };
    let site = || SiteLinks::new("../", "");
    match kind {
        b'e' => study(Explorer::new(site()), text),
        b'r' => study(Review::new(site()), text),
        b'p' => play::<Reversi>(text, "reversi"),
        b'c' => play::<Checkers>(text, "checkers"),
        b's' => drive(Library::default(), [json!({ "press": format!("search:{text}") })]),
        b'f' => {
            let mut parts = text.split('\n').map(|part| Some(part).filter(|part| !part.is_empty()));
            let [terms, expect, after, pattern] = [(); 4].map(|()| parts.next().flatten());
            let _ =
                Query::new(&WrittenQuery { terms: terms.unwrap_or(""), expect, after, pattern });
        }
        _ => {}
    }
}

/// The addresses of the repertoire, of the puzzles and of a challenge, and a line that was kept.
pub fn training(text: &str) {
    let news = |news: Value| json!({ "news": news });
    let kept = json!({ "waiting": [[], [], [["black", text, 0]]] });
    let visits = [false, true].map(|drills| json!({ "address": [text, drills] }));
    drive(Repertoire::default(), [kept].into_iter().chain(visits).map(news));
    let course = r#"["index", [["a/", "A", ["a1"]]]]"#;
    drive(Trainer::new(course, "../".into(), 1), [news(json!({ "address": [text, false] }))]);
    let challenges = ["from", "level"].map(|kind| news(json!({ "arrived": { kind: text } })));
    drive(Room::<Reversi>::new("https://example.org/".into(), false, 0), challenges);
}

fn study(page: impl Page, text: &str) {
    let fragment = link_in(text).unwrap_or(text);
    let link = json!({ "fragment": fragment, "problems": [], "wasKept": false });
    drive(page, [json!({ "news": { "link": link } })]);
}

/// No fuzzer finds a checksum, so the link is also tried with the right one.
fn play<T: Playable>(text: &str, game: &str) {
    let checked = format!("{text}.{:08x}", crc32fast::hash(format!("{game}.{text}").as_bytes()));
    let arrival = |link: &str| json!({ "news": { "arrived": { "link": link } } });
    drive(Room::<T>::new("https://example.org/".into(), false, 0), [text, &checked].map(arrival));
}

fn drive(mut page: impl Page, events: impl IntoIterator<Item = Value>) {
    for event in events {
        tell(&mut page, &WORDS, &event.to_string()).expect("the page knows the event");
    }
}
