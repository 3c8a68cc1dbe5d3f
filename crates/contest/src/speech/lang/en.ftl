# What a seat says, in the first person and in plain words. A character has its own ways to say each, under the same key
# with a number after it. A person in an argument is "you" for whoever reads it.

## Alliances

# An invitation. If the speaker has allies, `act-allied-with` follows.
act-ally = Shall we be allies?
act-ally-as = Shall we be allies? We could be called { $first }.
act-join = Yes, let us be allies.
# A reason can follow.
act-rebuff = I would rather not be allies.
# A reason can follow.
act-leave = I am leaving this alliance.
act-sound-out = Would you think of teaming up?
# Said in the alliance's room.
act-welcome = It is good to have { $first } with us.

## Plans

# The game's own explanation of the plan follows.
act-propose-plan = I have a plan.
act-follow-plan = I am in on the plan.
# A reason can follow.
act-reject-plan = Count me out of the plan.

## Questions

act-ask-side = Who are you working with?
act-ask-target = Whom would you send to the death match?
act-ask-backing = Whom do you back?
# It asks for a clue, a role or a card, in any game.
act-ask-secret = What do you know?
act-ask-why = Why did you do that?
act-ask-plan = What is the plan?
act-ask-about = What do you think of { $first }?
# About the game that is on.
act-ask-move = What are you going to do?
act-ask-advice = What should I do?

## Answers and opinions. A reason can follow any that names somebody.

# $first can be several people.
act-allied-with = I am with { $first }.
act-alone = I am on my own.
# It is both an answer, and a proposal to the speaker's allies.
act-target = I would send { $first } to the death match.
act-back = I am backing { $first }.
act-praise = I trust { $first }.
act-warn-of = I do not trust { $first }.
act-unsure-of = I have not made up my mind about { $first }.
act-withhold = I would rather not say.
# The speaker has no secret, plan, target or deed to speak of.
act-shrug = There is nothing to tell.
# The speaker gave them the spare immunity.
act-spared = I chose to save { $first }.
# The speaker picked them as an opponent, or voted for them.
act-sent = I chose { $first } for the death match.
act-failed = I did not keep my word to { $first }.
# The speaker has attacked, infected or robbed them within a game.
act-hurt = I went against { $first } in that game.
act-intend = I know what I will do.
# $term is a move, as in "vote for Jade". In Korean it is a noun phrase.
said-intend = I am going to { $term }.
act-advise = I have some advice.
said-advise = If I were you, I would { $term }.
# It answers a question on the speaker's next move, or a request for advice.
act-undecided = I have not worked that out yet.
# It answers "why?" about any move in a game. A reason follows.
act-justify = I played the way that looked best.

## News of other people, true or not, and what the hearer makes of it

act-report-allies = { $first } { VERB($first, "is", "are") } working with { $second }.
act-report-target = { $first } { VERB($first, "means", "mean") } to pick { $second }.
act-quote = { $first } made me a promise.
# $term is like $give below.
said-quote = { $seat } promised to { $term }.
act-believe = That is good to know.
act-doubt = I find that hard to believe.
# It answers a proposed target, or an opinion.
act-agree = Agreed.
act-disagree = I do not agree.

## Accusing and making up

# To their face or to the hall. A reason follows.
act-accuse = { $first } cannot be trusted.
# To somebody who has attacked, infected or robbed the speaker within a game.
act-protest = You did that to me, and I will remember it.
act-deny = That is not true.
act-admit = Yes, I did it.
# A bystander sides with the accuser.
act-condemn = I believe it of { $first }.
act-defend = I do not believe that of { $first }.
act-apologise = I am sorry.
act-forgive = All right. Let us start again.
act-resent = Sorry is not enough.
# For being spared, or for a gift.
act-thank = Thank you.
# It answers thanks, or an apology that was not needed.
act-reassure = Think nothing of it.

## Small talk

# To the hall, or to one person at their first meeting.
act-introduce = Good to meet you.
act-greet = Hello.
act-flatter = You are playing very well.
# It answers any small talk, whatever that was.
act-chat = What a game this is.
act-mumble = Hmm.
# It must say what the speaker can talk about.
act-puzzled = I did not follow that. Ask me about an alliance, a deal or another player.
act-hint = I have something in mind.
# The hearer has typed an offer, a promise or a claim, and has not confirmed it.
act-ask-confirmation = If you mean that, confirm it, and I will answer.

