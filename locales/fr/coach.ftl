coach-unexplained = Aucune idée simple n’explique le défaut de { $played } ; le calcul le trouve moins bon.
coach-better = Il valait mieux jouer { $better }.
coach-answer = { $perfect ->
        [true] { $opponent } le punit par { $reply }.
       *[false] L’ordinateur répondrait { $reply }.
    }
coach-best-answer = La meilleure réponse de { $opponent } est { $reply }.

coach-flips = { $played } retourne { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    } : { $flipped }.
coach-wrong-kind = { $played } n’est pas { $kind ->
        [corner] un coin
        [X] une case X
        [C] une case C
        [edge] sur un bord
       *[diagonal] sur une grande diagonale
    }, contrairement au coup cherché.
coach-ends-game = Cela termine la partie.
coach-leaves-moves = { $moves ->
        [0] Il ne laisse aucun coup
        [one] Il laisse { $moves } coup
       *[other] Il laisse { $moves } coups
    } à { $opponent }.

coach-loss-exact = En jeu parfait, { $from } devient { $to } pour { $mover }.
coach-win-by = une victoire de { $discs }
coach-draw = une nulle
coach-loss-by = une défaite de { $discs }
coach-loss-estimated = Selon l’estimation de l’ordinateur, pour { $mover }, { $from } devient { $to }.
coach-ahead = une avance de { $discs }
coach-level = l’égalité
coach-behind = un retard de { $discs }

coach-wiped-out-at-once = Après { $played }, { $opponent } peut jouer { $reply } et retourner tous les pions de { $mover }, ce qui termine la partie.
coach-wiped-out = { $played } mène à l’anéantissement : { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    }, { $mover } n’a plus de pions { $later ->
        [one] { $later } coup
       *[other] { $later } coups
    } plus tard.
coach-stays-on-board = Dans la suite qui part de { $better }, { $mover } garde des pions.
coach-misses-wipe-out = { $played } manque un coup qui retourne tous les pions de { $opponent }.
coach-wipes-out = { $better } les retourne tous, et gagne aussitôt.
coach-misses-later-wipe-out = { $played } manque l’occasion de prendre tous les pions de { $opponent }.
coach-wipes-out-later = Après { $better }, { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    }, { $opponent } n’a plus de pions { $later ->
        [one] { $later } coup
       *[other] { $later } coups
    } plus tard.

coach-leaves-corner-open = { $played } laisse à { $opponent } l’accès au coin { $corner }.
coach-opens-corner = { $played } ouvre le coin { $corner } à { $opponent }.
coach-flip-opens-corner = { $played } retourne { $discs }, ce qui ouvre le coin { $corner } à { $opponent }.
coach-risky-opens-corner = La case { $kind } { $played } ouvre le coin { $corner } à { $opponent }.
coach-takes-corner-first = { $better } prend le coin en premier.
coach-keeps-corner-shut = Après { $better }, { $opponent } ne peut pas jouer { $corner }.
coach-forces-corner = Après { $played }, { $opponent } peut jouer { $reply }, et plus rien ne l’empêche alors de prendre le coin { $corner }.
coach-risky-forces-corner = Après la case { $kind } { $played }, { $opponent } peut jouer { $reply }, et plus rien ne l’empêche alors de prendre le coin { $corner }.
coach-no-forced-corner = Après { $better }, { $opponent } n’a pas de tel coup.
coach-risky-loses-corner = { $played } est la case { $kind } du coin vide { $corner }, et { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    } { $opponent } prend ce coin { $later ->
        [one] { $later } coup
       *[other] { $later } coups
    } plus tard.
coach-way-in = Le coup { $key } de { $opponent } prépare cela : il { $is_flip ->
        [true] retourne { $disc }, qui est
       *[false] est
    } aligné avec { $played } et le coin.
