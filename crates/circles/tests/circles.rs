//! The workspace has no import circles, and the check finds one where there is one.

use std::fs;
use std::path::Path;

use wiggleroom_circles::{Circle, circles};

#[test]
fn no_files_of_a_crate_import_each_other_in_a_circle() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut packages = vec![(".".to_owned(), crates.join(".."))];
    for entry in fs::read_dir(crates).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            packages.push((entry.file_name().into_string().unwrap(), entry.path()));
        }
    }
    let mut report = String::new();
    for (name, folder) in packages {
        report.extend(circles(&folder).unwrap().iter().map(|circle| format!("{name}: {circle}\n")));
    }
    assert!(report.is_empty(), "\n{report}");
}

fn circles_in(files: &[(&str, &str)]) -> Vec<Circle> {
    let package = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = package.path().join("src").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }
    circles(package.path()).unwrap()
}

/// The circles of a crate in which `a.rs` imports `b.rs`, and `b.rs` has this code as well.
fn circles_with(code: &str) -> Vec<Vec<String>> {
    let found = circles_in(&[
        ("lib.rs", "mod a; mod b; pub use a::{A, A as Alias, a};"),
        ("a.rs", "use crate::b::B; pub enum A { One(B) } pub fn a() {}"),
        ("b.rs", &format!("pub struct B; {code}")),
    ]);
    found.into_iter().map(|circle| circle.files).collect()
}

#[test]
fn a_circle_is_found_however_the_import_is_written() {
    for code in [
        "use crate::a::A;",
        "use super::{a::A as Other};",
        "use crate::Alias;",
        "use crate::A::*;",
        "fn f() { crate::a() }",
        "fn f() { use crate::A; }",
        "fn f(_: Vec<super::A>) {}",
        "fn f() { vec![(1, crate::A::One(B))]; }",
        "use crate::a::{self}; fn f(_: a::A) {}",
        "use super::*; fn f(_: A) {}",
        "pub use crate::a::A; fn f(_: A) {}",
        "mod inner { use super::super::A; }",
        "#[cfg(not(test))] use crate::A;",
    ] {
        assert_eq!(circles_with(code), [["a.rs", "b.rs"]], "{code}");
    }
}

#[test]
fn re_exports_tests_and_comments_make_no_circle() {
    for code in [
        "",
        "pub(crate) use crate::a::A;",
        "#[cfg(test)] mod tests { use crate::A; }",
        "#[cfg(test)] mod tests;",
        "#[cfg(all(test, unix))] use crate::A;",
        "impl B { #[cfg(test)] fn f(_: crate::A) {} }",
        "/** Like [`crate::A`]. */ fn f() { \"crate::A\"; }",
        "use super::*; use other::A; fn f(_: A) {}",
    ] {
        assert!(circles_with(code).is_empty(), "{code}");
    }
}

#[test]
fn a_circle_is_named_with_what_each_file_takes_from_the_next() {
    let found = circles_in(&[
        ("main.rs", "mod a; mod b; fn main() { a::run() }"),
        ("a.rs", "mod child; pub const N: u8 = 0; pub fn run() { child::help() }"),
        ("a/child.rs", "pub fn help() { crate::b::count(); }"),
        ("b.rs", "pub fn count() -> u8 { crate::a::N }"),
    ]);
    assert_eq!(
        found.iter().map(Circle::to_string).collect::<Vec<_>>(),
        ["a.rs -> a/child.rs -> b.rs -> a.rs is a circle, among these 3 files:
  a.rs -> a/child.rs: help
  a/child.rs -> b.rs: count
  b.rs -> a.rs: N"]
    );
}

#[test]
fn a_module_with_a_file_for_each_platform_is_read_from_each() {
    let root = r#"
        #[cfg_attr(unix, path = "unix.rs")] #[cfg_attr(not(unix), path = "other.rs")] mod system;
        const N: u8 = system::N;"#;
    let found = circles_in(&[
        ("lib.rs", root),
        ("unix.rs", "pub const N: u8 = 0;"),
        ("other.rs", "pub const N: u8 = crate::N;"),
    ]);
    assert_eq!(found[0].files, ["lib.rs", "other.rs"]);
}

#[test]
fn a_folder_without_a_crate_is_an_error() {
    let error = circles(tempfile::tempdir().unwrap().path()).unwrap_err();
    assert!(error.to_string().ends_with("has no lib.rs or main.rs"), "{error}");
}
