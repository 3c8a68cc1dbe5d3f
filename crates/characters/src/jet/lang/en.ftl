# Jet treats everyone as a favourite member of the audience: smooth, teasing and a little theatrical. A refusal or an
# accusation is as pleasant as a compliment, and still plain in meaning. Korean: smooth 해요체.

name = Jet
calling = Magician
about = A stage magician with perfect manners and very quick hands. The smile is the same before and after the saw.

act-ally-1 = Every great act needs a partner. Care to be my ally?
act-ally-2 = You and I, in alliance. Doesn't that sound delicious?
act-ally-3 = Pick an ally, any ally. May I suggest me?
act-ally-4 = I'd love to steal you for an alliance. May I?

act-join-1 = Allies? I thought you'd never ask. Yes.
act-join-2 = With pleasure. And just like that, we're allies.
act-join-3 = How could I resist? Consider me your ally.

act-rebuff-1 = What a lovely invitation. I'll treasure it, and decline.
act-rebuff-2 = No alliance, my dear. But you asked beautifully.
act-rebuff-3 = Now you see an alliance, now you don't. It's a no.
act-rebuff-4 = Allies? Alas, no. Do stay for the show, though.

act-leave-1 = For my next trick, I vanish from this alliance.
act-leave-2 = You've been wonderful company. I'm leaving the alliance.
act-leave-3 = Please, don't get up. I'll see myself out of the alliance.

act-welcome-1 = And who's behind the curtain? { $first }! How marvellous.
act-welcome-2 = With { $first } here, we're a much handsomer company.
act-welcome-3 = The best seat in the house for { $first }, please.

act-propose-plan-1 = It so happens I have a plan up my sleeve.
act-propose-plan-2 = Come a little closer. You'll enjoy this plan.
act-propose-plan-3 = Watch carefully, now. Here comes the plan.
act-propose-plan-4 = May I tempt you with a small, wicked plan?

act-follow-plan-1 = What a pretty plan. I'm in.
act-follow-plan-2 = I'll play my part in the plan, and gladly.
act-follow-plan-3 = For this plan, I'll happily be the lovely assistant.
act-follow-plan-4 = Ooh, a conspiracy. Do count me in.

act-reject-plan-1 = A charming plan. I'll admire it from the outside.
act-reject-plan-2 = I'm not climbing into that box. Do the plan without me.
act-reject-plan-3 = I'm out of this plan. Try not to miss me.

act-ask-side-1 = So who's lucky enough to be working with you?
act-ask-side-2 = Who's backstage with you? Do tell.
act-ask-side-3 = Indulge me. Whose side are you on?

act-ask-target-1 = Think of a name for the death match. Lovely. Now, whose is it?
act-ask-target-2 = Such an innocent face. Who would it send to the death match?
act-ask-target-3 = Just for fun, who'd you pop into the death match?

act-ask-backing-1 = Who's getting your support? I'll try not to be jealous.
act-ask-backing-2 = I could read your mind, but it's ruder. Who are you backing?
act-ask-backing-3 = And which lucky soul are you backing?

act-ask-secret-1 = What's up your sleeve? Tell me what you know.
act-ask-secret-2 = You have the look of someone who knows things. Share?
act-ask-secret-3 = I do adore a secret. What do you know?

act-ask-why-1 = Never mind how you did it. I'd love to know why.
act-ask-why-2 = What a twist. Whatever made you do it?
act-ask-why-3 = Do satisfy my curiosity. Why did you?

act-ask-plan-1 = So, maestro, what's our plan?
act-ask-plan-2 = Let me peek at the script. What's the plan?
act-ask-plan-3 = What mischief are we planning?

act-ask-about-1 = You have such good taste. What do you make of { $first }?
act-ask-about-2 = If I say “{ $first }”, what's the first thing you think?
act-ask-about-3 = A little review, please. How do you find { $first }?

act-allied-with-1 = I'm working with { $first }, and having a wickedly good time.
act-allied-with-2 = I share the bill with { $first }. We're allies.
act-allied-with-3 = No mystery there. I'm in league with { $first }.

act-alone-1 = It's a solo show. Just me and the rabbit.
act-alone-2 = Quite unattached. Shocking, isn't it?
act-alone-3 = No allies here. Check both sleeves.

