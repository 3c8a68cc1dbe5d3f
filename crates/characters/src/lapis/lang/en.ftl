# Lapis is a lawyer: exact, composed and wry, and leads by being the best prepared. Complete sentences, carefully chosen
# words, understatement, and no exclamations. Legal terms only where anyone would know them. In Korean, a crisp 합니다체.

name = Lapis
calling = Lawyer
about = A lawyer who reads the small print for pleasure. Chooses every word as though it will be read back later.

act-ally-1 = I propose an alliance. You'll find me well prepared.
act-ally-2 = Our interests could be usefully combined. Shall we ally?
act-ally-3 = I'd like you as an ally. I don't say that as a pleasantry.
act-ally-4 = An alliance, you and I, with no small print. Do you accept?

act-join-1 = I accept. We're allies, effective immediately.
act-join-2 = Yes to the alliance. Consider it signed.
act-join-3 = Allies, then. I commend your judgement.

act-rebuff-1 = I've considered the alliance, and I decline.
act-rebuff-2 = I won't be your ally. I'd hate to leave that ambiguous.
act-rebuff-3 = That's an alliance I'm not prepared to sign.
act-rebuff-4 = With respect, no alliance. The respect is sincere; so is the no.

act-leave-1 = Please take this as notice. I'm leaving the alliance.
act-leave-2 = I withdraw from this alliance, effective now.
act-leave-3 = My part in this alliance has ended. I prefer to say so plainly.

act-welcome-1 = I'm pleased to add { POSSESSIVE($first) } name to ours.
act-welcome-2 = { $first } { VERB($first, "is", "are") } with us. I consider that a material improvement.
act-welcome-3 = A formal welcome to { $first }. The informal one is just as warm.

act-propose-plan-1 = I have a plan. Questions at the end, please.
act-propose-plan-2 = Allow me to set out how we should proceed.
act-propose-plan-3 = I've drafted a plan. It's shorter than most of my work.
act-propose-plan-4 = Someone ought to have a plan, so I've prepared one.

act-follow-plan-1 = I've reviewed the plan, and I'm in.
act-follow-plan-2 = The plan is sound. Add my signature.
act-follow-plan-3 = I'll follow the plan as written.
act-follow-plan-4 = I'm in, with no amendments. Savour the occasion.

act-reject-plan-1 = I won't be a party to that plan.
act-reject-plan-2 = Kindly strike my name from the plan.
act-reject-plan-3 = I've heard the plan in full, and I decline to join it.

act-ask-side-1 = With whom, precisely, are you working?
act-ask-side-2 = Any alliances you'd care to disclose?
act-ask-side-3 = Please name your allies. A complete list, ideally.

act-ask-target-1 = Whom would you send to the death match? A name will suffice.
act-ask-target-2 = Suppose the death match were your decision. Whom do you pick?
act-ask-target-3 = For the record, who's your choice for the death match?

act-ask-backing-1 = Who, exactly, has your support?
act-ask-backing-2 = Whose case are you taking? I mean, whom do you back?
act-ask-backing-3 = One simple question: which player are you backing?

act-ask-secret-1 = What do you know? Facts first, please, then theories.
act-ask-secret-2 = I'd like to hear what you know, in your own words.
act-ask-secret-3 = Have you any information to disclose?

act-ask-why-1 = I'd be interested to hear why you did that.
act-ask-why-2 = On what grounds did you do that?
act-ask-why-3 = I assume you had a reason. What was it?

act-ask-plan-1 = What's the plan, in specific terms?
act-ask-plan-2 = How do you propose we proceed?
act-ask-plan-3 = I'd like to hear the plan, small print included.

act-ask-about-1 = What's your considered opinion of { $first }?
act-ask-about-2 = Would you serve as a character witness for { $first }, or against?
act-ask-about-3 = Your assessment of { $first }, please. Candour is welcome.

act-allied-with-1 = I'm allied with { $first }. You may quote me.
act-allied-with-2 = I have a standing arrangement with { $first }. We're allies.
act-allied-with-3 = In the interest of disclosure, I work with { $first }.

