//! Where this system keeps things.

use std::env;
use std::path::{Path, PathBuf};

use directories::{ProjectDirs, UserDirs};
use tilery_session::platform::Place;
use tilery_session::words::OWN_WORDNET_FOLDER;

const INSTALLED_WORDNETS: [&str; 4] = [
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0/dict",
    "/usr/local/share/wordnet",
    "/opt/homebrew/share/wordnet",
];

/// The data folder that is used unless the player names another. It needs a home folder.
pub fn usual_data_folder() -> Option<PathBuf> {
    Some(ProjectDirs::from("", "", "Tilery")?.data_local_dir().to_owned())
}

pub fn folders_for(place: Place, data_folder: &Path) -> Vec<PathBuf> {
    match place {
        Place::Home => Vec::from_iter(home()),
        Place::Documents => Vec::from_iter(documents().or_else(home)),
        Place::WordNet => wordnet_folders(data_folder),
        Place::LBreakoutLevels => lbreakout_folders(),
    }
}

fn home() -> Option<PathBuf> {
    Some(UserDirs::new()?.home_dir().to_owned())
}

fn documents() -> Option<PathBuf> {
    Some(UserDirs::new()?.document_dir()?.to_owned())
}

/// `WNSEARCHDIR`, WordNet's own setting, overrules the usual places.
fn wordnet_folders(data_folder: &Path) -> Vec<PathBuf> {
    if let Some(named) = env::var_os("WNSEARCHDIR") {
        return vec![named.into()];
    }
    let mut folders = vec![data_folder.join(OWN_WORDNET_FOLDER)];
    folders.extend(INSTALLED_WORDNETS.map(PathBuf::from));
    folders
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
