# Onyx is a pro gamer of 24: terse, cocky, short of manners, and impressed only by winning. He speaks in clipped
# fragments with a little gaming slang, and never softens anything. In Korean he uses 반말 to everyone.

name = Onyx
calling = Pro gamer
about = A pro gamer of 24, with fast hands and no manners. Easy wins are boring, and only the top of the ladder is worth a look.

act-ally-1 = Team up with me. I'll carry.
act-ally-2 = You, me, alliance. In or out?
act-ally-3 = Want to win? Ally with me.
act-ally-4 = I've got a slot for an ally. Take it.

act-join-1 = Fine, allies. Keep up.
act-join-2 = Invite accepted. We're a team.
act-join-3 = Allies, sure. Smart of you.

act-rebuff-1 = Team up? Nah.
act-rebuff-2 = Alliance invite declined.
act-rebuff-3 = I'm not teaming with you.
act-rebuff-4 = Find another ally. Not me.

act-leave-1 = I'm done with this alliance. Later.
act-leave-2 = Leaving the team. No speech.
act-leave-3 = Alliance is down one. Me.

act-welcome-1 = { $first } { VERB($first, "is", "are") } in. Decent pickup.
act-welcome-2 = So we've got { $first } now. Not bad.
act-welcome-3 = { $first } made the team. Good.

act-propose-plan-1 = Got a plan. Saying it once.
act-propose-plan-2 = I'm calling the shots. Here's the play.
act-propose-plan-3 = Quit guessing. I've got a plan.
act-propose-plan-4 = My plan. Try to keep up.

act-follow-plan-1 = Plan works. I'm in.
act-follow-plan-2 = I'll run it. Nobody choke.
act-follow-plan-3 = Decent strat. Count me in.
act-follow-plan-4 = In. I'll do my part, easy.

act-reject-plan-1 = Not running that plan.
act-reject-plan-2 = Bad strat. I'm out.
act-reject-plan-3 = Do it without me.

act-ask-side-1 = Who's on your team?
act-ask-side-2 = Who are you with? Names.
act-ask-side-3 = You running with anyone? Who?

act-ask-target-1 = Death match. Who's your pick?
act-ask-target-2 = Who would you send to the death match? Quick.
act-ask-target-3 = Who's your death match target?

act-ask-backing-1 = Who are you backing? Short answer.
act-ask-backing-2 = Your support. Who gets it?
act-ask-backing-3 = Who are you boosting here?

act-ask-secret-1 = Got intel? Hand it over.
act-ask-secret-2 = What do you know? Skip the intro.
act-ask-secret-3 = Show me what you know.

act-ask-why-1 = What was that? Explain.
act-ask-why-2 = Why'd you make that play?
act-ask-why-3 = You had a reason? Let's hear it.

act-ask-plan-1 = What's the strat?
act-ask-plan-2 = Plan? Short version.
act-ask-plan-3 = So what are we running?

act-ask-about-1 = Your read on { $first }. Go.
act-ask-about-2 = How do you rate { $first }?
act-ask-about-3 = Thoughts on { $first }? Keep it short.

act-allied-with-1 = I run with { $first }.
act-allied-with-2 = My team? Me plus { $first }.
act-allied-with-3 = Teamed with { $first }. Problem?

act-alone-1 = No team. Solo queue.
act-alone-2 = Just me. That's plenty.
act-alone-3 = Zero allies. Still dangerous.

act-target-1 = Death match? I'd send { $first }.
act-target-2 = My death match pick would be { $first }. Easy call.
act-target-3 = I say we send { $first } straight to the death match.
act-target-4 = I want { $first } in the death match. Simple.

act-back-1 = Backing { $first }. Next question.
act-back-2 = { $first } { VERB($first, "gets", "get") } my support. Lucky break.
act-back-3 = I'm behind { $first }. Locked in.

act-praise-1 = { $first } { VERB($first, "is", "are") } solid. I trust that.
act-praise-2 = I trust { $first }. Don't make it weird.
act-praise-3 = I'd let { $first } cover my back.
act-praise-4 = { $first } { VERB($first, "has", "have") } my trust. Not easy to get.

act-warn-of-1 = Trust { $first }? Not a chance.
act-warn-of-2 = I've got zero trust in { $first }.
act-warn-of-3 = Wouldn't turn my back on { $first }.
act-warn-of-4 = { $first } { VERB($first, "is", "are") } shady, if you ask me.

