//! Stars for a win.

/// Three stars for par, two for up to one and a half times par, and one for any win.
pub fn stars(length: u32, par: u32) -> u8 {
    1 + u8::from(length <= par) + u8::from(length <= par.saturating_add(par / 2))
}
