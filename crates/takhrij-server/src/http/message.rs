//! A request that has been read, and a response with the headers that every one has.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::request::Parts;

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

const ALWAYS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    // With `no-referrer`, our own forms would name their origin as `null`.
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(crate) type Pairs = Vec<(String, String)>;

pub(crate) struct Request {
    pub(crate) head: Parts,
    pub(crate) query: Pairs,
    /// The API's body. A page's is read into `form` and `upload`.
    pub(crate) body: Bytes,
    pub(crate) form: Pairs,
    pub(crate) upload: Option<Upload>,
}

pub(crate) struct Upload {
    /// It tells the format, and is never a path on this machine.
    pub(crate) name: String,
    pub(crate) bytes: Bytes,
}

pub(super) fn pairs(encoded: &[u8]) -> Pairs {
    form_urlencoded::parse(encoded).into_owned().collect()
}

impl Request {
    pub(super) fn new(head: Parts) -> Self {
        let query = pairs(head.uri.query().unwrap_or_default().as_bytes());
        Self { head, query, body: Bytes::new(), form: Vec::new(), upload: None }
    }

    pub(crate) fn path(&self) -> &str {
        self.head.uri.path()
    }

    /// The path within the API, if it is there.
    pub(crate) fn command(&self) -> Option<&str> {
        self.path().strip_prefix("/api/").or((self.path() == "/api").then_some(""))
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.head.headers.get(name)?.to_str().ok()
    }

    /// A value from the form, or else from the query string.
    pub(crate) fn field(&self, name: &str) -> Option<&str> {
        self.form.iter().chain(&self.query).find(|pair| pair.0 == name).map(|pair| &*pair.1)
    }

    /// How many bytes of text it brings.
    pub(super) fn weight(&self) -> usize {
        let fields = self.form.iter().chain(&self.query).map(|pair| pair.1.len());
        let file = self.upload.as_ref().map_or(0, |file| file.bytes.len());
        self.body.len() + file + self.path().len() + fields.sum::<usize>()
    }
}

pub(crate) struct Response(hyper::Response<Full<Bytes>>);

impl Response {
    pub(crate) fn new(media_type: &'static str, body: impl Into<Bytes>) -> Self {
        let mut response = hyper::Response::new(Full::new(body.into()));
        for (name, value) in ALWAYS.into_iter().chain([("content-type", media_type)]) {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        Self(response)
    }

    pub(crate) fn redirect(address: &str) -> Self {
        Self::new("text/plain", "").status(StatusCode::SEE_OTHER).header(header::LOCATION, address)
    }

    /// A file to save.
    pub(crate) fn download(name: &str, body: String) -> Self {
        Self::new("application/octet-stream", body)
            .header(header::CONTENT_DISPOSITION, &format!("attachment; filename=\"{name}\""))
    }

    pub(crate) fn status(mut self, status: StatusCode) -> Self {
        *self.0.status_mut() = status;
        match status {
            StatusCode::SERVICE_UNAVAILABLE => self.header(header::RETRY_AFTER, "2"),
            StatusCode::METHOD_NOT_ALLOWED => self.header(header::ALLOW, "GET, HEAD, POST"),
            _ => self,
        }
    }

    pub(crate) fn header(mut self, name: HeaderName, value: &str) -> Self {
        if let Ok(value) = HeaderValue::from_str(value) {
            self.0.headers_mut().insert(name, value);
        }
        self
    }

    pub(super) fn into_http(self) -> hyper::Response<Full<Bytes>> {
        self.0
    }
}
