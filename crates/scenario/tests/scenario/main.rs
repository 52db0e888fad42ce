mod cases;
mod claims;
mod full_width;
mod input;
mod strict;
mod support;
mod write;
