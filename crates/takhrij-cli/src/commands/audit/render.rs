//! An audit as `file:line:column` findings, which editors can jump to.

use takhrij::{
    Audit, CitationStatus, Correction, Difference, Quote, QuoteGroup, QuoteStatus, Standing,
    Untraced,
};
use takhrij_messages::msg;
use takhrij_text::clip::{ends, head};

use super::Arguments;
use crate::output::{Page, Tone};

/// A line shows no more, however few spaces a quotation has.
const LONGEST: usize = 600;

pub(super) fn audit(audit: &Audit, arguments: &Arguments, page: &mut Page) {
    // The most urgent come last, where a terminal stops.
    let groups =
        QuoteGroup::ALL.into_iter().filter(|&own| own == QuoteGroup::ToFix || !arguments.problems);
    for group in groups.rev() {
        let quotes: Vec<_> = audit.distinct().filter(|one| one.0.group == group).collect();
        let untraced = if group == QuoteGroup::ToLookAt { &audit.untraced[..] } else { &[] };
        if quotes.len() + untraced.len() > 0 && !arguments.problems {
            page.line(0, Tone::Strong, &msg!(audit_group[group]).to_string());
            page.blank();
        }
        for (quote, times) in quotes {
            finding(quote, times, arguments.full, page);
            page.blank();
        }
        untraced.iter().for_each(|words| reported(words, page));
    }

    let sound = audit.complete && audit.problems == 0;
    page.line(0, if sound { Tone::Good } else { Tone::Alert }, &audit.summary);
    audit.notices.iter().for_each(|notice| page.line(0, Tone::Faint, notice));
}

fn reported(words: &Untraced, page: &mut Page) {
    let place =
        format!("{}:{}:{}: ", words.file.as_deref().unwrap_or("text"), words.line, words.column);
    let summary = format!(": {}", msg!(untraced));
    page.hanging(
        0,
        4,
        &[(Tone::Strong, &place), (Tone::Caution, "caution"), (Tone::Plain, &summary)],
    );
    page.line(4, Tone::Plain, &format!("“{}”", clip(&words.text, 24, LONGEST)));
    page.blank();
}

fn clip(text: &str, words: usize, letters: usize) -> String {
    let text = ends(text, words);
    let cut = text.char_indices().nth(letters);
    cut.map(|(at, _)| format!("{}…", &text[..at])).unwrap_or(text)
}

/// A standing in one line.
fn brief(standing: &Standing) -> String {
    let (judgments, left) = standing.digest(3);
    let said = judgments.iter().map(|digest| {
        let own = digest.first;
        format!(" {}: “{}”. {}", own.by, head(&own.words, 6), msg!(judgment_about[own.about]))
    });
    let more = (left > 0).then(|| format!(" {left} more with --full."));
    let summary = standing.caution.is_none().then(|| standing.summary.clone());
    summary.into_iter().chain(said).chain(more).collect::<String>().trim_start().to_owned()
}

fn finding(quote: &Quote, times: usize, full: bool, page: &mut Page) {
    let most = |on_a_screen: usize| if full { usize::MAX } else { on_a_screen };
    let clip = |text: &str, words: usize| clip(text, most(words), most(LONGEST));
    let file = quote.file.as_deref().unwrap_or("text");
    let place = format!("{file}:{}:{}: ", quote.line, quote.column);
    let (tone, grade) = match quote.group {
        QuoteGroup::ToFix => (Tone::Alert, "problem"),
        QuoteGroup::ToLookAt => (Tone::Caution, "caution"),
        _ => (Tone::Good, "ok"),
    };
    let mut status = format!("{grade}: {} {}", quote.kind.label(), quote.status.label());
    if quote.label != msg!(quoted[quote.status]).to_string() {
        status = format!("{grade}: {} ({})", quote.kind.label(), quote.label);
    }
    let extras =
        quote.position.iter().cloned().chain((times > 1).then(|| format!("{times} times")));
    let extras: String = extras.map(|extra| format!(" ({extra})")).collect();
    let summary = format!(": {}", quote.summary);
    page.hanging(
        0,
        4,
        &[(Tone::Strong, &place), (tone, &status), (Tone::Plain, &summary), (Tone::Faint, &extras)],
    );
    page.line(4, Tone::Plain, &format!("“{}”", clip(&quote.text, 24)));

    match &quote.standing {
        Some(own) if full => crate::commands::standing::render(own, usize::MAX, 4, page),
        Some(own) => {
            own.caution.iter().for_each(|caution| page.line(4, Tone::Caution, caution));
            page.line(4, Tone::Faint, &brief(own));
        }
        None => {}
    }
    let remark = if quote.group == QuoteGroup::Fine { Tone::Faint } else { Tone::Caution };
    quote.remarks().iter().for_each(|text| page.line(4, remark, &clip(text, 60)));
    for difference in quote.differences.iter().take(most(4)) {
        let mut short: Difference = difference.clone();
        for words in [&mut short.quoted, &mut short.book].into_iter().flatten() {
            *words = clip(words, 12);
        }
        page.hanging(4, 6, &[(Tone::Caution, "! "), (Tone::Plain, &short.to_string())]);
    }
    if let more @ 1.. = quote.differences.len().saturating_sub(most(4)) {
        page.line(6, Tone::Faint, &format!("{more} more with --full."));
    }
    let mut labelled = |label: &str, text: String| {
        page.hanging(4, 6, &[(Tone::Faint, label), (Tone::Plain, &text)])
    };
    if let Some(source) = &quote.source {
        if full && quote.differences.is_empty() {
            labelled("The book's wording: ", clip(&source.wording, 60));
            if let Some(held) = &source.translation {
                let by = held.translator.as_deref().unwrap_or("translator unknown");
                labelled("Its translation: ", format!("{} ({by})", clip(&held.text, 60)));
            }
        }
        if let Some(rest) =
            source.following.as_ref().filter(|_| quote.status != QuoteStatus::Translated || full)
        {
            labelled("The book goes on: ", head(rest, most(8)));
        }
    }
    if let Some(similar) = &quote.similar {
        let label = format!("A similar text, which may be another, is in {}: ", similar.citation);
        labelled(&label, clip(&similar.wording, 24));
    }
    for cited in &quote.citations {
        let tone = match cited.status {
            Some(CitationStatus::Confirmed) => Tone::Faint,
            Some(CitationStatus::Absent) => Tone::Alert,
            _ => Tone::Caution,
        };
        page.hanging(4, 6, &[(tone, &cited.to_string())]);
    }
    for (label, text) in quote.correction.iter().flat_map(Correction::lines) {
        page.hanging(
            4,
            6,
            &[(Tone::Strong, &format!("{label}: ")), (Tone::Plain, &clip(text, 60))],
        );
    }
}
