//! Zip archives: office documents, EPUB, and the chats that WhatsApp exports from a phone.

pub(super) mod docx;
mod epub;
mod odt;
mod package;
mod pptx;
mod xlsx;
mod xml;

use takhrij_messages::{Locale, msg};

pub(crate) use self::epub::Epub;
use super::{
    Content, Document, Format, LARGEST_DOCUMENT, ReadOptions, Result, lines, refuse, too_large,
};
use package::Package;

/// A chat's archive may have files of text that were sent in it. So many are looked at.
const MOST_TEXTS: usize = 50;

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Content> {
    let (mut package, locale) = (Package::open(bytes)?, options.locale);
    let main = main_part(&mut package)?;
    if main.starts_with("xl/") || package.zip.index_for_name("xl/workbook.xml").is_some() {
        xlsx::read(bytes, &mut package, options).map(Content::Sheets)
    } else if main.starts_with("ppt/") {
        pptx::read(&main, &mut package, locale).map(Content::Document)
    } else if package.text("mimetype")?.is_some_and(|kind| kind.contains("opendocument.text")) {
        odt::read(&mut package, locale).map(Content::Document)
    } else if let Some(body) = package.text(&main)? {
        docx::read(&main, &body, &mut package, locale).map(Content::Document)
    } else if let Some(container) = package.text("META-INF/container.xml")? {
        epub::read(&container, &mut package).map(Content::Epub)
    } else {
        chat(&mut package, locale).map(Content::Document)
    }
}

fn main_part(package: &mut Package) -> Result<String> {
    let main = package.relations("")?.into_iter().find(|part| part.kind == "officeDocument");
    Ok(main.map_or("word/document.xml".to_owned(), |part| part.target))
}

/// An iPhone calls the chat `_chat.txt`. Android names it in the phone's language.
fn chat(package: &mut Package, locale: Locale) -> Result<Document> {
    let (count, named) = (package.zip.len(), package.zip.index_for_name("_chat.txt"));
    let is_text = |&index: &usize| {
        package.zip.by_index_raw(index).is_ok_and(|part| part.name_raw().ends_with(b".txt"))
    };
    let texts: Vec<usize> = match named {
        Some(index) => vec![index],
        None => (0..count).filter(is_text).take(MOST_TEXTS).collect(),
    };
    let mut chats = Vec::new();
    for index in texts {
        let bytes = package.unpack(index)?;
        if bytes.len() > LARGEST_DOCUMENT {
            return too_large("text");
        }
        let text = takhrij_text::input::decode(&bytes, None).ok();
        let document = text.and_then(|it| lines::read(&it.text, locale).ok());
        chats.extend(document.filter(|it| named.is_some() || it.format == Format::Chat));
    }
    let Ok([mut chat]) = <[Document; 1]>::try_from(chats) else {
        return refuse(msg!(archive_unknown));
    };
    if count > 1 {
        chat.warn(msg!(chat_attachments, count = count - 1));
    }
    Ok(chat)
}
