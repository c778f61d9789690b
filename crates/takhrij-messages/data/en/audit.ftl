## Pages: a document

audit_title = Check a whole document
audit_lead = Every hadith and verse in a sermon, an article or a chat is found, and set against the books.
audit_drop = Or drop a file here, or choose one
audit_formats = Word, PDF, slides, a table, text, a web page, subtitles, a chat’s export or a screenshot; up to { $limit } MiB, or { $archive } MiB for Word and the like.
audit_paste = Paste the text
audit_options = Tables and lists
audit_column = The column with the text
audit_each = Each paragraph is one quotation
audit = Check it
audit_save_docx = Save the Word file with comments
audit_save_html = Save a marked copy
audit_save_csv = Save as a table
audit_private = The document is not logged. A file stays in the server’s memory for an hour after its last use, so that you can save its findings.
audit_incomplete = Not all of it could be read, so this list is incomplete.
audit_nothing = No quotation was seen.
audit_sound =
    { $count ->
        [one] 1 quotation
       *[other] { $count } quotations
    }, and no problem was seen.
audit_problems =
    { $count ->
        [one] 1 quotation
       *[other] { $count } quotations
    }; { $problems ->
        [one] 1 has
       *[other] { $problems } have
    } something to fix.
audit_more = { $count } more are in a saved copy.
audit_again = Check it again, or check another
audit_line = line { $line }
audit_trace = See it in full, in a new tab
quote =
    { $of ->
        [hadith] hadith
        [quran] Quran
       *[other] { $of }
    }
quoted =
    { $of ->
        [exact] as in the book
        [translated] translated
        [altered] altered
        [not_found] not found
       *[other] { $of }
    }

## An audit

quote_source =
    { $of ->
        [altered] Differs from { $place }.
        [translated] Renders { $place }.
       *[other] { $place }.
    }
seen_only_by_critics = It was seen only in critics' books, which discuss it and are not its source.
seen_by_critic = That is a critic's book; other books have it too.
joined_on = These words are joined on from { $there }.
not_in_works = Not found in the { $works } held.
not_in_quran = Not found in the Quran.
renders_no_verse = No verse was found that it renders. A very free translation can be missed.
quran_not_held = The Quran is not held.
words_too_common = Its words are too few or too common to point to one text.
verse_given_as_hadith = It is given as a hadith, but is a verse of the Quran.
report_given_as_quran = It is given as Quran, but was found in a report and not in the Quran.
quotation_cut_off = The text breaks off within the quotation.
holds_verses = It holds words of Quran { $verses }.
words_quoted = Quoted: “{ $words }”
words_in_book = Book: “{ $words }”
verse_in_part = { $place }, in part.
verse_places = The words stand in { $count } places.
verse_change =
    { $of ->
        [negation] The quotation has a negation that the verse lacks.
        [added] The verse does not have these words.
        [omitted] Words are left out, without a mark.
       *[reworded] The verse has other words here.
    }
verse_negation_lost = The verse has a negation that the quotation lacks.
words_from_verses = The quoted ones are from { $verses }.
vowel_differs = A vowel differs from the reading of Hafs.
verse_is_there = It is there.
verse_misnumbered = The words are those of { $there }, not of { $number }.
verse_unsure = The wording is too loose to tell whether it renders Quran { $number }. Compare the verse.
verse_has_other_words = Quran { $number } has other words.
rendering_agrees = The translation beside it renders it.
rendering_differs = The translation beside it differs.
rendering_traced = The translation beside it matches { $place }.
rendering_of_another = The translation beside it matches another text: { $place }.
rendering_untraced = The translation beside it could not be traced, so compare the two.
verses_compared_with_hafs = Verses are compared with the reading of Hafs.
quran_to_add = The library does not hold the Quran, which can be added from { LINK("its page", "work", $id) }.
    .terminal = The library does not hold the Quran; run `takhrij library add { $id }`.
script_not_searched = Much of the text is in a script that the library has no translations in. Quotations in that script were not looked for.
not_found_caveat = “Not found” means not in the works held. It is no proof of fabrication.
hadith_found_caveat = That a hadith was found does not mean that it is authentic.
audit_found =
    { $count ->
        [0] No quotation was seen
        [one] 1 quotation
       *[other] { $count } quotations
    }{ $files ->
        [1] { "" }
       *[other] { " " }in { $files } files
    }{ $count ->
        [0] { "." }
       *[other] : { $tally }.
    }
audit_tally =
    { $count } { $of ->
        [exact] exact
        [translated] translated
        [altered] altered
       *[not_found] not found
    }
audit_problem_count =
    { $problems ->
        [one] 1 problem
       *[other] { $problems } problems
    }.
audit_problems_at_least =
    At least { $problems ->
        [one] 1 problem
       *[other] { $problems } problems
    }.
audit_unread =
    Incomplete: { $files ->
        [one] 1 file
       *[other] { $files } files
    } could not be read in full.
audit_in_the_rest = In the rest, { $found }

## What an editor is to do

audit_group =
    { $of ->
        [to_fix] To fix
        [to_look_at] To look at
       *[fine] No problem seen
    }
audit_doubts = { $count } to look at.
audit_citation = Citation “{ $words }”: { $label }.
wrong_kind =
    { $of ->
        [quran] a verse given as a hadith
       *[hadith] a hadith given as a verse
    }
wrong_speaker = another speaker
wrong_verse_number = wrong verse number
citation_absent = not where it is cited
only_by_critics = only in critics' books
translation_differs = translation differs
scholars_caution = a scholar's caution
other_number = another number or page
citation_unconfirmed = citation not confirmed
other_vowel = another vowel
not_sure = not sure
untraced_label = reported, and not traced
untraced = This reports what was said, without quoting it. No text was found for it, which may only mean that it is a summary.
many_reports_have_it = Many reports have such words, and this is only one of them.
maybe_added = Nothing was seen in the report for these words, which may still be a translator's choice.
renders_loosely = It has little of that verse's wording, so compare the two.
may_render = It may render { $place }.
match_unsure = The match is not sure, so compare the two.
speaker_unsure = The words before it may not mean to name its speaker.
retold_otherwise = It is not given as a quotation, so this is not counted as a problem.
maybe_misread = The picture may have been misread here, so this is not counted as a difference.
maybe_misread_whole = Some of its words may have been misread from the picture. Correct the text, and check it again.
put_in_place = To put in its place
put_wording = The book's wording
put_translation = Its translation
put_translation_by = Its translation, by { $name }
put_citation = Cite it as
comment_heading = { $group }: { $reason }
comment_in_note = This is about { $note }: “{ $words }”
comment_similar = A similar text, which may be another, is in { $place }.
comment_judgment = { $by }: “{ $words }”. { $about }
comments_need_docx = only a Word document (.docx) can be given back with comments
