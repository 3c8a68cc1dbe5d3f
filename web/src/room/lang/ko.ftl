## BoardHost

board = 게임판
choose-who-starts = 가넷이 가장 많은 { $seats }이(가) 선 플레이어를 정합니다.
board-covered = 모두 준비되면 게임판이 공개됩니다.
starts = { WHO($seat) ->
    [you] 내가 먼저
   *[one] { $seat } 먼저
}

## Dock

tab = { $tab ->
   *[Feed] 소식
    [Host] 진행자
    [Talk] 대화
}
tabs = 소식과 대화
waiting = 답할 일
enlarge = 크게 보기
show-board = 게임판 보기

## Fairness

seed-checking = 시드 확인 중…
seed-matches = 시드가 해시와 일치합니다
seed-differs = 경고: 시드가 해시와 다릅니다
seed-and-hash = 시드와 해시
seed-hash = 시드의 해시
seed-help = 모든 섞기와 추첨은 비밀 시드 하나로 정해집니다. 시드의 SHA-256 해시는 처음부터, 시드는 끝난 뒤에 공개되므로 도중에 바꿀 수 없습니다.
hash = 해시
seed = 시드

## status

status-remember = 기억하세요
status-reveal = 공개
status-paused = 일시 정지
status-player-away = 플레이어가 돌아올 때까지 일시 정지
status-reading = { WHO($readers) ->
    [you] 규칙을 읽는 중
   *[other] { $readers }이(가) 규칙을 읽는 중
}
status-booking = 시간 예약
status-booked = 체크인까지
status-check-in-now = 지금 체크인하세요
status-check-in = 체크인
status-playout = 예약 행동 실행 중
your-move = 내 차례
status-orders = 행동을 예약하세요
status-closing = 다음 마감
status-waiting = 다른 플레이어를 기다리는 중
status-recap = 결과 정리
status-briefing = 규칙 설명
status-last-call = 곧 종료
status-open-floor = 자유 시간
status-choices = 선택을 기다리는 중
status-waiting-for-many = { $n }명을 기다리는 중
status-waiting-for = { $seats }을(를) 기다리는 중
status-host = 진행자 차례
status-clock = 시간 종료를 기다리는 중

## Match

next-match-waiting = 다음 매치가 기다리고 있습니다
playing-out = 남은 시즌 진행 중…
sending = 전송 중…
secrets-shown = 비밀 표시 중
hosting = 진행자
watching = 관전 중
still-done = 다시 준비 완료
done = 준비 완료
done-anyway = 그래도 마치기
go-on = 계속
skip = 건너뛰기
minded = 봇이 대신 플레이하고 있습니다.
take-back = 직접 하기
not-competing = 이번에는 { $part ->
    [onlooker] 참관인
    [partner] 파트너
    [judge] 심판
   *[guest] 게스트
}입니다. 결과에 영향을 줄 수는 있지만 승부에는 참가하지 않습니다.
you-promised = { $to }에게 한 약속: { $words }.
go-away = 이번 매치를 봇에게 맡기기
starts-in = 매치 시작까지 { $clock }
lets-play = 시작하기

## Menu

share = 방 공유하기
move = 이 자리 넘기기
add-device = 기기 추가
people = 참가자 관리
resign-rated = 레이팅에 패배로 반영됩니다.
records = 기록
alerts = 알림
music = 음악과 효과음
portrait = 내 얼굴
resign-title = 기권할까요?
resign-match = 매치에서 나가며 패배로 처리됩니다.
resign-season = 시즌 전체에서 하차합니다.
resign-series = 시리즈 전체를 포기합니다.
resign-game = 이번 게임에서 패배합니다.
cannot-be-undone = 되돌릴 수 없습니다.
room = { $code } 방
share-help = 이 링크가 있으면 누구나 관전할 수 있고, 시작 전에는 빈자리에 앉을 수도 있습니다.
room-link = 방 링크
keep-playing = 계속하기
resign-confirm = 기권하기
switch-to = { $name }(으)로 전환
stage-link = TV용 무대 화면
resign = 기권

## Records

standings-csv = 순위표 (CSV)
ledger-csv = 가넷 장부 (CSV)
results-markdown = 결과 (Markdown)
results-bbcode = 결과 (BBCode)

## Room

rules = 규칙
menu = 메뉴
offline = 오프라인 상태입니다. 다시 연결되면 자동으로 이어집니다.

## RoomPage

retrying = 서버에 연결할 수 없습니다. 계속 다시 시도합니다.
which-seat = 어느 자리로 할까요?
unseated = 이제 관전 중입니다
unseated-why = 방장이나 진행자가 내보냈거나, 자리가 넘어갔거나, 이 기기의 연결이 끊겼습니다.
other-seats = 이 브라우저에는 { $names } 자리도 있습니다.
stay-as = { $name }(으)로 계속

skip-to-highlights = 하이라이트로
