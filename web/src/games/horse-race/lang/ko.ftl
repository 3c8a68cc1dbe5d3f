won = { $n }개 획득
whom-to-shield = 살릴 사람
tap-to-shield = 징표가 두 개입니다. 살릴 사람을 누르세요
shield = { $name } 살리기
left-to-bet = 남은 칩
clues = 단서
says = { $seat }의 주장:
clue-hint = 단서를 더 얻으려면 ‘대화’에서 내 단서를 알려 주세요. 봇은 자기 단서로 답하지만, 거짓일 수도 있습니다.
shop = 단서 상점
buy = { $n }번 단서 구매
buy-warning = 가넷 { $n }개가 듭니다. 팔린 사실은 공개되지만 누가 샀는지는 공개되지 않습니다.
envelope = { $n }번 단서
sold = 품절
sales = { $n }회 판매
notepad = 메모장
room = { WHO($seat) ->
    [you] 내
   *[other] { $seat }의
} 방
in-room = 방에 있는 사람
backs = { WHO($seat) ->
    [you] 내
   *[other] { $seat }
} 편
go-in = 들어가기
players = 플레이어

round = { $n }라운드
not-open = 1라운드가 끝나면 베팅이 시작됩니다.
hint = 말을 누를 때마다 칩 1개를 겁니다. 라운드당 최대 { $n }개입니다.
some-closed = 결승선에 가까운 말에는 걸 수 없습니다.
no-chips = 걸 수 있는 칩이 남아 있지 않습니다.
whose-chips = 사용할 칩
purse = { WHO($seat) ->
    [you] 내 칩: { $n }
   *[other] { $seat }의 칩: { $n }
}
two-purses = 둘 중 더 좋은 성적이 반영되니 양쪽 칩을 모두 거세요. 베팅은 게스트가 합니다.
clear = 지우기
as-ordered = 지시대로
sealed = 제출: 칩 { $n }개
take-back = 되돌리기
order = 칩 { $n }개 베팅 지시
bet = 칩 { $n }개 베팅
no-bet = 이번에는 베팅 안 함

place = { $n }등
cell = { $horse }번 말 { $place }: { $meaning ->
    [ruled-out] 제외
    [certain] 확실
   *[unmarked] 표시 없음
}

horse = 말
all = 전체
yours = 내 칩
lane = { $horse }번 말, { $space }칸, 걸린 칩 { $n }개 중 내 칩 { $yours }개
lane-placed = { $horse }번 말, { $space }칸, { $place }, 걸린 칩 { $n }개 중 내 칩 { $yours }개

place-in-words = { $n }등
clue-beats = { $first }번 말은 { $second }번 말보다 먼저 들어옵니다.
clue-chain = { $second }번 말은 { $first }번 말보다 늦게, { $third }번 말보다 먼저 들어옵니다.
clue-pips = { $first }번 말은 { $second }번 말 바로 앞 순위로 들어옵니다.
clue-pips-behind = { $first }번 말은 { $second }번 말 바로 앞 순위이고, { $third }번 말보다는 늦게 들어옵니다.
clue-both-beat = { $first }번 말과 { $second }번 말은 { $third }번 말보다 먼저 들어오지만 둘 다 1등은 아닙니다.
clue-places = { $first }번 말은 3등 안에 듭니다.
clue-comes = { $first }번 말은 { $second }입니다.
clue-sum = 1, 2, 3등 말의 번호를 더하면 { $first }입니다.
clue-lowest = 1, 2, 3등 중 번호가 가장 작은 말은 { $first }입니다.
clue-outnumbers = { $first } 말의 번호는 { $second } 말의 번호보다 큽니다.
clue-leader = { $first }라운드가 끝났을 때 선두인 말 중 하나가 { $second }입니다.
clue-last = { $first }라운드가 끝났을 때 꼴찌인 말 중 하나가 { $second }입니다.
clue-idler = { $first }라운드에 움직이지 않은 말 중 하나가 { $second }입니다.
