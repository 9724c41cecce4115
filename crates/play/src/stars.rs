//! Stars for a win.

/// Three stars for par, two for up to one and a half times par, and one for any win.
pub fn stars(length: u32, par: u32) -> u8 {
    1 + u8::from(length <= par) + u8::from(length <= two_star_length(par))
}

pub(crate) fn two_star_length(par: u32) -> u32 {
    par.saturating_add(par / 2)
}

/// Full and hollow stars, three in all.
pub fn star_row(stars: u8) -> String {
    (0..3).map(|index| if index < stars { '★' } else { '☆' }).collect()
}