coach-early-x-square = { $played } est la case X du coin vide { $corner }, et avec encore { $empties } cases à remplir, { $opponent } a tout le temps de trouver un accès à ce coin.
coach-also-x-square = { $played } est aussi la case X du coin vide { $corner }, que { $opponent } prend par la suite.
coach-also-opens-corner = { $played } ouvre aussi le coin { $corner } à { $opponent }.
coach-no-x-square = { $better } n’est pas la case X d’un coin vide.
coach-needless-c-square = { $played } est une case C du coin vide { $corner }, et un pion à cet endroit offre une cible à { $opponent }.
coach-no-risky-square = { $better } n’est pas à côté d’un coin vide.
coach-keeps-corner = Dans la suite qui part de { $better }, { $opponent } n’obtient pas { $corner }.
coach-offers-for-wedge = { $better } offre le coin { $corner } à dessein : si { $opponent } le prend, { $mover } peut s’insérer à côté, en { $gap }.
coach-trades-corner = { $better } cède le coin { $corner }, mais { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    } { $mover } obtient le coin { $other } en échange.
coach-offers-for-last-move = { $better } cède le coin { $corner }, mais en jeu parfait { $mover } a le dernier coup dans le trou de ce coin, en { $last }.
coach-corner-goes-anyway = { $better } ouvre le coin { $corner }, mais { $opponent } obtient aussi ce coin dans la suite qui part de { $played }.
coach-must-risk-corner = { $better } ouvre le coin { $corner }, mais tous les coups de { $mover } risquent un coin.
coach-corner-is-declined = { $better } ouvre le coin { $corner }, mais { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    } { $opponent } ne le prend pas.
coach-sacrifices-corner = { $better } ouvre bien le coin { $corner } à { $opponent }, mais le calcul juge que cela en vaut la peine.
coach-passes-up-corner = { $played } néglige un coin qui était à prendre.
coach-misses-corner = { $played } néglige un coin, et après la réponse { $reply }, { $mover } ne peut plus le jouer.
coach-takes-corner = { $better } prend le coin, où un pion n’est jamais retourné.
coach-misses-forced-corner = { $played } manque le moyen le plus rapide de forcer le coin { $corner }.
coach-sure-of-corner = Après { $better }, { $mover } peut prendre { $corner } { $within ->
        [one] au coup suivant
       *[other] en { $within } coups de plus au maximum
    }, quoi que fasse { $opponent }.
coach-misses-threat = { $played } manque l’occasion d’attaquer le coin { $corner }.
coach-wins-corner = { $line ->
        [0] Après { $better }, { $mover } rejoue et prend { $corner }.
        [one] Après { $better } et la réponse { $line }, { $mover } prend { $corner }.
       *[other] Après { $better } puis les coups { $line }, { $mover } prend { $corner }.
    }

coach-leaves-gap = { $played } laisse un trou en { $gap }, entre { $played } et { $beyond }, et { $opponent } peut s’y insérer.
coach-hasty-corner = { $played } prend le coin trop tôt : il laisse un trou en { $gap }, entre { $played } et { $beyond }, et { $opponent } peut s’y insérer.
coach-leaves-no-gap = Après { $better }, { $gap } n’est pas entre deux pions de { $mover }.
coach-misses-capture = { $played } manque une prise : { $mover } pouvait prendre { $discs } sur le bord.
coach-captures = { $better } prend { $discs ->
        [one] ce pion, et { $opponent } ne peut pas le
       *[other] ces pions, et { $opponent } ne peut pas les
    } reprendre aussitôt.
coach-misses-wedge = { $played } manque une attaque du bord de { $first } à { $last }.
coach-loses-edge-to = { $played } perd le bord de { $first } à { $last } : { $line ->
        [0] { $opponent } répond
        [one] après { $line }, { $opponent } joue
       *[other] après les coups { $line }, { $opponent } joue
    } { $key } et y prend { $gain } cases, puis finit en jeu parfait avec { $discs ->
        [8] les 8
       *[other] { $discs } des 8
    }.
