mod claims;
mod editing;
mod exercises;
mod keeping;
mod opening;
mod random;
mod support;
mod verdict;
