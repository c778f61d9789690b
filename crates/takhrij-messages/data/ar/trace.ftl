## Pages: the paste box

home_title = من أين جاء هذا الحديث؟
home_lead = الصقه كما وصلك، بالعربية أو مترجمًا، لترى موضعه في الكتب وما تغيّر منه في النقل.
home_searched = ما يُبحث فيه: { LINK($works, "library") }، بنصها العربي وبما في المكتبة من ترجماتها.
examples = أو جرّب مثالًا
home_examples =
    إنما الأعمال بالنيات
    طلب العلم فريضة على كل مسلم. ابن ماجه 242
    الدين النصيحة
    A thirsty man drank from a well, then filled his shoe with water for a panting dog, and God forgave him
paste_label = النص المراد تخريجه
paste_hint = الصق النص هنا، مع عزوه إن وُجد
paste_private = لا يُسجَّل ما تلصقه ولا يُحفظ.
trace = خرِّجه

## Pages: the answer

answer = النتيجة
found_caveat = وجود النص في كتاب لا يعني صحته.
closest = أقرب الألفاظ
earliest_from_him = أقدم مصدر عن هذا الراوي
earliest = أقدم مصدر في المكتبة
earliest_undisputed = أقدم مصدر لا خلاف في زمنه
closest_and_earliest = أقرب الألفاظ، وأقدم مصدر في المكتبة
earlier_other = وأقدم منه، عن راوٍ آخر
similar_text = نص مشابه، وقد يكون رواية أخرى
compare_similar = اعرضه بإزاء نصك
answer_from = النتيجة: { $place }
copy_link = نسخ رابط
link_cut = وصل هذا الرابط مبتورًا، وهذا ما بقي من نصه.
link_needs_script = لا يُفتح رابط النتيجة إلا إذا سمح المتصفح بالبرمجيات النصية. الصق نصه هنا.
save = حفظ النتيجة
see_chains = عرض الأسانيد
side_by_side = نصك بإزاء الكتاب
your_text = نصك
the_book = الكتاب
mark_added = لم يُعثر عليه في الكتاب
mark_omitted = ساقط من نصك
mark_changed = مختلف
tie_hint = أشِر إلى كلمة أو المسها لترى ما يقابلها، أو تنقّل بالأسهم.
before_match = قبله في الكتاب
after_match = تتمته في الكتاب
text_from = النص من { $edition }.
number_from = الرقم من { $edition }.
pages_from = الصفحات من { $edition }.
differences = الفروق
differences_caveat = تُقارن الترجمة مقطعًا مقطعًا، فقد تفوت الكلمة الواحدة، وقد تُحسب الصياغة الحرة زيادة.
gloss = معانٍ آلية للكلمات، لا ترجمة
goes_on = تتمة كلام { $author }
other_part = هذا الجزء من موضع آخر
stands_in = موضعه
translated_elsewhere = ليس في المكتبة ترجمة لهذا النص، وفيها ترجمة للرواية نفسها في { LINK($place, "report", $report) }، وقد يختلف لفظها.
read_it = اقرأ تلك الترجمة
also_in = وورد أيضًا في
discussed_in = وتكلّم عليه النقاد في
for_example_in = ومن مواضعه
its_citations = ما عُزي إليه
read_there = اقرأه هناك
claimed_grade = ينقل نصك الحكم «{ $grade }» عن { $by }، ولم يُتحقق من ذلك.
nobody_named = غير مسمّى
what_searched = ما بُحث فيه
large_not_held = كتب كبيرة ليست في المكتبة: { $titles }.
trace_again = عدّل النص أو خرّج غيره

## A trace: the verdict

