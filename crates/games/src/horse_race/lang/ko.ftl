variant-scamming = 사기 경마
variant-confined = 감금! 사기 경마
by-day-note = 감금! 사기 경마는 `live` 설정이 켜져 있어 실시간으로 진행합니다.
option-talk-time = 첫 라운드 전에 대화하는 시간입니다.
option-chips = 각자 받는 칩의 수입니다.
option-limit = 한 사람이 한 라운드에 걸 수 있는 칩의 최대 개수입니다.
option-price = 단서 하나에 드는 가넷입니다.
option-price-rise = 단서가 팔릴 때마다 오르는 가격입니다.
option-one-buyer = 상점의 단서는 각각 한 번만 팝니다.
option-later-clues = 3, 6, 9라운드가 끝나면 모두 단서를 하나 더 받습니다.
option-split-pot = 걸린 칩 전체의 절반은 1등 말에, 절반은 2등 말에 건 사람들이 나눠 가집니다.
option-chips-per-garnet = 끝날 때 가넷 1개로 바꿔 주는 칩의 수입니다.
option-clues = 방송(s1e5 또는 s1e10)에 나온 단서와 그에 맞는 경주를 씁니다.
option-moves = 말마다 열두 번의 이동을 차례로 적습니다. 예: "213021321330, …".
fault-too-few-clues = 그 단서 묶음은 모두에게 하나씩 주기에 부족합니다.
fault-moves-and-clues = 이동과 단서 중 하나만 정하세요.
fault-unpaired = 참가자마다 게스트가 한 명씩 필요합니다.
fault-moves = 여덟 마리 모두 이동 칸 수(0~3)를 열두 번씩 적으세요.
fault-dead-heat = 두 말이 동시에 들어옵니다.

word-room = 방
word-corridor = 복도
move-bet = { $first }(으)로 베팅하기
move-bet-help = 적은 번호마다 칩을 하나씩 겁니다. 예: "bet 3 3 8", "bet nothing".
move-buy = { $first ->
    [any] 단서
   *[other] { $first }번 단서
} 구매하기
move-buy-help = 상점에서 1, 2, 3번 단서 중 하나를 삽니다. 누가 샀는지는 공개되지 않습니다.
move-order = 내 칩은 { $first }, 게스트 칩은 { $second }(으)로 베팅 지시하기
move-order-help = 감금 중: 게스트에게 베팅을 지시합니다. 내 칩, 게스트의 칩 순서로 적습니다.
move-place = 파트너 칩은 { $first }, 내 칩은 { $second }(으)로 베팅하기
move-place-help = 게스트: 파트너의 칩, 내 칩 순서로 베팅합니다.
move-visit = { $first }의 방 방문하기
move-visit-help = 게스트: 참가자의 방에 가서 그곳에 있는 사람들과 대화합니다.
move-shield = { $first }에게 생명의 징표 주기
move-shield-help = 나와 게스트가 모두 이겼을 때: 두 번째 생명의 징표를 다른 사람에게 줍니다.
plan-name = 단서 모으기
plan-pitch = ‘단서 하나로는 알 수 없지만 몇 개를 모으면 우승마가 보여요. 서로 단서를 솔직하게 알려 줘요.’
paid-for-clue = 단서 값으로

clue-beats = { $first }번 말은 { $second }번 말보다 먼저 들어옵니다
clue-beats-help = 한 말이 다른 말보다 먼저 들어옵니다.
clue-chain = { $second }번 말은 { $first }번 말보다 늦게, { $third }번 말보다 먼저 들어옵니다
clue-chain-help = 세 말이 이 순서로 들어옵니다. 사이에 다른 말이 있을 수 있습니다.
clue-pips = { $first }번 말은 { $second }번 말 바로 앞 순위로 들어옵니다
clue-pips-help = 한 말이 다른 말의 바로 앞 순위로 들어옵니다.
clue-pips-behind = { $first }번 말은 { $second }번 말 바로 앞 순위이고, { $third }번 말보다는 늦게 들어옵니다
clue-pips-behind-help = 한 말이 다른 말의 바로 앞 순위이고, 또 다른 말보다는 늦게 들어옵니다.
clue-both-beat = { $first }번 말과 { $second }번 말은 { $third }번 말보다 먼저 들어오지만 둘 다 1등은 아닙니다
clue-both-beat-help = 두 말이 다른 한 말보다 먼저 들어오지만 둘 다 1등은 아닙니다.
clue-places = { $first }번 말은 3등 안에 듭니다
clue-places-help = 한 말이 3등 안에 듭니다.
clue-comes = { $first }번 말은 { $second }등입니다
clue-comes-help = 한 말의 정확한 순위입니다.
clue-sum = 1, 2, 3등 말의 번호를 더하면 { $first }입니다
clue-sum-help = 1, 2, 3등 말의 번호를 더한 값입니다.
clue-lowest = 1, 2, 3등 중 번호가 가장 작은 말은 { $first }등입니다
clue-lowest-help = 1, 2, 3등 중 번호가 가장 작은 말의 순위입니다.
clue-outnumbers = { $first }등 말의 번호는 { $second }등 말의 번호보다 큽니다
clue-outnumbers-help = 두 순위 중 어느 쪽 말의 번호가 더 큰지 알려 줍니다.
clue-leader = { $first }라운드가 끝났을 때 선두인 말 중 하나가 { $second }등입니다
clue-leader-help = 특정 라운드가 끝났을 때 선두인 말의 순위입니다.
clue-last = { $first }라운드가 끝났을 때 꼴찌인 말 중 하나가 { $second }등입니다
clue-last-help = 특정 라운드가 끝났을 때 꼴찌인 말의 순위입니다.
clue-idler = { $first }라운드에 움직이지 않은 말 중 하나가 { $second }등입니다
clue-idler-help = 특정 라운드에 움직이지 않은 말의 순위입니다.

