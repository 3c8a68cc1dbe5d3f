//! How much better the genius bot is than the casual one in each death match, as last measured.

/// After a comment, one line for each death match: its id and its edge.
const MEASURED: &str = include_str!("edges.txt");

/// The game's [edge](garnet_bots::GameDefinition::edge), if it is a death match and has been measured.
pub(crate) fn measured_edge(id: &str) -> Option<u8> {
    let mut rows = MEASURED.lines().filter_map(|line| line.split_once(' '));
    let (_, edge) = rows.find(|&(game, _)| game == id)?;
    Some(edge.parse().expect("each edge in edges.txt is a whole percentage"))
}

#[cfg(test)]
mod tests {
    use garnet_core::Stakes;

    use super::*;

    const STRENGTH_PAGE: &str = include_str!("../../../docs/strength.md");

    /// The genius bot's win rate in the game's row of the page.
    fn published_rate(id: &str) -> Option<u8> {
        let start = format!("| `{id}` | ");
        let cells = STRENGTH_PAGE.lines().find_map(|row| row.strip_prefix(&start))?;
        cells.split(' ').next()?.parse().ok()
    }

    #[test]
    fn every_death_match_has_the_edge_that_the_strength_page_gives() {
        let mut death_matches = vec![];
        for game in crate::all().into_iter().filter(|game| game.info.stakes == Stakes::DeathMatch) {
            let id = game.id;
            assert!(measured_edge(&id).is_some(), "run `cargo xtask strength {id}`");
            assert_eq!(Some(game.edge), published_rate(&id), "run `cargo xtask strength {id}`");
            death_matches.push(id);
        }
        let rows = MEASURED.lines().filter(|line| !line.starts_with('#'));
        assert_eq!(rows.count(), death_matches.len(), "edges.txt should list only {death_matches:?}");
    }
}
