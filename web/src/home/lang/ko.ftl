## GameCard

default-name = 플레이어
how-long = 시간이 얼마나 있나요?
for-hosts = 진행자용 · 3–16인
or-longer = { $length } 이상
build = 만들기
import = 방 가져오기
play-alone = 혼자 하기
play-bot = 봇과 대결
invite = 초대
rules = 규칙
play-alone-title = { $game } 혼자 하기
start = 시작
season-waits = 언제든 페이지를 닫아도 됩니다. 시즌은 돌아올 때까지 멈춰 있습니다.
invite-title = { $game }에 초대하기
open-room = 방 만들기
hosting-choice = 진행자로 참여
hosting-help = 자리에 앉지 않고 일시 정지, 시간 추가, 정정을 할 수 있습니다.

## Home

duels = 1대1 대결
duels-about = 한 명의 상대와 겨루는 데스매치입니다.
group-games = 단체 게임
group-games-about = 메인매치입니다. 빈자리는 봇이 채웁니다.
seasons = 시즌
seasons-about = 가넷도 앙금도 다음 게임으로 이어집니다.
tagline = 더 지니어스의 게임을 딜러와 함께.
find-game = 게임 찾기
shelves = 게임 종류
puzzle = 오늘의 퍼즐
cast = 출연진 보기
search = 게임 검색
search-hint = 이름, 초성 또는 ‘주사위’ 같은 단어
all-games = 전체 게임 { $n }종
suggested = 처음이라면
suggested-about = 1분이면 배울 수 있는 세 가지입니다.
why-first-duel = 첫 대결로 가장 좋습니다.
why-first-bluff = 블러핑을 좋아한다면 추천합니다.
why-first-group-game = 연합의 재미를 맛볼 수 있습니다.
players = 인원
any = 전체
length = 소요 시간
at-most-minutes = { $most }분 이내
bots = 봇 난이도
room-code = 방 코드가 있나요?
join = 입장
none-found = 이름이나 설명에 그 말이 들어간 게임이 없습니다.
none-fits = 조건에 맞는 게임이 없습니다. 시간을 늘리거나 인원을 바꿔 보세요.
footer = 방송 및 제작진과 관계없는 비공식 팬 프로젝트입니다. 글꼴은 Natanael Gama의 Cinzel, Yanghee Ryu의 고운바탕, Adobe의 Source Sans, HanYang의 Gothic A1입니다. 얼굴은 Pablo Stanley의 Open Peeps(CC0)입니다. 그림에는 Google의 Noto Emoji(Apache 2.0)와 { $icons }에 Lorc, Delapouite 등이 공개한 아이콘(CC BY 3.0)을 사용했습니다. { $credits } 및 { $licences } 문서를 참고하세요.
credits = 저작권 표시
licences = 스크립트 라이선스

## WaysToPlay

play-now = 바로 시작
play-now-about = 거래도 배신도 하는 출연진과 겨뤄 보세요.
play-season = 시즌 도전
quick-duel = 짧은 대결
short-season = 30분 시즌
shuffled-season = 무작위 시즌
play-friends = 친구와 함께
play-friends-about = 링크만 보내세요. 가입은 필요 없습니다.
two-of-us = 둘이서
more-of-us = 셋 이상
host = 진행하기
host-about = TV에 무대를 띄우고 직접 진행하세요.
host-evening = 모임 진행
plan-season = 시즌 기획
plan-season-about = 나만의 게임과 규칙

## MyMatches

in-lobby = 대기실
finished = 종료
hosting = 진행자
your-move = 내 차례
in-play = 진행 중
won = 승리
lost = 패배
as = { $name } 자리
with = { $names }과(와) 함께
with-many = { $first } 외 { $more }명과 함께
alone = 아직 혼자
room = { $code } 방
remove-room = { $code } 방 지우기
my-matches = 내 매치
seat-gone = 자리가 옮겨졌거나 비워졌습니다.
room-missing = 서버에서 찾을 수 없습니다.
older-matches = 이전 매치 더 보기
remove-room-title = { $code } 방을 지울까요?
remove-room-warning = 이 브라우저에서 이 방의 자리가 영구히 지워집니다. 서버가 재시작 중이거나 다른 데이터로 실행된 것이라면 그대로 두세요. 방이 돌아오면 자리를 다시 쓸 수 있습니다.
keep = 그대로 두기
remove = 지우기

my-page = 내 페이지
ladder = 도장 깨기
find-rival = 레이팅 대결
find-rival-about = 낯선 상대나 출연진과 레이팅을 걸고 겨룹니다.
play-someone = 상대 찾기
play-someone-about =
    { $waiting ->
        [0] 낯선 상대와 대결
       *[other] { $waiting }명 대기 중
    }
climb = 도장 깨기
climb-about = 쉬움부터 지니어스까지
