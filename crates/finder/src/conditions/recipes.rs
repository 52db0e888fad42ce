//! Names for the combinations of conditions that are wanted most.

pub(crate) const ALL: &[(&str, &str)] = &[
    ("only-one-wins", "wins answers=1 legal=2.."),
    ("clear-best", "best margin=6.."),
    ("biggest-flip-loses", "wins trap.biggest-flip trap.loses"),
    ("corner-loses", "wins trap.corner trap.loses"),
    ("corner-opens", "opens-corner"),
    ("only-safe-move", "not-gives-up-corner answers=1 legal=3.. trap.opens-corner"),
    ("quiet-best", "best quiet legal=3.."),
    ("x-square-best", "best x-square legal=3.."),
    ("sacrifice", "best opens-corner trap.not-gives-up-corner"),
    ("wedge-best", "best wedge legal=3.."),
    ("parity", "best odd-region trap.not-odd-region"),
];
