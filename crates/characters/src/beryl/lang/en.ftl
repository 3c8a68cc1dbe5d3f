# Beryl is 21, bright and excitable. She gasps, doubles words and takes people at their word, but her no is firm.
# Her comparisons come from the stage and the practice room. Korean: lively 해요체.

name = Beryl
calling = Idol singer
about = An idol singer of 21, toughened by years in the practice room. Every whisper she hears is the biggest news of her life.

act-ally-1 = Ooh, be my ally! Please? We'd be so good together!
act-ally-2 = You and me, allies, like a duet! What do you say?
act-ally-3 = Okay, deep breath. Do you want to be allies with me?
act-ally-4 = Wait, wait, before you go! Can we be allies?

act-join-1 = Really? Me? Yes! We're allies!
act-join-2 = Allies, yes! This feels like debut day!
act-join-3 = Yes, yes, yes to the alliance! I'll work so hard!

act-rebuff-1 = Ah, I hate saying no! But no, I won't be your ally.
act-rebuff-2 = An alliance? Oh! Sorry, sorry, it's a no.
act-rebuff-3 = I'm not joining this lineup. No alliance, sorry!
act-rebuff-4 = Nope, no alliance! And puppy eyes won't work on me.

act-leave-1 = I'm leaving the alliance. And I'm not going to cry about it!
act-leave-2 = Big announcement! I'm quitting the group. This alliance, I mean.
act-leave-3 = My heart's pounding, but I've decided. I'm out of this alliance.

act-welcome-1 = Aah, { $first } { VERB($first, "is", "are") } with us! I'm so happy!
act-welcome-2 = New member! Everybody scream for { $first }!
act-welcome-3 = We got { $first }! Group hug, right now!

act-propose-plan-1 = Oh! Oh! I've got a plan! Listen!
act-propose-plan-2 = Okay, huddle up! Here's our choreography.
act-propose-plan-3 = Don't look so surprised, but I have a plan!
act-propose-plan-4 = I just gave myself goosebumps. Hear this plan!

act-follow-plan-1 = Wow, that plan's genius! I'm in!
act-follow-plan-2 = I'm in on the plan! I learn my steps fast.
act-follow-plan-3 = A real plan! Me too, me too, I'm in!
act-follow-plan-4 = Okay! Following the plan, full energy!

act-reject-plan-1 = Eek, no. I'm not doing that plan.
act-reject-plan-2 = I'm sitting this number out. Do the plan without me!
act-reject-plan-3 = Sorry! I'm out of the plan, and I really mean it.

act-ask-side-1 = Wait, who are you teamed up with? Tell me, tell me!
act-ask-side-2 = So who's in your group?
act-ask-side-3 = I'm dying to know! Who's on your side?

act-ask-target-1 = Scary question! Who would you send to the death match?
act-ask-target-2 = Whisper it to me. Who's your death match pick?
act-ask-target-3 = Okay, I'm bracing myself. Who do you want in the death match?

act-ask-backing-1 = Who's your number one? Who are you backing?
act-ask-backing-2 = Ooh, who's getting your support?
act-ask-backing-3 = Come on, spill! Who are you getting behind?

act-ask-secret-1 = Do you know something? Ooh, tell me!
act-ask-secret-2 = Give me a spoiler! What do you know?
act-ask-secret-3 = I love secrets! What have you got?

act-ask-why-1 = Wait, what? Why would you do that?
act-ask-why-2 = My jaw's on the floor! What made you do it?
act-ask-why-3 = No, seriously, look at me. Why did you do it?

act-ask-plan-1 = So what do we do? Is there a plan?
act-ask-plan-2 = Teach me the steps! What's our plan?
act-ask-plan-3 = Ready, ready! Just tell me the plan!

act-ask-about-1 = Ooh, what about { $first }? What do you think?
act-ask-about-2 = Okay, honest review of { $first }! Go!
act-ask-about-3 = I'm so curious! How do you feel about { $first }?

act-allied-with-1 = I'm teamed up with { $first }! Isn't that great?
act-allied-with-2 = My group? It's me and { $first }!
act-allied-with-3 = Oh, that's easy! I've got { $first } on my side!

