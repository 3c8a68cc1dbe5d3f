variant-s1e8 = 방송 버전
pictures-misdealt = 자리마다 여섯 장씩, 모두 다른 그림으로 입력하세요.
option-least-garnets = 가넷이 이보다 적은 참가자는 이만큼을 가지고 플레이합니다.
option-pictures = 처음 나눠 줄 그림입니다. 자리 순서대로 여섯 장씩 씁니다.

move-clue-help = 내 그림 한 장을 한 단어로 된 단서와 함께 냅니다.
move-clue = { $first }번 그림과 단서 { $second } 내기
move-decoy-help = 출제자의 그림처럼 보일 만한 내 그림 한 장을 냅니다.
move-decoy = { $first ->
    [any] 아무
   *[other] { $first }번
} 그림 내기
move-guess-help = 어느 것이 출제자의 그림인지 고릅니다.
move-guess = { $first ->
    [any] 아무
   *[other] { $first }번
} 그림 지목하기

fact-laid-help = 내가 낸 그림입니다.
fact-laid = 나는 { $first }번 그림을 냈습니다

event-chose = { $seat }이(가) { $picture }번 그림을 냈습니다.
clue = { POSSESSIVE($seat) } 단서는 "{ $clue }"입니다.
clue-translated = { POSSESSIVE($seat) } 단서는 "{ $meaning }"({ $clue })입니다.
event-shown = 그림 { $count }장이 공개되었습니다.
event-settled = { POSSESSIVE($giver) } 그림은 { $picture }번이었습니다. 맞힌 사람: { $right }. { $payer }이(가) 가넷 { $garnets }개를 잃었습니다.
event-dealt = 그림을 새로 나눴습니다.

objection-not-one-word = 단서는 띄어쓰기 없이 한 단어로 쓰세요.
objection-own-picture = 자신이 낸 그림은 고를 수 없습니다.

view-garnets = 가넷: { $garnets }.
view-hand = { POSSESSIVE($seat) } 그림:
view-on-show = 공개된 그림:
view-picture = {"  "}{ $picture }: { $description }

