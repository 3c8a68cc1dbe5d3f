variant-aired = 방송 버전
option-bid-time = 첫 입찰의 제한 시간입니다. 입찰이 나올 때마다 다시 셉니다.
option-break-time = 경매 여섯 번마다 쉬는 시간입니다.
option-rank-unfinished = 수식이 없는 플레이어는 모자란 타일 수로 순위를 매겨 공동 최하위를 줄입니다.

move-bid = { $first ->
    [any] 입찰하기
   *[other] { $first }(으)로 입찰하기
}
move-bid-help = 큐브 하나로 입찰합니다. 비밀 경매품에는 가넷으로 입찰합니다. 현재 최고가와 같은 큐브를 내면 경매가 무효가 됩니다.
move-pass = 패스하기
move-pass-help = 이 가격에서 경매품을 포기합니다. 모두 패스하면 경매가 바로 끝납니다.
move-pass-at = 입찰가 { $first }에서 패스하기
move-pass-at-help = 패스와 같지만, 현재 최고가가 이 값과 달라졌으면 받아들여지지 않습니다. 입찰이 없을 때는 0입니다.
plan-name = 입찰 담합
plan-pitch = ‘우리끼리 큐브를 낭비하지 말아요. 경매품은 가장 필요한 사람에게 양보하고, 서로의 10은 막지 않기로 해요.’
paid-for-cube = 큐브 값으로

event-offered = { $lot }번 경매품: { $tiles }.
event-offered-mystery = { $lot }번 비밀 경매품은 11짜리 큐브이며, 가넷으로 입찰합니다.
event-bid = { $seat }이(가) { $amount }(으)로 입찰했습니다.
event-lot-sold = { $lot }번 경매품이 { $to }에게 낙찰되었습니다.
event-lot-void = { $lot }번 경매는 무효가 되었습니다.
event-lot-unsold = { $lot }번 경매는 입찰이 없어 유찰되었습니다.
event-break = 경매를 잠시 쉽니다.
event-worked = { $seat }: { $sum }.
sum = { $tiles } = { $value }
no-sum = 수식 없음
no-tiles = 없음

objection-new-bid = 새 입찰이 있습니다. 다시 확인하세요.
objection-own-bid = 이미 최고가로 입찰 중입니다.
objection-too-few-garnets = 가넷 { $standing }개보다 많이 입찰하세요.
objection-no-such-cube = 가진 큐브: { $held }.
objection-cube-too-low = 현재 최고가인 { $standing } 이상으로 입찰하세요.

view-bidder = { $seat }: 타일 { $tiles }, 큐브 { $cubes }.
view-coming = { $lot }번부터의 경매품: { $lots }
view-bid = 현재 최고가는 { $seat }이(가) 낸 { $amount }입니다.

## Why the match ended as it did, and why each competitor placed where they did

cause-exact = { $winners }이(가) 가장 먼저 정확히 10을 만들었습니다: { $sum }.
cause-closest =
    아무도 10을 만들지 못했고, { POSSESSIVE($winners) } 값 { $value }이(가) { $is_tied ->
        [true] 똑같이 가까운 두 값 중 더 컸습니다
       *[false] 가장 가까웠습니다
    }.
cause-no-expression =
    { $is_ranked ->
        [true] 아무도 수식을 완성하지 못했고, { $winners }이(가) 모자란 타일이 가장 적었습니다.
       *[false] 아무도 수식을 완성하지 못해 순위를 가리지 못했습니다.
    }
reason-exact = { $seat }은(는) 정확히 10을 만들었습니다: { $sum }.
reason = { POSSESSIVE($seat) } 가장 가까운 수식은 { $sum }이고, 10과의 차이는 { $distance }입니다.
reason-no-expression = { $seat }은(는) 타일이 { $lacks }개 모자라 수식을 완성하지 못했습니다.

practice-1 = 타일로 정확히 10을 만들어야 합니다. 입찰한 큐브는 사라지니 낮게 시작하세요. 2로 입찰하세요.
practice-2 = 낙찰받았습니다. 다음 타일에 보라가 4를 냈습니다. 나도 4를 내면 아무도 가져가지 못합니다.
practice-3 = 산 타일은 모두 써야 하는데, 지금은 숫자보다 기호가 필요합니다. 이번에는 패스하세요.
practice-end = 먼저 10을 만들면 우승합니다. 실제로는 마지막 입찰 후 5초 만에 낙찰되니 미리 계획하세요.
