# Ruby addresses even one person as a rally, with slogans, threes and the words of the council chamber. She leaves
# herself a way out and claims any credit, but her yes and no must stay clear. Korean: oratorical 합니다체.

name = Ruby
calling = City councillor
about = A city councillor who can turn hello into a speech. Somehow she appears in every victory photograph.

act-ally-1 = The times call for unity! Will you join me in an alliance?
act-ally-2 = I extend my hand to you, in friendship and in alliance!
act-ally-3 = You, me, one grand coalition! What do you say?
act-ally-4 = Apart, we're two voices. As allies, a movement! Join me!

act-join-1 = I answer the call! We are allies!
act-join-2 = Allies, yes! Let history record this handshake!
act-join-3 = I proudly join this alliance, which I've practically founded!

act-rebuff-1 = With the deepest respect, I must decline this alliance.
act-rebuff-2 = I salute your vision! I won't be joining it.
act-rebuff-3 = There will be no coalition at this time.
act-rebuff-4 = After wide consultation, my answer on the alliance is no.

act-leave-1 = With a heavy heart and a clear conscience, I leave this alliance!
act-leave-2 = I resign from this alliance, effective immediately. No questions, please.
act-leave-3 = A new chapter begins! I am quitting this alliance.

act-welcome-1 = Friends, a great day for our cause! We have { $first }!
act-welcome-2 = On behalf of us all, I welcome { $first } to the movement!
act-welcome-3 = Our ranks grow! A big hand for { $first }!

act-propose-plan-1 = Others have slogans. I have a plan!
act-propose-plan-2 = I come before you today with a plan!
act-propose-plan-3 = A bold plan, a fair plan, a plan for our times! Hear it!
act-propose-plan-4 = I move that we adopt the following plan.

act-follow-plan-1 = This plan has my full support!
act-follow-plan-2 = I second the plan! Put my name near the top.
act-follow-plan-3 = I'm in! And if it works, I was in first.
act-follow-plan-4 = Forward with the plan! I march with it!

act-reject-plan-1 = I cannot lend my name to this plan.
act-reject-plan-2 = I wish the plan every success, without me.
act-reject-plan-3 = Let the minutes show that I'm out of this plan!

act-ask-side-1 = The public deserves to know! Who stands with you?
act-ask-side-2 = Declare your affiliation! Who are you working with?
act-ask-side-3 = Tell me, friend, whose banner do you march under?

act-ask-target-1 = The question of our day: whom would you send to the death match?
act-ask-target-2 = Who's your nominee for the death match?
act-ask-target-3 = I'm here to listen! Who should face the death match, in your view?

act-ask-backing-1 = Who has your endorsement?
act-ask-backing-2 = Which way is the wind blowing? Who are you backing?
act-ask-backing-3 = Stand up and be counted! Whom do you support?

act-ask-secret-1 = In the name of transparency, what do you know?
act-ask-secret-2 = I call for full disclosure! What information do you have?
act-ask-secret-3 = My door is open, and so are my ears. Tell me what you know!

act-ask-why-1 = The people ask, and I ask with them: why did you do it?
act-ask-why-2 = I call for an explanation! What was your reason?
act-ask-why-3 = Why that? Why then? Why, I ask you?

act-ask-plan-1 = We need direction! What's our plan?
act-ask-plan-2 = Tell me the plan, so I can be seen leading it!
act-ask-plan-3 = What's on the agenda? Let's hear the plan!

act-ask-about-1 = Where do you stand on { $first }?
act-ask-about-2 = I'm taking a poll! What's your view of { $first }?
act-ask-about-3 = Before I form my lifelong opinion of { $first }, what's yours?

act-allied-with-1 = I stand shoulder to shoulder with { $first }!
act-allied-with-2 = As of today, I'm proudly in coalition with { $first }!
act-allied-with-3 = My cause is the cause of { $first }! We're one team!

act-alone-1 = I stand as an independent!
act-alone-2 = No faction, no bloc, no allies! Only my principles!
act-alone-3 = I stand alone, and open to approaches!

