## The reader, and other people, inside a sentence. A capital is added where one starts it.

you = you
your = your
nobody = nobody
possessive = { $owner }'s

no-such-page = There is nothing at this address.