picture = { $picture ->
    [1] 해 질 녘, 고래가 빛나는 등대를 등에 지고 구름 사이를 지나갑니다.
    [2] 빨간 풍선 세 개가 코끼리를 하늘로 들어 올리고, 구름 위에는 작은 생쥐가 남아 있습니다.
    [3] 웃는 초승달에 걸친 긴 사다리를 향해 한 사람이 걸어갑니다.
    [4] 작은 집 한 채가 놓인 지구를 등에 지고 거북이 우주를 헤엄칩니다.
    [5] 왕관을 쓴 돼지가 흰 날개로 구름 위를 날며 금화를 떨어뜨립니다.
    [6] 소가 보름달 위에서 껑충거리고, 고양이는 바이올린을 풀밭에 둔 채 망원경을 봅니다.
    [7] 토끼가 달에 있는 닫힌 문 옆에서 기다리고, 위에는 황금 열쇠와 지구가 떠 있습니다.
    [8] 증기 기관차가 비둘기를 따라 무지개를 타고 구름 속으로 내려갑니다.
    [9] 보름달 아래, 정장을 입은 남자가 여행 가방과 우산을 들고 도시 위를 떠갑니다.
    [10] 집 위 높은 곳에서 고양이가 초승달에 서서 낚싯바늘로 별을 낚습니다.
    [11] 염소가 구름 위 성으로 이어진 사다리를 바라보고, 그 위로 초록 용이 납니다.
    [12] 하늘의 커다란 빨간 주전자가 우산 쓴 오리에게 비를 쏟습니다.
    [13] 달팽이가 로켓을 타고 달과 별과 고리 달린 행성을 지나갑니다.
    [14] 밤의 도시에서 비행접시가 잠든 사람의 침대 위로 양 두 마리를 끌어 올립니다.
    [15] 초승달 아래 어두운 언덕, 튤립 옆의 양이 꿈에서 늑대의 얼굴을 봅니다.
    [16] 구름 위의 고양이가 큰 줄무늬 물고기를 연처럼 날리고, 다른 물고기들은 하늘을 헤엄칩니다.
    [17] 우주에 뜬 유리병에 달과 별 두 개가 들어 있고, 뚜껑에는 나비가 앉아 있습니다.
    [18] 날개를 빌려 단 펭귄이 웃는 태양을 향해 깃털을 흘리며 날아갑니다.
    [19] 검은 고양이가 빗자루를 타고 보름달을 가로지르며 도시에 연애편지를 뿌립니다.
    [20] 회오리가 집과 소와 자전거와 시계를 저녁 하늘로 휘감아 올립니다.
    [21] 우주의 거대한 눈이 지구 꼭대기에 돋은 새싹에 눈물을 떨어뜨립니다.
    [22] 바다 위 거대한 커피 잔에 돛단배가 떠 있고, 밖에서는 상어가 기다립니다.
    [23] 곰 인형이 욕조를 타고 번개와 높은 파도 속에서 폭풍을 견딥니다.
    [24] 토끼가 빨간 등불과 함께 침대를 타고 바다로 떠가고, 달이 웃으며 지켜봅니다.
    [25] 노을 진 작은 섬에서 펭귄이 빨간 전화기 옆을 지키고, 비행기가 지나갑니다.
    [26] 거대한 붉은 문어가 여객선을 들어 올리고, 근처에는 구명 튜브와 노 젓는 남자가 있습니다.
    [27] 밤바다에 배처럼 뜬 초승달에서 부엉이가 기타를 칩니다.
    [28] 노을 진 바다의 커다란 빨간 하트 아래, 백조가 홍학에게 장미를 건넵니다.
    [29] 촛불을 든 생쥐가 뒤집힌 우산을 타고 빗속에서 등대로 향합니다.
    [30] 바다 위에 펼쳐진 책에서 파도와 돛단배와 뛰어오르는 돌고래가 솟아납니다.
    [31] 밤바다에 선 거대한 석상 머리 위, 알이 든 둥지로 파랑새가 돌아옵니다.
    [32] 뜨거운 태양 아래 여행 가방을 든 펭귄이 얼음 조각을 타고 떠가고, 곁에는 상어가 있습니다.
    [33] 무지개와 비둘기 아래, 기린과 코끼리가 수박 조각을 타고 항해합니다.
    [34] 바다 밑에서 문어가 바이올린과 트럼펫과 북을 한꺼번에 연주합니다.
    [35] 심해에 매달린 전구가 작은 물고기 두 마리를 끌어들이고, 그 아래 상어가 숨어 있습니다.
    [36] 가라앉은 성 위를 인어가 헤엄치고, 붉은 산호 옆 모래에는 왕관이 놓여 있습니다.
    [37] 빛나는 해파리가 풍선처럼 집을 줄에 매달고 심해를 지나갑니다.
    [38] 인어와 게가 거대한 조개 속에 진주처럼 놓인 보름달을 발견합니다.
    [39] 바다 밑 해골 위에서 복어가 낚싯바늘에 걸린 다이아몬드 반지를 노려봅니다.
    [40] 닻과 보물 상자 옆, 침몰한 배에서 명랑한 유령이 떠오릅니다.
    [41] 신사 모자를 쓴 물고기가 바다 밑에서 자전거를 타고, 위에는 자명종이 떠 있습니다.
    [42] 심해에서 닻에 묶인 빨간 풍선과 가시 돋친 복어가 하트를 사이에 두고 만납니다.
    [43] 스케이트보드를 탄 달팽이가 트로피를 향해 커다란 자명종과 들판에서 경주합니다.
    [44] 사막의 선인장 옆에서 우산을 쓴 눈사람이 햇볕에 녹아내립니다.
    [45] 고슴도치가 커다란 버섯 집 문으로 돌아옵니다. 빨간 등불이 있고, 지붕에는 달팽이가 있습니다.
    [46] 오로라 아래 눈사람이 불꽃에게 장미를 건네고, 그 위에 하트가 떠 있습니다.
    [47] 사막의 거대한 모래시계 안에 낙타가 서 있고, 위쪽 모래 속으로 해가 가라앉습니다.
    [48] 시계가 열매처럼 달린 앙상한 가을 나무에 부엉이가 앉아 있고, 시계 하나는 떨어져 있습니다.
    [49] 우산을 든 코끼리가 자전거로 협곡 위 외줄을 건너고, 아래에는 악어가 있습니다.
    [50] 거대한 손이 토끼와 상자 덫 사이에 당근을 줄로 드리웁니다.
    [51] 바구니와 촛불을 든 병아리가 숲을 걷고, 나무 뒤에서 커다란 늑대가 지켜봅니다.
    [52] 폐가에서 유령이 케이크와 풍선을 놓고 생일 파티를 여는데, 손님은 박쥐뿐입니다.
    [53] 사막의 낙타 앞, 홀로 선 문에서 파도와 물고기가 쏟아져 나옵니다.
    [54] 큰 달팽이가 집을 지고 들판을 지납니다. 뒤에는 여행 가방이, 위에는 나침반이 있습니다.
    [55] 체스판의 주사위 옆에서 생쥐가 왕관을 쓴 거대한 폰에게 칼을 겨눕니다.
    [56] 혜성이 떨어지는 눈밭에서 매머드와 목도리를 두른 펭귄이 따뜻한 음료를 나눕니다.
    [57] 화산이 터지고 주황빛 하늘에서 혜성이 떨어지는데 공룡은 차를 마십니다.
    [58] 비구름 아래 깨진 하트, 시든 장미와 함께 로봇의 머리가 놓여 있습니다.
    [59] 가운데에 눈이 달린 거대한 해바라기가 들판의 개미와 사다리와 벌을 지켜봅니다.
    [60] 여자가 호랑이를 피해 거대한 손바닥을 밟고 협곡을 건너 집으로 달아납니다.
    [61] 숲속 거미줄에 다이아몬드와 열쇠가 걸려 있고, 아래에는 다람쥐가 있습니다.
    [62] 사막에서 빨간 풍선이 큰 선인장에게 다가갑니다. 위에는 하트가, 아래에는 고슴도치가 있습니다.
    [63] 회전목마의 말이 서커스 천막과 끊어진 사슬과 열쇠를 뒤로하고 체스판을 뛰어넘습니다.
    [64] 웃는 태양과 개와 꽃 두 송이가 큰 우산 하나 아래에서 비를 피합니다.
    [65] 눈 속 우편함 옆에서 개가 기다리고, 바람에 날리는 편지들을 검은 새가 바라봅니다.
    [66] 발레 슈즈를 신은 공룡이 미러볼 아래 무대에서 춤추고, 발치에는 장미가 있습니다.
    [67] 주황색 고양이가 거울 속에서 왕관을 쓴 사자를 봅니다.
    [68] 동굴에서 보물이 넘치는 상자를 초록 용이 지키고, 생쥐가 살금살금 다가갑니다.
    [69] 곰 인형 옆에서 작은 병아리가 촛불을 받아 거대한 공룡 그림자를 드리웁니다.
    [70] 방 안 빨간 전화기 옆에 곰 인형이 앉아 있고, 거대한 눈이 창문을 가득 채웁니다.
    [71] 무대 위 마술사의 모자에서 고래가 튀어나와 토끼가 놀랍니다.
    [72] 하트가 얹힌 저울에서 깃털과 코끼리가 균형을 이루고, 아래에는 생쥐가 있습니다.
    [73] 애벌레가 높이 쌓인 책 위에서 전구를 향해 몸을 뻗습니다.
    [74] 액자 속 그림에서 물고기와 나비가 빠져나오고, 팔레트 옆에서 검은 고양이가 기다립니다.
    [75] 동굴 속 둥지에 초시계가 달린 거대한 알이 있고, 수탉과 박쥐가 지켜봅니다.
    [76] 무대에서 거대한 손이 무용수를 꼭두각시처럼 조종하고, 가위가 줄에 다가갑니다.
    [77] 웃는 태양이 나오는 낡은 텔레비전 앞에 양 세 마리가 모여 있습니다.
    [78] 촛불과 검은 고양이 사이, 수정 구슬 안에서 작은 집이 빛납니다.
    [79] 침대에서 자란 사과나무에 나무늘보가 매달려 있고, 자명종은 바닥에 떨어져 있습니다.
    [80] 무대 위 색소폰에서 나비와 음표가 날아오르고, 관객은 생쥐 한 마리뿐입니다.
    [81] 뱀이 지키는 커다란 하트 자물쇠 아래에서 개미가 황금 열쇠를 끌고 갑니다.
    [82] 왕관을 쓴 쥐가 치즈 산 위에 앉아 있고, 아래에는 금화와 작은 생쥐가 있습니다.
    [83] 달빛 비치는 방의 시든 장미 옆에서 유령이 의자에 앉아 바이올린을 켭니다.
   *[84] 악어가 두 풍선 사이의 선물 상자 위에 앉아 오리를 노려봅니다.
}