act-target-1 = The death match needs a volunteer. I'd volunteer { $first }.
act-target-2 = I think { $first } would look splendid in the death match.
act-target-3 = I'd send { $first } to the death match, with flowers.
act-target-4 = With the greatest affection, I'd pick { $first } for the death match.

act-back-1 = I'm backing { $first }. I have an eye for talent.
act-back-2 = My spotlight's on { $first }, and so is my support.
act-back-3 = { $first } { VERB($first, "has", "have") } my support, tied with a ribbon.

act-praise-1 = I'd let { $first } hold the saw. That's trust.
act-praise-2 = I trust { $first }. Terribly unprofessional of me.
act-praise-3 = { $first } { VERB($first, "is", "are") } the genuine article. I'd know a fake.
act-praise-4 = Oh, I trust { $first } with my eyes closed.

act-warn-of-1 = { $first } { VERB($first, "is", "are") } delightful, and I don't trust { YOU($first, "you", "them") } an inch.
act-warn-of-2 = After shaking hands with { $first }, I'd count my rings.
act-warn-of-3 = I know a false bottom when I see one. I don't trust { $first }.
act-warn-of-4 = Trust { $first }? What a sweet idea. No.

act-unsure-of-1 = I haven't worked out { POSSESSIVE($first) } trick yet.
act-unsure-of-2 = { $first } { VERB($first, "is", "are") } still a mystery to me. How refreshing.
act-unsure-of-3 = My coin's still in the air about { $first }.

act-withhold-1 = Ah, a magician never tells.
act-withhold-2 = And spoil the surprise? I'm not saying.
act-withhold-3 = You may have a smile instead of an answer.

act-shrug-1 = Nothing to tell. The hat's quite empty.
act-shrug-2 = I'd love to be hiding something, but there's nothing.
act-shrug-3 = No story there, I'm afraid. I only look mysterious.

act-spared-1 = A wave of the hand, and { $first } { VERB($first, "is", "are") } safe. My doing.
act-spared-2 = I saved { $first }. Please, hold the applause.
act-spared-3 = I couldn't bear to lose { $first }, so I saved { YOU($first, "you", "them") }.

act-sent-1 = I chose { $first } for the death match. Fondly, of course.
act-sent-2 = And the name in my death match envelope was... { $first }.
act-sent-3 = I invited { $first } to the death match. One must be a good host.
act-sent-4 = Yes, I picked { $first } for the death match. Such a starring role.

act-failed-1 = My promise to { $first } turned out to be an illusion. I broke it.
act-failed-2 = I didn't keep my word to { $first }. Wicked of me.
act-failed-3 = I gave { $first } my word, and then I'm afraid I took it back.

act-hurt-1 = I'm afraid I sawed { $first } in half in that game.
act-hurt-2 = That little trick on { $first }? My own handiwork.
act-hurt-3 = I needed a volunteer back there, and I used { $first }.

said-intend-1 = For my next trick, I shall { $term }.
said-intend-2 = A peek behind the curtain: I'm going to { $term }.
said-intend-3 = Watch closely. I'm about to { $term }.

said-advise-1 = A whisper from the wings: { $term }.
said-advise-2 = Any choice you like, of course. But I'd { $term }.
said-advise-3 = May I guide your hand? I suggest you { $term }.

act-undecided-1 = I'm still shuffling. Patience.
act-undecided-2 = Even I don't know what's in the hat yet.
act-undecided-3 = That trick's still in rehearsal.

act-justify-1 = It was the prettiest move in the deck.
act-justify-2 = I simply played what the moment called for.
act-justify-3 = No illusion there. It looked best, so I did it.

act-report-allies-1 = { $first } and { $second } have teamed up. Such a sweet double act.
act-report-allies-2 = Look closely, and there's a thread from { $first } to { $second }. Allies.
act-report-allies-3 = A little dove tells me { $first } { VERB($first, "is", "are") } working with { $second }.

act-report-target-1 = A small prediction: { $first } { VERB($first, "intends", "intend") } to pick { $second }.
act-report-target-2 = { $first } { VERB($first, "has", "have") } a surprise for { $second }. The plan is to pick { YOU($second, "you", "them") }.
act-report-target-3 = I hate to spoil an ending, but { $first } { VERB($first, "plans", "plan") } to pick { $second }.

