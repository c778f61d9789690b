//! Text whose bytes were once read in the wrong encoding.

use encoding_rs::{UTF_8, WINDOWS_1252, WINDOWS_1256};
use rustc_hash::FxHashMap;

use super::encoding::arabic_vote;
use super::{Encoding, FILLER, Repair, push_padded};

/// The upper half of a single-byte encoding, backwards.
struct ByteTable(FxHashMap<char, u8>);

impl ByteTable {
    fn of(encoding: &'static encoding_rs::Encoding) -> Self {
        let upper: Vec<u8> = (0x80..=0xFF).collect();
        let (chars, _) = encoding.decode_without_bom_handling(&upper);
        // Latin-1 has control characters where Windows has punctuation.
        let controls = (0x80..0xA0).map(|byte| (char::from(byte), byte));
        Self(controls.chain(chars.chars().zip(0x80..=0xFF)).collect())
    }

    /// The character whose UTF-8 `chars` begin with, and how many of them it takes.
    fn utf8(&self, chars: impl Iterator<Item = char>) -> Option<(char, usize)> {
        let mut bytes = [0; 4];
        for (last, (at, c)) in (0..4).zip(chars.enumerate().filter(|(_, c)| *c != FILLER)) {
            bytes[last] = *self.0.get(&c)?;
            match std::str::from_utf8(&bytes[..=last]) {
                Ok(text) => return Some((text.chars().next()?, at + 1)),
                Err(fault) if fault.error_len().is_some() => return None,
                Err(_) => {}
            }
        }
        None
    }
}

pub(super) fn repair(text: &str, repairs: &mut Vec<Repair>) -> String {
    let mut text = text.to_owned();
    // Each kind of damage leaves some of the upper half of Latin-1 in the text.
    if !text.contains(|c| matches!(c, '\u{80}'..='\u{FF}')) {
        return text;
    }
    let western = ByteTable::of(WINDOWS_1252);
    // Text that went wrong once often went wrong twice.
    for bytes in [&western, &western, &ByteTable::of(WINDOWS_1256)] {
        if let Some(repaired) = misread_utf8(&text, bytes) {
            text = repaired;
            repairs.extend(repairs.is_empty().then_some(Repair::Mojibake(Encoding(UTF_8))));
        }
    }
    if let Some(repaired) = misread_arabic(&text, &western) {
        repairs.push(Repair::Mojibake(Encoding(WINDOWS_1256)));
        return repaired;
    }
    text
}

/// Repairs each run of non-ASCII characters that is UTF-8 from end to end.
fn misread_utf8(text: &str, bytes: &ByteTable) -> Option<String> {
    let mut repaired = String::with_capacity(text.len());
    let mut sure = false;
    let chars: Vec<char> = text.chars().collect();
    for run in chars.chunk_by(|a, b| a.is_ascii() == b.is_ascii()) {
        let (mut rest, mut mended, mut count) = (run, String::new(), 0);
        while let Some((c, length)) = bytes.utf8(rest.iter().copied()) {
            push_padded(&mut mended, c.encode_utf8(&mut [0; 4]), length);
            rest = &rest[length..];
            count += 1;
        }
        // The last character may be cut: its byte A0, a no-break space, is often made a plain one.
        let whole = rest.iter().all(|&c| c == FILLER) || count >= 2 && rest.len() == 1;
        // A lone pair may be honest text, as ط and a closing guillemet are.
        let honest = count == 1
            && !run
                .iter()
                .any(|c| matches!(c, 'Â'..='Å' | 'Ê' | 'Ø'..='Û' | 'á' | 'â' | 'ï' | 'ð'));
        if count > 0 && whole {
            sure |= !honest;
            repaired.push_str(&mended);
            repaired.extend(rest);
        } else {
            repaired.extend(run);
        }
    }
    sure.then_some(repaired)
}

/// Windows-1256 read as Windows-1252. Words with ASCII letters in them are left alone.
fn misread_arabic(text: &str, western: &ByteTable) -> Option<String> {
    let as_bytes = |word: &str| -> Option<Vec<u8>> {
        let byte = |c: char| if c.is_ascii() { Some(c as u8) } else { western.0.get(&c).copied() };
        word.chars().map(byte).collect::<Option<Vec<u8>>>().filter(|word| !word.is_ascii())
    };
    let words = || text.split_inclusive(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    let latin = |word: &[u8]| word.iter().any(u8::is_ascii_alphabetic);
    let garbled = |word| as_bytes(word).filter(|word| !latin(word));
    if !words().filter_map(garbled).any(|word| arabic_vote(&word) >= 3) {
        return None;
    }
    let mended = words().map(|word| match garbled(word) {
        Some(bytes) => WINDOWS_1256.decode_without_bom_handling(&bytes).0.into_owned(),
        None => word.to_owned(),
    });
    Some(mended.collect())
}
