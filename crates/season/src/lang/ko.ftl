name-season-1 = 시즌 1: 게임의 법칙
name-season-2 = 시즌 2: 룰 브레이커
name-fan-season = 팬 시즌
name-party = 우리끼리 시즌
name-series = 끝장 승부
name-builder = 시즌 만들기

summary-cast = { $episodes ->
    [1] { $players }명이 한 회전을 치르고, 한 명이 탈락합니다.
   *[other] { $players }명이 { $episodes }회전을 치르며, 회전마다 한 명씩 탈락합니다.
}
summary-token = 세트장 어딘가에 불멸의 징표가 숨겨져 있습니다.
summary-all-picked = 데스매치 게임은 대결하는 두 사람이 직접 고릅니다.
summary-some-picked = 일부 데스매치에서는 두 사람이 게임을 직접 고릅니다.
summary-episode = 메인매치에서 우승하면 살아남습니다. 최하위가 되면 상대를 지목해 데스매치를 치릅니다.
summary-final = { $bonus ->
    [0] 마지막 두 명이 남은 가넷 전부를 걸고 결승전을 치릅니다.
   *[other] 마지막 두 명이 남은 가넷 전부와 추가 가넷 { $bonus }개를 걸고 결승전을 치릅니다.
}
summary-no-final = 남은 사람 중 가넷이 가장 많은 사람이 최종 우승자가 됩니다.
summary-builder = 게임과 순서를 고르고, 하우스 룰을 정하고, 직접 만든 게임도 넣어 보세요.
summary-drawn = 하룻저녁에 끝내는 시즌입니다. 인원과 시간에 맞춰 게임을 뽑습니다.
summary-drawn-ending = 두 명이 남을 만큼 시간이 있으면 결승전을 치릅니다. 아니면 남은 사람 중 가넷이 가장 많은 사람이 우승합니다.
summary-series = 두 사람이 데스매치 여러 판으로 승부를 가립니다. 3전 2선승이 기본이며, 판 수는 바꿀 수 있습니다.
summary-series-picker = 매 판 어떤 게임을 할지 합의합니다. 합의하지 못하면 각자 몇 개씩 제외하고 나머지에서 추첨합니다.
summary-series-ending = 정해진 승수를 먼저 채운 사람이 시리즈의 승자입니다.

variant-standard = 기본
variant-shuffled = 무작위 시즌, 13명
variant-short = 짧은 시즌, 7명
variant-from-start = 처음부터
variant-from-episode = { $episode }회전부터, { $players }명
variant-every-duel = 모든 1대1 게임
variant-fan-duels = 팬 에디션의 1대1 게임
option-minutes = 쓸 수 있는 시간(분)입니다. 빠른 진행 속도를 기준으로 이 시간에 맞춰 일정을 뽑습니다.
option-destroy-garnets = 데스매치 패자의 가넷이 승자에게 가지 않고 사라집니다.
option-wins = 이겨야 하는 게임 수입니다. 2이면 3전 2선승입니다.
option-honour-games = 메모나 풀이 프로그램을 쓰면 재미가 없어지는 게임도 포함합니다.
option-draw = 탈락자들이 뽑을 결승전 아이템을 늦게 탈락한 순서대로 정합니다. 1은 무효, 2는 복사, 3은 순서이고, 그 뒤로 각 게임의 아이템이 이어집니다.
option-real-token = 진행자가 실물 징표를 숨기고, 단서를 주고, 찾은 사람을 기록합니다.
option-hiding-place = 징표를 숨길 곳입니다. 예: "safe in library"
option-retries = 봇들과 혼자 하는 플레이어는 탈락한 회전을 다시 할 수 있습니다. 재도전은 기록에 남습니다.
option-plan = 시즌 파일입니다. 기보에는 JSON 한 줄로 적습니다.

