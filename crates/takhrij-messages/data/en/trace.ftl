## Pages: the paste box

home_title = Where does this hadith come from?
home_lead = Paste it as it reached you, in Arabic or in translation. See where it stands in the books, and what the retelling changed.
home_searched = What is searched: { LINK($works, "library") }, in the Arabic and in the translations held.
examples = Or try one
home_examples =
    Deeds are judged by what you meant, and each person gets what he intended
    Seeking knowledge is a duty on every Muslim. Ibn Majah 242
    A thirsty man drank from a well, then filled his shoe with water for a panting dog, and God forgave him
    الدين النصيحة
paste_label = The text to trace
paste_hint = Paste the text here, with any citations
paste_private = What you paste is not logged or stored.
trace = Trace it

## Pages: the answer

answer = Answer
found_caveat = “Found” does not mean authentic.
closest = Closest wording
earliest_from_him = Earliest source held from this narrator
earliest = Earliest source held
earliest_undisputed = Earliest source of undisputed date
closest_and_earliest = Closest wording, and earliest source held
earlier_other = Earlier, from another narrator
similar_text = A similar text, which may be another report
compare_similar = Set it beside your text
answer_from = Answer: { $place }
copy_link = Copy a link
link_cut = This link was cut short on its way. Here is what is left of its text.
link_needs_script = A link to an answer opens only with JavaScript. Paste its text here instead.
save = Save this answer
see_chains = See its chains
side_by_side = Your text beside the book
your_text = Your text
the_book = The book
mark_added = not found in the book
mark_omitted = left out of your text
mark_changed = differs
tie_hint = Point at a word, or tap it, to see its counterpart. Arrow keys work too.
before_match = Before it in the book
after_match = The book goes on
text_from = Text from { $edition }.
number_from = Number from { $edition }.
pages_from = Pages from { $edition }.
differences = What differs
differences_caveat = Your text is a translation, so it is compared stretch by stretch: one changed word can be missed, and a free rendering can look like an addition.
gloss = Rough machine gloss, not a translation
goes_on = { $author } goes on
other_part = This part comes from elsewhere
stands_in = It stands in
translated_elsewhere = The library has no translation of this text. It has one of the same report in { LINK($place, "report", $report) }, whose wording may differ.
read_it = Read that translation
also_in = Also in
discussed_in = Discussed by critics in
for_example_in = For example in
its_citations = Its citations
read_there = Read it there
claimed_grade = Your text gives the grade “{ $grade }”, by { $by }. That was not checked.
nobody_named = nobody named
what_searched = What was searched
large_not_held = Large books that we do not have: { $titles }.
trace_again = Change the text, or trace another

## A trace: the verdict

found_in = Found in { $title }.
found_in_quran = Found in the Quran.
found_with_differences = Found in { $title }, with differences.
found_with_grave_difference = Found in { $title }, but with a difference that may change its meaning.
found_closest_by_critic = Found. The closest wording is in { $title }, which examines doubtful sayings and is not its source.
    .terminal = Found. The closest wording is in { $title }, a critic's book that discusses it and is not its source.
found_only_by_critics = Found only in books that examine doubtful sayings, such as { $title }. They are not its source.
    .terminal = Found only in critics' books, such as { $title }, which discuss it and are not its source.
found_in_parts = Found in parts: the paste joins texts that stand in different places.
verdict_similar = Not found as it stands in the { $works } searched. That is no proof that it is fabricated. A similar text is there, which may be another report.
verdict_not_found = Not found in the { $works } searched. That is no proof that it is fabricated.
verdict_too_short = This text is too short for us to tell. Paste more of it.
    .terminal = Undecided: the text has too few words of its own to identify a report. Paste more of it.
verdict_only_cited = The text is only a citation, so the report at that place is shown.
verdict_nothing_quoted = Undecided: the text is only a citation. Paste the words that it is given for.
verdict_too_common = These words stand in several different reports. Paste more of the text, so that we can tell which it is.
    .terminal = Undecided: these words stand in several different reports. Paste more of the text.
language_unknown = Undecided: the library has no translations in this text's language.
language_not_held = Undecided: the text seems to be in { $language }, and the library holds no translation in { $language }.
paste_another_language = Paste the Arabic, or an English version.
translation_to_add = { LINK($title, "work", $id) } has one, and can be added.
    .terminal = { $title } has one: run `takhrij library add { $id }`.
own_words = Taken as the sender's own words, and not as a part of what was traced: “{ $words }”
more_quotations = The text has more quotations than one trace takes. An audit checks them all.
several_quotations = This text has { $count } quotations
verdict_count =
    { $count } { $of ->
        [found] found
        [similar] not found as quoted
        [not_found] not found
       *[undecided] undecided
    }
quotation_of = Quotation { $number } of { $all }
read_backwards = The text was read backwards: it seems to be in visual order, as from a PDF.
letters_unreadable = Some letters are unreadable: the text seems damaged by extraction.
matched_by_sound = The text was read as Arabic in Latin letters, and matched by sound.
versions_blended = No single version among the matches has this wording: the paste seems to blend several.
compared_with_hafs = The comparison is with the reading of Hafs.
text_too_long = the text has { $words } words, and a trace takes { $most } at most; paste one quotation at a time

## A trace: differences. $noun is what the user's words are called

noun =
    { $of ->
        [quotation] quotation
        [text] text
       *[paste] pasted text
    }
    .terminal = { $of }
