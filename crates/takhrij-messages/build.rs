//! Joins each language's files into one, and writes a type for each English message, with a field
//! for each argument, so that the compiler refuses a `msg!` whose id or arguments are unknown.

use std::path::{Path, PathBuf};
use std::{fs, io};

#[path = "src/outline.rs"]
mod outline;

fn joined(folder: &Path) -> io::Result<String> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    paths.sort();
    paths.iter().map(|path| Ok(fs::read_to_string(path)? + "\n")).collect()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    for entry in fs::read_dir("data")? {
        let entry = entry?;
        if entry.path().is_dir() {
            fs::write(out.join(entry.file_name()).with_extension("ftl"), joined(&entry.path())?)?;
        }
    }
    let mut types = String::new();
    for (id, text) in outline::messages(&fs::read_to_string(out.join("en.ftl"))?) {
        let fields = outline::names_after("$", &text).into_iter();
        let fields: String = fields.map(|name| format!("pub {name}: (),")).collect();
        types += &format!("pub struct {id} {{ {fields} }}\n");
    }
    fs::write(out.join("ids.rs"), types)
}
