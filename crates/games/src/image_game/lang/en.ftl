variant-s1e8 = As aired
pictures-misdealt = Give six for each seat, all different.
option-least-garnets = A competitor with fewer garnets than this plays with this many.
option-pictures = The first deal: six pictures for each seat in turn.

move-clue-help = Hand in one of your pictures, with a clue of one word.
move-clue = hand in picture { $first } with the clue “{ $second }”
move-decoy-help = Hand in one of your pictures that could pass for the clue-giver's.
move-decoy = lay { $first ->
    [any] any picture
   *[other] picture { $first }
}
move-guess-help = Say which picture is the clue-giver's.
move-guess = guess { $first ->
    [any] any picture
   *[other] picture { $first }
}

fact-laid-help = This is the picture that you handed in.
fact-laid = I laid picture { $first }

event-chose = { $seat } { VERB($seat, "hands", "hand") } in picture { $picture }.
clue = { POSSESSIVE($seat) } clue is "{ $clue }".
# $clue is an English word, and $meaning is its translation. Give one, as `word-whale`, for each word in pictures.txt.
clue-translated = { POSSESSIVE($seat) } clue is "{ $clue }".
event-shown = The { $count } pictures are on show.
# $right is those who guessed it.
event-settled = { POSSESSIVE($giver) } picture was { $picture }. Right: { $right }. { $payer } { VERB($payer, "loses", "lose") } { $garnets ->
    [one] 1 garnet
   *[other] { $garnets } garnets
}.
event-dealt = The pictures are dealt afresh.

objection-not-one-word = A clue is one word.
objection-own-picture = That one is your own.

view-garnets = Garnets: { $garnets }.
view-hand = { $seat } { VERB($seat, "holds", "hold") }:
view-on-show = On show:
view-picture = {"  "}{ $picture }: { $description }

