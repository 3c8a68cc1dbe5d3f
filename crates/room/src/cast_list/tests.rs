use super::*;

/// The people as `name/alias|name`, or the refusal.
fn read(text: &str, layout: Option<CastLayout>) -> String {
    let show = |Entrant { name, alias, .. }| alias.map_or(name.clone(), |alias| format!("{name}/{alias}"));
    match CastList::read(text, layout).and_then(|list| list.certain_entrants()) {
        Ok(entrants) => Vec::from_iter(entrants.into_iter().map(show)).join("|"),
        Err(refusal) => refusal.to_string(),
    }
}

fn layout(column: usize, alias: Option<usize>, skip: &[usize]) -> Option<CastLayout> {
    Some(CastLayout { column: Some(column), alias, skip: skip.to_vec() })
}

#[test]
fn a_cast_reads_as_it_is_pasted_or_saved() {
    for text in [
        "Ann = Fox\nBo\n\n홍진호\n",
        "1. Ann=Fox\r\n2. Bo\r\n3)홍진호",
        "Players:\n1.\tAnn = Fox\n•\tBo\n- 홍진호",
        "이름\nAnn = Fox\nBo\n홍진호",
        "Ann = Fox, Bo，홍진호,",
        "```csv\nName,Alias\nAnn,Fox\nBo,\n홍진호,\n```",
        "\u{feff}Name,Alias\r\nAnn,Fox\r\nBo,\r\n홍진호,\r\n,\r\n",
        "sep=;\nOur players;;\n\nE-mail;NICKNAME;\"Your name\"\n\"a,b@example.org\";Fox; Ann \n;;Bo\n;;홍진호",
        "Timestamp\tPlayers\tAlias\r1/2\tAnn\tFox\r1/2\tBo\r1/3\t홍진호",
        "| Name | Alias |\n|:--|---|\n| Ann | Fox |\n| Bo | |\n| 홍진호 | |",
        "Team name,Player ID,3. Player name,Alias\nOwls,7,Ann,Fox\nOwls,8,Bo\nBats,9,홍진호",
        "Motto,Name,Alias\n\"a; b\nc; d\ne; f\ng; h\ni; j\",Ann,Fox\n네，좋아요,Bo\nはい、どうぞ,홍진호",
        "Name,Alias,Why; how\nAnn,Fox,a; b\nBo,,c; d\n홍진호,,e; f",
    ] {
        assert_eq!(read(text, None), "Ann/Fox|Bo|홍진호", "{text}");
    }
    assert_eq!(read("Name,Discord handle\nAnn,ann99", None), "Ann");
    assert_eq!(read("Player 1\nPlayer 2", None), "Player 1|Player 2");
    assert_eq!(read("007\nRed|Bo\n-Cy-\n1.5x", None), "007|Red|Bo|-Cy-|1.5x");
}

#[test]
fn what_is_unclear_is_refused_until_a_layout_is_chosen() {
    for (text, doubt, chosen, people) in [
        ("\nLee,Ann\nKim,Bo", "Line 2 has several columns", layout(2, None, &[]), "Ann|Bo"),
        ("Team name,Captain\nOwls,Ann", "Line 1 has several columns", layout(2, None, &[1]), "Ann"),
        ("Player,Name\nAnn,Fox", "Line 1 has several columns", layout(1, Some(2), &[1]), "Ann/Fox"),
        ("1,Ann", "Line 1 has several columns", layout(2, None, &[]), "Ann"),
        ("| Who |\n|---|\n| Ann |", "Line 1 has several columns", layout(2, None, &[1]), "Ann"),
        ("Who is coming?\nAnn", "Line 1, \"Who is coming?\", may be a heading", layout(1, None, &[1]), "Ann"),
        ("Spring Cup\nName\nAnn", "Line 2, \"Name\", may be a heading", layout(1, None, &[1, 2]), "Ann"),
        ("Ann\nPlayer", "Line 2, \"Player\", may be a heading", layout(1, None, &[]), "Ann|Player"),
        ("Name\nAnn\nName\nBo", "Line 3, \"Name\", may be a heading", layout(1, None, &[1, 3]), "Ann|Bo"),
        ("Player,Who\n1,Ann\n2,Bo", "Line 2, \"1\", starts with a number", layout(2, None, &[1]), "Ann|Bo"),
        ("Name,Paid\nAnn,5\nTotal,5", "Line 3, \"Total\", may be a heading", layout(1, None, &[1, 3]), "Ann"),
        (
            "Name,Handle,Alias\nAnn,a9,Fox",
            "Line 1 has several columns that",
            layout(1, Some(3), &[1]),
            "Ann/Fox",
        ),
        ("Age,Name\n2,5,Ann", "Line 2 has more columns", layout(3, None, &[1]), "Ann"),
        ("Ann、Bo\nCy", "Line 1, \"Ann、Bo\", may be several people", layout(1, None, &[1]), "Cy"),
    ] {
        assert!(read(text, None).starts_with(doubt), "{text}: {}", read(text, None));
        assert_eq!(read(text, chosen), people, "{text}");
    }
    assert!(
        read("Team,Captain\nOwls,Ann", None).contains("column=1 for \"Team\" or column=2 for \"Captain\"")
    );
}

#[test]
fn the_suggested_layout_leaves_out_suspected_headings() {
    assert_eq!(Some(CastList::read("Table 1\nName\nAnn", None).unwrap().layout), layout(1, None, &[1, 2]));
}

#[test]
fn a_fault_is_refused_with_its_place() {
    for (text, chosen, refusal) in [
        ("Name,Alias\nAnn,Fox\n\n,Owl", None, "Line 4 has no name in column 1."),
        ("Name,Why\nAnn,\"fun\nBo,friends", None, "Line 2 opens a quotation mark that is never closed."),
        (" \n,,\n", None, "There is no name in that."),
        ("Name,Alias", None, "There is no name in that."),
        (&"Ann\n".repeat(201), None, "A cast list has at most 200 rows and 200 columns."),
        ("Ann", layout(0, None, &[]), "There is no column 0. The list has 1 column."),
        ("Ann", layout(1, Some(2), &[]), "There is no column 2. The list has 1 column."),
        ("Ann", layout(1, Some(1), &[]), "Names and aliases cannot be in the same column."),
        ("Ann", layout(1, None, &[2]), "No row starts on line 2, so it cannot be skipped."),
    ] {
        assert_eq!(read(text, chosen), refusal, "{text}");
    }
}
