## Names

role = { $role ->
    [lion] 사자
    [crocodile] 악어
    [eagle] 독수리
    [hyena] 하이에나
    [snake] 뱀
    [chameleon] 카멜레온
    [deer] 사슴
    [otter] 수달
    [rabbit] 토끼
    [mallard] 청둥오리
    [crow] 까마귀
    [plover] 악어새
    [mouse] 쥐
    [bear] 곰
    [fox] 여우
    [frog] 개구리
    [owl] 올빼미
    [president] 사장
    [director] 상무
    [manager] 부장
    [deputy] 차장
    [heir] 세자
    [bride] 예비 신부
    [groom] 예비 신랑
    [rep] 영업 사원
    [clerk] 인사 사원
    [niece] 차장 조카
    [intern] 인턴
    [auditor] 감사
   *[guard] 경비원
}
place = { $place ->
    [field] 들
    [river] 강
    [forest] 숲
    [sky] 하늘
    [sales] 영업팀
    [hr] 인사팀
   *[production] 생산팀
}

## The board. $setting is "wild" in Food Chain, and "office" in Layoff.

out = { $setting ->
    [office] 해고자
   *[wild] 사망자
}
home = { $setting ->
    [office] 소속
   *[wild] 주 서식지
}
reinstated = 복귀자
you-were-killed =
    { $by }에게 { $setting ->
        [office] 해고되었습니다
       *[wild] 잡아먹혔습니다
    }.
you-backfired =
    { $on }을(를) { $setting ->
        [office] 해고하려다 도리어 해고되었습니다
       *[wild] 공격하다 도리어 죽었습니다
    }.
you-starved = 굶어 죽었습니다.
cannot-win = 생존이 승리 조건이므로 더는 이길 수 없습니다.
goal-counts = 승리 조건은 여전히 유효합니다.
hunger = 굶은 라운드: { $rounds }/{ $limit }.
preparing = 카드를 읽어 보세요. 몇몇 역할이 비밀 선택을 하고 있습니다.
peeking = “준비 완료”를 누르기 전에 카드를 엿보세요.
talking = 지금 대화하세요. 내 역할을 알려 주거나 속일 수 있습니다.
moving = 모두 비공개로 갈 곳을 고릅니다.
hunting = 같은 곳에 있는 한 명을 { $setting ->
    [office] 해고할
   *[wild] 공격할
} 수 있습니다. 하지 않으려면 “준비 완료”를 누르세요.
must-kill = { $setting ->
    [office] 이번 라운드에 해고에 성공하지 못하면 라운드가 끝날 때 해고됩니다.
   *[wild] 이번 라운드에 공격에 성공하지 못하면 라운드가 끝날 때 죽습니다.
}
attacked = { $by }이(가) { $on }을(를) { $setting ->
    [office] { $fate ->
        [nothing] 해고하려 했지만 실패했습니다.
        [backfire] 해고하려다 오히려 해고됐습니다.
       *[kill] 해고했습니다.
    }
   *[wild] { $fate ->
        [nothing] 공격했지만 아무 일도 없었습니다.
        [backfire] 공격했다가 오히려 죽었습니다.
       *[kill] 잡아먹었습니다.
    }
}
disguised = { $role }(으)로 위장했습니다.
predicted = { $role }의 승리를 예측했습니다.
ask-disguise = 어떤 역할로 위장할까요?
ask-prediction = 어느 역할이 승리할까요?
chosen = 선택 완료. 바꾸려면 다시 고르세요
tap-role = 역할을 고르세요
disguise = { $role }(으)로 위장
predict = { $role } 승리 예측
sealed = 제출 완료: { $place }
must-go = { $place }(으)로 돌아가야 합니다
tap-place = 갈 곳을 고르세요
go = { $place }(으)로 이동
tap-to-peek = 엿볼 사람을 고르세요
tap-to-attack = { $setting ->
    [office] 해고할
   *[wild] 공격할
} 사람을 고르세요
peek = { $name } 엿보기
attack = { $name } { $setting ->
    [office] 해고
   *[wild] 공격
}
roles-in-play = 이번 매치의 역할

## A role's card

rank = 서열 { $rank }위
home-is = { $setting ->
    [office] 소속
   *[wild] 주 서식지
}: { $place }
no-home = { $setting ->
    [office] 소속
   *[wild] 주 서식지
} 없음
salary = 연봉 { $salary }
you-win-if = 승리 조건: { $goal }.

## Goals. Each is the $goal of `you-win-if`.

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
