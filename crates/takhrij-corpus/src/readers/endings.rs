//! Telling a record that breaks off from one that is whole, in a source known to cut its records.

use super::cues::{Cue, Words};
use super::skeleton::skeleton;

/// A chain's last link has at most this many words.
const LINK: usize = 7;

/// Whether `text` stops in the middle of a sentence, a quotation or a chain.
pub(super) fn breaks_off(text: &str) -> bool {
    let open_quote = text.matches('"').count() % 2 == 1;
    let before_quote = text.rsplit_once('"').map_or("", |(before, _)| before.trim_end());
    let just_opened = open_quote && before_quote.ends_with(':');
    match text.chars().next_back() {
        None | Some('.' | '؟' | '!' | '}' | ')' | ']') => false,
        Some('،' | ':') => true,
        Some('"') => just_opened,
        Some(_) => {
            let clause = skeleton(text.rsplit(['،', ':']).next().unwrap_or_default());
            let words: Vec<&str> = clause.split(' ').collect();
            let refers_back = words.iter().any(|word| Cue::RefersBack.has(word));
            let in_chain = !text.contains('"')
                && words.len() <= LINK
                && (words.iter().any(|word| Cue::Link.has(word))
                    || Words::of(&clause).open(Cue::Chain));
            words.last().is_some_and(|word| Cue::Dangling.has(word))
                || (just_opened || in_chain) && !refers_back
        }
    }
}

#[cfg(test)]
mod tests {
    use super::breaks_off;

    #[test]
    fn an_end_inside_a_chain_a_clause_or_a_quotation_breaks_off() {
        for (text, cut) in [
            ("حدثنا زيد، عن عمرو،", true),
            ("حدثنا زيد، عن عمرو، قال:", true),
            ("حدثنا زيد، عن عمرو النجار", true),
            ("حدثنا زيد قال: \" نزل المطر ثلاثة", true),
            ("حدثنا زيد قال: نزل المطر حتى", true),
            ("حدثنا زيد قال: \" نزل المطر \"", false),
            ("حدثنا زيد، عن عمرو، قال: نزل المطر", false),
            ("حدثنا زيد، عن عمرو مثله", false),
            ("", false),
        ] {
            assert_eq!(breaks_off(text), cut, "{text}");
        }
    }
}
