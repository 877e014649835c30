//! The levels, physics and autopilot of Bricks, Tilery's brick-breaker.
