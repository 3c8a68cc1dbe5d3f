variant-s2e5 = 방송 버전
option-one-beam = 방송에서처럼 수를 둔 쪽의 레이저만 발사됩니다.
option-turn-cap = 각자 이만큼 수를 두면 말이 더 많은 쪽이 승리합니다.
option-layout = 첫 번째 자리의 말 배치입니다. 예: "laser A1 east, king A4, triangle A6 NE". 두 번째 자리는 이를 180도 돌린 배치입니다.
layout-overlaps = 후 플레이어의 말까지 놓으면 두 말이 한 칸에 겹칩니다.
layout-incomplete = 왕과 레이저가 하나씩 있어야 합니다.
layout-faces-out = 레이저가 판 바깥을 향하고 있습니다.
layout-bad-piece = 말을 읽을 수 없습니다: { $typed }. "king A4", "square A3 east", "triangle A6 NE"처럼 적으세요.

move-go = { $first }에서 { $second }(으)로 이동하기
move-go-help = 말 하나를 이웃한 빈칸으로 옮깁니다. 대각선도 됩니다. 레이저는 옮길 수 없습니다.
move-turn = { $first }의 말을 { $second }(으)로 회전하기
move-turn-help = 말 하나를 90도 돌립니다. 오른쪽이 시계 방향입니다.
objection-no-piece = { $value }에는 내 말이 없습니다.
objection-laser-moved = 레이저는 회전만 할 수 있습니다.
objection-laser-faces-out = 레이저는 판 바깥을 향할 수 없습니다.

event-moved = { $seat }이(가) { $from }의 말을 { $to }(으)로 옮겼습니다.
event-turned = { $seat }이(가) { $square }의 말을 { $side }(으)로 돌렸습니다.
event-struck = { $square }에 있는 { POSSESSIVE($owner) } { $kind }이(가) 레이저에 맞았습니다.

view-side = { $seat }: { $pieces }.
view-king = 왕 { $square }
view-piece = { $kind } { $square } { $facing }

word-laser = 레이저
word-king = 왕
word-splitter = 스플리터
word-square = 네모기사
word-triangle = 세모기사
word-left = 왼쪽
word-right = 오른쪽
word-north = 북쪽
word-east = 동쪽
word-south = 남쪽
word-west = 서쪽
word-ne = 북동쪽
word-se = 남동쪽
word-sw = 남서쪽
word-nw = 북서쪽

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $is_own_move ->
        [true] { $loser }이(가) 스스로 둔 수로
       *[false] { POSSESSIVE($loser) }
    } 왕이 레이저에 맞았습니다.
cause-both-kings = 두 왕이 동시에 맞아, 그 수를 둔 { $loser }이(가) 졌습니다.
reason =
    { $seat }은(는) 왕을 { $has_king ->
        [true] 지켰고
       *[false] 잃었고
    }, 판에 말이 { $points }개 남았습니다.

practice-1 = 내 차례에 말 하나를 옮기거나 돌리면 레이저가 발사됩니다. E2의 세모기사를 왼쪽으로 돌리세요.
practice-2 = 이제 거울이 내 레이저 쪽을 향합니다. E1로 옮겨 빛을 보라의 왕 쪽으로 꺾으세요.
practice-end = 왕을 맞히면 승리합니다. 거울이 아닌 면에 맞으면 내 말도 제거되니, 움직이기 전에 양쪽 빛의 길을 확인하세요.
