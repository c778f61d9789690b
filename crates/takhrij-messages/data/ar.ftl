### The pages in Arabic, model-labelled. This file has the messages and the arguments of en.ftl.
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

## Pages: the paste box

home_title = من أين جاء هذا الحديث؟
home_lead = الصقه كما وصلك، بالعربية أو مترجمًا، لترى موضعه في الكتب وما تغيّر منه في النقل.
home_searched = ما يُبحث فيه: { LINK($works, "library") }، بنصها العربي وبما في المكتبة من ترجماتها.
examples = أو جرّب مثالًا
home_examples =
    إنما الأعمال بالنيات
    طلب العلم فريضة على كل مسلم. ابن ماجه 242
    الدين النصيحة
    A thirsty man gave a dog water from a well with his shoe, and God forgave him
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
closest_and_earliest = أقرب الألفاظ، وأقدم مصدر في المكتبة
earlier_other = وأقدم منه، عن راوٍ آخر
similar_text = نص مشابه، وقد يكون رواية أخرى
compare_similar = اعرضه بإزاء نصك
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
status =
    { $of ->
        [confirmed] مطابق
        [elsewhere] في موضع آخر
        [in_work] في ذلك الكتاب
        [parallel] رواية قريبة فقط
        [absent] ليس فيه
        [unchecked] لم يُتحقق منه
        [not_held] ليس في المكتبة
        [unknown] عنوان غير معروف
        [none] لم يُفحص
       *[other] { $of }
    }
what_searched = ما بُحث فيه
large_not_held = كتب كبيرة ليست في المكتبة: { $titles }.
trace_again = عدّل النص أو خرّج غيره

## Pages: a document

audit_title = فحص مستند كامل
audit_lead = يُستخرج كل حديث وآية من الخطبة أو المقالة أو المحادثة، ويُعرض على الكتب.
audit_drop = أفلت ملفًا هنا أو اختره
audit_formats = ملف وورد أو PDF أو نص أو صفحة ويب أو ترجمة مرئية أو محادثة واتساب أو جدول، حتى 16 ميغابايت.
audit_paste = أو الصق النص
audit_options = الجداول والقوائم
audit_column = عمود النص
audit_each = كل فقرة اقتباس واحد
audit = افحصه
audit_save_html = حفظ نسخة معلَّمة
audit_save_csv = حفظ جدول
audit_private = لا يُسجَّل المستند ولا يُحفظ. وقد يستغرق الطويل دقيقة.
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
    }، ويحتاج إلى مراجعة { COUNTED($problems) ->
        [one] واحد
        [two] اثنان
       *[other] { $problems }
    }.
audit_to_look_at = ما يحتاج إلى مراجعة
audit_others = ما لم يظهر فيه إشكال
audit_more = وبقي { $count } في النسخة المحفوظة.
audit_again = احفظه أو افحص غيره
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
    }، في { COUNTED($works) ->
        [one] كتاب واحد
        [two] كتابين
        [few] { $works } كتب
        [many] { $works } كتابًا
       *[other] { $works } كتاب
    }.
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
up_to = أقصى عدد للمواضع
variant =
    { $of ->
        [addition] زيادة
        [omission] نقص
        [substitution] بدل
        [moved_here] نُقل إلى هنا
        [moved_away] نُقل من هنا
       *[other] { $of }
    }
chains_lead =
    أسانيد { COUNTED($count) ->
        [one] موضع واحد
        [two] موضعين
        [few] { $count } مواضع
        [many] { $count } موضعًا
       *[other] { $count } موضع
    }، من القائل إلى الكتب.
common_link = المدار:
undrawn_chainless = ما لم يُرسم لخلوّه من الإسناد: { $count }.
undrawn_later = ما لم يُرسم من المواضع المتأخرة: { $count }.
zoom =
    { $of ->
        [in] تكبير
        [out] تصغير
       *[fit] عرض الكل
    }
key =
    { $of ->
        [common] المدار
        [book] كتاب
        [unnamed] غير مسمّى
        [gap] رواة لم يُذكروا
        [inferred] مستنتَج
       *[other] { $of }
    }
chains_caveat = المدار هو من تتفرع عنده الطرق الموجودة، وليس ذلك حكمًا عليه. وتُجمع الأسماء برسمها وبمن جاورها، وقد يقع في ذلك خطأ.

