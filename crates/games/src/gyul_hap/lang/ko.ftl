variant-s2e3 = 데스매치
variant-s1e12 = 결승전 (아이템, 참관인)
item-double = 라운드 시작 전에 써서, 그 라운드의 득점과 감점을 모두 2배로 만듭니다.
item-count = 라운드 시작 전에 써서, 그 판에 합이 몇 개 있는지 알아냅니다.

option-rounds = 라운드 수입니다. 동점일 때의 연장 라운드는 제외합니다.
option-turn-time = 한 차례의 제한 시간입니다.
option-silent-turns = 모든 플레이어가 이 횟수만큼 연속으로 차례를 넘기면 라운드가 끝납니다.
option-turn-cap = 이 턴 수가 지나면 라운드가 끝납니다.
option-quick-gyul = 합을 찾은 플레이어가 곧바로 결을 외칠 수 있습니다.
option-boards = 처음 나올 판들입니다. 판마다 타일 9개를 읽는 순서대로 적습니다. 타일은 "rck"처럼 색(r, y, b), 모양(c, t, s), 배경(w, g, 검정은 k) 순으로 씁니다.
bad-board = { $board }번째 판에는 서로 다른 타일 9개가 필요합니다.

move-hap = 합 { $first } 외치기
move-hap-help = 합이 되는 타일 세 개를 1~9의 번호로 말합니다.
move-gyul = 결 외치기
move-gyul-help = 남은 합이 없다고 선언합니다.
move-pass = 패스하기
move-pass-help = 이번 차례를 넘깁니다.
move-double = 더블 사용하기
move-double-help = 아이템을 써서 다음 라운드의 점수를 2배로 만듭니다.
move-count = 합 개수 확인하기
move-count-help = 아이템을 써서 다음 판에 합이 몇 개 있는지 알아냅니다.

event-doubled = { $seat }이(가) 다음 라운드의 점수를 2배로 만들었습니다.
event-counted = { $seat }이(가) 다음 판의 합 개수를 확인했습니다.
event-count = 이 판에는 합이 { $sets }개 있습니다.
event-uncovered = { $round }라운드를 시작합니다.
event-drawn = 이번 판: { $board }.
event-hap = { $seat }이(가) 합 { $places }을(를) 외쳤습니다. { $ruling ->
    [found] 정답입니다
    [repeated] 이미 나온 합입니다
   *[wrong] 합이 아닙니다
}({ $points }점).
event-gyul = { $seat }이(가) 결을 외쳤습니다. { $right ->
    [true] 정답입니다
   *[false] 오답입니다
}({ $points }점).
event-silent = { $seat }이(가) 차례를 넘겼습니다.
event-rescued = { $seat }이(가) 합 { $places }을(를) 찾았습니다. { $side }에게 { $points }점이 돌아갑니다.
event-rescue-failed = { $seat }이(가) { $places }을(를) 외쳤지만 새로운 합이 아닙니다.
event-round-over = { $round }라운드가 끝났습니다. 놓친 합: { $missed }.
event-level = 동점이므로 한 라운드를 더 진행합니다.

tile = { $place }번 { $ground } 배경의 { $colour } { $shape }
view-round = { $round }/{ $rounds }라운드{ $doubled ->
    [true] (2배)
   *[false] {""}
}: { $scores }.
view-extra-round = 연장 { $round }라운드{ $doubled ->
    [true] (2배)
   *[false] {""}
}: { $scores }.
view-found = 찾은 합: { $found }.

word-red = 빨강
word-yellow = 노랑
word-blue = 파랑
word-circle = 원
word-triangle = 삼각형
word-square = 사각형
word-white = 하양
word-grey = 회색
word-black = 검정
word-double = 더블
word-count = 합 개수 확인
word-onlookers = 참관인

## Why the match ended as it did, and why each competitor placed where they did

cause = { $rounds }라운드가 끝났을 때 { $winners }이(가) { $points }점으로 가장 높았습니다.
reason = { $seat }은(는) 합으로 { $sets }점, 결로 { $gyuls }점을 얻고 오답으로 { $lost }점을 잃어 { $points }점입니다.

practice-1 = 모양, 색, 배경이 각각 모두 같거나 모두 다르면 합입니다. 1, 2, 3번은 색만 모두 다릅니다. 세 타일을 골라 합을 외치세요.
practice-2 = 보라가 하나 남은 합을 찾았습니다. 남은 합이 없을 때 "결"을 외치면 3점입니다. 결을 외치세요.
practice-end = 틀리면 1점을 잃고, 패스하면 잃는 것이 없습니다. 실제 매치에서는 한 차례가 10초입니다.
