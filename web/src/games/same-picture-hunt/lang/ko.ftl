symbol = { $symbol ->
    [anchor] 닻
    [apple] 사과
    [bell] 종
    [bulb] 전구
    [butterfly] 나비
    [castle] 성
    [crown] 왕관
    [feather] 깃털
    [fish] 물고기
    [hourglass] 모래시계
    [key] 열쇠
    [leaf] 나뭇잎
    [moon] 달
    [rocket] 로켓
    [sun] 해
   *[umbrella] 우산
}
belt = { $owner }: { $tiles }칸 중 { $tile }번 칸
belt-with-target = { $owner }: { $tiles }칸 중 { $tile }번 칸, 찾을 그림은 { $symbol }
grid = 그림판
flipped = { $letter }은(는) { $symbol }: { $found ->
    [true] 성공
   *[false] 실패
}
look = 지금 보세요
needs = { $seat }이(가) 찾을 그림: { $symbol }
peek = 엿보기
peek-warning = 그림판 전체를 2초 동안 딱 한 번 봅니다.
triple = 3칸 도전
choose = 알파벳을 고르세요
wait = 잘 보고 기억하세요
flip = { $letter } 뒤집기