## Pages: a report

chapter = الكتاب والباب
neighbours = ما قبله وما بعده
this_narrator = كل تراجم هذا الراوي
glossary = معاني المصطلحات (بالإنجليزية)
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
no_contents = ليس في النسخ الموجودة عناوين.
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

## Pages: a narrator

narrator_label = اسم الراوي
narrator_hint = بالحروف العربية أو اللاتينية، مع اسم الأب، مثل: سفيان بن عيينة.
look_up = ابحث
another_narrator = راوٍ آخر
narrator_caveat = تُجمع التراجم بالأسماء والتواريخ، فقد يُجمع سَمِيّان وقد يتكرر الرجل الواحد.
more_people = وبقي ممن يحمل الاسم { $count }. زد في الاسم لتضييق البحث.
in_chains = في الأسانيد
chains_read = العدّ في { $count } من الأسانيد التي فيها هذا الاسم، ويدخل فيها من يشاركه فيه.
teachers = روى عن
pupils = روى عنه
earliest_reports = أقدم الروايات

## Pages: search

search_title = البحث في الكتب
search_label = كلمات أو عزو
search_hint = كلمات، أو عبارة بين علامتي تنصيص، أو كلمة تُستبعد بشَرطة قبلها؛ أو عزو مثل: البخاري 13.
search = ابحث
at_citation = في ذلك الموضع
filters = تضييق البحث
any = الكل
filter =
    { $of ->
        [work] الكتاب
        [author] المؤلف
        [tradition] مذهب المؤلف
        [kind] نوع الكتاب
        [century] وفاة المؤلف (هـ)
        [editors] مع حواشي المحققين
       *[other] { $of }
    }

## Pages: the library

library_holds =
    { $count ->
        [0] ليس فيها كتب
       *[other] فيها { COUNTED($count) ->
            [one] كتاب واحد
            [two] كتابان
            [few] { $count } كتب
            [many] { $count } كتابًا
           *[other] { $count } كتاب
        }
    }، وحجم نصوصها { $size }.
read_only = هذه مكتبة مشتركة، لا تُعدَّل إلا من جهازها.
tier =
    { $of ->
        [starter] الأساسية
        [core] المتوسطة
        [full] الكاملة
       *[other] { $of }
    }
tier_incomplete = لم يكتمل تنزيل المكتبة { $tier }. عدد الكتب الغائبة أو الناقصة: { $count }.
can_be_added = ما ليس فيها بعد
add = إضافة
add_rest = إضافة بقية نسخه
remove = حذف
remove_sure = أتحذف { $title } من المكتبة؟
adding = تجري إضافة { $title }
removing = يجري حذف { $title }
opening = يجري إعداد المكتبة
stage =
    { $of ->
        [none] جارٍ العمل…
        [fetching] جلب الكتب…
        [reading] قراءة الكتب…
        [learning] بناء الفهرس…
       *[other] { $of }
    }
meanwhile = يمكنك متابعة التخريج والقراءة في الأثناء.
changed = تمّ تحديث المكتبة.
unchanged = لم يُضف شيء: إما أنه في المكتبة، وإما أن المصادر المتاحة تخلو منه.
change_failed = لم يتم ذلك، ولم يُفقد شيء مما في المكتبة.
setting_up = إعداد المكتبة
setting_up_lead = يجري جلب الكتب وفهرستها، وتتابع الصفحة من نفسها حين تجهز.
no_library = لا مكتبة بعد
set_up = إعدادها
terms = المصادر والرخص
terms_lead = ليست الكتب جزءًا من «تخريج». لكل نسخة شروط مصدرها، فمنها ما يمنع الاستعمال التجاري، ومنها ما لا رخصة له.

## Text that cannot be read, or was repaired

