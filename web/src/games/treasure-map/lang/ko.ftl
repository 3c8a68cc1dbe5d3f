map = 지도
misses-turn = 한 차례 쉼

on-line = 내 줄
beeped = 탐지기 울림
silent = 반응 없음
tested = 탐지함
tested-by = { $seat }이(가) 탐지함
hole = 파 본 곳
is-here = { YOU($seat, "내", POSSESSIVE($seat)) } 위치

dug = { $seat }이(가) { $square }을(를) 판 결과: { $find ->
    [mine] 지뢰
    [treasure] 보물
   *[nothing] 모래뿐
}
reading = { $square }: { $beeps ->
    [true] 탐지기가 울립니다!
   *[false] 반응이 없습니다.
}
turn = { $turn }턴: { $steps }걸음 남았습니다.
turn-before-double = { $turn }턴(다음은 { POSSESSIVE($seat) } 연속 두 차례): { $steps }걸음 남았습니다.
doubled-turn = { $turn }턴(두 차례 중 { $second ->
    [true] 두 번째
   *[false] 첫 번째
}): { $steps }걸음 남았습니다.
choose = 이동할 칸을 누르세요.

walk = { $square }(으)로 이동
detect = { $square } 탐지
dig = 땅 파기
dig-beeped = { $square }에서 탐지기가 울렸습니다. 보물이면 승리하고, 지뢰면 패배합니다.
dig-blind = 보물이면 승리하고, 지뢰면 패배합니다. { $square }에 아무것도 없으면 다음 차례를 쉽니다.
end = 차례 마치기
key = 탐지기는 { $isColumn ->
    [true] 세로줄
   *[false] 가로줄
} { $line }의 보물과 지뢰에서 울리며(!), 나만 듣습니다. 모서리 표시: { POSSESSIVE($seat) } 탐지.
