station = { $name ->
    [start] 출발
    [centre] 중앙
   *[other] { $name }
}
piece-on = 위치 { $station }
home = 완주
waiting = 대기
wagered = → { YOU($seat, "나", $seat) }
wager = { $name }에게 가넷 1개
no-wager = 베팅 안 함
order = 진행 순서
face = { $face ->
    [blank] 앞면
   *[marked] 뒷면
}
backs = { WHO($seat) ->
    [you] 내
   *[other] { $seat }
} 편
racing = 참가자
pieces = 말: { $places }
with = 파트너: { $seat }
thrown = { $seat }: { $blanks ->
    [0] 모
    [1] 뒷도
    [2] 개
    [3] 걸
   *[other] 윷
}{ $again ->
    [true] ({ $steps }), 한 번 더
   *[false] ({ $steps })
}
wagering = 참관인들이 베팅하고 있습니다.
turn = { $moving ->
    [true] { $seat }이(가) 움직일 차례
   *[false] { $seat }이(가) 던질 차례
}
partner-hint = 파트너는 함께 윷을 던지고, 자기 말로 다른 말을 잡을 수 있습니다.
partners = 파트너 후보
tap-partner = 파트너를 누르세요
team-up = { $name }을(를) 파트너로
blank = 앞면
marked = 뒷면
blanks = 앞면 수
move = 이동
worth-again = { $steps }, 한 번 더
your-moves = 가능한 수
waste = 버리기
confirm = 이대로 이동
tap-station = 갈 칸을 누르세요
onlookers = 참관인

move-home = 완주하기
move-to = { $station }(으)로 이동

stick = 윷가락 { $face }
stick-hidden = 공개 전 윷가락
