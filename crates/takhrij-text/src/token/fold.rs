//! What each character is, and the letter that it folds to.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::Script;

/// What a letter that cannot be read folds to. It folds to itself.
pub const UNKNOWN_LETTER: char = '\u{E000}';

#[derive(Clone, Copy)]
pub(super) enum Class {
    Letter(char, Script),
    /// Belongs to the letter before it: a vowel, an accent, a tatweel.
    Mark,
    /// Neither ends a word nor belongs to it.
    Invisible,
    /// Inside a Latin word it stands for ayn or hamza; elsewhere it is a quote mark.
    Apostrophe,
    Gap,
    /// Stands for other characters: see [`expand`].
    Compound,
}

#[inline]
pub(super) fn classify(c: char) -> Class {
    let arabic = |letter| Class::Letter(letter, Script::Arabic);
    let digit = |zero: char| {
        Class::Letter(char::from(b'0' + (c as u32 - zero as u32) as u8), Script::Digits)
    };
    match c {
        ' ' => Class::Gap,
        'أ' | 'إ' | 'آ' | 'ٱ' | 'ٲ' | 'ٳ' => arabic('ا'),
        'ى' | 'ئ' | 'ی' | 'ے' | 'ۓ' | 'ې' | 'ۍ' => arabic('ي'),
        'ة' | 'ۃ' | 'ہ' | 'ھ' | 'ە' | 'ۀ' | 'ۂ' => arabic('ه'),
        'ؤ' => arabic('و'),
        'ک' | 'ڪ' => arabic('ك'),
        '\u{640}' | '\u{64B}'..='\u{65F}' | '\u{670}' | '\u{610}'..='\u{61A}' => Class::Mark,
        '\u{621}'..='\u{64A}' | '\u{66E}'..='\u{6D3}' => arabic(c),
        '\u{6D6}'..='\u{6DC}' | '\u{6DF}'..='\u{6E8}' | '\u{6EA}'..='\u{6ED}' => Class::Mark,
        'a'..='z' | 'A'..='Z' => Class::Letter(c.to_ascii_lowercase(), Script::Latin),
        '0'..='9' => digit('0'),
        '٠'..='٩' => digit('٠'),
        '۰'..='۹' => digit('۰'),
        '\'' | '`' | '’' | '‘' | 'ʿ' | 'ʾ' | 'ʻ' | 'ʼ' | '´' => Class::Apostrophe,
        '\0'..='\x7F' | '،' | '؛' | '؟' => Class::Gap,
        'ı' => Class::Letter('i', Script::Latin),
        '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {
            Class::Invisible
        }
        '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => Class::Invisible,
        // Honorific ligatures are no wording, and superscript digits call footnotes.
        '\u{FD3E}'..='\u{FD4F}' | '\u{FDFA}'..='\u{FDFF}' | '²' | '³' | '¹' | '⁰'..='₎' => {
            Class::Gap
        }
        // A glyph from a broken font map is a letter that we cannot read.
        '\u{E000}'..='\u{F8FF}' => arabic(UNKNOWN_LETTER),
        // Bengali vowel signs tell words apart, but long and short ones are often swapped.
        'ী' => Class::Letter('ি', Script::Other),
        'ূ' => Class::Letter('ু', Script::Other),
        'ো' | 'ৌ' => Class::Compound,
        'া'..='ৈ' => Class::Letter(c, Script::Other),
        _ if is_combining_mark(c) => Class::Mark,
        _ if c.is_alphabetic() => Class::Compound,
        _ => Class::Gap,
    }
}

/// The classes of the characters that a presentation form or an accented letter stands for.
pub(super) fn expand(c: char, mut emit: impl FnMut(Class)) {
    // An isolated vowel form decomposes to a space and the vowel.
    let isolated_mark = matches!(c, '\u{FE70}'..='\u{FE7F}' | '\u{FC5E}'..='\u{FC63}');
    if isolated_mark {
        return emit(Class::Mark);
    }
    decompose_compatible(c, |part| {
        for lower in part.to_lowercase() {
            emit(match classify(lower) {
                Class::Compound if lower < '\u{250}' => Class::Letter(lower, Script::Latin),
                Class::Compound => Class::Letter(lower, Script::Other),
                class => class,
            });
        }
    });
}
