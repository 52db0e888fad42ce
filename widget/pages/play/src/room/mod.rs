//! The play page, without its browser.
//!
//! This file starts, resumes and plays the games that the browser keeps; [`online`] does the same
//! for those that the server keeps. [`view`] and [`controls`] draw the board, and [`lists`] what
//! stands below it.

mod controls;
mod lists;
mod messages;
mod online;
mod view;

use fastrand::Rng;
use messages::{Event, Order, Reply, Saved, Settings, Thought};
use online::Online;
use outflank_engine::Color;

use crate::{Opponent, Playable, Sitting, link};

/// Everything that the play page knows.
#[derive(Debug)]
pub struct Room<T> {
    root: String,
    embedded: bool,
    rng: Rng,
    settings: Settings,
    local: Option<Local<T>>,
    /// While there is any, it has the board, and the local game waits.
    online: Option<Online<T>>,
    /// It stays until the person next does something.
    notice: Option<String>,
    /// The computer could not be started, and is not asked again until the person says so.
    stalled: bool,
    reply: Reply,
}

#[derive(Debug)]
struct Local<T> {
    id: String,
    sitting: Sitting<T>,
}

impl<T: Playable> Room<T> {
    /// `root` is the site's whole address. An `embedded` room, in a lesson, offers less.
    pub fn new(root: String, embedded: bool, seed: u64) -> Self {
        Self {
            root,
            embedded,
            rng: Rng::with_seed(seed),
            settings: Settings { side: Color::Black, level: T::DEFAULT_LEVEL },
            local: None,
            online: None,
            notice: None,
            stalled: false,
            reply: Reply::default(),
        }
    }

    /// Takes an event as JSON, and returns the reply as JSON.
    pub fn tell(&mut self, event: &str) -> Result<String, String> {
        match serde_json::from_str(event).map_err(|error| error.to_string())? {
            Event::Press(action) => self.press(&action),
            Event::Settings(settings) => self.choose(settings),
            Event::Resume(saved) => self.resume(&saved),
            Event::Fork {} => self.fork(),
            Event::Link { text, known } => self.open_link(&text, &known),
            Event::Invitation(code) => self.connect(Some(Order::Join { code })),
            Event::Rejoin {} => self.connect(None),
            Event::Answer(name) => self.answer(name.as_deref()),
            Event::News(news) => self.hear(news),
            Event::Lists { games, scores } => self.reply.lists = Some(self.lists(&games, &scores)),
        }
        let reply = std::mem::take(&mut self.reply);
        let reply = Reply { html: self.html(), game: self.saved(), think: self.thought(), ..reply };
        serde_json::to_string(&reply).map_err(|error| error.to_string())
    }

    fn press(&mut self, action: &str) {
        let Settings { side, level } = self.settings;
        let notice = self.notice.take();
        match action.split_once(':').unwrap_or((action, "")) {
            ("", _) => self.notice = notice,
            ("copied", _) => self.notice = Some("The link is copied.".into()),
            ("side", "white") => self.change(Settings { side: Color::White, level }),
            ("side", _) => self.change(Settings { side: Color::Black, level }),
            ("level", number) => self.change(Settings { side, level: number.parse().unwrap_or(0) }),
            _ if self.press_online(action) => {}
            ("computer", _) => self.play_computer(),
            ("beside", _) => self.start(Sitting::new(Opponent::Beside {})),
            ("link", _) => {
                let thread = self.new_id();
                self.start(Sitting::new(Opponent::Link { side: Color::Black, thread }));
            }
            ("queue", _) => self.connect(Some(Order::Queue)),
            ("invite", _) => self.connect(Some(Order::Invite)),
            (name, square) => self.press_local(name, square, notice),
        }
    }

