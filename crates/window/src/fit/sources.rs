//! What there is to visit, read from the crate's source, so that nothing new escapes the tours.

use std::path::Path;

/// Each screen's type, as `std::any::type_name` ends it: `bricks::play::Play`.
pub fn screens() -> Vec<String> {
    let mut screens = Vec::new();
    for Module { path, source } in modules() {
        for rest in source.split("impl Screen for ").skip(1) {
            screens.push(format!("{path}::{}", rest.split_whitespace().next().unwrap()));
        }
    }
    assert!(screens.contains(&"home::Home".to_owned()), "{screens:?}");
    screens
}

/// The title of each dialog whose title is written out where it is shown.
pub fn dialog_titles() -> Vec<String> {
    let mut titles = Vec::new();
    for Module { source, .. } in modules() {
        for call in ["dialog::show(", "dialog::note(", "dialog::confirm("] {
            for arguments in source.split(call).skip(1) {
                let (_ui, rest) = arguments.split_once(',').unwrap();
                if let Some(quoted) = rest.trim_start().strip_prefix('"') {
                    titles.push(quoted.split_once('"').unwrap().0.to_owned());
                }
            }
        }
    }
    assert!(titles.contains(&"Paused".to_owned()), "{titles:?}");
    titles
}

struct Module {
    path: String,
    source: String,
}

fn modules() -> Vec<Module> {
    modules_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[])
}

fn modules_in(folder: &Path, parents: &[&str]) -> Vec<Module> {
    let mut modules = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        let path = if name == "mod" { parents.to_vec() } else { [parents, &[name]].concat() };
        if ["fit", "tests"].contains(&name) {
            continue;
        }
        if file.is_dir() {
            modules.extend(modules_in(&file, &path));
        } else if file.extension().is_some_and(|ending| ending == "rs") {
            let source = std::fs::read_to_string(&file).unwrap();
            modules.push(Module { path: path.join("::"), source });
        }
    }
    modules
}
