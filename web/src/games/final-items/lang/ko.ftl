introduction = 결승전에 앞서 탈락자들이 결승 진출자에게 아이템을 하나씩 줍니다. 설명은 아이템을 받는 사람 기준입니다.
void = 무효
void-help = 상대의 아이템 하나를 무효로 만듭니다.
copy = 복사
copy-help = 내 아이템 하나를 복사합니다.
order = 순서
order-help = 먼저 할 게임을 고릅니다.
item = { $copies ->
    [0] { $number }. { $title } (무효)
    [2] { $number }. { $title } ×2
   *[other] { $number }. { $title }
}
from = 준 사람: { $seat }
drawn-by = 뽑은 사람: { $seat }
give = { $name }에게 주기
choose-opener = 결승전의 첫 게임을 고르세요.
tap-to-void = 무효로 할 상대 아이템을 고르세요
tap-to-copy = 복사할 내 아이템을 고르세요
void-item = 이 아이템 무효화
copy-item = 이 아이템 복사
items-of = { YOU($seat, "내", POSSESSIVE($seat)) } 아이템
not-given = 뽑았지만 아직 주지 않은 아이템
