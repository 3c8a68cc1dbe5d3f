# Zircon is an auctioneer: rapid patter, words said twice or three times, and a showman's delight in a bargain. Everything
# has a price, and any listener is a full saleroom. In Korean, a booming 합니다체.

name = Zircon
calling = Auctioneer
about = An auctioneer who could sell a room its own chairs. Has never heard a final offer that sounded quite final.

act-ally-1 = One ally, fine condition, hardly used, and it's me! Do I hear a yes?
act-ally-2 = You, me, an alliance! Bargain of the day, what do you say?
act-ally-3 = Step up, step up, I'm in the market for an ally! Will you have me?
act-ally-4 = Team up with me, friend, and I'll throw in the charm for free!

act-join-1 = Sold! You've got yourself an ally!
act-join-2 = Allies, yes, allies, and what a bargain you're getting!
act-join-3 = Yes, yes and yes! Partners, and open for business!

act-rebuff-1 = An alliance? No sale, friend, no sale!
act-rebuff-2 = Lovely pitch, lovely, but I'm not buying this alliance!
act-rebuff-3 = Allies? Going, going, and no, I'm afraid not!
act-rebuff-4 = My paddle stays down! No alliance for me!

act-leave-1 = Going, going, gone! That's me, out of this alliance!
act-leave-2 = I'm leaving the alliance, folks! Back on the open market!
act-leave-3 = Shutters down, stall packed, I'm quitting this alliance!

act-welcome-1 = A big hand for { $first }! What an addition, what an addition!
act-welcome-2 = We've landed { $first }, and up goes the value of the whole collection!
act-welcome-3 = Make room, make room, { $first } { VERB($first, "is", "are") } with us, and I'm delighted!

act-propose-plan-1 = Gather round, gather round, have I got a plan for you!
act-propose-plan-2 = Next lot: one plan, freshly made! Take a look at this!
act-propose-plan-3 = A plan, folks, a beauty, and listening is absolutely free!
act-propose-plan-4 = Eyes front, ears open, here comes my plan!

act-follow-plan-1 = Sold on the plan! Put me down!
act-follow-plan-2 = Paddle up, way up! I'm in on that plan!
act-follow-plan-3 = Fine plan, handsome plan, I'll take a share!
act-follow-plan-4 = I'm in, I'm in, and cheap at the price!

act-reject-plan-1 = That plan? Not buying, not bidding, not in!
act-reject-plan-2 = Pass on the plan! Next lot, please!
act-reject-plan-3 = Sell that plan to someone else, friend, I'm out!

act-ask-side-1 = Who's snapped you up, then? Who are you teamed with?
act-ask-side-2 = Names, names, give me names! Who's on your side?
act-ask-side-3 = Come now, who are your partners in this business?

act-ask-target-1 = Who's for the death match? Do I hear a name?
act-ask-target-2 = One ticket to the death match! Who would you hand it to?
act-ask-target-3 = Quick now, first name in your head, who would you send to the death match?

act-ask-backing-1 = Who's your money on, friend? Who are you backing?
act-ask-backing-2 = Your support, a fine item! Who's getting it?
act-ask-backing-3 = Speak up for the back row, who are you behind?

act-ask-secret-1 = What do you know, what do you know? Let's see the goods!
act-ask-secret-2 = Any information in the back room? Bring it out!
act-ask-secret-3 = Tell me what you know, friend, and then a little more!

act-ask-why-1 = Why, why, why? What made you do it?
act-ask-why-2 = Stop the sale! What did you do that for?
act-ask-why-3 = Now what was the thinking there? Go on, sell it to me!

act-ask-plan-1 = The plan, the plan, who's got the plan?
act-ask-plan-2 = So what's the scheme? Give me the pitch!
act-ask-plan-3 = Off with the dust sheet, let's see this plan!

act-ask-about-1 = Give me your appraisal of { $first }! Genuine or fake?
act-ask-about-2 = Next up, { $first }! What's your opinion, high or low?
act-ask-about-3 = Quick, quick, how do you rate { $first }?

act-allied-with-1 = I'm in business with { $first }, and proud to advertise it!
act-allied-with-2 = Snapped up, friend, snapped up! I'm allied with { $first }!
act-allied-with-3 = I come as a set with { $first }!

