### Everything that takhrij says in its answers and on its pages. docs/messages.md explains this file.
###
### A message is worded for a web page. Where the terminal and JSON say it otherwise, as by naming a
### command, `.terminal` has their wording. Errors start in lower case, to follow "error:".

## Pages: every page

name = Takhrij
language_name = English
skip = Skip to the content
menu = Sections
menu_trace = Trace
menu_audit = Documents
menu_search = Search
menu_narrators = Narrators
menu_library = Library
footer = Takhrij reports what the books say. It does not rule on authenticity or doctrine.
footer_terms = Sources and licences
nothing_here = Nothing is here
not_answered = This could not be answered
back_home = Back to the start
comma = ,{ " " }
copy = Copy
copied = Copied
not_copied = Could not copy
copy_text = Copy the Arabic
copy_citation = Copy the citation
citation_styles = Cite it in other styles
style =
    { $of ->
        [short] Short
        [chicago] Chicago
        [bibtex] BibTeX
        [ris] RIS
        [csl-json] CSL-JSON, for Zotero
       *[other] { $of }
    }
read_all = The whole text
pages = Pages
page_of = Page { $page } of { $pages }
previous = Previous
next = Next
died =
    d. { $about ->
        [yes] about { $year }
       *[no] { $year }
    } AH
megabytes = { $size } MB
no_place = no page or number
name_unknown = name unknown
breaks_off = This edition's text breaks off here.
disputed = On the book's attribution or date:
critics_book = This book quotes sayings in order to weigh or reject them. It is not their source.
grades = Grades, as the sources quote them
verses = Words of the Quran
translation = Translation
translator_unknown = translator unknown
no_translation = The library holds no translation of this text.
see_library = See the library

## Pages: counts

works =
    { $count ->
        [one] 1 work
       *[other] { $count } works
    }
times =
    { $count ->
        [one] once
       *[other] { $count } times
    }
words =
    { $count ->
        [one] 1 word
       *[other] { $count } words
    }
hits =
    { $count ->
        [one] 1 result
       *[other] { $count } results
    }
entries =
    { $count ->
        [one] 1 entry
       *[other] { $count } entries
    }
edition_count =
    { $count ->
        [one] 1 edition
       *[other] { $count } editions
    }

## Pages: the catalog's terms

tradition =
    { $of ->
        [ibadi] Ibadi
        [imami] Twelver Shia
        [sunni] Sunni
        [zaydi] Zaydi
       *[other] Other
    }
kind =
    { $of ->
        [hadith] hadith collection
        [tafsir] Quran commentary
        [history] history
        [rijal] dictionary of narrators
        [fabrications] critic's book on rejected reports
        [popular] critic's book on well-known sayings
        [quran] the Quran
       *[other] { $of }
    }
kinds =
    { $of ->
        [hadith] Hadith collections
        [tafsir] Quran commentaries
        [history] Histories
        [rijal] Dictionaries of narrators
        [fabrications] Critics' books on rejected reports
        [popular] Critics' books on well-known sayings
        [quran] The Quran
       *[other] { $of }
    }
role =
    { $of ->
        [prose] a passage, not a numbered report
        [editor] the editor's words, not the author's
       *[other] { $of }
    }

## Pages: the paste box

home_title = Where does this hadith come from?
home_lead = Paste it as it reached you, in Arabic or in translation. See where it stands in the books, and what the retelling changed.
home_searched = What is searched: { LINK($works, "library") }, in the Arabic and in the translations held.
examples = Or try one
home_examples =
    Deeds are judged by what you meant, and each person gets what he intended
    Seeking knowledge is a duty on every Muslim. Ibn Majah 242
    A thirsty man gave a dog water from a well with his shoe, and God forgave him
    الدين النصيحة
paste_label = The text to trace
paste_hint = Paste the text here, with any citations
paste_private = What you paste is not logged or stored.
trace = Trace it

## Pages: the answer

