//! A picture for the tiles, as the bytes of an image file. Only a front end looks inside.

use std::rc::Rc;

use crate::id::Id;

/// An image file. Its clones share the bytes, and compare by id.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) id: Id,
    bytes: Rc<[u8]>,
}

impl Picture {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        Self { id: Id::of(bytes), bytes: bytes.into() }
    }

    /// The file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
