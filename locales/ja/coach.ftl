coach-unexplained = { $played }のどこが悪いかは簡単には説明できませんが、読みの結果では劣ります。
coach-better = { $better }のほうが良い手でした。
coach-answer = { $perfect ->
        [true] { $opponent }は{ $reply }でとがめます。
       *[false] コンピュータなら{ $reply }と応じます。
    }
coach-best-answer = { $opponent }の最善の応手は{ $reply }です。

coach-flips = { $played }は{ $count }石（{ $flipped }）を返します。
coach-wrong-kind = 探している手は{ $kind ->
        [corner] 隅
        [X] Xマス
        [C] Cマス
        [edge] 辺
       *[diagonal] 対角線上
    }の手ですが、{ $played }は違います。
coach-ends-game = これで終局です。
coach-leaves-moves = { $moves ->
        [0] { $opponent }は打てる場所がなくなります。
       *[other] { $opponent }の打てる場所は{ $moves }か所になります。
    }

coach-loss-exact = 最善進行では、{ $mover }の{ $from }が{ $to }に変わります。
coach-win-by = { $discs }石勝ち
coach-draw = 引き分け
coach-loss-by = { $discs }石負け
coach-loss-estimated = コンピュータの推定では、{ $mover }は{ $from }から{ $to }になります。
coach-ahead = { $discs }石の優勢
coach-level = 互角
coach-behind = { $discs }石の劣勢

