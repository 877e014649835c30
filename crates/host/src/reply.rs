//! What the host answers, and the headers that every answer has.

use std::convert::Infallible;
use std::fmt::Display;

use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::header::HeaderValue;
use hyper::{Response, StatusCode};
use serde::Serialize;
use tilery_session::crossword::shared::Refusal;

pub(crate) type Body = UnsyncBoxBody<Bytes, Infallible>;

pub(crate) const HTML: &str = "text/html; charset=utf-8";
pub(crate) const SVG: &str = "image/svg+xml";

const EVERYWHERE: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    // The address is the secret.
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-store"),
    ("cross-origin-resource-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

pub struct Reply {
    pub(crate) response: Response<Body>,
}

impl Reply {
    pub(crate) fn new(kind: &'static str, body: impl Into<Bytes>) -> Self {
        Self::streaming(kind, Full::new(body.into()).boxed_unsync())
    }

    pub(crate) fn streaming(kind: &'static str, body: Body) -> Self {
        let reply = Self { response: Response::new(body) }.with_header("content-type", kind);
        EVERYWHERE.into_iter().fold(reply, |reply, (name, value)| reply.with_header(name, value))
    }

    pub(crate) fn json(value: &impl Serialize) -> Self {
        match serde_json::to_vec(value) {
            Ok(json) => Self::new("application/json", json),
            Err(error) => Self::refusal(StatusCode::INTERNAL_SERVER_ERROR, error),
        }
    }

    pub(crate) fn refusal(status: StatusCode, why: impl Display) -> Self {
        Self::json(&serde_json::json!({ "error": why.to_string() })).with_status(status)
    }

    pub(crate) fn with_status(mut self, status: StatusCode) -> Self {
        *self.response.status_mut() = status;
        self
    }

    /// Its value is a constant, so nothing that a user has written reaches a header.
    pub(crate) fn with_header(mut self, name: &'static str, value: &'static str) -> Self {
        self.response.headers_mut().insert(name, HeaderValue::from_static(value));
        self
    }

    pub fn status(&self) -> StatusCode {
        self.response.status()
    }
}

impl From<&Refusal> for Reply {
    fn from(refusal: &Refusal) -> Self {
        let status = match refusal {
            Refusal::UnknownLink => StatusCode::NOT_FOUND,
            Refusal::Watcher => StatusCode::FORBIDDEN,
            Refusal::OldRevision | Refusal::NotYourTurn | Refusal::Over => StatusCode::CONFLICT,
            Refusal::Invalid(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Refusal::TooManyGames => StatusCode::TOO_MANY_REQUESTS,
            Refusal::NotSaved(_) => StatusCode::INSUFFICIENT_STORAGE,
            Refusal::Failed(_) => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self::refusal(status, refusal)
    }
}
