variant-s2e9 = 방송 버전
option-tiles = 각자 받는 타일의 수입니다. 숫자는 0부터 시작합니다.
move-play = { $first } 내기
move-play-help = 타일 하나를 숫자가 보이지 않게 냅니다.
objection-already-played = { $value } 타일은 이미 냈습니다.

event-laid = { $leads ->
    [true] { $seat }이(가) { $colour } 타일을 먼저 냈습니다.
   *[false] { $seat }이(가) { $colour } 타일을 이어서 냈습니다.
}
event-chose = { POSSESSIVE($seat) } 타일은 { $tile }입니다.
event-scored = { WHO($winner) ->
    [nobody] 이번 라운드는 비겼습니다. 승점: { $points }.
   *[other] { $winner }이(가) 이번 라운드에서 이겼습니다. 승점: { $points }.
}

view-points = 승점: { $points }.
view-colours = { POSSESSIVE($seat) } 남은 타일: 흑색 { $black }개, 백색 { $white }개.
view-tiles = { POSSESSIVE($seat) } 남은 타일: { $tiles }.
view-played = { $seat }이(가) 낸 타일: { $tiles }.
view-lead = { $seat }이(가) { $colour } 타일을 먼저 냈습니다.

word-black = 흑색
word-white = 백색

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $drawn ->
        [0] { $winner }이(가) 더 높은 타일을 낸 라운드가 { $points } 대 { $other }(으)로 더 많았습니다.
       *[other] { $drawn }번 비긴 뒤 재경기에서 { $winner }이(가) { $points } 대 { $other }(으)로 이겼습니다.
    }
reason = { $seat }은(는) { $won }승 { $tied }무 { $lost }패를 기록했습니다.

practice-1 = 보라가 흑색 타일을 냈으니 짝수(0, 2, 4, 6, 8)입니다. 높은 쪽이 승점을 얻습니다. 3을 내세요.
practice-2 = 이겼으니 그 타일은 0 아니면 2입니다. 이제 내가 선입니다. 0을 내세요. 보라에게는 흑색만 보이니 8일까 봐 겁낼 수 있습니다.
practice-end = 보라는 내 가장 약한 타일을 이기려고 백색 타일을 썼습니다. 아슬아슬하게 이기고, 싸게 지고, 나온 타일을 기억하세요.
