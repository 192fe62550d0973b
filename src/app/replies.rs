//! The coach's answers as text, for the way from the worker to the page. Both ends are of one
//! build, so the form can change freely. A reader gives `None` for anything else.

use crate::coach::{Advice, Grade, Label, Remark, Standing};
use crate::engine::{Chances, Value};
use crate::notation::{Fields, read_moves, write_moves};
use crate::rules::{Cell, Player};

const VALUES: [Value; 4] = [Value::Win, Value::Draw, Value::Loss, Value::Unknown];
const GRADES: [Grade; 4] = [
    Grade::Sound,
    Grade::Doubtful,
    Grade::MissedWin,
    Grade::Losing,
];
const LABELS: [(&str, Label); 6] = [
    ("win", Label::Win),
    ("draw", Label::Draw),
    ("loss", Label::Loss),
    ("first", Label::Guess(1)),
    ("second", Label::Guess(2)),
    ("third", Label::Guess(3)),
];

pub(super) fn write_advice(advice: &Advice) -> Fields {
    let mut fields = Fields::default();
    fields.put("clue", &advice.clue);
    fields.put("lit", &write_moves(&advice.lit));
    fields.put("text", &advice.text);
    fields.put("moves", &write_moves(&advice.moves));
    fields
}

pub(super) fn read_advice(fields: &mut Fields) -> Option<Advice> {
    Some(Advice {
        clue: fields.take("clue")?,
        lit: cells(fields, "lit")?,
        text: fields.take("text")?,
        moves: cells(fields, "moves")?,
    })
}

pub(super) fn write_labels(labels: &[(Cell, Label)]) -> Fields {
    let mut fields = Fields::default();
    for (key, kind) in LABELS {
        let labelled = labels.iter().filter(|&&(_, label)| label == kind);
        let cells: Vec<_> = labelled.map(|&(cell, _)| cell).collect();
        fields.put(key, &write_moves(&cells));
    }
    fields
}

pub(super) fn read_labels(fields: &mut Fields) -> Option<Vec<(Cell, Label)>> {
    let mut labels = Vec::new();
    for (key, label) in LABELS {
        labels.extend(cells(fields, key)?.into_iter().map(|cell| (cell, label)));
    }
    Some(labels)
}

pub(super) fn write_standing(fields: &mut Fields, standing: Standing) {
    fields.put_some(
        "value",
        VALUES.iter().position(|&value| value == standing.value),
    );
    fields.put_some("best", standing.cell);
    for player in Player::all() {
        fields.put(
            &format!("chance-{player}"),
            &standing.chances.of(player).cast_unsigned(),
        );
    }
}

pub(super) fn read_standing(fields: &mut Fields) -> Option<Standing> {
    let mut chances = Chances::default();
    for (chance, player) in chances.0.iter_mut().zip(Player::all()) {
        *chance = number(fields, &format!("chance-{player}"))? as i8;
    }
    Some(Standing {
        value: *VALUES.get(number(fields, "value")?)?,
        cell: fields.parsed("best").ok()?,
        chances,
    })
}

pub(super) fn write_remark(remark: &Remark) -> Fields {
    let mut fields = Fields::default();
    write_standing(&mut fields, remark.standing);
    fields.put_some(
        "grade",
        GRADES.iter().position(|&grade| grade == remark.grade),
    );
    fields.put("proved", &usize::from(remark.is_proved));
    fields.put("text", &remark.text);
    fields.put("lit", &write_moves(&remark.lit));
    fields
}

pub(super) fn read_remark(fields: &mut Fields) -> Option<Remark> {
    Some(Remark {
        standing: read_standing(fields)?,
        grade: *GRADES.get(number(fields, "grade")?)?,
        is_proved: number(fields, "proved")? != 0,
        text: fields.take("text")?,
        lit: cells(fields, "lit")?,
    })
}

fn cells(fields: &mut Fields, key: &str) -> Option<Vec<Cell>> {
    read_moves(&fields.take(key)?)
        .collect::<Result<_, _>>()
        .ok()
}

fn number(fields: &mut Fields, key: &str) -> Option<usize> {
    fields.number(key).ok()?
}
