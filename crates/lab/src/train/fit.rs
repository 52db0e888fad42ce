//! Least squares by stochastic gradient descent.
//!
//! A weight's value at a knot is fitted as a part common to the whole game plus a part of its own,
//! and both are pulled towards zero. So a pattern that is rare at one stage borrows from the others.

use std::array::from_fn;

use outflank_engine::reversi::training::{KNOTS, Model, TERMS};

use super::sample::Sample;

/// The knots, the common part, and padding up to a vector's width.
const PARTS: usize = 8;
const COMMON: usize = KNOTS;
const EPOCHS: u32 = 4;
/// A part's step size is this, over the root of the number of positions that bear on it.
const RATE: f32 = 0.15;
/// The pull towards zero, as a number of positions that say so.
const PRIOR: f32 = 20.0;
/// One position in this many, from the last games, is kept out of the fit to measure it.
const HELD_OUT: usize = 100;

/// A weight at each knot, in discs, and how many positions bear on each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fitted {
    pub(super) values: [f32; KNOTS],
    pub(super) evidence: [f32; KNOTS],
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Weight {
    parts: [f32; PARTS],
    /// Each part's step size. The spare last one is this weight's pull towards zero.
    rates: [f32; PARTS],
}

fn blend(empties: u32) -> [f32; PARTS] {
    let knots = Model::blend(empties);
    from_fn(|part| if part == COMMON { 1.0 } else { knots.get(part).copied().unwrap_or(0.0) })
}

fn predict(weights: &[Weight], terms: &[u32; TERMS], blend: &[f32; PARTS]) -> f32 {
    let add = |sum: [f32; PARTS], &term: &u32| {
        from_fn(|part| sum[part] + weights[term as usize].parts[part])
    };
    terms.iter().fold([0.0; PARTS], add).iter().zip(blend).map(|(sum, share)| sum * share).sum()
}

pub(super) fn fit(model: &Model, mut samples: Vec<Sample>, seed: u64) -> Vec<Fitted> {
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
    let blends: Vec<_> = (0..=64).map(blend).collect();
    let read = |sample: &Sample| {
        (model.terms(sample.mover, sample.opponent), &blends[sample.empties() as usize])
    };

    let mut evidence = vec![[0.0_f64; PARTS]; model.weights()];
    for (terms, blend) in samples.iter().map(read) {
        for term in terms {
            evidence[term as usize]
                .iter_mut()
                .zip(blend)
                .for_each(|(sum, &share)| *sum += f64::from(share));
        }
    }
    let start = |evidence: &[f64; PARTS]| {
        let mut rates = evidence.map(|count| RATE / (count as f32 + 100.0).sqrt());
        rates[PARTS - 1] = PRIOR / (evidence[COMMON] as f32).max(1.0);
        Weight { parts: [0.0; PARTS], rates }
    };
    let mut weights: Vec<_> = evidence.iter().map(start).collect();

    let mut rng = fastrand::Rng::with_seed(seed);
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut samples);
        for (index, sample) in samples.iter().enumerate() {
            let pace = 1.0 - (epoch as f32 + index as f32 / samples.len() as f32) / EPOCHS as f32;
            let (terms, blend) = read(sample);
            // A lopsided position must not count for more than several close ones.
            let error = (sample.label - predict(&weights, &terms, blend)).clamp(-12.0, 12.0);
            let push = blend.map(|share| pace * error * share);
            for term in terms {
                let Weight { parts, rates } = &mut weights[term as usize];
                let pull = pace * rates[PARTS - 1];
                *parts =
                    from_fn(|part| parts[part] + rates[part] * (push[part] - pull * parts[part]));
            }
        }
    }

    report(&held_out, |sample| {
        let (terms, blend) = read(sample);
        predict(&weights, &terms, blend)
    });
    let fitted = |(weight, evidence): (&Weight, &[f64; PARTS])| Fitted {
        values: from_fn(|knot| weight.parts[COMMON] + weight.parts[knot]),
        evidence: from_fn(|knot| evidence[knot] as f32),
    };
    weights.iter().zip(&evidence).map(fitted).collect()
}

fn report(held_out: &[Sample], predict: impl Fn(&Sample) -> f32) {
    let error_from = |fewest: u32| {
        let band =
            held_out.iter().filter(|sample| (fewest..fewest + 10).contains(&sample.empties()));
        let squares: Vec<_> = band.map(|sample| (sample.label - predict(sample)).powi(2)).collect();
        let error = (squares.iter().sum::<f32>() / squares.len() as f32).sqrt();
        format!("{fewest}-{}: {error:.3}", fewest + 9)
    };
    let bands = [1, 11, 21, 31, 41, 51].map(error_from).join(", ");
    println!("  error in discs on held-out games, by empty squares: {bands}");
}
