lesson-place = { $variation ->
        [true] 変化 { $step }／{ $steps }
       *[false] { $step }／{ $steps }
    }
lesson-explore = 研究盤へ
lesson-skip = 答えを見る
lesson-continue = 続ける
lesson-show-me = 見せて
lesson-start-again = 最初から
lesson-return = 解説に戻る
lesson-left-story = 解説の進行を離れました。両方の手を好きなだけ打ってみてください。
lesson-variation-spoken = 変化：{ $title }。

lesson-your-move = あなたの番（{ $side }）です。
lesson-compare = { $first }と{ $second }を比べてみましょう。
lesson-look-at = { $first }に注目しましょう。
lesson-also-right = { $answer }で正解です。{ $story }も正解で、解説はそちらで進みます。
lesson-after-wrong = あなたの{ $answer }の後も手を進めてあります。「取り消す」で1手ずつ戻せます。

lesson-play-out = 良い出だしです。では最後まで打ってみましょう。
lesson-keep-going = 続けましょう。相手は間違えません。
lesson-no-defence = コンピュータを起動できませんでした。代わりに両方の手を打てます。
lesson-won = 最善の受けを相手に勝ちました。
lesson-drew = 最善の受けを相手に引き分けを守りました。
lesson-lost-least = 負けを最小限に抑えました。
lesson-first-move = 最初の手について：
lesson-slip = { $played }の後の最善進行は、あなたから見て{ $own }対{ $other }です。最善より{ $discs }石の損です。
lesson-win-slipped = 最初の手は正解でしたが、その後で勝ちを逃しました。
lesson-better-finish = 最初の手は正解でしたが、その後にもっと良い手順がありました。

lesson-not-loaded = この盤を読み込めなかったので、代わりに図を表示しています。
lesson-failed = この例題は検査に通りませんでした（{ $cause }）。代わりに図を表示しています。
lesson-damaged = データが壊れています
lesson-line-missing = 進行の1つが欠けています
lesson-fault-at-step = ステップ{ $step }で、{ $cause }
lesson-fact-differs = { $fact }は{ $claimed }ではなく{ $actual }です