coach-misses-edge = { $played } abandonne à { $opponent } le bord de { $first } à { $last } : en jeu parfait, { $opponent } y finit avec { $discs ->
        [8] les 8 cases
       *[other] { $discs } des 8 cases
    }.
coach-takes-edge = { $better } prend aussitôt { $gain } cases de ce bord.
coach-wins-edge = { $better } dispute ce bord : { $line ->
        [0] { $mover } garde la main,
        [one] après la réponse { $line }, { $mover }
       *[other] après les coups { $line }, { $mover }
    } joue { $key } et en prend { $gain } cases.
coach-keeps-edge = Après { $better } et en jeu parfait, { $opponent } { $discs ->
        [0] n’en garde aucune
       *[other] en garde { $discs }
    }.
coach-edge-follows = En jeu parfait, { $opponent } finit alors avec { $discs ->
        [8] tout le bord
       *[other] { $discs } cases du bord
    } de { $first } à { $last }.
coach-keeps-that-edge = Après { $better } et en jeu parfait, { $opponent } ne garde { $discs ->
        [0] aucune case
        [one] que { $discs } case
       *[other] que { $discs } cases
    } de ce bord.
coach-gives-edge-discs = Après { $played }, { $opponent } peut jouer { $reply } et prendre { $discs } sur le bord.
coach-spares-edge-discs = Après { $better }, { $opponent } n’a pas cette prise en { $reply }.
coach-gives-discs = Après { $played }, { $opponent } peut { $is_corner ->
        [true] prendre le coin
       *[false] jouer
    } { $reply } et retourner { $discs }, pour de bon en jeu parfait.
coach-keeps-discs = Après { $better } et en jeu parfait, { $mover } finit la partie avec ces pions.
coach-leaves-discs = { $played } laisse { $discs } à { $opponent }, qui les garde jusqu’à la fin en jeu parfait.
coach-takes-discs = { $better } retourne ces pions tout de suite, et pour de bon en jeu parfait.

coach-gives-diagonal = { $played } laisse { $opponent } contrôler la grande diagonale de { $first } à { $last } : après la réponse { $reply }, tous les pions de cette diagonale sont à { $opponent }, et { $mover } ne peut pas s’en servir pour atteindre un coin.
coach-uses-diagonal = { $opponent } peut ainsi jouer la case X { $square } sans perdre aussitôt le coin.
coach-shares-diagonal = Après { $better } et la réponse { $reply }, { $mover } a un pion sur cette diagonale.

coach-gives-access = { $was_open ->
        [true] { $played } laisse à { $opponent } un coup fort en { $reply }.
       *[false] { $played } donne à { $opponent } l’accès à { $reply }, un coup fort qui n’était pas possible.
    }
coach-flip-opens-reply = { $played } retourne { $discs }, ce qui permet à { $opponent } de jouer { $reply }.
coach-denies-access = { $was_open ->
        [true] { $better } lui retire ce coup : { $opponent } ne peut plus jouer { $reply }.
       *[false] Après { $better }, { $opponent } ne peut toujours pas jouer { $reply }.
    }
coach-leaves-alone = { $better } ne touche pas à { $discs }, si bien que { $opponent } ne peut toujours pas jouer { $reply }.
coach-flips-support = { $better } supprime ce coup : il retourne { $discs }, dont { $opponent } a besoin pour jouer { $reply }.
coach-opens-moves = { $played } donne à { $opponent } { $moves ->
        [one] un nouveau coup en { $moves }, dont il se sert ensuite
       *[other] de nouveaux coups en { $moves }, et il se sert ensuite de { $used }
    }.
coach-opens-fewer = { $better } ne donne à { $opponent } { $moves ->
        [0] aucun nouveau coup
       *[other] que { $moves }
    }.
coach-opens-region = { $played } laisse entrer { $opponent } dans la région de { $squares }, où il n’avait aucun coup. { $opponent } y joue ensuite { $used }.
coach-keeps-region-shut = Après { $better }, { $opponent } n’y a toujours aucun coup.
coach-lacks-access = { $was_open ->
        [true] { $played } prive { $mover } d’un de ses bons coups : { $next } ne peut plus être joué.
       *[false] { $played } ne permet pas à { $mover } d’enchaîner par { $next }, qui serait un coup fort.
    }
