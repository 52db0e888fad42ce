words-false = « { $sentence } » ne s’accorde pas avec la position : { $truth }
words-false-estimate = « { $sentence } » ne s’accorde pas avec l’avis de l’ordinateur : { $truth }
words-after = après { $moves }, { $truth }
words-undecided = impossible de dire si « { $sentence } » est vrai : { $reason }
words-unknown-number = impossible de dire ce que compte « { $word } » dans « { $sentence } »
words-unknown-square = impossible de dire ce qui est affirmé de { $square } dans « { $sentence } », et aucun coup ni aucune affirmation ne nomme cette case ici
words-unknown-side = impossible de dire ce que fait « { $word } » dans « { $sentence } », et ce camp ne joue pas ici
words-unknown-place = impossible de dire à quoi se rapporte « { $word } » dans « { $sentence } » : { $truth }
words-too-long = une phrase de plus de { $limit } mots ne peut pas être vérifiée ; découpez-la

words-advice-fact = Écrivez `{"{{"} { $fact } {"}}"}` à la place du nombre, et il restera toujours juste.
words-advice-facts = Si c’est l’un de ces faits, écrivez-le à la place : { $facts }.
words-a-fact = `{"{{"} { $fact } {"}}"}`
words-advice-number = Dites ce qu’il compte, comme « Noir a 6 pions » ou « f5 retourne 3 pions ».
words-advice-claim = Dites-le simplement, comme « f5 retourne e5 », ou étayez-le par une affirmation comme `{ $claim }` sous { $passage ->
        [scenario] le `expect` du scénario lui-même
        [question] `ask_expect`
        [reply] le `expect` de cette réplique
        [variation] le `expect` d’une étape
       *[caption] `expect`
    }.
words-advice-mark = Si vous parlez d’une autre partie du plateau, nommez l’une de ses cases, ou marquez-la avec `mark`.
words-advice-plain = Dites-le simplement, comme « Blanc joue f6 » ou « f5 retourne e5 ».
words-advice-general = Si la phrase est une remarque générale, qui ne parle pas de ce plateau, terminez-la par `{"{{"} general {"}}"}`.

words-mover = c’est { $side } qui joue { $name }
words-played = { $side } joue { $name } ici
words-line = les coups qui suivent sont { $moves }
words-answers = { $moves ->
        [one] la bonne réponse est
       *[other] les bonnes réponses sont
    } { $moves }
words-refused = on y arrive aussi par { $moves } ; acceptez tous ces coups, ou demandez davantage
words-moves = { $side } { $count ->
        [0] n’a aucun coup
        [one] a 1 coup, { $moves }
       *[other] a { $count } coups : { $moves }
    }
words-fitting-moves = { $count ->
        [0] ce n’est vrai d’aucun coup
        [one] c’est vrai d’un coup, { $moves }
       *[other] c’est vrai de { $count } coups : { $moves }
    }
words-moves-change = { $side } avait { $before }, et a maintenant { $after }
words-turn = c’est à { $side } de jouer
words-over = la partie est finie
words-skipped = c’est { $side } qui passe
words-move-number = pour { $side }, c’est le coup numéro { $count }
words-skips = le nombre de ces tours passés est { $count }
words-flips = { $count ->
        [0] aucun coup n’a été joué
        [one] { $name } retourne 1 pion, { $squares }
       *[other] { $name } retourne { $count } pions : { $squares }
    }
words-captures = { $name } { $count ->
        [0] ne prend rien
        [one] prend 1 pièce, en { $squares }
       *[other] prend { $count } pièces, en { $squares }
    }
words-crowns = { $name } { $crowns ->
        [true] fait une dame
       *[false] ne fait pas de dame
    }
words-directions = { $name } retourne dans { $count ->
        [one] { $count } direction
       *[other] { $count } directions
    } : { $lines }
words-ray = { $squares } sur { $axis ->
        [row] la ligne
        [column] la colonne
       *[diagonal] une diagonale
    }
words-closers = ce que { $name } retourne est encadré par { $squares }
words-quiet = { $name } { $count ->
        [0] est tranquille
       *[other] n’est pas tranquille, car il retourne { $squares } au contact d’une case vide
    }
words-no-wedge = { $name } n’est pas entre deux pions adverses sur un bord
words-holds = { $piece ->
       *[disc] le pion { $square } est à { $side }
        [man] { $side } a un pion en { $square }
        [king] { $side } a une dame en { $square }
    }
words-is-empty = la case { $square } est vide
words-place = { $square } est { $kind ->
        [corner] un coin
        [x] une case X
        [c] une case C
        [edge] une case de bord
       *[other] une case
    }, sur la ligne { $row } depuis le haut et la colonne { $column } depuis la gauche
words-exposure = { $square } { $count ->
        [0] ne touche aucune case vide
        [one] touche la case vide { $squares }
       *[other] touche les cases vides { $squares }
    }
