stage-talk = 대화
stage-stand = 출마
stage-campaign = 유세 1
stage-vote = 투표
before-nominations = 모두 대화를 마치면 후보 등록이 시작됩니다.
who-else = 또 누가 출마할까요?
nobody-stood = 아직 출마한 사람이 없습니다.
votes = 개표 결과
poll = { $n }차 여론 조사 결과
last-poll = 마지막 여론 조사입니다. 이제 투표만 남았습니다.
no-poll = 여론 조사 전
your-vote = 내 표
favoured = 지지
candidates = 후보
voters = 유권자
has-quit = 사퇴
stand = 출마하기
stand-warning = 표를 살 칩을 받습니다. 최소 득표 후보는 패배하지만, 투표 전에 사퇴할 수 있습니다.
tap-to-vote = 투표할 후보를 누르세요
sealed = { YOU($seat, "나", $seat) }에게 투표 완료
vote-for-yourself = 나에게 투표
vote-for = { $name }에게 투표
favour = 여론 조사에서 지지
hand-out = 칩 주기…
no-chips = 가진 칩 없음
hint = 후보를 눌러 여론 조사에서 지지하거나 그 후보의 칩을 나눠 주세요.
hint-without-poll = 후보를 눌러 그 후보의 칩을 나눠 주세요.
quit = 사퇴하기
quit-warning = 사퇴하면 우승도 패배도 하지 않으며, 내 색깔의 칩은 모두 가치가 없어집니다.
hand-out-title = { WHO($seat) ->
    [you] 내
   *[other] { $seat }의
} 칩 주기
to-whom = 받을 사람
chips = 칩
hand = { $name }에게 칩 { $n }개 주기
choose-recipient = 받을 사람을 고르세요

support-unit = 명 지지
chips-unit = 개의 칩 보유
