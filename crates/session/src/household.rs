//! Whose game a name in a record stands for.

use anyhow::Result;
use tilery_store::{ProfileId, Store};

use crate::crossword::YOU;
use crate::database::shown_name;

/// What two spellings of a name have in common. A record's nickname has underscores for spaces.
pub(crate) fn name_key(name: &str) -> String {
    name.replace('_', " ").trim().to_lowercase()
}

pub(crate) struct Household {
    /// Each person, with the name that their games have.
    pub people: Vec<(ProfileId, String)>,
    /// What people are called in the records that they have imported.
    pub other_names: Vec<(String, ProfileId)>,
    /// Every name's key. Where two are the same, the first counts.
    keys: Vec<(String, ProfileId)>,
}

impl Household {
    pub fn load(store: &Store) -> Result<Self> {
        let (profiles, other_names) = (store.profiles()?, store.other_names()?);
        let own = profiles.iter().map(|profile| (shown_name(profile), profile.id));
        let others = other_names.iter().map(|(name, id)| (name.as_str(), *id));
        // The first person plays under this name until they are given one.
        let all = own.chain(others).chain([(YOU, ProfileId::FIRST)]);
        let keys = all.map(|(name, id)| (name_key(name), id)).collect();
        let person = |it: &tilery_store::Profile| {
            (it.id, if it.name.is_empty() { YOU } else { &it.name }.to_owned())
        };
        Ok(Self { people: profiles.iter().map(person).collect(), other_names, keys })
    }

    /// The person who goes by any of `names`.
    pub fn owner<S: AsRef<str>>(&self, names: &[S]) -> Option<ProfileId> {
        names.iter().find_map(|name| {
            let wanted = name_key(name.as_ref());
            self.keys.iter().find(|(key, _)| *key == wanted).map(|&(_, id)| id)
        })
    }

    pub fn name_of(&self, id: ProfileId) -> Option<&str> {
        self.people.iter().find(|(person, _)| *person == id).map(|(_, name)| name.as_str())
    }
}
