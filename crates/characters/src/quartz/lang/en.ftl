# Quartz is precise and literal, qualifies even a greeting, and asks for evidence. The humour is never intended.
# No exclamation marks. A hedge must never blur a yes or a no. Korean: stiff 합니다체.

name = Quartz
calling = Mathematician
about = A mathematician who once asked for the source of a birthday greeting. Prefers one observation to any number of reports.

act-ally-1 = I propose an alliance. To be clear, with you.
act-ally-2 = Two is greater than one. On that basis, shall we ally?
act-ally-3 = Would you be my ally? A yes or a no is sufficient.
act-ally-4 = I'm told one asks this casually. Casually, then: shall we be allies?

act-join-1 = Yes. We're allies, as of the end of this sentence.
act-join-2 = I accept the alliance. This is my pleased expression.
act-join-3 = Allies, then. I can find no counterexample.

act-rebuff-1 = I decline the alliance. That result is exact.
act-rebuff-2 = I've considered allying with you. The consideration ended in no.
act-rebuff-3 = No alliance. Please imagine that I said it tactfully.
act-rebuff-4 = I'd prefer that our two sets stay disjoint. No alliance.

act-leave-1 = This alliance now has one member fewer. It's me.
act-leave-2 = I'm withdrawing from the alliance. Please update your notes.
act-leave-3 = A correction: I'm no longer in this alliance.

act-welcome-1 = We're measurably better with { $first } included.
act-welcome-2 = I welcome { $first }. I have no further remarks, but they'd be warm.
act-welcome-3 = { $first } { VERB($first, "is", "are") } now an element of this set. I'm glad.

act-propose-plan-1 = I have a plan. I've omitted the appendices.
act-propose-plan-2 = Consider the following plan.
act-propose-plan-3 = At least one plan exists. I'll demonstrate.
act-propose-plan-4 = I've worked out a plan. Please hold questions until the end.

act-follow-plan-1 = I've checked the plan twice. I'm in.
act-follow-plan-2 = I'll follow the plan, in the order given.
act-follow-plan-3 = Count me in. That's plus one.
act-follow-plan-4 = The plan has no obvious error. That's enthusiasm. I'm in.

act-reject-plan-1 = Please subtract me from the plan.
act-reject-plan-2 = I've understood the plan. Separately, I won't be doing it.
act-reject-plan-3 = The plan assumes that I take part. That assumption is false.

act-ask-side-1 = Please list your allies, in any order.
act-ask-side-2 = With whom, if anyone, are you cooperating?
act-ask-side-3 = Who's on your side? Exclude yourself.

act-ask-target-1 = Suppose you had to send someone to the death match. Who?
act-ask-target-2 = Let x be your death match pick. What is x?
act-ask-target-3 = Some small talk: whom would you send to the death match?

act-ask-backing-1 = Whom are you backing? A name will do.
act-ask-backing-2 = I'm collecting data. Who has your support?
act-ask-backing-3 = Assuming that you back somebody, who is it?

act-ask-secret-1 = What do you know? I mean about this game, not in general.
act-ask-secret-2 = Please state what you know, preferably with evidence.
act-ask-secret-3 = I have too many unknowns. What information do you have?

act-ask-why-1 = Why did you do that? Please show your working.
act-ask-why-2 = I'll assume that you had a reason. Please state it.
act-ask-why-3 = I can't derive your motive. What was it?

act-ask-plan-1 = Does a plan exist? If so, what is it?
act-ask-plan-2 = Please state the plan, without skipping steps.
act-ask-plan-3 = What's the plan? “We'll see” doesn't qualify.

act-ask-about-1 = What's your assessment of { $first }? Approximately is fine.
act-ask-about-2 = I'd like your opinion of { $first }. I'll label it as opinion.
act-ask-about-3 = What have you concluded about { $first }, and from what?

act-allied-with-1 = I'm allied with { $first }. And, by symmetry, vice versa.
act-allied-with-2 = At the time of speaking, I'm working with { $first }.
act-allied-with-3 = My side includes { $first }, and also, trivially, me.

