term-nothing = 아무것도 안 하기
term-garnets = 지금 가넷 { $garnets }개 주기
term-debt = 매치가 끝나기 전에 가넷 { $garnets }개 주기
term-debt-in-season = 매치가 끝난 뒤 가넷 { $garnets }개 주기
term-agree-not-to = { $action }(-)지 않기
term-at-ceremony = { $episode }회전 데스매치 상대 결정 때 { $action }
bargain = { $from }은(는) { $give }(-)고, { $to }은(는) { $take }
bargain-one-sided = { $seat }이(가) { $term }

offer-asks = { $take }(-)겠다고 약속해 줄래요?
offer-gives = 제가 { $give }(-ㄹ)게요.
offer-swaps = { $take }(-으)면 저는 { $give }(-ㄹ)게요.

fact-told = { $from }이(가) { $to }에게 알려 주었습니다: { $what }.
promise-given = { $from }이(가) { $to }에게 약속했습니다: { $what }.
deal-offered = { $from }이(가) { $to }에게 거래를 제안했습니다: { $terms }.
deal-struck = { $to }이(가) { $from }과(와) 합의했습니다: { $terms }.
deal-unpaid = { $from }이(가) { $to }에게 가넷을 줄 수 없게 되어 거래가 무산되었습니다.
deal-refused = { $to }이(가) { POSSESSIVE($from) } 거래를 거절했습니다.
deal-refused-with-remark = { $to }이(가) { POSSESSIVE($from) } 거래를 거절했습니다: “{ $remark }”
deal-retracted = { $from }이(가) { $to }에게 한 제안을 철회했습니다.
deal-lapsed = { $from }이(가) { $to }에게 제안한 거래가 만료되었습니다.
promise-kept = { $from }이(가) { $to }에게 한 약속을 지켰습니다: { $what }.
promise-broken = { $from }이(가) { $to }에게 한 약속을 어겼습니다: { $what }.
promise-excused = { $from }이(가) { $to }에게 한 약속은 지킬 필요가 없어졌습니다: { $what }.
promise-lapsed = { $from }이(가) { $to }에게 한 약속은 지킬 기회가 없었습니다: { $what }.
other-side-excused = 따라서 { $from }도 약속을 지키지 않아도 됩니다: { $what }.
fact-true = { $from }이(가) { $to }에게 한 말은 사실이었습니다: { $what }.
fact-false = { $from }이(가) { $to }에게 한 말은 거짓이었습니다: { $what }.

remark-does-not-lend = 외상은 안 해요.
remark-has-dealt-enough = 거래는 이제 됐어요.
remark-promised-elsewhere = 이미 다른 사람과 약속했어요.
remark-was-betrayed = 전에 저를 배신했잖아요.
remark-holds-grudge = 그래 놓고 거래를 하자고요?
remark-wants-garnets = 지금 가넷 { $garnets }개를 주면 할게요.
remark-nearly-enough = 조금만 더 얹어 줘요.
remark-not-its-choice = 그건 제가 정할 수 있는 일이 아니에요.
remark-no-use = 저한테 남는 게 없는데요.

deal-refusal-out-of-reach = 지금은 { $name }과(와) 이야기할 수 없습니다.
deal-refusal-too-many = 약속, 제안, 정보 전달은 한 매치에 합쳐서 { $most }번까지만 할 수 있습니다.
deal-refusal-not-a-promise = 행동이나 "2 garnets later" 같은 조건을 약속하세요.
deal-refusal-no-promise-in-deal = 거래에는 약속이 있어야 합니다. 가넷을 그냥 주려면 "give"를 쓰세요.
deal-refusal-not-promisable = 지금은 "{ $verb }" 행동을 약속할 수 없습니다.
deal-refusal-number-too-low = "{ $usage }"의 { $slot } 값은 { $low } 이상이어야 합니다.
deal-refusal-number-out-of-range = "{ $usage }"의 { $slot } 값은 { $low }부터 { $high }까지여야 합니다.
deal-refusal-impossible-fact = 이 게임에서는 있을 수 없는 일입니다.
deal-refusal-short-of-garnets = 지금 줄 수 있는 가넷은 { $purse }개입니다. 나중에 주기로 약속할 수는 있습니다.
deal-refusal-remark-too-long = 덧붙이는 말은 { $longest }자까지 쓸 수 있습니다.
deal-refusal-no-offer-from = { $name }에게서 받은 제안이 없습니다.
deal-refusal-no-offer-to = { $name }에게 한 제안이 없습니다.

