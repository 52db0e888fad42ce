use outflank_bridge::actions;
use outflank_engine::reversi::Square;

use crate::panel::SideButton;

actions! {
    pub enum ReviewAction {
        Square(Square) = "square",
        /// Whether a disc can ever flip.
        Ask(Square) = "ask",
        First = "first",
        Back = "back",
        Next = "next",
        Last = "last",
        /// To the position after this many moves.
        Go(usize) = "go",
        /// The same from afar, so that the board is brought into view.
        Moment(usize) = "moment",
        /// To the position before the move with this number, to do better without being told how.
        Retry(usize) = "retry",
        Rotate = "rotate",
        Return = "return",
        Summary = "summary",
        Try = "try",
        Punish = "punish",
        Better = "better",
        Side(SideButton) = "side",
        /// All of the reader's listed mistakes, for practice.
        Keep = "keep",
        /// The one on the board.
        KeepThis = "keep-this",
        Export(ReviewExport) = "export",
        SearchAgain = "search",
    }
}

actions! {
    pub enum ReviewExport {
        Pgn = "pgn",
        Scenario = "scenario",
    }
}
