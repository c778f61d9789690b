//! Rich Text Format, as Word and LibreOffice write it.

use encoding_rs::{Encoding, WINDOWS_1252};
use rtf_grimoire::tokenizer::{Token, read_token};
use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, msg};

use super::flow::{Draft, Flow, Note};
use super::glyphs::Font;
use super::names::listed;
use super::{Document, Format, Result, damaged, refuse};

const DEEPEST: usize = 200;

/// Where a group's text goes.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Text,
    Fonts,
    Styles,
    Nowhere,
}

#[derive(Clone, Copy)]
struct Group {
    place: Place,
    font: i32,
    style: i32,
    outline: Option<u8>,
    hidden: bool,
    deleted: bool,
    /// How many characters follow each Unicode one, for programs that lack it.
    fallback: usize,
    opens_note: bool,
}

struct Reader {
    flow: Flow,
    group: Group,
    outer: Vec<Group>,
    /// The name of each font, and its encoding.
    fonts: FxHashMap<i32, (String, Option<&'static Encoding>)>,
    styles: FxHashMap<i32, String>,
    encoding: &'static Encoding,
    default_font: i32,
    draft: Draft,
    note: Option<Note>,
    /// Text that waits for its end, since one character may be written as several.
    bytes: Vec<u8>,
    units: Vec<u16>,
    to_skip: usize,
    /// Whether `\*` has said that the group may be skipped.
    optional: bool,
    has_hidden_text: bool,
}

pub(super) fn read(mut bytes: &[u8], locale: Locale) -> Result<Document> {
    let group = Group {
        place: Place::Text,
        font: 0,
        style: 0,
        outline: None,
        hidden: false,
        deleted: false,
        fallback: 1,
        opens_note: false,
    };
    let (outer, fonts, styles, draft, note, waiting, units) = Default::default();
    let mut reader = Reader {
        flow: Flow::new(Format::Rtf, locale),
        encoding: WINDOWS_1252,
        bytes: waiting,
        group,
        outer,
        fonts,
        styles,
        draft,
        note,
        units,
        default_font: 0,
        to_skip: 0,
        optional: false,
        has_hidden_text: false,
    };
    loop {
        let (rest, token) = read_token(bytes).map_err(|_| damaged("its RTF breaks off"))?;
        reader.take(token)?;
        bytes = rest;
        if reader.outer.is_empty() {
            reader.flow.push(reader.draft)?;
            return reader.flow.finish(reader.has_hidden_text);
        }
    }
}

/// That of a code page of Windows.
fn encoding(page: i32) -> Option<&'static Encoding> {
    Encoding::for_label(format!("windows-{page}").as_bytes())
}

/// The code page of a font's `\fcharset`.
fn code_page(charset: i32) -> Option<i32> {
    let pages = [
        (0, 1252),
        (161, 1253),
        (162, 1254),
        (177, 1255),
        (178, 1256),
        (186, 1257),
        (204, 1251),
        (238, 1250),
    ];
    pages.into_iter().find(|&(own, _)| own == charset).map(|(_, page)| page)
}

impl Reader {
    fn take(&mut self, token: Token) -> Result<()> {
        match token {
            Token::Newline(_) | Token::ControlBin(_) => {}
            Token::Text(bytes) => self.add(&bytes),
            Token::ControlWord { name, arg: Some(byte) } if name == "'" => self.add(&[byte as u8]),
            Token::ControlWord { name, arg: Some(unit) } if name == "u" => {
                if !self.bytes.is_empty() {
                    self.flush();
                }
                // Those from 32,768 are written as negative numbers.
                self.units.push(unit as u16);
                self.to_skip = self.group.fallback;
            }
            Token::ControlSymbol(c @ ('\\' | '{' | '}')) => self.add(&[c as u8]),
            Token::ControlSymbol('~') => self.add(b" "),
            Token::ControlSymbol('_') => self.add(b"-"),
            Token::ControlSymbol('*') => self.optional = true,
            Token::ControlSymbol('\n' | '\r') => self.word("par", None)?,
            Token::ControlSymbol(_) => {}
            Token::ControlWord { name, arg } => self.word(&name, arg)?,
            Token::StartGroup if self.outer.len() == DEEPEST => {
                return refuse(msg!(rtf_too_deep, limit = DEEPEST));
            }
            Token::StartGroup => {
                self.flush();
                self.outer.push(self.group);
                self.group.opens_note = false;
            }
            Token::EndGroup => {
                self.flush();
                if let Some(note) = self.note.take_if(|_| self.group.opens_note) {
                    self.draft.notes.push((self.draft.text.len(), note));
                }
                self.group = self.outer.pop().unwrap_or(self.group);
            }
        }
        Ok(())
    }

