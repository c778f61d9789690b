//! One wording of a saying, and how nearly a passage has it.
//!
//! Among a few words each one counts, so this is stricter than `matching::wording`: it minds order,
//! and tells a word that is left out from one that is replaced.

use std::ops::Range;

use takhrij_text::decisive::{affirms, is_negation, number_parts};
use takhrij_text::stem::possible_stems;

use crate::families::Reader;
use crate::matching::passage::Passage;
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
const WIDEST_GAP: f32 = 2.5;
/// A narrator's aside has this many words. Each further one costs this much all the same.
const AN_ASIDE: usize = 10;
const FURTHER_WORD: f32 = 0.25;
const LONGEST_GAP: usize = 30;
/// What it costs that a clause stands in another place.
const MOVED: f32 = 1.0;
/// A small word that stands nearby has not moved there.
const LEAST_MOVED: f32 = 0.4;
/// A witness may lack this share of a saying, or the second share of what it weighs beyond its core.
const MAY_LACK: f32 = 0.12;
const MAY_LACK_BEYOND_CORE: f32 = 0.36;
const CORE: f32 = 8.0;
/// Words of this weight carry the sense.
const TELLING: f32 = 2.8;
const MEASURE: f32 = 5.0;
/// A saying of this weight is still itself with one such word changed.
pub(super) const LONG: f32 = 26.0;
/// Two stems mean the same if one English word has this share of the uses of each.
const SAME_MEANING: f32 = 0.2;
/// Everyday stems meet by chance. So a passage that is worth less than this must have the second
/// share of the saying letter for letter, and one with less than the third is not even looked at.
const BEYOND_CHANCE: f32 = 16.0;
const LITERAL: f32 = 0.45;
const LEAST_LITERAL: f32 = 0.25;
const LIGHTEST_LITERAL: f32 = 3.0;
/// A passage that only leaves words out may lack this much more of the saying.
const ABRIDGED: f32 = 0.06;
/// One that has the words with much else between them is a witness if it is still worth this.
const SPREAD: f32 = 14.0;
const MOST_SYNONYMS: usize = 5;

pub(super) struct Slot {
    pub(super) word: Word,
    pub(super) weight: f32,
    /// The word with and without "and" and "so".
    spellings: Vec<u32>,
    /// The stems of the same word with and without the "indeed" that is joined to it.
    pub(super) twins: Vec<u32>,
    pub(super) synonyms: Vec<u32>,
    number: Vec<u32>,
    is_negation: bool,
    is_measure: bool,
}

pub(super) struct Pattern {
    pub(super) forms: Vec<u32>,
    pub(super) slots: Vec<Slot>,
    /// The slot of its measure, or else of its largest number.
    count: Option<usize>,
    pub(super) weight: f32,
    /// The roots of its words, the other stems that may stand for one, and their very forms.
    roots: Sieve,
    stems: Sieve,
    spellings: Sieve,
}

/// A bit for each of some numbers. Two may share one.
struct Sieve([u64; 16]);

impl Sieve {
    fn new(numbers: impl Iterator<Item = u32>) -> Self {
        let mut bits = [0; 16];
        numbers.for_each(|number| bits[number as usize / 64 % 16] |= 1 << (number % 64));
        Self(bits)
    }

    fn has(&self, number: u32) -> bool {
        self.0[number as usize / 64 % 16] >> (number % 64) & 1 == 1
    }
}

/// How a passage has a saying.
#[derive(Debug, Clone)]
pub(super) struct Fit {
    pub(super) span: Range<usize>,
    /// The saying's words from the first that it has to the last.
    pub(super) covers: Range<usize>,
    /// The weight of those that it has.
    pub(super) linked: f32,
    /// That weight, less what stands between them.
    pub(super) worth: f32,
    pub(super) has_rarest_word: bool,
    /// Whether it has every word in some form, and no other.
    pub(super) is_word_for_word: bool,
    /// Whether it has hardly a word of its own among them.
    is_compact: bool,
    /// Whether it lacks the number or the measure on which a short saying turns.
    lacks_count: bool,
    /// Whether it has enough of the very words for that to be no chance.
    pub(super) is_literal: bool,
    /// Whether a word in it makes it say something else.
    pub(super) differs: bool,
}

