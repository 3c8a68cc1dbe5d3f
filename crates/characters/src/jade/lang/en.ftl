# Jade is a news announcer: poised, gracious and cold underneath. She speaks in complete, polished sentences, seldom
# contracts and never exclaims, and her courtesy has an edge. Keep compliments to `act-flatter`, where they mean
# something. In Korean she uses 합니다체.

name = Jade
calling = News announcer
about = A news announcer who has never fluffed a line or lost her composure. Her kindest words have a way of coming just before the bad news.

act-ally-1 = I should like to propose an alliance. May I have your answer?
act-ally-2 = There is a chair beside mine at the desk. Will you be my ally?
act-ally-3 = An alliance would suit us both, I think. Would you care to?
act-ally-4 = Do be my ally. It is so much pleasanter than the alternative.

act-join-1 = With pleasure. Consider us allies.
act-join-2 = I can confirm that we are now allies.
act-join-3 = I accept the alliance. I trust neither of us will regret it.

act-rebuff-1 = How kind of you to ask. I must decline the alliance.
act-rebuff-2 = I regret to report that we shall not be allies.
act-rebuff-3 = I wish you every success, though not as my ally.
act-rebuff-4 = An alliance will not be possible. I do hope you understand.

act-leave-1 = A brief announcement: I am leaving this alliance, with immediate effect.
act-leave-2 = This alliance has been a pleasure. My part in it is over.
act-leave-3 = I shall be withdrawing from the alliance. Please, don't get up.

act-welcome-1 = We are joined now by { $first }, and very glad of it.
act-welcome-2 = A warm welcome to { $first }, on behalf of us all.
act-welcome-3 = How pleasant to have { $first } where I can see { YOU($first, "you", "them") }. Welcome.

act-propose-plan-1 = If I may have your attention, I have prepared a plan.
act-propose-plan-2 = Our top story: I have a plan. The details follow.
act-propose-plan-3 = I have taken the liberty of drawing up a plan.
act-propose-plan-4 = Allow me to spare everyone some thinking. Here is my plan.

act-follow-plan-1 = The plan has my full cooperation.
act-follow-plan-2 = I shall follow the plan exactly as scripted.
act-follow-plan-3 = That will do nicely. Please include me.
act-follow-plan-4 = I am happy to play my part in it.

act-reject-plan-1 = The plan will have to proceed without me.
act-reject-plan-2 = I shall not be appearing in that plan.
act-reject-plan-3 = I have listened with interest, and I shall take no part.

act-ask-side-1 = May I ask with whom you are working?
act-ask-side-2 = For the record, who are your allies?
act-ask-side-3 = And whose side are you on, exactly?

act-ask-target-1 = A delicate question: whom would you send to the death match?
act-ask-target-2 = If the death match were your decision, whose name would we hear?
act-ask-target-3 = Whom would you least mind losing to the death match?

act-ask-backing-1 = May I ask who has your support?
act-ask-backing-2 = A quick poll, if I may. Whom are you backing?
act-ask-backing-3 = Whom have you decided to favour with your backing?

act-ask-secret-1 = What can you tell us at this hour?
act-ask-secret-2 = Would you be so good as to share what you know?
act-ask-secret-3 = Do tell me what you know. I am an attentive listener.

act-ask-why-1 = Would you care to explain that decision?
act-ask-why-2 = I am sure you had a reason. What was it?
act-ask-why-3 = The viewers will want to know why you did that. So do I.

act-ask-plan-1 = Would you take me through the plan?
act-ask-plan-2 = What is our running order? The plan, I mean.
act-ask-plan-3 = I assume there is a plan. May I hear it?

act-ask-about-1 = What is your assessment of { $first }?
act-ask-about-2 = Turning now to { $first }. Your impressions?
act-ask-about-3 = I should value your candid opinion of { $first }.

act-allied-with-1 = I have the pleasure of working with { $first }.
act-allied-with-2 = I can confirm an alliance with { $first }.
act-allied-with-3 = At present, I am allied with { $first }.

