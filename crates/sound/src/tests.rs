//! The sound thread's decisions, with a false clock and speakers that can be unplugged.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::limiter::CEILING;
use super::mixer::{Mixer, Samples};
use super::performance::Performance;
use super::playback::{Command, Playback, Speakers};
use super::{Effect, Volumes};

#[derive(Default)]
struct Socket {
    is_unplugged: bool,
    /// Unplugging loses these for good, as when a sound server dies.
    samples: Option<Samples>,
    is_running: bool,
    openings: u32,
}

impl Speakers for Rc<RefCell<Socket>> {
    fn open(&mut self, samples: Samples) -> bool {
        let mut socket = self.borrow_mut();
        socket.openings += 1;
        socket.samples = Some(samples).filter(|_| !socket.is_unplugged);
        socket.samples.is_some()
    }

    fn start(&mut self) -> bool {
        let mut socket = self.borrow_mut();
        socket.is_running = socket.samples.is_some();
        socket.is_running
    }

    fn stop(&mut self) {
        self.borrow_mut().is_running = false;
    }

    fn close(&mut self) {
        self.borrow_mut().samples = None;
    }
}

struct Room {
    socket: Rc<RefCell<Socket>>,
    playback: Playback<Rc<RefCell<Socket>>>,
    now: Instant,
}

impl Room {
    fn with(socket: Socket) -> Self {
        let (socket, now) = (Rc::new(RefCell::new(socket)), Instant::now());
        Self { playback: Playback::new(Rc::clone(&socket), now), socket, now }
    }

    fn send(&mut self, command: Command) {
        self.playback.handle(command, self.now);
    }

    fn unplug(&self) {
        let mut socket = self.socket.borrow_mut();
        (socket.is_unplugged, socket.samples) = (true, None);
    }

    fn plug_in(&self) {
        self.socket.borrow_mut().is_unplugged = false;
    }

    /// Lets `seconds` pass, and returns the loudest sample of the first tenth of each.
    fn listen(&mut self, seconds: u32) -> f32 {
        let mut loudest = 0.0f32;
        for _ in 0..seconds {
            if let Socket { samples: Some(samples), is_running: true, .. } =
                &mut *self.socket.borrow_mut()
            {
                loudest = loudest.max(peak(&record(samples, 4800)));
            }
            self.now += Duration::from_secs(1);
            if self.playback.next_check().is_some_and(|check| check <= self.now) {
                self.playback.check(self.now);
            }
        }
        loudest
    }
}

fn record(samples: &mut Samples, frames: usize) -> Vec<f32> {
    let mut stereo = vec![0.0; 2 * frames];
    samples.fill(&mut stereo);
    stereo
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn the_tune_comes_back_with_the_device_at_the_volume_that_was_set_meanwhile() {
    let mut room = Room::with(Socket::default());
    room.send(Command::Tune(Some(0)));
    let loud = room.listen(10);
    assert!(loud > 0.01 && room.socket.borrow().openings == 1);

    room.unplug();
    assert!(room.listen(5) == 0.0 && !room.playback.has_device());
    room.send(Command::Volumes(Volumes { music: 20, ..Volumes::default() }));
    room.plug_in();
    let soft = room.listen(3);
    assert!(0.0 < soft && soft < loud / 4.0 && room.playback.has_device());
}

#[test]
fn an_effect_finds_a_device_that_was_missing_at_the_start_or_was_replaced_in_a_silence() {
    let mut room = Room::with(Socket { is_unplugged: true, ..Socket::default() });
    assert!(!room.playback.has_device());
    for _ in 0..2 {
        room.plug_in();
        room.send(Command::Effect(Effect::Paddle, 0));
        assert!(room.listen(6) > 0.01);
        room.unplug();
    }
}

#[test]
fn with_nothing_to_hear_the_device_rests_and_none_is_looked_for() {
    for is_unplugged in [false, true] {
        let mut room = Room::with(Socket { is_unplugged, ..Socket::default() });
        room.send(Command::Tune(Some(0)));
        room.listen(2);
        room.send(Command::Volumes(Volumes { muted: true, ..Volumes::default() }));
        room.listen(6);
        room.send(Command::Effect(Effect::Paddle, 0));
        assert!(!room.socket.borrow().is_running && room.playback.next_check().is_none());
    }
}

#[test]
fn a_din_is_turned_down_and_not_clipped() {
    let (mut mixer, mut samples) =
        Mixer::new(Volumes { music: 100, effects: 100, muted: false }).unwrap();
    let mut now = Instant::now();
    for _ in 0..16 {
        mixer.play(Effect::LifeLost, 0, now);
        now += Duration::from_secs(1);
    }
    let mut alone = vec![kira::Frame::ZERO; 9600];
    Performance::once(Effect::LifeLost.notes(0)).render(&mut alone, 1.0 / 48_000.0);
    let sum: Vec<f32> = alone.iter().map(|frame| 16.0 * frame.left).collect();
    let heard: Vec<f32> = record(&mut samples, 9600).into_iter().step_by(2).collect();
    assert!(peak(&sum) > 2.0 && (0.9..=CEILING + 1e-6).contains(&peak(&heard)));

    // Clipping gives every sample that is too loud the same height.
    let too_loud = sum.iter().zip(&heard).filter(|(sum, _)| sum.abs() > 1.0);
    let lowest = too_loud.map(|(_, heard)| heard.abs()).fold(1.0, f32::min);
    assert!(lowest < 0.6, "{lowest}");
}