answer = Answer
found_caveat = “Found” means that the book has it. It does not mean authentic.
closest = Closest wording
earliest_from_him = Earliest source held from this narrator
earliest = Earliest source held
earliest_undisputed = Earliest source of undisputed date
closest_and_earliest = Closest wording, and earliest source held
earlier_other = Earlier, from another narrator
similar_text = A similar text, which may be another report
compare_similar = Set it beside your text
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
differences_caveat = A translation is compared stretch by stretch: one changed word can be missed, and a free rendering can look like an addition.
gloss = Machine gloss, not a translation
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
status =
    { $of ->
        [confirmed] confirmed
        [elsewhere] at another place
        [in_work] in that work
        [parallel] related report only
        [absent] absent
        [unchecked] not checked
        [not_held] not held
        [unknown] unknown title
        [none] not checked
       *[other] { $of }
    }
what_searched = What was searched
large_not_held = Large works that are not held: { $titles }.
trace_again = Change the text, or trace another

## Pages: a document

audit_title = Check a whole document
audit_lead = Every hadith and verse in a sermon, an article or a chat is found, and set against the books.
audit_drop = Drop a file here, or choose one
audit_formats = Word, PDF, text, Markdown, HTML, subtitles, a WhatsApp export, or a table; up to 16 MiB.
audit_paste = Or paste the text
audit_options = Tables and lists
audit_column = The column with the text
audit_each = Each paragraph is one quotation
audit = Check it
audit_save_html = Save a marked copy
audit_save_csv = Save as a table
audit_private = The document is not logged or stored. A long one can take up to a minute.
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
        [one] 1 needs
       *[other] { $problems } need
    } a look.
audit_to_look_at = To look at
audit_others = No problem seen
audit_more = { $count } more are in a saved copy.
audit_again = Save it, or check another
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

## Pages: a family

family = Where else it stands
family_of = The witnesses of
family_size =
    The report stands in { $places ->
        [one] 1 place
       *[other] { $places } places
    }, in { $works }.
family_caveat = Many books are not many routes, and a count says nothing of authenticity.
family_alone = No other witness of this report was found.
tab_witnesses = Timeline
tab_wording = Wordings
tab_chains = Chains
relation =
    { $of ->
        [same_route] same route
        [other_route] another route
        [route_unknown] no chains to compare
        [partial] quoted in part
        [related] related
       *[other] { $of }
    }
related = Related reports
related_hint = Other reports, or distant versions, that share much of its wording.
undated = undated
this_report = this report
like_of_it = “the like of” the report before it
share = { $percent }% of the wording
dependence =
    { $of ->
        [chain] through { $author }
       *[named] cites { $author }
    }
critics = In the critics' books
critics_hint = The rest of each entry. A remark may concern one chain only.
entry_ends = The entry ends with the report.
leads = Leads from editors' notes, unchecked
editor_of = The editor ({ $editor }) of
wording_lead = Differences are named against { $base }, which agrees most with the others and need not be the original. Spelling, vowels, punctuation and honorifics are not compared.
up_to = Witnesses, at most
variant =
    { $of ->
        [addition] adds
        [omission] lacks
        [substitution] instead
        [moved_here] moved here
        [moved_away] moved away
       *[other] { $of }
    }
chains_lead = The chains of { $witnesses }, from the speaker to the books.
common_link = Common link:
undrawn_chainless = Witnesses that give no chain: { $count }.
undrawn_later = Later witnesses not drawn: { $count }.
zoom =
    { $of ->
        [in] Zoom in
        [out] Zoom out
       *[fit] Show all
    }
key =
    { $of ->
        [common] common link
        [partial] partial common link
        [book] book
        [unnamed] not named
        [gap] narrators left out
        [inferred] inferred
       *[other] { $of }
    }
chains_caveat = The common link is where the routes held part; it is no judgment of him. Names are joined by spelling and neighbours, which can err.

## Pages: a report

chapter = Book and chapter
neighbours = Before and after it
this_narrator = All the entries on this narrator
glossary = What the terms mean
chain = Chain
other_routes = Other routes ({ $count })
notes = Editor's notes
in_editions = Its place in each edition
in_book = book { $book }, hadith { $position }
other_translations = Translations in other languages

## Pages: a work

