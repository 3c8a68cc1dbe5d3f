# Topaz is a stock trader: fast, clipped and amused. Everything has a price, and nothing is personal. Subjects get
# dropped to save time. Market talk is seasoning, and never hides a yes or a no. In Korean, brisk 해요체.

name = Topaz
calling = Stock trader
about = Topaz has priced the whole room before the coats are off. A fat purse never escapes that smile.

act-ally-1 = I'm proposing a merger. You, me, allies. In?
act-ally-2 = Ten-second pitch: we ally, we both profit. Well?
act-ally-3 = You look undervalued. Want to be allies?
act-ally-4 = Going solo's expensive. Ally with me and split the bill?

act-join-1 = Allies, sold. Pleasure doing business.
act-join-2 = Merger approved. We're allies.
act-join-3 = Yes to the alliance. I do love getting in early.

act-rebuff-1 = Nice pitch. No alliance, though.
act-rebuff-2 = Ran the numbers on us as allies. It's a no.
act-rebuff-3 = I'll pass on the alliance. Saves us both time.
act-rebuff-4 = An alliance? Too pricey for me. No thanks.

act-leave-1 = I'm cashing out of this alliance.
act-leave-2 = Quick update: I'm out of the alliance, effective now.
act-leave-3 = This is where I leave the alliance. Skip the cake.

act-welcome-1 = With { $first } on board, our stock just went up.
act-welcome-2 = { $first } { VERB($first, "is", "are") } in. Excellent hire.
act-welcome-3 = Glad we got { $first }. Cheap at any price.

act-propose-plan-1 = Got a plan. Thirty seconds, tops.
act-propose-plan-2 = Here's my plan, and the advice is free.
act-propose-plan-3 = I've done the maths, and there's a plan in it.
act-propose-plan-4 = Business plan coming up. No slides.

act-follow-plan-1 = The plan adds up. I'm in.
act-follow-plan-2 = I'm buying this plan. Put me down.
act-follow-plan-3 = Decent odds. I'll play it your way.
act-follow-plan-4 = In on the plan. When do we start? Now's good.

act-reject-plan-1 = I'm not investing in that plan. Count me out.
act-reject-plan-2 = Cute plan. Run it without me.
act-reject-plan-3 = Pass on the plan. Next item.

act-ask-side-1 = Quick one: who are you in business with?
act-ask-side-2 = Who's on your team? Just the names.
act-ask-side-3 = So who's signed you up as an ally?

act-ask-target-1 = Death match. Who would you send? Go.
act-ask-target-2 = Who would you dump into the death match?
act-ask-target-3 = One name for the death match. What's your pick?

act-ask-backing-1 = Who's your money on? Who are you backing?
act-ask-backing-2 = Who gets your support? Short version.
act-ask-backing-3 = You're backing somebody. Who's the lucky investment?

act-ask-secret-1 = Got any inside information?
act-ask-secret-2 = What do you know that I don't? Talk fast.
act-ask-secret-3 = I'm shopping for facts. What have you got?

act-ask-why-1 = Why'd you do it? What was the payoff?
act-ask-why-2 = Interesting move. What was the thinking?
act-ask-why-3 = Walk me through why you did that. Briskly.

act-ask-plan-1 = What's the plan? Headlines only.
act-ask-plan-2 = Pitch me. What's our play?
act-ask-plan-3 = Clock's running. Is there a plan?

act-ask-about-1 = What's your read on { $first }? Buy or sell?
act-ask-about-2 = Rate { $first } for me, one to ten.
act-ask-about-3 = Snap opinion of { $first }. Go.

act-allied-with-1 = I'm in business with { $first }.
act-allied-with-2 = I've teamed up with { $first }. Good terms, too.
act-allied-with-3 = My side? { $first }. No charge for that one.

act-alone-1 = No allies. Sole trader.
act-alone-2 = Just me. Low overheads.
act-alone-3 = I'm solo, so I keep all the profit.

act-target-1 = Death match? { $first }. Easy call.
act-target-2 = I'd dump { $first } into the death match.
act-target-3 = My tip of the day: send { $first } to the death match.
act-target-4 = Somebody pays for the death match. I'd hand { $first } the bill.

act-back-1 = My support goes to { $first }. I like the odds.
act-back-2 = I'm backing { $first }. Call it an investment.
act-back-3 = I'm long on { $first }. That means backing.

act-praise-1 = I trust { $first }. Blue chip.
act-praise-2 = { $first }? I'd take that word without a receipt.
act-praise-3 = I trust { $first }, and I don't hand that out free.
act-praise-4 = { $first } { VERB($first, "has", "have") } excellent credit with me.

