//! The read-only commands, as types. The command line, the API, the MCP tools and the pages all ask
//! through them. Their doc comments are read by users, in the OpenAPI document and the tools' schemas.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use takhrij_messages::{Locale, say};
use takhrij_text::input::{MOST_WORDS, count_words, repair};

use crate::matching::finding::check_length;
use crate::{
    AuditOptions, Catalog, Citation, Document, Error, Filter, GraphOptions, Kind, Library,
    ParallelsOptions, ReadOptions, Result, SearchOptions, Stop, TraceOptions, Tradition,
};

/// A program that puts questions, and supplies what they are answered from.
pub trait Asker {
    type Error: From<Error>;
    /// Whether it asks for others, whose lists are limited and who are not told where files lie.
    const SERVES: bool;

    fn library(&self) -> Result<&Library, Self::Error>;
    fn folder(&self) -> Result<PathBuf, Self::Error>;
    fn catalog(&self) -> Result<&Catalog, Self::Error>;

    /// Whom its answers and errors are worded for. Its library must have the same.
    fn locale(&self) -> Locale {
        Locale::default()
    }

    /// It ends the work that needs no open library.
    fn stop(&self) -> Stop {
        Stop::new()
    }
}

pub trait Question: DeserializeOwned + JsonSchema {
    /// The command's words, with slashes between them.
    const NAME: &str;
    /// Whether a request's body is a file, and its fields are in the query string.
    const TAKES_FILE: bool = false;
    type Answer: Serialize + JsonSchema;

    fn with_file(self, _bytes: &[u8]) -> Self {
        self
    }

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error>;
}

/// A page's or a list's length, where the user gave one. Only a server is held to `most`.
fn length<A: Asker>(
    asker: &A,
    name: &str,
    given: Option<usize>,
    usual: usize,
    most: usize,
) -> Result<usize> {
    match given.unwrap_or(usual) {
        number if A::SERVES && !(1..=most).contains(&number) => {
            Err(Error::Input(say!(asker.locale(), field_out_of_range, name, most)))
        }
        0 => Err(Error::Input(say!(asker.locale(), field_zero, name))),
        number => Ok(number),
    }
}

fn repaired(asker: &impl Asker, paste: &str) -> Result<String> {
    check_length(paste).map_err(|cause| Error::Input(asker.locale().say(&cause)))?;
    repaired_whole(asker, paste)
}

/// As [`repaired`], for a text that may be a whole book.
fn repaired_whole(asker: &impl Asker, text: &str) -> Result<String> {
    if text.len() > MOST_WORDS && count_words(text) > MOST_WORDS {
        return Err(Error::Input(say!(asker.locale(), too_many["words"], limit = MOST_WORDS)));
    }
    Ok(repair(text).map_err(|cause| Error::Input(asker.locale().say(&cause.message())))?.text)
}

#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Filters {
    /// Only these works, each by its id or words of its title.
    pub work: Vec<String>,
    /// Only works by these authors.
    pub author: Vec<String>,
    /// Only authors of these schools.
    pub tradition: Vec<Tradition>,
    /// Only these kinds of book.
    pub kind: Vec<Kind>,
    /// Only authors who died in these centuries AH: 3 is the years 201 to 300.
    pub century: Vec<u32>,
}

impl Filters {
    fn filter(&self) -> Filter {
        let Self { work, author, tradition, kind, century } = self.clone();
        Filter {
            works: work,
            authors: author,
            traditions: tradition,
            kinds: kind,
            centuries: century,
        }
    }
}

/// Finds where a hadith stands in the books, what its retelling changed, and whether its citations
/// hold. Found does not mean authentic, and not found does not mean fabricated.
#[derive(Default, Deserialize, JsonSchema)]
pub struct Trace {
    /// The text as it circulates, in Arabic or in translation, with any citations.
    pub text: String,
    /// The most matches to give: 10 by default, 200 at most.
    pub limit: Option<usize>,
    /// Also give each feature's part in the scores.
    #[serde(default)]
    pub explain: bool,
    #[serde(flatten)]
    pub filters: Filters,
}

impl Question for Trace {
    const NAME: &str = "trace";
    type Answer = crate::Trace;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let usual = TraceOptions::default();
        let limit = length(asker, "limit", self.limit, usual.limit, 200)?;
        let options =
            TraceOptions { limit, filter: self.filters.filter(), explain: self.explain, ..usual };
        let text = repaired(asker, &self.text)?;
        Ok(asker.library()?.trace_with(&text, &options)?)
    }
}

/// Finds every hadith and verse that a sermon, an article or a draft answer quotes, and checks each
/// against the books.
#[derive(Deserialize, JsonSchema)]
pub struct Audit {
    /// The whole document, as plain text or Markdown.
    pub text: String,
    /// Take each paragraph as one quotation, as in a list of sayings.
    #[serde(default)]
    pub each_paragraph: bool,
}