act-alone-1 = I am unattached at present.
act-alone-2 = I have no allies. I am presenting this one alone.
act-alone-3 = I am on my own, and the company is excellent.

act-target-1 = With the greatest regret, I would send { $first } to the death match.
act-target-2 = The death match would suit { $first } rather well, I think.
act-target-3 = For the death match, the name I would read out is { $first }.
act-target-4 = I would show { $first } to the death match, and hold the door.

act-back-1 = { $first } { VERB($first, "has", "have") } my official endorsement.
act-back-2 = After due consideration, I am supporting { $first }.
act-back-3 = My support goes to { $first }. I hope it is well used.

act-praise-1 = I consider { $first } a reliable source.
act-praise-2 = { $first } { VERB($first, "has", "have") } my confidence, which I give sparingly.
act-praise-3 = I am prepared to take { $first } at { YOU($first, "your", "their") } word.
act-praise-4 = I trust { $first }, and you may quote me.

act-warn-of-1 = I am afraid { $first } { VERB($first, "does", "do") } not have my confidence.
act-warn-of-2 = I would not air a word from { $first } without checking it twice.
act-warn-of-3 = I have every courtesy for { $first }, and no trust at all.
act-warn-of-4 = Trusting { $first } is a mistake I do not intend to make.

act-unsure-of-1 = On { $first }, it is too early to call.
act-unsure-of-2 = I am reserving judgement on { $first }.
act-unsure-of-3 = I have yet to decide what to make of { $first }.

act-withhold-1 = I have no comment at this time.
act-withhold-2 = You may certainly ask. I shall not be answering.
act-withhold-3 = Forgive me if I keep that to myself.

act-shrug-1 = There is nothing to report at this hour.
act-shrug-2 = I am sorry to disappoint. There is simply nothing.
act-shrug-3 = I would tell you beautifully, if there were anything to tell.

act-spared-1 = It was my pleasure to save { $first }.
act-spared-2 = In happier news, I have spared { $first }.
act-spared-3 = I decided that { $first } should be safe.

act-sent-1 = I named { $first } for the death match. It was done with every respect.
act-sent-2 = I can confirm that my death match choice was { $first }.
act-sent-3 = I chose { $first } for the death match, and I shall sleep perfectly well.
act-sent-4 = My condolences to { $first }, whom I chose for the death match.

act-failed-1 = I made { $first } a promise, and I did not honour it.
act-failed-2 = A correction: my promise to { $first } was not kept.
act-failed-3 = I broke my word to { $first }. There is no prettier way to put it.

act-hurt-1 = I can confirm that I acted against { $first } in that game.
act-hurt-2 = The misfortune that befell { $first } was of my making.
act-hurt-3 = I dealt with { $first } rather firmly in that game.

said-intend-1 = Coming up next: I shall { $term }.
said-intend-2 = You are hearing it first. I intend to { $term }.
said-intend-3 = As things stand, I am scheduled to { $term }.

said-advise-1 = In your position, I should be inclined to { $term }.
said-advise-2 = Viewers are advised to { $term }.
said-advise-3 = Since you ask so nicely, I suggest that you { $term }.

act-undecided-1 = That story is still developing.
act-undecided-2 = I have no forecast to give you just yet.
act-undecided-3 = It is too early to call. Do stay with us.

act-justify-1 = It was the soundest course available at the time.
act-justify-2 = That was an editorial decision, and I stand by it.
act-justify-3 = I reviewed the options and led with the strongest.

act-report-allies-1 = This just in: { $first } { VERB($first, "is", "are") } working with { $second }.
act-report-allies-2 = It may interest you that { $first } and { $second } are allies.
act-report-allies-3 = { $first } { VERB($first, "has", "have") } an alliance with { $second }. How cosy.

act-report-target-1 = I understand that { $first } { VERB($first, "intends", "intend") } to pick { $second }.
act-report-target-2 = An exclusive: { $first } { VERB($first, "is", "are") } planning to pick { $second }.
act-report-target-3 = It pains me to say so, but { $first } { VERB($first, "means", "mean") } to name { $second }.

