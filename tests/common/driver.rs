//! What the page does for the app: it follows routes, and runs the store's tasks.

use std::collections::VecDeque;
use std::task::{Context, Poll, Waker};

use tictactoe::internal::{App, Calendar, Effect, Route, StoreTask};

/// 29 December 2026.
pub const TODAY: u32 = 20_816;

const CALENDAR: Calendar = Calendar {
    today: || TODAY,
    date_of: |day| format!("{} Dec 2026", day + 29 - TODAY),
};

/// Does all that follows from these effects, and returns them together with the later ones.
pub fn drive(app: &mut App, mut effects: Vec<Effect>) -> Vec<Effect> {
    let (mut tasks, mut followed) = (VecDeque::new(), 0);
    for _ in 0..1_000_000 {
        tasks.extend(app.take_tasks());
        for effect in &effects[followed..] {
            if let Effect::Open(route) = effect {
                tasks.push_back(way_to(route, app));
            }
        }
        followed = effects.len();
        let Some(mut task) = tasks.pop_front() else {
            return effects;
        };
        match task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(reply) => effects.extend(app.resume(reply)),
            Poll::Pending => tasks.push_back(task),
        }
    }
    panic!("the tasks never end");
}

fn way_to(route: &Route, app: &App) -> StoreTask {
    app.to_dialog(route)
        .or_else(|| app.to_play(route))
        .or_else(|| app.to_extras(route, str::to_lowercase))
        .or_else(|| app.to_study(route))
        .or_else(|| app.to_tree(route))
        .or_else(|| app.to_puzzles(route, CALENDAR))
        .or_else(|| app.to_live(route, None, fastrand::fill))
        .expect("every route leads somewhere")
}