work_not_held = This work is not in the library.
search_work = Search this work
editions = Editions and licences
contents = Contents
no_contents = No edition held has headings.
editor = Editor
publisher = Publisher
printed_in = Place
year = Year
lacks = Lacks
no_witness = No witness
known_fault = Known fault
licence = Licence
credit = Credit
held = held
held_in_part = held in part
not_held = not held

## Pages: a narrator

narrator_label = A narrator's name
narrator_hint = In Arabic or Latin letters, with the father's name: Sufyan b. Uyayna.
look_up = Look up
another_narrator = Another narrator
narrator_caveat = A machine groups the entries and links the chains, so one man may be listed twice, and a report may be a namesake's.
his_chains = Counted in the { $count } reports that { $name } is taken to be in.
more_people = { $count } more bear the name. Give more of it to narrow them.
in_chains = In the chains
namesakes = Others who bear the name
chains_read = Counted in { $count } of the chains with this name, namesakes included.
teachers = Narrates from
pupils = Narrated from by
earliest_reports = Earliest reports

## Pages: search

search_title = Search the books
search_label = Words, or a citation
search_hint = Words, "a phrase", -without; or a citation such as Bukhari 13.
search = Search
at_citation = At that citation
filters = Filters
any = Any
filter =
    { $of ->
        [work] Work
        [author] Author
        [tradition] Author's school
        [kind] Kind of book
        [century] Author's death (AH)
        [editors] Editors' notes too
       *[other] { $of }
    }

## Pages: the library

library_holds =
    It holds { $count ->
        [one] 1 work
       *[other] { $count } works
    }, with { $size } of text.
read_only = This library is shared, and can be changed only on its own machine.
tier =
    { $of ->
        [starter] Starter
        [core] Core
        [full] Full
       *[other] { $of }
    }
tier_incomplete = The { $tier } library is incomplete. Works missing or without some files: { $count }.
    .terminal =
        The { $name } tier is incomplete: { $count ->
            [one] 1 of its works is
           *[other] { $count } of its works are
        } missing or without some files.
can_be_added = Not held yet
add = Add
add_rest = Add its other editions
remove = Remove
remove_sure = Remove { $title } from the library?
adding = Adding { $title }
removing = Removing { $title }
opening = Preparing the library
stage =
    { $of ->
        [none] Working…
        [fetching] Fetching the books…
        [reading] Reading the books…
        [learning] Building the index…
       *[other] { $of }
    }
meanwhile = You can go on tracing and reading meanwhile.
changed = Done. The library is up to date.
unchanged = Nothing was added: it is held already, or no source at hand has it.
change_failed = That did not finish. Nothing that was held is lost.
setting_up = Setting up the library
setting_up_lead = The books are being fetched and indexed. This page goes on by itself when they are ready.
no_library = There is no library yet
set_up = Set it up
terms = Sources and licences
terms_lead = The books are not part of Takhrij. Each edition keeps the terms of its source; some forbid commercial use, and some state no licence.

## Text that cannot be read, or was repaired

encoding_guessed = the text is not UTF-8; it was read as { $encoding }
text_cut_short = the text is cut off in the middle of a character
bad_bytes = some bytes are not valid text, and were skipped
garbled_letters = garbled letters were repaired (they were { $encoding })
words_lost = some words were lost, and are only question marks
input_empty = the input is empty; give some text
input_without_words = the input has no words; give some text
not_plain_text = this kind of file is not read; copy the text out of it
    .terminal = this is { $kind }, not plain text; copy the text out of it
only_an_address = this is only a web address, and takhrij does not open pages; paste the page's text
text_lost = the text was lost: its letters are all question marks; copy it again from its source, and save it as UTF-8
encoding_unknown = no encoding is called `{ $name }`; try utf-8, utf-16le, windows-1256 or windows-1252

## Documents

position_page = page { $page }
position_time = at { $time }
position_note =
    { $of ->
        [endnote] endnote
       *[footnote] footnote
    }{ $name ->
        [none] { "" }
       *[other] { " " }{ $name }
    }
