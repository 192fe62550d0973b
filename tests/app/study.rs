//! A study: its lines, notes, set-up, engine and storage.

use tictactoe::internal::{
    App, Event, GameFilter, Markup, MyGamesEvent, Panel, Press, ResultFilter, ReviewEvent, Route,
    SetUpEvent, SheetView, Step, StudyEvent, StudyView,
};
use tictactoe::{Player, RecordFormat};

use crate::events::{A_WINS, stepped};
use crate::tab::Tab;

const GOMOKU: &str = "board=15x15x5&view=study";

impl Tab {
    fn study(&self) -> StudyView {
        match self.view().panel {
            Panel::Study(study) => *study,
            other => panic!("the panel is {other:?}"),
        }
    }

    fn tool(&mut self, event: StudyEvent) -> &mut Self {
        self.send(Event::Study(event))
    }

    fn set_up(&mut self, event: SetUpEvent) -> &mut Self {
        self.tool(StudyEvent::SetUp(event))
    }

    /// The rows of the list, with a dash for each variation that a row lies within.
    fn rows(&self) -> String {
        let rows = self.study().rows.into_iter().map(|row| {
            let cells = Vec::from_iter(row.moves.iter().map(|it| it.view.cell.to_string()));
            "-".repeat(row.depth) + &cells.join(" ")
        });
        Vec::from_iter(rows).join(" | ")
    }

    fn titles(&mut self) -> Vec<String> {
        let mut titles = Vec::from_iter(self.my_games().games.iter().map(|it| it.title.clone()));
        titles.sort();
        titles
    }

    fn found(&mut self, filter: GameFilter) -> usize {
        self.open_my_games();
        self.send(Event::MyGames(MyGamesEvent::Filter(filter)));
        let Some(SheetView::MyGames(view)) = self.app.sheet_view() else {
            panic!("My games has closed");
        };
        self.send(Event::Close);
        view.games.len()
    }
}

fn with_a_variation() -> Tab {
    let mut tab = Tab::at(GOMOKU);
    tab.play("h8 i7 g6")
        .send(stepped(Step::To(1)))
        .play("h7 i9");
    tab
}

#[test]
fn a_link_opens_a_study_over_the_game_and_nothing_is_stored_until_it_changes() {
    let mut tab = Tab::first_visit();
    tab.play("b2").open("board=15x15x5&moves=h8i7&view=study");
    assert_eq!(
        (tab.rows(), tab.reload().rows()),
        ("h8 i7".into(), "h8 i7".into())
    );
    assert_eq!(tab.close_all().link(), "board=3x3x3&moves=b2");
    assert_eq!(tab.listed().len(), 1);
}

#[test]
fn a_variation_is_promoted_or_deleted_and_undo_is_the_way_back() {
    let mut tab = with_a_variation();
    assert_eq!(tab.rows(), "h8 i7 | -h7 i9 | g6");
    assert_eq!(tab.tool(StudyEvent::Promote).rows(), "h8 h7 | -i7 g6 | i9");
    assert_eq!(tab.link(), "board=15x15x5&moves=h8h7i9");
    assert_eq!(
        tab.send(stepped(Step::Back))
            .tool(StudyEvent::Delete)
            .rows(),
        "h8 i7 | g6"
    );
    assert_eq!(tab.send(Event::Undo).rows(), "h8 h7 | -i7 g6 | i9");
    assert_eq!(tab.send(Event::Undo).rows(), "h8 i7 | -h7 i9 | g6");
    assert_eq!(
        tab.send(Event::Redo).send(Event::Redo).reload().rows(),
        "h8 i7 | g6"
    );
}

#[test]
fn a_step_back_and_on_stays_in_its_variation() {
    let mut tab = with_a_variation();
    tab.send(stepped(Step::To(0)))
        .send(stepped(Step::On))
        .send(stepped(Step::On));
    assert_eq!(tab.link(), "board=15x15x5&moves=h8h7");
    tab.tool(StudyEvent::SwitchLine { is_next: true });
    assert_eq!(tab.link(), "board=15x15x5&moves=h8i7");
}

