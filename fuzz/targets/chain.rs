//! The grammar of chains, and narrators' names.

#![no_main]

use takhrij_text::chain;
use takhrij_text::names::{Name, align};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = &String::from_utf8_lossy(bytes);
    let chain = chain::parse(text);
    assert!(text.is_char_boundary(chain.matn_start));
    assert!(chain.links.iter().all(|link| text.get(link.span.clone()).is_some()));
    assert!(chain.routes(20).iter().flatten().all(|&link| link < chain.links.len()));
    let names: Vec<Name> = chain.links.iter().take(20).map(|link| Name::new(&link.name)).collect();
    let (ours, theirs) = names.split_at(names.len() / 2);
    assert!(align(ours, theirs).iter().all(|&(a, b)| a < ours.len() && b < theirs.len()));
});
