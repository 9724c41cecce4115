//! Packing the web page's WebAssembly, and unpacking it as it downloads. LZMA makes it a quarter
//! smaller than the best gzip, but no browser unpacks that, so this crate is also built as a small
//! WebAssembly module of its own. The format is lzip: LZMA with a checksum.
//!
//! This crate is internal: it serves `cargo web`.

#[cfg(target_family = "wasm")]
mod exports;

use std::io::{self, Write};

use lzma_rust2::{Action, LzipOptions, LzipStream, LzipWriter, LzmaOptions, Status};

/// Packs bytes as tightly as it can.
pub fn pack(plain: &[u8]) -> io::Result<Vec<u8>> {
    // This preset looks back 8 MiB, which is more than there is. Higher ones only look further.
    let mut options = LzipOptions::with_preset(6);
    options.lzma_options.nice_len = LzmaOptions::NICE_LEN_MAX;
    let mut writer = LzipWriter::new(Vec::new(), options);
    writer.write_all(plain)?;
    writer.finish()
}

/// Unpacks what [`pack`] made, piece by piece.
pub struct Unpacker {
    stream: LzipStream,
    plain: Vec<u8>,
}

impl Default for Unpacker {
    fn default() -> Self {
        Self { stream: LzipStream::new(false), plain: Vec::new() }
    }
}

impl Unpacker {
    /// Takes the next piece. It fails once it finds damage.
    pub fn feed(&mut self, piece: &[u8]) -> io::Result<()> {
        self.process(piece, Action::Run)
    }

    /// All that was packed, unless that was cut short or damaged.
    pub fn finish(&mut self) -> io::Result<&[u8]> {
        self.process(&[], Action::Finish)?;
        let is_whole = self.stream.is_finished();
        is_whole.then_some(&self.plain[..]).ok_or(io::ErrorKind::UnexpectedEof.into())
    }

    fn process(&mut self, mut piece: &[u8], action: Action) -> io::Result<()> {
        let mut buffer = [0; 1 << 15];
        loop {
            let step = self.stream.process(piece, &mut buffer, action)?;
            self.plain.extend_from_slice(&buffer[..step.bytes_produced]);
            piece = &piece[step.bytes_consumed..];
            if step.status == Status::StreamEnd || step.bytes_consumed + step.bytes_produced == 0 {
                return Ok(());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(count: u32) -> Vec<u8> {
        (0..count).flat_map(|number| format!("{} ", number * number % 9973).into_bytes()).collect()
    }

    fn unpack(packed: &[u8], piece: usize) -> io::Result<Vec<u8>> {
        let mut unpacker = Unpacker::default();
        packed.chunks(piece).try_for_each(|piece| unpacker.feed(piece))?;
        unpacker.finish().map(Vec::from)
    }

    #[test]
    fn it_comes_back_in_pieces_of_any_size() {
        let plain = squares(50_000);
        let packed = pack(&plain).unwrap();
        assert!(packed.len() < plain.len() / 4);
        for piece in [1, 7, 1500, packed.len()] {
            assert!(unpack(&packed, piece).unwrap() == plain, "{piece}");
        }
    }

    #[test]
    fn a_cut_or_a_changed_byte_never_gives_other_bytes() {
        let plain = squares(200);
        let packed = pack(&plain).unwrap();
        for place in 0..packed.len() {
            assert!(unpack(&packed[..place], 100).is_err(), "cut at {place}");
            let mut damaged = packed.clone();
            damaged[place] ^= 0x41;
            assert!(unpack(&damaged, 100).ok().is_none_or(|bytes| bytes == plain), "{place}");
        }
    }
}