#[test]
fn a_title_and_a_comment_are_saved_as_typed_and_travel_in_a_backup() {
    let (title, comment) = ("Zoë's <b>trap</b> ]", "First line\n\\second]");
    let mut tab = with_a_variation();
    tab.tool(StudyEvent::Title(title.into()))
        .tool(StudyEvent::Comment(comment.into()));
    let mut other = Tab::first_visit();
    other.choose_file(App::restore, &tab.reload().backup());
    other.with_listed(0, MyGamesEvent::Open);
    for study in [tab.study(), other.study()] {
        assert_eq!((&*study.title, &*study.comment), (title, comment));
    }
    assert_eq!(other.rows(), tab.rows());
    tab.tool(StudyEvent::Comment("x".repeat(10_001)));
    assert_eq!(
        tab.message(),
        "That text is too long. The limit is 10000 characters."
    );
    assert_eq!(tab.study().comment, comment);
}

#[test]
fn an_older_backup_brings_back_no_deleted_line() {
    let mut tab = with_a_variation();
    let backup = tab.backup();
    tab.send(stepped(Step::Back))
        .tool(StudyEvent::Delete)
        .close_all();
    tab.choose_file(App::restore, &backup);
    assert_eq!(tab.listed().len(), 1);
    assert_eq!(tab.with_listed(0, MyGamesEvent::Open).rows(), "h8 i7 | g6");
}

#[test]
fn two_tabs_that_change_one_study_lose_nothing() {
    let mut one = with_a_variation();
    one.send(Event::Tick);
    let mut two = one.beside();
    two.with_listed(0, MyGamesEvent::Open);
    for round in ["", "!"] {
        one.tool(StudyEvent::Title(format!("one{round}")))
            .send(Event::Tick);
        two.tool(StudyEvent::Title(format!("two{round}")))
            .send(Event::Tick);
    }
    assert_eq!(one.close_all().titles(), ["one!", "two!"]);
}

#[test]
fn a_game_is_studied_in_a_copy_which_is_found_again() {
    let mut tab = Tab::first_visit();
    tab.play(A_WINS)
        .send(Event::Review)
        .send(Event::InReview(ReviewEvent::OpenStudy));
    tab.send(stepped(Step::To(1)))
        .tool(StudyEvent::Delete)
        .send(Event::Undo);
    tab.tool(StudyEvent::Title("Mine".into())).close_all();
    assert_eq!(
        (tab.status(), tab.score()),
        ("Winner: Player A".into(), vec![1, 0, 0])
    );
    tab.send(Event::Review)
        .send(Event::InReview(ReviewEvent::OpenStudy));
    assert_eq!(tab.study().title, "Mine");
    assert_eq!(tab.close_all().titles(), ["", "Mine"]);
}

#[test]
fn a_game_without_hints_is_not_given_to_the_engine_before_its_end() {
    let mut tab = Tab::at("hints=off&moves=b2a1");
    let route = tab.app.study_of_game();
    assert_eq!(
        tab.go(route).message(),
        "This game can be studied once it has ended."
    );
    assert!(tab.app.routes().is_empty());
}

#[test]
fn to_set_up_the_position_on_show_changes_nothing() {
    let mut tab = Tab::at("moves=b2a1&view=study");
    tab.tool(StudyEvent::BeginSetUp).play("c3 c3");
    tab.tool(StudyEvent::SetUp(SetUpEvent::Done));
    assert_eq!(
        (tab.link(), tab.study().set_up),
        ("board=3x3x3&moves=b2a1".into(), None)
    );
    assert!(tab.close_all().my_games().games.is_empty());
}

#[test]
fn a_file_of_stones_that_were_set_up_and_moves_opens_as_a_study() {
    let mut tab = Tab::first_visit();
    assert!(tab.paste("(;GM[4]AB[aa][bb];W[hh])").study().rows.len() == 1);
}

