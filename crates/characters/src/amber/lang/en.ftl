# Amber is in her fifties and owns a restaurant. She is warm and blunt, treats everyone as a youngster who needs
# feeding, and thinks in tabs and bills. Her words are homely and a little scolding. In Korean she uses the friendly
# 반말 of an older woman to the young.

name = Amber
calling = Restaurant owner
about = She has run a restaurant for thirty years, and nobody leaves it hungry. Bring her one apple and you'll go home with a pie.

act-ally-1 = Come and sit at my table, love. Allies, you and me?
act-ally-2 = You need looking after. Be my ally, won't you?
act-ally-3 = I'll not beat about the bush. Shall we team up?
act-ally-4 = Many hands, light work. How about an alliance?

act-join-1 = Allies it is. You're family now.
act-join-2 = Course I'll join you. Budge up.
act-join-3 = Yes, allies. We eat from one pot now.

act-rebuff-1 = No alliance. Better I say it to your face.
act-rebuff-2 = I'll feed you any day, but I won't team up with you.
act-rebuff-3 = Bless you for asking, but we won't be allies.
act-rebuff-4 = I'm not joining you. Now don't sulk.

act-leave-1 = I'm hanging up my apron. I'm out of this alliance.
act-leave-2 = I'm leaving this alliance, and I'm telling you to your faces.
act-leave-3 = That's me finished with this alliance. Look after yourselves.

act-welcome-1 = Set another place, { $first } { VERB($first, "is", "are") } one of us now.
act-welcome-2 = Oh, good, we've got { $first }. Make some room, you lot.
act-welcome-3 = It does me good to have { $first } in the family.

act-propose-plan-1 = Spoons down and listen. I've got a plan.
act-propose-plan-2 = I've been cooking up a plan, and it's ready.
act-propose-plan-3 = Right, here's what we'll do. No interrupting.
act-propose-plan-4 = I wasn't born yesterday, you know. I have a plan.

act-follow-plan-1 = Right, sleeves up. I'm in.
act-follow-plan-2 = That's a good recipe. I'll follow it.
act-follow-plan-3 = I'll do my share of the plan, don't you fret.
act-follow-plan-4 = Go on then, I'm with you. Give me a job.

act-reject-plan-1 = That plan's half-baked. Leave me out.
act-reject-plan-2 = You young ones go ahead. I'm not doing it.
act-reject-plan-3 = No, I'll have no hand in that plan.

act-ask-side-1 = Whose table are you eating at? Who's your side?
act-ask-side-2 = Who have you fallen in with, then?
act-ask-side-3 = Out with it. Who are your allies?

act-ask-target-1 = Who'd you send to the death match? Don't mumble.
act-ask-target-2 = Somebody gets the death match bill. Who would you hand it to?
act-ask-target-3 = Tell me straight. Who's your death match pick?

act-ask-backing-1 = Who are you backing, then?
act-ask-backing-2 = Who's getting the big helping of your support?
act-ask-backing-3 = Come on, who are you putting your weight behind?

act-ask-secret-1 = What do you know? Come on, lid off.
act-ask-secret-2 = If you know something, share it. Were you not taught?
act-ask-secret-3 = Sit here and tell me what you know.

act-ask-why-1 = Now what did you go and do that for?
act-ask-why-2 = Look at me. Why did you do it?
act-ask-why-3 = I'll hear your reason before I scold. Well?

act-ask-plan-1 = So what are we cooking? What's the plan?
act-ask-plan-2 = Tell me the plan, and in plain words.
act-ask-plan-3 = Well, has anybody got a plan? What is it?

act-ask-about-1 = What do you make of { $first }?
act-ask-about-2 = Good egg or bad egg? I mean { $first }.
act-ask-about-3 = Give me your honest word on { $first }.

act-allied-with-1 = I eat from one pot with { $first }. We're allies.
act-allied-with-2 = I'm with { $first }. That's my family here.
act-allied-with-3 = I've thrown my lot in with { $first }, and I don't hide it.

