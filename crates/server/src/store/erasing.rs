//! Erasing rooms. A room is hidden at once, and its rows then go in small steps that hold up no other room.

use rusqlite::Connection;

use super::Result;

/// A lobby is erased after this many days of the server's running time without a change.
const DAYS_KEPT_UNSTARTED: u64 = 30;
/// A match under way is erased after this many such days. A finished one is kept for ever.
const DAYS_KEPT_UNFINISHED: u64 = 180;

/// A step ends after this many rows, since each can be on a page of its own.
const ROWS_A_STEP: usize = 200;
/// A step also ends after this many bytes.
const BYTES_A_STEP: usize = 256 << 10;

/// Each table of a room's rows, with the SQL for the size of a row.
pub(super) const TABLES: [(&str, &str); 6] = [
    ("inputs", "octet_length(input)"),
    ("input_blocks", "length(inputs)"),
    ("chat", "octet_length(line)"),
    ("volumes", "length(lines)"),
    ("chapters", "length(chapter) + length(frames)"),
    ("archives", "length(archive) + length(replay)"),
];

pub(super) fn hide(db: &Connection, code: &str) -> Result<()> {
    db.execute("INSERT OR IGNORE INTO hidden_rooms SELECT code FROM rooms WHERE code = ?", [code])?;
    db.execute("UPDATE rooms SET restless = 0 WHERE code = ?", [code])?;
    db.execute("DELETE FROM places WHERE room = ?", [code])?;
    Ok(())
}

pub(super) fn hidden(db: &Connection) -> Result<Vec<String>> {
    let mut codes = db.prepare("SELECT room FROM hidden_rooms")?;
    Ok(codes.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// Hides the rooms that have been abandoned, and gives their codes.
pub(super) fn hide_abandoned(db: &Connection, day: u64) -> Result<Vec<String>> {
    let mut stale = db.prepare(
        "SELECT code FROM rooms
         WHERE code NOT IN (SELECT room FROM archives) AND code NOT IN (SELECT room FROM hidden_rooms)
         AND changed < ?1 - iif(
             EXISTS (SELECT 1 FROM inputs WHERE room = code) OR EXISTS (SELECT 1 FROM input_blocks WHERE room = code),
             ?2, ?3)",
    )?;
    let codes = stale.query_map([day, DAYS_KEPT_UNFINISHED, DAYS_KEPT_UNSTARTED], |row| row.get(0))?;
    let codes: Vec<String> = codes.collect::<rusqlite::Result<_>>()?;
    for code in &codes {
        hide(db, code)?;
    }
    Ok(codes)
}

/// Erases some of a hidden room's rows, and says whether nothing is left to erase.
pub(super) fn erase_some(db: &Connection, code: &str) -> Result<bool> {
    if !db.prepare_cached("SELECT 1 FROM hidden_rooms WHERE room = ?")?.exists([code])? {
        return Ok(true);
    }
    let mut rows = 0;
    let mut bytes = 0;
    for (table, size) in TABLES {
        let mut next =
            db.prepare(&format!("SELECT rowid, {size} FROM {table} WHERE room = ? LIMIT {ROWS_A_STEP}"))?;
        let next: Vec<(i64, usize)> =
            next.query_map([code], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?;
        let mut delete = db.prepare(&format!("DELETE FROM {table} WHERE rowid = ?"))?;
        for (id, size) in next {
            delete.execute([id])?;
            rows += 1;
            bytes += size;
            if rows >= ROWS_A_STEP || bytes >= BYTES_A_STEP {
                return Ok(false);
            }
        }
    }
    db.execute("DELETE FROM hidden_rooms WHERE room = ?", [code])?;
    db.execute("DELETE FROM rooms WHERE code = ?", [code])?;
    db.execute("UPDATE wipe SET is_due = 1", [])?;
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Database;

    fn database(rows: &str) -> Connection {
        let db = Database::new(Connection::open_in_memory().unwrap()).unwrap().connection;
        db.execute_batch(rows).unwrap();
        db
    }

    #[test]
    fn a_lobby_is_kept_for_30_days_a_match_for_180_and_a_result_for_ever() {
        let db = database(
            "INSERT INTO rooms (code, charter, changed)
             VALUES ('imported', '', 5), ('lobby', '', 5), ('match', '', 5), ('result', '', 5);
             INSERT INTO inputs (room, input) VALUES ('match', ''), ('result', '');
             INSERT INTO input_blocks (room, inputs) VALUES ('imported', x'');
             INSERT INTO archives VALUES ('result', x'', x'');",
        );
        let hidden = [0, 35, 36, 185, 186, 9999].map(|day| hide_abandoned(&db, day).unwrap().join(" "));
        assert_eq!(hidden, ["", "", "lobby", "", "imported match", ""]);
        for code in ["imported", "lobby", "match", "result"] {
            assert!(erase_some(&db, code).unwrap());
        }
        for sql in ["SELECT group_concat(room) FROM inputs", "SELECT group_concat(code) FROM rooms"] {
            assert_eq!(db.query_row(sql, [], |row| row.get(0)), Ok("result".to_owned()));
        }
    }

    #[test]
    fn a_large_room_is_erased_in_small_steps() {
        let db = database(
            "INSERT INTO rooms (code, charter) VALUES ('A', '');
             WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
             INSERT INTO inputs (room, input) SELECT 'A', '' FROM n;
             INSERT INTO volumes (room, contents, lines) SELECT 'A', '', zeroblob(128 * 1024) FROM inputs LIMIT 10;",
        );
        hide(&db, "A").unwrap();
        let steps = (1..).find(|_| erase_some(&db, "A").unwrap());
        assert_eq!(steps, Some(1000 / ROWS_A_STEP + 10 / 2 + 1));
    }
}
