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
        /// The same from afar, so that the script brings the board into view.
        Moment(usize) = "moment",
        Return = "return",
        Try = "try",
        Punish = "punish",
        Better = "better",
        Side(SideButton) = "side",
        Keep = "keep",
        SearchAgain = "search",
    }
}
