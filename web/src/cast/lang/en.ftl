## The characters

cast = The cast
cast-about = Bots play these sixteen. They are fiction, and none is based on a real contestant. Each is the same in every match, and has one habit that you can learn. A face shows how they seem to feel about you.
fiction = Bot · fictional
good-at = Good at
bad-at = Bad at

## Choosing a portrait

remembered = This browser will ask for the same portrait in later rooms.
only-here = This room has a host, and may have aliases. So your choice is for this room alone.
# Describes each portrait to someone who cannot see it.
portrait = { $portrait ->
    [bandana] Bandana
    [beanie] Beanie
    [beard] Beard
    [bob] Bob
    [braids] Braids
    [crop] Cropped hair
    [curls] Curls
    [flat-top] Flat top
    [fringe] Fringe and glasses
    [headscarf] Headscarf
    [knots] Knotted hair
    [long-hair] Long hair
    [mohawk] Mohawk
    [shaved] Shaved head
    [turban] Turban
   *[waves] Wavy hair
}
