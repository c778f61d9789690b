//! One wording of a saying, and how nearly a passage has it.
//!
//! Among a few words each one counts, so this is stricter than `matching::wording`: it minds order,
//! and tells a word that is left out from one that is replaced.

use std::ops::Range;

use takhrij_text::decisive::{affirms, is_negation, number_parts};

use super::tune;
use crate::families::Reader;
use crate::matching::wording::{UNKNOWN, Word};

/// A word weighs this for being there, since a name may be as common as a particle, and this much of
/// its rarity, so that one rare word does not make a saying.
const PRESENCE: f32 = 1.0;
const RARITY: f32 = 0.6;
/// What a word of the same stem, of the same root and of the same meaning is worth.
const STEM: f32 = 0.97;
const ROOT: f32 = 0.8;
const MEANING: f32 = 0.85;
/// What a word between the saying's words costs, as a share of its weight, and a whole gap at most.
const INSERTED: f32 = 0.3;
const WIDEST_GAP: f32 = 3.5;
const LONGEST_GAP: usize = 40;
/// What it costs that a clause stands in another place.
const MOVED: f32 = 1.0;
/// Words of this weight carry the sense.
const TELLING: f32 = 2.8;
/// A saying of this weight is still itself with one such word changed.
const LONG: f32 = 26.0;
/// Two stems mean the same if one English word has this share of the uses of each.
const SAME_MEANING: f32 = 0.2;
const MOST_SYNONYMS: usize = 5;

pub(super) struct Slot {
    pub(super) word: Word,
    pub(super) weight: f32,
    pub(super) synonyms: Vec<u32>,
    number: Vec<u32>,
    is_negation: bool,
}

pub(super) struct Pattern {
    pub(super) forms: Vec<u32>,
    pub(super) slots: Vec<Slot>,
    pub(super) weight: f32,
}

/// How a passage has a saying.
#[derive(Debug, Clone)]
pub(super) struct Fit {
    pub(super) span: Range<usize>,
    /// The saying's words from the first that it has to the last.
    pub(super) covers: Range<usize>,
    /// The weight of those that it has, less what stands between them.
    pub(super) worth: f32,
    /// Whether a word in it makes it say something else.
    pub(super) differs: bool,
}

#[derive(Clone, Copy)]
struct Link {
    ours: usize,
    theirs: usize,
    credit: f32,
}

impl Reader<'_> {
    /// The stems that the translators put into the same English word as this one.
    fn synonyms(&self, stem: u32) -> Vec<u32> {
        let lexicon = &self.index.translations;
        let Some(english) = lexicon.languages().iter().position(|code| code == "en") else {
            return Vec::new();
        };
        let (totals, _) = lexicon.totals(english as u32);
        let is_usual = |stem: u32, count: f32| {
            totals.get(stem as usize).is_some_and(|all| count >= (SAME_MEANING * all).max(3.0))
        };
        let terms = lexicon.meanings(stem, english as u32).take(2);
        let terms = terms.filter(|term| is_usual(stem, term.count));
        let stems = terms.flat_map(|term| lexicon.renders(term.number).iter().take(12));
        let stems =
            stems.filter(|other| other.number != stem && is_usual(other.number, other.count));
        stems.map(|other| other.number).take(MOST_SYNONYMS).collect()
    }

    fn spelled(&self, form: u32) -> &str {
        if form == UNKNOWN { "" } else { self.index.arabic.spelling(form) }
    }

    /// Whether it plainly negates, or is the word that is both "not" and "what".
    fn may_negate(&self, form: u32) -> bool {
        self.cues.negations.contains(&form)
    }
}

