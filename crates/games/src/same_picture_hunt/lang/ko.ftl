variant-s1e11 = 데스매치
variant-s1e12 = 결승전 (아이템)
item-head-start = 한 칸 앞에서 시작합니다.
item-peek = 내 차례에 그림판 전체를 잠깐 봅니다.
item-triple = 뒤집기 한 번에 걸어, 맞히면 세 칸을 전진합니다.

option-start = 가넷이 더 많은 플레이어가 시작하는 칸입니다. 가넷 수가 같으면 둘 다 여기서 시작합니다.
option-handicap = 가넷이 더 적은 플레이어가 몇 칸 뒤에서 시작하는지 정합니다.
option-turn-cap = 각자 이 턴 수를 마치면 더 앞선 쪽이 승리합니다.
option-grid = A부터 P까지의 알파벳 뒤에 숨은 그림입니다.
option-belts = 첫 번째 자리의 레일에 놓일 타일 48개를 뒤에서부터 적습니다. 두 번째 자리의 레일이 다르면 이어서 적습니다.
bad-belt = 레일에는 그림마다 3개씩, 타일 48개가 필요합니다.
bad-handicap = 시작 칸보다 작아야 합니다.

move-flip = { $first } 뒤집기
move-flip-help = 내 말 바로 앞의 그림을 찾아 알파벳 하나를 뒤집습니다.
move-triple = 트리플로 { $first } 뒤집기
move-triple-help = 아이템을 쓰고 뒤집습니다. 맞히면 세 칸을 전진합니다.
move-peek = 엿보기
move-peek-help = 아이템을 써서 그림판 전체를 잠깐 봅니다.

event-flipped = { $seat }이(가) { $letter }을(를) 뒤집었습니다. { $symbol }입니다.
stepped-up = { $seat }이(가) { $tile }번 칸으로 전진했습니다.
slid-back = { $seat }이(가) { $tile }번 칸으로 밀려났습니다.
fell-off = { $seat }이(가) 레일에서 떨어졌습니다.
event-tripled = { $seat }이(가) 세 칸 전진에 도전합니다.
event-peeked = { $seat }이(가) 그림판을 엿보았습니다.
event-glimpsed = A부터 P까지: { $grid }.

view-belt = { $seat }은(는) { $tile }번 칸에 있습니다. 앞의 그림: { $ahead }.
view-belt-end = { $seat }은(는) 맨 앞인 { $tile }번 칸에 있습니다.

word-anchor = 닻
word-apple = 사과
word-bell = 종
word-bulb = 전구
word-butterfly = 나비
word-castle = 성
word-crown = 왕관
word-feather = 깃털
word-fish = 물고기
word-hourglass = 모래시계
word-key = 열쇠
word-leaf = 나뭇잎
word-moon = 달
word-rocket = 로켓
word-sun = 해
word-umbrella = 우산
word-head-start = 한 칸 앞서기
word-peek = 엿보기
word-triple = 트리플

## Why the match ended as it did, and why each competitor placed where they did

cause-front = { $winner }이(가) 그림을 맞혀 나가 레일 맨 앞에 닿았습니다.
cause-fell = { $loser }이(가) 그림을 틀려 레일 뒤로 떨어졌습니다.
reason =
    { $seat }은(는) 그림을 { $found }번 맞히고 { $missed }번 틀려, { $points ->
        [0] 레일에서 떨어졌습니다.
       *[other] { $length }칸 중 { $points }번째 칸에서 끝났습니다.
    }

practice-1 = 내 말 바로 앞 타일의 그림인 열쇠를 찾아야 합니다. 처음에는 찍을 수밖에 없습니다. F를 뒤집으세요.
practice-2 = 틀리면 한 칸 밀려납니다. 하지만 보라가 뒤집은 그림도 볼 수 있고, 방금 열쇠가 나왔습니다. K를 뒤집으세요.
practice-3 = 맞히면 전진하고 한 번 더 뒤집습니다. 다음은 성입니다. 어디에서 봤나요?
practice-end = 뒤집은 그림은 한 번만 보이니 모두 기억하세요. 맨 앞에 닿으면 승리하고, 뒤로 떨어지면 패배합니다.
