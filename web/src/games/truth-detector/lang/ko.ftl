password = { $name }의 비밀번호
secret = 비공개
yes = 예
no = 아니요
transcript = { $name }의 질문 기록
has-no = { $digits } 없음
choosing = 각자 숫자 네 자리를 정합니다.
turn = { $seat }이(가) 질문하거나 추측할 차례입니다.
asked = { YOU($seat, "내", POSSESSIVE($seat)) } 질문
is-it-true = “{ $question }” 맞습니까?
answer = “{ $answer ->
    [yes] 예
    [no] 아니요
   *[other] { $answer }
}”
no-lie = (거짓 아님)
gave-no-answer = { $seat }, 답변 없음
failed-to-lie = { $seat }, 거짓말 실패
declined = { $seat }이(가) 답하지 않아 숫자 하나를 밝혀야 합니다. 다음 질문은 { $next }이(가) 합니다.
guess-made = { YOU($seat, "내", POSSESSIVE($seat)) } 추측 { $guess }: { $verdict }
right = 정답
wrong = 오답
guessed = 추측 { $guess }

ask-twice = 더블 턴
your-lie = 거짓 답변
send = 보내기
decline = 거부하고 숫자 밝히기
answer-with = { $lie }으로 답하세요.
lie = 거짓
name-a-digit = 페널티로 내 비밀번호에 없는 숫자를 하나 밝히세요.
penalty = 페널티
shield = 페널티 면제 사용
weigh = 답변이 거짓이 아니거나 질문을 피했다고 생각되면 이의를 제기하세요.
challenge = 이의 제기
accept = 인정
plead = 상대가 이의를 제기했습니다. 분명한 거짓말이었습니까?
concede = 아니요, 실수입니다
deny = 예, 거짓말입니다
notepad = 메모장
