review-title = 対局の検討
review-description = リバーシの対局で、本当はどちらが優勢だったか、どの手がなぜ勝敗を分けたかがわかります。
review-no-game = 検討する手順がまだありません。下に棋譜を貼り付けるか、ファイルを開いてください。
review-your-games = 最近の対局
review-play = 対局する
review-explore = この局面を研究する
review-lesson = レッスン：{ $title }
review-progress = 検討しています。
review-search-again = もう一度始める
review-link-side = リンクの`side`は`{ $text }`ではなく、`black`か`white`にしてください。

review-what-follows = その後の進行
review-better-move = より良い手
review-better-square = より良い手
review-to-summary = まとめに戻る
review-return = 実戦に戻る
review-go-to-mistake = { $first ->
        [true] 最初の悪手
       *[false] 次の悪手
    }
review-keep-this = { $kept ->
        [true] 復習に追加済み
       *[false] 復習に追加
    }
review-find-better = { $square }より良い{ $side }の手を見つけてください。
review-choose = { $side }の手を選んでください。
review-checking = { $square }を調べています…
review-same-move = それは実戦の手です。
review-beats = { $square }は{ $played }より良い手ですが、最善ではありません。
review-was-better = { $square }のほうが良い手でした。
review-line = { $exact ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }：{ $moves }
review-left-game = 実戦の進行を離れました。両方の手を打ってみてください。
review-only-move = 打てる場所は{ $square }だけでした。
review-perfect = { $square }は最善手です。これより良い結果になる手はありません。
review-computers-choice = コンピュータも{ $square }を選びます。
review-as-good = コンピュータの見る限り、{ $square }はどの手にも劣りません。
review-close = { $square }は惜しい手で、最善との差は約{ $discs }石です。

review-graph-slider = 何手目か
review-graph-place = { $number }手目。
review-graph-reach = { $side } +{ $reach }
review-graph-estimate = 形勢（推定）
review-graph-exact = 確定
review-graph-discs = 石数

review-reading-discs = { $discs ->
        [0] 石数は同じです。
       *[other] 石数は{ $holder }が{ $discs }個多くなっています。
    }
review-reading-even = { $discs ->
        [0] 石数は同じで
       *[other] 石数は{ $holder }が{ $discs }個多く
    }、{ $exact ->
        [true] 最善進行では引き分けです。
       *[false] 形勢はほぼ互角です。
    }
review-reading-lead = { $discs ->
        [0] 石数は同じで
       *[other] 石数は{ $holder }が{ $discs }個{ $contrary ->
            [true] 多いものの
           *[false] 多く
        }
    }、{ $exact ->
        [true] 最善進行では{ $side }の{ $by }石勝ちです。
       *[false] 形勢は{ $side }が約{ $by }石優勢です。
    }

review-summary = まとめ
review-won = { $own }–{ $other }で{ $side }の勝ち
review-your-result = { $own }–{ $other }であなたの{ $won ->
        [true] 勝ち
       *[false] 負け
    }
review-drawn = { $each }–{ $each }の引き分け
review-not-played-out = 途中まで（{ $moves }手）
review-left-book = { $side }は{ $number }手目の{ $square }で定石データを外れました。{ $discs ->
        [0] 推定では損はほとんどありません。
       *[other] 推定では{ $best }より{ $discs }石の損です。
    }
review-recorded = 記録上の結果は{ $result }です。
review-losses = 損した石数（{ $exact ->
        [true] 確定
       *[false] はっきりした悪手のみ、推定
    }）
review-opening = 序盤
review-middle-game = 中盤
review-endgame = 終盤
review-turning-points = 勝負の分かれ目{ $all ->
        [true] {""}
       *[false] （{ $total }件中{ $shown }件）
    }
review-work-on = { $own ->
        [true] 次の課題
       *[false] { $side }の次の課題
    }
review-focus-phase = いちばん損の大きかった{ $phase ->
        [review-opening] 序盤
        [review-endgame] 終盤
       *[review-middle-game] 中盤
    }を見直しましょう。
review-retry = 悪手を打ち直す
review-deciding = 勝敗を分けた手
review-costliest = { $side }の損の大きかった手
review-moves = 手順
review-i-played = 自分の色
review-neither = どちらでもない
review-going-through = コンピュータが対局を調べています。
review-step-through = 1手ずつ見る
review-found = { $count ->
        [0] 形勢を大きく変えた手は見つかりませんでした。
       *[other] 学べる手が{ $count }手あります。
    }
review-found-none-of = { $side }の手には、形勢を大きく変えたものは見つかりませんでした。
review-practise = 復習する
review-keep = 復習に追加する
review-moment = { $number }手目：{ $side }{ $square }
review-moment-cost = { $from }から{ $to }へ（{ $exact ->
        [true] 確定
       *[false] 推定
    }）
review-gap = 石数と形勢が最も食い違うのは{ $number }手目の後です：

review-exports = 検討を保存
review-exports-note = どちらにも、対局者、コメント、ここに挙げた悪手とより良い進行が入ります。例題ファイルでは悪手がそれぞれ練習問題になり、そのまま講座に使えます。
review-save-pgn = 注釈付きPGN
review-save-scenario = 例題ファイル
review-file = 検討した対局
review-side-losses = { $side }の{ $caption }：{ $phases }。
review-phase-loss = { $phase ->
        [review-opening] 序盤
        [review-endgame] 終盤
       *[review-middle-game] 中盤
    }{ $discs }
review-named-line = { $better ->
        [true] より良い進行
       *[false] その後の進行
    }（{ $exact ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }）：{ $moves }。
review-focus = { $side }の次の課題：{ $advice }

review-scenario-title = 検討した対局
review-scenario-opening = { $any ->
        [true] この対局の勝負の分かれ目ごとに、あなたの手を考えてもらいます。
       *[false] 検討では、この対局に勝負の分かれ目は見つかりませんでした。
    }
review-scenario-ask = { $side }の{ $exact ->
        [true] 最善手
       *[false] 好手
    }を見つけてください。
review-scenario-best = 最善手は{ $best }です。
review-scenario-choice = コンピュータの推定による検討での推奨手は{ $square }です。
review-scenario-played = 実戦では{ $side }は{ $square }に打ちました。
review-scenario-cost = この手の損は{ $loss }です。
review-scenario-perfect = ここからの最善進行では、{ $result }です。
review-scenario-better-line = より良い進行
review-scenario-result = { $result }です。

review-game = 第{ $number }局
review-game-about = 第{ $number }局：{ $about }
review-no-moves = 検討する手順がありません。
review-entry = { $moment }、{ $cost }
