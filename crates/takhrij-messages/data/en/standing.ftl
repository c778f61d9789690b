## Standing, and the takhrij of a saying

standing = What scholars said of it
included_in =
    It stands in { $titles }, which { $several ->
        [yes] aim
       *[no] aims
    } to hold only sound reports.
standing_of = Of the words:
included_in_none =
    { $is_report ->
        [yes] As a whole, it
       *[no] It
    } was not seen in any book here that aims to hold only sound reports.
nearly_included = A part of it, or a report near it, stands in { $titles }.
no_judgment = We have no scholar's judgment of it.
    .terminal = No judgment of it is held.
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
