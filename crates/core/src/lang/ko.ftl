you = 당신
your = 당신의
nobody = 없음
possessive = { $owner }의

two-with-and = { $first }과(와) { $last }
list-with-and = { $first }, { $last }
two-with-or = { $first } 또는 { $last }
list-with-or = { $first } 또는 { $last }
empty-list = 없음
nothing = 없음
seat-with-value = { $seat } { $value }

hours = { $count }시간
minutes = { $count }분
seconds = { $count }초

notice-offer-declined = { $to }이(가) { POSSESSIVE($from) } 제안을 거절합니다.

any-value = 아무거나
not-move = { $action } 안 함

variant-standard = 기본
variant-fan = 팬 에디션
item-first = 선 플레이어가 됩니다.
option-fault = { $option }: { $cause }

paid-opening = 시작 자금으로
paid-prize = 상으로
paid-gift = 선물로
paid-promised = 약속대로
paid-ruling = 진행자의 판정에 따라
paid-result-corrected = 결과 정정에 따라
paid-picked-after-all = 결국 지목되어
paid-avoided-death-match = 데스매치를 면한 상으로
paid-lost-death-match = 데스매치 결과에 따라
paid-left-season = 하차하면서
paid-lost-final = 결승전 결과에 따라
paid-final-bonus = 결승전 자금으로
paid-guests-winnings = 게스트의 상금으로
