## ShareButton

picture = 이미지
picture-title = 결과 이미지

## Picture

share = 공유
save = 이미지 저장
not-drawn = 이미지를 만들지 못했습니다. 연결을 확인하고 다시 열어 보세요.
not-shared = 이 기기에서 공유하지 못했습니다. 이미지를 저장해 주세요.

## On the picture

wins = { $winners } 승리
nobody-wins = 승자 없음
tie = 무승부
joint-winners = { $n }명 공동 우승
place = { $place }위
