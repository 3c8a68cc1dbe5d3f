password = { $name }의 비밀번호
secret = 비공개
yes = 예
no = 아니요
transcript = { $name }의 질문 기록
choosing = 각자 알파벳이나 숫자로 네 자리를 정합니다
turn = { $turn }턴
doubled-turn = { $turn }턴: { $seat }은(는) 질문 두 번
question = { $question }?
guessed = 추측 { $guess }
mark = { $character }, { $isRight ->
    [true] 맞음
   *[false] 틀림
}
notepad = 메모장

declined = { $seat }이(가) 질문을 거절했습니다. 질문 만들기를 쓰거나 추측하세요.
no-range = 직전 질문이 범위 질문이었으니, 이번에는 특정 글자를 묻거나 추측하세요.
answer-truthfully = { $seat }에게 사실대로 답하세요.
decline-a-range = 상대의 직전 질문은 범위 질문이었습니다. 이번에도 그렇다면 거절하세요.
is-range = 범위 질문임: 앞뒤 비교, 연속된 문자, 또는 문자 네 개 이상
decline = 거절
