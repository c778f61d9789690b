use takhrij_corpus::link;
use takhrij_corpus::report::Report;

const RAIN: &str = "حدثنا زيد عن عمرو قال نزل المطر على القرية ثلاثة أيام حتى امتلأت الآبار";
const BREAD: &str = "حدثنا بكر عن خالد قال خبز الخباز مائة رغيف وباعها في السوق";
const SHIP: &str = "حدثنا سعد عن سهل قال رست السفينة في الميناء وأنزل البحارة حمولتها";

fn edition(texts: &[&str]) -> Vec<Report> {
    let report = |text: &&str| {
        let mut report = Report::default();
        report.arabic = text.to_string();
        report
    };
    texts.iter().map(report).collect()
}

#[test]
fn copies_are_linked_despite_vowels_and_abbreviations() {
    let vowelled = BREAD.replace("خبز", "خَبَزَ").replace("حدثنا", "ثنا");
    let editions = [edition(&[RAIN, BREAD]), edition(&[&vowelled, SHIP]), edition(&[BREAD])];
    assert_eq!(link(&[&editions[0], &editions[1], &editions[2]]), [[(0, 1), (1, 0), (2, 0)]]);
}

#[test]
fn a_repeated_report_is_told_apart_by_its_neighbours() {
    let (whole, part) = (edition(&[RAIN, BREAD, SHIP, RAIN]), edition(&[SHIP, RAIN]));
    assert_eq!(link(&[&whole, &part]), [[(0, 2), (1, 0)], [(0, 3), (1, 1)]]);
    assert_eq!(link(&[&whole, &edition(&[RAIN])]).len(), 0);
}

#[test]
fn a_shared_chain_makes_no_link() {
    let chain = "حدثنا زيد الوراق عن عمرو النجار عن بكر الحداد عن خالد الصباغ عن سعد العطار قال";
    let [a, b] = ["طاب التمر هذا العام", "غرق المركب قرب الساحل"]
        .map(|text| edition(&[&format!("{chain} {text}")]));
    assert_eq!(link(&[&a, &b]).len(), 0);
}