act-alone-1 = I'm a solo act right now!
act-alone-2 = It's just me! No allies. Can you believe it?
act-alone-3 = All by myself! It's fine, I'm tough.

act-target-1 = Aah, this is awful! I'd send { $first } to the death match.
act-target-2 = For the death match? I say { $first }. There, I said it!
act-target-3 = I can be scary too! My death match pick would be { $first }.
act-target-4 = If I'm casting the death match, the part goes to { $first }.

act-back-1 = I'm backing { $first }, light stick and all!
act-back-2 = I'm behind { $first } all the way! Front row, screaming!
act-back-3 = My support goes to { $first }! Woo!

act-praise-1 = I trust { $first } so, so much!
act-praise-2 = I'd trust { $first } with my phone. Unlocked!
act-praise-3 = Oh, { $first } { VERB($first, "is", "are") } the real thing! Total trust!
act-praise-4 = I'd do a trust fall with { $first } right off the stage!

act-warn-of-1 = I don't trust { $first }. And that's me saying it!
act-warn-of-2 = Eek, not { $first }! I've got zero trust there.
act-warn-of-3 = With { $first }, it all feels like lip sync. I don't trust it!
act-warn-of-4 = I feel so mean! But I just can't trust { $first }.

act-unsure-of-1 = Umm, I keep changing my mind about { $first }!
act-unsure-of-2 = I've only seen the teaser for { $first }. Can't tell yet!
act-unsure-of-3 = Do I trust { $first }? Do I not? Aah, I don't know yet!

act-withhold-1 = Nope! Lips zipped!
act-withhold-2 = No spoilers! I'm not telling.
act-withhold-3 = Aah, don't ask me that! I'm keeping it to myself.

act-shrug-1 = Huh? I've got nothing to tell! Really!
act-shrug-2 = I wish I had news! There's nothing.
act-shrug-3 = Nothing to share! They'll cut this bit for sure.

act-spared-1 = I saved { $first }! Aah, my heart!
act-spared-2 = I picked { $first } to save, and I'm proud of it!
act-spared-3 = I wanted an encore from { $first }, so that's who I saved!

act-sent-1 = I picked { $first } for the death match. My hands are shaking!
act-sent-2 = Yes, I chose { $first } for the death match. Me! I did that!
act-sent-3 = My death match pick was { $first }. I'm not going to cry.
act-sent-4 = I named { $first } for the death match. The show goes on!

act-failed-1 = I broke my promise to { $first }. Aah, I feel awful!
act-failed-2 = I gave { $first } my word and didn't keep it. No excuses.
act-failed-3 = Confession time! I didn't do what I promised { $first }.

act-hurt-1 = Aah, I went after { $first } in that game! I really did!
act-hurt-2 = Okay, okay! I was mean to { $first } back there!
act-hurt-3 = That thing that happened to { $first }? That was me!

said-intend-1 = Ooh, spoiler! I'm going to { $term }!
said-intend-2 = Okay, okay, so! I'll { $term }!
said-intend-3 = I've got my choreography! I'm going to { $term }!

said-advise-1 = Ooh, ooh! I think you should { $term }!
said-advise-2 = Me? You're asking me? I'd { $term }!
said-advise-3 = Deep breath, and { $term }! You've got this!

act-undecided-1 = Aah, I don't know yet! I don't know!
act-undecided-2 = Wait, wait! I'm still thinking!
act-undecided-3 = My mind's gone blank! Like forgetting the lyrics!

act-justify-1 = It looked like the best move! Really, really!
act-justify-2 = I thought so hard, and that's what came out!
act-justify-3 = It felt right, so I went for it, full out!

act-report-allies-1 = Oh my gosh, { $first } { VERB($first, "is", "are") } teamed up with { $second }!
act-report-allies-2 = Secret duet! It's { $first } and { $second }, working together!
act-report-allies-3 = Guess what! { $first } and { $second } are on the same side!

act-report-target-1 = Oh no, oh no! { $first } { VERB($first, "wants", "want") } to pick { $second }!
act-report-target-2 = Spoiler alert! { $first } { VERB($first, "is", "are") } planning to pick { $second }!
act-report-target-3 = I've got chills! { $first } { VERB($first, "is", "are") } going to pick { $second }!

