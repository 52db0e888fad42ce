### Why an author's file is not text. The first three are clauses.

decode-not-utf8 = this file is not UTF-8: the byte 0x{ $byte } suggests an older encoding ("ANSI"), such as Windows-1252 or Shift-JIS
decode-damaged = this UTF-16 file is damaged or cut off
decode-binary = this is not a text file
decode-advice = In your editor choose Save As, and pick plain text in UTF-8.
