//! The facts that a file states about its book, under the names of `data/readers/fields.txt`.

pub(super) use crate::documents::names::{position, positions};
use crate::readers::label::{digit, number};

/// What OpenITI's headers have where they know nothing.
const BLANKS: [&str; 4] = ["", "NODATA", "NOTGIVEN", "NOCODE"];

/// Lines of `name: value`.
#[derive(Default)]
pub(super) struct Card {
    names: Vec<String>,
    values: Vec<String>,
}

impl Card {
    pub(super) fn add(&mut self, line: &str) {
        let Some((name, value)) = line.split_once(':') else { return };
        // Shamela runs a whole card together with pilcrows.
        let value = value.trim_start_matches(':').split('¶').next().unwrap_or_default().trim();
        if !BLANKS.contains(&value) && self.names.len() < 500 {
            self.names.push(name.to_owned());
            self.values.push(value.chars().filter(|c| !c.is_control()).take(300).collect());
        }
    }

    /// Adds what the header of a text in mARkdown states.
    pub(super) fn add_header(&mut self, text: &str) {
        let header = text.lines().take_while(|line| !line.contains("#Header#End#"));
        header.filter_map(|line| line.strip_prefix("#META#")).for_each(|line| self.add(line));
    }

    pub(super) fn get(&self, field: &str) -> Option<String> {
        position(field, &self.names).map(|at| self.values[at].clone())
    }

    /// The year of the edition, which may follow the number of the printing: `الأولى، 1424 هـ`.
    pub(super) fn year(&self) -> Option<String> {
        self.get("year").or_else(|| {
            let printing = self.get("printing")?;
            let mut parts = printing.split(['،', ',']);
            let dated =
                parts.find(|part| numbers(part).any(|year| (1000..2200).contains(&year)))?;
            Some(dated[dated.find(|c| digit(c).is_some())?..].trim().to_owned())
        })
    }

    /// The author without his dates, and the year of his death, as in `فلان (ت 256هـ)`.
    pub(super) fn author(&self) -> (Option<String>, Option<u32>) {
        let stated = self.get("died").and_then(|died| numbers(&died).next());
        let Some(author) = self.get("author") else { return (None, stated) };
        match author.rsplit_once('(').filter(|(_, dates)| numbers(dates).next().is_some()) {
            Some((name, dates)) => {
                // A year of the common era may follow.
                let hijri = dates.split(['ه', '=']).next().unwrap_or_default();
                (Some(name.trim().to_owned()), stated.or(numbers(hijri).last()))
            }
            None => (Some(author), stated),
        }
    }
}

/// The numbers in `text`, in any digits.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c| digit(c).is_none()).filter_map(|digits| Some(number(digits)?.0))
}
