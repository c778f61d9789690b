//! All that a man is called, as numbered parts: read from an entry's head, or from a link of a chain.

use compact_str::CompactString;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::words::{WORDS, is_note};
use crate::names::{self, is_kunya, is_son};

/// No name has more words, notes on its spelling included.
const LONGEST: usize = 70;
/// A longer lineage is known, but not shown.
const SHOWN_ANCESTORS: usize = 4;
/// One who names so many ancestors leaves none of the nearest out.
pub(super) const FULL_LINEAGE: usize = 3;
/// The share of narrators below which a byname is telling.
const RARE: f32 = 0.004;
/// A part that no entry has.
pub(super) const UNKNOWN: u32 = u32::MAX;
/// A small library is still a sample of about so many narrators.
const FEWEST_ENTRIES: f32 = 20_000.0;

/// The parts of names, and how many entries have each.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Parts {
    numbers: FxHashMap<String, u32>,
    counts: Vec<u32>,
    entries: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Naming {
    pub(super) given: Option<u32>,
    /// The father first.
    pub(super) line: Vec<u32>,
    pub(super) kunyas: Vec<u32>,
    pub(super) bynames: Vec<u32>,
    /// The parts that he goes by, so that one of them alone may mean him.
    pub(super) known_by: Vec<u32>,
    /// The ancestors after whom he is called "son of" alone.
    pub(super) called_after: Vec<u32>,
    pub(super) is_daughter: bool,
}

/// The name that some words open with.
pub(super) struct Head {
    pub(super) naming: Naming,
    /// How many of the words it takes.
    pub(super) end: usize,
    /// The words of each of its parts, without notes, kinsmen and other views.
    pub(super) units: Vec<std::ops::Range<usize>>,
}

/// Spellings that editions differ in.
fn key(part: &str) -> CompactString {
    part.trim_end_matches('ء').replace("وو", "و").into()
}

impl Parts {
    pub(super) fn add(&mut self, part: &str) -> u32 {
        let next = self.counts.len() as u32;
        let number = *self.numbers.entry(key(part).into()).or_insert(next);
        self.counts.resize(self.numbers.len(), 0);
        number
    }

    /// A name may have the ending of the accusative.
    pub(super) fn find(&self, part: &str) -> u32 {
        let known = |part: &str| self.numbers.get(key(part).as_str()).copied();
        let both = [known(part), part.strip_suffix('ا').and_then(known)];
        both.into_iter().flatten().max_by_key(|&it| self.counts[it as usize]).unwrap_or(UNKNOWN)
    }

    pub(super) fn has(&self, part: &str) -> bool {
        self.numbers.contains_key(key(part).as_str())
    }

    pub(super) fn count(&mut self, naming: &Naming) {
        naming.all().for_each(|part| self.counts[part as usize] += 1);
        self.entries += 1;
    }

    /// The share of narrators who have this part.
    pub(super) fn share(&self, part: u32) -> f32 {
        let count = self.counts.get(part as usize).copied().unwrap_or(0);
        ((count as f32 + 0.5) / (self.entries as f32).max(FEWEST_ENTRIES)).min(0.3)
    }
}

fn add(parts: &mut Vec<u32>, part: u32) {
    if !parts.contains(&part) {
        parts.push(part);
    }
}

impl Naming {
    pub(super) fn all(&self) -> impl Iterator<Item = u32> {
        self.given.iter().chain(&self.line).chain(&self.kunyas).chain(&self.bynames).copied()
    }

    /// Takes in what another entry on him adds.
    pub(super) fn absorb(&mut self, other: &Self) {
        self.given = self.given.or(other.given);
        if other.line.starts_with(&self.line) {
            self.line.clone_from(&other.line);
        }
        other.kunyas.iter().for_each(|&part| add(&mut self.kunyas, part));
        other.bynames.iter().for_each(|&part| add(&mut self.bynames, part));
        other.known_by.iter().for_each(|&part| add(&mut self.known_by, part));
        other.called_after.iter().for_each(|&part| add(&mut self.called_after, part));
    }

