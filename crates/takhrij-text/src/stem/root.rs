//! Approximate roots. They only lend a rare stem the meanings of its relatives, so a wrong one
//! costs little.

fn is_weak(letter: char) -> bool {
    matches!(letter, 'ا' | 'و' | 'ي' | 'ء')
}

/// The radicals of an Arabic `stem`; a dot stands for a weak one.
pub fn root(stem: &str) -> String {
    let tenth_form = ["است", "مست", "ست"].iter().find_map(|prefix| stem.strip_prefix(prefix));
    let stem = tenth_form.filter(|rest| rest.chars().count() >= 3).unwrap_or(stem);
    let mut letters: Vec<char> = stem.chars().collect();
    let strong = |letters: &[char]| letters.iter().filter(|&&letter| !is_weak(letter)).count();
    while strong(&letters) > 3 {
        let added = match letters[..] {
            ['ا', 'ن', ..] => 1,
            ['ا', _, 'ت', ..] => 2,
            ['م' | 'ت', ..] => 0,
            [_, 'ت', ..] => 1,
            [.., 'ن' | 'ت' | 'ه'] => letters.len() - 1,
            ['ن', ..] => 0,
            _ => break,
        };
        letters.remove(added);
    }
    let mut radicals: Vec<char> = letters.iter().copied().filter(|&l| !is_weak(l)).collect();
    if radicals.len() == 2 {
        match letters[..] {
            [_, _] => radicals.push(radicals[1]),
            [.., last] if is_weak(last) => radicals.push('.'),
            ['ا', 'ي' | 'و', ..] | ['و' | 'ي', ..] | ['ا', _, _] => radicals.insert(0, '.'),
            _ => radicals.insert(1, '.'),
        }
    }
    if radicals.len() < 3 { stem.to_owned() } else { radicals.into_iter().collect() }
}
