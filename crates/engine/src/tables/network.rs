//! The second ranking's neural network: two small hidden layers with rectifiers.
//!
//! Every sum is made in one order, with no fused multiply-add. So a seed gives the same weights and the
//! same moves whichever vector instructions the processor has.

use fearless_simd::{Level, dispatch};
use tilery_tiles::Rng;

use crate::stored::{Damaged, Reader, Writer};

pub(crate) const INPUTS: usize = 136;
const FIRST: usize = 48;
const SECOND: usize = 16;
pub(crate) const OUTPUTS: usize = 2;

pub(crate) type Inputs = [f32; INPUTS];
pub(crate) type Outputs = [f32; OUTPUTS];

/// Where the weights of each layer start. A layer has a row for each input, and then one of biases.
const SECOND_AT: usize = (INPUTS + 1) * FIRST;
const LAST_AT: usize = SECOND_AT + (FIRST + 1) * SECOND;
pub(crate) const WEIGHTS: usize = LAST_AT + (SECOND + 1) * OUTPUTS;

/// An input that varies less than this is not magnified further.
const LEAST_DEVIATION: f32 = 0.05;

#[derive(Clone)]
pub(crate) struct Network {
    /// Each input's usual value, and the factor that gives its distance from that a usual size.
    standards: Vec<[f32; 2]>,
    pub weights: Vec<f32>,
}

/// What each layer made of one example.
pub(crate) struct Activations {
    inputs: Inputs,
    first: [f32; FIRST],
    second: [f32; SECOND],
    pub outputs: Outputs,
}

impl Network {
    /// One that has learned nothing but the size of some `examples`. Its last layer is zero, and so are
    /// its outputs.
    pub(crate) fn untrained(examples: &[&Inputs], rng: &mut Rng) -> Self {
        let standard = |input: usize| {
            let mean = |of: &dyn Fn(f32) -> f32| {
                examples.iter().map(|inputs| of(inputs[input])).sum::<f32>()
                    / examples.len().max(1) as f32
            };
            let usual = mean(&|value| value);
            [
                usual,
                0.5 / mean(&|value| (value - usual) * (value - usual)).sqrt().max(LEAST_DEVIATION),
            ]
        };
        let mut weights = vec![0.0; WEIGHTS];
        for (start, inputs, outputs) in [(0, INPUTS, FIRST), (SECOND_AT, FIRST, SECOND)] {
            let most = (3.0 / inputs as f32).sqrt();
            for weight in &mut weights[start..][..inputs * outputs] {
                *weight = most * (2.0 * rng.fraction() as f32 - 1.0);
            }
        }
        Self { standards: (0..INPUTS).map(standard).collect(), weights }
    }

    /// What a simulation would add to a move's equity. The second output, the strength of the reply,
    /// is there only because it has little noise, and so teaches the hidden layers quickly.
    pub(crate) fn correction(&self, inputs: &Inputs) -> f32 {
        self.forward(inputs).outputs[0]
    }

    pub(crate) fn forward(&self, inputs: &Inputs) -> Activations {
        dispatch!(Level::new(), _ => {
            let mut inputs = *inputs;
            for (input, [usual, factor]) in inputs.iter_mut().zip(&self.standards) {
                *input = (*input - usual) * factor;
            }
            let first = layer(&self.weights, &inputs).map(rectified);
            let second = layer(&self.weights[SECOND_AT..], &first).map(rectified);
            Activations { inputs, first, second, outputs: layer(&self.weights[LAST_AT..], &second) }
        })
    }

    /// Backpropagation: adds to `gradient` how the loss changes with each weight, given how it changes
    /// with each output.
    pub(crate) fn backward(&self, made: &Activations, errors: Outputs, gradient: &mut [f32]) {
        dispatch!(Level::new(), _ => {
            add_gradient(&mut gradient[LAST_AT..], &made.second, &errors);
            let errors = blame(&self.weights[LAST_AT..], &made.second, &errors);
            add_gradient(&mut gradient[SECOND_AT..], &made.first, &errors);
            let errors = blame(&self.weights[SECOND_AT..], &made.first, &errors);
            add_gradient(gradient, &made.inputs, &errors);
        });
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.floats(self.standards.as_flattened());
        writer.floats(&self.weights);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, Damaged> {
        let standards = reader.floats(2 * INPUTS)?.as_chunks().0.to_vec();
        Ok(Self { standards, weights: reader.floats(WEIGHTS)? })
    }
}

/// A leaky rectifier, so that a unit which is off for every example can still come back.
const LEAK: f32 = 1.0 / 16.0;

#[inline(always)]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { LEAK * sum }
}

#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(weights: &[f32], inputs: &[f32; IN]) -> [f32; OUT] {
    let rows = weights.as_chunks::<OUT>().0;
    let mut sums = rows[IN];
    for (row, input) in rows.iter().zip(inputs) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += input * weight;
        }
    }
    sums
}

#[inline(always)]
fn add_gradient<const IN: usize, const OUT: usize>(
    gradient: &mut [f32],
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) {
    let rows = gradient.as_chunks_mut::<OUT>().0;
    let add = |row: &mut [f32; OUT], input: f32| {
        for (sum, error) in row.iter_mut().zip(errors) {
            *sum += input * error;
        }
    };
    for (row, &input) in rows.iter_mut().zip(inputs) {
        add(row, input);
    }
    add(&mut rows[IN], 1.0);
}

/// The errors of the sums that were rectified into a layer's `inputs`.
#[inline(always)]
fn blame<const IN: usize, const OUT: usize>(
    weights: &[f32],
    inputs: &[f32; IN],
    errors: &[f32; OUT],
) -> [f32; IN] {
    let rows = weights.as_chunks::<OUT>().0;
    std::array::from_fn(|at| {
        let error: f32 = rows[at].iter().zip(errors).map(|(weight, error)| weight * error).sum();
        if inputs[at] > 0.0 { error } else { LEAK * error }
    })
}
