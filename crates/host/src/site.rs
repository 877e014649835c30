//! The addresses under which the host answers, and so the check that a request is not another site's.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use hyper::header::{HOST, HeaderValue, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, StatusCode, Uri};

use crate::addresses;
use crate::reply::Reply;

/// Where a reverse proxy or a name in the DNS makes the host appear.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser's `Origin` gives it.
    origin: String,
    host: String,
    /// With no `/` at its end.
    path: String,
}

impl FromStr for PublicUrl {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let shape = "it must be like https://example.org/ or https://example.org/tilery/";
        let url: Uri =
            text.parse().ok().filter(|_| !text.contains(['?', '#', '@'])).context(shape)?;
        let (scheme, host) = url.scheme_str().zip(url.host()).context(shape)?;
        ensure!(["http", "https"].contains(&scheme), shape);
        let usual_port = if scheme == "https" { 443 } else { 80 };
        let port = url.port_u16().filter(|&port| port != usual_port).map(|port| format!(":{port}"));
        let host = host.to_ascii_lowercase();
        let origin = format!("{scheme}://{host}{}", port.unwrap_or_default());
        Ok(Self { origin, host, path: url.path().trim_end_matches('/').to_owned() })
    }
}

#[derive(Clone, Debug)]
pub struct Site {
    url: String,
    public: Option<PublicUrl>,
}

impl Site {
    pub fn new(mut address: SocketAddr, public: Option<PublicUrl>) -> Self {
        if address.ip().is_unspecified() && public.is_none() {
            address.set_ip(addresses::of_this_computer()[0].ip);
        }
        let url = match &public {
            Some(PublicUrl { origin, path, .. }) => format!("{origin}{path}/"),
            None => format!("http://{address}/"),
        };
        Self { url, public }
    }

    /// It ends in `/`.
    pub fn url(&self) -> &str {
        &self.url
    }

    pub fn guest_link(&self, secret: &str) -> String {
        format!("{}play/{secret}", self.url)
    }

    pub fn admin_link(&self, secret: &str) -> String {
        format!("{}host/{secret}", self.url)
    }

    /// `path` without the public URL's own, whether or not the proxy has taken that off.
    pub(crate) fn inner_path<'a>(&self, path: &'a str) -> &'a str {
        let rest = self.public.as_ref().and_then(|public| path.strip_prefix(&public.path));
        let is_own =
            |rest: &&str| ["/play/", "/host/", "/static/"].iter().any(|it| rest.starts_with(it));
        rest.filter(|rest| *rest == "/" || is_own(rest)).unwrap_or(path)
    }

    /// Another site's page gives itself away by its `Origin`. If it has pointed its own name at this
    /// computer (DNS rebinding), it does so by the `Host`.
    pub(crate) fn check(&self, headers: &HeaderMap) -> Result<(), Reply> {
        let refuse = |why| Err(Reply::refusal(StatusCode::FORBIDDEN, why));
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let Some(host) = host.filter(|host| self.answers_to(host.host())) else {
            return refuse("the host answers to its address, or to the name in its --public-url");
        };
        let is_own = |origin: &[u8]| {
            origin.eq_ignore_ascii_case(format!("http://{host}").as_bytes())
                || self.public.as_ref().is_some_and(|public| origin == public.origin.as_bytes())
        };
        // A page that only embeds something sends no `Origin`. Following a link is fine.
        let fetch = |part| headers.get(format!("sec-fetch-{part}")).map(HeaderValue::as_bytes);
        let is_embedded = matches!(fetch("site"), Some(b"cross-site" | b"same-site"))
            && fetch("dest") != Some(b"document");
        if is_embedded || !headers.get_all(ORIGIN).iter().all(|origin| is_own(origin.as_bytes())) {
            return refuse("only the host's own pages may ask that");
        }
        Ok(())
    }

    fn answers_to(&self, name: &str) -> bool {
        name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || name.eq_ignore_ascii_case("localhost")
            || self.public.as_ref().is_some_and(|public| name.eq_ignore_ascii_case(&public.host))
    }
}
