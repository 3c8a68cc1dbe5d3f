-- Runs of chat, in the order of their ids. A room's rows in `chat` follow them. The lines are gzipped JSON.
CREATE TABLE volumes (id INTEGER PRIMARY KEY, room TEXT NOT NULL REFERENCES rooms, contents TEXT NOT NULL, lines BLOB NOT NULL) STRICT;
CREATE INDEX volumes_by_room ON volumes (room);
