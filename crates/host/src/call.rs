//! Reads a request: who makes it, and what they ask for. No path ever names a file.

use hyper::header::{ACCEPT, CONTENT_TYPE};
use hyper::http::request::Parts;
use hyper::{Method, StatusCode};
use serde::de::DeserializeOwned;
use tilery_session::crossword::GameId;
use tilery_session::crossword::shared::{Hall, Refusal};

use crate::admin::{self, AdminAsk};
use crate::assets;
use crate::guest::{self, GuestAsk};
use crate::hall_thread::HallDoor;
use crate::reply::{HTML, Reply};
use crate::site::Site;

/// A request that the hall must answer.
pub struct Call {
    pub(crate) secret: String,
    ask: Ask,
    /// A person has opened the link, and must be told in a page if it leads nowhere.
    wants_page: bool,
}

enum Ask {
    Guest(GuestAsk),
    Admin(AdminAsk),
}

impl Call {
    /// The error is the reply to a request that needs no hall: a refusal, or a built-in file.
    pub fn read(head: &Parts, body: &[u8], site: &Site) -> Result<Self, Reply> {
        site.check(&head.headers)?;
        let path: Vec<&str> = site.inner_path(head.uri.path()).split('/').skip(1).collect();
        let is_post = match head.method {
            Method::GET | Method::HEAD => false,
            Method::POST => true,
            _ => {
                let refusal = Reply::refusal(StatusCode::METHOD_NOT_ALLOWED, "use GET or POST");
                return Err(refusal.with_header("allow", "GET, HEAD, POST"));
            }
        };
        let accepted = head.headers.get(ACCEPT).and_then(|kinds| kinds.to_str().ok());
        let wants_page = accepted.is_some_and(|kinds| kinds.starts_with("text/html"));
        let (secret, ask) = match (is_post, path.as_slice()) {
            (false, [""]) => return Err(Reply::new(HTML, assets::FRONT_PAGE)),
            (false, ["static", name]) => return Err(assets::named(name).unwrap_or_else(not_found)),
            (false, ["play", secret, rest @ ..]) => (secret, guest_get(rest).map(Ask::Guest)),
            (false, ["host", secret, rest @ ..]) => (secret, admin_get(rest).map(Ask::Admin)),
            (true, ["play", secret, rest @ ..]) => {
                (secret, guest_post(rest, head, body)?.map(Ask::Guest))
            }
            (true, ["host", secret, rest @ ..]) => {
                (secret, admin_post(rest, head, body)?.map(Ask::Admin))
            }
            _ => (&"", None),
        };
        match ask {
            Some(ask) => Ok(Self { secret: (*secret).to_owned(), ask, wants_page }),
            None if wants_page => Err(no_game_page()),
            None => Err(not_found()),
        }
    }

    pub fn answer(self, hall: &mut Hall, door: &HallDoor, site: &Site) -> Reply {
        let answer = match self.ask {
            Ask::Guest(ask) => guest::answer(hall, &self.secret, ask, door, site),
            Ask::Admin(ask) => admin::answer(hall, &self.secret, ask, site),
        };
        answer.unwrap_or_else(|refusal| {
            if let Some(cause) = refusal.cause() {
                hall.warnings.add(format!("{cause:#}"));
            }
            match refusal {
                Refusal::UnknownLink if self.wants_page => no_game_page(),
                other => (&other).into(),
            }
        })
    }

    pub(crate) fn is_for_events(&self) -> bool {
        matches!(self.ask, Ask::Guest(GuestAsk::Events))
    }
}

fn guest_get(path: &[&str]) -> Option<GuestAsk> {
    Some(match path {
        [] => GuestAsk::Page,
        ["state"] => GuestAsk::State,
        ["events"] => GuestAsk::Events,
        ["meanings", line] => GuestAsk::Meanings(line.parse().ok()?),
        ["record"] => GuestAsk::Record,
        ["review"] => GuestAsk::ReviewPage,
        ["code"] => GuestAsk::Code,
        _ => return None,
    })
}

fn guest_post(path: &[&str], head: &Parts, body: &[u8]) -> Result<Option<GuestAsk>, Reply> {
    Ok(Some(match path {
        ["act"] => GuestAsk::Act(json(head, body)?),
        ["score"] => GuestAsk::Score(json(head, body)?),
        ["review"] => GuestAsk::Review(json(head, body)?),
        ["rematch"] => GuestAsk::Rematch(json(head, body)?),
        _ => return Ok(None),
    }))
}

fn admin_get(path: &[&str]) -> Option<AdminAsk> {
    match path {
        [] => Some(AdminAsk::Page),
        ["games"] => Some(AdminAsk::Games),
        _ => None,
    }
}

fn admin_post(path: &[&str], head: &Parts, body: &[u8]) -> Result<Option<AdminAsk>, Reply> {
    let game = path.get(1).and_then(|number| number.parse().ok()).map(GameId);
    Ok(Some(match (path, game) {
        (["games"], _) => AdminAsk::NewGame(json(head, body)?),
        (["games", _, "link"], Some(game)) => AdminAsk::NewLink(game, json(head, body)?),
        (["games", _, "pass"], Some(game)) => AdminAsk::Pass(game, json(head, body)?),
        (["games", _, "close"], Some(game)) => AdminAsk::Close(game, json(head, body)?),
        _ => return Ok(None),
    }))
}

/// A form on another site can't send this type, so requiring it is one more lock.
fn json<T: DeserializeOwned>(head: &Parts, body: &[u8]) -> Result<T, Reply> {
    let kind =
        head.headers.get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()?.split(';').next());
    if !kind.is_some_and(|kind| kind.trim().eq_ignore_ascii_case("application/json")) {
        let why = "the body must be of the type application/json";
        return Err(Reply::refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, why));
    }
    serde_json::from_slice(body).map_err(|error| {
        Reply::refusal(StatusCode::BAD_REQUEST, format!("the body can't be read: {error}"))
    })
}

fn not_found() -> Reply {
    Reply::refusal(StatusCode::NOT_FOUND, "there is nothing at this address")
}

fn no_game_page() -> Reply {
    Reply::new(HTML, assets::NO_GAME_PAGE).with_status(StatusCode::NOT_FOUND)
}