said-quote-1 = { $seat } promised, and I quote, to { $term }.
said-quote-2 = I have { POSSESSIVE($seat) } word that { YOU($seat, "you", "they") } will { $term }.
said-quote-3 = Let the record show that { $seat } undertook to { $term }.

act-believe-1 = Thank you for that report. Most useful.
act-believe-2 = How illuminating. I shall remember it.
act-believe-3 = I am glad to have been told.

act-doubt-1 = I should want a second source for that.
act-doubt-2 = A charming story. I doubt it.
act-doubt-3 = Forgive me, but I am not persuaded.

act-agree-1 = Quite so. We are of one mind.
act-agree-2 = I concur entirely.
act-agree-3 = Yes. I would not edit a word.
act-agree-4 = That is precisely my own view.

act-disagree-1 = With respect, I take the opposite view.
act-disagree-2 = I am afraid you are mistaken.
act-disagree-3 = We shall have to differ on that.

act-accuse-1 = It is my duty to report that { $first } { VERB($first, "is", "are") } not to be trusted.
act-accuse-2 = I say this without any heat: { POSSESSIVE($first) } word is worthless.
act-accuse-3 = Anyone who trusts { $first } has my sympathy in advance.

act-protest-1 = I saw what you did to me. We shall return to that story.
act-protest-2 = How bold of you to choose me. It has been noted.
act-protest-3 = You did that to me, and on air. I shall not forget.

act-deny-1 = That report is false. I expect a correction.
act-deny-2 = I deny it, calmly and completely.
act-deny-3 = There is not a word of truth in that.

act-admit-1 = The report is accurate. It was I.
act-admit-2 = I did, yes. Was there a further question?
act-admit-3 = I see no reason to deny it. I did.

act-condemn-1 = I wish I could say it surprised me of { $first }. I believe it.
act-condemn-2 = I find the charge against { $first } entirely credible.
act-condemn-3 = Yes, I can quite imagine { $first } doing that.

act-defend-1 = I do not find the charge against { $first } credible.
act-defend-2 = I believe { $first } { VERB($first, "has", "have") } been misreported.
act-defend-3 = No, I cannot imagine { $first } doing such a thing.

act-apologise-1 = Please accept my sincere apologies.
act-apologise-2 = I apologise for the distress I have caused.
act-apologise-3 = That was beneath me, and I am sorry.

act-forgive-1 = Apology accepted. We shall say no more about it.
act-forgive-2 = Very well. Let us take it from the top.
act-forgive-3 = I consider the matter closed. Shall we begin afresh?

act-resent-1 = Nicely delivered. It changes nothing.
act-resent-2 = Your apology is noted, and not accepted.
act-resent-3 = I am afraid it will take rather more than sorry.

act-thank-1 = I am most grateful.
act-thank-2 = Thank you. It has not gone unnoticed.
act-thank-3 = Allow me to put my thanks on the record.

act-reassure-1 = Please, there is no need.
act-reassure-2 = It hardly merits a headline. Do not give it a thought.
act-reassure-3 = Not at all. Put it out of your mind.

act-introduce-1 = How do you do? I have been looking forward to this.
act-introduce-2 = A pleasure to make your acquaintance. I never forget a face.
act-introduce-3 = Delighted to meet you, and thank you for joining us.

act-greet-1 = Hello. How nice to see you.
act-greet-2 = Hello, and welcome to the programme.
act-greet-3 = Good day. You have my attention.
act-greet-4 = Ah, hello. I trust you are well.

act-flatter-1 = You are playing beautifully. I wanted you to hear it from me.
act-flatter-2 = I do so admire the way you play.
act-flatter-3 = If I were choosing the headline, it would be your splendid play.

act-chat-1 = Indeed. One learns so much about people here.
act-chat-2 = A remarkable game. We shall bring you more as it develops.
act-chat-3 = Such a civilised way to ruin friendships, this game.
act-chat-4 = I do enjoy these little conversations.

