use std::cell::RefCell;

use super::engine;
use super::rows::RowList;
use crate::app::{Panel, SetUpView, StudyView};
use crate::i18n::Mark;
use crate::record::NodeId;
use crate::rules::Player;
use crate::web::page::choices::controls::check;
use crate::web::page::covers::{set_enabled, set_open};
use crate::web::page::dom::{all, from_template, one};
use crate::web::page::frame::Frame;
use crate::web::page::{dialogs, marks};

#[derive(Default)]
pub struct StudyDrawing {
    rows: RowList,
    /// The texts that were last put into the boxes. What is refused stays there, to be shortened.
    title: RefCell<Option<String>>,
    comment: RefCell<Option<(NodeId, String)>>,
}

/// Fills the choice of games from the tiles of Games, and the set-up's switches with the players.
pub fn build() {
    for tile in all("[data-game]:not([data-game*=opening])") {
        one("#study-choice .tiles").append(&tile.copy());
    }
    for player in Player::all().collect::<Vec<_>>().into_iter().rev() {
        for group in ["brush", "mover"] {
            let choice = from_template("#piece-choice-template");
            choice.one("input").set("name", group);
            choice.one("input").set_printed("value", &player);
            let switch = one(&format!("#{group}"));
            match switch.find("label") {
                Some(next) => choice.put_before(&next),
                None => switch.append(&choice),
            }
        }
    }
}

impl StudyDrawing {
    pub fn draw(&self, frame: &Frame) {
        let study = match &frame.view.panel {
            Panel::Study(study) => Some(&**study),
            _ => None,
        };
        if study.is_none() && one("#study").hidden() {
            return;
        }
        set_open("study", study.is_some(), frame);
        engine::draw(study.map(|it| &it.engine), &frame.view.board);
        draw_set_up(study.and_then(|it| it.set_up), frame);
        let Some(study) = study else {
            self.title.take();
            self.comment.take();
            return self.rows.forget_place();
        };
        self.fill_boxes(study);
        self.rows.draw(study, &frame.view.board);
        for (tool, is_enabled) in [
            ("back", !frame.view.board.position.moves().is_empty()),
            ("on", study.can_step_on),
            ("promote", study.can_promote),
            ("delete", !frame.view.board.position.moves().is_empty()),
            ("undo", study.can_undo),
            ("redo", study.can_redo),
        ] {
            set_enabled(&format!("[data-tool={tool}]"), is_enabled);
        }
        one("#begin-set-up").set_hidden(!study.can_set_up);
        one("[data-pane=comment]").set_class("filled", !study.comment.is_empty());
        if frame.has_opened("study-tools") {
            one("#study-tools .outcome").clear();
        }
        if frame.has_sheet && dialogs::is_open("#study-tools") {
            one("[data-tool=turn]").set_hidden(!study.can_turn);
            one("[data-tool=tree]").set_hidden(!study.has_tree);
            let numbers_moves = frame.app.preferences().numbers_moves;
            one("#study-numbers").control().set_checked(numbers_moves);
        }
    }

    fn fill_boxes(&self, study: &StudyView) {
        let (title, comment) = (one("#study-title"), one("#study-comment"));
        // A title is tidied, which must not take a space from under the keys.
        if self.title.replace(Some(study.title.clone())).as_ref() != Some(&study.title)
            && !title.is(":focus")
        {
            title.control().set_value(&study.title);
        }
        let shown = Some((study.node, study.comment.clone()));
        if self.comment.replace(shown.clone()) != shown
            && comment.control().value() != study.comment
        {
            comment.control().set_value(&study.comment);
        }
    }

    /// A pane that comes into sight must scroll to the move on show.
    pub fn forget_place(&self) {
        self.rows.forget_place();
    }
}

fn draw_set_up(set_up: Option<SetUpView>, frame: &Frame) {
    let (section, board) = (one("#set-up"), &frame.view.board);
    if section.hidden() == set_up.is_some() {
        let had_focus = section.is(":focus-within");
        section.set_hidden(set_up.is_none());
        all("#game, header, .panel")
            .iter()
            .for_each(|it| it.set_class("setting-up", set_up.is_some()));
        match set_up {
            Some(_) => section.focus(),
            None if had_focus => one("#begin-set-up").focus(),
            None => {}
        }
    }
    let Some(set_up) = set_up else {
        return;
    };
    for group in ["#brush", "#mover"] {
        for (choice, player) in all(&format!("{group} .piece-choice"))
            .iter()
            .zip(Player::all())
        {
            choice.set_hidden(player.index() >= board.position.settings().players());
            marks::add_piece(choice, board.look, player);
            choice.one("input").set_label(&Mark(player));
        }
    }
    check(
        "brush",
        &set_up.brush.map_or("none".into(), |it| it.to_string()),
    );
    check("mover", &set_up.mover);
    set_enabled("[data-tool=set-up-done]", set_up.is_possible);
}
