//! Where this system keeps things.

use std::env;
use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};
use tilery_session::platform::Place;

/// The data folder that is used unless the player names another. It needs a home folder.
pub fn usual_data_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "Tilery")?.data_local_dir().to_owned())
}

pub fn folders_for(place: Place) -> Vec<PathBuf> {
    match place {
        Place::Home => Vec::from_iter(home()),
        Place::Documents => Vec::from_iter(documents().or_else(home)),
        Place::LBreakoutLevels => lbreakout_folders(),
    }
}

fn home() -> Option<PathBuf> {
    Some(UserDirs::new()?.home_dir().to_owned())
}

fn documents() -> Option<PathBuf> {
    Some(UserDirs::new()?.document_dir()?.to_owned())
}

/// Where LBreakoutHD and LBreakout2 keep their sets, if they are installed.
fn lbreakout_folders() -> Vec<PathBuf> {
    let shared = env::var_os("XDG_DATA_DIRS").filter(|dirs| !dirs.is_empty());
    let mut roots: Vec<PathBuf> = shared.iter().flat_map(env::split_paths).collect();
    roots.extend(["/usr/local/share", "/usr/share"].map(PathBuf::from));
    let mut folders = Vec::new();
    for game in ["lbreakouthd", "lbreakout2"] {
        let places = roots.iter().flat_map(|root| [root.join("games").join(game), root.join(game)]);
        folders.extend(places.map(|place| place.join("levels")));
    }
    if let Some(home) = home() {
        let own = [".lbreakouthd/levels", ".lgames/lbreakout2-levels"];
        folders.extend(own.map(|folder| home.join(folder)));
    }
    folders
}
