## Setting up, and payments

variant-aired = 방송 버전
by-day-note = 공격을 여러 개 예약할 수 있습니다. 대상이 아직 살아 있는 첫 번째 공격이 실행됩니다.

## Words of the notation

word-field = 들
word-river = 강
word-forest = 숲
word-sky = 하늘
word-the-dead = 사망자