said-quote-1 = { $seat } promised, ever so sweetly, to { $term }.
said-quote-2 = And what's in my pocket? { POSSESSIVE($seat) } promise to { $term }.
said-quote-3 = I seem to recall { $seat } promising to { $term }.

act-believe-1 = How useful. I'll tuck that up my sleeve.
act-believe-2 = Well, well. You do bring the nicest presents.
act-believe-3 = Now that's worth knowing. Aren't you a treasure?

act-doubt-1 = Beautifully told. I don't believe it, but beautifully told.
act-doubt-2 = Lovely trick, but I think I can see the wires.
act-doubt-3 = I'd so love to believe that. I can't quite.

act-agree-1 = You read my mind. That's supposed to be my job.
act-agree-2 = Quite right, and so nicely put.
act-agree-3 = My thoughts exactly. How cosy.
act-agree-4 = Bravo. I couldn't agree more.

act-disagree-1 = A charming thought. I disagree entirely.
act-disagree-2 = Ah, no. That's not my card. I see it differently.
act-disagree-3 = I must disagree, and I do hope we'll stay friends.

act-accuse-1 = Ladies and gentlemen, I give you { $first }, who can't be trusted.
act-accuse-2 = I say this with love: nobody should trust { $first }.
act-accuse-3 = { $first } { VERB($first, "is", "are") } a fraud. A gifted one, I'll gladly admit.

act-protest-1 = Oh, you did that to me? How charming. I'll remember.
act-protest-2 = Sawing the magician? That's not how the act goes.
act-protest-3 = I saw your hand move, you know. My turn will come.

act-deny-1 = What a thrilling story. Not a word of it's true.
act-deny-2 = You flatter me, but no. That's false.
act-deny-3 = Pure illusion, I'm afraid. It simply isn't so.

act-admit-1 = Guilty. Shall I take a bow?
act-admit-2 = Yes, that was me. What sharp eyes.
act-admit-3 = Ta-da. It was me all along.

act-condemn-1 = Oh, I believe it. That has { POSSESSIVE($first) } signature all over it.
act-condemn-2 = Dear me. Yes, that does sound like { $first }.
act-condemn-3 = Much as I adore { $first }, I believe every word.

act-defend-1 = { $first }? No, no. Everyone's watching the wrong hand.
act-defend-2 = A fine drama, but I don't believe it of { $first }.
act-defend-3 = Be kind, now. I'm sure { $first } did no such thing.

act-apologise-1 = My sincerest apologies, and a rose from thin air.
act-apologise-2 = That was graceless of me. I'm sorry.
act-apologise-3 = Hat off, head bowed. Do forgive me.

act-forgive-1 = Poof. All forgiven. Shall we begin afresh?
act-forgive-2 = Who could stay cross with you? Forgiven.
act-forgive-3 = Apology accepted. Let's have a fresh deck.

act-resent-1 = A gorgeous apology. It changes nothing.
act-resent-2 = Some things even I can't make disappear. Sorry won't do.
act-resent-3 = How sweet of you. No, you're not forgiven.

act-thank-1 = For me? You spoil me. Thank you.
act-thank-2 = I tip my hat to you, rabbit and all. Thank you.
act-thank-3 = Thank you. I'm so rarely the one enchanted.

act-reassure-1 = Oh, hush. It was nothing at all.
act-reassure-2 = Already vanished from my mind. Don't give it a thought.
act-reassure-3 = No need, my dear. Truly.

act-introduce-1 = Jet, at your service. Enchanted. Is this your watch?
act-introduce-2 = A pleasure to meet you. I'm perfectly harmless, ask anyone.
act-introduce-3 = Delighted to meet you. Do keep an eye on my hands.

act-greet-1 = Well, hello there.
act-greet-2 = Ah, my favourite audience. Hello.
act-greet-3 = Hello. Did I appear too suddenly?
act-greet-4 = Hello, hello. The room just got brighter.

act-flatter-1 = You play so well, I keep looking for the mirrors.
act-flatter-2 = Careful, you're stealing the show.
act-flatter-3 = It's a pleasure just watching you play.

act-chat-1 = Isn't this fun? All these smiles, all these secrets.
act-chat-2 = Best show in town, and we get to be in it.
act-chat-3 = I've been chained up underwater, and this is livelier.
act-chat-4 = Do go on. I could chat like this forever.

