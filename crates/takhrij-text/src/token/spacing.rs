//! Bringing the editions' spacing and old spellings to one form.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::{Script, Token, tokens};
use crate::data;

const FILE: &str = include_str!("../../data/spellings.txt");

type Words = Vec<CompactString>;

struct Spellings {
    variants: FxHashMap<CompactString, Words>,
    prefixes: Words,
    compounds: Vec<(CompactString, Words)>,
}

static SPELLINGS: LazyLock<Spellings> = LazyLock::new(|| {
    let folded = |line| tokens(line).into_iter().map(|token| token.folded);
    let keyed = |line| {
        let mut words = folded(line);
        Some((words.next()?, words.collect()))
    };
    Spellings {
        variants: data::section(FILE, "variants").filter_map(keyed).collect(),
        prefixes: data::section(FILE, "prefixes").flat_map(folded).collect(),
        compounds: data::section(FILE, "compounds").filter_map(keyed).collect(),
    }
});

/// The parts of a word that is split share its span.
pub(super) fn regularise(tokens: Vec<Token>) -> Vec<Token> {
    let known = &*SPELLINGS;
    let mut words: Vec<Token> = Vec::with_capacity(tokens.len());
    for mut token in tokens {
        if token.script != Script::Arabic {
            words.push(token);
            continue;
        }
        let detached =
            |last: &mut Token| last.folded.len() == 2 && known.prefixes.contains(&last.folded);
        if let Some(mut prefix) = words.pop_if(detached) {
            prefix.folded.push_str(&token.folded);
            token = Token { span: prefix.span.start..token.span.end, ..prefix };
        }
        let part = |folded: &str| Token { folded: folded.into(), ..token.clone() };
        if let Some(parts) = known.variants.get(&token.folded) {
            words.extend(parts.iter().map(|folded| part(folded)));
        } else if let Some((first, second)) = known.compound(&token.folded) {
            words.extend([part(first), part(second)]);
        } else {
            words.push(token);
        }
    }
    words
}

impl Spellings {
    fn compound<'a>(&self, word: &'a str) -> Option<(&'a str, &'a str)> {
        const SHORTEST: usize = "ابوذر".len();
        if word.len() < SHORTEST {
            return None;
        }
        self.compounds.iter().find_map(|(first, seconds)| {
            let second = word.strip_prefix(first.as_str())?;
            let fits = |start: &CompactString| second.starts_with(start.as_str());
            seconds.iter().any(fits).then(|| word.split_at(first.len()))
        })
    }
}
