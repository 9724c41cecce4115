//! The sounds, worked out sample by sample. Struck wood is a few sine waves that die away (modal
//! synthesis), and rubbed wood is a band of noise.

use std::f32::consts::TAU;

use wiggleroom_core::Dice;

/// What is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// A block or a run of tiles slides, and comes to rest.
    Slide {
        /// How much is moving. More sounds deeper.
        cells: usize,
    },
    /// A block cannot go that way.
    Knock,
    /// The game is won.
    Win,
}

/// One playing of a cue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// What is heard.
    pub cue: Cue,
    /// From 0 to 1.
    pub volume: f32,
    /// No two slides or knocks sound quite the same unless they share this.
    pub seed: u32,
}

/// One way that a thing rings: its pitch, its strength and the time that it takes to die down,
/// each as a multiple of the lowest mode's.
type Resonance = [f32; 3];

/// The upper modes are all that a phone's speaker gives of a low knock.
const BLOCK: [Resonance; 3] = [[1.0, 1.0, 1.0], [2.3, 0.5, 0.6], [4.1, 0.18, 0.35]];
/// A marimba's bar, whose second mode is tuned two octaves up.
const BAR: [Resonance; 2] = [[1.0, 1.0, 1.0], [4.0, 0.14, 0.25]];
/// When each note of the win is struck, its pitch and how long it rings: up a C major chord, once
/// the last slide is over.
const TUNE: [[f32; 3]; 5] = [
    [0.12, 523.25, 0.09],
    [0.21, 659.26, 0.09],
    [0.30, 783.99, 0.10],
    [0.42, 1046.5, 0.17],
    [0.42, 523.25, 0.17],
];
/// A sound that began or ended faster than this would click.
const ATTACK_SECONDS: f32 = 0.002;
const RELEASE_SECONDS: f32 = 0.02;

impl Effect {
    /// Its one channel, at this many samples a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let mut dice = Dice::new(self.seed.into());
        let detune = 1.0 + 0.04 * swing(&mut dice);
        let seconds = if self.cue == Cue::Win { 1.35 } else { 0.16 };
        let mut track = Track::silent(seconds, rate as f32);
        match self.cue {
            Cue::Slide { cells } => {
                let heft = (cells.clamp(1, 9) as f32).sqrt().sqrt();
                let seconds = 0.06 + 0.02 * heft;
                track.rub(seconds, 1100.0 * detune / heft, 0.05 * heft, &mut dice);
                track.strike(&BLOCK, 0.55 * seconds, 620.0 * detune / heft, 0.009 * heft, 0.13);
            }
            Cue::Knock => track.strike(&BLOCK, 0.0, 185.0 * detune, 0.024, 0.24),
            Cue::Win => {
                for [start, pitch, ring] in TUNE {
                    track.strike(&BAR, start, pitch, ring, 0.13);
                }
            }
        }
        track.finish(self.volume)
    }
}

/// A number between -1 and 1.
fn swing(dice: &mut Dice) -> f32 {
    dice.below(2001) as f32 / 1000.0 - 1.0
}

/// Samples that sounds are added to. Times are in seconds, and pitches in hertz.
struct Track {
    samples: Vec<f32>,
    rate: f32,
}

impl Track {
    fn silent(seconds: f32, rate: f32) -> Self {
        Self { samples: vec![0.0; (seconds * rate) as usize], rate }
    }

    fn strike(&mut self, modes: &[Resonance], start: f32, pitch: f32, ring: f32, level: f32) {
        let attack = ATTACK_SECONDS * self.rate;
        for [height, strength, life] in modes {
            let life = life * ring * self.rate;
            // A point that turns and shrinks a little at each sample needs no sine of its own.
            let (sine, cosine) = (TAU * height * pitch / self.rate).sin_cos();
            let shrink = 1.0 - 1.0 / life;
            let (mut x, mut y) = (level * strength, 0.0);
            let from_start = self.samples.iter_mut().skip((start * self.rate) as usize);
            // After eight lives it is 70 dB down.
            for (age, sample) in from_start.take((8.0 * life) as usize).enumerate() {
                *sample += y * (age as f32 / attack).min(1.0);
                (x, y) = (shrink * (x * cosine - y * sine), shrink * (x * sine + y * cosine));
            }
        }
    }

    /// Noise around a pitch. Like a block's glide, it is strongest early and then eases off.
    fn rub(&mut self, seconds: f32, pitch: f32, level: f32, dice: &mut Dice) {
        let (length, turn) = (seconds * self.rate, TAU * pitch / self.rate);
        // A narrower band lets less of the noise through.
        let (pull, gain) = (turn / (1.0 + turn), 3.0 * level / turn.sqrt());
        let mut smoothed = [0.0; 4];
        for (age, sample) in self.samples.iter_mut().take(length as usize).enumerate() {
            let mut input = swing(dice);
            for stage in &mut smoothed {
                *stage += pull * (input - *stage);
                input = *stage;
            }
            // The last stage has only the rumble, which is taken out.
            let (band, part) = (smoothed[2] - smoothed[3], age as f32 / length);
            *sample += gain * band * 6.75 * part * (1.0 - part) * (1.0 - part);
        }
    }

    fn finish(mut self, volume: f32) -> Vec<f32> {
        let release = RELEASE_SECONDS * self.rate;
        for (left, sample) in self.samples.iter_mut().rev().enumerate() {
            *sample *= volume * (left as f32 / release).min(1.0);
        }
        self.samples
    }
}
