//! The sound device on Windows and macOS. It comes for its samples, so they wait for it in a queue.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{OutputCallbackInfo, Stream};

/// How much is queued beyond what the device took last time.
const MARGIN_MILLISECONDS: usize = 15;
/// A device that takes nothing for this long has been unplugged.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Queue {
    samples: VecDeque<f32>,
    last_taken: usize,
}

pub(super) struct Device {
    queue: Arc<(Mutex<Queue>, Condvar)>,
    rate: u32,
    /// It plays until this is dropped.
    _stream: Stream,
}

impl Device {
    pub(super) fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        // Both systems mix in floating point.
        let config = device.default_output_config().ok()?.config();
        let channels = usize::from(config.channels).max(1);
        let queue = Arc::<(Mutex<Queue>, Condvar)>::default();
        let shared = Arc::clone(&queue);
        let take = move |output: &mut [f32], _: &OutputCallbackInfo| {
            output.fill(0.0);
            let (queue, has_room) = &*shared;
            let Ok(mut queue) = queue.lock() else { return };
            queue.last_taken = output.len() / channels;
            for frame in output.chunks_mut(channels) {
                let sample = queue.samples.pop_front().unwrap_or(0.0);
                // Of many speakers, the first two are the front ones.
                frame.iter_mut().take(2).for_each(|channel| *channel = sample);
            }
            has_room.notify_one();
        };
        let stream = device.build_output_stream(&config, take, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { queue, rate: config.sample_rate.0, _stream: stream })
    }

    pub(super) fn rate(&self) -> u32 {
        self.rate
    }

    /// Waits until the device has room for these samples.
    pub(super) fn write(&mut self, samples: &[f32]) -> Option<()> {
        let margin = self.rate as usize * MARGIN_MILLISECONDS / 1000;
        let is_full = |queue: &mut Queue| queue.samples.len() >= queue.last_taken + margin;
        let (queue, has_room) = &*self.queue;
        let (mut queue, wait) =
            has_room.wait_timeout_while(queue.lock().ok()?, PATIENCE, is_full).ok()?;
        (!wait.timed_out()).then(|| queue.samples.extend(samples))
    }
}