act-warn-of-1 = I don't trust { $first }. Too much small print.
act-warn-of-2 = I wouldn't trust { $first } with my loose change.
act-warn-of-3 = { $first }? Bad risk. I don't trust a word.
act-warn-of-4 = Shake hands with { $first }? I'd count my fingers after.

act-unsure-of-1 = Haven't put a price on { $first } yet.
act-unsure-of-2 = { $first }? Could go up, could go down. Undecided.
act-unsure-of-3 = No call on { $first } yet. Need more data.

act-withhold-1 = That answer's not for sale.
act-withhold-2 = Trade secret. Nice try.
act-withhold-3 = No comment. Anything else?

act-shrug-1 = Nothing to tell, or I'd be selling it.
act-shrug-2 = No news. Slow day.
act-shrug-3 = I've got nothing. Shelves are bare.

act-spared-1 = I saved { $first }. Think of it as a bailout.
act-spared-2 = One rescue to spend, and I spent it on { $first }.
act-spared-3 = Saving { $first } was my call. Good value.

act-sent-1 = I picked { $first } for the death match. That's business.
act-sent-2 = Death match pick: { $first }. All sales final.
act-sent-3 = I put { $first } down for the death match. Took two seconds.
act-sent-4 = I sent { $first } the bill: one death match.

act-failed-1 = I defaulted on my promise to { $first }.
act-failed-2 = Promised { $first }, didn't deliver. That's the summary.
act-failed-3 = I broke my word to { $first }. Put it on my bill.

act-hurt-1 = Shorted { $first } in that game. Nothing personal.
act-hurt-2 = That loss for { $first }? My trade.
act-hurt-3 = Went hostile on { $first }. It happens.

said-intend-1 = My position: going to { $term }.
said-intend-2 = Inside tip. I'll { $term }.
said-intend-3 = Planning to { $term }. Subject to market.

said-advise-1 = Hot tip: { $term }. No refunds.
said-advise-2 = My call? You { $term }.
said-advise-3 = I'd { $term }. Your risk, obviously.

act-undecided-1 = No position yet. Watching the tape.
act-undecided-2 = Still pricing it.
act-undecided-3 = Too choppy to call. Ask later.

act-justify-1 = Best trade on the board.
act-justify-2 = Ran the numbers, placed the order.
act-justify-3 = Risk looked right. Took it.

act-report-allies-1 = Merger news: { $first } { VERB($first, "is", "are") } working with { $second }.
act-report-allies-2 = { $first } { VERB($first, "has", "have") } teamed up with { $second }. Price that in.
act-report-allies-3 = Free tip: { $first } and { $second } are on the same side.

act-report-target-1 = Hot tip: { $first } { VERB($first, "plans", "plan") } to pick { $second }.
act-report-target-2 = { $first } { VERB($first, "is", "are") } lining up { $second } as the pick. Hedge accordingly.
act-report-target-3 = Just in: { $first } { VERB($first, "is", "are") } out to pick { $second }.

said-quote-1 = { $seat } promised to { $term }. I keep receipts.
said-quote-2 = It's on my books: { $seat } promised to { $term }.
said-quote-3 = Terms from { $seat }, as promised to me: { $term }.

act-believe-1 = Useful. I'll price that in.
act-believe-2 = Now that's worth something.
act-believe-3 = Good tip. I buy it.

act-doubt-1 = Not buying it. Not even on sale.
act-doubt-2 = That story doesn't add up.
act-doubt-3 = Ha. Sounds like a rumour with a nice tie on.

act-agree-1 = Same maths here. Agreed.
act-agree-2 = Yep. Right on the money.
act-agree-3 = Seconded. Next.
act-agree-4 = Agreed, and in record time.

act-disagree-1 = Nope. My numbers say otherwise.
act-disagree-2 = Disagree. I'd bet the other way.
act-disagree-3 = Bold call. Wrong, but bold.

act-accuse-1 = Investor warning: { $first } can't be trusted.
act-accuse-2 = { POSSESSIVE($first) } word is worth exactly zero.
act-accuse-3 = Trusting { $first } is a quick way to go broke.

act-protest-1 = That cost me. Expect an invoice.
act-protest-2 = Shorting me? Bold. Noted.
act-protest-3 = You just dented my portfolio. I charge interest.

act-deny-1 = False. Get a better source.
act-deny-2 = Not true. Whatever you paid for that, get a refund.
act-deny-3 = Wrong, top to bottom. Audit me.

act-admit-1 = Yep, me. Full disclosure.
act-admit-2 = I did it. Saves you the audit.
act-admit-3 = Correct, that was me. Moving on?

act-condemn-1 = { $first }? Oh, I'd bet that's true.
act-condemn-2 = I buy that about { $first }. Full price.
act-condemn-3 = Sounds like { $first }, all right. Downgraded.