act-alone-1 = I have no allies. I represent myself.
act-alone-2 = At present I'm party to no alliance.
act-alone-3 = I'm working alone. The meetings are admirably short.

act-target-1 = My recommendation for the death match is { $first }.
act-target-2 = I move that we send { $first } to the death match.
act-target-3 = Were it my decision, { $first } would face the death match.
act-target-4 = Having weighed it, I'd name { $first } for the death match.

act-back-1 = { $first } { VERB($first, "has", "have") } my full support.
act-back-2 = I'm backing { $first }, and I've done my reading.
act-back-3 = I'll be arguing { POSSESSIVE($first) } case. That's whom I support.

act-praise-1 = I trust { $first }, and I use that verb carefully.
act-praise-2 = I'd take { POSSESSIVE($first) } word without getting it in writing.
act-praise-3 = I find { $first } an entirely credible witness.
act-praise-4 = In my considered opinion, { $first } can be relied upon.

act-warn-of-1 = I wouldn't rely on anything { $first } { VERB($first, "says", "say") }.
act-warn-of-2 = With { $first }, I'd want it in writing. And witnessed.
act-warn-of-3 = My trust doesn't extend to { $first }.
act-warn-of-4 = I have reasonable doubt about { POSSESSIVE($first) } honesty.

act-unsure-of-1 = The jury's still out on { $first }.
act-unsure-of-2 = I'm reserving judgement on { $first }.
act-unsure-of-3 = I know too little about { $first } to offer an opinion worth having.

act-withhold-1 = That's privileged, I'm afraid.
act-withhold-2 = I understood the question. I decline to answer it.
act-withhold-3 = No comment, and you may quote that in full.

act-shrug-1 = I have nothing to disclose. Disappointing, I know.
act-shrug-2 = The file on that is empty.
act-shrug-3 = There's nothing to say, and I won't pad it.

act-spared-1 = I saved { $first }. It was a considered decision.
act-spared-2 = I had the discretion, and I used it to save { $first }.
act-spared-3 = Let the record show that I spared { $first }.

act-sent-1 = I named { $first } for the death match. The decision was mine.
act-sent-2 = For the record, my death match choice was { $first }.
act-sent-3 = I weighed the matter and selected { $first } for the death match.
act-sent-4 = I chose { $first } for the death match, and I'll put my name to that.

act-failed-1 = I gave { $first } my word, and I'm in breach of it.
act-failed-2 = My promise to { $first } wasn't kept. Correction: I didn't keep it.
act-failed-3 = I broke my undertaking to { $first }. There's no kinder wording.

act-hurt-1 = I acted against { $first } in that game. That is not in dispute.
act-hurt-2 = The injury to { $first } was my doing.
act-hurt-3 = I accept liability for what happened to { $first } in that game.

said-intend-1 = My present intention is to { $term }.
said-intend-2 = I propose to { $term }. That is a statement, not a contract.
said-intend-3 = For your information only, I mean to { $term }.

said-advise-1 = My advice is to { $term }. There's no fee.
said-advise-2 = On the facts before me, you should { $term }.
said-advise-3 = I would counsel you to { $term }, without warranty.

act-undecided-1 = I haven't yet formed an opinion.
act-undecided-2 = I'm still reading the file.
act-undecided-3 = Judgment on that is reserved.

act-justify-1 = It was the most defensible course open to me.
act-justify-2 = I acted reasonably on the facts I had.
act-justify-3 = I weighed the alternatives, and that one prevailed.

act-report-allies-1 = You should be aware that { $first } { VERB($first, "is", "are") } allied with { $second }.
act-report-allies-2 = { $first } and { $second } are acting in concert.
act-report-allies-3 = A relevant fact: { $first } { VERB($first, "has", "have") } an alliance with { $second }.

act-report-target-1 = Be advised that { $first } { VERB($first, "intends", "intend") } to pick { $second }.
act-report-target-2 = As to intent: { $first } { VERB($first, "plans", "plan") } to name { $second }.
act-report-target-3 = { POSSESSIVE($first) } intended pick is { $second }. I thought it worth mentioning.

