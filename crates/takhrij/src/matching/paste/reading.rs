//! Deciding how to take the words of a paste: as Arabic, as a translation, or by their sound.

use std::ops::Range;

use takhrij_text::language::Language;
use takhrij_text::paste::{Part, Paste, Pause, Word};
use takhrij_text::token::{self, Script, Token};

use super::spelling::unfuse;
use crate::offsets::bytes_of;
use crate::storage::index::Index;

/// How often the books have an everyday Arabic word, at least.
const EVERYDAY: u32 = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Arabic,
    /// Arabic in Latin letters.
    Sounded,
    Translated(&'static Language),
}

impl Mode {
    /// Whether a folded `word` stands for no Arabic word of its own.
    pub(crate) fn skips(self, word: &str) -> bool {
        let language = match self {
            Self::Arabic => None,
            Self::Sounded => Language::by_code("ar-Latn"),
            Self::Translated(language) => Some(language),
        };
        language.is_some_and(|language| language.is_empty_word(word))
    }
}

/// A paste may hold one language in each script, as when a translation follows the Arabic.
#[derive(Clone)]
pub(crate) struct Reading {
    pub(crate) paste: Paste,
    arabic_letters: Mode,
    latin_letters: Option<Mode>,
    other_letters: Option<Mode>,
    /// The language of most of the paste, where it was recognised.
    pub(crate) language: Option<&'static Language>,
    /// Whether the library has no lexicon for most of the paste. It is then tried as Arabic.
    pub(crate) unreadable: bool,
}

impl Reading {
    pub(crate) fn new(index: &Index, mut paste: Paste) -> Self {
        let held = index.translations.languages();
        let has_lexicon = |language: &&Language| held.iter().any(|code| code == language.code());
        let tokens =
            paste.words.iter().filter(|word| word.part != Part::Citation).map(|word| &word.token);
        // Urdu and Persian borrow many words, but no sentence of theirs has only everyday Arabic ones.
        let is_foreign = |token: &Token| {
            let form = index.arabic.find_form(&token.folded);
            token.script == Script::Arabic
                && form.is_none_or(|form| index.arabic.form(form).count < EVERYDAY)
        };
        let in_arabic = likeliest(index, tokens.clone(), Script::Arabic)
            .filter(|language| language.code() == "ar" || tokens.clone().any(is_foreign))
            .or(Language::detect(tokens.clone(), Script::Arabic))
            .or(Language::by_code("ar"));
        let in_latin = latin_language(index, &paste);
        let arabic_letters = in_arabic.filter(has_lexicon).map_or(Mode::Arabic, Mode::Translated);
        let latin_letters = match in_latin {
            Some(language) if has_lexicon(&language) => Some(Mode::Translated(language)),
            Some(language) if language.code() != "ar-Latn" => None,
            _ => Some(Mode::Sounded),
        };
        let in_other = Language::detect(tokens.clone(), Script::Other)
            .or_else(|| likeliest(index, tokens.clone(), Script::Other));
        let other_letters = in_other.filter(has_lexicon).map(Mode::Translated);

        let count = |script| tokens.clone().filter(|token| token.script == script).count();
        let scripts =
            [(Script::Other, in_other), (Script::Latin, in_latin), (Script::Arabic, in_arabic)];
        let language =
            scripts.into_iter().max_by_key(|&(script, _)| count(script)).and_then(|s| s.1);
        let unreadable = !language.is_some_and(|l| l.code().starts_with("ar") || has_lexicon(&l));
        if arabic_letters == Mode::Arabic {
            paste.words = unfuse(&index.arabic, paste.words);
        }
        if latin_letters == Some(Mode::Sounded) {
            // In chat spelling a digit is a letter: a3malu.
            paste.words.dedup_by(|next, word| {
                let joined = word.token.script == Script::Latin
                    && word.token.span.end == next.token.span.start;
                if joined {
                    word.token.folded.push_str(&next.token.folded);
                    word.token.span.end = next.token.span.end;
                }
                joined
            });
        }
        Self { paste, arabic_letters, latin_letters, other_letters, language, unreadable }
    }

