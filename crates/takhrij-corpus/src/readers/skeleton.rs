//! A rough and fast folding of Arabic, for recognising cues and comparing copies.
//!
//! `takhrij_text::token` folds more cases, but would take most of the time of reading a library.

/// What a character becomes, other than a letter.
const DROP: u8 = 0;
const GAP: u8 = b' ';

/// For U+0600 to U+067F: the low byte of the folded letter plus 0x80, or an ASCII byte.
const FOLDED: [u8; 128] = {
    let mut table = [GAP; 128];
    let mut low = 0_u8;
    while low < 128 {
        table[low as usize] = match low {
            0x22 | 0x23 | 0x25 | 0x71 => 0x80 + 0x27, // alif
            0x26 | 0x49 => 0x80 + 0x4A,               // ya
            0x24 => 0x80 + 0x48,                      // waw
            0x29 => 0x80 + 0x47,                      // ha
            0x21 | 0x40 | 0x4B..=0x5F | 0x70 => DROP, // hamza, tatweel and vowels
            0x27..=0x4A => 0x80 + low,
            0x60..=0x69 => b'0' + (low - 0x60),
            _ => GAP,
        };
        low += 1;
    }
    table
};

/// The words and numbers of `text` without vowels or variant letters, parted by single spaces.
pub(crate) fn skeleton(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut gap = true;
    for c in text.chars() {
        let folded = match c {
            '\u{600}'..='\u{67F}' => FOLDED[c as usize - 0x600],
            '0'..='9' => c as u8,
            'ی' => 0x80 + 0x4A,
            'ک' => 0x80 + 0x43,
            '\u{200B}'..='\u{200F}' => DROP,
            _ => GAP,
        };
        match folded {
            0x80.. => out.push(char::from_u32(0x580 + u32::from(folded)).unwrap_or(c)),
            DROP => continue,
            GAP if gap => {}
            _ => out.push(char::from(folded)),
        }
        gap = folded == GAP;
    }
    out.truncate(out.trim_end().len());
    out
}
