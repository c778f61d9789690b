## Pages: a narrator

narrator_label = اسم الراوي
narrator_hint = بالحروف العربية أو اللاتينية، مع اسم الأب، مثل: سفيان بن عيينة.
look_up = ابحث
another_narrator = راوٍ آخر
narrator_caveat = جمعُ التراجم وربطُ الأسانيد بها آليّ، فقد يُذكر الواحد مرتين، وقد تكون الرواية لسميّه.
his_chains = عُدّوا في الروايات التي يرجَّح أن فيها { $name }، وعددها { $count }.
more_people = وبقي ممن يحمل الاسم { $count }. زد في الاسم لتضييق البحث.
narrators_named = الرواة باسم { $name }
name_alone = الاسم وحده لا يعيّن صاحبه، فقد يكون المذكور في الإسناد أحد هؤلاء، وقد يكون غيرهم.
only_a_name = لم يُعيَّن
likeliest_of = هو أرجح من يحمل هذا الاسم، وعددهم { $count }.
his_entries = تراجمه في كتب الرجال
in_chains = في الأسانيد
namesakes = آخرون يحملون الاسم
chains_read = العدّ في { $count } من الأسانيد التي فيها هذا الاسم، ويدخل فيها من يشاركه فيه.
teachers = روى عن
pupils = روى عنه
earliest_reports = أقدم الروايات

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
