// Written by `cargo xtask promise`. A line that no longer compiles is a broken promise.
{
use outflank_engine::checkers::record::Notes as _;
use outflank_engine::checkers::record::RecordError as _;
{ const fn kept(a0: outflank_engine::checkers::Game, a1: outflank_engine::reversi::record::Notes) -> outflank_engine::checkers::record::Record { <outflank_engine::checkers::record::Record>::new(a0, a1) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::record::Record) -> &'s outflank_engine::checkers::Game { <outflank_engine::checkers::record::Record>::game(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::record::Record) -> &'s outflank_engine::reversi::record::Notes { <outflank_engine::checkers::record::Record>::notes(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::record::Record) -> Option<usize> { <outflank_engine::checkers::record::Record>::line(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::record::Record) -> Option<&'s outflank_engine::reversi::record::RecordError> { <outflank_engine::checkers::record::Record>::error(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::record::Record) -> String { <outflank_engine::checkers::record::Record>::to_pdn(a0) } }
{ fn kept(value: outflank_engine::checkers::record::Record) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &[u8]) -> bool { outflank_engine::checkers::record::is_pdn(a0) } }
{ fn kept(a0: &[u8]) -> Vec<outflank_engine::checkers::record::Record> { outflank_engine::checkers::record::read(a0) } }
use outflank_engine::checkers::ReplayError as _;
{ fn kept() -> outflank_engine::checkers::Level { outflank_engine::checkers::Level::Easy } }
{ fn kept() -> outflank_engine::checkers::Level { outflank_engine::checkers::Level::Medium } }
{ fn kept() -> outflank_engine::checkers::Level { outflank_engine::checkers::Level::Hard } }
const _: &[outflank_engine::checkers::Level] = <outflank_engine::checkers::Level>::ALL;
{ const fn kept(a0: outflank_engine::checkers::Level) -> &'static str { <outflank_engine::checkers::Level>::name(a0) } }
{ fn kept(value: outflank_engine::checkers::Level) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &outflank_engine::checkers::Game, a1: outflank_engine::checkers::Level, a2: u64) -> Option<outflank_engine::checkers::Move> { outflank_engine::checkers::choose_move(a0, a1, a2) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::PartialMove) -> outflank_engine::checkers::SquareSet { <outflank_engine::checkers::PartialMove>::next(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::PartialMove) -> outflank_engine::checkers::SquareSet { <outflank_engine::checkers::PartialMove>::jumped(a0) } }
{ fn kept(value: outflank_engine::checkers::PartialMove) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(f_0: outflank_engine::checkers::PartialMove) -> outflank_engine::checkers::Progress { outflank_engine::checkers::Progress::Partial(f_0) } }
{ fn kept(f_0: outflank_engine::checkers::Move) -> outflank_engine::checkers::Progress { outflank_engine::checkers::Progress::Complete(f_0) } }
{ fn kept(value: outflank_engine::checkers::Progress) { match value { outflank_engine::checkers::Progress::Partial { .. } | outflank_engine::checkers::Progress::Complete { .. } => {} } } }
{ fn kept(value: outflank_engine::checkers::Progress) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(f_0: outflank_engine::Color) -> outflank_engine::checkers::Ending { outflank_engine::checkers::Ending::NoPieces(f_0) } }
{ fn kept(f_0: outflank_engine::Color) -> outflank_engine::checkers::Ending { outflank_engine::checkers::Ending::Blocked(f_0) } }
{ fn kept() -> outflank_engine::checkers::Ending { outflank_engine::checkers::Ending::Repetition } }
{ fn kept() -> outflank_engine::checkers::Ending { outflank_engine::checkers::Ending::FortyMoves } }
{ const fn kept(a0: outflank_engine::checkers::Ending) -> outflank_engine::Outcome { <outflank_engine::checkers::Ending>::outcome(a0) } }
{ fn kept(value: outflank_engine::checkers::Ending) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: outflank_engine::checkers::Position) -> outflank_engine::checkers::Game { <outflank_engine::checkers::Game>::new(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Game) -> outflank_engine::checkers::Position { <outflank_engine::checkers::Game>::start(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Game) -> &'s [outflank_engine::checkers::Move] { <outflank_engine::checkers::Game>::moves(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Game) -> outflank_engine::checkers::Position { <outflank_engine::checkers::Game>::position(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Game) -> Option<outflank_engine::checkers::Ending> { <outflank_engine::checkers::Game>::ending(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Game) -> Option<outflank_engine::Outcome> { <outflank_engine::checkers::Game>::outcome(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Game) -> Option<outflank_engine::Color> { <outflank_engine::checkers::Game>::turn(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Game) -> Vec<outflank_engine::checkers::Move> { <outflank_engine::checkers::Game>::legal_moves(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Game, a1: &[outflank_engine::checkers::Square]) -> std::result::Result<outflank_engine::checkers::Progress, outflank_engine::checkers::IllegalMove> { <outflank_engine::checkers::Game>::enter(a0, a1) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::checkers::Game, a1: &outflank_engine::checkers::Route) -> std::result::Result<outflank_engine::checkers::Move, outflank_engine::checkers::IllegalMove> { <outflank_engine::checkers::Game>::play(a0, a1) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::checkers::Game) -> Option<outflank_engine::checkers::Move> { <outflank_engine::checkers::Game>::undo(a0) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::checkers::Game, a1: &str) -> std::result::Result<(), outflank_engine::reversi::ReplayError> { <outflank_engine::checkers::Game>::replay(a0, a1) } }
{ fn kept(value: outflank_engine::checkers::Game) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = outflank_engine::reversi::ReplayError> { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::IllegalMove) -> outflank_engine::checkers::Reason { <outflank_engine::checkers::IllegalMove>::reason(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::IllegalMove) -> Option<outflank_engine::checkers::Square> { <outflank_engine::checkers::IllegalMove>::square(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::IllegalMove) -> &'s [outflank_engine::checkers::Move] { <outflank_engine::checkers::IllegalMove>::candidates(a0) } }
{ fn kept(value: outflank_engine::checkers::IllegalMove) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::GameOver } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::NoPiece } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::NotYours } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::Blocked } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::MustCapture } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::Taken } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::NotDiagonal } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::Backward } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::TooFar } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::NothingToJump } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::OwnPiece } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::AlreadyJumped } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::JumpUnfinished } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::CrowningEndsMove } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::MoveIsOver } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::NotACapture } }
{ fn kept() -> outflank_engine::checkers::Reason { outflank_engine::checkers::Reason::Ambiguous } }
{ fn kept(value: outflank_engine::checkers::Reason) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> outflank_engine::Color { <outflank_engine::checkers::Move>::side(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> &'s [outflank_engine::checkers::Square] { <outflank_engine::checkers::Move>::path(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> outflank_engine::checkers::Square { <outflank_engine::checkers::Move>::from(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> outflank_engine::checkers::Square { <outflank_engine::checkers::Move>::to(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> outflank_engine::checkers::SquareSet { <outflank_engine::checkers::Move>::captured(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> impl Iterator<Item = outflank_engine::checkers::Square> { <outflank_engine::checkers::Move>::jumped(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> bool { <outflank_engine::checkers::Move>::crowned(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> outflank_engine::checkers::Position { <outflank_engine::checkers::Move>::before(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> outflank_engine::checkers::Position { <outflank_engine::checkers::Move>::after(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Move) -> outflank_engine::checkers::Route { <outflank_engine::checkers::Move>::route(a0) } }
{ fn kept(value: outflank_engine::checkers::Move) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::NotationError) -> std::ops::Range<usize> { <outflank_engine::checkers::NotationError>::span(a0) } }
{ fn kept(value: outflank_engine::checkers::NotationError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Route) -> &'s [outflank_engine::checkers::Square] { <outflank_engine::checkers::Route>::squares(a0) } }
{ fn kept(value: outflank_engine::checkers::Route) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = outflank_engine::checkers::NotationError> { value } }
{ fn kept(value: outflank_engine::checkers::WrittenMove) { if let outflank_engine::checkers::WrittenMove { route: f_route, span: f_span, .. } = value { let f_route: outflank_engine::checkers::Route = f_route; let f_span: std::ops::Range<usize> = f_span; } } }
{ fn kept(value: outflank_engine::checkers::WrittenMove) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &str) -> impl Iterator<Item = std::result::Result<outflank_engine::checkers::WrittenMove, outflank_engine::checkers::NotationError>> { outflank_engine::checkers::parse_moves(a0) } }
{ fn kept(a0: &outflank_engine::checkers::Position, a1: u32) -> u64 { outflank_engine::checkers::perft(a0, a1) } }
{ fn kept(f_side: outflank_engine::Color, f_king: bool) -> outflank_engine::checkers::Piece { outflank_engine::checkers::Piece { side: f_side, king: f_king } } }
{ fn kept(value: outflank_engine::checkers::Piece) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position, a1: &[outflank_engine::checkers::Square]) -> std::result::Result<outflank_engine::checkers::Progress, outflank_engine::checkers::IllegalMove> { <outflank_engine::checkers::Position>::enter(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position, a1: &outflank_engine::checkers::Route) -> std::result::Result<outflank_engine::checkers::Move, outflank_engine::checkers::IllegalMove> { <outflank_engine::checkers::Position>::play(a0, a1) } }
{ const fn kept() -> outflank_engine::checkers::Position { <outflank_engine::checkers::Position>::opening() } }
{ fn kept(a0: &outflank_engine::checkers::Setup) -> std::result::Result<outflank_engine::checkers::Position, outflank_engine::checkers::SetupError> { <outflank_engine::checkers::Position>::from_setup(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::checkers::Position) -> outflank_engine::Color { <outflank_engine::checkers::Position>::turn(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position, a1: outflank_engine::checkers::Square) -> Option<outflank_engine::checkers::Piece> { <outflank_engine::checkers::Position>::piece_at(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position, a1: outflank_engine::Color) -> outflank_engine::checkers::SquareSet { <outflank_engine::checkers::Position>::squares_of(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position, a1: outflank_engine::Color) -> outflank_engine::checkers::SquareSet { <outflank_engine::checkers::Position>::kings_of(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position) -> outflank_engine::ByColor<u32> { <outflank_engine::checkers::Position>::pieces(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position) -> Vec<outflank_engine::checkers::Move> { <outflank_engine::checkers::Position>::moves(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position) -> outflank_engine::checkers::SquareSet { <outflank_engine::checkers::Position>::movable(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::checkers::Position) -> bool { <outflank_engine::checkers::Position>::must_capture(a0) } }
{ fn kept(value: outflank_engine::checkers::Position) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = outflank_engine::checkers::SetupError> { value } }
{ fn kept(f_pieces: Vec<(outflank_engine::checkers::Square, outflank_engine::checkers::Piece)>, f_turn: outflank_engine::Color) -> outflank_engine::checkers::Setup { outflank_engine::checkers::Setup { pieces: f_pieces, turn: f_turn } } }
{ fn kept(value: outflank_engine::checkers::Setup) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(value: outflank_engine::checkers::SetupError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
const _: u64 = outflank_engine::checkers::PROOF_NODES;
{ fn kept(f_0: Vec<outflank_engine::checkers::Move>) -> outflank_engine::checkers::Proof { outflank_engine::checkers::Proof::Proved(f_0) } }
{ fn kept() -> outflank_engine::checkers::Proof { outflank_engine::checkers::Proof::Refuted } }
{ fn kept() -> outflank_engine::checkers::Proof { outflank_engine::checkers::Proof::Undecided } }
{ fn kept(value: outflank_engine::checkers::Proof) { match value { outflank_engine::checkers::Proof::Proved { .. } | outflank_engine::checkers::Proof::Refuted { .. } | outflank_engine::checkers::Proof::Undecided { .. } => {} } } }
{ fn kept(value: outflank_engine::checkers::Proof) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &outflank_engine::checkers::Game, a1: outflank_engine::Color, a2: u32, a3: u64) -> outflank_engine::checkers::Proof { outflank_engine::checkers::forced_win(a0, a1, a2, a3) } }
{ fn kept(value: outflank_engine::checkers::ParseSquareError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept(a0: u8) -> Option<outflank_engine::checkers::Square> { <outflank_engine::checkers::Square>::new(a0) } }
{ const fn kept(a0: u8, a1: u8) -> Option<outflank_engine::checkers::Square> { <outflank_engine::checkers::Square>::at(a0, a1) } }
{ const fn kept(a0: outflank_engine::checkers::Square) -> u8 { <outflank_engine::checkers::Square>::number(a0) } }
{ const fn kept(a0: outflank_engine::checkers::Square) -> u8 { <outflank_engine::checkers::Square>::column(a0) } }
{ const fn kept(a0: outflank_engine::checkers::Square) -> u8 { <outflank_engine::checkers::Square>::row(a0) } }
{ fn kept(value: outflank_engine::checkers::Square) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = outflank_engine::checkers::ParseSquareError> { value } }
{ fn kept(value: outflank_engine::checkers::SquareSet) -> impl std::iter::FromIterator<outflank_engine::checkers::Square> { value } }
const _: outflank_engine::checkers::SquareSet = <outflank_engine::checkers::SquareSet>::EMPTY;
const _: outflank_engine::checkers::SquareSet = <outflank_engine::checkers::SquareSet>::ALL;
{ const fn kept(a0: outflank_engine::checkers::SquareSet) -> u32 { <outflank_engine::checkers::SquareSet>::len(a0) } }
{ const fn kept(a0: outflank_engine::checkers::SquareSet) -> bool { <outflank_engine::checkers::SquareSet>::is_empty(a0) } }
{ const fn kept(a0: outflank_engine::checkers::SquareSet, a1: outflank_engine::checkers::Square) -> bool { <outflank_engine::checkers::SquareSet>::contains(a0, a1) } }
{ fn kept(a0: outflank_engine::checkers::SquareSet) -> impl Iterator<Item = outflank_engine::checkers::Square> { <outflank_engine::checkers::SquareSet>::iter(a0) } }
{ fn kept(value: outflank_engine::checkers::SquareSet) -> impl Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::iter::FromIterator<outflank_engine::checkers::Square> + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::Notes, a1: &str) -> Option<&'s str> { <outflank_engine::reversi::record::Notes>::tag(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::Notes) -> impl Iterator<Item = (&'s str, &'s str)> { <outflank_engine::reversi::record::Notes>::tags(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::Notes) -> impl Iterator<Item = (usize, &'s str)> { <outflank_engine::reversi::record::Notes>::comments(a0) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::record::Notes, a1: &str, a2: &str) { <outflank_engine::reversi::record::Notes>::set_tag(a0, a1, a2) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::record::Notes, a1: usize, a2: &str) { <outflank_engine::reversi::record::Notes>::add_comment(a0, a1, a2) } }
{ fn kept(value: outflank_engine::reversi::record::Notes) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::RecordError) -> Option<usize> { <outflank_engine::reversi::record::RecordError>::line(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::RecordError) -> Option<usize> { <outflank_engine::reversi::record::RecordError>::move_number(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::RecordError) -> &'s str { <outflank_engine::reversi::record::RecordError>::cause(a0) } }
{ fn kept(value: outflank_engine::reversi::record::RecordError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept() -> outflank_engine::reversi::record::Format { outflank_engine::reversi::record::Format::Transcript } }
{ fn kept() -> outflank_engine::reversi::record::Format { outflank_engine::reversi::record::Format::Pgn } }
{ fn kept() -> outflank_engine::reversi::record::Format { outflank_engine::reversi::record::Format::Ggf } }
{ fn kept() -> outflank_engine::reversi::record::Format { outflank_engine::reversi::record::Format::Obf } }
{ fn kept() -> outflank_engine::reversi::record::Format { outflank_engine::reversi::record::Format::Wthor } }
{ const fn kept(a0: outflank_engine::reversi::record::Format) -> &'static str { <outflank_engine::reversi::record::Format>::name(a0) } }
{ fn kept(value: outflank_engine::reversi::record::Format) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::GameFile) -> outflank_engine::reversi::record::Format { <outflank_engine::reversi::record::GameFile>::format(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::GameFile) -> &'s [outflank_engine::reversi::record::Record] { <outflank_engine::reversi::record::GameFile>::records(a0) } }
{ fn kept(a0: outflank_engine::reversi::record::GameFile) -> Vec<outflank_engine::reversi::record::Record> { <outflank_engine::reversi::record::GameFile>::into_records(a0) } }
{ fn kept(value: outflank_engine::reversi::record::GameFile) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &[u8]) -> std::result::Result<outflank_engine::reversi::record::GameFile, outflank_engine::reversi::record::RecordError> { outflank_engine::reversi::record::read(a0) } }
{ fn kept(a0: &[u8], a1: &outflank_engine::reversi::record::Names) -> std::result::Result<outflank_engine::reversi::record::GameFile, outflank_engine::reversi::record::RecordError> { outflank_engine::reversi::record::read_with_names(a0, a1) } }
{ const fn kept(a0: outflank_engine::reversi::Game, a1: outflank_engine::reversi::record::Notes) -> outflank_engine::reversi::record::Record { <outflank_engine::reversi::record::Record>::new(a0, a1) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::Record) -> &'s outflank_engine::reversi::Game { <outflank_engine::reversi::record::Record>::game(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::Record) -> &'s outflank_engine::reversi::record::Notes { <outflank_engine::reversi::record::Record>::notes(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::Record) -> Option<usize> { <outflank_engine::reversi::record::Record>::line(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::Record) -> Option<&'s outflank_engine::reversi::record::RecordError> { <outflank_engine::reversi::record::Record>::error(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::Record) -> String { <outflank_engine::reversi::record::Record>::to_transcript(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::Record) -> String { <outflank_engine::reversi::record::Record>::to_pgn(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::Record) -> String { <outflank_engine::reversi::record::Record>::to_ggf(a0) } }
{ fn kept(value: outflank_engine::reversi::record::Record) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::PositionRecord) -> usize { <outflank_engine::reversi::record::PositionRecord>::line(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::record::PositionRecord) -> outflank_engine::reversi::Setup { <outflank_engine::reversi::record::PositionRecord>::setup(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::PositionRecord) -> outflank_engine::reversi::Position { <outflank_engine::reversi::record::PositionRecord>::position(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::PositionRecord) -> &'s [(outflank_engine::reversi::Entry, i32)] { <outflank_engine::reversi::record::PositionRecord>::scores(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::record::PositionRecord) -> &'s str { <outflank_engine::reversi::record::PositionRecord>::comment(a0) } }
{ fn kept(value: outflank_engine::reversi::record::PositionRecord) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &[u8]) -> Vec<std::result::Result<outflank_engine::reversi::record::PositionRecord, outflank_engine::reversi::record::RecordError>> { outflank_engine::reversi::record::read_positions(a0) } }
{ fn kept(a0: &outflank_engine::reversi::Position) -> String { outflank_engine::reversi::record::write_position(a0) } }
{ fn kept(a0: &[u8]) -> bool { <outflank_engine::reversi::record::Names>::is_name_file(a0) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::record::Names, a1: &[u8]) -> std::result::Result<(), outflank_engine::reversi::record::RecordError> { <outflank_engine::reversi::record::Names>::add(a0, a1) } }
{ fn kept(value: outflank_engine::reversi::record::Names) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(f_0: Option<outflank_engine::reversi::Square>) -> outflank_engine::reversi::recursive::Event { outflank_engine::reversi::recursive::Event::Call(f_0) } }
{ fn kept(f_0: outflank_engine::reversi::Square) -> outflank_engine::reversi::recursive::Event { outflank_engine::reversi::recursive::Event::Flip(f_0) } }
{ fn kept(f_0: bool) -> outflank_engine::reversi::recursive::Event { outflank_engine::reversi::recursive::Event::Return(f_0) } }
{ fn kept(value: outflank_engine::reversi::recursive::Event) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &outflank_engine::reversi::Position, a1: outflank_engine::Color, a2: outflank_engine::reversi::Square, a3: outflank_engine::reversi::Direction) -> Vec<outflank_engine::reversi::recursive::Event> { outflank_engine::reversi::recursive::trace(a0, a1, a2, a3) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::ReplayError) -> usize { <outflank_engine::reversi::ReplayError>::number(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::ReplayError) -> std::ops::Range<usize> { <outflank_engine::reversi::ReplayError>::span(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::ReplayError) -> &'s str { <outflank_engine::reversi::ReplayError>::cause(a0) } }
{ fn kept(value: outflank_engine::reversi::ReplayError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
const _: outflank_engine::reversi::Budget = <outflank_engine::reversi::Budget>::PROOF;
const _: outflank_engine::reversi::Budget = <outflank_engine::reversi::Budget>::UNLIMITED;
{ const fn kept(a0: u64) -> outflank_engine::reversi::Budget { <outflank_engine::reversi::Budget>::nodes(a0) } }
{ const fn kept(a0: outflank_engine::reversi::Budget) -> u64 { <outflank_engine::reversi::Budget>::limit(a0) } }
{ fn kept(value: outflank_engine::reversi::Budget) -> impl Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::OutOfBudget) -> u32 { <outflank_engine::reversi::OutOfBudget>::empties(a0) } }
{ fn kept(value: outflank_engine::reversi::OutOfBudget) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept() -> outflank_engine::reversi::Direction { outflank_engine::reversi::Direction::Up } }
{ fn kept() -> outflank_engine::reversi::Direction { outflank_engine::reversi::Direction::UpRight } }
{ fn kept() -> outflank_engine::reversi::Direction { outflank_engine::reversi::Direction::Right } }
{ fn kept() -> outflank_engine::reversi::Direction { outflank_engine::reversi::Direction::DownRight } }
{ fn kept() -> outflank_engine::reversi::Direction { outflank_engine::reversi::Direction::Down } }
{ fn kept() -> outflank_engine::reversi::Direction { outflank_engine::reversi::Direction::DownLeft } }
{ fn kept() -> outflank_engine::reversi::Direction { outflank_engine::reversi::Direction::Left } }
{ fn kept() -> outflank_engine::reversi::Direction { outflank_engine::reversi::Direction::UpLeft } }
{ fn kept(value: outflank_engine::reversi::Direction) { match value { outflank_engine::reversi::Direction::Up { .. } | outflank_engine::reversi::Direction::UpRight { .. } | outflank_engine::reversi::Direction::Right { .. } | outflank_engine::reversi::Direction::DownRight { .. } | outflank_engine::reversi::Direction::Down { .. } | outflank_engine::reversi::Direction::DownLeft { .. } | outflank_engine::reversi::Direction::Left { .. } | outflank_engine::reversi::Direction::UpLeft { .. } => {} } } }
const _: [outflank_engine::reversi::Direction; 8] = <outflank_engine::reversi::Direction>::ALL;
{ const fn kept(a0: outflank_engine::reversi::Direction) -> outflank_engine::reversi::Direction { <outflank_engine::reversi::Direction>::opposite(a0) } }
{ fn kept(value: outflank_engine::reversi::Direction) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(f_0: Vec<outflank_engine::reversi::Square>) -> outflank_engine::reversi::Fate { outflank_engine::reversi::Fate::Flips(f_0) } }
{ fn kept(f_0: outflank_engine::reversi::Stability) -> outflank_engine::reversi::Fate { outflank_engine::reversi::Fate::Stable(f_0) } }
{ fn kept() -> outflank_engine::reversi::Fate { outflank_engine::reversi::Fate::Unknown } }
{ fn kept(value: outflank_engine::reversi::Fate) { match value { outflank_engine::reversi::Fate::Flips { .. } | outflank_engine::reversi::Fate::Stable { .. } | outflank_engine::reversi::Fate::Unknown { .. } => {} } } }
{ fn kept(value: outflank_engine::reversi::Fate) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept() -> outflank_engine::reversi::Stability { outflank_engine::reversi::Stability::Corner } }
{ fn kept() -> outflank_engine::reversi::Stability { outflank_engine::reversi::Stability::GameOver } }
{ fn kept(f_0: outflank_engine::reversi::Square) -> outflank_engine::reversi::Stability { outflank_engine::reversi::Stability::JoinedToCorner(f_0) } }
{ fn kept() -> outflank_engine::reversi::Stability { outflank_engine::reversi::Stability::FullEdge } }
{ fn kept() -> outflank_engine::reversi::Stability { outflank_engine::reversi::Stability::SafeOnEdge } }
{ fn kept() -> outflank_engine::reversi::Stability { outflank_engine::reversi::Stability::FullLines } }
{ fn kept() -> outflank_engine::reversi::Stability { outflank_engine::reversi::Stability::Sheltered } }
{ fn kept() -> outflank_engine::reversi::Stability { outflank_engine::reversi::Stability::NoContinuation } }
{ fn kept(value: outflank_engine::reversi::Stability) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &outflank_engine::reversi::Position, a1: outflank_engine::reversi::Square, a2: outflank_engine::reversi::Budget) -> outflank_engine::reversi::Fate { outflank_engine::reversi::fate(a0, a1, a2) } }
{ fn kept(a0: &outflank_engine::reversi::Position) -> outflank_engine::reversi::SquareSet { outflank_engine::reversi::stable_discs(a0) } }
{ const fn kept(a0: outflank_engine::reversi::Position) -> outflank_engine::reversi::Game { <outflank_engine::reversi::Game>::new(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Game) -> outflank_engine::reversi::Position { <outflank_engine::reversi::Game>::start(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Game) -> &'s [outflank_engine::reversi::Move] { <outflank_engine::reversi::Game>::moves(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Game) -> outflank_engine::reversi::Position { <outflank_engine::reversi::Game>::position(a0) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Game, a1: outflank_engine::reversi::Square) -> std::result::Result<outflank_engine::reversi::Move, outflank_engine::reversi::IllegalMove> { <outflank_engine::reversi::Game>::play(a0, a1) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Game) -> Option<outflank_engine::reversi::Move> { <outflank_engine::reversi::Game>::undo(a0) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Game, a1: &str) -> std::result::Result<(), outflank_engine::reversi::ReplayError> { <outflank_engine::reversi::Game>::replay(a0, a1) } }
{ fn kept(value: outflank_engine::reversi::Game) -> impl Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = outflank_engine::reversi::ReplayError> { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::IllegalMove) -> outflank_engine::reversi::Square { <outflank_engine::reversi::IllegalMove>::square(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::IllegalMove) -> outflank_engine::reversi::Reason { <outflank_engine::reversi::IllegalMove>::reason(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::IllegalMove) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::IllegalMove>::line(a0) } }
{ fn kept(value: outflank_engine::reversi::IllegalMove) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept() -> outflank_engine::reversi::Reason { outflank_engine::reversi::Reason::GameOver } }
{ fn kept() -> outflank_engine::reversi::Reason { outflank_engine::reversi::Reason::Taken } }
{ fn kept() -> outflank_engine::reversi::Reason { outflank_engine::reversi::Reason::TouchesNothing } }
{ fn kept() -> outflank_engine::reversi::Reason { outflank_engine::reversi::Reason::TouchesOnlyOwn } }
{ fn kept(f_0: outflank_engine::reversi::Square) -> outflank_engine::reversi::Reason { outflank_engine::reversi::Reason::Gap(f_0) } }
{ fn kept() -> outflank_engine::reversi::Reason { outflank_engine::reversi::Reason::OffBoard } }
{ fn kept(value: outflank_engine::reversi::Reason) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Move) -> outflank_engine::Color { <outflank_engine::reversi::Move>::side(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Move) -> outflank_engine::reversi::Square { <outflank_engine::reversi::Move>::square(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Move) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::Move>::flips(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Move) -> impl Iterator<Item = outflank_engine::reversi::Ray> + use<> { <outflank_engine::reversi::Move>::rays(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Move) -> Option<outflank_engine::Color> { <outflank_engine::reversi::Move>::skipped(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Move) -> outflank_engine::reversi::Position { <outflank_engine::reversi::Move>::after(a0) } }
{ fn kept(value: outflank_engine::reversi::Move) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Ray) -> outflank_engine::reversi::Direction { <outflank_engine::reversi::Ray>::direction(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Ray) -> &'s [outflank_engine::reversi::Square] { <outflank_engine::reversi::Ray>::discs(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Ray) -> outflank_engine::reversi::Square { <outflank_engine::reversi::Ray>::anchor(a0) } }
{ fn kept(value: outflank_engine::reversi::Ray) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(f_0: outflank_engine::reversi::Square) -> outflank_engine::reversi::Entry { outflank_engine::reversi::Entry::Place(f_0) } }
{ fn kept() -> outflank_engine::reversi::Entry { outflank_engine::reversi::Entry::Pass } }
{ fn kept(value: outflank_engine::reversi::Entry) { match value { outflank_engine::reversi::Entry::Place { .. } | outflank_engine::reversi::Entry::Pass { .. } => {} } } }
{ fn kept(value: outflank_engine::reversi::Entry) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::NotationError) -> std::ops::Range<usize> { <outflank_engine::reversi::NotationError>::span(a0) } }
{ fn kept(value: outflank_engine::reversi::NotationError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(value: outflank_engine::reversi::WrittenMove) { if let outflank_engine::reversi::WrittenMove { entry: f_entry, span: f_span, .. } = value { let f_entry: outflank_engine::reversi::Entry = f_entry; let f_span: std::ops::Range<usize> = f_span; } } }
{ fn kept(value: outflank_engine::reversi::WrittenMove) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: &str) -> impl Iterator<Item = std::result::Result<outflank_engine::reversi::WrittenMove, outflank_engine::reversi::NotationError>> { outflank_engine::reversi::parse_moves(a0) } }
{ fn kept(a0: &outflank_engine::reversi::Position, a1: u32) -> u64 { outflank_engine::reversi::perft(a0, a1) } }
const _: outflank_engine::reversi::Level = <outflank_engine::reversi::Level>::LOWEST;
const _: outflank_engine::reversi::Level = <outflank_engine::reversi::Level>::TOP;
{ const fn kept(a0: u8) -> Option<outflank_engine::reversi::Level> { <outflank_engine::reversi::Level>::new(a0) } }
{ fn kept() -> impl std::iter::DoubleEndedIterator<Item = outflank_engine::reversi::Level> { <outflank_engine::reversi::Level>::all() } }
{ const fn kept(a0: outflank_engine::reversi::Level) -> u8 { <outflank_engine::reversi::Level>::number(a0) } }
{ const fn kept(a0: outflank_engine::reversi::Level) -> &'static str { <outflank_engine::reversi::Level>::name(a0) } }
{ const fn kept(a0: outflank_engine::reversi::Level) -> &'static str { <outflank_engine::reversi::Level>::description(a0) } }
{ fn kept(value: outflank_engine::reversi::Level) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(a0: outflank_engine::reversi::Level, a1: u64) -> outflank_engine::reversi::Player { <outflank_engine::reversi::Player>::new(a0, a1) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Player, a1: &outflank_engine::reversi::Position) -> Option<outflank_engine::reversi::MoveValue> { <outflank_engine::reversi::Player>::choose(a0, a1) } }
{ fn kept(value: outflank_engine::reversi::Player) -> impl Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept() -> outflank_engine::reversi::Position { <outflank_engine::reversi::Position>::opening() } }
{ fn kept(a0: outflank_engine::reversi::Setup) -> std::result::Result<outflank_engine::reversi::Position, outflank_engine::reversi::SetupError> { <outflank_engine::reversi::Position>::from_setup(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Position) -> Option<outflank_engine::Color> { <outflank_engine::reversi::Position>::turn(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position, a1: outflank_engine::Color) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::Position>::squares_of(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::Position>::empty_squares(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position, a1: outflank_engine::reversi::Square) -> Option<outflank_engine::Color> { <outflank_engine::reversi::Position>::disc_at(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position) -> outflank_engine::ByColor<u32> { <outflank_engine::reversi::Position>::discs(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::Position>::legal_moves(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position, a1: outflank_engine::Color) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::Position>::moves_for(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position, a1: outflank_engine::Color) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::Position>::frontier(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position, a1: outflank_engine::reversi::Square) -> std::result::Result<outflank_engine::reversi::Move, outflank_engine::reversi::IllegalMove> { <outflank_engine::reversi::Position>::play(a0, a1) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position) -> impl Iterator<Item = outflank_engine::reversi::Move> + use<> { <outflank_engine::reversi::Position>::moves(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position) -> Option<outflank_engine::Outcome> { <outflank_engine::reversi::Position>::outcome(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Position) -> Option<outflank_engine::ByColor<u32>> { <outflank_engine::reversi::Position>::tournament_score(a0) } }
{ fn kept(value: outflank_engine::reversi::Position) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(f_discs: outflank_engine::ByColor<outflank_engine::reversi::SquareSet>, f_turn: outflank_engine::Color) -> outflank_engine::reversi::Setup { outflank_engine::reversi::Setup { discs: f_discs, turn: f_turn } } }
{ fn kept(value: outflank_engine::reversi::Setup) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(value: outflank_engine::reversi::SetupError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::BestMoves) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::BestMoves>::moves(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::BestMoves) -> i32 { <outflank_engine::reversi::BestMoves>::score(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::BestMoves) -> outflank_engine::reversi::Solution { <outflank_engine::reversi::BestMoves>::solution(a0) } }
{ fn kept(value: outflank_engine::reversi::BestMoves) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::MoveValue) -> outflank_engine::reversi::Square { <outflank_engine::reversi::MoveValue>::square(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::MoveValue) -> f64 { <outflank_engine::reversi::MoveValue>::discs(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::MoveValue) -> bool { <outflank_engine::reversi::MoveValue>::is_exact(a0) } }
{ fn kept(value: outflank_engine::reversi::MoveValue) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
const _: u64 = outflank_engine::reversi::SEARCH_VERSION;
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::ScoredMove) -> outflank_engine::reversi::Square { <outflank_engine::reversi::ScoredMove>::square(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::ScoredMove) -> i32 { <outflank_engine::reversi::ScoredMove>::score(a0) } }
{ fn kept(value: outflank_engine::reversi::ScoredMove) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Solution) -> i32 { <outflank_engine::reversi::Solution>::score(a0) } }
{ fn kept<'s>(a0: &'s outflank_engine::reversi::Solution) -> outflank_engine::ByColor<u32> { <outflank_engine::reversi::Solution>::discs(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Solution) -> Option<outflank_engine::reversi::Square> { <outflank_engine::reversi::Solution>::best_move(a0) } }
{ const fn kept<'s>(a0: &'s outflank_engine::reversi::Solution) -> u64 { <outflank_engine::reversi::Solution>::nodes(a0) } }
{ fn kept(value: outflank_engine::reversi::Solution) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Solver, a1: &outflank_engine::reversi::Position, a2: outflank_engine::reversi::Budget) -> Vec<outflank_engine::reversi::MoveValue> { <outflank_engine::reversi::Solver>::analyze(a0, a1, a2) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Solver, a1: &outflank_engine::reversi::Position, a2: outflank_engine::reversi::Budget) -> std::result::Result<outflank_engine::reversi::Solution, outflank_engine::reversi::OutOfBudget> { <outflank_engine::reversi::Solver>::solve(a0, a1, a2) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Solver, a1: &outflank_engine::reversi::Position, a2: outflank_engine::reversi::Budget) -> std::result::Result<outflank_engine::reversi::BestMoves, outflank_engine::reversi::OutOfBudget> { <outflank_engine::reversi::Solver>::best_moves(a0, a1, a2) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Solver, a1: &outflank_engine::reversi::Position, a2: outflank_engine::reversi::Budget) -> std::result::Result<Vec<outflank_engine::reversi::ScoredMove>, outflank_engine::reversi::OutOfBudget> { <outflank_engine::reversi::Solver>::score_moves(a0, a1, a2) } }
{ fn kept<'s>(a0: &'s mut outflank_engine::reversi::Solver, a1: &outflank_engine::reversi::Position, a2: outflank_engine::reversi::Budget) -> std::result::Result<Vec<outflank_engine::reversi::Square>, outflank_engine::reversi::OutOfBudget> { <outflank_engine::reversi::Solver>::principal_line(a0, a1, a2) } }
{ fn kept() -> outflank_engine::reversi::Solver { <outflank_engine::reversi::Solver>::new() } }
{ fn kept(a0: outflank_engine::reversi::Solver, a1: usize) -> outflank_engine::reversi::Solver { <outflank_engine::reversi::Solver>::with_memory(a0, a1) } }
{ fn kept(a0: outflank_engine::reversi::Solver, a1: usize) -> outflank_engine::reversi::Solver { <outflank_engine::reversi::Solver>::with_threads(a0, a1) } }
{ fn kept(value: outflank_engine::reversi::Solver) -> impl Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(value: outflank_engine::reversi::ParseSquareError) -> impl Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ const fn kept(a0: u8, a1: u8) -> Option<outflank_engine::reversi::Square> { <outflank_engine::reversi::Square>::new(a0, a1) } }
{ const fn kept(a0: usize) -> Option<outflank_engine::reversi::Square> { <outflank_engine::reversi::Square>::from_index(a0) } }
{ const fn kept(a0: outflank_engine::reversi::Square) -> usize { <outflank_engine::reversi::Square>::index(a0) } }
{ const fn kept(a0: outflank_engine::reversi::Square) -> u8 { <outflank_engine::reversi::Square>::column(a0) } }
{ const fn kept(a0: outflank_engine::reversi::Square) -> u8 { <outflank_engine::reversi::Square>::row(a0) } }
{ const fn kept(a0: outflank_engine::reversi::Square, a1: outflank_engine::reversi::Direction) -> Option<outflank_engine::reversi::Square> { <outflank_engine::reversi::Square>::step(a0, a1) } }
{ fn kept(a0: outflank_engine::reversi::Square, a1: outflank_engine::reversi::Direction) -> impl Iterator<Item = outflank_engine::reversi::Square> { <outflank_engine::reversi::Square>::toward(a0, a1) } }
{ fn kept(value: outflank_engine::reversi::Square) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = outflank_engine::reversi::ParseSquareError> { value } }
{ fn kept(value: outflank_engine::reversi::SquareSet) -> impl std::convert::From<outflank_engine::reversi::Square> + std::iter::FromIterator<outflank_engine::reversi::Square> { value } }
const _: outflank_engine::reversi::SquareSet = <outflank_engine::reversi::SquareSet>::EMPTY;
const _: outflank_engine::reversi::SquareSet = <outflank_engine::reversi::SquareSet>::ALL;
const _: outflank_engine::reversi::SquareSet = <outflank_engine::reversi::SquareSet>::CORNERS;
const _: outflank_engine::reversi::SquareSet = <outflank_engine::reversi::SquareSet>::X_SQUARES;
const _: outflank_engine::reversi::SquareSet = <outflank_engine::reversi::SquareSet>::C_SQUARES;
const _: outflank_engine::reversi::SquareSet = <outflank_engine::reversi::SquareSet>::EDGES;
{ const fn kept(a0: u64) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::SquareSet>::from_bits(a0) } }
{ const fn kept(a0: outflank_engine::reversi::SquareSet) -> u64 { <outflank_engine::reversi::SquareSet>::bits(a0) } }
{ const fn kept(a0: outflank_engine::reversi::SquareSet) -> u32 { <outflank_engine::reversi::SquareSet>::len(a0) } }
{ const fn kept(a0: outflank_engine::reversi::SquareSet) -> bool { <outflank_engine::reversi::SquareSet>::is_empty(a0) } }
{ const fn kept(a0: outflank_engine::reversi::SquareSet, a1: outflank_engine::reversi::Square) -> bool { <outflank_engine::reversi::SquareSet>::contains(a0, a1) } }
{ const fn kept(a0: outflank_engine::reversi::SquareSet) -> outflank_engine::reversi::Squares { <outflank_engine::reversi::SquareSet>::iter(a0) } }
{ const fn kept(a0: outflank_engine::reversi::SquareSet) -> outflank_engine::reversi::SquareSet { <outflank_engine::reversi::SquareSet>::neighbours(a0) } }
{ fn kept(a0: outflank_engine::reversi::SquareSet) -> impl Iterator<Item = outflank_engine::reversi::SquareSet> { <outflank_engine::reversi::SquareSet>::regions(a0) } }
{ fn kept(value: outflank_engine::reversi::SquareSet) -> impl Clone + Copy + Default + Eq + IntoIterator<Item = outflank_engine::reversi::Square, IntoIter = outflank_engine::reversi::Squares> + PartialEq + Send + Sync + Unpin + std::convert::From<outflank_engine::reversi::Square> + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::iter::FromIterator<outflank_engine::reversi::Square> + std::ops::BitAnd<Output = outflank_engine::reversi::SquareSet> + std::ops::BitOr<Output = outflank_engine::reversi::SquareSet> + std::ops::BitOrAssign + std::ops::BitXor<Output = outflank_engine::reversi::SquareSet> + std::ops::Not<Output = outflank_engine::reversi::SquareSet> + std::ops::Sub<Output = outflank_engine::reversi::SquareSet> + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept(value: outflank_engine::reversi::Squares) -> impl Clone + Iterator<Item = outflank_engine::reversi::Square> + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<T>(f_black: T, f_white: T) -> outflank_engine::ByColor<T> { outflank_engine::ByColor { black: f_black, white: f_white } } }
{ fn kept<T>(a0: impl std::ops::FnMut(outflank_engine::Color) -> T) -> outflank_engine::ByColor<T> { <outflank_engine::ByColor<T>>::from_fn(a0) } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl Send where T: Send { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl Sync where T: Sync { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl Unpin where T: Unpin { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl Clone where T: Clone { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl Copy where T: Copy { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl std::fmt::Debug where T: std::fmt::Debug { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl Default where T: Default { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl PartialEq where T: PartialEq { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl Eq where T: Eq { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl std::hash::Hash where T: std::hash::Hash { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl std::ops::Index<outflank_engine::Color, Output = T> + std::ops::IndexMut<outflank_engine::Color> { value } }
{ fn kept() -> outflank_engine::Color { outflank_engine::Color::Black } }
{ fn kept() -> outflank_engine::Color { outflank_engine::Color::White } }
{ fn kept(value: outflank_engine::Color) { match value { outflank_engine::Color::Black { .. } | outflank_engine::Color::White { .. } => {} } } }
const _: [outflank_engine::Color; 2] = <outflank_engine::Color>::ALL;
{ const fn kept(a0: outflank_engine::Color) -> outflank_engine::Color { <outflank_engine::Color>::opponent(a0) } }
{ const fn kept(a0: outflank_engine::Color) -> &'static str { <outflank_engine::Color>::key(a0) } }
{ fn kept(value: outflank_engine::Color) -> impl Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<T>(value: outflank_engine::ByColor<T>) -> impl std::ops::Index<outflank_engine::Color, Output = T> + std::ops::IndexMut<outflank_engine::Color> { value } }
{ fn kept(f_0: outflank_engine::Color) -> outflank_engine::Outcome { outflank_engine::Outcome::Win(f_0) } }
{ fn kept() -> outflank_engine::Outcome { outflank_engine::Outcome::Draw } }
{ fn kept(value: outflank_engine::Outcome) { match value { outflank_engine::Outcome::Win { .. } | outflank_engine::Outcome::Draw { .. } => {} } } }
{ fn kept(value: outflank_engine::Outcome) -> impl Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
const _: u32 = outflank_engine::RULES_VERSION;
}
