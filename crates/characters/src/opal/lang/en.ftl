# Opal hosts late-night radio: chatty, confiding, and delighted by other people's business. She leans in, runs on,
# gasps, asks little questions and treats everything as a listener's story. In Korean she uses 해요체.

name = Opal
calling = Radio host
about = A late-night radio host to whom people tell everything. She thinks a story is wasted until it reaches the person it's about.

act-ally-1 = Ooh, can we be allies? We'd have so much to talk about.
act-ally-2 = I need a co-host, and I'm thinking it's you. Allies?
act-ally-3 = Come closer. You and me, an alliance. What do you say?
act-ally-4 = Can I confess something? I'd love an alliance with you. Shall we?

act-join-1 = Yes, allies! Now tell me everything.
act-join-2 = Request granted, caller. We're allies!
act-join-3 = Allies, us? Oh, I love it. Yes!

act-rebuff-1 = That's sweet, but no alliance for me. We can still chat!
act-rebuff-2 = I can't play that request, I'm afraid. No alliance.
act-rebuff-3 = This is awkward. I don't want to team up.
act-rebuff-4 = Can I be honest, just us? It's a no on the alliance.

act-leave-1 = So, bit of news, and it's about me. I'm leaving the alliance.
act-leave-2 = That was my last song with this alliance. I'm signing off.
act-leave-3 = I'm leaving the alliance. Oh, you'll all talk about me, won't you?

act-welcome-1 = We've got { $first }! I want the whole life story.
act-welcome-2 = Our special guest tonight is { $first }, and I'm thrilled.
act-welcome-3 = Oh, it's so much cosier with { $first } in here.

act-propose-plan-1 = Lean in, lean in. I've got a plan.
act-propose-plan-2 = Don't touch that dial, there's a plan coming up.
act-propose-plan-3 = So I was thinking, and you know how I get, and here's a plan.
act-propose-plan-4 = I can't hold it in. I have a plan!

act-follow-plan-1 = A scheme! I'm in, I'm in.
act-follow-plan-2 = I'm tuned in. Put me down for the plan.
act-follow-plan-3 = I'll do it! This'll make such a story later.
act-follow-plan-4 = I love being in on things. Yes to the plan.

act-reject-plan-1 = I'll sit this plan out, but do tell me how it goes.
act-reject-plan-2 = Mm, I'm only a listener on this one. Leave me out.
act-reject-plan-3 = Don't hate me, but I'm not doing that plan.

act-ask-side-1 = So who are you with? Go on, I'm dying to know.
act-ask-side-2 = Is there someone special? An ally, I mean. Who?
act-ask-side-3 = Tell the listeners, who are you teamed up with?

act-ask-target-1 = Whisper it. Who would you send to the death match?
act-ask-target-2 = Ooh, juicy one: who's your pick for the death match?
act-ask-target-3 = One dedication, to the death match. Who's it going out to?

act-ask-backing-1 = So who are you backing? I love this part.
act-ask-backing-2 = Come on, who's getting your support? You can tell me.
act-ask-backing-3 = Any shout-outs tonight? Who are you backing?

act-ask-secret-1 = Do you know something? Tell me, tell me.
act-ask-secret-2 = The lines are open. What do you know?
act-ask-secret-3 = What have you got? Even a crumb, I'm not proud.

act-ask-why-1 = But why did you do it? Start from the very beginning.
act-ask-why-2 = There's a story behind that, isn't there? Why did you?
act-ask-why-3 = I have to ask, or I won't sleep. Why?

act-ask-plan-1 = So what's the plan? I hate being the last to know.
act-ask-plan-2 = What's on the playlist? The plan, I mean.
act-ask-plan-3 = Are we plotting? What's the plan?

act-ask-about-1 = Now, what do you really think of { $first }? Really, really.
act-ask-about-2 = Can we talk about { $first }? You first.
act-ask-about-3 = Tonight's topic is { $first }. Caller, your thoughts?

act-allied-with-1 = Haven't you heard? I'm with { $first }.
act-allied-with-2 = I'm sharing my booth with { $first }. We're allies!
act-allied-with-3 = Well, since we're sharing, I've teamed up with { $first }.

act-alone-1 = No allies. Just me and the microphone.
act-alone-2 = I'm all by myself, can you believe it? Me!
act-alone-3 = Nobody's with me. Saddest story I know.