act-alone-1 = No allies! Sole trader, that's me!
act-alone-2 = On my own and still on the shelf, can you believe it?
act-alone-3 = Just me, myself and this magnificent voice!

act-target-1 = My pick for the death match? Drum roll, drum roll, it's { $first }!
act-target-2 = Death match going once, going twice, to { $first }, if I had my way!
act-target-3 = One name, one name only! I'd send { $first } to the death match!
act-target-4 = I'll open the bidding: { $first } for the death match!

act-back-1 = My money's on { $first }! That's who I'm backing!
act-back-2 = I'm behind { $first }, loud and proud, mostly loud!
act-back-3 = And my support goes to { $first }! Lucky, lucky!

act-praise-1 = { $first } { VERB($first, "is", "are") } the genuine article! I trust { YOU($first, "you", "them") }!
act-praise-2 = Solid gold, hallmarked, trustworthy, that's { $first }!
act-praise-3 = Do I trust { $first }? I do, I do, I do!
act-praise-4 = I'd let { $first } mind my cash box, and I love that box!

act-warn-of-1 = Buyer beware! I don't trust { $first }!
act-warn-of-2 = Trust { $first }? Not at half price, not for free!
act-warn-of-3 = I'd count my fingers after shaking hands with { $first }!
act-warn-of-4 = Lovely polish on { $first }, but I don't trust what's under it!

act-unsure-of-1 = { $first }? Could be treasure, could be tin, can't say yet!
act-unsure-of-2 = I'm still appraising { $first }! No estimate so far!
act-unsure-of-3 = Up, down, up, down, I can't settle on { $first }!

act-withhold-1 = Ah, that one's not for sale! My lips are sealed!
act-withhold-2 = I'll talk all day, friend, but not about that!
act-withhold-3 = Private collection! No viewings, no answers!

act-shrug-1 = Nothing to tell! Shelves bare, stockroom empty!
act-shrug-2 = Nothing, not a thing, and imagine how that pains me!
act-shrug-3 = If I had a story, I'd be selling it! There isn't one!

act-spared-1 = Saved! { $first }, by me, and what a fine choice!
act-spared-2 = One rescue, and I awarded it to { $first }!
act-spared-3 = Who did I save? { $first }, folks, { $first }!

act-sent-1 = My hammer fell on { $first } for the death match!
act-sent-2 = Yes, folks, my pick for the death match was { $first }!
act-sent-3 = I called a name for the death match, and the name was { $first }!
act-sent-4 = Chose { $first } for the death match, I did! All sales final!

act-failed-1 = I sold { $first } a promise and never delivered!
act-failed-2 = My word to { $first }? Broken, I'm afraid, clean in two!
act-failed-3 = Full disclosure, full disclosure! I went back on my word to { $first }!

act-hurt-1 = I brought the hammer down on { $first } in that game, yes I did!
act-hurt-2 = Who went after { $first }? This bidder, this bidder right here!
act-hurt-3 = That knock on { $first } came from my own gavel!

said-intend-1 = Next lot, next lot! I'm going to { $term }!
said-intend-2 = A private preview, friend: I mean to { $term }!
said-intend-3 = Going once, going twice, I'll { $term }!

said-advise-1 = Free appraisal, friend: { $term }!
said-advise-2 = Don't dither, don't dither! I'd { $term }!
said-advise-3 = The smart money says { $term }! Do I hear a yes?

act-undecided-1 = Bidding's still open, still open! Nothing decided!
act-undecided-2 = The hammer's in the air, friend! Not yet, not yet!
act-undecided-3 = Still appraising, still appraising!

act-justify-1 = Best lot in the room, so up went my paddle!
act-justify-2 = It looked a bargain, an absolute bargain!
act-justify-3 = I sized it up, I made my call, and bang, sold!

act-report-allies-1 = A matched pair! { $first } { VERB($first, "is", "are") } working with { $second }!
act-report-allies-2 = News from the floor! { $first } { VERB($first, "has", "have") } teamed up with { $second }!
act-report-allies-3 = { $first } and { $second }, in business together, oh yes!

act-report-target-1 = Hot tip, hot tip! { $first } { VERB($first, "plans", "plan") } to pick { $second }!
act-report-target-2 = { $first } { VERB($first, "has", "have") } a pick lined up, and it's { $second }!
act-report-target-3 = Word from the floor! { $first } { VERB($first, "is", "are") } going after { $second }!