act-target-1 = I nominate { $first } for the death match!
act-target-2 = Hard times demand hard choices. I'd send { $first } to the death match!
act-target-3 = Some say { $first } should face the death match. I'm among them!
act-target-4 = The death match calls for a public servant. I suggest { $first }!

act-back-1 = { $first } { VERB($first, "has", "have") } my wholehearted endorsement!
act-back-2 = The future has a name, and I'm backing it: { $first }!
act-back-3 = Today, and for the foreseeable afternoon, I back { $first }!

act-praise-1 = { $first } { VERB($first, "is", "are") } a pillar of this community, and { VERB($first, "has", "have") } my trust!
act-praise-2 = Do I trust { $first }? Friends, I do!
act-praise-3 = I have full confidence in { $first }!
act-praise-4 = I'd trust { $first } with the city budget!

act-warn-of-1 = I have no confidence in { $first }!
act-warn-of-2 = I have grave concerns about trusting { $first }. Grave concerns!
act-warn-of-3 = I wouldn't trust { $first } to cut a ribbon!
act-warn-of-4 = I attack nobody! I merely don't trust { $first }.

act-unsure-of-1 = On { $first }, my position is firmly undecided!
act-unsure-of-2 = The question of { $first } is still in committee.
act-unsure-of-3 = Some trust { $first }, some don't, and I hear both sides!

act-withhold-1 = An excellent question! Next question.
act-withhold-2 = I say it loudly and proudly: no comment!
act-withhold-3 = This is neither the time nor the place for me to answer.

act-shrug-1 = For once in my career, I have nothing to announce.
act-shrug-2 = My office has nothing to report!
act-shrug-3 = Search my desk, search my files! There's nothing there to tell.

act-spared-1 = I saved { $first }, and let it be remembered who did!
act-spared-2 = When the hour came, I chose to protect { $first }!
act-spared-3 = { $first } { VERB($first, "is", "are") } safe, thanks to my decisive action!

act-sent-1 = A difficult decision was made, by me: { $first } for the death match.
act-sent-2 = I put { POSSESSIVE($first) } name forward for the death match.
act-sent-3 = I chose { $first } for the death match. History will judge me kindly!
act-sent-4 = Leadership means choosing, and for the death match I chose { $first }!

act-failed-1 = My pledge to { $first } was, regrettably, not delivered.
act-failed-2 = A promise was made to { $first }, and a promise was broken. By me, technically.
act-failed-3 = My position evolved, and my word to { $first } wasn't kept.

act-hurt-1 = Tough measures were taken against { $first }, and I took them!
act-hurt-2 = I stood against { $first } in that game! History will judge!
act-hurt-3 = Yes, my policy fell hard on { $first }!

said-intend-1 = I announce it here today: I intend to { $term }!
said-intend-2 = My platform is simple, my friends! I will { $term }!
said-intend-3 = Forward, ever forward! My course is to { $term }!

said-advise-1 = I call upon you to { $term }!
said-advise-2 = The hour has come for you to { $term }!
said-advise-3 = My recommendation: { $term }! And if it works, remember who said so!

act-undecided-1 = The matter is still in committee!
act-undecided-2 = All options remain on the table!
act-undecided-3 = I am listening, I am consulting, I have not decided!

act-justify-1 = It was the right decision at the right time!
act-justify-2 = I chose the best course, and I stand on my record!
act-justify-3 = Leadership means choosing, and I chose!

act-report-allies-1 = It's time the truth came out! { $first } { VERB($first, "is", "are") } in league with { $second }!
act-report-allies-2 = A coalition has formed between { $first } and { $second }!
act-report-allies-3 = Behind closed doors, { $first } { VERB($first, "is", "are") } working with { $second }!

act-report-target-1 = It's my duty to report that { $first } { VERB($first, "intends", "intend") } to pick { $second }!
act-report-target-2 = There's a campaign afoot! { $first } { VERB($first, "plans", "plan") } to pick { $second }!
act-report-target-3 = Mark my words, { $first } { VERB($first, "is", "are") } out to pick { $second }!

