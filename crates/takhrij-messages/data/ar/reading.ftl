## Pages: a report

chapter = الكتاب والباب
neighbours = ما قبله وما بعده
this_narrator = كل تراجم هذا الراوي
glossary = معاني المصطلحات
chain = الإسناد
other_routes = طرق أخرى ({ $count })
notes = حواشي المحقق
in_editions = موضعه في كل نسخة
in_book = الكتاب { $book }، الحديث { $position }
other_translations = الترجمات

## Pages: a work

work_not_held = ليس هذا الكتاب في المكتبة.
search_work = البحث في هذا الكتاب
editions = النسخ ورخصها
contents = الفهرس
no_contents = ليس في النسخ الموجودة عناوين، وهذه مواضع موزعة على النص.
read_work = اقرأ من أوله
text_opening = أوله
part_of_text = القسم { $number }
chapters_within = الأبواب: { $count }
headings_glossed = العلامة ≈ لمعنى آلي للعنوان العربي، وليس ترجمة، وقد يخطئ.
headings_english = بعض هذه العناوين ليس في المكتبة إلا بالإنجليزية.
heading_kind =
    { $of ->
        [book] كتاب
        [chapters] أبواب
        [section] فصل
       *[chapter] باب
    }
nothing_to_read = ليس في المكتبة من { $title } نص يُقرأ متصلًا.
editor = المحقق
publisher = الناشر
printed_in = مكان النشر
year = السنة
lacks = ينقصها
no_witness = ليست مصدرًا
known_fault = خلل معروف
licence = الرخصة
credit = المصدر
held = في المكتبة
held_in_part = بعضه في المكتبة
not_held = ليس في المكتبة

## Pages: a chapter

turn_page = الصفحة السابقة والتالية
turn_page_again = الصفحة السابقة والتالية، بعد النص
own_page = صفحته
page_untranslated = ليس في المكتبة ترجمة لهذه الصفحة.
read_in_chapter = اقرأه في بابه

## Pages: search

search_title = البحث في الكتب
search_label = كلمات أو عزو أو اسم كتاب أو راوٍ
search_hint = عزو مثل: البخاري 13، أو اسم كتاب أو راوٍ، أو كلمات. توضع العبارة بين علامتي تنصيص، وتُستبعد الكلمة بشَرطة قبلها.
search = ابحث
search_for = البحث عن: { $query }
at_citation =
    { $count ->
        [0] لم يوجد شيء في ذلك الموضع
        [one] في ذلك الموضع
       *[other] النصوص في ذلك الموضع: { $count }
    }
as_words = ابحث عن هذه الكلمات نفسها ({ $count })
may_be_citation = وقد يكون المراد:
if_citation = وإن كان هذا عزوًا:
works_named = الكتب
all_bearers = كل من يحمل هذا الاسم
filters = تضييق البحث
any = الكل
filter =
    { $of ->
        [language] لغة الكلمات
        [work] الكتاب
        [author] المؤلف
        [tradition] مذهب المؤلف
        [kind] نوع الكتاب
        [century] وفاة المؤلف (هـ)
        [editors] مع حواشي المحققين
       *[other] { $of }
    }

## Search and filters

query_empty = اكتب كلمة يُبحث عنها، فلا تكفي المستبعدات وصيغ التعظيم
query_too_long = أقصى عدد لكلمات البحث { $most }، أما { LINK("التخريج", "trace") } فيتسع لنص كامل
page_out_of_range = تبدأ الصفحات من 1، وعدد نتائج الصفحة من 1 إلى { $most }
languages_held = رموز اللغات التي في المكتبة نصوص بها: { $held }
last_page = رقم الصفحة الأخيرة { $pages }.
word_not_found = ليس في النصوص «{ $word }»، فراجع رسمها.
advice_unquote = احذف علامتي التنصيص ليُقبل أي ترتيب وصيغة.
advice_fewer_words = قلّل الكلمات، فلا بد أن تجتمع كلها في النتيجة.
advice_drop_exclusion = ألغِ استبعاد إحدى الكلمات.
advice_drop_filter = ألغِ أحد القيود.
advice_trace = جرّب { LINK("التخريج", "trace") }، فهو يتسع لاختلاف اللفظ.
advice_trace_translation = أكثر الكتب بالعربية وحدها. جرّب { LINK("التخريج", "trace") }، فهو يجد فيها أصل المترجَم والمحكيّ بالمعنى.
filters_clash = ليس في المكتبة كتاب تجتمع فيه القيود، فألغِ أحدها
no_such_work_held = ليس في المكتبة كتاب { $described }، وتجد ما فيها في { LINK("صفحتها", "library") }
author_ambiguous = «{ $name }» يحتمل هؤلاء المؤلفين: { $names }، فاكتب اسم أحدهم كاملًا
work_called = باسم «{ $name }»
work_by = لمؤلف اسمه «{ $name }»
work_of_tradition = مذهب مؤلفه «{ $tradition }»
work_of_kind = من صنف «{ $kind }»
work_of_century = توفي مؤلفه في القرن { $century } الهجري