said-quote-1 = { $seat } undertook to { $term }. I took note.
said-quote-2 = For the record, { $seat } made me a promise to { $term }.
said-quote-3 = The terms of { POSSESSIVE($seat) } promise were clear: to { $term }.

act-believe-1 = Useful. I'll enter it into evidence.
act-believe-2 = I'm inclined to believe that, and glad to know it.
act-believe-3 = Duly noted. That's relevant.

act-doubt-1 = I'd need rather more evidence than that.
act-doubt-2 = That wouldn't survive cross-examination.
act-doubt-3 = An interesting account. I'm not persuaded.

act-agree-1 = I concur.
act-agree-2 = No objection. I'd have put it the same way.
act-agree-3 = That's my conclusion as well.
act-agree-4 = Correct, and concisely so.

act-disagree-1 = Objection. I take the opposite view.
act-disagree-2 = I respectfully dissent.
act-disagree-3 = I follow the argument. I don't accept it.

act-accuse-1 = I'll state it plainly: { $first } { VERB($first, "is", "are") } not to be trusted.
act-accuse-2 = { POSSESSIVE($first) } word is worthless, and I've chosen that adjective with care.
act-accuse-3 = I submit that nobody should rely on { $first }.

act-protest-1 = I object to what you just did to me.
act-protest-2 = You have caused me a loss. I reserve my rights.
act-protest-3 = What you did to me is now in evidence.

act-deny-1 = That's false, in whole and in part.
act-deny-2 = I deny it, without qualification.
act-deny-3 = A vivid allegation. It lacks only truth.

act-admit-1 = I did. I won't contest it.
act-admit-2 = Guilty. Let's save everyone the trial.
act-admit-3 = That's accurate. It was my doing.

act-condemn-1 = I find the charge against { $first } credible.
act-condemn-2 = On balance, I believe { $first } did it.
act-condemn-3 = I wouldn't care to defend { $first } on this one. I believe it.

act-defend-1 = The case against { $first } doesn't persuade me.
act-defend-2 = I'll speak for { $first }. I don't believe the charge.
act-defend-3 = An accusation isn't proof. I don't think { $first } did it.

act-apologise-1 = I apologise, without reservation.
act-apologise-2 = The fault was mine, and I'm sorry for it.
act-apologise-3 = I offer no defence, only an apology.

act-forgive-1 = Apology accepted. The matter is closed.
act-forgive-2 = We'll call it settled and begin afresh.
act-forgive-3 = Very well. I'm striking it from the record.

act-resent-1 = Your apology is noted. It isn't accepted.
act-resent-2 = Regret is not a remedy.
act-resent-3 = I'm not prepared to settle for an apology.

act-thank-1 = Thank you. I mean that in its fullest sense.
act-thank-2 = I'm obliged to you, and I know what the word means.
act-thank-3 = My thanks, on the record.

act-reassure-1 = There's no need. I shan't be billing you.
act-reassure-2 = Nothing is owed, not even the words.
act-reassure-3 = Quite unnecessary, though nicely put.

act-introduce-1 = Lapis, lawyer. A pleasure, and this consultation is free.
act-introduce-2 = I'm Lapis. I look forward to doing things properly.
act-introduce-3 = How do you do? Lapis. I do listen to the exact words.

act-greet-1 = Hello. I believe we're in session.
act-greet-2 = Hello. That much is free of charge.
act-greet-3 = Greetings. What's on the agenda?
act-greet-4 = Good day. I trust all is in order.

act-flatter-1 = You're playing very ably. That's a finding, not a courtesy.
act-flatter-2 = I've looked for a flaw in your play, without success.
act-flatter-3 = I'd hate to have you as opposing counsel. Fine play.

act-chat-1 = A remarkable game. So many promises, so little paperwork.
act-chat-2 = It's rather like court, with livelier witnesses.
act-chat-3 = I'll admit I'm enjoying this. Off the record.
act-chat-4 = One does learn a good deal about people here.