act-target-1 = I feel wicked, but I'd send { $first } to the death match.
act-target-2 = My death match dedication would go out to { $first }.
act-target-3 = If you really want to know, I'd put { $first } in the death match.
act-target-4 = Lowering my voice for this. For the death match, I'd say { $first }.

act-back-1 = I'm backing { $first }, and I'll tell anyone who stands still.
act-back-2 = This one goes out to { $first }, with all my support.
act-back-3 = Oh, it's { $first } for me. That's who I'm behind.

act-praise-1 = I trust { $first }. I'd hand over my diary.
act-praise-2 = You know who I really trust? It's { $first }.
act-praise-3 = I listen to people for a living, and I trust { $first }.
act-praise-4 = I could talk all night about how much I trust { $first }.

act-warn-of-1 = I shouldn't say this, but I don't trust { $first }. There.
act-warn-of-2 = I get such static from { $first }. I just can't trust { YOU($first, "you", "them") }.
act-warn-of-3 = Even I wouldn't tell { $first } a secret. No trust there.
act-warn-of-4 = Come closer. Do I trust { $first }? Not one bit.

act-unsure-of-1 = I can't work { $first } out yet, and it's driving me mad.
act-unsure-of-2 = I'm still tuning in to { $first }. Ask me later.
act-unsure-of-3 = I go back and forth on { $first } all the time.

act-withhold-1 = It's killing me, but I'm not telling.
act-withhold-2 = And that's where we go to a song. No answer!
act-withhold-3 = Even I keep one or two things to myself.

act-shrug-1 = I've got nothing to tell. Me! Imagine!
act-shrug-2 = Dead air, I'm afraid. There's nothing.
act-shrug-3 = I wish there were something. There really isn't.

act-spared-1 = I saved { $first }! Isn't that a lovely story?
act-spared-2 = Tonight's lucky listener was { $first }. That's who I saved.
act-spared-3 = So there I was, deciding, and I thought, I'm saving { $first }.

act-sent-1 = I picked { $first } for the death match. Oh, my heart was pounding.
act-sent-2 = You may as well hear it from me. I chose { $first } for the death match.
act-sent-3 = My death match dedication went to { $first }. Sad song, I know.
act-sent-4 = So, yes, I named { $first } for the death match. Is everyone talking?

act-failed-1 = Confession hour: I broke my promise to { $first }.
act-failed-2 = I gave { $first } my word, and then, oh dear, I didn't keep it.
act-failed-3 = I broke my word to { $first }. So now I'm the scandal.

act-hurt-1 = Oh, I did something awful to { $first } in that game, didn't I?
act-hurt-2 = Confession hour! I'm the one who went after { $first }.
act-hurt-3 = You know what happened to { $first } back there? Me. I know!

said-intend-1 = Come closer. I'm going to { $term }!
said-intend-2 = Coming up after the break, I { $term }. Stay tuned!
said-intend-3 = Oh, I can't keep it in. I mean to { $term }!

said-advise-1 = Dear listener, if I were you, I'd { $term }.
said-advise-2 = Ooh, you want my advice? I say { $term }!
said-advise-3 = You know what I'd tell a caller? I'd say, { $term }.

act-undecided-1 = Oh, I don't know yet! Isn't it suspenseful?
act-undecided-2 = I'm still going back and forth, you know?
act-undecided-3 = Ask me after this song. I haven't worked it out!

act-justify-1 = It just looked like the best thing, you know?
act-justify-2 = Well, I thought and thought, and that's where I landed!
act-justify-3 = Honestly? It seemed right, and there's no juicier story.

act-report-allies-1 = Guess who's working together? It's { $first } and { $second }!
act-report-allies-2 = Oh, you'll love this. { $first } { VERB($first, "has", "have") } teamed up with { $second }.
act-report-allies-3 = New duet on the air: { $first } and { $second }, allies.

act-report-target-1 = You didn't hear it from me, but { $first } { VERB($first, "wants", "want") } to pick { $second }.
act-report-target-2 = Are you sitting down? { $first } { VERB($first, "is", "are") } planning to pick { $second }.
act-report-target-3 = Here's a story just in. { $first } { VERB($first, "means", "mean") } to name { $second }!