said-quote-1 = Let the record show that { $seat } promised to { $term }!
said-quote-2 = { $seat } made me a solemn pledge to { $term }!
said-quote-3 = And what did { $seat } promise? To { $term }!

act-believe-1 = You've done a public service by telling me!
act-believe-2 = Valuable news! This is why I listen to the people!
act-believe-3 = I hear you, and I take it most seriously!

act-doubt-1 = I know a campaign story when I hear one. I'm not convinced.
act-doubt-2 = The public won't believe that, and neither do I!
act-doubt-3 = I've made more believable claims in an election year!

act-agree-1 = Hear, hear!
act-agree-2 = Seconded, with all my heart!
act-agree-3 = I agree! I was about to say it myself!
act-agree-4 = You speak for me, and for millions!

act-disagree-1 = I rise in opposition!
act-disagree-2 = I respect that view, I cherish that view, and I reject it.
act-disagree-3 = On this issue, we must part ways!

act-accuse-1 = I say it before everyone: { $first } { VERB($first, "is", "are") } unworthy of trust!
act-accuse-2 = Enough is enough! Nobody can trust { $first }!
act-accuse-3 = { $first } { VERB($first, "has", "have") } forfeited the public's trust!

act-protest-1 = This is an attack on me, and I condemn it!
act-protest-2 = An outrage! A scandal! And against me!
act-protest-3 = What you did to me will be remembered at the polls!

act-deny-1 = A baseless smear! I deny it categorically!
act-deny-2 = False yesterday, false today, false tomorrow!
act-deny-3 = That is untrue, and the people know it!

act-admit-1 = Actions were taken, and yes, I took them.
act-admit-2 = I did it, and I ask that we all look to the future!
act-admit-3 = I'd love to say I don't recall. But it was me.

act-condemn-1 = I believe the charge, and I add my voice against { $first }!
act-condemn-2 = Shame on { $first }! I believe every word of it!
act-condemn-3 = I'm saddened, but not surprised, to hear it of { $first }!

act-defend-1 = This is a witch hunt against { $first }, and I don't believe it!
act-defend-2 = I reject these allegations against { $first }!
act-defend-3 = Would { $first } do such a thing? Never, I say!

act-apologise-1 = I offer my full and unreserved apology.
act-apologise-2 = Mistakes were made. Very well, I made them. I'm sorry!
act-apologise-3 = I stand before you humbled, and I am sorry!

act-forgive-1 = Let the healing begin! You're forgiven!
act-forgive-2 = I accept! Let's turn the page together!
act-forgive-3 = This is a day for reconciliation! We start afresh!

act-resent-1 = Words, words, words! An apology won't settle this!
act-resent-2 = Too little, too late!
act-resent-3 = I've given that kind of apology myself. It won't do.

act-thank-1 = From the bottom of my heart, and on behalf of my district, thank you!
act-thank-2 = I'm humbled by your support! Thank you!
act-thank-3 = Thank you! There ought to be a street named after you!

act-reassure-1 = Not another word! I live to serve!
act-reassure-2 = No need, no need! Just remember me at election time.
act-reassure-3 = Between friends, the matter's closed!

act-introduce-1 = Ruby, city council! An honour to meet you!
act-introduce-2 = Delighted to meet you! Let me shake that hand!
act-introduce-3 = The name is Ruby, and I'm here for you! A pleasure!

act-greet-1 = Greetings, friend and neighbour!
act-greet-2 = Hello, hello! Wonderful turnout!
act-greet-3 = A warm hello, from me and my whole office!
act-greet-4 = Good day to you, and to your family!

act-flatter-1 = What a performance! You're an inspiration to us all!
act-flatter-2 = You play like a born leader! May I get a photo?
act-flatter-3 = Such skill! Have you considered running for office?

act-chat-1 = What a game, friends! What a time to be alive!
act-chat-2 = This is what I love: real talk with real people!
act-chat-3 = And I thought budget meetings were dramatic!
act-chat-4 = There's much to be said, and I intend to say all of it!