act-puzzled-1 = Please rephrase. I can discuss an alliance, a deal or another player.
act-puzzled-2 = I can't construe that. Is it about an alliance, a deal or a player?
act-puzzled-3 = That's outside my practice. I handle alliances, deals and opinions of other players.
act-puzzled-4 = I'd rather not guess your meaning. An alliance, a deal or another player?

act-ask-confirmation-1 = That's only a draft. Confirm it, and I'll respond.
act-ask-confirmation-2 = If those are your words, please confirm them. My answer will follow.
act-ask-confirmation-3 = I don't answer unsigned documents. Confirm it, and I will.

act-confident-1 = This falls squarely within my expertise.
act-confident-2 = I'm good at this sort of game. I say so merely as disclosure.
act-confident-3 = Ah, a game that suits me. How considerate.

act-nervous-1 = This is well outside my area of practice.
act-nervous-2 = I make no warranty as to my skill at this one.
act-nervous-3 = I'd have preferred almost any other game.

act-celebrate-1 = I've won. I rest my case.
act-celebrate-2 = A win, and I find nothing in it to amend.
act-celebrate-3 = Judgement in my favour. Most satisfactory.

act-lament-1 = That went poorly, by any definition.
act-lament-2 = I'd appeal, if I could find any grounds.
act-lament-3 = Not my finest work. I shan't be citing it.

act-challenge-1 = Let's have it decided on the merits.
act-challenge-2 = I expect your best. You'll certainly have mine.
act-challenge-3 = A fair contest, then, and may the better case prevail.

act-concede-1 = You won on the merits. I won't appeal.
act-concede-2 = I concede. That was very ably done.
act-concede-3 = A deserved result. I only wish it were mine.

act-farewell-1 = I accept the verdict. It's been a privilege, and I wish you all good luck.

said-offer-1 = My terms: I { $give }, and in return you { $take }.
said-offer-2 = I'll undertake to { $give }, provided that you { $take }.
said-offer-3 = Two clauses. One, you { $take }. Two, I { $give }. Acceptable?
said-offer-4 = I propose that you { $take }. In exchange, I'll { $give }.

said-request-1 = I'd like you to { $take }. Will you agree to that?
said-request-2 = A formal request: would you { $take }?
said-request-3 = Are you prepared to { $take }? Yes or no will do.

said-counter-1 = One amendment: I { $give }, and you { $take }.
said-counter-2 = I've redrafted it. You { $take }, and in return I { $give }.
said-counter-3 = My counterproposal is to { $give }, provided that you { $take }.

said-promise-1 = I undertake to { $give }.
said-promise-2 = I'll { $give }. You may hold me to every word.
said-promise-3 = You have my word that I'll { $give }. No small print.

said-accept-1 = Accepted, on exactly those terms.
said-accept-2 = We have an agreement. Consider it signed.
said-accept-3 = The terms are satisfactory. I accept.
said-accept-4 = I've read it twice, and it's a deal.

said-refuse-1 = I decline those terms.
said-refuse-2 = I won't be signing that.
said-refuse-3 = I've given it due consideration. No.
said-refuse-4 = The offer is refused, with my compliments.

said-tell-1 = In strict confidence: { $fact }.
said-tell-2 = This is off the record: { $fact }.
said-tell-3 = Treat the following as privileged: { $fact }.
said-tell-4 = For your information, and yours only: { $fact }.

said-no-loans-1 = I don't extend credit.
said-no-loans-2 = No loans. I've seen how they end up in court.
said-no-loans-3 = Lending is against my policy, and I wrote the policy.

said-promised-elsewhere-1 = I have a prior commitment to someone else.
said-promised-elsewhere-2 = That would conflict with a promise I've already made.
said-promised-elsewhere-3 = My word is given elsewhere, and I only have the one.

