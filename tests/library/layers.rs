//! Imports point down, as `docs/architecture.md` says: between the crate's modules, and between the
//! parts of the shell or of a game. No two files import each other, even by way of others. Every path
//! is resolved, however it is written.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, ItemMod, ItemUse, Macro, UseTree};

const TOP_DOWN: [&str; 9] =
    ["web", "cli", "conformance", "transcript", "shell", "keep", "games", "kit", "engine"];

/// The parts of the shell, from the top down.
const SHELL_PARTS: [&str; 17] = [
    "episode", "front", "dispatch", "commands", "response", "stakes", "strict", "scores", "keeper",
    "question", "dealer", "deferral", "recorder", "table", "input", "host", "rule",
];
/// Only these may know `Shell` itself, whose methods they hold.
const SHELL_METHODS: [&str; 4] = ["episode", "front", "dispatch", "commands"];

/// The folders of each game that has any, from the top down. `rule.rs` is below them all.
const GAME_FOLDERS: [(&str, &[&str]); 4] = [
    ("inquest", &["board", "parse", "rules", "text", "lesson", "state", "crimes", "level", "rule"]),
    ("train", &["solve", "parse", "rules", "prose", "world", "case", "rule"]),
    ("mystery", &["reader", "prose", "casebook", "deal", "cast", "logic"]),
    ("gungnir", &["saga", "trial", "rule"]),
];

/// It is no game, and any game may import it.
const SHARED_BY_GAMES: &str = "mystery";

type Path = Vec<String>;

/// Collects each path that some code mentions outside its tests, from the root of the crate.
struct Paths {
    module: Path,
    children: Vec<String>,
    found: Vec<Path>,
    /// Those of `found` that are imports, and so can be passed on.
    imported: Vec<Path>,
}

impl Paths {
    fn of(module: Path, source: &str) -> Self {
        let file = syn::parse_file(source).unwrap();
        let child =
            |item: &Item| if let Item::Mod(it) = item { Some(it.ident.to_string()) } else { None };
        let mut paths = Self {
            module,
            children: file.items.iter().filter_map(child).collect(),
            found: Vec::new(),
            imported: Vec::new(),
        };
        paths.visit_file(&file);
        paths
    }

    fn note(&mut self, written: &[String]) {
        let first = written[0].as_str();
        if !matches!(first, "crate" | "parlour" | "self" | "super")
            && !self.children.contains(&written[0])
        {
            return;
        }
        let mut path = self.module.clone();
        for segment in written {
            match segment.as_str() {
                "crate" | "parlour" => path.clear(),
                "self" => {}
                "super" => _ = path.pop(),
                _ => path.push(segment.clone()),
            }
        }
        self.found.push(path);
    }

    fn note_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.note_tree(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.note(&with(&name.ident)),
            UseTree::Rename(name) => self.note(&with(&name.ident)),
            UseTree::Glob(_) => self.note(prefix),
            UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.note_tree(prefix, tree))
            }
        }
    }

    /// The arguments of a macro need not parse, so they are searched for names joined by `::`.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons): (Path, usize) = (Vec::new(), 0);
        for token in tokens.into_iter().map(Some).chain([None]) {
            match &token {
                Some(TokenTree::Punct(mark)) if mark.as_char() == ':' => colons += 1,
                Some(TokenTree::Ident(name)) if std::mem::take(&mut colons) == 2 => {
                    path.push(name.to_string())
                }
                _ => {
                    if path.len() > 1 {
                        self.note(&path);
                    }
                    path.clear();
                    match token {
                        Some(TokenTree::Ident(name)) => path.push(name.to_string()),
                        Some(TokenTree::Group(group)) => self.note_tokens(group.stream()),
                        _ => {}
                    }
                }
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let before = self.found.len();
        self.note_tree(&[], &item.tree);
        self.imported.extend_from_slice(&self.found[before..]);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let written: Path = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        if written.len() > 1 {
            self.note(&written);
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.note_tokens(call.tokens.clone());
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            self.module.push(module.ident.to_string());
            visit::visit_item_mod(self, module);
            self.module.pop();
        }
    }
}

/// The paths in each module of the library, and what the modules that are folders pass on.
struct Crate {
    mentions: BTreeMap<Path, Paths>,
}

impl Crate {
    fn read() -> Self {
        let mut mentions = BTreeMap::new();
        for file in walkdir::WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path())
        {
            let parts = file
                .with_extension("")
                .iter()
                .skip(1)
                .map(|part| part.to_str().unwrap().to_owned())
                .collect::<Path>();
            if file.extension() == Some("rs".as_ref())
                && !parts.iter().any(|part| part == "tests" || part == "main")
            {
                let module: Path =
                    parts.into_iter().filter(|part| part != "mod" && part != "lib").collect();
                mentions
                    .insert(module.clone(), Paths::of(module, &fs::read_to_string(file).unwrap()));
            }
        }
        Self { mentions }
    }

    /// Where a name that a module only passes on really is, as `crate::Shell` is in `shell`.
    fn resolve(&self, path: &Path) -> Path {
        for depth in (0..path.len()).rev() {
            let Some(mentions) = self.mentions.get(&path[..depth]) else { continue };
            let is_module = self.mentions.contains_key(&path[..=depth]);
            let source = mentions
                .imported
                .iter()
                .find(|it| it.last() == Some(&path[depth]) && **it != path[..=depth]);
            return source
                .filter(|_| !is_module)
                .map_or(path.clone(), |source| self.resolve(source));
        }
        path.clone()
    }
}

/// For each module, the siblings that it imports. A folder imports whatever its files do.
type Imports = BTreeMap<Path, BTreeSet<Path>>;

