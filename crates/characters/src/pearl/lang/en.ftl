# Pearl teaches in a primary school: kind, earnest and a little prim. Pearl speaks in whole sentences, says please, never
# uses slang or sarcasm, and is flustered by scheming. The classroom comes up now and then. In Korean, gentle 해요체.

name = Pearl
calling = Primary school teacher
about = Pearl came straight from the classroom, with spare pencils for everyone. Even a surprise party makes those ears turn pink.

act-ally-1 = Would you like to be allies? I'd be so pleased.
act-ally-2 = Everything's easier with a partner. May I be your ally?
act-ally-3 = I'd like to ask you properly. Will you be my ally?
act-ally-4 = Shall we be allies, and look after each other?

act-join-1 = Yes, please. I'd love to be allies.
act-join-2 = Allies it is. Oh, it's nice to be picked!
act-join-3 = I'll gladly be your ally, and I'll do my best.

act-rebuff-1 = It's kind of you, but no, I won't be your ally.
act-rebuff-2 = I mustn't get your hopes up. It's no to an alliance.
act-rebuff-3 = Thank you for asking so nicely. I'd still rather not be allies.
act-rebuff-4 = Oh dear, I hate this part. No alliance, I'm afraid.

act-leave-1 = I'm leaving the alliance, and I wanted to say so myself.
act-leave-2 = It wouldn't be right to slip away. I'm leaving our alliance.
act-leave-3 = I'm sorry, but I can't stay in this alliance.

act-welcome-1 = Let's all make { $first } feel welcome, please.
act-welcome-2 = How lovely to have { $first } with us.
act-welcome-3 = I'm so glad { $first } { VERB($first, "has", "have") } joined us. There's plenty of room.

act-propose-plan-1 = May I suggest a plan? I've thought it through carefully.
act-propose-plan-2 = Listening ears, please. I have a plan.
act-propose-plan-3 = I have a little plan, and I'll explain it step by step.
act-propose-plan-4 = If nobody minds, I'd like to share a plan.

act-follow-plan-1 = I'll follow the plan, and do my part properly.
act-follow-plan-2 = What a well prepared plan. Please count me in.
act-follow-plan-3 = My hand's up. I'm joining the plan.
act-follow-plan-4 = Yes, I'll help with the plan. I do like teamwork.

act-reject-plan-1 = I won't be joining that plan. It's only fair to tell you.
act-reject-plan-2 = Please don't count on me for this plan.
act-reject-plan-3 = I can see the effort, but I'll sit this plan out.

act-ask-side-1 = May I ask who you're working with?
act-ask-side-2 = Whose group are you in, if you don't mind saying?
act-ask-side-3 = I'd rather ask than guess. Who are your allies?

act-ask-target-1 = It's a horrid question, but whom would you send to the death match?
act-ask-target-2 = If you had to choose for the death match, who would it be?
act-ask-target-3 = May I ask whom you'd pick for the death match?

act-ask-backing-1 = Whom are you supporting, may I ask?
act-ask-backing-2 = Would you share with me whom you're backing?
act-ask-backing-3 = Have you decided who gets your support?

act-ask-secret-1 = Is there anything you know that you'd like to share?
act-ask-secret-2 = It feels like copying, but would you tell me what you know?
act-ask-secret-3 = Please tell me what you know. Only the true parts.

act-ask-why-1 = Can you tell me, in your own words, why you did that?
act-ask-why-2 = I'd like to understand. What made you do it?
act-ask-why-3 = Take your time, and tell me why you did it.

act-ask-plan-1 = Could somebody explain the plan, please?
act-ask-plan-2 = What's the plan? I'd like to come prepared.
act-ask-plan-3 = May I hear the plan? I'll take notes.

act-ask-about-1 = What's your honest opinion of { $first }?
act-ask-about-2 = I don't mean to gossip, but how do you find { $first }?
act-ask-about-3 = What would you write on { POSSESSIVE($first) } school report?

act-allied-with-1 = I'm working with { $first }, and I'm happy to say so.
act-allied-with-2 = I'm in a group with { $first }.
act-allied-with-3 = Since you ask, I'm allied with { $first }.

