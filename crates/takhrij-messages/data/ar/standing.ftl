## Standing, and the takhrij of a saying

standing = أقوال العلماء فيه
included_in =
    ورد في { $titles }، { $several ->
        [yes] وهي مما قُصد فيه الاقتصار على الصحيح
       *[no] وهو مما قُصد فيه الاقتصار على الصحيح
    }.
standing_of = اللفظ المقصود:
included_in_none =
    لم يُعثر عليه { $is_report ->
        [yes] بتمامه في
       *[no] في
    } كتاب من كتب المكتبة التي اشترط مصنفوها الصحة.
nearly_included = وورد بعضه، أو ما يقاربه، في { $titles }.
no_judgment = ليس في المكتبة حكم عليه.
no_judgment_read = ذكرته كتب النقاد، ولم يُستخرج منها حكم عليه بيقين.
others = غيرهم
rejected_by =
    { $of ->
        [wording] ردّ لفظًا من ألفاظه
        [chain] ردّ أحد أسانيده
       *[saying] ردّه
    } { $names }.
accepted_by = وقبله أو قبل إسنادًا له { $names }.
judgment_about =
    { $of ->
        [wording] في لفظ من ألفاظه.
        [chain] في إسناد من أسانيده.
        [part] في بعضه أو في لفظ بعيد منه.
        [longer_text] في متن أطول يشتمل عليه.
       *[saying] في الحديث نفسه.
    }
judgment_quoted = نقله { $author } في { LINK($place, "report", $report) }.
judgment_own = في { LINK($place, "report", $report) }.
judgment_grade = وهو حكمه على { LINK($place, "report", $report) }.
grade_source = المصدر: { $source }.
term_meaning = { $term }: { $meaning }
more_places =
    وفي { COUNTED($count) ->
        [one] موضع آخر
        [two] موضعين آخرين
        [few] { $count } مواضع أخرى
        [many] { $count } موضعًا آخر
       *[other] { $count } موضع آخر
    }
place_count =
    { COUNTED($count) ->
        [one] موضع واحد
        [two] موضعان
        [few] { $count } مواضع
        [many] { $count } موضعًا
       *[other] { $count } موضع
    }
more_judgments =
    { COUNTED($count) ->
        [one] حكم آخر
        [two] حكمان آخران
        [few] { $count } أحكام أخرى
        [many] { $count } حكمًا آخر
       *[other] { $count } حكم آخر
    }
other_entries = مواضع من كتب النقاد لم يُستخرج منها حكم: { $count }
saying_size =
    ورد الحديث في { COUNTED($places) ->
        [one] موضع واحد
        [two] موضعين
        [few] { $places } مواضع
        [many] { $places } موضعًا
       *[other] { $places } موضع
    }، في { $works }.
saying_unknown = ليس في { $reference } حديث في ذلك الموضع، فراجع الرقمين بعد النقطتين
audit_cautions = عدد ما ردّه أحد العلماء أو ردّ إسنادًا له: { $count }.
tab_takhrij = التخريج
account_from = حديث { $name }
account_others = عن غيرهم من الرواة، أو بلا إسناد
route_through = من طريق { $name }
route_ends = ينتهي إلى { $name }
route_unnamed = بلا طريق مذكور
accounts = بحسب الصحابي أو الإمام
accounts_caveat = تُقرأ الأسانيد بالقواعد وتُجمع الأسماء برسمها، وقد يقع في ذلك خطأ.
wordings = ألفاظه
other_wordings = قريب منه وليس هو
sayings_within = أحاديث في هذه الرواية، لكل منها مواضعه
footnote = للحاشية
footnote_size = ذُكر فيه { $cited } من أصل { $places } من المواضع. فراجع كلًّا منها في كتابه قبل النشر.
footnote_language_unknown = لغة الحاشية en أو ar
footnote_and = ، و
footnote_book = { $author } في { $title }
footnote_title = «{ $title }»
footnote_source = { $name } ({ $places })
footnote_account =
    { $is_first ->
        [yes] أخرجه
       *[no] وأخرجه
    } { $sources } { $is_imam ->
        [yes] عن الإمام
       *[no] من حديث
    } { $from }.
footnote_quoted =
    { $is_first ->
        [yes] أورده
       *[no] وأورده
    } { $sources }.
footnote_grades = وفي رواية { $report } { $judgments }.
footnote_said = قال { $judge }: «{ $words }»{ $gloss }
footnote_gloss = { " " }[{ $words }]
footnote_only_critics = لم يُعثر عليه فيما رُوجع إلا في كتب النقاد، فقد ذكره { $sources }.
footnote_subject =
    { $of ->
        [wording] على لفظ من ألفاظه
        [chain] على إسناد من أسانيده
       *[saying] عليه
    }
footnote_critic = وحكم { $judge } { $of } في { $place } بقوله: «{ $words }»{ $gloss }.
footnote_reported = وفي { $place } من حكم { $judge } { $of }: «{ $words }»{ $gloss }.
