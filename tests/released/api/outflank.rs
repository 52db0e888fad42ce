// Written by `cargo xtask promise`. A line that no longer compiles is a broken promise.
{
{ fn kept(a0: impl std::convert::AsRef<std::path::Path>, a1: impl std::convert::AsRef<std::path::Path>) -> outflank::Report { outflank::build(a0, a1) } }
{ fn kept(a0: impl std::convert::AsRef<std::path::Path>) -> outflank::Report { outflank::check(a0) } }
{ fn kept<'s>(a0: &'s outflank::Problem) -> &'s std::path::Path { <outflank::Problem>::file(a0) } }
{ fn kept<'s>(a0: &'s outflank::Problem) -> usize { <outflank::Problem>::line(a0) } }
{ fn kept<'s>(a0: &'s outflank::Problem) -> usize { <outflank::Problem>::column(a0) } }
{ fn kept<'s>(a0: &'s outflank::Problem) -> bool { <outflank::Problem>::is_error(a0) } }
{ fn kept<'s>(a0: &'s outflank::Problem) -> &'s str { <outflank::Problem>::message(a0) } }
{ fn kept(value: outflank::Problem) -> impl Clone + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
{ fn kept<'s>(a0: &'s outflank::Report) -> bool { <outflank::Report>::is_ok(a0) } }
{ fn kept<'s>(a0: &'s outflank::Report) -> &'s [outflank::Problem] { <outflank::Report>::problems(a0) } }
{ fn kept(value: outflank::Report) -> impl Clone + Default + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe { value } }
}
