found = 찾은 합
none-found = 아직 없습니다.

tiles = 그림
covered = { $place }번: 가려짐

is-a-hap = { $trio }, 합입니다.
repeated = { $trio }, 이미 찾은 합입니다.
early = 아직 합이 남아 있습니다.
none-is-left = 결! 남은 합이 없습니다.
penalty = +{ $seconds }초
hap = 합
gyul = 결
what-a-hap-is = 그림 세 장의 모양, 색, 배경색이 각각 모두 같거나 모두 다르면 { $hap }입니다. 한 그림이 여러 합에 들어갈 수 있습니다.
goal = 합을 모두 찾은 뒤 { $gyul }을 외치세요. 합이 몇 개인지는 알려 주지 않습니다.
small-print = 틀릴 때마다 { $seconds }초가 더해지고, 페이지를 떠나도 시간은 흐릅니다. 오늘의 그림은 모두에게 같습니다.
flawed =
    { $feature ->
        [colour] { $trio }: 두 장만 색이 같습니다.
        [shape] { $trio }: 두 장만 모양이 같습니다.
       *[ground] { $trio }: 두 장만 배경색이 같습니다.
    }
streak = { $n }일 연속 성공
page-title = 오늘의 퍼즐 · Garnet
title = 오늘의 결! 합!
board = 게임판
no-streak = 연속 기록 없음
time = 시간
start = 시작
call-gyul = 결!
none-left = 남은 합 없음
call-hap = 합!
pick-three = 그림 3장 선택
keys = 단축키: 1~9 선택, Esc 선택 해제, H 합, G 결
to-today = 오늘의 퍼즐로 가기
how-to-play = 게임 방법

shared-title = 결! 합! { $date }
solved-in = { $time } 만에 성공
shared-time =
    { $wrong ->
        [0] { $time }, 오답 없음
       *[other] { $time }, 오답 { $wrong }회
    }
tally = 합 { $haps }개를 찾았고, { $wrong }번 틀려 { $seconds }초가 더해졌습니다.
clean-tally = 한 번도 틀리지 않고 합 { $haps }개를 찾았습니다.
result = 결과
new-at = 새 문제는 매일 { $time }에 나옵니다.
result-as-text = 공유할 결과
copied = 복사됨
copy = 결과 복사