coach-has-access = { $was_open ->
        [true] { $better } garde { $next } pour le coup suivant de { $mover }.
       *[false] { $better } donne à { $mover } l’accès à { $next } pour son coup suivant.
    }
coach-leaves-strong-move = { $played } laisse à { $opponent } un coup fort en { $reply }.
coach-leaves-easy-move = { $played } laisse à { $opponent } un coup facile en { $reply }, qui ne retourne que { $discs }.
coach-poison-corner = Après { $better }, ce coup est empoisonné : { $reply } laisserait alors { $mover } prendre le coin { $corner }.
coach-poison-opens = Après { $better }, ce coup est empoisonné : { $reply } retournerait alors aussi { $discs }, et laisserait { $mover } jouer { $moves }.
coach-poison-flips = Après { $better }, ce coup est empoisonné : { $reply } retournerait alors aussi { $discs }, en frontière.
coach-has-answer = Après { $better }, { $mover } pourrait répondre à { $reply } en le prenant par { $next }, ce qui est impossible après { $played }.
coach-leaves-square = { $played } laisse à { $opponent } la case { $reply }, que les deux camps convoitent.
coach-leaves-hole = { $played } laisse le trou en { $square }, dernière case vide de sa région, et { $opponent } y joue par la suite.
coach-leaves-square-for-later = { $played } laisse la case { $square }, où les deux camps peuvent jouer, et { $opponent } la prend par la suite.
coach-takes-square-first = { $better } prend cette case avant { $opponent }.
coach-spends-free-move = { $played } dépense un coup de réserve : { $opponent } ne pouvait pas y jouer, ce coup pouvait donc attendre.
coach-spends-corner = { $played } prend un coin qui pouvait attendre, puisque { $opponent } ne pouvait pas y jouer.
coach-saves-free-move = { $better } prend une case que { $opponent } pouvait jouer aussi, et après la réponse { $reply }, { $mover } garde { $played } en réserve.
coach-keeps-in-hand = { $better } garde ce coup pour plus tard : après la réponse { $reply }, { $mover } a toujours { $played } en réserve.
coach-misses-spare-move = { $played } manque l’occasion d’avoir un coup de réserve en { $hole }.
coach-makes-spare-move = Après { $better }, { $hole } est un trou où { $mover } peut jouer et { $opponent } non : { $mover } peut le garder pour le moment où les coups manqueront.
coach-leaves-free-move = { $played } laisse à { $opponent } un coup gratuit en { $reply }, qui ne donne aucun nouveau coup sûr à { $mover }.
coach-spoils-free-move = Après { $better }, { $reply } aurait un prix pour { $opponent } : il laisserait { $mover } jouer { $moves }.
coach-reply-gives-move = Après { $better }, la meilleure réponse de { $opponent } est { $reply }, qui donne à { $mover } un nouveau coup en { $next }.
coach-wrong-order = { $played } vient trop tôt, car la réponse { $reply } supprime un bon coup dont { $mover } dispose maintenant.
coach-spoils-own-move = { $played } vient trop tôt : en retournant { $discs }, il supprime un bon coup dont { $mover } dispose maintenant.
coach-right-order = Ce coup est { $better }, et le jouer d’abord garde les deux : après la réponse { $reply }, { $mover } peut encore jouer { $played }.