impl Pattern {
    pub(super) fn new(reader: &Reader, forms: &[u32]) -> Self {
        let opens =
            |form: &&u32| reader.cues.openers.contains(form) || reader.cues.says.contains(form);
        // "The Messenger of God said" goes whole.
        let said = forms.iter().take(6).rposition(|form| reader.cues.says.contains(form));
        let said =
            said.filter(|&at| forms[..at].iter().all(|form| reader.cues.empty.contains(form)));
        let said = said.map_or(0, |at| at + 1);
        let opening = said + forms[said..].iter().take_while(opens).count();
        let forms = &forms[if forms.len() - opening >= 2 { opening } else { 0 }..];
        let slot = |&form: &u32| {
            let word = Word::new(reader.index, form);
            let number = number_parts(reader.spelled(form));
            let has_synonyms =
                word.weight >= 1.5 && number.is_empty() && !reader.cues.measures.contains(&form);
            Slot {
                word,
                weight: weigh(&word),
                synonyms: if has_synonyms { reader.synonyms(word.stem) } else { Vec::new() },
                number,
                is_negation: is_negation("ar", reader.spelled(form)),
            }
        };
        let slots: Vec<Slot> = forms.iter().map(slot).collect();
        Self { forms: forms.to_vec(), weight: slots.iter().map(|slot| slot.weight).sum(), slots }
    }

    pub(super) fn weight_of(&self, words: &Range<usize>) -> f32 {
        self.slots[words.clone()].iter().map(|slot| slot.weight).sum()
    }

    /// The worth that makes a passage a witness by its words alone. A longer saying can lose more.
    pub(super) fn enough(&self) -> f32 {
        self.weight
            - (tune("E0", 0.12) * self.weight)
                .max(tune("E1", 0.36) * (self.weight - tune("E2", 8.0)))
    }

    fn credit(&self, reader: &Reader, ours: usize, theirs: Word) -> f32 {
        let Slot { word, weight, synonyms, number, is_negation } = &self.slots[ours];
        let share = match () {
            () if word.form == theirs.form => 1.0,
            () if *is_negation && reader.may_negate(theirs.form) => 1.0,
            () if word.root != theirs.root && !synonyms.contains(&theirs.stem) => 0.0,
            () if !number.is_empty() => {
                f32::from(*number == number_parts(reader.spelled(theirs.form)))
            }
            () if word.stem == theirs.stem => STEM,
            () if word.root == theirs.root => tune("ROOT", ROOT),
            () => tune("MEANING", MEANING),
        };
        share * weight
    }

    /// Where the words `within` some `forms` come nearest to the saying.
    pub(super) fn fit(&self, reader: &Reader, forms: &[u32], within: Range<usize>) -> Option<Fit> {
        let word = |&form: &u32| Word::new(reader.index, form);
        let theirs: Vec<Word> = forms.get(within.clone())?.iter().map(word).collect();
        let mut links = Vec::new();
        for (at, &word) in theirs.iter().enumerate() {
            let link = |ours| Link { ours, theirs: at, credit: self.credit(reader, ours, word) };
            links.extend((0..self.slots.len()).map(link).filter(|link| link.credit > 0.0));
        }
        let mut chosen = best_run(&links, &theirs);
        let (first, last) = (chosen.first()?.theirs, chosen.last()?.theirs);
        let reach = self.slots.len() - chosen.len() + 1;
        links.retain(|link| {
            (first.saturating_sub(reach)..=last + reach).contains(&link.theirs)
                && chosen.iter().all(|own| own.ours != link.ours && own.theirs != link.theirs)
        });
        let mut with_moved = [chosen.clone(), best_run(&links, &theirs)].concat();
        with_moved.sort_by_key(|link| link.theirs);
        let (plain, moved) =
            (worth(&chosen, &theirs), worth(&with_moved, &theirs) - tune("MOVED", MOVED));
        if moved > plain {
            chosen = with_moved;
        }
        let ends = |side: fn(&Link) -> usize| {
            let places = || chosen.iter().map(side);
            places().min().unwrap_or(0)..places().max().map_or(0, |last| last + 1)
        };
        let (span, covers) = (ends(|link| link.theirs), ends(|link| link.ours));
        Some(Fit {
            differs: self.differs(reader, &chosen, &theirs, &span),
            span: within.start + span.start..within.start + span.end,
            covers,
            worth: plain.max(moved),
        })
    }

