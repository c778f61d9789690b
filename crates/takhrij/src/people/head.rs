//! Names as the dictionaries give them, compared strictly.
//!
//! `takhrij_text::names` forgives slips, which suits two copies of one chain. Here a name is looked
//! up among tens of thousands, where one letter is another man.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use takhrij_text::token;

static LISTS: LazyLock<FxHashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let (mut lists, mut name) = (FxHashMap::<&str, Vec<String>>::default(), "");
    for line in include_str!("../../data/narrators.txt").lines().filter(|l| !l.starts_with('#')) {
        match line.strip_prefix('[') {
            Some(heading) => name = heading.trim_end_matches(']'),
            None => lists
                .entry(name)
                .or_default()
                .extend(line.split_whitespace().map(|word| token::fold(word).replace(' ', ""))),
        }
    }
    lists
});

pub(crate) fn list(name: &str) -> &'static [String] {
    LISTS.get(name).map_or(&[], Vec::as_slice)
}

pub(crate) fn is(name: &str, word: &str) -> bool {
    list(name).iter().any(|known| known == word)
}

/// In a list of pairs, what follows `word`.
pub(crate) fn paired(name: &str, word: &str) -> Option<&'static str> {
    list(name).chunks_exact(2).find(|pair| pair[0] == word).map(|pair| pair[1].as_str())
}

pub(crate) fn bare(word: &str) -> &str {
    word.strip_prefix("ال").filter(|rest| rest.chars().count() > 2).unwrap_or(word)
}

/// No name is longer, notes on its spelling included.
pub(crate) const LONGEST: usize = 32;

/// The parts of a name, folded and without articles.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Head {
    pub(crate) given: Option<String>,
    /// The father first.
    pub(crate) line: Vec<String>,
    pub(crate) kunya: Option<String>,
    pub(crate) bynames: Vec<String>,
    /// How many words were read.
    pub(crate) words: usize,
}

/// How a name fits an entry's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Fit {
    /// How many of its parts the entry has.
    pub(crate) shared: usize,
    /// Whether the entry has them all.
    pub(crate) whole: bool,
    /// Whether it fits only by skipping an ancestor.
    pub(crate) skips: bool,
}

impl Head {
    pub(crate) fn of(written: &str) -> Self {
        let words = token::words(written);
        Self::read(&words.iter().take(LONGEST).map(|word| word.folded.as_str()).collect::<Vec<_>>())
    }

