//! The public hosts, each played by a server on loopback. The executable cannot be pointed at them.

#[allow(dead_code, reason = "the executable's tests use the rest")]
#[path = "../../tests/cli/support/loopback.rs"]
mod loopback;

use std::io::Write;

use flate2::write::GzEncoder;
use loopback::{Server, response};
use sha1::{Digest, Sha1};
use takhrij::{Catalog, SourceFile, Tier, Update};

use super::fetch::{self, Shortfall};
use super::source::Source;
use super::{Wanted, archive, language, wanted};

const TOKEN: &str = "made-up-token";

/// Each file's text is its name.
fn files(repo: &str, count: usize) -> Vec<SourceFile> {
    let file = |number| {
        let mut file = SourceFile::default();
        (file.repo, file.commit, file.path) = (repo.into(), "c0".into(), format!("db/{number}"));
        let text = format!("{number}");
        file.blob = format!("{:x}", Sha1::digest(format!("blob {}\0{text}", text.len())));
        file
    };
    (0..count).map(file).collect()
}

fn archived() -> Vec<SourceFile> {
    files("AhmedBaset/hadith-json", 40)
}

fn serve(path: &str, _: usize) -> Vec<u8> {
    response(200, "", path.rsplit('/').next().unwrap().as_bytes())
}

fn always(status: u16, headers: &'static str) -> Server {
    Server::new(move |_, _| response(status, headers, b""))
}

fn tarball(entries: impl Iterator<Item = (String, String)>) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    // GitHub's archives open with the commit's id.
    let mut header = tar::Header::new_ustar();
    header.set_entry_type(tar::EntryType::XGlobalHeader);
    header.set_size(14);
    archive.append_data(&mut header, "pax_global_header", &b"14 comment=c0\n"[..]).unwrap();
    for (path, text) in entries {
        let mut header = tar::Header::new_ustar();
        header.set_size(text.len() as u64);
        archive.append_data(&mut header, format!("books-c0/{path}"), text.as_bytes()).unwrap();
    }
    let mut packer = archive.into_inner().unwrap();
    packer.flush().unwrap();
    packer.finish().unwrap()
}

/// `hosts` are those of the archives, the CDN and GitHub's files.
fn fetch(hosts: [&Server; 3], token: Option<&str>, files: &[SourceFile]) -> Shortfall {
    let folder = tempfile::tempdir().unwrap();
    let update = Update::begin(folder.path()).unwrap();
    let sources = Source::public(hosts.map(|host| &*host.address), token.map(Into::into)).unwrap();
    let shortfall = fetch::from(&sources, &update, files.iter().collect()).unwrap();
    assert_eq!(files.iter().filter(|file| !update.has(file)).count(), shortfall.missing);
    shortfall
}

fn tokens_sent(server: &Server) -> usize {
    server.headers().iter().filter(|line| line.contains(TOKEN)).count()
}

#[test]
fn an_archive_saves_the_requests_for_the_files_that_it_has_right() {
    let entries =
        (1..50).map(|n| (format!("db/{n}"), if n == 7 { "x".into() } else { n.to_string() }));
    let packed = tarball(entries);
    let archives = Server::new(move |_, _| response(200, "", &packed));
    let (cdn, github) = (Server::new(serve), Server::new(serve));
    assert_eq!(fetch([&archives, &cdn, &github], None, &archived()).missing, 0);
    assert_eq!(archives.requests(), ["/AhmedBaset/hadith-json/tar.gz/c0"]);
    let mut asked = cdn.requests();
    asked.sort();
    assert_eq!(asked, [0, 7].map(|n| format!("/gh/AhmedBaset/hadith-json@c0/db/{n}")));
    assert_eq!(github.requests(), [""; 0]);
}

#[test]
fn no_archive_is_fetched_for_a_few_files_or_of_a_large_repository() {
    let (archives, others) = (always(404, ""), Server::new(serve));
    for files in [&archived()[..5], &files("town/books", 40)] {
        assert_eq!(fetch([&archives, &others, &others], None, files).missing, 0);
    }
    assert_eq!(archives.requests(), [""; 0]);
}

#[test]
fn the_files_of_a_bad_or_throttled_archive_come_one_by_one() {
    let broken = Server::new(|_, _| response(200, "", b"Please log in"));
    for archives in [broken, always(429, "Retry-After: 3600\r\n"), always(404, "")] {
        let others = Server::new(serve);
        assert_eq!(fetch([&archives, &others, &others], None, &archived()).missing, 0);
        assert_eq!((archives.requests().len(), others.requests().len()), (1, 40));
    }
}

#[test]
fn an_archive_may_not_unpack_beyond_its_bound() {
    let entries = [("db/0", "0".into()), ("padding", " ".repeat(1 << 20)), ("db/1", "1".into())];
    let packed = tarball(entries.into_iter().map(|(path, text)| (path.into(), text)));
    let (files, mut taken) = (archived(), Vec::new());
    let unpacked = archive::unpack(1 << 16, &packed, &[&files[0], &files[1]], |_, bytes| {
        taken.push(bytes.to_vec());
        true
    });
    assert!(unpacked.unwrap_err().to_string().contains("unpacks to more"));
    assert_eq!(taken, [b"0"]);
}