season-begins = 이번 시즌에서 한 약속, 전한 정보, 인터뷰는 결승전이 끝나면 모두 공개됩니다.
next-main-match = { $episode }회전 메인매치: { $game }
next-death-match = { $episode }회전 데스매치: { $game }
next-series-game = { $number }번째 게임: { $game }
next-final-game = 결승전 { $number }번째 게임: { $game }
items-begin = 결승전입니다. 탈락자들이 돌아와 아이템을 뽑아 전달합니다.
quit = { $seat }이(가) 시즌에서 기권했습니다.
conceded = { $seat }이(가) 기권했습니다.
absent = { $seat }은(는) 두 회전 동안 아무 행동도 하지 않아 기권 처리되었습니다.
eliminated = { $seat }이(가) 탈락했습니다.
episode-retried = { $seat }이(가) { $episode }회전에 새 판으로 다시 도전합니다.
series-won = { $champion }이(가) 시리즈에서 승리했습니다.
crowned = { $prize ->
    [0] { $champion }이(가) 최종 우승했습니다. 상금은 없습니다.
   *[other] { $champion }이(가) 최종 우승하여 상금 { $hundreds ->
        [0] { $prize }00만
       *[other] { $hundreds }억{ $rest ->
            [0] {""}
           *[other] {" "}{ $rest }00만
        }
    } 원을 받았습니다.
}
view-champion = 최종 우승자는 { $champion }입니다.
result-corrected = 진행자가 결과를 정정했습니다. 우승: { $winners }. 최하위: { $losers }.
cannot-refund = { $seat }은(는) 그사이 가넷 { $garnets }개를 내주어 돌려줄 수 없습니다.
predicted-right = { $seats }이(가) 승자를 맞혀 예측 점수 { $points }점을 얻었습니다.
predicted-wrong = { POSSESSIVE($seat) } 승자 예측은 빗나갔습니다.
cannot-go-on = 시즌을 계속할 수 없습니다. { $cause }
between-matches = 매치 사이
season-refusal-over = 시즌이 끝났습니다.
season-refusal-same-result = 이미 그 결과로 되어 있습니다.

clue-given = { $seat }에게 주어진 단서: { $clue }.
clue = { $clue ->
    [west] 징표는 서관에 있습니다
    [east] 징표는 동관에 있습니다
    [window] 징표가 있는 방에는 창문이 있습니다
    [windowless] 징표가 있는 방에는 창문이 없습니다
    [downstairs] 징표는 아래층에 있습니다
    [upstairs] 징표는 위층에 있습니다
    [wood] 징표는 나무로 된 물건에 있습니다
    [metal] 징표는 금속으로 된 물건에 있습니다
    [solid] 징표는 열리지 않는 물건에 있습니다
    [opens] 징표는 열리는 물건 안에 있습니다
    [floor] 징표는 바닥에 놓인 물건에 있습니다
   *[wall] 징표는 벽에 걸린 물건에 있습니다
}
unknown-hiding-place = "safe in library"처럼 적으세요.

move-favour = { $first }에게 아이템 주기
move-favour-help = 탈락자가 자신이 뽑은 아이템을 결승 진출자에게 줍니다.
move-void = { $first }번 아이템 무효화하기
move-void-help = 번호로 상대의 아이템 하나를 무효로 만듭니다.
move-copy = { $first }번 아이템 복사하기
move-copy-help = 게임에서 쓰는 내 아이템 하나를 복사합니다.
move-begin = { $first }번 게임으로 시작하기
move-begin-help = 결승전의 첫 게임을 1과 3 중에서 고릅니다.
event-gave = { $seat }이(가) { $finalist }에게 { $number }번 아이템({ $what })을 주었습니다.
event-voided = { $seat }이(가) { $number }번 아이템을 무효로 만들었습니다.
event-copied = { $seat }이(가) { $number }번 아이템을 복사했습니다.
event-ordered = { $seat }이(가) 결승전 첫 게임으로 { $game }을(를) 골랐습니다.
item-void = 상대 아이템 하나 무효화
item-copy = 다른 아이템 복사
item-order = 게임 순서 선택
item-in-game = { $game }의 { $item }
numbered-game = ({ $number }) { $game }
final-games = 게임: { $games }.
item-drawn = { $number }번 아이템: { $what }. { $seat }이(가) 뽑았습니다.
item-held = { $copies ->
    [0] { $number }번 아이템: { $what }. { $seat }이(가) 받았으나 무효가 되었습니다.
    [1] { $number }번 아이템: { $what }. { $seat }이(가) 가지고 있습니다.
   *[other] { $number }번 아이템: { $what }. { $seat }이(가) 2개 가지고 있습니다.
}

start-error-no-games-fit = 이 시즌에는 그 인원에 맞는 게임이 없습니다.
start-error-only-honour-games = honour-games: 후보에 다른 게임이 없습니다.
start-error-too-few-helpers = 이 게임에는 도우미 { $needed }명이 필요한데 { $available }명뿐입니다.
secret-in-game = { $game }의 { $option }
schedule-verdict = { $name }: { $players }명, { $has_final ->
    [true] { $episodes }개 회전과 결승전
   *[false] { $episodes }개 회전
}, 약 { $minutes }분. 하루 단위로 하면 하루 두 번 마감 기준 { $days }일입니다.