    /// Whether the words that two wordings do not share set them apart in sense.
    fn differs(
        &self,
        reader: &Reader,
        links: &[Link],
        theirs: &[Word],
        span: &Range<usize>,
    ) -> bool {
        let lacking = || (0..self.slots.len()).filter(|&at| links.iter().all(|l| l.ours != at));
        let is_free = |at: &usize| *at < theirs.len() && links.iter().all(|l| l.theirs != *at);
        // Their words in the place of one of ours, as its nearest linked neighbours show it.
        let instead = |ours: usize| {
            let before = links.iter().filter(|link| link.ours < ours).max_by_key(|link| link.ours);
            let after = links.iter().filter(|link| link.ours > ours).min_by_key(|link| link.ours);
            let words = match (before, after) {
                (Some(a), Some(b)) if b.theirs <= a.theirs + 2 * (b.ours - a.ours) => {
                    a.theirs..b.theirs
                }
                (Some(a), _) => a.theirs..a.theirs + (ours - a.ours) + 1,
                (_, Some(b)) => b.theirs.saturating_sub(b.ours - ours)..b.theirs,
                _ => 0..0,
            };
            (words.filter(is_free).map(|at| theirs[at]), before.is_some() && after.is_some())
        };
        let counts = |word: &Word| {
            reader.cues.measures.contains(&word.form)
                || !number_parts(reader.spelled(word.form)).is_empty()
        };
        let replaced = lacking().any(|ours| {
            let (slot, (mut words, is_inside)) = (&self.slots[ours], instead(ours));
            let is_telling = is_inside && self.weight < LONG && slot.word.weight >= TELLING;
            let is_count = counts(&slot.word);
            words.any(|word| is_count && counts(&word) || is_telling && word.weight >= TELLING)
        });
        let negates = |word: &Word| is_negation("ar", reader.spelled(word.form));
        let between = |ours: usize| links.iter().any(|l| l.ours == ours + 1);
        let lost = lacking().any(|ours| self.slots[ours].is_negation && between(ours));
        let before_ours = |at: &usize| links.iter().any(|link| link.theirs == at + 1);
        let added = span.clone().filter(is_free).filter(before_ours).any(|at| negates(&theirs[at]));
        // "Nothing but" says what a plain statement does.
        let mut all = self.slots.iter().map(|slot| &slot.word).chain(&theirs[span.clone()]);
        replaced || lost != added && !all.any(|word| affirms(reader.spelled(word.form)))
    }
}

fn weigh(word: &Word) -> f32 {
    tune("PRESENCE", PRESENCE) + tune("RARITY", RARITY) * word.weight
}

fn gap(between: &[Word]) -> f32 {
    between.iter().map(|word| tune("INSERTED", INSERTED) * weigh(word)).sum::<f32>().min(WIDEST_GAP)
}

/// `links` are in the order of the passage.
fn worth(links: &[Link], theirs: &[Word]) -> f32 {
    let gaps = links.windows(2).map(|pair| gap(&theirs[pair[0].theirs + 1..pair[1].theirs]));
    links.iter().map(|link| link.credit).sum::<f32>() - gaps.sum::<f32>()
}

/// The links that are worth most among those in the order of both texts.
fn best_run(links: &[Link], theirs: &[Word]) -> Vec<Link> {
    // For each link: the worth of the best run that ends with it, and the link before.
    let mut runs: Vec<(f32, Option<usize>)> = Vec::with_capacity(links.len());
    for (at, link) in links.iter().enumerate() {
        let near = (0..at).rev().take_while(|&it| link.theirs - links[it].theirs <= LONGEST_GAP);
        let earlier =
            near.filter(|&it| links[it].ours < link.ours && links[it].theirs < link.theirs);
        let mut best = (0.0, None);
        for it in earlier {
            if runs[it].0 > best.0 {
                let worth = runs[it].0 - gap(&theirs[links[it].theirs + 1..link.theirs]);
                best = if worth > best.0 { (worth, Some(it)) } else { best };
            }
        }
        runs.push((best.0 + link.credit, best.1));
    }
    let last = (0..runs.len()).rev().max_by(|&a, &b| runs[a].0.total_cmp(&runs[b].0));
    let mut run = Vec::from_iter(std::iter::successors(last, |&at| runs[at].1).map(|at| links[at]));
    run.reverse();
    run
}
