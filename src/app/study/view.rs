use super::state::Study;
use crate::app::board::{Scene, Shown};
use crate::app::context::Context;
use crate::app::view::{Bar, MoveView, Panel, SideLineView, StudyView, View};
use crate::i18n::{Finding, Message};
use crate::record::{Cursor, NodeId};

/// A game of up to so many moves is taken in at a glance, and gets no graph.
const LONGEST_GAME_WITHOUT_GRAPH: usize = 12;

pub fn view(study: &Study, context: &Context) -> View {
    let (better, valued_turn) = (study.better_move(), study.valued_turn(context));
    let remark = study
        .step
        .checked_sub(1)
        .and_then(|turn| study.review.remark(turn));
    let (lit, line, line_turn) = match &study.side_line {
        Some(line) => (&[][..], line.best_line(), study.cursor.turn()),
        None => (
            remark.map_or(&[][..], |it| &it.lit),
            better.as_slice(),
            study.step.saturating_sub(1),
        ),
    };
    let scene = Scene {
        look: study.game.look(study.cursor.position()),
        lit,
        line,
        line_turn,
        valued_turn,
        labels: valued_turn
            .and_then(|turn| study.values.at(turn))
            .unwrap_or_default(),
        has_numbers: context.preferences.numbers_moves,
        has_coordinates: true,
        ..Scene::default()
    };
    let legend = valued_turn.map(|turn| match study.step {
        0 => Message::LegendForPlayer {
            player: study.review.mover(turn),
        },
        _ => Message::LegendForMove,
    });
    let (board, names) = (
        scene.board(&study.record, &study.cursor, context),
        study.record.header.names.clone(),
    );
    Shown::from(legend)
        .with(&[])
        .view(board, names, Panel::Study(panel(study)), context)
}

fn panel(study: &Study) -> StudyView {
    let (review, tree, node) = (&study.review, study.record.tree(), study.cursor.node());
    let (session, start) = (&study.game.session, study.practice_turn());
    // What is proved holds for the mover, who may be a computer that moves before the person.
    let is_for_player = session.is_persons(start) || !session.has_a_person();
    let mut moves = moves(study, NodeId::default(), study.record.end());
    for (turn, view) in moves.iter_mut().enumerate() {
        view.grade = review.remark(turn).map(|remark| remark.grade);
        view.bar = review.chances(turn + 1).and_then(|chances| {
            let leader = chances.leader()?;
            Some(Bar {
                leader,
                height: chances.of(leader),
            })
        });
    }
    let others = (tree.children(node).iter()).filter(|&&it| tree.fork(it, study.tip()) != it);
    StudyView {
        has_graph: moves.len() > LONGEST_GAME_WITHOUT_GRAPH,
        moves,
        step: study.step,
        judged: review.remark_count(),
        verdict: Finding::verdict(review).into(),
        deciding_step: review.deciding_turn().map(|turn| turn + 1),
        comment: Finding::comment(review, study.step).into(),
        annotation: tree
            .notes(node)
            .map(|it| it.comment.clone())
            .unwrap_or_default(),
        variations: others
            .filter_map(|&it| Some((it, tree.cell(it)?)))
            .collect(),
        could_do_better: review.could_do_better(start).filter(|_| is_for_player),
        has_puzzle: study.puzzle().is_some(),
        side_line: side_line(study),
    }
}

fn side_line(study: &Study) -> Option<SideLineView> {
    let (line, position) = (study.side_line.as_ref()?, study.cursor.position());
    let start = study.record.tree().turn(line.fork);
    Some(SideLineView {
        start,
        moves: moves(study, line.fork, line.tip),
        step: study.cursor.turn(),
        heading: Finding::SideLineHeading { number: start + 1 }.into(),
        comment: line.comment(position),
        can_step_on: study.cursor.node() != line.tip || line.best_move().is_some(),
        can_look_deeper: line.can_look_deeper(position),
        is_looking_deeper: line.is_looking_deeper(),
    })
}

/// The moves from one node to a later one, not yet judged.
fn moves(study: &Study, from: NodeId, to: NodeId) -> Vec<MoveView> {
    let (tree, end) = (study.record.tree(), Cursor::at(&study.record, to));
    let view = |node| {
        let has_comment = tree.notes(node).is_some_and(|it| !it.comment.is_empty());
        let (cell, player) = (
            tree.cell(node)?,
            end.position().mover_of(tree.turn(node) - 1),
        );
        Some(MoveView {
            has_notes: has_comment || tree.children(node).len() > usize::from(node != to),
            ..MoveView::plain(player, cell)
        })
    };
    let mut moves = Vec::from_iter(
        tree.ancestors(to)
            .take_while(|&it| it != from)
            .filter_map(view),
    );
    moves.reverse();
    moves
}
