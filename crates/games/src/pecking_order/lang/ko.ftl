## Events. $setting is "wild" in Food Chain, and "office" in Layoff.

event-dealt = { POSSESSIVE($seat) } 역할은 { $role }입니다.
event-disguised = { $seat }을(를) 엿보면 { $role }(으)로 보입니다.
event-predicted = { $seat }이(가) { $role }의 승리를 예측했습니다.
event-peeked = { $seat }이(가) { $at }을(를) 엿보았습니다. 보인 카드는 { $shown }입니다.
event-moved = { $round }라운드. { $places }
place-holds = { $place }: { $seats }.
attack-fails = { $by }이(가) { $on }을(를) { $setting ->
    [office] 해고하려 했지만
   *[wild] 공격했지만
} 아무 일도 없었습니다.
attack-succeeds = { $by }이(가) { $on }을(를) { $setting ->
    [office] 해고했습니다.
   *[wild] 잡아먹었습니다.
}
attack-backfires = { $setting ->
    [office] { $by }이(가) { $on }을(를) 해고하려다 도리어 해고되었습니다.
   *[wild] { $by }이(가) { $on }을(를) 공격하다 도리어 죽었습니다.
}
event-fell = { $setting ->
    [office] { $seat }이(가) 해고되었습니다.
   *[wild] { $seat }이(가) 죽었습니다.
}
event-starved = { $seat }이(가) 굶어 죽었습니다.
event-unmasked = 카드를 공개합니다: { $roles }.
event-fell-short = { $seat }이(가) 할당량을 채우지 못해 { $setting ->
    [office] 해고되었습니다.
   *[wild] 죽었습니다.
}
event-reinstated = { $seat }이(가) { $setting ->
    [office] 복직했습니다.
   *[wild] 되살아났습니다.
}
event-guests-won = 승리 조건을 달성한 게스트: { $guests }.

## Goals. Each is the $goal of `card`.

goal-survive = 끝까지 { $setting ->
    [office] 재직
   *[wild] 생존
}
goal-topple = { $role } { $setting ->
    [office] 해고
   *[wild] 사망
}
goal-with = { $role } 승리
goal-against = { $role } 패배
goal-toll = { $toll }명 이상 { $setting ->
    [office] 해고
   *[wild] 사망
}
goal-predict = 예측한 역할의 승리
goal-savings = { $setting ->
    [office] 해고자 연봉 합계 { $total } 이상, { $keep }명 이상 재직
   *[wild] 사망자 연봉 합계 { $total } 이상, { $keep }명 이상 생존
}

## Powers

power-starves = { $limit ->
    [1] 한 라운드라도 굶으면 죽습니다.
   *[other] { $limit }라운드 연속으로 굶으면 죽습니다.
}
power-quota = { $setting ->
    [office] 직접 해고한 사람의 연봉 합계가 { $quota } 미만이면 마지막에 해고됩니다.
   *[wild] 직접 잡아먹은 상대의 연봉 합계가 { $quota } 미만이면 마지막에 죽습니다.
}
power-harmless = { $setting ->
    [office] 해고권이 없습니다.
   *[wild] 다른 동물을 공격할 수 없습니다.
}
power-deadly = { $setting ->
    [office] 서열이 다른 상대가 나를 해고하려 하면 그 상대가 해고됩니다.
   *[wild] 서열이 다른 상대가 나를 공격하면 그 상대가 죽습니다.
}
power-herd = 남은 { $setting ->
    [office] 노동조합원이
   *[wild] 무리가
} 모두 한곳에 있으면 안전합니다.
power-disguises = 남이 엿볼 때 보일 역할을 고를 수 있습니다.
power-knows = { $role }이(가) 누구인지 압니다.
power-saved-by = { $role }이(가) 승리하면 { $setting ->
    [office] 복직합니다.
   *[wild] 되살아납니다.
}
power-flies = 날 수 있습니다.
power-peeks = 엿보기를 { $peeks }번 할 수 있습니다.

## The view

view-preparing = 위장과 예측을 고르는 중입니다.
view-peeking = 엿보기 시간입니다.
view-round = { $last }라운드 중 { $round }라운드입니다.
view-out = 아웃: { $seats }.
card = { $seat }: { $role }(서열 { $rank }위, { $setting ->
    [office] 소속
   *[wild] 주 서식지
} { $home }). 승리 조건: { $goal }.
card-without-home = { $seat }: { $role }(서열 { $rank }위, { $setting ->
    [office] 소속
   *[wild] 주 서식지
} 없음). 승리 조건: { $goal }.
view-peek = { $by }이(가) 엿본 { POSSESSIVE($at) } 카드는 { $shown }입니다.

## Faults in a host's table. $at is an option or a role, as it is typed.

fault-at = { $at }: { $cause }
fault-number = { $least }부터 9999까지의 숫자가 아닙니다: { $typed }
fault-size = 자리마다 하나씩, 서로 다른 역할 { $seats }개가 필요합니다.
fault-missing = { $at }: { $missing }은(는) 역할표에 있는 다른 역할이 아닙니다.
fault-must-fly = { $at }: 그곳이 주 서식지라면 날 수 있어야 합니다.
fault-roles = 다음 역할을 한 번씩 적으세요: { $wanted }.

## Moves and facts

