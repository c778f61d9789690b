//! Chats as WhatsApp exports them. Times are not verses, and senders are not narrators.

use takhrij_messages::{Locale, Message, msg};

use super::{Line, is_blank_character};
use crate::documents::Position;

const LONGEST_STAMP: usize = 40;
const LONGEST_SENDER: usize = 60;

/// The length of `[3/4/25, 9:15 PM] Ali: ` or `3/4/25, 21:15 - Ali: `, and a name for the message.
fn header(text: &str) -> Option<(usize, Message)> {
    let line = text.trim_start_matches(is_blank_character);
    let head: String = line.chars().take(LONGEST_STAMP).collect();
    let (stamp, closing) = match head.strip_prefix('[') {
        Some(rest) => (rest.split_once(']')?.0, 2),
        None => (head.split_once(" - ")?.0, 3),
    };
    let numbers = stamp.split(|c: char| !c.is_numeric()).filter(|run| !run.is_empty()).count();
    let letters = stamp.chars().filter(|c| c.is_alphabetic()).count();
    let dated = stamp.trim_start_matches(is_blank_character).starts_with(char::is_numeric)
        && stamp.contains(['/', '.', '-']);
    if !(dated && (4..=6).contains(&numbers) && letters <= 6) {
        return None;
    }
    let rest = &line[stamp.len() + closing..];
    let colon = rest.char_indices().take(LONGEST_SENDER).find(|&(_, c)| c == ':');
    let sender = colon.map_or("", |(at, _)| &rest[..=at]);
    let name = match sender.trim_end_matches(':').trim_matches(is_blank_character) {
        "" => msg!(position_message, stamp),
        sender => Message::list([sender, stamp]),
    };
    Some((text.len() - rest.len() + sender.len(), name))
}

/// Returns whether the `lines` are a chat. If not, they are left as they are.
pub(super) fn read(lines: &mut [Line], locale: Locale) -> bool {
    let mut written = lines.iter().filter(|line| !line.bare().is_empty()).take(3);
    if !written.any(|line| header(&line.text).is_some()) {
        return false;
    }
    for line in lines {
        line.opens = header(&line.text).map(|(length, name)| {
            line.blank(0..length);
            Position::Item(locale.say(&name))
        });
    }
    true
}
