//! The rules and statistics of Solo, Tilery's word game for one.