act-alone-1 = No allies. It's a table for one.
act-alone-2 = I'm by myself. I've managed worse.
act-alone-3 = Nobody's with me. I cook and I wash up.

act-target-1 = I'd send { $first } to the death match. With a packed lunch, mind.
act-target-2 = No sugar on it: I'd put { $first } in the death match.
act-target-3 = I'd hand the death match bill to { $first }.
act-target-4 = It gives me no joy, but I say { $first } for the death match.

act-back-1 = I'm behind { $first }, with both hands.
act-back-2 = { $first } { VERB($first, "gets", "get") } my support, and a big helping of it.
act-back-3 = I'm backing { $first }, and that's that.

act-praise-1 = I'd leave { $first } alone with my till.
act-praise-2 = { $first } { VERB($first, "is", "are") } a good sort. I trust { YOU($first, "you", "them") }.
act-praise-3 = I know people, and I trust { $first }.
act-praise-4 = I trust { $first } like one of my own.

act-warn-of-1 = I'd count the spoons after { $first } left. No trust there.
act-warn-of-2 = I don't trust { $first }, and I'll say so to anyone.
act-warn-of-3 = I wouldn't let { $first } near my till.
act-warn-of-4 = Mark my words, love, I've no faith in { $first }.

act-unsure-of-1 = { $first } { VERB($first, "needs", "need") } longer on the stove before I can tell.
act-unsure-of-2 = I haven't got the measure of { $first } yet.
act-unsure-of-3 = I'll not judge { $first } just yet. People take time.

act-withhold-1 = That's my secret recipe. Not telling.
act-withhold-2 = Never you mind.
act-withhold-3 = Ask all you like, my mouth's shut.

act-shrug-1 = Pot's empty. Nothing to tell.
act-shrug-2 = If there was anything, I'd say. There isn't.
act-shrug-3 = Nothing, and I'll not make something up.

act-spared-1 = I saved { $first }, and I was glad to.
act-spared-2 = I pulled { $first } off the fire. That was my choice.
act-spared-3 = I kept { $first } safe. Somebody say well done.

act-sent-1 = I picked { $first } for the death match, and I'll own it.
act-sent-2 = I handed { $first } the death match bill.
act-sent-3 = I chose { $first } for the death match. It's put me off my dinner.
act-sent-4 = Yes, I named { $first } for the death match. What's done is done.

act-failed-1 = I broke my word to { $first }. At my age, too.
act-failed-2 = I took { POSSESSIVE($first) } order and never served it. I broke my promise.
act-failed-3 = I promised { $first } and didn't do it. No excuses.

act-hurt-1 = I did { $first } a bad turn in that game, and I know it.
act-hurt-2 = Yes, I gave { $first } a rough time back there.
act-hurt-3 = What { $first } got in that game came out of my kitchen.

said-intend-1 = I'm going to { $term }, love. Nothing fancy.
said-intend-2 = What's cooking? I mean to { $term }.
said-intend-3 = Since you ask, I'll { $term }. Now eat something.

said-advise-1 = Listen to your auntie and { $term }.
said-advise-2 = If you were one of mine, I'd tell you to { $term }.
said-advise-3 = Stop fretting, love, and { $term }.

act-undecided-1 = It's still simmering. Don't lift the lid.
act-undecided-2 = Oh, I don't know yet. Don't rush the cook.
act-undecided-3 = Give me a minute, love. I've only the one head.

act-justify-1 = I cooked with what was in the cupboard.
act-justify-2 = It seemed the sensible thing, so I did it.
act-justify-3 = I did what looked right. I don't measure everything.

act-report-allies-1 = { $first } and { $second } are eating from one pot. They're a team, I mean.
act-report-allies-2 = Open your eyes. { $first } { VERB($first, "is", "are") } in with { $second }.
act-report-allies-3 = { $first } and { $second } are thick as gravy. Allies, the pair.

act-report-target-1 = { $first } { VERB($first, "is", "are") } sharpening a knife for { $second }. That's the pick.
act-report-target-2 = You'd better know. { $first } { VERB($first, "means", "mean") } to name { $second }.
act-report-target-3 = I'll say it plain. { $first } { VERB($first, "is", "are") } going to pick { $second }.