coach-merit-corner = { $square } est un coin, où un pion n’est jamais retourné.
coach-merit-skip = Le coup { $square } de { $side } ne laisse aucun coup à { $other }.
coach-merit-wedge = Le coup { $square } de { $side } est une insertion entre { $discs }.
coach-merit-captures = Le coup { $square } de { $side } prend { $discs } sur le bord.
coach-merit-diagonal = { $square } est une case X, mais { $other } ne peut pas répondre en prenant le coin { $corner }.
coach-merit-last = Le coup { $square } de { $side } occupe la dernière case vide de sa région, donc { $other } ne peut pas y répondre.
coach-merit-swindle = Le coup { $square } de { $side } gagne les deux cases d’une paire : { $other } ne peut pas jouer { $second }, qui revient donc aussi à { $side }.
coach-merit-threat = Le coup { $square } de { $side } menace de prendre { $corners ->
        [one] le coin
       *[other] les coins
    } { $corners }.
coach-merit-attack = Le coup { $square } de { $side } attaque le bord : il menace { $next }, qui prendrait { $discs }.
coach-merit-quiet = Le coup { $square } de { $side } est tranquille : les pions qu’il retourne ne touchent aucune case vide.
coach-merit-squeeze = Le coup { $square } de { $side } ne laisse à { $other } { $moves ->
        [0] aucun coup sûr
        [one] que { $moves } coup sûr
       *[other] que { $moves } coups sûrs
    }.
coach-merit-tempo = Le coup { $square } de { $side } gagne un temps : il ne donne aucun nouveau coup sûr à { $other }, qui doit rejouer { $moves ->
        [0] sans en avoir aucun
       *[other] en n’en ayant plus que { $moves }
    }.
coach-merit-discs = Le coup { $square } de { $side } retourne { $discs } pions, et si près de la fin chaque pion compte.
coach-merit-no-new-move = Le coup { $square } de { $side } ne donne aucun nouveau coup à { $other }.
coach-merit-denies = Le coup { $square } de { $side } retire à { $other } { $moves ->
        [one] le coup
       *[other] les coups
    } { $moves }.
coach-merit-nearly-quiet = Le coup { $square } de { $side } ne retourne qu’un pion en frontière, et ne donne qu’un nouveau coup à { $other }.
coach-merit-one-disc = Le coup { $square } de { $side } ne retourne qu’un pion, { $disc }, et concède donc peu.

coach-gives-moves = Après { $played }, { $opponent } peut jouer { $extra }, et dispose de { $moves ->
        [one] { $moves } coup sûr (qui ne risque aucun coin)
       *[other] { $moves } coups sûrs en tout (qui ne risquent aucun coin)
    }.
coach-denies-moves = { $better } { $extra ->
        [one] ne le permet pas
        [2] ne permet ni l’un ni l’autre
       *[other] n’en permet aucun
    }, et { $moves ->
        [0] ne laisse aucun coup sûr
        [one] laisse { $moves } coup sûr
       *[other] laisse { $moves } coups sûrs
    } à { $opponent }.
coach-denies-one-move = { $better } ne permet pas { $extra }, et { $moves ->
        [0] ne laisse aucun coup sûr
        [one] laisse { $moves } coup sûr
       *[other] laisse { $moves } coups sûrs
    } à { $opponent }.
coach-spends-moves = { $played } prive { $mover } de { $gone ->
        [one] son propre coup
       *[other] ses propres coups
    } en { $gone }, et { $moves ->
        [0] ne lui laisse aucun coup sûr
        [one] lui laisse { $moves } coup sûr
       *[other] lui laisse { $moves } coups sûrs
    } en réserve.
coach-spares-moves = { $better } garde { $gone }, et laisse à { $mover } { $moves } coups sûrs en réserve.
coach-costs-moves = { $played } { $is_given ->
        [true] laisse trop de choix à { $opponent }
       *[false] coûte des coups à { $mover }
    } : après { $line ->
        [one] la réponse
       *[other] les coups
    } { $line }, { $mover } { $own ->
        [0] n’a aucun coup sûr (qui ne risque aucun coin)
        [one] a { $own } coup sûr (qui ne risque aucun coin)
       *[other] a { $own } coups sûrs (qui ne risquent aucun coin)
    }, contre { $other } pour { $opponent }.
