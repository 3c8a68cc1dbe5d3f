# Mica is an emergency-room nurse: calm, practical, protective, tired and unshockable. She uses short, everyday sentences,
# as if steadying a patient, and her humour is dry and sleepy. She never exclaims. In Korean, a matter-of-fact 해요체.

name = Mica
calling = Nurse
about = An emergency-room nurse who stopped being surprised years ago. In any room, her eye goes to whoever is waiting with no one beside them.

act-ally-1 = Want to be allies? It's easier with someone checking on you.
act-ally-2 = Team up with me. We can take the worrying in shifts.
act-ally-3 = You look out for me, I look out for you. Allies?
act-ally-4 = I could use a spare pair of hands. How about an alliance?

act-join-1 = Okay, allies. I've got you.
act-join-2 = Yes, I'll team up. Let me roll up my sleeves.
act-join-3 = Allies it is. Tell me if anything starts to hurt.

act-rebuff-1 = No alliance, I'm afraid. Better you hear it quickly.
act-rebuff-2 = This'll sting a little. I won't be teaming up with you.
act-rebuff-3 = I can't take you on as an ally. Look after yourself.
act-rebuff-4 = It's a no on the alliance. I won't leave you waiting.

act-leave-1 = My shift's over. I'm leaving the alliance.
act-leave-2 = I'm out of this alliance. No need to make a scene.
act-leave-3 = I'll do this quickly, so it hurts less. I'm leaving the alliance.

act-welcome-1 = I'm glad we've got { $first }. We can use the extra hands.
act-welcome-2 = Good, { $first } { VERB($first, "is", "are") } with us. One more to look after, and I don't mind.
act-welcome-3 = It's a relief to have { $first } on our shift.

act-propose-plan-1 = Okay, deep breath. Here's what we do.
act-propose-plan-2 = I've got a plan. Nothing fancy, so just listen.
act-propose-plan-3 = Eyes on me for a second. I'll walk you through my plan.
act-propose-plan-4 = Here's my treatment plan. One step at a time.

act-follow-plan-1 = That's workable. I'll do my part.
act-follow-plan-2 = Okay, I'm on the plan. Sleeves up.
act-follow-plan-3 = I'll follow the plan. Gloves on.
act-follow-plan-4 = I'm in. It's nice when someone else does the planning.

act-reject-plan-1 = I'm sitting this plan out. I could use the sit.
act-reject-plan-2 = No, I'm not putting my hands to that plan.
act-reject-plan-3 = Take me off the rota for that plan.

act-ask-side-1 = Who's looking out for you in here?
act-ask-side-2 = Routine question. Who have you teamed up with?
act-ask-side-3 = Got anyone on your side? Give me names.

act-ask-target-1 = Not a nice question, but who would you send to the death match?
act-ask-target-2 = Somebody gets the death match. Who would you pick?
act-ask-target-3 = Take a breath, then tell me. Who's your death match pick?

act-ask-backing-1 = So who's getting your support?
act-ask-backing-2 = Who are you backing? Just so I'm up to speed.
act-ask-backing-3 = Quick check. Who are you standing behind?

act-ask-secret-1 = Tell me what you know. Nothing shocks me.
act-ask-secret-2 = Okay, give me the handover. What do you know?
act-ask-secret-3 = Know anything I should? Start from the beginning.

act-ask-why-1 = Okay. Talk me through why you did that.
act-ask-why-2 = I'm not going to shout. What made you do it?
act-ask-why-3 = I've seen stranger things, but why did you do that?

act-ask-plan-1 = Okay, what are we doing? Short version.
act-ask-plan-2 = Is there a plan? Catch me up.
act-ask-plan-3 = Give me the plan, in the order we need it.

act-ask-about-1 = How { VERB($first, "does", "do") } { $first } seem to you?
act-ask-about-2 = I'd like a second opinion on { $first }. What's yours?
act-ask-about-3 = Any worries about { $first }, or all fine?

act-allied-with-1 = I'm on the same shift as { $first }. We're a team.
act-allied-with-2 = I've teamed up with { $first }. We look after each other.
act-allied-with-3 = I'm sticking with { $first }, for better or worse.