    /// The naming that folded `words` open with. If it `is_all`, they are known to be a name.
    pub(super) fn read(words: &[&str], is_all: bool, mut number: impl FnMut(&str) -> u32) -> Head {
        let (words, lists) = (&words[..words.len().min(LONGEST)], &*WORDS);
        let mut own = Self::default();
        let (mut at, mut end, mut strays, mut units) = (0, 0, 0, Vec::new());
        // Whether his own name is announced, and whether the words at hand are another's name.
        let (mut is_announced, mut is_others, mut has_kin) = (false, false, false);
        while let Some(&word) = words.get(at) {
            let is_son = is_son(word) || word == "بابن";
            let is_called = at > 0 && lists.called.contains(words[at - 1]);
            let from = at + usize::from(is_son);
            let mut rest = Vec::from_iter(words[from..].iter().copied().take(3));
            if let Some(first) = rest.first_mut().filter(|_| is_called) {
                *first =
                    first.strip_prefix('ب').filter(|it| it.chars().count() > 2).unwrap_or(first);
            }
            let Some((part, length)) = names::part(&rest) else { break };
            let next = words[from + length..].iter().find(|word| !is_note(word));
            let has_father = next.is_some_and(|&next| names::is_son(next));
            let is_kunya = is_kunya(rest[0]) && length > 1;
            let is_byname = rest[0].starts_with("ال") || rest[0].ends_with('ي') && word.len() > 6;
            let is_given = names::is_given(&part);
            let opens = own.all().next().is_none();
            if word.is_ascii() || !is_all && !opens && lists.ends.contains(word) {
                break;
            } else if at > 0 && is_note(word) || lists.passed_over.contains(word) {
                at += 1;
                continue;
            } else if lists.called.contains(word) || lists.named.contains(word) {
                (is_announced, is_others) = (lists.named.contains(word), false);
                at += 1;
                continue;
            } else if !opens && lists.kin.contains(rest[0]) {
                (is_others, has_kin, at) = (true, true, from + 1);
                continue;
            }
            let number = number(&part);
            let is_first_of_other = at > 0 && lists.kin.contains(words[at - 1]) && word != "ابو";
            // His own kunya is in the nominative.
            let is_governed = is_kunya
                && !is_son
                && !is_all
                && !is_called
                && !opens
                && word != "ابو"
                && word != "ام";
            let before = (own.given, own.all().count());
            if is_governed
                || is_son && has_kin && !is_called
                || is_others
                    && (is_son || !is_kunya && (!is_byname || is_given) || is_first_of_other)
            {
                // The name of his master or his kinsman.
            } else if is_son {
                own.is_daughter |= own.line.is_empty() && word != "بن" && word.contains(['ت', 'ه']);
                own.line.push(number);
                let is_his_name =
                    opens || is_called || at > 1 && is_announced && own.given.is_some();
                own.called_after.extend((is_his_name && !is_all).then_some(number));
            } else if is_kunya {
                add(&mut own.kunyas, number);
                own.known_by.extend((opens && !is_all).then_some(number));
            } else if opens && (!is_byname || is_given || has_father) {
                own.given = Some(number);
            } else if own.given.is_none() && (is_announced || has_father || is_given) {
                // What stood before his own name is what he goes by.
                own.given = Some(number);
                own.line.retain(|_| !has_father);
            } else if own.line.is_empty()
                && own.kunyas.is_empty()
                && has_father
                && !is_all
                && !is_byname
            {
                own.known_by.extend(own.given);
                own.bynames.extend(own.given.replace(number));
            } else if !is_byname
                && own.line.last().is_some()
                && at > 2
                && names::is_kunya(words[at - 2])
                && names::is_son(words[at - 3])
            {
                // His father's name, after his father's kunya.
                own.line.push(number);
            } else {
                strays = if is_byname || is_called || is_all { 0 } else { strays + 1 };
                // A name that stands loose among his bynames is a kinsman's.
                if strays > 1 || strays > 0 && is_given && own.given.is_none() {
                    break;
                }
                add(&mut own.bynames, number);
                own.known_by.extend((!is_all && (is_called || opens)).then_some(number));
            }
            is_others &= is_son || is_governed || !is_kunya && !is_byname || is_first_of_other;
            is_announced &= is_kunya;
            let is_other_view = words[..at]
                .iter()
                .rev()
                .take(1 + usize::from(is_announced))
                .any(|it| lists.other_views.contains(*it))
                || is_announced && before.0.is_some()
                || is_son && own.line.len() > SHOWN_ANCESTORS;
            if before != (own.given, own.all().count()) && strays == 0 && !is_other_view {
                units.push(
                    at - usize::from(is_called || at > 0 && lists.named.contains(words[at - 1]))
                        ..from + length,
                );
            }
            at = from + length;
            end = if strays == 0 && !is_others { at } else { end };
        }
        Head { naming: own, end, units }
    }