found_in = وُجد في { $title }.
found_in_quran = وُجد في القرآن الكريم.
found_with_differences = وُجد في { $title }، مع فروق.
found_with_grave_difference = وُجد في { $title }، لكن بفرق قد يغيّر معناه.
found_closest_by_critic = وُجد، وأقرب ألفاظه في { $title }، وهو كتاب نقد يتكلم عليه وليس مصدرًا له.
found_only_by_critics = لم يوجد إلا في كتب النقاد، مثل { $title }، وهي تتكلم عليه وليست مصدرًا له.
found_in_parts = وُجد مفرَّقًا، فنصك يجمع نصوصًا من مواضع مختلفة.
verdict_similar = لم يُعثر عليه بهذا اللفظ بعد البحث في { $works }. وليس ذلك دليلًا على وضعه. وقد وُجد نص مشابه لعله رواية أخرى.
verdict_not_found = لم يُعثر عليه بعد البحث في { $works }. وليس ذلك دليلًا على وضعه.
verdict_too_short = تعذّر الجزم: كلمات النص أقل من أن تعيّن رواية. الصق المزيد منه.
verdict_only_cited = ليس في النص إلا عزو، وهذه هي الرواية التي في موضعه.
verdict_nothing_quoted = تعذّر الجزم: ليس في النص إلا عزو. الصق الكلام المعزوّ.
verdict_too_common = تعذّر الجزم: وردت هذه الكلمات في روايات مختلفة. الصق المزيد من النص.
language_unknown = تعذّر الجزم: ليس في المكتبة ترجمات بلغة هذا النص.
language_not_held = تعذّر الجزم: يبدو أن لغة النص { $language }، وليس في المكتبة ترجمة إليها.
paste_another_language = الصق النص العربي أو ترجمة إنجليزية.
translation_to_add = وفي { LINK($title, "work", $id) } ترجمة إليها، ويمكن إضافته.
own_words = عُدَّ من كلام المرسل، لا من النص المخرَّج: «{ $words }»
more_quotations = في النص من الاقتباسات أكثر مما يسعه تخريج واحد، وتدقيق المستندات يفحصها كلها.
several_quotations = في هذا النص عدة اقتباسات ({ $count })
verdict_count =
    { $of ->
        [found] وُجد
        [similar] لم يوجد بلفظه
        [not_found] لم يوجد
       *[undecided] تعذّر الجزم به
    }: { $count }
quotation_of = الاقتباس { $number } من { $all }
read_backwards = قُرئ النص معكوسًا، إذ يبدو منسوخًا من ملف PDF بترتيب العرض.
letters_unreadable = بعض الحروف لا يُقرأ، ويبدو أن النص تلف عند استخراجه.
matched_by_sound = قُرئ النص عربيًا بحروف لاتينية، وطوبق بالنطق.
versions_blended = ليس هذا اللفظ في رواية واحدة مما وُجد، ويبدو أن نصك يجمع ألفاظ عدة روايات.
compared_with_hafs = المقارنة برواية حفص.
text_too_long = عدد كلمات النص { $words }، وأقصى ما يُخرَّج { $most }، فالصق نصًا واحدًا في كل مرة

## A trace: differences. $noun is what the user's words are called

noun =
    { $of ->
        [quotation] الاقتباس
        [text] النص
       *[paste] نصك
    }
negation_lost = في الكتاب نفي ليس في { $noun }.
change =
    { $of ->
        [negation] في { $noun } نفي ليس في الكتاب.
        [number] في الكتاب عدد آخر.
        [speaker] القائل في الكتاب غيره.
        [added] لم يُعثر في هذه الرواية على ما يقابل هذه الكلمات.
        [omitted_ending] للرواية تتمة مقدارها { $words }، ويقف { $noun } دونها بلا إشارة.
        [omitted] في أثناء { $noun } سقط مقداره { $words }، بلا إشارة إليه.
        [reworded] في الكتاب هنا لفظ آخر.
        [omitted_start] في الرواية قبل أول { $noun } { $words }.
        [slip] يختلف حرف واحد، ولعله خطأ في الكتابة.
        [elided] يشير { $noun } إلى حذف مقداره { $words }.
       *[spelling] الفرق في الرسم فقط.
    }
given_as_quran = يورده { $noun } على أنه قرآن، وقد وُجد في رواية لا في القرآن.
given_to_speaker = ينسبه { $noun } إلى { $speaker }.
speaker_is_quran = وهو آية من القرآن الكريم.
speaker_is_prophet = وهذه الرواية تنسبه إلى النبي.
speaker_of_book = يجمع هذا الكتاب كلام { $name }، ولم يظهر في غيره خلاف ذلك.
speaker_told_of = تحكيه هذه الرواية من كلام { $name }.
speaker_not_named = وهذه الرواية لا تذكره، وآخر من في إسنادها: { $name }.

## A trace: citations

