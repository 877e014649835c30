//! The order that the player has given the rack, kept for when they come back to the game.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilery_solo::Game;
use tilery_store::Store;
use tilery_tiles::Tile;

#[derive(Serialize, Deserialize)]
struct RackOrder {
    /// Tells which game it is for.
    seed: u64,
    tiles: Vec<Tile>,
}

pub(super) fn kept(store: &Store, game: &Game) -> Option<Vec<Tile>> {
    let order: RackOrder = store.preference(key(game)).ok()??;
    (order.seed == game.deal().seed).then_some(order.tiles)
}

pub(super) fn keep(store: &Store, game: &Game, tiles: &[Tile]) -> Result<()> {
    let order = RackOrder { seed: game.deal().seed, tiles: tiles.to_vec() };
    Ok(store.set_preference(key(game), &order)?)
}

/// The daily game is in progress beside the ordinary one, so each has a key.
fn key(game: &Game) -> &'static str {
    if game.deal().daily.is_some() { "solo.daily_rack" } else { "solo.rack" }
}
