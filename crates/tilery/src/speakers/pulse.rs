//! When PulseAudio is worth another try.
//!
//! Each time that miniaudio fails to connect to it, it leaks a file descriptor and 64 MB of address
//! space. A try every second would soon leave the program unable to open a file.

use std::env;
use std::path::PathBuf;
use std::time::SystemTime;

/// Doubles the wait after each try, and starts afresh when a server makes a new socket.
#[derive(Default)]
pub struct Backoff {
    chances: u64,
    socket_made_at: Option<SystemTime>,
}

impl Backoff {
    pub fn allows_try(&mut self, socket_made_at: Option<SystemTime>) -> bool {
        if socket_made_at != self.socket_made_at {
            *self = Self { chances: 0, socket_made_at };
        }
        self.chances += 1;
        self.chances.is_power_of_two()
    }
}

/// When the socket of the user's sound server was made, if it is in the usual place.
pub fn socket_made_at() -> Option<SystemTime> {
    let path = match env::var("PULSE_SERVER") {
        Ok(server) => PathBuf::from(server.trim_start_matches("unix:")),
        Err(_) => PathBuf::from(env::var_os("XDG_RUNTIME_DIR")?).join("pulse/native"),
    };
    path.metadata().ok()?.modified().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_without_a_server_takes_few_tries_and_a_new_one_is_tried_at_once() {
        let mut backoff = Backoff::default();
        assert_eq!((0..24 * 3600).filter(|_| backoff.allows_try(None)).count(), 17);
        assert!(backoff.allows_try(Some(SystemTime::UNIX_EPOCH)));
    }
}
