## Text that cannot be read, or was repaired

encoding_guessed = the text is not UTF-8; it was read as { $encoding }
text_cut_short = the text is cut off in the middle of a character
bad_bytes = some bytes are not valid text, and were skipped
garbled_letters = garbled letters were repaired (they were { $encoding })
words_lost = some words were lost, and are only question marks
input_empty = the input is empty; give some text
input_without_words = the input has no words; give some text
not_plain_text = this kind of file is not read; copy the text out of it
    .terminal = this is { $kind }, not plain text; copy the text out of it
only_an_address = this is only a web address, and takhrij does not open pages; paste the page's text
text_lost = the text was lost: its letters are all question marks; copy it again from its source, and save it as UTF-8
encoding_unknown = no encoding is called `{ $name }`; try utf-8, utf-16le, windows-1256 or windows-1252

## Documents

position_page = page { $page }
position_time = at { $time }
position_note =
    { $of ->
        [endnote] endnote
       *[footnote] footnote
    }{ $name ->
        [none] { "" }
       *[other] { " " }{ $name }
    }
position_message = message of { $stamp }
position_sheet = sheet "{ $name }"
position_column = column { $label }
line_unread = line { $line }: { $cause }
file_too_large =
    { $of ->
        [text] its text
        [table] its table
       *[file] it
    } is larger than the limit of { $limit } MiB; split it
too_many =
    it has more than the limit of { $limit } { $of ->
        [tags] tags
        [cells] cells
        [words] words
        [quotations] quotations
       *[lines] lines
    }; split it
paste_too_long = the text has more than the limit of { $limit } characters; paste one quotation at a time
file_empty = it is empty
file_without_text = it has no text; a picture inside a document is not read
file_misnamed = it is not the kind of file that its name says, or is damaged
file_damaged = it is damaged
    .terminal = it is damaged ({ $cause })
archive_cut_short = it is damaged or cut short, as by a download that broke off; get or save it again
old_office_file = it is an old Word or Excel file, or has a password; save it as a plain DOCX or XLSX
archive_unknown = it is a zip archive, but not DOCX, ODT, PPTX, XLSX, EPUB or one chat; unpack it, or save it as one of those
archive_too_large = it unpacks to more than the limit of { $limit } MiB; split it
xml_too_deep = its XML is nested deeper than the limit of { $limit }
epub_protected = it is an EPUB with copy protection
reader_failed = it may be damaged, since the program that reads such files failed on it
    .terminal = `{ $program }` failed: { $cause }
pdf_reader_missing = reading a PDF needs Poppler on the server's machine; copy the text out instead
    .terminal = reading a PDF needs `pdftotext`; install Poppler (poppler-utils), or copy the text out
pdf_complaint = the PDF has faults, so some of its text may be missing
    .terminal = `pdftotext` says: { $complaint }
pdf_arabic = Arabic often comes out of a PDF with its marks and words out of order; check each problem on the page, or audit the file that the PDF was made from
pdf_page_unread =
    page { $page } has no text that can be read: { $hidden ->
        [yes] its font hides its letters
       *[no] it may be a scan
    }
pdf_without_text = it has no text that can be read: it may be a scan, which needs OCR first
picture_damaged = it is a damaged picture
picture_too_large = it has more than { $millions } million pixels; crop it
picture_reader_missing = it is a picture, and reading one needs Tesseract on the server's machine; type the text instead
    .terminal = it is a picture, and reading one needs `tesseract` with Arabic (tesseract-ocr-ara); install that, or type the text
picture_languages_missing = the server's Tesseract reads neither Arabic nor English; type the text instead
    .terminal = `tesseract` has neither Arabic nor English; install tesseract-ocr-ara
picture_language_missing =
    the server's Tesseract does not read { $of ->
        [ara] Arabic
       *[eng] English
    }
    .terminal = `tesseract` lacks a language; install tesseract-ocr-{ $of }
picture_without_text = no text could be read in the picture
picture_read = the text was read from a picture, and may have wrong letters
table_empty = it has no rows
column_unknown = it has no column "{ $wanted }", but { $columns }
column_ambiguous = several columns are "{ $wanted }"; give a number
column_needed = say which column holds the text: { $columns }
    .terminal = say which column holds the text, with --column: { $columns }
    .api = say which column holds the text: { $columns }
row_too_wide = line { $line } has { $cells } cells, and the header { $width }; put text that holds { $delimiter } in double quotes
line_not_json = line { $line } is not one JSON object
in_sheet = sheet "{ $name }": { $message }
sheet_skipped = it was passed over, since it has no column of the text
formula_unread = row { $line }, column { $label } was not read: its formula has no stored text; open the file in a spreadsheet program, and save it again
glyphs_unread = line { $line } has words that could not be read, since only their font can show them, as with verses in the Mushaf's fonts; put them in as ordinary text
embedded_unread = line { $line } is a file within the document, and was not read; open the document in Word, and save it again
hidden_text = hidden text was left out
chat_attachments = only the chat was read; other files in the archive: { $count }
position_slide =
    slide { $number }{ $notes ->
        [yes] , notes
       *[no] { "" }
    }
file_with_password = it has a password; save it without one
rtf_too_deep = its groups are nested deeper than the limit of { $limit }
pdf_page_garbled = the words of page { $page } came out garbled, so its quotations may be missed or wrongly faulted; check the file that the PDF was made from
picture_line_unread = line { $line } of the picture could not be made out; type it instead
picture_doubts = these words may be misread, so a difference in them may not be in the picture: { $words }

## The user's own books

own_pdf = text out of a PDF or a picture is too faulty to cite; save it as text, and correct it first
own_no_arabic = it has no Arabic text; a translation can only come beside its Arabic, in a table
own_not_exported = it is not a book that Takhrij exported
    .terminal = it is not a book that `takhrij library export` wrote
own_foreign = paragraphs with no Arabic: { $count }
own_sheet_skipped = sheet "{ $name }", which is no table of reports
own_automatic_pages = its page numbers, since its title page says that they are not those of a printed edition
own_introduction = it is the editor's introduction to a book, and not the author's text; add the numbered files beside it
own_unused = columns not used: { $columns }
own_row_foreign = line { $line }: no Arabic in column { $label }
own_no_number = line { $line }: "{ $written }" in column { $label } is no number
own_no_column = no column has sentences in Arabic; name the column of the Arabic
    .terminal = no column has sentences in Arabic; name the text's with --column
own_translation_needed = several columns may be the translation; name its column
    .terminal = several columns may be the translation; name it with --translation
own_language_unknown = translations in { $code } cannot be searched; choose another language
    .terminal = translations in `{ $code }` cannot be searched; give a code such as en, ur or fr
own_language_needed = the language of column { $label } cannot be told; choose it
    .terminal = the language of column { $label } cannot be told; give --language