coach-keeps-moves = Après { $better } et { $line ->
        [one] la réponse
       *[other] les coups
    } { $line }, { $mover } en a { $own }, contre { $other } pour { $opponent }.
coach-reply-takes-moves = { $played } laisse { $mover } à court de coups : après la réponse { $reply }, { $mover } { $moves ->
        [0] n’a aucun coup sûr (qui ne risque aucun coin)
        [one] n’a qu’un coup sûr, { $moves }
       *[other] n’a de coups sûrs qu’en { $moves }
    }.
coach-keeps-more-moves = Après { $better } et la même réponse, { $mover } aurait { $own ->
        [one] un coup sûr en { $moves }
       *[other] { $own } coups sûrs, dont { $moves }
    }.
coach-same-reply-moves = { $played } coûte des coups à { $mover } : après la réponse { $reply }, { $mover } a { $own } coups sûrs (qui ne risquent aucun coin).
coach-squeezed = { $played } met { $mover } à court de coups sûrs : après { $line }, tous ses coups risquent un coin, et le meilleur, { $forced }, cède { $corner }.
coach-has-safe-move = Après { $better } et { $line ->
        [one] la réponse
       *[other] les coups
    } { $line }, { $mover } a encore { $moves ->
        [one] un coup sûr
       *[other] des coups sûrs
    } en { $moves }.
coach-misses-squeeze = { $played } manque l’occasion de mettre { $opponent } à court de coups sûrs (qui ne risquent aucun coin).
coach-squeezes = Après { $better }{ $line ->
        [0] ,
        [one] {" "}et la réponse { $line },
       *[other] {" "}puis les coups { $line },
    } { $opponent } n’a aucun coup sûr, et le meilleur qui lui reste, { $forced }, cède le coin { $corner }.

coach-breaks-wall = { $played } perce le mur de { $opponent } en { $discs }, et lui donne { $moves ->
        [one] un nouveau coup
       *[other] de nouveaux coups
    } en { $moves }.
coach-leaves-wall = { $better } laisse ce mur intact.
coach-greedy = { $played } rafle { $flips } pions, le maximum possible, et laisse { $frontier } pions de { $mover } en frontière, au contact de cases vides.
coach-modest = { $better } n’en retourne que { $flips }, et en laisse { $frontier } en frontière.
coach-exposes = { $played } n’est pas tranquille : il retourne { $discs }, qui { $discs ->
        [one] touche une case vide
       *[other] touchent des cases vides
    }{ $moves ->
        [0] .
        [one] , et donne à { $opponent } un nouveau coup en { $moves }.
       *[other] , et donne à { $opponent } de nouveaux coups en { $moves }.
    }
coach-exposes-fewer = { $better } { $discs ->
        [0] est tranquille : il ne retourne aucun pion de ce genre
        [one] ne retourne que { $discs } pion de ce genre
       *[other] ne retourne que { $discs } pions de ce genre
    }, et { $moves ->
        [0] ne donne aucun nouveau coup
        [one] donne { $moves } nouveau coup
       *[other] donne { $moves } nouveaux coups
    } à { $opponent }.
coach-opens-up = { $played } retourne { $discs }, au contact de { $squares } cases vides où { $opponent } pourrait venir jouer.
coach-opens-less = { $better } est plus tranquille : il retourne { $discs }, au contact { $squares ->
        [0] d’aucune case vide
        [one] de { $squares } seule case vide
       *[other] de { $squares } cases vides seulement
    }.
coach-leaves-quiet-move = { $played } laisse à { $opponent } un coup tranquille en { $reply }, qui ne retourne que des pions sans case vide à côté.
coach-poisons = Après { $better }, { $reply } n’est pas tranquille : il retournerait { $discs }, qui { $discs ->
        [one] touche une case vide
       *[other] touchent des cases vides
    }.
