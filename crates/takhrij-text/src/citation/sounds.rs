//! How a name sounds, and how far one spelling by ear is from another.
//!
//! A Latin word becomes one byte a sound: `S` is sh, `T` th, `D` dh and `K` kh; w and y count as
//! the vowels u and i. An Arabic word becomes one byte a letter.

use super::words::role;

/// Stands between the words of a known name.
pub(super) const BOUNDARY: u8 = b'_';
/// Longer than any name.
pub(super) const LONGEST: usize = 63;
const NEVER: u8 = 40;

/// Appends the sounds of a lower-case Latin `word` that has these `roles`.
pub(super) fn latin(word: &[u8], roles: u64, sounds: &mut Vec<u8>) {
    let mut rest = match roles {
        _ if roles & role::SON != 0 => b"ibn",
        _ if roles & role::FATHER != 0 => b"abu",
        _ if roles & role::ARTICLE != 0 => return,
        _ => word,
    };
    let mut last = 0;
    while let [letter, ..] = rest {
        let (sound, length) = match rest {
            [b's' | b'c', b'h', ..] | [b's', b'y', b'a' | b'i' | b'u', ..] => (b'S', 2),
            [b't', b'h', ..] | [b't', b's', _, ..] => (b'T', 2),
            [b'd', b'h' | b'z', ..] | [b'z', b'h', ..] => (b'D', 2),
            [b'k', b'h', ..] => (b'K', 2),
            [b'g', b'h', ..] => (b'g', 2),
            [b'd', b'j', ..] => (b'j', 2),
            [b'e', b'e', ..] => (b'i', 2),
            [b'o', b'o' | b'u', ..] => (b'u', 2),
            [b'y', ..] => (b'i', 1),
            [b'w' | b'v', ..] => (b'u', 1),
            _ => (*letter, 1),
        };
        if std::mem::replace(&mut last, sound) != sound {
            sounds.push(sound);
        }
        rest = &rest[length..];
    }
}

/// Appends the letters of an Arabic `word`, folded or as a data file has it.
///
/// Every ال is left out, since an article may be dropped or glued to the word before it.
pub(super) fn arabic(word: &str, sounds: &mut Vec<u8>) {
    let word = match word {
        "ابن" => "بن",
        "ابي" | "ابا" | "أبي" | "أبا" => "ابو",
        word => word,
    };
    let code = |letter: char| (letter as u32).wrapping_sub('ء' as u32).min(63) as u8 + 1;
    let start = sounds.len();
    let mut last = ' ';
    for letter in word.chars().filter(|&letter| letter != 'ء') {
        let letter = match letter {
            'أ' | 'إ' | 'آ' => 'ا',
            'ى' | 'ئ' => 'ي',
            'ة' => 'ه',
            'ؤ' => 'و',
            letter => letter,
        };
        match (last, letter) {
            ('ا', 'ل') if sounds.len() > start => drop(sounds.pop()),
            ('و', 'و') | ('ي', 'ي') => {}
            _ => sounds.push(code(letter)),
        }
        last = letter;
    }
}

/// What all spellings of a name share, packed so that a name's key sorts among its prefixes'.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) bits: u64,
    used: u32,
    last: u8,
}

impl Key {
    /// Keeps only classes of consonants, and none that a joined article or an ending may bring in.
    /// th is written for t as well as for s and z: `hissed` says which to take it for.
    pub(super) fn latin(self, sounds: &[u8], hissed: bool) -> Self {
        const CLASSES: [u8; 256] = {
            let (mut classes, mut class, mut at) = ([0; 256], 1, 0);
            let members = b"bp sSzdDT kKqcgjx f r m n";
            while at < members.len() {
                match members[at] {
                    b' ' => class += 1,
                    member => classes[member as usize] = class,
                }
                at += 1;
            }
            classes
        };
        let heard = sounds.iter().filter(|&&sound| hissed || sound != b'T');
        let classes = heard.map(|&sound| CLASSES[usize::from(sound)]).filter(|&class| class > 0);
        classes.fold(self, |key, class| key.with(class, 3))
    }

    pub(super) fn arabic(self, sounds: &[u8]) -> Self {
        sounds.iter().fold(self, |key, &letter| key.with(letter & 63, 6))
    }

    fn with(self, symbol: u8, width: u32) -> Self {
        if symbol == self.last || self.used + width > 60 {
            return self;
        }
        let used = self.used + width;
        Self { bits: self.bits | u64::from(symbol) << (64 - used), used, last: symbol }
    }

    pub(super) fn starts(self, other: u64) -> bool {
        (self.bits ^ other).leading_zeros() >= self.used
    }
}

fn is_vowel(sound: u8) -> bool {
    matches!(sound, b'a' | b'e' | b'i' | b'o' | b'u')
}