cited_work_has_it = هو في { $there }.
cited_place_has_it = هو في الموضع المذكور: { $there }.
cited_digits_swapped = هو في { $there }، ويبدو أن الأرقام انقلبت.
cited_other_place = هو في { $there }، ولعل العزو إلى طبعة أخرى.
cited_numbering_not_held = هو في { $there }، وليس في النسخ الموجودة الصفحات أو الترقيم المذكور.
cited_beyond_last = ليس في النسخ الموجودة الرقم المذكور، وآخر رقم فيها { $last }.
cited_critic = وهو كتاب نقد يتكلم عليه وليس مصدرًا له.
cited_unsure = اللفظ أقصر أو أبعد من أن يُجزم بوجوده في { $title } أو بعدمه.
compare_cited_place = قارنه بالرواية التي في الموضع المذكور: { $there }.
cited_report = الرواية التي في ذلك الموضع: { $there }.
compare_nearest = وأقرب نص فيه، ولعله غيره: { $there }.
cited_in_other_words = لم يظهر هذا اللفظ في { $title }، وقد تكون الرواية فيه بلفظ آخر.
cited_related = فيه رواية قريبة وليست هذه الرواية: { $there }.
cited_absent = في المكتبة نسخة كاملة من { $title }، ولم يُعثر فيها على الرواية.
retelling_can_be_missed = وقد تفوت الحكاية البعيدة عن اللفظ.
cited_text_breaks_off = النص الموجود مبتور في { $there }، فلا يمكن التحقق من العزو.
cited_held_in_part = في المكتبة جزء من { $title } فقط، ولم يُعثر على الرواية في ذلك الجزء.
cited_without_quotation = في المكتبة نسخة من { $title }، لكن ليس في النص ما يُبحث عنه فيها.
by_same_author = وهو عند المؤلف نفسه في { $there }.
work_to_add = ليس في المكتبة نسخة من { $title }، ويمكن إضافتها من { LINK("صفحة الكتاب", "work", $id) }.
rest_to_add = ويمكن إضافة بقيته من { LINK("صفحة الكتاب", "work", $id) }.
work_without_copy = { $title } كتاب معروف، لكن لا نسخة منه في الفهرس.
no_whole_copy = وليس في الفهرس نسخة كاملة منه.
title_unknown = لم يُعرف العنوان «{ $title }».
verse_quoted = في النص كلمات من الآية { $verses }.
verse_is_another = الكلمات من { $there }.
verse_not_quoted = لم يُعثر في النص على كلمات الآية { $verses }.
verse_unknown = ليس في القرآن آية بالرقم { $verses }.

## A trace in brief

brief_topic =
    { $of ->
        [place] موضعه:
        [saying] لفظ الكتاب:
        [scholars] كلام العلماء:
        [change] ما تغيّر:
       *[citations] العزو:
    }
brief_place =
    { $place }{ $by ->
        [none] { "" }
       *[other] { " " }({ $by })
    }.
brief_also_in =
    وهو أيضًا في { COUNTED($count) ->
        [one] كتاب آخر
        [two] كتابين آخرين
        [few] { $count } كتب أخرى
        [many] { $count } كتابًا آخر
       *[other] { $count } كتاب آخر
    }.
brief_unshared = { $label }. وانفرد هذا الكتاب بما معناه: «{ $words }»
brief_no_meaning = ليس عندنا ترجمة له، وما نعرفه من كلماته لا يكفي لبيان معناه.
brief_unchanged =
    { $is_translation ->
        [yes] لم نرَ تغييرًا، وقد تفوتنا الكلمة الواحدة في الترجمة.
       *[no] لا شيء، فهذه ألفاظ الكتاب.
    }
brief_only_slight = لا شيء ذو بال، والفروق اليسيرة مذكورة أدناه.
brief_joined = جُمعت نصوص من مواضع مختلفة كأنها نص واحد.
brief_more_changes = (فروق أخرى أدناه: { $count }.)
brief_uncited = لم يذكر نصك مصدرًا.
brief_citation = «{ $text }»: { $label }.
brief_citations = { $label } ({ $count })
brief_citations_all = عددها { $count }: { $each }.
brief_subject =
    { $of ->
        [wording] أحد ألفاظه
        [chain] أحد أسانيده
       *[saying] الحديث
    }
brief_judged =
    { $what } { $of ->
        [accepts] قبله
        [weak] ضعّفه
       *[rejects] ردّه
    } { $names }.
brief_no_judgment = ليس عندنا حكم لعالم عليه.
brief_only_remarks = لبعضهم كلام عليه، ولم نتبيّن فيه حكمًا صريحًا.
more_names =
    { COUNTED($count) ->
        [one] واحد آخر
        [two] اثنان آخران
       *[other] غيرهما ({ $count })
    }
lay_status =
    { $of ->
        [confirmed] مطابق
        [elsewhere] في ذلك الكتاب، لكن بصفحة أخرى أو رقم آخر
        [in_work] في ذلك الكتاب، ولم نتحقق من الصفحة أو الرقم
        [parallel] ليس في ذلك الكتاب إلا رواية قريبة
        [absent] لم نجده في ذلك الكتاب
        [unchecked] لم نتحقق منه: النص أقصر أو أبعد من أن يُجزم به
        [breaks_off] لم نتحقق منه: نسختنا تنقطع هناك
        [not_held] لم نتحقق منه: ليس عندنا هذا الكتاب
        [held_in_part] لم نتحقق منه: ليس عندنا إلا بعض هذا الكتاب
        [unknown] لم نتحقق منه: لا نعرف هذا العنوان
        [other_verse] الكلمات من آية أخرى
        [verse_absent] ليس في تلك الآية
       *[none] لم نتحقق منه: لم يُنقل عنه كلام
    }
book_says = لفظ الكتاب
read_matched = اقرأه كله ({ $words })
whole_translation = ترجمة الرواية كلها
no_differences = لم يظهر فرق.