said-quote-1 = But { $seat } promised to { $term }! Really, truly promised!
said-quote-2 = I got a promise from { $seat }, to { $term }!
said-quote-3 = Listen, listen! { $seat } gave me { YOU($seat, "your", "their") } word to { $term }!

act-believe-1 = No way! Really? I'm so glad you told me!
act-believe-2 = Oh my gosh, goosebumps! That's so good to know!
act-believe-3 = Whoa! Okay, I'm memorising that like lyrics!

act-doubt-1 = Whaaat? Even I can't believe that one!
act-doubt-2 = Wait, is this a prank show? I don't buy it!
act-doubt-3 = Huh? No way. That doesn't sound right!

act-agree-1 = Yes! Exactly! That!
act-agree-2 = Oh my gosh, I think so too!
act-agree-3 = Agreed! We're in perfect harmony!
act-agree-4 = Totally! Both hands up!

act-disagree-1 = Huh? No, I don't think so at all!
act-disagree-2 = That sounds off key to me. I disagree!
act-disagree-3 = Um, hand up! I really don't agree.

act-accuse-1 = I'm so shocked! Nobody should trust { $first }!
act-accuse-2 = Give me the mic. { $first } can't be trusted!
act-accuse-3 = I won't just smile through this. There's no trusting { $first }!

act-protest-1 = Hey! That was me you did that to!
act-protest-2 = Ow, ow, ow! How could you?
act-protest-3 = Wow. Wow! I am so not forgetting that!

act-deny-1 = What? No! That's so not true!
act-deny-2 = Official statement: that rumour is false!
act-deny-3 = Me? No, no, no! That's all wrong!

act-admit-1 = Aah, okay! Yes! It was me!
act-admit-2 = I did it. I'm not hiding behind my manager.
act-admit-3 = It's true, I did. My face is so red right now!

act-condemn-1 = Oh my gosh, { $first } did that? I believe it!
act-condemn-2 = Wow. I believe it, and I'm so disappointed in { $first }!
act-condemn-3 = I believe every word! How could { $first }?

act-defend-1 = No way! { $first } would never!
act-defend-2 = That's just a nasty rumour about { $first }! I don't believe it!
act-defend-3 = Hey, leave { $first } alone! I don't believe that one!

act-apologise-1 = I'm sorry! I'm so, so sorry!
act-apologise-2 = I'm sorry! This is me doing my deepest bow!
act-apologise-3 = Aah, I feel terrible. I'm really sorry!

act-forgive-1 = Aww, okay! I forgive you! Fresh start!
act-forgive-2 = Forgiven! Let's take it from the top!
act-forgive-3 = Stop, you'll make me cry! Okay, we're good.

act-resent-1 = No. That really hurt, and sorry doesn't fix it.
act-resent-2 = I'm nice, but I'm not that nice. Not forgiven!
act-resent-3 = Just sorry? That's it? I'm still mad!

act-thank-1 = For me? Really? Thank you, thank you!
act-thank-2 = Thank you! You're going in my award speech!
act-thank-3 = Aah, I'm tearing up! Thank you so much!

act-reassure-1 = Oh, stop! It's totally fine!
act-reassure-2 = No, no, don't even worry about it!
act-reassure-3 = Aww, no need! Have a finger heart!

act-introduce-1 = Two, three! Hello, I'm Beryl! So happy to meet you!
act-introduce-2 = Wow, I'm really here! It's so nice to meet you!
act-introduce-3 = Nice to meet you! I'm nervous, but the good kind!

act-greet-1 = Hi, hi, hi!
act-greet-2 = Oh! Hello! You made me jump!
act-greet-3 = Hiii! I'm waving with both hands!
act-greet-4 = Mic check! Hello, hello!

act-flatter-1 = Whoa, how are you this good?
act-flatter-2 = You're playing so well! I'm joining your fan club!
act-flatter-3 = You're amazing at this! Like, actually amazing!

act-chat-1 = This place is wild! My heart can't keep up!
act-chat-2 = Honestly, this is more intense than a live broadcast!
act-chat-3 = Is anyone else starving? Thinking is such a workout!
act-chat-4 = Aah, I'm having so much fun! And I'm terrified!

