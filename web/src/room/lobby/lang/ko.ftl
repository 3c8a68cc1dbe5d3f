## Lobby

rematch-waits = { $absent }이(가) 들어오면 바로 재대결이 시작됩니다.
you-start = 모두 모이면 시작하세요.
owner-starts = { $owner }이(가) 시작하기를 기다리고 있습니다.
owner-invites = { $owner }이(가) 초대했습니다
room-invites = 이 방에 초대합니다
full = 빈자리가 없습니다
take-seat = 자리에 앉기
watch-help = 자리에 앉지 않고 이 페이지에 있으면 관전할 수 있습니다.
room = 방 코드 { $code }
invitation-link = 초대 링크
stage-link = TV에 띄우기
seats = 자리
you = 나
bot = { $bot ->
    [random] 무작위
    [genius] 지니어스
   *[casual] 보통
} 봇
invited = 초대됨
absent = 접속 안 함
part = { $part ->
   *[competitor] 참가자
    [partner] 파트너
    [guest] 게스트
    [onlooker] 참관인
    [judge] 심판
}
promote = { $name } 위로 옮기기
play-as = 내 역할
give-up-seat = 내 자리 비우기
remove = { $name } 내보내기
next-bot = 추가할 봇
add-bot = 봇 추가
portrait = 내 얼굴
change-portrait = 내 얼굴 바꾸기
about-character = { $name } 소개
fill = { $seats }명까지 채우기
start = 시작
how-to-play = 게임 방법

## TermsForm

terms = 게임 설정
change-schedule = 일정 바꾸기
variant = 버전
clock = 제한 시간
options = 세부 설정
options-changed = 세부 설정: { $changed }

## WordsField

words-file-too-large = 단어 목록은 32MB까지 쓸 수 있습니다.
words-crowded = { $line }번째 줄에 단어가 둘 이상 있습니다. 뜻풀이 없이 한 줄에 하나씩 적어 주세요.
words-none = 이 파일에는 네 글자나 다섯 글자 영어 단어가 없습니다. 일반 텍스트 파일을 쓰세요.
words-too-many = 단어가 너무 많습니다. 40,000개까지 쓸 수 있습니다.
words-choose = 단어 목록 선택
words-in-use = 올린 목록의 단어 { $n }개를 사용합니다.
words-remove = 지우기

## OptionField

item = 아이템: { $item }
no-holder = 없음
by-the-rules = 규칙대로
switch-off = 끔
switch-on = 켬
option-is-secret = 비밀 정보를 미리 정하는 설정입니다. 진행자는 플레이할 수 없게 되고, 플레이어에게도 알려집니다.
option-range = 범위는 { $low }~{ $high }입니다.

option-duration = 30초는 30s, 10분은 10m, 1시간은 1h로 씁니다.

list = 공개 방으로 열기
list-help = 이 방을 열어 둔 동안 첫 화면의 목록에 표시됩니다.
is-listed = 누구나 참가할 수 있는 공개 방입니다.

## Seeking

seeking = 상대를 찾는 중
seeking-help = 상대가 들어오면 바로 시작합니다. 이 페이지를 열어 두세요.
nobody-yet = 아직 아무도 오지 않았습니다. 더 기다리거나, 지금 봇과 대결할 수 있습니다.
play-bot-instead = 봇과 대결하기
stop-looking = 그만 찾기

starts-at-once = 레이팅에 반영되는 대결이며, 자리에 앉으면 바로 시작합니다.
