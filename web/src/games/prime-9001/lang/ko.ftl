mulligan = 재도전 1회
no-mulligan = 재도전 없음
total = 합계
second-total = 2차전 합계
mistake = { $mistake ->
    [repeated] { $number }은(는) 이미 더한 수입니다
    [composite] { $number }은(는) 소수가 아닙니다
   *[too-high] { $number }은(는) 첫 수로 너무 큽니다
}
stay-prime = 합계는 항상 소수여야 합니다.
used = 더한 수: { $amounts }
open = { $target } 이하의 소수로 시작하세요.
amount = 더할 수
make = { $total } 만들기
add = 더하기
tower = { YOU($owner, "내", POSSESSIVE($owner)) } 탑
over = { $gap } 초과
short = { $gap } 부족