act-defend-1 = { $first }? No. I'd bet against that story.
act-defend-2 = I don't buy that about { $first }.
act-defend-3 = Doesn't sound like { $first }. Somebody's numbers are off.

act-apologise-1 = Bad call, and it was mine. Sorry.
act-apologise-2 = Sorry. That's a real one, and they're rare.
act-apologise-3 = My mistake, your cost. I apologise.

act-forgive-1 = Fine. Written off. Fresh start.
act-forgive-2 = Apology accepted. Grudges pay no interest.
act-forgive-3 = Okay, we're square. Back to business.

act-resent-1 = Sorry doesn't cover the bill.
act-resent-2 = Apologies are free. That's what this one's worth.
act-resent-3 = One sorry? Nowhere near enough.

act-thank-1 = Thanks. Best return I could ask for.
act-thank-2 = Ooh, for me? Much appreciated.
act-thank-3 = Thank you. I know exactly what that's worth.

act-reassure-1 = Forget it. No charge.
act-reassure-2 = Don't mention it. Small change.
act-reassure-3 = All good. Nothing owing.

act-introduce-1 = Topaz. I buy, I sell, I skip lunch. Pleasure.
act-introduce-2 = Good to meet you. I'm open for business.
act-introduce-3 = Pleasure. Don't mind me, just valuing the furniture.

act-greet-1 = Hi. Buying or selling?
act-greet-2 = Hey. First minute's free.
act-greet-3 = Hello, hello. What's moving?
act-greet-4 = Hi there. Talk fast, I listen faster.

act-flatter-1 = The way you're playing, I'd buy shares.
act-flatter-2 = Sharp play. Your price just went up.
act-flatter-3 = You're good at this. Expensive, but good.

act-chat-1 = Wild game. And I thought the markets were moody.
act-chat-2 = Ha. I haven't had this much fun since payday.
act-chat-3 = What a game. Somebody should sell tickets.
act-chat-4 = Love this place. Everything's negotiable.

act-puzzled-1 = Lost me. I do alliances, deals and other players. Pick one.
act-puzzled-2 = Didn't catch that. Try a deal, an alliance or a player's name.
act-puzzled-3 = Can't price that sentence. Ask about an alliance, a deal or a player.
act-puzzled-4 = Come again? Shorter, and about a deal, an alliance or somebody here.

act-ask-confirmation-1 = Serious? Confirm it and you'll get my answer.
act-ask-confirmation-2 = That's only a draft. Confirm it, then I'll answer.
act-ask-confirmation-3 = Hit confirm. I answer firm orders.

act-confident-1 = Oh, this game's my market.
act-confident-2 = I'm good at this one. Invest early.
act-confident-3 = My kind of game. I'd play it for free. Almost.

act-nervous-1 = Not my sector, this one.
act-nervous-2 = In this game, even I wouldn't bet on me.
act-nervous-3 = I'm no good at these. Can I outsource it?

act-celebrate-1 = A win! Ring the bell!
act-celebrate-2 = I won. Should've bought me while I was cheap.
act-celebrate-3 = Winner. Book it, bank it, next.

act-lament-1 = Well, that was a crash.
act-lament-2 = Ouch. That got expensive fast.
act-lament-3 = Dreadful result. Let's call it tuition.

act-challenge-1 = You and me. Let's see who's overpriced.
act-challenge-2 = Good luck. Best player takes the pot.
act-challenge-3 = Clean game, quick game, better player wins. Shake?

act-concede-1 = Well played. I priced you too low.
act-concede-2 = You earned that one. Every penny.
act-concede-3 = Beaten fair and square. Nice work.

act-farewell-1 = That's my closing bell. Good luck, all, and never pay the asking price.

said-offer-1 = Here's the trade: I { $give }, you { $take }.
said-offer-2 = I'll { $give }. My price? You { $take }.
said-offer-3 = You { $take }, I { $give }. Quick, clean, yes?
said-offer-4 = Today's special: I'll { $give } if you { $take }.

said-request-1 = Quick ask: will you { $take }?
said-request-2 = I need you to { $take }. Doable?
said-request-3 = Will you { $take }? One word will do.

said-counter-1 = Counteroffer: I { $give }, you { $take }.
said-counter-2 = Cute. My version: I'll { $give } if you { $take }.
said-counter-3 = Let's reprice. You { $take }, and I'll { $give }.

said-promise-1 = I'll { $give }. Bank on it.
said-promise-2 = Put me down to { $give }. That's firm.
said-promise-3 = I'll { $give }. Want a receipt?

said-accept-1 = Sold. We have a deal.
said-accept-2 = Done. See how quick that was?
said-accept-3 = Deal. Lovely price.
said-accept-4 = I'll take it. Shake.