fault-on-line = { $line }번째 줄: { $fault }
fault-in-episode = { $episode }회전: { $fault }
bad-toml = { $is_typeset ->
    [true] 파일을 읽을 수 없습니다: { $cause }. 곧은 따옴표와 일반 공백을 쓰세요.
   *[false] 파일을 읽을 수 없습니다: { $cause }.
}
fault-cause-bad-format = 파일을 읽을 수 없습니다: { $message }
fault-cause-file-too-large = 시즌 파일은 { $most_kib }KiB 이하여야 합니다.
fault-cause-too-large = { $key } 값은 { $most } 이하여야 합니다.
fault-cause-name-length = 이름은 1~{ $most }자여야 합니다.
fault-cause-seat-count = 시즌 인원은 { $fewest }~{ $most }명입니다.
fault-cause-no-episodes = 시즌에는 회전이 하나 이상 필요합니다.
fault-cause-too-few-seats = 회전마다 한 명씩 탈락하므로, { $episodes }개 회전에는 { $seats }명 이상이 필요합니다.
fault-cause-wrong-seats-for-final = 결승전에 두 명이 남으려면, { $episodes }개 회전에는 { $seats }명이 필요합니다.
fault-cause-final-length = 결승전의 게임은 1개 또는 3개여야 합니다.
fault-cause-final-partly-picked = 결승전의 게임은 모두 직접 고르게 하거나 모두 미리 정해야 합니다.
fault-cause-picker-size = 후보 게임은 1~{ $most }개여야 합니다.
fault-cause-no-picker = 게임을 "picker"로 정하려면 [picker] 항목이 필요합니다.
fault-cause-unknown-house-rule = { $value }
fault-cause-house-rule-not-a-switch = 하우스 룰의 값은 true 또는 false입니다.
fault-cause-bad-game-id = 게임 ID는 영문 소문자, 숫자, 하이픈으로 { $most }자까지 쓸 수 있습니다.
fault-cause-reserved-game-id = 이미 쓰이는 ID입니다. 다른 ID를 고르세요.
fault-cause-rules-too-long = 규칙은 { $most }자까지 쓸 수 있습니다.
fault-cause-not-a-main-match = { $game }은(는) 메인매치 게임이 아닙니다.
fault-cause-not-a-death-match = { $game }은(는) 데스매치 게임이 아닙니다.
fault-cause-too-few-eliminated = 이 게임에는 도우미로 탈락자 { $needed }명이 필요한데, 탈락자는 { $available }명입니다.
fault-cause-names-a-player = { $option }: 그때는 이미 탈락했을 수 있으므로, 일정에 플레이어 이름을 적을 수 없습니다.

