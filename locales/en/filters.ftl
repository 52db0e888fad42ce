### A list that a form narrows.

filters-count = { $shown } of { $total }
