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
