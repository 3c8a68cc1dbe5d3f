//! The game that docs/adding-a-game.md walks through, and the page's quotations of it.

#[path = "../../src/example_game/mod.rs"]
#[expect(unreachable_pub, reason = "the file is written as a listed game's would be")]
mod example_game;

use std::fs;
use std::path::Path;

use garnet_bots::GameDefinition;

pub(crate) fn example_game() -> GameDefinition {
    GameDefinition::of::<example_game::FivePrizes>("example-game")
}

/// A block that names a file after its language, as in "```rust crates/x.rs", quotes that file.
#[test]
fn the_page_quotes_the_code_exactly() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let page = fs::read_to_string(root.join("docs/adding-a-game.md")).unwrap();
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let mut quotations = 0;
    for block in page.split("```").skip(1).step_by(2) {
        let (heading, code) = block.split_once('\n').unwrap();
        let Some((_language, path)) = heading.split_once(' ') else { continue };
        let source = fs::read_to_string(root.join(path)).unwrap();
        assert!(unindented(&source).contains(&unindented(code)), "{path} does not contain:\n{code}");
        quotations += 1;
    }
    assert!(quotations > 0);
}
