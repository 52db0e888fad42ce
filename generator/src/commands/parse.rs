use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::anyhow;
use outflank_scenario::{Reader, english};

use crate::course::Settings;
use crate::theme::Theme;

/// Show how `strict: words` reads sentences, for whoever writes a vocabulary
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  outflank parse \"After g7, White takes the corner.\"")]
pub(crate) struct Args {
    /// The words to read
    #[arg(required = true)]
    text: Vec<String>,
    /// Use this course's language and vocabulary
    #[arg(long, value_name = "DIR", default_value = ".")]
    course: PathBuf,
    /// Read numbers from 1 to 32 as Checkers squares
    #[arg(long)]
    checkers: bool,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let language = Settings::of_course(&self.course, &mut Vec::new()).language;
        let (theme, problems) = Theme::load(&self.course, &language);
        if let Some(problem) = problems.iter().find(|problem| problem.is_error()) {
            return Err(anyhow!("{}: {}", problem.file().display(), problem.message()));
        }
        let (reader, in_english) = (Reader::new(&theme.words), |why| anyhow!(english().text(&why)));
        reader.speaks(&language).map_err(in_english)?;
        for text in &self.text {
            for line in reader.explain(text, self.checkers).map_err(in_english)? {
                writeln!(stdout(), "{line}")?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
