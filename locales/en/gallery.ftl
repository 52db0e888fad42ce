### The gallery, and a scenario's own page.

gallery-description = Every position in the course, each on a board that you can play.
gallery-empty = This course has no scenarios yet.
gallery-words = Words
gallery-tag = Tag
gallery-any-tag = Any
gallery-with-exercise = With an exercise
gallery-page-title = Gallery, page { $number }
gallery-pages = Pages of the gallery
gallery-page = Page { $number } of { $total }
gallery-previous = Previous page
gallery-next = Next page
gallery-more = Show more

# $lessons is a list of links.
gallery-explained = Explained in { $lessons }.
gallery-embed = Put this board on your own page
gallery-embed-how = Paste this line into the page’s HTML.
gallery-embed-unpublished = This is a preview. Put the published site’s address in place of `YOUR-SITE`, or set `base_url` in `site.yaml`.
gallery-open-on = Open on { $site }