negation_lost = The book has a “not” or a “no” that the { $noun } lacks.
    .terminal = The book has a negation that the { $noun } lacks.
change =
    { $of ->
        [negation] The { $noun } has a negation (a “not” or a “no”) that the book lacks.
        [number] The book has another number.
        [speaker] The book has another speaker.
        [added] Nothing was found in this report for these words.
        [omitted_ending] The report goes on for { $words }; the { $noun } stops without saying so.
        [omitted] The { $noun } leaves out { $words } from within, without saying so.
        [reworded] The book has other words here.
        [omitted_start] The report has { $words } before the { $noun } begins.
        [slip] One letter differs, perhaps by a slip in typing.
        [elided] The { $noun } marks an omission of { $words }.
       *[spelling] Only the spelling differs.
    }
given_as_quran = The { $noun } gives this as Quran. It was found in a report, not in the Quran.
given_to_speaker = The { $noun } gives this as the words of { $speaker }.
speaker_is_quran = It is a verse of the Quran.
speaker_is_prophet = This report gives it as the Prophet's.
speaker_of_book = This book gathers the words of { $name }, and no other was seen to have it otherwise.
speaker_told_of = This report relates it as the words of { $name }.
speaker_not_named = This report does not name him: its chain ends with { $name }.

## A trace: citations

cited_work_has_it = It is in { $there }.
cited_place_has_it = It is there: { $there }.
cited_digits_swapped = It is in { $there }; the digits look swapped.
cited_other_place = It is in { $there }; the citation may follow another edition.
cited_numbering_not_held = It is in { $there }; no edition held has the pages or numbering cited.
cited_beyond_last = No edition held has the number cited; the highest is { $last }.
cited_critic = That is a critic's book, which discusses it and is not its source.
cited_unsure = The wording is too short or too loose to tell whether { $title } has it.
compare_cited_place = Compare the report at the place cited: { $there }.
cited_report = The report at that place is { $there }.
compare_nearest = The nearest text there, which may be another, is { $there }.
cited_in_other_words = { $title } was not seen to have these words. It may have the report in others.
cited_related = A related report, not this one, is in { $there }.
cited_absent = { $title } is held whole, and the report was not found in it.
retelling_can_be_missed = A very loose retelling can be missed.
cited_text_breaks_off = The text held breaks off at { $there }, so the citation cannot be checked.
cited_held_in_part = Only a part of { $title } is held, and the report was not found in that part.
cited_without_quotation = { $title } is held, but there is no quotation to look for in it.
by_same_author = The same author has it in { $there }.
work_to_add = { $title } is not in the library. It can be added from { LINK("its page", "work", $id) }.
    .terminal = { $title } is not in the library. To add it: `takhrij library add { $id }`.
rest_to_add = The rest can be added from { LINK("its page", "work", $id) }.
    .terminal = To add the rest: `takhrij library add { $id }`.
work_without_copy = { $title } is a known work, but the catalog has no copy of it.
no_whole_copy = The catalog has no whole copy of it.
title_unknown = The title “{ $title }” was not recognised.
verse_quoted = The paste has words of Quran { $verses }.
verse_is_another = The words are those of { $there }.
verse_not_quoted = The words of Quran { $verses } were not found in the paste.
verse_unknown = The Quran has no verse { $verses }.

## A trace in brief

brief_topic =
    { $of ->
        [place] Where:
        [saying] It reads:
        [scholars] Scholars:
        [change] Changes:
       *[citations] Citations:
    }
brief_place =
    { $place }{ $by ->
        [none] { "" }
       *[other] { " " }({ $by })
    }.
brief_also_in =
    Also in { $count ->
        [one] 1 other book
       *[other] { $count } other books
    }.
brief_unshared = { $label }. Only this book has, roughly: “{ $words }”
brief_no_meaning = We have no translation of it, and know too few of its words to gloss it.
brief_unchanged =
    { $is_translation ->
        [yes] We saw none, but can miss a single changed word in a translation.
       *[no] None: these are the book's words.
    }
brief_only_slight = Only slight ones, which are listed below.
brief_joined = Texts from different places are joined as if they were one.
brief_more_changes =
    ({ $count ->
        [one] 1 more change
       *[other] { $count } more changes
    } below.)
brief_uncited = Your text names no source.
brief_citation = “{ $text }”: { $label }.
brief_citations = { $count } { $label }
brief_citations_all = It gives { $count }: { $each }.
brief_subject =
    { $of ->
        [wording] One wording
        [chain] A chain of its narrators
       *[saying] It
    }
brief_judged =
    { $what } is { $of ->
        [accepts] accepted
        [weak] called weak
       *[rejects] rejected
    } by { $names }.
brief_no_judgment = We have no scholar's judgment of it.
brief_only_remarks = Some remark on it, but we could read no plain judgment.
more_names = { $count } more
lay_status =
    { $of ->
        [confirmed] confirmed
        [elsewhere] in that book, but at another page or number
        [in_work] in that book, but we could not check the page or number
        [parallel] that book has only a related report
        [absent] not found in that book
        [unchecked] not checked: too short or too loose to tell
        [breaks_off] not checked: our copy breaks off there
        [not_held] not checked: we do not have this book
        [held_in_part] not checked: we have only a part of this book
        [unknown] not checked: we do not know this title
        [other_verse] the words are those of another verse
        [verse_absent] not found at that verse
       *[none] not checked: no words are quoted from it
    }
book_says = What the book says
read_matched = Read all { $words }
whole_translation = The whole report in translation
no_differences = No difference was seen.
