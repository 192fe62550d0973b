//! The page's logic without a browser.

mod backups;
mod by_link;
mod computer;
mod endings;
mod failures;
mod hints;
mod imports;
mod links;
mod live;
mod live_chaos;
mod live_outages;
mod my_games;
mod network;
mod preferences;
mod profile;
mod puzzle_progress;
mod puzzle_sets;
mod puzzles;
mod random_play;
mod read_out;
mod review;
mod rule_sets;
mod saves;
mod score;
#[path = "../common/seeded.rs"]
mod seeded;
mod settings;
mod side_lines;
mod tab;
mod turns;
mod two_tabs;
