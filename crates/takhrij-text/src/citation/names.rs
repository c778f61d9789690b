//! Finding known names in a text, however they are spelled.

use std::ops::Range;
use std::sync::OnceLock;

use super::sounds::{self, BOUNDARY, Key, LONGEST};
use super::words::{Word, Words, mark, role, roles_of};
use crate::token::Script;

const MOST_WORDS: usize = 10;

/// What a name stands for, by its place in its own list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Referent {
    Work(usize),
    Author(usize),
    Group(usize),
    Sura(usize),
}

/// How much a name says by itself that a book is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Strength {
    /// So loosely spelled that it may be another word.
    Doubtful,
    /// Also an ordinary word, phrase or first name.
    Everyday,
    /// A name, but prose may be about its bearer.
    Proper,
    Distinct,
}

/// Names in each script, as [`super::Names`] describes them. A script's table is made on first use.
#[derive(Default)]
pub(super) struct Directory {
    pub(super) lists: Vec<(Referent, super::Names)>,
    latin: OnceLock<Table>,
    arabic: OnceLock<Table>,
}

#[derive(Default)]
struct Table {
    /// In order of their keys.
    entries: Vec<Entry>,
    sounds: Vec<u8>,
}

#[derive(Clone)]
struct Entry {
    key: u64,
    sounds: Range<u32>,
    named: Referent,
    strength: Strength,
    words: u8,
    preferred: bool,
    /// Whether an Arabic name starts with the article.
    article: bool,
}

pub(super) struct Mention {
    pub(super) words: Range<usize>,
    /// Whatever bears the name, with its preferred bearer first.
    pub(super) named: Vec<Referent>,
    pub(super) strength: Strength,
    /// Whether the name has the conjunction و glued to it.
    pub(super) joined: bool,
}

impl Table {
    fn new(lists: &[(Referent, super::Names)], script: Script) -> Self {
        let mut table = Self::default();
        let mut lower = Vec::new();
        table.entries.reserve(lists.len() * 3);
        for (named, names) in lists {
            let list = if script == Script::Latin { &names.latin } else { &names.arabic };
            for name in list.split(';').map(str::trim_ascii).filter(|name| !name.is_empty()) {
                table.add(name, *named, script, &mut lower);
            }
        }
        table.entries.sort_unstable_by_key(|entry| entry.key);
        table
    }

    fn add(&mut self, marked: &str, named: Referent, script: Script, lower: &mut Vec<u8>) {
        let signs = marked.bytes().take_while(|&byte| super::SIGNS.contains(&byte.into())).count();
        let (signs, name) = (&marked.as_bytes()[..signs], &marked[signs..]);
        let start = self.sounds.len();
        let mut words = 0;
        if script == Script::Latin {
            for word in name.as_bytes().split(|byte| matches!(byte, b' ' | b'-')) {
                lower.clear();
                lower.extend(word.iter().filter(|b| b.is_ascii_alphanumeric()).map(|b| b | 32));
                if lower == b"al" {
                    continue;
                }
                let short = (lower.len() <= 3).then(|| str::from_utf8(lower).ok()).flatten();
                let before = self.sounds.len();
                sounds::latin(lower, short.map_or(0, roles_of), &mut self.sounds);
                if self.sounds.len() > before {
                    self.sounds.push(BOUNDARY);
                    words += 1;
                }
            }
        } else {
            for word in name.split_ascii_whitespace() {
                sounds::arabic(word, &mut self.sounds);
                words += 1;
            }
        }
        let usual = match named {
            Referent::Work(_) if words == 1 => Strength::Everyday,
            Referent::Work(_) if script == Script::Latin => Strength::Distinct,
            _ => Strength::Proper,
        };
        let strength = match usual {
            _ if signs.contains(&b'~') => Strength::Everyday,
            _ if !signs.contains(&b'!') => usual,
            Strength::Everyday => Strength::Proper,
            _ => Strength::Distinct,
        };
        let keys = keys([Key::default(); 2], &self.sounds[start..], script);
        let entry = Entry {
            key: keys[0].bits,
            sounds: start as u32..self.sounds.len() as u32,
            named,
            strength,
            words,
            preferred: signs.contains(&b'^'),
            article: name.starts_with("ال") || name.starts_with("آل"),
        };
        self.entries
            .extend((keys[0] != keys[1]).then(|| Entry { key: keys[1].bits, ..entry.clone() }));
        self.entries.push(entry);
    }