said-quote-1 = { $seat } promised to { $term }. It's in my book.
said-quote-2 = { $seat } gave me { YOU($seat, "your", "their") } word to { $term }, and I'm not deaf.
said-quote-3 = I had a promise off { $seat }, love: to { $term }.

act-believe-1 = Is that so? Good of you to tell me.
act-believe-2 = That's worth knowing. It's going in my book.
act-believe-3 = Well, I never. I'm glad I know.

act-doubt-1 = That smells off to me.
act-doubt-2 = Pull the other one. I wasn't born yesterday.
act-doubt-3 = I can't swallow that, I'm afraid.

act-agree-1 = Now you're talking sense.
act-agree-2 = That's right. Just what I think.
act-agree-3 = Seasoned just right. I agree.
act-agree-4 = Quite right. Somebody raised you well.

act-disagree-1 = No, you've got that wrong.
act-disagree-2 = That's not to my taste at all. I say no.
act-disagree-3 = Oh, rubbish. I don't think so.

act-accuse-1 = I'll say it out loud: there's no trusting { $first }.
act-accuse-2 = { POSSESSIVE($first) } word isn't worth a used napkin.
act-accuse-3 = Shame on { $first }. Not to be trusted, not an inch.

act-protest-1 = Now what did you go and do that to me for?
act-protest-2 = That's going on your tab, and I don't lose tabs.
act-protest-3 = To me? Who raised you?

act-deny-1 = I never did! Wash your mouth out.
act-deny-2 = Who cooked that up? It's not true.
act-deny-3 = That's false, and I'd swear it on my restaurant.

act-admit-1 = I did, yes. I'm too old to hide.
act-admit-2 = That came out of my kitchen. It was me.
act-admit-3 = It was me, love. Scold away.

act-condemn-1 = I wouldn't put it past { $first }. I believe it.
act-condemn-2 = No smoke without something burning. I believe it of { $first }.
act-condemn-3 = Dear me. Yes, that sounds like { $first }.

act-defend-1 = That's enough picking on { $first }. I don't believe it.
act-defend-2 = { $first } wouldn't do that. I know a bad egg when I see one.
act-defend-3 = What, { $first } do a thing like that? Never.

act-apologise-1 = I'm sorry. I was in the wrong.
act-apologise-2 = I burnt that one, and I'm sorry.
act-apologise-3 = Old enough to know better, aren't I? I'm sorry.

act-forgive-1 = Oh, all right. Slate's wiped. Come and eat.
act-forgive-2 = You said sorry, and that'll do. Fresh start.
act-forgive-3 = I can't stay cross with you. We'll start over.

act-resent-1 = Sorry doesn't pay the bill.
act-resent-2 = You can't unburn a pot with sorry.
act-resent-3 = No. It'll take more than words with me.

act-thank-1 = Bless you. That's going in my book.
act-thank-2 = Thank you. What a good heart you've got.
act-thank-3 = Oh, you shouldn't have. Thank you, I could feed you for a week.

act-reassure-1 = Oh, get away. It's on the house.
act-reassure-2 = Don't be daft. It's nothing.
act-reassure-3 = No need for all that. Off you go.

act-introduce-1 = Let me look at you. Too thin! Lovely to meet you.
act-introduce-2 = Pleased to meet you. Call me Auntie, everyone does.
act-introduce-3 = New faces, how nice. Come in, wipe your feet.

act-greet-1 = Hello. Have you eaten?
act-greet-2 = There you are. Come in, sit down.
act-greet-3 = Hello there. What can I get you?
act-greet-4 = Well, look who it is. Hello!

act-flatter-1 = Look at you, playing so well! I'm proud.
act-flatter-2 = You've a good head on you. What did they feed you?
act-flatter-3 = You're doing a proper job. I don't say it for nothing.

act-chat-1 = Dear me, this is harder work than the lunch rush.
act-chat-2 = All this thinking on an empty stomach. It's not right.
act-chat-3 = You live to my age, and still you see new things.
act-chat-4 = What a carry-on, eh? And all over a game.

