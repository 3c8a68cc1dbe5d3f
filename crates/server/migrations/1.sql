-- Milliseconds for which the server has been running, over all its lives. Every stored time is on this clock.
CREATE TABLE uptime (millis INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);

CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    charter TEXT NOT NULL,
    -- Whether a deadline or a bot will move the match on, so that it must be opened at start-up.
    restless INTEGER NOT NULL DEFAULT 0,
    -- The day of its last change, in whole days of the server's running time.
    changed INTEGER NOT NULL DEFAULT 0,
    created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
) STRICT;
CREATE INDEX restless_rooms ON rooms (code) WHERE restless;

-- Inputs and chat are each in the order of their ids.
CREATE TABLE inputs (id INTEGER PRIMARY KEY, room TEXT NOT NULL REFERENCES rooms, input TEXT NOT NULL) STRICT;
CREATE INDEX inputs_by_room ON inputs (room);

CREATE TABLE chat (id INTEGER PRIMARY KEY, room TEXT NOT NULL REFERENCES rooms, line TEXT NOT NULL) STRICT;
CREATE INDEX chat_by_room ON chat (room);

-- Finished matches. Both columns are gzipped JSON.
CREATE TABLE archives (room TEXT PRIMARY KEY REFERENCES rooms, archive BLOB NOT NULL, replay BLOB NOT NULL) STRICT;

-- A season's checkpoints, in the order of their ids, each with its part of the replay. Both are gzipped JSON.
CREATE TABLE chapters (id INTEGER PRIMARY KEY, room TEXT NOT NULL REFERENCES rooms, chapter BLOB NOT NULL, frames BLOB NOT NULL) STRICT;
CREATE INDEX chapters_by_room ON chapters (room);
