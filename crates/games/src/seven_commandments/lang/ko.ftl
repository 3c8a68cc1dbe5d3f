## Events

event-briefed = { POSSESSIVE($seat) } 개인 법안: { $bill }.
event-proposed = { $author }이(가) 법안을 발의했습니다: { $bill }.
event-passed = { $seat }이(가) 법안을 발의하지 않았습니다.
event-voted = { $passed ->
    [true] 법안이 가결되었습니다.
   *[false] 법안이 부결되었습니다.
} { $tally }
voters = { $vote ->
    [approve] 찬성
    [oppose] 반대
    [sign] 절대찬성
   *[veto] 절대반대
}: { $voters }.
event-repealed = 가장 오래된 석판이 깨졌습니다: { $bill }.
event-seized = 개인 법안의 효과로 { $seat }이(가) { $colour } 칩 1개를 잃었습니다.
event-changed = { POSSESSIVE($seat) } 현재 보유: 칩 { $chips }, 와일드카드 { $wilds }장.
event-last-round = 모두에게 마지막 발의 기회가 한 번씩 주어집니다.
event-scored = { POSSESSIVE($seat) } 점수는 { $points }점입니다. 내역: { $sum }.
score-line = { $source }({ $points })
score-lines = { $earlier } / { $line }
objection-bill-in-force = 이미 시행 중인 법안입니다.

## The view

view-tablet = 석판 { $number }: { $bill }.
view-member = { $seat }: 칩 { $chips }, 와일드카드 { $wilds }장, { $total }점.
view-personal = 개인 법안: { $bill }.
view-floor = 표결 중인 법안: { $bill }.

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

personal-hermit = 칩 없이 끝나면 20점
personal-collector = 다른 사람들의 { $colour } 칩으로만 득점
personal-banker = 모두의 { $colour } 칩 점수 두 배
personal-painter = 자기 칩을 모두 { $colour } 칩으로 계산
personal-bailiff = 법안이 가결될 때마다 { $target }이(가) 칩 1개 반납
personal-author = 석판에 남은 자기 법안 1개당 3점
personal-rebel = 표결에서 질 때마다 1점, 최대 10점
personal-miser = 남긴 와일드카드 1장당 5점
personal-patron = { POSSESSIVE($target) } 칩 1개당 1점
score-chips = { $colour } 칩 { $held }개 × { $each }점

## Moves and facts

fact-bill = 내 개인 법안은 { $first }입니다
fact-bill-help = 내 개인 법안입니다.
move-return = 반납 법안({ $first }) 발의하기
move-return-help = 즉시 모두가 정한 색의 칩 1개나 와일드카드 1장을 반납합니다.
move-override = 절대반대 무효 법안(찬성 { $first }) 발의하기
move-override-help = 찬성이 이만큼(2표 이상) 나오면 절대반대가 있어도 가결됩니다.
move-reform = 개혁 법안({ $first }) 발의하기
move-reform-help = 절대찬성과 절대반대를 금지하거나("ban"), 얻는 칩의 색을 고르게 하거나("choose"), 와일드카드 양도를 허용합니다("share").
move-reward = 보상 법안({ $first }) 발의하기
move-reward-help = 자기 법안이 가결될 때("passing"), 와일드카드로 투표할 때("wild"), 마지막 칩을 잃을 때("broke") 칩 1개를 얻습니다.
move-pay = 수당 법안({ $first }) 발의하기
move-pay-help = 찬성 측("passing") 또는 반대 측("rejecting")이 이기면 그쪽 모두가 칩 1개를 얻습니다.
move-tithe = 양도 법안({ $first }) 발의하기
move-tithe-help = 이 색의 칩을 얻은 사람은 칩 1개를 남에게 줍니다.
move-market = 교환 법안({ $first }) 발의하기
move-market-help = 칩 1, 2, 3개 또는 와일드카드("wild")를 원하는 칩 1개로 교환할 수 있습니다.
move-relief = 구제 법안(칩 { $first } 이하) 발의하기
move-relief-help = 즉시 칩이 이 개수(최대 5) 이하인 사람은 원하는 칩 1개를 얻습니다.
move-bonus = 보너스 법안({ $second }, 점수 { $first }) 발의하기
move-bonus-help = 종료 시 칩이 한 색뿐이거나("single"), 모든 색이 있거나("each"), 와일드카드가 있으면("wild") −5점에서 5점을 받습니다.
move-value = 가치 법안({ $first }, 점수 { $second }) 발의하기
move-value-help = 종료 시 한 색의 칩 가치를 3점까지 올리거나 내립니다.
move-pass = 패스하기
move-pass-help = 이번 차례에는 발의하지 않습니다.
move-approve = 법안에 찬성하기
move-approve-help = 법안에 찬성합니다.
move-oppose = 법안에 반대하기
move-oppose-help = 법안에 반대합니다.
move-sign = 법안에 절대찬성하기
move-sign-help = 와일드카드를 내고 법안을 강제로 가결합니다. 와일드카드가 없으면 칩을 모두 냅니다.
move-veto = 법안에 절대반대하기
move-veto-help = 절대찬성과 같은 대가를 내고 법안을 막습니다.
move-take = { $first ->
    [any] 아무
   *[other] { $first }
} 칩 받기
move-take-help = 얻은 칩의 색을 고릅니다.
move-hand = { $second }에게 { $first ->
    [any] 아무
   *[other] { $first }
} 칩 주기
move-hand-help = 법안에 따라 칩 1개를 남에게 줍니다.
move-exchange = { $first ->
    [any] 아무
   *[other] { $first }
} 칩을 { $second ->
    [any] 아무
   *[other] { $second }
} 칩으로 교환하기
move-exchange-help = 법안이 허용하면 칩을 교환합니다.
move-cash-in = 와일드카드를 { $first ->
    [any] 아무
   *[other] { $first }
} 칩으로 교환하기
move-cash-in-help = 법안이 허용하면 와일드카드를 칩으로 교환합니다.
move-share = { $first }에게 와일드카드 주기
move-share-help = 법안이 허용하면 와일드카드를 남에게 줍니다.
move-name = 개인 법안에 { $first } 지정하기
move-name-help = 개인 법안의 빈칸에 색을 채웁니다.
move-target = 개인 법안에 { $first } 지목하기
move-target-help = 개인 법안의 빈칸에 플레이어를 채웁니다.

