//! The options that every command has, and what they lead to.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context as _, Result, anyhow};
use etcetera::BaseStrategy;
use takhrij::Catalog;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub(crate) struct Context {
    /// Write one JSON value to standard output
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Write to this file, in UTF-8, what would go to standard output
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Connect to nothing
    #[arg(long, global = true)]
    pub(crate) offline: bool,
    /// Where the library lives [default: takhrij in the platform's data folder]
    #[arg(long, global = true, env = "TAKHRIJ_LIBRARY", value_name = "DIR")]
    library: Option<OsString>,
    /// A copy of the source files, tried before upstream
    // An address may hold a password, so the help does not show it.
    #[arg(long, global = true, env = "TAKHRIJ_MIRROR", hide_env_values = true)]
    #[arg(value_name = "DIR_OR_URL")]
    mirror: Option<OsString>,
    /// A folder with works.toml and files.tsv, to use instead of the built-in catalog
    #[arg(long, global = true, env = "TAKHRIJ_CATALOG", value_name = "DIR")]
    catalog: Option<OsString>,
    #[arg(skip)]
    own_catalog: OnceLock<Catalog>,
}

impl Context {
    /// The library's folder, which need not exist.
    pub(crate) fn folder(&self) -> Result<PathBuf> {
        if let Some(folder) = given(&self.library) {
            return Ok(folder.to_owned());
        }
        let base = etcetera::base_strategy::choose_native_strategy()
            .map_err(|_| anyhow!("there is no home folder for the library; pass --library DIR"))?;
        Ok(base.data_dir().join("takhrij"))
    }

    pub(crate) fn mirror(&self) -> Option<&Path> {
        given(&self.mirror)
    }

    /// Parsing a catalog takes milliseconds, so only commands that change or list the library do.
    pub(crate) fn catalog(&self) -> Result<&Catalog> {
        let Some(folder) = given(&self.catalog) else { return Ok(Catalog::builtin()) };
        if let Some(catalog) = self.own_catalog.get() {
            return Ok(catalog);
        }
        let read = |name: &str| {
            let path = folder.join(name);
            fs::read_to_string(&path)
                .with_context(|| format!("cannot read the catalog's {}", path.display()))
        };
        let catalog = Catalog::parse(&read("works.toml")?, &read("files.tsv")?)
            .with_context(|| format!("the catalog in {} has a fault", folder.display()))?;
        Ok(self.own_catalog.get_or_init(|| catalog))
    }
}

/// An empty variable counts as unset.
fn given(value: &Option<OsString>) -> Option<&Path> {
    value.as_ref().filter(|value| !value.is_empty()).map(Path::new)
}
