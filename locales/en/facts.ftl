### How the value of a fact reads in a caption.

fact-flag = { $flag ->
        [true] true
       *[false] false
    }
fact-draw = draw
fact-empty = empty
fact-piece = { $king ->
        [true] { $side } king
       *[false] { $side } man
    }