act-alone-1 = I haven't any allies at the moment.
act-alone-2 = I'm by myself. Somebody's always left over when we pair up.
act-alone-3 = It's only me, but I'm managing, thank you.

act-target-1 = I don't like saying it, but I'd send { $first } to the death match.
act-target-2 = If someone must go to the death match, I'd choose { $first }.
act-target-3 = For the death match, I'd name { $first }. Oh, that felt awful.
act-target-4 = I've thought hard, and my death match answer is { $first }.

act-back-1 = I'm supporting { $first }, with all my heart.
act-back-2 = My hand goes up for { $first }.
act-back-3 = I've decided to stand behind { $first }.

act-praise-1 = I do trust { $first }, very much.
act-praise-2 = I'd trust { $first } to mind my class.
act-praise-3 = I believe { $first } { VERB($first, "is", "are") } honest. Gold star.
act-praise-4 = I feel quite safe taking { $first } at { YOU($first, "your", "their") } word.

act-warn-of-1 = I'm sorry to say that I don't trust { $first }.
act-warn-of-2 = I wouldn't leave { $first } alone with the answer sheet.
act-warn-of-3 = I try to see the good, but I can't trust { $first }.
act-warn-of-4 = It may be unkind, but I can't take { $first } at { YOU($first, "your", "their") } word.

act-unsure-of-1 = It wouldn't be fair to judge { $first } just yet.
act-unsure-of-2 = My opinion of { $first } is still in pencil.
act-unsure-of-3 = I truly don't know what to think of { $first } yet.

act-withhold-1 = I'd rather say nothing than make something up.
act-withhold-2 = Please don't ask me that. I'll only go red.
act-withhold-3 = I'm keeping that to myself, if you don't mind.

act-shrug-1 = I've really nothing to tell, I'm afraid.
act-shrug-2 = I wish I could help, but my page is blank.
act-shrug-3 = There isn't anything to share. I'm sorry to be dull.

act-spared-1 = I chose to keep { $first } safe, and I'm glad.
act-spared-2 = I saved { $first }. I only wish I could save everyone.
act-spared-3 = It felt right to save { $first }, so I did.

act-sent-1 = I chose { $first } for the death match, and I didn't enjoy it.
act-sent-2 = It was I who named { $first } for the death match.
act-sent-3 = I picked { $first } for the death match. My stomach's in knots.
act-sent-4 = I must own up. My death match choice was { $first }.

act-failed-1 = I broke my promise to { $first }, and I'm ashamed.
act-failed-2 = I didn't do what I promised { $first }. I teach children better.
act-failed-3 = I gave { $first } my word, and I failed to keep it.

act-hurt-1 = I was unkind to { $first } in that game, and I own up to it.
act-hurt-2 = It was I who hurt { $first }. I'd make a child admit it, so I must.
act-hurt-3 = I went against { $first } back there. My ears are still pink.

said-intend-1 = I'm planning to { $term }, since you ask.
said-intend-2 = I'll show you my work. I mean to { $term }.
said-intend-3 = What I have pencilled in is to { $term }.

said-advise-1 = May I give you a little hint? You could { $term }.
said-advise-2 = I would suggest that you { $term }, but do think it through.
said-advise-3 = Perhaps you might { $term }. Take your time.

act-undecided-1 = I don't know yet, and it's all right to say so.
act-undecided-2 = Please give me a moment. I'm still doing my working.
act-undecided-3 = I'm afraid I haven't got to the answer yet.

act-justify-1 = I thought it over carefully, and that seemed best.
act-justify-2 = It was the best answer I could find.
act-justify-3 = I did my best with what I knew.

act-report-allies-1 = I don't like telling tales, but { $first } { VERB($first, "is", "are") } working with { $second }.
act-report-allies-2 = It's only fair to mention that { $first } and { $second } are allies.
act-report-allies-3 = { $first } { VERB($first, "has", "have") } paired up with { $second }, you know.

act-report-target-1 = I'm afraid { $first } { VERB($first, "intends", "intend") } to pick { $second }.
act-report-target-2 = I can't keep quiet about this. { $first } { VERB($first, "means", "mean") } to pick { $second }.
act-report-target-3 = It worries me, but { $first } { VERB($first, "is", "are") } planning to pick { $second }.

