//! Invented texts, read as the editions whose ways `data/readers/editions.toml` lists.

use takhrij_corpus::catalog::Kind;
use takhrij_corpus::report::Report;

use crate::openiti::{read_as, short_lines};

fn lines(edition: &str, body: &str) -> Vec<String> {
    short_lines(&read_as(edition, Kind::Hadith, body))
}

fn grades(reports: &[Report]) -> Vec<String> {
    let of = |report: &Report| report.grades.iter().map(|grade| grade.grade.clone()).collect();
    reports.iter().map(of).collect()
}

#[test]
fn a_titled_letter_is_one_text_with_its_excerpts() {
    let page = "سارت القافلة إلى المدينة وحملت القمح والزيت. ".repeat(40);
    let pages: String = (82..=91).map(|n| format!("# {page}RAIN. PageV03P{n:03}\n")).collect();
    let body = format!(
        "### || ومن كتاب له إلى شريكه\n{pages}### ||| صفة الطريق\n# طال السفر.\n### || ومنه\n# وصلنا. \
         PageV03P092\n### || ومن كتاب له إلى أخيه\n# BREAD. PageV03P093"
    );
    let reports = read_as("Shia20200618", Kind::Hadith, &body);
    assert_eq!(reports.len(), 2);
    assert_eq!((reports[0].locator.page, reports[0].locator.page_end), (Some(82), Some(92)));
    assert!(reports[0].arabic.ends_with("صفة الطريق طال السفر.\nومنه وصلنا."));
    assert!(read_as("", Kind::Hadith, &body).len() > 4);
}

#[test]
fn an_enlarged_collection_has_the_numbers_that_people_cite() {
    let body = "### | (20) في المطر\n# RAIN.\n### | (55) في الخبز\n# BREAD.\n# 1 - RAIN.";
    let reports = read_as("Shia001111", Kind::Hadith, body);
    assert_eq!(short_lines(&reports), ["Report - - RAIN.", "Report 20 - BREAD.\n1 - RAIN."]);
    let series: Vec<_> = reports.iter().map(|report| report.locator.series.as_deref()).collect();
    assert_eq!(series, [None, Some("prayer")]);
}

#[test]
fn an_address_runs_over_paragraphs_until_the_next_title() {
    let verse = "# يا نهر ما أعذب ماءك وما أطول مجراك، يا نهر أنت سقيت زرعنا بفيضك.\n";
    let praise = format!("{}# وعن يمينك نخل وعن شمالك كرم يا نهر.\n{verse}", verse.repeat(40));
    let body = format!("PageV01P006\n{praise}PageV01P007\n# زيارة أخرى للنهر:\n{verse}PageV01P008");
    let reports = read_as("Shia001362", Kind::Hadith, &body);
    let starts: Vec<_> =
        short_lines(&reports).iter().map(|l| l.chars().take(22).collect::<String>()).collect();
    assert_eq!(starts, ["Report - 1:7-7 يا نهر ", "Report - 1:8-8 زيارة أ"]);
    assert!(read_as("", Kind::Hadith, &body).len() > 2);
}

#[test]
fn sayings_without_numbers_are_parted_by_their_paragraphs() {
    assert_eq!(
        lines("Shia001355", "# - من جد وجد.\n# - من زرع\n# حصد."),
        ["Report - - من جد وجد.", "Report - - من زرع حصد."]
    );
    let body = "# 1 - من جد وجد . لا أصل له .\n# من زرع\n# حصد . باطل .\n# 3 - الصيف حار .\n# قاله زيد .\n# 4 - RAIN";
    assert_eq!(
        short_lines(&read_as("JK005014", Kind::Popular, body))[..3],
        [
            "Report 1 - من جد وجد . لا أصل له .",
            "Report - - من زرع حصد . باطل .",
            "Report 3 - الصيف حار .\nقاله زيد ."
        ]
    );
}

#[test]
fn chapters_may_start_in_mid_line() {
    let body = "# الباب الأول في المطر قال زيد: نزل المطر الباب الثاني في الخبز قال عمرو: غلا الخبز";
    let reports = read_as("Shia001266", Kind::Hadith, body);
    let found: Vec<_> = reports.iter().map(|r| format!("{}/{}", r.chapter[0], r.arabic)).collect();
    assert_eq!(
        found,
        ["الباب الأول في المطر/قال زيد: نزل المطر", "الباب الثاني في الخبز/قال عمرو: غلا الخبز"]
    );
}

#[test]
fn a_verdicts_number_starts_no_report() {
    assert_eq!(
        lines(
            "JK000312",
            "# ( 788 ) RAIN\n# ( 887 ) هذا خبر غريب\n# ( 789 ) BREAD\n# ( 987 ) قلت مثله"
        ),
        ["Report 788 - RAIN هذا خبر غريب", "Report 789 - BREAD قلت مثله"]
    );
}

#[test]
fn a_grade_after_a_report_leaves_its_text() {
    let body = "# (سنن الترمذي)\n# 1 RAIN.\n# تحقيق الألباني:\n# حسن، الأوراق (12)\n### | ....\n# مثله PageV01P001\n\
        # (سنن الترمذي )\n# 2 BREAD.\n# تحقيق الألباني :\n# PageV01P002\n# (سنن الترمذي)\n# 3 RAIN. PageV01P003";
    let reports = read_as("Shamela0000782", Kind::Hadith, body);
    assert_eq!(
        short_lines(&reports),
        ["Report 1 - RAIN.", "Report 2 - BREAD.", "Report 3 - RAIN."]
    );
    assert_eq!(grades(&reports), ["حسن، الأوراق (12) .... مثله", "", ""]);
    let grade = &reports[0].grades[0];
    assert_eq!((&*grade.author, grade.source.as_deref()), ("Al-Albani", Some("The Market")));
}

#[test]
fn a_grade_after_two_numbers_leaves_its_text() {
    let body = "### $ 1- باب المطر - 4\n# 1/7 (حسن الإسناد) RAIN.\n### | 2/12-\n# (ضعيف) BREAD.\n# 3/15 (زيد) قال مثله.";
    let reports = read_as("Shamela0001341", Kind::Hadith, body);
    assert_eq!(
        short_lines(&reports),
        ["Report 1 - RAIN.", "Report 2 - BREAD.", "Report 3 - (زيد) قال مثله."]
    );
    assert_eq!(grades(&reports), ["حسن الإسناد", "ضعيف", ""]);
}

#[test]
fn pages_made_by_a_program_are_not_given() {
    assert_eq!(lines("JK011283", "# 1 - RAIN PageV01P003"), ["Report 1 - RAIN"]);
}
