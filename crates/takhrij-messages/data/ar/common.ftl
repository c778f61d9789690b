### The pages in Arabic, model-labelled. These files have the messages and the arguments of those in `en`.
### A plural is chosen by COUNTED($count), which is right above 100 too.

## Pages: every page

name = تخريج
language_name = العربية
skip = انتقل إلى المحتوى
menu = الأقسام
menu_trace = التخريج
menu_audit = المستندات
menu_search = البحث
menu_narrators = الرواة
menu_library = المكتبة
footer = ينقل «تخريج» ما في الكتب، ولا يحكم بصحة ولا ضعف، ولا يفصل في عقيدة.
footer_terms = المصادر والرخص
nothing_here = لا شيء هنا
not_answered = تعذّرت الإجابة
back_home = العودة إلى البداية
comma = ،{ " " }
copy = نسخ
copied = نُسخ
not_copied = تعذّر النسخ
copy_text = نسخ النص
copy_citation = نسخ العزو
citation_styles = صيغ أخرى للعزو
style =
    { $of ->
        [short] مختصر
        [chicago] شيكاغو
        [bibtex] BibTeX
        [ris] RIS
        [csl-json] CSL-JSON، لبرنامج زوتيرو
       *[other] { $of }
    }
read_all = النص كاملًا
pages = الصفحات
page_of = الصفحة { $page } من { $pages }
previous = السابق
next = التالي
died =
    ت { $about ->
        [yes] نحو { $year }
       *[no] { $year }
    } هـ
megabytes = { $size } ميغابايت
no_place = بلا صفحة ولا رقم
name_unknown = اسمه غير معروف
breaks_off = نص هذه النسخة مبتور هنا.
disputed = في نسبة الكتاب أو تاريخه كلام:
critics_book = يورد هذا الكتاب الأقوال لينقدها أو يردّها، وليس مصدرًا لها.
grades = الأحكام كما تنقلها المصادر
verses = من القرآن الكريم
translation = الترجمة
translator_unknown = المترجم غير معروف
no_translation = ليس في المكتبة ترجمة لهذا النص.
see_library = انظر المكتبة

## Pages: counts

works =
    { COUNTED($count) ->
        [zero] لا كتب
        [one] كتاب واحد
        [two] كتابان
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    }
times =
    { COUNTED($count) ->
        [one] مرة
        [two] مرتان
        [few] { $count } مرات
        [many] { $count } مرة
       *[other] { $count } مرة
    }
words =
    { COUNTED($count) ->
        [one] كلمة واحدة
        [two] كلمتان
        [few] { $count } كلمات
        [many] { $count } كلمة
       *[other] { $count } كلمة
    }
hits =
    { COUNTED($count) ->
        [zero] لا نتائج
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }
entries =
    { COUNTED($count) ->
        [one] ترجمة واحدة
        [two] ترجمتان
        [few] { $count } تراجم
        [many] { $count } ترجمة
       *[other] { $count } ترجمة
    }
edition_count =
    { COUNTED($count) ->
        [one] نسخة واحدة
        [two] نسختان
        [few] { $count } نسخ
        [many] { $count } نسخة
       *[other] { $count } نسخة
    }

## Pages: the catalog's terms

tradition =
    { $of ->
        [ibadi] إباضي
        [imami] إمامي
        [sunni] سني
        [zaydi] زيدي
       *[other] غير ذلك
    }
kind =
    { $of ->
        [hadith] كتاب حديث
        [tafsir] تفسير
        [history] تاريخ
        [rijal] كتاب رجال
        [fabrications] كتاب في الموضوعات
        [popular] كتاب في الأحاديث المشتهرة
        [quran] القرآن الكريم
       *[other] { $of }
    }
kinds =
    { $of ->
        [hadith] كتب الحديث
        [tafsir] التفاسير
        [history] كتب التاريخ
        [rijal] كتب الرجال
        [fabrications] كتب الموضوعات
        [popular] كتب الأحاديث المشتهرة
        [quran] القرآن الكريم
       *[other] { $of }
    }
role =
    { $of ->
        [prose] فقرة من الكتاب لا رواية مرقمة
        [editor] كلام المحقق لا المؤلف
       *[other] { $of }
    }

## Places in a book

semicolon = ؛{ " " }
and = { " " }و
place_chapter = باب { $chapter }
place_number = رقم { $number }
place_in_series =
    { $of ->
        [sermon] الخطبة
        [letter] الكتاب
        [saying] الحكمة
        [prayer] الدعاء
        [number] رقم
       *[other] { $of }
    } { $number }
place_volume = ج { $volume }
place_page = ص { $page }
place_pages = ص { $page }-{ $end }
place_renumbered = { $place } (ورقمه هناك { $there })
editors_words = كلام المحقق
quran_verses = القرآن الكريم { $verses }
about_verse = آية من القرآن الكريم
about =
    { $of ->
        [prose] فقرة
        [entry] مادة
        [editor] كلام المحقق
       *[other] رواية
    } في { $book }
about_book =
    { $of ->
        [tafsir] كتاب تفسير
        [history] كتاب تاريخ
        [rijal] كتاب رجال
        [fabrications] كتاب لناقد في روايات يردّها، وفيه غيرها أيضًا
        [popular] كتاب لناقد في الأحاديث المشتهرة
       *[other] كتاب حديث
    }
in_works =
    { COUNTED($count) ->
        [one] كتاب واحد
        [two] كتابين
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    }

## Saved files

saved_trace = موضع هذا النص في الكتب
saved_audit = الاقتباسات معروضةً على الكتب
saved_footer = أعدّ هذه النتيجة برنامج «تخريج»، وهو ينقل ما في الكتب.
saved_caveat = وجود النص لا يعني صحته، وعدم العثور عليه لا يعني وضعه.
works_searched = عدد الكتب التي بُحث فيها: { $count }.

## What the Arabic says

translated_by = ترجمة { $name }
meaning_own =
    { $is_wider ->
        [yes] الجملة التي ورد فيها، من ترجمة الكتاب
       *[no] ترجمة الكتاب
    } ({ $by })
meaning_lent =
    من ترجمة { LINK($place, "report", $report) } ({ $by })، وفيه { $is_same ->
        [yes] الألفاظ نفسها
       *[no] ألفاظ قريبة
    }
meaning_unshared = انفرد هذا الكتاب بما يلي، ومعه معناه الآلي:
meaning_open =
    { $of ->
        [gloss] عرض المعنى الآلي بالإنجليزية
       *[other] عرض الترجمة
    }
meaning_interlinear = عرض كل عبارة تحت أصلها العربي
wording_glossed = الكلمات المائلة معانٍ آلية، لا ترجمة.
wording_variants = فروقه عن { $base }: { $count }
wording_instead_of = بدل
only_in_arabic = { $words } بالعربية وحدها
read_on = متابعة القراءة
read_chapter = اقرأه في بابه
