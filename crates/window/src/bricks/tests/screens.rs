//! Finding the way between the screens.

use super::*;

#[test]
fn every_way_back_names_where_it_leads() {
    let (home, title, levels) =
        (("Menu", "Solo: Play"), ("Bricks", "DIFFICULTY"), ("Levels", "Find a set"));
    for (path, (name, sign)) in [
        (&["Bricks: Play"][..], home),
        (&["Bricks: Levels"], home),
        (&["Bricks: Scores"], home),
        (&["Level editor", "New level"], home),
        (&["Bricks: Play", "Play"], title),
        (&["Bricks: Play", "Classic and more"], title),
        (&["Bricks: Play", "World map"], title),
        (&["Bricks: Play", "Controls"], title),
        (&["Bricks: Play", "High scores"], title),
        (&["Bricks: Play", "Editor", "New level"], title),
        (&["Bricks: Play", "How to play"], title),
        (&["Bricks: Levels", "Play from the start"], levels),
        (&["Bricks: Levels", "Edit level 1"], levels),
        (&["Bricks: Levels", "Edit level 1", "Play-test"], ("Editor", "Mirror")),
        (&["Bricks: Play", "Play", "Pause (Esc)", "How to play"], ("Game", "Paused")),
        (&["Solo: Statistics"], home),
        (&["Solo: Settings"], home),
        (&["Solo: Daily", "Got it"], home),
    ] {
        let mut window = Window::new(1);
        for button in path {
            window.click(button);
        }
        window.click(&format!("Back to {name}"));
        assert!(window.shows(sign), "{path:?}");
    }
}
