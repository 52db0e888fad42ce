### Slips in a YAML file, as the editor shows them. These are clauses, and backticks mark code.

## The text cannot be read.

yaml-tab = this line is indented with a tab; YAML allows only spaces there
yaml-backticks = the lines of backticks belong to Markdown; remove them from this YAML
yaml-backslash = inside double quotes, a backslash is written twice: `\\`
yaml-space-after-colon = a space is needed after the colon
yaml-wide-colon = `：` is a full-width colon; inside brackets, write `:` and a space
yaml-not-closed = the quote or bracket that opens here is not closed where it should be
yaml-inside-brackets = YAML cannot read what stands here; between these brackets, look for a comma, a colon or a quote that is missing or stray
yaml-closes-nothing = this bracket closes nothing; remove it
yaml-after-closing-quote = text goes on after its closing quote; put the other kind of quote around all of it
yaml-indented-too-far = this line is indented too far, or it continues text that needs quotes because of its colon
yaml-bare-line = the line above this place is neither `key: value` nor indented under one
yaml-misaligned = this line is not indented like the lines that it belongs with
yaml-unreadable = YAML cannot read what stands here; if it is text, put quotes around it
yaml-second-document = this line starts a second document; a file holds only one
yaml-control-character = there is an invisible control character here; delete it

## Text that YAML takes for something else.

yaml-needs-quotes = text that starts with `{ $first }` needs quotes around it
yaml-list-needs-quotes = text that starts with `[` or `-` needs quotes around it
yaml-fact-needs-quotes = text that starts with `{"{{"}` needs quotes around it, as in "{"{{ flips }}"} discs turn"
yaml-colon-needs-quotes = this text has a colon followed by a space, so it needs quotes around it: "Like: this"
yaml-cut-by-comment = `#` starts a comment, so the rest of this line is left out; put quotes around the text to keep it
yaml-lost-to-anchor = text that starts with `&` loses its first word unless it has quotes around it
yaml-no-is-text = `{ $text }` is text here, which a template counts as true; write `false`, or put quotes around it
yaml-swallowed = `{ $key }` is indented too far, so it has become part of this text

## Limits.

yaml-too-long = this YAML is over { $kilobytes } KB long, which is the limit
yaml-too-many-brackets = more than { $limit } brackets open here, which is the limit
yaml-too-deep = values are nested more than { $limit } deep, which is the limit
yaml-too-large = with its aliases written out, the file holds more than { $values } values or { $megabytes } MB of text, which is the limit
yaml-unlisted = { $count ->
        [one] { $count } more problem in this file is not listed
       *[other] { $count } more problems in this file are not listed
    }

## A value has the wrong shape. $wanted is a yaml-wanted-…, and $found a yaml-found-….

yaml-file-needs = this file needs { $wanted }, but { $found }
yaml-key-needs = `{ $key }` needs { $wanted }, but { $found }
yaml-wanted-value = a single value
yaml-wanted-values = a value or a list of values
yaml-wanted-text = text
yaml-wanted-number = a whole number
yaml-wanted-list = a list, with `- ` before each item
yaml-wanted-keys = keys with values, written `key: value`
yaml-found-nothing = nothing is written here
yaml-found-text = this is `{ $text }`
yaml-found-list = this is a list
yaml-found-keys = this has keys
yaml-found-dash = `{ $key }` does not start with a plain hyphen and a space

## Keys and words. $owner is a thing such as "a step", and $advice is one of the last two.

yaml-key-is-no-word = a key must be a single word
yaml-repeated-key = `{ $key }` is written twice here; keep one
yaml-unknown-key = { $owner } has no key `{ $key }`; { $advice }
yaml-missing-key = { $owner } needs `{ $key }`
yaml-cannot-be = `{ $key }` cannot be `{ $written }`; { $advice }
yaml-did-you-mean = did you mean `{ $word }`?
yaml-use-one-of = use one of: { $words }
