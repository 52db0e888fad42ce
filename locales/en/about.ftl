### The About page.

about-description = What this site is, and why its examples can be trusted.
about-heading = About { $site }
about-lede = A place to learn Reversi, on boards that you can play.
about-game = Reversi is a game for two, with discs that are black on one side and white on the other. You trap a line of your opponent’s discs between two of yours, and turn it over. Whoever shows more discs at the end wins. The surprise, and the subject of most of these lessons, is that having more discs *before* the end is often the way to lose.
about-trademark = You may know the game as Othello, which is a trademark. This site has no connection with its owner.

about-here = What is here
about-lessons = [Lessons]({ $to }), in which every diagram is a live board. Leave the story at any point to try a move of your own.
about-puzzles = [Puzzles]({ $to }) to practise what the lessons teach.
about-play = [Games]({ $to }) against the computer, a friend, or whoever is waiting.
about-review = [A review]({ $to }) of any game, which finds the moves that decided it and says why.
about-explore = [An explorer]({ $to }) for any position, and for games from files.
about-editor = [An editor]({ $to }) for those who teach, to make examples of their own.

about-trust = Why the examples can be trusted
about-proofs = Each example states its claims: these are the legal moves, this disc can never be turned, this move wins against any defence. When the site is built, every move is replayed and every claim is proved. If one is false, or is too hard to prove, the site is not built at all. Advice about what is usually wise is still its author’s opinion.

about-no-tracking = No accounts, no tracking
about-on-device = The boards, the computer player and the review all run on your own device. Only a live match needs a server. The [privacy page]({ $to }) lists all that is stored.
about-made-with = The site is made with Outflank, a free program that turns written lessons and board positions into a course like this one.