words-neighbours = { $square } touche { $squares }
words-stable = { $square } { $stable ->
        [true] ne peut plus
       *[false] peut encore
    } être retourné
words-empty = { $count ->
        [one] { $count } case est vide
       *[other] { $count } cases sont vides
    }
words-discs = { $side } a { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
words-pieces = { $side } a { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
words-owned = { $side } { $count ->
        [0] n’en a pas
       *[other] en a { $count } : { $squares }
    }
words-fitting-squares = { $count ->
        [0] ce n’est vrai d’aucune case
        [one] c’est vrai d’une case, { $squares }
       *[other] c’est vrai de { $count } cases : { $squares }
    }
words-many-squares = c’est vrai de { $count } cases
words-counts = le compte est Noir { $black }, Blanc { $white }
words-mobilities = le compte des coups est Noir { $black }, Blanc { $white }
words-earlier = le nombre était { $count }
words-change = le nombre était { $before }, et il est maintenant { $after }
words-compared = le nombre est { $count } pour { $name }, et { $other_count } pour { $other }
words-run = { $count ->
        [0] il n’y a pas de telle file de pions
       *[other] la plus longue de ces files en compte { $count } : { $squares }
    }
words-regions = { $count ->
        [0] aucune case n’est vide
        [one] les cases vides forment 1 trou, de { $sizes }
       *[other] les cases vides forment { $count } trous, de { $sizes }
    }
words-region-of = { $name } se joue dans un trou de { $count }
words-no-such-edge = aucun de ces bords ne porte { $balanced ->
        [true] six pions d’un même camp entre deux coins vides
       *[false] exactement cinq pions d’un même camp à partir d’une case C
    }
words-win = { $over ->
        [true] { $side } a gagné
       *[false] en jeu parfait { $side } gagne
    } { $own }–{ $other }, de { $margin }
words-draw = { $over ->
        [true] la partie s’est finie par une nulle
       *[false] le jeu parfait fait nulle
    }
words-checkers-win = { $side } { $over ->
        [true] a gagné
       *[false] peut forcer le gain
    }
words-worth = { $exact ->
        [true] le meilleur est { $best }, et { $name } { $loss ->
            [0] ne perd rien
           *[other] perd { $loss }
        }
       *[false] il préfère { $best }, et { $loss ->
            [0] estime { $name } tout autant
           *[other] estime que { $name } perd environ { $loss }
        }
    }
words-gap = { $gap ->
        [0] { $better } et { $worse } se valent
       *[other] { $better } vaut { $exact ->
            [true] { $gap } pions
           *[false] environ { $gap }
        } de plus que { $worse }
    }
words-value = { $lead ->
        [0] la position est égale
       *[other] { $exact ->
            [true] en jeu parfait { $side } finit avec { $lead } d’avance
           *[false] { $side } a environ { $lead } d’avance
        }
    }

words-result-undecided = { $empty } cases vides dépassent le budget des preuves ; pour un avis, écrivez « Noir est mieux » ou « f4 est une erreur »
words-checkers-undecided = aucun gain n’est forcé en quelques coups ; l’affirmation `wins` cherche plus loin
words-only-undecided = on ne voit pas ce que ce coup est seul à faire ; dites-le simplement, ou étayez-le par l’affirmation `only`
words-not-over = la partie n’est pas finie ; pour un résultat forcé, écrivez « Noir gagne avec un jeu parfait »
words-not-shown = l’histoire ne joue pas { $name } ensuite ; jouez ce coup dans une étape, ou dites qu’il est possible
words-line-undecided = aucune ligne de ce genre n’est ainsi d’un bout à l’autre ; nommez la ligne, ou ses cases
words-when-undecided = ce n’était pas le cas juste avant ce coup ; dites quand ce l’était, ou parlez de la position montrée
words-lasting-undecided = c’est vrai pour l’instant, mais ce n’est pas prouvé pour toutes les suites de la partie

words-translation-lacks = l’original nomme { $kind ->
        [square] la case { $name }
        [number] le nombre { $name }
       *[side] { $name }
    }, mais pas la traduction
words-translation-adds = la traduction nomme { $kind ->
        [square] la case { $name }
        [number] le nombre { $name }
       *[side] { $name }
    }, mais pas l’original
words-translation-swaps = la traduction dit de { $side } ce que l’original dit de { $other }

words-bad-vocabulary = `strict: words` ne peut pas utiliser le vocabulaire : dans `{ $id }`, la ligne `{ $line }` contient `{ $part }`, qui est inconnu ou mal écrit
words-no-vocabulary = `strict: words` n’a pas de vocabulaire pour la langue `{ $language }`, et ne peut donc pas lire ce cours ; utilisez `strict: true`, ou écrivez `locales/{ $language }/vocabulary.ftl` et `grammar.ftl`