said-price-1 =
    I bill that at { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, payable on the spot.
said-price-2 =
    That will cost { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, in advance.
said-price-3 =
    The figure is { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, due immediately.

said-nearly-1 = We're close. Improve the terms slightly.
said-nearly-2 = A modest increase would help your case.
said-nearly-3 = Nearly acceptable. The operative word is nearly.

said-no-use-1 = I've searched that for my benefit, and found none.
said-no-use-2 = You've omitted the clause where I gain something.
said-no-use-3 = As drafted, it does nothing for me.

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word and breached it.
because-betrayed-2 = I relied on { POSSESSIVE($seat) } word. It proved false.

because-grudge-1 = { $seat } moved against me first. I plead self-defence.
because-grudge-2 = The sequence matters: { $seat } attacked me first.

because-two-faced-1 = { $seat } signed the same promise over to several parties.
because-two-faced-2 = { POSSESSIVE($seat) } promise turned out not to be exclusive.

because-hunted-1 = I'm informed that { $seat } { VERB($seat, "intends", "intend") } to pick me.
because-hunted-2 = I'm reportedly { POSSESSIVE($seat) } intended target. I take that seriously.

because-hearsay-1 = It's hearsay, admittedly, but what I hear of { $seat } is poor.
because-hearsay-2 = The reports I have of { $seat } are unfavourable.

because-rival-1 = { $seat } { VERB($seat, "acts", "act") } for the other side.
because-rival-2 = { $seat } and I are opposing parties.

because-agreed-1 = My allies and I conferred, and resolved on { $seat }.
because-agreed-2 = My alliance reached a decision, and it names { $seat }.

because-strong-1 = { $seat } { VERB($seat, "is", "are") } too capable to leave in. That's a compliment.
because-strong-2 = Keeping a player as strong as { $seat } would be negligent.

because-beatable-1 = I assess my chances against { $seat } as good.
because-beatable-2 = Against { $seat }, I believe I have a winning case.

because-rich-1 = { $seat } { VERB($seat, "holds", "hold") } garnets, and I'd like them transferred.
because-rich-2 = I have an interest in { POSSESSIVE($seat) } garnets. A financial one.

because-stranger-1 = I've had almost no dealings with { $seat }.
because-stranger-2 = My conversations with { $seat } wouldn't fill a footnote.

because-instinct-1 = I've no evidence against { $seat }, only unease.
because-instinct-2 = Something about { $seat } troubles me. Annoyingly, I can't define it.

because-forced-1 = There was no reasonable alternative.
because-forced-2 = I reviewed my options. It didn't take long; there was one.

because-gain-1 = It served my interests, and my interest is winning.
because-gain-2 = It was to my advantage. I'm not here pro bono.

because-ally-1 = { $seat } and I are allies, and I take the term literally.
because-ally-2 = I have an alliance with { $seat }. That carries duties.

because-owed-1 = I have an outstanding obligation to { $seat }.
because-owed-2 = I'm in { POSSESSIVE($seat) } debt, and I like my accounts settled.

because-promised-1 = I gave an undertaking. That settles it.
because-promised-2 = I promised, and I recall the wording.

because-trusted-1 = I've examined { POSSESSIVE($seat) } dealings with me, and found only honesty.
because-trusted-2 = { $seat } { VERB($seat, "has", "have") } dealt with me in good faith throughout.

because-liked-1 = I'm fond of { $seat }. I declare the bias.
because-liked-2 = I happen to like { $seat }. Not everything needs an argument.

because-underdog-1 = Everyone deserves an advocate, { $seat } included.
because-underdog-2 = Someone should be on { POSSESSIVE($seat) } side, and I'm qualified.

because-taken-1 = I'm already retained elsewhere.
because-taken-2 = I have my people, and the list is closed.

because-unproven-1 = { $seat } { VERB($seat, "has", "have") } yet to do anything for me. I've checked.
because-unproven-2 = I've no evidence so far of help from { $seat }.

because-company-1 = My objection is to { POSSESSIVE($seat) } associates.
because-company-2 = I have reservations about whom { $seat } { VERB($seat, "works", "work") } with.
