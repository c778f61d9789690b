//! The spellings of a word of the Quran: common, Uthmani and Indo-Pak.
//!
//! No rule turns one into another, so a word is compared with the editions that have each. These
//! keys only set aside what differs between printings of one spelling.

use std::hash::{BuildHasher, Hasher};

use compact_str::CompactString;
use rustc_hash::{FxBuildHasher, FxHasher};
use unicode_normalization::UnicodeNormalization;

use crate::token;

const DAGGER: char = '\u{670}';

/// A hash of what every spelling of a folded word shares: its strong letters. `None` if it has none.
pub fn skeleton(folded: &str) -> Option<u32> {
    let (mut hasher, mut last) = (FxHasher::default(), None);
    let mut letters = folded.chars().peekable();
    while let Some(letter) = letters.next() {
        // The Uthmani text writes many a final ة as ت, and one ل for two.
        let letter = if letter == 'ت' && letters.peek().is_none() { 'ه' } else { letter };
        if !is_weak(letter) && last.replace(letter) != Some(letter) {
            hasher.write_u32(letter.into());
        }
    }
    last.map(|_| hasher.finish() as u32)
}

fn is_weak(letter: char) -> bool {
    matches!(letter, 'ا' | 'و' | 'ي' | 'ء' | 'ٮ' | token::UNKNOWN_LETTER)
}

/// A word as written, or several run together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Spelling {
    /// Its letters, with each hamza on its seat, with none on one, and with small alifs written out.
    keys: [u64; 3],
    small_alif: bool,
}

impl Spelling {
    /// Reads `written`, with its marks. Spaces do not count.
    pub fn new(written: &str) -> Self {
        let key = |replace: fn(char) -> char| {
            let typed: String = written.nfkc().map(replace).collect();
            let words = token::tokens(&typed);
            let letters = words.iter().flat_map(|word| word.folded.chars());
            let mut key = CompactString::default();
            for letter in letters.filter(|&letter| letter != token::UNKNOWN_LETTER) {
                if letter == 'ا' && key.ends_with('ء') {
                    key.pop();
                }
                key.push(if letter == 'ٮ' { 'ي' } else { letter });
            }
            FxBuildHasher.hash_one(key)
        };
        let (seated, small_alif) = (key(|c| c), written.contains(DAGGER));
        let has_seat =
            written.contains(['ؤ', 'ئ', '\u{654}']) || written.contains(|c| c > '\u{FB00}');
        let unseated = if has_seat {
            key(|c| if matches!(c, 'ؤ' | 'ئ') { 'ء' } else { c })
        } else {
            seated
        };
        let full = if small_alif { key(|c| if c == DAGGER { 'ا' } else { c }) } else { seated };
        Self { keys: [seated, unseated, full], small_alif }
    }

    /// Whether the two have the same letters.
    pub fn is(&self, other: &Self) -> bool {
        self.keys.iter().zip(&other.keys).any(|(ours, theirs)| ours == theirs)
    }

    /// Whether it is `other` only if a small alif there is not read, as ملك is مَٰلِكِ.
    pub fn lacks_alif_of(&self, other: &Self) -> bool {
        other.small_alif && !self.small_alif && self.keys[2] != other.keys[2]
    }
}

/// Whether `text` has marks that only the Uthmani and Indo-Pak spellings use.
pub fn is_uthmani(text: &str) -> bool {
    text.contains([DAGGER, 'ٱ', '\u{6E1}'])
}

/// Whether two spellings of a word put different vowels on one letter. A missing vowel is no conflict.
pub fn vowels_conflict(ours: &str, theirs: &str) -> bool {
    let (ours, theirs) = (vowels(ours), vowels(theirs));
    let differ = |(a, b): (&Option<char>, &Option<char>)| a.zip(*b).is_some_and(|(a, b)| a != b);
    ours.len() == theirs.len() && ours.iter().zip(&theirs).any(differ)
}

/// The short vowel on each strong letter.
fn vowels(word: &str) -> Vec<Option<char>> {
    let (mut vowels, mut open) = (Vec::new(), false);
    for c in word.nfkd() {
        let vowel = match c {
            '\u{64E}' | '\u{64B}' | '\u{657}' | '\u{8F0}' => 'a',
            '\u{64F}' | '\u{64C}' | '\u{65E}' | '\u{8F1}' => 'u',
            '\u{650}' | '\u{64D}' | '\u{656}' | '\u{8F2}' => 'i',
            '\u{621}'..='\u{64A}' | '\u{66E}' | '\u{671}'..='\u{6D3}' | '\u{6E5}'..='\u{6E7}' => {
                let mut typed = [0; 4];
                open = skeleton(&token::fold(c.encode_utf8(&mut typed))).is_some();
                vowels.extend(open.then_some(None));
                continue;
            }
            _ => continue,
        };
        if let Some(last) = vowels.last_mut().filter(|_| open) {
            last.get_or_insert(vowel);
        }
    }
    vowels
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printings_of_one_spelling_are_equal() {
        for (a, b, same) in [
            ("ٱلْكِتَٰبُ", "الۡکِتٰبُ", true),
            ("ٱلۡكِتَٰبُ", "الكتاب", true),
            ("جاؤوا", "جاءوا", true),
            ("وَءَاتُواْ", "وَ اٰتُوا", true),
            ("ماء", "ما", false),
            ("قال", "قل", false),
        ] {
            assert_eq!(Spelling::new(a).is(&Spelling::new(b)), same, "{a} against {b}");
        }
    }

    #[test]
    fn spellings_share_a_skeleton() {
        let of = |word| skeleton(&token::fold(word));
        assert_eq!([of("ٱلصَّلَوٰةَ"), of("شجرت"), of("ٱلَّيۡل")], [of("الصلاة"), of("شجرة"), of("الليل")]);
        assert_ne!(of("الصلاة"), of("الزكاة"));
        assert_eq!(of("يا"), None);
    }

    #[test]
    fn only_a_contradicting_vowel_conflicts() {
        assert!(vowels_conflict("الْكِتَابَ", "ٱلۡكِتَٰبُ"));
        assert!(!vowels_conflict("الكِتابُ", "ٱلۡكِتَٰبُ"));
        assert!(!vowels_conflict("هُدًى", "هُدٗى"));
    }
}
