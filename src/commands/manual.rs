//! `completions` and `man`, both made from the same definitions as `--help`.

use std::io::{self, Write};

use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::exit::{Exit, Failure};

#[derive(Args, Debug)]
#[command(
    after_help = "Example:\n  wiggleroom completions bash > ~/.local/share/bash-completion/completions/wiggleroom"
)]
pub(super) struct Completions {
    /// The shell to write them for
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, mut program: Command) -> Result<Exit, Failure> {
        // Written straight to a closed pipe, the script would end in a panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "wiggleroom", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Exit::Done)
    }
}

/// One page for everything: the program, and then each command's help as a section.
pub(super) fn man(program: Command) -> Result<Exit, Failure> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let mut page = io::stdout().lock();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    section(&mut page, &mut program)?;
    Ok(Exit::Done)
}

fn section(page: &mut impl Write, command: &mut Command) -> io::Result<()> {
    let name = command.get_bin_name().and_then(|name| name.split_once(' '));
    let heading = name.map_or("description", |(_, command)| command).to_uppercase();
    writeln!(page, ".SH {heading}\n.nf")?;
    for line in command.clone().term_width(72).render_help().to_string().lines() {
        writeln!(
            page,
            r"\&{}",
            line.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq")
        )?;
    }
    writeln!(page, ".fi")?;
    command.get_subcommands_mut().try_for_each(|inner| section(page, inner))
}
