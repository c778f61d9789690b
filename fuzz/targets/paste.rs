//! Decoding and repair, tokens, the parts of a paste, and the quotations in prose.

#![no_main]

use takhrij_text::paste::Paste;
use takhrij_text::quotation::Prose;
use takhrij_text::{input, token};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(decoded) = input::decode(bytes, None) else { return };
    let Ok(repaired) = input::repair(&decoded.text) else { return };
    let text = &repaired.text;
    assert_eq!(text.chars().count(), decoded.text.chars().count());
    let folded = token::fold(text);
    assert_eq!(token::fold(&folded), folded);
    for word in Paste::read(text, &[]).words {
        assert!(text.get(word.token.span).is_some());
    }
    for spot in Prose::new(text, &[]).spots() {
        assert!(text.get(spot.span).is_some() && text.get(spot.lead_in).is_some());
    }
});
