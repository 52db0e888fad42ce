words-false = 「{ $sentence }」は局面と合いません。{ $truth }
words-false-estimate = 「{ $sentence }」はコンピュータの評価と合いません。{ $truth }
words-after = { $moves }の後、{ $truth }
words-undecided = 「{ $sentence }」が正しいか判断できません。{ $reason }
words-unknown-number = 「{ $sentence }」の「{ $word }」が何の数かわかりません
words-unknown-square = 「{ $sentence }」が{ $square }について何を述べているかわからず、ここの手にも主張にもそのマスは出てきません
words-unknown-side = 「{ $sentence }」で「{ $word }」が何をするのかわからず、その側はここで打っていません
words-unknown-place = 「{ $sentence }」の「{ $word }」が何を指すのかわかりません。{ $truth }
words-too-long = { $limit }語を超える文は検査できません。分けてください

words-advice-fact = 数の代わりに`{"{{"} { $fact } {"}}"}`と書けば、古くなりません。
words-advice-facts = 次の値のどれかなら、代わりにそれを書いてください：{ $facts }。
words-a-fact = `{"{{"} { $fact } {"}}"}`
words-advice-number = 「黒の石は6個です」「f5は3石返します」のように、何の数かを書いてください。
words-advice-claim = 「f5はe5を返します」のように平易に書くか、{ $passage ->
        [scenario] 例題自体の`expect`
        [question] `ask_expect`
        [reply] この返答の`expect`
        [variation] ステップの`expect`
       *[caption] `expect`
    }に`{ $claim }`のような主張を加えてください。
words-advice-mark = 盤の別の場所のことなら、そこのマスの名前を書くか、`mark`で印を付けてください。
words-advice-plain = 「白はf6に打ちます」「f5はe5を返します」のように平易に書いてください。
words-advice-general = この盤についてではない一般論なら、文末に`{"{{"} general {"}}"}`を付けてください。

words-mover = { $name }を打つのは{ $side }です
words-played = ここで{ $side }は{ $name }に打ちます
words-line = 続く手順は{ $moves }です
words-answers = 正解は{ $moves }です
words-refused = { $moves }も条件を満たします。そのような手をすべて正解にするか、条件を増やしてください
words-moves = { $count ->
        [0] { $side }に手はありません
       *[other] { $side }の手は{ $count }通り（{ $moves }）です
    }
words-fitting-moves = { $count ->
        [0] 当てはまる手はありません
       *[other] 当てはまる手は{ $count }通り（{ $moves }）です
    }
words-moves-change = { $side }は{ $before }から{ $after }になりました
words-turn = { $side }番です
words-over = 対局は終わっています
words-skipped = パスになるのは{ $side }です
words-move-number = これは{ $side }の{ $count }手目です
words-skips = そのようなパスは{ $count }回です
words-flips = { $count ->
        [0] まだ手が打たれていません
       *[other] { $name }は{ $count }石（{ $squares }）を返します
    }
words-captures = { $count ->
        [0] { $name }は駒を取りません
       *[other] { $name }は駒を{ $count }個（{ $squares }）取ります
    }
words-crowns = { $name }でキングに{ $crowns ->
        [true] 成ります
       *[false] 成る駒はありません
    }
words-directions = { $name }は{ $count }方向に返します（{ $lines }）
words-ray = { $axis ->
        [row] 横
        [column] 縦
       *[diagonal] 斜め
    }に{ $squares }
words-closers = { $name }の種石は{ $squares }です
words-quiet = { $count ->
        [0] { $name }は中割りです
       *[other] { $name }は空きマスに接する{ $squares }を返すので、中割りではありません
    }
words-no-wedge = { $name }は、辺で相手の2つの石の間に入る手ではありません
words-holds = { $square }は{ $side }の{ $piece ->
       *[disc] 石
        [man] 平の駒
        [king] キング
    }です
words-is-empty = { $square }は空きマスです
words-place = { $square }は上から{ $row }行目、左から{ $column }列目の{ $kind ->
        [corner] 隅
        [x] Xマス
        [c] Cマス
        [edge] 辺のマス
       *[other] マス
    }です
words-exposure = { $count ->
        [0] { $square }は空きマスに接していません
       *[other] { $square }は空きマス{ $squares }に接しています
    }
words-neighbours = { $square }は{ $squares }に接しています
words-stable = { $square }は{ $stable ->
        [true] 決して返りません
       *[false] まだ返ることがあります
    }
