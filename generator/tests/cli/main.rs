//! The generator, tested through the `outflank` binary on courses written for each test.

mod audit;
mod checking;
mod commands;
mod course;
mod files_as_saved;
mod find;
mod gallery;
mod host;
mod install;
mod jumbles;
mod languages;
mod lessons_as_typed;
mod links;
mod manual;
mod output;
mod pages;
mod promises;
mod prose;
mod puzzles;
mod review;
mod search;
mod search_commands;
mod slips;
mod templates;
mod terminal;
mod worksheets;
