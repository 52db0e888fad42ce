use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{anyhow, bail};
use outflank_play::Playable;
use outflank_scenario::checkers::Checkers;
use outflank_scenario::reversi::Reversi;
use outflank_scenario::{GameKind, Proofs, Request, Scenario, Screen, Session};

use crate::course::{FileKind, files_under};
use crate::problem::Problem;
use crate::report::Report;
use crate::source::Source;
use crate::terminal::{Terminal, refusal};
use crate::text::{slug, suggestion};

const EXAMPLES: &str = "\
Examples:
  outflank show big-flip
  outflank show content/scenarios/big-flip.yaml
  outflank show big-flip --all";

const HELP: &str = "Press Enter for the next step, or type a move, back or quit.";

/// Walk through a scenario on a terminal board
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A scenario's file, or its id in the course
    scenario: PathBuf,
    /// The course in which to look for an id
    #[arg(long, value_name = "DIR", default_value = ".")]
    course: PathBuf,
    /// Print every step of the main line, without waiting
    #[arg(long)]
    all: bool,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let (scenario, problems) = read(&self.file()?);
        Report::of(problems).print(false)?;
        let Some(scenario) = scenario else { return Ok(ExitCode::FAILURE) };
        match scenario.game() {
            GameKind::Reversi => self.walk::<Reversi>(&scenario)?,
            GameKind::Checkers => self.walk::<Checkers>(&scenario)?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn file(&self) -> anyhow::Result<PathBuf> {
        let written = &self.scenario;
        if written.is_file() || written.extension().is_some() || written.components().count() > 1 {
            return Ok(written.clone());
        }
        let (id, folder) = (written.to_string_lossy(), self.course.join("content/scenarios"));
        if !folder.is_dir() {
            bail!(
                "there is no file `{id}`, and no {} in which to look for that id",
                folder.display()
            );
        }
        let files = files_under(&folder, &self.course).0.into_iter().map(|file| file.path);
        let known: Vec<_> = files
            .filter(|path| FileKind::of(path) == FileKind::Yaml)
            .filter_map(|path| Some((slug(&path.file_stem()?.to_string_lossy()), path)))
            .collect();
        let found = known.iter().find(|(known, _)| *known == id);
        found.map(|(_, path)| path.clone()).ok_or_else(|| {
            let advice = suggestion(&id, known.iter().map(|(id, _)| id.as_str()));
            anyhow!("{} has no scenario `{id}`. {}", folder.display(), advice.unwrap_or_default())
        })
    }

    fn walk<T: Playable>(&self, scenario: &Scenario) -> anyhow::Result<()> {
        let story = scenario.story(&str::to_owned);
        let mut session = Session::<T>::new(story).map_err(|cause| anyhow!(cause))?;
        let terminal = Terminal::new();
        let mut is_listening = !self.all;
        terminal.say(scenario.title())?;
        terminal.say(if is_listening && terminal.is_interactive() { HELP } else { "" })?;
        let mut screen = draw(&terminal, &session, is_listening)?;
        loop {
            let line = if is_listening { terminal.ask()? } else { None };
            if line.is_none() && is_listening && terminal.is_interactive() {
                return Ok(());
            }
            // When a pipe runs dry, the rest of the story is told without it.
            is_listening = line.is_some();
            let actions = match line.as_deref().unwrap_or("") {
                "quit" | "q" | "exit" => return Ok(()),
                "" | "next" | "n" if session.is_finished() => return Ok(()),
                "" | "next" | "n" if !screen.has_next => Ok(vec!["leave".into()]),
                "" | "next" | "n" => Ok(vec!["next".into()]),
                "back" | "b" => Ok(vec!["back".into()]),
                "help" | "?" => Err(HELP.into()),
                typed => interpret(&screen, typed),
            };
            match actions {
                Ok(actions) => {
                    actions.iter().for_each(|action| session.act(action));
                    advise(&terminal, &mut session)?;
                    screen = draw(&terminal, &session, is_listening)?;
                }
                Err(why) => terminal.say(&why)?,
            }
        }
    }
}

fn read(path: &Path) -> (Option<Scenario>, Vec<Problem>) {
    let source = match Source::read(path) {
        Ok(source) => source,
        Err(problem) => return (None, vec![problem]),
    };
    let report = outflank_scenario::verify(&source.text, &Proofs::default());
    let problems = report.problems.into_iter().map(|found| Problem::from_scenario(&source, found));
    (report.scenario, problems.collect())
}

/// The actions for a choice, by its number or its words, or else for a move.
fn interpret<T: Playable>(screen: &Screen<T>, typed: &str) -> Result<Vec<String>, String> {
    let mut choices = (1..).zip(&screen.choices);
    let chosen = choices
        .find(|(number, (_, words))| typed.parse() == Ok(*number) || words.to_lowercase() == typed);
    if let Some((_, (action, _))) = chosen {
        return Ok(vec![action.clone()]);
    }
    let mut table = screen.table.clone();
    table.play(typed).map_err(refusal)?;
    let squares = T::squares(&table.last_move_name().unwrap_or_default());
    Ok(squares.iter().map(|square| format!("square:{square}")).collect())
}

/// Does what a page leaves to its search worker: the defence in an exercise, and the coach's remark.
fn advise<T: Playable>(terminal: &Terminal, session: &mut Session<T>) -> anyhow::Result<()> {
    while let Some(request) = session.request() {
        let reply = match request {
            Request::Defence { .. } => {
                let table = session.screen().table;
                terminal.say(&table.narrate(table.ply().saturating_sub(1)).shown)?;
                format!("defence:{}", table.perfect_move().unwrap_or_default())
            }
            Request::Coach { position, wrong, right } => {
                let question = serde_json::json!({ "exercise": [position, wrong, right] });
                let remark = outflank_coach::answer(&question.to_string());
                format!("coach:{}", remark.unwrap_or_default())
            }
        };
        session.act(&reply);
    }
    Ok(())
}

fn draw<T: Playable>(
    terminal: &Terminal,
    session: &Session<T>,
    offer: bool,
) -> anyhow::Result<Screen<T>> {
    let screen = session.screen();
    let Screen { table, frame, .. } = &screen;
    terminal.draw(frame, table.score(), &format!("{}. Step {}", table.standing(), screen.step))?;
    terminal.say(&screen.words)?;
    if frame.shows_legal && table.turn().is_some() {
        terminal.say(&format!("Legal moves: {}", table.legal_moves().join(" ")))?;
    }
    let choices =
        (1..).zip(&screen.choices).map(|(number, (_, words))| format!("[{number}] {words}"));
    terminal.say(&choices.filter(|_| offer).collect::<Vec<_>>().join(" "))?;
    Ok(screen)
}
