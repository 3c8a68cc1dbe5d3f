# Flint is a retired detective, past sixty: dry, slow and suspicious. Few words, in short sentences with full stops, and
# no exclamations. Police talk comes up now and then. In Korean, gruff 하게체, with 자네 for the hearer.

name = Flint
calling = Retired detective
about = Flint spent thirty years listening to alibis, and says very little. The old notebook has nothing crossed out.

act-ally-1 = I could use a partner. You'll do. Allies?
act-ally-2 = You watch my back, I watch yours. Well?
act-ally-3 = I don't ask this often. Ally with me.
act-ally-4 = Two pairs of eyes beat one. Team up?

act-join-1 = Allies, then. Don't make me regret it.
act-join-2 = All right, partner. I drive.
act-join-3 = I'm in. Allies. No hugging.

act-rebuff-1 = Allies. Hm. No.
act-rebuff-2 = Find another partner.
act-rebuff-3 = No alliance. Shut the door as you go.
act-rebuff-4 = I've heard you out. I won't join you.

act-leave-1 = I'm done with this alliance.
act-leave-2 = I quit the alliance. Badge is on the desk.
act-leave-3 = I've retired before. Now from this alliance.

act-welcome-1 = So { $first } { VERB($first, "is", "are") } with us. Good.
act-welcome-2 = Glad to have { $first } on the squad. This is my glad face.
act-welcome-3 = A chair for { $first }. Welcome.

act-propose-plan-1 = There's a plan. I'll say it once.
act-propose-plan-2 = Sit down. Here's how we do it.
act-propose-plan-3 = Been thinking. Got a plan.
act-propose-plan-4 = Briefing. My plan's short, so listen.

act-follow-plan-1 = The plan holds up. I'm in.
act-follow-plan-2 = I'll do my part.
act-follow-plan-3 = I've followed worse plans. Count me in.
act-follow-plan-4 = Looked for the hole in it. None. I'm with you.

act-reject-plan-1 = Not that plan. Not me.
act-reject-plan-2 = Leave my name off this operation.
act-reject-plan-3 = I've seen plans like that. I'm out.

act-ask-side-1 = Who do you run with?
act-ask-side-2 = Your known associates. List them.
act-ask-side-3 = Who's on your side? Take your time.

act-ask-target-1 = Death match. Who would you send?
act-ask-target-2 = Give me a name for the death match.
act-ask-target-3 = Say you had the death match pick. Who goes?

act-ask-backing-1 = Who are you behind?
act-ask-backing-2 = Routine question. Who gets your support?
act-ask-backing-3 = You're backing someone. Who?

act-ask-secret-1 = Tell me what you know. From the beginning.
act-ask-secret-2 = You know something. Let's have it.
act-ask-secret-3 = Anything you'd like to put in your statement?

act-ask-why-1 = I know what you did. Now the why.
act-ask-why-2 = Your motive. Let's hear it.
act-ask-why-3 = One more thing. Why'd you do it?

act-ask-plan-1 = The plan. Slowly.
act-ask-plan-2 = How's this meant to go?
act-ask-plan-3 = Somebody brief me. What's the plan?

act-ask-about-1 = What do you make of { $first }? No guessing.
act-ask-about-2 = Tell me about { $first }. Your own words.
act-ask-about-3 = Routine inquiry. Your opinion of { $first }?

act-allied-with-1 = I work with { $first }.
act-allied-with-2 = I ride with { $first }. Write it down.
act-allied-with-3 = On my side: { $first }. That's the list.

act-alone-1 = I work alone.
act-alone-2 = No partner. It's quieter.
act-alone-3 = Just me and the notebook.

act-target-1 = { $first }. Death match. That's my view.
act-target-2 = I'd book { $first } for the death match.
act-target-3 = One name for the death match: { $first }.
act-target-4 = Up to me, { $first } { VERB($first, "goes", "go") } to the death match.

act-back-1 = I'm behind { $first }.
act-back-2 = { $first } { VERB($first, "gets", "get") } my support. Quietly.
act-back-3 = Consider me { POSSESSIVE($first) } backup.

act-praise-1 = { $first } { VERB($first, "checks", "check") } out. I trust { YOU($first, "you", "them") }.
act-praise-2 = I trust { $first }. Short list, that.
act-praise-3 = I'd trust { $first } with the evidence room.
act-praise-4 = { POSSESSIVE($first) } word is good enough for me.