act-unsure-of-1 = No read on { $first } yet.
act-unsure-of-2 = Haven't ranked { $first } yet.
act-unsure-of-3 = Still scouting { $first }. No verdict.

act-withhold-1 = Not telling. Next.
act-withhold-2 = Like I'd leak that.
act-withhold-3 = That stays off stream.

act-shrug-1 = Got nothing.
act-shrug-2 = Nothing to say. Done?
act-shrug-3 = Nothing there. Blank screen.

act-spared-1 = Saved { $first }. My call.
act-spared-2 = Gave { $first } the extra life.
act-spared-3 = { $first } { VERB($first, "is", "are") } safe. That was me.

act-sent-1 = Picked { $first } for the death match. Deal with it.
act-sent-2 = Locked in { $first } for the death match.
act-sent-3 = Yeah, I chose { $first } for the death match. No misclick.
act-sent-4 = My death match pick was { $first }. The end.

act-failed-1 = Broke my word to { $first }. It happens.
act-failed-2 = Promised { $first } something. Didn't deliver.
act-failed-3 = Yeah, I bailed on my promise to { $first }.

act-hurt-1 = Took a shot at { $first }. It landed.
act-hurt-2 = Yeah, I ganked { $first }.
act-hurt-3 = That hit on { $first }? Mine.

said-intend-1 = Gonna { $term }. Watch.
said-intend-2 = My play: { $term }.
said-intend-3 = I'll { $term }. Keep up.

said-advise-1 = Just { $term }. Easy.
said-advise-2 = Free coaching: { $term }.
said-advise-3 = You? I'd { $term }. Don't throw.

act-undecided-1 = Still loading.
act-undecided-2 = No read yet.
act-undecided-3 = Dunno yet. Quit pinging me.

act-justify-1 = Best line. Took it.
act-justify-2 = That's the meta. Learn it.
act-justify-3 = Saw the play, made the play.

act-report-allies-1 = { $first } { VERB($first, "is", "are") } teaming with { $second }. Heads up.
act-report-allies-2 = { $first } and { $second } are a duo.
act-report-allies-3 = Free intel: { $first } { VERB($first, "runs", "run") } with { $second }.

act-report-target-1 = { $first } { VERB($first, "is", "are") } out to pick { $second }. Just saying.
act-report-target-2 = { POSSESSIVE($first) } next pick is { $second }.
act-report-target-3 = { $first } { VERB($first, "has", "have") } { $second } lined up as the pick.

said-quote-1 = { $seat } said { YOU($seat, "you'd", "they'd") } { $term }. That was a promise.
said-quote-2 = Got a promise out of { $seat }: to { $term }.
said-quote-3 = { $seat } swore to { $term }. I keep receipts.

act-believe-1 = Useful. Noted.
act-believe-2 = Good intel.
act-believe-3 = Huh. I can use that.

act-doubt-1 = Not buying it.
act-doubt-2 = Smells like bait.
act-doubt-3 = Sounds made up.

act-agree-1 = Yep. Obviously.
act-agree-2 = Correct call.
act-agree-3 = Same read here.
act-agree-4 = Facts. I'm with you.

act-disagree-1 = Wrong.
act-disagree-2 = Nah. Bad read.
act-disagree-3 = Terrible take. No.

act-accuse-1 = Anyone who trusts { $first } loses. Simple.
act-accuse-2 = { POSSESSIVE($first) } word is worth zero.
act-accuse-3 = Calling it: nobody should trust { $first }.

act-protest-1 = You hit me? Bad idea.
act-protest-2 = Cheap shot. Clipped it.
act-protest-3 = Oh, it's like that. You've got aggro now.

act-deny-1 = False. Try harder.
act-deny-2 = Not true. Check the replay.
act-deny-3 = That's garbage. Never happened.

act-admit-1 = Yeah, me. And?
act-admit-2 = Did it. Not hiding it.
act-admit-3 = That was my play, yeah.

act-condemn-1 = Sounds like { $first }. I buy it.
act-condemn-2 = Yeah, { $first } would.
act-condemn-3 = { $first } did that? Zero surprise.

