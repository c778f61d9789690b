//! Imports go one way: no modules that stand side by side, in any crate, use each other in a circle.
//!
//! Paths are read from the tokens, and not from a syntax tree, so that those inside macros count too.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::iter::Peekable;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree, token_stream};

/// The modules of the crate `takhrij`, lowest first. Each may use only those before it.
const LAYERS: [&str; 13] = [
    "error",
    "halves",
    "memo",
    "stop",
    "offsets",
    "storage",
    "matching",
    "people",
    "families",
    "standing",
    "rendering",
    "answers",
    "questions",
];

/// A path, as its segments. That of a module starts below the crate's root.
type Segments = Vec<String>;
type Tokens = Peekable<token_stream::IntoIter>;

#[derive(Default)]
struct Module {
    paths: Vec<Segments>,
    /// What each name that a `use` brings in stands for.
    imported: BTreeMap<String, Segments>,
}

#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    fn in_folder(folder: &Path) -> Self {
        let mut found = Self::default();
        found.read(&folder.join("src"), &[], source(&folder.join("src"), ["lib.rs", "main.rs"]));
        found
    }

    /// Reads `code`, which is part of `module`, and the modules that it declares, tests aside.
    fn read(&mut self, src: &Path, module: &[String], code: TokenStream) {
        let mut tokens = code.into_iter().peekable();
        while let Some(token) = tokens.peek().cloned() {
            let own = self.0.entry(module.to_vec()).or_default();
            if take(&mut tokens, "mod") {
                let name = tokens.next().unwrap().to_string();
                let child = [module, std::slice::from_ref(&name)].concat();
                let files = [child.join("/") + ".rs", child.join("/") + "/mod.rs"];
                match tokens.next() {
                    _ if name == "tests" => {}
                    Some(TokenTree::Group(body)) => self.read(src, &child, body.stream()),
                    _ => self.read(src, &child, source(src, files)),
                }
            } else if let TokenTree::Ident(_) = token {
                let is_use = take(&mut tokens, "use");
                for (name, path) in paths(&mut tokens, Vec::new()) {
                    own.imported.extend(is_use.then(|| (name, path.clone())));
                    own.paths.extend((path.len() > 1).then_some(path));
                }
            } else if let Some(TokenTree::Group(group)) = tokens.next() {
                self.read(src, module, group.stream());
            }
        }
    }

    /// The module that defines what `path` names in `module`, through any re-exports.
    fn resolve(&self, module: &[String], path: &[String]) -> Segments {
        let Some((first, rest)) = path.split_first() else { return module.to_vec() };
        let child = [module, &path[..1]].concat();
        match (first.as_str(), self.0[module].imported.get(first)) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&module[..module.len() - 1], rest),
            ("self", _) => self.resolve(module, rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(full)) if full[0] != *first => self.resolve(module, &[full, rest].concat()),
            _ => module.to_vec(),
        }
    }

    /// Each module and a sibling that it uses, itself or through the modules inside it.
    fn uses(&self) -> BTreeSet<(String, String)> {
        let mut uses = BTreeSet::new();
        for (user, module) in &self.0 {
            for used in module.paths.iter().map(|path| self.resolve(user, path)) {
                let fork = user.iter().zip(&used).position(|(a, b)| a != b);
                uses.extend(fork.map(|at| (user[..=at].join("::"), used[..=at].join("::"))));
            }
        }
        uses
    }
}

fn source(src: &Path, names: [impl AsRef<Path>; 2]) -> TokenStream {
    let code = names.iter().find_map(|name| fs::read_to_string(src.join(name)).ok());
    code.unwrap_or_default().parse().unwrap()
}

fn take(tokens: &mut Tokens, word: &str) -> bool {
    tokens
        .next_if(|token| !matches!(token, TokenTree::Group(_)) && token.to_string() == word)
        .is_some()
}

/// The paths that start here, each with the name that it goes by. Braces after `::` make several.
fn paths(tokens: &mut Tokens, mut path: Segments) -> Vec<(String, Segments)> {
    while let Some(segment) = tokens.next_if(|token| matches!(token, TokenTree::Ident(_))) {
        path.extend(Some(segment.to_string()).filter(|name| name != "self" || path.is_empty()));
        if !(take(tokens, ":") && take(tokens, ":")) {
            break;
        }
        if let Some(TokenTree::Group(list)) = tokens.peek()
            && list.delimiter() == Delimiter::Brace
        {
            let (mut items, mut found) = (list.stream().into_iter().peekable(), Vec::new());
            while items.peek().is_some() {
                found.extend(paths(&mut items, path.clone()));
                items.find(|token| token.to_string() == ",");
            }
            tokens.next();
            return found;
        }
    }
    let alias = take(tokens, "as").then(|| tokens.peek().map(TokenTree::to_string)).flatten();
    Vec::from_iter(alias.or(path.last().cloned()).map(|name| (name, path)))
}

/// What is left of `uses` once all that leads into no circle, or out of none, is taken away.
fn circles(mut uses: BTreeSet<(String, String)>) -> BTreeSet<(String, String)> {
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = uses.iter().cloned().unzip();
        let before = uses.len();
        uses.retain(|(from, to)| used.contains(from) && users.contains(to));
        if uses.len() == before {
            return uses;
        }
    }
}

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut faults = Vec::new();
    for entry in fs::read_dir(crates()).unwrap().map(Result::unwrap) {
        for (user, used) in circles(Crate::in_folder(&entry.path()).uses()) {
            faults.push(format!("{}: {user} uses {used}", entry.file_name().display()));
        }
    }
    assert!(faults.is_empty(), "these imports make circles:\n{}", faults.join("\n"));
}

#[test]
fn a_layer_of_the_core_uses_only_those_below_it() {
    let height = |module: &str| LAYERS.iter().position(|&layer| layer == module);
    let uses = Crate::in_folder(&crates().join("takhrij")).uses();
    assert!(uses.contains(&("questions".into(), "answers".into())));
    for (user, used) in uses.iter().filter(|(user, _)| height(user).is_some()) {
        assert!(height(used).is_some() && height(used) < height(user), "{user} uses {used}");
    }
}

#[test]
fn a_circle_is_seen_through_a_re_export_a_list_and_a_macro() {
    let code = "pub use a::Thing as Renamed;
        mod a { use crate::{b::inner::{self, Other}, c}; }
        mod b { mod inner { fn f() { show!(super::super::Renamed::new()) } } }
        mod c { mod tests { use crate::a; } }";
    let mut found = Crate::default();
    found.read(Path::new(""), &[], code.parse().unwrap());
    let expected = [("a", "b"), ("b", "a")].map(|(user, used)| (user.into(), used.into()));
    assert_eq!(circles(found.uses()), expected.into());
}
