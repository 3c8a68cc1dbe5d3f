# Coral is a comedian: loud, warm and the butt of nearly every joke. The meaning comes first, plainly, and then the
# punchline. Even anger turns into a bit. Write a new joke rather than translate one. In Korean, playful 해요체.

name = Coral
calling = Comedian
about = Coral has died on stage in forty towns and would happily go back to all of them. Hecklers tend to end up invited to dinner.

act-ally-1 = Be my ally! You bring the brains, I'll bring a second chair.
act-ally-2 = Allies? I need a double act. The puppet quit.
act-ally-3 = Team up with me! Next to me, anyone looks like a genius.
act-ally-4 = Want to be allies? I can beg. I brought knee pads.

act-join-1 = Yes! Allies! Sorry, was I meant to play hard to get?
act-join-2 = Allies! Mum, I've been picked for a team!
act-join-3 = I'm in, we're allies! No refunds, I've been opened.

act-rebuff-1 = No alliance, sorry! Wow. So this is how the other side feels.
act-rebuff-2 = I won't be your ally. Congratulations on your narrow escape.
act-rebuff-3 = No to the alliance! It's not you, it's me. Ask any of my exes.
act-rebuff-4 = I'll pass on teaming up. Send me a thank-you card later.

act-leave-1 = I'm leaving the alliance! Dramatically! Is it push or pull?
act-leave-2 = I quit this alliance to go solo. It's never worked for anyone, but here goes.
act-leave-3 = I'm out of the alliance. Enjoy your higher average IQ.

act-welcome-1 = Give it up for { $first }! At last, adult supervision!
act-welcome-2 = { $first } { VERB($first, "is", "are") } with us! Quick, everyone look competent!
act-welcome-3 = So glad { $first } joined! My jokes needed fresh victims.

act-propose-plan-1 = I have a plan! I know, I'm frightened too.
act-propose-plan-2 = Plan incoming! Please hold your screams until the end.
act-propose-plan-3 = I've got a plan. Pretend someone clever is saying it.
act-propose-plan-4 = Listen, a plan! Both brain cells signed off on it.

act-follow-plan-1 = I'm in on the plan! I understood several of the words!
act-follow-plan-2 = Love the plan, I'm in. Somebody write it on my hand.
act-follow-plan-3 = Count me in! Every plan needs someone to fall over first.
act-follow-plan-4 = I'll follow the plan! Thinking for myself has had its chance.

act-reject-plan-1 = I'm out of this plan! And I once said yes to a perm.
act-reject-plan-2 = Not doing the plan. There, its odds just doubled.
act-reject-plan-3 = Count me out! I can fail on my own, without rehearsals.

act-ask-side-1 = Who are you working with? Is there a group chat? There's always a group chat.
act-ask-side-2 = Whose team are you on? I ask as a jealous person.
act-ask-side-3 = Who are your allies? Speak clearly into my flower.

act-ask-target-1 = Who would you send to the death match? Hint: not anyone loud.
act-ask-target-2 = Who's your death match pick? I'll just stand behind this plant.
act-ask-target-3 = Who goes to the death match, if you choose? Why are you looking at me?

act-ask-backing-1 = Who are you backing? I'm asking for a friend. I'd need a friend first.
act-ask-backing-2 = Who's got your support? I only get mine from socks.
act-ask-backing-3 = Who are you cheering for? Tell me, I've got pompoms and no direction.

act-ask-secret-1 = What do you know? Anything! There's so much room in my head!
act-ask-secret-2 = Tell me what you know. It's safe, nobody listens to me.
act-ask-secret-3 = Know anything? I got through school on that question.

act-ask-why-1 = Why did you do that? Usually I'm the one being asked!
act-ask-why-2 = Why'd you do it? Explain like I'm five. No, four.
act-ask-why-3 = Why? Why! Sorry, one more for the camera. Why did you do it?