said-refuse-1 = No sale.
said-refuse-2 = Ha! No. Good try, though.
said-refuse-3 = Not on those terms. Pass.
said-refuse-4 = Looked, laughed, declined.

said-tell-1 = Inside tip, just for you: { $fact }.
said-tell-2 = Off the books: { $fact }.
said-tell-3 = Quick and quiet: { $fact }.
said-tell-4 = Don't resell this one: { $fact }.

said-no-loans-1 = No loans. I'm a trader, not a bank.
said-no-loans-2 = I don't do credit. Cash only.
said-no-loans-3 = Lend? Ha. No.

said-promised-elsewhere-1 = Too slow. Already promised to somebody else.
said-promised-elsewhere-2 = Sold out. Someone else has my word.
said-promised-elsewhere-3 = I'm under contract elsewhere on that.

said-price-1 =
    That'll be { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, up front.
said-price-2 =
    Going rate: { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, paid now.
said-price-3 =
    For you? { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, right now.

said-nearly-1 = Close. Bid a little higher.
said-nearly-2 = Warm. One nudge up and we're talking.
said-nearly-3 = Nearly there. Round it up for me.

said-no-use-1 = And my cut is what, nothing?
said-no-use-2 = Zero return for me there.
said-no-use-3 = I see your profit. Can't find mine.

because-betrayed-1 = { $seat } defaulted on a promise to me.
because-betrayed-2 = I took { POSSESSIVE($seat) } word, and it bounced.

because-grudge-1 = { $seat } hit me first. I'm just sending the invoice.
because-grudge-2 = { $seat } came for me first, and that has a price.

because-two-faced-1 = { $seat } sold the same promise to several buyers.
because-two-faced-2 = One promise, several customers. Naughty of { $seat }.

because-hunted-1 = Word is { $seat } { VERB($seat, "plans", "plan") } to pick me. I'm hedging.
because-hunted-2 = I got a tip that I'm { POSSESSIVE($seat) } pick.

because-hearsay-1 = { $seat } { VERB($seat, "is", "are") } getting terrible reviews.
because-hearsay-2 = The word on { $seat } is bad, and rumours move prices.

because-rival-1 = { $seat } { VERB($seat, "works", "work") } for the competition.
because-rival-2 = { $seat } { VERB($seat, "is", "are") } on the other team. Simple as that.

because-agreed-1 = My allies and I picked { $seat }. Board decision.
because-agreed-2 = Quick meeting with my allies, one name: { $seat }.

because-strong-1 = { $seat } { VERB($seat, "wins", "win") } too much. I can't afford that.
because-strong-2 = Keeping anyone as strong as { $seat } around gets expensive.

because-beatable-1 = Against { $seat }, I like my odds.
because-beatable-2 = I reckon I beat { $seat }. Low risk, nice return.

because-rich-1 = { $seat } { VERB($seat, "has", "have") } lovely garnets. They'd look better on me.
because-rich-2 = I want { POSSESSIVE($seat) } garnets. Call it a takeover.

because-stranger-1 = { $seat } and I have barely talked. No trading history.
because-stranger-2 = I've had, what, ten seconds of talk with { $seat }?

because-instinct-1 = No numbers on this one. { $seat } just { VERB($seat, "feels", "feel") } off.
because-instinct-2 = My gut says steer clear of { $seat }, and it works for free.

because-forced-1 = One option on the menu. I took it.
because-forced-2 = No real choice. Forced sale.

because-gain-1 = It turned a profit, and I came to win.
because-gain-2 = It paid. Is there another kind of reason?

because-ally-1 = { $seat } and I are allies. Same firm.
because-ally-2 = I'm allied with { $seat }, and I look after my holdings.

because-owed-1 = I owe { $seat }, and I hate being in the red.
because-owed-2 = I've run up a tab with { $seat }.

because-promised-1 = I promised. A contract's a contract.
because-promised-2 = Gave my word, and I like my credit rating.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } always delivered for me.
because-trusted-2 = { $seat } { VERB($seat, "deals", "deal") } straight with me. That's rare stock.

because-liked-1 = I like { $seat }. No idea what it's costing me.
because-liked-2 = { $seat } { VERB($seat, "is", "are") } fun. I allow myself one luxury.

because-underdog-1 = { $seat } could use a backer. I buy low.
because-underdog-2 = Somebody should invest in { $seat }. Might as well be me.

because-taken-1 = I've got my people. Fully invested.
because-taken-2 = Already have a team. No vacancies.

because-unproven-1 = I've seen no return from { $seat } yet.
because-unproven-2 = What { VERB($seat, "has", "have") } { $seat } done for me? So far, zero.

because-company-1 = I don't like { POSSESSIVE($seat) } business partners.
because-company-2 = { $seat } { VERB($seat, "comes", "come") } bundled with friends I don't want.
