sold = { $seat }에게 낙찰
lot-state = { $state ->
    [void] 무효
    [unsold] 유찰
    [next] 이번 경매
   *[later] 예정
}
break = { $n }번 경매 전 휴식
lot = { $n }번 경매
mystery = 가넷으로 사는 큐브
no-bid = 입찰 없음
lots = 경매품
garnets = 가넷
pass = 패스
bid-garnets = 가넷 { $n }개 입찰
hint = 큐브를 눌러 입찰하세요. 타일로 { $target }을(를) 만들어야 합니다.
your-cubes = 내 큐브
void-with = { $n }(으)로 경매 무효화
bid = { $n } 입찰
bidders = 입찰자
cubes = 큐브:
no-cubes = 큐브 없음
no-tiles = 타일 없음

tray-empty = 가진 타일이 없습니다
needs-both = 기호와 숫자가 하나씩 필요
needs-numbers = 숫자 { $n }개 더 필요
needs-signs = 기호 { $n }개 더 필요
alternate = 숫자와 기호를 번갈아 놓으세요
tray = 내 타일

hint-in-break = 휴식 시간입니다. 대화하거나 ‘준비 완료’를 눌러 다음 경매로 넘어가세요.