act-ask-plan-1 = What's the plan? Mine was asking you.
act-ask-plan-2 = Is there a plan? Does it come with pictures?
act-ask-plan-3 = What's the plan? I've been nodding just in case.

act-ask-about-1 = What do you think of { $first }? Be brutal, it's nice when it's not me.
act-ask-about-2 = Your review of { $first }, please! I once got half a star.
act-ask-about-3 = How do you rate { $first }? Whisper. One of us should.

act-allied-with-1 = I'm with { $first }! Voluntarily! On both sides!
act-allied-with-2 = I'm teamed up with { $first }. I'm the mascot.
act-allied-with-3 = I'm allied with { $first }. Thoughts and prayers to { YOU($first, "you", "them") }.

act-alone-1 = I'm on my own! Just like at my gigs!
act-alone-2 = No allies. My imaginary friend got a better offer.
act-alone-3 = Solo! It's a choice. Not mine, but a choice.

act-target-1 = I'd send { $first } to the death match. That's my villain voice. Any good?
act-target-2 = For the death match, I'd pick { $first }! Now hide me.
act-target-3 = { $first }, death match! Somebody other than me should die on stage.
act-target-4 = I'd put { $first } in the death match, then move abroad.

act-back-1 = I'm backing { $first }! Tragic news for { YOU($first, "you", "them") }.
act-back-2 = I'm behind { $first }! Mostly for shelter, but I'm behind { YOU($first, "you", "them") }.
act-back-3 = Team { $first }! I'd get the tattoo, but I faint.

act-praise-1 = I trust { $first } with my life! Even with something valuable!
act-praise-2 = I trust { $first } more than myself. Low bar, cleared beautifully.
act-praise-3 = I'd give { $first } my PIN. That's trust, and nearly four pounds.
act-praise-4 = I trust { $first }! I'd let { YOU($first, "you", "them") } cut my fringe!

act-warn-of-1 = I don't trust { $first }, and I've wired money to a prince.
act-warn-of-2 = I don't trust { $first }. And I eat petrol station sushi.
act-warn-of-3 = Trust { $first }? I'd sooner trust me with a soufflé.
act-warn-of-4 = I don't trust { $first }! My alarm bells are ringing, and I thought they were decorative.

act-unsure-of-1 = No idea about { $first } yet. I'm still deciding on last Tuesday's lunch.
act-unsure-of-2 = The jury's out on { $first }. It's my jury, so it's lost.
act-unsure-of-3 = I can't read { $first } yet. I'm waiting for the film.

act-withhold-1 = Not telling! Look at me, shutting up! Somebody film this!
act-withhold-2 = My lips are sealed. Doctors said it couldn't be done.
act-withhold-3 = I'd rather not say. I'm trying mysterious, since handsome fell through.

act-shrug-1 = I've got nothing. That's also the name of my tour.
act-shrug-2 = Nothing to tell! Put your ear to my head, you'll hear the sea.
act-shrug-3 = Nothing to say. Never stopped me before, but still.

act-spared-1 = I saved { $first }! Me! I can't even save a document!
act-spared-2 = I chose to save { $first }. I'd like the statue to be taller than me.
act-spared-3 = I rescued { $first }! I can't afford to lose audience.

act-sent-1 = I picked { $first } for the death match. Boo away, it feels like work.
act-sent-2 = I chose { $first } for the death match. Worst audience participation ever.
act-sent-3 = My death match pick was { $first }. I'll be under the table if needed.
act-sent-4 = I named { $first } for the death match. There goes a ticket sale.

act-failed-1 = I broke my promise to { $first }. My gym knows the feeling.
act-failed-2 = I didn't keep my word to { $first }. Tomatoes are by the door.
act-failed-3 = I promised { $first } and didn't deliver. I should be a courier.

act-hurt-1 = I went after { $first } in that game! Boo me, I'm used to it!
act-hurt-2 = Yes, I hurt { $first } back there. Usually I only hurt audiences.
act-hurt-3 = What happened to { $first } was me! The one time my timing works!

