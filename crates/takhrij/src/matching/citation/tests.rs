use super::*;

/// A citation in short: its title (`?` before an unknown one), then each number after a letter.
fn brief(citation: &Citation) -> String {
    let numbers = [
        ('v', citation.volume),
        ('p', citation.page),
        ('-', citation.page_end),
        ('b', citation.book),
        ('c', citation.chapter),
    ];
    let numbers = numbers.iter().filter_map(|(label, n)| Some(format!(" {label}{}", (*n)?)));
    let number = citation.number.iter().map(|number| format!(" n{number}"));
    let unknown = if citation.candidates.is_empty() { "?" } else { "" };
    format!("{unknown}{}{}", citation.title, numbers.chain(number).collect::<String>())
}

/// Each line is a text (⏎ for a line break), `=>`, and its citations with semicolons between them.
#[track_caller]
fn check(table: &str) {
    let mut wrong = Vec::new();
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (text, expected) = line.split_once("=>").unwrap();
        let found: Vec<_> = cite(&text.trim().replace('⏎', "\n")).iter().map(brief).collect();
        if found.join("; ") != expected.trim() {
            wrong.push(format!("{text} gave {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn titles_are_matched_by_sound() {
    check(
        "Bihaarul Anvar v 3 p 40 => Bihar al-Anwar v3 p40
        Biḥār al-Anwār, 3:40 => Bihar al-Anwar v3 p40
        Jaame-ut-Tirmizee 12 => Jami al-Tirmidhi n12
        Riyaadus Saaliheen 181 => Riyad al-Salihin n181
        Elal-osh-Sharaye, p. 9 => Ilal al-Shara'i p9
        Sawaabul Aamaal pg 7 => Thawab al-A'mal p7
        (HR. Ath-Thobroni) => al-Mu'jam al-Kabir
        Rapporté par Boukhari n°13 et Mouslim n°45 => Sahih al-Bukhari n13; Sahih Muslim n45
        بحارالانوار، جلد دوم، صفحه ۲۶ => Bihar al-Anwar v2 p26
        Hadith 13, 40 Hadith an-Nawawi => Forty Hadith of al-Nawawi n13",
    );
}

#[test]
fn prose_may_cite_but_a_time_stamp_does_not() {
    check(
        "Al-Bukhari reported in his Sahih that the mill is old. => Sahih al-Bukhari
        Imam Muslim narrates in the introduction to his Sahih that it is old. => Sahih Muslim
        [12/03/2024, 08:15] Zayd: the mill is old =>
        [10:15, 12/03/2024] Zayd: the mill is old =>
        [19:13] Zayd Amr: the mill is old =>
        [09:40] the mill is old⏎[12:15] and the well is dry =>
        [12:15] And the mill is old => Quran n12:15
        [002:025] And the mill is old => Quran n2:25
        “The mill is old.” Agreed upon. Tell Zayd. => Sahih al-Bukhari; Sahih Muslim",
    );
}

#[test]
fn a_compilers_name_is_a_source_where_prose_says_so() {
    check(
        "he warned, according to al-Bukhari, of the mill => Sahih al-Bukhari
        And Bukhari has \"the mill is old\" => Sahih al-Bukhari
        the mill is old, its in bukhari⏎ => Sahih al-Bukhari
        \"The mill is old.\" (Kamal al-Din) => Kamal al-Din
        Bukhari has many readers =>
        according to Muslim scholars =>",
    );
}

#[test]
fn the_heading_of_an_item_is_no_citation() {
    check(
        "✨ Hadith 2 ✨⏎The mill is old =>
        Lesson 5⏎The mill is old =>
        The mill is old⏎Hadid 2 => Quran n57:2",
    );
}

#[test]
fn names_and_numbers_are_read_in_other_scripts() {
    check(
        "(Бухари) => Sahih al-Bukhari
        Сахих аль-Бухари, 12; Муслим, 45 => Sahih al-Bukhari n12; Sahih Muslim n45
        Передали Абу Дауд и Ибн Маджа => Sunan Abi Dawud; Sunan Ibn Maja
        Это приводится у Муслима => Sahih Muslim
        Мой сосед Муслим уехал в Бухару на 12 дней. =>
        (বুখারী ও মুসলিম) => Sahih al-Bukhari; Sahih Muslim
        সহীহ বুখারী, হাদিস নং ১২০ => Sahih al-Bukhari n120
        (আবু দাউদ ৪৫, তিরমিযী শরীফ) => Sunan Abi Dawud n45; Jami al-Tirmidhi
        (ابن ماجہ، مشکوٰۃ) => Sunan Ibn Maja; Mishkat al-Masabih
        اسے ترمذی نے روایت کیا => Jami al-Tirmidhi
        اسے بخاری اور مسلم نے روایت کیا => Sahih al-Bukhari; Sahih Muslim
        به روایت بخاری => Sahih al-Bukhari",
    );
}

#[test]
fn a_number_within_a_named_book_is_not_the_running_number() {
    check(
        "(Buhari, Edeb 31) => Sahih al-Bukhari c31
        (Tirmizî, Zühd, 11; İbn Mâce, Mukaddime, 17) => Jami al-Tirmidhi c11; Sunan Ibn Maja c17
        (Tirmizî, Birr ve Sıla, 15) => Jami al-Tirmidhi c15
        Buhari, Fezailü'l-Kur'an 21 => Sahih al-Bukhari c21
        (Muvatta, Hüsnü'l-Hulk, 8) => Muwatta Malik c8
        (Bukhari, Muslim 31) => Sahih al-Bukhari; Sahih Muslim n31
        (Bukhari, Adab al-Mufrad 31) => al-Adab al-Mufrad n31",
    );
}

#[test]
fn a_source_may_follow_its_narrator_or_stand_in_prose() {
    check(
        "(Ibn Abbas: Baihaqi) => al-Sunan al-Kubra of al-Bayhaqi
        (Abu Hurairah: Bukhari & Muslim) => Sahih al-Bukhari; Sahih Muslim
        Rapporté par Boukhari dans son Sahih n°12 => Sahih al-Bukhari n12
        Rapporté par l'imam Ahmed => Musnad Ahmad
        Muslim relates it in the Introduction to his Sahih, no. 5 => Sahih Muslim n5",
    );
}

#[test]
fn an_author_chooses_among_titles_and_alone_means_his_main_collection() {
    check(
        "Kitab al-Ghaybah by Shaykh al-Nu'mani, pp. 250-52 => al-Ghayba of al-Nu'mani p250 -252
        Tusi quotes it in his Amali, p. 9 => Amali al-Tusi p9
        Bayhaqi, al-Sunan al-Kubra 2/30 => al-Sunan al-Kubra of al-Bayhaqi v2 p30
        Nasai, al-Sunan al-Kubra 2/30 => al-Sunan al-Kubra of al-Nasa'i v2 p30
        Tirmidhi, Sunan Ibn Majah 12 => Jami al-Tirmidhi; Sunan Ibn Maja n12
        الكافي للكليني: ج 1، ص 32، باب المقدمة، ح 2. => al-Kafi v1 p32 n2
        أخرجه البخاري في صحيحه (52) => Sahih al-Bukhari n52
        الكنجي الشافعي في كفاية الطالب ص 9 => Kifayat al-Talib p9
        page 9 of Tuhaful Uqool => Tuhaf al-Uqul p9",
    );
}

#[test]
fn places_are_read_in_every_notation() {
    check(
        "البخاري ٥٢ => Sahih al-Bukhari n52
        مسلم ۵۵ => Sahih Muslim n55
        الكافي ٢٥٥/٢ => al-Kafi v2 p255
        الكافي ج2 ص45 ح3 => al-Kafi v2 p45 n3
        Kafi 2/45/3 => al-Kafi v2 p45 n3
        Tuhaf al-Uqul 300/12 => Tuhaf al-Uqul p300 n12
        Muslim 55a, 56 b => Sahih Muslim n55a; Sahih Muslim n56b
        Bukhari 7,223 => Sahih al-Bukhari n7223
        Bukhari Vol. 1, Book 2, No. 48 => Sahih al-Bukhari v1 b2 n48
        Bukhari, Hadith 1.12 => Sahih al-Bukhari v1 n12
        Muwatta Book 47, Number 47.1.8 => Muwatta Malik b47 c1 n8
        Sahifa Sajjadiya, Dua 20 => al-Sahifa al-Sajjadiyya n20
        Bukhari 1:2:48 => Sahih al-Bukhari v1 b2 n48
        Buhârî, Îmân, 7 => Sahih al-Bukhari c7
        Ibn Sa'd, Tabaqat, ii. 374 => Tabaqat Ibn Sa'd v2 p374
        Wasail, vol. XIV, p. 2 => Wasa'il al-Shi'a v14 p2
        Musnad Ahmad, v3, pp 14,17, v4, p 6 => Musnad Ahmad v3 p14; Musnad Ahmad v3 p17; Musnad Ahmad v4 p6
        Khisal p 4 Mahasin v 1 p 5 => al-Khisal p4; al-Mahasin v1 p5
        Bukhari, Kitab al-Fitan, 7060 => Sahih al-Bukhari n7060
        Muslim, Kitab al-Zuhd, hadith 9 => Sahih Muslim n9
        Kafi 1/2, Kitab al-Tawhid, p. 5 => al-Kafi v1 p2; al-Tawhid p5
        Bukhari⏎2. Next item => Sahih al-Bukhari",
    );
}

#[test]
fn a_numbering_is_named_by_its_form() {
    let form = |text| cite(text)[0].numbering;
    assert_eq!(form("Muslim 55a"), Some(Numbering::Plain));
    assert_eq!(form("Muslim, Book 2, No. 48"), Some(Numbering::BookNumber));
    assert_eq!(form("Bukhari Vol 1, Book 2, No 12"), Some(Numbering::VolumeBookNumber));
    assert_eq!(form("al-Kafi, chapter 3, hadith 2"), Some(Numbering::ChapterNumber));
    assert_eq!(form("al-Kafi, p. 3"), None);
    let series: Vec<_> = cite("Nahj, Sermon 3 and Letter 53").iter().map(|c| c.series).collect();
    assert_eq!(series, [Some(Series::Sermon), Some(Series::Letter)]);
}

#[test]
fn a_collective_name_is_each_of_its_books() {
    check(
        "The road is long. (Agreed upon) => Sahih al-Bukhari; Sahih Muslim
        الطريق طويل متفق عليه => Sahih al-Bukhari; Sahih Muslim
        Agreed upon: Bukhari 13, Muslim 45 => Sahih al-Bukhari n13; Sahih Muslim n45
        Go. (Muslim) Stay. (Muslim) => Sahih Muslim; Sahih Muslim
        رواه جماعة عن زيد =>
        رواه الأربعة => Sunan Abi Dawud; Jami al-Tirmidhi; Sunan al-Nasa'i; Sunan Ibn Maja
        الطريق طويل (خ م د) => Sahih al-Bukhari; Sahih Muslim; Sunan Abi Dawud
        رواه أحمد وأبو داود ومسلم => Musnad Ahmad; Sunan Abi Dawud; Sahih Muslim",
    );
}

#[test]
fn an_ambiguous_title_keeps_its_candidates() {
    let works = |citation: &Citation| {
        citation.candidates.iter().map(|c| c.title.clone()).collect::<Vec<_>>()
    };
    assert_eq!(
        works(&cite("Ghaybah p. 5")[0]),
        ["al-Ghayba of al-Tusi", "al-Ghayba of al-Nu'mani"]
    );
    assert_eq!(works(&cite("Amali p. 5")[0])[0], "Amali al-Saduq");
    let by_author = &cite("Bukhari 5")[0];
    assert_eq!(works(by_author), ["Sahih al-Bukhari"]);
    assert!(by_author.other_works.contains(&"0256Bukhari.AdabMufrad".into()));
}

#[test]
fn an_unknown_title_with_a_clear_place_is_a_citation() {
    check(
        "as in Tuhfat al-Bustan, vol. 2, p. 14 => ?Tuhfat al-Bustan v2 p14
        روضة البستان ج 2 ص 14 => ?روضة البستان v2 p14
        Tafsir al-Bustani 2/33 => ?Tafsir al-Bustani v2 p33
        Mukhtasar al-Kafi, p. 3 => ?Mukhtasar al-Kafi p3
        al-Bukhari in Kitab al-Bustan, p. 5 => Sahih al-Bukhari p5
        al-Bukhari in Rawdat al-Bustan, p. 5 => ?Rawdat al-Bustan p5",
    );
    let known = &cite("Mizan ul Hikmah, h. 12")[0];
    assert_eq!((known.work.as_deref(), known.candidates.len()), (None, 1));
}

#[test]
fn verses_are_read_and_checked_against_the_suras() {
    check(
        "2:255 => Quran n2:255
        Q2.255 => Quran n2:255
        البقرة ٢٥٥ => Quran n2:255
        (٢٥٥:٢) => Quran n2:255
        see Surah al-Baqarah, verse 255, then (Aal-e-Imraan 3:7-8) => Quran n2:255; Quran n3:7-8
        Zayd said [16:89] to him => Quran n16:89
        سورة آل عمران، الآية 7 => Quran n3:7
        John 3:16 =>
        [3/4/25, 9:15 PM] Ahmad: at 7:30 then =>",
    );
    let exists = |text| cite(text)[0].verses.unwrap().exists;
    assert!(exists("2:286") && !exists("2:300") && !exists("Quran 115:1"));
}

#[test]
fn verses_are_read_as_prose_phrases_them() {
    check(
        "see verse 32 of Surat al-Nisa => Quran n4:32
        in the 32nd verse of Surah Nisa => Quran n4:32
        verses five and six of al-Sharh => Quran n94:5-6
        the ninth verse of the fourth chapter => Quran n4:9
        Chapter 4, verse 32, has it => Quran n4:32
        chapter four, verse thirty-two => Quran n4:32
        surah number 4 verse 19 => Quran n4:19
        in Surah Zumar, ayah thirty-five, say => Quran n39:35
        it is Hujurat, ayah twenty-one => Quran n49:21
        Surat an-Nisa, forty-five. Who? => Quran n4:45
        the ayah in baqarah 156 we read => Quran n2:156
        في الآية 34 من سورة لقمان => Quran n31:34
        في سورة لقمان، الآية الرابعة عشرة => Quran n31:14
        And in Ya-Sin, verse 86, we read => Quran n36:86
        it's in the Quran, somewhere about travel, Nisa 101⏎ => Quran n4:101
        marks for the term: Ali 9, Maryam 12⏎ =>
        Surah Ra'd, verse, um, thirty-eight, says => Quran n13:38
        in Surat al-Rum, I think it's verse thirty-two => Quran n30:32
        this is verse eight of the surah, Allah says =>
        Surat Yusuf, one of my favourites =>
        Surat Yusuf, three times a week =>
        the first verses of Surat al-Kahf =>
        verse 3 of Maryam's song =>
        John, chapter 3, verse 16 =>
        the Gita says in chapter 2, verse 47 =>",
    );
}

#[test]
fn a_sites_trailer_is_one_citation_with_a_claim() {
    let text = "Grade: Hasan (Example Press)\nReference : Tirmidhi 2485\n\
        In-book reference : Book 37, Hadith 2673\nEnglish translation : Vol. 4, Book 11, Hadith 9";
    let [citation] = &cite(text)[..] else { panic!() };
    assert_eq!(
        (&*brief(citation), citation.number_in_book),
        ("Jami al-Tirmidhi b37 n2485", Some(2673))
    );
    assert_eq!((&*citation.text, citation.numbering), (text, Some(Numbering::Plain)));
    let claim = ClaimedGrade { grade: "Hasan".into(), by: Some("Example Press".into()) };
    assert_eq!(citation.claimed_grade, Some(claim));

    let text = "الراوي: زيد | المحدث: مسلم | المصدر: صحيح مسلم | الصفحة أو الرقم: 45 | خلاصة حكم المحدث: صحيح";
    let [citation] = &cite(text)[..] else { panic!() };
    assert_eq!((&*brief(citation), &*citation.text), ("Sahih Muslim n45", text));
    assert_eq!(citation.claimed_grade.as_ref().and_then(|claim| claim.by.as_deref()), Some("مسلم"));
}

#[test]
fn names_and_numbers_in_prose_are_no_citations() {
    check(
        "Muslim ibn Aqil met Anas ibn Malik, and Ahmad said that he had read the Sunnah. =>
        Sahl ibn Sa'd related that the road was long. =>
        The library is open to every Muslim. =>
        The library is open to every Muslim, Ibn Majah 224 => Sunan Ibn Maja n224
        المكتبة مفتوحة لكل مسلم، وذهب أحمد إلى السوق مع مالك. =>
        Imam al-Bukhari (810-870) was born in Bukhara in 194 AH. =>
        His name (Ahmad) is common, and so is the word (Tawhid). =>
        He drank coffee 2 times in the bazaar with Abdur-Rahman, a Roman from Qum. Ameen =>
        They agreed upon a price, and Kamal al-Din went home. =>
        Open https://example.org/al-kafi/2/11 today. =>
        See Figure 2/3 and Section 4:12. =>
        On page 14 of the form, Malik wrote 3/4. =>",
    );
}

#[test]
fn spans_count_code_points() {
    let text = "🌹 نص (Bukhari 13), then Muslim (45).";
    let spans: Vec<String> =
        cite(text).iter().map(|c| text.chars().take(c.end).skip(c.start).collect()).collect();
    assert_eq!(spans, ["Bukhari 13", "Muslim (45)"]);
}

#[test]
fn the_quran_is_named_as_in_the_catalog() {
    let (work, cited) =
        (takhrij_corpus::catalog::Catalog::builtin().work(QURAN).unwrap(), CitedWork::quran());
    assert_eq!((&work.title, &work.title_arabic), (&cited.title, &cited.title_arabic));
}

#[test]
fn any_jumble_of_citation_words_is_read() {
    let pieces: Vec<&str> =
        "Bukhari|Muslim|Sahih|al-|Kafi|ibn|by|in|vol|p|Book|hadith|and|12|3|999999|0|ii|a|'s|\
        Surah|Q|Baqara|Grade|:|/|-|,|.|(|)|#|\n| | | | |رواه|و|لل|مسلم|ص|خ|م|ﷺ|ﷲ|½|㎏|المحدث|Tuhfat"
            .split('|')
            .collect();
    let mut state = 1u64;
    let mut piece = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let piece = pieces[(state >> 33) as usize % pieces.len()];
        if state >> 63 == 0 { piece.to_owned() } else { format!("{piece} ") }
    };
    for _ in 0..5000 {
        let text: String = (0..14).map(|_| piece()).collect();
        for citation in cite(&text) {
            let span: String = text.chars().take(citation.end).skip(citation.start).collect();
            assert!(span == citation.text && !span.is_empty(), "{text:?}");
        }
    }
}