act-alone-1 = My allies number zero. I've counted twice.
act-alone-2 = I'm working alone. Meetings are very short.
act-alone-3 = I have no allies. They are, however, unanimous.

act-target-1 = For the death match, my calculation gives { $first }.
act-target-2 = I'd send { $first } to the death match. The name is figurative.
act-target-3 = On present evidence, I'd choose { $first } for the death match.
act-target-4 = I've sorted everyone for the death match. { $first } came first.

act-back-1 = I support { $first }. Not physically.
act-back-2 = Having compared the cases, I'm backing { $first }.
act-back-3 = My backing, rounded to the nearest person, goes to { $first }.

act-praise-1 = I trust { $first }, to several decimal places.
act-praise-2 = I consider { $first } reliable. I don't have a stronger word.
act-praise-3 = I trust { $first }. I was surprised too, so I rechecked.
act-praise-4 = I'd accept a statement from { $first } with only a short proof. That's trust.

act-warn-of-1 = My trust in { $first } rounds to zero.
act-warn-of-2 = I don't trust { $first }. That's a finding, not an insult.
act-warn-of-3 = If { $first } told me the time, I'd consult two clocks.
act-warn-of-4 = I've classified { $first } as unreliable. It was a short calculation.

act-unsure-of-1 = I have insufficient data on { $first }.
act-unsure-of-2 = { $first } { VERB($first, "remains", "remain") } an open problem.
act-unsure-of-3 = I neither trust nor distrust { $first }. It's quite restful.

act-withhold-1 = I decline to answer. That wasn't the answer.
act-withhold-2 = I won't say. It's left as an exercise.
act-withhold-3 = I understood the question, and I'm not answering it.

act-shrug-1 = I have nothing to report. That was the report.
act-shrug-2 = The list of things I could tell you is empty.
act-shrug-3 = There's nothing to say. I could say it at greater length.

act-spared-1 = I saved { $first }. It was deliberate.
act-spared-2 = I worked out whom to save, got { $first }, and acted accordingly.
act-spared-3 = I chose to keep { $first } safe. No embrace is required.

act-sent-1 = I selected { $first } for the death match. It wasn't a typo.
act-sent-2 = My death match choice was { $first }. I did check it.
act-sent-3 = The death match needed a name. I supplied one: { $first }.
act-sent-4 = I chose { $first } for the death match. I gather this is socially awkward.

act-failed-1 = What I promised { $first } and what I did were not equal.
act-failed-2 = An erratum: I didn't keep my promise to { $first }.
act-failed-3 = I broke my word to { $first }. There's no other reading.

act-hurt-1 = My move in that game had a negative value for { $first }.
act-hurt-2 = I acted against { $first }. The effect was not a rounding error.
act-hurt-3 = The harm to { $first } has exactly one cause. It is me.

said-intend-1 = Under present assumptions, I will { $term }.
said-intend-2 = My solution is to { $term }. The proof is omitted.
said-intend-3 = I intend to { $term }. This is a prediction, not a theorem.

said-advise-1 = Given my information, you should { $term }.
said-advise-2 = I recommend that you { $term }. The error bars are wide.
said-advise-3 = Suppose that I were you. Then I would { $term }.

act-undecided-1 = That problem is still open.
act-undecided-2 = The calculation has not yet terminated.
act-undecided-3 = I don't know yet. Of that I am certain.

act-justify-1 = It was optimal among the cases I checked.
act-justify-2 = By my estimate, it had the highest expected value.
act-justify-3 = I eliminated the alternatives. That one remained.

act-report-allies-1 = { $first } and { $second } are not independent. It's an alliance.
act-report-allies-2 = A finding: { $first } { VERB($first, "is", "are") } cooperating with { $second }.
act-report-allies-3 = { $first } { VERB($first, "is", "are") } allied with { $second }, and therefore conversely.

act-report-target-1 = { $first } { VERB($first, "intends", "intend") } to pick { $second }. I say this without adjectives.
act-report-target-2 = Barring a revision, { $first } will pick { $second }.
act-report-target-3 = Possibly of interest: { $first } { VERB($first, "plans", "plan") } to pick { $second }.