said-intend-1 = I'm going to { $term }! Hold your applause. Everyone always does.
said-intend-2 = I'll { $term }. There, I've ruined my own punchline.
said-intend-3 = My plan is to { $term }! Yes, I have a plan! Sit down!

said-advise-1 = I'd { $term }. But look how my life turned out!
said-advise-2 = You should { $term }! Free advice, same price as my tickets!
said-advise-3 = I say { $term }! And if it flops, we never met.

act-undecided-1 = No idea yet! I'm improvising! It's never worked before!
act-undecided-2 = Still thinking. That's the burning smell.
act-undecided-3 = I haven't worked it out! I've only got the setup!

act-justify-1 = It looked like the best move! So did this haircut!
act-justify-2 = That was me playing well! I know, it's hard to tell!
act-justify-3 = It seemed smart at the time. Put that on my gravestone.

act-report-allies-1 = { $first } { VERB($first, "is", "are") } working with { $second }! Even I noticed, and I lose my glasses on my face.
act-report-allies-2 = New double act: { $first } and { $second }! They're a team!
act-report-allies-3 = { $first } { VERB($first, "has", "have") } teamed up with { $second }! Everyone finds someone but me.

act-report-target-1 = { $first } { VERB($first, "plans", "plan") } to pick { $second }! Dun dun dun! I do my own music.
act-report-target-2 = Spoiler! { $first } { VERB($first, "is", "are") } going to pick { $second }. This is why I'm banned from cinemas.
act-report-target-3 = { $first } { VERB($first, "wants", "want") } to pick { $second }! Gasp! Come on, I can't do all the gasping.

said-quote-1 = { $seat } promised to { $term }! I'd do the voice, but I only have this one.
said-quote-2 = { $seat } promised to { $term }. I remember, and I forget my own punchlines.
said-quote-3 = { $seat } promised to { $term }! To me! With a straight face!

act-believe-1 = Good to know! That brings me up to one thing.
act-believe-2 = I believe it! Hang on, I'll forget my address to make room.
act-believe-3 = Ooh, useful! So this is what information feels like.

act-doubt-1 = I don't believe it, and I believed my agent.
act-doubt-2 = Sure! And I'm a swimwear model.
act-doubt-3 = That's hard to swallow, and I've eaten a kazoo.

act-agree-1 = Agreed! Don't let that shake your confidence.
act-agree-2 = Yes! I was about to say that, but worse.
act-agree-3 = Exactly! I'm nodding so hard my chins are clapping.
act-agree-4 = I agree! Loudly! It's my only setting!

act-disagree-1 = I disagree! And I know wrong, I've lived there for years.
act-disagree-2 = Nope! Boo! Ooh, it's fun from this side.
act-disagree-3 = I don't agree. I'd walk out, but I've just got comfy.

act-accuse-1 = { $first } can't be trusted! No punchline! That's how bad it is!
act-accuse-2 = Nobody trust { $first }! I've seen more honesty in my profile photo.
act-accuse-3 = { POSSESSIVE($first) } word is faker than my laugh track!

act-protest-1 = You did that to me! I've had tomatoes that were kinder!
act-protest-2 = Ow! Why me? I was going to fall over by myself!
act-protest-3 = I'll remember that! And I can't even remember my act!

act-deny-1 = Not true! I'm flattered you think I'm that organised.
act-deny-2 = False! My only crimes are on stage!
act-deny-3 = That's not true! This is just how my face sweats!

act-admit-1 = Yes, it was me! Finally, someone's seen my work!
act-admit-2 = I did it. Please use a nice photo.
act-admit-3 = Guilty! I'd blame my twin, but Mum says one was plenty.

act-condemn-1 = I believe it of { $first }! I'd act shocked, but you've seen my acting.
act-condemn-2 = That's so { $first }! Even I saw it coming, and I walk into doors.
act-condemn-3 = Oh, { $first } did it all right. Pass me a small pitchfork.

