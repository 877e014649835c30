//! Solo, played through the window.