impl Fit {
    pub(super) fn could_be_it(&self) -> bool {
        !self.differs && !self.lacks_count
    }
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
        let Some(english) = lexicon.number("en") else {
            return Vec::new();
        };
        let (totals, _) = lexicon.totals(english);
        let is_usual = |stem: u32, count: f32| {
            totals.get(stem as usize).is_some_and(|all| count >= (SAME_MEANING * all).max(3.0))
        };
        let terms = lexicon.meanings(stem, english).take(2);
        let terms = terms.filter(|term| is_usual(stem, term.count));
        let stems = terms.flat_map(|term| lexicon.renders(term.number).iter().take(12));
        let stems =
            stems.filter(|other| other.number != stem && is_usual(other.number, other.count));
        stems.map(|other| other.number).take(MOST_SYNONYMS).collect()
    }

    fn spellings(&self, form: u32) -> Vec<u32> {
        let spelled = self.spelled(form);
        let bare = spelled.strip_prefix(['و', 'ف']).filter(|rest| rest.chars().count() > 1);
        let all = [spelled]
            .into_iter()
            .chain(bare)
            .flat_map(|word| ["", "و", "ف"].map(|and| format!("{and}{word}")));
        all.filter_map(|word| self.index.arabic.find_form(&word)).collect()
    }

    /// Whether two words may have one stem, or differ only by long vowels as many a plural does.
    fn are_kin(&self, a: u32, b: u32) -> bool {
        let consonants =
            |form| self.spelled(form).chars().filter(|letter| !"اوي".contains(*letter));
        let stems = |form| {
            possible_stems(self.spelled(form))
                .into_iter()
                .filter(|stem| stem.chars().count() >= 3)
                .map(|stem| match stem.strip_suffix('ت') {
                    // The feminine ending is spelled so before a pronoun.
                    Some(rest) => format!("{rest}ه"),
                    None => stem.to_string(),
                })
        };
        consonants(a).count() >= 3 && consonants(a).eq(consonants(b))
            || stems(a).any(|own| stems(b).any(|other| own == other))
    }

    fn twins(&self, word: Word) -> Vec<u32> {
        let spelled = self.spelled(word.form);
        let other = spelled.strip_prefix('ل').map_or_else(|| format!("ل{spelled}"), str::to_owned);
        let other = Some(other).filter(|other| word.weight >= TELLING && other.chars().count() > 3);
        let form = other.and_then(|other| self.index.arabic.find_form(&other));
        form.map(|form| self.index.arabic.form(form).stem).into_iter().collect()
    }

    fn counts(&self, word: &Word) -> bool {
        self.cues.measures.contains(&word.form) || !number_parts(self.spelled(word.form)).is_empty()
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
        let frame =
            forms.iter().take(6).take_while(|form| reader.cues.empty.contains(form)).count();
        let ends_it = |at: &usize| {
            let is_speaker = |at: usize| reader.cues.speaker.contains(&forms[at]);
            reader.cues.says.contains(&forms[*at])
                || is_speaker(*at)
                || *at > 0 && is_speaker(at - 1) && reader.spelled(forms[*at]) == "الله"
        };
        let said = (0..frame).rfind(ends_it).map_or(0, |at| at + 1);
        let opening = said + forms[said..].iter().take_while(opens).count();
        let forms = &forms[if forms.len() - opening >= 2 { opening } else { 0 }..];
        let slot = |&form: &u32| {
            let mut word = Word::new(reader.index, form);
            // A measure may have the stem of an everyday word.
            word.weight =
                word.weight.max(if reader.cues.measures.contains(&form) { MEASURE } else { 0.0 });
            let number = number_parts(reader.spelled(form));
            let has_synonyms =
                word.weight >= 1.5 && number.is_empty() && !reader.cues.measures.contains(&form);
            Slot {
                word,
                weight: weigh(&word),
                spellings: reader.spellings(form),
                twins: reader.twins(word),
                synonyms: if has_synonyms { reader.synonyms(word.stem) } else { Vec::new() },
                number,
                is_measure: reader.cues.measures.contains(&form),
                is_negation: is_negation("ar", reader.spelled(form)),
            }
        };
        let slots: Vec<Slot> = forms.iter().map(slot).collect();
        let size = |slot: &Slot| match slot.is_measure {
            true => Some(u32::MAX),
            // One and two are often said by a word's form alone.
            false => slot.number.iter().copied().max().filter(|&number| number > 2),
        };
        let count =
            (0..slots.len()).filter_map(|at| Some((size(&slots[at])?, at))).max().map(|(_, at)| at);
        let negations =
            reader.cues.negations.iter().filter(|_| slots.iter().any(|it| it.is_negation));
        let negations = negations.map(|&form| reader.index.arabic.form(form).stem);
        let kin = slots.iter().flat_map(|slot| slot.twins.iter().chain(&slot.synonyms));
        Self {
            roots: Sieve::new(slots.iter().map(|slot| slot.word.root)),
            stems: Sieve::new(kin.copied().chain(negations)),
            spellings: Sieve::new(slots.iter().flat_map(|slot| &slot.spellings).copied()),
            count,
            forms: forms.to_vec(),
            weight: slots.iter().map(|slot| slot.weight).sum(),
            slots,
        }
    }

    pub(super) fn weight_of(&self, words: &Range<usize>) -> f32 {
        self.slots[words.clone()].iter().map(|slot| slot.weight).sum()
    }

    /// The worth that makes a passage a witness by its words alone. A longer saying can lose more.
    pub(super) fn enough(&self) -> f32 {
        self.weight - (MAY_LACK * self.weight).max(MAY_LACK_BEYOND_CORE * (self.weight - CORE))
    }

    pub(super) fn is_in(&self, fit: &Fit) -> bool {
        let is_whole = fit.covers.len() == self.slots.len();
        let is_abridged =
            is_whole && fit.is_compact && fit.linked >= self.enough() - ABRIDGED * self.weight;
        let is_spread =
            is_whole && fit.linked >= self.enough() && fit.worth >= SPREAD.max(0.6 * self.weight);
        fit.is_literal
            && fit.could_be_it()
            && (fit.worth >= self.enough() || is_abridged || is_spread)
    }

    /// Where among some `forms` enough of the very words stand close. This quick look spares most
    /// places the alignment.
    pub(super) fn may_be_in(&self, forms: &[u32]) -> Option<Range<usize>> {
        let slots = |(at, &form): (usize, &u32)| {
            let own =
                (0..self.slots.len()).filter(move |&it| self.slots[it].spellings.contains(&form));
            own.map(move |slot| (at, slot))
        };
        let known = forms.iter().enumerate().filter(|&(_, &form)| self.spellings.has(form));
        let literal = Vec::from_iter(known.flat_map(slots));
        let (reach, least) =
            (self.slots.len() + AN_ASIDE, (LEAST_LITERAL * self.weight).max(LIGHTEST_LITERAL));
        let run = |first: usize| {
            let run = &literal[first..];
            let run = &run[..run.partition_point(|own| own.0 <= run[0].0 + reach)];
            let is_new = |&at: &usize| run[..at].iter().all(|own| own.1 != run[at].1);
            let weight = (0..run.len()).filter(is_new).map(|at| self.slots[run[at].1].weight);
            (weight.sum::<f32>() >= least).then(|| run[0].0..run[run.len() - 1].0 + 1)
        };
        let all = (0..literal.len()).filter_map(run).reduce(|a, b| a.start..b.end)?;
        Some(all.start.saturating_sub(reach)..forms.len().min(all.end + reach))
    }

    /// Spares most words the comparison with each of the saying's.
    fn may_link(&self, word: &Word) -> bool {
        self.roots.has(word.root) || self.stems.has(word.stem)
    }

    fn credit(&self, reader: &Reader, ours: usize, theirs: Word) -> f32 {
        let Slot { word, weight, twins, synonyms, number, is_negation, is_measure, .. } =
            &self.slots[ours];
        let share = match () {
            () if word.form == theirs.form => 1.0,
            () if *is_negation && reader.may_negate(theirs.form) => 1.0,
            () if *is_measure && !reader.cues.measures.contains(&theirs.form) => 0.0,
            () if number.is_empty() && twins.contains(&theirs.stem) => STEM,
            () if word.root != theirs.root && !synonyms.contains(&theirs.stem) => 0.0,
            () if !number.is_empty() => {
                f32::from(*number == number_parts(reader.spelled(theirs.form)))
            }
            () if word.stem == theirs.stem => STEM,
            () if word.root == theirs.root => ROOT,
            () => MEANING,
        };
        share * weight
    }

    /// Where a `passage`, and so many words on either side of it, come nearest to the saying.
    pub(super) fn fit_around(
        &self,
        reader: &Reader,
        passage: &Passage,
        margin: usize,
    ) -> Option<Fit> {
        let (start, doc) =
            (passage.words.start.saturating_sub(margin), reader.index.doc(passage.doc));
        self.fit(reader, &reader.index.glance(&doc, start..passage.words.end + margin), start)
    }

    /// Where some `forms` come nearest to the saying. The first is the word `start` of its doc.
    pub(super) fn fit(&self, reader: &Reader, forms: &[u32], start: usize) -> Option<Fit> {
        let theirs = Vec::from_iter(forms.iter().map(|&form| Word::new(reader.index, form)));
        let mut links = Vec::new();
        for (at, &word) in theirs.iter().enumerate().filter(|(_, word)| self.may_link(word)) {
            let link = |ours| Link { ours, theirs: at, credit: self.credit(reader, ours, word) };
            links.extend((0..self.slots.len()).map(link).filter(|link| link.credit > 0.0));
        }
        let mut chosen = best_run(&links, &theirs);
        let (first, last) = (chosen.first()?.theirs, chosen.last()?.theirs);
        let reach = self.slots.len() - chosen.len() + 1;
        links.retain(|link| {
            (first.saturating_sub(reach)..=last + reach).contains(&link.theirs)
                && !reader.cues.empty.contains(&theirs[link.theirs].form)
                && chosen.iter().all(|own| {
                    own.ours != link.ours && theirs[own.theirs].stem != theirs[link.theirs].stem
                })
        });
        let mut with_moved = [chosen.clone(), best_run(&links, &theirs)].concat();
        with_moved.sort_by_key(|link| link.theirs);
        let (plain, moved) = (worth(&chosen, &theirs), worth(&with_moved, &theirs) - MOVED);
        let has_moved = moved > plain + LEAST_MOVED;
        if has_moved {
            chosen = with_moved;
        }
        let respelled = self.respelled(reader, &chosen, &theirs);
        let worth = if has_moved { moved } else { plain }
            + respelled.iter().map(|link| link.credit).sum::<f32>();
        chosen.extend(respelled);
        let is_literal =
            |link: &&Link| self.slots[link.ours].spellings.contains(&theirs[link.theirs].form);
        let literal: f32 = chosen.iter().filter(is_literal).map(|link| link.credit).sum();
        let heaviest = self.slots.iter().map(|slot| slot.weight).fold(0.0, f32::max);
        let ends = |side: fn(&Link) -> usize| {
            let places = || chosen.iter().map(side);
            places().min().unwrap_or(0)..places().max().map_or(0, |last| last + 1)
        };
        let (span, covers) = (ends(|link| link.theirs), ends(|link| link.ours));
        Some(Fit {
            differs: self.differs(reader, &chosen, &theirs, &span),
            span: start + span.start..start + span.end,
            is_word_for_word: chosen.len() == self.slots.len() && span.len() == chosen.len(),
            is_compact: span.len() <= chosen.len() + self.slots.len() / 8,
            lacks_count: self.weight < LONG
                && self.count.is_some_and(|at| chosen.iter().all(|link| link.ours != at)),
            covers,
            linked: chosen.iter().map(|link| link.credit).sum(),
            worth,
            has_rarest_word: chosen.iter().any(|link| self.slots[link.ours].weight >= heaviest),
            is_literal: worth >= BEYOND_CHANCE || literal >= LITERAL * worth,
        })
    }

    /// Links for the words that follow a linked one in both texts, and whose stems hide their kinship.
    fn respelled(&self, reader: &Reader, links: &[Link], theirs: &[Word]) -> Vec<Link> {
        let next = |link: &Link| {
            let (ours, slot) = (link.ours + 1, self.slots.get(link.ours + 1)?);
            let is_free =
                |at: &usize| links.iter().all(|link| link.ours != ours && link.theirs != *at);
            let mut places = (link.theirs + 1..theirs.len()).take(2).take_while(is_free);
            let at = places.find(|&at| {
                slot.number.is_empty() && reader.are_kin(slot.word.form, theirs[at].form)
            })?;
            Some(Link { ours, theirs: at, credit: ROOT * slot.weight })
        };
        links.iter().filter_map(next).collect()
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
        let counts = |word: &Word| reader.counts(word);
        let dates = |word: &Word| reader.cues.times.contains(&word.form);
        let replaced = lacking().any(|ours| {
            let (slot, (mut words, is_inside)) = (&self.slots[ours], instead(ours));
            let is_telling = is_inside && self.weight < LONG && slot.word.weight >= TELLING;
            let (is_count, is_time) = (counts(&slot.word), dates(&slot.word));
            words.any(|word| {
                is_count && counts(&word)
                    || is_time && dates(&word)
                    || is_telling && word.weight >= TELLING
            })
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
    PRESENCE + RARITY * word.weight
}

fn gap(between: &[Word]) -> f32 {
    let words: f32 = between.iter().take(AN_ASIDE).map(|word| INSERTED * weigh(word)).sum();
    words.min(WIDEST_GAP) + FURTHER_WORD * between.len().saturating_sub(AN_ASIDE) as f32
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
