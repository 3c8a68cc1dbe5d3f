variant-s1e11 = As aired
lives-incomplete = Give { $subjects } replies for each of { $guests } guests.
option-time = The time with the guests before the first round.
option-break-time = The time with the guests between the rounds.
option-ask-time = How much of that time each "ask" uses up.
option-first-round = Each player's questions in the first round.
option-second-round = Each player's questions in the second round.
option-longest = The most characters in a question of your own. The broadcast's 12 suits Korean.
option-lives = Each guest's reply, from 1 to 5, on each of the fourteen subjects in turn.

move-ask-help = Go to a guest's table and ask about a subject. It uses up some of your time.
move-ask = ask { $first } about { $second }
move-visit-help = Sit at a guest's table, to talk in your own words or to keep a rival from them.
move-visit = visit { $first }
move-leave-help = Get up from the table.
move-leave = leave the table
move-reply-help = As a guest: give one of the subject's five replies to whoever asked first.
move-reply = give reply number { $first }
move-demur-help = As a guest: keep it to yourself.
move-demur = keep it private
move-pose-help = Put one of a subject's four questions to all the guests.
move-pose = ask question { $second } about { $first }
move-question-help = Put a question in your own words. Only guests who are people understand it.
move-question = ask “{ $first }”
move-answer-help = As a guest: answer a competitor's question with yes, no or private.
move-answer = give { $first } the answer { $second }
move-strike-help = For the host: a competitor's question with this number only rephrased another, and scores nothing.
move-strike = strike out question { $second } of { $first }
move-restore-help = For the host: take a strike back.
move-restore = restore question { $second } of { $first }

fact-heard-help = A guest gave you this reply on a subject.
plan-name = Shared Notes
plan-pitch = There isn't time to ask every guest everything. Let's tell each other the first few answers we get, and all score more.
fact-heard = I asked { $first } about { $second } and got reply { $third }

event-briefed = Guests, in secret: say nothing while two competitors are at your table, grant no requests, and keep private whatever you like.
event-opened = The guests are at their tables. There is time to ask about { $time ->
    [one] 1 subject
   *[other] { $time } subjects
}.
event-asked = { $from } { VERB($from, "asks", "ask") } { $guest } about { $subject }.
event-crowded = { $guest } { VERB($guest, "looks", "look") } from one visitor to the other, and only { VERB($guest, "smiles", "smile") }.
event-called = Question { $number }, from { $askers }.
event-ruled = { $is_struck ->
    [true] The host rules that { POSSESSIVE($seat) } question { $number } is a rephrasing, and scores nothing.
   *[false] The host rules that { POSSESSIVE($seat) } question { $number } stands.
}
event-scored = Points: { $points }.
answered = { $seat } { VERB($seat, "asks", "ask") } "{ $question }" and { VERB($seat, "gets", "get") } { $yes } yes.
answered-evenly = { $seat } { VERB($seat, "asks", "ask") } "{ $question }" and { VERB($seat, "gets", "get") } { $yes } yes. An even split.
note = { $guest } on { $subject }: { $reply }.
note-withheld = { $guest } on { $subject }: would rather not say.

objection-repeated-question = You have asked that already.
objection-repeated-subject = You have already asked a question about { $value }.

view-points = Points as announced: { $points }.
view-table = { $seat } { VERB($seat, "is", "are") } with { $guest }.
view-time = { $seat } { VERB($seat, "has", "have") } time for { $time } more.
view-choice = ({ $number }) { $choice }
view-topic = { $subject }: { $questions }
view-fact = { $subject } { $reply }
view-life = { $guest }: { $facts }. { VERB($guest, "Keeps", "You keep") } { $private } private.
view-question = { $seat } { VERB($seat, "asks", "ask") }: { $question }

## Each subject's five replies and four questions. `lives.rs` says which replies mean yes, so keep each one's meaning.
## The site's catalogue for this game has the same two messages.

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

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $is_tie_break ->
        [true] { $winners } tied for the lead on { $points ->
            [one] 1 point
           *[other] { $points } points
        }, and then won the tie-break.
       *[false] { $winners } asked the most questions that split the guests five to five: { $points }.
    }
# $counts is how many guests said yes to each question.
reason =
    { $seat } scored { $points }, at one for each question that got exactly five yeses (yeses: { $counts }){ $is_tie_break ->
        [true] , and { $more } more in the tie-break
       *[false] {""}
    }{ $is_condemned ->
        [true] ; of three players, only the winner is safe.
       *[false] .
    }

practice-1 = You score by asking a question to which exactly five guests say yes. First get to know them: ask Cy's age.
practice-2 = Each question uses up some of your time. Ask Di too.
practice-3 = Time is up. Half of those you met are 40 or older, so put that question to all ten.
practice-end = Exactly five said yes. Each subject can be used only once, so learn about several.
