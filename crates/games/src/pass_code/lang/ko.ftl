option-free-questions = 직접 쓴 문장으로도 질문할 수 있습니다.
option-turn-cap = 각자 이만큼의 턴이 지나면 추측으로 확인한 자리가 더 많은 쪽이 이깁니다.

move-password-help = 알파벳이나 숫자로 네 자리를 정합니다. 같은 문자를 여러 번 써도 됩니다.
move-password = 비밀번호 { $first } 설정하기
move-ask-help = 딜러에게 질문합니다. 예: "first is a letter", "second > M", "third in A 7 Q", "fourth from A to F".
move-ask = { $first } 질문하기
move-guess-help = 차례를 써서 추측하고, 어느 자리가 맞았는지 확인합니다.
move-guess = { $first }(으)로 추측하기
move-question-help = 상대에게 직접 쓴 문장으로 질문합니다.
move-question = { $first } 자유 질문하기
move-answer-help = 자유 질문에 사실대로 답합니다.
move-answer = { $first }(이)라고 답하기
move-answer-range-help = 자유 질문이 범위 질문임을 밝히고 사실대로 답합니다.
move-answer-range = 범위 질문에 { $first }(이)라고 답하기
move-decline-help = 질문을 거절합니다. 상대는 차례를 유지합니다.
move-decline = 질문 거절하기
move-correct-help = 진행자 전용: 이 플레이어의 마지막 답변을 반대로 정정합니다.
move-correct = { $first }의 답변 정정하기

event-declined = { $seat }이(가) 자유 질문을 거절했습니다. 딜러가 확인할 수 있는 질문만 받습니다.
event-corrected = 진행자가 답변을 정정했습니다. { $exchange }
event-doubled = { $seat }은(는) 열두 번째 차례에 질문을 두 번 합니다.

objection-asked-second-range = 직전 질문이 범위 질문이었습니다. 이번에는 문자를 세 개까지만 묻되, 연속된 세 문자는 피하세요.
objection-answered-second-range = 상대의 직전 질문이 범위 질문이었으니 이 질문은 거절하세요.

exchange-guess = { $seat }이(가) { $guess }(으)로 추측했습니다. 맞은 자리: { $marked }.
exchange-free = { POSSESSIVE($seat) } 질문: “{ $question }”
exchange-checked = { POSSESSIVE($seat) } 질문: “{ $question }” 맞습니까?
exchange-answer = { $is_yes ->
    [true] 예.
   *[false] 아니요.
}
view-password = { POSSESSIVE($seat) } 비밀번호는 { $password }입니다.
view-turn = { $turn }턴. 범위 질문 금지: { $barred }.

word-yes = 예
word-no = 아니요

## Why the match ended as it did, and why each competitor placed where they did

reason =
    { $seat }은(는) { POSSESSIVE($rival) } 비밀번호 { $password }의 네 자리 중 { $points }자리를 { $is_piecemeal ->
        [true] 맞혔지만 한 번에 모두 맞히지는 못했습니다
       *[false] 맞혔습니다
    }.

practice-1 = 보라가 맞혀야 할 비밀번호를 알파벳이나 숫자 네 자리로 정합니다. 이번에는 K9Z2로 하세요.
practice-2 = 내 차례에는 보라의 비밀번호에 대해 심판에게 묻습니다. 알파벳은 숫자보다 큰 것으로 칩니다. 준비된 질문을 해 보세요.
practice-3 = 질문 대신 추측을 하면 어느 자리가 맞았는지 알 수 있습니다. CAR7로 추측하세요.
practice-end = 세 자리가 맞았습니다. 네 자리를 먼저 맞히면 승리합니다. 범위 질문은 두 번 연속으로 할 수 없습니다.
