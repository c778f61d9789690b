//! Every chain here is invented, and every text is about weather, trade or gardens.

use super::*;

/// The routes, a line each, and the text.
fn read(text: &str) -> (Vec<String>, &str) {
    let chain = parse(text);
    let words = token::words(text);
    let first = matn_start(text, &words);
    let offset = words.get(first).map_or(text.len(), |word| word.span.start);
    assert_eq!(if first == 0 { 0 } else { offset }, chain.matn_start, "{text}");
    for link in &chain.links {
        let written = &text[link.span.clone()];
        assert!(link.name.split(' ').all(|word| written.contains(word)), "{text}");
    }
    let names = |route: &Vec<usize>| {
        route.iter().map(|&link| &*chain.links[link].name).collect::<Vec<_>>().join(" < ")
    };
    (chain.routes(20).iter().map(names).collect(), &text[chain.matn_start..])
}

/// `|` in the report marks where its text begins.
#[track_caller]
fn check(report: &str, routes: &[&str]) {
    let (chain, matn) = report.split_once('|').unwrap();
    let text = format!("{chain}{matn}");
    assert_eq!(read(&text), (routes.iter().map(|&route| route.into()).collect(), matn));
}

fn terms(text: &str) -> Vec<&str> {
    parse(text).edges.into_iter().map(|edge| edge.term.map_or("", |term| &text[term])).collect()
}

#[test]
fn vowels_and_punctuation_change_nothing() {
    check("حدثنا زيد بن بكر عن خالد قال |نزل المطر", &["زيد بن بكر < خالد"]);
    check("حَدَّثَنَا زَيْدُ بْنُ بَكْرٍ، عَنْ خَالِدٍ ـ رحمه الله ـ قَالَ: \"|نَزَلَ المَطَرُ\"", &["زَيْدُ بْنُ بَكْرٍ < خَالِدٍ"]);
    check("4 - حدثنا زيد (1) عن عبدالله (2) بن - بكر قال: |نزل المطر", &["زيد < عبدالله بن بكر"]);
}

#[test]
fn abbreviated_terms_are_links_but_the_pronoun_is_not() {
    check("ثنا زيد نا عمرو أنا بكر قال |نزل المطر", &["زيد < عمرو < بكر"]);
    assert_eq!(terms("ثنا زيد نا عمرو أنا بكر"), ["ثنا", "نا", "أنا"]);
    check("ثنا زيد عن عمرو قال |أنا خالد بائع التمر", &["زيد < عمرو"]);
}

#[test]
fn a_chain_may_open_with_a_name_or_after_a_heading() {
    check("زيد بن بكر، عن خالد، عن سعد قال: |غلا القمح", &["زيد بن بكر < خالد < سعد"]);
    check("الحكاية الثانية حدثنا زيد عن خالد قال |غلا القمح", &["زيد < خالد"]);
    check("وروى زيد عن خالد أنه قال: |غلا القمح", &["زيد < خالد"]);
}

#[test]
fn a_term_may_follow_the_name() {
    let text = "حدثنا زيد عن خالد أن سعدا أخبره أن القمح غلا";
    assert_eq!(read(text), (vec!["زيد < خالد < سعدا".into()], "أن القمح غلا"));
    assert_eq!(terms(text), ["حدثنا", "عن", "أخبره"]);
    check("حدثنا زيد عن خالد |أن سعدا باع داره", &["زيد < خالد"]);
}

#[test]
fn narrators_side_by_side_share_pupil_and_teacher() {
    check(
        "حدثنا زيد وعمرو قالا حدثنا وكيع عن بكر قال |غلا القمح",
        &["زيد < وكيع < بكر", "عمرو < وكيع < بكر"],
    );
    check("حَدَّثَنَا زَيْدٌ وَ بَكْرٌ عَنْ سَعْدٍ قَالَ |غلا القمح", &["زَيْدٌ < سَعْدٍ", "بَكْرٌ < سَعْدٍ"]);
    check(
        "حدثنا زيد وبكر قال زيد أخبرنا وقال بكر حدثنا سعد قال |غلا القمح",
        &["زيد < سعد", "بكر < سعد"],
    );
}

