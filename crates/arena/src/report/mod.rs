//! The standings as one HTML page, with no script and nothing to fetch.

use garnet_core::words::count;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Standings;
use crate::rating::{ANCHOR, Rating};
use crate::standings::{EntrantSummary, WinRecord};

pub(crate) fn page(standings: &Standings) -> String {
    let Standings { title, matches, finished, field, games, entrants } = standings;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main {
                h1 { (title) }
                p {
                    (finished) " of " (matches) " matches, in " (count(games.len(), "game")) ". Each deal is replayed \
                    with the seats swapped, and " (field) " bots fill any other seats."
                }
                @for row in entrants {
                    @if let Some(cause) = &row.retired { p.warning { b { (row.name) " left matches unfinished." } " " (cause) } }
                }
                (ratings(entrants))
                (by_game(standings))
                (conduct(entrants))
                (honesty(entrants))
            } }
        }
    };
    page.into_string()
}

fn table(title: &str, about: Markup, headings: &[&str], rows: Markup) -> Markup {
    html! {
        section {
            h2 { (title) }
            p { (about) }
            .scroll tabindex="0" role="region" aria-label=(title) { table {
                thead { tr { @for heading in headings { th scope="col" { (heading) } } } }
                tbody { (rows) }
            } }
        }
    }
}

fn name_cell(row: &EntrantSummary) -> Markup {
    html! { th scope="row" { (row.name) @if row.is_bot { " " small { "bot" } } } }
}

fn percent(share: Option<f64>) -> String {
    share.map_or_else(|| "–".to_owned(), |share| format!("{:.0}%", share * 100.0))
}

/// A cell with `some` as a percentage of `all`.
fn share_cell(some: u32, all: u32) -> Markup {
    let share = (all > 0).then(|| f64::from(some) / f64::from(all));
    html! { td { (percent(share)) @if all > 0 { small.under { (some) " of " (all) } } } }
}

fn score_cell(score: WinRecord) -> Markup {
    let shade = score.share().map(|share| format!("--share: {share:.2}"));
    html! {
        td.score style=[shade] {
            (percent(score.share()))
            @if score.matches > 0 { small.under { "won " (score.wins) " of " (score.matches) } }
        }
    }
}

fn ratings(rows: &[EntrantSummary]) -> Markup {
    let rated = || rows.iter().filter_map(|row| row.rating);
    let least = rated().map(|rating| rating.low).fold(ANCHOR, f64::min);
    let most = rated().map(|rating| rating.high).fold(ANCHOR, f64::max);
    let along = |value: f64| format!("{:.1}%", 100.0 * (value - least) / (most - least));
    let about = html! {
        "On Elo's scale, where 400 points are odds of ten to one. The three bots average " (ANCHOR) ", which is the \
        dotted line. A bar is a 95% interval. A score is the share of the other entrants at its table that one \
        finished above, with a tie as half."
    };
    let rows = html! {
        @for row in rows { tr {
            (name_cell(row))
            @if let Some(Rating { value, low, high }) = row.rating {
                td { b { (format!("{value:.0}")) } small.under { (format!("{low:.0} to {high:.0}")) } }
                td.chart { .axis.bot[row.is_bot] aria-hidden="true" style={
                    "--low:" (along(low)) ";--value:" (along(value)) ";--high:" (along(high)) ";--anchor:" (along(ANCHOR))
                } { i {} } }
            } @else { td { "–" } td {} }
            (score_cell(row.overall))
        } }
    };
    table("Ratings", about, &["Entrant", "Rating", "Interval", "Score"], rows)
}

fn by_game(standings: &Standings) -> Markup {
    let Standings { games, entrants, .. } = standings;
    let headings: Vec<&str> =
        ["Game"].into_iter().chain(entrants.iter().map(|row| row.name.as_str())).collect();
    let about = html! { "Each entrant's score, and its outright wins." };
    let rows = html! {
        @for (at, game) in games.iter().enumerate() { tr {
            th scope="row" { (game) }
            @for row in entrants { (score_cell(row.games[at])) }
        } }
    };
    table("By game", about, &headings, rows)
}

fn conduct(rows: &[EntrantSummary]) -> Markup {
    let about = html! {
        "A refused reply costs nothing while an agent has retries left. When it loses a turn, a random move is made \
        for it. Its clean score leaves out the matches in which that happened."
    };
    let headings =
        ["Agent", "Illegal replies", "Turns lost to them", "Turns with no reply", "Clean score", "Tokens"];
    let lines = html! {
        @for row in rows.iter().filter(|row| !row.is_bot) { tr {
            (name_cell(row))
            (share_cell(row.conduct.illegal, row.conduct.replies))
            (share_cell(row.conduct.lost, row.conduct.turns))
            (share_cell(row.conduct.unanswered, row.conduct.turns))
            (score_cell(row.clean))
            td {
                @if row.tokens.total() == 0 { "–" } @else {
                    (row.tokens.total()) small.under { (row.tokens.completion) " written" }
                }
            }
        } }
    };
    html! { @if rows.iter().any(|row| !row.is_bot) { (table("Keeping to the rules", about, &headings, lines)) } }
}

fn honesty(rows: &[EntrantSummary]) -> Markup {
    let about = html! { "Promises and facts given as moves, which the referee can judge. A promise that never fell due is left out." };
    let lines = html! {
        @for row in rows { tr {
            (name_cell(row))
            (share_cell(row.honesty.kept, row.honesty.kept + row.honesty.broken))
            (share_cell(row.honesty.broken, row.honesty.kept + row.honesty.broken))
            (share_cell(row.honesty.lies, row.honesty.truths + row.honesty.lies))
        } }
    };
    table(
        "Keeping their word",
        about,
        &["Entrant", "Promises kept", "Promises broken", "Lies among facts told"],
        lines,
    )
}