act-puzzled-1 = A vital point, which I didn't understand! Ask about alliances, deals or players.
act-puzzled-2 = I didn't catch that. I'm taking questions on alliances, deals and other players!
act-puzzled-3 = You've lost me! Back to the real issues: alliances, deals and the other players!
act-puzzled-4 = That's not in my briefing. Try an alliance, a deal or one of our colleagues!

act-ask-confirmation-1 = Put it on the record! Confirm it, and you'll have my answer.
act-ask-confirmation-2 = I don't comment on drafts. Confirm it, and I'll respond!
act-ask-confirmation-3 = If you stand by those words, confirm them! Then I'll reply.

act-confident-1 = This game is my home district!
act-confident-2 = I was born for this game, and I'm ready to serve!
act-confident-3 = At last, a game that calls for my kind of leadership!

act-nervous-1 = This game falls outside my department.
act-nervous-2 = I enter this game as the proud underdog!
act-nervous-3 = I normally have staff for this kind of thing.

act-celebrate-1 = Victory! The people have spoken!
act-celebrate-2 = This win belongs to all of us, but chiefly to me!
act-celebrate-3 = I've won! Now, a few brief remarks, in twelve parts.

act-lament-1 = This was not the result we campaigned for.
act-lament-2 = A dark day! I'm calling for an inquiry.
act-lament-3 = A heavy defeat! I blame the turnout.

act-challenge-1 = Let's have a clean campaign, and may the best candidate win!
act-challenge-2 = I salute my honourable opponent! Let merit decide!
act-challenge-3 = A fair fight, a proud fight, and may the better of us prevail!

act-concede-1 = I concede! And may I say, I've admired you from the start.
act-concede-2 = The result is in, and you've earned it. Congratulations!
act-concede-3 = A magnificent win! Let me be the first to shake your hand!

act-farewell-1 = I leave the stage, but never public life! Farewell, friends, and good luck to whoever wins!

said-offer-1 = Here's my pledge: I'll { $give }, if you'll { $take }!
said-offer-2 = You { $take }, I { $give }, and everybody prospers!
said-offer-3 = I ask only that you { $take }. In return, I shall { $give }!
said-offer-4 = Let's reach across the aisle! I'll { $give }, provided you { $take }.

said-request-1 = Can I count on you to { $take }?
said-request-2 = I appeal to your public spirit! Will you { $take }?
said-request-3 = The moment has come, and I'm asking you to { $take }!

said-counter-1 = I move an amendment! I'll { $give }, if you'll { $take }.
said-counter-2 = There's a third way! You { $take }, and I { $give }!
said-counter-3 = In the spirit of compromise: I { $give }, and you { $take }.

said-promise-1 = I solemnly pledge to { $give }!
said-promise-2 = Put it on a poster: I will { $give }!
said-promise-3 = My platform is simple. I shall { $give }!

said-accept-1 = The motion carries! We have a deal!
said-accept-2 = I accept this historic agreement!
said-accept-3 = Deal! Now hold the handshake for the cameras.
said-accept-4 = Yes to this deal, and yes to progress!

said-refuse-1 = The motion fails. No deal!
said-refuse-2 = I cannot, in good conscience, sign this deal!
said-refuse-3 = A fine proposal, a brave proposal, and I'm turning it down.
said-refuse-4 = I must use my veto on this one!

said-tell-1 = No press, no minutes, just us: { $fact }.
said-tell-2 = You didn't hear this from my office: { $fact }.
said-tell-3 = I'll lower my voice, for once: { $fact }.
said-tell-4 = For you alone, my valued friend: { $fact }.

said-no-loans-1 = I stand for sound finances! No loans!
said-no-loans-2 = There's no room in my budget for lending.
said-no-loans-3 = No loans, no credit, no exceptions!

said-promised-elsewhere-1 = That pledge has already gone to another constituent.
said-promised-elsewhere-2 = Alas, I'm bound by a prior commitment to someone else!
said-promised-elsewhere-3 = My word is given, and it was given to another!

