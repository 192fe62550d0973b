//! What the terminal game prints.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};

use tictactoe::internal::{Entry, Seat, Session, TerminalMessage, roster};
use tictactoe::{Cell, Player};

/// Each player's mark, and its colour as an SGR code.
const MARKS: [(Player, char, u8); 4] = [
    (Player::A, 'X', 31),
    (Player::B, 'O', 36),
    (Player::C, '△', 32),
    (Player::D, '□', 35),
];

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
        let size = TerminalMessage::TerminalBoard { width, height };
        self.line(format!("{} {size}", session.goal()))?;
        for player in roster().take(settings.players()) {
            let legend = TerminalMessage::TerminalPlayer {
                symbol: self.symbol(&player.to_string()),
                player,
                is_computer: session.seats().of(player) != Seat::Human,
            };
            self.line(format!("  {legend}"))?;
        }
        self.line(match Entry::read("1", settings) {
            Ok(Entry::Column(_)) => TerminalMessage::TerminalColumns { last: width },
            _ => TerminalMessage::TerminalCells { number: width + 3 },
        })?;
        self.line(TerminalMessage::TerminalCommands)?;
        match settings.undos() {
            Some(limit) => self.line(TerminalMessage::TerminalUndos { limit }),
            None => Ok(()),
        }
    }

    pub fn free_cells(&mut self, session: &Session) -> io::Result<()> {
        self.line(TerminalMessage::TerminalFreeCells)?;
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

    /// The board, the rule set's signs and then the status. Square brackets show the line that ended
    /// the game, or else the last move; round ones a mark that goes next, or a forbidden point.
    pub fn position(&mut self, session: &Session) -> io::Result<()> {
        let (game, overlay) = (session.game(), session.overlay());
        let (width, marks) = (game.settings().width(), game.board());
        let mut bracketed = game.winning_cells();
        bracketed.extend(session.last_move());
        let is_edge =
            |line: u8| !overlay.small_boards.is_empty() && line > 0 && line.is_multiple_of(3);
        let gap = |column| if is_edge(column) { " " } else { "" };

        let letters = (0..)
            .zip('a'..)
            .take(width)
            .map(|(column, letter)| format!("{}  {letter}", gap(column)));
        self.line(format!("\n  {}", String::from_iter(letters)))?;
        for (row, marks) in (0..).zip(marks.as_bytes().chunks(width)) {
            let mut text = format!("{}{:>2} ", if is_edge(row) { "\n" } else { "" }, row + 1);
            for (column, &mark) in (0..).zip(marks) {
                let symbol = self.symbol(&char::from(mark).to_string());
                let (before, after) = match Cell::new(column, row) {
                    cell if bracketed.contains(&cell) => ('[', ']'),
                    cell if overlay.leaving == Some(cell) || overlay.forbidden.contains(&cell) => {
                        ('(', ')')
                    }
                    _ => (' ', ' '),
                };
                text += &format!("{}{before}{symbol}{after}", gap(column));
            }
            self.line(text.trim_end())?;
        }
        self.line("")?;
        for sign in session.overlay_in_words() {
            self.line(sign)?;
        }
        self.line(game.status())
    }

    /// For a player's letter, or else for a free cell.
    fn symbol(&self, letter: &str) -> String {
        match MARKS
            .iter()
            .find(|(player, ..)| player.to_string() == letter)
        {
            Some((_, symbol, colour)) if self.has_colour => {
                format!("\x1b[1;{colour}m{symbol}\x1b[0m")
            }
            Some((_, symbol, _)) => symbol.to_string(),
            None => ".".into(),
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
