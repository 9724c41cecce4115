//! Which file imports which, and the circles in that.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;
use std::path::Path;

/// For each file, the files that it imports and the names that it takes from each.
#[derive(Debug, Default)]
pub(crate) struct Graph(BTreeMap<String, BTreeMap<String, BTreeSet<String>>>);

/// A shortest circle among files that all lead to each other.
///
/// It is displayed with every import between those files, so that one can choose which to cut.
#[derive(Debug)]
pub struct Circle {
    /// The files, within `src`. Each imports the next, and the last imports the first.
    pub files: Vec<String>,
    component: Graph,
}

impl Graph {
    pub(crate) fn add(&mut self, from: &Path, to: &Path, name: &str) {
        if from != to {
            let [from, to] = [from, to].map(|file| file.to_string_lossy().replace('\\', "/"));
            self.0.entry(from).or_default().entry(to).or_default().insert(name.to_owned());
        }
    }

    /// One circle for each strongly connected component of more than one file.
    pub(crate) fn circles(&self) -> Vec<Circle> {
        let routes: BTreeMap<_, _> = self.0.keys().map(|file| (file, self.routes(file))).collect();
        let leads = |from, to| routes.get(from).is_some_and(|routes| routes.contains_key(to));
        let circle_from = |first| {
            let is_member = |file| leads(first, file) && leads(file, first);
            let members: Vec<_> = self.0.keys().filter(|&file| is_member(file)).collect();
            let rounds = members.iter().map(|file| &routes[file][file]);
            let files = rounds.min_by_key(|round| round.len())?.clone();
            (members[0] == first).then(|| Circle { files, component: self.among(&members) })
        };
        self.0.keys().filter_map(circle_from).collect()
    }

    /// For each file that `start` leads to, the files before it on a shortest way there.
    fn routes<'a>(&'a self, start: &'a String) -> BTreeMap<&'a String, Vec<String>> {
        let mut routes = BTreeMap::new();
        let mut queue = VecDeque::from([(start, Vec::new())]);
        while let Some((file, mut route)) = queue.pop_front() {
            route.push(file.clone());
            for next in self.0.get(file).into_iter().flat_map(BTreeMap::keys) {
                routes.entry(next).or_insert_with(|| {
                    queue.push_back((next, route.clone()));
                    route.clone()
                });
            }
        }
        routes
    }

    fn among(&self, files: &[&String]) -> Self {
        let mut part = self.0.clone();
        part.retain(|from, _| files.contains(&from));
        part.values_mut().for_each(|imports| imports.retain(|to, _| files.contains(&to)));
        Self(part)
    }
}

impl fmt::Display for Circle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (round, count) = (self.files.join(" -> "), self.component.0.len());
        write!(f, "{round} -> {} is a circle, among these {count} files:", self.files[0])?;
        for (from, imports) in &self.component.0 {
            for (to, names) in imports {
                let names: Vec<&str> = names.iter().map(String::as_str).collect();
                write!(f, "\n  {from} -> {to}: {}", names.join(", "))?;
            }
        }
        Ok(())
    }
}