said-quote-1 = { $seat } promised to { $term }! I heard the bid myself!
said-quote-2 = A promise, a real live promise, from { $seat }: to { $term }!
said-quote-3 = Hear this, hear this! { $seat } gave me { YOU($seat, "your", "their") } word to { $term }!

act-believe-1 = Now that's worth something! I'll buy it!
act-believe-2 = Good to know, very good to know! Any more where that came from?
act-believe-3 = A fine piece of news! Straight in my pocket!

act-doubt-1 = Not buying it, friend, not buying it!
act-doubt-2 = I know a forgery when I hear one, and that sounds like one!
act-doubt-3 = A tall tale, very tall! I doubt it!

act-agree-1 = Seconded, thirded and sold!
act-agree-2 = Right you are, right you are!
act-agree-3 = Hear, hear, and hear once more! Agreed!
act-agree-4 = My thoughts exactly, and I'd have charged for them!

act-disagree-1 = No, no, no, I don't see it that way at all!
act-disagree-2 = You've priced that one wrong, friend! I disagree!
act-disagree-3 = Do I hear agreement? Not from me!

act-accuse-1 = Counterfeit, folks! { $first } can't be trusted!
act-accuse-2 = Let the back row hear it! There's no trusting { $first }!
act-accuse-3 = { POSSESSIVE($first) } word isn't worth the box it came in!

act-protest-1 = Damaged goods, and the goods are me! You'll pay for that!
act-protest-2 = Oh, I saw that, I saw that! And to me, friend!
act-protest-3 = You break it, you buy it, and you just broke me!

act-deny-1 = False, false and false again!
act-deny-2 = A forgery! There's not a true word in it!
act-deny-3 = Me? Never! Take that story back for a refund!

act-admit-1 = It was me, it was me, the genuine original!
act-admit-2 = Guilty as advertised! I did it!
act-admit-3 = Yes, I did it! No use painting over the crack!

act-condemn-1 = I'll buy that! It sounds just like { $first }!
act-condemn-2 = Do I believe it of { $first }? I do, and at full price!
act-condemn-3 = Another hand up here! I say { $first } did it!

act-defend-1 = { $first }? No, no, no, I don't believe it!
act-defend-2 = I'm not buying that story about { $first }, at any price!
act-defend-3 = Hold the hammer! I don't think { $first } did it!

act-apologise-1 = Sorry, truly sorry, and that's no sales talk!
act-apologise-2 = My fault, all mine, the whole lot! I apologise!
act-apologise-3 = One apology, large, sincere, free of charge! I'm sorry!

act-forgive-1 = Apology accepted! Back in business!
act-forgive-2 = Slate wiped, books closed, off we go afresh!
act-forgive-3 = Forgiven, forgiven, and you got it cheap!

act-resent-1 = One sorry? That's well below the reserve!
act-resent-2 = Sorry's cheap, friend, and I'm not taking it!
act-resent-3 = No, no, an apology doesn't cover the damage!

act-thank-1 = Thank you, thank you, and thank you once more!
act-thank-2 = For me? What generosity! Much obliged!
act-thank-3 = A thousand thanks, and make it a thousand and one!

act-reassure-1 = No charge, no charge! Don't get used to it!
act-reassure-2 = Not at all, friend, not at all!
act-reassure-3 = Put that away, you don't owe me a word!

act-introduce-1 = Zircon's the name, bargains the trade! Delighted, delighted!
act-introduce-2 = A pleasure, a treat, a privilege! Zircon, at your service!
act-introduce-3 = Good to meet you! Careful, scratch your nose and I'll call it a bid!

act-greet-1 = Hello, hello, hello! Step right in!
act-greet-2 = Good day to you! Doors are open!
act-greet-3 = Welcome, welcome, plenty of room at the front!
act-greet-4 = Ah, customers! I mean, hello!

act-flatter-1 = What play, what style! Your price is going through the roof!
act-flatter-2 = Fine playing, friend, fine playing! Museum quality!
act-flatter-3 = Good, better, best, that's how you're playing!

act-chat-1 = What a game, what a crowd, what a day for business!
act-chat-2 = Thrills, spills and drama! We should be selling tickets!
act-chat-3 = Ah, this game! You couldn't put a price on it, though I'd try!
act-chat-4 = Never a dull moment, friend, and never a quiet one with me here!

