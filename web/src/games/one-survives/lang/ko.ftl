boosts = 부스트: { $boosts }
no-boosts = 없음
discards = 버린 카드
hand = { YOU($seat, "내", POSSESSIVE($seat)) } 손패
choosing = 고르는 중
tie = 무승부
takes-hand = { YOU($seat, "내", POSSESSIVE($seat)) } 승리
last-hand = 지난 라운드: { $plays }
emergency = 위기!
must-win = { $hands ->
    [0] { $seat }이(가) 카드를 되찾지 못했습니다.
    [1] { $seat }은(는) 이번 라운드를 이겨야 이 카드를 되찾습니다. 못 이기면 패배합니다.
   *[other] { $seat }은(는) 다음 { $hands }라운드 중 한 번은 이겨야 이 카드를 되찾습니다. 못 이기면 패배합니다.
}
sealed = 제출 완료
choose = 카드를 고르세요
play = { $card } 내기
