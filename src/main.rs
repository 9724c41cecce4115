//! The `wiggleroom` program.

fn main() {}
