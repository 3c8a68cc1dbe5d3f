drawn-of = 무승부 { $n }/{ $most }회
drawn = 무승부 { $n }회
throw = { $thrown ->
    [rock] 바위
    [paper] 보
    [scissors] 가위
   *[any] 아무거나
}
friend = 내 편
foe = 상대편
backs = { YOU($seat, "내", $seat) } 편
best-streak = 최고 { $best }연승
hands = { $name }의 대결
hand = { $name }: { $result ->
    [won] 승
    [lost] 패
   *[waiting] 대기
}
wins = { YOU($seat, "내", $seat) } 승리: { $streak }연승
loses = { YOU($seat, "내", $seat) } 패배
draw = 무승부: 다시
game = { $n }번째 게임입니다.
win-them-over = ‘대화’에서 상대들을 설득하세요.
this-order = 대결 순서입니다.
promised = { $name }이(가) { $thrown }을(를) 내기로 약속했습니다.
chant = 가위, 바위, 보…
line = 상대 순서
returning = 대화가 끝나면 { $seats }이(가) 합류합니다.
sealed = 제출 완료: { $thrown }
pick = 낼 것을 고르세요
confirm = { $thrown } 내기

no-throw = 아직 내지 않음