coach-leaves-no-quiet-move = Après { $better }, aucun coup sûr de { $opponent } n’est tranquille.
coach-long-frontier = { $played } laisse { $own } pions de { $mover } en frontière, au contact de cases vides, contre { $other } pour { $opponent }.
coach-short-frontier = { $better } en laisse { $own } contre { $other }.
coach-reaches-out = { $played } s’avance à découvert : il met les pions de { $mover } au contact de { $squares }, des cases vides où { $opponent } pourrait venir jouer.
coach-stays-in = { $better } reste groupé : il ne met les pions de { $mover } au contact { $squares ->
        [0] d’aucune nouvelle case vide
        [one] que de { $squares } nouvelle case vide
       *[other] que de { $squares } nouvelles cases vides
    }.
coach-long-frontier-after = { $played } aggrave la frontière de { $mover } : après { $line ->
        [one] la réponse
       *[other] les coups
    } { $line }, { $own ->
        [one] { $own } pion de { $mover } touche
       *[other] { $own } pions de { $mover } touchent
    } des cases vides, contre { $other } pour { $opponent }.
coach-short-frontier-after = Après { $better } et { $line ->
        [one] la réponse
       *[other] les coups
    } { $line }, { $mover } en a { $own }, contre { $other } pour { $opponent }.

coach-enters-even-region = { $played } joue en premier dans un trou pair ({ $squares }), et en jeu parfait { $opponent } y a le dernier coup, en { $last }.
coach-leaves-odd-region = { $played } néglige un trou impair ({ $squares }), et en jeu parfait { $opponent } y a le dernier coup, en { $last }.
coach-keeps-parity = Après { $better } et en jeu parfait, { $mover } joue le dernier dans ce trou, en { $last }.
coach-runs-out = { $played } met { $mover } à court de coups : après { $line }, { $mover } doit passer, et { $opponent } rejoue en { $again }.
coach-not-skipped = Dans la suite qui part de { $better }, { $mover } ne passe pas.
coach-misses-skip = { $played } manque l’occasion de mettre { $opponent } à court de coups.
coach-runs-opponent-out = Après { $better }{ $line ->
        [0] ,
        [one] {" "}et la réponse { $line },
       *[other] {" "}puis les coups { $line },
    } { $opponent } doit passer, et { $mover } rejoue en { $again }.
coach-can-be-counted = À { $empties } cases de la fin, le jeu parfait peut se compter : { $ending }
coach-line-ends-at = { $line } finit sur { $mover } { $own }, { $opponent } { $other }.
coach-line-has-skip = { $other } passe en chemin, si bien que { $side } joue { $moves }.
coach-decisive-flip = Dans cette suite, le coup { $key } de { $mover } retourne { $discs } pour de bon, alors que dans l’autre ces pions restent à { $opponent }.

coach-also-first = { $better } prend aussi la case que convoite { $opponent }, avant lui.
coach-also-fewer-moves = De plus, { $better } { $moves ->
        [0] ne laisse aucun coup sûr
        [one] laisse { $moves } coup sûr
       *[other] laisse { $moves } coups sûrs
    } à { $opponent }, alors que { $played } en laisse { $more }.
coach-also-no-new-move = De plus, { $better } ne donne aucun nouveau coup à { $opponent }, alors que { $played } lui ouvre { $moves }.
coach-also-quieter = { $better } est aussi plus tranquille : il { $discs ->
        [0] ne retourne aucun pion
        [one] retourne { $discs } pion
       *[other] retourne { $discs } pions
    } en frontière, alors que { $played } en retourne { $more }.

coach-allows-stable = { $played } laisse { $opponent } faire des pions définitifs : { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    }, { $discs } pions de { $opponent } sont à l’abri { $later ->
        [one] { $later } coup
       *[other] { $later } coups
    } plus tard.