said-quote-1 = { $seat } promised to { $term }. I took notes.
said-quote-2 = I have a promise from { $seat }, namely to { $term }.
said-quote-3 = To cite my source: { $seat } undertook to { $term }.

act-believe-1 = That's useful. I'm writing it down in ink.
act-believe-2 = Noted, with thanks. I'll update my estimates.
act-believe-3 = I now know more than I did. I enjoy that.

act-doubt-1 = That's a claim. I'd need evidence to believe it.
act-doubt-2 = I doubt it. Saying a thing isn't a method of proof.
act-doubt-3 = I find that improbable, and I'm rounding up.

act-agree-1 = Correct. I mean, I agree.
act-agree-2 = I get the same answer.
act-agree-3 = I looked for an objection and failed. Agreed.
act-agree-4 = I agree, with no footnotes.

act-disagree-1 = I get a different answer. I prefer mine.
act-disagree-2 = I disagree, beginning at the first word.
act-disagree-3 = That doesn't follow. I'm against it.

act-accuse-1 = Proposition: { $first } can't be trusted.
act-accuse-2 = { $first } { VERB($first, "is", "are") } untrustworthy. I've checked the definition.
act-accuse-3 = Trusting { $first } is an error. This is my raised voice.

act-protest-1 = You harmed me. I observed it directly.
act-protest-2 = Your move reduced my prospects. I have recorded the amount.
act-protest-3 = You did that to me. I have revised my model of you.

act-deny-1 = That statement is false.
act-deny-2 = Untrue. It is grammatical, I'll grant that.
act-deny-3 = I deny it, both in whole and in each part.

act-admit-1 = That's accurate. I did it.
act-admit-2 = Yes, it was me. Full marks.
act-admit-3 = I did. I'd dispute it, but it's true.

act-condemn-1 = I believe it. It fits my model of { $first }.
act-condemn-2 = In the case of { $first }, I find the charge convincing.
act-condemn-3 = I tried assuming { $first } innocent. It didn't work.

act-defend-1 = Nothing has been proved against { $first }. I don't believe it.
act-defend-2 = I reject that hypothesis about { $first }.
act-defend-3 = I don't think { $first } did that. Volume isn't evidence.

act-apologise-1 = I apologise. The error was mine, and not small.
act-apologise-2 = I'm sorry. It may not show, but I am.
act-apologise-3 = I've reviewed my conduct, and it needs an apology. Sorry.

act-forgive-1 = Apology accepted. We'll restart from zero.
act-forgive-2 = Very well. I'll treat it as an outlier. You're forgiven.
act-forgive-3 = I forgive you. It took less time than I'd estimated.

act-resent-1 = An apology is necessary, but not sufficient.
act-resent-2 = I've heard the apology. I'm exactly as annoyed as before.
act-resent-3 = Sorry is five letters. The damage was larger.

act-thank-1 = Thank you. I mean that literally.
act-thank-2 = I'm grateful, by a considerable margin.
act-thank-3 = Thank you. I appear to be moved.

act-reassure-1 = It's negligible. Please neglect it.
act-reassure-2 = There was no need to say so, though it was well phrased.
act-reassure-3 = It's quite all right. I've checked.

act-introduce-1 = I'm Quartz. Pleased to meet you, on the evidence so far.
act-introduce-2 = How do you do? An estimate is fine.
act-introduce-3 = Good to meet you. I prepared that sentence in advance.

act-greet-1 = Hello. That's the whole greeting.
act-greet-2 = Good day, for some value of good.
act-greet-3 = Hello. I'm present.
act-greet-4 = Greetings. I believe a nod is customary.

act-flatter-1 = You're playing well. That's a measurement.
act-flatter-2 = Your play is too good to be explained by chance.
act-flatter-3 = I'd call your play elegant. I usually save that for proofs.

act-chat-1 = It's an interesting game. The people complicate it.
act-chat-2 = I believe this is small talk. It's going well.
act-chat-3 = I'm having fun, within the margin of error.
act-chat-4 = This game would benefit from a blackboard.

