//! The answers to whoever has a link to a game.

use hyper::StatusCode;
use serde::Deserialize;
use tilery_session::coach::review::Served;
use tilery_session::crossword::shared::{Hall, LaidTile, Order, Refusal};

use crate::hall_thread::HallDoor;
use crate::reply::{HTML, Reply, SVG};
use crate::site::Site;
use crate::{assets, code, events};

pub enum GuestAsk {
    Page,
    State,
    Events,
    Act(Act),
    Score(Tiles),
    /// Of that line of the score sheet.
    Meanings(usize),
    Record,
    Review(Nothing),
    ReviewPage,
    Rematch(Nothing),
    Code,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    revision: i64,
    line: Option<String>,
    tiles: Option<Vec<LaidTile>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiles {
    tiles: Vec<LaidTile>,
}

/// The body `{}`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

pub fn answer(
    hall: &mut Hall,
    secret: &str,
    ask: GuestAsk,
    door: &HallDoor,
    site: &Site,
) -> Result<Reply, Refusal> {
    let guest = hall.guest(secret)?;
    Ok(match ask {
        GuestAsk::Page => Reply::new(HTML, assets::GUEST_PAGE),
        GuestAsk::State => Reply::json(&hall.state(&guest)?),
        GuestAsk::Events => events::open(hall, &guest, door)?,
        GuestAsk::Act(Act { revision, line, tiles }) => {
            let order = match (line, tiles) {
                (Some(line), None) => Order::Line(line),
                (None, Some(tiles)) => Order::Play(tiles),
                _ => {
                    return Ok(Reply::refusal(
                        StatusCode::BAD_REQUEST,
                        "give either line or tiles",
                    ));
                }
            };
            Reply::json(&hall.act(&guest, revision, &order)?)
        }
        GuestAsk::Score(Tiles { tiles }) => Reply::json(&hall.score(&guest, &tiles)?),
        GuestAsk::Meanings(line) => Reply::json(&hall.meanings(&guest, line)?),
        GuestAsk::Record => Reply::new("text/plain; charset=utf-8", hall.record(&guest)?)
            .with_header("content-disposition", "attachment; filename=\"crossword.gcg\""),
        GuestAsk::Review(Nothing {}) => {
            hall.ask_for_review(&guest)?;
            Reply::json(&hall.state(&guest)?)
        }
        GuestAsk::ReviewPage => {
            let stylesheet = "../../static/review.css".to_owned();
            match hall.review_page(&guest, &Served { stylesheet, game: format!("../{secret}") })? {
                Some(page) => Reply::new(HTML, page),
                None => Reply::new(HTML, assets::NO_REVIEW_PAGE).with_status(StatusCode::CONFLICT),
            }
        }
        GuestAsk::Rematch(Nothing {}) => {
            hall.ask_for_rematch(&guest)?;
            Reply::json(&hall.state(&guest)?)
        }
        GuestAsk::Code => Reply::new(SVG, code::as_svg(&site.guest_link(secret))?),
    })
}