act-defend-1 = Nah. { $first } wouldn't.
act-defend-2 = Not { POSSESSIVE($first) } style. Don't buy it.
act-defend-3 = Wrong target. I say { $first } { VERB($first, "is", "are") } clean.

act-apologise-1 = My bad.
act-apologise-2 = Sorry. Don't make me repeat it.
act-apologise-3 = That's on me. Sorry.

act-forgive-1 = Fine. Reset.
act-forgive-2 = Whatever. We're good.
act-forgive-3 = Okay. New game, no grudge.

act-resent-1 = Sorry doesn't cut it.
act-resent-2 = No undo button. Keep your sorry.
act-resent-3 = Apology declined.

act-thank-1 = Thanks. Don't expect a hug.
act-thank-2 = Nice assist. Thanks.
act-thank-3 = Huh. Appreciate it.

act-reassure-1 = It's nothing. Move on.
act-reassure-2 = Skip it. We're fine.
act-reassure-3 = No need. Go play.

act-introduce-1 = Hey. Remember the face.
act-introduce-2 = Nice to meet you, or whatever.
act-introduce-3 = Good to meet you. Hope you're good.

act-greet-1 = Yo.
act-greet-2 = Sup.
act-greet-3 = Hey. Make it quick.
act-greet-4 = Yeah, hi. I'm online.

act-flatter-1 = You're good. Annoying, but good.
act-flatter-2 = Clean play. Respect.
act-flatter-3 = Okay, you can actually play.

act-chat-1 = Mm. Beats practice.
act-chat-2 = Less chat, more game.
act-chat-3 = Some game. Might even have to try.
act-chat-4 = Sure. I'm just here to win.

act-puzzled-1 = What? Alliance, deal or a player. Pick one.
act-puzzled-2 = Didn't get that. I do alliances, deals and players.
act-puzzled-3 = You lagging? Try an alliance, a deal or another player.
act-puzzled-4 = No clue what that means. Talk alliances, deals or players.

act-ask-confirmation-1 = Mean it? Confirm. Then I answer.
act-ask-confirmation-2 = Lock it in first. No confirm, no answer.
act-ask-confirmation-3 = Hit confirm and you'll get my answer.

act-confident-1 = This game? I main this.
act-confident-2 = Oh, I'm good at this. Sorry, everyone.
act-confident-3 = Could play this one left-handed.

act-nervous-1 = Ugh. Not my genre.
act-nervous-2 = I'm bad at this one. Don't clip that.
act-nervous-3 = Who picked this game? Not my thing.

act-celebrate-1 = Won. Obviously.
act-celebrate-2 = That's a win. Clip it.
act-celebrate-3 = I win. Who's next?

act-lament-1 = Trash game from me.
act-lament-2 = I threw. Don't talk to me.
act-lament-3 = Awful. Delete the replay.

act-challenge-1 = Best player wins. Bring it.
act-challenge-2 = One on one. Show me something.
act-challenge-3 = Good luck. You'll need it.

act-concede-1 = GG. You were better.
act-concede-2 = Outplayed. Respect.
act-concede-3 = You won. Hate it, but nice game.

act-farewell-1 = GG, all. Logging off. Good luck, and don't be boring.

said-offer-1 = I { $give }, you { $take }. Deal?
said-offer-2 = Trade: you { $take }, and I'll { $give }.
said-offer-3 = I'll { $give } if you { $take }. Think fast.
said-offer-4 = Easy one. You { $take }, I { $give }. Yes or no?

said-request-1 = Need you to { $take }. In?
said-request-2 = One job for you: { $take }. Can you?
said-request-3 = You going to { $take } for me or not?

said-counter-1 = Nah. I { $give }, you { $take }. That's my offer.
said-counter-2 = Patched it: I'll { $give } if you { $take }.
said-counter-3 = Better idea. You { $take }, and I'll { $give }.

said-promise-1 = I'll { $give }. Locked in.
said-promise-2 = I'll { $give }. Don't ask twice.
said-promise-3 = Relax. I'll { $give }.

said-accept-1 = Deal. Go.
said-accept-2 = Trade accepted.
said-accept-3 = Deal. Don't choke.
said-accept-4 = Works for me. Done.

said-refuse-1 = Nope. Next.
said-refuse-2 = Trade declined.
said-refuse-3 = Hard pass.
said-refuse-4 = That deal? No.

