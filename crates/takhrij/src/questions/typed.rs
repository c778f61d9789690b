//! The read-only commands, as types. The API, its OpenAPI document, the MCP tools and the pages all
//! ask through them, so their doc comments are read by users.

use axum::body::Bytes;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use takhrij::{
    AuditOptions, Citation, Document, Filter, GraphOptions, Kind, Library, ParallelsOptions,
    ReadOptions, SearchOptions, TraceOptions, Tradition,
};
use takhrij_text::input::repair;

use crate::failure::{Failure, Result};
use crate::shelf::Books;

pub(crate) trait Question: DeserializeOwned + JsonSchema {
    /// The command's words, with slashes between them.
    const NAME: &str;
    /// Whether a request's body is a file, and its fields are in the query string.
    const TAKES_FILE: bool = false;
    type Answer: Serialize + JsonSchema;

    fn with_file(self, _bytes: Bytes) -> Self {
        self
    }

    fn ask(&self, books: &Books) -> Result<Self::Answer>;
}

/// Reads a question, and names the field that is wrong. serde cannot refuse unknown fields beside
/// flattened ones, so `schema` does.
pub(crate) fn read<Q: Question>(schema: &Value, fields: Map<String, Value>) -> Result<Q> {
    let known = schema["properties"].as_object();
    for (name, value) in &fields {
        let Some(field) = known.and_then(|known| known.get(name)) else {
            let names: Vec<&str> = known.into_iter().flatten().map(|field| &**field.0).collect();
            let takes = if names.is_empty() { "none".into() } else { names.join(", ") };
            return Err(Failure::input(format!("there is no field `{name}`; it takes {takes}")));
        };
        let (fits, wanted) = match type_of(field) {
            "integer" => (value.is_u64(), "a whole number"),
            "boolean" => (value.is_boolean(), "true or false"),
            "array" => (value.is_array(), "a list"),
            _ => (value.is_string(), "a string"),
        };
        if !fits && !value.is_null() {
            return Err(Failure::input(format!("`{name}` must be {wanted}")));
        }
    }
    serde_json::from_value(fields.into()).map_err(|error| Failure::input(error.to_string()))
}

/// A field's JSON type, null aside.
pub(crate) fn type_of(field: &Value) -> &str {
    field["type"].as_str().or(field["type"][0].as_str()).unwrap_or_default()
}

/// The schema of a question's fields, with nothing left to references.
pub(crate) fn schema_of<Q: Question>() -> Value {
    let settings = schemars::generate::SchemaSettings::draft2020_12().with(|settings| {
        (settings.inline_subschemas, settings.meta_schema) = (true, None);
    });
    let mut schema = settings.into_generator().into_root_schema_for::<Q>().to_value();
    schema["additionalProperties"] = false.into();
    schema
}

/// A page's or a list's length, where the user gave one.
fn at_most(name: &str, given: Option<usize>, usual: usize, most: usize) -> Result<usize> {
    let number = given.unwrap_or(usual);
    let fits = (1..=most).contains(&number).then_some(number);
    fits.ok_or_else(|| Failure::input(format!("`{name}` must be from 1 to {most}")))
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(crate) struct Filters {
    /// Only these works, each by its id or words of its title.
    pub(crate) work: Vec<String>,
    /// Only works by these authors.
    pub(crate) author: Vec<String>,
    /// Only authors of these schools.
    pub(crate) tradition: Vec<Tradition>,
    /// Only these kinds of book.
    pub(crate) kind: Vec<Kind>,
    /// Only authors who died in these centuries AH: 3 is the years 201 to 300.
    pub(crate) century: Vec<u32>,
}

impl Filters {
    pub(crate) fn filter(&self) -> Filter {
        let mut filter = Filter::default();
        (filter.works, filter.authors) = (self.work.clone(), self.author.clone());
        (filter.traditions, filter.kinds) = (self.tradition.clone(), self.kind.clone());
        filter.centuries.clone_from(&self.century);
        filter
    }
}

/// Finds where a hadith stands in the books, what its retelling changed, and whether its citations
/// hold. Found does not mean authentic, and not found does not mean fabricated.
#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Trace {
    /// The text as it circulates, in Arabic or in translation, with any citations.
    pub(crate) text: String,
    /// The most matches to give: 10 by default, 200 at most.
    pub(crate) limit: Option<usize>,
    #[serde(flatten)]
    pub(crate) filters: Filters,
}

