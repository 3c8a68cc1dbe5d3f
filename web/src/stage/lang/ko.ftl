how-to-play = 게임 방법
example = 봇이 플레이하는 예시
this-time = 달라진 점:

secrets-on-show = 비밀 공개 중
offline = 오프라인
join = 참가
scan = 스캔해서 참가하세요.
feed = 소식
hall = 전체 대화
paused = 일시 정지

page-title = 무대 · Garnet
sound = 소리
full-screen = 전체 화면
audience-view = 시청자 시점
unreachable = 서버에 연결할 수 없습니다. 계속 다시 시도합니다.
ask-to-show = 이 화면에 비밀을 표시할까요?
secrets-warning = 플레이어가 볼 수 없는 곳에서만 켜세요. 진행자가 비밀을 볼 수 있다는 사실은 플레이어에게 알려집니다.
show-secrets = 표시하기
