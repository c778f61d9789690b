//! A stopped question gives an error, and never a part of its answer.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;
use takhrij::{AuditOptions, Catalog, Document, Error, Library, Result, SearchOptions, Stop};

use super::{BREAD, RAIN, library};

type Question = fn(&Library, &Catalog) -> Result<Value>;

fn json(answer: Result<impl Serialize>) -> Result<Value> {
    answer.map(|answer| serde_json::to_value(answer).unwrap())
}

const QUESTIONS: [(&str, Question); 10] = [
    ("trace", |held, _| json(held.trace(&format!("{RAIN} (Kitab al-Suq, no. 7)")))),
    ("audit", |held, _| json(held.audit(&format!("قال الراوي: «{RAIN}».\n\n{BREAD}.")))),
    ("parallels", |held, _| json(held.parallels(RAIN))),
    ("compare", |held, _| json(held.compare_family(RAIN, 12))),
    ("graph", |held, _| json(held.graph(RAIN))),
    ("chain", |held, _| json(held.chain(RAIN))),
    ("narrator", |held, _| json(held.narrator("زيد"))),
    ("search", |held, _| json(held.search("المطر -التمر", &SearchOptions::default()))),
    ("show", |held, catalog| json(held.show("Kitab al-Suq 7", catalog))),
    ("outline", |held, catalog| json(held.outline("0250Warraq.Suq", catalog))),
];

#[test]
fn every_question_heeds_a_cancellation_and_a_deadline() {
    let (library, catalog, folder) = library();
    let cancelled = Stop::new();
    cancelled.clone().cancel();
    for stop in [cancelled, Stop::at(Instant::now())] {
        for (name, ask) in QUESTIONS {
            assert!(matches!(ask(&library.until(&stop), &catalog), Err(Error::Stopped)), "{name}");
        }
        assert!(matches!(Library::health_until(&folder, &stop), Err(Error::Stopped)));
    }
}

/// Each question has a library of its own, so that its deadlines also fall while caches are filled.
#[test]
fn wherever_the_deadline_falls_the_answer_is_whole_or_none() {
    let (library, catalog, folder) = library();
    for (name, ask) in QUESTIONS {
        let (whole, fresh) = (ask(&library, &catalog).unwrap(), Library::open(&folder).unwrap());
        let mut allowed = Duration::from_micros(1);
        let answer = loop {
            match ask(&fresh.until(&Stop::at(Instant::now() + allowed)), &catalog) {
                Err(Error::Stopped) => allowed += allowed / 20,
                answer => break answer.unwrap(),
            }
        };
        assert_eq!(answer, whole, "{name}");
    }
}

#[test]
fn a_cancelled_audit_begins_no_further_quotation() {
    let (library, _, _folder) = library();
    let text: String = (0..500).map(|day| format!("قال الراوي: «{RAIN} {day}».\n\n")).collect();
    let document = Document::from_text(&text).unwrap();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for each_paragraph in [false, true] {
        let mut options = AuditOptions::default();
        options.each_paragraph = each_paragraph;
        let (stop, steps) = (Stop::new(), AtomicUsize::new(0));
        let progress = |_, _| {
            steps.fetch_add(1, Ordering::Relaxed);
            stop.cancel();
        };
        let audit = || library.until(&stop).audit_document(&document, &options, progress);
        assert!(matches!(one_thread.install(audit), Err(Error::Stopped)));
        // The first quotation, and the end of its paragraph.
        assert!((1..=2).contains(&steps.into_inner()));
    }
}
