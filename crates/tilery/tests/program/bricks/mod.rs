//! `tilery bricks`.
