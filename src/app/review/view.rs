use super::state::ReviewScreen;
use crate::app::board::{Scene, Shown};
use crate::app::context::Context;
use crate::app::view::{Bar, MoveView, Panel, ReviewView, SideLineView, View};
use crate::i18n::{Finding, Message, ReviewMessage};
use crate::minimax::Method;
use crate::record::{Cursor, NodeId};

/// A game of up to so many moves is taken in at a glance, and gets no graph.
const LONGEST_GAME_WITHOUT_GRAPH: usize = 12;

pub fn view(screen: &ReviewScreen, context: &Context) -> View {
    let (better, valued_turn) = (screen.better_move(), screen.valued_turn(context));
    let remark = screen
        .step
        .checked_sub(1)
        .and_then(|turn| screen.review.remark(turn));
    let (lit, line, line_turn) = match &screen.side_line {
        Some(line) => (&[][..], line.best_line(), screen.cursor.turn()),
        None => (
            remark.map_or(&[][..], |it| &it.lit),
            better.as_slice(),
            screen.step.saturating_sub(1),
        ),
    };
    let scene = Scene {
        look: screen.game.look(screen.cursor.position()),
        lit,
        line,
        line_turn,
        valued_turn,
        labels: valued_turn
            .and_then(|turn| screen.values.at(turn))
            .unwrap_or_default(),
        has_numbers: context.preferences.numbers_moves,
        has_coordinates: true,
        ..Scene::default()
    };
    let legend = valued_turn.map(|turn| match screen.step {
        0 => Message::LegendForPlayer {
            player: screen.review.mover(turn),
        },
        _ => ReviewMessage::LegendForMove.into(),
    });
    let (board, names) = (
        scene.board(&screen.record, &screen.cursor, context),
        screen.record.header.names.clone(),
    );
    Shown::from(legend)
        .with(&[])
        .view(board, names, Panel::Review(panel(screen)), context)
}

fn panel(screen: &ReviewScreen) -> ReviewView {
    let (review, tree, node) = (&screen.review, screen.record.tree(), screen.cursor.node());
    let (session, start) = (&screen.game.session, screen.practice_turn());
    // What is proved holds for the mover, who may be a computer that moves before the person.
    let is_for_player = session.is_persons(start) || !session.has_a_person();
    let mut moves = moves(screen, NodeId::default(), screen.record.end());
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
    let others = (tree.children(node).iter()).filter(|&&it| tree.fork(it, screen.tip()) != it);
    ReviewView {
        has_graph: moves.len() > LONGEST_GAME_WITHOUT_GRAPH,
        moves,
        step: screen.step,
        judged: review.remark_count(),
        verdict: Finding::verdict(review).into(),
        deciding_step: review.deciding_turn().map(|turn| turn + 1),
        comment: Finding::comment(review, screen.step).into(),
        annotation: tree.comment(node).into(),
        markup: screen.record.markup(node),
        has_tree: Method::fits(screen.cursor.position()),
        variations: others
            .filter_map(|&it| Some((it, tree.cell(it)?)))
            .collect(),
        could_do_better: review.could_do_better(start).filter(|_| is_for_player),
        has_puzzle: screen.puzzle().is_some(),
        side_line: side_line(screen),
    }
}

fn side_line(screen: &ReviewScreen) -> Option<SideLineView> {
    let (line, position) = (screen.side_line.as_ref()?, screen.cursor.position());
    let start = screen.record.tree().turn(line.fork);
    Some(SideLineView {
        start,
        moves: moves(screen, line.fork, line.tip),
        step: screen.cursor.turn(),
        heading: Finding::SideLineHeading { number: start + 1 }.into(),
        comment: line.comment(position),
        can_step_on: screen.cursor.node() != line.tip || line.best_move().is_some(),
        can_look_deeper: line.can_look_deeper(position),
        is_looking_deeper: line.is_looking_deeper(),
    })
}

/// The moves from one node to a later one, not yet judged.
fn moves(screen: &ReviewScreen, from: NodeId, to: NodeId) -> Vec<MoveView> {
    let (tree, end) = (screen.record.tree(), Cursor::at(&screen.record, to));
    let view = |node| {
        let has_comment = !tree.comment(node).is_empty();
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