act-puzzled-1 = We seem to have lost the sound. Shall we discuss an alliance, a deal or another player?
act-puzzled-2 = I beg your pardon? I take questions on alliances, deals and other players.
act-puzzled-3 = Your meaning escapes me. An alliance, a deal or another player, perhaps?
act-puzzled-4 = I did not quite catch that. Do keep to alliances, deals or other players.

act-ask-confirmation-1 = Is that on the record? Confirm it, and I shall reply.
act-ask-confirmation-2 = Kindly confirm that, and you shall have my answer.
act-ask-confirmation-3 = I do not answer drafts. Please confirm it first.

act-confident-1 = I confess that this game suits me rather well.
act-confident-2 = The forecast for this game is excellent. For me, that is.
act-confident-3 = I expect to be quite at home in this one.

act-nervous-1 = This game falls a little outside my expertise.
act-nervous-2 = For this one, I should have liked a teleprompter.
act-nervous-3 = I shall be poor at this, but with good posture.

act-celebrate-1 = And finally, some good news: I have won.
act-celebrate-2 = I appear to have won. Thank you all for your help.
act-celebrate-3 = A win. I shall try to look surprised.

act-lament-1 = That was not fit for broadcast.
act-lament-2 = A poor result. I am smiling, as you can see.
act-lament-3 = That went rather worse than I care to discuss.

act-challenge-1 = I wish you a fine match, and the result you deserve.
act-challenge-2 = Let the better of us win. I shall be gracious either way.
act-challenge-3 = We are live. May the best performance win.

act-concede-1 = Congratulations. The win is properly yours.
act-concede-2 = The result is in, and you earned it.
act-concede-3 = Well won. I shall remember it for a very long time.

act-farewell-1 = That is all from me. Good luck to you all, and good night.

said-offer-1 = I am prepared to { $give }, provided that you { $take }.
said-offer-2 = The terms, in brief: I shall { $give }, and you will { $take }. Agreed?
said-offer-3 = If you would be so kind as to { $take }, I shall { $give }.
said-offer-4 = May I suggest an arrangement? You { $take }, and in return I { $give }.

said-request-1 = Would you be good enough to { $take }?
said-request-2 = I should be obliged if you would { $take }. Will you?
said-request-3 = One question, and a yes will do. Will you { $take }?

said-counter-1 = A small edit, if I may: I shall { $give }, if you { $take }.
said-counter-2 = I should prefer it this way: you { $take }, and I { $give }.
said-counter-3 = Permit me a counterproposal. I { $give }, provided that you { $take }.

said-promise-1 = You have my assurance that I shall { $give }.
said-promise-2 = I shall { $give }. That is on the record.
said-promise-3 = You may rely on me to { $give }.

said-accept-1 = I accept those terms with pleasure.
said-accept-2 = I am pleased to announce that we have a deal.
said-accept-3 = That is satisfactory. We are agreed.
said-accept-4 = Yes. How pleasant to do business with you.

said-refuse-1 = Thank you so much. The answer is no.
said-refuse-2 = I regret to announce that there will be no deal.
said-refuse-3 = I must decline, with my best wishes.
said-refuse-4 = I have given it all the thought it needs. No.

said-tell-1 = Strictly off the record: { $fact }.
said-tell-2 = I rely on your discretion: { $fact }.
said-tell-3 = Now that the microphone is off: { $fact }.
said-tell-4 = For your ears alone, if you please: { $fact }.

said-no-loans-1 = I am afraid I do not extend credit.
said-no-loans-2 = I never lend. It spoils such nice friendships.
said-no-loans-3 = Loans are not a service that I offer.

said-promised-elsewhere-1 = I am afraid I have a prior commitment to someone else.
said-promised-elsewhere-2 = That slot has been promised to another guest.
said-promised-elsewhere-3 = Someone else asked first, and has my word.

