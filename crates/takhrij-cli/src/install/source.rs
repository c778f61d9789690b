//! Where pinned files can be had, and the order in which to ask.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::Result;
use takhrij::SourceFile;

use super::http::{Host, LARGEST_FILE, Trouble};
use crate::context::Context;
use crate::output::{self, progress::Meter};

const GITHUB: &str = "https://raw.githubusercontent.com";
const ARCHIVES: &str = "https://codeload.github.com";
const CDN: &str = "https://cdn.jsdelivr.net";
/// The CDN refuses a larger file.
const LARGEST_ON_CDN: u64 = 20_000_000;

pub(super) enum Source {
    Folder(PathBuf),
    Mirror(Host),
    /// The tarballs of commits.
    Archives(Host),
    /// jsDelivr, which serves GitHub's files by commit.
    Cdn(Host),
    Upstream(Host),
}

impl Source {
    pub(super) fn all(context: &Context) -> Result<Vec<Self>> {
        let mut sources = Vec::new();
        if let Some(mirror) = context.mirror() {
            let text = mirror.to_string_lossy();
            let folder = text.strip_prefix("file://").map_or(mirror, Path::new);
            if folder.is_dir() {
                sources.push(Self::Folder(folder.to_owned()));
            } else if !folder.to_string_lossy().contains("://") {
                output::note(&format!("Skipping the mirror {}: no such folder.", folder.display()));
            } else if context.offline {
                output::warn(
                    "skipping the mirror: it is an address, and --offline connects to nothing",
                );
            } else {
                sources.push(Self::Mirror(Host::new(&text)?));
            }
        }
        let given = |name| env::var(name).ok().filter(|value| !value.trim().is_empty());
        match given("TAKHRIJ_UPSTREAM") {
            _ if context.offline => {}
            Some(upstream) => sources.push(Self::Upstream(Host::new(&upstream)?)),
            None => sources.extend(Self::public([ARCHIVES, CDN, GITHUB], given("GITHUB_TOKEN"))?),
        }
        Ok(sources)
    }

    /// Without a token, GitHub's few requests are kept for what the CDN does not have.
    pub(super) fn public(
        [archives, cdn, github]: [&str; 3],
        token: Option<String>,
    ) -> Result<[Self; 3]> {
        let (archives, cdn) = (Self::Archives(Host::new(archives)?), Self::Cdn(Host::cdn(cdn)?));
        let (has_token, github) = (token.is_some(), Self::Upstream(Host::github(github, token)?));
        Ok(if has_token { [archives, github, cdn] } else { [archives, cdn, github] })
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::Folder(folder) => format!("the mirror {}", folder.display()),
            Self::Mirror(host) => format!("the mirror {host}"),
            Self::Archives(host) | Self::Cdn(host) | Self::Upstream(host) => host.to_string(),
        }
    }

    /// Where it may have `file`: for [`Self::Archives`], in which archive.
    pub(super) fn paths(&self, file: &SourceFile) -> Vec<String> {
        let SourceFile { repo, commit, path, .. } = file;
        match self {
            Self::Folder(_) | Self::Mirror(_) => {
                vec![format!("{repo}/{path}.zst"), format!("{repo}/{path}")]
            }
            Self::Archives(_) => vec![format!("{repo}/tar.gz/{commit}")],
            Self::Cdn(_) if file.size() > LARGEST_ON_CDN => Vec::new(),
            Self::Cdn(_) => vec![format!("gh/{repo}@{commit}/{path}")],
            Self::Upstream(_) => vec![format!("{repo}/{commit}/{path}")],
        }
    }

    /// `None` if the source answers that it has no such file.
    pub(super) fn get(&self, path: &str, meter: &mut Meter) -> Result<Option<Vec<u8>>, Trouble> {
        match self {
            Self::Folder(folder) => match fs::read(folder.join(path)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
                read => read.map(Some).map_err(|e| format!("cannot give {path} ({e})").into()),
            },
            Self::Archives(host) => host.get(path, super::archive::LARGEST_PACKED, meter),
            Self::Mirror(host) | Self::Cdn(host) | Self::Upstream(host) => {
                host.get(path, LARGEST_FILE, meter)
            }
        }
    }
}
