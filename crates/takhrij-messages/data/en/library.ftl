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
server_lost = Takhrij has stopped answering, so this may have been interrupted. Start it again, and this page will say how things stand.
removed = { $title } was removed.
unchanged = Nothing was added: the library has all of that already.
change_failed_unknown = the window in which Takhrij was started says why
library_newer = the library was made by a newer Takhrij; upgrade to change it
disk_full = the disk is full; make room, and try again
folder_unusable = the library's folder cannot be read or written; check its permissions
no_books_came = no books came, because { $why }
change_failed = That did not finish. Nothing that was held is lost.
setting_up = Setting up the library
setting_up_lead = The books are being fetched and indexed. This page goes on by itself when they are ready.
no_library = There is no library yet
set_up = Set it up
terms = Sources and licences
terms_lead = The books are not part of Takhrij. Each edition keeps the terms of its source; some forbid commercial use, and some state no licence.

## The list of works

shelf_filter =
    { $of ->
        [held] Held or not
        [shelf] Kind of book
        [school] Author's school
       *[q] Title or author
    }
shelf_any =
    { $of ->
        [held] All books
        [shelf] All kinds
       *[school] All schools
    }
shelf_apply = Filter
shelf_held = In the library
shelf_shown = { $count } of { $all } books.
shelf_none = No book fits that. Try a part of its title, or its author's name.

## What an add came to

tier_named = the { $tier } library
translations_named = the { $language } translations
add_all_came =
    { $count ->
        [one] 1 book was added.
       *[other] { $count } books were added.
    }
add_some_came =
    { $count ->
        [0]
            { $asked ->
                [one] The book did not come in full.
               *[other] None of the { $asked } books came in full.
            }
       *[other] Only { $count } of { $asked } books came in full.
    }
add_came = Added:
add_lacking =
    { $is_held ->
        [yes] Held without some files
       *[no] Not added
    } ({ $count }), because { $why }:
lack =
    { $of ->
        [unreadable] the files came but cannot be read
        [offline] the files are not on this machine, and Takhrij was started offline
        [failing] the source refused, or is out of order
        [unreachable] the source cannot be reached over the network
        [throttled] the source has a rate limit, and will give more later
        [wrong_file] the source gave a file that fails its checksum
       *[absent] no source has the files
    }
add_others = { $count } more
add_retry = Try again
add_interrupted = Adding { $what } was interrupted.
add_interrupted_kept = Takhrij was stopped before it had finished. Nothing that was held is lost, and what was downloaded will not be fetched again.
add_interrupted_own = A file of your own has to be chosen again.
add_go_on = Go on with it
add_forget = Leave it

## Languages and the user's own books

language_add = Add a language
language_hint = With the books' translations in a language, a text in that language can be traced. The books that they translate come too.
language_label = Language
language_all_held = Held in full: { $languages }.
own_add = Add a book of your own
own_hint = A book in Arabic as text, DOCX, EPUB, HTML or mARkdown, or a table of reports as CSV or XLSX, of up to { $limit } MiB. It stays on this machine. Only the file is required.
own_field =
    { $of ->
        [title] Title
        [author] Author
        [died] Year of the author's death (AH)
        [tradition] Author's school
        [kind] Kind of book
        [edition] Name of the edition
        [lacks] What the file lacks, if it is only a part
        [column] Column of the Arabic
        [translation] Column of the translation
        [language] Language of the translation
        [translator] Translator
        [encoding] Encoding, if the letters come out garbled
       *[file] The book's file
    }
own_more = For a table, or an old file
own_detected = Tell it from the text
own_send = Add this book
own_no_file = choose the book's file
own_year_wrong = the year of the author's death must be a number from 1 to { $most }
own_count =
    { $of ->
        [numbered] With a number
        [translated] With a translation
        [passages] Passages of prose
        [notes] Editor's notes
        [pages] Numbered pages
       *[reports] Reports
    }
own_undated = Without the year of its author's death, the book cannot be named as a report's earliest source.
own_skipped = Skipped:
own_warnings = Notes:
own_other_notes = Not listed here: { $count }.
library_overwritten = the library's files were overwritten while in use; try again when they are whole, or restart the server
