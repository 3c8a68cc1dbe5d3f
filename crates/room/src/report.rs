//! The public record, for spreadsheets and forums. It holds only what a spectator knows.

use garnet_core::programme::Mark;
use garnet_core::words::{count, lines, list};
use garnet_core::{BySeat, Posting, Programme, Refusal, Scene, Seat, Viewer};

use crate::{Room, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Standings,
    Ledger,
    Markdown,
    BbCode,
}

/// One line of the standings.
struct Standing {
    /// None while it is still open.
    place: Option<usize>,
    seat: Seat,
    status: String,
}

struct Facts<'a> {
    room: &'a Room,
    scene: Scene,
    postings: Vec<Posting>,
}

impl Room {
    pub fn report(&self, format: Format) -> Result<String, Refusal> {
        let (scene, mut postings) = match &self.stage {
            Stage::Lobby => return Err("There is no record before the start.".into()),
            Stage::Live(live) => (live.contest.scene(Viewer::Spectator), live.postings()),
            Stage::Over(archive) => (archive.scene.clone(), archive.postings.clone()),
        };
        self.add_hosts_reasons(&mut postings);
        let facts = Facts { room: self, scene, postings };
        Ok(match format {
            Format::Standings => sheet(facts.standings_sheet()),
            Format::Ledger => sheet(facts.ledger_sheet()),
            Format::Markdown => facts.post(
                |title| format!("## {title}\n"),
                |items| lines(items.iter().map(|item| format!("- {item}"))),
                markdown,
            ),
            Format::BbCode => facts.post(
                |title| format!("[b]{title}[/b]"),
                |items| format!("[list]\n{}\n[/list]", lines(items.iter().map(|item| format!("[*]{item}")))),
                |text| unpinged(text).replace('[', "［").replace(']', "］"),
            ),
        })
    }

    fn add_hosts_reasons(&self, postings: &mut [Posting]) {
        let mut open: Vec<&mut Posting> = postings.iter_mut().filter(|posting| !posting.was_secret).collect();
        for correction in self.charter.hosting.iter().flat_map(|hosting| &hosting.corrections) {
            for posting in open.get_mut(correction.ledger_rows.clone()).into_iter().flatten() {
                posting.reason = format!("{}: {}", posting.reason, correction.reason);
            }
        }
    }

    pub(crate) fn name_of(&self, game: &str) -> String {
        self.game(game).map_or(game, |listing| &listing.name).to_owned()
    }
}

impl Facts<'_> {
    fn name(&self, seat: Seat) -> &str {
        self.room.charter.people.get(seat.at()).map_or("", |person| &person.name)
    }

    fn garnets(&self, seat: Seat) -> i64 {
        let change = |posting: &Posting| {
            i64::from(posting.amount)
                * (i64::from(posting.to == Some(seat)) - i64::from(posting.from == Some(seat)))
        };
        self.postings.iter().map(change).sum()
    }

    fn standings(&self) -> Vec<Standing> {
        let mut all: Vec<Standing> = match &self.scene.programme {
            Some(programme) => {
                programme.names.seats().iter().map(|seat| in_season(programme, seat)).collect()
            }
            None => self.scene.seats.seats().iter().map(|seat| self.in_match(seat)).collect(),
        };
        let is_open = |standing: &Standing| standing.place.is_none() && self.scene.programme.is_none();
        all.sort_by_key(|each| (is_open(each), each.place.unwrap_or(2), -self.garnets(each.seat)));
        all
    }

    fn in_match(&self, seat: Seat) -> Standing {
        let verdict = self.scene.verdict.as_ref();
        let place = verdict.and_then(|verdict| {
            let tier = verdict.ranking.iter().position(|tier| tier.contains(seat))?;
            Some(1 + verdict.ranking[..tier].iter().map(|tier| tier.len()).sum::<usize>())
        });
        let score = verdict.and_then(|verdict| *verdict.scores.get(seat)?);
        Standing { place, seat, status: score.map(|score| format!("scored {score}")).unwrap_or_default() }
    }

    fn standings_sheet(&self) -> Vec<Vec<String>> {
        let episodes = self
            .scene
            .programme
            .iter()
            .flat_map(|programme| (programme.first_episode..).zip(&programme.episodes));
        let heading = ["Place", "Name", "Garnets", "Status"].map(str::to_owned).into_iter();
        let heading = heading.chain(episodes.clone().map(|(number, _)| format!("Episode {number}")));
        let row = |Standing { place, seat, status }| {
            let place = place.map(|place: usize| place.to_string()).unwrap_or_default();
            let marks = episodes
                .clone()
                .map(|(_, episode)| episode.marks.get(seat).copied().flatten().map_or("", word).to_owned());
            [place, self.name(seat).to_owned(), self.garnets(seat).to_string(), status]
                .into_iter()
                .chain(marks)
                .collect()
        };
        [heading.collect()].into_iter().chain(self.standings().into_iter().map(row)).collect()
    }

    fn ledger_sheet(&self) -> Vec<Vec<String>> {
        let account = |seat: Option<Seat>| seat.map_or("(bank)", |seat| self.name(seat)).to_owned();
        let row = |posting: &Posting| {
            let (episode, game) =
                posting.during.clone().map(|(number, game)| (number.to_string(), game)).unwrap_or_default();
            vec![
                episode,
                game,
                account(posting.from),
                account(posting.to),
                posting.amount.to_string(),
                posting.reason.clone(),
            ]
        };
        let heading = ["Episode", "During", "From", "To", "Garnets", "Reason"].map(str::to_owned).to_vec();
        [heading].into_iter().chain(self.postings.iter().map(row)).collect()
    }

    /// Each part of the story that has happened, as a title and its points.
    fn sections(&self, plain: fn(&str) -> String) -> Vec<(String, Vec<String>)> {
        let (name, game) = (|seat| plain(self.name(seat)), |id: &str| plain(&self.room.name_of(id)));
        let line = |Standing { place, seat, status }| {
            let place = place.map(|place: usize| format!("No. {place}: ")).unwrap_or_default();
            let facts =
                [status, count(self.garnets(seat), "garnet")].into_iter().filter(|fact| !fact.is_empty());
            format!("{place}{} ({})", name(seat), facts.collect::<Vec<_>>().join(", "))
        };
        let mut sections =
            vec![(plain(&self.room.listing().name), self.standings().into_iter().map(line).collect())];
        let Some(programme) = &self.scene.programme else { return sections };
        for (number, episode) in (programme.first_episode..).zip(&programme.episodes) {
            let point = |label: String, mark| {
                let seats = marked(&episode.marks, mark);
                (!seats.is_empty()).then(|| format!("{label}: {}", list(seats.into_iter().map(name), "and")))
            };
            let points = [
                point("Won".to_owned(), Mark::Won),
                point("Spared".to_owned(), Mark::Spared),
                point("Played the token".to_owned(), Mark::Token),
                point("In the death match".to_owned(), Mark::Named),
                point(format!("Survived {}", game(&episode.death)), Mark::Survived),
                point("Eliminated".to_owned(), Mark::Eliminated),
                point("Quit".to_owned(), Mark::Quit),
            ];
            sections.push((
                format!("Episode {number}: {}", game(&episode.main)),
                points.into_iter().flatten().collect(),
            ));
        }
        let legs = programme
            .finale
            .iter()
            .filter_map(|leg| Some(format!("{}: won by {}", game(&leg.game), name(leg.winner?))));
        sections.push(("The final".to_owned(), legs.collect()));
        sections.retain(|(_, points)| !points.is_empty());
        sections
    }

    fn post(
        &self,
        title: fn(&str) -> String,
        points: fn(&[String]) -> String,
        plain: fn(&str) -> String,
    ) -> String {
        lines(
            self.sections(plain)
                .iter()
                .map(|(heading, items)| format!("{}\n{}\n", title(heading), points(items))),
        )
    }
}

