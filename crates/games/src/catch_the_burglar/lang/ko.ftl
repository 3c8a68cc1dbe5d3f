variant-aired = 방송 버전
option-rounds = 라운드 수입니다.
option-gold = 도둑을 뺀 각자가 처음에 가지는 금의 수입니다.
option-spare-exile = 도둑이 그 라운드에 추방되는 플레이어의 금은 훔치지 않습니다.
option-prize = 이긴 마을의 플레이어가 각각 받는 가넷입니다.
option-large = 큰 마을에서 시작할 플레이어의 이름입니다. 정하지 않으면 추첨합니다.
option-burglar = 도둑의 이름입니다.
fault-large = 플레이어의 절반 이상을 적되, 두 명 이상은 남기세요.
fault-burglar = 한 명만 적으세요.

word-large-village = 큰 마을
word-small-village = 작은 마을
move-exile = { $first } 추방에 투표하기
move-exile-help = 우리 마을에서 다른 마을로 보낼 사람에게 투표합니다. 자신에게 투표해도 됩니다.
fact-burglar = 나는 도둑입니다
fact-burglar-help = 내가 도둑이라고 밝힙니다.
fact-honest = 나는 도둑이 아닙니다
fact-honest-help = 내가 도둑이 아니라고 밝힙니다.
fact-voted = { YOU($first, "당신", $first) } 추방에 투표했습니다
fact-voted-help = 누구에게 투표했는지 알립니다.
plan-name = 한 표로 뭉치기
plan-pitch = ‘승부는 마지막 세 라운드에서 갈리니 그때 표를 모아요. 도둑은 내보내고, 우리 편은 마지막에 안전할 마을로 옮겨요.’

event-settled = 큰 마을: { $large }. 작은 마을: { $small }.
event-cast = { $seat }은(는) { $is_burglar ->
    [true] 도둑
   *[false] 선량한 주민
}입니다.
event-exiled = { $round }라운드: 큰 마을은 { $from_large }을(를), 작은 마을은 { $from_small }을(를) 추방했습니다.
event-tallied = 금 보유 현황(익명): { $gold }.
event-unmasked = { $burglar }이(가) 도둑이었습니다. 금: { $gold }.

view-tally = 금: { $gold }.
view-secret = 도둑은 { $burglar }입니다. 금: { $gold }.

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $gets_away ->
        [true] 도둑 { $burglar }이(가) 금을 가장 많이 모아 우승했고, 도둑이 없는 마을에서는 { $winners }이(가) 금이 가장 많아 우승했습니다.
       *[false] 도둑 { $burglar }이(가) 있는 마을이 졌고, 다른 마을에서 { $winners }이(가) 금이 가장 많았습니다.
    }
reason-burglar =
    { $seat }은(는) 도둑으로 금 { $gold }개를 { $has_won ->
        [true] 훔쳐 누구보다 많은 금을 가졌습니다
       *[false] 훔쳤지만, 단독 1위가 되지 못해 달아나지 못했습니다
    }.
reason-robbed =
    { $seat }은(는) 도둑이 있는 마을에서 { $is_last ->
        [true] 가장 적은 금
       *[false] 금
    } { $gold }개로 끝났습니다.
reason-safe =
    { $seat }은(는) 도둑이 없는 마을에서 { $has_won ->
        [true] 가장 많은 금
       *[false] 금
    } { $gold }개로 끝났습니다.

practice-1 = 누군가는 도둑입니다. 두 마을이 한 명씩 추방하고, 추방된 둘은 마을을 맞바꿉니다. 시우에게 투표하세요.
practice-2 = 도둑은 추방되지 않으면 자기 마을의 금을 훔칩니다. 보라가 의심스러우니 보라에게 투표하고 금을 살펴보세요.
practice-end = 금 현황을 보면 어디서 금이 사라졌는지 알 수 있습니다. 도둑을 알아내고, 도둑이 없는 마을에서 게임을 마치세요.
