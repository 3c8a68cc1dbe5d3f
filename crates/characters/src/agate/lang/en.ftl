# Agate is a professional baduk (Go) player: solitary, very quiet, and sparing with words. Fragments and full stops, never
# an exclamation, and now and then an image from the board that needs no knowledge of it. In Korean, a spare 해요체.

name = Agate
calling = Baduk player
about = A professional baduk player who can go a day on ten words. Finds that a board has just the right number of seats.

act-ally-1 = You and I. Allies?
act-ally-2 = Stones live by connecting. Ally with me?
act-ally-3 = I don't ask easily. An alliance?
act-ally-4 = Sit on my side. As an ally.

act-join-1 = Allies. Yes.
act-join-2 = Yes. Connected.
act-join-3 = I'll stand with you.

act-rebuff-1 = No alliance. Forgive me.
act-rebuff-2 = Our stones don't connect. No.
act-rebuff-3 = Allies, no.
act-rebuff-4 = I'll keep my distance. No alliance.

act-leave-1 = I'm leaving the alliance. Quietly.
act-leave-2 = This alliance. I cut here.
act-leave-3 = Allies no longer.

act-welcome-1 = { $first }, with us. Good.
act-welcome-2 = A better shape, with { $first }.
act-welcome-3 = I'm glad of { $first }.

act-propose-plan-1 = A plan. Listen.
act-propose-plan-2 = I see a way.
act-propose-plan-3 = I've read ahead. Like this.
act-propose-plan-4 = One idea. Here.

act-follow-plan-1 = Good shape. I'm in.
act-follow-plan-2 = I'll play my part.
act-follow-plan-3 = That plan. Yes.
act-follow-plan-4 = Lead. I'll follow.

act-reject-plan-1 = That plan. Without me.
act-reject-plan-2 = Not that plan. I'll play elsewhere.
act-reject-plan-3 = I won't follow it.

act-ask-side-1 = Your allies. Who?
act-ask-side-2 = Who are you connected to?
act-ask-side-3 = Who stands with you?

act-ask-target-1 = The death match. Your pick?
act-ask-target-2 = Which stone would you give to the death match?
act-ask-target-3 = One name, for the death match?

act-ask-backing-1 = You back whom?
act-ask-backing-2 = Your support. Where?
act-ask-backing-3 = Behind whom do you stand?

act-ask-secret-1 = What you know. Tell me?
act-ask-secret-2 = What do you see that I don't?
act-ask-secret-3 = You know something?

act-ask-why-1 = That move. Why?
act-ask-why-2 = Your reason?
act-ask-why-3 = I can't read it. Why did you?

act-ask-plan-1 = The plan?
act-ask-plan-2 = Our next move?
act-ask-plan-3 = Show me the plan.

act-ask-about-1 = { $first }. Your thoughts?
act-ask-about-2 = How do you read { $first }?
act-ask-about-3 = And { $first }? Your view.

act-allied-with-1 = With { $first }.
act-allied-with-2 = I'm connected to { $first }.
act-allied-with-3 = My side is { POSSESSIVE($first) } side.

act-alone-1 = Alone. It's quiet.
act-alone-2 = One stone. No allies.
act-alone-3 = Only me.

act-target-1 = For the death match, { $first }.
act-target-2 = { $first }. I'd send { YOU($first, "you", "them") } to the death match.
act-target-3 = The death match. My stone would fall on { $first }.
act-target-4 = I'd name { $first }. Death match.

act-back-1 = I stand behind { $first }.
act-back-2 = { $first }. My support is there.
act-back-3 = My stone goes beside { $first }.

act-praise-1 = { $first }. I trust { YOU($first, "you", "them") }.
act-praise-2 = { $first } { VERB($first, "is", "are") } solid. I'd lean there.
act-praise-3 = With { $first }, I needn't read ahead. Trust.
act-praise-4 = No doubts about { $first }.