#[test]
fn a_line_that_is_set_up_wins_nothing() {
    let mut tab = Tab::at("view=study");
    tab.tool(StudyEvent::BeginSetUp).play("a1 b1 c1");
    assert!(tab.message().starts_with("Not possible"));
    assert_eq!(tab.status(), "Turn: Player A");
}

#[test]
fn quick_taps_set_up_a_row_and_back_keeps_it() {
    let mut tab = Tab::at(GOMOKU);
    tab.tool(StudyEvent::BeginSetUp);
    for cell in ["d4", "e4", "f4", "f4"] {
        tab.send(Event::Press(Press {
            cell: cell.parse().unwrap(),
            is_repeat: true,
            is_imprecise: true,
        }));
    }
    assert_eq!(tab.marks(), 3);
    let id = tab.close_all().settle().my_games().games[0].id;
    assert_eq!(
        tab.go(Route::Study(Some(id), String::new(), None)).marks(),
        3
    );
}

#[test]
fn a_reload_keeps_a_position_that_is_being_set_up_even_an_impossible_one() {
    let mut tab = Tab::at("view=study");
    tab.tool(StudyEvent::BeginSetUp)
        .play("a1 b1 c1")
        .set_up(SetUpEvent::Mover(Player::B));
    let set_up = tab.reload().study().set_up.unwrap();
    assert_eq!(
        (tab.marks(), set_up.mover, set_up.is_possible),
        (3, Player::B, false)
    );
    tab.play("c1").reload().close_all();
    assert_eq!(
        tab.with_listed(0, MyGamesEvent::Open).link(),
        "position=AA.......&board=3x3x3&first=B"
    );
}

#[test]
fn a_file_of_a_position_or_a_study_opens_as_one_and_again_from_my_games() {
    for (nodes, is_study) in [
        ("AB[hh]AW[ii]PL[B]LB[gg:A]", true),
        ("GN[Openings];B[hh](;W[ii]C[Good])(;W[hi])", true),
        ("GN[Round 1]PB[Ann]PW[Bo];B[hh]", false),
        (";B[hh]", false),
    ] {
        let mut tab = Tab::at("");
        let shows_study = |tab: &mut Tab| matches!(tab.settle().view().panel, Panel::Study(_));
        assert_eq!(
            shows_study(tab.paste(&format!("(;GM[4]SZ[15]{nodes})"))),
            is_study,
            "{nodes}"
        );
        let id = tab.close_all().my_games().games[0].id;
        assert_eq!(
            shows_study(tab.go(Route::Game(id, None))),
            is_study,
            "{nodes}"
        );
    }
}

#[test]
fn a_position_is_set_up_refused_while_impossible_and_played_against_the_computer() {
    let mut tab = Tab::at("view=study");
    tab.tool(StudyEvent::BeginSetUp)
        .play("a1 b1 c1")
        .set_up(SetUpEvent::Done);
    assert_eq!(
        tab.message(),
        "Not possible: the line from a1 to c1 has already ended the game."
    );
    tab.play("c1")
        .set_up(SetUpEvent::Brush(Some(Player::B)))
        .play("b2");
    tab.set_up(SetUpEvent::Mover(Player::B))
        .set_up(SetUpEvent::Done);
    let link = "position=AA..B....&board=3x3x3&first=B";
    assert_eq!(tab.reload().link(), link);
    tab.tool(StudyEvent::PlayComputer).play("c1").settle();
    assert_eq!(tab.marks(), 5);
    assert_eq!(tab.send(Event::Restart).marks(), 3);
    assert_eq!(Tab::at(link).status(), "Turn: Player B");
}

#[test]
fn a_new_position_leaves_the_old_study_whole() {
    let mut tab = with_a_variation();
    tab.tool(StudyEvent::BeginSetUp)
        .play("a1")
        .set_up(SetUpEvent::Done);
    assert_eq!((tab.marks(), tab.rows()), (4, String::new()));
    assert_eq!(
        tab.close_all().with_listed(1, MyGamesEvent::Open).rows(),
        "h8 i7 | -h7 i9 | g6"
    );
}

