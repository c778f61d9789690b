//! Tracing a paste to the reports that it quotes or retells.

mod candidates;
mod query;
mod rank;
mod reading;
mod senses;
mod spelling;

use takhrij_text::paste::{Part, Paste};

use crate::{Library, Result, Witness};

pub(crate) fn tune(name: &str, default: f32) -> f32 {
    static T: std::sync::LazyLock<Vec<(String, f32)>> = std::sync::LazyLock::new(|| {
        std::env::var("TUNE")
            .unwrap_or_default()
            .split(',')
            .filter_map(|p| p.split_once('='))
            .map(|(k, v)| (k.to_owned(), v.parse().unwrap()))
            .collect()
    });
    T.iter().find(|t| t.0 == name).map_or(default, |t| t.1)
}

impl Library {
    /// Scratch.
    pub fn trace(&self, text: &str) -> Result<serde_json::Value> {
        let index = &self.index;
        let reading = reading::Reading::new(index, Paste::read(text, &[]));
        let query = query::Query::new(index, &reading);
        let windows = candidates::Windows::score(index, &query);
        let most = (tune("work", 16000.0) as usize / query.words.len().max(1))
            .clamp(40, tune("most", 600.0) as usize);
        let all = 0..index.editions.last().unwrap().docs.end;
        let candidates = windows.best(index, &[all], most);
        let hits = rank::rank(index, &query, &candidates);
        let mut matches = Vec::new();
        for hit in hits.iter().take(5) {
            let hit = rank::best_copy(index, &query, hit);
            let w = Witness::read(index, hit.doc)?;
            let forms = index.forms(&index.doc(hit.doc));
            let dbg: Vec<String> = query
                .words
                .iter()
                .enumerate()
                .map(|(i, (at, _))| {
                    let w = &reading.paste.words[*at];
                    let l = hit.forward.links.iter().find(|l| l.0.from as usize == i);
                    format!(
                        "{}{}{}",
                        if w.part == Part::Text { "" } else { "~" },
                        w.token.folded,
                        l.map_or(String::new(), |l| format!(
                            "={}:{:.0}",
                            index.arabic.spelling(forms[l.0.to as usize]),
                            l.1
                        ))
                    )
                })
                .collect();
            matches.push(serde_json::json!({"arabic": w.arabic, "work": w.work, "place": w.place(), "score": hit.score, "dbg": dbg.join(" ")}));
        }
        Ok(serde_json::json!({"verdict": "found", "matches": matches}))
    }
}
