variant-s2e12 = 결승전 (아이템)
item-shield = 답변에 대한 페널티를 한 번 면제받습니다.
item-double = 딱 한 차례, 질문을 두 번 할 수 있습니다.
option-free-questions = 직접 쓴 문장으로도 질문할 수 있습니다.
option-turn-cap = 각자 이만큼의 턴이 지나면 비밀번호 후보를 더 많이 좁힌 쪽이 이깁니다.

move-password-help = 숫자 네 자리를 정합니다. 같은 숫자를 여러 번 써도 됩니다.
move-password = 비밀번호 { $first } 설정하기
move-ask-help = 딜러가 확인할 수 있는 질문을 합니다. 예: "first > 4", "sum is even", "contains 7 and not second is 0".
move-ask = { $first } 질문하기
move-answer-help = 예(yes)와 아니요(no) 중 거짓인 쪽으로 답합니다.
move-answer = { $first }(이)라고 답하기
move-guess-help = 차례를 써서 비밀번호를 추측합니다.
move-guess = { $first }(으)로 추측하기
move-show-help = 페널티로 내 비밀번호에 없는 숫자를 하나 밝힙니다.
move-show = 숫자 { $first } 공개하기
move-question-help = 사람에게 직접 쓴 문장으로 질문합니다.
move-question = { $first } 자유 질문하기
move-reply-help = 자유 질문에 거짓으로 답합니다.
move-reply = { $first }(이)라고 답하기
move-decline-help = 답변을 거부하고 페널티를 받습니다.
move-decline = 답변 거부하기
move-accept-help = 답변을 인정합니다.
move-accept = 답변 인정하기
move-challenge-help = 상대가 진실을 말했거나, 답을 피했거나, 엉뚱한 답을 했다고 이의를 제기합니다.
move-challenge = 이의 제기하기
move-concede-help = 이의를 받아들이고 페널티를 받습니다.
move-concede = 이의 인정하기
move-deny-help = 내 답변에 문제가 없다고 주장합니다.
move-deny = 이의 반박하기
move-shield-help = 페널티를 받는 대신 아이템을 씁니다.
move-shield = 페널티 면제 사용하기
move-double-help = 아이템을 써서 이번 차례에 두 번 질문합니다.
move-double = 더블 턴 사용하기
move-penalise-help = 진행자 전용: 차례와 차례 사이에 플레이어에게 페널티를 줍니다.
move-penalise = { $first }에게 페널티 부과하기

event-doubled = { $seat }이(가) 질문을 두 번 합니다.
event-asked = { POSSESSIVE($seat) } 질문: “{ $question }” 맞습니까?
event-questioned = { POSSESSIVE($seat) } 질문: “{ $question }”
event-answered = { POSSESSIVE($seat) } 답변: “{ $answer }”
event-declined = { $seat }이(가) 답하지 않았습니다.
event-challenged = { $seat }이(가) 답변에 이의를 제기했습니다.
event-denied = { $seat }이(가) 이의를 받아들이지 않았습니다.
event-slipped = { $seat }이(가) 거짓으로 답하지 않아 숫자 하나를 밝혀야 합니다.
event-paid = { POSSESSIVE($seat) } 비밀번호에는 { $digit }이(가) 없습니다.
event-shielded = { $seat }이(가) 아이템을 써서 페널티를 면했습니다.
event-guessed = { $seat }이(가) { $guess }(으)로 추측했습니다. { $is_right ->
    [true] 정답입니다
   *[false] 오답입니다
}.

objection-free-question-to-bot = 봇에게는 딜러가 확인할 수 있는 질문만 할 수 있습니다. "ask"를 쓰세요.

exchange-guess = { POSSESSIVE($seat) } 추측: { $guess }.
exchange-open = { POSSESSIVE($seat) } 질문: “{ $question }”
exchange-answered = { POSSESSIVE($seat) } 질문: “{ $question }” 답변: { $answer }.
exchange-slipped = { POSSESSIVE($seat) } 질문: “{ $question }” 답변: { $answer } (진실).
view-password = { POSSESSIVE($seat) } 비밀번호: { $password }. 없다고 밝힌 숫자: { $excluded }.
view-secret-password = { POSSESSIVE($seat) } 비밀번호: 비공개. 없다고 밝힌 숫자: { $excluded }.

word-yes = 예
word-no = 아니요
word-first = 선 플레이어
word-shield = 페널티 면제
word-double = 더블 턴

## Why the match ended as it did, and why each competitor placed where they did

reason-guessed = { $seat }은(는) 질문 { $questions }번과 추측 { $guesses }번 만에 비밀번호를 알아냈습니다.
reason-narrowed = { $seat }은(는) { POSSESSIVE($rival) } 비밀번호 { $password }을(를) 맞히지 못했고, 확인된 답변으로는 후보가 { $left }개 남아 있었습니다.

practice-1 = 보라가 맞혀야 할 비밀번호를 숫자 네 자리로 정합니다. 이번에는 2719로 하세요.
practice-2 = 내 차례에는 보라의 비밀번호에 대해 묻습니다. 답은 반드시 거짓이어야 합니다. 준비된 질문을 해 보세요.
practice-3 = 보라가 아니라고 했으니 첫 자리는 4보다 큽니다. 이제 보라가 내 비밀번호에 7이 있는지 묻습니다. 있으니 "아니요"라고 거짓말하세요.
practice-end = 실수로 진실을 말하면 내 비밀번호에 없는 숫자를 하나 밝혀야 합니다. 비밀번호를 먼저 맞히면 승리합니다.
