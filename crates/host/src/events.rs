//! The stream of server-sent events that keeps a page up to date. Each is the whole state.

use std::time::Duration;

use futures_util::stream;
use http_body_util::{BodyExt, StreamBody};
use hyper::body::{Bytes, Frame};
use tilery_session::crossword::GameId;
use tilery_session::crossword::shared::{Guest, GuestState, Hall, ListenerId, Refusal};
use tokio::sync::watch;
use tokio::time::timeout;

use crate::hall_thread::HallDoor;
use crate::reply::Reply;

/// By this, both ends notice a connection that has died, and a proxy keeps a living one.
const PING_EVERY: Duration = Duration::from_secs(15);
const PING: &str = "event: ping\ndata:\n\n";

/// Tells the hall when the stream is dropped.
struct Subscription {
    /// It holds only the latest, so a slow reader gathers no backlog.
    states: watch::Receiver<Option<GuestState>>,
    door: HallDoor,
    game: GameId,
    listener: ListenerId,
}

pub fn open(hall: &mut Hall, guest: &Guest, door: &HallDoor) -> Result<Reply, Refusal> {
    let (sender, states) = watch::channel(None);
    let listener = hall.listen(guest, move |state| drop(sender.send(Some(state))))?;
    let subscription = Subscription { states, door: door.clone(), game: guest.game, listener };
    let events = stream::unfold(subscription, |mut subscription| async move {
        let event = subscription.next().await?;
        Some((Ok(Frame::data(event)), subscription))
    });
    let reply = Reply::streaming("text/event-stream", StreamBody::new(events).boxed_unsync());
    // nginx would otherwise hold events back.
    Ok(reply.with_header("x-accel-buffering", "no").with_header("connection", "close"))
}

impl Subscription {
    /// There is none once the link has stopped working.
    async fn next(&mut self) -> Option<Bytes> {
        let Ok(changed) = timeout(PING_EVERY, self.states.changed()).await else {
            return Some(PING.into());
        };
        changed.ok()?;
        let json = serde_json::to_string(&*self.states.borrow_and_update()).ok()?;
        Some(format!("data: {json}\n\n").into())
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let (game, listener) = (self.game, self.listener);
        self.door.send(Box::new(move |hall| hall.hang_up(game, listener)));
    }
}
