puzzles-title = Problèmes
puzzles-description = Des problèmes à votre niveau, par thème, et un pour chaque jour. Ce que vous manquez revient jusqu’à ce que vous le sachiez.
puzzles-lede = Les exercices manqués et les erreurs de vos parties analysées reviennent ici, à intervalles croissants.
puzzles-rules = Seul votre premier essai à un problème est coté, et seulement sans aide : un indice ou un coup repris laisse votre cote inchangée. Voir la réponse compte comme un échec.
puzzles-needs-scripts = Les problèmes cotés et les révisions ont besoin de JavaScript.
puzzles-ways = Façons de s’entraîner
puzzles-by-theme = Travailler une idée
puzzles-books = Recueils
puzzles-book-size = { $count ->
        [one] { $count } problème
       *[other] { $count } problèmes
    }
puzzles-book-paper = Sur papier
puzzles-all = { $count ->
        [one] Le problème
       *[other] Les { $count } problèmes
    } du cours
puzzles-theme = Thème
puzzles-difficulty = Difficulté
puzzles-any = Au choix
puzzles-tag = { $tag ->
        [puzzle] problème
        [easy] facile
        [medium] moyen
        [hard] difficile
       *[theme] { $tag }
    }
puzzles-solved = ✓ résolu
puzzles-none = Ce cours n’a pas encore de problèmes. Un scénario en devient un s’il a l’étiquette `puzzle`, et `outflank puzzles` en crée tout un lot.
