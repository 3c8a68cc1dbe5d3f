too-many-large-rooms = The server has too many large rooms open. Try again in a moment.
damaged = What is stored of it is damaged.
# $why is a whole sentence.
cannot-open = This room cannot be opened. { $why }
halted = A fault in Garnet has stopped this match. Every move before it is saved, and the match opens again when the server is restarted. Please tell whoever runs the server.
deleted = This room has been deleted by a host or by the server's operator.
too-many-connections = This room is already open in { $most } places like this one.
