//! Translation by a model of the user's. Its words are shown, and nothing else is made of them.

use serde::Serialize;
use takhrij::{Span, Stop, Witness};
use takhrij_messages::{Message, msg};
use takhrij_text::language::Language;

/// The most code points in one request. With its vowels and its translation, it fits the 4,096
/// tokens that Ollama gives a model, beyond which it would drop text in silence.
const LONGEST_PART: usize = 1200;

/// Whoever can reach the user's model, since this crate connects to nothing.
pub trait Translator: Send + Sync {
    /// Has the model translate `excerpt`. It may give up once `stop` is due.
    fn translate(&self, excerpt: &Excerpt, stop: &Stop) -> Result<MachineTranslation, Message>;
}

/// A book's words, which are all that a model is ever sent.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Excerpt {
    /// The words.
    pub arabic: String,
    /// Where they stand in the report's text.
    pub span: Span,
    /// The language that is wanted.
    pub into: &'static Language,
}

/// What a model made of an [`Excerpt`].
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct MachineTranslation {
    /// The model's name.
    pub model: String,
    /// Its words.
    pub text: String,
    /// Whether it ran out of room before the end.
    pub cut_short: bool,
}

impl Excerpt {
    /// The languages that can be asked for.
    pub fn languages() -> impl Iterator<Item = &'static Language> {
        let is_other = |code: &str| code != "ar" && !code.contains('-');
        Language::all().iter().filter(move |language| is_other(language.code()))
    }

    /// A report's text, or a `span` of it, in parts that a small model can take. There is at least
    /// one. `code` is that of one of the [languages](Self::languages).
    pub fn parts(witness: &Witness, span: Option<Span>, code: &str) -> Result<Vec<Self>, Message> {
        let Some(into) = Self::languages().find(|one| one.code().eq_ignore_ascii_case(code)) else {
            let known = Message::list(Self::languages().map(Language::code));
            return Err(msg!(model_language_unknown, code, known));
        };
        let text: Vec<char> = witness.arabic.chars().collect();
        let [start, end] = span.unwrap_or([0, text.len()]);
        if start > end || end > text.len() {
            return Err(msg!(model_span_wrong, length = text.len()));
        }
        let excerpt =
            |span: Span| Self { arabic: text[span[0]..span[1]].iter().collect(), span, into };
        let mut parts: Vec<_> = cut(&text[..end], start).map(excerpt).collect();
        parts.retain(|part| part.arabic.contains(char::is_alphabetic));
        if parts.is_empty() { Err(msg!(model_no_words)) } else { Ok(parts) }
    }
}

/// A part ends with a sentence, else a clause, else a word, in the second half of its room.
fn cut(text: &[char], mut start: usize) -> impl Iterator<Item = Span> {
    std::iter::from_fn(move || {
        let (from, most) = (start, start + LONGEST_PART);
        let after = |marks: &&str| {
            (most - LONGEST_PART / 2..most).rfind(|&at| marks.contains(text[at])).map(|at| at + 1)
        };
        start = match most < text.len() {
            true => [".!?؟\n", "،؛,;", " "].iter().find_map(after).unwrap_or(most),
            false => text.len(),
        };
        (from < start).then_some([from, start])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_cut_at_its_best_pauses_and_loses_nothing() {
        let spans = |text: String| cut(&Vec::from_iter(text.chars()), 0).collect::<Vec<_>>();
        let words = |count| "باب ".repeat(count);
        let paused = [words(200), ".".into(), words(50), "،".into(), words(100)].concat();
        assert_eq!(spans(paused), [[0, 801], [801, 1402]]);
        assert_eq!(spans(format!("و{}", words(400))), [[0, 1197], [1197, 1601]]);
        assert_eq!(spans("ب".repeat(1201)), [[0, 1200], [1200, 1201]]);
        assert_eq!(spans(String::new()), [[0; 2]; 0]);
    }
}
