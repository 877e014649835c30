//! The tunes. Each has two or three parts, scored differently as they come round.

pub mod bosses;
pub mod classic;
pub mod worlds;

use super::notation::{Section, Tune};
use super::voice::Voice::{self, Bell, Flute, Lead, Marimba, Reed};

type Bars = &'static [(&'static str, &'static str)];

const SILENT: &str = ". . . . . . . .";

const fn section(bars: Bars, lead: Voice, [bass, ripple, drums]: [&'static str; 3]) -> Section {
    Section { bars, lead, bass, ripple, drums }
}