word-gallery = 참관인석
word-absurd = 황당
word-adventure = 모험
word-air = 공기
word-alarm = 알람
word-alien = 외계인
word-alone = 외로움
word-ambition = 야망
word-anchor = 닻
word-ancient = 고대
word-angel = 천사
word-anger = 분노
word-ant = 개미
word-apple = 사과
word-ark = 방주
word-art = 예술
word-attack = 공격
word-aurora = 오로라
word-autumn = 가을
word-bait = 미끼
word-balance = 균형
word-ball = 공
word-ballet = 발레
word-balloon = 풍선
word-band = 밴드
word-basket = 바구니
word-bat = 박쥐
word-bath = 목욕
word-beach = 해변
word-beauty = 아름다움
word-bed = 침대
word-bee = 벌
word-bicycle = 자전거
word-bird = 새
word-birth = 탄생
word-birthday = 생일
word-black = 검정
word-blue = 파랑
word-boat = 보트
word-book = 책
word-box = 상자
word-breakfast = 아침밥
word-bridge = 다리
word-broken = 고장
word-broom = 빗자루
word-brown = 갈색
word-brush = 붓
word-bubble = 거품
word-bulb = 전구
word-burden = 짐
word-busy = 분주
word-butterfly = 나비
word-cactus = 선인장
word-cake = 케이크
word-call = 통화
word-calm = 평온
word-camel = 낙타
word-candle = 촛불
word-care = 보살핌
word-career = 경력
word-carousel = 회전목마
word-carrot = 당근
word-carry = 운반
word-castle = 성
word-cat = 고양이
word-catch = 잡기
word-caterpillar = 애벌레
word-cave = 동굴
word-chain = 사슬
word-chair = 의자
word-change = 변화
word-chaos = 혼돈
word-chase = 추격
word-chasm = 낭떠러지
word-cheese = 치즈
word-chess = 체스
word-chick = 병아리
word-childhood = 동심
word-chipmunk = 다람쥐
word-choice = 선택
word-circus = 서커스
word-city = 도시
word-climate = 기후
word-climb = 오르기
word-clock = 시계
word-cloud = 구름
word-clumsy = 서투름
word-coffee = 커피
word-coin = 동전
word-cold = 추위
word-collect = 수집
word-colour = 색깔
word-comet = 혜성
word-compass = 나침반
word-concert = 콘서트
word-control = 조종
word-coral = 산호
word-cosy = 아늑함
word-count = 세기
word-couple = 커플
word-courage = 용기
word-cow = 소
word-crab = 게
word-crescent = 초승달
word-crocodile = 악어
word-crowd = 군중
word-crown = 왕관
word-crystal = 수정
word-cup = 컵
word-curious = 호기심
word-cut = 자르기
word-dance = 춤
word-danger = 위험
word-dark = 어둠
word-date = 데이트
word-death = 죽음
word-deep = 깊이
word-deliver = 배달
word-denial = 외면
word-desert = 사막
word-diamond = 다이아몬드
word-dice = 주사위
word-different = 차이
word-dinner = 저녁밥
word-dinosaur = 공룡
word-disaster = 재난
word-disco = 디스코
word-discovery = 발견
word-disguise = 변장
word-dog = 개
word-dolphin = 돌고래
word-door = 문
word-dove = 비둘기
word-dragon = 용
word-dream = 꿈
word-drift = 표류
word-drink = 음료
word-drop = 방울
word-drum = 드럼
word-duck = 오리
word-dusk = 황혼
word-earth = 지구
word-egg = 알
word-elephant = 코끼리
word-end = 끝
word-enter = 입장
word-equal = 평등
word-escape = 탈출
word-extinct = 멸종
word-eye = 눈동자
word-fairytale = 동화
word-fall = 추락
word-fame = 명성
word-family = 가족
word-fantasy = 판타지
word-far = 먼곳
word-farm = 농장
word-fat = 비만
word-fate = 운명
word-fear = 공포
word-feather = 깃털
word-fight = 싸움
word-fire = 불
word-fish = 물고기
word-flamingo = 홍학
word-float = 둥둥
word-flood = 홍수
word-flower = 꽃
word-fly = 비행
word-follow = 추종
word-food = 음식
word-forest = 숲
word-forget = 망각
word-fragile = 연약함
word-frame = 액자
word-freedom = 자유
word-friend = 친구
word-fruit = 과일
word-future = 미래
word-game = 게임
word-garden = 정원
word-gentleman = 신사
word-ghost = 유령
word-giant = 거인
word-gift = 선물
word-giraffe = 기린
word-glass = 유리
word-glow = 발광
word-goal = 목표
word-goat = 염소
word-god = 신
word-gold = 금
word-goodbye = 이별
word-grace = 우아함
word-gravity = 중력
word-greed = 욕심
word-green = 초록
word-grey = 회색
word-grief = 비탄
word-grow = 성장
word-guard = 경비
word-guide = 안내
word-guitar = 기타
word-halloween = 핼러윈
word-hand = 손
word-hat = 모자
word-haunt = 출몰
word-head = 머리
word-heart = 하트
word-heaven = 천국
word-heavy = 무게
word-hedgehog = 고슴도치
word-help = 도움
word-hero = 영웅
word-hide = 숨기
word-high = 높이
word-history = 역사
word-holiday = 휴가
word-home = 보금자리
word-hook = 낚싯바늘
word-hope = 희망
word-horse = 말
word-hot = 더위
word-hourglass = 모래시계
word-house = 집
word-hug = 포옹
word-hunger = 배고픔
word-hunt = 사냥
word-hurry = 서두름
word-ice = 얼음
word-idea = 아이디어
word-identity = 정체성
word-illusion = 착각
word-imagination = 상상
word-impossible = 불가능
word-innocent = 순수
word-insect = 곤충
word-island = 섬
word-jar = 유리병
word-jazz = 재즈
word-jellyfish = 해파리
word-jewel = 보석
word-journey = 여정
word-joy = 기쁨
word-judge = 심판
word-jump = 점프
word-justice = 정의
word-key = 열쇠
word-kidnap = 납치
word-kind = 친절
word-king = 왕
word-kingdom = 왕국
word-kiss = 키스
word-kite = 연
word-ladder = 사다리
word-lake = 호수
word-lantern = 등불
word-late = 지각
word-launch = 발사
word-lazy = 게으름
word-leaf = 잎
word-learn = 배움
word-letter = 편지
word-life = 생명
word-lift = 들어올리기
word-light = 빛
word-lighthouse = 등대
word-lightning = 번개
word-lion = 사자
word-lock = 자물쇠
word-lost = 미아
word-love = 사랑
word-loyal = 충성
word-luck = 행운
word-lullaby = 자장가
word-machine = 기계
word-magic = 마법
word-mailbox = 우편함
word-mammoth = 매머드
word-man = 남자
word-mask = 가면
word-meadow = 초원
word-measure = 측정
word-melt = 녹기
word-memory = 추억
word-mermaid = 인어
word-message = 메시지
word-milk = 우유
word-miracle = 기적
word-mirage = 신기루
word-mirror = 거울
word-mistake = 실수
word-money = 돈
word-monster = 괴물
word-moon = 달
word-morning = 아침
word-mouse = 생쥐
word-move = 이사
word-museum = 미술관
word-mushroom = 버섯
word-music = 음악
word-mystery = 신비
word-myth = 신화
word-nature = 자연
word-nest = 둥지
word-news = 뉴스
word-night = 밤
word-nightmare = 악몽
word-noise = 소음
word-octopus = 문어
word-old = 낡음
word-open = 열기
word-opposite = 반대
word-orange = 주황
word-owl = 부엉이
word-oyster = 굴
word-page = 페이지
word-pain = 고통
word-paint = 그림
word-palm = 야자수
word-party = 파티
word-passion = 열정
word-past = 과거
word-patience = 인내
word-peace = 평화
word-pearl = 진주
word-penguin = 펭귄
word-person = 사람
word-pet = 반려동물
word-pig = 돼지
word-pink = 분홍
word-pirate = 해적
word-plane = 비행기
word-planet = 행성
word-plant = 식물
word-play = 놀이
word-poison = 독
word-poor = 가난
word-pop = 펑
word-portal = 포털
word-pour = 붓기
word-power = 권력
word-pride = 자존심
word-prison = 감옥
word-promise = 약속
word-protect = 보호
word-puppet = 꼭두각시
word-purple = 보라
word-queen = 여왕
word-quest = 임무
word-quiet = 고요
word-rabbit = 토끼
word-race = 경주
word-rain = 비
word-rainbow = 무지개
word-rat = 시궁쥐
word-reach = 닿기
word-read = 읽기
word-rebel = 반란
word-red = 빨강
word-rescue = 구조
word-rest = 휴식
word-reward = 보상
word-rhyme = 동요
word-rhythm = 리듬
word-rich = 부자
word-ride = 타기
word-ring = 반지
word-rise = 상승
word-risk = 위태
word-robot = 로봇
word-rocket = 로켓
word-romance = 낭만
word-room = 방
word-rooster = 수탉
word-rose = 장미
word-ruin = 폐허
word-run = 달리기
word-rust = 녹
word-sacrifice = 희생
word-sad = 슬픔
word-sail = 항해
word-sand = 모래
word-saucer = 비행접시
word-saxophone = 색소폰
word-scale = 저울
word-scarf = 목도리
word-school = 학교
word-science = 과학
word-scissors = 가위
word-sea = 바다
word-search = 수색
word-secret = 비밀
word-shadow = 그림자
word-shark = 상어
word-sheep = 양
word-shell = 껍데기
word-shelter = 피난처
word-ship = 선박
word-shoe = 신발
word-show = 공연
word-silence = 침묵
word-sink = 침몰
word-skateboard = 스케이트보드
word-skull = 해골
word-sky = 하늘
word-sleep = 잠
word-sloth = 나무늘보
word-slow = 느림
word-small = 작음
word-smile = 미소
word-snail = 달팽이
word-snake = 뱀
word-snow = 눈
word-snowman = 눈사람
word-song = 노래
word-soul = 영혼
word-space = 우주
word-sparkle = 반짝임
word-speed = 속도
word-spell = 주문
word-spider = 거미
word-spike = 가시
word-spin = 회전
word-sport = 스포츠
word-spotlight = 조명
word-spring = 봄
word-spy = 스파이
word-stage = 무대
word-star = 별
word-statue = 석상
word-steal = 도둑
word-steam = 증기
word-stone = 돌
word-storm = 폭풍
word-story = 이야기
word-strange = 기묘함
word-strategy = 전략
word-strength = 힘
word-string = 줄
word-suit = 정장
word-suitcase = 여행가방
word-summer = 여름
word-sun = 태양
word-sunflower = 해바라기
word-sunset = 노을
word-surprise = 깜짝
word-survive = 생존
word-swan = 백조
word-swim = 수영
word-sword = 칼
word-talent = 재능
word-tea = 홍차
word-teapot = 주전자
word-tear = 눈물
word-teddy = 곰인형
word-teeth = 이빨
word-telephone = 전화
word-telescope = 망원경
word-television = 텔레비전
word-temptation = 유혹
word-tentacle = 촉수
word-theatre = 극장
word-thirst = 갈증
word-thought = 생각
word-three = 셋
word-tiger = 호랑이
word-tightrope = 줄타기
word-time = 시간
word-tornado = 회오리
word-tower = 탑
word-toy = 장난감
word-train = 기차
word-trap = 함정
word-travel = 여행
word-treasure = 보물
word-tree = 나무
word-trick = 속임수
word-trophy = 트로피
word-trumpet = 트럼펫
word-trust = 신뢰
word-truth = 진실
word-turtle = 거북
word-umbrella = 우산
word-underwater = 물속
word-universe = 은하
word-vanity = 허영
word-violin = 바이올린
word-visit = 방문
word-volcano = 화산
word-wait = 기다림
word-walk = 산책
word-wand = 지팡이
word-wander = 방랑
word-war = 전쟁
word-warm = 따뜻함
word-watch = 관찰
word-water = 물
word-watermelon = 수박
word-wave = 파도
word-weather = 날씨
word-web = 거미줄
word-wedding = 결혼
word-wet = 축축함
word-whale = 고래
word-white = 하양
word-wilt = 시듦
word-win = 승리
word-wind = 바람
word-window = 창문
word-wing = 날개
word-winter = 겨울
word-wisdom = 지혜
word-wish = 소원
word-witch = 마녀
word-wolf = 늑대
word-woman = 여자
word-wonder = 경이
word-wool = 양털
word-work = 일
word-worry = 걱정
word-yarn = 털실
word-yellow = 노랑
word-zoo = 동물원

