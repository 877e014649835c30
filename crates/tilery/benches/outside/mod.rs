//! Watching a program from outside, through the X server that it draws on.
#![allow(dead_code, reason = "each benchmark uses a part of it")]

use std::collections::HashSet;
use std::ops::Range;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat};
use x11rb::rust_connection::RustConnection;

/// A program that is killed when this is dropped.
pub struct Running(Child);

impl Running {
    /// One of the kernel's files about the process.
    fn proc_file(&self, name: &str) -> Result<String> {
        Ok(std::fs::read_to_string(format!("/proc/{}/{name}", self.0.id()))?)
    }

    /// The time in user and kernel mode, which Linux counts in hundredths of a second.
    pub fn processor_time(&self) -> Result<Duration> {
        let stat = self.proc_file("stat")?;
        let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<u64>);
        Ok(Duration::from_millis(ticks.sum::<Result<u64, _>>()? * 10))
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = self.proc_file("status")?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("it ended")?;
        Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// The X server, which reports each rectangle that is drawn.
pub struct Screen {
    server: RustConnection,
    root: u32,
    size: (u16, u16),
}

impl Screen {
    pub fn watch(size: (u16, u16)) -> Result<Self> {
        let (server, number) = RustConnection::connect(None)?;
        let screen = &server.setup().roots[number];
        let root = screen.root;
        ensure!(
            (screen.width_in_pixels, screen.height_in_pixels) == size,
            "the screen must be {} by {}",
            size.0,
            size.1
        );
        server.damage_query_version(1, 1)?.reply()?;
        server.damage_create(server.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?.check()?;
        Ok(Self { server, root, size })
    }

    /// Starts a program, and times it until it shows a picture.
    pub fn start(&self, command: &mut Command) -> Result<(Running, Duration)> {
        sleep(Duration::from_millis(500));
        ensure!(!self.shows_a_picture()?, "the screen must be empty");
        let start = Instant::now();
        let program = Running(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
        while self.frames_drawn()? == 0 || !self.shows_a_picture()? {
            ensure!(start.elapsed().as_secs() < 30, "{command:?} shows nothing");
            sleep(Duration::from_millis(2));
        }
        let first_frame = start.elapsed();
        self.fill_with_tilery()?;
        Ok((program, first_frame))
    }

    /// Tilery leaves room for a title bar and asks to be maximised, which nothing here would do.
    fn fill_with_tilery(&self) -> Result<()> {
        let (width, height) = self.size;
        let script =
            format!("sleep 0.5 search --name ^Tilery$ windowsize {width} {height} sleep 0.5");
        // It fails if the program is another.
        Command::new("xdotool").args(script.split(' ')).stderr(Stdio::null()).status()?;
        Ok(())
    }

    /// How often the middle of the screen was drawn since the last call.
    pub fn frames_drawn(&self) -> Result<u32> {
        let mut frames = 0;
        while let Some(event) = self.server.poll_for_event()? {
            if let Event::DamageNotify(drawn) = event {
                let (top, middle) = (i32::from(drawn.area.y), i32::from(self.size.1 / 2));
                let rows = top..top + i32::from(drawn.area.height);
                frames += u32::from(drawn.area.width > self.size.0 / 2 && rows.contains(&middle));
            }
        }
        Ok(frames)
    }

    /// The pixels of some rows of the screen.
    pub fn strip(&self, rows: Range<u16>) -> Result<Vec<u8>> {
        let (format, top, height) =
            (ImageFormat::Z_PIXMAP, rows.start as i16, rows.end - rows.start);
        Ok(self.server.get_image(format, self.root, 0, top, self.size.0, height, !0)?.reply()?.data)
    }

    /// Whether there is more than a blank window.
    fn shows_a_picture(&self) -> Result<bool> {
        Ok(self.strip(100..120)?.chunks(4).collect::<HashSet<_>>().len() > 8)
    }
}
