chances = 수순별 승률: { $chances }

review-of =
    { WHO($player) ->
        [you] 코치의 내 플레이 분석
       *[other] 코치의 { $player } 플레이 분석
    }
agreement = { $player }이(가) 알던 정보만으로 판단했을 때, 지니어스 봇은 { $n }수 중 { $agreed }수를 똑같이 둡니다. 수를 읽히지 않아야 유리한 상황에서는 봇의 선택도 여러 후보 중 하나일 뿐입니다.
coach = 코치
try-again = 다시 시도
progress = 분석한 수
no-moves = 1대1 대결에서 둔 수가 없어 분석할 내용이 없습니다.

numbered-move = { $n }수: { $move }
bot-would = 봇의 선택: { $move }
chance-of-winning = 대결 승률
costliest = 가장 손해 본 수
differences = 봇과 달랐던 수
no-mistakes = 크게 손해 본 수는 없습니다.
all-agreed = 봇도 똑같이 두었을 것입니다.

advice = 지니어스 봇의 선택: { $move }
advice-with-chance = 지니어스 봇의 선택: { $move } (승률 { $chance })
follow = 그대로 하기
hint = 힌트
hint-ends-rating = 힌트(레이팅 제외)

odds = (승률 { $chance })
agreed = ✓ 봇과 같은 선택: { $made }
mistake = ▼ 실수: { $made }. 봇의 선택: { $choice }.
differed = 둔 수: { $made }. 봇의 선택: { $choice }.

ignores-your-word = 힌트는 내 약속과 작전을 고려하지 않으므로, 따르면 어기게 될 수 있습니다.