position_message = message of { $stamp }
position_sheet = sheet "{ $name }"
position_column = column { $label }
line_unread = line { $line }: { $cause }
file_too_large =
    { $of ->
        [text] its text
        [table] its table
       *[file] it
    } is larger than the limit of { $limit } MiB; split it
file_empty = it is empty
file_without_text = it has no text; a picture inside a document is not read
file_misnamed = it is not the kind of file that its name says, or is damaged
file_damaged = it is damaged
    .terminal = it is damaged ({ $cause })
old_office_file = it is an old Word or Excel file, or has a password; save it as a plain DOCX or XLSX
archive_unknown = it is a zip archive, but not DOCX, XLSX or EPUB; unpack it, or save it as one of those
archive_too_large = it unpacks to more than the limit of { $limit } MiB; split it
xml_too_deep = its XML is nested deeper than the limit of { $limit }
epub_protected = it is an EPUB with copy protection
reader_failed = it may be damaged, since the program that reads such files failed on it
    .terminal = `{ $program }` failed: { $cause }
pdf_reader_missing = reading a PDF needs Poppler on the server's machine; copy the text out instead
    .terminal = reading a PDF needs `pdftotext`; install Poppler (poppler-utils), or copy the text out
pdf_complaint = the PDF has faults, so some of its text may be missing
    .terminal = `pdftotext` says: { $complaint }
pdf_arabic = Arabic often comes out of a PDF with its marks and words out of order; check each problem on the page, or audit the file that the PDF was made from
pdf_page_unread =
    page { $page } has no text that can be read: { $hidden ->
        [yes] its font hides its letters
       *[no] it may be a scan
    }
pdf_without_text = it has no text that can be read: it may be a scan, which needs OCR first
picture_damaged = it is a damaged picture
picture_too_large = it has more than { $millions } million pixels; crop it
picture_reader_missing = it is a picture, and reading one needs Tesseract on the server's machine; type the text instead
    .terminal = it is a picture, and reading one needs `tesseract` with Arabic (tesseract-ocr-ara); install that, or type the text
picture_languages_missing = the server's Tesseract reads neither Arabic nor English; type the text instead
    .terminal = `tesseract` has neither Arabic nor English; install tesseract-ocr-ara
picture_language_missing =
    the server's Tesseract does not read { $of ->
        [ara] Arabic
       *[eng] English
    }
    .terminal = `tesseract` lacks a language; install tesseract-ocr-{ $of }
picture_without_text = no text could be read in the picture
picture_read = the text was read from a picture, and may have wrong letters
table_empty = it has no rows
column_unknown = it has no column "{ $wanted }", but { $columns }
column_ambiguous = several columns are "{ $wanted }"; give a number
column_needed = say which column holds the text: { $columns }
    .terminal = say which column holds the text, with --column: { $columns }
    .api = say which column holds the text: { $columns }
row_too_wide = line { $line } has { $cells } cells, and the header { $width }; put text that holds { $delimiter } in double quotes
line_not_json = line { $line } is not one JSON object
sheet_differs = sheet "{ $name }" has other columns; save it as a file of its own

## Places in a book

semicolon = ;{ " " }
and = { " " }and{ " " }
place_chapter = ch. { $chapter }
place_number = no. { $number }
place_in_series = { $of } { $number }
place_volume = vol. { $volume }
place_page = p. { $page }
place_pages = pp. { $page }-{ $end }
place_renumbered = { $place } (there no. { $there })
editors_words = the editor's words
quran_verses = Quran { $verses }
about_verse = A verse of the Quran
about =
    { $of ->
        [prose] A passage
        [entry] An entry
        [editor] The editor's words
       *[other] A report
    } in { $book }
about_book =
    { $of ->
        [tafsir] a commentary on the Quran
        [history] a history
        [rijal] a dictionary of narrators
        [fabrications] a critic's book on reports that he rejects, which also quotes others
        [popular] a critic's book that weighs well-known sayings
       *[other] a hadith collection
    }
# It follows a preposition.
in_works =
    { $count ->
        [one] 1 work
       *[other] { $count } works
    }

## A trace: the verdict

