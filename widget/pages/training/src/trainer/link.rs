//! The page's address: `#MODE`, `#puzzle=ID`, `#scenario=ID`, or a mode with one of those.

use crate::schedule::PACKED;

/// Where the next task comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    /// Packed puzzles that suit the reader's rating.
    Rated(Topic),
    Daily,
    Book(String),
    Practice,
    /// The scenarios that the course has tagged as puzzles.
    Own,
    Placement,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Any,
    Theme(String),
    /// The themes that train one of the coach's ideas.
    Idea(String),
    MiddleGame,
    Endgame,
}

#[derive(Debug, Default)]
pub(super) struct Link {
    pub(super) mode: Option<Mode>,
    pub(super) story: Option<String>,
}

impl Link {
    /// `None` for a fragment that is only a place on the page.
    pub(super) fn read(fragment: &str) -> Option<Self> {
        let mut link = Self::default();
        for part in fragment.split('&') {
            let (key, value) = part.split_once('=').unwrap_or((part, ""));
            // A link in a message is often followed by a full stop, or put in capitals.
            let name = value.trim_end_matches(['.', ',', ')', '/', ' ']).to_ascii_lowercase();
            match key {
                "puzzle" => link.story = Some([PACKED, &name].concat()),
                "scenario" => (link.mode, link.story) = (Some(Mode::Own), Some(name)),
                _ => link.mode = mode(key, name).or(link.mode),
            }
        }
        (fragment.is_empty() || link.mode.is_some() || link.story.is_some()).then_some(link)
    }
}

fn mode(key: &str, name: String) -> Option<Mode> {
    Some(match key {
        "rated" => Mode::Rated(Topic::Any),
        "theme" => Mode::Rated(Topic::Theme(name)),
        "idea" => Mode::Rated(Topic::Idea(name)),
        "middle-game" => Mode::Rated(Topic::MiddleGame),
        "endgame" => Mode::Rated(Topic::Endgame),
        "daily" => Mode::Daily,
        "book" => Mode::Book(name),
        "practise" => Mode::Practice,
        "placement" => Mode::Placement,
        _ => return None,
    })
}

/// What brings a reload back to this story, where the mode alone would not.
pub(super) fn fragment(mode: &Mode, story: &str) -> String {
    let (key, name) = match mode {
        Mode::Daily => return "daily".into(),
        Mode::Practice => return "practise".into(),
        Mode::Placement => return "placement".into(),
        Mode::Own | Mode::Rated(Topic::Any) => return own_fragment(story),
        Mode::Book(name) => ("book=", name.as_str()),
        Mode::Rated(Topic::Theme(name)) => ("theme=", name.as_str()),
        Mode::Rated(Topic::Idea(name)) => ("idea=", name.as_str()),
        Mode::Rated(Topic::MiddleGame) => ("middle-game", ""),
        Mode::Rated(Topic::Endgame) => ("endgame", ""),
    };
    [key, name, "&", &own_fragment(story)].concat()
}

/// What leads anybody to this story.
pub(super) fn own_fragment(story: &str) -> String {
    story.strip_prefix(PACKED).map_or(["scenario=", story], |id| ["puzzle=", id]).concat()
}
