answers-with-result = { $name } ({ $result ->
        [win] gagne de { $discs }
        [draw] fait nulle
       *[loss] perd de { $discs }
    })
answers-give-away = en jeu parfait, { $moves ->
        [one] la réponse { $moves } laisse
       *[other] les réponses { $moves } laissent
    } échapper { $is_win ->
        [true] le gain
       *[false] la nulle
    }, contrairement à { $keepers } ; changez les réponses, ou ajoutez `drill: true` si la question porte sur une propriété et non sur un bon coup
answers-fall-short = la question demande { $aim ->
        [win] le gain
       *[draw] la nulle
    }, que { $moves } n’obtient pas contre une défense parfaite
answers-fall-short-of = la question demande { $aim ->
        [win] le gain
        [draw] la nulle
       *[best] le meilleur coup
    }, mais elle accepte { $moves } ; en jeu parfait, { $others ->
        [one] le coup qui convient est { $others }
       *[other] les coups qui conviennent sont { $others }
    }
answers-impossible = la question demande { $aim ->
        [win] le gain
       *[draw] la nulle
    }, mais aucun coup ne l’obtient contre une défense parfaite ; { $best ->
        [one] le meilleur est { $best }
       *[other] les meilleurs sont { $best }
    }
answers-refused = { $moves ->
        [one] { $moves } est refusé, mais il
       *[other] { $moves } sont refusés, mais chacun
    } { $aim ->
        [win] gagne, comme le veut la question ; écrivez `accept: winning`
        [draw] fait nulle ou gagne, comme le veut la question ; ajoutez-le à `accept`
        [best] est l’un des meilleurs coups, comme le veut la question ; écrivez `accept: best`
       *[good] vaut au moins les réponses ; écrivez `accept: good`
    }, ou demandez davantage
answers-unproved = la question demande { $aim ->
        [win] le gain
       *[draw] la nulle
    }, mais avec { $empty } cases vides rien ne peut prouver que { $name } l’obtient ; demandez un bon coup, avec `accept: good`
answers-with-loss = { $name } ({ $is_exact ->
        [true] de
       *[false] d’environ
    } { $discs ->
        [one] { $discs } pion
       *[other] { $discs } pions
    })
answers-weak = { $is_exact ->
        [true] en jeu parfait
       *[false] selon l’estimation de l’ordinateur
    }, { $best } vaut mieux que { $moves ->
        [one] la réponse
       *[other] les réponses
    } { $moves } ; changez la position ou les réponses, ou ajoutez `drill: true` si la question porte sur une propriété et non sur un bon coup
answers-values = Avance finale de { $side } { $is_exact ->
        [true] en jeu parfait
       *[false] selon l’estimation de l’ordinateur
    } : { $moves }.

good-needs-reversi = `accept: good` a besoin de la valeur des coups, que seul le Reversi fournit ; énumérez les coups, ou utilisez des affirmations
good-margin-alone = `margin` va avec `accept: good`
good-margin-too-wide = une marge va de 0 à { $limit } pions
good-play-outside = selon l’estimation de l’ordinateur, { $name } est hors de la marge de `accept: good` ; il est accepté parce que l’exemple le joue
good-reply-inside = selon l’estimation de l’ordinateur, { $name } est dans la marge de `accept: good`, donc cette réplique n’est pas affichée
good-words-estimated = Ce n’est qu’un avertissement, car les bonnes réponses viennent d’une estimation.
good-cannot-play-out = `play_out` exige des réponses prouvées, et ici `accept: good` est une estimation ; écrivez `accept: best` ou `accept: winning`

note-stronger = { $is_exact ->
        [true] { $name } est
       *[false] Selon l’estimation de l’ordinateur, { $name } est
    } plus fort que la réponse, mais ce n’est pas ce que demande la question.
note-not-the-move = { $is_exact ->
        [true] Dans une partie, { $name } n’est pas le coup à jouer : en jeu parfait, { $best } vaut { $discs } pions de plus.
       *[false] Dans une partie, { $name } n’est sans doute pas le coup à jouer : selon l’estimation de l’ordinateur, { $best } vaut environ { $discs } pions de plus.
    }
note-best = Selon l’estimation de l’ordinateur, aucun coup ne vaut mieux que { $name } ici.
note-good = Selon l’estimation de l’ordinateur, { $name } est à { $margin ->
        [one] { $margin } pion
       *[other] { $margin } pions
    } au plus du meilleur coup.
note-not-good = Selon l’estimation de l’ordinateur, { $name } vaut environ { $discs ->
        [one] { $discs } pion
       *[other] { $discs } pions
    } de moins que le meilleur coup.

ground-start = Au départ, { $clause }.
ground-after = Après { $name }, { $clause }.
ground-start-more = { $moves ->
        [any] Après n’importe quel coup depuis le départ, { $clause }.
       *[line] Après { $moves } depuis le départ, { $clause }.
    }
ground-after-more = { $moves ->
        [any] Après { $name } et n’importe quel coup suivant, { $clause }.
       *[line] Après { $name } puis { $moves }, { $clause }.
    }
ground-answers-claims = les bonnes réponses ({ $moves }) sont exactement les coups qui mènent à ceci : { $clauses }
ground-answers-good = { $moves ->
        [one] seul { $moves } est
       *[other] seuls { $moves } sont
    } à { $margin ->
        [one] { $margin } pion
       *[other] { $margin } pions
    } au plus du meilleur coup
ground-answers-keep = { $moves } { $moves ->
        [one] { $is_win ->
            [true] gagne
           *[false] fait nulle
        }
       *[other] { $is_win ->
            [true] gagnent
           *[false] font nulle
        }
    } contre une défense parfaite
ground-worse = { $name } vaut { $is_exact ->
        [true] { $discs }
       *[false] environ { $discs }
    } pions de moins que { $best }
