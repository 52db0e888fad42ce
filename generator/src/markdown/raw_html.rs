//! HTML in a lesson is published as written, except that its links are resolved like any other.

/// Replaces each quoted `href` and `src` for which `resolve` has an address.
pub(super) fn map_links(html: &str, mut resolve: impl FnMut(&str) -> Option<String>) -> String {
    if html.trim_start().starts_with("<!--") {
        return html.to_owned();
    }
    let (mut mapped, mut rest) = (String::new(), html);
    while let Some((name, after)) = rest.split_once('=') {
        mapped.push_str(name);
        mapped.push('=');
        rest = after;
        let is_link = [" href", " src", " poster"].iter().any(|ending| name.ends_with(ending));
        let quote = after.chars().next().filter(|quote| is_link && matches!(quote, '"' | '\''));
        let Some(quote) = quote else { continue };
        let Some((link, after)) = after[1..].split_once(quote) else { continue };
        mapped.push(quote);
        mapped.push_str(resolve(link).as_deref().unwrap_or(link));
        mapped.push(quote);
        rest = after;
    }
    mapped + rest
}
