//! The two weights of our typeface.

/// One of our two fonts, or what stands in for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    /// [`TEXT_FONT`](crate::TEXT_FONT).
    Text,
    /// [`BOLD_FONT`](crate::BOLD_FONT).
    Bold,
}

impl Weight {
    /// On OpenType's scale. A variable font must be set to it.
    pub fn number(self) -> u16 {
        match self {
            Self::Text => 400,
            Self::Bold => 600,
        }
    }
}
