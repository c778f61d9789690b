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
to_this_report = This report
timeline_page = page
pages_above = Pages, above the list
show_more = Show { $count } more
show_only = Show only { $count }
show_no_more = No more can be shown at once.
left_out = What is left out
left_out_because =
    { $of ->
        [chainless] They give no chain
        [textless] They give a chain, and “the like of it” for the text
        [partial] They quote only a part
        [related] They are other reports, with like wording
       *[limit] There was no room for them
    } ({ $count })
left_out_rest = The timeline has the rest.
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
undrawn_own = The report that you came from gives no chain, so it is not drawn.
key_own = the route of this report
chains_links = An underlined name opens that person. Any other is not identified, and opens a look-up of the name, which may find a namesake.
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