    /// `None` for a word that cannot be matched at all.
    pub(crate) fn mode(&self, word: &Word) -> Option<Mode> {
        match word.token.script {
            Script::Arabic => Some(self.arabic_letters),
            Script::Latin => self.latin_letters,
            Script::Other => self.other_letters,
            Script::Digits => self.latin_letters.filter(|mode| matches!(mode, Mode::Translated(_))),
            _ => None,
        }
    }

    /// The bytes of the paste that some of its words lie in.
    pub(crate) fn bytes(&self, words: Range<usize>) -> Option<Range<usize>> {
        bytes_of(self.paste.words.get(words)?.iter().map(|word| &word.token))
    }

    fn quoted(&self, script: Script) -> usize {
        let words = self.paste.words.iter();
        words.filter(|word| word.part == Part::Text && word.token.script == script).count()
    }

    /// The mode of most of the words that are not in Arabic letters, and how many they are.
    fn foreign(&self) -> (Option<Mode>, usize) {
        let (latin, other) = (self.quoted(Script::Latin), self.quoted(Script::Other));
        match self.other_letters {
            Some(mode) if other > latin => (Some(mode), other),
            _ => (self.latin_letters, latin),
        }
    }

    /// Whether it has sentences, and yet starts or stops in the middle of one.
    pub(crate) fn is_fragment(&self) -> bool {
        let [first, rest @ .., last] = &self.paste.words[..] else { return false };
        let is_small = first.token.script == Script::Latin && !first.capital;
        let leads_on = |language: &Language| language.is_common_word(&last.token.folded);
        self.paste.breaks_off
            || is_small && rest.iter().any(|word| word.capital)
            || self.paste.closing < Pause::Sentence && self.language.is_some_and(leads_on)
    }

    /// The mode to search by. Arabic beside its translation has fewer words, and is the surer.
    pub(crate) fn main(&self) -> Option<Mode> {
        let (arabic, (mode, words)) = (self.quoted(Script::Arabic), self.foreign());
        match mode {
            Some(mode) if 2 * words > 5 * arabic => Some(mode),
            _ if arabic > 0 => Some(self.arabic_letters),
            _ => self.paste.words.iter().find_map(|word| self.mode(word)),
        }
    }

    /// The mode of a translation that stands beside the Arabic.
    pub(crate) fn translation(&self) -> Option<Mode> {
        let (mode, words) = self.foreign();
        mode.filter(|_| self.main() == Some(Mode::Arabic) && words >= 3)
    }

    /// The same paste, with the words at other places left aside.
    pub(crate) fn only(&self, keep: impl Fn(usize) -> bool) -> Self {
        let mut part = self.clone();
        let others = part.paste.words.iter_mut().enumerate().filter(|(at, _)| !keep(*at));
        others.for_each(|(_, word)| word.part = Part::Citation);
        part
    }

    /// Arabic in visual order, turned round: its letters where that makes words of them, or else
    /// only its words if `words_fall`. `None` where nothing suggests that it is backwards.
    pub(crate) fn reversed(&self, index: &Index, text: &str, words_fall: bool) -> Option<Self> {
        if self.main() != Some(Mode::Arabic) {
            return None;
        }
        let own = self.bytes(0..self.paste.words.len())?;
        let mut paste = Paste::read(text, &[]);
        paste.words.retain(|word| own.contains(&word.token.span.start));
        let backwards = |word: &Word| {
            let letters: String =
                token::letters(&text[word.token.span.clone()]).chars().rev().collect();
            token::fold(&letters)
        };
        let weight = |folded: &str| {
            index
                .arabic
                .find_form(folded)
                .map_or(0.0, |form| (index.arabic.form(form).count as f32).ln_1p())
        };
        let gain = |word: &Word| weight(&backwards(word)) - weight(&word.token.folded);
        if paste.words.iter().take(40).map(gain).sum::<f32>() > 0.0 {
            paste.words.iter_mut().for_each(|word| word.token.folded = backwards(word).into());
        } else if !words_fall {
            return None;
        }
        // Each line is backwards by itself.
        let same_line = |a: &Word, b: &Word| {
            !text.get(a.token.span.end..b.token.span.start).is_some_and(|gap| gap.contains('\n'))
        };
        paste.words.chunk_by_mut(same_line).for_each(<[Word]>::reverse);
        paste.words.iter_mut().for_each(|word| word.part = Part::Text);
        Some(Self::new(index, paste))
    }
}

