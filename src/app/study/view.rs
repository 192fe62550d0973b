use super::rows::rows;
use super::state::Study;
use crate::app::board::{Scene, Shown};
use crate::app::context::Context;
use crate::app::view::{Panel, StudyView, View};
use crate::i18n::StudyMessage;
use crate::minimax::Method;
use crate::record::{Cursor, GameRecord};
use crate::rules::{Look, Status};

pub fn view(study: &Study, context: &Context) -> View {
    let draft = study
        .set_up
        .as_ref()
        .map(|it| (it.record(), it.checked().err()));
    let (board, help) = match draft {
        Some((record, error)) => {
            let cursor = Cursor::at_end(&record);
            let help = error.map_or(StudyMessage::SetUpTip, |error| StudyMessage::Impossible {
                error,
            });
            let mut board = scene(&cursor).board(&record, &cursor, context);
            // The marks may be impossible, and no link names those.
            board.link = study.record.keys_at(&study.cursor).to_string();
            board.status = Status::Turn(record.settings().first());
            (board, Some(help))
        }
        None => {
            let line = study.engine.previewed_line(study.cursor.position());
            let scene = Scene {
                line,
                line_turn: study.cursor.turn(),
                has_numbers: context.preferences.numbers_moves && line.is_empty(),
                ..scene(&study.cursor)
            };
            let is_new = study.record.tree().move_count() == 0;
            let tip = is_new.then_some(StudyMessage::StudyTip);
            (scene.board(&study.record, &study.cursor, context), tip)
        }
    };
    // The header, which tells of trouble with saving, has given way to the title.
    let help = context.warning().or(help.map(Into::into));
    let (names, panel) = (
        study.record.header.names.clone(),
        panel(study, &study.record, context),
    );
    Shown::from(help)
        .with(&[])
        .view(board, names, Panel::Study(panel.into()), context)
}

fn scene(cursor: &Cursor) -> Scene<'static> {
    Scene {
        look: Look::at(cursor.position()),
        has_coordinates: true,
        ..Scene::default()
    }
}

fn panel(study: &Study, record: &GameRecord, context: &Context) -> StudyView {
    let (tree, node) = (record.tree(), study.cursor.node());
    let is_setting_up = study.set_up.is_some();
    StudyView {
        title: record.title(),
        node,
        comment: tree.comment(node).into(),
        markup: if is_setting_up {
            Vec::new()
        } else {
            record.markup(node)
        },
        rows: rows(record, &study.cursor),
        can_step_on: study.cursor.turn() < tree.turn(study.tip),
        can_promote: tree.variation_start(node).is_some(),
        can_undo: study.history.can_undo(),
        can_redo: study.history.can_redo(),
        can_set_up: record.settings().can_be_set_up(),
        can_turn: study.turn(context).is_some(),
        has_tree: Method::fits(study.cursor.position()),
        engine: if is_setting_up {
            Default::default()
        } else {
            study.engine.view()
        },
        set_up: study.set_up.as_ref().map(|it| it.view()),
    }
}
