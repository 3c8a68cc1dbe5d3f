column = { $number }열
line-is-person = { $line }행을 명단에 포함
with-alias = { $name }(가명: { $alias })
seat-people =
    { $n ->
        [0] 자리 배정
       *[other] { $n }명 자리 배정
    }
check-cast = 참가자 명단 확인
names-column = 이름이 있는 열
choose = 선택…
aliases-column = 가명이 있는 열
no-column = 없음
untick = 제목 행이나 자리를 배정하지 않을 행은 선택을 해제하세요.
lines = 명단의 행
to-be-seated = 자리를 배정할 사람

sample-names =
    민수
    지민 = 여우
cast = 참가자 명단
cast-note = 방 코드만 있으면 누구나 참가할 수 있습니다. 여기에 이름을 적으면 한 사람마다 개인 초대장이 만들어집니다.
names = 이름(한 줄에 한 명)
alias-note = “지민 = 여우”라고 쓰면 여우라는 가명으로 플레이합니다. 자리를 배정하기 전에 명단을 확인할 수 있습니다.
add-to-cast = 명단에 추가
from-file = CSV 파일로 추가
you-play-too = 플레이어로도 참가하므로 비밀을 보거나 자리를 다른 사람에게 넘길 수 없습니다. 진행만 하려면 위에서 자리를 비우세요.
to-play-too = 직접 플레이도 하려면 자기 이름을 추가하고, 그 초대장을 열어 자리에 앉으세요.
other-host = 공동 진행자 이름
invite = 초대

waiting-for = 대기 중
await-host = 진행자
await-clock = 시간 종료
name-away = { $name }(자리 비움)
await-reading = { $names }의 규칙 확인
await-move = { $names }의 행동
await-done = { $names }의 준비 완료
next = 다음 순서
next-result = 결과 발표
next-items = 아이템 추첨
next-first-game = 결승전 첫 게임
next-briefing = 선택된 게임의 규칙 설명
next-ceremony = 데스매치 상대 결정
next-recap = 결과 정리 후 데스매치 상대 결정
next-game = 승부가 나지 않으면 다음 게임
next-final = 결승전
next-champion = 우승자 발표
next-death-match = 데스매치: { $game }
next-episode = 다음 회전: { $game }
add-minutes = { $minutes }분 연장
correct-result = 결과 정정
enter-result = 결과 입력
resume = 재개
pause = 일시 정지
add-day = 하루 연장
add-round = 다음 마감까지 연장
end-phase = 단계 종료
to-everyone = 모두에게
announce = 공지
ask-end-phase = 이 단계를 끝낼까요?
end-phase-note = 시간이 다 된 것처럼 끝납니다. 아직 하지 않은 행동은 딜러가 대신합니다.
end-it = 끝내기

page =
    { $page ->
        [now] 진행
        [seats] 자리
        [questions] 질문
        [secrets] 비밀
       *[room] 방
    }
placing = 우승: { $winners }, 최하위: { $losers }
to-one = { $name }에게만
bot = 봇
away = 자리 비움
invited = 초대됨
muted = 채팅 금지
console = 진행자 콘솔
waiting = 답할 일
need-invitations = ‘자리’에서 { $names }에게 초대장을 보내세요. 방을 가져오기 전의 링크는 더 이상 쓸 수 없습니다.
seats = 자리
reply = 답장
no-questions-for-player = 비공개 질문은 플레이하지 않는 진행자에게만 전달됩니다.
no-questions = 플레이어는 ‘대화’의 ‘진행자’에서 규칙을 비공개로 물어볼 수 있습니다.
reverse = 되돌리기

name-host = { $name }(진행자)
invitation-for = { $name }의 초대장
open-invitations = 사용하지 않은 초대장
invitations = 초대장
print = 초대장 인쇄
scan = 스캔해서 입장하세요. 한 번만 쓸 수 있습니다.
send-alone = 본인에게만 보내세요. 먼저 여는 사람이 한 번만 쓸 수 있습니다.
personal-invitation = 개인 초대장
take-seat = 내가 이 자리에 앉기

hosts = 진행자: { $names }
dismiss = { $name } 해임
stage = 무대
export = 내보내기
delete = 삭제
ask-export = 이 방을 내보낼까요?
ask-delete = 이 방을 삭제할까요?
export-note = 다른 Garnet 서버에서 이 파일을 가져올 수 있습니다. 플레이어들의 비밀 대화방을 뺀 모든 내용이 담깁니다.
export-warning = 비밀도 들어 있으니 플레이어에게 보여 주지 마세요. 파일을 받았다는 사실은 플레이어에게 알려집니다.
delete-warning = 행동 기록, 대화, 다시 보기가 모두에게서 지워집니다. 되돌릴 수 없습니다.
save = 파일 저장
delete-it = 삭제하기

result-of = { $game } 결과
ends-duel = 매치가 바로 끝납니다.
ends-match = 매치가 바로 끝납니다. 나머지는 모두 중간 순위가 됩니다.
won = 우승
last = 최하위
reason = 사유(모두에게 공개)
correction-note = 시즌이 이 매치의 결과 정리로 돌아가 새 결과부터 이어집니다. 게임에서 이미 지급된 상금은 그대로 남으니 ‘자리’에서 정정하세요.
correct-it = 정정하기
end-match = 매치 끝내기

verb =
    { $verb ->
        [ask] 질문
        [note] 쪽지
        [post] 게시
        [draw] 추첨
        [allot] 비밀 배분
        [award] 가넷 지급
        [correct] 정정
        [strike] 무효 처리
        [restore] 복구
        [penalise] 페널티
        [found] 징표 발견
       *[other] { $verb }
    }
your-moves = 진행자의 행동
move = 행동
secrets-off = 비공개로 제출된 답 등의 비밀을 보려면 ‘진행자’ 탭의 ‘비밀’에서 켜세요.

send = 보내기
slot =
    { $name ->
        [seat] 플레이어
        [words] 내용
        [minutes] 시간(분)
        [count] 개수
        [items] 항목
        [garnets] 가넷
        [number] 번호
        [question] 질문
       *[other] 값
    }

to-person-warning = 이 자리의 새 초대장이 만들어집니다. 가넷, 비밀, 남은 행동은 그대로 넘어가며, 이전 링크는 쓸 수 없게 됩니다.
to-bot-warning = 봇이 이 자리를 맡습니다. 가넷, 비밀, 남은 행동은 그대로 넘어가며, 이전 링크는 쓸 수 없게 됩니다.
remove-warning = { $player }이(가) 기권한 것으로 처리되며, 되돌릴 수 없습니다.
everyone-is-told = 이 사실은 모두에게 알려집니다.
would-have = { $player }의 가넷이 { $held }개에서 { $after }개가 됩니다.
to-person = 다른 사람에게 넘기기
to-bot = 봇에게 넘기기
remove = 게임에서 제외하기
back = 뒤로
garnets-change = 더할 가넷(빼려면 음수)
correct-garnets = 가넷 정정
unmute = 채팅 금지 해제
mute = 채팅 금지

no-secrets-for-player = 직접 플레이하는 진행자는 비밀을 볼 수 없습니다.
hide-secrets = 비밀 숨기기
confession = 인터뷰
no-secrets-yet = 아직 비밀을 전달받은 사람이 없습니다.
secrets-note = 역할, 비공개로 제출한 선택, 거래, 인터뷰를 볼 수 있습니다. 비밀 대화방은 보이지 않습니다. 이 화면을 플레이어에게 보여 주지 마세요. 비밀을 보고 있다는 사실은 플레이어에게 알려집니다.
show-secrets = 비밀 보기
