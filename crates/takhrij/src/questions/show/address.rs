//! Reading the address of a report on sunnah.com, or of a verse on quran.com, as a citation.

const COLLECTIONS: &str = include_str!("../../../data/addresses.txt");

/// The citation that `text` amounts to, if it is such an address. No page is ever opened.
pub(super) fn citation(text: &str) -> Option<String> {
    let text = text.to_ascii_lowercase().replace("%3a", ":");
    let address = text.split_once("://").map_or(&*text, |(_, rest)| rest);
    let (host, path) = address.split(['?', '#']).next()?.split_once('/')?;
    let steps: Vec<&str> = path.split(['/', ':']).filter(|step| !step.is_empty()).collect();
    let title = |name: &str| {
        let rows = COLLECTIONS.lines().filter_map(|line| line.split_once(' '));
        { rows }.find(|(known, _)| *known == name).map(|(_, title)| title)
    };
    match (host.trim_start_matches("www."), &steps[..]) {
        ("sunnah.com", [name, number]) if path.contains(':') => {
            Some(format!("{}, no. {number}", title(name)?))
        }
        ("sunnah.com", [name, book, place]) => {
            Some(format!("{}, book {book}, hadith {place}", title(name)?))
        }
        ("quran.com", [_] | [_, _]) => Some(format!("Quran {}", steps.join(":"))),
        _ => None,
    }
}

/// Whether `text` is an address on one of those sites, be it of a report or not.
pub(super) fn is_address(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let address =
        text.split_once("://").map_or(&*text, |(_, rest)| rest).trim_start_matches("www.");
    let is_one_word = !text.contains(char::is_whitespace);
    is_one_word && ["sunnah.com/", "quran.com/"].iter().any(|host| address.starts_with(host))
}

#[cfg(test)]
mod tests {
    use super::citation;

    #[test]
    fn addresses_become_citations() {
        for (address, expected) in [
            ("https://sunnah.com/bukhari:4434", Some("Sahih al-Bukhari, no. 4434")),
            ("www.Sunnah.com/muslim%3A2111b?utm=x", Some("Sahih Muslim, no. 2111b")),
            ("http://sunnah.com/ibnmajah/2/5/", Some("Sunan Ibn Maja, book 2, hadith 5")),
            ("https://quran.com/2/255", Some("Quran 2:255")),
            ("https://sunnah.com/bukhari/2", None),
            ("https://example.org/bukhari:1", None),
            ("Bukhari 1/5", None),
        ] {
            assert_eq!(citation(address).as_deref(), expected, "{address}");
        }
    }
}
