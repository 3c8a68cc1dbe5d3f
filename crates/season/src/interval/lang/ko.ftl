variant-standard = 기본

move-predict = { $first } 승리 예측하기
move-predict-help = 내가 뛰지 않는 데스매치나 탈락한 뒤의 매치에서, 규칙 설명 때 승자를 예측해 예측 점수를 얻습니다.
move-search = { $second }의 { $first } 찾아보기
move-search-help = 규칙 설명 때, 회전마다 한 번 불멸의 징표를 찾아봅니다. 예: "search safe in library"
move-slip = { $first }에게 불멸의 징표 넘기기
move-slip-help = 규칙 설명 때, 불멸의 징표를 몰래 넘깁니다.
move-token = 불멸의 징표로 { $first } 대신 보내기
move-token-help = 내 데스매치의 규칙 설명 때, 불멸의 징표를 써서 다른 사람을 대신 보냅니다.
move-found = 징표 발견자로 { $first } 기록하기
move-found-help = 진행자가 실물 징표를 찾은 사람을 기록합니다.
fact-clue = 단서는 { $first }입니다
fact-clue-help = 징표가 숨겨진 곳에 대한 사실입니다.
fact-holding = 불멸의 징표를 가지고 있습니다
fact-holding-help = 불멸의 징표를 가지고 있다는 사실입니다.

event-predicted = { $seat }이(가) { POSSESSIVE($winner) } 승리를 예측했습니다.
event-searched = { $is_found ->
    [true] { $seat }이(가) { $room }의 { $thing }에서 불멸의 징표를 찾았습니다.
   *[false] { $seat }이(가) { $room }의 { $thing }을(를) 살펴봤지만 아무것도 없었습니다.
}
event-found = { $seat }이(가) 불멸의 징표를 찾았습니다.
event-slipped = { $from }이(가) { $to }에게 불멸의 징표를 몰래 넘겼습니다.
event-played = { $seat }이(가) 불멸의 징표를 사용해 { $stand_in }을(를) 데스매치에 대신 보냈습니다.

view-clue = 단서: { $clue }.
view-holding = 불멸의 징표를 가지고 있습니다.
view-go-on = 계속하려면 "ready"를 입력하세요.

word-kitchen = 주방
word-garage = 차고
word-lounge = 라운지
word-hall = 홀
word-bedroom = 침실
word-gallery = 갤러리
word-library = 서재
word-studio = 작업실
word-chair = 의자
word-lamp = 스탠드
word-chest = 궤짝
word-stove = 난로
word-picture = 그림
word-bell = 종
word-cabinet = 수납장
word-safe = 금고
word-west = 서관
word-east = 동관
word-window = 창문 있음
word-windowless = 창문 없음
word-downstairs = 아래층
word-upstairs = 위층
word-wood = 나무
word-metal = 금속
word-solid = 열 수 없음
word-opens = 열 수 있음
word-floor = 바닥
word-wall = 벽

move-retry = 이번 회전을 다시 하기
move-retry-help = `retries` 옵션을 켰다면, 데스매치에서 진 직후에 그 회전을 새 판으로 다시 합니다.
