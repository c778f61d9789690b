"""A catalog and a mirror of invented books about a town, for tests that change a library."""

import hashlib

# Each book's id, its titles, its tier and its one report.
BOOKS = [
    ("0400Mallah.Mina", "Akhbar al-Mina", "أخبار الميناء", "starter", "وصلت السفينة محملة بالخشب"),
    ("0500Fallah.Bustan", "Kitab al-Bustan", "كتاب البستان", "core", "غرس الفلاح شجر الزيتون"),
    ("0600Tahhan.Raha", "Kitab al-Raha", "كتاب الرحى", "core", "طحن الطحان القمح في الليل"),
]
GARDEN = {"ar": BOOKS[1][4], "fr": "Le paysan a planté des oliviers."}


def make(folder):
    """Writes `catalog` and `mirror` in the folder, and returns the options that name them."""
    works, rows = "[sources.town]\nlicence = 'حرة'\ncredit = 'كتّاب البلدة'\n", ""

    def pin(columns, path, text):
        data = text.encode()
        (folder / "mirror/town/books" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "mirror/town/books" / path).write_bytes(data)
        blob = hashlib.sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()
        return "\t".join([*columns, "town/books", "c0ffee", path, blob, str(len(data))]) + "\n"

    def edition(name, form):
        return f"[[works.editions]]\nid='{name}'\nname='طبعة'\nformat='{form}'\nsource='town'\n"

    for work, title, arabic, tier, report in BOOKS:
        name = work.split(".")[1]
        works += f"[[works]]\nid='{work}'\ntitle='{title}'\ntitle_arabic='{arabic}'\n"
        works += f"author='al-Katib'\nauthor_arabic='الكاتب'\ndied={int(work[:4])}\n"
        works += edition(name, "openiti")
        text = f"######OpenITI#\n\n#META#Header#End#\n\n# 1 - حدثنا زيد عن عمرو قال: {report}.\n"
        rows += pin([name, "1", "openiti", tier], name, text)
        if report == GARDEN["ar"]:
            works += edition("db", "hadith-db")
            for part, (code, words) in enumerate(GARDEN.items(), 1):
                columns = ["db", str(part), "hadith-db", "full"]
                rows += pin(columns, f"garden/{code}.txt", f"hadith|1|{words}\n")
    (folder / "catalog").mkdir()
    (folder / "catalog/works.toml").write_text(works, encoding="utf-8")
    (folder / "catalog/files.tsv").write_text(rows, encoding="utf-8")
    return [f"--{name}={folder / name}" for name in ("catalog", "mirror", "library")]