#[test]
fn branches_meet_where_the_chain_says_so() {
    check(
        "حدثنا زيد حدثنا بكر ح وحدثنا سعد حدثنا عمرو كلاهما عن خالد قال |غلا القمح",
        &["زيد < بكر < خالد", "سعد < عمرو < خالد"],
    );
    check(
        "زيد، عن أبيه، وسعد بن بكر، عن عمرو جميعا، عن خالد قال: |غلا القمح",
        &["زيد < أبيه < خالد", "سعد بن بكر < عمرو < خالد"],
    );
}

#[test]
fn branches_meet_at_a_repeated_name_by_inference_and_otherwise_stay_open() {
    let text = "حدثنا زيد عن بكر ح وحدثنا سعد عن بكر عن خالد قال غلا القمح";
    assert_eq!(read(text).0, ["زيد < بكر < خالد", "سعد < بكر < خالد"]);
    assert_eq!(parse(text).edges.iter().filter(|edge| edge.inferred).count(), 1);
    check("حدثنا زيد عن بكر ح وحدثنا سعد عن خالد قال |غلا القمح", &["زيد < بكر", "سعد < خالد"]);
}

#[test]
fn a_name_after_a_verb_of_saying_goes_on_with_the_chain_or_opens_another() {
    check("حدثنا زيد قال بكر سمعت خالدا يقول |غلا القمح", &["زيد < بكر < خالدا"]);
    check("حدثنا زيد عن سعد وقال بكر حدثنا خالد قال |غلا القمح", &["زيد < سعد", "بكر < خالد"]);
}

#[test]
fn relatives_and_the_unnamed_keep_their_place_and_get_no_name() {
    let text = "عدة من أصحابنا، عن رجل، عمن حدثه، عن أبيه عن جده عن عمه زيد قال: غلا القمح";
    assert_eq!(read(text).0, ["عدة من أصحابنا < رجل < عمن حدثه < أبيه < جده < زيد"]);
    let kinds: Vec<_> = parse(text).links.iter().map(|link| link.kind).collect();
    use Kind::*;
    assert_eq!(kinds, [Group, Unnamed, Unnamed, Relative, Relative, Named]);

    let links = parse("حدثني أبي عن أبي زيد قال غلا القمح").links;
    assert_eq!([links[0].kind, links[1].kind], [Relative, Named]);
}

#[test]
fn references_to_the_report_before_are_flagged() {
    let flags = |text| {
        let chain = parse(text);
        [chain.starts_as_before, chain.ends_as_before, chain.text_as_before]
    };
    assert_eq!(flags("وبهذا الإسناد قال: غلا القمح"), [true, false, false]);
    assert_eq!(flags("عنه، عن زيد قال: غلا القمح"), [true, false, false]);
    assert_eq!(flags("حدثنا زيد عن بكر بهذا الإسناد مثله"), [false, true, true]);
    assert_eq!(flags("حدثنا زيد عن بكر بنحوه"), [false, false, true]);
    assert_eq!(flags("حدثنا زيد عن بكر قال غلا القمح"), [false; 3]);
    check("وبهذا الإسناد قال: |غلا القمح", &[]);
    check("وبالإسناد إلى زيد عن بكر قال: |غلا القمح", &["زيد < بكر"]);
}

#[test]
fn asides_are_no_narrators() {
    let text = "حدثنا زيد مولى عمرو حدثنا سعد يعني ابن بكر حدثنا خالد بمرو إملاء قال غلا القمح";
    assert_eq!(read(text), (vec!["زيد < سعد < خالد".into()], "غلا القمح"));
    let asides: Vec<_> = parse(text).links.into_iter().map(|l| l.aside.map(|a| &text[a])).collect();
    assert_eq!(asides, [Some("مولى عمرو"), Some("يعني ابن بكر"), None]);
    check(
        "أخبرنا الشيخ الزاهد فخر البلد أبو زيد سعد بن بكر سنة خمس وستين قال حدثنا خالد قال |غلا القمح",
        &["أبو زيد سعد بن بكر < خالد"],
    );
}

