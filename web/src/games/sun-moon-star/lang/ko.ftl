symbol = { $symbol ->
    [sun] 해
    [moon] 달
   *[star] 별
}
friend = 내 편
foe = 상대편
hide-now = 컵 아래에 문양을 숨기세요. 두 참가자가 어떤 문양일지 예상해 칩을 겁니다.
hiding = 참관인들이 컵을 놓고 있습니다.
talking = 대화에서 컵 아래에 무엇이 있는지 물어본 뒤 “준비 완료”를 누르세요. { $hasBots ->
    [true] 내 편도 거짓말할 수 있습니다.
   *[false] 누구든 거짓말할 수 있습니다.
}
cups-set = 컵이 모두 놓였습니다.
wagering = 참관인들이 가넷을 걸고 있습니다.
stakes-up-to = { POSSESSIVE($owner) } 컵입니다. { $seat }이(가) { $most }개까지 걸 수 있습니다. 선은 상대 칩의 절반이 한도입니다.
stakes-at-least = { POSSESSIVE($owner) } 컵입니다. { $seat }이(가) { $least ->
    [0] 원하는 만큼 걸 수 있습니다.
   *[other] 합쳐서 { $least }개 이상(두 배 또는 전부) 걸어야 하며, 나눠도 됩니다.
}
game = { $game }번째 경기.
chips-of = { $name }의 칩
cups = 컵
mat = { $symbol }에 건 칩
lifted = { POSSESSIVE($seat) } 컵은 { $symbol }입니다
hidden = 숨김 완료
pick = 하나 선택
hide = { $symbol } 숨기기
garnets = 가넷
chips = 칩
wager = { $name }에게 { $amount }개
abstain = 걸지 않기
bet = { $symbol }에 { $amount }
done = 완료
stake-nothing = 안 걸기
