//! A game of Bricks being played.