fn marked(marks: &BySeat<Option<Mark>>, mark: Mark) -> Vec<Seat> {
    marks.such_that(|&given| given == Some(mark)).iter().collect()
}

fn in_season(programme: &Programme, seat: Seat) -> Standing {
    let (place, status) = match programme.eliminated.iter().position(|&gone| gone == seat) {
        Some(at) => (
            Some(programme.names.len().saturating_sub(at)),
            format!("out in episode {}", programme.first_episode + at),
        ),
        None if programme.champion == Some(seat) => (Some(1), "champion".to_owned()),
        None if programme.champion.is_some() => (Some(2), "runner-up".to_owned()),
        None => (None, "still in".to_owned()),
    };
    Standing { place, seat, status }
}

fn word(mark: Mark) -> &'static str {
    match mark {
        Mark::Won => "won",
        Mark::Spared => "spared",
        Mark::Token => "played the token",
        Mark::Safe => "safe",
        Mark::Named => "in the death match",
        Mark::Survived => "survived",
        Mark::Eliminated => "eliminated",
        Mark::Quit => "quit",
    }
}

/// CSV with the byte-order mark that tells Excel it is UTF-8. An apostrophe keeps text from being run as a formula.
fn sheet(rows: Vec<Vec<String>>) -> String {
    let inert = |cell: &String| match cell.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        true => format!("'{cell}"),
        false => cell.clone(),
    };
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(vec![]);
    for row in rows {
        // It writes to memory, and every row is as long as the heading.
        let _ = writer.write_record(row.iter().map(inert));
    }
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}

/// A zero-width space keeps a name from mentioning anyone.
fn unpinged(text: &str) -> String {
    text.replace('@', "@\u{200b}")
}

/// Markdown that shows the text as it is. A link is put in angle brackets and not escaped, since a backslash would
/// become part of its address.
pub(crate) fn markdown(text: &str) -> String {
    let mut written = String::new();
    let mut rest = text;
    while let Some((before, link)) = first_link(rest) {
        written += &format!("{}<{link}>", escaped(before));
        rest = &rest[before.len() + link.len()..];
    }
    written + &escaped(rest)
}

fn escaped(text: &str) -> String {
    let is_markup = |c: char| "\\`*_~|[]<>#&$+-".contains(c);
    unpinged(text).chars().flat_map(|c| is_markup(c).then_some('\\').into_iter().chain([c])).collect()
}

/// The text before the first web address, and that address without the sentence's punctuation after it.
fn first_link(text: &str) -> Option<(&str, &str)> {
    let is_link = |rest: &str| {
        let host = rest.strip_prefix("https://").or_else(|| rest.strip_prefix("http://"));
        host.is_some_and(|host| host.starts_with(char::is_alphanumeric))
    };
    let (start, _) = text.match_indices("http").find(|&(at, _)| is_link(&text[at..]))?;
    let (before, rest) = text.split_at(start);
    let word = rest.split(|c: char| c.is_whitespace() || "<>[]\\`*|\"".contains(c)).next()?;
    let is_punctuation = |c: char| ".,:;!?'".contains(c) || (c == ')' && !word.contains('('));
    Some((before, word.trim_end_matches(is_punctuation)))
}