act-puzzled-1 = Huh? I'm lost! Can we talk alliances, deals or other players?
act-puzzled-2 = Wait, what? Try me on an alliance, a deal or another player!
act-puzzled-3 = That wasn't in rehearsal! Ask me about alliances, deals or somebody here!
act-puzzled-4 = Sorry, my brain just froze! Alliances, deals and players, those I can do!

act-ask-confirmation-1 = Wait, for real? Confirm it and I'll answer!
act-ask-confirmation-2 = Was that a rehearsal? Confirm it, then I'll answer!
act-ask-confirmation-3 = Ooh! If you mean it, hit confirm! Then I'll reply!

act-confident-1 = Oh! Oh! I'm actually good at this one!
act-confident-2 = This game's my stage! Watch me!
act-confident-3 = Yes! My kind of game! Don't let the smile fool anyone!

act-nervous-1 = Oh no. Oh no, no. I'm so bad at this kind!
act-nervous-2 = Years of training, and none of it was for this!
act-nervous-3 = Eek, not my game! I'm still going to try!

act-celebrate-1 = I won? I won! Aaah!
act-celebrate-2 = I won! Somebody cue the confetti!
act-celebrate-3 = Mum, are you watching? I won!

act-lament-1 = Aah, that was a disaster! Can we cut that part?
act-lament-2 = That went so badly! I'm not crying, it's the lights.
act-lament-3 = Ouch. That was awful. Okay, chin up, me!

act-challenge-1 = Let's both give it everything! Best player wins!
act-challenge-2 = I'm shaking, but I never freeze on stage. Good luck!
act-challenge-3 = Don't go easy on me, okay? Let's have a great match!

act-concede-1 = Wow, you were so good! You got me!
act-concede-2 = That stage was yours. I'm clapping, really!
act-concede-3 = Aah, it stings! But you played great!

act-farewell-1 = I said I wouldn't cry! Bye, everyone, and good luck! This was Beryl!

said-offer-1 = Ooh, idea! I'll { $give }, and you { $take }! Deal?
said-offer-2 = If you { $take }, I'll { $give }! Pinky swear!
said-offer-3 = Let's collab! I'll { $give } if you'll { $take }!
said-offer-4 = Okay, business face! You agree to { $take }, and I'll { $give }.

said-request-1 = Will you { $take }? Please, please?
said-request-2 = Huge favour! Could you { $take }?
said-request-3 = Okay, being brave and asking! Would you { $take }?

said-counter-1 = Wait, wait! What if I { $give }, and you { $take }?
said-counter-2 = Remix! I'll { $give } if you'll { $take }!
said-counter-3 = Hey, I can bargain too! You { $take }, and I'll { $give }.

said-promise-1 = I'll { $give }! Pinky promise!
said-promise-2 = I swear on my mic, I'll { $give }!
said-promise-3 = I'll { $give }! Really, really!

said-accept-1 = Deal! Yay! High five!
said-accept-2 = Yes! It's a deal! Where do I autograph?
said-accept-3 = Ooh, yes, I'll take it!
said-accept-4 = Deal, deal, deal! I feel so grown up!

said-refuse-1 = Aah, sorry! No deal!
said-refuse-2 = Nope! I'm not signing that one!
said-refuse-3 = Umm, no. Wow, I said no! No deal!
said-refuse-4 = I'm smiling, but the answer's no!

said-tell-1 = Okay, don't scream, but { $fact }!
said-tell-2 = Psst! Just for you: { $fact }!
said-tell-3 = Is my mic off? Good. So, { $fact }!
said-tell-4 = Aah, I can't hold it in! Keep this quiet: { $fact }!

said-no-loans-1 = No lending! My mum would be so mad!
said-no-loans-2 = A loan? Eek, no, I don't do those!
said-no-loans-3 = Sorry! My manager says never lend, so I don't!

said-promised-elsewhere-1 = Oh no, I already promised somebody else!
said-promised-elsewhere-2 = Aah, I'm booked! Someone else has my word.
said-promised-elsewhere-3 = I can't! I've pinky sworn with someone else!