told-beats = { $first }번 말은 { $second }번 말보다 먼저 들어옵니다
told-chain = { $second }번 말은 { $first }번 말보다 늦게, { $third }번 말보다 먼저 들어옵니다
told-pips = { $first }번 말은 { $second }번 말 바로 앞 순위로 들어옵니다
told-pips-behind = { $first }번 말은 { $second }번 말 바로 앞 순위이고, { $third }번 말보다는 늦게 들어옵니다
told-both-beat = { $first }번 말과 { $second }번 말은 { $third }번 말보다 먼저 들어오지만 둘 다 1등은 아닙니다
told-places = { $first }번 말은 3등 안에 듭니다
told-comes = { $first }번 말은 { $second }등입니다
told-sum = 1, 2, 3등 말의 번호를 더하면 { $first }입니다
told-lowest = 1, 2, 3등 중 번호가 가장 작은 말은 { $first }등입니다
told-outnumbers = { $first }등 말의 번호는 { $second }등 말의 번호보다 큽니다
told-leader = { $first }라운드가 끝났을 때 선두인 말 중 하나가 { $second }등입니다
told-last = { $first }라운드가 끝났을 때 꼴찌인 말 중 하나가 { $second }등입니다
told-idler = { $first }라운드에 움직이지 않은 말 중 하나가 { $second }등입니다
told-as-sentence = { $clue }.

event-shown = { $seat }의 단서: { $clue }
event-announced = 전체 공개 단서: { $clue }
event-sold = 누군가 { $envelope }번 단서를 샀습니다.
event-ran = { $round }라운드. 1~8번 말의 위치: { $spaces }.
space-home = 도착
event-ordered = { $seat }이(가) 베팅을 지시했습니다. 본인 칩: { $own }. 게스트 칩: { $guests }.
event-backed = 1~8번 말에 걸린 칩: { $totals }.
event-visited = { $seat }이(가) { $host }의 방으로 갔습니다.
event-finished = 말이 { $order } 순으로 들어왔습니다. 획득한 칩: { $chips }.
event-shielded = { $seat }이(가) 생명의 징표 두 개를 얻어 하나를 { $other }에게 주었습니다.

objection-horse-closed = { $from_space }칸 이상 간 말에는 베팅할 수 없습니다.
objection-too-many-chips = 이번 라운드에는 칩을 { $most }개까지 걸 수 있습니다.

view-shop = 단서 가격은 가넷 { $price }개입니다. 1~3번 단서의 판매 횟수: { $sold }.
view-clue = 단서: { $clue }
view-purse = { $seat }의 칩은 { $chips }개입니다. 베팅한 말: { $staked }.
view-result = 결과는 { $order } 순입니다.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $first }번 말과 { $second }번 말이 1, 2등으로 들어왔고, { $winners }이(가) 가장 많은 칩 { $points }개를 땄습니다.
cause-purses =
    { $first }번 말과 { $second }번 말이 1, 2등으로 들어왔고, { $is_tied ->
        [true] 동점을 가넷 수와 추첨으로 가린 끝에 칩을
       *[false] 칩을
    } 가장 많이 딴 두 몫은 { $winners } 쪽이었습니다.
reason =
    { $is_guests ->
        [true] { POSSESSIVE($seat) } 게스트는
       *[false] { $seat }은(는)
    } { $first }번 말에 { $on_first }개, { $second }번 말에 { $on_second }개를 걸어 칩 { $won }개를 땄습니다(전체 { $pot }개 ÷ 적중 { $winning }개 = 약 { $rate }배, 소수점 버림).
reason-split =
    { $is_guests ->
        [true] { POSSESSIVE($seat) } 게스트는
       *[false] { $seat }은(는)
    } { $first }번 말의 칩 { $all_first }개 중 { $on_first }개, { $second }번 말의 { $all_second }개 중 { $on_second }개를 걸어 { $won }개를 땄습니다(전체 { $pot }개를 두 말에 절반씩 배당).
reason-missed = { $seat }은(는) 배당이 있는 { $first }번 말과 { $second }번 말에 칩을 걸지 않았습니다.
reason-shielded = { $seat }은(는) 1, 2위를 모두 차지한 { $winner }에게서 생명의 징표를 받았습니다.

practice-1 = 경주 결과는 이미 정해져 있고 단서는 모두 사실입니다. 많이 알수록 유리하니 상점에서 첫 번째 단서를 사세요.
practice-2 = 1등과 2등 말만 배당을 받습니다. 3번 말이 8번 말보다 앞선다는 단서가 있으니 3번 말에 칩 하나를 거세요.
practice-end = 라운드마다 칩을 걸고, 끝까지 걸지 않은 칩은 사라집니다. 단서를 교환하되 거짓말을 조심하세요. 칩이 가장 많으면 우승합니다.