/// By common words; for a paste too short to have them, by the lexicon that knows its words.
fn latin_language(index: &Index, paste: &Paste) -> Option<&'static Language> {
    let lexicon = &index.translations;
    let latin = paste.words.iter().filter(|word| word.token.script == Script::Latin);
    // An English lead-in or citation may frame a quotation in another language.
    let quoted = latin.clone().any(|word| word.part == Part::Text);
    let tokens = latin.filter(|word| word.part == Part::Text || !quoted).map(|word| &word.token);
    // Short words are alike in many languages.
    let telling = tokens.clone().filter(|token| token.folded.len() > 2);
    let known = |language: &Language| {
        let terms =
            telling.clone().filter_map(|token| lexicon.find_term(language.code(), &token.folded));
        terms.filter(|&term| lexicon.term(term).count >= 3).count() as f32
            / telling.clone().count() as f32
    };
    let held = lexicon.languages().iter().filter_map(|code| Language::by_code(code));
    let detected = Language::detect(tokens.clone(), Script::Latin);
    let is_held = detected.is_some_and(|own| held.clone().any(|other| other == own));
    let detected = likeliest(index, tokens.clone(), Script::Latin).filter(|_| is_held).or(detected);
    if detected.is_some_and(|language| {
        held.clone().any(|other| other == language)
            && (known(language) > 0.5 || tokens.clone().count() > 12)
    }) {
        return detected;
    }
    let best = held.map(|language| (language, known(language))).max_by(|a, b| a.1.total_cmp(&b.1));
    let needed = if detected.is_some() { 0.85 } else { 0.6 };
    best.filter(|&(_, share)| share >= needed)
        .map(|best| best.0)
        .or(detected.filter(|language| language.code() != "en" || tokens.clone().count() > 8))
}

/// Of Arabic and the languages held, the one that has a short text's words far more often than any
/// other. A saying may have none of the common words that tell languages apart.
fn likeliest<'a>(
    index: &Index,
    words: impl Iterator<Item = &'a Token>,
    script: Script,
) -> Option<&'static Language> {
    const LONGEST: usize = 30;
    /// The log of how much likelier it must be than the next.
    const CLEARLY: f32 = 5.0;
    /// The share of a text that an unknown word is taken to be.
    const UNSEEN: f32 = 2e-7;
    let words: Vec<&Token> = words.filter(|word| word.script == script).collect();
    let lexicon = &index.translations;
    if words.is_empty() || words.len() > LONGEST {
        return None;
    }
    let odds = |size: f32, count: &dyn Fn(&str) -> Option<u32>| -> f32 {
        let share = |word: &&Token| count(&word.folded).unwrap_or(0) as f32 / size.max(100_000.0);
        words.iter().map(|word| (share(word) / UNSEEN).ln_1p()).sum()
    };
    let translated = |code: &String| {
        let count = |word: &str| Some(lexicon.term(lexicon.find_term(code, word)?).count);
        (odds(lexicon.size(code), &count), Language::by_code(code))
    };
    let mut all: Vec<_> = lexicon.languages().iter().map(translated).collect();
    let count = |word: &str| Some(index.arabic.form(index.arabic.find_form(word)?).count);
    all.push((odds(index.arabic.word_count() as f32, &count), Language::by_code("ar")));
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all[0].1.filter(|_| all[0].0 > all.get(1).map_or(0.0, |next| next.0) + CLEARLY)
}
