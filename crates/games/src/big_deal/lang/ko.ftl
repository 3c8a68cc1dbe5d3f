variant-s2e10 = 방송 버전 (비밀 파트너)
variant-open = 개인전
by-day-note = `always lend any 2` 같은 예약 행동을 걸어 두면 딜이 시작될 때마다 내 가격을 부릅니다. 그 뒤의 흥정은 봇이 맡습니다.

option-rounds = 라운드 수입니다. 마지막 라운드에는 블록의 가치가 2배입니다.
option-block = 블록 하나의 승점입니다.
option-prize = 단독 우승자가 받는 가넷입니다.
option-order = 모든 라운드에서 리더를 맡는 순서를 이름으로 적습니다. 비워 두면 라운드마다 추첨합니다.
option-partners = 각 참가자의 파트너를 자리 순서대로 적습니다.
option-blocks = 각 자리의 두 가지 색을 자리 순서대로 적습니다.
option-combinations = 처음 나올 조합들을 세미콜론으로 구분해 적습니다.
bad-combinations = 조합마다 서로 다른 색이 세 가지 이상 필요합니다.
bad-blocks = 자리마다 서로 다른 두 색을 주고, 다섯 색을 모두 쓰세요.
bad-partners = 게스트를 모두 한 번씩 적으세요.
bad-order = 모든 플레이어를 적으세요.

move-lend = { $first ->
    [any] 아무
   *[other] { $first }
} 블록을 { $second ->
    [any] 얼마에든
   *[other] { $second }점에
} 빌려주기
move-lend-help = 블록 하나의 가격을 부르거나, 리더가 부른 가격을 받아들입니다.
move-hire = { $first }에게서 { $second ->
    [any] 아무
   *[other] { $second }
} 블록을 { $third ->
    [any] 얼마에든
   *[other] { $third }점에
} 빌리기
move-hire-help = 리더로서 다른 사람의 블록에 가격을 부르거나, 그 사람이 부른 가격을 받아들입니다.
move-pass = 패스하기
move-pass-help = 이번 딜에서 빠지고, 불렀던 가격도 거둡니다.
move-release = { $first }과(와)의 합의 취소하기
move-release-help = 리더로서 합의를 취소하거나 불렀던 가격을 거둡니다.
move-fold = 딜 포기하기
move-fold-help = 리더로서 딜을 포기하고 블록 하나만큼의 승점을 받습니다.
fact-partner = 내 파트너는 { YOU($first, "당신", $first) }입니다
fact-partner-help = 내 파트너가 누구인지 알립니다.

event-paired = { POSSESSIVE($seat) } 파트너는 { $partner }입니다.
event-led = { POSSESSIVE($leader) } 조합은 { $combination }이고, 나눌 승점은 { $points }점입니다.
event-bid = { $from }이(가) { $to }에게 { $colour } 블록의 값으로 { $points }점을 불렀습니다.
event-agreed = { $seat }이(가) { $colour } 블록을 { $points }점에 빌려주기로 했습니다.
event-passed = { $seat }이(가) 이번 딜에서 빠졌습니다.
event-released = { $leader }이(가) { $seat }과(와)의 합의를 취소했습니다.
event-completed = { $leader }이(가) 딜을 성사시켰습니다. 얻은 승점: { $gains }.
event-folded = { $leader }이(가) 딜을 포기하고 { $points }점을 받았습니다.

view-round = { $round }/{ $rounds }라운드.
view-player = { POSSESSIVE($seat) } 블록은 { $blocks }, 승점은 { $points }점입니다.
view-partner = 파트너: { $partner }.
view-lead = { $leader }에게 아직 필요한 블록: { $missing }. 남은 승점: { $left }점.

word-red = 빨강
word-blue = 파랑
word-green = 초록
word-yellow = 노랑
word-white = 하양

## The group plan

plan-name = 우리끼리 반값
plan-pitch = ‘우리끼리는 블록을 반값에 빌려주고, 서로의 블록부터 써요. 그러면 승점이 우리 안에서 돌아요.’

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $has_partners ->
        [true] 비밀 파트너의 승점까지 합쳐
       *[false] 거래에서
    } { $winners }이(가) { $points }점으로 가장 높았습니다.
reason = { $seat }은(는) 직접 얻은 { $own }점에 비밀 파트너 { POSSESSIVE($partner) } { $theirs }점을 더해 { $points }점입니다.
reason-alone = { $seat }은(는) 거래로 { $points }점을 얻었습니다.

practice-1 = 내 차례입니다. 20점짜리 조합에 초록과 노랑이 모자랍니다. 초록 값으로 보라는 8점, 시우는 3점을 부릅니다. 시우의 값을 받아들이세요.
practice-2 = 모든 색을 모아야 승점을 나눕니다. 다희의 노랑을 4점에 빌려 거래를 마치세요.
practice-end = 남은 13점은 내 몫입니다. 다른 사람의 차례에는 내 색에 값을 부르세요. 승점이 가장 높으면 우승합니다.
