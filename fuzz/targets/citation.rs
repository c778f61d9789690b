//! The grammar of citations, with the known titles.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &String::from_utf8_lossy(bytes);
    let (works, titles) = takhrij_corpus::titles::known();
    for found in titles.find(text) {
        let claim = found.claim.into_iter().flat_map(|claim| [Some(claim.grade), claim.by]);
        let mut spans = [Some(found.span), found.unknown_title].into_iter().chain(claim).flatten();
        assert!(spans.all(|span| text.get(span).is_some()));
        assert!(found.works.iter().all(|&work| work < works.len()));
    }
});
