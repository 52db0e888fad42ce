lesson-place = { $variation ->
        [true] Variante, { $step } sur { $steps }
       *[false] { $step } sur { $steps }
    }
lesson-explore = Explorer
lesson-skip = Voir la réponse
lesson-continue = Continuer
lesson-show-me = Montrer
lesson-start-again = Recommencer
lesson-return = Revenir à l’exemple
lesson-left-story = Vous avez quitté l’exemple. Jouez pour les deux camps aussi longtemps que vous voulez.
lesson-variation-spoken = Variante : { $title }.

lesson-your-move = À vous de jouer, pour { $side }.
lesson-compare = Comparez { $first } et { $second }.
lesson-look-at = Regardez { $first }.
lesson-also-right = { $answer } convient. { $story } aussi, et c’est lui que suit l’exemple.
lesson-after-wrong = Le jeu a continué après votre coup { $answer }. Annuler retire les coups un à un.

lesson-play-out = Bon début. Jouez maintenant jusqu’au bout.
lesson-keep-going = Continuez. La défense ne fait aucune erreur.
lesson-no-defence = L’ordinateur n’a pas pu démarrer. Vous pouvez jouer pour les deux camps.
lesson-won = Vous avez gagné contre une défense parfaite.
lesson-drew = Vous avez tenu la nulle contre une défense parfaite.
lesson-lost-least = Vous avez perdu avec le plus petit écart possible.
lesson-first-move = À propos de votre premier coup :
lesson-slip = Après { $played }, le jeu parfait vous laisse à { $own }–{ $other }. C’est { $discs } pions de moins que ce que vous pouviez obtenir.
lesson-win-slipped = Le premier coup était bon, mais le gain vous a échappé ensuite.
lesson-better-finish = Le premier coup était bon, mais il y avait une meilleure fin.

lesson-not-loaded = Ce plateau n’a pas pu être chargé. Ses diagrammes sont affichés à la place.
lesson-failed = Cet exemple a échoué à sa vérification : { $cause }. Ses diagrammes sont affichés à la place.
lesson-damaged = ses données sont abîmées
lesson-line-missing = l’une de ses suites manque
lesson-fault-at-step = à l’étape { $step }, { $cause }
lesson-fact-differs = { $fact } vaut { $actual }, et non { $claimed }
