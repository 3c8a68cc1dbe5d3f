## Names

token = { $token ->
    [red] 빨강
    [blue] 파랑
    [green] 초록
    [yellow] 노랑
   *[wild] 와일드카드
}
initial = { $colour ->
    [red] 빨
    [blue] 파
    [green] 초
   *[yellow] 노
}
tokens = { $token } { $copies }개
charter = { $charter ->
    [hermit] 은둔자
    [collector] 수집가
    [banker] 은행가
    [painter] 화가
    [bailiff] 집행관
    [author] 입법가
    [rebel] 반항아
    [miser] 구두쇠
   *[patron] 후원자
}

## The board

opening = 나만 아는 개인 법안은 ‘{ $bill }’입니다. 이제 대화하세요.
opening-for-others = 플레이어들이 개인 법안을 읽고 대화합니다.
final-score = 최종 점수
proposing = { $seat }이(가) 법안을 작성합니다.
voting = 비공개로 투표하세요.
settling = 칩을 고르고 주고받는 중입니다.
closing = 투표가 끝났습니다. 법안으로 바꿀 것이 있으면 바꾼 뒤 “준비 완료”를 누르세요.
bills-left = 법안 { $bills }개 남음.
minutes-left = { $minutes }분 남음.
bills-or-minutes-left = 법안 { $bills }개 또는 { $minutes }분 남음.
last-round = 마지막 라운드입니다.
total = 지금 끝난다면
tablets = 석판 (오래된 순)
blank-tablets = 빈 석판 { $blanks }개
proposed = { YOU($seat, "내", POSSESSIVE($seat)) } 발의
verdict = { $passed ->
    [true] 가결되었습니다
   *[false] 부결되었습니다
}
pass = 패스
draft = 법안 작성
approve = 찬성
oppose = 반대
sign = 절대찬성
veto = 절대반대
sign-warning = 절대반대가 같은 수 이상 나오지 않으면 법안이 가결됩니다.
veto-warning = 절대찬성이 같은 수 이상 나오지 않으면 법안이 부결됩니다.
costs-wild = 와일드카드 1장이 듭니다.
costs-chips = 와일드카드가 없어 칩을 모두 내야 합니다.
vote = { $vote ->
    [approve] 찬성
    [oppose] 반대
    [sign] 절대찬성
   *[veto] 절대반대
}
your-score = 내 점수 ({ $charter })
score-of = { YOU($seat, "내", POSSESSIVE($seat)) } 점수
score-is-partial = 볼 수 없는 개인 법안은 빠진 점수입니다.

## Chips and wild cards. Most of these head a row of buttons.

take = 칩 받기
give-away = 칩 양도
give-what = 줄 칩
give-whom = 받을 사람
tap-both = 칩과 플레이어를 고르세요
give = { $name }에게 주기
change-or-exchange = 개인 법안 변경 또는 교환
exchange-or-give = 교환 또는 양도
fill-blank = 빈칸 변경
exchange-what = 낼 칩
none-yet = 아직 없음
exchange-for = 받을 칩
cash-in = 와일드카드로 받을 칩
share = 와일드카드를 받을 사람

## Drafting. $first and $second are menus.

template-name = { $name ->
    [value] 가치
    [bonus] 보너스
    [return] 반납
    [relief] 구제
    [reward] 보상
    [pay] 수당
    [tithe] 양도
    [exchange] 교환
    [override] 절대반대 무효
   *[reform] 개혁
} 법안
template-value = 종료 시 { $first } 칩 1개당 { $second }점
template-bonus = 종료 시 { $second } 보유하면 { $first }점
template-return = 즉시 모두가 { $first } 반납
template-relief = 즉시 칩이 { $first }개 이하면 원하는 칩 1개 획득
template-reward = { $first } 칩 1개 획득
template-pay = { $first } 측이 이기면 그쪽 모두 칩 1개 획득
template-tithe = { $first } 칩을 얻으면 칩 1개 양도
template-exchange = { $first } 내고 원하는 칩 1개로 교환 가능
template-override = 찬성이 { $first }표면 절대반대가 있어도 가결
template-reform = 지금부터 { $first }
choice-holding = { $holding ->
    [single] 한 가지 색만
    [each] 모든 색을
   *[wild] 와일드카드를
}
choice-chip = { $colour } 칩 1개
choice-wild = 와일드카드 1장
choice-occasion = { $occasion ->
    [passing] 자기 법안이 가결되면
    [wild] 와일드카드를 쓰면
   *[broke] 마지막 칩을 잃으면
}
choice-side = { $side ->
    [passing] 찬성
   *[rejecting] 반대
}
choice-price = 칩 { $chips }개
choice-price-wild = 와일드카드 1장
choice-reform = { $reform ->
    [ban] 절대찬성·절대반대 금지
    [choose] 얻는 칩의 색 직접 선택
   *[share] 와일드카드 양도 가능
}
blank = 빈칸
propose = 발의
in-force = 시행 중인 법안은 발의할 수 없습니다.

## Bills. $points has its sign.

bill-return-wild = 즉시 모두가 와일드카드 1장 반납
bill-return = 즉시 모두가 { $colour } 칩 1개 반납
bill-override = 찬성이 { $votes }표면 절대반대가 있어도 가결
bill-reform = { $reform ->
    [ban] 절대찬성과 절대반대 금지
    [choose] 칩을 얻을 때 색을 직접 선택
   *[share] 와일드카드 양도 가능
}
bill-reward = { $occasion ->
    [passing] 자기 법안이 가결되면 칩 1개 획득
    [wild] 와일드카드로 투표하면 칩 1개 획득
   *[broke] 마지막 칩을 잃으면 칩 1개 획득
}
bill-pay = { $side ->
    [passing] 법안이 가결되면 찬성한 사람은 칩 1개 획득
   *[rejecting] 법안이 부결되면 반대한 사람은 칩 1개 획득
}
bill-tithe = { $colour } 칩을 얻으면 칩 1개 양도
bill-exchange-wild = 와일드카드를 원하는 칩 1개로 교환 가능
bill-exchange = 칩 { $chips }개를 원하는 칩 1개로 교환 가능
bill-relief = 즉시 칩이 { $most }개 이하인 사람은 원하는 칩 1개 획득
bill-bonus = { $holding ->
    [single] 종료 시 칩이 한 가지 색뿐이면 { $points }점
    [each] 종료 시 모든 색의 칩이 있으면 { $points }점
   *[wild] 종료 시 와일드카드가 있으면 { $points }점
}
bill-value = 종료 시 { $colour } 칩 1개당 { $points }점

## Personal bills, and the other lines of a score