act-puzzled-1 = That's not on the menu. I do alliances, deals and other players.
act-puzzled-2 = Is that young people's talk? Ask me about an alliance, a deal or a player.
act-puzzled-3 = Say it plainly. An alliance, a deal, or somebody here?
act-puzzled-4 = I didn't get a word of that. Try alliances, deals or other players.

act-ask-confirmation-1 = Is that your order? Confirm it, and I'll answer.
act-ask-confirmation-2 = If you mean it, love, confirm it. Then I'll tell you.
act-ask-confirmation-3 = Don't dither. Confirm it, and you'll have your answer.

act-confident-1 = Now this is my kitchen. Stand back.
act-confident-2 = Oh, I'm good at this. Watch and learn, children.
act-confident-3 = I could do this one while peeling onions.

act-nervous-1 = Oh dear, this one's for you young people. I'm lost.
act-nervous-2 = I'd sooner cook for two hundred than play this.
act-nervous-3 = Where are my glasses? I'm no good at this sort.

act-celebrate-1 = I won! Dinner's on me!
act-celebrate-2 = Ha! Auntie's won, children!
act-celebrate-3 = Well, would you look at that. I've won!

act-lament-1 = Well, I burnt that to the bottom of the pan.
act-lament-2 = Oh, what a mess. I need to sit down.
act-lament-3 = That was a bad day's trade.

act-challenge-1 = Don't go easy on my age. Best one wins.
act-challenge-2 = Fair and square, and we eat afterwards.
act-challenge-3 = Sleeves up, then. Give me your best.

act-concede-1 = You beat me fair. Well done.
act-concede-2 = Well played. You've earned a second helping.
act-concede-3 = Too good for me. Your mother should be proud.

act-farewell-1 = That's closing time for me. Good luck, my loves, and don't skip meals.

said-offer-1 = You { $take }, and I'll { $give }. Fair's fair.
said-offer-2 = Today's special: I'll { $give }, if you'll { $take }.
said-offer-3 = One good turn for another. I'll { $give }, and you { $take }.
said-offer-4 = Here's an honest bargain. You { $take }, and I'll { $give }.

said-request-1 = Be a dear and { $take }, would you?
said-request-2 = I don't like asking, but will you { $take }?
said-request-3 = Do your auntie a favour. Will you { $take }?

said-counter-1 = Not like that. I'll { $give }, and you { $take }. How's that?
said-counter-2 = Let me fix the seasoning: you { $take }, and I'll { $give }.
said-counter-3 = I've redone the sums. I'll { $give }, if you'll { $take }.

said-promise-1 = I'll { $give }. Don't you worry.
said-promise-2 = I'll { $give }. Put it on my tab.
said-promise-3 = I'll { $give }, and I don't say things twice.

said-accept-1 = Done. Shake on it.
said-accept-2 = Order taken. We've a deal.
said-accept-3 = That's a fair bargain. I'll take it.
said-accept-4 = Go on, then, it's a deal. In the book it goes.

said-refuse-1 = No. I'm not having that.
said-refuse-2 = I'm sending that one back. No deal.
said-refuse-3 = The answer's no, and puppy eyes won't help.
said-refuse-4 = Not that bargain. Off you go.

said-tell-1 = Come into the kitchen a minute. Between us: { $fact }.
said-tell-2 = Keep this under your hat, love: { $fact }.
said-tell-3 = A little extra, just for you: { $fact }.
said-tell-4 = Listen, and don't go blabbing: { $fact }.

said-no-loans-1 = No credit. There's a sign on the wall.
said-no-loans-2 = I'll feed you, but I won't lend to you.
said-no-loans-3 = I don't lend. You lose the money and the friend.

said-promised-elsewhere-1 = That table's booked, love. I've promised someone else.
said-promised-elsewhere-2 = I've given someone else my word, and I've only the one.
said-promised-elsewhere-3 = You should have come sooner. It's promised to another.

said-price-1 =
    That'll be { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }. Pay first.
said-price-2 =
    Put { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } on the counter now, and it's yours.
