review-title = Analyser une partie
review-description = Voyez qui avait vraiment l’avantage, quels coups ont décidé d’une partie de Reversi, et pourquoi.
review-no-game = Il n’y a pas encore de coups à analyser. Collez une partie ci-dessous, ou ouvrez un fichier.
review-your-games = Vos dernières parties
review-play = Jouer une partie
review-explore = Explorer cette position
review-lesson = Leçon : { $title }
review-progress = L’analyse est en cours.
review-search-again = La relancer
review-link-side = Le champ `side` du lien doit valoir `black` ou `white`, et non `{ $text }`.

review-what-follows = La suite
review-better-move = Coup préférable
review-better-square = le coup préférable
review-to-summary = Retour au bilan
review-return = Revenir à la partie
review-go-to-mistake = { $first ->
        [true] Première erreur
       *[false] Erreur suivante
    }
review-keep-this = { $kept ->
        [true] Gardée pour réviser
       *[false] Garder pour réviser
    }
review-find-better = Trouvez pour { $side } un meilleur coup que { $square }.
review-choose = Choisissez un coup pour { $side }.
review-checking = Vérification de { $square }…
review-same-move = C’est le coup de la partie.
review-beats = { $square } vaut mieux que { $played }, mais n’est pas le meilleur.
review-was-better = { $square } était meilleur.
review-line = { $exact ->
        [true] Jeu parfait
       *[false] L’ordinateur prévoit
    } : { $moves }
review-left-game = Vous avez quitté la partie. Jouez pour les deux camps.
review-only-move = { $square } était le seul coup légal.
review-perfect = { $square } est un coup parfait : aucun autre ne finit mieux.
review-computers-choice = { $square } est aussi le choix de l’ordinateur.
review-as-good = { $square } vaut n’importe quel autre coup, pour autant que l’ordinateur puisse en juger.
review-close = { $square } n’est pas loin : environ { $discs ->
        [one] { $discs } pion
       *[other] { $discs } pions
    } de moins que le meilleur.

review-graph-slider = Coup
review-graph-place = Coup { $number }.
review-graph-reach = { $side } +{ $reach }
review-graph-estimate = Avance estimée
review-graph-exact = Exacte
review-graph-discs = Pions

review-reading-discs = { $discs ->
        [0] Les pions sont à égalité
        [one] { $holder } a { $discs } pion de plus
       *[other] { $holder } a { $discs } pions de plus
    }.
review-reading-even = { $discs ->
        [0] Les pions sont à égalité
        [one] { $holder } a { $discs } pion de plus
       *[other] { $holder } a { $discs } pions de plus
    }, et { $exact ->
        [true] le jeu parfait fait nulle.
       *[false] la partie est à peu près égale.
    }
review-reading-lead = { $discs ->
        [0] Les pions sont à égalité
        [one] { $holder } a { $discs } pion de plus
       *[other] { $holder } a { $discs } pions de plus
    }, { $contrary ->
        [true] mais
       *[false] et
    } { $exact ->
        [true] { $side } gagne de { $by } en jeu parfait.
       *[false] { $side } a environ { $by } d’avance.
    }

review-summary = Bilan
review-won = { $side } a gagné { $own }–{ $other }
review-your-result = Vous avez { $won ->
        [true] gagné
       *[false] perdu
    } { $own }–{ $other }
review-drawn = Partie nulle, { $each }–{ $each }
review-not-played-out = Inachevée : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
review-left-book = { $side } est sorti de la théorie par { $square } au coup { $number }, { $discs ->
        [0] sans perte notable selon l’estimation
        [one] avec une perte estimée de { $discs } pion par rapport à { $best }
       *[other] avec une perte estimée de { $discs } pions par rapport à { $best }
    }.
review-recorded = Le résultat enregistré est { $result }.
review-losses = { $exact ->
        [true] Pions perdus, exactement
       *[false] Pions clairement perdus (estimé)
    }
review-opening = Ouverture
review-middle-game = Milieu de partie
review-endgame = Finale
review-turning-points = { $all ->
        [true] Tournants
       *[false] Tournants : { $shown } sur { $total }
    }
review-work-on = { $own ->
        [true] Un point à travailler
       *[false] Un point à travailler pour { $side }
    }
review-focus-phase = Revoyez { $phase ->
        [review-opening] l’ouverture
        [review-endgame] la finale
       *[review-middle-game] le milieu de partie
    }, où la perte a été la plus forte.
review-retry = Rejouer { $count ->
        [one] l’erreur
       *[other] les erreurs
    }
review-deciding = Les coups décisifs
review-costliest = Les coups les plus coûteux de { $side }
review-moves = Les coups
review-i-played = Je jouais
review-neither = Aucun des deux
review-going-through = L’ordinateur parcourt la partie.
review-step-through = Parcourir la partie
review-found = { $count ->
        [0] L’ordinateur n’a trouvé aucun coup qui ait changé grand-chose.
        [one] { $count } coup instructif.
       *[other] { $count } coups instructifs.
    }
review-found-none-of = L’ordinateur n’a trouvé aucun coup de { $side } qui ait changé grand-chose.
review-practise = Les réviser
review-keep = Les garder pour réviser
review-moment = Coup { $number } : { $side } { $square }
review-moment-cost = de { $from } à { $to }, { $exact ->
        [true] exactement
       *[false] environ
    }
review-gap = C’est après le coup { $number } que le compte des pions trompe le plus :

review-exports = Enregistrer l’analyse
review-exports-note = Les deux contiennent les joueurs, les commentaires, et les erreurs listées ici avec leurs meilleures suites. Dans le scénario, chaque erreur est un exercice, prêt pour un cours.
review-save-pgn = PGN annoté
review-save-scenario = Fichier de scénario
review-file = partie-analysee
review-side-losses = { $caption }, pour { $side } : { $phases }.
review-phase-loss = { $discs } { $phase ->
        [review-opening] dans l’ouverture
        [review-endgame] en finale
       *[review-middle-game] en milieu de partie
    }
review-named-line = { $better ->
        [true] La meilleure suite
       *[false] La suite
    }, { $exact ->
        [true] en jeu parfait
       *[false] telle que l’ordinateur la prévoit
    } : { $moves }.
review-focus = Un point à travailler pour { $side } : { $advice }

review-scenario-title = Une partie analysée
review-scenario-opening = { $any ->
        [true] À chaque tournant de cette partie, on vous demandera votre propre coup.
       *[false] L’analyse n’a trouvé aucun tournant dans cette partie.
    }
review-scenario-ask = Trouvez { $exact ->
        [true] le meilleur
       *[false] un bon
    } coup pour { $side }.
review-scenario-best = { $count ->
        [one] Le meilleur coup est
       *[other] Les meilleurs coups sont
    } { $best }.
review-scenario-choice = Le choix de l’analyse est { $square }, selon l’estimation de l’ordinateur.
review-scenario-played = Dans la partie, { $side } a joué { $square }.
review-scenario-cost = Ce coup perd { $loss }.
review-scenario-perfect = En jeu parfait à partir d’ici : { $result }.
review-scenario-better-line = La meilleure suite
review-scenario-result = { $result }.

review-game = Partie { $number }
review-game-about = Partie { $number } : { $about }
review-no-moves = Il n’y a pas de coups à analyser.
review-entry = { $moment }, { $cost }
