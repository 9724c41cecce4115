//! The sound device on Linux: a PulseAudio or PipeWire server if there is one, and otherwise ALSA.
//!
//! Linking their libraries would take headers to build and the libraries to start at all. So they
//! are looked for at run time, and calling C takes `unsafe`. The types and numbers here are those
//! of `pulse/simple.h`, `alsa/pcm.h` and `alsa/error.h`.
#![expect(unsafe_code)]

use std::env;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::path::Path;
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

use libloading::Library;

const RATE: u32 = 48_000;
/// How far ahead the device is fed. Much less, and a busy machine would leave gaps.
const LATENCY_MILLISECONDS: u32 = 50;

// SAFETY: loading these runs nothing but their own set-up. They are never unloaded, so their
// functions stay valid.
static PULSE: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libpulse-simple.so.0") }.ok());
static ALSA: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2") }.ok());

type Handle = *mut c_void;
type Text = *const c_char;

/// Calls a C function by name, with each argument's type, or returns `None` if there is none.
macro_rules! call {
    ($library:ident.$name:ident($($value:expr => $kind:ty),*) -> $answer:ty) => {{
        type Function = unsafe extern "C" fn($($kind),*) -> $answer;
        $library.as_ref()?.get::<Function>(concat!(stringify!($name), "\0").as_bytes()).ok()?($($value),*)
    }};
}

#[repr(C)]
struct SampleSpec {
    format: c_int,
    rate: u32,
    channels: u8,
}

/// An open stream of one channel, in signed 16-bit little-endian samples.
pub(super) enum Device {
    Pulse(Handle),
    Alsa(Handle),
}

impl Device {
    pub(super) fn open() -> Option<Self> {
        Self::pulse().or_else(Self::alsa)
    }

    fn pulse() -> Option<Self> {
        const PLAYBACK: c_int = 1;
        const S16LE: c_int = 3;
        const ANY: u32 = u32::MAX;
        // With no server, the library might start one, or complain on standard error.
        let socket = env::var_os("XDG_RUNTIME_DIR").map(|it| Path::new(&it).join("pulse/native"));
        if env::var_os("PULSE_SERVER").is_none() && !socket.is_some_and(|it| it.exists()) {
            return None;
        }
        let (name, spec) = (c"Wiggle Room", SampleSpec { format: S16LE, rate: RATE, channels: 1 });
        // Of a `pa_buffer_attr`, only the target length in bytes is chosen.
        let buffer = [ANY, 2 * RATE * LATENCY_MILLISECONDS / 1000, ANY, ANY, ANY];
        // SAFETY: what is pointed to outlives the call. Null is the default server, sink and
        // channel map, and asks for no error code.
        let stream = unsafe {
            call!(PULSE.pa_simple_new(
                null() => Text, name.as_ptr() => Text, PLAYBACK => c_int, null() => Text,
                name.as_ptr() => Text, &spec => &SampleSpec, null() => *const c_void,
                &buffer => &[u32; 5], null_mut() => *mut c_int
            ) -> Handle)
        };
        (!stream.is_null()).then(|| Self::Pulse(stream))
    }

    fn alsa() -> Option<Self> {
        const PLAYBACK: c_int = 0;
        const BLOCKING: c_int = 0;
        const S16_LE: c_int = 2;
        const RW_INTERLEAVED: c_int = 3;
        const MAY_RESAMPLE: c_int = 1;
        type Complaint = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

        let mut pcm = null_mut();
        // SAFETY: `pcm` is used only once it has been opened.
        unsafe {
            // This thread's errors would otherwise go to standard error.
            call!(ALSA.snd_lib_error_set_local(ignore => Complaint) -> Option<Complaint>);
            let opened = call!(ALSA.snd_pcm_open(
                &mut pcm => &mut Handle, c"default".as_ptr() => Text, PLAYBACK => c_int,
                BLOCKING => c_int
            ) -> c_int);
            let device = (opened >= 0).then(|| Self::Alsa(pcm))?;
            let set = call!(ALSA.snd_pcm_set_params(
                pcm => Handle, S16_LE => c_int, RW_INTERLEAVED => c_int, 1 => c_uint,
                RATE => c_uint, MAY_RESAMPLE => c_int, 1000 * LATENCY_MILLISECONDS => c_uint
            ) -> c_int);
            (set >= 0).then_some(device)
        }
    }

    pub(super) fn rate(&self) -> u32 {
        RATE
    }

    /// Waits until the device has room for these samples.
    pub(super) fn write(&mut self, samples: &[f32]) -> Option<()> {
        let encode = |sample: &f32| ((sample * f32::from(i16::MAX)) as i16).to_le();
        let frames: Vec<i16> = samples.iter().map(encode).collect();
        let mut rest = &frames[..];
        while !rest.is_empty() {
            rest = rest.get(self.write_some(rest)?..)?;
        }
        Some(())
    }

    fn write_some(&mut self, frames: &[i16]) -> Option<usize> {
        const QUIETLY: c_int = 1;
        // SAFETY: the handle is open, and the lengths are those of `frames`.
        unsafe {
            match *self {
                Self::Pulse(stream) => {
                    let status = call!(PULSE.pa_simple_write(
                        stream => Handle, frames.as_ptr() => *const i16,
                        size_of_val(frames) => usize, null_mut() => *mut c_int
                    ) -> c_int);
                    (status >= 0).then_some(frames.len())
                }
                Self::Alsa(pcm) => {
                    let written = call!(ALSA.snd_pcm_writei(
                        pcm => Handle, frames.as_ptr() => *const i16,
                        frames.len() as c_ulong => c_ulong
                    ) -> c_long);
                    if let Ok(written) = usize::try_from(written) {
                        return Some(written);
                    }
                    // It may only have run dry, or have been asleep with the computer.
                    let status = call!(ALSA.snd_pcm_recover(
                        pcm => Handle, written as c_int => c_int, QUIETLY => c_int
                    ) -> c_int);
                    (status >= 0).then_some(0)
                }
            }
        }
    }

    /// # Safety
    ///
    /// The device must not be used afterwards.
    unsafe fn close(&mut self) -> Option<()> {
        // SAFETY: the handle is open until now.
        unsafe {
            match *self {
                Self::Pulse(stream) => call!(PULSE.pa_simple_free(stream => Handle) -> ()),
                Self::Alsa(pcm) => _ = call!(ALSA.snd_pcm_close(pcm => Handle) -> c_int),
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: this is its last use.
        unsafe { self.close() };
    }
}
