//! Pure functions from a [`Frame`] to markup, used alike at build time and in the browser.

mod board;
mod frame;
mod layers;
pub(crate) mod markdown;
pub mod overlay;
mod svg;

pub use board::{button, message, score_bar, surface};
pub use frame::{Cell, Frame, Look, Piece};
pub use svg::svg;

/// Appends formatted text to a `String`, which cannot fail.
#[macro_export]
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        let _ = std::fmt::Write::write_fmt(&mut $text, format_args!($($format)*));
    }};
}

/// Makes text safe inside HTML or SVG, in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'&' | b'<' | b'>' | b'"')) {
        let entity = match rest.as_bytes()[at] {
            b'&' => "&amp;",
            b'<' => "&lt;",
            b'>' => "&gt;",
            _ => "&quot;",
        };
        escaped.extend([&rest[..at], entity]);
        rest = &rest[at + 1..];
    }
    escaped + rest
}