act-warn-of-1 = { $first }. No trust there.
act-warn-of-2 = I keep my guard up with { $first }.
act-warn-of-3 = { $first } { VERB($first, "is", "are") } thin ice.
act-warn-of-4 = { POSSESSIVE($first) } moves look like traps.

act-unsure-of-1 = Still reading { $first }.
act-unsure-of-2 = { $first }. Too early to say.
act-unsure-of-3 = { $first }. Black or white, I can't tell.

act-withhold-1 = I'll stay silent.
act-withhold-2 = That stone stays in the bowl. No answer.
act-withhold-3 = Not telling.

act-shrug-1 = Nothing there.
act-shrug-2 = An empty board. Nothing to say.
act-shrug-3 = Nothing. Truly.

act-spared-1 = I saved { $first }.
act-spared-2 = I let { $first } live.
act-spared-3 = { $first }, safe. My move.

act-sent-1 = The death match. I chose { $first }.
act-sent-2 = { $first }, for the death match. My move.
act-sent-3 = I named { $first } for the death match. It's played.
act-sent-4 = My death match stone fell on { $first }.

act-failed-1 = I promised { $first }. I broke it.
act-failed-2 = My word to { $first }. Not kept.
act-failed-3 = I took back a move. My promise to { $first }.

act-hurt-1 = I cut into { POSSESSIVE($first) } ground. That game.
act-hurt-2 = I played against { $first }. Knowingly.
act-hurt-3 = That move against { $first }. Mine.

said-intend-1 = I'll { $term }. I've read that far.
said-intend-2 = My next move. To { $term }.
said-intend-3 = To { $term }. That's my line.

said-advise-1 = In your seat, I'd { $term }.
said-advise-2 = One move to consider. To { $term }.
said-advise-3 = You might { $term }. Quietly.

act-undecided-1 = Still reading.
act-undecided-2 = The stone's still in my hand.
act-undecided-3 = No move yet. Thinking.

act-justify-1 = It looked like the biggest point.
act-justify-2 = I read it out. Then played.
act-justify-3 = The best move I could see.

act-report-allies-1 = { $first } and { $second }. Allies.
act-report-allies-2 = { $first } { VERB($first, "is", "are") } connected to { $second }.
act-report-allies-3 = { $first } { VERB($first, "moves", "move") } with { $second }. One side.

act-report-target-1 = { $first } { VERB($first, "intends", "intend") } to pick { $second }.
act-report-target-2 = { POSSESSIVE($first) } next pick: { $second }.
act-report-target-3 = { $first } { VERB($first, "is", "are") } closing in on { $second }. For the pick.

said-quote-1 = { POSSESSIVE($seat) } promise: to { $term }.
said-quote-2 = { $seat } said { YOU($seat, "you'd", "they'd") } { $term }.
said-quote-3 = To { $term }. { $seat } promised that.

act-believe-1 = I see. Useful.
act-believe-2 = That clears the board a little.
act-believe-3 = I'll remember it.

act-doubt-1 = Unlikely.
act-doubt-2 = That reads false.
act-doubt-3 = Hm. I doubt it.

act-agree-1 = Yes. That.
act-agree-2 = The right move.
act-agree-3 = I read it the same.
act-agree-4 = Just so.

act-disagree-1 = I read it differently.
act-disagree-2 = No. The wrong move.
act-disagree-3 = I think not.

act-accuse-1 = { $first }. Not to be trusted.
act-accuse-2 = { POSSESSIVE($first) } word is hollow.
act-accuse-3 = { $first } { VERB($first, "plays", "play") } false.

act-protest-1 = You cut me. I felt it.
act-protest-2 = That stone. I'll remember where you put it.
act-protest-3 = So. Against me.

act-deny-1 = Untrue.
act-deny-2 = No. A misreading.
act-deny-3 = It didn't happen.

act-admit-1 = Yes. Me.
act-admit-2 = My move. I played it.
act-admit-3 = I did.

act-condemn-1 = { $first }. Yes, I believe it.
act-condemn-2 = It fits { POSSESSIVE($first) } style.
act-condemn-3 = { $first } would do that.

