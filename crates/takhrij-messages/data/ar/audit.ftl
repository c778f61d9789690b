## Pages: a document

audit_title = فحص مستند كامل
audit_lead = يُستخرج كل حديث وآية من الخطبة أو المقالة أو المحادثة، ويُعرض على الكتب.
audit_drop = أو أفلت ملفًا هنا أو اختره
audit_formats = ملف وورد أو PDF أو شرائح أو جدول أو نص أو صفحة ويب أو ترجمة مرئية أو محادثة أو لقطة شاشة، حتى { $limit } ميغابايت، أو { $archive } لملفات وورد ونحوها.
audit_paste = الصق النص
audit_options = الجداول والقوائم
audit_column = عمود النص
audit_each = كل فقرة اقتباس واحد
audit = افحصه
audit_save_docx = حفظ ملف وورد مع التعليقات
audit_save_html = حفظ نسخة معلَّمة
audit_save_csv = حفظ جدول
audit_private = لا يُسجَّل المستند. ويبقى الملف في ذاكرة الخادم ساعة بعد آخر استعمال، لتتمكن من حفظ نتائجه.
audit_incomplete = تعذّرت قراءة بعضه، فهذه القائمة ناقصة.
audit_nothing = لم يُعثر على اقتباس.
audit_sound =
    فيه { COUNTED($count) ->
        [one] اقتباس واحد
        [two] اقتباسان
        [few] { $count } اقتباسات
        [many] { $count } اقتباسًا
       *[other] { $count } اقتباس
    }، ولم يظهر إشكال.
audit_problems =
    فيه { COUNTED($count) ->
        [one] اقتباس واحد
        [two] اقتباسان
        [few] { $count } اقتباسات
        [many] { $count } اقتباسًا
       *[other] { $count } اقتباس
    }، وما يحتاج إلى إصلاح: { COUNTED($problems) ->
        [one] واحد
        [two] اثنان
       *[other] { $problems }
    }.
audit_more = وبقي { $count } في النسخة المحفوظة.
audit_again = أعد فحصه أو افحص غيره
audit_line = السطر { $line }
audit_trace = تخريجه كاملًا في لسان جديد
quote =
    { $of ->
        [hadith] حديث
        [quran] قرآن
       *[other] { $of }
    }
quoted =
    { $of ->
        [exact] كما في الكتاب
        [translated] مترجَم
        [altered] فيه تغيير
        [not_found] لم يُعثر عليه
       *[other] { $of }
    }

## An audit

quote_source =
    { $of ->
        [altered] يخالف ما في { $place }.
        [translated] ترجمة لما في { $place }.
       *[other] { $place }.
    }
seen_only_by_critics = ولم يوجد إلا في كتب النقاد، وهي تتكلم عليه وليست مصدرًا له.
seen_by_critic = وهذا كتاب نقد، وقد ورد في كتب أخرى أيضًا.
joined_on = هذه الكلمات موصولة به من { $there }.
not_in_works = لم يُعثر عليه في المكتبة بعد البحث في { $works }.
not_in_quran = لم يُعثر عليه في القرآن الكريم.
renders_no_verse = لم يُعثر على آية هو ترجمتها. وقد تخفى الترجمة البعيدة عن اللفظ.
quran_not_held = ليس في المكتبة نسخة من القرآن الكريم.
words_too_common = كلماته أقل أو أشيع من أن تدل على نص بعينه.
verse_given_as_hadith = أُورد على أنه حديث، وهو آية من القرآن الكريم.
report_given_as_quran = أُورد على أنه قرآن، وقد وُجد في رواية لا في القرآن.
quotation_cut_off = ينقطع النص في أثناء الاقتباس.
holds_verses = فيه كلمات من القرآن الكريم: { $verses }.
words_quoted = في الاقتباس: «{ $words }»
words_in_book = في الكتاب: «{ $words }»
verse_in_part = بعض ما في { $place }.
verse_places =
    وقد وردت هذه الكلمات في { COUNTED($count) ->
        [one] موضع واحد
        [two] موضعين
        [few] { $count } مواضع
        [many] { $count } موضعًا
       *[other] { $count } موضع
    }.
verse_change =
    { $of ->
        [negation] في الاقتباس نفي ليس في الآية.
        [added] ليست هذه الكلمات في الآية.
        [omitted] سقطت كلمات بلا إشارة.
       *[reworded] في الآية هنا لفظ آخر.
    }
