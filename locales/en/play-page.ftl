### The play pages around their board, and a lesson's queue. $game is one of the first two.

play-reversi = Reversi
play-checkers = Checkers
play-title = Play { $game }
play-description = Play { $game } against the computer, a friend, or whoever is waiting. No account is needed.
play-needs-scripts = Playing needs JavaScript.
# It follows the sentence above.
play-lessons-need-none = The [lessons]({ $to }) can be read without it.
play-not-loaded = The game could not be loaded. Check your connection, and reload the page.
play-your-data = Games and scores stay in this browser, where you can [export, import or erase]({ $to }) them.
play-other-game = You can also [play { $game }]({ $to }).
play-real-queue = { $seconds ->
        [one] This is the real queue. If nobody else joins it within { $seconds } second, you play the computer.
       *[other] This is the real queue. If nobody else joins it within { $seconds } seconds, you play the computer.
    }