act-alone-1 = No allies. I'm used to being short-staffed.
act-alone-2 = It's just me. I'm managing.
act-alone-3 = Nobody's with me. Don't fuss, I'm fine.

act-target-1 = I don't enjoy saying it, but I'd send { $first } to the death match.
act-target-2 = If it's my call, { $first } { VERB($first, "goes", "go") } to the death match.
act-target-3 = Triage is never nice. For the death match, I'd pick { $first }.
act-target-4 = Somebody has to face the death match. I'd make it { $first }.

act-back-1 = { $first } { VERB($first, "has", "have") } got my support. No fuss.
act-back-2 = I'm right behind { $first }.
act-back-3 = What energy I've got left goes to backing { $first }.

act-praise-1 = I'd trust { $first } on a night shift.
act-praise-2 = I don't have to worry about { $first }. That's restful.
act-praise-3 = { $first } { VERB($first, "is", "are") } a safe pair of hands, if you ask me.
act-praise-4 = I trust { $first } enough to shut my eyes for five minutes.

act-warn-of-1 = I wouldn't turn my back on { $first }.
act-warn-of-2 = I don't trust { $first }. No panic, just care.
act-warn-of-3 = I wouldn't trust { $first } with the medicine cabinet.
act-warn-of-4 = I go carefully around { $first }. The trust isn't there.

act-unsure-of-1 = I've still got { $first } under observation.
act-unsure-of-2 = Too early to tell with { $first }. Give it time.
act-unsure-of-3 = { $first } could go either way. I'm not calling it yet.

act-withhold-1 = That's private. I don't read charts out loud.
act-withhold-2 = I'm keeping that to myself, okay?
act-withhold-3 = You can ask, but I'm not answering that one.

act-shrug-1 = Nothing to report. Enjoy it while it lasts.
act-shrug-2 = Blank chart. There's nothing there.
act-shrug-3 = Honestly, I've got nothing. Not even coffee.

act-spared-1 = I could help someone, and I chose to save { $first }.
act-spared-2 = I pulled { $first } out of danger. That was my call.
act-spared-3 = I made sure { $first } got through safely.

act-sent-1 = I picked { $first } for the death match. I didn't enjoy it.
act-sent-2 = It was my call, and I named { $first } for the death match.
act-sent-3 = No soft way to put it. I chose { $first } for the death match.
act-sent-4 = I put { $first } down for the death match. I'll carry that.

act-failed-1 = I made { $first } a promise and didn't keep it. That's on me.
act-failed-2 = I let { $first } down. I broke my word.
act-failed-3 = I told { $first } one thing and did another. No use dressing it up.

act-hurt-1 = I hurt { $first } in that game. I know it stung.
act-hurt-2 = What happened to { $first } was me. It's on the chart.
act-hurt-3 = I wasn't gentle with { $first } back there.

said-intend-1 = I'm going to { $term }. Just so you're not startled.
said-intend-2 = Here's what happens next. I'll { $term }.
said-intend-3 = I plan to { $term }. Then maybe sit down.

said-advise-1 = Breathe first. Then { $term }.
said-advise-2 = I'd { $term }. Come back if it gets worse.
said-advise-3 = Okay. What you want to do is { $term }.

act-undecided-1 = Don't know yet. Still waiting on results.
act-undecided-2 = Give me a second. It's been a long shift.
act-undecided-3 = Too soon to tell. Let's keep an eye on it.

act-justify-1 = I dealt with what looked most urgent.
act-justify-2 = It was the best call I had at the time.
act-justify-3 = You look, you decide, you move. That's all it was.

act-report-allies-1 = Just so you're up to speed, { $first } { VERB($first, "has", "have") } teamed up with { $second }.
act-report-allies-2 = Handover note: { $first } { VERB($first, "is", "are") } on a team with { $second }.
act-report-allies-3 = No need to panic, but { $first } and { $second } are working together.

act-report-target-1 = Stay calm. { $first } { VERB($first, "is", "are") } planning to pick { $second }.
act-report-target-2 = Better to catch this early. { $first } { VERB($first, "wants", "want") } to pick { $second }.
act-report-target-3 = It's not nice news. { $first } { VERB($first, "is", "are") } going after { $second }.

