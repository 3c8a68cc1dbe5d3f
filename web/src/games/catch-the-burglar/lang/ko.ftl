gold = 금 { $n }개
your-vote = 내 표
the-small-village = 작은 마을
the-large-village = 큰 마을
small-village = 작은 마을
large-village = 큰 마을
burglar = 도둑
tap-to-vote = 우리 마을 사람을 누르세요
sealed = 제출: { YOU($seat, "나", $seat) } 추방
vote = { $name } 추방에 투표
role-burglar = 당신은 도둑입니다. 누구보다 많은 금을 모으세요.
role-honest = 당신은 주민입니다. 금을 지키고, 마지막에 도둑이 없는 마을에 남으세요.

legend = 거주 기록: { $large } 큰 마을, { $small } 작은 마을, 화살표는 추방
round = 라운드
tally = { $n }라운드 후의 금: { $gold }
tally-label = 금(익명)
exiled-from = { $small ->
    [true] 작은 마을에서 추방
   *[false] 큰 마을에서 추방
}
lived-in = { $small ->
    [true] 작은 마을
   *[false] 큰 마을
}
