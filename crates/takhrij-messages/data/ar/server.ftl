## The frame

typed_lost = لا يستطيع هذا المتصفح حفظ ما كتبته عند تغيير اللغة. أتغيّرها مع ذلك؟

## A document in hand

no_document = لم يصل مستند، فالصق نصه أو اختر ملفه
file_gone = لم يعد هذا الملف في ذاكرة الخادم، فاختره من جديد
file_in_hand = الملف الحالي: { $name }
file_as_sent = وهو كما أرسلته، فإن عدّلته بعد ذلك فاختره من جديد.
files_together = وصلت عدة ملفات معًا، وهي تُفحص واحدًا واحدًا، فاختر كلًّا منها بدوره.
check_file = افحص الملف
check_text = افحص النص الذي في المربع
document_sending = يجري إرسال المستند…
document_waiting = في انتظار دوره…
document_reading = تجري قراءة المستند…
document_checking = يجري فحص اقتباساته…
document_cancel = إلغاء
document_cancelled = أُلغي العمل، وما كتبته أو اخترته باقٍ هنا.
document_no_server = تعذّر إرسال المستند أو لم يأتِ جوابه. إن كان ملفه قد تغيّر بعد اختياره فاختره من جديد، وإلا فتحقق من أن الخادم يعمل.

## A screenshot

screenshot_choose = أو لقطة شاشة: الصقها أو أفلتها أو اخترها.
screenshot_reading = تجري قراءة الصورة…
screenshot_read = قرأت الآلة هذا النص من الصورة، وقد تخطئ في بعض كلماته. قابله بالصورة وصحّحه، ثم خرّجه.
screenshot_correct = اعرض النص المقروء وصحّحه
screenshot_checked = قرأت الآلة النص الآتي من الصورة. إن أخطأت في كلمات فصحّحها وأعد الفحص.
screenshot_other_file = الملف { $name } ليس صورة، والمستندات تُفحص في { LINK("صفحتها", "audit") }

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
change_failed_why = تقرير الخادم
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
    لم يصل النص أو الملف خلال { COUNTED($seconds) ->
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }، فأعد المحاولة
request_too_large = النص أكبر من الحد ({ $limit } ميغابايت)، فقسّمه
upload_too_large = الملف أكبر من الحد، وهو { $limit } ميغابايت، أو { $archive } ميغابايت لمجموع ملفات وورد ونحوها، فقسّمه
too_many_files = الملفات أكثر من الحد، وهو { $limit } في المرة الواحدة
request_broke_off = انقطع الطلب قبل تمامه
form_unreadable = تعذّرت قراءة النموذج المرسَل
host_refused = لا يجيب هذا الخادم على هذا الاسم ما لم يسمح به مشغّله
site_refused = الطلبات الآتية من مواقع أخرى مرفوضة
method_refused =
    لا يقبل هذا العنوان من الطلبات إلا { $of ->
        [get] GET
        [post] POST
       *[both] GET وPOST
    }
