## Dice

make = { $make ->
    [standard] 일반
    [odd] 홀수
    [even] 짝수
    [low] 낮은 눈
   *[high] 높은 눈
}
initial = { $make ->
    [odd] 홀
    [even] 짝
    [low] 저
    [high] 고
   *[standard] •
}
legend = 주사위는 일반, { $odd }수, { $even }수, { $low }(낮은 눈), { $high }(높은 눈)로 나뉩니다.
die-of-make = { $make } 주사위
die = { $number }번 주사위
die-with-make = { $number }번, { $make }

## The board

trade-flag = 교환?
points = { $points }점
no-dice = 주사위 없음
order = 던질 순서: { $names }
threw = { YOU($seat, "내", POSSESSIVE($seat)) } 목표는 { $totals }: { $score }
your-dice = 내 주사위
totals = 합
tap-dice = 주사위 두 개를 고르세요
tap-totals = 합 두 개를 고르세요
roll = { $totals } 노리고 던지기
hint = 같은 합이 자주 나오는 주사위 두 개를 마련하세요. 교환하거나 주려면 주사위와 플레이어를 고르세요.
terms = { $give }번({ $faces })과 { $take }번 주사위 교환
accept = 수락
tap-own-die = 내 주사위를 하나 고르세요.
give = { $number }번 주사위 주기
give-warning = { $name }에게 대가 없이 줍니다.
trade = { $make } 주사위와 교환
rent = 주사위 대여
rent-warning = 가넷 { $garnets }개 중 { $deposit }개를 내고, 우승해야만 돌려받습니다.

## A close look

look = 자세히 보기
close-look = 자세히 보기
face-is-loose = 딸깍! 면이 떨어집니다. 자석으로 붙어 있었습니다. 다른 주사위의 면을 누르면 서로 바뀝니다.
seam = 눈의 배치가 어딘가 이상하고, 면마다 가는 이음새가 있습니다.
