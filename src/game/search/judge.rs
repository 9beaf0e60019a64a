//! Who is winning: a small neural network over a title's features, fitted to the endings of bot games.

use serde::{Deserialize, Serialize};

/// Only arithmetic that is the same on every platform is used, so that a seed gives the same game everywhere.
#[derive(Clone, Serialize, Deserialize)]
pub struct Judge {
    pub hidden: Layer,
    pub output: Layer,
}

/// A row of weights for each input, and last a row of biases.
#[derive(Clone, Serialize, Deserialize)]
pub struct Layer(pub Vec<Vec<f32>>);

impl Layer {
    pub fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let mut sums = self.0[inputs.len()].clone();
        for (input, weights) in inputs.iter().zip(&self.0) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        sums
    }
}

impl Judge {
    /// Reads one that is built into the program.
    pub fn built_in(json: &str) -> Self {
        serde_json::from_str(json).expect("the battery has read every built-in judge")
    }

    pub fn notice(&self, features: &[f32]) -> Vec<f32> {
        self.hidden.apply(features).into_iter().map(|sum| sum.max(0.0)).collect()
    }

    pub fn conclude(&self, noticed: &[f32]) -> Vec<f32> {
        let mut odds = self.output.apply(noticed);
        let most = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|it| *it = libm::expf(*it - most));
        let all: f32 = odds.iter().sum();
        odds.into_iter().map(|it| it / all).collect()
    }

    pub fn chances(&self, features: &[f32]) -> Vec<f32> {
        self.conclude(&self.notice(features))
    }
}
