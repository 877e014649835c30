//! The order that the player has given the rack, kept for when they come back to the game.

use serde::{Deserialize, Serialize};
use tilery_solo::Game;
use tilery_store::Store;
use tilery_tiles::Tile;

use crate::widgets::rack::RackView;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct RackOrder {
    /// Tells which game it is for.
    seed: u64,
    tiles: Vec<Tile>,
}

/// The daily game is in progress beside the other.
fn key(game: &Game) -> &'static str {
    if game.deal().daily.is_some() { "solo.daily_rack" } else { "solo.rack" }
}

impl RackOrder {
    pub fn of(game: &Game, rack: &RackView) -> Self {
        let tiles = rack.pieces().iter().map(|piece| piece.tile).collect();
        Self { seed: game.deal().seed, tiles }
    }

    /// The rack of `game` as it was left. Tiles drawn since, as in the terminal, fill its gaps.
    pub fn restore(store: &Store, game: &Game) -> RackView {
        let kept: Option<Self> = store.preference(key(game)).ok().flatten();
        let mut rack = RackView::default();
        if let Some(kept) = kept.filter(|kept| kept.seed == game.deal().seed) {
            rack.follow(&kept.tiles, &[]);
        }
        rack.follow(game.rack(), &[]);
        rack
    }

    pub fn keep(&self, store: &Store, game: &Game) -> tilery_store::Result<()> {
        store.set_preference(key(game), self)
    }
}