    fn add(&mut self, bytes: &[u8]) {
        let skipped = self.to_skip.min(bytes.len());
        self.to_skip -= skipped;
        if skipped < bytes.len() && self.group.place != Place::Nowhere {
            if !self.units.is_empty() {
                self.flush();
            }
            self.bytes.extend(&bytes[skipped..]);
        }
    }

    fn flush(&mut self) {
        self.to_skip = 0;
        let own = self.fonts.get(&self.group.font).and_then(|font| font.1);
        let (decoded, _) = own.unwrap_or(self.encoding).decode_without_bom_handling(&self.bytes);
        let text = String::from_utf16_lossy(&self.units) + &decoded;
        self.bytes.clear();
        self.units.clear();
        self.write(&text);
    }

    fn write(&mut self, text: &str) {
        let Group { place, font, style, hidden, deleted, .. } = self.group;
        match place {
            _ if text.is_empty() || deleted => {}
            Place::Nowhere => {}
            Place::Fonts => self.fonts.entry(font).or_default().0.extend(text.chars().take(64)),
            Place::Styles => *self.styles.entry(style).or_default() += text,
            Place::Text if hidden => self.has_hidden_text |= !text.trim().is_empty(),
            Place::Text => {
                let name = self.fonts.get(&font).map_or("", |font| font.0.trim_start());
                let font = Font::called(&name[..name.floor_char_boundary(64)]);
                let noted = self.note.as_mut().and_then(|note| note.paragraphs.last_mut());
                font.write(text, noted.unwrap_or(&mut self.draft.text));
            }
        }
    }

    fn word(&mut self, name: &str, number: Option<i32>) -> Result<()> {
        self.flush();
        let (optional, group) = (std::mem::take(&mut self.optional), &mut self.group);
        let (value, is_on) = (number.unwrap_or(0), number != Some(0));
        match name {
            _ if group.place == Place::Nowhere => {}
            "footnote" if self.note.is_none() => {
                group.opens_note = true;
                self.note = Some(Note { is_endnote: false, paragraphs: vec![String::new()] });
            }
            "ftnalt" => self.note.iter_mut().for_each(|note| note.is_endnote = true),
            // The text of a box is within its instructions.
            "shpinst" => {}
            _ if optional || listed("rtf skipped").contains(&name) => group.place = Place::Nowhere,
            "fonttbl" => group.place = Place::Fonts,
            "stylesheet" => group.place = Place::Styles,
            "ansicpg" => self.encoding = encoding(value).unwrap_or(WINDOWS_1252),
            "fcharset" => {
                self.fonts.entry(group.font).or_default().1 = code_page(value).and_then(encoding)
            }
            "deff" => (self.default_font, group.font) = (value, value),
            "f" => group.font = value,
            "s" => group.style = value,
            "outlinelevel" => {
                group.outline = u8::try_from(value).ok().filter(|&it| it < 9).map(|it| it + 1)
            }
            "uc" => group.fallback = value.clamp(0, 8) as usize,
            "v" => group.hidden = is_on,
            "deleted" => group.deleted = is_on,
            "plain" => {
                (group.font, group.hidden, group.deleted) = (self.default_font, false, false)
            }
            "pard" => (group.style, group.outline) = (0, None),
            "par" | "cell" | "nestcell" | "sect" if group.place == Place::Text => {
                match &mut self.note {
                    Some(note) => note.paragraphs.push(String::new()),
                    None => {
                        let style = self.styles.get(&group.style).filter(|name| name.len() < 64);
                        let named = style.and_then(|name| {
                            name.to_lowercase()
                                .trim()
                                .strip_prefix("heading ")?
                                .strip_suffix(';')?
                                .parse()
                                .ok()
                        });
                        self.draft.heading = group.outline.or(named);
                        self.flow.push(std::mem::take(&mut self.draft))?;
                    }
                }
            }
            "line" | "page" => self.write("\n"),
            "tab" | "emspace" | "enspace" => self.write(" "),
            "lquote" => self.write("‘"),
            "rquote" => self.write("’"),
            "ldblquote" => self.write("“"),
            "rdblquote" => self.write("”"),
            "endash" => self.write("–"),
            "emdash" => self.write("—"),
            _ => {}
        }
        Ok(())
    }
}
