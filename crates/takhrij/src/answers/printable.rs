//! Text as it may stand in a page or a saved file. Escaping it for HTML and XML is left to maud.

use takhrij_text::input::FILLER;

/// The text without the padding of repairs, the marks that could turn it around, and the controls
/// that XML has no way to write.
pub(super) fn printable(text: &str) -> String {
    let letter = |c: char| match c {
        FILLER | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        '\n' | '\t' => Some(c),
        _ if c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}') => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(letter).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn markup_and_control_characters_stay_text() {
        let escaped = maud::html! { (super::printable("<b a=\"&\">\u{1b}\u{202E}\u{FFFF}")) };
        assert_eq!(escaped.into_string(), "&lt;b a=&quot;&amp;&quot;&gt;  ");
    }
}