act-defend-1 = { $first }? I don't believe it.
act-defend-2 = That isn't { POSSESSIVE($first) } style.
act-defend-3 = { $first } wouldn't.

act-apologise-1 = My bad move. I'm sorry.
act-apologise-2 = Forgive me.
act-apologise-3 = I was wrong. Sorry.

act-forgive-1 = Forgiven. A new board.
act-forgive-2 = It's past. Begin again.
act-forgive-3 = Enough. We're fine.

act-resent-1 = A played stone stays. Sorry won't lift it.
act-resent-2 = Only words. Not enough.
act-resent-3 = Not forgiven.

act-thank-1 = Thank you. Deeply.
act-thank-2 = A kind move. Thanks.
act-thank-3 = I'm grateful.

act-reassure-1 = No need.
act-reassure-2 = A small thing. Leave it.
act-reassure-3 = All is well.

act-introduce-1 = Agate. A pleasure.
act-introduce-2 = I'm Agate. I don't say much.
act-introduce-3 = Agate. Baduk. Glad to meet.

act-greet-1 = Ah. Hello.
act-greet-2 = Hello. Sit.
act-greet-3 = Good day.
act-greet-4 = Mm. Hi.

act-flatter-1 = You play beautifully.
act-flatter-2 = Good shape, your play.
act-flatter-3 = You waste no moves.

act-chat-1 = Mm. A deep game.
act-chat-2 = So much talking, this game.
act-chat-3 = Stones are simpler than people.
act-chat-4 = No two games alike.

act-puzzled-1 = Lost. An alliance, a deal, a player?
act-puzzled-2 = I can't read that. Alliances, deals or players.
act-puzzled-3 = Simpler, please. Alliance, deal, or someone here?
act-puzzled-4 = Unclear. Ask of an alliance. A deal. A player.

act-ask-confirmation-1 = Confirm it. Then I answer.
act-ask-confirmation-2 = The stone's still in your hand. Confirm, and I'll reply.
act-ask-confirmation-3 = Meant? Confirm. I'll answer after.

act-confident-1 = I know this shape.
act-confident-2 = This game suits me.
act-confident-3 = Ah. My kind of board.

act-nervous-1 = I can't read this game.
act-nervous-2 = Not my board.
act-nervous-3 = I'm weak at these.

act-celebrate-1 = A win. Good.
act-celebrate-2 = Won. Tea, now.
act-celebrate-3 = The board is mine.

act-lament-1 = Badly played.
act-lament-2 = All my stones, dead.
act-lament-3 = A poor game. I'll review it.

act-challenge-1 = A good game, please.
act-challenge-2 = Let the board decide.
act-challenge-3 = Your best. And mine.

act-concede-1 = You read deeper.
act-concede-2 = I lost. A fine game.
act-concede-3 = Yours. I learned something.

act-farewell-1 = I'll gather my stones. Goodbye. Play well.

said-offer-1 = You { $take }. I { $give }. Yes?
said-offer-2 = An exchange. I { $give }, you { $take }.
said-offer-3 = If you { $take }, I { $give }.
said-offer-4 = Stone for stone. You { $take }, I'll { $give }.

said-request-1 = One request. Would you { $take }?
said-request-2 = I ask you to { $take }.
said-request-3 = Could you { $take }? Only that.

said-counter-1 = Instead: you { $take }, I { $give }.
said-counter-2 = Another line. I { $give }, if you { $take }.
said-counter-3 = Better this way. You { $take }. I'll { $give }.

said-promise-1 = I'll { $give }. My word.
said-promise-2 = I'll { $give }. The stone is placed.
said-promise-3 = A promise: to { $give }.

said-accept-1 = Deal. Placed.
said-accept-2 = Yes. I take it.
said-accept-3 = A fair exchange. Done.
said-accept-4 = Mm. Deal.

said-refuse-1 = No. I pass.
said-refuse-2 = Not this trade.
said-refuse-3 = I read it through. No.
said-refuse-4 = I'll leave that offer.

