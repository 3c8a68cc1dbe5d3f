wants-a-letter = 글자 요청
locked-out = 답변 불가
scores = { YOU($seat, "내", $seat) } 득점
void = 무효
earlier-rounds = 지난 라운드

sentence = 영어 문장
type-it-here = 또는 영어로 직접 입력
type-the-sentence = 또는 영어 문장 입력
answer = 답하기
wrong = 틀렸습니다. 다음 글자가 나온 뒤에 다시 답하세요.
wrong-length = 정답은 { $total }자인데 { $letters }자를 입력했습니다.
hint = 답은 영어 문장입니다. 시간이 다 되거나 둘 다 요청하면 글자가 공개됩니다.
next-letter = 다음 글자
asked = 요청함

worksheet = 풀이판
cell = { $isKnown ->
    [true] { $noise }: { $letter }, 공개됨
   *[false] { $noise }: { $letter }
}
blank = 빈칸
letter-for = { $noise }에 넣을 글자
letter-for-any = 소리에 넣을 글자
rub-out = 지우기
