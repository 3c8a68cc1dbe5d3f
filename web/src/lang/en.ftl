## The reader, and other people, inside a sentence. A capital is added where one starts it.

you = you
your = your
nobody = nobody
possessive = { $owner }'s

no-such-page = There is nothing at this address.

## What stands before the last item of a list, with its spaces.

before-last-of-all = {" "}and{" "}
before-last-of-any = {" "}or{" "}
