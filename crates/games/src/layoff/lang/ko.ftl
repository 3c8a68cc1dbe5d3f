## Setting up, and payments

variant-aired = 방송 버전 (게스트 참여)
variant-open = 전원 참가
by-day-note = 해고를 여러 개 예약할 수 있습니다. 대상이 아직 재직 중인 첫 번째 해고가 실행됩니다.

## Words of the notation

word-sales = 영업팀
word-hr = 인사팀
word-production = 생산팀
word-the-fired = 해고자
