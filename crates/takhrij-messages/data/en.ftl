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
    }, in { $works ->
        [one] 1 work
       *[other] { $works } works
    }.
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
chains_lead =
    The chains of { $count ->
        [one] 1 witness
       *[other] { $count } witnesses
    }, from the speaker to the books.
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
narrator_caveat = Entries are grouped by name and date, so namesakes may be joined and one man listed twice.
more_people = { $count } more bear the name. Give more of it to narrow them.
in_chains = In the chains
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