encoding_guessed = ليس النص بترميز UTF-8، فقُرئ بترميز { $encoding }
text_cut_short = النص مقطوع في أثناء حرف
bad_bytes = في الملف بايتات ليست نصًا صالحًا، فأُهملت
garbled_letters = أُصلحت حروف مشوّهة (كان ترميزها { $encoding })
words_lost = ضاعت بعض الكلمات وصارت علامات استفهام
input_empty = النص فارغ، فاكتب شيئًا
input_without_words = ليس في النص كلمات، فاكتب شيئًا
not_plain_text = لا يُقرأ هذا النوع من الملفات، فانسخ النص منه
only_an_address = هذا رابط فحسب، و«تخريج» لا يفتح الصفحات، فالصق نص الصفحة
text_lost = ضاع النص وصارت حروفه علامات استفهام، فانسخه من مصدره مرة أخرى واحفظه بترميز UTF-8
encoding_unknown = لا ترميز باسم «{ $name }»، فجرّب utf-8 أو utf-16le أو windows-1256 أو windows-1252

## Documents

position_page = الصفحة { $page }
position_time = عند { $time }
position_note =
    { $of ->
        [endnote] التعليق الختامي
       *[footnote] الحاشية
    }{ $name ->
        [none] { "" }
       *[other] { " " }{ $name }
    }
position_message = رسالة { $stamp }
position_sheet = الورقة «{ $name }»
position_column = العمود { $label }
line_unread = السطر { $line }: { $cause }
file_too_large =
    { $of ->
        [text] نصه
        [table] جدوله
       *[file] حجمه
    } أكبر من الحد ({ $limit } ميغابايت)، فقسّمه
file_empty = الملف فارغ
file_without_text = ليس فيه نص، والصور التي داخل المستند لا تُقرأ
file_misnamed = ليس من النوع الذي يدل عليه اسمه، أو هو تالف
file_damaged = الملف تالف
old_office_file = هو ملف وورد أو إكسل قديم، أو محمي بكلمة سر، فاحفظه بصيغة DOCX أو XLSX بلا حماية
archive_unknown = هو ملف مضغوط ليس بصيغة DOCX ولا XLSX ولا EPUB، ففكّه أو احفظه بإحداها
archive_too_large = يتجاوز بعد فكّه الحد ({ $limit } ميغابايت)، فقسّمه
xml_too_deep = تتداخل عناصره بأعمق من الحد ({ $limit })
epub_protected = هو كتاب إلكتروني محمي من النسخ
reader_failed = تعذّرت قراءته على البرنامج الذي يقرأ هذا النوع، ولعله تالف
pdf_reader_missing = تحتاج قراءة PDF إلى برنامج Poppler على جهاز الخادم، فانسخ النص من الملف
pdf_complaint = في ملف PDF خلل، فقد يكون بعض نصه ساقطًا
pdf_arabic = كثيرًا ما يختل ترتيب الكلمات والحركات في العربية المستخرجة من PDF، فراجع كل إشكال في صفحته، أو افحص الملف الأصلي
pdf_page_unread =
    ليس في الصفحة { $page } نص يُقرأ، { $hidden ->
        [yes] فخطّها يحجب حروفها
       *[no] ولعلها مصوّرة
    }
pdf_without_text = ليس فيه نص يُقرأ، ولعله مصوّر يحتاج أولًا إلى تعرّف ضوئي على الحروف
picture_damaged = الصورة تالفة
picture_too_large = في الصورة أكثر من { $millions } مليون بكسل، فاقتطع جزءًا منها
picture_reader_missing = هذه صورة، وتحتاج قراءتها إلى برنامج Tesseract على جهاز الخادم، فاكتب النص
picture_languages_missing = قارئ الصور على الخادم لا يقرأ العربية ولا الإنجليزية، فاكتب النص
picture_language_missing =
    قارئ الصور على الخادم لا يقرأ { $of ->
        [ara] العربية
       *[eng] الإنجليزية
    }
picture_without_text = لم يمكن قراءة نص في الصورة
picture_read = قُرئ النص من صورة، وقد يكون في حروفه خطأ
table_empty = ليس فيه صفوف
column_unknown = ليس فيه عمود باسم «{ $wanted }»، وأعمدته: { $columns }
column_ambiguous = فيه أكثر من عمود باسم «{ $wanted }»، فاذكر رقم العمود
column_needed = عيّن العمود الذي فيه النص: { $columns }
row_too_wide = عدد خلايا السطر { $line } هو { $cells }، وعدد خلايا العناوين { $width }، فضع النص الذي فيه { $delimiter } بين علامتي تنصيص
line_not_json = السطر { $line } ليس كائن JSON واحدًا
sheet_differs = أعمدة الورقة «{ $name }» مختلفة، فاحفظها في ملف مستقل