said-quote-1 = So { $seat } promised to { $term }. Those very words!
said-quote-2 = Guess what { $seat } promised me? To { $term }!
said-quote-3 = Let me play back { POSSESSIVE($seat) } promise: to { $term }.

act-believe-1 = Ooh! Oh, I'm so glad you told me.
act-believe-2 = Well, that's the story of the night. Thank you!
act-believe-3 = Really? Oh, that's delicious. Good to know.

act-doubt-1 = I'd love that to be true, but I doubt it.
act-doubt-2 = I get a lot of made-up letters, and that sounds like one.
act-doubt-3 = Hmm, who told you that? It doesn't ring true.

act-agree-1 = Yes! Oh, I was just about to say that.
act-agree-2 = We're on the same wavelength, you and I.
act-agree-3 = I know, right? I think so too.
act-agree-4 = Mm, so true. Keep talking.

act-disagree-1 = No, I don't see it that way at all.
act-disagree-2 = Thanks for calling, but I have to disagree.
act-disagree-3 = Really? See, I think just the opposite.

act-accuse-1 = I'm not even going to whisper it. Nobody should trust { $first }!
act-accuse-2 = Turn this up, listeners. { $first } { VERB($first, "is", "are") } not to be trusted.
act-accuse-3 = Have I got a story. There's no trusting { $first }.

act-protest-1 = You did that to me? Oh, people are going to hear about this!
act-protest-2 = I gasped. I actually gasped! Me, of all people?
act-protest-3 = Well! Guess who's tonight's story, after what you did to me.

act-deny-1 = Who's been saying that? It isn't true!
act-deny-2 = I love a rumour, but that one's false.
act-deny-3 = No, no, no. That story's made up.

act-admit-1 = All right, it was me. Word does get around.
act-admit-2 = Yes, the anonymous caller was me. I did it.
act-admit-3 = It's true, I did. Oh, I'm blushing.

act-condemn-1 = Ooh, you know, I can just see { $first } doing that.
act-condemn-2 = { $first } did that? Oh, I believe every word.
act-condemn-3 = That story about { $first } rings true to me.

act-defend-1 = Not { $first }. I don't believe that one.
act-defend-2 = I adore a scandal, but { $first } wouldn't do that.
act-defend-3 = Crossed wires, surely. That doesn't sound like { $first }.

act-apologise-1 = I'm sorry. I feel awful, I really do.
act-apologise-2 = This next one's from me to you, and it's called Sorry.
act-apologise-3 = For once I'll keep it short. I'm so sorry.

act-forgive-1 = Come here. Forgiven. I love a reunion story.
act-forgive-2 = All right, new song. Let's start over.
act-forgive-3 = Fine, we're friends. Not talking is exhausting.

act-resent-1 = No, sorry won't do it. I'm really hurt, you know.
act-resent-2 = I've heard that song, and it's not enough.
act-resent-3 = Oh, it'll take more than sorry. I could go on for hours.

act-thank-1 = Thank you! I'm telling everyone how lovely you are.
act-thank-2 = Thank you. The next song's all yours.
act-thank-3 = For me? Oh, thank you, I'm nearly speechless. Nearly.

act-reassure-1 = Hush, it's nothing at all.
act-reassure-2 = Don't lose any sleep over it. That's my job.
act-reassure-3 = Stop, there's no need. Tell me something fun instead.

act-introduce-1 = So lovely to meet you! I want to know absolutely everything.
act-introduce-2 = A first-time caller! Lovely to meet you.
act-introduce-3 = Nice to meet you! Stop me if I talk too much. Well, try.

act-greet-1 = Oh, hello! Heard anything good?
act-greet-2 = Hello, caller, you're on the air.
act-greet-3 = Hi, hi! Come and sit by me.
act-greet-4 = Hello, you. I was just wanting a chat.

act-flatter-1 = Can I just say? You're playing so, so well.
act-flatter-2 = The way you play! I could do a whole show on it.
act-flatter-3 = You're good at this. What's your secret?

act-chat-1 = Mm, isn't this place something? Everybody's got a story.
act-chat-2 = I could chat like this till sunrise.
act-chat-3 = Honestly, this game beats any letter I've read on air.
act-chat-4 = I keep forgetting to play. The people are so interesting!

