//! Why the hall did not do what was asked, in words that a guest may be given.

use tilery_store::Error;

use super::hosting::MOST_GAMES;
use crate::crossword::Failure;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("this link leads to no game. It may have been replaced: ask the host for a new one")]
    UnknownLink,
    #[error("a watcher can't do that")]
    Watcher,
    #[error("the game has moved on since that revision")]
    OldRevision,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the game is over")]
    Over,
    /// Against the rules, or of no meaning.
    #[error("{0}")]
    Invalid(String),
    #[error("{MOST_GAMES} shared games are in progress, which is the limit")]
    TooManyGames,
    // The causes of the last two may name the host's files, so only the host is told them.
    #[error("that was not saved, since the host can't write to its disk. Try again")]
    NotSaved(anyhow::Error),
    #[error("something has gone wrong at the host")]
    Failed(anyhow::Error),
}

impl Refusal {
    pub fn invalid(cause: impl std::fmt::Display) -> Self {
        Self::Invalid(format!("{cause:#}"))
    }

    /// What went wrong at the host, if anything did.
    pub fn cause(&self) -> Option<&anyhow::Error> {
        match self {
            Self::NotSaved(cause) | Self::Failed(cause) => Some(cause),
            _ => None,
        }
    }

    /// The error as the host may read it.
    pub fn with_cause(self) -> anyhow::Error {
        match self {
            Self::NotSaved(cause) | Self::Failed(cause) => cause,
            other => other.into(),
        }
    }

    /// For an error that is the asker's own, unless it comes from the disk.
    pub(super) fn of_request(error: anyhow::Error) -> Self {
        match error.downcast::<Error>() {
            Ok(missing @ Error::NotFound(_)) => Self::invalid(missing),
            Ok(other) => other.into(),
            Err(error) => Self::invalid(error),
        }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::NotSaved(_) | Error::Unwritable(_) | Error::Busy => Self::NotSaved(error.into()),
            other => Self::Failed(other.into()),
        }
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        error.downcast::<Error>().map_or_else(Self::Failed, Into::into)
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(_) | Failure::NothingToHint => Self::invalid(failure),
            Failure::NotYourTurn => Self::NotYourTurn,
            Failure::NotSaved(error) => error.into(),
            Failure::Changed => Self::OldRevision,
            Failure::Gone(_) | Failure::SearchFailed(_) | Failure::WordList(_) => {
                Self::Failed(failure.into())
            }
        }
    }
}