## Options

option-time = 마지막 라운드 전까지 법안을 발의하는 시간입니다.
option-bill-cap = 법안이 이만큼 발의되어도 마지막 라운드가 시작됩니다.
option-prize = 단독 우승자가 받는 가넷입니다.
option-colours = 자리 순서대로 적은 각자의 칩 네 개입니다.
option-personal = 자리 순서대로 적은 각자의 개인 법안입니다(예: hermit).

## Setting up, and payments

variant-aired = 방송 버전
fault-colours = 자리마다 네 개씩 적으세요.
fault-personal = 자리마다 하나씩 적으세요.

## Words of the notation

word-red = 빨강
word-blue = 파랑
word-green = 초록
word-yellow = 노랑
word-wild = 와일드카드
word-ban = 금지
word-choose = 색 선택
word-share = 양도
word-passing = 가결
word-rejecting = 부결
word-broke = 파산
word-single = 한 가지 색
word-each = 모든 색
word-hermit = 은둔자
word-collector = 수집가
word-banker = 은행가
word-painter = 화가
word-bailiff = 집행관
word-author = 입법가
word-rebel = 반항아
word-miser = 구두쇠
word-patron = 후원자

## The group plan

plan-name = 투표 연합
plan-pitch = ‘우리 표를 하나로 모아요. 우리에게 유리한 법안에는 모두 찬성하고, 나머지에는 모두 반대해요.’

## Why the match ended as it did, and why each competitor placed where they did

cause = 마지막에 시행 중인 법안으로 계산해 { $winners }이(가) { $points }점으로 가장 높았습니다.
reason =
    { $seat }은(는) { $personal ->
        [0] 개인 법안({ $bill }) 아래에서
       *[other] 개인 법안({ $bill }) { $personal }점,
    } 칩 { $chips }점{ $has_chips ->
        [true] ({ $working })
       *[false] {""}
    }, 법안 보너스 { $bonuses }점을 합쳐 { $points }점입니다.
cause-doubled = { POSSESSIVE($seat) } 개인 법안으로 모두의 { $colour } 칩이 두 배가 되었습니다.

practice-1 = 칩은 하나에 1점이지만 법안으로 바뀝니다. 내게 빨강이 세 개 있으니, 빨강 칩에 3점을 더하는 법안을 발의하세요.
practice-2 = 모두가 비밀리에 투표합니다. 시우와 은수도 빨강이 있으니 가결될 것입니다. 찬성하세요.
practice-3 = 법안이 가결되었습니다. 이번에는 보라가 빨강을 하나씩 반납하자고 하고, 표도 충분합니다. 와일드카드로 절대반대를 하세요.
practice-end = 법안은 일곱 개까지만 유지되고, 저마다 비밀 개인 법안도 있습니다. 마지막에 점수가 가장 높으면 우승합니다.
