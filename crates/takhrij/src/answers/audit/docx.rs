//! An audit as comments in the Word document that was audited.

use takhrij_corpus::documents::{Comment, DocumentError, with_comments};
use takhrij_messages::{Locale, Message, msg, say};
use takhrij_text::clip::{ends, head};

use super::{Audit, Correction, Quote, QuoteGroup};

/// A comment is read in a margin, so it has only so many differences and judgments.
const MOST: usize = 4;

impl Audit {
    /// The DOCX `file` that was audited, with a Word comment on each finding. Nothing else in it changes.
    pub fn to_docx(&self, file: &[u8]) -> Result<Vec<u8>, DocumentError> {
        self.to_docx_for(file, Locale::default())
    }

    /// As [`Self::to_docx`], for an audit that was asked for in another `locale`.
    #[doc(hidden)]
    pub fn to_docx_for(&self, file: &[u8], locale: Locale) -> Result<Vec<u8>, DocumentError> {
        let errors = self.files.iter().flat_map(|file| &file.errors).cloned();
        let lines = [self.summary.clone()].into_iter().chain(errors).chain(self.notices.clone());
        let mut comments = vec![Comment { words: 0..1, lines: lines.collect() }];
        comments.extend(self.quotes.iter().map(|quote| Comment {
            words: quote.start..quote.end,
            lines: lines_of(quote, locale),
        }));
        comments.extend(self.untraced.iter().map(|words| Comment {
            words: words.start..words.end,
            lines: vec![
                heading(locale, QuoteGroup::ToLookAt, msg!(untraced_label)),
                say!(locale, untraced),
            ],
        }));
        comments.sort_by_key(|comment| comment.words.start);
        with_comments(file, &comments)
    }
}

fn heading(locale: Locale, group: QuoteGroup, reason: Message) -> String {
    say!(locale, comment_heading, group = msg!(audit_group[group]), reason)
}

fn lines_of(quote: &Quote, locale: Locale) -> Vec<String> {
    let mut lines = vec![heading(locale, quote.group, Message::Worded(quote.label.clone()))];
    // The comment on a footnote's words stands at its call.
    let note = quote.position.clone().map(Message::Worded);
    lines
        .extend(note.map(|note| say!(locale, comment_in_note, note, words = head(&quote.text, 8))));
    lines.push(quote.summary.clone());
    lines.extend(quote.remarks_for(locale));
    lines.extend(quote.differences.iter().take(MOST).map(|own| locale.say(&own.message())));
    lines.extend(quote.citations.iter().map(|cited| locale.say(&cited.message())));
    for (label, text) in quote.correction.iter().flat_map(Correction::lines) {
        lines.extend([locale.say(&label) + ":", ends(text, 120)]);
    }
    let similar = quote.similar.iter().map(|own| Message::Worded(own.citation.clone()));
    lines.extend(similar.map(|place| say!(locale, comment_similar, place)));
    if let Some(standing) = &quote.standing {
        lines.extend(standing.caution.iter().chain([&standing.summary]).cloned());
        lines.extend(standing.digest(MOST).0.iter().map(|digest| {
            let own = digest.first;
            let about = msg!(judgment_about[own.about]);
            say!(locale, comment_judgment, by = &own.by, words = head(&own.words, 12), about)
        }));
    }
    lines
}
