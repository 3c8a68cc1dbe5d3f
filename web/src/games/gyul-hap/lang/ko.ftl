tile = { $place }번: { $ground ->
    [white] 하양
    [grey] 회색
   *[black] 검정
} 배경의 { $colour ->
    [red] 빨강
    [yellow] 노랑
   *[blue] 파랑
} { $shape ->
    [circle] 원
    [triangle] 삼각형
   *[square] 사각형
}
initial = { $colour ->
    [red] 빨
    [yellow] 노
   *[blue] 파
}
covered = { $place }번: 가려짐
tiles = 타일

round = { $round }/{ $rounds }라운드
extra-round = 연장 { $round }라운드
round-over = { $round }라운드 종료
doubled = 점수 2배
sets-in-all = 합은 모두 { $sets }개
silence-left = { $turns }번 더 넘기면 종료

no-call = { $seat } 패스
called-hap = { YOU($seat, "내", POSSESSIVE($seat)) } 합 { $places }: { $ruling ->
    [found] 정답
    [repeated] 이미 나온 합
   *[wrong] 오답
}, { $points }
called-gyul = { YOU($seat, "내", POSSESSIVE($seat)) } 결: { $right ->
    [true] 정답
   *[false] 오답
}, { $points }
rescued = { YOU($seat, "내", POSSESSIVE($seat)) } 합 { $places }: { $side }에게 { $points }
missed = 놓친 합
all-found = 합을 모두 찾았습니다
found = 찾은 합
none-found = 없음
none-found-yet = 아직 없음

double = 더블
double-note = 이번 라운드
count = 개수 확인
count-note = 이번 판의 합
go-on = 계속
go-on-note = 판 공개
pass = 패스
gyul = 결!
gyul-note = 남은 합 없음
hap = 합!
hap-note = 타일 3개 선택
keys = 단축키: 1~9는 타일 선택, H는 합, G는 결입니다.
onlookers = 참관인