impl Question for Trace {
    const NAME: &str = "trace";
    type Answer = takhrij::Trace;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        let mut options = TraceOptions::default();
        options.limit = at_most("limit", self.limit, options.limit, 200)?;
        options.filter = self.filters.filter();
        let text = repair(&self.text)?.text;
        Ok(books.library()?.trace_with(&text, &options)?)
    }
}

/// Finds every hadith and verse that a sermon, an article or a draft answer quotes, and checks each
/// against the books.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Audit {
    /// The whole document, as plain text or Markdown.
    text: String,
    /// Take each paragraph as one quotation, as in a list of sayings.
    #[serde(default)]
    each_paragraph: bool,
}

impl Question for Audit {
    const NAME: &str = "audit";
    type Answer = takhrij::Audit;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        audit(books, &Document::from_text(&self.text)?, self.each_paragraph)
    }
}

/// Audits the file that is sent as the body.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct AuditFile {
    /// The file's name. Its ending tells the format, where the content does not.
    name: String,
    /// The column of a table, by its header or its number.
    column: Option<String>,
    /// Take each paragraph, message or cell as one quotation, as in a list of sayings.
    #[serde(default)]
    each_paragraph: bool,
    #[serde(skip)]
    bytes: Bytes,
}

impl AuditFile {
    pub(crate) fn document(name: &str, bytes: &[u8], column: Option<&str>) -> Result<Document> {
        let mut options = ReadOptions::default();
        options.column = column.filter(|column| !column.trim().is_empty()).map(str::to_owned);
        Document::read(name, bytes, &options).map_err(|cause| {
            let cause = cause.to_string().replace(", with --column", "");
            Failure::input(format!("cannot read {name}: {cause}"))
        })
    }
}

impl Question for AuditFile {
    const NAME: &str = "audit/file";
    const TAKES_FILE: bool = true;
    type Answer = takhrij::Audit;

    fn with_file(self, bytes: Bytes) -> Self {
        Self { bytes, ..self }
    }

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        let document = Self::document(&self.name, &self.bytes, self.column.as_deref())?;
        audit(books, &document, self.each_paragraph)
    }
}

pub(crate) fn audit(
    books: &Books,
    document: &Document,
    each_paragraph: bool,
) -> Result<takhrij::Audit> {
    let mut options = AuditOptions::default();
    options.each_paragraph = each_paragraph;
    Ok(books.library()?.audit_document(document, &options, |_, _| {})?)
}

/// Reads the citations in a text, however they are spelled.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Cite {
    /// Any text.
    text: String,
}

/// The citations in a text.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Citations {
    /// In the order of the text.
    citations: Vec<Citation>,
}

impl Question for Cite {
    const NAME: &str = "cite";
    type Answer = Citations;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        let text = repair(&self.text)?.text;
        let citations =
            books.library().map_or_else(|_| takhrij::cite(&text), |held| held.cite(&text));
        Ok(Citations { citations })
    }
}

/// Lists the other places where a report stands, earliest first.
#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Parallels {
    /// A ref from another answer, or a report's text.
    pub(crate) text: String,
    /// The page, from 1.
    pub(crate) page: Option<usize>,
    /// Matches on a page, 1000 at most.
    pub(crate) per_page: Option<usize>,
    #[serde(flatten)]
    pub(crate) filters: Filters,
}

impl Question for Parallels {
    const NAME: &str = "parallels";
    type Answer = takhrij::Parallels;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        let mut options = ParallelsOptions::default();
        options.page = self.page.unwrap_or(1);
        options.per_page = at_most("per_page", self.per_page, options.per_page, 1000)?;
        options.filter = self.filters.filter();
        Ok(books.library()?.parallels_with(&repair(&self.text)?.text, &options)?)
    }
}

/// Parts a report's chain from its text, and lists its narrators.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Chain {
    /// A ref from another answer, or a report in Arabic.
    pub(crate) text: String,
}

impl Question for Chain {
    const NAME: &str = "chain";
    type Answer = takhrij::Isnad;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        Ok(books.library()?.chain(&repair(&self.text)?.text)?)
    }
}

/// Aligns a report's witnesses word by word.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Compare {
    /// Several refs with spaces between them; or one ref or text, to compare its witnesses.
    pub(crate) text: String,
    /// The most witnesses to take from a family: 12 by default, 100 at most.
    pub(crate) limit: Option<usize>,
}

