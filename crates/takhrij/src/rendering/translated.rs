//! A report beside its own translation, cut into pieces that answer to each other.

use std::ops::Range;

use itertools::Itertools;
use takhrij_corpus::report::Translation;
use takhrij_text::align::{Link, Order, align};
use takhrij_text::decisive;
use takhrij_text::language::Language;
use takhrij_text::paste::{self, Pause};
use takhrij_text::sentences::{self, Piece};
use takhrij_text::token::{self, Token};

use super::Arabic;
use crate::storage::index::Index;

/// The log of how much likelier than by chance two words must be together, to be linked.
const LEAST_EVIDENCE: f32 = 2.0;
/// A stretch of so many words is translated only if a part of them is linked. A translator leaves
/// out chains and remarks, and a data set now and then has the translation of another report.
const TELLING_LENGTH: usize = 5;
const LEAST_LINKED: f32 = 0.25;
/// In Arabic words.
const SHORTEST_ROW: usize = 12;

pub(crate) struct Translated {
    pub(crate) translation: Translation,
    words: Vec<Token>,
    pieces: Vec<Piece>,
    /// For each Arabic word, whether a translated word renders it.
    is_linked: Vec<bool>,
    /// Pairs of a translated word and the Arabic word that it renders.
    links: Vec<(usize, usize)>,
    pauses: Vec<Pause>,
}

impl Translated {
    /// The report's translation in the first of `languages` that it has one in.
    pub(super) fn new(
        index: &Index,
        arabic: &Arabic,
        translations: &[Translation],
        languages: &[&str],
    ) -> Option<Self> {
        let in_language = |code: &&str| translations.iter().find(|own| own.language == **code);
        let translation = languages.iter().find_map(in_language)?.clone();
        let words = token::words(&translation.text);
        let links = links(index, arabic, &translation.language, &words);
        let report =
            arabic.words.iter().map(|word| &*word.folded).zip(arabic.pauses.iter().copied());
        let pauses = pauses(&translation.text, &words);
        let pieces = sentences::pieces(&Vec::from_iter(report), &pauses, &links);
        let mut is_linked = vec![false; arabic.words.len()];
        links.iter().for_each(|link| is_linked[link.1] = true);
        Some(Self { translation, words, pieces, is_linked, links, pauses })
    }

    /// The least that renders these Arabic `words`. `None` if the translator seems to pass over them.
    pub(super) fn piece_for(&self, arabic: &Arabic, words: &Range<usize>) -> Option<Piece> {
        let within =
            |piece: &Piece| piece.arabic.start.max(words.start)..piece.arabic.end.min(words.end);
        let tells =
            |at: usize| self.is_linked[at] || decisive::is_negative("ar", &arabic.words[at].folded);
        // A cut may be a word out, and such a word brings in no piece.
        let counts = |piece: &&Piece| {
            let mut shared = within(piece);
            2 * shared.len() >= words.len().min(piece.arabic.len()).max(1) || shared.any(tells)
        };
        let first = self.pieces.iter().position(|piece| counts(&piece))?;
        let last = self.pieces.iter().rposition(|piece| counts(&piece))?;
        let piece = Piece::spanning(&self.pieces[first..=last])?;
        let asked = within(&piece);
        self.is_rendered(if asked.len() < TELLING_LENGTH { &piece.arabic } else { &asked })
            .then_some(piece)
    }

    /// The word of a `piece` that opens the clause in which these Arabic `words` are first rendered.
    pub(super) fn focus(&self, piece: &Piece, words: &Range<usize>) -> usize {
        let Range { start, end } = piece.translation;
        let mut links = self.links.iter().filter(|link| (start..end).contains(&link.0));
        let first = links.find(|link| words.contains(&link.1)).map_or(start, |link| link.0);
        (start..=first).rfind(|&at| self.pauses[at] > Pause::None).unwrap_or(start)
    }

    /// The pieces of each sentence.
    pub(super) fn sentences(&self) -> impl Iterator<Item = &[Piece]> {
        self.pieces.split_inclusive(|piece| {
            let end = self.text(&piece.translation).trim_end_matches(['"', '\'', '”', '’', ')']);
            end.ends_with(['.', '?', '!', '۔', '।'])
        })
    }