verse_negation_lost = في الآية نفي ليس في الاقتباس.
words_from_verses = والكلمات المقتبسة من الآية { $verses }.
vowel_differs = تخالف حركةٌ فيه رواية حفص.
verse_is_there = هو في الموضع المذكور.
verse_misnumbered = الكلمات من الآية { $there }، لا من { $number }.
verse_unsure = اللفظ أبعد من أن يُجزم بأنه ترجمة الآية { $number }، فقارنه بها.
verse_has_other_words = في الآية { $number } كلمات أخرى.
rendering_agrees = الترجمة التي بجانبه تؤدي معناه.
rendering_differs = الترجمة التي بجانبه تخالفه.
rendering_traced = الترجمة التي بجانبه توافق ما في { $place }.
rendering_of_another = الترجمة التي بجانبه توافق نصًا آخر: { $place }.
rendering_untraced = لم يمكن تخريج الترجمة التي بجانبه، فقارن بينهما.
verses_compared_with_hafs = تُقارن الآيات برواية حفص.
quran_to_add = ليس في المكتبة نسخة من القرآن الكريم، ويمكن إضافتها من { LINK("صفحته", "work", $id) }.
script_not_searched = كثير من النص مكتوب بحروف ليس في المكتبة ترجمات بها، فلم يُبحث عن الاقتباسات المكتوبة بها.
not_found_caveat = معنى «لم يُعثر عليه» أنه لم يوجد في كتب المكتبة، وليس ذلك دليلًا على الوضع.
hadith_found_caveat = وجود الحديث في كتاب لا يعني صحته.
audit_found =
    { $count ->
        [0] لم يُعثر على اقتباس
       *[other] عدد الاقتباسات { $count }
    }{ $files ->
        [1] { "" }
       *[other] { " " }(عدد الملفات { $files })
    }{ $count ->
        [0] { "." }
       *[other] : { $tally }.
    }
audit_tally =
    { $of ->
        [exact] المطابق
        [translated] المترجَم
        [altered] المغيَّر
       *[not_found] ما لم يُعثر عليه
    } { $count }
audit_problem_count = عدد الإشكالات { $problems }.
audit_problems_at_least = عدد الإشكالات { $problems } على الأقل.
audit_unread =
    الفحص ناقص، فقد تعذّر إتمام قراءة { COUNTED($files) ->
        [one] ملف واحد
        [two] ملفين
        [few] { $files } ملفات
        [many] { $files } ملفًا
       *[other] { $files } ملف
    }.
audit_in_the_rest = وفي الباقي: { $found }

## What an editor is to do

audit_group =
    { $of ->
        [to_fix] ما يحتاج إلى إصلاح
        [to_look_at] ما يحتاج إلى نظر
       *[fine] ما لم يظهر فيه إشكال
    }
audit_doubts = عدد ما يحتاج إلى نظر { $count }.
audit_citation = العزو «{ $words }»: { $label }.
wrong_kind =
    { $of ->
        [quran] آية أُوردت حديثًا
       *[hadith] حديث أُورد آية
    }
wrong_speaker = القائل في الكتب غيره
wrong_verse_number = رقم الآية خطأ
citation_absent = ليس فيما عُزي إليه
only_by_critics = في كتب النقاد فقط
translation_differs = ترجمته تخالفه
scholars_caution = لأحد العلماء عليه تنبيه
other_number = برقم آخر أو صفحة أخرى
citation_unconfirmed = لم يتأكد عزوه
other_vowel = حركة مخالفة
not_sure = فيه شك
untraced_label = محكي بالمعنى، ولم يُعثر على أصله
untraced = هذا حكاية لقول من غير نقل لفظه. ولم يُعثر له على نص، وقد يكون ذلك لأنه تلخيص.
many_reports_have_it = مثل هذه الكلمات في روايات كثيرة، وهذه إحداها.
maybe_added = لم يظهر في الرواية ما يقابل هذه الكلمات، وقد تكون من اختيار المترجم.
renders_loosely = ليس فيه من لفظ تلك الآية إلا القليل، فقارن بينهما.
may_render = لعله ترجمة لما في { $place }.
match_unsure = المطابقة غير مؤكدة، فقارن بينهما.
speaker_unsure = قد لا يُقصد بما قبله تسمية قائله.
retold_otherwise = لم يُورد على أنه اقتباس، فلم يُعدّ هذا إشكالًا.
maybe_misread = ربما أُخطئ في قراءة الصورة هنا، فلم يُعدّ هذا اختلافًا.
maybe_misread_whole = ربما أُخطئ في قراءة بعض كلماته من الصورة. صحّح النص ثم افحصه ثانية.
put_in_place = ما يوضع مكانه
put_wording = لفظ الكتاب
put_translation = ترجمته
put_translation_by = ترجمته بقلم { $name }
put_citation = يُعزى إلى
comment_heading = { $group }: { $reason }
comment_in_note = هذا عن { $note }: «{ $words }»
comment_similar = في { $place } نص يشبهه، وقد يكون غيره.
comment_judgment = { $by }: «{ $words }». { $about }
comments_need_docx = لا تضاف التعليقات إلا إلى مستند وورد