coach-wiped-out-at-once = { $played }と打つと、{ $opponent }の{ $reply }で{ $mover }の石がすべて返り、終局してしまいます。
coach-wiped-out = { $played }は全滅につながります。{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、{ $later }手後に{ $mover }の石がなくなります。
coach-stays-on-board = { $better }からの進行なら、{ $mover }の石は盤に残ります。
coach-misses-wipe-out = { $played }は、{ $opponent }の石をすべて返す手を見逃しています。
coach-wipes-out = { $better }ならすべて返して、その場で勝ちです。
coach-misses-later-wipe-out = { $played }は、{ $opponent }を全滅させる機会を逃しています。
coach-wipes-out-later = { $better }なら、{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では{ $later }手後に{ $opponent }の石がなくなります。

coach-leaves-corner-open = { $played }では、{ $opponent }が隅{ $corner }に打てるままです。
coach-opens-corner = { $played }で、{ $opponent }が隅{ $corner }に打てるようになります。
coach-flip-opens-corner = { $played }は{ $discs }を返すので、{ $opponent }が隅{ $corner }に打てるようになります。
coach-risky-opens-corner = { $played }の{ $kind }打ちで、{ $opponent }が隅{ $corner }に打てるようになります。
coach-takes-corner-first = { $better }なら先に隅を取れます。
coach-keeps-corner-shut = { $better }なら、{ $opponent }は{ $corner }に打てません。
coach-forces-corner = { $played }には{ $opponent }の{ $reply }があり、隅{ $corner }を取られるのを防げません。
coach-risky-forces-corner = { $played }の{ $kind }打ちには{ $opponent }の{ $reply }があり、隅{ $corner }を取られるのを防げません。
coach-no-forced-corner = { $better }なら、{ $opponent }にそのような手はありません。
coach-risky-loses-corner = { $played }は空いた隅{ $corner }の隣の{ $kind }マスです。{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、{ $later }手後に{ $opponent }がその隅を取ります。
coach-way-in = { $opponent }の{ $key }がその準備で、{ $played }と隅を結ぶ線上に{ $is_flip ->
        [true] 種石{ $disc }
       *[false] 種石
    }ができます。
coach-early-x-square = { $played }は空いた隅{ $corner }の隣のXマスです。空きがまだ{ $empties }マスあるので、{ $opponent }には隅を狙う時間がたっぷりあります。
coach-also-x-square = しかも{ $played }は空いた隅{ $corner }の隣のXマスで、その隅はのちに{ $opponent }が取ります。
coach-also-opens-corner = しかも{ $played }で、{ $opponent }が隅{ $corner }に打てるようになります。
coach-no-x-square = { $better }は、空いた隅のXマスではありません。
coach-needless-c-square = { $played }は空いた隅{ $corner }の隣のCマスで、ここの石は{ $opponent }の攻撃目標になります。
coach-no-risky-square = { $better }は、空いた隅の隣ではありません。
coach-keeps-corner = { $better }からの進行なら、{ $opponent }は{ $corner }を取れません。
coach-offers-for-wedge = { $better }はわざと隅{ $corner }を差し出す手で、{ $opponent }が取れば、{ $mover }は隣の{ $gap }に割り込めます。
coach-trades-corner = { $better }は隅{ $corner }を捨てますが、{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、代わりに{ $mover }が隅{ $other }を取ります。
coach-offers-for-last-move = { $better }は隅{ $corner }を捨てますが、最善進行では、その隅の領域の手止まりは{ $mover }の{ $last }です。
coach-corner-goes-anyway = { $better }は隅{ $corner }を許しますが、その隅は{ $played }からの進行でも{ $opponent }が取ります。
coach-must-risk-corner = { $better }は隅{ $corner }を許しますが、{ $mover }はどこに打っても隅が危うくなります。
coach-corner-is-declined = { $better }は隅{ $corner }を許しますが、{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、{ $opponent }はその隅を取りません。
coach-sacrifices-corner = { $better }は{ $opponent }に隅{ $corner }を許しますが、読みの結果では、それだけの価値があります。
coach-passes-up-corner = { $played }は、取れる隅を見送っています。
coach-misses-corner = { $played }は隅を見送っていて、{ $reply }と応じられると、{ $mover }はもうそこに打てません。
coach-takes-corner = { $better }なら隅を取れます。隅の石は決して返りません。
coach-misses-forced-corner = { $played }は、隅{ $corner }を確実に取る最短の手順を逃しています。
coach-sure-of-corner = { $better }なら、{ $opponent }がどう打っても、{ $mover }は{ $within ->
        [1] 次の手で
       *[other] あと{ $within }手以内に
    }{ $corner }を取れます。
coach-misses-threat = { $played }は、隅{ $corner }を狙う機会を逃しています。
coach-wins-corner = { $line ->
        [0] { $better }なら、{ $mover }は続けて打って{ $corner }を取れます。
       *[other] { $better }なら、{ $line }の後で{ $mover }が{ $corner }を取ります。
    }

coach-leaves-gap = { $played }と打つと{ $beyond }との間の{ $gap }が空き、{ $opponent }が割り込めます。
coach-hasty-corner = { $played }は隅を取るのが早すぎて、{ $beyond }との間の{ $gap }に{ $opponent }が割り込めます。
coach-leaves-no-gap = { $better }なら、{ $gap }が{ $mover }の2つの石に挟まれた形にはなりません。
coach-misses-capture = { $played }では、{ $mover }が辺の{ $discs }を取る機会を逃しています。
coach-captures = { $better }ならその石を取れて、{ $opponent }はすぐには取り返せません。
coach-misses-wedge = { $played }は、{ $first }から{ $last }の辺を攻める機会を逃しています。
coach-loses-edge-to = { $played }は{ $first }から{ $last }の辺を失います。{ $line ->
        [0] {""}
       *[other] { $line }の後、
    }{ $opponent }は{ $key }でその辺の{ $gain }マスを取り、最善進行では{ $discs ->
        [8] 8マスすべて
       *[other] 8マス中{ $discs }マス
    }を取って終わります。
coach-misses-edge = { $played }は、{ $first }から{ $last }の辺を{ $opponent }に渡します。最善進行では、{ $opponent }がその辺の{ $discs ->
        [8] 8マスすべて
       *[other] 8マス中{ $discs }マス
    }を取って終わります。
coach-takes-edge = { $better }なら、その辺の{ $gain }マスをすぐに取れます。
coach-wins-edge = { $better }はその辺を取りにいく手です。{ $line ->
        [0] { $mover }は続けて
       *[other] { $line }の後、{ $mover }は
    }{ $key }に打ち、その辺の{ $gain }マスを取ります。
coach-keeps-edge = { $better }からの最善進行なら、{ $opponent }の取り分は{ $discs ->
        [0] ありません
       *[other] そのうち{ $discs }マスです
    }。
coach-edge-follows = 最善進行では、{ $opponent }が{ $first }から{ $last }の辺の{ $discs ->
        [8] 8マスすべて
       *[other] 8マス中{ $discs }マス
    }を取って終わります。
coach-keeps-that-edge = { $better }からの最善進行なら、その辺での{ $opponent }の取り分は{ $discs ->
        [0] ありません
       *[other] { $discs }マスだけです
    }。
coach-gives-edge-discs = { $played }には{ $opponent }の{ $reply }があり、辺の{ $discs }を取られます。
coach-spares-edge-discs = { $better }なら、{ $reply }でそのように取られることはありません。
coach-gives-discs = { $played }と打つと、{ $opponent }が{ $is_corner ->
        [true] 隅{ $reply }を取って
       *[false] { $reply }に打って
    }{ $discs }を返します。最善進行では、これらの石は戻ってきません。
coach-keeps-discs = { $better }からの最善進行なら、これらの石は{ $mover }のものとして終わります。
coach-leaves-discs = { $played }は{ $discs }を取り逃し、最善進行では、これらの石は{ $opponent }のものとして終わります。
coach-takes-discs = { $better }ならこれらの石をすぐに返せて、最善進行では返し戻されません。

coach-gives-diagonal = { $played }は、{ $first }から{ $last }の対角線を{ $opponent }に通されます。{ $reply }の後はその線の石がすべて{ $opponent }になり、{ $mover }はこの線で挟んで隅に打つことができません。
coach-uses-diagonal = そのため{ $opponent }は、すぐに隅を取られずにXマスの{ $square }に打てます。
coach-shares-diagonal = { $better }なら、{ $reply }の後もその対角線に{ $mover }の石があります。

coach-gives-access = { $was_open ->
        [true] { $played }では、{ $opponent }に{ $reply }の好手が残ります。
       *[false] { $played }で、それまで打てなかった{ $reply }の好手が{ $opponent }に生じます。
    }
coach-flip-opens-reply = { $played }は{ $discs }を返すので、{ $opponent }が{ $reply }に打てるようになります。
coach-denies-access = { $was_open ->
        [true] { $better }ならその手を消せます。{ $opponent }は{ $reply }に打てなくなります。
       *[false] { $better }なら、{ $opponent }は{ $reply }に打てないままです。
    }
coach-leaves-alone = { $better }なら{ $discs }を返さないので、{ $opponent }は{ $reply }に打てないままです。
coach-flips-support = { $better }ならその手を消せます。{ $opponent }が{ $reply }に打つための種石{ $discs }を返すからです。
coach-opens-moves = { $played }は{ $opponent }に{ $moves }という新しい手を与え、{ $opponent }はのちに{ $moves ->
        [1] それ
       *[other] { $used }
    }を使います。
coach-opens-fewer = { $better }なら、{ $opponent }に増える手は{ $moves ->
        [0] ありません
       *[other] { $moves }だけです
    }。
coach-opens-region = { $played }で、{ $opponent }は打てなかった{ $squares }の領域に入れるようになり、のちに{ $used }に打ちます。
coach-keeps-region-shut = { $better }なら、{ $opponent }はその領域に打てないままです。
coach-lacks-access = { $was_open ->
        [true] { $played }は{ $mover }自身の好手を消してしまい、{ $next }に打てなくなります。
       *[false] { $played }では、{ $mover }は次に好点の{ $next }に打てません。
    }
coach-has-access = { $was_open ->
        [true] { $better }なら、{ $mover }の次の手として{ $next }が残ります。
       *[false] { $better }なら、{ $mover }は次に{ $next }に打てるようになります。
    }
coach-leaves-strong-move = { $played }では、{ $opponent }に{ $reply }の好手が残ります。
coach-leaves-easy-move = { $played }では、{ $discs }しか返さない打ちやすい{ $reply }が{ $opponent }に残ります。
coach-poison-corner = { $better }の後なら、その手は打ちにくい手です。{ $reply }と打てば、{ $mover }に隅{ $corner }を取られるからです。
coach-poison-opens = { $better }の後なら、その手は打ちにくい手です。{ $reply }が{ $discs }も返すようになり、{ $mover }に{ $moves }を許すからです。
coach-poison-flips = { $better }の後なら、その手は打ちにくい手です。{ $reply }が外側の石{ $discs }も返すようになるからです。
coach-has-answer = { $better }なら、{ $mover }は{ $reply }を{ $next }で取り返せます。{ $played }の後ではそれができません。
coach-leaves-square = { $played }では、双方が打ちたい{ $reply }を{ $opponent }に打たれます。
coach-leaves-hole = { $played }は1マスだけの穴{ $square }を残し、のちに{ $opponent }にそこへ打たれます。
coach-leaves-square-for-later = { $played }は双方が打てる{ $square }を残し、のちに{ $opponent }にそこへ打たれます。
coach-takes-square-first = { $better }なら、{ $opponent }より先にそのマスに打てます。
coach-spends-free-move = { $played }は余裕手を使ってしまいます。{ $opponent }はそこに打てないので、後回しにできました。
coach-spends-corner = 隅{ $played }は急ぐ必要がありませんでした。{ $opponent }はそこに打てないからです。
coach-saves-free-move = { $better }は{ $opponent }も打てるマスを先に取る手で、{ $reply }の後も{ $mover }には{ $played }が残ります。
coach-keeps-in-hand = { $better }ならその手を後に残せます。{ $reply }の後も、{ $mover }には{ $played }があります。
coach-misses-spare-move = { $played }は、{ $hole }を余裕手にする機会を逃しています。
coach-makes-spare-move = { $better }なら、{ $hole }は{ $mover }だけが打てる穴になり、ほかの手が足りなくなったときのために残しておけます。
coach-leaves-free-move = { $played }では、{ $mover }の安全な手を増やさずに打てる{ $reply }が{ $opponent }に残ります。
coach-spoils-free-move = { $better }なら{ $opponent }の{ $reply }はただでは済まず、{ $mover }が{ $moves }に打てるようになります。
coach-reply-gives-move = { $better }なら、{ $opponent }の最善の応手は{ $reply }で、{ $mover }に{ $next }という新しい手ができます。
coach-wrong-order = { $played }は早すぎます。{ $reply }と応じられると、今{ $mover }にある好手が消えるからです。
coach-spoils-own-move = { $played }は早すぎます。{ $discs }を返すと、今{ $mover }にある好手が消えるからです。
coach-right-order = 消えるのは{ $better }です。これを先に打てば、{ $reply }の後も{ $mover }は{ $played }に打てて、両方を使えます。

coach-merit-corner = { $square }は隅で、隅の石は決して返りません。
coach-merit-skip = { $side }の{ $square }で、{ $other }は打てる場所がなくなります。
coach-merit-wedge = { $side }の{ $square }は、{ $discs }の間への割り込みです。
coach-merit-captures = { $side }の{ $square }は、辺の{ $discs }を取ります。
coach-merit-diagonal = { $square }はX打ちですが、{ $other }はすぐには隅{ $corner }を取れません。
coach-merit-last = { $side }の{ $square }はその領域の最後の空きマスなので、{ $other }はそこで打ち返せません。
coach-merit-swindle = { $side }の{ $square }は連打の手です。{ $other }は{ $second }に打てないので、そこも{ $side }が打てます。
coach-merit-threat = { $side }の{ $square }は、隅{ $corners }を狙っています。
coach-merit-attack = { $side }の{ $square }は辺を攻める手で、次に{ $next }で{ $discs }を取る狙いです。
coach-merit-quiet = { $side }の{ $square }は中割りで、返す石はどれも空きマスに接していません。
coach-merit-squeeze = { $side }の{ $square }で、{ $other }の安全な手は{ $moves ->
        [0] なくなります
       *[other] { $moves }か所だけになります
    }。
coach-merit-tempo = { $side }の{ $square }は手得です。{ $other }は安全な手が増えず、{ $moves ->
        [0] 1か所もない
       *[other] { $moves }か所しかない
    }まま、また打たなければなりません。
coach-merit-discs = { $side }の{ $square }は{ $discs }石返します。終局間近では1石1石がものを言います。
coach-merit-no-new-move = { $side }の{ $square }は、{ $other }に新しい手を与えません。
coach-merit-denies = { $side }の{ $square }で、{ $other }は{ $moves }に打てなくなります。
coach-merit-nearly-quiet = { $side }の{ $square }が返す外側の石は1個だけで、{ $other }に増える手も1か所だけです。
coach-merit-one-disc = { $side }の{ $square }は{ $disc }の1石しか返さないので、相手の手をあまり増やしません。

coach-gives-moves = { $played }の後、{ $opponent }は{ $extra }に打てて、安全な手（隅を危うくしない手）は全部で{ $moves }か所です。
coach-denies-moves = { $better }なら{ $extra ->
        [1] それを
        [2] どちらも
       *[other] そのどれも
    }許さず、{ $opponent }の安全な手は{ $moves ->
        [0] なくなります
       *[other] { $moves }か所です
    }。
coach-denies-one-move = { $better }なら{ $extra }を許さず、{ $opponent }の安全な手は{ $moves ->
        [0] なくなります
       *[other] { $moves }か所です
    }。
coach-spends-moves = { $played }は{ $mover }自身の{ $gone }を消してしまい、手元に残る安全な手は{ $moves ->
        [0] なくなります
       *[other] { $moves }か所になります
    }。
coach-spares-moves = { $better }なら{ $gone }が残り、{ $mover }の手元の安全な手は{ $moves }か所です。
coach-costs-moves = { $played }は{ $is_given ->
        [true] { $opponent }の選択肢を増やしすぎます
       *[false] { $mover }の手を減らします
    }。{ $line }の後、安全な手（隅を危うくしない手）は{ $mover }が{ $own }か所、{ $opponent }が{ $other }か所です。
coach-keeps-moves = { $better }なら、{ $line }の後で{ $mover }が{ $own }か所、{ $opponent }が{ $other }か所です。
coach-reply-takes-moves = { $played }では{ $mover }の手が足りなくなります。{ $reply }の後、安全な手（隅を危うくしない手）は{ $moves ->
        [0] ありません
       *[other] { $moves }だけです
    }。
coach-keeps-more-moves = { $better }なら、同じ応手の後も{ $mover }には{ $moves }{ $own ->
        [1] という
       *[other] を含めて{ $own }か所の
    }安全な手があります。
coach-same-reply-moves = { $played }は{ $mover }の手を減らします。{ $reply }の後、安全な手（隅を危うくしない手）は{ $own }か所です。
coach-squeezed = { $played }では{ $mover }の安全な手が尽き、{ $line }の後はどこに打っても隅が危うく、最善の{ $forced }でも{ $corner }を渡すことになります。
coach-has-safe-move = { $better }なら、{ $line }の後も{ $mover }には{ $moves }という安全な手があります。
coach-misses-squeeze = { $played }は、{ $opponent }の安全な手（隅を危うくしない手）をなくす機会を逃しています。
coach-squeezes = { $better }なら、{ $line ->
        [0] {""}
       *[other] { $line }の後で
    }{ $opponent }に安全な手がなく、最善の{ $forced }でも隅{ $corner }を渡すことになります。

coach-breaks-wall = { $played }は{ $opponent }の壁を{ $discs }で破り、{ $opponent }に{ $moves }という新しい手を与えます。
coach-leaves-wall = { $better }なら、その壁を破らずに済みます。
coach-greedy = { $played }は最多の{ $flips }石を返しますが、空きマスに接する{ $mover }の外側の石が{ $frontier }個になります。
coach-modest = { $better }なら返すのは{ $flips }石だけで、外側の石は{ $frontier }個です。
coach-exposes = { $played }は中割りではなく、空きマスに接する{ $discs }を返します。{ $moves ->
        [0] {""}
       *[other] { $opponent }には{ $moves }という新しい手ができます。
    }
coach-exposes-fewer = { $better }{ $discs ->
        [0] は中割りで、そのような石を返さず
       *[other] ならそのような石は{ $discs }個しか返さず
    }、{ $opponent }に増える手は{ $moves ->
        [0] ありません
       *[other] { $moves }か所です
    }。
coach-opens-up = { $played }が返す{ $discs }は{ $squares }か所の空きマスに接していて、そこが{ $opponent }の打てる場所になりかねません。
coach-opens-less = { $better }が返す{ $discs }に接する空きマスは{ $squares ->
        [0] ありません
       *[other] { $squares }か所だけです
    }。
coach-leaves-quiet-move = { $played }では、{ $opponent }に{ $reply }の中割り（空きマスに接しない石だけを返す手）が残ります。
coach-poisons = { $better }なら、{ $reply }は空きマスに接する{ $discs }を返すので、中割りになりません。
coach-leaves-no-quiet-move = { $better }なら、{ $opponent }に安全な中割りはありません。
coach-long-frontier = { $played }の後、空きマスに接する外側の石は{ $mover }が{ $own }個、{ $opponent }が{ $other }個です。
coach-short-frontier = { $better }なら{ $own }個対{ $other }個です。
coach-reaches-out = { $played }は外へ出る手です。{ $mover }の石が新たに空きマス{ $squares }に接し、{ $opponent }の打てる場所になりかねません。
coach-stays-in = { $better }なら石がまとまり、{ $mover }の石が新たに接する空きマスは{ $squares ->
        [0] ありません
       *[other] { $squares }か所だけです
    }。
coach-long-frontier-after = { $played }では、外側の石の数で{ $mover }が不利になります。{ $line }の後、空きマスに接する石は{ $mover }が{ $own }個、{ $opponent }が{ $other }個です。
coach-short-frontier-after = { $better }なら、{ $line }の後で{ $mover }が{ $own }個、{ $opponent }が{ $other }個です。

coach-enters-even-region = { $played }は偶数空き（{ $squares }）に先に打つ手で、最善進行では{ $opponent }が{ $last }でそこの手止まりを打ちます。
coach-leaves-odd-region = { $played }は奇数空き（{ $squares }）を見送る手で、最善進行では{ $opponent }が{ $last }でそこの手止まりを打ちます。
coach-keeps-parity = { $better }からの最善進行なら、その領域の手止まりは{ $mover }の{ $last }です。
coach-runs-out = { $played }では{ $mover }が手詰まりになり、{ $line }の後でパスして、{ $opponent }に続けて{ $again }に打たれます。
coach-not-skipped = { $better }からの進行なら、{ $mover }はパスになりません。
coach-misses-skip = { $played }は、{ $opponent }の手を尽きさせる機会を逃しています。
coach-runs-opponent-out = { $better }なら、{ $line ->
        [0] {""}
       *[other] { $line }の後で
    }{ $opponent }がパスになり、{ $mover }は続けて{ $again }に打てます。
coach-can-be-counted = 残り{ $empties }マスなら、最善進行を数えきれます。{ $ending }
coach-line-ends-at = { $line }と進むと、{ $mover }{ $own }、{ $opponent }{ $other }で終わります。
coach-line-has-skip = 途中で{ $other }がパスするので、{ $side }が打つのは{ $moves }です。
coach-decisive-flip = この進行では、もう一方の進行なら{ $opponent }の石として終わる{ $discs }を、{ $mover }が{ $key }で返して最後まで残せます。

coach-also-first = しかも{ $better }なら、{ $opponent }が打ちたいマスに先に打てます。
coach-also-fewer-moves = しかも{ $opponent }の安全な手は、{ $played }では{ $more }か所ですが、{ $better }なら{ $moves ->
        [0] ありません
       *[other] { $moves }か所です
    }。
coach-also-no-new-move = しかも{ $played }は{ $opponent }に{ $moves }を与えますが、{ $better }なら新しい手を与えません。
coach-also-quieter = しかも返す外側の石は、{ $played }では{ $more }個ですが、{ $better }なら{ $discs ->
        [0] ありません
       *[other] { $discs }個です
    }。

coach-allows-stable = { $played }は{ $opponent }に確定石を作らせます。{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、{ $later }手後に{ $opponent }の{ $discs }石が確定します。
coach-allows-wedge = { $played }と打つと{ $beyond }との間の{ $gap }が空きます。{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、{ $opponent }がそこに割り込み、のちに隅{ $corner }を取ります。
coach-unbalances-edge = { $played }で{ $mover }の辺が{ $first }から{ $last }の5石のウイングになり、{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では{ $opponent }が{ $attack }から攻めます。
coach-gives-parity = { $played }は{ $size }マスの領域の手止まりを渡します。最善進行では{ $opponent }が{ $last }に打ちます。
coach-ends-at = { $square }なら{ $mover }{ $own }、{ $opponent }{ $other }で終わります。
coach-mobility = { $square }の後、打てる場所は{ $mover }が{ $own }か所、{ $opponent }が{ $other }か所です。
coach-mobility-after-reply = { $square }に{ $reply }と応じた後、打てる場所は{ $mover }が{ $own }か所、{ $opponent }が{ $other }か所です。
coach-loud = { $played }は中割りではありません。外側の石を{ $discs }個返し、{ $opponent }の打てる場所は{ $moves }か所になります。
coach-no-quiet-move = { $played }に{ $reply }と応じられると、{ $mover }には安全な中割りがなく、外側の石を増やすか、隅を危うくするしかありません。
coach-keeps-quiet-move = { $better }なら、{ $reply }の後で{ $mover }に{ $next }の中割りがあります。
coach-loses-last-move = { $played }は{ $squares }の領域の手止まりを渡します。最善進行では{ $opponent }が{ $last }に打ちます。
coach-loses-final-move = { $played }は、返した石が取り返されない最終手を{ $opponent }に渡します。最善進行では{ $last }がその手です。
coach-keeps-final-move = { $better }からの最善進行なら、最終手は{ $mover }の{ $last }です。
coach-gets-skipped = { $played }では{ $mover }の手が尽きます。{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では{ $mover }がパスになり、{ $opponent }が{ $first }と{ $second }を続けて打ちます。
coach-forces-skip = { $better }なら、{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では{ $opponent }がパスになり、{ $mover }が{ $first }と{ $second }を続けて打てます。
coach-allows-threat = { $played }には隅{ $corner }を狙う{ $opponent }の{ $reply }があり、{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、のちに{ $opponent }がその隅を取ります。
coach-loses-corner = { $played }は隅{ $corner }を失います。{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、{ $later }手後に{ $opponent }が取ります。
coach-lets-corner-slip = { $played }は隅を取り逃します。{ $perfect ->
        [true] 最善進行
       *[false] コンピュータの読み筋
    }では、{ $mover }は{ $corner }を取れません。
coach-loses-edge = { $played }は{ $first }から{ $last }の辺で石を損します。最善進行では、{ $opponent }がその辺の{ $discs ->
        [8] 8マスすべて
       *[other] 8マス中{ $discs }マス
    }を取って終わります。
coach-reply-margin = コンピュータは{ $reply }を、{ $opponent }のほかのどの応手より約{ $discs }石良いと見ています。
coach-poison-exposes = { $better }の後なら、その手は打ちにくい手です。{ $reply }が外側の石{ $discs }を返すようになるからです。今の{ $reply }が返す外側の石は{ $fewer ->
        [0] ありません
       *[other] { $fewer }個だけです
    }。
coach-merit-edge = { $side }の{ $square }は、辺で{ $other }の石を{ $discs }個返します。
coach-reply-costs-moves = { $reply }の後、安全な手は{ $mover }が{ $own }か所、{ $opponent }が{ $other }か所です。
coach-loses-region = { $played }は{ $squares }の領域で1手損します。最善進行では{ $opponent }が{ $moves }に打ちます。
coach-keeps-region = { $better }からの最善進行なら、{ $opponent }がそこで打てる手は{ $moves ->
        [0] ありません
       *[other] { $moves }だけです
    }。
