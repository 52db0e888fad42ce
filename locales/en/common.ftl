### What every other file leans on.

black = Black
white = White
none = none

## Lists, as in "a1, b1 and c1". The spaces count.

list-comma = {", "}
list-and = {" and "}
list-or = {" or "}
sentence-gap = {" "}

# A clause standing alone.
sentence = { CAPITAL($clause) }.
# Text that is shown as it is, such as a title.
verbatim = { $argument }
