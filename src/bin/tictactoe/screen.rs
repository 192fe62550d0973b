//! What the terminal game prints.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};

use tictactoe::Cell;
use tictactoe::internal::{Look, Seat, Session, roster};

pub struct Screen<W> {
    pub output: W,
    pub has_prompt: bool,
    pub has_colour: bool,
}

impl<W: Write> Screen<W> {
    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    pub fn prompt(&mut self) -> io::Result<()> {
        if self.has_prompt {
            write!(self.output, "> ")?;
        }
        self.output.flush()
    }

    /// Leaves the shell a fresh line, after the input ended at a prompt.
    pub fn end_prompt(&mut self) -> io::Result<()> {
        if self.has_prompt {
            self.line("")
        } else {
            Ok(())
        }
    }

    pub fn instructions(&mut self, session: &Session) -> io::Result<()> {
        let settings = session.game().settings();
        let (width, height) = (settings.width(), settings.height());
        let in_a_row = settings.in_a_row();
        self.line(format!(
            "{in_a_row} in a row wins on this {width}x{height} board."
        ))?;
        for (player, look) in roster().take(settings.players()) {
            let role = match session.seats().of(player) {
                Seat::Human => "",
                Seat::Computer(_) => " (computer)",
            };
            self.line(format!("  {} is Player {player}{role}", self.symbol(look)))?;
        }
        let number = width + 3;
        self.line(format!(
            "Type a cell by name (c2), by row and column (2 3) or by number ({number})."
        ))?;
        self.line("Counting starts at 1, at the top left.")?;
        self.line("Type free to list the free cells, or hint, undo, restart, help or quit.")?;
        match settings.undos() {
            Some(limit) => self.line(format!("Undos allowed in a game: {limit}.")),
            None => Ok(()),
        }
    }

    pub fn free_cells(&mut self, session: &Session) -> io::Result<()> {
        self.line("Free cells:")?;
        for row in session
            .game()
            .legal_moves()
            .chunk_by(|a, b| a.row() == b.row())
        {
            let names: Vec<_> = row.iter().map(Cell::to_string).collect();
            self.line(format!("  {}", names.join(" ")))?;
        }
        Ok(())
    }

    /// The board and then the status. Brackets show the winning line, or else the last move.
    pub fn position(&mut self, session: &Session) -> io::Result<()> {
        let game = session.game();
        let (width, marks) = (game.settings().width(), game.board());
        let mut bracketed = game.winning_cells();
        bracketed.extend(session.last_move());

        let letters: String = ('a'..).take(width).map(|c| format!("  {c}")).collect();
        self.line(format!("\n  {letters}"))?;
        for (row, marks) in (0..).zip(marks.as_bytes().chunks(width)) {
            let mut text = format!("{:>2} ", row + 1);
            for (column, &mark) in (0..).zip(marks) {
                let owner = roster().find(|(_, look)| look.letter == char::from(mark));
                let symbol = owner.map_or(".".into(), |(_, look)| self.symbol(look));
                let is_bracketed = bracketed.contains(&Cell::new(column, row));
                let (before, after) = if is_bracketed { ('[', ']') } else { (' ', ' ') };
                text += &format!("{before}{symbol}{after}");
            }
            self.line(text.trim_end())?;
        }
        self.line(format!("\n{}", game.status()))
    }

    fn symbol(&self, look: &Look) -> String {
        if self.has_colour {
            format!("\x1b[1;{}m{}\x1b[0m", look.ansi_colour, look.symbol)
        } else {
            look.symbol.into()
        }
    }
}

pub fn wants_colour(is_terminal: bool, variable: impl Fn(&str) -> Option<OsString>) -> bool {
    is_terminal
        && variable("NO_COLOR").is_none_or(|value| value.is_empty())
        && variable("TERM").is_none_or(|name| name != "dumb")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_coloured_only_on_a_terminal_that_wants_it() {
        for (is_terminal, (name, value), expected) in [
            (true, ("TERM", "xterm"), true),
            (true, ("NO_COLOR", ""), true),
            (true, ("NO_COLOR", "1"), false),
            (true, ("TERM", "dumb"), false),
            (false, ("TERM", "xterm"), false),
        ] {
            let variable = |asked: &str| (asked == name).then(|| value.into());
            let mut screen = Screen {
                output: Vec::new(),
                has_prompt: false,
                has_colour: wants_colour(is_terminal, variable),
            };
            screen.instructions(&Session::default()).unwrap();
            assert_eq!(screen.output.contains(&0x1b), expected, "{name}={value}");
        }
    }
}
