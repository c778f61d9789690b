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
