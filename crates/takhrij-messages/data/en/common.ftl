### Everything that takhrij says in its answers and on its pages. docs/messages.md explains these files.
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

## Saved files

saved_trace = Where this text stands in the books
saved_audit = The quotations, checked against the books
saved_footer = This answer was made by the program takhrij, which reports what the books say.
saved_caveat = “Found” does not mean authentic, and “not found” does not mean fabricated.
works_searched = Works searched: { $count }.

## What the Arabic says

translated_by = by { $name }
meaning_own =
    { $is_wider ->
        [yes] The sentence that has it, from the book's translation
       *[no] The book's translation
    } ({ $by })
meaning_lent =
    From the translation of { LINK($place, "report", $report) } ({ $by }), which has { $is_same ->
        [yes] the same words
       *[no] nearly the same words
    }
meaning_unshared = Only this book has, with a machine gloss:
meaning_open =
    { $of ->
        [gloss] Show a machine gloss in English
       *[other] Show it in translation
    }
meaning_interlinear = Show each phrase under its Arabic
wording_glossed = The words in italics are a machine gloss, not a translation.
wording_variants = Differences from { $base }: { $count }
wording_instead_of = instead of
only_in_arabic = { $words } in Arabic only
read_on = Read on
read_chapter = Read it in its chapter
