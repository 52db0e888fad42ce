use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use super::new::{create, yaml_text};
use crate::console::tell;
use crate::course::today;
use crate::text::title_from_name;

/// Where each file goes, and what it holds. The names under `starter` have no leading dot, so that
/// they mean nothing to this repository's own tools.
const STARTER: [(&str, &str); 12] = {
    macro_rules! starter {
        ($name:literal) => {
            starter!($name, "")
        };
        ($name:literal, $dot:literal) => {
            (concat!($dot, $name), include_str!(concat!("../../starter/", $name)))
        };
    }
    [
        starter!("README.md"),
        starter!("gitignore", "."),
        starter!("github/workflows/pages.yml", "."),
        starter!("vscode/settings.json", "."),
        starter!("vscode/extensions.json", "."),
        starter!("content/site.yaml"),
        starter!("content/index.md"),
        starter!("content/01-first-steps/index.md"),
        starter!("content/01-first-steps/01-making-a-move.md"),
        starter!("content/01-first-steps/02-the-corner.md"),
        starter!("content/scenarios/opening-move.yaml"),
        starter!("content/scenarios/take-the-corner.yaml"),
    ]
};

const EXAMPLES: &str = "\
Examples:
  outflank init my-course
  outflank init . --title \"Tuesday Club Reversi\"";

/// Start a small course, ready to publish on GitHub Pages
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The folder for the course. It may exist; no file in it is overwritten
    dir: PathBuf,
    /// The course's title [default: from the folder's name]
    #[arg(long)]
    title: Option<String>,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let folder = self.dir.display();
        ensure!(
            !self.dir.join("content").read_dir().is_ok_and(|mut files| files.next().is_some()),
            "{folder} already holds a course; add to it with `outflank new`"
        );
        let whole_path = self.dir.canonicalize().unwrap_or(self.dir.clone());
        let name = whole_path.file_name().map_or("Reversi".into(), |name| name.to_string_lossy());
        let title = yaml_text(&self.title.unwrap_or_else(|| title_from_name(&name)))?;
        let today = today().to_string();
        let filled = STARTER
            .map(|(name, text)| (name, text.replace("%TODAY%", &today).replace("%TITLE%", &title)));
        for (name, text) in
            filled.into_iter().chain([("scenario.schema.json", super::schema::text())])
        {
            if !create(&self.dir.join(name), &text)? {
                tell!("Kept your own {name}.");
            }
        }
        let plain = folder.to_string();
        let quoted = if plain.contains(' ') { format!("\"{plain}\"") } else { plain };
        tell!("Started a course in {folder}. To see it:\n\n  cd {quoted}\n  outflank serve");
        Ok(ExitCode::SUCCESS)
    }
}
