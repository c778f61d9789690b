//! A screenshot in the paste box. Its text is shown to be corrected before it is traced, since an
//! answer would call a misread word a change.

use maud::html;
use takhrij::markup::parts;
use takhrij::{Document, DocumentFormat};
use takhrij_messages::{msg, say};

use super::home;
use crate::failure::{Failure, Result};
use crate::http::{Request, Upload};
use crate::questions::AuditFile;
use crate::web::Visit;
use crate::web::frame::Page;

/// The field of a text that has been read already, and is only shown in another language.
const READ: &str = "read";

pub(crate) fn is_sent(request: &Request) -> bool {
    !request.uploads.is_empty() || request.field(READ).is_some()
}

pub(super) fn text_of(picture: &Document) -> String {
    Vec::from_iter(picture.paragraphs.iter().map(|one| picture.text_of(one))).join("\n")
}

fn read(visit: &Visit, Upload { name, bytes }: &Upload) -> Result<Document> {
    let other = || Failure::input(msg!(screenshot_other_file, name));
    if DocumentFormat::of_name(name).is_some() {
        return Err(other());
    }
    let document = AuditFile::document(visit.books, name, bytes, None)?;
    if document.format == DocumentFormat::Image { Ok(document) } else { Err(other()) }
}

pub(crate) fn page(visit: &Visit) -> Page {
    let (Visit { view, request, .. }, mut notes) = (visit, Vec::new());
    let typed = request.field("text").unwrap_or_default();
    let mut text = if request.field("answered").is_some() { "" } else { typed }.to_owned();
    for file in &request.uploads {
        let picture = match read(visit, file) {
            Ok(picture) => picture,
            Err(failure) => return home::page(visit, typed, Some(&failure)),
        };
        text = format!("{}\n{}", text.trim_end(), text_of(&picture)).trim_start().to_owned();
        notes.extend(picture.unread.into_iter().chain(picture.warnings));
    }
    notes.retain(|note| *note != say!(view, picture_read));
    let notices = html! {
        p.notice role="status" { (say!(view, screenshot_read)) }
        (parts::notices(view, &notes))
    };
    let page = home::with_notices(visit, &text, &notices);
    Page { fields: Some(vec![("text".into(), text), (READ.into(), "on".into())]), ..page }
}
