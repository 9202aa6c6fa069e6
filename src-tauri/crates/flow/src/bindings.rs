//! Writes the interface's types and commands, and fails if the committed ones were stale.

use std::{any::type_name, collections::BTreeMap, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::{Event, commands, reply::CommandError};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/backend/generated");
const HEADER: &str = "// Written by `cargo test -p clearwater-flow`.\n\n";

pub struct Bindings {
    config: Config,
    /// By name: the Rust type that has it, and its declaration.
    types: BTreeMap<String, (&'static str, String)>,
    commands: String,
}

impl TypeVisitor for Bindings {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let (name, owner) = (T::ident(&self.config), type_name::<T::WithoutGenerics>());
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.types.insert(name.clone(), (owner, text)) {
            Some((other, _)) => assert_eq!(other, owner, "two types are named {name}"),
            None => T::visit_dependencies(self),
        }
    }
}

impl Bindings {
    pub fn name_of<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub fn add_command<T: TS + 'static>(
        &mut self,
        docs: &[&str],
        name: &str,
        args: &[(&str, String)],
    ) {
        let answer = self.name_of::<T>();
        let typed: Vec<_> = args.iter().map(|(arg, kind)| format!("{arg}: {kind}")).collect();
        let names: Vec<_> = args.iter().map(|(arg, _)| *arg).collect();
        let mut words = name.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        let method = words.fold(first, |all, word| all + &word[..1].to_uppercase() + &word[1..]);
        if !docs.is_empty() {
            self.commands += &format!("  /**{} */\n", docs.concat());
        }
        self.commands += &format!(
            "  {method}: ({}) => call<{answer}>('{name}', {{ {} }}),\n",
            typed.join(", "),
            names.join(", ")
        );
    }
}

#[test]
fn the_committed_bindings_are_current() {
    let config = Config::new().with_large_int("number");
    let mut bindings = Bindings { config, types: BTreeMap::new(), commands: String::new() };
    commands::describe(&mut bindings);
    bindings.visit::<(Event, CommandError)>();

    let Bindings { types, commands, .. } = bindings;
    let code = commands.lines().filter(|line| !line.starts_with("  /**"));
    let words: Vec<_> = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric())).collect();
    let is_used = |name: &&str| words.contains(name);
    let used: Vec<_> = types.keys().map(String::as_str).filter(is_used).collect();
    let commands = format!(
        "import {{ call }} from '../transport';\nimport type {{ {} }} from './types';\n\n\
        /** A command that fails rejects with a `CommandError`. */\n\
        export const commands = {{\n{commands}}};\n",
        used.join(", ")
    );
    let types: Vec<_> = types.into_values().map(|(_, text)| text).collect();

    let mut stale = Vec::new();
    for (name, text) in [("types.ts", types.join("\n")), ("commands.ts", commands)] {
        let (path, text) = (format!("{FOLDER}/{name}"), format!("{HEADER}{text}"));
        if fs::read_to_string(&path).unwrap_or_default().lines().ne(text.lines()) {
            fs::write(path, text).unwrap();
            stale.push(name);
        }
    }
    assert!(stale.is_empty(), "{stale:?} were stale and are now rewritten; commit them");
}
