//! The query syntax: words, `"phrases"` and `-exclusions`. Anything else is text.

use takhrij_messages::{Message, msg};
use takhrij_text::token::{self, Script, Token};

const MOST_WORDS: usize = 64;
const QUOTES: [(char, char); 3] = [('"', '"'), ('“', '”'), ('«', '»')];

/// One word, or a phrase. Never empty.
#[derive(Debug)]
pub(super) struct Clause {
    pub(super) words: Vec<Token>,
    pub(super) exact: bool,
}

impl Clause {
    pub(super) fn has(&self, script: Script) -> bool {
        self.words.iter().any(|word| word.script == script)
    }
}

#[derive(Debug, Default)]
pub(super) struct Query {
    pub(super) wanted: Vec<Clause>,
    pub(super) excluded: Vec<Clause>,
}

impl Query {
    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        let too_long = || msg!(query_too_long, most = MOST_WORDS);
        if text.split_whitespace().count() > 4 * MOST_WORDS {
            return Err(too_long());
        }
        // Loose words are cut together, so that an honorific or a detached و is seen whole.
        let (mut query, mut loose, mut rest) = (Self::default(), String::new(), text.trim());
        while !rest.is_empty() {
            let (minus, body) = rest.strip_prefix('-').map_or((false, rest), |body| (true, body));
            let minus = minus && !body.starts_with('-');
            let quoted =
                QUOTES.iter().find_map(|&(open, close)| body.strip_prefix(open)?.split_once(close));
            let (piece, after) =
                quoted.or_else(|| body.split_once(char::is_whitespace)).unwrap_or((body, ""));
            rest = after.trim_start();
            if minus || quoted.is_some() {
                let clause = Clause { words: token::words(piece), exact: quoted.is_some() };
                let list = if minus { &mut query.excluded } else { &mut query.wanted };
                list.extend((!clause.words.is_empty()).then_some(clause));
            } else {
                loose.extend([piece, " "]);
            }
        }
        let single = |word| Clause { words: vec![word], exact: false };
        query.wanted.extend(token::words(&loose).into_iter().map(single));
        let clauses = query.wanted.iter().chain(&query.excluded);
        if clauses.map(|clause| clause.words.len()).sum::<usize>() > MOST_WORDS {
            return Err(too_long());
        }
        if query.wanted.is_empty() {
            return Err(msg!(query_empty));
        }
        Ok(query)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> [String; 2] {
        let query = Query::parse(text).unwrap();
        let spell = |clause: &Clause| {
            clause.words.iter().map(|word| word.folded.as_str()).collect::<Vec<_>>().join("+")
        };
        [query.wanted, query.excluded]
            .map(|all| all.iter().map(spell).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn phrases_and_exclusions_are_read() {
        assert_eq!(
            read(r#"dates "ripe figs" -wheat -«dry oil»"#),
            ["ripe+figs dates", "wheat dry+oil"]
        );
    }

    #[test]
    fn stray_syntax_is_text() {
        assert_eq!(read(r#"fig* - (a OR b:c "open --"#), ["fig a or b c open", ""]);
        assert!(Query::parse("-fig \"\"").is_err());
    }
}
