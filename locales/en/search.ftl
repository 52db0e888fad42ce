### The search page.

search-title = Search
search-description = Search the lessons and scenarios.
search-label = Words to look for
search-placeholder = A word or two, such as “corner”
search-no-scripts = Search needs JavaScript. The [contents]({ $contents }) and the [gallery]({ $gallery }) list everything.
search-not-loaded = The search index could not be loaded. Check your connection and try again.
search-nothing = Nothing matches “{ $query }”. Try fewer or shorter words.
search-best = The best { $shown } of { $found } results
search-found = { $found ->
        [one] { $found } result
       *[other] { $found } results
    }