## Finding a place or a work

place_needed = اكتب معرّف رواية، أو عزوًا مثل «البخاري 13»
ref_unknown = ليس في المكتبة رواية معرّفها { $reference }
address_unread = لا يدل هذا الرابط على رواية أو آية بعينها. افتح صفحة الرواية نفسها وانسخ رابطها.
edition_unknown = لا نسخة معرّفها «{ $edition }»، فراجع ما قبل علامة @.
place_unknown = ليس في تلك النسخة من { $title } هذا الموضع، فراجع ما بعد علامة @.
part_to_add = ذلك الجزء من { $title } ليس في المكتبة، ويمكن إضافته من { LINK("صفحة الكتاب", "work", $id) }.
more_to_add = يمكن إضافة المزيد من { $title } من { LINK("صفحة الكتاب", "work", $id) }.
title_like_none = لم يُعرف العنوان. وتجد العناوين في { LINK("صفحة المكتبة", "library") }.
title_like_these = لم يُعرف العنوان. وأقرب العناوين إليه: { $titles }.
title_ambiguous = اختر أحد هذه الكتب: { $titles }
work_listed = { LINK($title, "work", $id) }
numbers_unreadable = تعذّرت قراءة الأرقام. اكتبها على مثال «البخاري 13» أو «الكافي ج 1 ص 10» أو «2:285».
number_needed = أضف رقمًا أو صفحة. وتجد أبواب { $title } في { LINK("صفحة الكتاب", "work", $id) }.
also_at = وهو أيضًا في { $there }.
first_of_many = هذه أول { $shown } من أصل { $total }. أضف الجزء أو الباب أو الصفحة لتضييق النتائج.
number_and_page_differ =
    ليس في النسخ الموجودة ذلك الرقم في تلك الصفحة. وهذا ما { $of ->
        [page] تدل عليه الصفحة وحدها
       *[number] يدل عليه الرقم وحده
    }.
chapter_not_used = ليس في هذه النسخة أرقام للأبواب، فأُهمل رقم الباب.
editions_differ = تختلف النسخ، ففي ذلك الموضع من { $edition } { LINK("رواية أخرى", "report", $reference) }.
found_by_counting = ليس في النسخ الموجودة من { $title } أرقام مطبوعة. وقد عُيِّنت هذه الرواية بالعد من أول الكتاب، وقد يختلف رقمها في المطبوع.
edition_lacks = ما ينقص نسخة { $edition }: { $lacks }
numbering_not_held =
    هذا الترقيم غير متاح، فليس في النسخ الموجودة من { $title } { $of ->
        [book] ترقيم بحسب الكتب
        [page] أرقام صفحات
       *[number] مثل هذه الأرقام
    }.
volume_numbering_not_held = هذا الترقيم غير متاح، فليس في النسخ الموجودة من { $title } ما يرقّم بالجزء والكتاب والرقم. جرّب { LINK("التخريج", "trace") }، فهو يجد الرواية بألفاظها.
place_beyond = ليس في النسخ الموجودة من { $title } { $what }، وأعلى رقم فيها { $last }.
place_in_other_part = ليس في النسخ الموجودة من { $title } { $what } في ذلك الجزء أو الباب.
sura_unknown = ليس في النسخ الموجودة من { $title } سورة رقمها { $sura }.
wanted_book = الكتاب { $book }
wanted_in_book = رقم { $position } في الكتاب { $book }
wanted_volume = صفحات للجزء { $volume }
wanted_page = ص { $page } في الجزء { $volume }
wanted_verse = الآية { $verse } في السورة { $sura }
