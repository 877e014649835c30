//! Three games for a window and a terminal: Solo, Crossword and Bricks.