rules-episodes =
    ## 한 회전의 흐름

    모두가 메인매치를 치릅니다. 우승자는 생명의 징표를 받아 데스매치를 면하고, 단독 우승자는 한 명에게 생명의 징표를 더 줍니다. 최하위자는 탈락후보가 되어, 징표가 없는 사람 중에서 데스매치 상대를 지목합니다. 데스매치에서 진 사람은 탈락하고, 가넷을 모두 승자에게 넘깁니다.

    매치 전에는 규칙 설명이, 매치 뒤에는 비밀을 공개하는 결과 정리가 있습니다. 둘 다 모두가 준비를 마치면 끝납니다. 가넷은 자신의 데스매치 도중이 아니면 언제든 줄 수 있습니다.

    ## 거래, 그리고 탈락한 뒤

    행동, 투표, 생명의 징표 등 무엇이든 약속할 수 있습니다. 강제되는 것은 없지만 봇은 기억합니다. 모든 약속과 거짓말, 인터뷰는 결승전이 끝나면 공개됩니다.

    탈락한 뒤에는 공개된 정보만 알 수 있습니다. 게스트로 참여하고, 규칙 설명 때마다 승자를 예측합니다. 맞히면 메인매치는 3점, 1대1 대결은 1점입니다. 탈락하기 전에도 다른 사람의 데스매치는 예측할 수 있습니다.

    ## 결승전

    탈락자들이 돌아와 규칙 설명에 함께하며, 결승 진출자는 이때 탈락자들을 자기편으로 끌어들일 수 있습니다. 그런 다음 탈락자는 아이템을 하나씩 뽑아 결승 진출자에게 줍니다. 아이템은 대부분 한 게임에서 도움이 됩니다. 그 밖에 상대의 아이템을 무효로 하는 것, 내 아이템을 복사하는 것, 첫 게임을 고르는 것이 하나씩 있으며, 이 순서대로 사용합니다.

    세 게임 중 두 게임을 먼저 이긴 사람이 남은 가넷 전부와 추가 가넷을 가져갑니다. 가넷 하나는 100만 원입니다.

    ## 자체 규정

    - 누가 살아남고 누가 데스매치에 나가는지를 게임의 규칙이 따로 정하면 그쪽을 따릅니다.
    - 추가 생명의 징표는 단독 최하위자에게 줄 수 없고, 주고 나서 지목 가능한 사람이 두 명 미만이 된다면 역시 줄 수 없습니다. 공동 우승자에게는 추가 징표가 없습니다.
    - 메인매치에서 데스매치 정원보다 많은 탈락후보가 나오면 모두 공동 최하위로 봅니다.
    - 최하위가 여럿이면 우승자들이 그중에서 투표로 정합니다. 우승자가 없으면 추첨합니다.
    - 징표 때문에 지목 가능한 사람이 두 명 미만이면, 가넷이 적은 우승자부터 징표를 잃습니다. 모두 동점이면 가넷이 가장 많은 사람이 징표를 받고 탈락후보를 정합니다.
    - 게스트 자리는 시즌의 게스트에게 먼저, 그다음 늦게 탈락한 순서대로 돌아갑니다. 게스트가 얻은 가넷은 그 게스트가 편드는 플레이어에게 갑니다.
    - 기권하거나 두 회전 동안 아무 행동도 하지 않으면 시즌에서 빠집니다. 다음 메인매치는 봇이 대신 치르고, 그 회전은 데스매치 없이 기권자가 탈락합니다. 가넷은 사라지며 아이템도 주지 않습니다. 자신의 데스매치에서 기권하면 그 데스매치에서 질 뿐입니다.
    - 중간부터 시작하는 시즌에서는 그 무렵에 보통 가지고 있을 만큼의 가넷을 받고, 이미 탈락했을 사람들의 아이템은 게스트가 뽑습니다.
    - 결승전의 두 번째 게임은 순서가 바뀌지 않습니다. 짧은 결승전은 한 게임입니다.
    - 결승전이 없으면 생존자 중 가넷이 가장 많은 사람이 우승합니다. 같으면 메인매치 우승 횟수로, 그것도 같으면 추첨으로 정합니다.

rules-by-day =
    ## 하루 단위

    진행 속도가 `daily`이면 각 매치는 그 게임의 규칙에 적힌 방식으로 진행하며, 진행자를 기다리지 않습니다.

    - 메인매치에는 규칙 설명이 따로 없습니다. 결과 정리에 한 라운드를 씁니다.
    - 데스매치 상대 결정에 한 라운드를 쓰며, 자신에게 돌아올 수 있는 선택마다 예약 행동을 남깁니다. 여러 개를 남기면 실행할 수 있는 첫 번째 것이 실행됩니다. 맞는 것이 없으면 봇이 대신 고릅니다.
    - 불멸의 징표가 유효한 동안에는 데스매치 앞에 규칙 설명이 한 라운드 있습니다. 찾아보기는 마감 때 처리되므로, 찾은 징표는 다음 회전부터 쓸 수 있습니다.
    - 게임 선택과 그 대결은 사이에 징표 라운드가 끼지 않는 한 한자리에서 실시간으로 치릅니다. 결승전도 아이템 단계마다 한 라운드씩 거친 뒤 한자리에서 모두 치릅니다.
    - 한 매치에서 네 라운드 동안 응답이 없으면 돌아올 때까지 봇이 자리를 맡습니다. 두 회전 동안 응답이 없으면 기권으로 처리됩니다.

