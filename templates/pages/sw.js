// The service worker has to be at the site's root. This file changes whenever an asset does.
self.site = {
  assets: "{{ assets | join('|') | safe }}".split("|"),
  pages: (
    "{% for to in ['lessons/', 'puzzles/', 'play/', 'play/checkers/', 'explore/', 'review/', 'editor/', 'glossary/', 'about/', 'privacy/', 'search/', 'scenarios/'] if has_page(to) %}{{ to | safe }}|{% endfor %}" +
    "{% for chapter in chapters if chapter.page %}{{ chapter.page.route | safe }}|{% endfor %}" +
    "{% for scenario in scenarios %}{{ scenario.route | safe }}|{% endfor %}search.json|"
  ).split("|"),
  lessons: "{{ lessons | map(attribute='route') | join('|') | safe }}".split("|"),
};
self.importScripts("{{ asset('js/offline/worker.js') }}");
