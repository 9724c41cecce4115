//! What the page's `load.js` calls. One instance of the module unpacks one file.
//!
//! Only the exported names are `unsafe`, as they could clash with others; this module has none.
#![expect(unsafe_code)]

use std::cell::RefCell;

use crate::Unpacker;

thread_local! {
    static PIECE: RefCell<Vec<u8>> = RefCell::default();
    static UNPACKER: RefCell<Unpacker> = RefCell::default();
}

/// Where to write the next piece.
#[unsafe(no_mangle)]
extern "C" fn room_for(length: usize) -> *mut u8 {
    PIECE.with_borrow_mut(|piece| {
        piece.resize(length, 0);
        piece.as_mut_ptr()
    })
}

/// Unpacks that piece, and says whether all is well so far.
#[unsafe(no_mangle)]
extern "C" fn feed() -> bool {
    PIECE.with_borrow(|piece| UNPACKER.with_borrow_mut(|unpacker| unpacker.feed(piece).is_ok()))
}

/// The length of the whole, or 0 if it was cut short or damaged.
#[unsafe(no_mangle)]
extern "C" fn finish() -> usize {
    UNPACKER.with_borrow_mut(|unpacker| unpacker.finish().map_or(0, <[u8]>::len))
}

/// Where the whole is.
#[unsafe(no_mangle)]
extern "C" fn unpacked() -> *const u8 {
    UNPACKER.with_borrow(|unpacker| unpacker.plain.as_ptr())
}
