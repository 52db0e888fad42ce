### A list that a form narrows.

filters-count = { $shown } of { $total }
filters-failed = The other pages could not be searched. Check your connection and try again.
