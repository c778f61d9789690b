//! Cutting long texts down to what fits a screen. Every cut is marked.

/// The characters of `text` from `start` up to `end`, both in code points.
pub fn slice(text: &str, [start, end]: [usize; 2]) -> String {
    text.chars().skip(start).take(end.saturating_sub(start)).collect()
}

/// The first `most` words.
pub fn head(text: &str, most: usize) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() <= most.saturating_add(2) {
        text.to_owned()
    } else {
        words[..most].join(" ") + " …"
    }
}

/// The last `most` words.
pub fn tail(text: &str, most: usize) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() <= most.saturating_add(2) {
        return text.to_owned();
    }
    let space = if text.ends_with(char::is_whitespace) { " " } else { "" };
    format!("… {}{space}", words[words.len() - most..].join(" "))
}

/// `most` words from the two ends.
pub fn ends(text: &str, most: usize) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    if words.len() <= most.saturating_add(2) {
        return text.to_owned();
    }
    format!(
        "{} … {}",
        words[..most - most / 4].join(" "),
        words[words.len() - most / 4..].join(" ")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_are_marked_and_short_texts_are_left_alone() {
        let text = "a b c d e f g h";
        assert_eq!([head(text, 2), tail(text, 2), ends(text, 4)], ["a b …", "… g h", "a b c … h"]);
        assert_eq!(head(text, usize::MAX), text);
        assert_eq!(slice("🌹 سوق", [2, 5]), "سوق");
    }
}
