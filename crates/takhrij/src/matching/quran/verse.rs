//! One verse, with each word in every spelling that is held.

use std::ops::Range;
use std::sync::OnceLock;

use similar::{Algorithm, DiffTag, capture_diff_slices};
use takhrij_text::quotation::furniture;
use takhrij_text::rasm::{Spelling, skeleton};
use takhrij_text::token::{self, Token};

use super::Quran;
use crate::error::Result;
use crate::storage::index::Index;

pub(super) struct Verse {
    pub(super) text: String,
    /// Its text in the Uthmani spelling, where that is another edition.
    pub(super) uthmani: String,
    pub(super) words: Vec<Word>,
}

pub(super) struct Word {
    pub(super) token: Token,
    pub(super) spelling: Spelling,
    /// It and the next word, run together.
    pub(super) with_next: Option<Spelling>,
    /// The Uthmani word that starts with it: its bytes, and for how many of these words it stands.
    pub(super) uthmani: Option<(Range<usize>, Spelling, usize)>,
}

impl Quran {
    pub(super) fn verse(&self, index: &Index, at: usize) -> Result<&Verse> {
        let verses =
            self.verses.get_or_init(|| self.starts.iter().map(|_| OnceLock::new()).collect());
        if let Some(verse) = verses[at].get() {
            return Ok(verse);
        }
        let doc = self.docs.start + at as u32;
        let other = index.copies(doc).into_iter().find(|&copy| copy != doc);
        let uthmani = other.map(|copy| index.report(copy)).transpose()?.unwrap_or_default().arabic;
        let verse = Verse::new(index.report(doc)?.arabic, uthmani);
        Ok(verses[at].get_or_init(|| verse))
    }
}

impl Verse {
    fn new(text: String, uthmani: String) -> Self {
        let mut tokens = token::tokens(&text);
        // The basmala that an edition joins to a first verse is no part of it.
        let basmala = furniture(&tokens).iter().take_while(|&&is| is).count();
        tokens.drain(..if basmala < tokens.len() { basmala } else { 0 });
        let others = token::tokens(&uthmani);
        let skeletons = |words: &[Token]| -> Vec<_> {
            words.iter().map(|word| skeleton(&word.folded)).collect()
        };
        let diff = capture_diff_slices(Algorithm::Myers, &skeletons(&tokens), &skeletons(&others));
        let word = |token: Token| Word {
            spelling: Spelling::new(&text[token.span.clone()]),
            with_next: None,
            token,
            uthmani: None,
        };
        let mut words: Vec<Word> = tokens.into_iter().map(word).collect();

        for at in 1..words.len() {
            let both = words[at - 1].token.span.start..words[at].token.span.end;
            words[at - 1].with_next = Some(Spelling::new(&text[both]));
        }

        // Words that have no counterpart, as يا has none, were joined to the next.
        let mut joined = None;
        for (tag, ours, theirs) in diff.iter().map(|operation| operation.as_tag_tuple()) {
            if tag == DiffTag::Delete {
                joined = Some(ours.start);
                continue;
            }
            let mut start = joined.take().unwrap_or(ours.start);
            let spare = ours.len().saturating_sub(theirs.len());
            for (at, other) in (ours.start + spare..ours.end).zip(&others[theirs]) {
                let spelling = Spelling::new(&uthmani[other.span.clone()]);
                words[start].uthmani = Some((other.span.clone(), spelling, at + 1 - start));
                start = at + 1;
            }
        }
        Self { text, uthmani, words }
    }
}