#[test]
fn names_that_look_like_terms_are_read_whole() {
    check("حدثنا سمعان عن رواد عن عنبسة قال |غلا القمح", &["سمعان < رواد < عنبسة"]);
}

#[test]
fn a_shared_name_stays_as_written() {
    check("حدثنا سفيان عن أبي جعفر قال |غلا القمح", &["سفيان < أبي جعفر"]);
}

#[test]
fn gaps_are_marked() {
    let chain = parse("حدثنا زيد عن بكر رفعه إلى خالد قال غلا القمح");
    assert_eq!(chain.edges.iter().map(|edge| edge.gap).collect::<Vec<_>>(), [false, false, true]);
    assert!(!chain.ends_in_gap);
    assert!(parse("زيد، عن بكر مرسلا قال: غلا القمح").ends_in_gap);
    check("حدثنا زيد عن بكر مرسلا |غلا القمح وحدثنا سعد بغيره", &["زيد < بكر"]);
}

#[test]
fn the_text_is_never_swallowed() {
    check("حدثنا زيد عن بكر |نهى عن الغرس في الصيف", &["زيد < بكر"]);
    check("حدثنا زيد عن بكر قال |سألت خالدا عن سعد فقال سافر", &["زيد < بكر"]);
    check("حدثنا زيد عن بكر قال |أخبرني عن السوق", &["زيد < بكر"]);
    check("حدثنا زيد عن بكر قال |سمعت صوت الرعد", &["زيد < بكر"]);
    check("حدثنا زيد عن بكر قال |سافر ابن خالد، فربح", &["زيد < بكر"]);
    check("زيد عن بكر |في رجل باع دارا قال يسلمها", &["زيد < بكر"]);
    check("حدثنا زيد عن بكر قال |قال خالد لسعد اسق الزرع", &["زيد < بكر < خالد"]);
}

#[test]
fn prose_has_no_chain() {
    for text in [
        "",
        "...",
        "غلا القمح في هذه السنة",
        "نهى الوالي عن الغرس",
        "عن الزراعة في الصيف",
        "زيد بن بكر تاجر معروف",
        "Zayd told us",
    ] {
        assert_eq!(parse(text), Chain::default(), "{text}");
    }
}

#[test]
fn a_chain_may_have_no_text() {
    check("حدثنا زيد عن بكر|", &["زيد < بكر"]);
}

#[test]
fn links_and_routes_are_capped() {
    assert_eq!(parse(&"حدثنا زيد ح ".repeat(2_000)).links.len(), 500);
    let chain = parse(&format!("حدثنا سعد{}", " عن زيد وبكر".repeat(60)));
    assert_eq!(chain.links.len(), 121);
    assert_eq!(chain.routes(7).len(), 7);
}

#[test]
fn any_order_of_chain_words_gives_a_sound_graph() {
    let words: Vec<_> =
        "حدثنا وحدثنا أنا سمعت قرأت على عن وعن عمن قال وقال قالا جميعا ح أن أنه أخبره رفعه إلى \
        بهذا الإسناد عنه زيد وزيد و بن أبي عبدالله أبيه رجل الشيخ مولى كان القمح ، : \" 7 x ﷺ ﻻ"
            .split_whitespace()
            .collect();
    let mut state = 1_u64;
    let mut pick = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        words[(state >> 33) as usize % words.len()]
    };
    for round in 0..5_000 {
        let tail: Vec<_> = (0..round % 14).map(|_| pick()).collect();
        let text =
            format!("{}{}", ["", "حدثنا زيد ", "زيد عن بكر وسعد "][round % 3], tail.join(" "));
        read(&text);
        let chain = parse(&text);
        assert!(chain.edges.iter().all(|edge| edge.pupil < Some(edge.teacher)), "{text}");
        let reached = chain.routes(usize::MAX).concat();
        assert!((0..chain.links.len()).all(|link| reached.contains(&link)), "{text}");
    }
}

