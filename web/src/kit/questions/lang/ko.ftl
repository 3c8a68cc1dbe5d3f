mode-build = 질문 만들기
mode-own-words = 자유 질문
mode-guess = 추측
your-password = 내 비밀번호
password-rule = { $hasLetters ->
    [true] 영문 A~Z와 숫자 0~9로 { $n }자를 입력하세요.
   *[false] 숫자 { $n }자리를 입력하세요.
}
seal = 확정
your-guess = 내 추측
guess = 추측하기
your-question = 내 질문
send = 보내기

## The builder, in which menus make a statement

lead = 다음 내용이 맞을까요?
part = { $subject } { $value } { $test }
joiner-label = 연결
joiner = { $joiner ->
    [and] 그리고
   *[or] 또는
}
subject-label = 대상
subject = { $subject ->
    [first] 첫째 자리가
    [second] 둘째 자리가
    [third] 셋째 자리가
    [fourth] 넷째 자리가
    [sum] 합이
   *[it] 비밀번호에
}
test-label = 조건
test = { $test ->
    [contains] 있다
    [does-not-contain] 없다
    [is-above] 보다 크다
    [is-below] 보다 작다
    [is-even] 짝수이다
    [is-odd] 홀수이다
    [is-one-of] 중 하나이다
    [is-a-letter] 알파벳이다
    [is-a-vowel] 모음이다
    [is-not] 이/가 아니다
    [is-not-above] 보다 크지 않다
    [is-not-below] 보다 작지 않다
    [is-not-even] 짝수가 아니다
    [is-not-odd] 홀수가 아니다
    [is-not-one-of] 중에 없다
    [is-not-a-letter] 알파벳이 아니다
    [is-not-a-vowel] 모음이 아니다
   *[is] 이다
}
value-label = 값
other-place = { $place ->
    [first] 첫째 자리
    [second] 둘째 자리
    [third] 셋째 자리
   *[fourth] 넷째 자리
}
list-label = 문자 목록
shorter = 조건 빼기
longer = 조건 추가
ask = 질문하기

## Questions that have been asked. The catalogue of crates/parts has the same messages.

## The notepad

notepad = 메모장
places = 자리
place = { $place ->
    [1] 첫째
    [2] 둘째
    [3] 셋째
   *[4] 넷째
}
cross-out = { $place } 자리에서 { $character } 지우기
cross-out-before = { $character } 앞도 모두 지우기
cross-out-after = { $character } 뒤도 모두 지우기