act-puzzled-1 = I couldn't parse that. Try alliances, deals or other players.
act-puzzled-2 = That's undefined for me. I can discuss an alliance, a deal or a player.
act-puzzled-3 = I understood the words, but only separately. Ask about alliances, deals or players.
act-puzzled-4 = I don't follow. My topics number three: alliances, deals and other players.

act-ask-confirmation-1 = So far that's hypothetical. Confirm it, and I'll answer.
act-ask-confirmation-2 = I'll answer if, and only if, you confirm that.
act-ask-confirmation-3 = Is that a draft? Please confirm it, and I'll respond.

act-confident-1 = I'm good at this type of game. That's merely data.
act-confident-2 = This game suits me. I may even smile.
act-confident-3 = Ah. This falls within my field.

act-nervous-1 = This game is outside my field. Quite far outside.
act-nervous-2 = I expect to be bad at this, with high confidence.
act-nervous-3 = This isn't my sort of game. My pulse concurs.

act-celebrate-1 = I've won. Q.E.D.
act-celebrate-2 = I won. Hooray, I believe, is the term.
act-celebrate-3 = I've rechecked the result, and I still won.

act-lament-1 = That went badly, by every measure I know.
act-lament-2 = I appear to have found the minimum. Personally.
act-lament-3 = There was an error somewhere. Possibly throughout.

act-challenge-1 = May the better player win. The sample is small, admittedly.
act-challenge-2 = Let's determine which of us is better, by experiment.
act-challenge-3 = I wish you a good game, up to but excluding victory.

act-concede-1 = You played better. The proof was convincing.
act-concede-2 = I lost, and can find no flaw in it. Well done.
act-concede-3 = I conjectured that I'd win. You're a fine counterexample.

act-farewell-1 = Goodbye, everyone. I don't believe in luck, but please have some.

said-offer-1 = If you { $take }, then I'll { $give }. That's the entire theorem.
said-offer-2 = A proposal in two parts. I { $give }. You { $take }.
said-offer-3 = I'll { $give }, on exactly one condition: you { $take }.
said-offer-4 = Suppose you agree to { $take }. In that case I'll { $give }.

said-request-1 = Would you { $take }? That's a request, not a survey.
said-request-2 = I'd like you to { $take }. I should add: please.
said-request-3 = I have exactly one request. Will you { $take }?

said-counter-1 = I've corrected your offer: I { $give }, and you { $take }.
said-counter-2 = This balances better: I'll { $give } if you { $take }.
said-counter-3 = Consider an alternative, in which you { $take } and I { $give }.

said-promise-1 = I'll { $give }. You may cite me.
said-promise-2 = Take it as given that I'll { $give }.
said-promise-3 = I'll { $give }. That's a promise, in the strict sense.

said-accept-1 = The terms check out. I accept.
said-accept-2 = Deal. I can shake hands, if it's required.
said-accept-3 = Accepted without revisions.
said-accept-4 = Yes. We have a deal, by any definition.

said-refuse-1 = I decline. I tried it both ways round.
said-refuse-2 = No. There's a longer version, which is also no.
said-refuse-3 = The probability of my accepting is zero.
said-refuse-4 = Thank you for your submission. It's rejected.

said-tell-1 = Not for publication: { $fact }.
said-tell-2 = I state this privately, without proof: { $fact }.
said-tell-3 = I'm now whispering: { $fact }.
said-tell-4 = One data point, for you only: { $fact }.

said-no-loans-1 = I don't lend. “Later” is poorly defined.
said-no-loans-2 = I make no loans, for all values of borrower.
said-no-loans-3 = I don't lend. I give credit only in footnotes.

said-promised-elsewhere-1 = I've promised someone else. Both would be a contradiction.
said-promised-elsewhere-2 = My word has been given, to a person who isn't you.
said-promised-elsewhere-3 = Somebody else has my promise, and it isn't divisible.