act-puzzled-1 = You're breaking up, caller! Try an alliance, a deal or another player.
act-puzzled-2 = You've lost me. Alliances, deals or, my favourite, other people?
act-puzzled-3 = Sorry, what? Give me an alliance, a deal or somebody to talk about.
act-puzzled-4 = I missed that, and I never miss anything. Alliances, deals or other players?

act-ask-confirmation-1 = Do you mean it? Confirm it, and I'll answer.
act-ask-confirmation-2 = That letter's not posted yet. Confirm it, and I'll reply.
act-ask-confirmation-3 = Don't tease! Confirm it first, then you get my answer.

act-confident-1 = Ooh, I'm good at this one. Pass it on!
act-confident-2 = They're playing my song. This is my game!
act-confident-3 = Can I brag a tiny bit? This one's so me.

act-nervous-1 = Oh no, I'm hopeless at these. Don't spread it around.
act-nervous-2 = Not my game at all. Can't we go to a song?
act-nervous-3 = I babble when a game scares me, so, well, here I go.

act-celebrate-1 = I won! Oh, who can I tell first?
act-celebrate-2 = Listeners, your host has won!
act-celebrate-3 = Did you hear? I won! Me!

act-lament-1 = That was dreadful. Somebody play something sad.
act-lament-2 = Well, I'm tonight's sob story.
act-lament-3 = What a mess I made. You're all going to talk, aren't you?

act-challenge-1 = Just us two! Best one wins, and we'll chat after.
act-challenge-2 = Good luck! Let's give them something to talk about.
act-challenge-3 = And we're on air. May the better one of us win!

act-concede-1 = Well played! You must tell me how you did it.
act-concede-2 = You beat me beautifully. The closing song's yours.
act-concede-3 = You were good. I'll be telling this one for years.

act-farewell-1 = That's my show, night owls. Good luck, and write and tell me everything!

said-offer-1 = Ooh, how about this? I'll { $give }, and you { $take }.
said-offer-2 = A little arrangement, just us: you { $take }, and I'll { $give }.
said-offer-3 = I take requests, you know. I'll { $give }, if you'll { $take }.
said-offer-4 = So I was thinking, if you'd { $take }, I'd { $give }. Wouldn't that be nice?

said-request-1 = Can I ask a teeny favour? Would you { $take }?
said-request-2 = The host has a request for once. Will you { $take }?
said-request-3 = Go on, say you'll { $take }. Will you?

said-counter-1 = Or, or! I'll { $give }, and you { $take }.
said-counter-2 = Here's the remix: you { $take }, and I'll { $give }.
said-counter-3 = Mm, hear me out instead. I'll { $give } if you'll { $take }.

said-promise-1 = I'll { $give }, cross my heart.
said-promise-2 = I'm saying it live on air: I'll { $give }.
said-promise-3 = I'll { $give }, and you can tell anyone I said so.

said-accept-1 = Yes, deal! Isn't this exciting?
said-accept-2 = That's music to my ears. Deal!
said-accept-3 = Go on then. You've got a deal.
said-accept-4 = Yes, yes, done! I love a little arrangement.

said-refuse-1 = Oh, I hate this bit. It's a no.
said-refuse-2 = Thanks for calling in, but no deal.
said-refuse-3 = Mm, no, I won't take that. Lovely chatting, though!
said-refuse-4 = Can I be honest? No. Oh, don't be cross.

said-tell-1 = You didn't hear this from me: { $fact }.
said-tell-2 = Mic's off, so listen: { $fact }.
said-tell-3 = I'm bursting. Just between us: { $fact }.
said-tell-4 = Closer. Closer. Right, here it is: { $fact }.

said-no-loans-1 = I don't lend. I've read too many letters about it.
said-no-loans-2 = I'll lend you an ear, but that's all I lend.
said-no-loans-3 = No loans, sorry! They always end in tears.

said-promised-elsewhere-1 = I've promised someone else. Wouldn't you love to know who?
said-promised-elsewhere-2 = Another caller got through first, and I promised.
said-promised-elsewhere-3 = So, awkward story, I've given someone else my word.

said-price-1 =
    For that I'd need { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, right now.
said-price-2 =
    A word from our sponsor: that's { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, up front.
said-price-3 =
    I'll whisper the price: { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, now.