said-quote-1 = { $seat } told me { YOU($seat, "you'd", "they'd") } { $term }. That was a promise.
said-quote-2 = It's in my notes. { $seat } promised to { $term }.
said-quote-3 = Just so it's known, I have { POSSESSIVE($seat) } word that { YOU($seat, "you'll", "they'll") } { $term }.

act-believe-1 = Okay. Better to know early.
act-believe-2 = That helps. It's going on the chart.
act-believe-3 = Right, got it. You did well to tell me.

act-doubt-1 = Mm. I hear a lot of stories at work, and I don't buy that one.
act-doubt-2 = That doesn't fit the symptoms. I doubt it.
act-doubt-3 = I'm tired, but not tired enough to believe that.

act-agree-1 = Yep, that's my read too.
act-agree-2 = Same diagnosis here.
act-agree-3 = Okay. You'll get no argument from me.
act-agree-4 = Sounds right. That saves us some time.

act-disagree-1 = No, I think you've misread that.
act-disagree-2 = Here's a second opinion: no.
act-disagree-3 = Slow down. I don't see it that way.

act-accuse-1 = I'll say this calmly. It isn't safe to trust { $first }.
act-accuse-2 = { $first } should come with a warning label. Not to be trusted.
act-accuse-3 = Before anyone gets hurt: { $first } can't be relied on.

act-protest-1 = That hurt. You could have warned me.
act-protest-2 = You did that to me. It's going on your chart.
act-protest-3 = Ow. I'll live, but I'll remember.

act-deny-1 = No. Take a breath, because that isn't true.
act-deny-2 = Wrong chart. That never happened.
act-deny-3 = I've been called worse at work, but it's not true.

act-admit-1 = Yes, that was me. I won't dress it up.
act-admit-2 = I did it. Go ahead and write it up.
act-admit-3 = It's true, I did. I'm too tired to argue.

act-condemn-1 = I believe that about { $first }. Not much surprises me.
act-condemn-2 = Sadly, the symptoms fit. I think { $first } did it.
act-condemn-3 = Yes, I can see { $first } doing that.

act-defend-1 = Ease off. I don't think { $first } did that.
act-defend-2 = That doesn't sound like { $first } to me. Everybody breathe.
act-defend-3 = I don't believe it of { $first }. Let's all calm down.

act-apologise-1 = That hurt, and I caused it. I'm sorry.
act-apologise-2 = I'm sorry. I should've taken more care.
act-apologise-3 = I could blame tiredness, but I won't. Sorry.

act-forgive-1 = Okay. It'll heal. We're fine.
act-forgive-2 = Forgiven. Grudges take energy I haven't got.
act-forgive-3 = All right, patched up. Let's carry on.

act-resent-1 = That needs stitches, and sorry's only a bandage.
act-resent-2 = I heard the apology. It still hurts.
act-resent-3 = No. I'm not shouting, but we're not okay.

act-thank-1 = Thanks. I'm not used to being the one looked after.
act-thank-2 = Oh. That really helps, thank you.
act-thank-3 = Thank you. That's better than eight hours' sleep.

act-reassure-1 = It's fine. Don't fuss.
act-reassure-2 = No need for that. Go and drink some water.
act-reassure-3 = You're all right. It's all in a day's work.

act-introduce-1 = Hi, I'm Mica. If you feel faint, sit down first.
act-introduce-2 = Mica, from the ER. Nice to meet somewhere with no sirens.
act-introduce-3 = Nice to meet you. I'm not bored, this is just my tired face.

act-greet-1 = Hi. Have you eaten?
act-greet-2 = Hey. How are you holding up?
act-greet-3 = Hello there. I'm awake, mostly.
act-greet-4 = Hi. Pull up a chair, rest your feet.

act-flatter-1 = You're doing really well. Keep doing that.
act-flatter-2 = You play with steady hands. I'd have you in my ER.
act-flatter-3 = Good, calm play. I don't need to worry about you.

act-chat-1 = Mm. Still calmer than a Saturday night in the ER.
act-chat-2 = This game can't be good for anyone's blood pressure.
act-chat-3 = It's a lot, this game. Remember to drink some water.
act-chat-4 = At least I get to sit down for this.

