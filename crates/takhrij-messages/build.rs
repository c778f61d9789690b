//! Writes a type for each English message, with a field for each argument, so that the compiler
//! refuses a `msg!` whose id or arguments the file does not have.

#[path = "src/outline.rs"]
mod outline;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=data/en.ftl");
    let mut types = String::new();
    for (id, text) in outline::messages(&std::fs::read_to_string("data/en.ftl")?) {
        let fields = outline::names_after("$", &text).into_iter();
        let fields: String = fields.map(|name| format!("pub {name}: (),")).collect();
        types += &format!("pub struct {id} {{ {fields} }}\n");
    }
    let folder = std::env::var_os("OUT_DIR").ok_or(std::io::ErrorKind::NotFound)?;
    std::fs::write(std::path::Path::new(&folder).join("ids.rs"), types)
}
