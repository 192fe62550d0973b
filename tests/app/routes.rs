//! Screens and sheets: what Back closes, and what a reload returns to.

use tictactoe::internal::{App, Event, Route};

use crate::events::{A_WINS, B_WINS, SOLVE_MISTAKE, board};
use crate::tab::Tab;

fn settings() -> Route {
    Route::Dialog("settings".into())
}

#[test]
fn back_closes_the_sheet_or_screen_on_top_and_a_reload_returns_to_it() {
    let mut tab = Tab::at("moves=b2b1a1c3a3a2c1");
    let game = tab.reload().view();
    tab.send(Event::Review)
        .settle()
        .send(SOLVE_MISTAKE)
        .go(settings());
    let mut routes = tab.app.routes();
    assert!(matches!(
        routes[..],
        [Route::Review(..), Route::Puzzle(_), Route::Dialog(_)]
    ));
    while !routes.is_empty() {
        assert_eq!(tab.reload().app.routes(), routes);
        routes.pop();
        assert_eq!(tab.send(Event::Close).app.routes(), routes);
    }
    assert_eq!(tab.send(Event::Close).view(), game);
}

#[test]
fn one_sheet_takes_the_place_of_another() {
    let mut tab = Tab::first_visit();
    assert_eq!(
        tab.go(settings()).go(Route::MyGames).app.routes(),
        [Route::MyGames]
    );
    assert_eq!(tab.send(Event::Close).app.routes(), []);
}

#[test]
fn a_new_tab_has_its_board_and_its_score_before_the_database_has_answered() {
    let mut tab = Tab::at("board=4x4x3");
    tab.play(A_WINS).send(board(3, 3, 3)).play_games(1, B_WINS);
    tab.memory.own.borrow_mut().clear();
    let (app, _) = App::open(tab.memory.store(), true);
    assert_eq!(app.view(), tab.view());
}
