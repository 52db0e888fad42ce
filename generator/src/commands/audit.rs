use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use crate::audit::{Subject, audit};
use crate::console::{stdout, tell};
use crate::proof_cache::ProofCache;
use crate::text::count;

const EXAMPLES: &str = "\
Examples:
  outflank audit
  outflank audit my-course --deny-warnings
  outflank audit --json";

/// Value every exercise of a course, and warn of answers that are weak moves
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The course: the folder that holds `content`
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Fail on a warning too, even one that rests on an estimate
    #[arg(long)]
    deny_warnings: bool,
    /// Print each exercise as one line of JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let (subjects, report) =
            ProofCache::open(&self.dir).keep(|proofs| audit(&self.dir, proofs));
        if self.json {
            for subject in &subjects {
                writeln!(stdout(), "{}", serde_json::to_string(subject)?)?;
            }
        } else if !subjects.is_empty() {
            writeln!(stdout(), "{}", table(&subjects))?;
        }
        report.print(false)?;
        let warnings = report.problems().iter().filter(|problem| !problem.is_error()).count();
        if !self.json {
            let exact = subjects.iter().filter(|subject| subject.exact).count();
            tell!(
                "Valued {}: {exact} exactly and {} by estimate. Found {} and {}.",
                count(subjects.len(), "exercise"),
                subjects.len() - exact,
                report.errors(),
                count(warnings, "warning"),
            );
        }
        Ok(if self.deny_warnings && warnings > 0 { ExitCode::FAILURE } else { report.exit_code() })
    }
}

fn table(subjects: &[Subject]) -> String {
    let row = |subject: &Subject| {
        let cost = format!("{}{}", if subject.exact { "" } else { "about " }, subject.cost);
        let number =
            if subject.exercise > 1 { format!(" ({})", subject.exercise) } else { String::new() };
        let drill = if subject.drill { ", a drill" } else { "" };
        format!("{cost:>10}  {}{number}{drill}: {}\n", subject.id, subject.accept.join(" "))
    };
    let rows: String = subjects.iter().map(row).collect();
    format!("discs lost  exercise: answers\n{rows}")
}