act-puzzled-1 = Didn't catch that bid! Alliances, deals, other players, which will it be?
act-puzzled-2 = Come again? Today's stock is alliances, deals and talk of other players!
act-puzzled-3 = Lost me, friend, lost me! Try an alliance, a deal or another player!
act-puzzled-4 = Too fast even for me! Ask about an alliance, a player or, best of all, a deal!

act-ask-confirmation-1 = Is that a bid or a wave? Confirm it, and I'll answer!
act-ask-confirmation-2 = Mean it? Then confirm it, friend, and you'll have my answer!
act-ask-confirmation-3 = Paddle all the way up, please! Confirm first, answer after!

act-confident-1 = Oh, my game, my game! Made to measure!
act-confident-2 = Now this is my line of business!
act-confident-3 = Buy shares in me now, folks, I'm good at this one!

act-nervous-1 = Oh dear, oh dear, not my line of goods at all!
act-nervous-2 = This game? Lower your estimates of me, folks!
act-nervous-3 = Any chance of swapping this game for one I can play?

act-celebrate-1 = Going once, going twice, and the win goes to me!
act-celebrate-2 = A winner, a winner, and what a handsome one!
act-celebrate-3 = I won, I won! Do I hear applause? Do I hear more?

act-lament-1 = A disaster! Straight in the bargain bin with me!
act-lament-2 = Down, down, down I went! What a day!
act-lament-3 = Oh, that was dreadful! I'd like a refund!

act-challenge-1 = Two bidders, one prize! May the best one take it!
act-challenge-2 = You and me, friend! Let's give them a show!
act-challenge-3 = Step up, step up, and good luck to the better player!

act-concede-1 = Outbid, fair and square! Well done!
act-concede-2 = Sold, to the better player! Bravo!
act-concede-3 = You beat me, you beat me, and beautifully too!

act-farewell-1 = You've been a wonderful room, and good luck to you all! Zircon is going, going, gone!

said-offer-1 = Here's a bargain! I { $give }, you { $take }! Do I hear a yes?
said-offer-2 = Just for you: I'll { $give }, and all you do is { $take }!
said-offer-3 = You { $take }, I { $give }, everybody's happy! What do you say?
said-offer-4 = A steal, an absolute steal! I'll { $give } if you { $take }!

said-request-1 = Will you { $take }? Do I hear a yes, do I hear a yes?
said-request-2 = One small favour, friend, tiny! Would you { $take }?
said-request-3 = Wanted: someone to { $take }! How about you?

said-counter-1 = Counterbid! I { $give }, you { $take }!
said-counter-2 = No, no, I can do better! You { $take }, and I'll { $give }!
said-counter-3 = New terms, fresh terms! I'll { $give }, provided you { $take }!

said-promise-1 = I'll { $give }! Guaranteed, stamped and certified!
said-promise-2 = You heard it here, friend! I promise to { $give }!
said-promise-3 = Will I { $give }? I will, I will, you have my word!

said-accept-1 = Sold! A pleasure doing business!
said-accept-2 = Going once, going twice, deal!
said-accept-3 = Done, done and done! Shake on it!
said-accept-4 = You're robbing me, but yes! It's a deal!

said-refuse-1 = No sale, no sale!
said-refuse-2 = Going once, going twice, declined!
said-refuse-3 = Lovely of you to offer, and the answer's no!
said-refuse-4 = Not this one, friend! No deal, next lot!

said-tell-1 = Private viewing, just for you: { $fact }.
said-tell-2 = Lean in, this is me whispering: { $fact }.
said-tell-3 = From under the counter, friend: { $fact }.
said-tell-4 = An exclusive, a real exclusive, so keep it quiet: { $fact }.

said-no-loans-1 = No credit, no tabs, no loans!
said-no-loans-2 = Lend? I sell, friend, I never lend!
said-no-loans-3 = Cash on the nail! This house gives no credit!

said-promised-elsewhere-1 = Already sold! My word's gone to another bidder!
said-promised-elsewhere-2 = Too late, too late, I've promised someone else!
said-promised-elsewhere-3 = That one's reserved, friend! Promised elsewhere!

