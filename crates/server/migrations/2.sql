-- The server's own keys, such as the one that signs its pushes. Each is drawn when it is first needed.
CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
