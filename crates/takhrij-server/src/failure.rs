//! Why a request has no answer.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use schemars::JsonSchema;
use serde::Serialize;
use takhrij::{DocumentError, Error};
use takhrij_messages::{Locale, Message, msg};
use takhrij_text::input::Unreadable;

/// A request that could not be answered.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub(crate) struct Failure {
    #[serde(skip)]
    pub(crate) status: StatusCode,
    /// The cause, in plain words.
    pub(crate) error: String,
    /// The same, for a page to word.
    #[serde(skip)]
    pub(crate) cause: Message,
}

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

impl Failure {
    pub(crate) fn new(status: StatusCode, cause: impl Into<Message>) -> Self {
        let cause = cause.into();
        Self { status, error: Locale::API.say(&cause), cause }
    }

    pub(crate) fn input(cause: impl Into<Message>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, cause)
    }

    pub(crate) fn missing(cause: impl Into<Message>) -> Self {
        Self::new(StatusCode::NOT_FOUND, cause)
    }

    pub(crate) fn forbidden(cause: impl Into<Message>) -> Self {
        Self::new(StatusCode::FORBIDDEN, cause)
    }

    pub(crate) fn busy(cause: impl Into<Message>) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, cause)
    }

    pub(crate) fn fault(cause: impl Into<Message>) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, cause)
    }

    pub(crate) fn no_library() -> Self {
        Self::busy(msg!(library_not_ready))
    }
}

impl IntoResponse for Failure {
    /// The API's form. It carries the failure, so that a page can be made of it instead.
    fn into_response(self) -> Response {
        (self.status, Extension(self.clone()), Json(self)).into_response()
    }
}

impl From<Error> for Failure {
    /// The library's own messages name its folder, which is no visitor's business.
    fn from(error: Error) -> Self {
        match error {
            Error::Input(cause) => Self::input(Message::Worded(cause)),
            Error::NoLibrary(_) => Self::no_library(),
            Error::Stopped => Self::busy(msg!(work_stopped)),
            Error::Overwritten => Self::busy(msg!(library_overwritten)),
            _ => Self::fault(msg!(library_unreadable)),
        }
    }
}

impl From<Unreadable> for Failure {
    fn from(cause: Unreadable) -> Self {
        Self::input(cause.message())
    }
}

impl From<DocumentError> for Failure {
    fn from(cause: DocumentError) -> Self {
        Self::input(cause.message())
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::fault(format!("the answer cannot be written: {error}"))
    }
}
