## Setting up, and payments

variant-aired = 방송 버전
by-day-note = 공격을 여러 개 예약할 수 있습니다. 대상이 아직 살아 있는 첫 번째 공격이 실행됩니다.

## Words of the notation

word-field = 들
word-river = 강
word-forest = 숲
word-sky = 하늘
word-the-dead = 사망자

practice-1 = 나는 사자입니다. 서열 1위지만 먹지 못하면 죽습니다. 서로의 동물은 비밀이니 시우의 카드를 엿보세요.
practice-2 = 시우는 사슴이고 주 서식지는 들입니다. 모두가 갈 곳을 몰래 고릅니다. 들로 가세요.
practice-3 = 시우가 무리와 떨어져 여기에 있습니다. 나보다 서열이 낮은 동물은 잡아먹을 수 있습니다. 시우를 공격하세요.
practice-end = 먹이를 잡았습니다. 실제 매치에서는 어떤 동물이든 될 수 있고 승리 조건도 저마다 다르니 카드를 잘 읽으세요.
