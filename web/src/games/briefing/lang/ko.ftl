briefing = 규칙 설명
garnets = 가넷 { $n }개
who-will-win = 누가 이길까요? 눌러서 예측하세요. 맞히면 { $points }점입니다.
you-predict = { $seat }의 승리를 예측했습니다. 맞히면 { $points }점입니다.
predict = 승자 예측
final = 결승전
eliminated-are-back = 탈락자들이 돌아왔습니다. 각자 아이템을 하나씩 뽑아 결승 진출자에게 주게 되니, 지금 대화하고 거래하세요.
not-in-death-match = { $isAtRisk ->
    [true] 불멸의 징표로 지목되지 않는 한, 이번 데스매치에는 나가지 않습니다.
   *[false] 이번 데스매치에는 나가지 않습니다.
} 도우미가 필요한 게임이라면 도우미를 맡게 될 수도 있습니다.
this-time = 달라진 점
in-the-hall = 모인 사람
still-in = 생존자

hidden-token = 불멸의 징표
search-for-token = 불멸의 징표 찾기
with-clues = { $label } (단서 { $n }개)
play-token = 불멸의 징표 사용
have-token = 불멸의 징표 보유 중
held-in-secret = 징표를 가지고 있습니다. 이 사실은 공개되지 않았습니다.
choose-stand-in = 데스매치에 대신 나갈 사람을 고르세요.
play-or-give = 데스매치에 나가게 되면 그 매치의 규칙 설명 때 사용하세요. 다른 사람에게 줄 수도 있습니다.
players = 플레이어
tap-player = 플레이어를 고르세요
send = { $name } 보내기
give = { $name }에게 주기
real-token = 진행자가 실물 징표를 숨겨 두었습니다. 데스매치를 한 번 면제받을 수 있습니다. 찾으면 진행자에게 알리세요.
found-nothing = { $room }의 { $thing }에는 아무것도 없었습니다.
can-search = 데스매치를 한 번 면제받을 수 있습니다. 회전마다 한 곳을 찾아볼 수 있습니다.
search-again = 다음 회전에 다시 찾아볼 수 있습니다.
your-clue = 내 단서: { $clue }.
heard-clue = { $seat }의 말: { $clue }.
no-clue = 아직 단서가 없어 찾을 확률은 64분의 1입니다. 메인매치에서 우승하면 단서를 얻을 수 있고, 단서마다 층, 건물, 창문, 물건의 종류에 따라 후보가 절반으로 줄어듭니다.
clue = { $clue ->
    [west] 징표는 서관에 있습니다
    [east] 징표는 동관에 있습니다
    [window] 징표가 있는 방에는 창문이 있습니다
    [windowless] 징표가 있는 방에는 창문이 없습니다
    [downstairs] 징표는 아래층에 있습니다
    [upstairs] 징표는 위층에 있습니다
    [wood] 징표는 나무로 된 물건에 있습니다
    [metal] 징표는 금속으로 된 물건에 있습니다
    [solid] 징표는 열리지 않는 물건에 있습니다
    [opens] 징표는 열리는 물건 안에 있습니다
    [floor] 징표는 바닥에 놓인 물건에 있습니다
   *[wall] 징표는 벽에 걸린 물건에 있습니다
}

rooms = 방
room = { $room ->
    [kitchen] 주방
    [garage] 차고
    [lounge] 라운지
    [hall] 홀
    [bedroom] 침실
    [gallery] 갤러리
    [library] 서재
   *[studio] 작업실
}
thing = { $thing ->
    [chair] 의자
    [lamp] 스탠드
    [chest] 궤짝
    [stove] 난로
    [picture] 그림
    [bell] 종
    [cabinet] 수납장
   *[safe] 금고
}
to-try = { $n }곳 남음
west-wing = 서관
east-wing = 동관
in-room = { $room } 안
tried = 확인함
make = { $isMetal ->
    [true] 금속
   *[false] 나무
}{ $opens ->
    [true] , 열 수 있음
   *[false] {""}
}
rows = 윗줄은 벽에, 아랫줄은 바닥에 있습니다
tap-room = 방을 고르세요
tap-thing = 물건을 고르세요
search = { $thing } 찾아보기

## What a player in a death match is to the viewer

is-ally = 내 연합원
has-betrayed = 나를 { $n }번 배신함
you-wronged = 내가 속인 적이 있음
picked-you = { $episode }회전에서 나를 지목함
owes-you = 나에게 지킬 약속 { $n }개
has-kept = 나와의 약속 { $n }개를 지킴
feels = { $feeling ->
    [hostile] 나를 노리고 있음
    [wary] 나를 경계함
    [warm] 나에게 호의적
   *[devoted] 나를 굳게 믿음
}
no-history = 내 편도 적도 아님
