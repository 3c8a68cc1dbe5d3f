-- Every time here is in milliseconds since 1970, and every secret is stored as its hash.
-- An id is never used again, so a request that is under way cannot land on somebody else's row.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    portrait TEXT,
    lang TEXT NOT NULL,
    recovery TEXT UNIQUE,
    -- The id in the link to their career, while they share it.
    shared_as TEXT UNIQUE
) STRICT;

CREATE TABLE devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    cookie TEXT NOT NULL UNIQUE,
    agent TEXT NOT NULL,
    added INTEGER NOT NULL,
    seen INTEGER NOT NULL,
    -- Whether it made the player's current recovery link, and so may still hold it.
    made_recovery INTEGER NOT NULL DEFAULT 0,
    -- The short code with which this device is adding another, and when that stops working.
    code TEXT UNIQUE,
    code_expires INTEGER
) STRICT;
CREATE INDEX devices_by_player ON devices (player);

-- Which player has each key in a room. Nothing else ties a room to a player.
CREATE TABLE places (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Null from when a player is deleted until the room has been told.
    player INTEGER REFERENCES players ON DELETE SET NULL,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    key TEXT NOT NULL,
    -- The name on the seat. Null for a host without one.
    seat TEXT,
    is_host INTEGER NOT NULL,
    game TEXT NOT NULL,
    is_season INTEGER NOT NULL,
    since INTEGER NOT NULL,
    -- Whether the player had it before play began. It is their rating that the seat plays for, whoever finishes.
    is_from_start INTEGER NOT NULL,
    -- Whether the room still knows the key. A place that is lost in the lobby is deleted instead.
    is_held INTEGER NOT NULL DEFAULT 1,
    -- The JSON of a `PlaceResult`, once the match has finished.
    result TEXT,
    -- Whether that result is in the player's totals. A seat's is in only one player's.
    is_counted INTEGER NOT NULL DEFAULT 0,
    UNIQUE (key, room)
) STRICT;
CREATE INDEX places_by_room ON places (room);
CREATE INDEX places_by_player ON places (player, result IS NULL);

-- Tokens that a device has made for a place, to hand it to somebody else.
CREATE TABLE seat_links (
    token TEXT PRIMARY KEY,
    device INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
    place INTEGER NOT NULL REFERENCES places ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX seat_links_by_device ON seat_links (device);
CREATE INDEX seat_links_by_place ON seat_links (place);

-- Running totals, so that a career costs the same however long it is. `kind` is 'game' or 'character'. Rooms with hosts
-- are counted apart, since a shared career must not move when an alias wins.
CREATE TABLE tallies (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    is_hosted INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    kept INTEGER NOT NULL,
    broken INTEGER NOT NULL,
    kept_to_them INTEGER NOT NULL,
    broken_to_them INTEGER NOT NULL,
    PRIMARY KEY (player, kind, id, is_hosted)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    is_against_bots INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    matches INTEGER NOT NULL,
    PRIMARY KEY (player, game, is_against_bots)
) STRICT, WITHOUT ROWID;

CREATE TABLE ladders (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    climbed INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE solved_puzzles (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE blocks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    UNIQUE (player, blocked)
) STRICT;
CREATE INDEX blocks_by_blocked ON blocks (blocked);
