//! Reading what the player types, from a terminal or a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read};

use anyhow::{Result, ensure};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use tilery_session::Services;
use tilery_session::platform::LONGEST_LINE;
use tilery_session::wording::{self, plain, sentence};

use super::{Output, bold, print_warnings, warn};

/// A conversation with the player.
pub struct Console<'a> {
    pub services: &'a Services,
    pub out: &'a mut Output,
    /// Line editing and history, when a person is typing.
    editor: Option<DefaultEditor>,
    /// The lines of a paste that have yet to be read.
    pasted: VecDeque<String>,
    /// Input has ended, so every menu and game on the way out sees no more lines.
    ended: bool,
    /// Why nothing is being saved, as the player was last told.
    told_unsaved: Option<String>,
}

impl<'a> Console<'a> {
    pub fn new(services: &'a Services, out: &'a mut Output) -> Self {
        // Now, so that no clock is running while the backup is started.
        services.database.back_up_daily();
        let typing = io::stdin().is_terminal() && io::stdout().is_terminal() && !out.is_json();
        let editor = typing.then(DefaultEditor::new).and_then(Result::ok);
        Self { services, out, editor, pasted: VecDeque::new(), ended: false, told_unsaved: None }
    }

    /// Whether a person is typing at a terminal.
    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    /// The next line, trimmed, or nothing once input has ended. Ctrl-C and Ctrl-D end it too, and
    /// so does closing the output.
    pub fn read_line(&mut self, prompt: &str) -> Result<Option<String>> {
        self.ended |= !self.out.is_read();
        if self.ended {
            return Ok(None);
        }
        self.services.database.back_up_daily();
        self.tell_if_unsaved();
        let line = match &mut self.editor {
            Some(editor) => edited_line(editor, &mut self.pasted, prompt, self.out),
            None => piped_line(),
        };
        self.ended = !matches!(line, Ok(Some(_)));
        Ok(line?.map(|line| line.trim().to_owned()))
    }

    /// Shows a numbered menu and returns the option chosen by its number or the start of its name.
    /// `way_out` is listed last, and gives nothing, as the end of input does.
    pub fn choose<'o>(
        &mut self,
        title: &str,
        options: &[&'o str],
        way_out: &str,
    ) -> Result<Option<&'o str>> {
        self.choose_or(None, title, options, way_out)
    }

    /// The same, where an empty line takes `usual`.
    pub fn choose_or<'o>(
        &mut self,
        usual: Option<&'o str>,
        title: &str,
        options: &[&'o str],
        way_out: &str,
    ) -> Result<Option<&'o str>> {
        if self.ended {
            return Ok(None);
        }
        let names: Vec<&str> = options.iter().copied().chain([way_out]).collect();
        self.out.say(format!("\n{}", bold(title)))?;
        for (number, name) in (1..).zip(&names) {
            self.out.say(format!("  {number}  {}", plain(name)))?;
        }
        while let Some(line) = self.read_line("Choose: ")? {
            if line.is_empty() && usual.is_some() {
                return Ok(usual);
            }
            let typed = line.trim_start_matches('/').to_lowercase();
            let named = |name: &&str| !typed.is_empty() && name.to_lowercase().starts_with(&typed);
            let chosen = match typed.parse::<usize>() {
                Ok(number) => number.checked_sub(1).filter(|&index| index < names.len()),
                Err(_) if ["quit", "exit", "leave", "back"].contains(&&*typed) => {
                    Some(options.len())
                }
                Err(_) => names.iter().position(named),
            };
            match chosen {
                Some(index) => return Ok(options.get(index).copied()),
                None => self.out.say(format!("Type a number from 1 to {}.", names.len()))?,
            }
        }
        Ok(None)
    }

    /// `text` broken between words for a terminal. A script gets each sentence on one line.
    pub fn fitted(&self, text: &str) -> String {
        if self.is_interactive() { super::wrap(text, "") } else { text.to_owned() }
    }

    /// Prints a question and reads its answer.
    pub fn ask(&mut self, question: &str) -> Result<Option<String>> {
        self.out.say(self.fitted(question))?;
        self.read_line("> ")
    }

    /// Asks a question that only `y` or `yes` agrees to.
    pub fn confirm(&mut self, question: &str) -> Result<bool> {
        let answer = self.ask(&format!("{question} (yes/no)"))?.unwrap_or_default();
        Ok(["y", "yes"].contains(&answer.to_lowercase().as_str()))
    }

    /// Asks a person at a terminal before something that can't be undone. A script is taken at its word.
    pub fn is_sure(&mut self, question: &str) -> Result<bool> {
        Ok(!self.is_interactive() || self.confirm(question)?)
    }

    /// Shows why something chosen from a menu failed, unless the failure ends the conversation.
    pub fn carry_on_after(&mut self, result: Result<()>) -> Result<()> {
        match result {
            Err(error) if !self.ended => self.out.say(format!("{}.", plain(&sentence(error)))),
            other => other,
        }
    }

    fn tell_if_unsaved(&mut self) {
        self.services.database.open().ok();
        print_warnings(&self.services.warnings);
        let now = self.services.database.unsaved_because();
        if now != self.told_unsaved {
            warn(&now.as_deref().map_or(wording::SAVED_AGAIN.to_owned(), wording::unsaved));
        }
        self.told_unsaved = now;
    }
}

/// A paste of several lines comes from the editor as one, and is then read a line at a time.
fn edited_line(
    editor: &mut DefaultEditor,
    pasted: &mut VecDeque<String>,
    prompt: &str,
    out: &Output,
) -> Result<Option<String>> {
    if let Some(line) = pasted.pop_front() {
        out.say(format!("{prompt}{}", plain(&line)))?;
        return Ok(Some(line));
    }
    let typed = loop {
        match editor.readline(prompt) {
            Ok(typed) => break typed,
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                out.say("That line was dropped: the terminal sent something that is not UTF-8.")?;
            }
            Err(error) => return Err(error.into()),
        }
    };
    for line in typed.lines() {
        editor.add_history_entry(line)?;
        pasted.push_back(line.to_owned());
    }
    Ok(Some(pasted.pop_front().unwrap_or_default()))
}

fn piped_line() -> Result<Option<String>> {
    let mut bytes = Vec::new();
    io::stdin().lock().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)?;
    ensure!(bytes.len() <= LONGEST_LINE, "a line is longer than the limit of {LONGEST_LINE} bytes");
    Ok((!bytes.is_empty())
        .then(|| encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.into_owned()))
}