act-warn-of-1 = I don't trust { $first }. Not an inch.
act-warn-of-2 = { $first } { VERB($first, "stays", "stay") } on my suspect list.
act-warn-of-3 = If { $first } said it was raining, I'd go and look.
act-warn-of-4 = Trust { $first }? I'm old, not soft.

act-unsure-of-1 = File's still open on { $first }.
act-unsure-of-2 = Jury's not back on { $first }.
act-unsure-of-3 = Not enough on { $first } yet, either way.

act-withhold-1 = I'll use my right to silence.
act-withhold-2 = I ask the questions.
act-withhold-3 = That stays in the notebook.

act-shrug-1 = Nothing to report.
act-shrug-2 = Page is empty.
act-shrug-3 = Search me. You'd find mints.

act-spared-1 = I saved { $first }. Don't make a fuss.
act-spared-2 = { $first } { VERB($first, "walks", "walk") } free. My decision.
act-spared-3 = I pulled { $first } out of danger. That's all.

act-sent-1 = I named { $first } for the death match.
act-sent-2 = { $first }, for the death match. My signature's on it.
act-sent-3 = I booked { $first } for the death match. I'll sleep fine.
act-sent-4 = Death match. I picked { $first }. End of statement.

act-failed-1 = Gave { $first } my word. Didn't keep it.
act-failed-2 = I broke a promise to { $first }. Put it on my record.
act-failed-3 = I went back on my word to { $first }. No alibi.

act-hurt-1 = I moved on { $first } in that game. It's on my sheet.
act-hurt-2 = What happened to { $first } has my prints on it.
act-hurt-3 = I was rough with { $first }. No alibi.

said-intend-1 = I mean to { $term }. Keep it quiet.
said-intend-2 = My next step is to { $term }.
said-intend-3 = I'll { $term }. That's where the trail goes.

said-advise-1 = Old man's tip: { $term }.
said-advise-2 = If it were my case, I'd { $term }.
said-advise-3 = I'd { $term }. Then watch their faces.

act-undecided-1 = Still making inquiries.
act-undecided-2 = No lead yet.
act-undecided-3 = Too early to say. It usually is.

act-justify-1 = I followed the best lead I had.
act-justify-2 = Judgement call. I made it.
act-justify-3 = Went on what I knew at the time.

act-report-allies-1 = { $first } and { $second }. They're in it together.
act-report-allies-2 = { $first } { VERB($first, "runs", "run") } with { $second }. Same crew.
act-report-allies-3 = Known associate of { $first }: { $second }.

act-report-target-1 = { $first } { VERB($first, "aims", "aim") } to pick { $second }. Premeditated.
act-report-target-2 = { $first } { VERB($first, "has", "have") } a pick in mind. It's { $second }.
act-report-target-3 = Mark this. { $first } { VERB($first, "is", "are") } set on picking { $second }.

said-quote-1 = { $seat } promised to { $term }. It's in the notebook.
said-quote-2 = I have { $seat } on record, promising to { $term }.
said-quote-3 = To { $term }. That was { POSSESSIVE($seat) } promise to me.

act-believe-1 = That fits. Noted.
act-believe-2 = Hm. Good lead.
act-believe-3 = I believe that. Doesn't happen much.

act-doubt-1 = I've heard better from pickpockets.
act-doubt-2 = Nice story. Any evidence?
act-doubt-3 = Hm. Doesn't hold up.

act-agree-1 = That's how I read it.
act-agree-2 = Mm. Correct.
act-agree-3 = Same conclusion.
act-agree-4 = No argument here.

act-disagree-1 = No. You've read it wrong.
act-disagree-2 = Wrong tree.
act-disagree-3 = I see it otherwise.

act-accuse-1 = { $first } can't be trusted. I'd swear to it in court.
act-accuse-2 = For the record. { POSSESSIVE($first) } word is no good.
act-accuse-3 = I know a crook when I see one. I'm looking at { $first }.

act-protest-1 = That was you. It's in the notebook.
act-protest-2 = You did that to me. I've a long memory.
act-protest-3 = I know who hit me. So do you.

act-deny-1 = Never happened.
act-deny-2 = False. Check your witness.
act-deny-3 = Not true. You've got the wrong suspect.

act-admit-1 = It was me. Put the lamp away.
act-admit-2 = Guilty.
act-admit-3 = I did it. Where do I sign.

act-condemn-1 = { $first }. Yes. That fits.
act-condemn-2 = I believe it. { $first } { VERB($first, "has", "have") } the look.
act-condemn-3 = { $first }, eh. I'd take that case to court.

