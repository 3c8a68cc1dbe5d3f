episode = { $n }회전
final = 결승전
episode-heading = { $episode } · { $act ->
    [main-match] 메인매치
    [ceremony] 데스매치 상대 결정
   *[death-match] 데스매치
}
series-heading = { $games }전 { $needed }선승 · { $wins }
final-heading = 결승전 · { $games }전 { $needed }선승
game-of-their-choice = 직접 고르는 게임
money = { $amount }원
placing = { $players }명 중 { $place }위

option-set = { $help } 이번 설정: { $value }.
option-changed = { $help } 이번 설정: { $value }(기본 { $usual }).
option-fixed = (미리 정함)
option-words = (단어 { $n }개)
option-switch = { $on ->
    [true] 켬
   *[false] 끔
}
option-item = { $holder }에게 { $item }

title = { $isSeries ->
    [true] 시리즈
   *[false] 시즌
}
so-far = { $isSeries ->
    [true] 시리즈 현황
   *[false] 시즌 현황
}
farewell = 탈락
you-are-out = { $place }(으)로 탈락했습니다
stay-on = 남아서 우승자를 예측해 보세요. 탈락자가 필요한 게임도 있습니다.
or-skip = 또는 끝으로 건너뛰기
skip = 끝으로 건너뛰기
skip-question = 끝으로 건너뛸까요?
skip-warning = 남은 시즌은 봇끼리 진행하고 결과만 보여 드립니다. 되돌릴 수 없습니다.
skip-confirm = 건너뛰기
rivals = 대결하는 플레이어
against = 대

season-record = 시즌 기록
series-record = 시리즈 기록
to-be-picked = 선택 예정
episode-column = 회전
garnets-column = 가넷
mark = { $mark ->
    [won] 우승
    [spared] 생명의 징표 받음
    [token] 불멸의 징표 사용
    [safe] 생존
    [named] 데스매치 출전
    [survived] 데스매치 승리
    [eliminated] 탈락
   *[quit] 기권
}
prize-so-far = { $bonus ->
    [0] 현재 가넷의 가치는 모두 { $prize }입니다.
   *[other] 현재 가넷에 결승전의 { $bonus }개를 더하면 가치는 모두 { $prize }입니다.
}
predictions = 예측
final-games = 결승전: { $games }
fortunes = 회전별 가넷
fortunes-chart = 회전별 가넷입니다. 최신 수치는 표에 있습니다.

cause = { $cause ->
    [rule] 메인매치 패배
    [last] 최하위
    [vote] 투표
    [tied-vote] 동률 후 추첨
    [lot] 추첨
   *[no-choice] 징표가 없는 유일한 후보
}
cause-pick = { POSSESSIVE($by) } 지목
cause-token = { POSSESSIVE($by) } 불멸의 징표
in-brackets = ({ $cause })
story-to-come = 메인매치 { $main }, 데스매치 { $death }
story-won = { WHO($winners) ->
    [nobody] { $main }에서는 우승자가 없었습니다.
   *[other] { $main }에서 { $winners }이(가) 우승했습니다.
}
story-many-won = { $main }에서 { $n }명이 공동 우승했습니다.
story-next = 데스매치는 { $death }입니다.
story-beat = 데스매치 ‘{ $death }’의 승자는 { $survivors }{ $survivorsCause }, 탈락자는 { $losers }{ $losersCause }입니다.
story-quit = 기권자는 { $quitters }{ $cause }입니다.

podium = 시상대
champion = 최종 우승, 상금 { $prize }
no-final = 결승전이 없어, 남은 플레이어 중 가넷이 가장 많은 사람이 우승합니다.
final-score = { $isSeries ->
    [true] 시리즈는 { $wins } 대 { $losses }(으)로 끝났습니다.
   *[false] 결승전은 { $wins } 대 { $losses }(으)로 끝났습니다.
}
you-came = 내 최종 순위: { $place }
series-wins = { $n }승
honours = 부문별 1위
most-wins = 최다 우승
most-escapes = 최다 생환
most-promises-kept = 최다 약속 이행
most-betrayals = 최다 배신
prediction-points = 예측 점수

story-retried = 이 회전은 { $n }번 재도전했습니다.
retry = 이번 회전 재도전
retry-warning = 모든 것이 이번 회전을 시작할 때로 돌아가고, 판을 새로 짭니다. 재도전은 시즌 기록에 남습니다.
retried = 재도전한 회전