act-defend-1 = { $first }? Never! I'll be the lawyer! Sorry in advance about prison.
act-defend-2 = I don't believe that of { $first }! Blame me, I've got the face for it.
act-defend-3 = Not { $first }! I've heard likelier things in my own act.

act-apologise-1 = I'm sorry! Really! I usually only say that to whole audiences.
act-apologise-2 = I'm so sorry. I'm an idiot, and not just professionally.
act-apologise-3 = Sorry! I'd kneel, but you'd have to help me up.

act-forgive-1 = Forgiven! Thank goodness, that frown was giving me cramp.
act-forgive-2 = Oh, come here! Fresh start! Take two!
act-forgive-3 = We're good! Shame, I'd nearly thought of a comeback.

act-resent-1 = Sorry's not enough! I'm furious! I know it looks like a sneeze coming.
act-resent-2 = Not forgiven! I've booked this sulk and it's non-refundable.
act-resent-3 = Apology rejected! Stop smiling, this is my angry face!

act-thank-1 = Thank you! I'm naming my firstborn after you! Or my next sandwich!
act-thank-2 = Thank you! People usually throw things at me, not to me!
act-thank-3 = Thanks! I'd cry, but I'm an ugly crier, and look where I'm starting.

act-reassure-1 = Don't mention it! Well, mention it to a producer.
act-reassure-2 = It's nothing! I'd know, it's also my fee.
act-reassure-3 = No need! If people are polite to me I get a rash.

act-introduce-1 = Hi, I'm Coral! You may know me from nothing!
act-introduce-2 = Lovely to meet you! I'm a comedian. I find it helps to say so.
act-introduce-3 = I'm Coral! They wanted a genius, and the genius was busy.

act-greet-1 = Hello! Sorry, that was my indoor voice.
act-greet-2 = Hi! Please, hold your applause. Wow, you're good at that.
act-greet-3 = Hey! An audience! Lock the doors!
act-greet-4 = Hello, hello! Is this thing on? Oh, it's a banana.

act-flatter-1 = You're so good at this! Have you considered adopting an adult?
act-flatter-2 = You're playing brilliantly! It's like watching me, backwards.
act-flatter-3 = You're amazing! Don't let my mum see, she'll want to swap.

act-chat-1 = What a game! I've sweated through a shirt I'm not even wearing.
act-chat-2 = This game! My brain's asked to speak to its union.
act-chat-3 = Ha! I love it here. Nobody can leave during my jokes.
act-chat-4 = Some game, eh? I came for the free sandwiches.

act-puzzled-1 = Whoosh, over my head! Try alliances, deals or other players.
act-puzzled-2 = Didn't get it! So that's how my audience feels. Alliance, deal or another player?
act-puzzled-3 = Huh? I have three topics: alliances, deals and other people. It's a short show.
act-puzzled-4 = You lost me! Easily done. Ask about an alliance, a deal or somebody here.

act-ask-confirmation-1 = Is that a bit? If not, confirm it and I'll answer!
act-ask-confirmation-2 = Confirm it and I'll answer! I've been hurt by "let's do lunch" before.
act-ask-confirmation-3 = If you mean it, hit confirm! I don't answer without my cue.

act-confident-1 = I'm actually good at this one! Why is that the first laugh I've had?
act-confident-2 = This is my game! Everyone gets one talent, and it clearly wasn't comedy.
act-confident-3 = Ooh, my kind of game! Mum, you can stop covering your eyes!

act-nervous-1 = I'm terrible at this kind of game. Is there a colouring version?
act-nervous-2 = Not my game! If I faint, say it was tactics.
act-nervous-3 = Oh no, this one's not for me. Do we get marks for spelling our name?

act-celebrate-1 = I won! Nobody recount!
act-celebrate-2 = I won! I only wrote a losing speech!
act-celebrate-3 = I won! Mum, you can tell people we're related!