impl Question for Audit {
    const NAME: &str = "audit";
    type Answer = crate::Audit;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let document =
            Document::from_text(&self.text).map_err(|cause| Error::Input(cause.to_string()))?;
        audit(asker, &document, self.each_paragraph)
    }
}

/// Audits the file that is sent as the body.
#[derive(Deserialize, JsonSchema)]
pub struct AuditFile {
    /// The file's name. Its ending tells the format, where the content does not.
    name: String,
    /// The column of a table, by its header or its number.
    column: Option<String>,
    /// Take each paragraph, message or cell as one quotation, as in a list of sayings.
    #[serde(default)]
    pub each_paragraph: bool,
    #[serde(skip)]
    bytes: Vec<u8>,
}

impl AuditFile {
    pub fn document(
        asker: &impl Asker,
        name: &str,
        bytes: &[u8],
        column: Option<&str>,
    ) -> Result<Document> {
        let (mut options, locale, stop) = (ReadOptions::default(), asker.locale(), asker.stop());
        options.locale = locale;
        options.column = column.filter(|column| !column.trim().is_empty()).map(str::to_owned);
        let read = Document::read_until(name, bytes, &options, move || stop.is_due());
        asker.stop().check()?;
        read.map_err(|cause| Error::Input(say!(locale, file_unread, name, cause = cause.message())))
    }
}

impl Question for AuditFile {
    const NAME: &str = "audit/file";
    const TAKES_FILE: bool = true;
    type Answer = crate::Audit;

    fn with_file(self, bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), ..self }
    }

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let document = Self::document(asker, &self.name, &self.bytes, self.column.as_deref())?;
        audit(asker, &document, self.each_paragraph)
    }
}

pub fn audit<A: Asker>(
    asker: &A,
    document: &Document,
    each_paragraph: bool,
) -> Result<crate::Audit, A::Error> {
    let options = AuditOptions { each_paragraph };
    Ok(asker.library()?.audit_document(document, &options, |_, _| {})?)
}

/// Reads the citations in a text, however they are spelled.
#[derive(Deserialize, JsonSchema)]
pub struct Cite {
    /// Any text.
    pub text: String,
}

/// The citations in a text.
#[derive(Serialize, JsonSchema)]
pub struct Citations {
    /// In the order of the text.
    pub citations: Vec<Citation>,
}

impl Question for Cite {
    const NAME: &str = "cite";
    type Answer = Citations;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let text = repaired_whole(asker, &self.text)?;
        let citations =
            asker.library().map_or_else(|_| crate::cite(&text), |held| held.cite(&text));
        Ok(Citations { citations })
    }
}

/// Lists the places where a saying or a report stands, with what scholars said of it.
#[derive(Default, Deserialize, JsonSchema)]
pub struct Parallels {
    /// A ref from another answer, or a report's text.
    pub text: String,
    /// The page, from 1.
    pub page: Option<usize>,
    /// Matches on a page, 1000 at most.
    pub per_page: Option<usize>,
    #[serde(flatten)]
    pub filters: Filters,
}

impl Question for Parallels {
    const NAME: &str = "parallels";
    type Answer = crate::Parallels;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let options = ParallelsOptions {
            page: self.page.unwrap_or(1),
            per_page: length(
                asker,
                "per_page",
                self.per_page,
                ParallelsOptions::default().per_page,
                1000,
            )?,
            filter: self.filters.filter(),
        };
        Ok(asker.library()?.parallels_with(&repaired(asker, &self.text)?, &options)?)
    }
}

/// Writes the takhrij paragraph of a saying, for a footnote: who collected it from which Companion,
/// and what named scholars said of it.
#[derive(Deserialize, JsonSchema)]
pub struct Footnote {
    /// A ref from another answer, or the text of a saying or a report.
    pub text: String,
    /// The paragraph's language: en, which is the default, or ar.
    pub language: Option<String>,
}

impl Question for Footnote {
    const NAME: &str = "footnote";
    type Answer = crate::Footnote;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let language = self.language.as_deref().unwrap_or("en");
        Ok(asker.library()?.footnote(&repaired(asker, &self.text)?, language)?)
    }
}

/// Parts a report's chain from its text, and lists its narrators.
#[derive(Deserialize, JsonSchema)]
pub struct Chain {
    /// A ref from another answer, or a report in Arabic.
    pub text: String,
}

impl Question for Chain {
    const NAME: &str = "chain";
    type Answer = crate::Isnad;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let text = repaired(asker, &self.text)?;
        let is_ref = text.contains('@') && !text.trim().contains(char::is_whitespace);
        match asker.library() {
            Err(_) if !is_ref => Ok(crate::chain(&text)),
            library => Ok(library?.chain(&text)?),
        }
    }
}

