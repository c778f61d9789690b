//! The options that narrow a command to some of the works.

use serde::de::{DeserializeOwned, IntoDeserializer, value};
use takhrij::questions::Filters;
use takhrij::{Kind, Tradition};

/// Each may be repeated, to allow any of its values.
#[derive(Clone, clap::Args)]
pub(crate) struct FilterArguments {
    /// Only this work, by its id or words of its title
    #[arg(long, value_name = "WORK", help_heading = "Filters")]
    work: Vec<String>,
    /// Only works by this author
    #[arg(long, value_name = "NAME", help_heading = "Filters")]
    author: Vec<String>,
    /// Only authors of this school: ibadi, imami, sunni, zaydi, other
    #[arg(long, value_delimiter = ',', value_parser = by_name::<Tradition>)]
    #[arg(help_heading = "Filters")]
    tradition: Vec<Tradition>,
    /// Only this kind of book: hadith, tafsir, history, rijal, fabrications, popular, quran
    #[arg(long, value_delimiter = ',', value_parser = by_name::<Kind>, help_heading = "Filters")]
    kind: Vec<Kind>,
    /// Only authors who died in this century AH: 3 is the years 201 to 300
    #[arg(long, value_delimiter = ',', value_name = "N", help_heading = "Filters")]
    century: Vec<u32>,
}

impl FilterArguments {
    pub(crate) fn filters(&self) -> Filters {
        let Self { work, author, tradition, kind, century } = self.clone();
        Filters { work, author, tradition, kind, century }
    }
}

/// The value that has this name in JSON. The error lists the others.
pub(crate) fn by_name<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    T::deserialize(name.to_lowercase().into_deserializer())
        .map_err(|error: value::Error| error.to_string().replace("unknown variant", "there is no"))
}