## Remarks to the hall. None may say anything of a position.

# Before a game that the speaker is good at.
act-confident = This is my kind of game.
act-nervous = This is not my kind of game.
# After any match.
act-celebrate = I won!
# After coming last in a Main Match.
act-lament = That went badly.
# To the rival, before a duel.
act-challenge = May the better player win.
# After losing a duel.
act-concede = Well played.
# On being eliminated.
act-farewell = Goodbye, everyone, and good luck.

## Deals. $give completes "I will" and $take "you will", as in "pay 2 garnets now" or "vote for me". In Korean each is
## a noun phrase.

said-offer = I will { $give }, if you will { $take }.
said-request = Will you { $take }?
said-counter = Try this instead: I will { $give }, if you will { $take }.
said-promise = I will { $give }.
said-accept = It is a deal.
# A reason can follow.
said-refuse = No deal.
said-retract = I take my offer back.
# $fact is a statement about the game, with no full stop.
said-tell = Between us: { $fact }.
said-no-loans = I do not lend.
said-promised-elsewhere = I have given my word elsewhere.
said-price =
    For that I want { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } now.
said-nearly = Make it a little sweeter.
said-no-use = There is nothing in it for me.

## Reasons. Each is a sentence of its own, which follows another. $seat is whom the decision was about.

# They have broken their word to the speaker, or lied.
because-betrayed = { $seat } went back on { YOU($seat, "your", "their") } word to me.
# They have picked the speaker, voted against them or hurt them in a game.
because-grudge = { $seat } came after me first.
# They have promised the same thing to several people.
because-two-faced = { $seat } promised the same thing to more than one of us.
# The speaker has heard that they mean to pick the speaker.
because-hunted = I hear that { $seat } { VERB($seat, "means", "mean") } to pick me.
# The speaker has heard ill of them.
because-hearsay = I have heard bad things about { $seat }.
# They are in another alliance.
because-rival = { $seat } { VERB($seat, "is", "are") } on the other side.
# The speaker's allies have chosen them.
because-agreed = My allies and I settled on { $seat }.
# They have won often.
because-strong = { $seat } { VERB($seat, "is", "are") } too strong to leave in the game.
# The speaker expects to beat them in the death match.
because-beatable = I think that I can beat { $seat }.
# They hold many garnets.
because-rich = { $seat } { VERB($seat, "has", "have") } garnets, and I want them.
# They have had nothing to do with the speaker.
because-stranger = { $seat } and I have hardly spoken.
# The speaker has just not taken to them.
because-instinct = Something about { $seat } sits badly with me.
# There was nobody else, or nothing else to do.
because-forced = I had no real choice.
# It paid.
because-gain = It paid, and I am here to win.
# They are in the speaker's alliance.
because-ally = { $seat } and I are allies.
# They have spared the speaker, or given them garnets.
because-owed = I owe { $seat }.
# The speaker has given their word.
because-promised = I gave my word.
# They have kept their word to the speaker.
because-trusted = { $seat } { VERB($seat, "has", "have") } always been straight with me.
# The speaker gets on with them.
because-liked = I like { $seat }.
# They have few garnets and few friends.
because-underdog = Somebody has to look out for { $seat }.
# The speaker already has allies, or a plan.
because-taken = I already have my people.
# They have not yet shown what they can do for the speaker.
because-unproven = { $seat } { VERB($seat, "has", "have") } done nothing for me yet.
# The speaker mistrusts one of their allies.
because-company = I do not like the company that { $seat } { VERB($seat, "keeps", "keep") }.

## Help

talk-help = Says something to one player in private, such as `ally`, `ask about Bo` or `thank`.
aloud-help = Says it in the hall. Leave the seat out to address everyone.
huddle-help = Says it in your alliance's room. Leave the seat out to address all of it.
confess-help = Says it in your confessional, in a season.
act-help = Something to say. It can end with `because` and a reason.

## As a script's story tells it. $words is what was said.

heard-in-private = { $from } to { $to }: “{ $words }”
heard-aloud = { $from }: “{ $words }”
heard-aloud-to = { $from }, aloud to { $to }: “{ $words }”
heard-by-allies = { $from }, to the alliance: “{ $words }”
heard-in-confessional = { $from }, in the confessional: “{ $words }”