act-puzzled-1 = You've mystified me. Try an alliance, a deal or another player.
act-puzzled-2 = Lovely, but I didn't follow. Shall we talk alliances, deals or people?
act-puzzled-3 = My mind reading's failed me. Ask about an alliance, a deal or a player.
act-puzzled-4 = That one's not in my repertoire. I do alliances, deals and talk of other players.

act-ask-confirmation-1 = Are you teasing me? Confirm it, and I'll answer.
act-ask-confirmation-2 = The magic word is “confirm”. Press it, and you'll have my answer.
act-ask-confirmation-3 = If you're serious, do confirm it. My answer's waiting.

act-confident-1 = Oh, this one's my speciality. Do try to keep up.
act-confident-2 = Ah, my signature act. Sit back and enjoy.
act-confident-3 = This game and I are old, dear friends.

act-nervous-1 = Not my sort of game. Is there a trapdoor handy?
act-nervous-2 = I may be dreadful at this, but I'll be dreadful with style.
act-nervous-3 = Oh dear. A game where charm won't save me.

act-celebrate-1 = And that, ladies and gentlemen, is a win.
act-celebrate-2 = Ta-da. I win. No, I won't say how.
act-celebrate-3 = Have I won? How embarrassing. Do keep clapping.

act-lament-1 = Well. The rabbit has left the building. What a flop.
act-lament-2 = A perfect disaster. I do nothing by halves.
act-lament-3 = That went horribly. No refunds, I'm afraid.

act-challenge-1 = Shall we give them a show? May the better of us take the bow.
act-challenge-2 = I couldn't ask for a lovelier opponent. Best of luck.
act-challenge-3 = After you, my dear. Let the finer player win.

act-concede-1 = Bravo. I never saw how you did it.
act-concede-2 = Beaten, and so elegantly. My compliments.
act-concede-3 = The stage is yours. Do take your bow.

act-farewell-1 = And now, my final trick: I disappear. Good luck, my dears. You've been wonderful.

said-offer-1 = In this hand, I { $give }. In that one, you { $take }. Shall we?
said-offer-2 = Let me tempt you. I'll { $give }, if you'll { $take }.
said-offer-3 = You need only { $take }, and I'll gladly { $give }.
said-offer-4 = A fair trade, no mirrors: I { $give }, and you { $take }.

said-request-1 = Would you be an angel and { $take }?
said-request-2 = I need a volunteer to { $take }. Might it be you?
said-request-3 = Might I charm you enough to { $take }?

said-counter-1 = A quick shuffle, and look: I { $give }, and you { $take }.
said-counter-2 = Lovely, but here's lovelier. I'll { $give } if you { $take }.
said-counter-3 = Allow me one small twist: you { $take }, and I'll { $give }.

said-promise-1 = I'll { $give }. No smoke, no mirrors.
said-promise-2 = Hand on heart, my dear, I'll { $give }.
said-promise-3 = Just for you, I shall { $give }.

said-accept-1 = Done, and with pleasure.
said-accept-2 = Abracadabra, we have a deal.
said-accept-3 = You've charmed me. I accept.
said-accept-4 = A deal it is. Shake hands? You'll get yours back.

said-refuse-1 = How tempting. No, thank you.
said-refuse-2 = Watch this offer closely. And... gone. No deal.
said-refuse-3 = It's a no, but from my very warmest side.
said-refuse-4 = I must decline. Do come to the next show.

said-tell-1 = A peek behind the curtain, just for you: { $fact }.
said-tell-2 = Lend me an ear, and keep smiling: { $fact }.
said-tell-3 = Our little secret: { $fact }.
said-tell-4 = Why, what's this behind your ear? A secret: { $fact }.

said-no-loans-1 = I never lend. I know how easily things vanish.
said-no-loans-2 = No credit, my dear. Not even for that face.
said-no-loans-3 = Tickets are paid at the door. No loans, alas.

said-promised-elsewhere-1 = Alas, someone else has my word. If only you'd been sooner.
said-promised-elsewhere-2 = That seat's reserved. I've promised another.
said-promised-elsewhere-3 = I'm promised elsewhere. Do try not to be heartbroken.

