## The frame

typed_lost = لا يستطيع هذا المتصفح حفظ ما كتبته عند تغيير اللغة. أتغيّرها مع ذلك؟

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