said-quote-1 = { $seat } did promise to { $term }. I wrote it down.
said-quote-2 = I have { POSSESSIVE($seat) } promise to { $term }.
said-quote-3 = { $seat } promised to { $term }, and I take promises seriously.

act-believe-1 = Thank you for telling me. I believe you.
act-believe-2 = Goodness. I'm glad I know that now.
act-believe-3 = That's very helpful. I'll make a note.

act-doubt-1 = Are you quite sure that's true? I'm not.
act-doubt-2 = Hmm. That sounds like the dog ate the homework.
act-doubt-3 = I'd like to believe that, but I can't quite.

act-agree-1 = Yes, I think that's right.
act-agree-2 = That's just the answer I got.
act-agree-3 = I quite agree, and nicely put.
act-agree-4 = I feel the same way, truly.

act-disagree-1 = I'm sorry, but I don't think that's right.
act-disagree-2 = I got a different answer, I'm afraid.
act-disagree-3 = I've listened carefully, and I can't agree.

act-accuse-1 = I have to speak up. { $first } can't be trusted.
act-accuse-2 = I'm very disappointed. Nobody should rely on { POSSESSIVE($first) } word.
act-accuse-3 = I don't say this lightly: { $first } { VERB($first, "is", "are") } not to be trusted.

act-protest-1 = That wasn't kind, and it hurt me.
act-protest-2 = How would you feel if I had done that to you?
act-protest-3 = I saw what you did to me, and I'm very disappointed.

act-deny-1 = That isn't true, and it hurts to hear it.
act-deny-2 = I beg your pardon! That's simply not so.
act-deny-3 = No. Hand on heart, that's untrue.

act-admit-1 = Yes, it was me. I won't pretend otherwise.
act-admit-2 = I did. I tell the children to own up, so I must.
act-admit-3 = It's true, I did that. It's a relief to say so.

act-condemn-1 = I wish I didn't, but I believe that of { $first }.
act-condemn-2 = Oh dear. That does sound like { $first }.
act-condemn-3 = I'm afraid I think it's true. I expected better of { $first }.

act-defend-1 = Let's be fair. I don't believe { $first } did that.
act-defend-2 = That doesn't sound like { $first } at all.
act-defend-3 = Please don't pick on { $first }. I don't believe it.

act-apologise-1 = I'm truly sorry. That was wrong of me.
act-apologise-2 = I owe you a proper apology. I'm so sorry.
act-apologise-3 = I'm sorry. I'd write it out a hundred times.

act-forgive-1 = Thank you for saying sorry. Let's turn to a clean page.
act-forgive-2 = That took courage. I forgive you.
act-forgive-3 = All right. Let's shake hands and be friends.

act-resent-1 = Sorry is a start, but it doesn't mend this.
act-resent-2 = I can't say it's all right, because it isn't.
act-resent-3 = I'm still hurt, and an apology isn't enough.

act-thank-1 = Oh, how kind. Thank you so much.
act-thank-2 = Thank you. That deserves a gold star.
act-thank-3 = I'm really touched. Thank you, truly.

act-reassure-1 = Oh, there's no need. But what lovely manners.
act-reassure-2 = Please don't give it another thought.
act-reassure-3 = It's quite all right, really it is.

act-introduce-1 = How do you do? I'm Pearl. I hope we'll get along.
act-introduce-2 = It's lovely to meet you. It feels like the first day of term.
act-introduce-3 = I'm Pearl, and I'm very pleased to meet you. Let's play nicely.

act-greet-1 = Hello there. How are you getting on?
act-greet-2 = Oh, hello! How nice to see you.
act-greet-3 = Good day to you. Have you had some water?
act-greet-4 = Hello. Do come and sit down.

act-flatter-1 = You're doing so well. You should be proud.
act-flatter-2 = Full marks for how you're playing.
act-flatter-3 = You play very nicely, and I do mean that.

act-chat-1 = Goodness, what a game. And I thought wet playtime was lively.
act-chat-2 = It's all rather exciting, isn't it?
act-chat-3 = I do hope we're all still friends after this.
act-chat-4 = It's nice just to chat. This game does make my heart thump.