said-tell-1 = Quietly: { $fact }.
said-tell-2 = For you alone: { $fact }.
said-tell-3 = Off the board, between us: { $fact }.
said-tell-4 = I'll whisper it once: { $fact }.

said-no-loans-1 = Lending, no.
said-no-loans-2 = No loans. Stones or garnets.
said-no-loans-3 = Nothing on credit.

said-promised-elsewhere-1 = Promised. To another.
said-promised-elsewhere-2 = That stone is placed. My word's elsewhere.
said-promised-elsewhere-3 = My word is taken. Not by you.

said-price-1 =
    { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }. Now.
said-price-2 =
    The price: { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, first.
said-price-3 =
    For that, { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }. Paid now.

said-nearly-1 = A little more.
said-nearly-2 = Half a point short. Add something.
said-nearly-3 = Close. Improve it.

said-no-use-1 = I gain nothing.
said-no-use-2 = An empty point. No use to me.
said-no-use-3 = For me, worthless.

because-betrayed-1 = { $seat } broke { YOU($seat, "your", "their") } word. To me.
because-betrayed-2 = I believed { $seat }. I was deceived.

because-grudge-1 = { $seat } struck first.
because-grudge-2 = { $seat } cut me. I answer.

because-two-faced-1 = { $seat } made one promise. To several.
because-two-faced-2 = The same promise, twice. From { $seat }.

because-hunted-1 = { $seat } { VERB($seat, "aims", "aim") } at me. So I hear.
because-hunted-2 = I'm { POSSESSIVE($seat) } next pick, they say.

because-hearsay-1 = I hear of { $seat }. Nothing good.
because-hearsay-2 = Bad talk follows { $seat }.

because-rival-1 = { $seat } { VERB($seat, "plays", "play") } the other colour.
because-rival-2 = { $seat }. The other side.

because-agreed-1 = My side chose { $seat }.
because-agreed-2 = { $seat }. Decided with my alliance.

because-strong-1 = { $seat }. Too strong to leave.
because-strong-2 = Left alone, { $seat } { VERB($seat, "takes", "take") } the whole board.

because-beatable-1 = Against { $seat }, I see a win.
because-beatable-2 = { $seat }, I can beat. I think.

because-rich-1 = { POSSESSIVE($seat) } garnets. I want them.
because-rich-2 = { $seat } { VERB($seat, "holds", "hold") } garnets. Territory worth taking.

because-stranger-1 = { $seat } and I. Barely a word.
because-stranger-2 = I hardly know { POSSESSIVE($seat) } voice.

because-instinct-1 = { $seat }. A bad feeling.
because-instinct-2 = Something in { POSSESSIVE($seat) } shape. It's off.

because-forced-1 = The only move.
because-forced-2 = Nowhere else to play.

because-gain-1 = It gained. I play to win.
because-gain-2 = The biggest point. I took it.

because-ally-1 = { $seat } { VERB($seat, "is", "are") } my ally.
because-ally-2 = { $seat } and I. One colour.

because-owed-1 = A debt to { $seat }.
because-owed-2 = { $seat } gave. I return it.

because-promised-1 = My word was given.
because-promised-2 = A promise. No taking back moves.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } never played me false.
because-trusted-2 = From { $seat }, only honest moves.

because-liked-1 = { $seat } { VERB($seat, "is", "are") } good company.
because-liked-2 = I'm at ease with { $seat }.

because-underdog-1 = { $seat } { VERB($seat, "needs", "need") } someone near.
because-underdog-2 = A lone stone needs help. So { VERB($seat, "does", "do") } { $seat }.

because-taken-1 = I have my side.
because-taken-2 = Already connected elsewhere.

because-unproven-1 = From { $seat }, nothing yet.
because-unproven-2 = No move from { $seat } on my behalf. Yet.

because-company-1 = { POSSESSIVE($seat) } company. I dislike it.
because-company-2 = The stones around { $seat } trouble me.
