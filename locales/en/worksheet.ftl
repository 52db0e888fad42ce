### A chapter's exercises, for printing.

worksheet-title = Worksheet: { $chapter }
worksheet-description = The exercises of this chapter, to print, with their answers.
worksheet-name = Worksheet
worksheet-print = Print
# A question that would give an earlier one away goes into a later part, on another page.
worksheet-part = Part { $number }
worksheet-part-warning = These go on from earlier questions and show their answers, so finish those first.
worksheet-answers = Answers
worksheet-answer = **{ $moves }.** { $explanation }
# The explanation is about $played, which is one of several right $moves, or goes on from one.
worksheet-answer-after = **{ $moves }.** After { $played }: { $explanation }
