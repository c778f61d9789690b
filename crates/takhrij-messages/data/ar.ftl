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
earliest_undisputed = أقدم مصدر لا خلاف في زمنه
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
    }، وما يحتاج إلى مراجعة: { COUNTED($problems) ->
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
chains_lead = أسانيد { $witnesses }، من القائل إلى الكتب.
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
        [partial] مدار فرعي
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
narrator_caveat = جمعُ التراجم وربطُ الأسانيد بها آليّ، فقد يُذكر الواحد مرتين، وقد تكون الرواية لسميّه.
his_chains = عُدّوا في الروايات التي يرجَّح أن فيها { $name }، وعددها { $count }.
more_people = وبقي ممن يحمل الاسم { $count }. زد في الاسم لتضييق البحث.
in_chains = في الأسانيد
namesakes = آخرون يحملون الاسم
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
several_quotations = في هذا النص عدة اقتباسات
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

## Standing, and the takhrij of a saying

standing = أقوال العلماء فيه
included_in =
    ورد في { $titles }، { $several ->
        [yes] وقد اشترط مصنفوها الصحة بحسب ما رأوه
       *[no] وقد اشترط مصنفه الصحة بحسب ما رآه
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
audit_with_caution = ما وُجد ولأحد العلماء عليه تنبيه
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

## Narrators

name_needed = اكتب اسم راوٍ واحد، أو معرّف ترجمته
ref_is_no_entry = ليس هذا معرّف ترجمة راوٍ
no_dictionaries = ليس في المكتبة كتب رجال، ويمكن إضافتها من { LINK("صفحة المكتبة", "library") }.
likeliest_first = وأولهم أرجحهم أن يكون المراد.
generation = من الطبقة { $number } من طبقات ابن حجر الاثنتي عشرة
generation_of_companions = عدّه ابن حجر في الصحابة
and_more_words = { $terms }، وله كلام آخر لم يُشرح هنا
years_apart = بين وفاتيهما بحسب التواريخ الموجودة من السنين { $years }
taken_to_be = الراجح أنه
not_identified = لم يُعيَّن، ويحتمل أن يكون:
group_members = نُقل عن المصنف أنه يعني بهم:
person_reports = الروايات: { $count }
people_found =
    { $count ->
        [0] لم يُعثر على ترجمة بهذا الاسم في كتب الرجال الموجودة.
        [1] يبدو أن التراجم الواردة بهذا الاسم لشخص واحد.
       *[other] وردت بهذا الاسم تراجم { COUNTED($count) ->
            [one] شخص واحد
            [two] شخصين
            [few] { $count } أشخاص
            [many] { $count } شخصًا
           *[other] { $count } شخص
        }، وقد يكون العدد أقل إذ قد يُذكر الواحد بأكثر من اسم.
    }
chains_with_name =
    { COUNTED($count) ->
        [zero] وليس الاسم في شيء من الأسانيد الموجودة.
        [one] وورد الاسم في إسناد رواية واحدة.
        [two] وورد الاسم في إسنادَي روايتين.
        [few] وورد الاسم في أسانيد { $count } روايات.
        [many] وورد الاسم في أسانيد { $count } رواية.
       *[other] وورد الاسم في أسانيد { $count } رواية.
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
work_called = باسم «{ $name }»
work_by = لمؤلف اسمه «{ $name }»
work_of_tradition = مذهب مؤلفه «{ $tradition }»
work_of_kind = من صنف «{ $kind }»
work_of_century = توفي مؤلفه في القرن { $century } الهجري

## Finding a place or a work

place_needed = اكتب معرّف رواية، أو عزوًا مثل «البخاري 13»
ref_unknown = ليس في المكتبة رواية معرّفها { $reference }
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

## The server's failures

file_unread = تعذّرت قراءة { $name }: { $cause }
field_out_of_range = يجب أن تكون قيمة { $name } من 1 إلى { $most }
field_zero = يجب ألا تقل قيمة { $name } عن 1
field_not_a_number = يجب أن تكون قيمة { $name } عددًا صحيحًا
search_address_wrong = في العنوان قيد أو رقم صفحة لا يُفهم، فأعد البحث
no_such_page = لا صفحة بهذا العنوان
no_such_work = ليس في المكتبة هذا الكتاب
library_not_ready = لم تجهز المكتبة بعد، وتجد ما تم منها في { LINK("صفحتها", "library") }
library_unreadable = تعذّرت قراءة المكتبة، وتحتاج إلى إصلاح على جهازها
library_busy = يجري تعديل المكتبة، فأعد المحاولة بعد انتهائه
library_unchangeable = تعذّر تعديل المكتبة
change_refused = لا تُعدَّل المكتبة إلا من صفحتها وعلى جهازها
change_failed_why = تقرير الخادم (بالإنجليزية)
work_stopped = أُوقف العمل قبل أن تتم الإجابة
server_busy = الخادم مشغول، فأعد المحاولة بعد قليل
request_failed = حدث خلل في معالجة هذا الطلب
answer_late =
    لم تتم الإجابة خلال { COUNTED($seconds) ->
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }، فأعد المحاولة أو اختصر النص
request_late =
    لم يصل النص خلال { COUNTED($seconds) ->
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }، فأعد المحاولة
request_too_large = النص أكبر من الحد ({ $limit } ميغابايت)، فقسّمه
request_broke_off = انقطع الطلب قبل تمامه
form_unreadable = تعذّرت قراءة النموذج المرسَل
host_refused = لا يجيب هذا الخادم على هذا الاسم ما لم يسمح به مشغّله
site_refused = الطلبات الآتية من مواقع أخرى مرفوضة
method_refused = لا يُقبل من الطلبات إلا GET وPOST

## Saved files

saved_trace = موضع هذا النص في الكتب
saved_audit = الاقتباسات معروضةً على الكتب
saved_footer = أعدّ هذه النتيجة برنامج «تخريج»، وهو ينقل ما في الكتب. وجود النص لا يعني صحته، وعدم العثور عليه لا يعني وضعه.
works_searched = عدد الكتب التي بُحث فيها: { $count }.
wrong_kind = أُورد على غير نوعه
wrong_speaker = القائل في الكتب غيره
citation_absent = ليس فيما عُزي إليه
only_by_critics = في كتب النقاد فقط
translation_differs = ترجمته تخالفه
