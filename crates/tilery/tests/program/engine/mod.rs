//! The commands that ask the engine.
