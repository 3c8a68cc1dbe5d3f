## Setting up, and payments

variant-aired = 방송 버전 (게스트 참여)
variant-open = 전원 참가
by-day-note = 해고를 여러 개 예약할 수 있습니다. 대상이 아직 재직 중인 첫 번째 해고가 실행됩니다.

## Words of the notation

word-sales = 영업팀
word-hr = 인사팀
word-production = 생산팀
word-the-fired = 해고자

practice-1 = 나는 서열 2위이고, 살아남으려면 남을 해고해야 합니다. 인사팀에 말단 직원이 있다고 합니다. 인사팀으로 가세요.
practice-2 = 여기에는 시우뿐입니다. 나보다 서열이 낮으면 해고할 수 있습니다. 시우를 해고하세요.
practice-end = 성공했습니다. 하지만 직책에 따라서는 해고하려던 쪽이 해고됩니다. 승리 조건은 직책마다 다르니 카드를 잘 읽으세요.