#[test]
fn where_and_how_a_report_was_heard_is_no_narrator() {
    for text in [
        "حدثنا زيد قال سمعت عمرو بن بكر يقول على الجسر سمعت خالدا يقول نزل المطر",
        "أخبرنا زيد بن بكر قراءة عليه وأنا أسمع عن خالد قال نزل المطر",
    ] {
        let names: Vec<_> = parse(text).links.into_iter().map(|link| link.name).collect();
        assert!(names.len() > 1, "{names:?}");
        assert!(!names.iter().any(|name| name.contains("الجسر") || name == "أسمع"), "{names:?}");
    }
}

#[test]
fn a_name_is_known_again_in_another_case_or_with_the_article() {
    for (first, again) in [("ليث", "الليث"), ("أبو بكر", "أبي بكر"), ("خالدا", "خالد بن بكر")]
    {
        check(
            &format!("حدثنا زيد سمعت {first} ح وحدثنا سعد عن {again} عن عمرو قال |غلا القمح"),
            &[&format!("زيد < {first} < عمرو"), &format!("سعد < {again} < عمرو")],
        );
    }
}

#[test]
fn a_father_is_known_by_his_sons_name_and_is_no_kunya() {
    check(
        "حدثنا زيد عن بكر ح وحدثنا سعد بن بكر حدثنا أبي عن خالد قال |غلا القمح",
        &["زيد < بكر < خالد", "سعد بن بكر < أبي < خالد"],
    );
    check(
        "حدثنا زيد حدثنا أبي ح وحدثنا سعد عن أبي بكر عن خالد قال |غلا القمح",
        &["سعد < أبي بكر < خالد", "زيد < أبي"],
    );
}

#[test]
fn a_list_goes_on_with_the_one_of_it_who_is_named_again() {
    check(
        "حدثنا زيد حدثنا بكر وعمرو ح وحدثنا سعد حدثنا بكر عن خالد قال |غلا القمح",
        &["زيد < بكر < خالد", "زيد < عمرو < خالد", "سعد < بكر < خالد"],
    );
}

#[test]
fn branches_meet_after_a_note_on_wording_or_a_list_that_all_closes() {
    check(
        "حدثنا زيد عن بكر ح وحدثنا سعد حدثنا عمرو واللفظ له عن خالد قال |غلا القمح",
        &["زيد < بكر < خالد", "سعد < عمرو < خالد"],
    );
    check(
        "حدثنا زيد عن بكر ح وحدثنا سعد حدثنا عمرو وسالم كلهم عن خالد قال |غلا القمح",
        &["زيد < بكر < خالد", "سعد < عمرو < خالد", "سعد < سالم < خالد"],
    );
}

#[test]
fn one_to_whom_the_compiler_listened_opens_a_branch() {
    check(
        "أخبرنا زيد عن بكر وسعد بن عمرو قراءة عليه وأنا أسمع عن سالم كلاهما عن خالد قال |غلا القمح",
        &["زيد < بكر < خالد", "سعد بن عمرو < سالم < خالد"],
    );
    check(
        "أخبرنا زيد عن بكر عن مالك وسعد بن عمرو قراءة عليه وأنا أسمع عن سالم عن مالك عن خالد قال |غلا القمح",
        &["زيد < بكر < مالك < خالد", "سعد بن عمرو < سالم < مالك < خالد"],
    );
}

#[test]
fn a_shared_teacher_who_is_named_again_keeps_one_place() {
    check(
        "حدثنا زيد وسعد جميعا عن ابن بكر قال زيد حدثنا عمرو عن خالد قال |غلا القمح",
        &["زيد < عمرو < خالد", "سعد < ابن بكر < خالد"],
    );
    check(
        "حدثنا زيد وسعد عن عمرو واللفظ لزيد حدثنا عمرو بن بكر عن خالد قال |غلا القمح",
        &["زيد < عمرو < خالد", "سعد < عمرو < خالد"],
    );
}