#[test]
fn github_is_asked_for_what_the_cdn_refuses_fails_at_or_has_wrong() {
    let github = Server::new(serve);
    let moved = format!("Location: {}/moved\r\n", github.address);
    let cdn = Server::new(move |path, before| match path.rsplit('/').next().unwrap() {
        "0" => response(403, "", b"File size exceeded the configured limit of 20 MB."),
        "1" => response(301, &moved, b""),
        "2" => response(200, "", b"something else"),
        "3" => response(504, "Retry-After: 0\r\n", b""),
        _ => serve(path, before),
    });
    let mut files = files("town/books", 60);
    files[4].estimate = Some(30_000_000);
    assert_eq!(fetch([&always(404, ""), &cdn, &github], None, &files).missing, 0);
    let mut asked = github.requests();
    asked.sort();
    assert_eq!(asked, [0, 1, 2, 3, 4].map(|n| format!("/town/books/c0/db/{n}")));
    assert!(!cdn.requests().iter().any(|path| path.ends_with("/4")));
}

#[test]
fn where_every_host_fails_the_limit_is_named_and_a_token_suggested() {
    let cdn = Server::new(|_, _| response(200, "", b"something else"));
    let github = always(429, "Retry-After: 3600\r\n");
    let short = fetch([&always(404, ""), &cdn, &github], None, &files("town/books", 2));
    assert!(short.refuse_wrong_files().is_ok() && short.cause().contains("rate limit"));
    assert!(short.advice().contains("GITHUB_TOKEN"));
    let short = fetch([&always(404, ""), &cdn, &github], Some(TOKEN), &files("town/books", 2));
    assert!(short.limit().is_some() && !short.advice().contains("GITHUB_TOKEN"));
}

#[test]
fn the_token_goes_to_github_alone_and_follows_no_redirect() {
    let (archives, cdn, elsewhere) = (always(404, ""), Server::new(serve), Server::new(serve));
    let moved = format!("Location: {}/0\r\n", elsewhere.address);
    let github = Server::new(move |path, before| match path.rsplit('/').next().unwrap() {
        "0" => response(302, &moved, b""),
        "1" => response(404, "", b""),
        _ => serve(path, before),
    });
    assert_eq!(fetch([&archives, &cdn, &github], Some(TOKEN), &archived()).missing, 0);
    // A file that is missing without the token too says nothing against the token.
    assert_eq!((github.requests().len(), tokens_sent(&github)), (41, 40));
    for other in [archives, cdn, elsewhere] {
        assert_eq!((other.requests().len(), tokens_sent(&other)), (1, 0));
    }
}

#[test]
fn a_rejected_or_malformed_token_is_dropped() {
    for (token, status) in [(TOKEN, 401), (TOKEN, 404), ("made-up-token\nand more", 404)] {
        let github = Server::with_headers(move |path, headers, before| {
            match headers.iter().any(|line| line.contains(TOKEN)) {
                true => response(status, "", b""),
                false => serve(path, before),
            }
        });
        let absent = always(404, "");
        let files = files("town/books", 40);
        assert_eq!(fetch([&absent, &absent, &github], Some(token), &files).missing, 0);
        // Each of the connections may have tried it once.
        assert!(tokens_sent(&github) <= if token == TOKEN { 6 } else { 0 });
    }
}

#[test]
fn the_starter_tier_opens_with_the_quran_and_fits_in_an_hours_requests() {
    let files = wanted::in_order(&Wanted::tier(Tier::Full, Catalog::builtin()));
    assert!(files.is_sorted_by_key(|file| file.tier) && files[0].path.contains("Quran"));
    let starter: Vec<_> = files.into_iter().filter(|file| file.tier == Tier::Starter).collect();
    let batches = archive::batches(starter.iter().copied());
    assert!(starter.len() - batches.concat().len() + batches.len() <= 60);
}

#[test]
fn a_language_of_the_catalog_brings_what_it_is_read_with_and_no_other_language() {
    let editions = |code: &str| {
        let wanted = language::wanted(code, Catalog::builtin());
        let files: Vec<_> = wanted.into_iter().flat_map(|wanted| wanted.files).collect();
        assert!(files.iter().filter_map(|file| file.language()).all(|l| l == code || l == "en"));
        files.into_iter().map(|file| file.edition.as_str()).collect::<Vec<_>>()
    };
    let (urdu, persian) = (editions("ur"), editions("fa"));
    for edition in ["quran-json", "db-malik", "db-nasai", "json-nasai"] {
        assert!(urdu.contains(&edition), "{edition}");
    }
    for edition in ["tanzil-fa", "nahj-fa", "thaqalayn-nahj", "shia-hadith", "mafatih-fa"] {
        assert!(persian.contains(&edition) && !urdu.contains(&edition), "{edition}");
    }
    assert!(persian.contains(&"quran-json"));
}
