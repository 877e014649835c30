//! What the frame benchmark needs from the window.
