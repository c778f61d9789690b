## Pages: a family

family = مواضعه الأخرى
family_of = مواضع رواية
family_size =
    وردت الرواية في { COUNTED($places) ->
        [one] موضع واحد
        [two] موضعين
        [few] { $places } مواضع
        [many] { $places } موضعًا
       *[other] { $places } موضع
    }، في { $works }.
family_caveat = وكثرة الكتب ليست كثرة في الطرق، ولا يدل العدد على الصحة.
family_alone = لم يُعثر على موضع آخر لهذه الرواية.
tab_witnesses = التسلسل الزمني
tab_wording = مقابلة الألفاظ
tab_chains = الأسانيد
relation =
    { $of ->
        [same_route] الطريق نفسه
        [other_route] طريق آخر
        [route_unknown] بلا إسناد يُقارن
        [partial] بعضه فقط
        [related] رواية قريبة
       *[other] { $of }
    }
related = روايات قريبة
related_hint = روايات أخرى، أو صيغ بعيدة، تشاركها كثيرًا من لفظها.
undated = بلا تاريخ
this_report = هذه الرواية
like_of_it = «مثل» الرواية التي قبله
share = { $percent }٪ من اللفظ
dependence =
    { $of ->
        [chain] من طريق { $author }
       *[named] ينقل عن { $author }
    }
critics = في كتب النقاد
critics_hint = تتمة كلام كل ناقد، وقد يخص كلامه إسنادًا واحدًا.
entry_ends = ينتهي الكلام بانتهاء الرواية.
leads = إحالات من حواشي المحققين، لم تُراجع
editor_of = المحقق ({ $editor }) في
wording_lead = تُذكر الفروق قياسًا إلى { $base }، وهو أكثرها موافقة لغيره، ولا يلزم أن يكون الأصل. ولا يُقارن الرسم ولا الشكل ولا الترقيم ولا صيغ التعظيم.
to_this_report = هذه الرواية
timeline_page = الصفحة
pages_above = الصفحات، في أعلى القائمة
show_more = اعرض المزيد ({ $count })
show_only = اعرض { $count } فقط
show_no_more = لا يُعرض أكثر من هذا معًا.
left_out = ما لم يُعرض
left_out_because =
    { $of ->
        [chainless] ما لا إسناد له
        [textless] ما فيه إسناد ويحيل في متنه بـ«مثله»
        [partial] ما ينقل بعضها فقط
        [related] روايات أخرى قريبة اللفظ
       *[limit] ما ضاق عنه المكان
    } ({ $count })
left_out_rest = البقية في التسلسل الزمني.
variant =
    { $of ->
        [addition] زيادة
        [omission] نقص
        [substitution] بدل
        [moved_here] نُقل إلى هنا
        [moved_away] نُقل من هنا
       *[other] { $of }
    }
chains_lead = أسانيد { $witnesses }، من القائل إلى الكتب.
common_link = المدار:
undrawn_chainless = ما لم يُرسم لخلوّه من الإسناد: { $count }.
undrawn_later = ما لم يُرسم من المواضع المتأخرة: { $count }.
undrawn_own = الرواية التي جئت منها بلا إسناد، فلم تُرسم.
key_own = طريق هذه الرواية
chains_links = الاسم الذي تحته خط يفتح ترجمة صاحبه. وغيره لم يُعيَّن، فيفتح بحثًا بالاسم قد يأتي بسميّ له.
zoom =
    { $of ->
        [in] تكبير
        [out] تصغير
       *[fit] عرض الكل
    }
key =
    { $of ->
        [common] المدار
        [partial] مدار فرعي
        [book] كتاب
        [unnamed] غير مسمّى
        [gap] رواة لم يُذكروا
        [inferred] مستنتَج
       *[other] { $of }
    }
chains_caveat = المدار هو من تتفرع عنده الطرق الموجودة، وليس ذلك حكمًا عليه. وتُجمع الأسماء برسمها وبمن جاورها، وقد يقع في ذلك خطأ.

## Families, wordings and chains