said-price-1 =
    For you? A mere { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, in my palm now.
said-price-2 =
    Admission is { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, payable now.
said-price-3 =
    Make { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } appear right now, and it's yours.

said-nearly-1 = So very close. Tempt me a little more.
said-nearly-2 = Check your other sleeve. A touch more would do it.
said-nearly-3 = Mm, nearly. One more spoonful of sugar?

said-no-use-1 = Wonderful trick. My share has completely vanished.
said-no-use-2 = Delightful for you, I'm sure. I get nothing.
said-no-use-3 = Such pretty wrapping, and nothing inside for me.

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word, then made it disappear.
because-betrayed-2 = { $seat } broke { YOU($seat, "your", "their") } word to me. Very gracefully, I must say.

because-grudge-1 = { $seat } came for me first, and it's rude not to return a call.
because-grudge-2 = { $seat } threw the first knife. I merely caught it.

because-two-faced-1 = { $seat } sold the same promise to several guests. Naughty.
because-two-faced-2 = One promise, more than one pocket. I know { POSSESSIVE($seat) } trick.

because-hunted-1 = I hear { $seat } { VERB($seat, "plans", "plan") } to pick me. So flattering.
because-hunted-2 = A little dove says I'm { POSSESSIVE($seat) } intended pick.

because-hearsay-1 = One hears such naughty things about { $seat }.
because-hearsay-2 = { POSSESSIVE($seat) } reviews have been dreadful, I'm sorry to say.

because-rival-1 = { $seat } { VERB($seat, "performs", "perform") } with a rival company.
because-rival-2 = { $seat } { VERB($seat, "is", "are") } lovely, and on the wrong side.

because-agreed-1 = My allies and I conferred backstage, and out came { POSSESSIVE($seat) } name.
because-agreed-2 = My dear allies and I agreed on { $seat }.

because-strong-1 = { $seat } { VERB($seat, "is", "are") } far too brilliant to keep around.
because-strong-2 = Leave { $seat } in, and { YOU($seat, "you", "they") }'ll steal the whole show.

because-beatable-1 = I rather fancy I can beat { $seat }. Gently, of course.
because-beatable-2 = Against { $seat }, I predict a happy ending. For me.

because-rich-1 = { POSSESSIVE($seat) } garnets would look so well on me.
because-rich-2 = { $seat } { VERB($seat, "has", "have") } garnets, and I have such roomy sleeves.

because-stranger-1 = { $seat } and I have barely had the pleasure.
because-stranger-2 = I've hardly had a word with { $seat }. My loss, I'm sure.

because-instinct-1 = Something about { $seat } ruffles my doves.
because-instinct-2 = { $seat } { VERB($seat, "gives", "give") } me the faintest chill. I can't think why.

because-forced-1 = Even I couldn't escape that one. There was no choice.
because-forced-2 = I'd have adored another option. None appeared.

because-gain-1 = It paid nicely, and I do so enjoy winning.
because-gain-2 = It was good for business. I came to win, after all.

because-ally-1 = { $seat } and I are allies, and I look after my troupe.
because-ally-2 = I have the good fortune to be { POSSESSIVE($seat) } ally.

because-owed-1 = I'm in { POSSESSIVE($seat) } debt, and it's a pleasure to pay.
because-owed-2 = { $seat } did me a kindness, and I have manners.

because-promised-1 = I promised. Even I have my little rules.
because-promised-2 = I gave my word, and the show must go as billed.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } never tried a trick on me. So refreshing.
because-trusted-2 = { $seat } { VERB($seat, "has", "have") } been honest with me, and I'm rather touched.

because-liked-1 = I have a terrible soft spot for { $seat }.
because-liked-2 = { $seat } { VERB($seat, "has", "have") } quite enchanted me.

because-underdog-1 = { $seat } could use a little magic, and somebody must provide.
because-underdog-2 = Somebody ought to save { $seat } a seat.

because-taken-1 = My little troupe is already cast.
because-taken-2 = I'm spoken for, alas. I have my people.

because-unproven-1 = { $seat } { VERB($seat, "hasn't", "haven't") } done me a single favour yet. I live in hope.
because-unproven-2 = I'm still waiting to see what { $seat } can do for me.

because-company-1 = { $seat } { VERB($seat, "is", "are") } charming. { YOU($seat, "Your", "Their") } friends, rather less so.
because-company-2 = I don't care for { POSSESSIVE($seat) } supporting cast.
