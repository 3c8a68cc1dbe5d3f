title = { $hand }번째 판 · 10 폴드 시 페널티 { $penalty }
offence = 10
advising = 조언자들이 고민하고 있습니다
poll = { $seat }이(가) 받은 조언: { $bet }, { $fold }
poll-bet = 베팅 { $advisers }명
poll-fold = 폴드 { $advisers }명
boost = 아이템 사용: 내 카드에 +{ $boost }
advisers = 조언자
advice-for = { $seat }에게 할 조언
advice = { $word ->
    [bet] 베팅 추천
   *[fold] 폴드 추천
}
abstain = 조언 안 함
change = 조언 바꾸기
seal = 조언 제출
