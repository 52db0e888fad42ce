//! Trains the evaluation from nothing, by self-play.
//!
//! Each round plays games with the last round's weights (`selfplay`), fits new weights to them
//! (`fit`), and rounds those to bytes (`quantize`). The first weights are all zero, so knowledge
//! starts from the solved endings and works its way back towards the opening.

mod fit;
mod quantize;
mod sample;
mod selfplay;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use outflank_engine::reversi::training::{self, Candidate, KNOTS, Model};

#[derive(Clone, Copy, Debug)]
struct Round {
    games: u32,
    depth: u32,
    /// Play is perfect from this many empty squares.
    exact_from: u32,
    /// How much of a label comes from the rest of the game, and not from the position's own
    /// search. Much carries knowledge back quickly; little is less noisy.
    hindsight: f32,
    /// The fit uses the games of this many rounds, this one included.
    memory: u8,
}

const ROUNDS: [Round; 6] = [
    Round { games: 20_000, depth: 1, exact_from: 8, hindsight: 1.0, memory: 1 },
    Round { games: 20_000, depth: 1, exact_from: 10, hindsight: 1.0, memory: 1 },
    Round { games: 30_000, depth: 2, exact_from: 10, hindsight: 0.97, memory: 1 },
    Round { games: 50_000, depth: 2, exact_from: 12, hindsight: 0.95, memory: 2 },
    Round { games: 100_000, depth: 3, exact_from: 12, hindsight: 0.92, memory: 2 },
    Round { games: 160_000, depth: 4, exact_from: 13, hindsight: 0.88, memory: 3 },
];

/// Train the evaluation's weights by self-play
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The same seed gives the same weights, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Stop after this many rounds
    #[arg(long, default_value_t = ROUNDS.len() as u8, value_parser = clap::value_parser!(u8).range(1..=ROUNDS.len() as i64))]
    rounds: u8,
    /// How many threads play games [default: one for each core]
    #[arg(long)]
    threads: Option<usize>,
    /// Where games are kept, so that a stopped run can go on; empty it after changing the search
    #[arg(long, value_name = "DIR", default_value = "target/training")]
    games: PathBuf,
    /// Where the weights go
    #[arg(long, value_name = "FILE", default_value = "engine/src/reversi/eval/weights.bin")]
    out: PathBuf,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build_global()?;
        fs::create_dir_all(&self.games).with_context(|| self.games.display().to_string())?;
        let model = Model::default();
        let mut weights = training::encode(&vec![[0; KNOTS]; model.weights()]);
        for (number, round) in (1..=self.rounds).zip(ROUNDS) {
            let fitted = self.kept(number, "weights");
            if !fitted.exists() {
                sample::write_whole(&fitted, &self.train(&model, number, round, weights)?)?;
            }
            weights = fs::read(&fitted).with_context(|| fitted.display().to_string())?;
            let whole = Candidate::new(weights.clone()).is_some();
            ensure!(whole, "{} is damaged, or from another version; delete it", fitted.display());
        }
        sample::write_whole(&self.out, &weights)
    }

    fn train(&self, model: &Model, number: u8, round: Round, weights: Vec<u8>) -> Result<Vec<u8>> {
        let started = Instant::now();
        let seed = u64::from(self.seed) << 32 | u64::from(number) << 24;
        let games = self.kept(number, "samples");
        if !games.exists() {
            let players =
                Candidate::new(weights).context("the last round's weights are damaged")?;
            sample::save(&games, &selfplay::play(round, players, seed))?;
        }
        let mut samples = Vec::new();
        for remembered in number + 1 - round.memory..=number {
            samples.extend(sample::load(&self.kept(remembered, "samples"))?);
        }
        println!("round {number}: {} positions after {:.0?}", samples.len(), started.elapsed());
        Ok(training::encode(&quantize::quantize(&fit::fit(model, samples, seed))))
    }

    fn kept(&self, round: u8, extension: &str) -> PathBuf {
        self.games.join(format!("seed-{}-round-{round}.{extension}", self.seed))
    }
}
