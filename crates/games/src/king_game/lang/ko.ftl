## Events

event-crowned = { $round }라운드의 왕은 { $king }입니다.
event-split = { $king }이(가) 구역을 나눴습니다. A구역: { $group }. B구역: { $rest }.
event-defied = { $seat }이(가) 반역하여 구역을 옮겼습니다.
event-scored = { WHO($scorers) ->
    [nobody] 아무도 승점을 얻지 못했습니다.
   *[many] { $scorers }이(가) 승점 1점을 얻었습니다.
}

## The view

view-points = 승점: { $points }.
view-king = 왕은 { $king }입니다. 아직 왕이 되지 않은 사람: { $heirs }.
view-groups = A구역: { $group }. B구역: { $rest }. 반역에는 가넷 { $price }개가 듭니다.
view-signal = { POSSESSIVE($seat) } 신호는 { $signal }입니다.

## Moves and facts

move-elect = { $first }에게 투표하기
move-elect-help = 첫 번째 왕을 뽑는 투표를 합니다.
move-signal = { $first ->
    [any] 아무
   *[other] { $first }
} 신호 선택하기
move-signal-help = 다음 두 라운드 동안 쓸 비밀 신호를 위(up)와 아래(down) 중에서 고릅니다.
move-split = { $first }을(를) 한 구역으로 지정하기
move-split-help = 왕이 한 구역에 들어갈 사람들을 정합니다. 나머지는 다른 구역이 됩니다.
move-treason = 반역하기
move-treason-help = 가넷을 내고 다른 구역으로 옮깁니다. 매치에서 한 번만 할 수 있습니다.
move-obey = 왕명 따르기
move-obey-help = 왕이 정한 구역에 남습니다.
move-crown = { $first }에게 왕위 넘기기
move-crown-help = 아직 왕을 하지 않은 사람에게 왕위를 넘깁니다.
fact-showing = 내 신호는 { $first }입니다
fact-showing-help = 내 신호입니다.

## Options

option-talk-time = 신호를 고르기 전의 대화 시간입니다.
option-treason = 첫 반역의 비용입니다. 그 뒤로는 가넷이 1개씩 더 듭니다.
option-prize = 최하위가 아닌 플레이어가 각각 받는 가넷입니다.

## Setting up, and payments

variant-aired = 방송 버전
paid-treason = 반역의 대가로

## Words of the notation

word-up = 위
word-down = 아래

## The group plan

plan-name = 신호 나누기
plan-pitch = ‘절반은 위, 절반은 아래를 내요. 그러면 우리 왕이 득점할 구역에 넣어 줄 수 있어요. 신호를 읽을 수 있는 차례의 왕관은 우리끼리 넘겨요.’

## Why the match ended as it did, and why each competitor placed where they did

cause = { $winners }이(가) { $rounds }라운드 중 { $points }번으로, 구역 안에서 소수 신호를 가장 많이 냈습니다.
reason =
    { $seat }은(는) { $points ->
        [0] 구역 안에서 소수 신호를 낸 적이 없어 점수가 없습니다.
       *[other] { $rounds }라운드에 구역 안에서 소수 신호를 내 { $points }점을 얻었습니다.
    }

practice-1 = 내 비밀 신호가 구역에서 소수이면 득점합니다. 보라와 시우가 아래를 고르겠다고 했다면, 나는 위를 고르세요.
practice-2 = 내가 왕이니 두 구역을 나눕니다. 위가 소수가 되도록 나, 보라, 시우를 한 구역에 넣으세요.
practice-3 = 득점했습니다. 다음 왕은 지금의 왕이 정하니 내 편인 보라에게 왕관을 넘기세요.
practice-end = 신호는 두 라운드 동안 유지되므로 득점하면 내 신호가 드러납니다. 매치에서 한 번, 가넷을 내고 구역을 옮길 수 있습니다.
