//! Follows a path through modules, imports and re-exports to the item that it names.

use crate::modules::Module;

/// What a path leads to. A name can stand for several things: a module and a function, or one
/// item for each platform.
#[derive(Clone, Copy)]
enum Target<'a> {
    Module(usize),
    /// An item, by its module and its name there.
    Item(usize, &'a str),
}

/// The items of this crate that a path in the module `from` names, each with its own module.
pub(crate) fn definitions<'a>(
    modules: &'a [Module],
    from: usize,
    path: &'a [String],
) -> impl Iterator<Item = (usize, &'a str)> {
    let targets = Resolver { modules, open: Vec::new() }.follow(from, path);
    targets.into_iter().filter_map(|target| match target {
        Target::Item(module, name) => Some((module, name)),
        Target::Module(_) => None,
    })
}

struct Resolver<'a> {
    modules: &'a [Module],
    /// The lookups under way. One that comes round to itself finds nothing.
    open: Vec<(usize, &'a str)>,
}

impl<'a> Resolver<'a> {
    fn follow(&mut self, from: usize, path: &'a [String]) -> Vec<Target<'a>> {
        let mut targets = vec![Target::Module(from)];
        for segment in path {
            let modules = modules_among(&targets);
            if modules.is_empty() {
                // The rest is a variant or an associated item. Only a type has those, so a
                // function that is named like another crate is not meant.
                let is_type = |name: &str| name.starts_with(char::is_uppercase);
                targets.retain(|target| matches!(target, Target::Item(_, name) if is_type(name)));
                break;
            }
            targets = modules.into_iter().flat_map(|index| self.look_up(index, segment)).collect();
        }
        targets
    }

    fn look_up(&mut self, index: usize, name: &'a str) -> Vec<Target<'a>> {
        let module = &self.modules[index];
        match name {
            "crate" => return vec![Target::Module(0)],
            "self" => return vec![Target::Module(index)],
            "super" => return module.parent.map(Target::Module).into_iter().collect(),
            _ => {}
        }
        let children = module.children.iter().filter(|(child, _)| child == name);
        let mut found: Vec<_> = children.map(|&(_, child)| Target::Module(child)).collect();
        found.extend(module.items.iter().any(|it| it == name).then_some(Target::Item(index, name)));
        if self.open.contains(&(index, name)) {
            return found;
        }
        self.open.push((index, name));
        let imports: Vec<_> = module.imports.iter().filter(|(alias, _)| alias == name).collect();
        // A name that is spelt out hides one that a glob brings in.
        if found.is_empty() && imports.is_empty() {
            for glob in &module.globs {
                for source in modules_among(&self.follow(index, glob)) {
                    found.extend(self.look_up(source, name));
                }
            }
        }
        for (_, path) in imports {
            found.extend(self.follow(index, path));
        }
        self.open.pop();
        found
    }
}

fn modules_among(targets: &[Target<'_>]) -> Vec<usize> {
    let module = |target: &Target<'_>| match *target {
        Target::Module(index) => Some(index),
        Target::Item(..) => None,
    };
    targets.iter().filter_map(module).collect()
}
