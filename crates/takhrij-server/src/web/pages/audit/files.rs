//! Which document a form means: the text in its box, or a file that the server keeps.
//!
//! The field `kept` has the token of the file in hand, and `among` those of all that came with it.
//! `check` is `file` or `text` where the form has both.

use axum::http::StatusCode;
use takhrij_messages::msg;

use crate::failure::{Failure, Result};
use crate::http::{Request, Upload};
use crate::kept::Kept;
use crate::limits::FILES_AT_ONCE;
use crate::web::Visit;

/// Makes the request one that names its files by their tokens, and so can be sent again.
pub(crate) fn keep_files(request: &mut Request, kept: &Kept) {
    let tokens = Vec::from_iter(request.uploads.drain(..).map(|file| kept.keep(file)));
    let Some(first) = tokens.first().cloned() else { return };
    request.form.retain(|pair| !["kept", "among"].contains(&&*pair.0));
    if request.field("check").is_none() {
        request.form.push(("check".into(), "file".into()));
    }
    request.form.push(("kept".into(), first));
    request.form.extend(tokens.into_iter().map(|token| ("among".into(), token)));
}

/// The file to check, or none if it is the text. A file that is gone is never replaced by the text.
pub(super) fn chosen(Visit { request, kept, .. }: &Visit) -> Result<Option<Upload>> {
    let is_text = match request.field("check") {
        Some(check) => check == "text",
        None => request.field("text").is_some_and(|text| !text.trim().is_empty()),
    };
    let gone = || Failure::new(StatusCode::GONE, msg!(file_gone));
    let token = request.field("kept").filter(|_| !is_text);
    token.map(|token| kept.get(token).ok_or_else(gone)).transpose()
}

/// The token and the name of the file in hand, if it is still kept.
pub(super) fn in_hand<'a>(Visit { request, kept, .. }: &'a Visit) -> Option<(&'a str, String)> {
    let token = request.field("kept")?;
    Some((token, kept.get(token)?.name))
}

/// The tokens and the names of the files that came together, and are still kept.
pub(super) fn together<'a>(Visit { request, kept, .. }: &'a Visit) -> Vec<(&'a str, String)> {
    let tokens = request.fields("among").take(FILES_AT_ONCE);
    tokens.filter_map(|token| Some((token, kept.get(token)?.name))).collect()
}

/// The name of what is saved: `sermon-audit.csv` for `sermon.docx`.
pub(super) fn saved_name(file: Option<&Upload>, ending: &str) -> String {
    let Some(file) = file else { return format!("audit.{ending}") };
    let name = file.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    // Most file systems allow 255 bytes.
    format!("{}-audit.{ending}", &stem[..stem.floor_char_boundary(200)])
}
