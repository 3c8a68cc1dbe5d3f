animal = { $animal ->
    [bear] bear
    [camel] camel
    [cat] cat
    [cow] cow
    [dog] dog
    [elephant] elephant
    [fox] fox
    [frog] frog
    [horse] horse
    [lion] lion
    [monkey] monkey
    [owl] owl
    [penguin] penguin
    [pig] pig
    [rabbit] rabbit
   *[snake] snake
}
pair = { $letter } is the { $animal }
# Read aloud. The comma makes the voice say the letter as a letter.
spoken-pair = { $letter }, is the { $animal }
progress = { $done } of { $all }
letters-left = { $letters ->
    [one] 1 letter
   *[other] { $letters } letters
} to go
map = The map
wrong = Not the { $animal }.
question = { WHO($seat) ->
    [you] Which animal is { $letter }?
   *[other] { $seat } has { $letter }.
}
next = Got it
animals = Animals