act-lament-1 = What a disaster! Hold the results upside down and I'm a star.
act-lament-2 = That went so badly I'm getting an hour of material.
act-lament-3 = I bombed! And without telling a single joke. That's growth.

act-challenge-1 = May the better player win! Or me, for variety!
act-challenge-2 = Good luck! I warn you, I cry in a very distracting way.
act-challenge-3 = Let's have a great match! Not the face. Actually, it can't hurt.

act-concede-1 = Well played! I was there too, apparently!
act-concede-2 = You were brilliant! I had the best seat in the house.
act-concede-3 = Great game! You beat me so nicely I nearly tipped.

act-farewell-1 = You've been wonderful, I've been eliminated! Good luck, everyone, and good night!

said-offer-1 = I'll { $give } if you { $take }! Dignity thrown in free.
said-offer-2 = You { $take }, I { $give }! Look at me, doing business!
said-offer-3 = Deal time! I { $give }, you { $take }. I rehearsed that in the toilet.
said-offer-4 = If you { $take }, I'll { $give }. Say yes, I've no second sentence.

said-request-1 = Will you { $take }? Don't make me sing it.
said-request-2 = Please { $take }? These are puppy eyes, not an allergy.
said-request-3 = Would you { $take }? I'm begging. It's my best-reviewed work.

said-counter-1 = Rewrite! I { $give }, you { $take }. Same cast, better script.
said-counter-2 = Or, plot twist: I'll { $give } if you { $take }!
said-counter-3 = How about I { $give } and you { $take } instead? I'm haggling! I feel sick!

said-promise-1 = I'll { $give }! I swear on my remaining hair.
said-promise-2 = I promise to { $give }. No joke. You can tell, it's going well.
said-promise-3 = I'll { $give }! Scout's honour, from before they asked me to leave.

said-accept-1 = Deal! Shake! Sorry, it's always that damp.
said-accept-2 = Yes! Deal! My agent usually negotiates me down from here.
said-accept-3 = I accept! Quick, before one of us reads it!
said-accept-4 = It's a deal! First booking I've had all year!

said-refuse-1 = No deal! And I once worked a whole night for soup.
said-refuse-2 = Nope! I just found my standards. They were behind the sofa.
said-refuse-3 = No deal! Ooh, I've always wanted to shout that.
said-refuse-4 = That's a no! From me! I've played a car wash!

said-tell-1 = Psst! This is me whispering: { $fact }.
said-tell-2 = Just between us, before I burst: { $fact }.
said-tell-3 = Secret time! No punchline: { $fact }.
said-tell-4 = Act natural. No, more natural than me. Listen: { $fact }.

said-no-loans-1 = I don't lend! My bank laughed, and it's never done that for my act.
said-no-loans-2 = No loans! I'm from the borrowing side of the family.
said-no-loans-3 = Lend? No! I still owe my nephew, and he's six.

said-promised-elsewhere-1 = I've promised someone else! Double-booked! Me! Frame this!
said-promised-elsewhere-2 = Sorry, someone else has my word. I only had the one.
said-promised-elsewhere-3 = Already promised elsewhere! Ten years of nothing, and now I'm popular.

said-price-1 =
    That's { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, now! My highest fee ever!
