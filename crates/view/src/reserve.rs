use maud::Render;

/// Renders as nothing, but makes room for so many bytes. Long markup that starts with it is not
/// copied again each time that it outgrows its buffer.
#[derive(Clone, Copy, Debug)]
pub struct Reserve(pub usize);

impl Render for Reserve {
    fn render_to(&self, out: &mut String) {
        out.reserve(self.0);
    }
}