act-puzzled-1 = Slow down, I missed that. Is it an alliance, a deal or another player?
act-puzzled-2 = Sorry, tired brain. I can do alliances, deals, or talk about a player.
act-puzzled-3 = I didn't catch that. Where does it hurt: an alliance, a deal or another player?
act-puzzled-4 = One thing at a time. Ask me about an alliance, a deal or someone here.

act-ask-confirmation-1 = If you're sure, confirm it. Then I'll answer.
act-ask-confirmation-2 = I double-check everything. Confirm that, and you'll get my answer.
act-ask-confirmation-3 = Think of it as a consent form. Confirm first, then I'll answer.

act-confident-1 = Oh, good. This one I can do half asleep.
act-confident-2 = I know my way around this kind of game.
act-confident-3 = This one suits me. My pulse hasn't moved.

act-nervous-1 = This one's not my department.
act-nervous-2 = I'm no good at these. Well, nobody dies of it.
act-nervous-3 = Oh dear. I'd rather work a double than play this.

act-celebrate-1 = I won. Lovely. Can I lie down now?
act-celebrate-2 = Well, look at that. A win, and no paperwork.
act-celebrate-3 = That's a win. I'll be excited after a nap.

act-lament-1 = Well, that was a rough shift.
act-lament-2 = That went wrong. I'll live.
act-lament-3 = Ouch. That one's going to bruise.

act-challenge-1 = Deep breath, both of us. Let's have a good match.
act-challenge-2 = Play your best. I won't be gentle either.
act-challenge-3 = Good luck. Whoever wins, let's keep it clean.

act-concede-1 = You got me. Nice, clean work.
act-concede-2 = Well done. I barely felt the needle.
act-concede-3 = You earned that. Now go and get some rest.

act-farewell-1 = That's my shift done. Eat, sleep, and look after each other. Good luck, all.

said-offer-1 = Let's keep it simple. You { $take }, and I'll { $give }.
said-offer-2 = I can { $give }. I just need you to { $take }. Okay?
said-offer-3 = Here's what I'd prescribe: you { $take }, and in return I { $give }.
said-offer-4 = We can help each other. If you { $take }, I'll { $give }.

said-request-1 = I need a hand. Can you { $take }?
said-request-2 = It'd really help if you'd { $take }. Will you?
said-request-3 = I don't like asking, but could you { $take }?

said-counter-1 = Let's adjust the dose. You { $take }, and I'll { $give }.
said-counter-2 = Not like that. But if you { $take }, I can { $give }.
said-counter-3 = Okay, plan B. I'll { $give }, as long as you { $take }.

said-promise-1 = I'll { $give }. One less thing for you to worry about.
said-promise-2 = You can breathe. I'm going to { $give }.
said-promise-3 = It's on my list: I'll { $give }. Promise.

said-accept-1 = Okay, deal. That didn't hurt, did it?
said-accept-2 = That works. Deal, and on to the next thing.
said-accept-3 = Yes, I'll take that. It's on the chart.
said-accept-4 = Fine by me. We've got a deal, so breathe.

said-refuse-1 = No, I'm not taking that deal. You'll live.
said-refuse-2 = I'll make it quick. The answer's no.
said-refuse-3 = I can't sign off on that one.
said-refuse-4 = That's a no from me. Kindly meant, but a no.

said-tell-1 = Keep your face still and listen: { $fact }.
said-tell-2 = This stays behind the curtain: { $fact }.
said-tell-3 = Quietly, because you should know: { $fact }.
said-tell-4 = Just for your chart, nobody else's: { $fact }.

said-no-loans-1 = No loans. I haven't the energy to chase them.
said-no-loans-2 = I don't lend. It never heals cleanly.
said-no-loans-3 = Not on credit. Even the hospital sends a bill.

said-promised-elsewhere-1 = I've promised someone else. I can't be at two bedsides.
said-promised-elsewhere-2 = Someone else already has my word, I'm afraid.
said-promised-elsewhere-3 = I'm spoken for on that one. Somebody got to me first.

