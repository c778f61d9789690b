## The frame

typed_lost = This browser cannot keep what you typed while the language changes. Change it anyway?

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
request_late = the text did not arrive within { $seconds } seconds; try again
request_too_large = the text is larger than the limit of { $limit } MiB; split it
request_broke_off = the request broke off
form_unreadable = the form cannot be read
    .terminal = the form cannot be read: { $cause }
host_refused = this server does not answer to that host name, unless whoever runs it allows the name
    .terminal = this server does not answer to that host name; start it with --name to allow one
site_refused = requests from other sites are refused
method_refused = use GET or POST
