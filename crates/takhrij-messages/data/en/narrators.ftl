## Pages: a narrator

narrator_label = A narrator's name
narrator_hint = In Arabic or Latin letters, with the father's name: Sufyan b. Uyayna.
look_up = Look up
another_narrator = Another narrator
narrator_caveat = A machine groups the entries and links the chains, so one man may be listed twice, and a report may be a namesake's.
his_chains = Counted in the { $count } reports that { $name } is taken to be in.
more_people = { $count } more bear the name. Give more of it to narrow them.
narrators_named = Narrators named { $name }
name_alone = A name alone does not say who is meant: the narrator in a chain may be one of these, or someone else.
only_a_name = not identified
likeliest_of = This is the likeliest of { $count } who bear this name.
his_entries = Entries in the dictionaries
in_chains = In the chains
namesakes = Others who bear the name
chains_read = Counted in { $count } of the chains with this name, namesakes included.
teachers = Narrates from
pupils = Narrated from by
earliest_reports = Earliest reports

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
