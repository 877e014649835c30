//! The answers to whoever has the link to the host's own page.

use serde::{Deserialize, Serialize};
use tilery_crossword::{ChallengeRule, Clock, MAX_PLAYERS, Strength, Style};
use tilery_session::crossword::shared::{Hall, Invitation, Refusal, SharedGame};
use tilery_session::crossword::{
    Computer, GameId, GameOptions, SeatId, SeatSummary, Sitter, Viewer, phrases,
};
use tilery_session::wording::date;

use crate::assets;
use crate::guest::Nothing;
use crate::reply::{HTML, Reply};
use crate::site::Site;

const LONGEST_CLOCK: u16 = 999;

pub enum AdminAsk {
    Page,
    Games,
    NewGame(NewGame),
    NewLink(GameId, Place),
    Pass(GameId, Seat),
    Close(GameId, Nothing),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    players: Vec<String>,
    seed: Option<u64>,
    rules: Option<String>,
    challenge: Option<String>,
    /// Minutes for each player.
    clock: Option<u16>,
    words: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The watchers have none.
    seat: Option<usize>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    seat: usize,
}

#[derive(Serialize)]
struct Listing {
    games: Vec<ListedGame>,
    /// What a new game can have.
    words: Vec<String>,
    /// Each as it is asked for, and as it is shown.
    levels: Vec<(String, String)>,
    challenges: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
struct ListedGame {
    game: i64,
    seats: Vec<ListedSeat>,
    watch: Option<String>,
    /// There is none once the game is over.
    on_turn: Option<usize>,
    state: String,
    played: String,
}

#[derive(Serialize)]
struct ListedSeat {
    name: String,
    link: Option<String>,
    score: i32,
    taken: bool,
    connected: bool,
}

pub fn answer(hall: &mut Hall, secret: &str, ask: AdminAsk, site: &Site) -> Result<Reply, Refusal> {
    if !hall.is_admin_secret(secret)? {
        return Err(Refusal::UnknownLink);
    }
    let changed = match ask {
        AdminAsk::Page => return Ok(Reply::new(HTML, assets::ADMIN_PAGE)),
        AdminAsk::Games => return Ok(Reply::json(&Listing::of(hall, site)?)),
        AdminAsk::NewGame(asked) => hall.start_game(&asked.options(hall)?)?,
        AdminAsk::NewLink(game, Place { seat }) => {
            hall.shared_game(game)?;
            let place = seat.map_or(Viewer::Onlooker, |seat| Viewer::Seat(SeatId::at(seat)));
            hall.give_new_links(game, &[place])?;
            hall.shared_game(game)?
        }
        AdminAsk::Pass(game, Seat { seat }) => {
            hall.shared_game(game)?;
            hall.pass_for(game, SeatId::at(seat))?;
            hall.shared_game(game)?
        }
        AdminAsk::Close(game, Nothing {}) => {
            hall.shared_game(game)?;
            hall.unshare(game)?;
            return Ok(Reply::json(&serde_json::json!({ "closed": game.0 })));
        }
    };
    Ok(Reply::json(&ListedGame::of(&changed, site)))
}

impl NewGame {
    fn options(self, hall: &Hall) -> Result<GameOptions, Refusal> {
        if !(1..=MAX_PLAYERS).contains(&self.players.len()) {
            return Err(Refusal::invalid(format!("a game has 1 to {MAX_PLAYERS} players")));
        }
        if self.clock.is_some_and(|minutes| !(1..=LONGEST_CLOCK).contains(&minutes)) {
            return Err(Refusal::invalid(format!("a clock has 1 to {LONGEST_CLOCK} minutes")));
        }
        let sitters: Result<Vec<Sitter>, _> =
            self.players.iter().map(|player| player.parse()).collect();
        let style = self.rules.map(|name| name.parse::<Style>()).transpose();
        let challenge = self.challenge.map(|name| name.parse::<ChallengeRule>()).transpose();
        Ok(GameOptions {
            seats: hall.seats_for(&sitters.map_err(Refusal::invalid)?)?,
            style: style.map_err(Refusal::invalid)?,
            challenge: challenge.map_err(Refusal::invalid)?,
            clock: self.clock.map(Clock::new),
            words: self.words,
            seed: self.seed,
            ..GameOptions::default()
        })
    }
}

impl Listing {
    fn of(hall: &Hall, site: &Site) -> Result<Self, Refusal> {
        let explained = |&rule: &ChallengeRule| (rule.name(), phrases::challenge_rule(rule));
        Ok(Self {
            games: hall.shared_games()?.iter().map(|game| ListedGame::of(game, site)).collect(),
            words: hall.word_list_names()?,
            levels: ([Computer::Matched].into_iter().chain(Strength::all().map(Computer::At)))
                .map(|computer| (computer.to_string(), computer.name()))
                .collect(),
            challenges: ChallengeRule::ALL.iter().map(explained).collect(),
        })
    }
}

impl ListedGame {
    fn of(SharedGame { summary, seats, watchers }: &SharedGame, site: &Site) -> Self {
        let link = |invitation: &Invitation| site.guest_link(&invitation.secret);
        let seat = |(player, invitation): (&SeatSummary, &Option<Invitation>)| ListedSeat {
            name: player.name.clone(),
            link: invitation.as_ref().map(link),
            score: player.score,
            taken: invitation.as_ref().is_some_and(|it| it.is_taken),
            connected: invitation.as_ref().is_some_and(|it| it.pages > 0),
        };
        Self {
            game: summary.id.0,
            seats: summary.seats.iter().zip(seats).map(seat).collect(),
            watch: watchers.as_ref().map(link),
            on_turn: summary.on_turn,
            state: phrases::state(summary),
            played: date(summary.played_at),
        }
    }
}