impl Question for Compare {
    const NAME: &str = "compare";
    type Answer = takhrij::Collation;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        let limit = at_most("limit", self.limit, 12, 100)?;
        Ok(books.library()?.compare_typed(&repair(&self.text)?.text, limit)?)
    }
}

/// Merges the chains of a report's witnesses into one graph.
#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Graph {
    /// A ref from another answer, or a report's text.
    pub(crate) text: String,
    /// The most witnesses to draw: 60 by default, 200 at most.
    pub(crate) limit: Option<usize>,
    #[serde(flatten)]
    pub(crate) filters: Filters,
}

impl Question for Graph {
    const NAME: &str = "graph";
    type Answer = takhrij::Graph;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        let mut options = GraphOptions::default();
        options.limit = at_most("limit", self.limit, options.limit, 200)?;
        options.filter = self.filters.filter();
        Ok(books.library()?.graph_with(&repair(&self.text)?.text, &options)?)
    }
}

/// Quotes what the critics say of a narrator, and lists his teachers and pupils.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Narrator {
    /// A name in Arabic or Latin letters, or the ref of an entry.
    pub(crate) text: String,
}

impl Question for Narrator {
    const NAME: &str = "narrator";
    type Answer = takhrij::Narrators;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        Ok(books.library()?.narrator(&repair(&self.text)?.text)?)
    }
}

/// Searches the books and their translations for exact words. Most books are held only in Arabic:
/// trace reaches those from a translation or a paraphrase.
#[derive(Default, Deserialize, JsonSchema)]
pub(crate) struct Search {
    /// Words, "phrases" and -exclusions.
    pub(crate) text: String,
    /// Search this language only: ar, en, fr and so on.
    pub(crate) language: Option<String>,
    /// Also search the editors' introductions and notes.
    #[serde(default)]
    pub(crate) editors: bool,
    /// The page, from 1.
    pub(crate) page: Option<usize>,
    /// Hits on a page: 10 by default, 1000 at most.
    pub(crate) per_page: Option<usize>,
    #[serde(flatten)]
    pub(crate) filters: Filters,
}

impl Question for Search {
    const NAME: &str = "search";
    type Answer = takhrij::SearchResults;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        let mut options = SearchOptions::default();
        (options.filter, options.editors) = (self.filters.filter(), self.editors);
        options.language.clone_from(&self.language);
        options.page = self.page.unwrap_or(1);
        options.per_page = self.per_page.unwrap_or(options.per_page);
        Ok(books.library()?.search(&self.text, &options)?)
    }
}

/// Reads the report at a ref or a citation, with its translations and quoted grades.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Show {
    /// A ref from another answer, or a citation: "Bukhari 13", "Kafi vol 1 p 10", "2:285".
    pub(crate) text: String,
}

impl Question for Show {
    const NAME: &str = "show";
    type Answer = takhrij::Shown;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        Ok(books.library()?.show(&self.text, books.librarian.catalog())?)
    }
}

/// Lists the works held, with their licences.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct ListWorks {
    /// Also list the works that can be added.
    #[serde(default)]
    pub(crate) all: bool,
}

impl Question for ListWorks {
    const NAME: &str = "library/list";
    type Answer = Vec<takhrij::ListedWork>;

    fn ask(&self, Books { librarian, .. }: &Books) -> Result<Self::Answer> {
        Ok(Library::list(librarian.folder(), librarian.catalog(), self.all)?)
    }
}

/// Gives a work's author, editions, licences and table of contents.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct ShowWork {
    /// A work's id or title.
    pub(crate) text: String,
}

impl Question for ShowWork {
    const NAME: &str = "library/show";
    type Answer = takhrij::WorkOutline;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        Ok(books.library()?.outline(&self.text, books.librarian.catalog())?)
    }
}

/// Checks every file of the library against its checksum.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Verify {}

impl Question for Verify {
    const NAME: &str = "library/verify";
    type Answer = takhrij::Health;

    fn ask(&self, books: &Books) -> Result<Self::Answer> {
        let folder = books.librarian.folder();
        let mut health = Library::health_until(folder, &books.stop)?;
        for problem in &mut health.problems {
            *problem = problem.replace(&folder.join("").display().to_string(), "");
        }
        Ok(health)
    }
}