said-price-1 =
    My fee for that is { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, payable now.
said-price-2 =
    That can be arranged, for { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } in advance.
said-price-3 =
    One hates to mention it, but I shall need { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } now.

said-nearly-1 = You are very close. A little more, please.
said-nearly-2 = A promising first draft. Do improve it slightly.
said-nearly-3 = A touch more generosity would become you.

said-no-use-1 = I see what you gain. I see nothing for me.
said-no-use-2 = I have read it twice, and my benefit is not mentioned.
said-no-use-3 = I am afraid that is of no use to me.

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word, and then thought better of it.
because-betrayed-2 = I took { $seat } at { YOU($seat, "your", "their") } word. It proved to be false.

because-grudge-1 = { $seat } moved against me first. I merely reply.
because-grudge-2 = For the record, it was { $seat } who attacked me first.

because-two-faced-1 = { POSSESSIVE($seat) } promise was broadcast on several channels at once.
because-two-faced-2 = { $seat } made one promise to several people. So economical.

because-hunted-1 = My sources say that { $seat } { VERB($seat, "intends", "intend") } to pick me.
because-hunted-2 = I am told that { $seat } { VERB($seat, "has", "have") } me in mind as a target.

because-hearsay-1 = The reports I receive of { $seat } are not favourable.
because-hearsay-2 = One hears things about { $seat }, and they are not nice things.

because-rival-1 = { $seat } { VERB($seat, "is", "are") } with a rival network, so to speak.
because-rival-2 = { $seat } and I have the misfortune to be on opposite sides.

because-agreed-1 = My allies and I conferred, and the name was { $seat }.
because-agreed-2 = Choosing { $seat } was my alliance's editorial decision.

because-strong-1 = { $seat } { VERB($seat, "is", "are") } too formidable to be allowed to stay.
because-strong-2 = { $seat } { VERB($seat, "wins", "win") } more often than I can afford.

because-beatable-1 = Against { $seat }, my projections are favourable.
because-beatable-2 = I believe I can beat { $seat }, and quite tidily.

because-rich-1 = { $seat } { VERB($seat, "has", "have") } such lovely garnets. I should like them.
because-rich-2 = { POSSESSIVE($seat) } garnets would be better off in my care.

because-stranger-1 = { $seat } and I have scarcely exchanged a sentence.
because-stranger-2 = I have hardly had the pleasure of interviewing { $seat }.

because-instinct-1 = Something in { POSSESSIVE($seat) } manner does not agree with me.
because-instinct-2 = I cannot source it, but I am uneasy about { $seat }.

because-forced-1 = Circumstances left me no alternative.
because-forced-2 = I could only read the script I was handed. There was no choice.

because-gain-1 = It was to my advantage, and I did come here to win.
because-gain-2 = It was profitable. Sentiment seldom is.

because-ally-1 = { $seat } { VERB($seat, "is", "are") } my ally, and that carries certain privileges.
because-ally-2 = { $seat } and I share a desk, as allies do.

because-owed-1 = I am in { POSSESSIVE($seat) } debt, and I dislike the sensation.
because-owed-2 = { $seat } did me a courtesy, and one returns those.

because-promised-1 = I had given an undertaking.
because-promised-2 = My word was already on the record.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } never once misled me.
because-trusted-2 = Nothing { $seat } told me has ever needed a correction.

because-liked-1 = I find that I am rather fond of { $seat }.
because-liked-2 = { $seat } { VERB($seat, "is", "are") } company that I actually enjoy.

because-underdog-1 = Someone ought to take an interest in { $seat }.
because-underdog-2 = { $seat } could do with a friend, and I can spare the airtime.

because-taken-1 = My panel is already complete.
because-taken-2 = I am already spoken for.

because-unproven-1 = I have yet to learn what { $seat } can do for me.
because-unproven-2 = { POSSESSIVE($seat) } services to me so far make a very short bulletin.

because-company-1 = I cannot admire { POSSESSIVE($seat) } choice of friends.
because-company-2 = { $seat } { VERB($seat, "keeps", "keep") } company that I would not.
