//! Sound on the desktop. A thread of its own mixes the effects and feeds them to the device, which
//! it holds only while there has lately been something to hear.

#[cfg(not(any(target_os = "macos", windows)))]
mod linux;
#[cfg(any(target_os = "macos", windows))]
mod macos_and_windows;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(not(any(target_os = "macos", windows)))]
use self::linux::Device;
#[cfg(any(target_os = "macos", windows))]
use self::macos_and_windows::Device;
use crate::sound::synth::Effect;

/// The device is fed 5 ms at a time.
const PERIODS_A_SECOND: u32 = 200;
/// Opening a device takes a moment, so it is kept through a pause of three seconds.
const SILENT_PERIODS: u32 = 3 * PERIODS_A_SECOND;
/// An effect that has waited this long for the device would no longer belong to its move.
const TOO_LATE: Duration = Duration::from_millis(300);
/// How long a device that is missing or has failed is left alone.
const RETRY_AFTER: Duration = Duration::from_secs(5);
/// How many effects may wait. Any more are dropped.
const QUEUE: usize = 8;

/// An effect, and when it was asked for.
type Queued = (Effect, Instant);

/// Nothing is loaded or started before the first effect.
#[derive(Default)]
pub(super) struct Speaker(Option<SyncSender<Queued>>);

impl Speaker {
    pub(super) fn play(&mut self, effect: Effect) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, requests) = mpsc::sync_channel(QUEUE);
            let _ = thread::Builder::new().name("sound".into()).spawn(move || serve(&requests));
            sender
        });
        let _ = sender.try_send((effect, Instant::now()));
    }
}

fn serve(requests: &Receiver<Queued>) {
    for first in requests.iter().filter(is_in_time) {
        let played = Device::open().and_then(|mut device| {
            mix(first, requests, device.rate(), |period| device.write(period))
        });
        if played.is_none() {
            thread::sleep(RETRY_AFTER);
        }
    }
}

fn is_in_time((_, asked): &Queued) -> bool {
    asked.elapsed() < TOO_LATE
}

/// Writes what is asked for until all has been silent for a while, or until writing fails.
fn mix(
    first: Queued,
    requests: &Receiver<Queued>,
    rate: u32,
    mut write: impl FnMut(&[f32]) -> Option<()>,
) -> Option<()> {
    let mut period = vec![0.0; (rate / PERIODS_A_SECOND) as usize];
    let (mut first, mut ahead, mut silent) = (Some(first), VecDeque::new(), 0);
    while silent < SILENT_PERIODS {
        for (effect, _) in first.take().into_iter().chain(requests.try_iter()).filter(is_in_time) {
            let samples = effect.samples(rate);
            ahead.resize(ahead.len().max(samples.len()), 0.0_f32);
            ahead.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
        }
        silent = if ahead.is_empty() { silent + 1 } else { 0 };
        period.fill_with(|| ahead.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
        write(&period)?;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::synth::Cue;

    const RATE: u32 = 8000;
    const KNOCK: Effect = Effect { cue: Cue::Knock, volume: 1.0, seed: 1 };
    const WIN: Effect = Effect { cue: Cue::Win, ..KNOCK };

    /// What is written when a win is followed by a knock that was asked for so long ago.
    fn win_and_knock(wait: Duration) -> Vec<f32> {
        let (sender, requests) = mpsc::channel();
        // However slowly the test runs, a time that is still to come is not too late.
        let soon = Instant::now() + Duration::from_secs(600);
        sender.send((KNOCK, if wait.is_zero() { soon } else { Instant::now() - wait })).unwrap();
        let mut written = Vec::new();
        let write = |period: &[f32]| {
            written.extend(period);
            Some(())
        };
        mix((WIN, soon), &requests, RATE, write).unwrap();
        written
    }

    #[test]
    fn effects_sound_together_and_the_device_is_let_go_three_seconds_after() {
        let written = win_and_knock(Duration::ZERO);
        let mut wanted = WIN.samples(RATE);
        wanted.iter_mut().zip(KNOCK.samples(RATE)).for_each(|(sum, sample)| *sum += sample);
        wanted.extend([0.0; 3 * RATE as usize]);
        assert_eq!(written, wanted);
    }

    #[test]
    fn an_effect_that_is_too_late_is_dropped() {
        assert!(win_and_knock(TOO_LATE).starts_with(&WIN.samples(RATE)));
    }
}
