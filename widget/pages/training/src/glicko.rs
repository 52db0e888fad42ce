//! Glicko-2, by the steps of Mark Glickman's "Example of the Glicko-2 system".

use std::f64::consts::PI;

/// Rating points in one unit of the system's own scale.
const SCALE: f64 = 173.7178;
/// How fast the volatility may change: the paper's τ.
const TAU: f64 = 0.5;
const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    /// The true value is very likely within two of these.
    pub deviation: f64,
    /// How erratic the results have been.
    pub volatility: f64,
}

impl Rating {
    /// The score to be expected against an opponent, from 0 to 1.
    pub fn expected(self, opponent: Self) -> f64 {
        1.0 / (1.0 + (opponent.weight() * (opponent.value - self.value) / SCALE).exp())
    }

    /// After a rating period with these opponents and scores.
    #[must_use]
    pub fn after(self, games: &[(Self, f64)]) -> Self {
        if games.is_empty() {
            return self.rested(1.0);
        }
        let (mut information, mut surprise) = (0.0, 0.0);
        for &(opponent, score) in games {
            let (weight, expected) = (opponent.weight(), self.expected(opponent));
            information += weight * weight * expected * (1.0 - expected);
            surprise += weight * (score - expected);
        }
        let volatility = self.next_volatility(1.0 / information, surprise / information);
        let variance = 1.0 / (1.0 / (self.variance() + volatility * volatility) + information);
        Self {
            value: self.value + SCALE * variance * surprise,
            deviation: SCALE * variance.sqrt(),
            volatility,
        }
    }

    /// After some rating periods without a game.
    #[must_use]
    pub fn rested(self, periods: f64) -> Self {
        let variance = self.variance() + periods * self.volatility * self.volatility;
        Self { deviation: SCALE * variance.sqrt(), ..self }
    }

    /// The paper's φ².
    fn variance(self) -> f64 {
        self.deviation * self.deviation / (SCALE * SCALE)
    }

    /// The paper's g(φ): a result against an uncertain opponent says less.
    fn weight(self) -> f64 {
        1.0 / (1.0 + 3.0 * self.variance() / (PI * PI)).sqrt()
    }

    /// Step 5, which finds the root of `f` by the Illinois method. The names are the paper's.
    fn next_volatility(self, v: f64, delta: f64) -> f64 {
        let (old, spread) = (2.0 * self.volatility.ln(), self.variance() + v);
        let excess = delta * delta - spread;
        let f = |x: f64| {
            let grown = x.exp();
            grown * (excess - grown) / (2.0 * (spread + grown) * (spread + grown))
                - (x - old) / (TAU * TAU)
        };
        let (mut a, mut b) = (old, if excess > 0.0 { excess.ln() } else { old - TAU });
        while excess <= 0.0 && f(b) < 0.0 {
            b -= TAU;
        }
        let (mut at_a, mut at_b) = (f(a), f(b));
        while (b - a).abs() > TOLERANCE {
            let c = a + (a - b) * at_a / (at_b - at_a);
            let at_c = f(c);
            (a, at_a) = if at_c * at_b <= 0.0 { (b, at_b) } else { (a, at_a / 2.0) };
            (b, at_b) = (c, at_c);
        }
        (a / 2.0).exp()
    }
}
