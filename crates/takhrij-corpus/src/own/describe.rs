//! A book's title, author and ids, from the user's word, else its file's, else its file's name.

use sha1::{Digest, Sha1};
use takhrij_text::token;

use super::fields::Card;
use super::{BookOptions, OWN};
use crate::catalog::{Edition, Format, Work};
use crate::readers::text::has_arabic;

/// The parts of an OpenITI name, such as `0381IbnBabawayh.KamalDin.Shia001146-ara1`.
pub(super) struct Uri<'a> {
    author: &'a str,
    title: &'a str,
    pub(super) version: Option<&'a str>,
}

impl<'a> Uri<'a> {
    pub(super) fn parse(name: &'a str) -> Option<Self> {
        let mut parts = name.split('.');
        let plain =
            |part: &&str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric());
        let (author, title) = (parts.next().filter(plain)?, parts.next().filter(plain)?);
        let dated = author.bytes().take_while(u8::is_ascii_digit).count() == 4 && author.len() > 4;
        (dated && title.starts_with(char::is_uppercase)).then(|| Self {
            author,
            title,
            version: parts.next().filter(|part| part.contains('-')),
        })
    }
}

/// `KamalDin` as `Kamal Din`. A URI writes the letter ayn as c.
fn spaced(name: &str) -> String {
    let mut words = String::new();
    for c in name.chars() {
        match c {
            'c' => words.push('\''),
            'C' => words += " '",
            _ if words.ends_with(" '") => words.push(c.to_ascii_uppercase()),
            _ if c.is_ascii_uppercase() => words.extend([' ', c]),
            _ => words.push(c),
        }
    }
    words.trim().to_owned()
}

/// The words of a title in Latin letters, run together. A title in other letters gets a hash.
fn joined(title: &str) -> String {
    let words = token::tokens(title).into_iter().map(|token| token.folded);
    let words: Vec<_> = words.filter(|word| word != "al").collect();
    if words.is_empty() || !words.iter().all(|word| word.is_ascii()) {
        return format!("Book{}", hash(&words.concat()));
    }
    words.iter().map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}

fn hash(text: &str) -> String {
    format!("{:.10x}", Sha1::digest(text))
}

/// The work, with the one edition that `text` is.
pub(super) fn work(
    name: &str,
    card: &Card,
    options: &BookOptions,
    format: Format,
    text: &str,
) -> Work {
    let stated = card.get("uri").map(|uri| uri.trim_start_matches('#').replacen('.', "", 1));
    let uri = Uri::parse(name).or_else(|| Uri::parse(stated.as_deref()?));
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let (author, died) = card.author();
    // The first name in Latin letters, else the first of all; and the first in Arabic.
    let names = |names: [Option<String>; 3]| {
        let (arabic, latin): (Vec<_>, Vec<_>) =
            names.into_iter().flatten().partition(|name| has_arabic(name));
        (latin.first().or(arabic.first()).cloned(), arabic.first().cloned().unwrap_or_default())
    };
    let (title, title_arabic) = names([
        options.title.clone(),
        card.get("title"),
        uri.as_ref().map(|uri| spaced(uri.title)),
    ]);
    let (author, author_arabic) =
        names([options.author.clone(), author, uri.as_ref().map(|uri| spaced(&uri.author[4..]))]);
    let title = title.unwrap_or_else(|| stem.replace('_', " "));
    let died = options.died.or(died).or_else(|| uri.as_ref()?.author[..4].parse().ok());
    let author = author.unwrap_or_default();
    let id = match &uri {
        Some(Uri { author, title, .. }) => format!("{author}.{title}"),
        None if author.is_empty() => format!("{:04}Unknown.{}", died.unwrap_or(0), joined(&title)),
        None => format!(
            "{:04}{}.{}",
            died.unwrap_or(0),
            joined(&author).replace("Book", "Author"),
            joined(&title)
        ),
    };
    let version = uri.and_then(|uri| uri.version).map(|version| format!("OpenITI {version}"));
    let edition = Edition {
        // By its content, so that a `ref` never comes to mean another text.
        id: format!("{OWN}{}", hash(text)),
        name: options.edition.clone().or(version).unwrap_or_else(|| name.to_owned()),
        format,
        editor: card.get("editor"),
        publisher: card.get("publisher"),
        place: card.get("place"),
        year: card.year(),
        licence: "Unknown".into(),
        credit: format!("Added from the file {name}"),
        lacks: options.lacks.clone(),
        ..Edition::default()
    };
    Work {
        title_arabic: if title_arabic.is_empty() && has_arabic(&title) {
            title.clone()
        } else {
            title_arabic
        },
        died: died.filter(|&year| year > 0),
        tradition: options.tradition.unwrap_or_default(),
        kind: options.kind.unwrap_or_default(),
        editions: vec![edition],
        id,
        title,
        author,
        author_arabic,
        ..Work::default()
    }
}