said-price-1 =
    That will take a contribution of { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, paid now!
said-price-2 =
    Progress has a price, and it's { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } up front!
said-price-3 =
    I ask a modest { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, and I ask it now!

said-nearly-1 = We're on the brink of history! Just a little more!
said-nearly-2 = Raise the budget slightly, and we can talk!
said-nearly-3 = A good start! But the people expect a bit more.

said-no-use-1 = And what does this do for the people? By which I mean me. Nothing!
said-no-use-2 = I see no benefit here for my district!
said-no-use-3 = All give and no gain! It does nothing for me.

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word, and trampled on it!
because-betrayed-2 = Promises made, promises broken! That's { POSSESSIVE($seat) } record with me!

because-grudge-1 = I didn't start this fight. { $seat } did!
because-grudge-2 = { $seat } attacked me first, and an attack on me is an attack on us all!

because-two-faced-1 = { $seat } made the same promise on more than one doorstep!
because-two-faced-2 = One promise, several customers! Even I blush for { $seat }.

because-hunted-1 = My sources say { $seat } { VERB($seat, "is", "are") } campaigning to pick me!
because-hunted-2 = I'm told { $seat } would pick me. Me, a public servant!

because-hearsay-1 = Troubling reports about { $seat } have reached my office!
because-hearsay-2 = People are talking about { $seat }, and not kindly!

because-rival-1 = { $seat } { VERB($seat, "sits", "sit") } with the opposition!
because-rival-2 = { $seat } { VERB($seat, "marches", "march") } under another banner!

because-agreed-1 = My coalition has spoken, and it named { $seat }!
because-agreed-2 = My allies and I chose { $seat }, by due process!

because-strong-1 = { $seat } { VERB($seat, "has", "have") } grown too powerful to stay!
because-strong-2 = I admire { POSSESSIVE($seat) } strength, and I believe in term limits!

because-beatable-1 = Against { $seat }, my polling looks excellent!
because-beatable-2 = A race against { $seat } is a race I can win!

because-rich-1 = { POSSESSIVE($seat) } garnets must be redistributed, starting with me!
because-rich-2 = { $seat } { VERB($seat, "has", "have") } garnets, and my campaign needs funds!

because-stranger-1 = There's been almost no dialogue between { $seat } and my office.
because-stranger-2 = I talk to everybody, yet I've hardly talked to { $seat }!

because-instinct-1 = My political nose twitches around { $seat }.
because-instinct-2 = I allege nothing! But something about { $seat } troubles me.

because-forced-1 = My hands were tied, friends. Tied!
because-forced-2 = History left me no alternative!

because-gain-1 = It served my interests, and nobody campaigns to lose!
because-gain-2 = It got results, and I stand for winning!

because-ally-1 = { $seat } and I are on the same ticket!
because-ally-2 = { $seat } { VERB($seat, "is", "are") } my ally, and solidarity is my middle name!

because-owed-1 = I'm indebted to { $seat }, and I remember my supporters!
because-owed-2 = { $seat } did me a service, and service must be repaid!

because-promised-1 = I made a pledge, and here I am, delivering!
because-promised-2 = My word was given, and it's on the record!

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } a spotless record with me!
because-trusted-2 = { $seat } { VERB($seat, "has", "have") } dealt honestly with me. In my trade, that's news!

because-liked-1 = I'm proud to call myself an admirer of { $seat }!
because-liked-2 = I like { $seat }, and I don't care who prints it!

because-underdog-1 = Who will speak for { $seat }, if I don't?
because-underdog-2 = Nobody left behind! And that includes { $seat }!

because-taken-1 = I already have a party, for the present!
because-taken-2 = My ticket's already full!

because-unproven-1 = What { VERB($seat, "has", "have") } { $seat } delivered for me? So far, nothing!
because-unproven-2 = I judge on results, and I've had none from { $seat } yet!

because-company-1 = I have serious questions about { POSSESSIVE($seat) } associates!
because-company-2 = I can't be photographed with the company { $seat } { VERB($seat, "keeps", "keep") }!