no_family_of_verse = هذه آية من القرآن الكريم، لا رواية. وتجد في { LINK("صفحة البحث", "search") } الروايات التي توردها.
no_family_of_chain = هذا إسناد بلا متن، وإنما تُعرف المواضع الأخرى بالمتن.
no_family_of_entry = يحيل هذا الإسناد في متنه على الرواية التي قبله، ولم يُعثر عليه في المكتبة، فاذكر متن تلك الرواية.
family_routes =
    وردت الرواية في { COUNTED($places) ->
        [one] موضع واحد
        [two] موضعين
        [few] { $places } مواضع
        [many] { $places } موضعًا
       *[other] { $places } موضع
    }، في { $works }: { $routes }.
by_this_route = { $count } بهذا الطريق
by_other_routes = { $count } بطرق أخرى
by_no_route = { $count } بلا إسناد يُقارن
family_also = ومعها { $others }.
partial_quotations =
    { COUNTED($count) ->
        [one] نقل جزئي واحد
        [two] نقلان جزئيان
        [few] { $count } نقول جزئية
        [many] { $count } نقلًا جزئيًا
       *[other] { $count } نقل جزئي
    }
related_reports =
    { COUNTED($count) ->
        [one] رواية قريبة واحدة
        [two] روايتان قريبتان
        [few] { $count } روايات قريبة
        [many] { $count } رواية قريبة
       *[other] { $count } رواية قريبة
    }
collation_size =
    عدد النصوص المقابَلة { $witnesses }، { $places ->
        [0] ولا فرق بينها في كلمة
       *[other] وعدد مواضع الاختلاف { $places }
    }.
collation_left_out = وبقي خارج الحد { $count }.
nothing_to_compare = لم يُعثر على موضع آخر لهذه الرواية لتُقابل به.
witnesses =
    { COUNTED($count) ->
        [one] موضع واحد
        [two] موضعين
        [few] { $count } مواضع
        [many] { $count } موضعًا
       *[other] { $count } موضع
    }
graph_empty = لم يُعثر على إسناد في مواضع هذه الرواية.
graph_size =
    { COUNTED($routes) ->
        [one] إسناد واحد
        [two] إسنادان
        [few] { $routes } أسانيد
        [many] { $routes } إسنادًا
       *[other] { $routes } إسناد
    } في { $witnesses }.
graph_common_links =
    { $count ->
        [1] المدار
        [2] المداران
       *[other] المدارات
    }: { $names }.
common_link_of = { $name } (مواضعه { $count })
graph_undrawn =
    خلا الرسم من { $witnesses } { $of ->
        [chainless] لعدم الإسناد
       *[later] لتجاوز الحد
    }.
edge_gap = رواة لم يُذكروا
edge_inferred = مستنتَج
no_narrator_named = لم يُسمَّ هنا راوٍ.
no_chain_found = لم يُعثر على إسناد، فالنص لا يبدأ برواة بالعربية.
neither_chain_nor_text = ليس هنا إسناد ولا متن.
one_route =
    طريق واحد، فيه { COUNTED($links) ->
        [one] راوٍ واحد
        [two] راويان
        [few] { $links } رواة
        [many] { $links } راويًا
       *[other] { $links } راوٍ
    }.
routes =
    { COUNTED($count) ->
        [one] طريق واحد
        [two] طريقان
        [few] { $count } طرق
        [many] { $count } طريقًا
       *[other] { $count } طريق
    }.
chain_cut_short = في الإسناد أكثر مما ذُكر هنا.
chain_alone = هذا إسناد بلا متن.
links_inferred = الرواة المستنتَجون مأخوذون من رواية سابقة.
narrators_left_to_earlier = يحيل في بعض رواته على رواية سابقة، فلم يُعرضوا.
text_left_to_earlier = يحيل في متنه على رواية سابقة.
chain_ends_in_gap = لا يذكر الطريق بعد آخر رواته.
entry_without_text = في { $entry } إسناد يحيل في متنه على الرواية التي قبله، فقابل { $report }
too_many_refs = أقصى عدد للروايات المقابَلة { $most }
too_few_refs = اذكر معرّفَي روايتين مختلفتين أو أكثر
refs_or_text = اذكر عدة معرّفات أو نصًا واحدًا، ولا تجمع بينهما
limit_out_of_range = يجب أن يكون الحد من 2 إلى { $most }
limit_zero = يجب ألا يقل الحد عن 1
page_zero = يجب ألا يقل رقم الصفحة ولا حجمها عن 1