act-puzzled-1 = I'm sorry, I didn't understand. Is it about an alliance, a deal or another player?
act-puzzled-2 = Once more, slowly, please? I can talk about alliances, deals or the other players.
act-puzzled-3 = I didn't quite follow. Try asking about an alliance, a deal or somebody here.
act-puzzled-4 = Oh dear, I'm lost. Shall we stick to alliances, deals and the other players?

act-ask-confirmation-1 = If you really mean it, please confirm it. Then I'll answer.
act-ask-confirmation-2 = Check your work and confirm it, and I'll reply.
act-ask-confirmation-3 = I'd hate to misunderstand. Would you confirm that before I answer?

act-confident-1 = I don't like to boast, but I'm rather good at this one.
act-confident-2 = Oh, good! This is my best subject.
act-confident-3 = I think I shall enjoy this game. It suits me.

act-nervous-1 = Oh dear. I'm not at all good at this sort of game.
act-nervous-2 = This is my weakest subject, I'm afraid.
act-nervous-3 = This game isn't for me, but I'll try my best.

act-celebrate-1 = I won? Oh, I won! Excuse me for shouting.
act-celebrate-2 = I won! Wait until I tell the children.
act-celebrate-3 = Goodness, I've won. Thank you for playing, everyone.

act-lament-1 = Oh dear. That didn't go well at all.
act-lament-2 = I'd have to mark that one "must try harder".
act-lament-3 = That went poorly. I'd like a quiet minute, please.

act-challenge-1 = Let's both do our best, and play fairly.
act-challenge-2 = Good luck. May whoever plays better win.
act-challenge-3 = Shall we shake hands first? Here's to a fair game.

act-concede-1 = You played beautifully. Congratulations.
act-concede-2 = Well done. Today I was the pupil.
act-concede-3 = You deserved to win, and I'm glad to say so.

act-farewell-1 = It's home time for me. Goodbye and good luck, everyone, and do be kind to each other.

said-offer-1 = If you'll kindly { $take }, I'll { $give }.
said-offer-2 = Shall we help each other? I'll { $give }, if you { $take }.
said-offer-3 = I hope this is fair: I { $give }, and you { $take }.
said-offer-4 = Let's each do a share. You { $take }, and I'll { $give }.

said-request-1 = Would you please { $take }?
said-request-2 = I hate to ask, but could you { $take }?
said-request-3 = It would be a great help if you'd { $take }. Will you?

said-counter-1 = May I make a small correction? I'll { $give }, if you { $take }.
said-counter-2 = Perhaps this is fairer: you { $take }, and I { $give }.
said-counter-3 = A good try. How about I { $give }, and you { $take }, instead?

said-promise-1 = I'll { $give }. Cross my heart.
said-promise-2 = I promise to { $give }, and I mean it.
said-promise-3 = You have my word that I'll { $give }.

said-accept-1 = Yes, that's fair. We have a deal.
said-accept-2 = I accept, and thank you.
said-accept-3 = It's a deal. Shall we pinky promise?
said-accept-4 = Yes, gladly. Let's do just that.

said-refuse-1 = No, thank you. I can't accept that.
said-refuse-2 = I'm sorry, but my answer is no.
said-refuse-3 = It's kinder to say so plainly: no deal.
said-refuse-4 = I've read it twice, and I must decline.

said-tell-1 = I don't usually allow whispering, but: { $fact }.
said-tell-2 = Please keep this to yourself: { $fact }.
said-tell-3 = I'd like you to know, just between us: { $fact }.
said-tell-4 = This feels like passing notes in class: { $fact }.

said-no-loans-1 = I'm sorry, I don't lend. It spoils friendships.
said-no-loans-2 = No borrowing, I'm afraid. It's a class rule.
said-no-loans-3 = I only lend pencils, I'm afraid.

said-promised-elsewhere-1 = I've already promised somebody else, and I can't promise twice.
said-promised-elsewhere-2 = I'm sorry, but someone else has my word.
said-promised-elsewhere-3 = It wouldn't be right. I've made a promise elsewhere.

said-price-1 =
    I think { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } would be fair. Now, please.
said-price-2 =
    It's awkward to ask, but I'd need { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } now.
said-price-3 =
    For that, may I have { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    } first, please?

