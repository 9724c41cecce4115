//! Finds the files of a crate that import each other in a circle. This crate is internal.
//!
//! One file imports another if it names something that is defined there, in a `use` item or in a
//! path. Re-exports are followed to the definition. A `mod` line is no import, nor is a `pub use`
//! of something that the file itself never names, and test code is left out. Types are not
//! inferred, so the call of a method is no import of the file that has its `impl`.
//!
//! `cargo test` holds every crate of the workspace to this, and
//! `cargo run -p wiggleroom-circles -- crates/core` prints the circles of one.

mod graph;
mod modules;
mod resolve;

use std::io;
use std::path::Path;

pub use graph::Circle;
use graph::Graph;

/// The circles among the files in the `src` folder of a package, one for each set of files that
/// all lead to each other.
///
/// # Errors
/// If there is neither `lib.rs` nor `main.rs`, or a module cannot be read or parsed.
pub fn circles(package: &Path) -> io::Result<Vec<Circle>> {
    let src = package.join("src");
    let mut roots = vec![Path::new("lib.rs"), Path::new("main.rs")];
    roots.retain(|root| src.join(root).exists());
    if roots.is_empty() {
        return Err(io::Error::other(format!("{} has no lib.rs or main.rs", src.display())));
    }
    let mut graph = Graph::default();
    for root in roots {
        let modules = modules::read(&src, root)?;
        for (index, module) in modules.iter().enumerate() {
            for path in &module.paths {
                for (definer, name) in resolve::definitions(&modules, index, path) {
                    graph.add(&module.file, &modules[definer].file, name);
                }
            }
        }
    }
    Ok(graph.circles())
}