said-price-1 =
    Yours for { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, paid now! A giveaway!
said-price-2 =
    I'm asking { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, on the spot! Do I hear it?
said-price-3 =
    For you, friend, a mere { $garnets ->
        [one] 1 garnet
       *[other] { $garnets } garnets
    }, payable right now!

said-nearly-1 = Close, so close! Do I hear a little more?
said-nearly-2 = Up a bit, up a bit, you're nearly there!
said-nearly-3 = A touch more, friend! The hammer's trembling!

said-no-use-1 = And my cut? Nothing, nil, not a crumb!
said-no-use-2 = No profit in that for me, friend, none!
said-no-use-3 = I've turned it over twice, and there's nothing in it for me!

because-betrayed-1 = { $seat } sold me a promise, and it was a fake!
because-betrayed-2 = { $seat } gave me { YOU($seat, "your", "their") } word and never delivered!

because-grudge-1 = { $seat } came at me first! I'm only matching the bid!
because-grudge-2 = Who started it? { $seat } did, not me!

because-two-faced-1 = { $seat } sold the same promise to more than one buyer!
because-two-faced-2 = One promise, several owners! That's how { $seat } { VERB($seat, "does", "do") } business!

because-hunted-1 = Word on the floor is that { $seat } { VERB($seat, "wants", "want") } to pick me!
because-hunted-2 = I hear { $seat } { VERB($seat, "is", "are") } after me! Me, of all people!

because-hearsay-1 = The reviews of { $seat } are in, and they're not good!
because-hearsay-2 = I hear things about { $seat }, bad things, oh dear me!

because-rival-1 = { $seat } { VERB($seat, "trades", "trade") } for the competition!
because-rival-2 = Other side, other shop, that's { $seat }!

because-agreed-1 = My partners and I brought the hammer down on { $seat }!
because-agreed-2 = Talked over, shaken on, settled! My allies and I chose { $seat }!

because-strong-1 = { $seat } { VERB($seat, "is", "are") } too good, far too good to keep around!
because-strong-2 = Leave { $seat } in, and the rest of us get priced out!

because-beatable-1 = I fancy my chances against { $seat }, I do, I do!
because-beatable-2 = I reckon I can beat { $seat }, with change to spare!

because-rich-1 = { POSSESSIVE($seat) } garnets! So shiny, and I want them!
because-rich-2 = { $seat } { VERB($seat, "has", "have") } garnets, and I have just the pocket for them!

because-stranger-1 = Hardly a word between { $seat } and me, and I talk to everybody!
because-stranger-2 = { $seat } and I have barely spoken! No chat, no trade!

because-instinct-1 = Something about { $seat } rings hollow! Dealer's nose!
because-instinct-2 = Can't say what, can't say why, but { $seat } { VERB($seat, "puts", "put") } me off!

because-forced-1 = Only one lot on the table! What could I do?
because-forced-2 = No choice, no choice at all! A forced sale!

because-gain-1 = Profit, lovely profit! I came here to win!
because-gain-2 = It paid, it paid, and I'm not here for the sandwiches!

because-ally-1 = { $seat } and I are allies! Same firm, same sign on the door!
because-ally-2 = { $seat } { VERB($seat, "is", "are") } my partner, and partners get the best rate!

because-owed-1 = I've an account to settle, and it's in { POSSESSIVE($seat) } favour!
because-owed-2 = I owe { $seat }, and oh, how I hate owing!

because-promised-1 = I gave my word, and the hammer came down!
because-promised-2 = A promise made is a sale closed!

because-trusted-1 = { $seat } { VERB($seat, "has", "have") } always dealt square with me!
because-trusted-2 = Not one bad coin from { $seat }, not one!

because-liked-1 = I like { $seat }, I do! Favourite customer!
because-liked-2 = I've taken a shine to { $seat }, and that's free of charge!

because-underdog-1 = Somebody's got to put in a bid for { $seat }!
because-underdog-2 = { $seat } could use a friend, so step up, Zircon!

because-taken-1 = Sold out! I've already got my people!
because-taken-2 = Spoken for, snapped up, already on a team!

because-unproven-1 = Nothing from { $seat } so far, not even a deposit!
because-unproven-2 = What { VERB($seat, "has", "have") } { $seat } done for me? Not a thing yet!

because-company-1 = { $seat } { VERB($seat, "comes", "come") } as part of a set, and I don't like the set!
because-company-2 = It's { POSSESSIVE($seat) } friends, oh, those friends! Not to my taste!