coach-allows-wedge = { $played } laisse un trou en { $gap }, entre { $played } et { $beyond } : { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    }, { $opponent } s’y insère puis prend le coin { $corner }.
coach-unbalances-edge = { $played } donne à { $mover } un bord de cinq, de { $first } à { $last }, et { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    } { $opponent } l’attaque en { $attack }.
coach-gives-parity = { $played } cède le dernier coup d’un trou de { $size } cases : en jeu parfait, { $opponent } l’obtient, en { $last }.
coach-ends-at = { $square } finit sur { $mover } { $own }, { $opponent } { $other }.
coach-mobility = Après { $square }, { $mover } { $own ->
        [0] n’a aucun coup
        [one] a { $own } coup
       *[other] a { $own } coups
    }, contre { $other } pour { $opponent }.
coach-mobility-after-reply = Après { $square } et la réponse { $reply }, { $mover } { $own ->
        [0] n’a aucun coup
        [one] a { $own } coup
       *[other] a { $own } coups
    }, contre { $other } pour { $opponent }.
coach-loud = { $played } n’est pas tranquille : il retourne { $discs ->
        [one] { $discs } pion
       *[other] { $discs } pions
    } en frontière, et laisse { $moves } coups à { $opponent }.
coach-no-quiet-move = Après { $played } et la réponse { $reply }, aucun coup sûr de { $mover } n’est tranquille : il doit exposer d’autres pions ou risquer un coin.
coach-keeps-quiet-move = Après { $better } et la réponse { $reply }, { $mover } a un coup tranquille en { $next }.
coach-loses-last-move = { $played } cède le dernier coup du trou formé par { $squares } : en jeu parfait { $opponent } l’obtient, en { $last }.
coach-loses-final-move = { $played } donne à { $opponent } le dernier coup de la partie, dont les pions ne peuvent pas être repris : en jeu parfait, c’est { $last }.
coach-keeps-final-move = Après { $better } et en jeu parfait, { $mover } joue le dernier, en { $last }.
coach-gets-skipped = { $played } met { $mover } à court de coups : { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    }, { $mover } passe, et { $opponent } joue { $first } et { $second } de suite.
coach-forces-skip = Après { $better }, { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    }, { $opponent } passe, et { $mover } joue { $first } et { $second } de suite.
coach-allows-threat = Après { $played }, { $opponent } peut jouer { $reply }, qui menace le coin { $corner }, et { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    } { $opponent } finit par le prendre.
coach-loses-corner = { $played } perd le coin { $corner } : { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    }, { $opponent } le prend { $later ->
        [one] { $later } coup
       *[other] { $later } coups
    } plus tard.
coach-lets-corner-slip = { $played } laisse échapper un coin : { $perfect ->
        [true] en jeu parfait
       *[false] dans la suite que prévoit l’ordinateur
    }, { $mover } n’obtient pas { $corner }.
coach-loses-edge = { $played } coûte des pions sur le bord de { $first } à { $last } : en jeu parfait, { $opponent } finit avec { $discs ->
        [8] les 8 cases
       *[other] { $discs } des 8 cases
    }.
coach-reply-margin = L’ordinateur estime { $reply } environ { $discs } pions au-dessus de toute autre réponse de { $opponent }.
coach-poison-exposes = Après { $better }, ce coup est empoisonné : { $reply } retournerait alors { $discs } en frontière, alors qu’il n’y retourne pour l’instant { $fewer ->
        [0] aucun pion
        [one] que { $fewer } pion
       *[other] que { $fewer } pions
    }.
coach-merit-edge = Le coup { $square } de { $side } retourne { $discs ->
        [one] { $discs } pion
       *[other] { $discs } pions
    } de { $other } le long du bord.
coach-reply-costs-moves = Après { $reply }, { $mover } { $own ->
        [0] n’a aucun coup sûr
        [one] a { $own } coup sûr
       *[other] a { $own } coups sûrs
    }, contre { $other } pour { $opponent }.
coach-loses-region = { $played } coûte un coup dans le trou formé par { $squares } : en jeu parfait, { $opponent } y joue { $moves }.
coach-keeps-region = Après { $better } et en jeu parfait, { $opponent } n’y joue { $moves ->
        [0] aucun coup
       *[other] que { $moves }
    }.