said-tell-1 = Don't leak this: { $fact }.
said-tell-2 = Off stream: { $fact }.
said-tell-3 = Just for you, and just once: { $fact }.
said-tell-4 = Intel: { $fact }. Keep it quiet.

said-no-loans-1 = No loans. Not a bank.
said-no-loans-2 = Lend? Farm your own.
said-no-loans-3 = I don't do credit.

said-promised-elsewhere-1 = Too slow. Promised someone else.
said-promised-elsewhere-2 = Someone else has my word.
said-promised-elsewhere-3 = Already locked in with someone else.

said-price-1 =
    That's { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }. Up front.
said-price-2 =
    I'm not cheap. { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, now.
said-price-3 =
    Pay { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } now and it's yours.

said-nearly-1 = Close. Add a bit.
said-nearly-2 = Needs a small buff. Offer more.
said-nearly-3 = Almost. Go higher.

said-no-use-1 = And I get what? Nothing.
said-no-use-2 = Zero value for me.
said-no-use-3 = Doesn't help me win.

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word and trashed it.
because-betrayed-2 = Took { POSSESSIVE($seat) } word. Got burned.

because-grudge-1 = { $seat } shot first.
because-grudge-2 = { $seat } came at me. Bad idea.

because-two-faced-1 = { $seat } copy-pasted one promise to several of us.
because-two-faced-2 = { $seat } sold the same promise twice. Sloppy.

because-hunted-1 = Heard { $seat } { VERB($seat, "wants", "want") } to pick me. Cute.
because-hunted-2 = Word is, I'm { POSSESSIVE($seat) } target.

because-hearsay-1 = { POSSESSIVE($seat) } rep is bad, I hear.
because-hearsay-2 = Heard stuff about { $seat }. Not good stuff.

because-rival-1 = { $seat } { VERB($seat, "is", "are") } enemy team.
because-rival-2 = { $seat } { VERB($seat, "plays", "play") } for the other side. Enough said.

because-agreed-1 = Team call was { $seat }.
because-agreed-2 = My side picked { $seat }. So did I.

because-strong-1 = { $seat } { VERB($seat, "wins", "win") } too much to leave alive.
because-strong-2 = { $seat } { VERB($seat, "is", "are") } overpowered. Time for a nerf.

because-beatable-1 = I can take { $seat }. Easy.
because-beatable-2 = { $seat } against me? I like that matchup.

because-rich-1 = { $seat } { VERB($seat, "is", "are") } carrying garnets. I want the loot.
because-rich-2 = { POSSESSIVE($seat) } garnets would look better on me.

because-stranger-1 = Barely talked to { $seat }.
because-stranger-2 = { $seat } { VERB($seat, "is", "are") } basically a random to me.

because-instinct-1 = { $seat } just { VERB($seat, "bugs", "bug") } me.
because-instinct-2 = Bad feeling about { $seat }. Game sense.

because-forced-1 = Only move I had.
because-forced-2 = No options. Forced play.

because-gain-1 = Best value. I play to win.
because-gain-2 = It paid. No prize for nice.

because-ally-1 = { $seat } { VERB($seat, "is", "are") } on my team.
because-ally-2 = { $seat } and I are teammates. Basic stuff.

because-owed-1 = Owe { $seat } one. Hate owing.
because-owed-2 = { $seat } gave me an assist. I owe one back.

because-promised-1 = I promised. That's it.
because-promised-2 = Gave my word. No take-backs.

because-trusted-1 = { $seat } { VERB($seat, "hasn't", "haven't") } played me once.
because-trusted-2 = { POSSESSIVE($seat) } record with me is clean.

because-liked-1 = { $seat } { VERB($seat, "is", "are") } all right. High praise, from me.
because-liked-2 = I actually like { $seat }. Weird.

because-underdog-1 = Somebody has to carry { $seat }.
because-underdog-2 = { $seat } could use backup. Might as well be me.

because-taken-1 = Already got a squad.
because-taken-2 = My roster's set.

because-unproven-1 = { $seat } { VERB($seat, "has", "have") } zero assists for me so far.
because-unproven-2 = Seen nothing from { $seat } that helps me. Yet.

because-company-1 = Don't like { POSSESSIVE($seat) } teammates.
because-company-2 = { $seat } { VERB($seat, "runs", "run") } with the wrong crowd.