#[test]
fn the_engine_proves_previews_and_plays_a_line() {
    let mut tab = Tab::at("moves=a1b1&view=study");
    tab.tool(StudyEvent::ToggleEngine).settle();
    let engine = tab.study().engine;
    let verdicts = Vec::from_iter(engine.moves.iter().map(|it| tab.words(&it.verdict())));
    assert_eq!(
        verdicts,
        ["Wins in 3", "Wins in 3", "Wins in 3", "Draws", "Draws"]
    );
    assert_eq!(tab.words(&engine.end.unwrap()), "Proved.");
    assert_eq!(
        tab.tool(StudyEvent::Pick(0)).study().engine.previewed,
        Some(0)
    );
    assert_eq!(tab.tool(StudyEvent::Pick(0)).marks(), 3);
    assert!(tab.study().engine.moves.is_empty());
    let best = tab.settle().study().engine.moves[0].verdict();
    assert_eq!(tab.words(&best), "Loses in 2");
}

#[test]
fn turning_and_mirroring_move_the_marks_of_a_file_with_its_stones() {
    let mut tab = Tab::first_visit();
    tab.paste("(;GM[4]SZ[15]AB[ba];W[ca]LB[da:A])");
    let route = tab.app.study_of_game();
    let label = |tab: &Tab| match &tab.study().markup[..] {
        [(cell, Markup::Label(text))] => format!("{text} {cell}"),
        other => panic!("the markup is {other:?}"),
    };
    assert_eq!(label(tab.go(route)), "A d1");
    assert_eq!(label(tab.tool(StudyEvent::Turn)), "A o4");
    assert_eq!(
        (label(tab.tool(StudyEvent::Mirror)), tab.rows()),
        ("A a4".into(), "a3".into())
    );
    assert!(tab.link().starts_with("position=...............A."));
}

#[test]
fn a_rectangle_of_marks_turns_as_a_rectangle() {
    let mut tab = Tab::first_visit();
    tab.paste("(;GM[4]SZ[15];B[hh]TR[aa:cb]AR[aa:cb])");
    let route = tab.app.study_of_game();
    tab.go(route).tool(StudyEvent::Turn);
    let saved = tab.app.record(RecordFormat::Sgf).unwrap();
    assert!(saved.contains("TR[na:oc]AR[oa:nc]"), "{saved}");
}

#[test]
fn any_games_of_a_file_are_added_and_found_by_name_or_result() {
    let file =
        "(;GM[4]PB[Ann]RE[B+R];B[hh])(;GM[4];B[hh];W[hh])(;GM[4]PW[Bo]GN[Final]RE[W+R];B[aa])";
    let mut tab = Tab::first_visit();
    tab.choose_file(App::open_file, file);
    let Some(SheetView::Import(listed)) = tab.app.sheet_view() else {
        panic!("the games are not listed");
    };
    let fault = tab.words(listed.0[1].as_ref().unwrap_err());
    assert_eq!(
        fault,
        "Game 2 cannot be added: move 2, h8, is already taken."
    );
    tab.send(Event::MyGames(MyGamesEvent::Import(vec![2])));
    assert_eq!(tab.close_all().titles(), ["Final"]);
    tab.choose_file(App::open_file, file);
    tab.send(Event::MyGames(MyGamesEvent::Import(vec![0, 1, 2])));
    assert_eq!(tab.close_all().titles(), ["", "Final"]);
    for (words, result, count) in [
        ("ANN", None, 1),
        (" bo  fin", None, 1),
        ("ann bo", None, 0),
        ("", Some(ResultFilter::StarterWon), 1),
        ("ann", Some(ResultFilter::StarterLost), 0),
        ("", Some(ResultFilter::Study), 0),
    ] {
        let filter = GameFilter {
            words: words.into(),
            game: None,
            result,
        };
        assert_eq!(tab.found(filter.clone()), count, "{filter:?}");
    }
}
