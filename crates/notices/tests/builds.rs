//! The notices of a real build. It is the one for this machine, whose crates cargo already has.

use wiggleroom_notices::notices;

#[test]
fn only_what_is_linked_is_listed() {
    let text = notices(&["wiggleroom-core"], &["host-tuple"]).unwrap();
    let lists = |name| text.lines().any(|line| line.split(", ").any(|listed| listed == name));
    for linked in ["Wiggle Room", "the Rust standard library", "quick-xml", "memchr", "thiserror"] {
        assert!(lists(linked), "{linked}");
    }
    // A macro, a tool of the tests, and a crate of another package.
    for unlinked in ["thiserror-impl", "proptest", "egui"] {
        assert!(!lists(unlinked), "{unlinked}");
    }
    assert!(text.contains("Copyright (c) 2016 Johann Tuffe"));
    assert_eq!(text.matches("END OF TERMS AND CONDITIONS").count(), 1);
}