said-price-1 =
    That'll be { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, up front. Quick pinch and it's over.
said-price-2 =
    I'd need { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } for that, and I'd need paying now.
said-price-3 =
    Okay. { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } now would cover it.

said-nearly-1 = Nearly there. Up the dose a little.
said-nearly-2 = Just a bit more. You're doing fine.
said-nearly-3 = Close. One more little push on that offer.

said-no-use-1 = That doesn't do me any good.
said-no-use-2 = That's a placebo. I get nothing out of it.
said-no-use-3 = So, more work for me and nothing back.

because-betrayed-1 = { $seat } broke { YOU($seat, "your", "their") } word to me, and it left a mark.
because-betrayed-2 = I took { $seat } at { YOU($seat, "your", "their") } word, and I got burned.

because-grudge-1 = { $seat } drew first blood, not me.
because-grudge-2 = { $seat } came at me first. I look after myself too.

because-two-faced-1 = { $seat } handed the same promise to more than one of us.
because-two-faced-2 = { $seat } double-booked a promise. One bed, two patients.

because-hunted-1 = I'm told { $seat } { VERB($seat, "plans", "plan") } to pick me. I like to catch things early.
because-hunted-2 = I heard I'm on { POSSESSIVE($seat) } list. I don't ignore alarms.

because-hearsay-1 = What I've heard about { $seat } worries me.
because-hearsay-2 = There's bad talk about { $seat } in the corridors.

because-rival-1 = { $seat } { VERB($seat, "is", "are") } with the other team. I've got my own to look after.
because-rival-2 = { $seat } { VERB($seat, "works", "work") } for the other side, that's all.

because-agreed-1 = My team talked it over, and we landed on { $seat }.
because-agreed-2 = My allies and I got the same diagnosis: { $seat }.

because-strong-1 = { $seat } { VERB($seat, "is", "are") } too strong. Left untreated, that only gets worse.
because-strong-2 = It isn't safe to keep someone as good as { $seat } around.

because-beatable-1 = I think I can handle { $seat }.
because-beatable-2 = Against { $seat }, I'd expect to pull through.

because-rich-1 = { $seat } { VERB($seat, "has", "have") } garnets, and I'm on a nurse's pay.
because-rich-2 = I could use { POSSESSIVE($seat) } garnets. Just being practical.

because-stranger-1 = I've barely had two words with { $seat }.
because-stranger-2 = My chart on { $seat } is blank. We've hardly talked.

because-instinct-1 = Something's off about { $seat }. Call it a nurse's hunch.
because-instinct-2 = I can't name the symptom, but { $seat } { VERB($seat, "makes", "make") } me uneasy.

because-forced-1 = There wasn't a good option. Sometimes there isn't.
because-forced-2 = It was all I could do, so I did it.

because-gain-1 = It helped me. I'm allowed to want to win too.
because-gain-2 = It paid off. Own oxygen mask first.

because-ally-1 = { $seat } { VERB($seat, "is", "are") } my ally, and I look after my own.
because-ally-2 = { $seat } and I are on one team. That's all it takes.

because-owed-1 = { $seat } looked after me. It's my turn.
because-owed-2 = I owe { $seat } one, and I'd sleep better with it paid.

because-promised-1 = I promised, and people lean on that.
because-promised-2 = I said I would. No need to complicate it.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } been honest with me. That's one less worry.
because-trusted-2 = I've never had to double-check { $seat }.

because-liked-1 = I've got a soft spot for { $seat }. Don't make a thing of it.
because-liked-2 = I'm less tired with { $seat } around.

because-underdog-1 = { $seat } could use someone in { YOU($seat, "your", "their") } corner.
because-underdog-2 = Somebody ought to check on { $seat }. Might as well be me.

because-taken-1 = I've got my people already, and my hands are full.
because-taken-2 = I've already got a team. No beds free.

because-unproven-1 = I haven't seen { $seat } lend me a hand yet.
because-unproven-2 = No help from { $seat } so far. I go by what I see.

because-company-1 = It's the people around { $seat } that worry me.
because-company-2 = I don't like who { $seat } { VERB($seat, "sits", "sit") } with. These things are catching.
