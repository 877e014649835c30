//! What Tilery's games are played with: alphabets, tile sets, bags, racks and a seeded random
//! generator.
//!
//! Text is read at the edge, by an [`Alphabet`]. Inside, a [`Letter`] is a small number, so a tile
//! such as the Spanish CH needs no special care.
//!
//! ```
//! use tilery_tiles::{Bag, Rack, Rng, TileSet};
//!
//! let spanish = TileSet::built_in("spanish").unwrap();
//! assert_eq!(spanish.alphabet().spell("ocho").unwrap().len(), 3);
//!
//! let mut bag = Bag::full(&spanish);
//! let rack = Rack::from(bag.draw(Rack::SIZE, &mut Rng::from_seed(1)));
//! assert_eq!((rack.len(), bag.len()), (7, 93));
//! ```

#[doc(hidden)]
pub mod text;

mod alphabet;
mod bag;
mod fold;
mod language;
mod letter;
mod rack;
mod rng;
mod set;

pub use alphabet::{Alphabet, AlphabetError, Symbol, UnknownLetter};
pub use bag::Bag;
pub use letter::{Letter, LetterSet, Tile};
pub use rack::Rack;
pub use rng::Rng;
pub use set::{TileKind, TileSet, TileSetError, TileSetFileError};