# The site's catalogue for this game has the same descriptions.
picture = { $picture ->
    [1] A whale carries a shining lighthouse on its back through the clouds at dusk.
    [2] Three red balloons lift an elephant into the sky, away from a tiny mouse on a cloud.
    [3] A person walks up to a long ladder that leans on a smiling crescent moon.
    [4] A turtle swims through space with the Earth on its shell and one small house on top.
    [5] A crowned pig with white wings flies over the clouds and drops a gold coin.
    [6] A cow prances on top of the full moon while a cat looks through a telescope, its fiddle on the grass.
    [7] A rabbit waits by a closed door on the moon, with a golden key and the Earth floating above.
    [8] A steam train rolls down a rainbow into the clouds, following a dove.
    [9] A man in a suit floats over a city under an umbrella, with his suitcase and the full moon.
    [10] A cat stands on the crescent moon and lands a star on a fishing hook, high above a house.
    [11] A goat eyes a ladder up to a castle on the clouds, where a green dragon flies.
    [12] A huge red teapot in the sky pours rain on a duck that shelters under an umbrella.
    [13] A snail rides a rocket through space, past the moon, a star and a ringed planet.
    [14] A flying saucer beams up two sheep from above a sleeper's bed in the city at night.
    [15] A sheep on a dark hill dreams of a wolf's face, beside a tulip and a crescent moon.
    [16] A cat on a cloud flies a big striped fish on a string like a kite, while other fish swim in the sky.
    [17] A glass jar in space holds the moon and two stars, and a butterfly rests on its lid.
    [18] A penguin with borrowed wings flies towards a smiling sun, losing feathers.
    [19] A black cat rides a broom across the full moon, scattering love letters over a city.
    [20] A tornado whirls a house, a cow, a bicycle and a clock through the evening sky.
    [21] A huge eye in space weeps on a seedling that grows from the top of the Earth.
    [22] A sailing boat floats in a giant cup of coffee at sea, while a shark waits outside.
    [23] A teddy bear rides out a storm in a bathtub, under lightning and a towering wave.
    [24] A rabbit drifts out to sea on a bed with a red lantern, watched by a smiling moon.
    [25] A penguin waits by a red telephone on a tiny island at sunset, as a plane flies by.
    [26] A giant red octopus lifts an ocean liner overhead, near a life ring and a man in a rowing boat.
    [27] An owl plays a guitar in a crescent moon that floats on the night sea like a boat.
    [28] A swan offers a rose to a flamingo on the sea at sunset, under a big red heart.
    [29] A mouse with a candle sails through the rain in an upturned umbrella, towards a lighthouse.
    [30] A wave, a sailing boat and a leaping dolphin rise from the pages of an open book at sea.
    [31] A blue bird flies home to its nest of eggs on a giant stone head that stands in the night sea.
    [32] A penguin with a suitcase drifts on an ice cube under a hot sun, with a shark close by.
    [33] A giraffe and an elephant sail in a slice of watermelon, under a rainbow and a dove.
    [34] An octopus plays a violin, a trumpet and a drum all at once on the seabed.
    [35] A shark lurks beneath a light bulb that hangs in the deep sea and draws two small fish.
    [36] A mermaid swims over a sunken castle, with a crown lying on the sand beside red coral.
    [37] A glowing jellyfish carries a house on strings through the deep sea, like a balloon.
    [38] A mermaid and a crab find the full moon lying in a giant oyster like a pearl.
    [39] A pufferfish eyes a diamond ring on a fishing hook, above a skull on the seabed.
    [40] A cheerful ghost rises from a sunken ship, beside an anchor and a treasure chest.
    [41] A fish in a top hat rides a bicycle along the seabed, while an alarm clock floats above.
    [42] A red balloon tied to an anchor meets a spiky pufferfish in the deep sea, with a heart between them.
    [43] A snail on a skateboard races a big alarm clock across a meadow towards a trophy.
    [44] A snowman stands in the desert under an umbrella, dripping in the sun beside a cactus.
    [45] A hedgehog comes home to a door in a giant toadstool, with a red lantern and a snail on the roof.
    [46] A snowman offers a rose to a fire under the northern lights, with a heart above them.
    [47] A camel stands inside a giant hourglass in the desert, with the sun sinking in the sand above it.
    [48] An owl sits in a bare autumn tree where clocks hang like fruit, and one has fallen.
    [49] An elephant with an umbrella cycles along a tightrope over a chasm, with a crocodile below.
    [50] A giant hand dangles a carrot on a string between a rabbit and a box trap.
    [51] A chick with a basket and a candle walks through the forest, watched by a huge wolf behind the trees.
    [52] A ghost holds a birthday party at a ruined house, with a cake, a balloon and only a bat for company.
    [53] A wave and a fish burst from a lone door in the desert, in front of a camel.
    [54] A big snail crosses a meadow with a house on its shell, a suitcase behind and a compass overhead.
    [55] A mouse raises a sword against a towering crowned pawn on a chessboard, beside a die.
    [56] A mammoth and a penguin in a scarf share a hot drink in the snow as a comet falls.
    [57] A dinosaur takes tea while a volcano erupts and a comet falls from an orange sky.
    [58] A robot's head lies in the rain under a cloud, with a broken heart and a wilted rose.
    [59] A giant sunflower with an eye at its centre watches an ant, a ladder and a bee in a meadow.
    [60] A woman flees a tiger across a chasm on a giant open hand, towards a house.
    [61] A diamond and a key hang in a spider's web in the forest, above a chipmunk.
    [62] A red balloon leans towards a tall cactus in the desert, with a heart above and a hedgehog below.
    [63] A carousel horse leaps over a chessboard, away from a circus tent, a broken chain and a key.
    [64] A smiling sun, a dog and two flowers shelter from the rain under one big umbrella.
    [65] A dog waits by a mailbox in the snow, where a blackbird watches letters blow away.
    [66] A dinosaur in ballet shoes dances on a stage under a mirror ball, with a rose at its feet.
    [67] A ginger cat looks in a mirror and sees a crowned lion.
    [68] A green dragon guards an overflowing treasure chest in a cave, as a mouse creeps up.
    [69] By candlelight a little chick casts the shadow of a huge dinosaur, beside a teddy bear.
    [70] A giant eye fills the window of a room where a teddy bear sits by a red telephone.
    [71] A whale bursts from a magician's top hat on stage, to the surprise of a rabbit.
    [72] A feather and an elephant balance on a pair of scales topped with a heart, above a mouse.
    [73] A caterpillar stands on a tall stack of books and reaches for a light bulb.
    [74] A fish and a butterfly escape from a framed painting, while a black cat waits by the palette.
    [75] A giant egg with a stopwatch on its shell sits in a nest in a cave, watched by a rooster and a bat.
    [76] A giant hand works a dancer like a puppet on stage, as scissors near the strings.
    [77] Three sheep crowd around an old television that shows a smiling sun.
    [78] A little house glows inside a crystal ball, between a candle and a black cat.
    [79] A sloth hangs in an apple tree that grows from a bed, with an alarm clock knocked to the floor.
    [80] Butterflies and a note flutter from a saxophone on stage, for an audience of one mouse.
    [81] An ant drags a golden key below a huge padlock with a heart on it, guarded by a snake.
    [82] A crowned rat sits on a mountain of cheese, above gold coins and a small mouse.
    [83] A ghost plays the violin on a chair in a moonlit room, beside a wilted rose.
   *[84] A crocodile sits on a wrapped present between two balloons, eyeing a duck.
}

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $loser } lost { YOU($loser, "your", "their") } last garnet { $finders ->
        [nobody] when nobody found { YOU($loser, "your", "their") } picture.
        [everyone] when everyone found { YOU($loser, "your", "their") } picture.
        [rival] when { $winner } found { YOU($loser, "your", "their") } picture.
       *[others] by failing to find { POSSESSIVE($winner) } picture.
    }
reason =
    { $seat } lost { $by_clues } for { YOU($seat, "your", "their") } own clues and { $by_guesses } for wrong guesses, and had { $points ->
        [one] 1 garnet
       *[other] { $points } garnets
    } left to play with.

practice-1 = Bo has handed in a secret picture, with the clue "whale". Add a decoy that could pass for it. You have a whale too.
practice-2 = One of these is Bo's. Find it, and Bo loses a garnet. Miss, and you do. Choose the whale that is not yours.
practice-end = Next you would give the clue. Aim for one that some find and your rival misses: if all or none find it, you lose two.
