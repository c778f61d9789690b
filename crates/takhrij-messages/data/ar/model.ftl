## Translation by the user's own model

model_translate = ترجمه بنموذجك
model_working = نموذجك يترجم…
model_title = ترجمة آلية
model_made = ترجمة آلية من النموذج { $model }. لم يراجعها أحد وقد تخطئ، فلا تنسبها إلى الكتاب.
model_cut_short = توقف النموذج قبل النهاية.
model_part = هذا جزء من النص فقط.
model_next = ترجم الجزء التالي
model_into = اللغة
model_again = ترجم
model_no_server = لم يُجب «تخريج». أما زال يعمل؟

## Why there is none

model_not_set = لم يُعيَّن نموذج للترجمة
model_span_wrong = المقطع المطلوب ليس في هذه الرواية، وعدد حروف نصها { $length }
model_no_words = ليس في هذا الموضع كلمات تُترجم
model_language_unknown = لا تتاح الترجمة إلى { $code }
model_unreachable = تعذّر الوصول إلى خادم النموذج، فشغّله وأعد المحاولة
model_slow =
    لم يفرغ النموذج خلال { COUNTED($seconds) ->
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }، فأعد المحاولة أو استعمل نموذجًا أصغر
model_broke_off = انقطع جواب النموذج، فأعد المحاولة
model_refused =
    { $status ->
        [401] يطلب خادم النموذج مفتاحًا صحيحًا
        [404] ليس عند الخادم هذا النموذج، أو عنوانه خطأ
        [503] خادم النموذج مشغول أو ما زال يحمّل النموذج، فأعد المحاولة بعد قليل
       *[other] رفض خادم النموذج الطلب، ورقم الخطأ { $status }
    }
model_not_understood = الخادم المعيَّن للنموذج لا يجيب كما تجيب خوادم النماذج
model_none_offered = ليس عند الخادم أي نموذج
model_several = عند الخادم عدة نماذج، وعلى مشغّل «تخريج» أن يسمّي واحدًا منها
model_said_nothing = لم يأتِ النموذج بترجمة، فأعد المحاولة أو استعمل نموذجًا آخر