    /// How likely a chain is to call `person` so. It is zero for a name that cannot be his.
    pub(super) fn fit(&self, person: &Self, parts: &Parts) -> f32 {
        const FURTHER: f32 = 0.3;
        const COMMON: f32 = 0.01;
        if !self.line.is_empty()
            && !person.line.is_empty()
            && self.is_daughter != person.is_daughter
        {
            return 0.0;
        }
        let has = |list: &[u32], part: u32| part != UNKNOWN && list.contains(&part);
        let goes_by = |part: u32, usual: f32| if has(&person.known_by, part) { 0.3 } else { usual };
        let (mut line, mut kunyas, mut bynames) =
            (&self.line[..], &self.kunyas[..], &self.bynames[..]);
        let mut theirs = &person.line[..];
        // A man whose father is not named has little else to be called by.
        let by_given_name = if theirs.is_empty() && line.is_empty() { 0.6 } else { 0.08 };
        let mut fit = match (self.given, line, kunyas, bynames) {
            (Some(given), ..) if person.given == Some(given) => by_given_name,
            (Some(given), ..) if has(&person.bynames, given) => {
                goes_by(given, 0.002) * if parts.share(given) > COMMON { 0.01 } else { 1.0 }
            }
            (Some(_), ..) => return 0.0,
            (None, _, [kunya, ..], _) if has(&person.kunyas, *kunya) => {
                kunyas = &kunyas[1..];
                goes_by(*kunya, 0.01)
            }
            (None, [father, ..], [], _) => {
                let Some(at) = theirs.iter().position(|part| part == father) else {
                    return if line.len() == 1 && has(&person.called_after, *father) {
                        0.3
                    } else {
                        0.0
                    };
                };
                (line, theirs) = (&line[1..], &theirs[at + 1..]);
                match has(&person.called_after, *father) {
                    true => 0.3,
                    false if at == 0 => 0.005,
                    false => 0.002,
                }
            }
            (None, [], [], [byname, ..]) if person.given == Some(*byname) => {
                bynames = &bynames[1..];
                by_given_name
            }
            (None, [], [], [byname, ..]) if has(&person.bynames, *byname) => {
                bynames = &bynames[1..];
                goes_by(*byname, 0.003)
            }
            _ => return 0.0,
        };
        for (depth, &part) in line.iter().enumerate() {
            let is_first = depth == 0 && line.len() == self.line.len();
            let usual = if is_first { 4.0 } else { FURTHER };
            fit *= match theirs.iter().position(|&own| own == part) {
                Some(at) => {
                    theirs = &theirs[at + 1..];
                    if at == 0 { usual } else { 0.1 * usual }
                }
                None if has(&person.called_after, part) => usual,
                None if has(&person.bynames, part) || has(&person.line, part) => 0.02 * usual,
                None if theirs.is_empty() => 0.3 * usual * parts.share(part),
                None if is_first => return 0.0,
                None => 0.01 * usual * parts.share(part),
            };
        }
        for &kunya in kunyas {
            fit *= FURTHER
                * match has(&person.kunyas, kunya) {
                    true => 1.0,
                    false if person.kunyas.is_empty() => parts.share(kunya),
                    false => 0.03 * parts.share(kunya),
                };
        }
        for &byname in bynames {
            let is_his = has(&person.bynames, byname) || has(&person.line, byname);
            fit *= FURTHER * if is_his { 1.0 } else { 0.3 * parts.share(byname) };
        }
        fit
    }