    /// The best name that starts at `at`, where `first` stands for that word.
    fn find(&self, words: &Words, at: usize, first: &str, heard: &mut Vec<u8>) -> Option<Mention> {
        let script = script_of(&words[at]);
        let mut capital = false;
        let mut both = [Key::default(); 2];
        let mut fits: Vec<Fit> = Vec::new();
        heard.clear();
        for end in at..at + MOST_WORDS {
            let word = &words[end];
            let initial = if words.before(end).folded == "b" { mark::STOP } else { 0 };
            let wrapped = if words.before(end).is(role::ARTICLE) { mark::LINE } else { 0 };
            if end > at
                && !(script_of(word) == script && word.only_after(mark::DASH | initial | wrapped))
            {
                break;
            }
            let (before, spelling) = (heard.len(), if end == at { first } else { &word.folded });
            match script {
                Script::Latin => sounds::latin(spelling.as_bytes(), word.roles, heard),
                _ => sounds::arabic(spelling, heard),
            }
            if heard.len() == before {
                continue;
            }
            capital |= word.capital;
            both = keys(both, &heard[before..], script);
            let mut goes_on = false;
            for key in &both[..if both[0] == both[1] { 1 } else { 2 }] {
                let rest = &self.entries[self.entries.partition_point(|e| e.key < key.bits)..];
                goes_on |= rest.first().is_some_and(|entry| key.starts(entry.key));
                for entry in rest.iter().take_while(|entry| entry.key == key.bits) {
                    let name = &self.sounds[entry.sounds.start as usize..entry.sounds.end as usize];
                    let cost = match script {
                        Script::Latin => latin_cost(name, heard, capital),
                        // المسلم is any Muslim.
                        _ if first.starts_with("ال") && !entry.article && entry.words == 1 => {
                            None
                        }
                        // رواه جماعة is "several narrated it".
                        _ if entry.article
                            && matches!(entry.named, Referent::Group(_))
                            && !first.starts_with("ال") =>
                        {
                            None
                        }
                        _ => (name == &heard[..]).then_some(0),
                    };
                    fits.extend(cost.map(|cost| Fit { entry, end: end + 1, cost }));
                }
            }
            if !goes_on || heard.len() > LONGEST {
                break;
            }
        }
        let best = *fits.iter().min_by_key(|fit| (-fit.merit(), fit.end))?;
        fits.retain(|fit| fit.end == best.end && fit.cost <= best.cost + 1);
        fits.sort_by_key(|fit| (fit.cost, !fit.entry.preferred, fit.entry.named));
        let mut named: Vec<_> = fits.iter().map(|fit| fit.entry.named).collect();
        named.dedup();
        let (length, cost) = (best.entry.sounds.len().saturating_sub(1), usize::from(best.cost));
        let one_word = best.entry.words == 1;
        let most = match script {
            Script::Latin if cost * 2 > length => Strength::Doubtful,
            Script::Latin if !capital && cost > if one_word { 0 } else { 2 } => Strength::Everyday,
            Script::Latin if cost * 3 > length => Strength::Proper,
            Script::Arabic if one_word && best.entry.article && !first.starts_with("ال") => {
                Strength::Everyday
            }
            _ => Strength::Distinct,
        };
        let strengths =
            fits.iter().filter(|fit| fit.cost == best.cost).map(|fit| fit.entry.strength);
        let strength = strengths.fold(most, Strength::min);
        Some(Mention { words: at..best.end, named, strength, joined: false })
    }
}

#[derive(Clone, Copy)]
struct Fit<'a> {
    entry: &'a Entry,
    end: usize,
    cost: u8,
}

