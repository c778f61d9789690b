//! Reading a body, within its limits of size and time. It is held in memory alone.

use http_body_util::{BodyExt, Full};
use hyper::StatusCode;
use hyper::body::{Body, Bytes, Incoming};
use tokio::time::timeout;

use super::Request;
use super::limits::{DOCUMENT_TIME, LARGEST_DOCUMENT, LARGEST_PASTE, PASTE_TIME};
use super::message::{Upload, pairs};
use crate::failure::{Failure, Result};

pub(super) async fn read(
    request: &mut Request,
    mut body: Incoming,
    is_document: bool,
) -> Result<()> {
    let (limit, time) =
        if is_document { (LARGEST_DOCUMENT, DOCUMENT_TIME) } else { (LARGEST_PASTE, PASTE_TIME) };
    let (mut bytes, mut too_large) = (Vec::new(), body.size_hint().lower() > limit as u64);
    let waits_for_leave = too_large && request.header("expect").is_some();
    // What is too large is still read and dropped: a browser shows no answer until it has sent all.
    let receive = async {
        while !waits_for_leave && let Some(frame) = body.frame().await {
            let data = frame?.into_data().unwrap_or_default();
            too_large |= bytes.len() + data.len() > limit;
            if !too_large {
                bytes.extend_from_slice(&data);
            }
        }
        Ok::<_, hyper::Error>(())
    };
    let received = timeout(time, receive).await;
    if too_large {
        let cause = format!("the text is larger than the limit of {} MiB; split it", limit >> 20);
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, cause));
    }
    let late = format!("the text did not arrive within {} seconds; try again", time.as_secs());
    received
        .map_err(|_| Failure::new(StatusCode::REQUEST_TIMEOUT, late))?
        .map_err(|_| Failure::input("the request broke off"))?;

    request.body = bytes.into();
    if request.command().is_some() {
        return Ok(());
    }
    match request.header("content-type").map(multer::parse_boundary) {
        Some(Ok(boundary)) => parts(request, boundary)
            .await
            .map_err(|error| Failure::input(format!("the form cannot be read: {error}"))),
        _ => {
            request.form = pairs(&std::mem::take(&mut request.body));
            Ok(())
        }
    }
}

async fn parts(request: &mut Request, boundary: String) -> multer::Result<()> {
    let body = Full::<Bytes>::new(std::mem::take(&mut request.body)).into_data_stream();
    let mut parts = multer::Multipart::new(body, boundary);
    while let Some(part) = parts.next_field().await? {
        let field = part.name().unwrap_or_default().to_owned();
        match part.file_name().map(str::to_owned) {
            // A file field that was left empty.
            Some(name) if name.is_empty() => {}
            Some(name) => request.upload = Some(Upload { name, bytes: part.bytes().await? }),
            None => request.form.push((field, part.text().await?)),
        }
    }
    Ok(())
}