/// The cost of hearing one sound for another, either way round.
const EXCHANGES: [(u8, &[u8]); 3] = [
    (1, b"ae ao ei ou kq Kk Dd Dz Ts Tt DT"),
    (2, b"dz Tz Ss gj gq Kq Td"),
    (3, b"ai au eo eu io iu sz bp ck cq cj Kx"),
];

fn exchange(a: u8, b: u8) -> u8 {
    static COSTS: [[u8; 64]; 64] = {
        let (mut costs, mut row) = ([[NEVER; 64]; 64], 0);
        while row < EXCHANGES.len() {
            let ((cost, pairs), mut at) = (EXCHANGES[row], 0);
            while at < pairs.len() {
                let (a, b) = (pairs[at] as usize & 63, pairs[at + 1] as usize & 63);
                (costs[a][b], costs[b][a]) = (cost, cost);
                at += 3;
            }
            row += 1;
        }
        costs
    };
    match (a.checked_sub(64), b.checked_sub(64)) {
        _ if a == b => 0,
        (Some(a @ ..64), Some(b @ ..64)) => COSTS[usize::from(a)][usize::from(b)],
        _ => NEVER,
    }
}

/// The cost of leaving out the sound at `at`, or of putting it in, in the middle of a word.
fn slip(sounds: &[u8], at: usize) -> u8 {
    let beside = |at: usize| sounds.get(at).copied().is_some_and(is_vowel);
    match sounds[at] {
        sound if is_vowel(sound) && (beside(at.wrapping_sub(1)) || beside(at + 1)) => 2,
        sound if is_vowel(sound) => 3,
        b'h' if at > 0 => 5,
        _ => 9,
    }
}

/// How unlike a known Latin `name`, with a boundary after each word, the `heard` sounds are.
/// A changed vowel costs 1 to 3. `None` if it is more than `most`.
pub(super) fn distance(name: &[u8], heard: &[u8], most: u8) -> Option<u8> {
    // Most words that share a name's key are told from it by their first sound, or by an l.
    let (&first, &said) = (name.first()?, heard.first()?);
    let lacks_l = most < 9 && name.contains(&b'l') && !heard.contains(&b'l');
    if lacks_l
        || !is_vowel(said) && exchange(first, said) == NEVER && (most < 6 || !is_vowel(first))
    {
        return None;
    }
    let mut row = [NEVER; LONGEST + 1];
    let row = row.get_mut(..=heard.len())?;
    row[0] = 0;
    let mut slips = [0; LONGEST];
    slips.iter_mut().zip(0..heard.len()).for_each(|(cost, at)| *cost = slip(heard, at));
    match heard {
        [b'a' | b'e', b'l', _, ..] => (row[1], row[2]) = (3, 1),
        [first, ..] if is_vowel(*first) => row[1] = 4,
        _ => {}
    }
    for (at, &sound) in name.iter().enumerate() {
        let (previous, next) = (name[at.saturating_sub(1)], name.get(at + 1).copied());
        let ending = next == Some(BOUNDARY) && (sound == b'h' || sound == b't' && previous == b'a');
        // The vowel at a word's edge tells Qummi from Qum, and Bukhari from Bukhara.
        let edge = is_vowel(sound) && (at == 0 || next == Some(BOUNDARY) && !is_vowel(previous));
        let dropped = match sound {
            BOUNDARY => 0,
            _ if ending => 1,
            _ if edge => 6,
            _ => slip(name, at),
        };
        let mut diagonal = row[0];
        row[0] = row[0].saturating_add(dropped);
        for (place, &said) in heard.iter().enumerate() {
            // Between words come a feminine ending, a case vowel, and the next word's article.
            let added = match (sound, said, next) {
                (BOUNDARY, b'h', _) if is_vowel(previous) => 0,
                (BOUNDARY, b't', _) if previous == b'a' => 1,
                (BOUNDARY, _, None) if is_vowel(said) && !is_vowel(previous) => 6,
                (BOUNDARY, b'l', Some(_)) => 1,
                (BOUNDARY, _, Some(next)) if said == next => 0,
                (BOUNDARY, _, Some(_)) if is_vowel(said) => 1,
                _ => slips[place],
            };
            let changed = exchange(sound, said);
            let changed = if edge && changed == 3 { 5 } else { changed };
            let best = (diagonal.saturating_add(changed))
                .min(row[place + 1].saturating_add(dropped))
                .min(row[place].saturating_add(added));
            diagonal = std::mem::replace(&mut row[place + 1], best);
        }
        if row.iter().all(|&cost| cost > most) {
            return None;
        }
    }
    row.last().copied().filter(|&cost| cost <= most)
}
