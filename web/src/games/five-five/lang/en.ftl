meet = Meet
round = Round { $round }
break = Break
subjects = Subjects
used = used
guests = Guests
competitors = Competitors
points = { $points ->
    [one] 1 point
   *[other] { $points } points
}

meeting = The competitors are meeting the guests.
tap-a-guest = Tap a guest to ask about { $subject }: { $left } left
ask = ask
time-used = Your time is used up.
crowded = { $guest } { VERB($guest, "looks", "look") } from one visitor to the other, and only { VERB($guest, "smiles", "smile") }.
chat = Chat with { $guest }
leave = Leave { POSSESSIVE($guest) } table
dealt = What the guests were dealt for { $subject }

asking = Question { $number } of { $total }: aim for exactly five yes.
tie-break = A tie-break question
answering = The guests are answering.
questions-about = Questions about { $subject }
pose = Put it to the guests
subject-used = You have used this subject. Choose another.
sealed = Sealed: { $question }
own-words = Ask in your own words
your-question = Your question
bots-will-not-understand = { $bots } of the guests are bots. They will not understand, which counts as no.
ask-this = Ask this
asked = { $name }'s questions, latest first
struck = { $question } (struck)

you-are-a-guest = You are a guest.
guest-instructions = In secret: say nothing while two competitors are at your table, grant no requests, and keep private whatever you like. Answer as yourself, or as this character.
asks-about = { $seat } { VERB($seat, "asks", "ask") } about { $subject }
demur = Rather not say
answer = { $answer ->
    [yes] Yes
    [no] No
   *[private] Private
}
kept-private = private

## The subjects. The game's catalogue in crates/games has the same replies and questions.

subject = { $subject ->
    [age] age
    [job] job
    [home] home
    [siblings] siblings
    [children] children
    [pets] pets
    [sleep] sleep
    [coffee] coffee
    [sport] sport
    [travel] travel
    [music] music
    [cooking] cooking
    [commute] commute
   *[reading] reading
}
reply = { $subject ->
    [age] { $level ->
        [1] 20s
        [2] 30s
        [3] 40s
        [4] 50s
       *[5] 60s
    }
    [job] { $level ->
        [1] student
        [2] teacher
        [3] clerk
        [4] chef
       *[5] painter
    }
    [home] { $level ->
        [1] city flat
        [2] city house
        [3] suburb
        [4] village
       *[5] farm
    }
    [siblings] { $level ->
        [1] none
        [2] one
        [3] two
        [4] three
       *[5] four
    }
    [children] { $level ->
        [1] none
        [2] one
        [3] two
        [4] three
       *[5] four
    }
    [pets] { $level ->
        [1] none
        [2] a dog
        [3] a cat
        [4] fish
       *[5] a parrot
    }
    [sleep] { $level ->
        [1] by 10
        [2] by 11
        [3] by 12
        [4] by 1
       *[5] later
    }
    [coffee] { $level ->
        [1] none
        [2] 1 cup
        [3] 2 cups
        [4] 3 cups
       *[5] 4 cups
    }
    [sport] { $level ->
        [1] none
        [2] running
        [3] swimming
        [4] football
       *[5] tennis
    }
    [travel] { $level ->
        [1] never
        [2] once
        [3] twice
        [4] yearly
       *[5] monthly
    }
    [music] { $level ->
        [1] none
        [2] piano
        [3] guitar
        [4] violin
       *[5] drums
    }
    [cooking] { $level ->
        [1] never
        [2] monthly
        [3] weekly
        [4] most days
       *[5] daily
    }
    [commute] { $level ->
        [1] on foot
        [2] bicycle
        [3] bus
        [4] train
       *[5] car
    }
   *[reading] { $level ->
        [1] nothing
        [2] news
        [3] comics
        [4] novels
       *[5] history
    }
}
question = { $subject ->
    [age] { $number ->
        [1] Are you 30 or older?
        [2] Are you 40 or older?
        [3] Are you 50 or older?
       *[4] Are you in your 30s or 40s?
    }
    [job] { $number ->
        [1] Do you spend your days at a school?
        [2] Do you work at a desk?
        [3] Do you make things for a living?
       *[4] Do you earn a salary?
    }
    [home] { $number ->
        [1] Do you live in a flat?
        [2] Do you live in a city centre?
        [3] Do you live in the country?
       *[4] Do you live in a suburb or a village?
    }
    [siblings] { $number ->
        [1] Are you an only child?
        [2] Have you exactly one sibling?
        [3] Have you two siblings or more?
       *[4] Have you an odd number of siblings?
    }
    [children] { $number ->
        [1] Have you any children?
        [2] Have you two children or more?
        [3] Have you one or two children?
       *[4] Have you exactly one child?
    }
    [pets] { $number ->
        [1] Have you a pet?
        [2] Have you a pet with fur?
        [3] Have you a dog?
       *[4] Have you a pet that is not a dog?
    }
    [sleep] { $number ->
        [1] Are you in bed by ten?
        [2] Are you in bed by eleven?
        [3] Are you in bed by midnight?
       *[4] Do you go to bed between eleven and one?
    }
    [coffee] { $number ->
        [1] Do you drink coffee?
        [2] Do you drink two coffees a day or more?
        [3] Do you drink three coffees a day or more?
       *[4] Do you drink one or two coffees a day?
    }
    [sport] { $number ->
        [1] Do you do a sport?
        [2] Do you play a ball game?
        [3] Do you run or swim?
       *[4] Do you do a sport on dry land?
    }
    [travel] { $number ->
        [1] Have you been abroad?
        [2] Have you been abroad more than once?
        [3] Do you go abroad every year?
       *[4] Have you been abroad just once or twice?
    }
    [music] { $number ->
        [1] Do you play an instrument?
        [2] Do you play the guitar or the violin?
        [3] Do you play the piano or the guitar?
       *[4] Do you play an instrument that is not a piano?
    }
    [cooking] { $number ->
        [1] Do you ever cook?
        [2] Do you cook every week?
        [3] Do you cook on most days?
       *[4] Do you cook every day?
    }
    [commute] { $number ->
        [1] Do you commute under your own power?
        [2] Do you commute by public transport?
        [3] Do you commute by car?
       *[4] Do you commute by bus or car?
    }
   *[reading] { $number ->
        [1] Do you read for pleasure?
        [2] Do you mostly read fiction?
        [3] Do you mostly read about real events?
       *[4] Do you mostly read comics, novels or history?
    }
}

# What the random bot asks in its own words.
stock-question = { $number ->
    [1] Happy?
    [2] Married?
    [3] Tall?
    [4] Hungry?
    [5] Tired?
    [6] Lucky?
    [7] Shy?
    [8] Tidy?
    [9] Patient?
    [10] Punctual?
    [11] Brave?
    [12] Thrifty?
    [13] Curious?
   *[14] Nervous?
}
