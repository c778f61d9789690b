//! A saying's standing, as `trace`, `parallels`, `show` and `audit` print it. No class has a colour.

use takhrij::Standing;
use takhrij_messages::msg;
use takhrij_text::clip::head;

use crate::output::{Page, Tone};

/// With at most `most` scholars. Without a limit, it also has every place of each judgment.
pub(super) fn render(standing: &Standing, most: usize, indent: usize, page: &mut Page) {
    let (is_full, inner) = (most == usize::MAX, indent + 2);
    page.heading(indent, &msg!(standing).to_string());
    if let Some(words) = &standing.saying {
        page.hanging(
            inner,
            inner + 2,
            &[(Tone::Faint, &format!("{} ", msg!(standing_of))), (Tone::Plain, words)],
        );
    }
    let is_caution = standing.caution.is_some() || standing.only_in_critics_books;
    let tone = if is_caution { Tone::Caution } else { Tone::Plain };
    page.line(inner, tone, standing.caution.as_ref().unwrap_or(&standing.summary));
    for book in &standing.included_in {
        let more = format!(" [{}] ({}). {}", book.reference, book.facts(), book.claim);
        page.hanging(inner, inner + 2, &[(Tone::Plain, &book.citation), (Tone::Faint, &more)]);
    }
    let (digests, left) = standing.digest(most);
    for digest in digests {
        let own = digest.first;
        let facts = Some(own.judge_facts().to_string()).filter(|facts| !facts.is_empty());
        let facts = facts.map(|facts| format!(" ({facts})")).unwrap_or_default();
        let words = format!(": “{}”", head(&own.words, if is_full { usize::MAX } else { 16 }));
        page.hanging(
            inner,
            inner + 2,
            &[(Tone::Strong, &own.by), (Tone::Faint, &facts), (Tone::Plain, &words)],
        );
        own.meaning.iter().for_each(|meaning| page.line(inner + 2, Tone::Plain, meaning));
        let more = msg!(more_places, count = digest.others.len())
            .when(!is_full && !digest.others.is_empty());
        page.line(
            inner + 2,
            Tone::Faint,
            &format!("{} [{}] {more}", own.whereabouts(), own.reference),
        );
        for other in digest.others.iter().filter(|_| is_full) {
            let line = format!("“{}” {} [{}]", other.words, other.whereabouts(), other.reference);
            page.hanging(inner + 2, inner + 4, &[(Tone::Faint, &line)]);
        }
    }
    if left > 0 {
        page.line(
            inner,
            Tone::Faint,
            &format!("{} with --full.", msg!(more_judgments, count = left)),
        );
    }
    // Where nothing could be read, the entries themselves are all that there is.
    let entries = if is_full { usize::MAX } else { 2 * usize::from(standing.judgments.is_empty()) };
    for entry in standing.other_entries.iter().take(entries) {
        let whose = format!("{}, in {} [{}]: ", entry.author, entry.citation, entry.reference);
        let text = if entry.text.is_empty() {
            msg!(entry_ends).to_string()
        } else {
            head(&entry.text, 40)
        };
        page.hanging(inner, inner + 2, &[(Tone::Faint, &whose), (Tone::Plain, &text)]);
    }
}
