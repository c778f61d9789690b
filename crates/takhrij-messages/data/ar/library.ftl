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
server_lost = انقطع جواب «تخريج»، فلعل العمل توقف. شغّله من جديد لتخبرك هذه الصفحة بما تم.
removed = تم حذف { $title }.
unchanged = لم يُضف شيء، فذلك كله في المكتبة.
change_failed_unknown = تجد السبب في النافذة التي شُغّل منها «تخريج»
library_newer = أُنشئت المكتبة بإصدار أحدث من «تخريج»، فحدّثه لتعدّلها
disk_full = امتلأ القرص، فأفرغ بعضه وأعد المحاولة
folder_unusable = تعذّرت القراءة من مجلد المكتبة أو الكتابة فيه، فراجع صلاحياته
no_books_came = لم يصل أي كتاب، لأن { $why }
change_failed = لم يتم ذلك، ولم يُفقد شيء مما في المكتبة.
setting_up = إعداد المكتبة
setting_up_lead = يجري جلب الكتب وفهرستها، وتتابع الصفحة من نفسها حين تجهز.
no_library = لا مكتبة بعد
set_up = إعدادها
terms = المصادر والرخص
terms_lead = ليست الكتب جزءًا من «تخريج». لكل نسخة شروط مصدرها، فمنها ما يمنع الاستعمال التجاري، ومنها ما لا رخصة له.

## The list of works

shelf_filter =
    { $of ->
        [held] وجوده في المكتبة
        [shelf] نوع الكتاب
        [school] مذهب المؤلف
       *[q] العنوان أو المؤلف
    }
shelf_any =
    { $of ->
        [held] كل الكتب
        [shelf] كل الأنواع
       *[school] كل المذاهب
    }
shelf_apply = تصفية
shelf_held = ما في المكتبة
shelf_shown = الكتب المعروضة: { $count } من { $all }.
shelf_none = لا كتاب يطابق ذلك. جرّب بعض عنوانه أو اسم مؤلفه.

## What an add came to

tier_named = المكتبة { $tier }
translations_named = الترجمات إلى { $language }
add_all_came =
    أُضيف { COUNTED($count) ->
        [one] كتاب واحد
        [two] كتابان
        [few] { $count } كتب
        [many] { $count } كتابًا
       *[other] { $count } كتاب
    }.
add_some_came =
    { $count ->
        [0]
            { $asked ->
                [1] لم يصل الكتاب كاملًا.
               *[other] لم يصل كاملًا أي من الكتب المطلوبة، وعددها { $asked }.
            }
       *[other] لم يصل كاملًا من الكتب المطلوبة إلا { $count } من { $asked }.
    }
add_came = ما أُضيف:
add_lacking =
    { $is_held ->
        [yes] ما تنقصه ملفات
       *[no] ما لم يُضف
    } ({ $count })، لأن { $why }:
lack =
    { $of ->
        [unreadable] الملفات وصلت وتعذّرت قراءتها
        [offline] الملفات ليست على هذا الجهاز، وقد شُغّل «تخريج» بلا اتصال
        [failing] المصدر رفض الطلب أو تعطّل
        [unreachable] المصدر تعذّر الوصول إليه عبر الشبكة
        [throttled] المصدر يحدّ عدد الطلبات، وسيعطي الباقي لاحقًا
        [wrong_file] المصدر أعطى ملفًا لا يطابق بصمته
       *[absent] الملفات ليست في أي مصدر
    }
add_others = البقية ({ $count })
add_retry = أعد المحاولة
add_interrupted = انقطعت إضافة { $what }.
add_interrupted_kept = أُوقف «تخريج» قبل أن يفرغ. لم يُفقد شيء مما في المكتبة، ولن يُعاد تنزيل ما نُزّل.
add_interrupted_own = أما ملفك الخاص فعليك أن تختاره من جديد.
add_go_on = أكملها
add_forget = اتركها

## Languages and the user's own books

language_add = إضافة لغة
language_hint = إذا أُضيفت ترجمات الكتب إلى لغة أمكن تخريج نص مكتوب بها. وتُضاف معها الكتب المترجَمة.
language_label = اللغة
language_all_held = اللغات الموجودة كاملة: { $languages }.
own_add = إضافة كتاب من عندك
own_hint = كتاب عربي في ملف نصي أو DOCX أو EPUB أو HTML أو mARkdown، أو جدول روايات في CSV أو XLSX، لا يزيد على { $limit } ميغابايت. يبقى على هذا الجهاز، ولا يلزم إلا الملف.
own_field =
    { $of ->
        [title] العنوان
        [author] المؤلف
        [died] سنة وفاة المؤلف (بالهجري)
        [tradition] مذهب المؤلف
        [kind] نوع الكتاب
        [edition] اسم الطبعة
        [lacks] ما ينقص الملف إن كان بعض الكتاب
        [column] عمود النص العربي
        [translation] عمود الترجمة
        [language] لغة الترجمة
        [translator] المترجم
        [encoding] الترميز، إن ظهرت الحروف مشوّهة
       *[file] ملف الكتاب
    }
own_more = للجداول والملفات القديمة
own_detected = تُعرف من النص
own_send = أضف هذا الكتاب
own_no_file = اختر ملف الكتاب
own_year_wrong = يجب أن تكون سنة وفاة المؤلف عددًا من 1 إلى { $most }
own_count =
    { $of ->
        [numbered] المرقَّم منها
        [translated] المترجَم منها
        [passages] فقرات من كلام المؤلف
        [notes] حواشي المحقق
        [pages] الصفحات المرقَّمة
       *[reports] الروايات
    }
own_undated = ما لم تُعرف سنة وفاة المؤلف فلن يُعدّ الكتاب أقدم مصدر لرواية.
own_skipped = ما تُرك:
own_warnings = ملاحظات:
own_other_notes = ما لم يُذكر هنا: { $count }.
library_overwritten = كُتب فوق ملفات المكتبة وهي قيد الاستعمال، فأعد المحاولة بعد اكتمالها، أو أعد تشغيل الخادم