    /// Whether it names an ancestor where `person` has another.
    pub(super) fn has_other_ancestor(&self, person: &Self) -> bool {
        let is_his = |part: &u32| person.all().any(|own| own == *part);
        self.line.iter().take(person.line.len()).any(|part| !is_his(part))
    }

    /// The same as [`Self::fit`], for someone of whom nothing is known.
    pub(super) fn chance(&self, parts: &Parts) -> f32 {
        let shape = if self.given.is_some() && !self.line.is_empty() {
            3.3
        } else if self.all().count() > 1 {
            0.2
        } else {
            0.03
        };
        self.all().fold(shape, |chance, part| chance * 0.3 * parts.share(part))
    }

    /// The log odds that two namings are one man's, against chance. `None` if they cannot be.
    pub(super) fn agreement(&self, other: &Self, parts: &Parts) -> Option<f32> {
        let rarity = |part: u32| -parts.share(part).ln();
        let shared = |ours: &[u32], theirs: &[u32]| {
            let mut all =
                Vec::from_iter(ours.iter().filter(|it| theirs.contains(it)).map(|&it| rarity(it)));
            all.sort_by(|a, b| b.total_cmp(a));
            (!ours.is_empty() && !theirs.is_empty()).then(|| all.iter().take(2).sum::<f32>())
        };
        let kunyas = shared(&self.kunyas, &other.kunyas);
        let mut odds = match (self.given, other.given) {
            (Some(ours), Some(theirs)) if ours == theirs => rarity(ours),
            (Some(_), Some(_)) => return None,
            _ => kunyas.filter(|&it| it > 0.0).map(|_| -1.0)?,
        };
        let (mut ours, mut theirs) = (&self.line[..], &other.line[..]);
        let mut depth = 0;
        while let ([a, ..], [b, ..]) = (ours, theirs) {
            let place = |line: &[u32], part| line.iter().take(4).position(|own| own == part);
            let (i, j) = match (place(theirs, a), place(ours, b)) {
                (Some(0), _) => (0, 0),
                // A short lineage may pass over a father. Two long ones that differ are kinsmen's.
                (Some(j), _) if self.line.len() < FULL_LINEAGE => (0, j),
                (_, Some(i)) if other.line.len() < FULL_LINEAGE => (i, 0),
                (Some(j), _) if depth > 1 => (0, j),
                (_, Some(i)) if depth > 1 => (i, 0),
                _ => {
                    odds -= if depth == 0 { 9.0 } else { 7.0 };
                    break;
                }
            };
            if depth == 0 && i + j > 0 {
                // As often his uncle as himself.
                odds += rarity(ours[i]) - 6.0;
                break;
            }
            // Remote ancestors are a whole family's.
            odds += rarity(ours[i]) / (1 + depth / 2 * depth) as f32
                - if i + j > 0 { 3.0 } else { 0.0 };
            (ours, theirs, depth) = (&ours[i + 1..], &theirs[j + 1..], depth + 1);
        }
        let called_after = self.called_after.iter().filter(|it| !self.line.starts_with(&[**it]));
        odds +=
            called_after.filter(|it| other.line.contains(it)).map(|&it| rarity(it)).sum::<f32>();
        odds += kunyas.map_or(0.0, |it| if it > 0.0 { 0.8 * it } else { -3.0 });
        let rare = |ours: &[u32], theirs: &Self| {
            let all = ours.iter().filter(|&&it| parts.share(it) < RARE);
            all.map(|it| theirs.all().any(|own| own == *it)).reduce(|a, b| a || b)
        };
        // A city in common says little where each has a byname of his own.
        if [rare(&self.bynames, other), rare(&other.bynames, self)] == [Some(false); 2]
            && !self
                .bynames
                .iter()
                .any(|&it| other.bynames.contains(&it) && parts.share(it) < 4.0 * RARE)
        {
            odds -= 2.5;
        }
        let bynames = shared(&self.bynames, &other.bynames);
        Some(odds + bynames.map_or(0.0, |it| if it > 0.0 { 0.8 * it } else { -2.5 }))
    }
}