impl Fit<'_> {
    /// A longer name is better, unless all that it adds is misheard.
    fn merit(&self) -> isize {
        self.entry.sounds.len() as isize - isize::from(self.cost)
    }
}

/// Digits stand in Latin titles: "40 Hadith".
fn script_of(word: &Word) -> Script {
    if word.script == Script::Digits { Script::Latin } else { word.script }
}

fn keys(keys: [Key; 2], sounds: &[u8], script: Script) -> [Key; 2] {
    match script {
        Script::Latin if keys[0] == keys[1] && !sounds.contains(&b'T') => {
            [keys[0].latin(sounds, true); 2]
        }
        Script::Latin => [keys[0].latin(sounds, true), keys[1].latin(sounds, false)],
        _ => [keys[0].arabic(sounds); 2],
    }
}

/// A word in lower case gets less leeway: it is more likely an English one.
fn latin_cost(name: &[u8], heard: &[u8], capital: bool) -> Option<u8> {
    let length = name.len().saturating_sub(1);
    let most = if capital { (length * 3 / 4).min(11) } else { length / 3 };
    (length.abs_diff(heard.len()) <= 2 + length / 4)
        .then(|| sounds::distance(name, heard, most as u8))?
}

/// Whether a bracket, a cue, a number or the end of a line is near.
fn is_near_a_sign(words: &Words, at: usize) -> bool {
    let ahead = |at: usize| words[at].script == Script::Digits || words[at].after(mark::LINE);
    let behind =
        |back: usize| words[at.wrapping_sub(back)].is(role::CUE | role::VERB | role::POINTER);
    words[at].bracketed || (at + 1..at + 7).any(ahead) || (1..4).any(behind)
}

impl Directory {
    /// The name that starts at the word `at`, if one does. `scratch` saves an allocation a word.
    pub(super) fn find(&self, words: &Words, at: usize, scratch: &mut Vec<u8>) -> Option<Mention> {
        let word = &words[at];
        let script = script_of(word);
        let table = match script {
            _ if word.script == Script::Digits && words[at + 1].script != Script::Latin => {
                return None;
            }
            Script::Latin => &self.latin,
            Script::Arabic => &self.arabic,
            _ => return None,
        };
        // A word of one letter would be heard as a part of the name after it.
        if word.is(role::AND | role::LINK) && word.folded.len() == 1 {
            return None;
        }
        // "Hadith 2" heads an item of a list, and is not Surat al-Hadid.
        let is_counted = words[at + 1].script == Script::Digits;
        if is_counted && word.is(role::HADITH | role::ITEM) && word.after(mark::LINE | mark::BAR) {
            return None;
        }
        // "as" and "an" are articles only with a hyphen.
        let hyphenated = words[at + 1].after(mark::DASH);
        if word.is(role::ARTICLE) && !(hyphenated || word.folded.ends_with('l')) {
            return None;
        }
        // الشافعي after a name gives a school, and "the" is never part of a title.
        let follows = word.only_after(0) && !words.before(at).is(role::EPITHET | role::CUE);
        if word.is(role::EPITHET) && (follows || word.folded.len() <= 3) {
            return None;
        }
        // Most of English is short words, and they are worth trying only near a sign.
        let short =
            script == Script::Latin && word.folded.len() <= if word.capital { 3 } else { 6 };
        if short
            && !word.is(role::ARTICLE | role::SON | role::FATHER | role::GRADE)
            && !is_near_a_sign(words, at)
        {
            return None;
        }
        let table = table.get_or_init(|| Table::new(&self.lists, script));
        table.find(words, at, &word.folded, scratch).or_else(|| {
            let joined = word.folded.strip_prefix('و');
            let rest = joined.unwrap_or(&word.folded);
            let bare = match rest.strip_prefix("لل") {
                Some(noun) => compact_str::format_compact!("ال{noun}"),
                None => rest.strip_prefix('ل').filter(|r| r.starts_with("اب")).or(joined)?.into(),
            };
            let mention =
                table.find(words, at, Some(&*bare).filter(|b| !b.is_empty())?, scratch)?;
            Some(Mention { joined: joined.is_some(), ..mention })
        })
    }
}
