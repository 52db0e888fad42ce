### Using the site without a connection.

offline-keep = Keep the whole site offline
offline-downloading = Downloading…
offline-kept = The whole site now works offline.
offline-incomplete = Some of it could not be downloaded. Try again later.
offline-page-title = You are offline
offline-page-cause = This page has not been kept on this device yet. [Go to the home page]({ $home }).
