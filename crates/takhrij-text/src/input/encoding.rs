//! From bytes to characters.

use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254, WINDOWS_1256,
};

use super::{Readable, Repair, Unreadable};

/// How files that are not text begin.
const SIGNATURES: [(&[u8], &str); 13] = [
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "an image"),
    (b"\xFF\xD8\xFF", "an image"),
    (b"GIF87a", "an image"),
    (b"GIF89a", "an image"),
    (b"II*\0", "an image"),
    (b"MM\0*", "an image"),
    (b"PK\x03\x04", "a Word or other office document, or a zip archive"),
    (b"\xD0\xCF\x11\xE0", "a Word or other office document"),
    (b"{\\rtf", "an RTF document"),
    (b"\x1F\x8B", "a compressed file"),
    (b"\x28\xB5\x2F\xFD", "a compressed file"),
    (b"\xFF\xFE\0\0", "UTF-32"),
];
/// How much of a file's start says what it is.
const SAMPLE: usize = 4096;
/// With fewer bytes beyond ASCII, chardetng may take vowelled Arabic for Russian.
const ENOUGH_TO_DETECT: usize = 200;

/// A character encoding. It is parsed from any of its usual names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// Its name in the WHATWG Encoding Standard.
    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Encoding {
    type Err = Unreadable;

    fn from_str(name: &str) -> Result<Self, Unreadable> {
        let label = name.to_ascii_lowercase().replace("utf16", "utf-16");
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(|| Unreadable::UnknownEncoding(name.to_owned()))
    }
}

/// The encoding of a stream that begins with `start`, where that settles it: by a byte order mark,
/// else as `given`, else by the look of UTF-16. A stream that is not text is refused.
pub fn sniff(start: &[u8], given: Option<Encoding>) -> Result<Option<Encoding>, Unreadable> {
    let start = &start[..start.len().min(SAMPLE)];
    if let Some((_, kind)) = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)) {
        return Err(Unreadable::Format(kind));
    }
    if start.get(8..12).is_some_and(|brand| [b"WEBP", b"heic", b"avif"].iter().any(|b| brand == *b))
        && start.contains(&0)
    {
        return Err(Unreadable::Format("an image"));
    }
    let marked = encoding_rs::Encoding::for_bom(start).map(|(encoding, _)| Encoding(encoding));
    let settled = marked.or(given).or_else(|| unmarked_utf16(start));
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    if settled.is_none() && controls > 2 && controls * 20 > start.len() {
        return Err(Unreadable::Format("a binary file"));
    }
    Ok(settled)
}

/// In UTF-16, every other byte of Latin text is 0, and of Arabic text 6.
fn unmarked_utf16(start: &[u8]) -> Option<Encoding> {
    let (pairs, _) = start.as_chunks::<2>();
    let fits = |high: usize| {
        let typical = |pair: &&[u8; 2]| matches!((pair[high], pair[1 - high]), (0, 9..) | (6, _));
        pairs.iter().filter(typical).count() * 3 > pairs.len() * 2
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(high, _)| fits(*high)).map(|e| Encoding(e.1))
}

/// The characters of `bytes`, without a byte order mark.
pub fn decode(bytes: &[u8], given: Option<Encoding>) -> Result<Readable, Unreadable> {
    let mut repairs = Vec::new();
    let encoding = sniff(bytes, given)?.unwrap_or_else(|| {
        let encoding = guess(bytes);
        repairs.extend((encoding.0 != UTF_8).then_some(Repair::Guessed(encoding)));
        encoding
    });
    let (text, faulty) = encoding.0.decode_with_bom_removal(bytes);
    let mut text = text.into_owned();
    if faulty {
        if text.ends_with('\u{FFFD}') {
            text.pop();
            repairs.push(Repair::CutShort);
        }
        repairs.extend(text.contains('\u{FFFD}').then_some(Repair::BadBytes));
    }
    Ok(Readable { text, repairs })
}

fn guess(bytes: &[u8]) -> Encoding {
    let Err(fault) = std::str::from_utf8(bytes) else { return Encoding(UTF_8) };
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    // "café" in Windows-1252 ends like a cut character, but in one byte and straight after ASCII.
    let cut = fault.error_len().is_none() && (good > 0 || bytes.len() - fault.valid_up_to() > 1);
    if cut || good > 2 * bad {
        return Encoding(UTF_8);
    }
    let sample = &bytes[fault.valid_up_to().saturating_sub(SAMPLE)..];
    let sample = &sample[..sample.len().min(16 * SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let enough = sample.iter().filter(|byte| !byte.is_ascii()).count() >= ENOUGH_TO_DETECT;
    if enough && [WINDOWS_1251, WINDOWS_1254].contains(&detected) {
        return Encoding(detected);
    }
    // chardetng misses a few words of Arabic in a Latin text, and some vowelled Arabic of any length.
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    Encoding(if words.map(arabic_vote).sum::<isize>() > 0 { WINDOWS_1256 } else { WINDOWS_1252 })
}

/// Arabic words are high bytes throughout, while an accent stands among ASCII letters. The accents
/// of French are the same in both encodings, and so say nothing.
pub(super) fn arabic_vote(word: &[u8]) -> isize {
    let shared =
        |byte: &u8| b"\xD7\xE0\xE2\xE7\xE8\xE9\xEA\xEB\xEE\xEF\xF4\xF7\xF9\xFB\xFC".contains(byte);
    let letters = word.iter().filter(|byte| **byte >= 0xC1 && !shared(byte)).count() as isize;
    match word.iter().any(u8::is_ascii_alphabetic) {
        true if letters < 3 => -letters,
        _ if letters >= 2 => letters,
        _ => 0,
    }
}
