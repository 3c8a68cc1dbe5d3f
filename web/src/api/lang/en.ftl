## http

unreachable = The server cannot be reached. Check your connection.
not-answering = The server is not answering.

## connection

shown-once = This was shown only once.