    /// The name that `words` open with.
    pub(crate) fn read(words: &[&str]) -> Self {
        let (mut head, mut at) = (Self::default(), 0);
        while let Some(&word) = words.get(at) {
            let after_son = is("son", word);
            let from = at + usize::from(after_son);
            let Some((part, length)) = part(words.get(from..).unwrap_or_default()) else { break };
            let has_father = words.get(from + length).is_some_and(|next| is("son", next));
            let opens = head.given.is_none() && head.line.is_empty();
            let noted = at > 0 && is_note(word);
            let like_byname = word.starts_with("ال")
                || (word.ends_with('ي') && !word.starts_with(['ي', 'و']) && word.len() > 6);
            if after_son {
                head.line.push(part);
            } else if noted {
                at += 1;
                continue;
            } else if part.contains(' ') {
                head.kunya.get_or_insert(part);
            } else if at > 0 && is("not bynames", word) && !(opens && has_father) {
                break;
            } else if opens && (has_father || (at == 0 && !is_nisba(word))) {
                head.given = Some(part);
            } else if like_byname {
                head.bynames.push(part);
            } else {
                break;
            }
            at = from + length;
            head.words = at;
        }
        head
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &String> {
        self.given.iter().chain(&self.line).chain(&self.kunya).chain(&self.bynames)
    }

    pub(crate) fn parts(&self) -> usize {
        self.all().count()
    }

    /// Whether some part is not one that thousands bear.
    pub(crate) fn is_telling(&self) -> bool {
        self.all().any(|part| is_telling(part))
    }

    /// How this name, as a chain or a user gives it, fits the head of an entry.
    pub(crate) fn fit(&self, entry: &Self) -> Option<Fit> {
        let alone = self.parts() == 1;
        let given = match (&self.given, &entry.given) {
            (None, _) => 0,
            (Some(ours), Some(theirs)) if ours == theirs => 1,
            (Some(ours), _) if alone && entry.bynames.contains(ours) => 1,
            _ => return None,
        };
        let direct = self.line.iter().zip(&entry.line).all(|(ours, theirs)| ours == theirs);
        let mut theirs =
            entry.line.iter().take(self.line.len() + if self.given.is_some() { 2 } else { 4 });
        let skips = !direct && self.line.iter().all(|ours| theirs.any(|name| name == ours));
        let line = self.line.len().min(entry.line.len());
        if !(direct || skips) || (line == 0 && !self.line.is_empty()) {
            return None;
        }
        let kunya = match (&self.kunya, &entry.kunya) {
            (Some(ours), Some(theirs)) if ours != theirs => return None,
            (Some(_), Some(_)) => 1,
            (Some(_), None) if given + line == 0 => return None,
            _ => 0,
        };
        let bynames = self.bynames.iter().filter(|name| entry.bynames.contains(name)).count();
        let shared = given + line + kunya + bynames;
        (shared >= self.parts().clamp(1, 2)).then_some(Fit {
            shared,
            whole: shared == self.parts(),
            skips: skips && self.given.is_some(),
        })
    }

    /// Whether each has a byname that the other lacks.
    pub(crate) fn bynames_differ(&self, other: &Self) -> bool {
        let more = |a: &Self, b: &Self| a.bynames.iter().any(|name| !b.bynames.contains(name));
        more(self, other) && more(other, self)
    }

    /// How much two entries share beyond a first name and a father. `None` if they conflict.
    pub(crate) fn kinship(&self, other: &Self) -> Option<usize> {
        let named = self.given == other.given && self.line.is_empty() == other.line.is_empty();
        let line = self.line.iter().zip(&other.line);
        let kunya = self.kunya.as_ref().zip(other.kunya.as_ref()).map(|(a, b)| a == b);
        let by_kunya = self.given.is_some() || self.kunya == other.kunya;
        if !named || !by_kunya || line.clone().any(|(a, b)| a != b) || kunya == Some(false) {
            return None;
        }
        let worth = |part: &String| 1 + usize::from(is_telling(part));
        let bynames = self.bynames.iter().filter(|name| other.bynames.contains(name)).map(worth);
        let kunya = usize::from(kunya == Some(true) && self.given.is_some());
        Some(line.skip(1).map(|(a, _)| worth(a)).chain(bynames).sum::<usize>() + kunya)
    }
}

pub(crate) fn is_telling(part: &str) -> bool {
    let last = part.rsplit(' ').next().unwrap_or(part);
    !is("common", last) && !is("places", last)
}

fn is_nisba(word: &str) -> bool {
    word.starts_with("ال") && word.ends_with('ي')
}

/// Whether a word belongs to a note within a name.
pub(crate) fn is_note(word: &str) -> bool {
    is("skipped", word)
        || word
            .strip_prefix(['ب', 'و'])
            .is_some_and(|rest| rest.starts_with("ال") && is("skipped", rest))
}

/// One part of a name, and how many words it has. Only a kunya keeps a space.
fn part(words: &[&str]) -> Option<(String, usize)> {
    let simple = |words: &[&str]| match *words {
        [first, second, ..] if first == "عبد" && second.starts_with("ال") || second == "الله" => {
            Some((format!("{first}{}", second.replace("رحمان", "رحمن")), 2))
        }
        [first, ..] if first.starts_with(|c: char| !c.is_ascii()) => {
            Some((bare(first).to_owned(), 1))
        }
        _ => None,
    };
    match *words {
        [first, second, ..] if (is("kunya", first) || first == "ام") && !is("son", second) => {
            let (name, length) = simple(&words[1..])?;
            Some((format!("{} {name}", if first == "ام" { first } else { "ابو" }), length + 1))
        }
        _ => simple(words),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_head_passes_over_notes_and_ends_before_the_critics_words() {
        let head = Head::of("زيد بن بكير بضم الموحدة بن عبد الله الخباز أبو سعد كوفي ثقة في الخبز");
        assert_eq!(head.given.as_deref(), Some("زيد"));
        assert_eq!(head.line, ["بكير", "عبدالله"]);
        assert_eq!(head.kunya.as_deref(), Some("ابو سعد"));
        assert_eq!(head.bynames, ["خباز", "كوفي"]);
    }

    #[test]
    fn a_name_fits_only_an_entry_that_does_not_contradict_it() {
        let entry = Head::of("زيد بن بكر بن خالد أبو سعد الخباز");
        for (name, shared) in [
            ("أبي سعد زيد بن بكر", Some(3)),
            ("ابن خالد", Some(1)),
            ("الخباز", Some(1)),
            ("زيد بن بكير", None),
            ("أبو نصر زيد بن بكر", None),
            ("زيد النجار", None),
            ("بكر بن خالد", None),
            ("", None),
        ] {
            assert_eq!(Head::of(name).fit(&entry).map(|fit| fit.shared), shared, "{name}");
        }
    }
}