alliance-formed = { $members }이(가) ‘{ $name }’ 연합을 결성했습니다.
alliance-joined = { $host }이(가) { $newcomer }을(를) ‘{ $name }’ 연합에 들였습니다. 연합원: { $members }.
invitation-lapsed = { $from }이(가) { $to }에게 한 연합 제안이 만료되었습니다.
alliance-filled-up = 연합의 자리가 다 차서 { $newcomer }은(는) 들어갈 수 없습니다.
alliance-left =
    { $is_over ->
        [true] { $seat }이(가) 떠나 ‘{ $name }’ 연합이 해체되었습니다.
       *[false] { $seat }이(가) ‘{ $name }’ 연합을 떠났습니다.
    }
alliance-ended = ‘{ $name }’ 연합이 끝났습니다.
alliance-betrayed-by-choice = { $traitor }이(가) { $victims }을(를) 데스매치에 지목해 ‘{ $name }’ 연합을 배신했습니다. 연합은 깨졌습니다.
alliance-betrayed-by-spare = { $traitor }이(가) { $victims } 대신 연합 밖의 사람을 살려 ‘{ $name }’ 연합을 배신했습니다. 연합은 깨졌습니다.
proposal-alliance =
    { $has_ceremony ->
        [true] ‘{ $name }’ 연합: { $members }. 연합원끼리는 지목하거나 투표하지 않고, 남는 생명의 징표는 연합원에게 줍니다.
       *[false] ‘{ $name }’ 연합: { $members }. 연합원끼리는 따로 방을 쓰고 서로 돕습니다.
    }
proposal-to-admit = { $from }이(가) ‘{ $own }’ 연합에 들어오고 싶어 합니다.
proposal-to-change-sides = ‘{ $name }’ 연합: { $members }. 들어가려면 ‘{ $own }’ 연합을 떠나야 하고, 지금의 연합원들도 알게 됩니다.
proposal-plan = ‘{ $name }’ 작전 ({ $members }). { $pitch }
plan-joined = { $seat }이(가) ‘{ $name }’ 작전에 합류했습니다. 함께하는 사람: { $members }.
duty-to-avoid = { $action }(-)지 않기
plan-closed = { $seat }이(가) 작전에 합류하기에는 늦었습니다.
plan-broken = { $from }이(가) 작전을 어겼습니다. 맡은 일: { $what }.
alliance-night-owls = 올빼미
alliance-back-row = 뒷줄
alliance-long-game = 큰 그림
alliance-quiet-ones = 조용한 사람들
alliance-corner-table = 구석 자리
alliance-dark-horses = 다크호스
alliance-inner-circle = 이너 서클
alliance-late-shift = 야근조
alliance-cool-heads = 포커페이스
alliance-wild-cards = 와일드카드
alliance-lifeboat = 구명보트
alliance-brains-trust = 브레인
alliance-tea-club = 티타임
alliance-foxes = 여우굴
alliance-last-train = 막차
alliance-high-rollers = 큰손

topic-together = 연합·작전
topic-ask = 묻기
topic-offer = 제안
topic-promise = 약속
topic-tell = 알려 주기
topic-target = 지목 대상
topic-alarm = 경고
topic-accuse = 폭로
topic-vouch = 편들기
topic-manners = 인사·선물
option-gift = 가넷 { $garnets }개, 선물이에요.

talk-refusal-too-much = 한 매치에 할 수 있는 말은 { $most }번까지입니다.
talk-refusal-closed = 지금은 그곳에서 말할 수 없습니다.
talk-refusal-needs-hearer = 한 사람에게 하는 말입니다. 예: "talk Bo: ally".
talk-refusal-needs-others = 다른 사람에 대한 말이어야 합니다.
talk-refusal-is-out = { $name }은(는) 데스매치에 보낼 수 없습니다.
talk-refusal-name-too-long = 연합 이름은 { $longest }자까지입니다.
talk-refusal-no-alliance = 속한 연합이 없습니다.
talk-refusal-no-alliances-now = 연합은 세 명 이상 남아 있을 때, 남아 있는 사람끼리만 맺을 수 있습니다.
talk-refusal-already-allies = { $name }과(와)는 이미 연합입니다.
talk-refusal-alliance-full = 연합은 { $most }명까지입니다.
talk-refusal-no-proposal = { $name }에게서 받은 그런 제안이 없습니다.
talk-refusal-no-plan = 지금은 함께하자고 할 작전이 없습니다.
talk-refusal-has-plan = 이미 따르고 있는 작전이 있습니다.

story-spared = { $by }이(가) { $on }에게 생명의 징표를 주었습니다.
story-picked = { $by }이(가) { $on }을(를) 데스매치 상대로 지목했습니다.
story-voted = { $voters }의 표로 { $on }이(가) 데스매치에 가게 되었습니다.
story-close-vote = { $on }이(가) { $most } 대 { $next }(으)로 데스매치에 가게 되었습니다. { $by }의 한 표가 결과를 갈랐습니다.
story-deal = { $from }이(가) { $to }과(와)의 거래를 지켰습니다: { $terms }.
