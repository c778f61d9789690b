## The frame

typed_lost = This browser cannot keep what you typed while the language changes. Change it anyway?

## A document in hand

no_document = no document was given; paste its text, or choose its file
file_gone = the server no longer has this file in its memory; choose the file again
file_in_hand = The file in hand: { $name }
file_as_sent = It is as you sent it. If you have changed it since, choose it again.
files_together = Several files came together. They are checked one at a time: choose each in turn.
check_file = Check the file
check_text = Check the text in the box
document_sending = Sending the document…
document_waiting = Waiting for its turn…
document_reading = Reading the document…
document_checking = Checking its quotations…
document_cancel = Cancel
document_cancelled = It was cancelled. What you typed or chose is still here.
document_no_server = The document could not be sent, or got no answer. If its file has changed since you chose it, choose it again; or else see that the server is running.

## A screenshot

screenshot_choose = Or a screenshot: paste it, drop it or choose it.
screenshot_reading = Reading the picture…
screenshot_read = A machine read this text from the picture, and may have got words wrong. Compare it with the picture and correct it, then trace it.
screenshot_correct = See and correct the text that was read
screenshot_checked = A machine read the text below from the picture. If it got words wrong, correct them and check it again.
screenshot_other_file = the file { $name } is not a picture; a document is checked on { LINK("its own page", "audit") }

## The server's failures

file_unread = cannot read { $name }: { $cause }
field_out_of_range = `{ $name }` must be from 1 to { $most }
field_zero = `{ $name }` must be 1 or more
field_not_a_number = `{ $name }` must be a whole number
search_address_wrong = the address has a filter or a page that cannot be read; search again
no_such_page = there is no page at this address
no_such_work = the library has no such work
library_not_ready = the library is not ready; { LINK("its page", "library") } shows how far it has come
library_unreadable = the library cannot be read, and needs repair on its own machine
    .terminal = the library cannot be read; `takhrij library verify` says why
library_busy = the library is being changed; try again when that has finished
library_unchangeable = the library cannot be changed
change_refused = the library can be changed only from its own page, on its own machine
change_failed_why = The server's own report
work_stopped = the work was stopped before it had an answer
server_busy = the server is busy; try again in a moment
request_failed = takhrij failed on this request
answer_late = there was no answer within { $seconds } seconds; try again, or with a shorter text
request_late = the text or file did not arrive within { $seconds } seconds; try again
request_too_large = the text is larger than the limit of { $limit } MiB; split it
upload_too_large = the file is too large: the limit is { $limit } MiB, or { $archive } MiB in all for Word documents and the like; split it
too_many_files = there are more files than the limit of { $limit } at a time
request_broke_off = the request broke off
form_unreadable = the form cannot be read
    .terminal = the form cannot be read: { $cause }
host_refused = this server does not answer to that host name, unless whoever runs it allows the name
    .terminal = this server does not answer to that host name; start it with --name to allow one
site_refused = requests from other sites are refused
method_refused =
    use { $of ->
        [get] GET
        [post] POST
       *[both] GET or POST
    } for this address
