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
no_contents = No edition held has headings, so these are places spread through the text.
read_work = Read from the start
text_opening = The opening
part_of_text = Part { $number }
chapters_within =
    { $count ->
        [one] 1 chapter
       *[other] { $count } chapters
    }
headings_glossed = ≈ marks a machine gloss of the Arabic heading. It is no translation, and may be wrong.
headings_english = The library has some of these headings only in English.
heading_kind =
    { $of ->
        [book] Book
        [chapters] Chapters
        [section] Section
       *[chapter] Chapter
    }
nothing_to_read = The library holds no text of { $title } that can be read through.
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

## Pages: a chapter

turn_page = Previous and next page
turn_page_again = Previous and next page, after the text
own_page = Its own page
page_untranslated = The library holds no English translation of this page.
read_in_chapter = Read it in its chapter

## Pages: search

search_title = Search the books
search_label = Words, a citation, a title or a narrator
search_hint = A citation such as Bukhari 13, a title, a narrator, or words: "a phrase", -without.
search = Search
search_for = Search: { $query }
at_citation =
    { $count ->
        [0] Nothing was found at that citation
        [one] At that citation
       *[other] At that citation: { $count } passages
    }
as_words = Search for these as words instead ({ $count })
may_be_citation = This may also mean:
if_citation = If this is a citation:
works_named = Books
all_bearers = Everyone who bears this name
filters = Filters
any = Any
filter =
    { $of ->
        [language] Language of the words
        [work] Work
        [author] Author
        [tradition] Author's school
        [kind] Kind of book
        [century] Author's death (AH)
        [editors] Editors' notes too
       *[other] { $of }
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
author_ambiguous = "{ $name }" may be any of these authors: { $names }; name one in full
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
address_unread = That address does not name one report or verse. One that does looks like sunnah.com/bukhari:13 or quran.com/2/255.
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