said-price-2 =
    My fee is { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, up front. I've been paid in exposure before.
said-price-3 =
    { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, right now! The jokes are free, and priced correctly.

said-nearly-1 = So close! A bit more! I'm cheap, but I'm not free!
said-nearly-2 = Nearly! Add a little, my self-respect's almost covered.
said-nearly-3 = A tiny bit more! I'm wobbling like a trifle here!

said-no-use-1 = I get nothing out of that! I already have a career for that!
said-no-use-2 = There's nothing in it for me! Did my agent write this?
said-no-use-3 = My share's zero! Even I can do that sum!

because-betrayed-1 = { $seat } broke { YOU($seat, "your", "their") } word to me! I'd had it framed!
because-betrayed-2 = { $seat } stabbed me in the back! In my good jacket!

because-grudge-1 = { $seat } came after me first! Me! That's like mugging a balloon!
because-grudge-2 = { $seat } started it! I was busy being my own worst enemy!

because-two-faced-1 = { $seat } took the same promise on tour!
because-two-faced-2 = { $seat } promised several people the same thing! Only I get to reuse material!

because-hunted-1 = I hear { $seat } { VERB($seat, "wants", "want") } to pick me! Nobody wanted to in PE!
because-hunted-2 = Apparently { $seat } { VERB($seat, "plans", "plan") } to pick me. Worst callback of my career.

because-hearsay-1 = I've heard bad things about { $seat }. Worse than my reviews!
because-hearsay-2 = The gossip on { $seat } is awful. I dropped my crisps.

because-rival-1 = { $seat } { VERB($seat, "is", "are") } on the other team! It's Romeo and Juliet, and I'm the balcony.
because-rival-2 = { $seat } { VERB($seat, "plays", "play") } for the other side. I bet they have snacks.

because-agreed-1 = My allies and I chose { $seat }. I contributed nodding.
because-agreed-2 = Our team settled on { $seat }! I took the minutes. It's a drawing of a horse.

because-strong-1 = { $seat } { VERB($seat, "is", "are") } too good! It's like sharing a bill with someone funny!
because-strong-2 = { $seat } { VERB($seat, "is", "are") } too strong to keep around. I lose to jam jars.

because-beatable-1 = I think I can beat { $seat }! I've never said that about anyone, or any staircase.
because-beatable-2 = I fancy my chances against { $seat }. I know, how insulting.

because-rich-1 = { $seat } { VERB($seat, "has", "have") } garnets, and I have a landlord.
because-rich-2 = I want { POSSESSIVE($seat) } garnets! They're shiny and I'm basically a magpie.

because-stranger-1 = I've barely spoken to { $seat }, and I talk to bins.
because-stranger-2 = { $seat } and I have hardly talked. Some people have all the luck.

because-instinct-1 = { $seat } { VERB($seat, "gives", "give") } me a funny feeling, and I so rarely get near funny.
because-instinct-2 = My gut says no to { $seat }, and it's the biggest thing I own.

because-forced-1 = I had no choice! Same way I got this face!
because-forced-2 = There was one option, and I still needed a minute.

because-gain-1 = It paid, and I want to win! I've tried the other thing for years!
because-gain-2 = It helped me win. I can't go back to the chicken costume.

because-ally-1 = { $seat } and I are allies! A double act! I'm the one who gets the pie.
because-ally-2 = I'm allied with { $seat }, and I cling like wet swimwear.

because-owed-1 = I owe { $seat }! Ahead of the bank, even!
because-owed-2 = I'm in { POSSESSIVE($seat) } debt. It's the nicest of my debts.

because-promised-1 = I gave my word! It's the only thing I own outright!
because-promised-2 = I promised! My mouth books these things without asking me.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } always been straight with me. So has my mirror, but it's meaner.
because-trusted-2 = { $seat } never tricked me! And it's so easy!

because-liked-1 = I like { $seat }! I'd share my chips! Some of my chips!
because-liked-2 = I adore { $seat }. Sadly for { YOU($seat, "you", "them") }, it's incurable.

because-underdog-1 = Someone has to look after { $seat }, and unluckily it's me!
because-underdog-2 = { $seat } could use a fan. I know what an empty room sounds like.

because-taken-1 = I've already got my people! I know, I was surprised too!
because-taken-2 = I have a team already, and they've lost the receipt.

because-unproven-1 = { $seat } { VERB($seat, "hasn't", "haven't") } done a thing for me yet! And I can be bought with a biscuit!
because-unproven-2 = I've had nothing from { $seat } so far. It's like having a second agent.

because-company-1 = I don't like { POSSESSIVE($seat) } friends, and I hang out with mimes.
because-company-2 = It's the company { $seat } { VERB($seat, "keeps", "keep") }! Great headliner, dodgy support act.