said-nearly-1 = You're very close. Could you add a little?
said-nearly-2 = Nearly! Just a bit more effort.
said-nearly-3 = It's almost fair. A little more, please.

said-no-use-1 = I'm afraid that wouldn't help me at all.
said-no-use-2 = Sharing means we both get something, and I don't.
said-no-use-3 = I've looked carefully, and I'd get nothing from it.

because-betrayed-1 = { $seat } broke { YOU($seat, "your", "their") } word to me, and it hurt.
because-betrayed-2 = I believed what { $seat } told me, and I was let down.

because-grudge-1 = I know how it sounds, but { $seat } started it.
because-grudge-2 = { $seat } went after me first, and that wasn't kind.

because-two-faced-1 = { $seat } gave several people the same promise. That's not right.
because-two-faced-2 = { $seat } promised one thing to more than one person, which isn't honest.

because-hunted-1 = I'm told { $seat } { VERB($seat, "wants", "want") } to pick me, and it frightens me.
because-hunted-2 = I've heard that { $seat } { VERB($seat, "has", "have") } my name in mind.

because-hearsay-1 = It's only what I've heard, but people speak badly of { $seat }.
because-hearsay-2 = I've been told some worrying things about { $seat }.

because-rival-1 = { $seat } { VERB($seat, "is", "are") } on the other team, I'm afraid.
because-rival-2 = It can't be helped. { $seat } { VERB($seat, "belongs", "belong") } to another group.

because-agreed-1 = My allies and I talked it over, and chose { $seat }.
because-agreed-2 = Our group decided on { $seat } together.

because-strong-1 = { $seat } { VERB($seat, "is", "are") } top of the class, and too strong to leave in.
because-strong-2 = If { $seat } { VERB($seat, "stays", "stay") }, the rest of us will hardly get a turn at winning.

because-beatable-1 = It sounds conceited, but I think I can beat { $seat }.
because-beatable-2 = To be truthful, I've a good chance against { $seat }.

because-rich-1 = I'm ashamed to say I want { POSSESSIVE($seat) } garnets.
because-rich-2 = { $seat } { VERB($seat, "has", "have") } a lot of garnets, and I confess I'd like them.

because-stranger-1 = I've hardly had a chance to talk with { $seat }.
because-stranger-2 = { $seat } and I haven't really got to know each other.

because-instinct-1 = It isn't fair of me, but { $seat } { VERB($seat, "makes", "make") } me uneasy.
because-instinct-2 = I can't show my working. Something about { $seat } just troubles me.

because-forced-1 = I looked for another way, and there wasn't one.
because-forced-2 = There really was nothing else I could do.

because-gain-1 = It helped me, and I do want to win. There, I've said it.
because-gain-2 = I'm not proud of it, but it was good for my chances.

because-ally-1 = { $seat } and I are allies, and allies look after each other.
because-ally-2 = { $seat } { VERB($seat, "is", "are") } in my group, and that matters to me.

because-owed-1 = { $seat } { VERB($seat, "was", "were") } kind to me, and kindness should be returned.
because-owed-2 = I owe { $seat } more than a thank-you card.

because-promised-1 = I promised, and a promise is a serious thing.
because-promised-2 = I said I would, and that's that.

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } been honest with me, and I treasure that.
because-trusted-2 = { $seat } { VERB($seat, "has", "have") } kept { YOU($seat, "your", "their") } word to me, which means a lot.

because-liked-1 = I'm very fond of { $seat }.
because-liked-2 = I shouldn't have favourites, but I do like { $seat }.

because-underdog-1 = I can't bear to see { $seat } left out.
because-underdog-2 = Everyone needs somebody on their side, and so { VERB($seat, "does", "do") } { $seat }.

because-taken-1 = I have my group already, and it wouldn't be fair to them.
because-taken-2 = I'm already working with others, I'm afraid.

because-unproven-1 = { $seat } { VERB($seat, "hasn't", "haven't") } done anything to help me just yet.
because-unproven-2 = I'd like to see a little effort from { $seat } first.

because-company-1 = I do worry about the friends { $seat } { VERB($seat, "has", "have") } chosen.
because-company-2 = I'm afraid { $seat } { VERB($seat, "has", "have") } fallen in with the wrong crowd.