found_in = Found in { $title }.
found_in_quran = Found in the Quran.
found_with_differences = Found in { $title }, with differences.
found_with_grave_difference = Found in { $title }, but with a difference that may change its meaning.
found_closest_by_critic = Found. The closest wording is in { $title }, a critic's book that discusses it and is not its source.
found_only_by_critics = Found only in critics' books, such as { $title }, which discuss it and are not its source.
found_in_parts = Found in parts: the paste joins texts that stand in different places.
verdict_similar = Not found as it stands in the { $works } searched. That is no proof that it is fabricated. A similar text is there, which may be another report.
verdict_not_found = Not found in the { $works } searched. That is no proof that it is fabricated.
verdict_too_short = Undecided: the text has too few words of its own to identify a report. Paste more of it.
verdict_only_cited = The text is only a citation, so the report at that place is shown.
verdict_nothing_quoted = Undecided: the text is only a citation. Paste the words that it is given for.
verdict_too_common = Undecided: these words stand in several different reports. Paste more of the text.
language_unknown = Undecided: the library has no translations in this text's language.
language_not_held = Undecided: the text seems to be in { $language }, and the library holds no translation in { $language }.
paste_another_language = Paste the Arabic, or an English version.
translation_to_add = { LINK($title, "work", $id) } has one, and can be added.
    .terminal = { $title } has one: run `takhrij library add { $id }`.
own_words = Taken as the sender's own words, and not as a part of what was traced: “{ $words }”
more_quotations = The text has more quotations than one trace takes. An audit checks them all.
several_quotations = This text has several quotations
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
       *[paste] paste
    }