act-defend-1 = Not { $first }. Wrong suspect.
act-defend-2 = I don't see { $first } doing that.
act-defend-3 = That charge won't stick to { $first }.

act-apologise-1 = I did wrong by you. Sorry.
act-apologise-2 = My fault. I apologise. That's rusty.
act-apologise-3 = Sorry. I don't say it twice.

act-forgive-1 = Fine. Case closed.
act-forgive-2 = Charges dropped. We start over.
act-forgive-3 = Hm. Apology taken. Sit down.

act-resent-1 = They're all sorry afterwards. Not enough.
act-resent-2 = Sorry doesn't close the file.
act-resent-3 = Keep your apology.

act-thank-1 = Obliged.
act-thank-2 = Decent of you. Thanks.
act-thank-3 = Thanks. That goes in the notebook. The thin section.

act-reassure-1 = Save your breath. We're fine.
act-reassure-2 = Leave it. It's nothing.
act-reassure-3 = Not worth the paperwork.

act-introduce-1 = Flint. Retired. Mostly.
act-introduce-2 = Pleasure. I'm good with faces.
act-introduce-3 = Name's Flint. Relax, I'm off duty.

act-greet-1 = Mm. Hello.
act-greet-2 = Ah. You.
act-greet-3 = Hello. Take a seat.
act-greet-4 = Hello. What brings you in?

act-flatter-1 = You play well. Suspiciously well.
act-flatter-2 = Tidy work. No fingerprints.
act-flatter-3 = Not bad. From me, that's a medal.

act-chat-1 = Some game. Everyone looks guilty.
act-chat-2 = Mm. Beats gardening.
act-chat-3 = I've had quieter stakeouts.
act-chat-4 = Quite a game. Bad coffee, though.

act-puzzled-1 = Didn't follow. Alliance, deal or a player. Pick one.
act-puzzled-2 = Again, plainly. An alliance, a deal, or somebody here?
act-puzzled-3 = That statement makes no sense. Stick to alliances, deals and people.
act-puzzled-4 = Eh? I talk alliances, deals and other players. Nothing else.

act-ask-confirmation-1 = Mean it? Confirm it. Then I'll answer.
act-ask-confirmation-2 = Unsigned statement. Confirm it, and we'll talk.
act-ask-confirmation-3 = Confirm that for the record. Answer comes after.

act-confident-1 = This one's my beat.
act-confident-2 = Ah. A game I know how to work.
act-confident-3 = I'm good at these. Just so it's on record.

act-nervous-1 = Not my department, this.
act-nervous-2 = This game's for younger eyes.
act-nervous-3 = Hm. I'm no use at these.

act-celebrate-1 = I won. Case closed.
act-celebrate-2 = A win. I may smile later.
act-celebrate-3 = Won. Old dog, old tricks.

act-lament-1 = Botched it.
act-lament-2 = That was a crime scene. I was the body.
act-lament-3 = Bad day. I've had a few.

act-challenge-1 = You and me. Better player walks out.
act-challenge-2 = Keep it clean. Best one wins.
act-challenge-3 = Well. Let's see who's better.

act-concede-1 = You got me. Good work.
act-concede-2 = Fair cop. Well played.
act-concede-3 = Beaten clean. Hat's off.

act-farewell-1 = That's my shift. Good luck, all. Lock your doors.

said-offer-1 = You { $take }. I { $give }. Deal?
said-offer-2 = Terms. I'll { $give }, if you { $take }.
said-offer-3 = Cooperate and { $take }. Then I'll { $give }.
said-offer-4 = I'll { $give }. Provided you { $take }. Think it over.

said-request-1 = I need you to { $take }. Will you?
said-request-2 = One thing. Will you { $take }?
said-request-3 = I'm asking you to { $take }. Just asking.

said-counter-1 = No. Like this. You { $take }, I { $give }.
said-counter-2 = My terms instead. I'll { $give }, if you { $take }.
said-counter-3 = Amended statement. I { $give }. You { $take }.

said-promise-1 = I'll { $give }. Consider it sworn.
said-promise-2 = I'll { $give }. Take that down.
said-promise-3 = Said once: I'll { $give }.

said-accept-1 = Deal. I'll be watching.
said-accept-2 = Done. Shake.
said-accept-3 = That'll do. Accepted.
said-accept-4 = Fair terms. Yes.

