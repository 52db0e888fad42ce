puzzles-title = 問題集
puzzles-description = 実力に合った問題、テーマ別の問題、日替わりの問題。間違えた問題は、身につくまでくり返し出題されます。
puzzles-lede = 間違えた練習問題と、検討した対局の悪手は、間隔を広げながらここで再出題されます。
puzzles-rules = レーティングの対象は、助けなしで解いた初回だけです。ヒントや取り消しを使うと、レーティングは変わりません。答えを見ると不正解になります。
puzzles-needs-scripts = レーティング付きの問題と復習にはJavaScriptが必要です。
puzzles-ways = 練習のしかた
puzzles-by-theme = テーマ別に練習
puzzles-books = 問題の本
puzzles-book-size = { $count }問
puzzles-book-paper = 紙で解く
puzzles-all = 講座の問題（{ $count }問）
puzzles-theme = テーマ
puzzles-difficulty = 難易度
puzzles-any = すべて
puzzles-tag = { $tag ->
        [puzzle] 問題
        [easy] 初級
        [medium] 中級
        [hard] 上級
       *[theme] { $tag }
    }
puzzles-solved = ✓ 正解済み
puzzles-none = この講座にはまだ問題がありません。例題に`puzzle`タグを付けると問題になり、`outflank puzzles`でまとめて作ることもできます。
