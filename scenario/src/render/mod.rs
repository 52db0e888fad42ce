//! Pure functions from a [`Frame`] to markup, used alike at build time and in the browser.

mod board;
mod frame;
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
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ => escaped.push(c),
        }
    }
    escaped
}