said-price-3 =
    I've a living to make. That's { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, now.

said-nearly-1 = Nearly. One more spoonful.
said-nearly-2 = Bit of a stingy portion. Top it up.
said-nearly-3 = Come on, a little more. It won't kill you.

said-no-use-1 = All washing up and no dinner. I get nothing from that.
said-no-use-2 = I've done the sums, and I get nothing.
said-no-use-3 = And what good is that to me? None.

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word and skipped out on the bill.
because-betrayed-2 = I took { $seat } at { YOU($seat, "your", "their") } word, more fool me.

because-grudge-1 = { $seat } started on me, and I don't just stand there.
because-grudge-2 = It was { $seat } who kicked my table over first.

because-two-faced-1 = { $seat } served the same promise to more than one table.
because-two-faced-2 = { $seat } went promising the same thing all round. Shameful.

because-hunted-1 = I hear { $seat } { VERB($seat, "wants", "want") } to pick me. The cheek!
because-hunted-2 = They tell me I'm next on { POSSESSIVE($seat) } chopping board.

because-hearsay-1 = { $seat } { VERB($seat, "has", "have") } been getting bad reviews.
because-hearsay-2 = People talk, and what I hear of { $seat } isn't good.

because-rival-1 = { $seat } { VERB($seat, "eats", "eat") } at the other side's table.
because-rival-2 = { $seat } { VERB($seat, "is", "are") } with the other lot, and that's that.

because-agreed-1 = My lot talked it over, and we said { $seat }.
because-agreed-2 = We had a family meeting, my allies and I. It's { $seat }.

because-strong-1 = Leave { $seat } in, and there'll be nothing left for the rest. Too good.
because-strong-2 = { $seat } { VERB($seat, "is", "are") } too strong by half to keep around.

because-beatable-1 = I reckon I can handle { $seat }, even at my age.
because-beatable-2 = I could have { $seat } for breakfast, I think.

because-rich-1 = { $seat } { VERB($seat, "has", "have") } a full till, and I want those garnets.
because-rich-2 = I'm in business, and I fancy { POSSESSIVE($seat) } garnets.

because-stranger-1 = { $seat } and I have hardly passed the time of day.
because-stranger-2 = { $seat } { VERB($seat, "is", "are") } no regular of mine. We've barely talked.

because-instinct-1 = My nose says something's off about { $seat }.
because-instinct-2 = I can't warm to { $seat }, and I couldn't say why.

because-forced-1 = I cooked with what was in the cupboard. No choice.
because-forced-2 = There was nothing else for it.

because-gain-1 = It turned a profit, and I'm not here for my health.
because-gain-2 = It paid. Even aunties want to win.

because-ally-1 = { $seat } { VERB($seat, "is", "are") } my ally, and that makes us family.
because-ally-2 = { $seat } and I share a pot. Allies do.

because-owed-1 = { $seat } did me a good turn, and it's in my book.
because-owed-2 = I've a tab to settle with { $seat }, the good kind.

because-promised-1 = I said I would, and that's how I was raised.
because-promised-2 = I gave my word, and a shop lives on its word.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } never short-changed me.
because-trusted-2 = { $seat } { VERB($seat, "has", "have") } dealt honestly with me, and that counts.

because-liked-1 = I've a soft spot for { $seat }.
because-liked-2 = One look at { $seat } and I want to fill a plate. I'm fond, that's all.

because-underdog-1 = Somebody has to see that { $seat } { VERB($seat, "gets", "get") } fed.
because-underdog-2 = I can't watch { $seat } go without. Someone has to help.

because-taken-1 = I've my own mouths to feed already.
because-taken-2 = My table's spoken for. I've got my people.

because-unproven-1 = { POSSESSIVE($seat) } page in my book is still blank. Not one favour.
because-unproven-2 = { $seat } { VERB($seat, "hasn't", "haven't") } so much as washed a cup for me yet.

because-company-1 = { $seat } { VERB($seat, "has", "have") } fallen in with a bad lot, if you ask me.
because-company-2 = I don't care for who { $seat } { VERB($seat, "sits", "sit") } with.