/// Aligns a report's witnesses word by word.
#[derive(Deserialize, JsonSchema)]
pub struct Compare {
    /// Several refs with spaces between them; or one ref or text, to compare its witnesses.
    pub text: String,
    /// The most witnesses to take from a family: 12 by default, 100 at most.
    pub limit: Option<usize>,
}

impl Question for Compare {
    const NAME: &str = "compare";
    type Answer = crate::Collation;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let limit = length(asker, "limit", self.limit, 12, 100)?;
        Ok(asker.library()?.compare_typed(&repaired(asker, &self.text)?, limit)?)
    }
}

/// Merges the chains of a report's witnesses into one graph.
#[derive(Default, Deserialize, JsonSchema)]
pub struct Graph {
    /// A ref from another answer, or a report's text.
    pub text: String,
    /// The most witnesses to draw: 60 by default, 200 at most.
    pub limit: Option<usize>,
    #[serde(flatten)]
    pub filters: Filters,
}

impl Question for Graph {
    const NAME: &str = "graph";
    type Answer = crate::Graph;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let limit = length(asker, "limit", self.limit, GraphOptions::default().limit, 200)?;
        let options = GraphOptions { limit, filter: self.filters.filter() };
        Ok(asker.library()?.graph_with(&repaired(asker, &self.text)?, &options)?)
    }
}

/// Quotes what the critics say of a narrator, and lists his teachers and pupils.
#[derive(Deserialize, JsonSchema)]
pub struct Narrator {
    /// A name in Arabic or Latin letters, or the ref of an entry.
    pub text: String,
}

impl Question for Narrator {
    const NAME: &str = "narrator";
    type Answer = crate::Narrators;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        Ok(asker.library()?.narrator(&repaired(asker, &self.text)?)?)
    }
}

/// Searches the books and their translations for exact words. Most books are held only in Arabic:
/// trace reaches those from a translation or a paraphrase.
#[derive(Default, Deserialize, JsonSchema)]
pub struct Search {
    /// Words, "phrases" and -exclusions.
    pub text: String,
    /// Search this language only: ar, en, fr and so on.
    pub language: Option<String>,
    /// Also search the editors' introductions and notes.
    #[serde(default)]
    pub editors: bool,
    /// The page, from 1.
    pub page: Option<usize>,
    /// Hits on a page: 10 by default, 1000 at most.
    pub per_page: Option<usize>,
    #[serde(flatten)]
    pub filters: Filters,
}

impl Question for Search {
    const NAME: &str = "search";
    type Answer = crate::SearchResults;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let options = SearchOptions {
            filter: self.filters.filter(),
            language: self.language.clone(),
            editors: self.editors,
            page: self.page.unwrap_or(1),
            per_page: self.per_page.unwrap_or(SearchOptions::default().per_page),
        };
        Ok(asker.library()?.search(&self.text, &options)?)
    }
}

/// Reads the report at a ref or a citation, with its translations and quoted grades.
#[derive(Deserialize, JsonSchema)]
pub struct Show {
    /// A ref from another answer, or a citation: "Bukhari 13", "Kafi vol 1 p 10", "2:285".
    pub text: String,
}

impl Question for Show {
    const NAME: &str = "show";
    type Answer = crate::Shown;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        Ok(asker.library()?.show(&self.text, asker.catalog()?)?)
    }
}

/// Lists the works held, with their licences.
#[derive(Deserialize, JsonSchema)]
pub struct ListWorks {
    /// Also list the works that can be added.
    #[serde(default)]
    pub all: bool,
}

impl Question for ListWorks {
    const NAME: &str = "library/list";
    type Answer = Vec<crate::ListedWork>;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        Ok(Library::list(asker.folder()?, asker.catalog()?, self.all)?)
    }
}

/// Gives a work's author, editions, licences and table of contents.
#[derive(Deserialize, JsonSchema)]
pub struct ShowWork {
    /// A work's id or title.
    pub text: String,
}

impl Question for ShowWork {
    const NAME: &str = "library/show";
    type Answer = crate::WorkOutline;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        Ok(asker.library()?.outline(&self.text, asker.catalog()?)?)
    }
}

/// Checks every file of the library against its checksum.
#[derive(Deserialize, JsonSchema)]
pub struct Verify {}

impl Question for Verify {
    const NAME: &str = "library/verify";
    type Answer = crate::Health;

    fn ask<A: Asker>(&self, asker: &A) -> Result<Self::Answer, A::Error> {
        let folder = asker.folder()?;
        let mut health = Library::health_until(&folder, &asker.stop())?;
        for problem in health.problems.iter_mut().filter(|_| A::SERVES) {
            *problem = problem.replace(&folder.join("").display().to_string(), "");
        }
        Ok(health)
    }
}