## Why the match ended as it did, and why each competitor placed where they did

cause =
    { $finders ->
        [nobody] 아무도 { POSSESSIVE($loser) } 그림을 맞히지 못해
        [everyone] 모두가 { POSSESSIVE($loser) } 그림을 맞혀
        [rival] { $winner }이(가) { POSSESSIVE($loser) } 그림을 맞혀
       *[others] { POSSESSIVE($winner) } 그림을 맞히지 못해
    } { $loser }이(가) 마지막 가넷을 잃었습니다.
reason = { $seat }은(는) 자기 단서로 { $by_clues }개, 틀린 추리로 { $by_guesses }개를 잃어 게임용 가넷이 { $points }개 남았습니다.

practice-1 = 보라가 그림 한 장을 몰래 내고 "고래"라는 단서를 주었습니다. 헷갈릴 만한 미끼로 내 고래 그림을 내세요.
practice-2 = 이 중 하나가 보라의 그림입니다. 맞히면 보라가, 틀리면 내가 가넷을 잃습니다. 내 것이 아닌 고래를 고르세요.
practice-end = 다음에는 내가 단서를 냅니다. 상대는 틀리고 몇 명만 맞힐 단서를 노리세요. 모두 맞히거나 아무도 못 맞히면 2개를 잃습니다.
