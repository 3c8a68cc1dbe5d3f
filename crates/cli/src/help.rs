//! The examples in `--help`, and completions for shells.

use std::io::Write;

use anyhow::Result;
use clap::Command;
use clap::builder::PossibleValuesParser;
use clap_complete::{Shell, generate};
use garnet_match::Catalogue;

/// Each line is what follows `garnet`, and what it does. A command's first is also shown in the overview.
const EXAMPLES: [(&str, &str); 23] = [
    ("serve", "The site, for this machine alone"),
    ("serve --listen 0.0.0.0:8080", "Let phones on your network in"),
    ("backup garnet-copy", "Copy the data in garnet-data"),
    ("restore garnet-copy", "Put that copy back, with the server stopped"),
    ("rooms list", "Every room in garnet-data"),
    ("rooms link BCDFGH Ann", "A new link for Ann's lost seat"),
    ("check my-season.toml", "Find a season's mistakes"),
    ("games", "Every id and variant"),
    ("rules indian-poker", "The rules, moves and options"),
    ("play black-and-white", "Play a bot"),
    ("play season-2 --bot genius --save mine.match", "Play a season, and keep its script"),
    ("referee final.match", "Settle a match from its script"),
    ("referee final.match --as Ann", "Tell only what Ann knows"),
    ("sim indian-poker --bots genius,casual", "One bot against another"),
    ("sim zombie --seats 9 --set periods=2 --json", "Try a rule out"),
    ("arena tournament.toml", "Rate your agents against the bots"),
    ("join LINK -- python agent.py", "Seat your program in a room"),
    ("solve black-and-white --set tiles=5", "Find an equilibrium"),
    ("solve kuhn.efg --policy policy.json", "Solve a Gambit file"),
    ("schema > schema.json", "Save the API's types"),
    ("completions fish | source", "In fish"),
    ("completions bash > ~/.garnet.bash", "In bash, source this file from .bashrc"),
    ("completions zsh > ~/.zfunc/_garnet", "In zsh, with that folder on fpath"),
];
const OVERVIEW: [&str; 5] = ["serve", "rules", "play", "referee", "sim"];

fn examples(command: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    EXAMPLES.into_iter().filter(move |(line, _)| line.split(' ').next() == Some(command))
}

fn table(examples: impl Iterator<Item = (&'static str, &'static str)>) -> String {
    let examples = Vec::from_iter(examples);
    let width = examples.iter().map(|(line, _)| line.len()).max().unwrap_or(0);
    let rows = examples.iter().map(|(line, about)| format!("\n  garnet {line:width$}  # {about}"));
    format!("Examples:{}", String::from_iter(rows))
}

pub(crate) fn with_examples(garnet: Command) -> Command {
    let overview = table(OVERVIEW.into_iter().filter_map(|command| examples(command).next()));
    garnet.after_help(overview).mut_subcommands(|command| {
        let own = table(examples(command.get_name()));
        command.after_help(own)
    })
}

pub(crate) fn completions(
    garnet: Command,
    catalogue: &Catalogue,
    shell: Shell,
    out: &mut impl Write,
) -> Result<()> {
    let ids = Vec::from_iter(catalogue.entries().map(|game| &*game.listing().id.clone().leak()));
    let mut garnet = garnet.mut_subcommands(|command| {
        command.mut_args(|argument| {
            if argument.get_id() == "id" {
                argument.value_parser(PossibleValuesParser::new(ids.clone()))
            } else {
                argument
            }
        })
    });
    // The generator panics if it writes to a closed pipe, so it writes to a buffer.
    let mut script = vec![];
    generate(shell, &mut garnet, "garnet", &mut script);
    if shell == Shell::Fish {
        // The generator for fish leaves out arguments that are not flags.
        let takes_id =
            |command: &&Command| command.get_positionals().any(|argument| argument.get_id() == "id");
        let commands = Vec::from_iter(garnet.get_subcommands().filter(takes_id).map(Command::get_name));
        let commands = commands.join(" ");
        let ids = ids.join(" ");
        writeln!(script, "complete -c garnet -n '__fish_seen_subcommand_from {commands}' -a '{ids}'")?;
    }
    Ok(out.write_all(&script)?)
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::*;
    use crate::Cli;

    #[test]
    fn every_command_has_an_example_and_every_example_parses() {
        for command in Cli::command().get_subcommands() {
            assert!(examples(command.get_name()).next().is_some(), "{}", command.get_name());
        }
        for (line, _) in EXAMPLES {
            let words = line.split(' ').take_while(|word| !matches!(*word, "|" | ">"));
            assert!(Cli::try_parse_from(["garnet"].into_iter().chain(words)).is_ok(), "{line}");
        }
    }

    #[test]
    fn completions_know_the_games() {
        for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
            let mut script = vec![];
            completions(
                Cli::command(),
                &garnet_match::Catalogue::of(garnet_games::all()),
                shell,
                &mut script,
            )
            .unwrap();
            assert!(String::from_utf8(script).unwrap().contains("indian-poker"), "{shell}");
        }
    }
}
