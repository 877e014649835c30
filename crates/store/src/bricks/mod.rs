//! What is kept of Bricks.
