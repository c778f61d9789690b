//! Entries on a saying about bread, by critics who never lived.

use JudgmentClass::{Accepts, Rejects, Weak};

use super::*;
use crate::token;

const BREAD: &str = "الخبز الطري يشبع الجائع سريعا";
const OTHER: &str = "المطر الغزير يملأ الآبار الجافة شتاء";

static AUTHOR: Scholar = Scholar::invented("Author");
static NAQID: Scholar = Scholar::invented("Naqid");
static WARRAQ: Scholar = Scholar::invented("Warraq");

fn book(style: Style) -> Book {
    let names = [Some(("الناقد", &NAQID)), Some(("الوراق", &WARRAQ))];
    Book { author: &AUTHOR, style, first_voice: Some(&AUTHOR), opening: None, names }
}

type Row = (&'static str, Option<JudgmentClass>, Subject);

fn judged(book: &Book, entry: &str) -> Vec<Row> {
    let start = token::words(&entry[..entry.find(BREAD).unwrap()]).len();
    let all = read(entry, start..start + 5, book).into_iter();
    all.map(|own| (own.by.name, own.class, own.about)).collect()
}

fn after_head(remarks: &str) -> Vec<Row> {
    judged(&book(Style::Entries), &format!("حديث ( {BREAD} ) {remarks}"))
}

#[test]
fn a_judgment_has_its_judge_its_class_and_its_subject() {
    for (remarks, row) in [
        ("لا أصل له", ("Author", Some(Rejects), Subject::Saying)),
        ("لم أقف عليه بهذا اللفظ", ("Author", Some(Rejects), Subject::Wording)),
        ("قال الناقد إنه موضوع", ("Naqid", Some(Rejects), Subject::Saying)),
        ("قال الناقد في شرحه: لا يصح", ("Naqid", Some(Weak), Subject::Saying)),
        ("رواه الوراق بسند ضعيف", ("Author", Some(Weak), Subject::Chain)),
        ("رواه الوراق وصححه", ("Warraq", Some(Accepts), Subject::Chain)),
        ("موضوع كما قال الناقد", ("Naqid", Some(Rejects), Subject::Saying)),
        ("قال الوراق نقلا عن الناقد إنه باطل", ("Naqid", Some(Rejects), Subject::Saying)),
        ("قال الناقد حسن غريب وليس إسناده بمتصل", ("Naqid", None, Subject::Saying)),
        ("قال الناقد وهو إسناد صحيح إن احتج بزيد", ("Naqid", None, Subject::Chain)),
        ("قال الناقد إنه غريب وليس إسناده بالقوي", ("Naqid", Some(Weak), Subject::Chain)),
        ("رواه الوراق ورجاله ثقات", ("Author", None, Subject::Chain)),
    ] {
        assert_eq!(after_head(remarks), [row], "{remarks}");
    }
}

#[test]
fn judgments_that_disagree_are_both_read() {
    assert_eq!(
        after_head("قال الناقد إنه باطل وحسنه الوراق"),
        [("Naqid", Some(Rejects), Subject::Saying), ("Warraq", Some(Accepts), Subject::Saying)]
    );
}

#[test]
fn words_about_something_else_are_no_judgment_of_the_saying() {
    for remarks in [
        "ومعناه صحيح".to_owned(),
        "رواه الوراق وفيه زيد بن سهل وهو ضعيف".into(),
        "قال بعضهم موضوع".into(),
        "ليس بموضوع".into(),
        "وليس فيه حديث صحيح".into(),
        "وهو مثل حديث حسن الجوار".into(),
        "قال الناقد في علله وتمام ضعيف".into(),
        "والشطر الأول عند الوراق بإسناد جيد".into(),
        "لم أجده إلا في كتب الطبخ".into(),
        "لم أجد له أصلا في الموصولات".into(),
        "رواه الوراق عن زيد وباقي رجاله ثقات".into(),
        "رواه الوراق وغيره وقال حسن غريب".into(),
        "قال الناقد البصري إنه باطل".into(),
        "في فتاوى الناقد هو حديث ضعيف".into(),
        "رواه الوراق وفيه زيد بن سهل وقال الناقد حسن".into(),
        "هو كلام صحيح".into(),
        "ضعيف أو موضوع".into(),
        "رواه الوراق وفيه زيد بن سهل وبكر بن عمرو وكلاهما ضعيف".into(),
        "هما حديثان ورواه الوراق بسند صحيح".into(),
        "قال الناقد: زيد بن سهل يخطئ، وأخبار الخبز كثيرة، وكلها باطلة".into(),
        format!("ورد بسند ضعيف، بلفظ ( {BREAD} ). قاله بعض الشراح"),
        format!("قال الناقد: لا يعلم في «{BREAD}» حديث صحيح"),
        format!("وله شاهد ( {OTHER} ) قال الناقد إنه موضوع"),
        format!("\nحديث ( {OTHER} ) لا أصل له"),
        format!("وكذا ما روي بلفظ ( {OTHER} ) قال الناقد هو موضوع"),
    ] {
        assert_eq!(after_head(&remarks), [], "{remarks}");
    }
}

#[test]
fn a_term_that_is_quoted_to_be_refuted_is_not_the_authors() {
    assert_eq!(after_head("موضوع قلت ليس كذلك"), []);
}

#[test]
fn another_wording_does_not_end_the_entry() {
    let remarks = "وفي لفظ ( الخبز الطري يكفي الجائع ) قال الناقد لا أصل له";
    assert_eq!(after_head(remarks), [("Naqid", Some(Rejects), Subject::Saying)]);
}

#[test]
fn a_verdict_stays_with_the_text_before_it() {
    let entry = format!(
        "حديث ( {OTHER} ) رواه الوراق بلفظ ( {OTHER} ) وإسناده صحيح وللناقد بسند ضعيف ( {BREAD} )"
    );
    assert_eq!(judged(&book(Style::Entries), &entry), [("Author", Some(Weak), Subject::Chain)]);
}

#[test]
fn a_verdict_on_a_longer_text_says_so() {
    let entry = format!("حديث ( {BREAD} {OTHER} ) موضوع");
    assert_eq!(
        judged(&book(Style::Entries), &entry),
        [("Author", Some(Rejects), Subject::LongerText)]
    );
}

#[test]
fn what_stands_before_i_say_is_the_first_voices() {
    let book = Book { first_voice: Some(&NAQID), ..book(Style::Refutations) };
    let entry = format!("حدثنا زيد بن سهل عن بكر بن عمرو قال: {BREAD}.\nموضوع (قلت) هذا حديث حسن");
    assert_eq!(
        judged(&book, &entry),
        [("Naqid", Some(Rejects), Subject::Chain), ("Author", Some(Accepts), Subject::Chain)]
    );
}

#[test]
fn a_compilers_verdict_after_a_second_chain_is_read() {
    let entry = format!(
        "حدثنا زيد بن سهل قال: \" {BREAD} \" . حدثنا بكر بن عمرو نحوه . هذا حديث حسن صحيح ."
    );
    assert_eq!(
        judged(&book(Style::Collection), &entry),
        [("Author", Some(Accepts), Subject::Chain)]
    );
}

#[test]
fn a_grade_has_a_class_only_if_its_terms_agree() {
    for (grade, class) in [
        ("Hasan Sahih", Some(Accepts)),
        ("Very Daif", Some(Weak)),
        ("موضوع", Some(Rejects)),
        ("ضعيف كالموثق", None),
        ("لم يخرجه", None),
        ("مرفوع كالحسن", None),
        ("صحيح (إلا الشطر الثاني منه)", None),
        ("صحيح دون قوله الطري", None),
    ] {
        assert_eq!(class_of_grade(grade).0, class, "{grade}");
    }
}

#[test]
fn no_text_and_no_range_makes_it_panic() {
    let entry = format!("حديث ( {BREAD} ) قال الناقد نقلا عن شيخنا بلفظ ( قلت وصححه في لفظ");
    for style in [Style::Entries, Style::Digest, Style::Refutations, Style::Collection] {
        for (end, _) in entry.char_indices() {
            for saying in [0..0, 1..6, 4..40, 90..99] {
                let all = read(&entry[..end], saying, &book(style));
                assert!(all.iter().all(|own| entry[..end].get(own.words.clone()).is_some()));
            }
        }
    }
}
