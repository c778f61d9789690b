//! Chats as Telegram exports them, in HTML or JSON. Times are not verses, and senders are not narrators.

use html5gum::Token;
use serde_json::Value;
use takhrij_messages::{Locale, Message, msg};

use super::html::{attribute, is_block, tokens};
use super::{Builder, Document, Format, Position, Result};

fn position(sender: &str, stamp: &str, locale: Locale) -> Position {
    Position::Item(locale.say(&match sender.trim() {
        "" => msg!(position_message, stamp),
        sender => Message::list([sender, stamp]),
    }))
}

pub(super) fn is_page(source: &str) -> bool {
    ["class=\"history\"", "class=\"message default", "class=\"pull_right date details\""]
        .iter()
        .all(|sign| source.contains(sign))
}

pub(super) fn read_page(source: &str, locale: Locale) -> Result<Document> {
    let mut builder = Builder::new(Format::Chat, locale);
    // A message that follows another of the same sender does not name him again.
    let (mut sender, mut stamp, mut text) = (String::new(), String::new(), String::new());
    // The class of the `div` that is being read, and how many are open in it.
    let mut reading: Option<(String, usize)> = None;
    let (mut line, mut counted, mut forwarded) = (1, 0, false);
    for token in tokens(source) {
        match (token, &mut reading) {
            (Token::StartTag(tag), Some((_, depth))) => {
                *depth += usize::from(&tag.name[..] == b"div");
                text.extend(is_block(&String::from_utf8_lossy(&tag.name)).then_some('\n'));
            }
            (Token::StartTag(tag), None) => {
                let class = attribute(&tag, "class");
                let has = |name| class.split(' ').any(|own| own == name);
                forwarded = has("forwarded") || forwarded && !has("message");
                if class == "pull_right date details" {
                    stamp = attribute(&tag, "title");
                } else if ["text", "question bold", "answer"].contains(&&class[..])
                    || class == "from_name" && !forwarded
                {
                    line += source
                        .get(counted..tag.span.start)
                        .map_or(0, |it| it.matches('\n').count());
                    (counted, reading) = (tag.span.start, Some((class, 0)));
                }
            }
            (Token::String(words), Some(_)) => text += &String::from_utf8_lossy(&words),
            (Token::EndTag(tag), Some((class, 0))) if &tag.name[..] == b"div" => {
                if class == "from_name" {
                    sender = text.clone();
                } else {
                    let first = line + usize::from(text.starts_with('\n'));
                    builder.push(text.trim(), first, None, position(&sender, &stamp, locale))?;
                }
                (text, reading) = (String::new(), None);
            }
            (Token::EndTag(tag), Some((_, depth))) => {
                *depth -= usize::from(&tag.name[..] == b"div");
                text.extend(is_block(&String::from_utf8_lossy(&tag.name)).then_some('\n'));
            }
            _ => {}
        }
    }
    // A file may break off in a message.
    builder.push(text.trim(), line, None, position(&sender, &stamp, locale))?;
    Ok(builder.document)
}

/// Reads the export of one chat or of an account, if `text` is one. A message counts as a line.
pub(super) fn read_json(text: &str, locale: Locale) -> Option<Result<Document>> {
    if !text.trim_start().starts_with('{') || !text.contains("\"messages\"") {
        return None;
    }
    let export: Value = serde_json::from_str(text).ok()?;
    let listed = ["chats", "left_chats"].map(|kind| export[kind]["list"].as_array());
    let chats = [&export].into_iter().chain(listed.into_iter().flatten().flatten());
    let messages: Vec<&Value> =
        chats.filter_map(|chat| chat["messages"].as_array()).flatten().collect();
    if messages.is_empty()
        || !messages.iter().all(|it| it["date"].is_string() && it["type"].is_string())
    {
        return None;
    }
    let mut builder = Builder::new(Format::Chat, locale);
    let read = (1..).zip(messages).try_for_each(|(line, message)| {
        // Bold words and links are objects among the strings.
        let whole = std::slice::from_ref(&message["text"]);
        let pieces = message["text"].as_array().map_or(whole, Vec::as_slice).iter();
        let text: String = pieces.filter_map(|it| it.as_str().or(it["text"].as_str())).collect();
        let [sender, date] = ["from", "date"].map(|key| message[key].as_str().unwrap_or_default());
        builder.push(&text, line, None, position(sender, &date.replace('T', " "), locale))
    });
    Some(read.map(|()| builder.document))
}
