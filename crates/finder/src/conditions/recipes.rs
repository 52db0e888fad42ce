//! Names for the combinations of conditions that are wanted most.

pub(crate) struct Recipe {
    pub(crate) name: &'static str,
    pub(crate) terms: &'static str,
}

const fn recipe(name: &'static str, terms: &'static str) -> Recipe {
    Recipe { name, terms }
}

pub(crate) const ALL: &[Recipe] = &[
    recipe("only-one-wins", "wins answers=1 legal=2.."),
    recipe("clear-best", "best margin=6.."),
    recipe("biggest-flip-loses", "wins trap.biggest-flip trap.loses"),
    recipe("corner-loses", "wins trap.corner trap.loses"),
    recipe("corner-opens", "opens-corner"),
    recipe("only-safe-move", "not-gives-up-corner answers=1 legal=3.. trap.opens-corner"),
    recipe("quiet-best", "best quiet legal=3.."),
    recipe("x-square-best", "best x-square legal=3.."),
    recipe("sacrifice", "best opens-corner trap.not-gives-up-corner"),
    recipe("wedge-best", "best wedge legal=3.."),
    recipe("parity", "best odd-region trap.not-odd-region"),
];
