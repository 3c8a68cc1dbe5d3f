card = { $colour ->
    [red] 빨강
    [green] 초록
    [blue] 파랑
    [yellow] 노랑
   *[grey] 회색
} { $value }
met = { $seat }
met-both = 둘 다
redrawing = 패를 유지하거나 네 장을 모두 바꾸세요.
looking = 참가자마다 도우미 한 명의 패를 봅니다.
talking = 첫 카드가 공개되기 전에 { $isHelper ->
    [true] 참가자
   *[false] 도우미
}와 대화하세요.
showing = 참가자마다 카드를 한 장 공개합니다. 공개한 카드는 고정됩니다.
trading = { WHO($seat) ->
    [you] 교환할 비공개 카드와 도우미를 누르세요.{ $must ->
        [true] {" "}미룬 교환은 마지막 카드로 해야 합니다.
       *[false] {""}
    }
   *[one] { $seat }이(가) 비공개 카드를 교환하거나 멈춥니다.
}
answering = { $helper }이(가) { $seat }에게 줄 카드를 고릅니다.
last-cards = 마지막 카드
trades-left = 교환 { $trades }번 남음
cards-of = { $name }의 카드
shown = 공개
helpers = 도우미
says = 주장
your-cards = 내 카드
yours = 내 카드
offered = 받을 카드
redraw = 바꾸기 ({ $left }번 남음)
keep = 유지
stop = 일단 멈추기
stand = 교환 종료
zero = 0 카드와 교체
tap-both = 카드와 도우미 선택
trade = { $name }과(와) 교환
tap-helper = 도우미를 고르세요
sealed = 제출 완료
tap-card = 카드를 고르세요
look = { $name }의 패 보기
show = 이 카드 공개
give = 이 카드 주기
last-trade = 최근 교환: { $gave } 주고 { $got } 받음

trades-owed = { $trades }명과 더 교환해야 함
