option-steps = 한 차례에 걸을 수 있는 칸 수입니다.
option-diagonal = 대각선으로도 걸을 수 있습니다.
option-turn-cap = 각자 이 턴 수를 마치면 추첨으로 승자를 정합니다.
option-treasure = 보물이 묻힌 칸입니다. 예: C6.
option-mines = 지뢰가 묻힌 칸입니다. 하나는 보물과 같은 세로줄에, 하나는 같은 가로줄에 둡니다.
bad-mines = 하나는 보물과 같은 세로줄에, 다른 하나는 같은 가로줄에 있어야 합니다.

move-walk = { $first ->
    [any] 아무 곳
   *[other] { $first }
}(으)로 이동하기
move-walk-help = 남은 걸음으로 갈 수 있는 칸으로 이동합니다.
move-detect = 탐지하기
move-detect-help = 발밑에 금속이 있는지 혼자만 확인합니다.
move-dig = 땅 파기
move-dig-help = 서 있는 칸을 팝니다. 차례가 끝납니다.
move-end = 차례 마치기
move-end-help = 차례를 마칩니다.
objection-too-far = 그 칸까지는 { $distance }걸음인데, { $steps_left }걸음밖에 남지 않았습니다.

event-told = { $seat }이(가) 보물이 { $from }과(와) { $to } 사이에 있다는 단서를 받았습니다.
event-walked = { $seat }이(가) { $to }(으)로 이동했습니다.
event-tested = { $seat }이(가) { $square }에서 탐지기를 썼습니다.
event-read = { $beeps ->
    [true] { $square }에서 탐지기가 울렸습니다.
   *[false] { $square }에서는 탐지기가 울리지 않았습니다.
}
event-dug = { $find ->
    [mine] { $seat }이(가) { $square }을(를) 파다가 지뢰를 건드렸습니다.
    [treasure] { $seat }이(가) { $square }을(를) 파서 보물을 찾았습니다.
   *[nothing] { $seat }이(가) { $square }을(를) 팠지만 아무것도 없었습니다.
}
event-missed = { $seat }이(가) 한 차례 쉽니다.
event-doubled = { $seat }은(는) 여섯 번째 차례를 두 번 진행합니다.

view-hunter = { $seat }은(는) { $square }에 있습니다. 탐지한 칸: { $tested }.
view-known = 단서의 줄: { $line }. 탐지기가 울린 칸: { $beeps }.
view-turn = { $round }턴: { $seat }에게 { $steps }걸음이 남았습니다. 허탕 친 칸: { $holes }.

## Why the match ended as it did, and why each competitor placed where they did

cause-treasure = { $seat }이(가) { $treasure }에서 보물을 파냈습니다.
cause-mine = { $seat }이(가) { $square }에서 지뢰를 팠고, 보물은 { $treasure }에 있었습니다.
reason-treasure = { $seat }은(는) { $tested }칸을 탐지한 끝에 보물을 찾았습니다.
reason-mine = { $seat }은(는) 지뢰를 파서 바로 패배했습니다.
reason-no-mine = { $seat }은(는) 지뢰를 파지 않아 승리했습니다.
reason-searching = { $seat }은(는) { $tested }칸을 탐지했지만 보물을 파내지 못했습니다.

practice-1 = 나는 보물이 C열에 있다는 것을 알고, 보라는 몇 번째 줄인지 압니다. 한 차례에 5칸까지 걷습니다. C4로 가세요.
practice-2 = 여기서 탐지기를 쓰세요. 결과는 나만 듣지만, 어디서 썼는지는 보라도 봅니다.
practice-3 = 탐지기가 울렸습니다. 보물 아니면 지뢰입니다. 같은 차례에는 팔 수 없으니 차례를 마치고 보라를 지켜보세요.
practice-4 = 보라가 4번 줄을 뒤지고 있습니다. 내 C열과 만나는 곳이 바로 여기입니다. 땅을 파세요.
practice-end = 보물을 파면 승리하고 지뢰를 파면 패배합니다. 상대가 찾는 곳을 살피고, 내 줄은 들키지 마세요.
