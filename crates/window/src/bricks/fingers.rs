//! Fingers on the play screen: a slide steers, and a tap launches.

use egui::{Pos2, TouchId, TouchPhase};

use super::stage::Stage;

/// A finger that goes further than this from where it landed is not tapping, in points.
const LONGEST_TAP: f32 = 12.0;

/// The fingers that are down, the earliest first. Only that one steers, so that another can tap.
#[derive(Default)]
pub struct Fingers(Vec<Finger>);

struct Finger {
    id: TouchId,
    landed_at: Pos2,
    has_slid: bool,
}

pub enum Gesture {
    /// To this place across the window.
    Steer(f32),
    Tap,
}

impl Fingers {
    /// Whether a second finger is down, which hurries the ball.
    pub fn are_two(&self) -> bool {
        self.0.len() > 1
    }

    /// Takes in one event of the finger `id`.
    pub fn follow(
        &mut self,
        id: TouchId,
        phase: TouchPhase,
        pos: Pos2,
        stage: &Stage,
    ) -> Option<Gesture> {
        if phase == TouchPhase::Start {
            self.0.retain(|finger| finger.id != id);
            if stage.is_for_steering(pos) {
                self.0.push(Finger { id, landed_at: pos, has_slid: false });
            }
        }
        let index = self.0.iter().position(|finger| finger.id == id)?;
        let finger = &mut self.0[index];
        finger.has_slid |= finger.landed_at.distance(pos) > LONGEST_TAP;
        match phase {
            TouchPhase::Start | TouchPhase::Move => (index == 0).then_some(Gesture::Steer(pos.x)),
            TouchPhase::End | TouchPhase::Cancel => {
                let is_tap = !self.0.remove(index).has_slid && phase == TouchPhase::End;
                is_tap.then_some(Gesture::Tap)
            }
        }
    }
}
