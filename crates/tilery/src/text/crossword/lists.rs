//! The lists of games, of sheets and of the players' records.

use anyhow::Result;
use serde_json::json;
use tilery_session::coach::Coach;
use tilery_session::coach::recorder::{self, ListedSheet};
use tilery_session::crossword::phrases;
use tilery_session::crossword::{Crossword, GameSummary, PlayerRecord, SeatSummary};

use crate::text::Align::{Left, Right};
use crate::text::{Columns, Output};

pub fn games(crossword: &Crossword, out: &Output) -> Result<()> {
    let games = crossword.games()?;
    let seat =
        |seat: &SeatSummary| json!({"name": seat.name, "score": seat.score, "rank": seat.rank});
    let line = |game: &GameSummary| {
        let players: Vec<_> = game.seats.iter().map(seat).collect();
        json!({
            "id": game.id.0,
            "players": players,
            "over": game.on_turn.is_none(),
            "assisted": game.assisted,
            "played_at": game.played_at,
        })
    };
    let row = |game: &GameSummary| {
        let [scores, state, date] = phrases::summary(game);
        [game.id.0.to_string(), scores, state, date]
    };
    out.answers(games.iter().map(line), || {
        if games.is_empty() {
            return "No games yet. Start one with `tilery crossword play`.".to_owned();
        }
        let headings = [("Game", Right), ("Scores", Left), ("State", Left), ("Played", Left)];
        Columns::new(headings, games.iter().map(row)).to_string()
    })
}

pub fn sheets(coach: &Coach, out: &Output) -> Result<()> {
    let sheets = recorder::sheets(coach)?;
    let line = |ListedSheet { id, played_at, summary }: &ListedSheet| {
        let player = |(name, score): &(String, i32)| json!({"name": name, "score": score});
        json!({
            "sheet": id.number(),
            "players": summary.scores.iter().map(player).collect::<Vec<_>>(),
            "over": summary.is_over,
            "played_at": played_at,
        })
    };
    let row = |sheet: &ListedSheet| {
        let [scores, state, date] = phrases::sheet(sheet);
        [sheet.id.number().to_string(), scores, state, date]
    };
    out.answers(sheets.iter().map(line), || {
        if sheets.is_empty() {
            return "No sheets yet. `tilery crossword import` makes them from records.".to_owned();
        }
        let headings = [("Sheet", Right), ("Scores", Left), ("State", Left), ("Played", Left)];
        Columns::new(headings, sheets.iter().map(row)).to_string()
    })
}

pub fn records(crossword: &Crossword, out: &Output) -> Result<()> {
    let records = crossword.player_records()?;
    let line = |record: &PlayerRecord| {
        let best =
            record.best_play.as_ref().map(|(word, score)| json!({"word": word, "score": score}));
        json!({
            "name": record.name,
            "games": record.games,
            "wins": record.wins,
            "draws": record.draws,
            "losses": record.losses,
            "average": (record.average * 100.0).round() / 100.0,
            "best_play": best,
        })
    };
    out.answers(records.iter().map(line), || {
        if records.is_empty() {
            return "No records yet. They appear once a game is finished.".to_owned();
        }
        let headings = ["Player", "Games", "Won", "Drawn", "Lost", "Average", "Best play"];
        let headings = headings.map(|name| (name, if name == "Player" { Left } else { Right }));
        Columns::new(headings, records.iter().map(phrases::record)).to_string()
    })
}