#[test]
fn a_chain_is_taken_up_after_a_digression_only_from_its_last_narrator() {
    check(
        "حدثنا زيد حدثنا بكر قال نسيت دفتري ثم حدثنا بكر عن خالد قال |غلا القمح",
        &["زيد < بكر < خالد"],
    );
    check("حدثنا زيد حدثنا بكر قال |نسيت دفتري ثم حدثنا سعد عن السوق", &["زيد < بكر"]);
}

#[test]
fn a_host_is_a_narrator_only_if_he_narrates() {
    check("حدثنا زيد قال |ذهبت أنا وسعد إلى خالد فقلنا حدثنا عن السوق", &["زيد < خالد"]);
    check("حدثنا زيد قال |ذهبت إلى خالد فاشتريت تمرا", &["زيد"]);
    check("حدثنا زيد قال صحبت خالدا شهرين فسمعته يقول |غلا القمح", &["زيد < خالدا"]);
}

#[test]
fn a_report_may_be_written_to_a_narrator_or_learnt_of_one() {
    check("حدثنا زيد قال كتب إلينا خالد من مرو |أن القمح غلا", &["زيد < خالد"]);
    check("حدثنا زيد قال حفظناه من بكر عن خالد قال |غلا القمح", &["زيد < بكر < خالد"]);
    check("حدثنا زيد |أنه كتب إلى خالد أن القمح غلا", &["زيد"]);
    check("حدثنا زيد قال |سمعت من السوق ضجة", &["زيد"]);
}

#[test]
fn an_excerpt_may_open_in_the_middle_of_a_chain() {
    check("وأن خالد بن بكر حدثه |أن القمح غلا", &["خالد بن بكر"]);
    check("قال سمعت خالد بن بكر ثم أحد بني سعد قال |غلا القمح", &["خالد بن بكر"]);
}

#[test]
fn a_narrators_kin_and_place_belong_to_the_chain() {
    check("حدثنا زيد عن هند زوج بكر أنها أخبرتنا |أن القمح غلا", &["زيد < هند"]);
    check("حدثنا زيد عن سعد من آل بكر عن خالد قال |غلا القمح", &["زيد < سعد < خالد"]);
    check("حدثنا زيد سمعت خالدا على المنبر يقول |غلا القمح", &["زيد < خالدا"]);
}

#[test]
fn two_who_are_quoted_may_share_a_teacher() {
    check(
        "حدثنا زيد قال عمرو وابن بكر سمعنا خالدا يقول |غلا القمح",
        &["زيد < عمرو < خالدا", "زيد < ابن بكر < خالدا"],
    );
}

#[test]
fn the_longest_route_comes_first_even_beyond_the_limit() {
    let text = "حدثنا زيد ح وحدثنا بكر ح وحدثنا سعد عن خالد قال غلا القمح";
    assert_eq!(read(text).0, ["سعد < خالد", "زيد", "بكر"]);
    assert_eq!(parse(text).routes(1), [[2, 3]]);
    assert!(parse(text).routes(0).is_empty());
}

#[test]
fn everyday_words_and_bare_titles_name_nobody() {
    check("ورويته عن زيد بن بكر عن خالد قال |غلا القمح", &["زيد بن بكر < خالد"]);
    check("حدثنا زيد إملاء ولفظه قال حدثنا خالد قال |غلا القمح", &["زيد < خالد"]);
    assert_eq!(parse("النية عن زيد بن بكر أن يسافر"), Chain::default());
    assert_eq!(parse("حدثنا الشيخ عن خالد قال غلا القمح").links[0].kind, Kind::Unnamed);
}

#[test]
fn a_stray_comma_does_not_make_a_kunya_a_father() {
    check(
        "حدثنا زيد عن أبي، المتوكل البصري عن خالد قال |غلا القمح",
        &["زيد < أبي المتوكل البصري < خالد"],
    );
    check("حدثنا زيد عن أبي، سعيد |أن القمح غلا", &["زيد < أبي سعيد"]);
    check("حدثنا زيد حدثنا أبي، عن خالد قال |غلا القمح", &["زيد < أبي < خالد"]);
}
