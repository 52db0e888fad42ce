mod claims;
mod editing;
mod keeping;
mod opening;
mod random;
mod support;
mod verdict;
