## The page

my-page = 내 페이지
career = 전적
no-player = 아직 기록이 없습니다
signed-out = 이 기기의 연결이 끊겼습니다
deleted = 프로필을 삭제했습니다
to-sharing = 공유
play-too = 나도 플레이하기
no-player-help = 가입은 필요 없습니다. 아무 게임에나 참가하면 매치와 레이팅, 도장 깨기 기록이 여기에 쌓입니다.
find-game = 게임 찾기
played-elsewhere = 다른 기기에서 플레이한 적이 있나요?
edit = 수정
edit-title = 이름과 얼굴
save = 저장
nameless = 플레이어

## The career

played = 매치
won = 승리
rungs = 도장 깨기 통과
promises-kept = 지킨 약속
promises-broken = 어긴 약속
puzzle-streak = 퍼즐 연속 성공
no-matches = 아직 끝낸 매치가 없습니다.
by-game = 게임별 전적
game = 게임
wins = 승/경기
rating =
    { $pool ->
        [people] 사람 상대 레이팅
       *[bots] 봇 상대 레이팅
    }
climbed = 도장 깨기 { $climbed }단계 통과
provisional = 레이팅은 1500에서 시작합니다. ‘?’는 매치 수가 적어 아직 확정되지 않은 레이팅입니다.
with-cast = 출연진과의 전적
finished-above = { $played }번 만나 { $player }이(가) { $won }번 앞섬
their-promises = { $name }의 약속: 지킴 { $kept }, 어김 { $broken }
promises-to-them = { $name }에게 한 약속: 지킴 { $kept }, 어김 { $broken }

matches = 매치와 시즌
under-way = 진행 중
finish =
    { $finish ->
        [won] 승리
        [tied] 무승부
        [guest] 게스트
        [left] 중도 하차
        [hosted] 진행
       *[beaten] 패배
    }
rank = { $competitors }명 중 { $rank }위
against = 상대 { $rival }
rung = { $rung }단계
helped = 힌트·재도전 사용
older = 이전 매치 더 보기

## Devices

devices = 기기
unknown-device = 프로그램
this-device = 이 기기
last-seen = 마지막 방문 { $date }
add-device = 기기 추가
add-device-help = 다른 기기에서 이 링크를 여세요. 두 기기에서 게임을 이어 할 수 있습니다.
device-link = 다른 기기에서 열 링크
or-type-code = 또는 { $address } 페이지에서 이 코드를 입력하세요.
device-code = 다른 기기에 입력할 코드
code-warning = 10분 동안 한 번만 쓸 수 있습니다. 이 코드만 있으면 누구나 내 프로필로 접속할 수 있으니 남에게 알려 주지 마세요.
enter-code = 코드 입력
code-help = 다른 기기의 내 페이지에서 ‘기기 추가’를 누르세요. 복구 링크를 붙여 넣어도 됩니다.
code-or-link = 코드 또는 링크
sign-in-title = 이 기기를 연결할까요?
sign-in-help = 이 기기에서 { $name } 프로필의 게임과 전적을 이어 가게 됩니다.
chat-app-advice = 채팅 앱 안에서 열렸다면 먼저 ‘다른 브라우저로 열기’를 누르세요.
has-own-matches = 이 기기에는 여기서만 열 수 있는 { $name } 프로필의 매치가 있습니다. 어느 쪽을 골라도 되돌릴 수 없습니다.
leave-behind = 그 매치는 포기하고 연결하기
leaves-player = { $name } 프로필은 이 기기에서 연결이 끊깁니다. 그 프로필의 다른 기기와 복구 링크는 그대로 쓸 수 있습니다.
next = 다음
combine = 그 매치도 합쳐서 연결하기
only-your-own = 직접 만든 코드나 링크만 쓰세요.
only-your-own-why = 남이 보낸 것을 쓰면 그 사람이 모든 게임에서 내 패와 비공개 정보를 볼 수 있습니다.
sign-in = { $name } 프로필로 연결하기
sign-out = 연결 끊기
sign-out-warning = { $device }({ $date } 추가)에서는 곧바로 내 게임을 이어 할 수 없게 됩니다. 나중에 다시 연결할 수 있습니다.
recovery-ends = 그 기기에서 만든 복구 링크도 쓸 수 없게 되니 새로 받아 두세요.
sign-out-this = 이 기기의 연결을 끊을까요?
sign-out-other = 선택한 기기의 연결을 끊을까요?
added = { $date } 추가
sign-out-for-good = 연결된 기기가 이것뿐이고 복구 링크도 없습니다. 참가 중인 게임과 전적을 영영 되찾을 수 없습니다.
confirm-sign-out = 연결 끊기
cancel = 취소
has-recovery = 복구 링크를 만들어 두었습니다.
has-no-recovery = 기기를 잃어버리면 복구 링크가 있어야 전적을 되찾을 수 있습니다.
get-recovery = 복구 링크 받기
replace-recovery = 복구 링크 새로 만들기
replace-warning = 지금 가진 링크는 더 이상 쓸 수 없게 됩니다.
confirm-replace = 새로 만들기

## Privacy

privacy = 공개 설정
data = 내 데이터
share = 내 전적 공개
share-help = 링크가 있는 사람은 누구나 통계를 볼 수 있습니다. 참가한 방과 상대 이름은 공개되지 않고, 진행자가 있는 방의 기록도 제외됩니다.
career-link = 내 전적 링크
blocked = 차단한 사람
unblock = { $name } 차단 풀기
download = 내 데이터 내려받기
delete = 내 프로필 삭제
delete-title = 내 프로필을 삭제할까요?
delete-warning = 내 전적과 기기, 혼자 플레이한 방이 모두 지워집니다. 다른 사람과 함께한 방에는 내 채팅과 플레이 기록이 남지만, 자리와 진행자 권한은 잃습니다. 되돌릴 수 없습니다.
confirm-delete = 삭제하기
