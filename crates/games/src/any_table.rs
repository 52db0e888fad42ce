use crate::checkers::Checkers;
use crate::reversi::Reversi;

/// A game of either kind. [`either!`](crate::either) reaches its [`Table`](crate::Table).
#[derive(Clone, Debug)]
pub enum AnyTable {
    Reversi(Reversi),
    Checkers(Checkers),
}

/// Runs the same code on whichever table an [`AnyTable`] holds.
#[macro_export]
macro_rules! either {
    ($any:expr, $table:ident => $body:expr) => {
        match $any {
            $crate::AnyTable::Reversi($table) => $body,
            $crate::AnyTable::Checkers($table) => $body,
        }
    };
}
