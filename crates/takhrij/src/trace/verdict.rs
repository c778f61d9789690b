//! Whether the best match is the paste's source.

use takhrij_text::paste::Part;

use super::answer::{ChangeKind, Reason, Verdict};
use super::changes::Correspondence;
use super::rank::Group;
use super::reading::Mode;
use super::search::Search;
use super::tune;

pub(super) struct Judgment {
    pub(super) verdict: Verdict,
    pub(super) reason: Option<Reason>,
    pub(super) signals: Vec<f32>,
}

/// The fewest words that can identify a report, in Arabic and in translation.
const FEWEST_ARABIC: usize = 2;
const FEWEST_TRANSLATED: usize = 3;

pub(super) fn judge(search: &Search, groups: &[Group]) -> Judgment {
    let Search { index, reading, query, .. } = search;
    let words = &reading.paste.words;
    let quoted =
        query.words.iter().enumerate().filter(|(_, word)| words[word.0].part == Part::Text);
    let count = quoted.clone().count();
    let undecided = |reason| Judgment {
        verdict: Verdict::Undecided,
        reason: Some(reason),
        signals: Vec::new(),
    };
    let translated = matches!(query.mode, Some(Mode::Translated(_)));
    if count < if translated { FEWEST_TRANSLATED } else { FEWEST_ARABIC } {
        return undecided(if reading.unreadable { Reason::NoLexicon } else { Reason::TooShort });
    }
    let Some(group) = groups.first() else {
        return Judgment { verdict: Verdict::NotFound, reason: None, signals: Vec::new() };
    };
    let hit = group.hits.iter().max_by(|a, b| a.score.total_cmp(&b.score)).unwrap();
    let found = Correspondence::of(index, reading, query, hit);
    let added = |at: usize| {
        found.differences.iter().any(|d| d.kind == ChangeKind::Added && d.paste.contains(&at))
    };
    let (
        mut promise,
        mut kept,
        mut gain,
        mut kept_promise,
        mut linked,
        mut rel,
        mut rel_linked,
        mut rare_miss,
        mut strong,
        mut unknown,
    ) = (0f32, 0f32, 0f32, 0f32, 0f32, 0f32, 0f32, 0f32, 0f32, 0f32);
    for (from, &(at, term)) in quoted {
        let term = &query.terms[term as usize];
        let link = hit.alignment.links.iter().find(|l| l.0.from as usize == from);
        let has = found.links.iter().any(|l| l.0 == at) || link.is_some_and(|l| l.1 > 0.0);
        promise += term.promise;
        gain += link.map_or(0.0, |l| l.1);
        rel += term.reliability * term.promise;
        if !added(at) {
            kept += 1.0;
            kept_promise += term.promise;
        }
        if has {
            linked += 1.0;
            rel_linked += term.reliability * term.promise;
        } else if term.reliability > 0.45 && term.promise > 5.5 {
            rare_miss += 1.0;
        }
        if link.is_some_and(|l| l.1 > 3.0) {
            strong += 1.0;
        }
        if term.promise < 2.0 {
            unknown += 1.0;
        }
    }
    let span = hit.span();
    let doc = index.doc(hit.doc);
    let forms = index.forms(&doc);
    let total = index.arabic.word_count() as f32;
    let w = |at: u32| {
        ((total
            / index.arabic.stem(index.arabic.form(forms[at as usize]).stem).count.max(50) as f32)
            .ln()
            - 4.5)
            .max(0.1)
    };
    let text = span.start.max(doc.chain.min(span.end))..span.end;
    let all: f32 = text.clone().map(w).sum();
    let cov: f32 = text
        .clone()
        .filter(|&a| {
            found.links.iter().any(|l| l.1 == a as usize)
                || hit.alignment.links.iter().any(|l| l.0.to == a)
        })
        .map(w)
        .sum();
    let rival = |k: usize| groups.get(k).map_or(0.0, |g| g.best);
    let signals = vec![
        count as f32,
        group.best,
        group.score,
        gain,
        promise,
        kept,
        kept_promise,
        linked,
        rel,
        rel_linked,
        rare_miss,
        strong,
        unknown,
        all,
        cov,
        text.len() as f32,
        (doc.words - doc.chain) as f32,
        rival(1),
        rival(4),
        rival(9),
        total.ln(),
        group.hits.len() as f32,
    ];
    let _ = tune("x", 0.0);
    Judgment { verdict: Verdict::Found, reason: None, signals }
}
