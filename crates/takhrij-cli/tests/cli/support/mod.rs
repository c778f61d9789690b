//! A folder with a catalog and a mirror of invented books, and the executable shut inside it.

pub(crate) mod books;
mod loopback;
pub(crate) mod model;
pub(crate) mod server;

use std::fs;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use sha1::{Digest, Sha1};
use tempfile::TempDir;

pub(crate) struct Sandbox {
    folder: TempDir,
    /// The near end of this connection holds a port on which nothing can listen.
    held: (TcpStream, TcpListener),
}

/// What a run of the executable left.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    /// The catalog and the mirror of [`books`], and no library yet.
    pub(crate) fn new() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let held = (TcpStream::connect(listener.local_addr().unwrap()).unwrap(), listener);
        let sandbox = Self { folder: tempfile::tempdir().unwrap(), held };
        sandbox.write("catalog/works.toml", books::WORKS);
        sandbox.write("catalog/files.tsv", books::files_tsv());
        for file in books::files() {
            sandbox.write(format!("mirror/{}/{}", books::REPO, file.path), file.text);
        }
        sandbox
    }

    /// With every book installed.
    pub(crate) fn with_library() -> Self {
        let sandbox = Self::new();
        sandbox.run(&["library", "add", "full", "--offline"]).exits(0);
        sandbox
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    /// Makes a `script` the program of this `name`.
    #[cfg(unix)]
    pub(crate) fn install(&self, name: &str, script: &str) {
        self.write("script", script);
        // Copied by another process: a file that this one had open for writing could be held open by
        // another test's child, and would then refuse to run.
        let (from, to) = (self.path("script"), self.path("bin").join(name));
        fs::create_dir_all(self.path("bin")).unwrap();
        assert!(Command::new("install").args([from, to]).status().unwrap().success());
    }

    /// Puts a book in the mirror, a numbered item to a page, and returns its line for `files.tsv`.
    pub(crate) fn mirror_book(&self, edition: &str, items: &[String]) -> String {
        let mut text = "######OpenITI#\n\n#META#Header#End#\n\n".to_owned();
        for (number, item) in (1..).zip(items) {
            text += &format!("# {number} - {item}\nPageV01P00{number}\n");
        }
        self.mirror_file(&format!("{edition}\t1\topeniti\tstarter"), edition, text)
    }

    /// Puts a file in the mirror, and returns its line for `files.tsv`. `columns` are the first four.
    pub(crate) fn mirror_file(&self, columns: &str, path: &str, bytes: impl AsRef<[u8]>) -> String {
        let (repo, bytes) = (books::REPO, bytes.as_ref());
        let blob = Sha1::digest([format!("blob {}\0", bytes.len()).as_bytes(), bytes].concat());
        self.write(format!("mirror/{repo}/{path}"), bytes);
        format!("{columns}\t{repo}\tc\t{path}\t{blob:x}\n")
    }

    /// Adds an edition of the garden book with these languages of hadith-db, all in the full tier.
    pub(crate) fn translate_garden(&self, languages: &[&str]) {
        let edition = "[[works.editions]]\nid = 'db-garden'\nname = 'db'\nformat = 'hadith-db'\n";
        self.write("catalog/works.toml", [books::WORKS, edition].concat());
        let mut rows = books::files_tsv();
        for (part, language) in (1..).zip(languages) {
            let text = match *language {
                "ar" => "غرس الفلاح شجر الزيتون والرمان حول البيت",
                "en" => "The farmer planted olive and pomegranate trees around the house.",
                "fr" => "Le paysan a planté des oliviers et des grenadiers autour de la maison.",
                _ => "کسان نے گھر کے گرد زیتون اور انار کے درخت لگائے",
            };
            let (columns, path) =
                (format!("db-garden\t{part}\thadith-db\tfull"), format!("garden/{language}.txt"));
            rows += &self.mirror_file(&columns, &path, format!("hadith|1|{text}\n"));
        }
        self.write("catalog/files.tsv", rows);
    }

    /// What `library list --all --json` says of a work.
    pub(crate) fn listed(&self, work: &str) -> Value {
        let all = self.run(&["library", "list", "--all", "--json"]).exits(0).json();
        all.as_array().unwrap().iter().find(|listed| listed["work"] == work).unwrap().clone()
    }

    /// The status of a citation of the garden book, for words that are only in the harbour book.
    pub(crate) fn garden_citation(&self) -> Value {
        let paste = format!("{} (Kitab al-Bustan, p. 7)", books::HARBOUR_WORDS);
        self.run(&["trace", "--json", "--offline", &paste]).json()["citations"][0]["status"].clone()
    }

    /// A loopback address that refuses connections.
    pub(crate) fn dead_address(&self) -> String {
        format!("http://{}", self.held.0.local_addr().unwrap())
    }

    /// The executable, with none of the user's variables, no upstream, and only `bin/` to find
    /// programs in.
    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_takhrij"));
        command.args(arguments).current_dir(self.folder.path()).env_clear();
        // Windows cannot open a socket without it.
        command.envs(std::env::var_os("SYSTEMROOT").map(|root| ("SYSTEMROOT", root)));
        command.env("PATH", self.path("bin")).env("TAKHRIJ_UPSTREAM", self.dead_address());
        command.env("TAKHRIJ_LIBRARY", "library").env("TAKHRIJ_CATALOG", "catalog");
        command.env("TAKHRIJ_MIRROR", "mirror");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Run {
        self.feed(arguments, "")
    }

    pub(crate) fn feed(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input.as_ref())
    }

    /// Runs without the mirror, and with `upstream` as the only source.
    pub(crate) fn download(&self, upstream: &str, arguments: &[&str]) -> Run {
        Run::of(
            self.command(arguments).env_remove("TAKHRIJ_MIRROR").env("TAKHRIJ_UPSTREAM", upstream),
            b"",
        )
    }

    /// The ids of the works held.
    pub(crate) fn held(&self) -> Vec<String> {
        let listed = self.run(&["library", "list", "--json"]).exits(0).json();
        listed
            .as_array()
            .unwrap()
            .iter()
            .map(|work| work["work"].as_str().unwrap().into())
            .collect()
    }

    /// The work of the first match for `text`.
    pub(crate) fn traced(&self, text: &str) -> Value {
        self.run(&["trace", "--json", "--offline", text]).json()["matches"][0]["work"].clone()
    }
}

impl Run {
    pub(crate) fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|threads| {
            // The executable may refuse its input without reading it all.
            threads.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    pub(crate) fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    /// It failed with one message, which has all these `words`, and printed no answer.
    #[track_caller]
    pub(crate) fn fails_with(self, words: &[&str]) {
        let errors: Vec<_> =
            self.stderr.lines().filter(|line| line.starts_with("error: ")).collect();
        let clear = matches!(errors[..], [error] if words.iter().all(|word| error.contains(word)));
        assert!(clear && self.stdout.is_empty() && self.code == Some(2), "{self:#?}");
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:#?}"))
    }

    pub(crate) fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