    /// The whole translation, in pieces that end with a sentence and are not too short to read.
    pub(super) fn rows(&self) -> Option<Vec<Piece>> {
        let mut rows: Vec<Piece> = Vec::new();
        for sentence in self.sentences().filter_map(Piece::spanning) {
            let short = rows.pop_if(|row| row.arabic.len() < SHORTEST_ROW);
            rows.extend(Piece::spanning(&Vec::from_iter(short.into_iter().chain([sentence]))));
        }
        self.is_rendered(&Piece::spanning(&rows)?.arabic).then_some(rows)
    }

    pub(super) fn is_rendered(&self, words: &Range<usize>) -> bool {
        let linked = self.is_linked[words.clone()].iter().filter(|&&is| is).count();
        linked as f32 >= LEAST_LINKED * words.len() as f32
    }

    /// Some words of the translation, with the marks that belong to them.
    pub(crate) fn text(&self, words: &Range<usize>) -> &str {
        let text = &self.translation.text;
        let cut = |at: usize| match (at.checked_sub(1), self.words.get(at)) {
            (None, _) => 0,
            (_, None) => text.len(),
            // What touches the later word, as an opening quote does, goes with it.
            (Some(before), Some(word)) => {
                let end = self.words[before].span.end.min(word.span.start);
                text[end..word.span.start]
                    .rfind(char::is_whitespace)
                    .map_or(word.span.start, |at| end + at)
            }
        };
        text.get(cut(words.start)..cut(words.end)).unwrap_or_default().trim()
    }
}

/// The pause before each word. A bracket, an honorific or the dot of "b." is none, since it ends no clause.
fn pauses(text: &str, words: &[Token]) -> Vec<Pause> {
    let between = |pair: &[Token]| {
        let gap = text.get(pair[0].span.end..pair[1].span.start).unwrap_or_default();
        // An abbreviation's dots stand before its closing bracket.
        let gap = gap.rsplit([')', ']']).next().unwrap_or_default();
        match paste::pause(gap) {
            Pause::Sentence if gap.starts_with('.') && pair[0].folded.len() == 1 => Pause::None,
            Pause::Clause if !gap.contains([',', ';', '،', '؛', '"', '“']) => Pause::None,
            pause => pause,
        }
    };
    words.iter().take(1).map(|_| Pause::Sentence).chain(words.windows(2).map(between)).collect()
}

/// Pairs of a translated word and the Arabic word that it renders.
fn links(index: &Index, arabic: &Arabic, code: &str, words: &[Token]) -> Vec<(usize, usize)> {
    let lexicon = &index.translations;
    let Some(number) = lexicon.number(code) else { return Vec::new() };
    let (language, size, totals) =
        (Language::by_code(code), lexicon.size(code), lexicon.totals(number).0);
    let stems = (0..)
        .zip(&arabic.words)
        .filter_map(|(at, it)| Some((index.arabic.find_stem(&it.folded)?, at)));
    let mut renders = rustc_hash::FxHashMap::<u32, Vec<(u32, f32)>>::default();
    for (stem, places) in stems.into_group_map() {
        let total = totals.get(stem as usize).copied().unwrap_or_default() + 1.0;
        for meaning in lexicon.meanings(stem, number) {
            let by_chance = lexicon.term(meaning.number).count as f32 / size;
            let evidence = (meaning.count / total / by_chance).ln();
            if evidence >= LEAST_EVIDENCE {
                renders
                    .entry(meaning.number)
                    .or_default()
                    .extend(places.iter().map(|&at| (at, evidence)));
            }
        }
    }
    renders.values_mut().for_each(|places| places.sort_unstable_by_key(|place| place.0));
    let mut possible = Vec::new();
    for (from, word) in (0..).zip(words) {
        if !language.is_some_and(|it| it.is_empty_word(&word.folded))
            && let Some(places) =
                lexicon.find_term(code, &word.folded).and_then(|it| renders.get(&it))
        {
            possible.extend(places.iter().map(|&(to, evidence)| Link::new(from, to, evidence)));
        }
    }
    let order = match language.is_some_and(Language::is_verb_final) {
        true => Order::verb_final_translation(),
        false => Order::translation(),
    };
    let taken = align(&possible, &order).links.into_iter();
    taken.map(|(link, _)| (link.from as usize, link.to as usize)).collect()
}