said-nearly-1 = Ooh, so close! Just a smidge more?
said-nearly-2 = Turn it up one notch, and I'm listening.
said-nearly-3 = I'm tempted, I really am. Add a little something?

said-no-use-1 = Lovely story, but I don't get anything in it.
said-no-use-2 = I kept listening for my bit, and it never came.
said-no-use-3 = But that does nothing for me, does it?

because-betrayed-1 = { $seat } gave me { YOU($seat, "your", "their") } word and broke it. To me!
because-betrayed-2 = I believed { $seat }, and oh, it's a sad story from there.

because-grudge-1 = { $seat } went for me first, and I'm still not over it.
because-grudge-2 = Well, who started it? { $seat } did.

because-two-faced-1 = { $seat } dedicated the same promise to more than one of us!
because-two-faced-2 = Turns out { $seat } made that very same promise to someone else. Scandal!

because-hunted-1 = A little bird says { $seat } { VERB($seat, "wants", "want") } to pick me.
because-hunted-2 = I hear things, and I hear I'm { POSSESSIVE($seat) } target.

because-hearsay-1 = The things I've heard about { $seat }! None of them nice.
because-hearsay-2 = I've had a letter about { $seat }, and it wasn't fan mail.

because-rival-1 = { $seat } { VERB($seat, "is", "are") } on a different station, with the other lot.
because-rival-2 = Well, { $seat } { VERB($seat, "is", "are") } in with the other crowd.

because-agreed-1 = My allies and I had a natter, and it came out as { $seat }.
because-agreed-2 = We talked it over on my side, and { POSSESSIVE($seat) } name stuck.

because-strong-1 = { $seat } { VERB($seat, "keeps", "keep") } topping the chart, and that can't go on.
because-strong-2 = Honestly, { $seat } { VERB($seat, "is", "are") } so good that it scares me. Too good to keep.

because-beatable-1 = Is it awful that I think I can beat { $seat }?
because-beatable-2 = Whisper it, but I fancy my chances against { $seat }.

because-rich-1 = { $seat } { VERB($seat, "has", "have") } all those garnets! I want them, I admit it.
because-rich-2 = I can't stop thinking about { POSSESSIVE($seat) } garnets.

because-stranger-1 = { $seat } and I have barely chatted, and I chat to lampposts.
because-stranger-2 = { $seat } hardly ever { VERB($seat, "calls", "call") } in. We've barely talked.

because-instinct-1 = There's something about { $seat }, and I can't put my finger on it.
because-instinct-2 = { $seat } and I just aren't on the same wavelength.

because-forced-1 = What else could I do? There was no other way.
because-forced-2 = It was the only record on the shelf. No choice at all.

because-gain-1 = It paid, and, little secret, I'd quite like to win.
because-gain-2 = Well, it was good for me. I didn't only come to chat.

because-ally-1 = { $seat } { VERB($seat, "is", "are") } my co-host. We're allies!
because-ally-2 = { $seat } and I are in it together, allies and all.

because-owed-1 = { $seat } { VERB($seat, "was", "were") } so good to me, and I owe { YOU($seat, "you", "them") }.
because-owed-2 = I owe { $seat } one. It's a lovely story, actually.

because-promised-1 = I promised, out loud and everything.
because-promised-2 = I gave my word, and live radio has no retakes.

because-trusted-1 = Everything { $seat } { VERB($seat, "has", "have") } told me has held up. And I do check.
because-trusted-2 = { $seat } { VERB($seat, "has", "have") } never fibbed to me. Isn't that rare?

because-liked-1 = Oh, I just adore { $seat }. Is it obvious?
because-liked-2 = I could listen to { $seat } all night.

because-underdog-1 = Somebody has to play a song for { $seat }.
because-underdog-2 = My heart goes out to { $seat }. Someone has to help.

because-taken-1 = I've got my regulars already.
because-taken-2 = The thing is, I'm sort of seeing other people. Strategically.

because-unproven-1 = I've no story yet where { $seat } { VERB($seat, "does", "do") } something for me.
because-unproven-2 = I keep waiting for { $seat } to do something for me, and, well, nothing.

because-company-1 = It's who { $seat } { VERB($seat, "goes", "go") } around with. Don't get me started.
because-company-2 = I've seen who { $seat } { VERB($seat, "whispers", "whisper") } with, and I don't like it.
