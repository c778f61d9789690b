//! The one scorer: named features, each times its weight from `data/weights.txt`.

use std::sync::LazyLock;

use strum::{EnumCount, EnumString, IntoStaticStr};

use crate::error::{Error, Result};

/// What can be observed of a candidate. A "saying" is a translated paste of a few words.
#[derive(Debug, Clone, Copy, PartialEq, EnumCount, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Feature {
    // Which report the paste is.
    /// The log odds of the paste's words, given the Arabic, against chance.
    Alignment,
    /// What the report's own translation explains beyond its Arabic.
    Translation,
    /// For a saying, how much of it one clause of the translation has, in the same words and order.
    SameClause,
    /// How fully the paste and one of the library's sayings account for each other, from 0 to 1.
    SayingCovered,
    /// That, times the log of the number of anthologies that have the saying.
    SayingInAnthologies,
    /// The same for the books of popular sayings.
    SayingIsPopular,
    /// The share of the paste in that saying, times the log of its anthologies: people quote half of one.
    PartOfKnownSaying,
    /// It has a translation in the paste's language. This offsets what those gain by chance.
    Translated,
    /// For a few words, how much people cite the work.
    WellKnown,
    /// The log of the places at which a text this long could resemble the paste by chance.
    Length,
    /// The evidence that it comes from the narrator whom the paste names.
    Narrator,
    /// The log of the number of witnesses that fit about as well: people retell those reports more.
    Fame,
    /// The same again, for a few words of Arabic.
    FameOfSaying,
    /// For a translation, the log of the number of works that those witnesses are in.
    Works,
    /// The paste cites its work.
    CitedWork,
    /// The paste cites its very place.
    CitedPlace,
    /// The paste cites its place, but for two swapped digits.
    MisprintedPlace,

    // Which witness of that report comes first.
    /// The alignment, less the words that only announce a saying.
    Closeness,
    /// What `WellKnown` and `Length` came to.
    Prior,
    /// What the features of the saying in which it lies came to.
    KnownSaying,
    /// As `Narrator`, which tells witnesses apart better than reports.
    SameNarrator,
    /// For a saying, what its translation came to: it was likely made from that translation.
    EchoedSaying,
    /// What its translation explains beyond the Arabic, as far as the paste has its very words.
    Copied,
    /// For a saying with the same words in several works, how much people cite this one.
    WellKnownWording,
    /// The paste cites its work.
    InCitedWork,
    /// It ends with the same citations as the paste, as the anthologies that people copy do.
    SameCredits,
    /// An uncited book of the last century copies older ones, at times by way of another language.
    ModernBook,

    // What a closer look at a leading report shows of a translated paste.
    /// The part of `Alignment` that comes from the lead-in.
    LeadIn,
    /// The share of the paste that the report has words for.
    PasteCovered,
    /// The log of the number of rare words that it has none for.
    TellingWordsMissed,
    /// The log of the rarity of the Arabic, in and beside the match, that the paste has no word for.
    ArabicMissed,
    /// The share of the links that go back in the Arabic.
    Backwards,
    /// The largest share of any witness's text that is matched, or 1 where that is often a whole speech.
    StandsAlone,
    /// The number of Arabic words between the match and the pauses around it.
    RestOfClause,
    /// How unlikely it is, as a log, that a source has nothing for the words that this has nothing for.
    WordsLacking,
    /// The log of what the best of its witnesses' translations explains beyond its Arabic.
    BestTranslation,
    /// The largest `SameClause` of its witnesses, as a share of the paste.
    BestClause,
    /// The evidence that was to be expected of the words that no witness or translation has any for.
    UnseenPromise,
    /// The number of its witnesses in much cited works. An everyday phrase has dozens.
    CitedWitnesses,

    // How the first report stands among the rest.
    /// Always 1.
    Bias,
    /// The log of what its odds exceed the next report's by: an invention resembles many about equally.
    Gap,
    /// The same, against the next report that is not another version of it.
    GapToUnrelated,
    /// Its odds by the words alone, as a share of what those would bring in their source.
    OddsOfPromise,
    /// The same, over the root of that promise: chance keeps up with few words, and not with many.
    OddsOverChance,
    /// The number of the paste's words.
    Words,
    /// The log of that number.
    LogOfWords,
    /// Their rarity in their own language, in all.
    Rarity,
    /// The share of them of which nothing is known.
    UnknownWords,
    /// The log of the library's size against the full one's.
    LibrarySize,
}

/// Features with their values. Those that are left out are zero.
pub(crate) type Features = Vec<(Feature, f32)>;

pub(crate) fn value_of(features: &Features, feature: Feature) -> f32 {
    features.iter().find(|own| own.0 == feature).map_or(0.0, |own| own.1)
}

/// A weight for each feature. It is zero for those that the model does not use.
#[derive(Clone, Copy)]
pub(crate) struct Model([f32; Feature::COUNT]);

#[derive(Clone, Copy)]
pub(crate) struct Weights {
    /// Which report the paste is.
    pub(crate) report: Model,
    /// Which witness of that report comes first.
    pub(crate) witness: Model,
    /// The log odds that the first report is the source of a translated paste.
    pub(crate) verdict: Model,
    /// `report` and `verdict` for a saying.
    saying: [Model; 2],
}

impl Weights {
    pub(crate) fn builtin() -> Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
            Weights::parse(include_str!("../../data/weights.txt")).expect("a test reads this file")
        });
        *WEIGHTS
    }

    pub(crate) fn for_saying(self) -> Self {
        Self { report: self.saying[0], verdict: self.saying[1], ..self }
    }

    pub(crate) fn parse(file: &str) -> Result<Self> {
        let empty = Model([0.0; Feature::COUNT]);
        let mut weights =
            Self { report: empty, witness: empty, verdict: empty, saying: [empty; 2] };
        for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let wrong = || Error::Input(format!("this is no feature and weight: {line}"));
            weights.read(line).ok_or_else(wrong)?;
        }
        Ok(weights)
    }

    fn read(&mut self, line: &str) -> Option<()> {
        let mut words = line.split(' ');
        let model = match words.next()? {
            "report" => &mut self.report,
            "witness" => &mut self.witness,
            "verdict" => &mut self.verdict,
            "saying" => &mut self.saying[0],
            "saying_verdict" => &mut self.saying[1],
            _ => return None,
        };
        let feature: Feature = words.next()?.parse().ok()?;
        model.0[feature as usize] = words.next()?.parse().ok().filter(|w: &f32| w.is_finite())?;
        Some(())
    }
}

impl Model {
    pub(crate) fn of(&self, feature: Feature) -> f32 {
        self.0[feature as usize]
    }

    pub(crate) fn score(&self, features: &[(Feature, f32)]) -> f32 {
        features.iter().map(|&(feature, value)| self.of(feature) * value).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_the_sum_of_weighted_values() {
        let features = [(Feature::Alignment, 2.5), (Feature::CitedPlace, 1.0)];
        assert_eq!(Weights::builtin().report.score(&features), 11.5);
    }

    #[test]
    fn a_file_that_misspells_a_feature_or_lacks_a_weight_is_refused() {
        let cause = |file| Weights::parse(file).err().map(|error| error.to_string()).unwrap();
        assert!(cause("report alignment").contains("no feature and weight"));
        assert!(cause("report alinement 1").contains("alinement"));
    }
}
