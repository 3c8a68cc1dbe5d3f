variant-s2e8 = 방송 버전
gauge-cost = 큐브를 낙찰받으면 잃는 점수입니다. 함께 받는 칩과 연속된 숫자까지 계산한 값입니다.
gauge-chips = 내 칩의 수입니다.

option-chips = 각자 받는 칩의 수입니다.
option-break-time = 경매 여덟 번마다 쉬는 시간입니다.
option-prize = 단독 우승자가 받는 가넷입니다.
option-cubes = 큐브 32개를 나오는 순서대로 적습니다.

move-take = 낙찰받기
move-take-help = 큐브와 거기에 쌓인 것을 모두 가져옵니다.
move-pass = 칩 내고 패스하기
move-pass-help = 칩 하나를 내고 큐브를 다음 플레이어에게 넘깁니다.
move-pass-garnet = 가넷 내고 패스하기
move-pass-garnet-help = 칩 대신 가넷 하나를 내고 넘깁니다.
objection-no-chips = 칩이 없습니다. 큐브를 낙찰받거나 가넷을 내고 패스하세요("pass garnet").

event-drawn = { $lot }번째 경매 큐브는 { $cube }입니다.
event-passed = { $seat }이(가) 패스했습니다.
event-taken = { $seat }이(가) { $cube } 큐브와 칩 { $chips }개를 가져가 { $score }점이 되었습니다.
event-break = 경매를 잠시 쉽니다.
paid-from-pot = 낙찰과 함께
paid-to-pass = 패스 비용으로

view-lot = { $lots }번의 경매 중 { $lot }번째 큐브는 { $cube }입니다. 칩 { $chips }개와 가넷 { $garnets }개가 쌓여 있습니다.
view-sold = 큐브 { $lots }개 중 { $sold }개가 낙찰되었습니다.
view-bidder = { $seat }: { $score }점, 칩 { $chips }개, 큐브 { $cubes }.

## The group plan

plan-name = 연속 숫자 지키기
plan-pitch = ‘우리 중 누군가의 연속 숫자에 맞는 큐브가 나오면 나머지는 패스해서 보내 줘요. 주인은 우리 칩이 떨어지기 전에 가져가고요.’

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $is_above_zero ->
        [true] 모두 0점을 넘겨, { $points }점으로 가장 높은 { $winners }이(가) 우승했습니다.
       *[false] 0점을 넘지 않은 사람 중 { $winners }이(가) { $points }점으로 가장 높았습니다.
    }
reason =
    { $seat }은(는) 칩 { $chips }점과 큐브 { $cost }점({ $counted })을 합쳐 { $points }점{ $is_barred ->
        [true] 이지만, 0점을 넘으면 우승할 수 없습니다
       *[false] 입니다
    }.

practice-1 = 이 큐브를 가져오면 8점을 잃습니다. 칩 하나를 내고 패스하세요.
practice-2 = 칩 3개가 쌓여 돌아왔습니다. 칩은 하나에 1점입니다. 큐브와 칩을 가져오세요.
practice-3 = 연속된 큐브는 0에 가장 가까운 것만 계산합니다. −8이 있으니 −9는 공짜입니다. 가져오세요.
practice-4 = −30은 손해가 큽니다. 칩은 이럴 때 씁니다. 패스하세요.
practice-end = 칩이 떨어지면 어떤 큐브든 가져와야 할 수 있습니다. 0점을 넘지 않으면서 점수가 가장 높으면 우승합니다.
