variant-wagers = 파트너 선택과 베팅
variant-chosen = 파트너 선택
variant-guests = 게스트 파트너
option-stake = 파트너가 각각 거는 가넷입니다.
option-wagers = 참관인이 결과에 가넷 1개를 걸 수 있습니다.
option-capture-throws-again = 말을 잡으면 한 번 더 던집니다.
option-throw-cap = 이만큼 던지고 나면 남은 칸이 적은 참가자가 이깁니다.
fault-unpaired = 참가자마다 파트너가 한 명씩 필요합니다.
gauge-ours = 우리 편이 던질 차례이면 1, 상대편이면 0입니다.

word-blank = 앞면
word-marked = 뒷면
word-back = 뒷도
word-start = 출발점
word-centre = 중앙
word-team = 팀
word-gallery = 참관인석
move-partner = { $first }을(를) 파트너로 선택하기
move-partner-help = 파트너를 고릅니다.
move-wager = { $first }에게 베팅하기
move-wager-help = 참관인: 한 참가자에게 가넷 1개를 겁니다. 맞히면 2개를 받습니다.
move-abstain = 베팅 포기하기
move-abstain-help = 베팅하지 않습니다.
move-throw = { $first } 내기
move-throw-help = 이번에 낼 윷가락의 면을 고릅니다. 무늬 없는 앞면은 blank, 무늬 있는 뒷면은 marked입니다.
move-go = { $first }의 말을 { $second }만큼 이동하기
move-go-help = 던진 결과 하나를 써서, 지정한 칸의 내 말을 움직입니다. 예: "move start by 3", "move 7 by back".
move-cut = { $first }의 말을 지름길로 { $second }만큼 이동하기
move-cut-help = 5번 칸, 10번 칸, 중앙에서 지름길로 말을 움직입니다.
fact-threw = 내 윷가락은 { $first }입니다
fact-threw-help = 내가 비공개로 제출한 윷가락의 면입니다.
paid-stake = 파트너 판돈으로
paid-wager = 베팅으로

event-partnered = { $seat }이(가) { $partner }을(를) 파트너로 골랐습니다.
event-wagered = { $on }에게 베팅: { $backers }.
event-thrown = { $seat }이(가) 던진 결과는 { $blanks ->
    [0] 모(5칸)입니다. 한 번 더 던집니다.
    [1] 뒷도입니다.
    [2] 개(2칸)입니다.
    [3] 걸(3칸)입니다.
   *[other] 윷(4칸)입니다. 한 번 더 던집니다.
} 앞면: { $blank }.
event-moved = { $seat }이(가) 말을 { $from }에서 { $to }(으)로 옮겼습니다.
event-moved-home = { $seat }의 말이 { $from }에서 나와 완주했습니다.
event-captured = { $seat }이(가) { $victim }의 말 { $pieces }개를 잡았습니다.
event-wasted = { $seat }은(는) 움직일 말이 없어 이번 윷을 쓰지 못했습니다.

objection-no-such-throw = 쓸 수 있는 윷: { $throws }.
objection-no-piece-can-move = { $value }에는 움직일 수 있는 내 말이 없습니다.
objection-back-needs-move = 뒷도는 판 위의 말에 "move"로 씁니다.
objection-no-short-way = 지름길은 5번 칸, 10번 칸, 중앙에서만 들어갈 수 있습니다.

view-choosing = 참가자들이 파트너를 고르고 있습니다.
view-competitor = { $seat }: { $places }.
view-partner = { $seat }({ $side }의 파트너): { $places }.
view-home = 완주
view-turn = { $seat }의 차례입니다. 남은 윷: { $throws }.

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winner }이(가) 말 두 개를 먼저 완주시켰습니다.
reason =
    { $seat }은(는) { $points ->
        [2] 말 두 개를 모두 완주시켰습니다.
        [1] 말 하나를 완주시켰고, 다른 하나는 { $steps }칸이 남았습니다.
       *[other] 완주한 말이 없고, 두 말을 합쳐 { $steps }칸이 남았습니다.
    }

practice-1 = 네 명이 윷가락의 면을 몰래 고르고, 앞면의 수만큼 갑니다. 두 명이 앞면을 낼 것 같습니다. 나도 앞면을 내세요.
practice-2 = 앞면이 셋이니 걸, 3칸입니다. 말 하나를 판에 올리세요.
practice-3 = 남이 던질 때도 내가 면을 고릅니다. 또 걸이 나오면 다희가 내 말을 잡습니다. 뒷면을 내세요.
practice-end = 잡히지 않았습니다. 파트너와 낼 면을 맞추고, 말 두 개를 상대보다 먼저 완주시키세요.