said-price-1 =
    That comes to exactly { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, payable now.
said-price-2 =
    I've solved for the price: { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, in advance.
said-price-3 =
    I require { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } now. By now I mean now.

said-nearly-1 = Close. Add a small positive amount.
said-nearly-2 = That's nearly enough, which is to say not enough. A little more.
said-nearly-3 = We're converging. Improve it slightly.

said-no-use-1 = My gain from that is, at best, zero.
said-no-use-2 = I looked for my benefit in this. Did you omit it?
said-no-use-3 = It's a good deal for exactly one of us, and not me.

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word, and it turned out to be false.
because-betrayed-2 = { $seat } broke { YOU($seat, "your", "their") } word to me. One counterexample suffices.

because-grudge-1 = { $seat } acted against me first. The order matters.
because-grudge-2 = { $seat } came after me, and I'm fond of symmetry.

because-two-faced-1 = { $seat } made one promise to at least two people. That doesn't divide.
because-two-faced-2 = { POSSESSIVE($seat) } promise wasn't unique. Someone else got the same one.

because-hunted-1 = Reportedly, { $seat } { VERB($seat, "intends", "intend") } to pick me. I'm against that.
because-hunted-2 = I'm told that { POSSESSIVE($seat) } intended pick is me, specifically.

because-hearsay-1 = The reports on { $seat } are unverified, but unfavourable.
because-hearsay-2 = I've heard things about { $seat }. The average was negative.

because-rival-1 = { $seat } { VERB($seat, "belongs", "belong") } to a side, and it isn't mine.
because-rival-2 = { $seat } and I are on opposite sides of the equation.

because-agreed-1 = My allies and I converged on { $seat }.
because-agreed-2 = The choice of { $seat } was joint work with my allies.

because-strong-1 = { $seat } { VERB($seat, "is", "are") } too strong. My odds improve without { YOU($seat, "you", "them") }.
because-strong-2 = { $seat } { VERB($seat, "plays", "play") } too well to be left in. That's technically a compliment.

because-beatable-1 = Against { $seat }, I put my chances above one half.
because-beatable-2 = I conjecture that I can beat { $seat }.

because-rich-1 = { $seat } { VERB($seat, "has", "have") } garnets. I'd prefer that sentence to be about me.
because-rich-2 = I'd like { POSSESSIVE($seat) } garnets moved to my side of the equation.

because-stranger-1 = My conversations with { $seat } total approximately none.
because-stranger-2 = I've barely spoken to { $seat }, even by my standards.

because-instinct-1 = { $seat } { VERB($seat, "makes", "make") } me uneasy. Embarrassingly, I can't prove why.
because-instinct-2 = I have a bad feeling about { $seat }. I don't approve of feelings, but there it is.

because-forced-1 = The problem had only one solution.
because-forced-2 = I listed my alternatives. The list was blank.

because-gain-1 = It raised my chance of winning, which is the object.
because-gain-2 = It was profitable. I understood that we were meant to win.

because-ally-1 = { $seat } and I are allies. The rest follows.
because-ally-2 = { $seat } { VERB($seat, "is", "are") } my ally, and I take the word literally.

because-owed-1 = I'm in debt to { $seat }, and I dislike remainders.
because-owed-2 = I owe { $seat } a nonzero amount.

because-promised-1 = I promised, and I like to be consistent.
because-promised-2 = I gave my word, so it's now an axiom.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } been honest with me in every observed case.
because-trusted-2 = So far, everything { $seat } told me has checked out.

because-liked-1 = I like { $seat }. I haven't isolated the cause.
because-liked-2 = I prefer { POSSESSIVE($seat) } company to solitude, which is unusual.

because-underdog-1 = At least one person should look after { $seat }. I'm one person.
because-underdog-2 = { $seat } could use some help. The distribution is uneven.

because-taken-1 = I already have people. The number is sufficient.
because-taken-2 = I already have collaborators.

because-unproven-1 = What { $seat } { VERB($seat, "has", "have") } done for me so far sums to zero.
because-unproven-2 = I have no evidence yet of { $seat } helping me.

because-company-1 = My objection is to someone adjacent to { $seat }.
because-company-2 = I've examined { POSSESSIVE($seat) } associates, and didn't enjoy it.
