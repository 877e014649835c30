//! Fitting the second ranking's network, by stochastic gradient descent with Adam.

use super::lesson::Lesson;
use crate::stored::{Damaged, Reader, Writer};
use crate::tables::{Network, Outputs, WEIGHTS};

/// How many steps the running means of each weight's gradient, and of its square, look back.
const MEAN_STEPS: u64 = 10;
const SQUARE_STEPS: u64 = 1000;

/// A network that is being trained.
#[derive(Clone)]
pub(super) struct Descent {
    network: Network,
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: u64,
    /// The mean of the weights over the later steps, in which their noise cancels. This is what plays.
    pub settled: Network,
}

impl Descent {
    pub(super) fn new(network: Network) -> Self {
        let none = vec![0.0; WEIGHTS];
        Self { settled: network.clone(), network, mean: none.clone(), square: none, steps: 0 }
    }

    /// Moves each weight by about `rate`, towards what `lessons` ask for.
    pub(super) fn step(&mut self, lessons: &[&Lesson], rate: f32) {
        let mut gradient = vec![0.0; WEIGHTS];
        for lesson in lessons {
            self.add_gradient(lesson, &mut gradient);
        }
        self.steps += 1;
        let [to_mean, to_square, to_settled] = [MEAN_STEPS, SQUARE_STEPS, 1 + self.steps / 8]
            .map(|steps| 1.0 / steps.min(self.steps) as f32);
        for (at, slope) in gradient.into_iter().enumerate() {
            self.mean[at] += (slope - self.mean[at]) * to_mean;
            self.square[at] += (slope * slope - self.square[at]) * to_square;
            let (weight, settled) = (&mut self.network.weights[at], &mut self.settled.weights[at]);
            *weight -= rate * self.mean[at] / (self.square[at].sqrt() + 1e-6);
            *settled += (*weight - *settled) * to_settled;
        }
    }

    /// The loss is the square of each move's error, less the mean error of the turn. Its moves shared
    /// their deals, so only their differences are free of that luck.
    fn add_gradient(&self, lesson: &Lesson, gradient: &mut [f32]) {
        let made: Vec<_> =
            lesson.moves.iter().map(|(inputs, _)| self.network.forward(inputs)).collect();
        let error =
            |at: usize, output: usize| made[at].outputs[output] - lesson.moves[at].1[output];
        let mean_error: Outputs = std::array::from_fn(|output| {
            (0..made.len()).map(|at| error(at, output)).sum::<f32>() / made.len() as f32
        });
        for (at, made) in made.iter().enumerate() {
            let errors = std::array::from_fn(|output| {
                (error(at, output) - mean_error[output]) * lesson.weight
            });
            self.network.backward(made, errors, gradient);
        }
    }

    pub(super) fn write(&self, writer: &mut Writer) {
        self.network.write(writer);
        writer.floats(&self.mean);
        writer.floats(&self.square);
        writer.number(self.steps);
        self.settled.write(writer);
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, Damaged> {
        Ok(Self {
            network: Network::read(reader)?,
            mean: reader.floats(WEIGHTS)?,
            square: reader.floats(WEIGHTS)?,
            steps: reader.number()?,
            settled: Network::read(reader)?,
        })
    }
}