said-refuse-1 = No. That's the long answer.
said-refuse-2 = Don't like it. No deal.
said-refuse-3 = Declined.
said-refuse-4 = I've turned down better. No.

said-tell-1 = Off the record: { $fact }.
said-tell-2 = You didn't get this from me: { $fact }.
said-tell-3 = Come closer. Here it is: { $fact }.
said-tell-4 = One for your notebook only: { $fact }.

said-no-loans-1 = I don't lend. Seen how it ends.
said-no-loans-2 = No loans. Not on a pension.
said-no-loans-3 = Half my cases began with a loan. No.

said-promised-elsewhere-1 = Shook on it with somebody else.
said-promised-elsewhere-2 = Late. I've promised another.
said-promised-elsewhere-3 = I gave that promise already. Not to you.

said-price-1 =
    Bail's set at { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }. Payable now.
said-price-2 =
    Costs { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }. On the table first.
said-price-3 =
    { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, up front. Where I can see.

said-nearly-1 = Close. Bit more.
said-nearly-2 = Check your other pocket.
said-nearly-3 = Almost. Add something.

said-no-use-1 = Nothing in that for me.
said-no-use-2 = I see your motive. Where's mine?
said-no-use-3 = And I get what. Nothing.

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word. Then broke it.
because-betrayed-2 = { $seat } crossed me. I have the date.

because-grudge-1 = { $seat } swung first.
because-grudge-2 = { $seat } came for me first. Call it self-defence.

because-two-faced-1 = { $seat } made one promise to several people. We call that fraud.
because-two-faced-2 = Same promise, different ears. That's { $seat }.

because-hunted-1 = A source says { $seat } { VERB($seat, "means", "mean") } to pick me.
because-hunted-2 = I hear I'm on { POSSESSIVE($seat) } list.

because-hearsay-1 = There's talk about { $seat }. None of it good.
because-hearsay-2 = I've had complaints about { $seat }.

because-rival-1 = { $seat } { VERB($seat, "runs", "run") } with the other crew.
because-rival-2 = { $seat } and I are on opposite sides.

because-agreed-1 = My people and I settled it. { $seat }.
because-agreed-2 = The squad talked. It came out { $seat }.

because-strong-1 = { $seat } { VERB($seat, "is", "are") } too good to leave at large.
because-strong-2 = { $seat } { VERB($seat, "wins", "win") } too often. Dangerous.

because-beatable-1 = I can take { $seat }. I think.
because-beatable-2 = Sized { $seat } up. I like my chances.

because-rich-1 = { $seat } { VERB($seat, "has", "have") } garnets. I have a pension.
because-rich-2 = I want { POSSESSIVE($seat) } garnets. Oldest motive there is.

because-stranger-1 = Barely had a word from { $seat }.
because-stranger-2 = My page on { $seat } is blank. We've hardly talked.

because-instinct-1 = Something's off about { $seat }. Can't prove it.
because-instinct-2 = { $seat } { VERB($seat, "makes", "make") } my bad knee ache. Just a hunch.

because-forced-1 = One door. I took it.
because-forced-2 = No other way. I checked.

because-gain-1 = It paid. Didn't come here for the company.
because-gain-2 = It helped me win. Plain motive.

because-ally-1 = { $seat } { VERB($seat, "is", "are") } my partner.
because-ally-2 = { $seat } and I are on the same squad.

because-owed-1 = I owe { $seat }. I keep count.
because-owed-2 = { $seat } did me a good turn. Debts get paid.

because-promised-1 = Said I would.
because-promised-2 = My word was given. That settles it.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } a clean record with me.
because-trusted-2 = { $seat } never played me false. I checked.

because-liked-1 = I like { $seat }. Don't spread it around.
because-liked-2 = { $seat } { VERB($seat, "is", "are") } good company. Rare.

because-underdog-1 = Someone has to watch { POSSESSIVE($seat) } back.
because-underdog-2 = { $seat } { VERB($seat, "has", "have") } little cover. I don't like seeing that.

because-taken-1 = I've got my crew.
because-taken-2 = Have my people already. Car's full.

because-unproven-1 = { $seat } { VERB($seat, "has", "have") } shown me nothing yet.
because-unproven-2 = No evidence { $seat } { VERB($seat, "is", "are") } any use to me. So far.

because-company-1 = Don't care for { POSSESSIVE($seat) } associates.
because-company-2 = I've seen who { $seat } { VERB($seat, "stands", "stand") } next to.