    fn press_local(&mut self, name: &str, square: &str, notice: Option<String>) {
        let Some(Local { sitting, .. }) = self.local.as_mut().filter(|_| self.online.is_none())
        else {
            self.notice = notice;
            return;
        };
        self.stalled = false;
        match name {
            "square" => drop(sitting.touch(square)),
            "undo" => sitting.undo(),
            "hint" => sitting.ask_for_hint(),
            "enquire" => self.reply.reel = sitting.enquire(),
            _ => {}
        }
    }

    fn choose(&mut self, settings: Settings) {
        if T::level(settings.level).is_some() {
            self.settings = settings;
        }
    }

    fn change(&mut self, settings: Settings) {
        self.choose(settings);
        self.reply.settings = Some(self.settings);
    }

    fn new_id(&mut self) -> String {
        (0..8).map(|_| self.rng.digit(36)).collect()
    }

    fn play_computer(&mut self) {
        let Settings { side, level } = self.settings;
        let seed = self.rng.u32(..);
        self.start(Sitting::new(Opponent::computer(side, level, seed)));
    }

    fn start(&mut self, sitting: Sitting<T>) {
        let id = self.new_id();
        self.sit_down(id, sitting);
    }

    fn sit_down(&mut self, id: String, sitting: Sitting<T>) {
        self.leave();
        (self.notice, self.stalled) = (None, false);
        self.local = Some(Local { id, sitting });
    }

    fn resume(&mut self, saved: &Saved) {
        match Sitting::replay(saved.opponent.clone(), &saved.moves) {
            Ok(sitting) => self.sit_down(saved.id.clone(), sitting),
            Err(cause) => {
                self.notice = Some(format!(
                    "A saved game cannot be resumed: {cause}. It has been left as it is."
                ));
            }
        }
    }

    fn fork(&mut self) {
        if let Some(Local { sitting, .. }) = self.local.take() {
            self.start(sitting);
            self.notice = Some("This game also went on in another tab. Both are kept.".into());
        }
    }

    /// A link only ever adds to a game that is stored. It never takes moves out of one.
    fn open_link(&mut self, text: &str, known: &[Saved]) {
        let arrived = match link::read::<T>(text) {
            Ok(arrived) => arrived,
            Err(cause) => {
                self.notice = Some(format!("That link cannot be opened: {cause}."));
                return;
            }
        };
        let earlier = || known.iter().filter(|saved| saved.opponent == *arrived.opponent());
        let is_further = |saved: &&Saved| {
            saved.moves.len() > arrived.moves().len() && saved.moves.starts_with(arrived.moves())
        };
        if let Some(saved) = earlier().find(is_further) {
            self.resume(saved);
            self.notice.get_or_insert("You have answered that link. Here is the game now.".into());
        } else if let Some(saved) = earlier().find(|it| arrived.moves().starts_with(&it.moves)) {
            self.sit_down(saved.id.clone(), arrived);
        } else {
            let strays = earlier().next().is_some();
            self.start(arrived);
            let words = "That link does not follow from your last move. Both games are kept.";
            self.notice = strays.then(|| words.into());
        }
    }

    fn answer(&mut self, name: Option<&str>) {
        if let Some(Local { sitting, .. }) = &mut self.local
            && sitting.question().is_some()
            && !name.is_some_and(|name| sitting.answer(name))
        {
            self.stalled = true;
            self.notice = Some("The computer could not be loaded. Check your connection.".into());
        }
    }

    fn saved(&self) -> Option<Saved> {
        let Local { id, sitting } = self.local.as_ref()?;
        Some(Saved {
            id: id.clone(),
            game: T::KEY.into(),
            opponent: sitting.opponent().clone(),
            moves: sitting.moves().to_vec(),
            over: sitting.is_over(),
            at: 0,
        })
    }

    fn thought(&self) -> Option<Thought> {
        let is_wanted = self.online.is_none() && !self.stalled;
        let sitting = &self.local.as_ref().filter(|_| is_wanted)?.sitting;
        Some(Thought {
            question: sitting.question()?,
            position: sitting.table().for_search(),
            moves: sitting.moves().to_vec(),
        })
    }
}
