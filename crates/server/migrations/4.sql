-- Rooms that are being imported or erased. Both are done a little at a time, so that other rooms' moves can be stored
-- in between. No request finds these rooms, and any that are left at start-up are erased.
CREATE TABLE hidden_rooms (room TEXT PRIMARY KEY REFERENCES rooms) STRICT;

-- Runs of imported inputs, in the order of their ids. A room's rows in `inputs` follow them. Each is gzipped JSON.
CREATE TABLE input_blocks (id INTEGER PRIMARY KEY, room TEXT NOT NULL REFERENCES rooms, inputs BLOB NOT NULL) STRICT;
CREATE INDEX input_blocks_by_room ON input_blocks (room);

-- Whether the file must be written afresh, because its free space can hold text of rooms that have been erased.
CREATE TABLE wipe (is_due INTEGER NOT NULL) STRICT;
INSERT INTO wipe VALUES (1);
