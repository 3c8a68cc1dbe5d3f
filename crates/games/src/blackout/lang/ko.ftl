## Events

event-captains = 우승 후보로 뽑힌 { $first }과(와) { $second }이(가) 팀을 꾸립니다.
event-joined = { $seat }이(가) { POSSESSIVE($captain) } 팀에 합류했습니다.
event-planned = { POSSESSIVE($seat) } 작전: { WHO($crossers) ->
    [nobody] 아무도 건너지 않습니다.
   *[many] { $crossers }이(가) 건넙니다.
}
event-darkened = { $round }라운드: { $defender }이(가) 의자에 앉고 불이 꺼졌습니다.
event-lit = { $called ->
    [true] { $defender }이(가) 누군가 건넜다고 선언했습니다. { WHO($crossers) ->
        [nobody] 하지만 아무도 건너지 않았습니다.
       *[many] { $crossers }이(가) 잡혔습니다.
    }
   *[false] { $defender }이(가) 아무도 건너지 않았다고 했습니다. { WHO($crossers) ->
        [nobody] 실제로 아무도 건너지 않았습니다.
       *[many] { $crossers }이(가) 건너서 득점했습니다.
    }
}
event-freed = { $seat }이(가) 자유 통과로 건넜습니다.

## The view

view-round = { $round }라운드.
view-team = { $points }점, 남은 선언 { $calls }번: { $members }.
view-caught = { $seat }(잡힘)
view-crossed = { $seat }({ $times }번 통과)
view-chair = { $defender }이(가) 의자에 앉아 있습니다.
view-plan = 우리 팀 작전: { WHO($crossers) ->
    [nobody] 아무도 건너지 않습니다.
   *[many] { $crossers }이(가) 건넙니다.
}

## Moves and facts

move-tip = { $first }을(를) 우승 후보로 지목하기
move-tip-help = 투표에서 우승 후보를 지목합니다. 자신은 지목할 수 없습니다.
move-choose = { $first }을(를) 팀원으로 선택하기
move-choose-help = 팀원을 고릅니다.
move-plan = { $first }이(가) 건너는 작전 제안하기
move-plan-help = 다음에 누가 건너면 좋을지 팀에 알립니다. 아무도 없으면 "nothing"입니다. 강제력은 없습니다.
move-cross = 건너기
move-cross-help = 암전 중에 선을 건넙니다.
move-stay = 머물기
move-stay-help = 암전 중에 선 뒤에 머뭅니다.
move-call = 누군가 건넜다고 선언하기
move-call-help = 의자에서 누군가 건넜다고 선언합니다.
move-clear = 아무도 안 건넜다고 말하기
move-clear-help = 의자에서 아무도 건너지 않았다고 말합니다.
move-free = { $first }에게 자유 통과 주기
move-free-help = 선언이 틀렸을 때, 자유 통과로 건널 사람에게 투표합니다.
fact-crossing = 우리 팀은 { $first }라운드에 건널 계획입니다
fact-crossing-help = 그 라운드의 우리 팀 작전은 건너는 것입니다.
fact-staying = 우리 팀은 { $first }라운드에 건너지 않을 계획입니다
fact-staying-help = 그 라운드의 우리 팀 작전은 아무도 건너지 않는 것입니다.

## Options

option-chain-pick = 팀에 마지막으로 뽑힌 사람이 다음 팀원을 고릅니다. 끄면 주장이 모두 고릅니다.
option-dark-time = 불이 꺼져 있는 시간입니다.
option-calls = 팀마다 누군가 건넜다고 선언할 수 있는 횟수입니다. 정하지 않으면 팀 인원보다 한 번 적습니다.
option-prize = 우승자가 각각 받는 가넷입니다.

## Setting up, and payments

variant-main-match = 메인매치
variant-death-match = 데스매치 (주장 대결)

## Words of the notation

word-team = 팀

## The group plan

plan-name = 내통
plan-pitch = ‘저를 뽑아 주시면 우리끼리 한 팀을 만들어요. 상대 팀에 가게 된 사람은 의자에서 모른 척해 주고, 그때 다 같이 건너요.’

## Why the match ended as it did, and why each competitor placed where they did

cause = { POSSESSIVE($captain) } 팀이 어둠 속에서 선을 건너 { $points } 대 { $other }(으)로 더 많은 점수를 얻었습니다.
cause-level = 두 팀이 { $points }점으로 비겼습니다.
reason =
    { POSSESSIVE($seat) } 팀은 { $points }점을 얻었고, { $crossings ->
        [0] { $is_caught ->
            [true] { $seat }은(는) 처음 건너다 아웃되었습니다
           *[false] { $seat }은(는) 한 번도 건너지 않았습니다
        }
       *[other] 그중 { $own }점은 직접 { $crossings }번 건너 { $is_caught ->
            [true] 얻은 뒤 아웃되었습니다
           *[false] 얻었습니다
        }
    }.
reason-no-team = { $seat }은(는) 어느 팀에도 들지 못해 점수가 없습니다.

practice-1 = 불이 꺼졌고 보라가 의자에 앉아 있습니다. 선을 건너면 득점하지만 보라가 선언하면 아웃됩니다. 건너 보세요.
practice-2 = 무사히 건넜습니다. 이제 내가 의자에 앉습니다. 뒤처진 상대 팀은 마음이 급할 것입니다. 누군가 건넜다고 선언하세요.
practice-end = 두 명을 잡았습니다. 하지만 선언 기회는 적고, 틀리면 상대가 자유 통과를 얻습니다. 점수가 높은 팀이 이깁니다.