rules-token =
    ## 불멸의 징표

    방이 여덟 개인 집에 불멸의 징표가 숨겨져 있습니다. 방마다 물건이 여덟 개 있고, 징표는 그중 한 곳에 있습니다. 메인매치 우승자는 후보를 절반으로 줄여 주는 진짜 단서를 받습니다. 게임에 따라서는 우승자 중 일부만 받습니다. 단서는 회전마다 달라지므로 서로 교환할 가치가 있습니다. 징표에 대한 거짓말은 결승전이 끝난 뒤에야 드러납니다.

    회전마다 한 번, 규칙 설명 때 한 곳을 몰래 찾아볼 수 있습니다. 징표를 가진 사람은 다른 사람에게 몰래 넘길 수도 있습니다.

    데스매치에 나가게 되면 그 매치의 규칙 설명 때 징표를 쓰고, 대신 나갈 사람을 고릅니다. 생명의 징표가 있는 사람은 고를 수 없지만, 다른 사람이 없으면 우승자에게서 생명의 징표를 받은 사람은 고를 수 있습니다. 불멸의 징표는 { $until }회전까지 한 번만 쓸 수 있고, 그 뒤로는 단서도 나오지 않습니다.

    자체 규정으로, 징표를 가진 사람이 탈락하면 징표도 함께 사라집니다. `real-token` 설정을 켜면 진행자가 실물을 숨기고, 찾은 사람을 `ruling found by Ann`처럼 기록합니다.

rules-picker =
    ## 게임 선택

    두 플레이어가 후보 중에서 게임을 직접 고릅니다. 게임 선택에서도 게임에서도 선 플레이어가 먼저 합니다.

    1. 번갈아 게임을 제안하거나 패스합니다. 상대가 같은 게임을 제안하면 그 게임을 합니다.
    2. 패스가 두 번 이어지거나 각자 세 턴이 지나면 번갈아 게임을 제외합니다. 후보가 10개 이상이면 3개씩, 7개 이상이면 2개씩, 4개 이상이면 1개씩입니다.
    3. 남은 게임 중 하나를 추첨합니다.

    한 번 한 게임은 후보에서 빠집니다. 후보에는 다시 하기 칸도 { $replays }개 있으며, 칸 하나마다 이미 한 번 한 게임을 합의로 다시 할 수 있습니다.

    ### 자체 규정

    - 다시 하기 칸도 후보 하나로 세며, 제외할 수 없습니다. 추첨할 마지막 게임도 제외할 수 없습니다.
    - 이미 한 게임은 새 게임이 남지 않았을 때만 추첨됩니다. 후보가 바닥나기 전에는 같은 게임을 세 번 하지 않으며, 바닥나면 후보를 처음처럼 다시 채웁니다.
    - 데스매치의 선 플레이어는 메인매치의 최하위자입니다. 결승전이나 시리즈에서는 직전 게임의 패자입니다. 첫 게임에서는 가넷이 적은 사람이고, 같으면 앞자리의 플레이어입니다.
    - 시리즈에서 게임 도중에 기권하면 그 게임에서 집니다. 게임과 게임 사이에 기권하면 시리즈에서 집니다.
    - 게임을 직접 고르는 결승전에는 아이템이 없습니다.

    ### 후보 게임
rules-fan-pool = `fan` 버전에는 앞의 { $games }개만 있습니다.

word-house-rule = 하우스 룰
word-chips = 추가 칩

## Why the season or the series ended as it did, and why each contestant placed where they did

cause-won-final =
    { $champion }이(가) { $is_series ->
        [true] 시리즈
       *[false] 결승전
    }에서 { $rivals }을(를) { $wins } 대 { $losses }(으)로 이겼습니다.
cause-last-left = { $champion }이(가) 마지막까지 남았습니다.
cause-richest = 결승전 없이, 남은 사람 중 가넷이 { $garnets }개로 가장 많은 { $champion }이(가) 우승했습니다.
cause-most-main-matches = 가넷이 { $garnets }개로 같은 사람 중 메인매치 우승이 가장 많은 { $champion }이(가) 우승했습니다.
cause-champion-by-lot = 가넷과 메인매치 우승 횟수가 모두 같아 추첨으로 { $champion }이(가) 우승했습니다.
reason-eliminated = { $seat }은(는) { $episode }회전 데스매치 { $game }에서 { $rival }에게 졌습니다.
reason-quit-in = { $seat }은(는) 기권해 { $episode }회전에서 떠났습니다.
reason-quit = { $seat }은(는) 끝나기 전에 기권했습니다.
reason-final =
    { $seat }은(는) { $is_series ->
        [true] 시리즈
       *[false] 결승전
    }에서 { $wins ->
        [0] 한 게임도 이기지 못했습니다.
       *[other] { $wins }승을 거두었습니다({ $games }).
    }
reason-survived = { $seat }은(는) 가넷 { $garnets }개를 가지고 끝까지 살아남았고, 메인매치에서 { $wins }번 우승했습니다.
reason-stayed = { $seat }은(는) 다른 사람이 모두 떠난 뒤에도 남아 있었습니다.
