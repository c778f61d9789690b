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
too_many =
    عدد { $of ->
        [tags] وسومه
        [cells] خلاياه
        [words] كلماته
        [quotations] اقتباساته
       *[lines] أسطره
    } أكبر من الحد ({ $limit })، فقسّمه
paste_too_long = عدد حروف النص أكبر من الحد ({ $limit })، فالصق نصًا واحدًا في كل مرة
file_empty = الملف فارغ
file_without_text = ليس فيه نص، والصور التي داخل المستند لا تُقرأ
file_misnamed = ليس من النوع الذي يدل عليه اسمه، أو هو تالف
file_damaged = الملف تالف
archive_cut_short = الملف تالف أو مبتور، كما يحدث حين ينقطع التنزيل، فأعد تنزيله أو حفظه
old_office_file = هو ملف وورد أو إكسل قديم، أو محمي بكلمة سر، فاحفظه بصيغة DOCX أو XLSX بلا حماية
archive_unknown = هو ملف مضغوط ليس بصيغة DOCX ولا ODT ولا PPTX ولا XLSX ولا EPUB ولا هو محادثة واحدة، ففكّه أو احفظه بإحداها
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
in_sheet = الورقة «{ $name }»: { $message }
sheet_skipped = تُركت، إذ ليس فيها عمود للنص
formula_unread = لم يُقرأ الصف { $line } من العمود { $label }، فليس لصيغته نص محفوظ، فافتح الملف في برنامج جداول واحفظه من جديد
glyphs_unread = في السطر { $line } كلمات تعذّرت قراءتها لأنها لا تظهر إلا بخطّها، كالآيات المكتوبة بخطوط المصحف، فضعها نصًا عاديًا
embedded_unread = السطر { $line } ملف مضمَّن في المستند ولم يُقرأ، فافتح المستند في وورد واحفظه من جديد
hidden_text = تُرك النص المخفي
chat_attachments = قُرئت المحادثة وحدها، وعدد الملفات الأخرى معها: { $count }
position_slide =
    { $notes ->
        [yes] ملاحظات الشريحة { $number }
       *[no] الشريحة { $number }
    }
file_with_password = هو محمي بكلمة سر، فاحفظه بلا حماية
rtf_too_deep = تتداخل مجموعاته بأعمق من الحد ({ $limit })
pdf_page_garbled = خرجت كلمات الصفحة { $page } مشوّشة، فقد تفوت اقتباساتها أو تُخطّأ وهي صحيحة، فافحص الملف الأصلي
picture_line_unread = لم يتبيّن السطر { $line } من الصورة، فاكتبه
picture_doubts = قد تكون هذه الكلمات قُرئت خطأً، فلعل الفرق فيها ليس في الصورة: { $words }

## The user's own books

own_pdf = النص المستخرج من PDF أو من صورة كثير الخطأ فلا يصلح للعزو، فاحفظه نصًا وصحّحه أولًا
own_no_arabic = ليس فيه نص عربي، ولا تُقبل الترجمة إلا في جدول بجانب أصلها
own_not_exported = ليس كتابًا صدّره «تخريج»
own_foreign = الفقرات الخالية من العربية: { $count }
own_sheet_skipped = الورقة «{ $name }»، فليست جدول روايات
own_automatic_pages = أرقام صفحاته، ففي بطاقته أنها غير موافقة للمطبوع
own_introduction = هو مقدمة المحقق لا نص المؤلف، فأضف الملفات المرقّمة التي معه
own_unused = الأعمدة التي لم تُستعمل: { $columns }
own_row_foreign = السطر { $line }: لا عربية في العمود { $label }
own_no_number = السطر { $line }: «{ $written }» في العمود { $label } ليس عددًا
own_no_column = ليس في أي عمود جمل عربية، فعيّن عمود النص العربي
own_translation_needed = تحتمل عدة أعمدة أن تكون الترجمة، فعيّن عمودها
own_language_unknown = لا يمكن البحث في الترجمات إلى { $code }، فاختر لغة أخرى
own_language_needed = لم تُعرف لغة العمود { $label }، فاخترها
