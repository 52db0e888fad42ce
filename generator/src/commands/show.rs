use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{anyhow, bail};
use outflank_coach::Remark;
use outflank_engine::reversi::{Budget, Solver};
use outflank_games::Table;
use outflank_games::checkers::Checkers;
use outflank_games::reversi::{Reversi, names, read_position};
use outflank_lesson::{Action, Effect, Screen, Session};
use outflank_scenario::{GameKind, Proofs, Scenario};
use outflank_words::say;

use crate::course::{FileKind, files_under};
use crate::problem::Problem;
use crate::report::Report;
use crate::source::Source;
use crate::terminal::Terminal;
use crate::text::{slug, suggestion};
use crate::theme::ENGLISH;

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

    fn walk<T: Table>(&self, scenario: &Scenario) -> anyhow::Result<()> {
        let story = scenario.story(&str::to_owned);
        let mut session =
            Session::<T>::new(story).map_err(|cause| anyhow!(ENGLISH.text(&cause)))?;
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
                "" | "next" | "n" if session.is_at_end() => return Ok(()),
                "" | "next" | "n" if !screen.stepper.next.is_enabled => {
                    Ok(vec![Action::LeaveVariation])
                }
                "" | "next" | "n" => Ok(vec![Action::Next]),
                "back" | "b" => Ok(vec![Action::Back]),
                "help" | "?" => Err(HELP.into()),
                typed => interpret(session.table(), &screen, typed),
            };
            match actions {
                Ok(actions) => {
                    let effects =
                        actions.into_iter().flat_map(|action| session.act(action)).collect();
                    advise(&terminal, &mut session, effects)?;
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
fn interpret<T: Table>(table: &T, screen: &Screen, typed: &str) -> Result<Vec<Action>, String> {
    let chosen = (1..).zip(&screen.choices).find(|(number, choice)| {
        let is_named = |name: String| name.to_lowercase() == typed;
        typed.parse() == Ok(*number)
            || is_named(ENGLISH.text(&choice.label))
            || is_named(choice.action.to_string())
    });
    if let Some((_, choice)) = chosen {
        return Ok(vec![choice.action.clone()]);
    }
    let mut table = table.clone();
    table.play(typed).map_err(|clause| ENGLISH.text(&say!("sentence", clause)))?;
    Ok(T::touches(&table.last_move_name().unwrap_or_default())
        .into_iter()
        .map(Action::Square)
        .collect())
}

/// Does what a page leaves to its search worker: the defence in an exercise, and the coach's remark.
fn advise<T: Table>(
    terminal: &Terminal,
    session: &mut Session<T>,
    mut effects: Vec<Effect>,
) -> anyhow::Result<()> {
    while let Some(effect) = effects.pop() {
        match effect {
            Effect::Defence { position } => {
                let table = session.table();
                terminal.say(&table.narrate(table.ply().saturating_sub(1)).text(&ENGLISH))?;
                let solve =
                    |position| Solver::new().solve(&position, Budget::PROOF).ok()?.best_move();
                let best = read_position(&position).and_then(solve).map(|square| square.name());
                effects = session.defend(&position, best);
            }
            Effect::Coach { position, wrong, right } => {
                let remark = || {
                    let (wrong, right) = (wrong.parse().ok()?, right.parse().ok()?);
                    outflank_coach::remark(&read_position(&position)?, wrong, right)
                };
                if let Some(Remark { words, line }) = remark() {
                    session.coach(&position, &wrong, words, names(line));
                }
            }
            Effect::Place { .. } | Effect::Exercise { .. } | Effect::Finished => {}
        }
    }
    Ok(())
}

fn draw<T: Table>(
    terminal: &Terminal,
    session: &Session<T>,
    offer: bool,
) -> anyhow::Result<Screen> {
    let (screen, table) = (session.screen(), session.table());
    let [standing, place] =
        [&table.standing(), &screen.stepper.place].map(|said| ENGLISH.text(said));
    terminal.draw(&screen.stage.frame, table.counts(), &format!("{standing}. Step {place}"))?;
    terminal.say(&screen.status.text(&ENGLISH))?;
    if screen.stage.frame.shows_legal && table.turn().is_some() {
        terminal.say(&format!("Legal moves: {}", table.legal_moves().join(" ")))?;
    }
    let choices = (1..).zip(&screen.choices).filter(|_| offer);
    let choices =
        choices.map(|(number, choice)| format!("[{number}] {}", ENGLISH.text(&choice.label)));
    terminal.say(&choices.collect::<Vec<_>>().join(" "))?;
    Ok(screen)
}
