//! Reads the modules of a crate: what each defines, what it imports and which paths it names.

use std::mem::take;
use std::path::{Path, PathBuf};
use std::{fs, io};

use proc_macro2::{Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, ItemMod, ItemUse, UseTree, Visibility};

/// A path in the source, such as `crate::board::Board`.
pub(crate) type Segments = Vec<String>;

/// One module. Others are known by their index in the crate's list, where the root is first.
#[derive(Default)]
pub(crate) struct Module {
    /// Its file, within `src`.
    pub(crate) file: PathBuf,
    pub(crate) parent: Option<usize>,
    pub(crate) children: Vec<(String, usize)>,
    /// The names that it defines, other than those of modules.
    pub(crate) items: Vec<String>,
    /// The names that `use` brings in, and where from.
    pub(crate) imports: Vec<(String, Segments)>,
    /// The modules of which `use` brings in every name.
    pub(crate) globs: Vec<Segments>,
    /// The paths in its code and its private `use` items.
    pub(crate) paths: Vec<Segments>,
}

/// Every module under a root file, apart from the tests.
pub(crate) fn read(src: &Path, root: &Path) -> io::Result<Vec<Module>> {
    let mut modules = vec![Module { file: root.into(), ..Module::default() }];
    add_items(src, &mut modules, 0, Path::new(""), &parse(&src.join(root))?)?;
    Ok(modules)
}

fn parse(file: &Path) -> io::Result<Vec<Item>> {
    let text = fs::read_to_string(file);
    let parsed = text.and_then(|text| syn::parse_file(&text).map_err(io::Error::other));
    let parsed =
        parsed.map_err(|cause| io::Error::other(format!("{}: {cause}", file.display())))?;
    Ok(parsed.items)
}

/// `folder` is where the files of the module's children lie.
fn add_items(
    src: &Path,
    modules: &mut Vec<Module>,
    index: usize,
    folder: &Path,
    items: &[Item],
) -> io::Result<()> {
    for item in items {
        let (attributes, name) = heading(item);
        if attributes.iter().any(is_for_tests) {
            continue;
        }
        let Item::Mod(ItemMod { ident, content, .. }) = item else {
            modules[index].items.extend(name.map(Ident::to_string));
            modules[index].visit_item(item);
            continue;
        };
        let (own_file, folder) = (modules[index].file.clone(), folder.join(ident.to_string()));
        let beside = own_file.parent().unwrap_or(Path::new(""));
        let mut files: Vec<_> =
            attributes.iter().filter_map(named_file).map(|name| beside.join(name)).collect();
        if files.is_empty() {
            files.push(if content.is_some() { own_file } else { folder.with_extension("rs") });
        }
        for file in files {
            let items = match content {
                Some((_, items)) => items,
                None => &parse(&src.join(&file))?,
            };
            let child = modules.len();
            modules[index].children.push((ident.to_string(), child));
            modules.push(Module { file, parent: Some(index), ..Module::default() });
            add_items(src, modules, child, &folder, items)?;
        }
    }
    Ok(())
}

/// An item's attributes, and the name that it defines.
fn heading(item: &Item) -> (&[Attribute], Option<&Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Mod(item) => (&item.attrs, Some(&item.ident)),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Union(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

/// Whether this is `#[test]`, `#[cfg(test)]` or `#[cfg(all(test, …))]`.
fn is_for_tests(attribute: &Attribute) -> bool {
    let condition = attribute.meta.require_list().ok().filter(|list| list.path.is_ident("cfg"));
    let condition = condition.map(|list| list.tokens.to_string().replace(' ', ""));
    attribute.path().is_ident("test")
        || condition.is_some_and(|text| text == "test" || text.starts_with("all(test,"))
}

/// The file in `#[path = "…"]` or `#[cfg_attr(…, path = "…")]`.
fn named_file(attribute: &Attribute) -> Option<String> {
    let text = attribute.meta.to_token_stream().to_string();
    Some(text.split_once("path = \"")?.1.split_once('"')?.0.to_owned())
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Segments, is_private: bool) {
        let (ident, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_private);
            }
            UseTree::Group(group) => {
                let trees = group.items.iter();
                return trees.for_each(|tree| self.add_use(tree, path.clone(), is_private));
            }
            UseTree::Glob(_) => {
                // It may be an enum, whose variants are all that the code names.
                self.paths.extend(is_private.then(|| path.clone()));
                return self.globs.push(path);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((ident != "self").then(|| ident.to_string()));
        self.paths.extend(is_private.then(|| path.clone()));
        self.imports.extend(alias.or(path.last().cloned()).map(|name| (name, path)));
    }

    /// The arguments of a macro have no syntax but their own, so whatever looks like a path is one.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut marks) = (Segments::new(), String::new());
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    marks.push(mark.as_char());
                    marks.extend((mark.spacing() == Spacing::Alone).then_some(' '));
                    continue;
                }
                TokenTree::Ident(ident) if marks == ":: " => path.push(ident.to_string()),
                TokenTree::Ident(_) if marks == ". " => {}
                TokenTree::Ident(ident) => {
                    self.paths.push(take(&mut path));
                    path.push(ident.to_string());
                }
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                TokenTree::Literal(_) => {}
            }
            marks.clear();
        }
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&item.tree, Segments::new(), matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !method.attrs.iter().any(is_for_tests) {
            visit::visit_impl_item_fn(self, method);
        }
    }
}