said-price-1 =
    My fee for that is { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, right now!
said-price-2 =
    Okay, being tough! { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, up front!
said-price-3 =
    Ooh, that'll be { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }! Now, please!

said-nearly-1 = Aah, so close! Just a teeny bit more?
said-nearly-2 = Almost! Take it up one more note!
said-nearly-3 = Ooh, I'm wobbling! Add a little something!

said-no-use-1 = Wait a second. I don't get anything out of that!
said-no-use-2 = Hey, where's my part? There's nothing for me in this!
said-no-use-3 = Um, I checked twice, and that doesn't help me at all!

because-betrayed-1 = I believed { $seat }, and { YOU($seat, "you", "they") } broke { YOU($seat, "your", "their") } word!
because-betrayed-2 = { $seat } gave me { YOU($seat, "your", "their") } word, and it was all fake!

because-grudge-1 = { $seat } started it! And I bite back!
because-grudge-2 = { $seat } went after me first, and it really hurt!

because-two-faced-1 = { $seat } made the same promise to different people! Who does that?
because-two-faced-2 = { $seat } handed out one promise like flyers at a concert!

because-hunted-1 = I heard { $seat } { VERB($seat, "wants", "want") } to pick me! Me!
because-hunted-2 = Apparently { $seat } { VERB($seat, "is", "are") } planning to pick me! I nearly fainted!

because-hearsay-1 = The things I've heard about { $seat }! So bad!
because-hearsay-2 = There's a bad rumour about { $seat }, and I gasped!

because-rival-1 = { $seat } { VERB($seat, "is", "are") } in a rival group!
because-rival-2 = I mean, { $seat } { VERB($seat, "is", "are") } on the other team!

because-agreed-1 = My allies and I picked { $seat } together!
because-agreed-2 = We had a group meeting, and my team chose { $seat }!

because-strong-1 = { $seat } { VERB($seat, "is", "are") } way too good to keep around! It's scary!
because-strong-2 = Nobody else gets to top the chart while { $seat } { VERB($seat, "is", "are") } here!

because-beatable-1 = Honestly? I think I can take { $seat }!
because-beatable-2 = One on one with { $seat }, I think I'd win! I'm tougher than I look!

because-rich-1 = { $seat } { VERB($seat, "has", "have") } all those sparkly garnets, and I want them!
because-rich-2 = I keep staring at { POSSESSIVE($seat) } garnets! I want them so much!

because-stranger-1 = I've barely even talked to { $seat }!
because-stranger-2 = { $seat } and I are still at the awkward bowing stage!

because-instinct-1 = I get a weird little shiver around { $seat }!
because-instinct-2 = Something about { $seat } feels off beat to me!

because-forced-1 = There was nothing else I could do! Really!
because-forced-2 = I looked and looked, and there was no other way!

because-gain-1 = It helped me! I came to win too, okay?
because-gain-2 = It paid off, and I'm not here just to look cute!

because-ally-1 = { $seat } and I are in the same group! Allies!
because-ally-2 = I'm allies with { $seat }, and that's a big deal to me!

because-owed-1 = { $seat } helped me, and I'm so grateful! I owe { YOU($seat, "you", "them") }!
because-owed-2 = I owe { $seat }! That's a thank you in my album notes!

because-promised-1 = I promised! And a promise is a promise!
because-promised-2 = I gave my word, and to me that's a pinky swear!

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } been so honest with me!
because-trusted-2 = With me, { $seat } { VERB($seat, "has", "have") } never faked a single note!

because-liked-1 = I just like { $seat } so much!
because-liked-2 = I'm kind of a fan of { $seat }!

because-underdog-1 = Somebody's got to cheer for { $seat }!
because-underdog-2 = I can't just leave { $seat } out in the cold!

because-taken-1 = I've already got my group!
because-taken-2 = I have my people already, and I'm so attached!

because-unproven-1 = I mean, { $seat } { VERB($seat, "hasn't", "haven't") } actually done anything for me yet!
because-unproven-2 = I'm still waiting for { $seat } to pass my audition!

because-company-1 = It's who { $seat } { VERB($seat, "hangs", "hang") } out with! Yikes!
because-company-2 = I really don't like the lineup around { $seat }!
