//! The numbers printed before a report: `4 -`, `(4)`, `765 / 16 -`, `[7] 2 -`.

/// A run of numbers with the brackets and dashes around them.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Label {
    /// Its length in bytes, with the spaces after it.
    pub len: usize,
    pub first: Option<u32>,
    pub last: Option<u32>,
    /// Of two numberings, the larger is the one that runs through the book.
    pub largest: Option<u32>,
    /// Whether a dash or a stop follows a number.
    pub dashed: bool,
    /// Whether every number is in brackets.
    pub bracketed: bool,
}

pub(crate) fn digit(c: char) -> Option<u32> {
    let zero = match c {
        '0'..='9' => '0',
        '٠'..='٩' => '٠',
        '۰'..='۹' => '۰',
        _ => return None,
    };
    Some(c as u32 - zero as u32)
}

/// The number that `text` starts with, and its length in bytes.
pub(crate) fn number(text: &str) -> Option<(u32, usize)> {
    let (mut value, mut len) = (0_u32, 0);
    for (c, digit) in text.chars().map_while(|c| Some((c, digit(c)?))) {
        value = value.checked_mul(10)?.checked_add(digit)?;
        len += c.len_utf8();
    }
    (len > 0 && value < 1_000_000).then_some((value, len))
}

impl Label {
    /// The label that `text` starts with. One whose digits were lost, like `() -`, has no numbers.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut label = Self { bracketed: true, ..Self::default() };
        // A bracket that the label does not close opens the text.
        let mut closed = label;
        let (mut at, mut open, mut brackets) = (0, false, false);
        while let Some(c) = text[at..].chars().next() {
            let mut len = c.len_utf8();
            match c {
                '(' | '[' if !open => open = true,
                ')' | ']' if open || label.last.is_some() => {
                    label.dashed |= !open;
                    (open, brackets) = (false, true);
                }
                '-' | '–' | '—' | '_' | 'ـ' | '.' => label.dashed |= label.last.is_some(),
                ' ' | '/' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => {}
                _ => {
                    let Some((value, digits)) = number(&text[at..]) else { break };
                    len = digits;
                    label.first = label.first.or(Some(value));
                    label.last = Some(value);
                    label.largest = label.largest.max(Some(value));
                    label.bracketed &= open;
                }
            }
            at += len;
            if !open {
                closed = Self { len: at, ..label };
            }
        }
        (closed.last.is_some() || (brackets && closed.len > 0)).then_some(closed)
    }
}
