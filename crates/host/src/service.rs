//! Takes one request through the limits to the hall, and its reply back.

use std::cell::{Cell, RefCell};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::{Request, StatusCode};
use tokio::sync::oneshot;
use tokio::time::timeout;

use crate::call::Call;
use crate::hall_thread::HallDoor;
use crate::rates::Rates;
use crate::reply::Reply;
use crate::site::Site;

/// The longest real one, a new game for four long names, has a quarter of this.
const LONGEST_BODY: usize = 4096;
/// How long a client may take over a request's headers, and then over its body.
pub const PATIENCE: Duration = Duration::from_secs(10);

pub struct Service {
    site: Arc<Site>,
    door: HallDoor,
    by_link: RefCell<Rates<String>>,
    /// Only requests that lead nowhere count here, since behind a proxy all share an address.
    by_address: RefCell<Rates<IpAddr>>,
}

impl Service {
    pub fn new(site: Site, door: HallDoor) -> Self {
        let (by_link, by_address) = (Rates::new().into(), Rates::new().into());
        Self { site: site.into(), door, by_link, by_address }
    }

    /// Sets `is_streaming` if the reply is a stream of events.
    pub async fn reply(
        &self,
        request: Request<Incoming>,
        from: IpAddr,
        is_streaming: &Cell<bool>,
    ) -> Reply {
        let reply = self.ask_hall(request, is_streaming).await.unwrap_or_else(|reply| reply);
        let is_a_guess = reply.status() == StatusCode::NOT_FOUND;
        if is_a_guess && !self.by_address.borrow_mut().allows(from, Instant::now()) {
            return too_many_requests();
        }
        reply
    }

    async fn ask_hall(
        &self,
        request: Request<Incoming>,
        is_streaming: &Cell<bool>,
    ) -> Result<Reply, Reply> {
        let (head, body) = request.into_parts();
        let call = Call::read(&head, &read_body(body).await?, &self.site)?;
        if !self.by_link.borrow_mut().allows(call.secret.clone(), Instant::now()) {
            return Err(too_many_requests());
        }
        let (sender, answer) = oneshot::channel();
        let (door, site, is_for_events) =
            (self.door.clone(), self.site.clone(), call.is_for_events());
        self.door.send(Box::new(move |hall| drop(sender.send(call.answer(hall, &door, &site)))));
        let broken =
            |_| Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, "the host could not answer");
        let reply = answer.await.map_err(broken)?;
        is_streaming.set(is_for_events && reply.status().is_success());
        Ok(reply)
    }
}

async fn read_body(body: Incoming) -> Result<Bytes, Reply> {
    let refuse =
        |status, why: &str| Err(Reply::refusal(status, why).with_header("connection", "close"));
    let too_long = || {
        refuse(StatusCode::PAYLOAD_TOO_LARGE, &format!("a body has at most {LONGEST_BODY} bytes"))
    };
    if body.size_hint().lower() > LONGEST_BODY as u64 {
        return too_long();
    }
    match timeout(PATIENCE, Limited::new(body, LONGEST_BODY).collect()).await {
        Ok(Ok(whole)) => Ok(whole.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => too_long(),
        Ok(Err(_)) => refuse(StatusCode::BAD_REQUEST, "the body broke off"),
        Err(_) => refuse(StatusCode::REQUEST_TIMEOUT, "the body took too long"),
    }
}

fn too_many_requests() -> Reply {
    Reply::refusal(StatusCode::TOO_MANY_REQUESTS, "that is too many requests: wait a second")
        .with_header("retry-after", "1")
}