move-disguise = { $first }(으)로 위장하기
move-disguise-help = 위장할 수 있는 카드라면, 남이 엿볼 때 보일 역할을 고릅니다.
move-predict = { $first } 승리 예측하기
move-predict-help = 예측으로 승리하는 카드라면, 승리할 것 같은 역할을 고릅니다.
move-peek = { $first } 엿보기
move-peek-help = 첫 라운드 전에 다른 사람의 카드를 엿봅니다.
move-go = { $first ->
    [any] 아무 곳
   *[other] { $first }
}(으)로 이동하기
move-go-help = 이번 라운드에 갈 장소를 고릅니다.
move-attack = { $verb ->
    [fire] { $first }을(를) 해고하기
   *[attack] { $first }을(를) 공격하기
}
move-attack-help = 라운드마다 한 번, 같은 장소에 있는 사람을 노립니다.
fact-am = 내 역할은 { $first }입니다
fact-am-help = 내 역할입니다.
fact-saw = 내가 엿본 { YOU($first, "당신", $first) }의 카드는 { $second }입니다
fact-saw-help = 엿보기로 본 내용입니다.

## Options

option-rounds = 라운드 수입니다.
option-round-time = 라운드당 시간입니다.
option-upward-fatal = 서열이 더 높은 상대를 노리면 자신이 아웃됩니다.
option-prize = 우승자가 각각 받는 가넷입니다.
option-table = 자리마다 역할을 하나씩 적은 나만의 역할표입니다. 적는 법은 규칙 페이지에 있습니다.
option-roles = 자리 순서대로 적은 각자의 역할입니다.

## Words of the notation

word-field = 들
word-river = 강
word-forest = 숲
word-sky = 하늘
word-sales = 영업팀
word-hr = 인사팀
word-production = 생산팀
word-lion = 사자
word-crocodile = 악어
word-eagle = 독수리
word-hyena = 하이에나
word-snake = 뱀
word-chameleon = 카멜레온
word-deer = 사슴
word-otter = 수달
word-rabbit = 토끼
word-mallard = 청둥오리
word-crow = 까마귀
word-plover = 악어새
word-mouse = 쥐
word-bear = 곰
word-fox = 여우
word-frog = 개구리
word-owl = 올빼미
word-president = 사장
word-director = 상무
word-manager = 부장
word-deputy = 차장
word-heir = 세자
word-bride = 예비 신부
word-groom = 예비 신랑
word-rep = 영업 사원
word-clerk = 인사 사원
word-niece = 차장의 조카
word-intern = 인턴
word-auditor = 감사
word-guard = 경비원

## The group plan

plan-name = 정체 공유
plan-pitch = ‘서로 정체와 엿본 것을 알려 주고, 우리끼리는 절대 건드리지 말아요. 누구를 노리고 누구를 피할지 알 수 있어요.’

## Why the match ended as it did, and why each competitor placed where they did

cause =
    역할마다 승리 조건이 달랐고, { WHO($winners) ->
        [nobody] 달성한 참가자가 없습니다.
       *[many] { $winners }이(가) 조건을 달성했습니다.
    }
reason-survived =
    { $own } { $seat }은(는) 끝까지 { $setting ->
        [office] 해고되지 않아
       *[wild] 살아남아
    } 조건을 달성했습니다.
reason-reinstated =
    { $own } { $seat }은(는) 아웃되었지만 { $patron }이(가) 승리해 { $setting ->
        [office] 복직했습니다
       *[wild] 되살아났습니다
    }.
reason-killed =
    { $own } { $seat }은(는) { $round }라운드에 { $role } { $other }에게 { $setting ->
        [office] 해고되었습니다
       *[wild] 잡아먹혔습니다
    }.
reason-backfired =
    { $own } { $seat }은(는) { $round }라운드에 { $role } { $other }을(를) { $setting ->
        [office] 해고하려다 도리어 해고되었습니다
       *[wild] 공격하다 도리어 죽었습니다
    }.
reason-starved = { $own } { $seat }은(는) { $hunger ->
    [1] { $round }라운드에 먹지 못해
   *[other] { $hunger }라운드 연속으로 먹지 못해 { $round }라운드에
} 굶어 죽었습니다.
reason-fell-short =
    { $own } { $seat }은(는) 직접 { $setting ->
        [office] 해고한
       *[wild] 잡아먹은
    } 상대의 연봉 합계가 { $cut }(으)로 할당량 { $quota }에 못 미쳤습니다.
reason-topple =
    { $own } { $seat }은(는) { $role } { $setting ->
        [office] 해고가
       *[wild] 사망이
    } 조건이었고, { $is_met ->
        [true] 달성했습니다
       *[false] 달성하지 못했습니다
    }.
reason-with =
    { $own } { $seat }은(는) { $role } 승리가 조건이었고, { $is_met ->
        [true] 달성했습니다
       *[false] 달성하지 못했습니다
    }.
reason-against =
    { $own } { $seat }은(는) { $role } 패배가 조건이었고, { $is_met ->
        [true] 달성했습니다
       *[false] 달성하지 못했습니다
    }.
reason-predict =
    { $own } { $seat }은(는) { $role } 승리를 예측했고, 예측이 { $is_met ->
        [true] 맞았습니다
       *[false] 빗나갔습니다
    }.
reason-toll =
    { $own } { $seat }은(는) { $toll }명 이상 { $setting ->
        [office] 해고가
       *[wild] 사망이
    } 조건이었고, 결과는 { $count }명이었습니다.
reason-savings =
    { $own } { $seat }은(는) 연봉 { $total } 이상 절감과 { $keep }명 이상 { $setting ->
        [office] 재직
       *[wild] 생존
    }이 조건이었고, { $saved }을(를) 절감하고 { $left }명이 남았습니다.
