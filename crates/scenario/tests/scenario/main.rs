mod cases;
mod claims;
mod input;
mod strict;
mod support;
mod write;