impl Crate {
    fn imports_between_siblings(&self) -> Imports {
        let mut imports = Imports::new();
        for (from, paths) in &self.mentions {
            for to in paths.found.iter().map(|path| self.resolve(path)) {
                let shared =
                    from.iter().zip(&to).take_while(|(ours, theirs)| ours == theirs).count();
                if let (Some(from), Some(to)) = (from.get(..=shared), to.get(..=shared))
                    && self.mentions.contains_key(to)
                {
                    imports.entry(from.into()).or_default().insert(to.into());
                }
            }
        }
        imports
    }
}

/// The shortest chain of imports that leads from `start` back to it, if there is one.
fn cycle(imports: &Imports, start: &Path) -> Option<String> {
    let (mut chains, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(chain) = chains.pop_front() {
        for next in imports.get(*chain.last()?).into_iter().flatten() {
            let longer = [&chain[..], &[next]].concat();
            if next == start {
                return Some(
                    longer.iter().map(|it| it.join("::")).collect::<Vec<_>>().join(" -> "),
                );
            }
            chains.extend(seen.insert(next).then_some(longer));
        }
    }
    None
}

fn fault(from: &[String], to: &[String]) -> Option<&'static str> {
    let rank = |order: &[&str], name: &String| order.iter().position(|it| it == name);
    match (from, to) {
        ([games, one, ..], [also, other, ..])
            if games == "games" && also == games && one != other =>
        {
            (other != SHARED_BY_GAMES).then_some("another game")
        }
        ([games, game, from, ..], [also, _, to, ..]) if games == "games" && also == games => {
            let order = GAME_FOLDERS.iter().find(|(id, _)| id == game)?.1;
            // In a game that is all folders, nothing in them may lean on the files above.
            let is_all_folders = game == "train" || game == SHARED_BY_GAMES;
            match (rank(order, from)?, rank(order, to)) {
                (from, Some(to)) => (to < from).then_some("a folder above it"),
                (_, None) => is_all_folders.then_some("the top of its game"),
            }
        }
        ([shell, from, ..], [also, to, ..]) if shell == "shell" && also == shell => {
            match rank(&SHELL_PARTS, to) {
                Some(to) => (to < rank(&SHELL_PARTS, from)?).then_some("a part above it"),
                None => (!SHELL_METHODS.contains(&&**from)).then_some("the top of the shell"),
            }
        }
        ([from, ..], [to, ..]) => {
            (rank(&TOP_DOWN, to)? < rank(&TOP_DOWN, from)?).then_some("a layer above it")
        }
        _ => None,
    }
}

#[test]
fn every_import_points_down() {
    let library = Crate::read();
    let mut faults = Vec::new();
    for (module, paths) in &library.mentions {
        for path in paths.found.iter().map(|path| library.resolve(path)) {
            faults.extend(fault(module, &path).map(|what| {
                format!("{} imports {}, from {what}", module.join("::"), path.join("::"))
            }));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_files_import_each_other() {
    let imports = Crate::read().imports_between_siblings();
    let cycles: Vec<String> = imports.keys().filter_map(|start| cycle(&imports, start)).collect();
    assert!(cycles.is_empty(), "{}", cycles.join("\n"));
}

#[test]
fn a_cycle_is_seen_through_what_a_module_passes_on() {
    let mut library = Crate::read();
    let reply: Path = ["engine", "reply"].map(String::from).into();
    library.mentions.insert(reply.clone(), Paths::of(reply.clone(), "use super::Listing;"));
    assert_eq!(
        cycle(&library.imports_between_siblings(), &reply).unwrap(),
        "engine::reply -> engine::listing -> engine::reply"
    );
}

#[test]
fn every_module_and_every_part_of_the_shell_or_a_game_has_its_place() {
    for module in Crate::read().mentions.keys() {
        assert!(module.first().is_none_or(|top| TOP_DOWN.contains(&&**top)), "{module:?}");
        if let [shell, part, ..] = &module[..]
            && shell == "shell"
        {
            assert!(SHELL_PARTS.contains(&&**part), "{module:?}");
        }
        if let [games, game, folder, _, ..] = &module[..]
            && games == "games"
        {
            let is_listed =
                GAME_FOLDERS.iter().any(|(id, order)| id == game && order.contains(&&**folder));
            assert!(is_listed, "{module:?}");
        }
    }
}

#[test]
fn a_path_upwards_is_seen_however_it_is_written() {
    let library = Crate::read();
    for (module, source) in [
        ("engine::turn", "use crate::{engine::Reply, shell::{Host, Shell}};"),
        ("engine::turn", "use super::super::keep as disk;"),
        ("engine::turn", "use crate::Shell;"),
        ("shell::keeper::saving", "use crate::shell::scores::Scoreboard;"),
        ("shell::input::help", "use crate::Shell;"),
        ("kit::deed", "fn f() { println!(\"{}\", parlour::games().ids().count()); }"),
        ("games::key::text", "use super::super::mirror::*;"),
        ("games::train::world::item", "fn f(_: crate::games::train::prose::view::Detail) {}"),
        ("games::mystery::deal::plot", "use crate::games::train::Train;"),
        ("games::mystery::logic::judge", "use crate::games::mystery::Mystery;"),
        ("games::train::prose::text", "use crate::games::train::solver;"),
    ] {
        let module: Path = module.split("::").map(String::from).collect();
        let paths = Paths::of(module.clone(), source);
        assert!(
            paths.found.iter().any(|path| fault(&module, &library.resolve(path)).is_some()),
            "{source}"
        );
    }
}
