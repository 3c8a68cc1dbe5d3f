variant-aired = 방송 버전
option-copies = 각자 처음에 받는 숫자별 카드의 장수입니다.
option-time = 자유 시간의 길이입니다.
option-prize = 우승자가 각각 받는 가넷입니다.

move-play = { $second }에게 { $first ->
    [any] 아무 카드나
   *[other] { $first }
} 내기
move-play-help = 상대에게 카드를 엎어 냅니다. 상대도 카드를 내면 승부가 이루어집니다.
move-trade = { $third }에게 { $first } 주고 { $second } 받기
move-trade-help = 내 카드와 상대 카드의 교환을 제안합니다. 한쪽은 "nothing"이어도 됩니다. 상대가 같은 교환을 제안하면 성사됩니다.
move-decline = { $first }의 제안 거절하기
move-decline-help = 받은 승부나 교환 제안을 거절합니다.
move-withdraw = { $first }에게 한 제안 철회하기
move-withdraw-help = 내가 한 제안을 철회합니다.
fact-holding = 내 손에 있는 카드는 { $first }입니다
fact-holding-help = 적어도 이 카드들을 가지고 있습니다.
fact-laid = { YOU($second, "당신", $second) }에게 { $first } 카드를 냈습니다
fact-laid-help = 내가 상대에게 낸 카드입니다.
plan-name = 승점 몰아주기
plan-pitch = ‘1은 어차피 못 이기니까 우리끼리 져 줘요. 먼저 내는 사람이 1을 내면 상대가 2로 받는 거예요. 저한테 먼저 내 주면 저도 갚을게요.’

event-challenged = { $from }이(가) { $to }에게 승부를 걸었습니다.
event-laid = { $seat }이(가) 낸 카드는 { $card }입니다.
event-played = { $from }은(는) { $lead }, { $to }은(는) { $answer }을(를) 냈습니다. { WHO($winner) ->
    [nobody] 무승부입니다.
   *[other] { $winner }이(가) 승점을 얻었습니다.
}
event-closed = 자유 시간이 끝났습니다. { WHO($holding) ->
    [nobody] 카드가 남은 플레이어는 없습니다.
   *[other] { $holding }은(는) 카드가 남아 0점입니다.
}

objection-empty-trade = 교환하려면 카드가 한 장은 있어야 합니다.
objection-named-self = 혼자서는 할 수 없습니다. 다른 플레이어를 지목하세요.
objection-cards-not-held = 가진 카드: { $hand }.

view-player = { $seat }: 승점 { $points }점, 카드 { $cards }.
view-player-unseen = { $seat }: 승점 { $points }점, 카드 { $holding }장.
view-open-offer = 대기 중: { $offer }

## Why the match ended as it did, and why each competitor placed where they did

cause = 카드를 모두 쓴 사람 중 { $winners }이(가) { $points }승으로 가장 많이 이겼습니다.
cause-no-points = 승부에서 이기고 카드까지 모두 쓴 사람이 없어 전원 0점입니다.
reason = { $seat }은(는) 승부에서 { $won }번 이겨 { $won }점입니다.
reason-holding = { $seat }은(는) 승부에서 { $won }번 이겼지만, 카드 { $cards }장이 남아 0점입니다.

practice-1 = 차례는 없습니다. 응하는 사람과 승부해 높은 카드가 승점을 얻습니다. 보라를 상대로 3을 내세요.
practice-2 = 승점을 얻었습니다. 이번에는 시우가 승부를 걸었습니다. 1은 이길 수 없지만 써 버려야 합니다. 1을 내세요.
practice-end = 승점이 가장 높으면 우승하지만, 끝날 때 카드가 남으면 0점입니다. 카드가 남지 않도록 협상하세요.