negation_lost = The book has a negation that the { $noun } lacks.
change =
    { $of ->
        [negation] The { $noun } has a negation that the book lacks.
        [number] The book has another number.
        [speaker] The book has another speaker.
        [added] Nothing was found in this report for these words.
        [omitted_ending] The report goes on for { $words }; the { $noun } stops without a mark.
        [omitted] The { $noun } leaves out { $words } from within, without a mark.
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

## Families, wordings and chains

no_family_of_verse = This is a verse of the Quran, not a report. { LINK("A search", "search") } finds the reports that quote it.
    .terminal = This is a verse of the Quran, not a report. `takhrij search` finds the reports that quote it.
no_family_of_chain = This is a chain with no text, and parallels are found by the text.
no_family_of_entry = This chain leaves its text to the report before it, and was not found in the library. Give that report's text.
family_routes = The report stands in { $places } places, in { $works }: { $routes }.
by_this_route = { $count } by this route
by_other_routes = { $count } by other routes
by_no_route = { $count } with no chains to compare
family_also = Also { $others }.
partial_quotations =
    { $count ->
        [one] 1 partial quotation
       *[other] { $count } partial quotations
    }
related_reports =
    { $count ->
        [one] 1 related report
       *[other] { $count } related reports
    }
collation_size =
    { $witnesses } witnesses { $places ->
        [0] agree in every word
        [one] differ at 1 place
       *[other] differ at { $places } places
    }.
collation_left_out = The limit leaves out { $count } more.
nothing_to_compare = No other witness of this report was found to compare it with.
# It follows a preposition.
witnesses =
    { $count ->
        [one] 1 witness
       *[other] { $count } witnesses
    }
graph_empty = No chain was found in the witnesses of this report.
graph_size =
    { $routes ->
        [one] 1 chain
       *[other] { $routes } chains
    } in { $witnesses }.
graph_common_links =
    { $count ->
        [one] Common link
       *[other] Common links
    }: { $names }.
common_link_of = { $name } ({ $count } witnesses)
graph_undrawn =
    Not drawn: { $witnesses } { $of ->
        [chainless] with no chain
       *[later] beyond the limit
    }.
edge_gap = gap
edge_inferred = inferred
no_narrator_named = No narrator is named here.
no_chain_found = No chain was found: the text does not open with narrators in Arabic.
neither_chain_nor_text = There is neither a chain nor a text here.
one_route =
    One route, of { $links ->
        [one] 1 link
       *[other] { $links } links
    }.
routes = { $count } routes.
chain_cut_short = The chain has more than is listed.
chain_alone = This is a chain with no text.
links_inferred = The links marked as inferred are taken from an earlier report.
narrators_left_to_earlier = It leaves narrators to an earlier report; they are not shown.
text_left_to_earlier = It leaves its text to an earlier report.
chain_ends_in_gap = It does not spell out the way from its last narrator onward.
entry_without_text = { $entry } gives a chain and leaves its text to the report before it; compare { $report }
too_many_refs = compare { $most } refs at most
too_few_refs = give the refs of two different reports or more
refs_or_text = give several refs, or one text, but not both
limit_out_of_range = the limit must be from 2 to { $most }
limit_zero = the limit must be 1 or more
page_zero = the page and its size must each be 1 or more

## Standing, and the takhrij of a saying

standing = What scholars said of it
included_in =
    It stands in { $titles }, whose { $several ->
        [yes] compilers set out to admit only what they
       *[no] compiler set out to admit only what he
    } held sound.
standing_of = Of the words:
included_in_none =
    { $is_report ->
        [yes] As a whole, it
       *[no] It
    } was not seen in any book held whose compiler set out to admit only what he held sound.
nearly_included = A part of it, or a report near it, stands in { $titles }.
no_judgment = No judgment of it is held.
no_judgment_read = Critics' books have it, but no judgment could be read in them with certainty.
others = others
rejected_by =
    { $of ->
        [wording] A wording of it is
        [chain] One of its chains is
       *[saying] It is
    } rejected by { $names }.
accepted_by = It, or a chain of it, is accepted by { $names }.
judgment_about =
    { $of ->
        [wording] Of one wording.
        [chain] Of one chain.
        [part] Of a part of it, or a distant wording.
        [longer_text] Of a longer text that has it.
       *[saying] Of the saying.
    }
judgment_quoted = As { $author } gives it, in { LINK($place, "report", $report) }.
judgment_own = In { LINK($place, "report", $report) }.
judgment_grade = His grade of { LINK($place, "report", $report) }.
grade_source = From: { $source }.
term_meaning = { $term }: { $meaning }
more_places =
    { $count ->
        [one] and 1 more place
       *[other] and { $count } more places
    }
place_count =
    { $count ->
        [one] 1 place
       *[other] { $count } places
    }
more_judgments =
    { $count ->
        [one] 1 more judgment
       *[other] { $count } more judgments
    }
other_entries = Critics' entries with no judgment read in them: { $count }
saying_size =
    The saying stands in { $places ->
        [one] 1 place
       *[other] { $places } places
    }, in { $works }.
saying_unknown = { $reference } has no saying there; check the numbers after the colon
audit_cautions =
    { $count ->
        [one] 1 is rejected, or has a chain that is, by a scholar.
       *[other] { $count } are rejected, or have a chain that is, by a scholar.
    }
audit_with_caution = Found, with a caution from a scholar
tab_takhrij = Takhrij
account_from = From { $name }
account_others = From other narrators, or with no chain
route_through = through { $name }
route_ends = ending with { $name }
route_unnamed = no route named
accounts = By Companion or Imam
accounts_caveat = Chains are read by rule and names are joined by spelling, which can err.
wordings = Its wordings
other_wordings = Near it, but not the same saying
sayings_within = Sayings in this report, each with its own family
footnote = For a footnote
footnote_size = It cites { $cited } of the { $places } places held. Check each against its book before you print it.
footnote_language_unknown = a footnote can be written in en or ar
footnote_and = ,{ " " }
footnote_book = { $author } in { $title }
footnote_title = { $title }
footnote_source = { $name } ({ $places })
footnote_account =
    { $is_first ->
        [yes] Reported
       *[no] Also reported
    } by { $sources }, { $is_imam ->
        [yes] from Imam
       *[no] from
    } { $from }.
footnote_quoted =
    { $is_first ->
        [yes] Given
       *[no] Also given
    } by { $sources }.
footnote_grades = Of the report in { $report }, { $judgments }.
footnote_said = { $judge } says “{ $words }”{ $gloss }
footnote_gloss = { " " }[{ $words }]
footnote_only_critics = Of the books consulted, only critics' have it: { $sources }.
footnote_subject =
    { $of ->
        [wording] one of its wordings
        [chain] one of its chains
       *[saying] the saying
    }
footnote_critic = Of { $of }, { $judge } says “{ $words }”{ $gloss }, in { $place }.
footnote_reported = Of { $of }, the judgment of { $judge } is given in { $place }: “{ $words }”{ $gloss }.

## Narrators

name_needed = give one narrator's name, or the ref of an entry
ref_is_no_entry = this ref is no entry on a narrator
    .terminal = this ref is no entry on a narrator; `takhrij chain` reads a report's
no_dictionaries = The library has no dictionary of narrators; { LINK("its page", "library") } can add them.
    .terminal = The library has no dictionary of narrators; `takhrij library add full` adds them.
likeliest_first = The one who is likeliest meant comes first.
generation = Ibn Hajar's generation { $number } of 12
generation_of_companions = counted among the Companions by Ibn Hajar
and_more_words = { $terms }; he says more, which is not explained here
years_apart = by the dates held, { $years } years lie between their deaths
taken_to_be = Taken to be
not_identified = Not identified. It may be:
group_members = The compiler is quoted as meaning:
person_reports = Reports: { $count }
people_found =
    { $count ->
        [0] No entry was found under this name in the dictionaries held.
        [one] The entries under this name seem to be about one person.
       *[other] The entries under this name are about { $count } people, or fewer under differing names.
    }
chains_with_name =
    { $count ->
        [0] No chain held has the name.
        [one] One report has the name in its chain.
       *[other] { $count } reports have the name in their chains.
    }

## Search and filters

query_empty = give a word to look for; exclusions and honorifics alone find nothing
query_too_long = a search takes at most { $most } words; { LINK("a trace", "trace") } takes a whole text
    .terminal = a search takes at most { $most } words; `takhrij trace` takes a whole text
page_out_of_range = pages count from 1, and hold 1 to { $most } hits
languages_held = the library has texts only in: { $held }
last_page = The last page is { $pages }.
word_not_found = No text searched has "{ $word }": check its spelling.
advice_unquote = Leave out the quote marks, to allow any order and form.
advice_fewer_words = Use fewer words: a hit must have them all.
advice_drop_exclusion = Drop an exclusion.
advice_drop_filter = Drop a filter.
advice_trace = { LINK("Tracing", "trace") } allows for other wording.
    .terminal = `takhrij trace` allows for other wording.
advice_trace_translation = Most books are held only in Arabic. { LINK("Tracing", "trace") } finds a translation or a paraphrase in those too.
    .terminal = Most books are held only in Arabic. `takhrij trace` finds a translation or a paraphrase in those too.
filters_clash = no work held meets all the filters; drop one
no_such_work_held = the library holds no work { $described }; { LINK("its page", "library") } shows what it holds
    .terminal = the library holds no work { $described }; `takhrij library list` shows what it holds
work_called = called "{ $name }"
work_by = by "{ $name }"
work_of_tradition = of the school “{ $tradition }”
    .terminal = of the tradition { $name }
work_of_kind = of the kind “{ $kind }”
    .terminal = of the kind { $name }
work_of_century = whose author died in century { $century } AH

## Finding a place or a work

place_needed = give a ref, or a citation such as "Bukhari 13"
ref_unknown = no report held has the ref { $reference }
    .terminal = no report held has the ref { $reference }; `takhrij show` says why
edition_unknown = No edition has the id "{ $edition }"; check the part before the @.
place_unknown = That edition of { $title } has no such place; check the part after the @.
part_to_add = That part of { $title } is not in the library. It can be added from { LINK("its page", "work", $id) }.
    .terminal = That part of { $title } is not in the library: `takhrij library add { $id }`.
more_to_add = More of { $title } can be added from { LINK("its page", "work", $id) }.
    .terminal = There is more of { $title } to add: `takhrij library add { $id }`.
title_like_none = The title was not recognised. { LINK("The library's page", "library") } shows the titles.
    .terminal = The title was not recognised. `takhrij library list --all` shows the titles.
title_like_these = The title was not recognised. The nearest are: { $titles }.
title_ambiguous = name one of these: { $titles }
work_listed = { LINK($title, "work", $id) }
    .terminal = { $title } ({ $id })
numbers_unreadable = The numbers could not be read. Write them as in "Bukhari 13", "Kafi vol 1 p 10", "Muslim book 2 hadith 5" or "2:285".
number_needed = Add a number or a page. The chapters of { $title } are on { LINK("its page", "work", $id) }.
    .terminal = Add a number or a page. `takhrij library show { $id }` lists the chapters of { $title }.
also_at = It is also in { $there }.
first_of_many = These are the first { $shown } of { $total }. Add a volume, chapter or page to narrow them.
number_and_page_differ = No edition held has that number on that page. This is what the { $of } alone gives.
chapter_not_used = This edition has no chapter numbers, so that part was not used.
editions_differ = Editions differ. In { $edition }, that place has { LINK("another report", "report", $reference) }.
    .terminal = Editions differ. In { $edition }, that place is { $reference }.
found_by_counting = No edition of { $title } held has printed numbers. This report is found by counting from the start, and a printed copy may number it otherwise.
edition_lacks = What { $edition } lacks: { $lacks }
numbering_not_held =
    This numbering is not held: no edition of { $title } in the library has { $of ->
        [book] numbers by book
        [page] page numbers
       *[number] such numbers
    }.
volume_numbering_not_held = This numbering is not held: no edition of { $title } in the library counts by volume, book and number. { LINK("Tracing", "trace") } finds the report from its words.
    .terminal = This numbering is not held: no edition of { $title } in the library counts by volume, book and number. `takhrij trace` finds the report from its words.
place_beyond = No edition of { $title } held has { $what }; the highest is { $last }.
place_in_other_part = No edition of { $title } held has { $what } in that volume or chapter.
sura_unknown = No edition of { $title } held has a sura { $sura }.
wanted_book = book { $book }
wanted_in_book = number { $position } in book { $book }
wanted_volume = pages for vol. { $volume }
wanted_page = p. { $page } in vol. { $volume }
wanted_verse = verse { $verse } in sura { $sura }

## The server's failures

file_unread = cannot read { $name }: { $cause }
field_out_of_range = `{ $name }` must be from 1 to { $most }
field_zero = `{ $name }` must be 1 or more
field_not_a_number = `{ $name }` must be a whole number
search_address_wrong = the address has a filter or a page that cannot be read; search again
no_such_page = there is no page at this address
no_such_work = the library has no such work
library_not_ready = the library is not ready; { LINK("its page", "library") } shows how far it has come
library_unreadable = the library cannot be read, and needs repair on its own machine
    .terminal = the library cannot be read; `takhrij library verify` says why
library_busy = the library is being changed; try again when that has finished
library_unchangeable = the library cannot be changed
change_refused = the library can be changed only from its own page, on its own machine
change_failed_why = The server's own report
work_stopped = the work was stopped before it had an answer
server_busy = the server is busy; try again in a moment
request_failed = takhrij failed on this request
answer_late = there was no answer within { $seconds } seconds; try again, or with a shorter text
request_late = the text did not arrive within { $seconds } seconds; try again
request_too_large = the text is larger than the limit of { $limit } MiB; split it
request_broke_off = the request broke off
form_unreadable = the form cannot be read
    .terminal = the form cannot be read: { $cause }
host_refused = this server does not answer to that host name, unless whoever runs it allows the name
    .terminal = this server does not answer to that host name; start it with --name to allow one
site_refused = requests from other sites are refused
method_refused = use GET or POST

## Saved files

saved_trace = Where this text stands in the books
saved_audit = The quotations, checked against the books
saved_footer = This answer was made by the program takhrij, which reports what the books say. “Found” does not mean authentic, and “not found” does not mean fabricated.
works_searched = Works searched: { $count }.
wrong_kind = wrong kind
wrong_speaker = wrong speaker
citation_absent = citation absent
only_by_critics = only in critics' books
translation_differs = translation differs