words-empty = 空きは{ $count }マスです
words-discs = { $side }の石は{ $count }個です
words-pieces = { $side }の駒は{ $count }個です
words-owned = { $count ->
        [0] そのうち{ $side }のものはありません
       *[other] そのうち{ $side }のものは{ $count }個（{ $squares }）です
    }
words-fitting-squares = { $count ->
        [0] 当てはまるマスはありません
       *[other] 当てはまるのは{ $count }マス（{ $squares }）です
    }
words-many-squares = 当てはまるのは{ $count }マスです
words-counts = 数は黒{ $black }、白{ $white }です
words-mobilities = 手の数は黒{ $black }、白{ $white }です
words-earlier = その数は{ $count }でした
words-change = その数は{ $before }から{ $after }になりました
words-compared = その数は{ $name }が{ $count }、{ $other }が{ $other_count }です
words-run = { $count ->
        [0] そのような石の並びはありません
       *[other] そのような並びは最長で{ $count }個（{ $squares }）です
    }
words-regions = { $count ->
        [0] 空きマスはありません
       *[other] 空きマスの領域は{ $count }か所で、大きさは{ $sizes }です
    }
words-region-of = { $name }は{ $count }マスの領域の手です
words-no-such-edge = { $balanced ->
        [true] 両隅が空き、同じ色の石が6個並んだ辺は、そこにはありません
       *[false] Cマスから同じ色の石がちょうど5個並んだ辺は、そこにはありません
    }
words-win = { $over ->
        [true] {""}
       *[false] 最善進行では
    }{ $own }対{ $other }で{ $side }の{ $margin }石勝ちです
words-draw = { $over ->
        [true] 対局は引き分けで終わっています
       *[false] 最善進行では引き分けです
    }
words-checkers-win = { $over ->
        [true] { $side }の勝ちです
       *[false] { $side }は必ず勝てます
    }
words-worth = { $exact ->
        [true] 最善は{ $best }で、{ $name }は{ $loss ->
            [0] 損をしません
           *[other] { $loss }石の損です
        }
       *[false] 最善と見るのは{ $best }で、{ $name }は{ $loss ->
            [0] それに劣りません
           *[other] 約{ $loss }石の損です
        }
    }
words-gap = { $gap ->
        [0] { $better }と{ $worse }は同じ価値です
       *[other] { $better }は{ $worse }より{ $exact ->
            [true] {""}
           *[false] 約
        }{ $gap }石得です
    }
words-value = { $lead ->
        [0] 形勢は互角です
       *[other] { $exact ->
            [true] 最善進行では{ $side }の{ $lead }石勝ちです
           *[false] { $side }が約{ $lead }石優勢です
        }
    }

words-result-undecided = 空き{ $empty }マスは証明の上限を超えています。評価として書くなら「黒が優勢です」「f4は悪手です」のようにしてください
words-checkers-undecided = 数手以内の必勝手順はありません。主張`wins`ならもっと深く探索します
words-only-undecided = この手だけが何をするのか不明です。平易に書くか、主張`only`で裏付けてください
words-not-over = 対局はまだ終わっていません。必然の結果なら「最善を尽くせば黒の勝ちです」と書いてください
words-not-shown = この手順では次に{ $name }は打たれません。ステップで打つか、「打てます」と書いてください
words-line-undecided = 端から端までそうなっているラインはありません。どのラインか、またはどのマスかを書いてください
words-when-undecided = この手の直前にはそうではありませんでした。いつのことかを書くか、表示中の局面について書いてください
words-lasting-undecided = 今はそのとおりですが、この先のすべての進行については証明できていません

words-translation-lacks = 原文には{ $kind ->
        [square] マス{ $name }
        [number] 数{ $name }
       *[side] { $name }
    }がありますが、訳文にはありません
words-translation-adds = 訳文には{ $kind ->
        [square] マス{ $name }
        [number] 数{ $name }
       *[side] { $name }
    }がありますが、原文にはありません
words-translation-swaps = 原文が{ $other }について述べていることを、訳文は{ $side }について述べています

words-bad-vocabulary = `strict: words`が語彙を使えません。`{ $id }`の行`{ $line }`にある`{ $part }`は、不明か書き間違いです
words-no-vocabulary = `strict: words`には言語`{ $language }`の語彙がなく、この講座を読めません。`strict: true`を使うか、`locales/{ $language }/vocabulary.ftl`と`grammar.ftl`を書いてください
