variant-s2e11 = 방송 버전
variant-open = 전원 참가
gauge-piece = 움직일 말입니다. 1은 플레이어 말, 2는 상대 말입니다.
gauge-token = 가장 가까운 내 토큰이 그 말보다 몇 칸 앞에 있는지 나타냅니다.

option-singles = 참가자마다 받는 1점 토큰의 수입니다.
option-doubles = 2점 토큰의 수입니다.
option-prize = 플레이어 말이 먼저 도착했을 때 우승자가 받는 가넷입니다.
option-turn-cap = 두 말이 각각 이만큼 움직이면 매치가 끝납니다.
too-many-tokens = 토큰은 모두 { $tokens }개인데, 놓을 수 있는 방은 { $rooms }개뿐입니다.

move-place = 토큰(점수 { $first }, 방 { $second }) 놓기
move-place-help = 1점 또는 2점짜리 내 토큰을 빈방에 놓습니다.
move-go = 전진 버튼 누르기
move-go-help = 한 칸 전진을 누릅니다.
move-stay = 정지 버튼 누르기
move-stay-help = 정지를 누릅니다.
fact-going = 전진을 눌렀습니다
fact-going-help = 이번 이동에 전진을 비공개로 제출했습니다.
fact-staying = 정지를 눌렀습니다
fact-staying-help = 이번 이동에 정지를 비공개로 제출했습니다.

event-placed = { $seat }이(가) { $room }번 방에 { $points }점 토큰을 놓았습니다.
event-scored = { $seat }이(가) { $points }점을 얻었습니다.
players-piece = 플레이어 말
rival-piece = 상대 말
piece-moved = { $steps ->
    [0] { $piece }이(가) { $stop }번 방에 그대로 머물렀습니다.
   *[other] { $piece }이(가) { $steps }칸 움직여 { $stop }번 방에 도착했습니다.
}
piece-rode-up = { $piece }이(가) { $steps }칸 움직여 { $stop }번 방에서 엘리베이터를 타고 { $to }번 방으로 올라갔습니다.
piece-rode-down = { $piece }이(가) { $steps }칸 움직여 { $stop }번 방에서 엘리베이터를 타고 { $to }번 방으로 내려갔습니다.

view-lifts = 엘리베이터: { $lifts }.
view-lift = { $from }→{ $to }
view-player = { POSSESSIVE($seat) } 승점은 { $points }점입니다. 토큰을 놓은 방: { $rooms }.
view-double = { $room }(2점)
view-piece = { $piece }은(는) { $room }번 방에 있습니다.
view-next = 다음은 { $piece }이(가) 움직입니다.

## The group plan

plan-name = 엘리베이터 조심
plan-pitch = ‘엘리베이터 근처에서는 버튼을 맞춰 눌러요. 우리 말은 내려가지 않게, 상대 말은 올라가지 않게요. 우리 말이 먼저 도착해야 상금이 나와요.’

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $is_tied ->
        [true] { $winners }이(가) { $points }점으로 공동 선두였고, 가넷이 더 많아 우승했습니다.
       *[false] { $winners }이(가) 토큰에 멈춘 말로 가장 많은 { $points }점을 얻었습니다.
    }
reason =
    { $seat }은(는) 토큰에 멈춘 말로 { $points }점을 { $is_tied ->
        [true] 얻었고, 동점은 가넷 수로 가렸습니다
       *[false] 얻었습니다
    }.

practice-1 = 말이 내 토큰이 있는 방에 멈출 때마다 승점을 얻습니다. 두 말은 1번 방에서 출발합니다. 4번 방에 토큰을 놓으세요.
practice-2 = 모두가 몰래 전진이나 정지를 누릅니다. 3칸을 가야 하는데 두 명이 전진할 것 같습니다. 전진을 누르세요.
practice-3 = 이제 상대 말이 움직입니다. 이 말이 멈춰도 승점을 얻습니다. 이번에는 세 명이 전진할 테니 정지를 누르세요.
practice-end = 두 번 멈춰 4점을 얻었습니다. 실제 매치에서는 대화로 남들이 무엇을 누를지 알아내야 하고, 거짓말일 수도 있습니다.
