//! Asking cargo which crates a build links. Macros and build scripts leave no code of theirs in it.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::error::Error;

/// Somebody else's crate.
pub(crate) struct Crate {
    pub(crate) name: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    pub(crate) terms: String,
    pub(crate) authors: Vec<String>,
    pub(crate) folder: PathBuf,
}

pub(crate) fn crates(
    workspace: &Path,
    packages: &[&str],
    targets: &[&str],
) -> Result<Vec<Crate>, Error> {
    let cargo = |arguments: &[&str], target_flag: &str| {
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .current_dir(workspace)
            .args(arguments)
            .args(["--locked", "--color=never"])
            .args(targets.iter().map(|target| format!("{target_flag}={target}")))
            .output()
            .map_err(|error| Error::Cargo(error.to_string()))?;
        if !output.status.success() {
            return Err(Error::Cargo(String::from_utf8_lossy(&output.stderr).trim().into()));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    };
    // Only `tree` settles the features of one package alone, and only `metadata` knows the folders.
    let mut tree = vec!["tree", "--edges=normal,no-proc-macro", "--prefix=none"];
    tree.extend(packages.iter().flat_map(|&package| ["--package", package]));
    let tree = cargo(&tree, "--target")?;
    let metadata = cargo(&["metadata", "--format-version=1"], "--filter-platform")?;
    let metadata: Value =
        serde_json::from_str(&metadata).map_err(|error| Error::Cargo(error.to_string()))?;

    let linked: BTreeSet<(&str, &str)> = tree.lines().filter_map(name_and_version).collect();
    let mut crates = Vec::new();
    for (name, version) in linked {
        let package = list(&metadata["packages"])
            .find(|package| package["name"] == name && package["version"] == version)
            .ok_or_else(|| Error::Cargo(format!("{name} {version} is not in its metadata")))?;
        if !list(&metadata["workspace_members"]).any(|member| *member == package["id"]) {
            crates.push(Crate {
                name: name.into(),
                terms: text(&package["license"]),
                authors: list(&package["authors"]).map(text).collect(),
                folder: PathBuf::from(text(&package["manifest_path"])).with_file_name(""),
            });
        }
    }
    Ok(crates)
}

/// From a line such as `log v0.4.29 (*)`.
fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split(' ');
    Some((words.next()?, words.next()?.strip_prefix('v')?))
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}
