//! The screen that another was opened from, which its way back names.

#[derive(Clone, Copy, PartialEq)]
pub enum CameFrom {
    Home,
    Title,
    Chooser,
    Map,
    MyLevels,
    Editor,
    Play,
    /// A file can be dropped on any screen of the program.
    Anywhere,
}

impl CameFrom {
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "Menu",
            Self::Title => "Bricks",
            Self::Chooser => "Levels",
            Self::Map => "Map",
            Self::MyLevels => "My levels",
            Self::Editor => "Editor",
            Self::Play => "Game",
            Self::Anywhere => "Back",
        }
    }
}
