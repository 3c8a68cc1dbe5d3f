variant-eleven = 상대 11명
variant-ten = 상대 10명
variant-returning = 탈락자 복귀
option-talk-time = 순서가 정해진 뒤 대화하는 시간입니다.
option-order = 상대 전원의 이름을 만나는 순서대로 적습니다. 모든 게임에 같은 순서가 적용됩니다.
fault-order = 두 참가자를 뺀 전원의 이름을 적으세요.

word-rock = 바위
word-paper = 보
word-scissors = 가위
word-wings = 무대 뒤
move-throw = { $second }에게 { $first } 내기
move-throw-help = 가위(scissors), 바위(rock), 보(paper) 중 하나를 냅니다. 게임 중에는 "throw rock"만 입력해도 됩니다.
fact-threw = { $first }을(를) 비공개로 제출했습니다
fact-threw-help = 내가 비공개로 낸 가위바위보입니다.

event-lined = 순서는 { $order }입니다.
event-returned = 탈락했던 { $seats }이(가) 돌아와 줄에 섰습니다. 이제 순서는 { $order }입니다.
event-drew = { $runner }과(와) { $opponent } 모두 { $throw }을(를) 내서 다시 합니다.
event-thrown = { $runner }은(는) { $throw }, { $opponent }은(는) { $answer }을(를) 냈습니다.
verdict-won = 이겨서 { $streak }연승입니다.
verdict-drawn-out = 열 번 비겨서 패배로 처리됩니다.
verdict-lost = 졌습니다.

view-order = 순서: { $order }.
view-returning = 합류 예정: { $seats }.
view-run = { $seat }: 최고 { $best }연승.
view-run-with-marks = { $seat }: 최고 { $best }연승. { $marks } (W 승, L 패)
view-facing = { $runner }과(와) { $opponent }의 대결입니다.

## Why the match ended as it did, and why each competitor placed where they did

cause = { POSSESSIVE($winner) } 가위바위보 연승이 { $points } 대 { $other }(으)로 더 길었습니다.
reason = { $seat }은(는) { $hands }판 중 { $won }판을 이겼고, 최고 기록은 { $points }연승입니다.

practice-1 = 줄을 선 사람들과 차례로 가위바위보를 합니다. 대화 시간에 시우가 가위를 내겠다고 약속했습니다. 바위를 내세요.
practice-2 = 1연승입니다. 다희는 바위를 내겠다고 약속했으니 보를 내세요.
practice-end = 다희가 약속을 어겨 연승이 끊겼습니다. 더 긴 연승이 이기니, 나란히 선 사람들을 내 편으로 만드세요.
