//! The tables that training learns: what each leave is worth, how likely each lead is to win, and
//! the second ranking's network.

mod general;
mod leaves;
mod network;
mod numbering;
mod win_chances;

use std::sync::LazyLock;

use tilery_lexicon::Lexicon;
use tilery_tiles::{Tile, TileSet};

use crate::stored::{Damaged, Reader, Writer, checksum};
pub(crate) use leaves::LeaveValues;
pub(crate) use network::{INPUTS, Inputs, Network, Outputs, WEIGHTS};
pub(crate) use numbering::{LeaveNumbering, SIZES};
pub(crate) use win_chances::{LEADS, WinChances};

/// Equity is counted in eighths of a point, so that it adds up exactly.
pub(crate) const EIGHTHS: i32 = 8;

const MAGIC: &[u8] = b"tilery-tables\x01";

/// Everything that training learns.
#[derive(Clone)]
pub(crate) struct Tables {
    pub leaves: LeaveValues,
    pub win_chances: WinChances,
    /// Tables without one play with the built-in one.
    pub network: Option<Network>,
}

impl Tables {
    /// The tables that ship with the program if they are for `tiles`, and else general ones.
    pub(crate) fn built_in(words: &Lexicon, tiles: &TileSet) -> Self {
        Self::from_bytes(&english_bytes(), tiles).unwrap_or_else(|_| Self::general(words, tiles))
    }

    /// Tables worked out from the letters of the words, with no training.
    pub(crate) fn general(words: &Lexicon, tiles: &TileSet) -> Self {
        Self {
            leaves: general::leaves(words, tiles),
            win_chances: WinChances::general(tiles),
            network: None,
        }
    }

    pub(crate) fn network(&self) -> &Network {
        static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
            let english = Tables::from_bytes(&english_bytes(), &TileSet::english());
            english
                .ok()
                .and_then(|tables| tables.network)
                .expect("the built-in tables have a network")
        });
        self.network.as_ref().unwrap_or_else(|| &BUILT_IN)
    }

    pub(crate) fn to_bytes(&self, tiles: &TileSet) -> Vec<u8> {
        let mut writer = Writer::new(MAGIC, fingerprint(tiles));
        self.leaves.write(&mut writer);
        self.win_chances.write(&mut writer);
        if let Some(network) = &self.network {
            network.write(&mut writer);
        }
        writer.finish()
    }

    pub(crate) fn from_bytes(bytes: &[u8], tiles: &TileSet) -> Result<Self, Damaged> {
        let mut reader = Reader::new(bytes, MAGIC, fingerprint(tiles))?;
        Ok(Self {
            leaves: LeaveValues::read(&mut reader, tiles)?,
            win_chances: WinChances::read(&mut reader, tiles)?,
            network: reader.optional(Network::read)?,
        })
    }
}

/// `data/english.tables`, which the build script has parted.
fn english_bytes() -> Vec<u8> {
    let parted: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/english.parted"));
    let (even, odd) = parted.split_at(parted.len().div_ceil(2));
    let pairs: Vec<[u8; 2]> = even.iter().zip(odd).map(|(&even, &odd)| [even, odd]).collect();
    let mut bytes = pairs.into_flattened();
    bytes.extend(&even[odd.len()..]);
    bytes
}

/// A number for the letters, counts and points of a set, whatever its name.
pub(crate) fn fingerprint(tiles: &TileSet) -> u64 {
    let describe = |tile: Tile| {
        format!(
            "{} {} {}\n",
            tiles.alphabet().notation(tile),
            tiles.count(tile),
            tiles.points(tile)
        )
    };
    checksum(tiles.tiles().map(describe).collect::<String>().as_bytes())
}

/// What the average tile is worth, where the English one is 1.
pub(crate) fn scale(tiles: &TileSet) -> f32 {
    const ENGLISH_MEAN: f32 = 1.87;
    let points: u32 = tiles.tiles().map(|tile| tiles.count(tile) * tiles.points(tile)).sum();
    (points as f32 / tiles.total().max(1) as f32 / ENGLISH_MEAN).max(0.5)
}
