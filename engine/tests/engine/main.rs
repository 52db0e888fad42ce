//! The engine, through its public interface.

mod checkers;
mod playouts;
mod real_files;
mod records;
mod reversi_fate;
mod reversi_player;
mod reversi_rules;
mod reversi_search;
