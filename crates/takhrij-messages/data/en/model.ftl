## Translation by the user's own model

model_translate = Translate with your model
model_working = Your model is translating…
model_title = Machine translation
model_made = Machine translation by the model { $model }. Nobody has checked it, and it may be wrong. Do not quote it as the book's words.
model_cut_short = The model stopped before the end.
model_part = This is only a part of the text.
model_next = Translate the next part
model_into = Language
model_again = Translate
model_no_server = Takhrij did not answer. Is it still running?

## Why there is none

model_not_set = no model has been set up for translating
    .terminal = no model is set; pass --model with the address of an OpenAI-compatible server, as in http://localhost:8080, or set TAKHRIJ_MODEL
model_span_wrong = the stretch to translate is not in this report, whose text has { $length } characters
model_no_words = there are no words there to translate
model_language_unknown = there is no translating into { $code }
    .terminal = `{ $code }` is not a language to translate into; the codes are { $known }
model_unreachable = the model's server cannot be reached; start it, and try again
    .terminal = the model's server at { $address } cannot be reached ({ $cause }); start it, or check --model
model_slow =
    the model did not finish within { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }; try again, or use a smaller model
    .terminal =
        the model at { $address } did not finish within { $seconds ->
            [one] 1 second
           *[other] { $seconds } seconds
        }; allow more with --model-wait, or use a smaller model
model_broke_off = the model's answer broke off; try again
    .terminal = the answer from { $address } broke off ({ $cause }); try again
model_refused =
    { $status ->
        [401] the model's server wants a key that it accepts
        [404] the model's server has no such model, or its address is wrong
        [503] the model's server is busy, or is still loading the model; try again in a moment
       *[other] the model's server refused, with error { $status }
    }
    .terminal =
        the model's server at { $address } refused (HTTP { $status }: { $cause }){ $status ->
            [401] ; put its key in the address, as in http://KEY@localhost:8080
            [404] ; check the address and the model's name in --model
            [503] ; try again in a moment
           *[other] { "" }
        }
model_not_understood = the server that was named as the model's does not answer as one
    .terminal = { $address } does not answer as an OpenAI-compatible server; check --model
model_none_offered = the model's server has no model
    .terminal = the server at { $address } has no model; load one there
model_several = the model's server has several models, and whoever runs Takhrij has to name one
    .terminal = the server at { $address } has several models: { $names }. Name one after a #, as in --model '{ $address }#{ $first }'
model_said_nothing = the model gave no translation; try again, or use another model
