//! chrF (Popović 2015), with sacreBLEU's defaults: runs of up to six characters, spaces aside, counted
//! over all the texts, and recall weighing twice as much as precision.

use itertools::Itertools;

/// From 0 to 100, for pairs of a gloss and a published translation.
pub(crate) fn of(pairs: impl Iterator<Item = (String, String)>) -> f64 {
    let letters = |text: String| Vec::from_iter(text.chars().filter(|c| !c.is_whitespace()));
    let pairs: Vec<_> = pairs.map(|(ours, theirs)| [ours, theirs].map(letters)).collect();
    let (mut precision, mut recall) = (0.0, 0.0);
    for length in 1..=6 {
        let (mut shared, mut given, mut wanted) = (0, 0, 0);
        for pair in &pairs {
            let [ours, theirs] = pair.each_ref().map(|text| text.windows(length).counts());
            let both = ours.iter().map(|(run, count)| *count.min(theirs.get(run).unwrap_or(&0)));
            shared += both.sum::<usize>();
            given += ours.values().sum::<usize>();
            wanted += theirs.values().sum::<usize>();
        }
        precision += shared as f64 / given as f64 / 6.0;
        recall += shared as f64 / wanted as f64 / 6.0;
    }
    100.0 * 5.0 * precision * recall / (4.0 * precision + recall)
}

#[test]
fn it_agrees_with_sacrebleu() {
    let pair = ("the baker sold bread".to_owned(), "The baker sells his bread.".to_owned());
    assert_eq!(format!("{:.2}", of([pair].into_iter())), "42.69");
}
