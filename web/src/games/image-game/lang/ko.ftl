gives-the-clue = 출제자
garnets-left = 남은 가넷
other-players = 다른 플레이어
on-show = 공개된 그림
your-pictures = 내 그림
yours = 내 그림
your-guess = 내 선택
enlarge = 크게 보기
picture-title = { $picture }번 그림

give-a-clue = 그림을 고르고, 몇 명은 알아듣되 상대는 모를 단어를 내세요.
thinking = { $giver }이(가) 단서를 생각하고 있습니다.
choosing-decoys = 미끼 그림을 고르고 있습니다.
guessing = 정답을 고르고 있습니다.
pick-a-decoy = 단서에 어울리는 미끼 그림을 고르세요.
which = 어느 것이 { POSSESSIVE($giver) } 그림일까요?
your-clue = 내 단서
one-word = 한 단어
pick-a-picture = 그림 고르기
type-a-word = 단어 입력
give-this-clue = 단서 내기
hand-in = 그림 내기
guess = 이 그림 선택
sealed = 제출 완료

last-hand = 지난 판
nobody-found = { $clue }: 아무도 맞히지 못했습니다.
everyone-found = { $clue }: 모두 맞혔습니다.
rival-found = { $clue }: { $seat }이(가) 맞혔습니다.
rival-missed = { $clue }: { $seat }이(가) 틀렸습니다.
loses = { $seat }이(가) 가넷 { $garnets }개를 잃었습니다.
picked-by = 선택: { $seats }

## The game's catalogue in crates/games has the same descriptions and translations.

clue = “{ $clue }”
clue-translated = “{ $meaning }” ({ $clue })
meaning = { $word ->
    [absurd] 황당
    [adventure] 모험
    [air] 공기
    [alarm] 알람
    [alien] 외계인
    [alone] 외로움
    [ambition] 야망
    [anchor] 닻
    [ancient] 고대
    [angel] 천사
    [anger] 분노
    [ant] 개미
    [apple] 사과
    [ark] 방주
    [art] 예술
    [attack] 공격
    [aurora] 오로라
    [autumn] 가을
    [bait] 미끼
    [balance] 균형
    [ball] 공
    [ballet] 발레
    [balloon] 풍선
    [band] 밴드
    [basket] 바구니
    [bat] 박쥐
    [bath] 목욕
    [beach] 해변
    [beauty] 아름다움
    [bed] 침대
    [bee] 벌
    [bicycle] 자전거
    [bird] 새
    [birth] 탄생
    [birthday] 생일
    [black] 검정
    [blue] 파랑
    [boat] 보트
    [book] 책
    [box] 상자
    [breakfast] 아침밥
    [bridge] 다리
    [broken] 고장
    [broom] 빗자루
    [brown] 갈색
    [brush] 붓
    [bubble] 거품
    [bulb] 전구
    [burden] 짐
    [busy] 분주
    [butterfly] 나비
    [cactus] 선인장
    [cake] 케이크
    [call] 통화
    [calm] 평온
    [camel] 낙타
    [candle] 촛불
    [care] 보살핌
    [career] 경력
    [carousel] 회전목마
    [carrot] 당근
    [carry] 운반
    [castle] 성
    [cat] 고양이
    [catch] 잡기
    [caterpillar] 애벌레
    [cave] 동굴
    [chain] 사슬
    [chair] 의자
    [change] 변화
    [chaos] 혼돈
    [chase] 추격
    [chasm] 낭떠러지
    [cheese] 치즈
    [chess] 체스
    [chick] 병아리
    [childhood] 동심
    [chipmunk] 다람쥐
    [choice] 선택
    [circus] 서커스
    [city] 도시
    [climate] 기후
    [climb] 오르기
    [clock] 시계
    [cloud] 구름
    [clumsy] 서투름
    [coffee] 커피
    [coin] 동전
    [cold] 추위
    [collect] 수집
    [colour] 색깔
    [comet] 혜성
    [compass] 나침반
    [concert] 콘서트
    [control] 조종
    [coral] 산호
    [cosy] 아늑함
    [count] 세기
    [couple] 커플
    [courage] 용기
    [cow] 소
    [crab] 게
    [crescent] 초승달
    [crocodile] 악어
    [crowd] 군중
    [crown] 왕관
    [crystal] 수정
    [cup] 컵
    [curious] 호기심
    [cut] 자르기
    [dance] 춤
    [danger] 위험
    [dark] 어둠
    [date] 데이트
    [death] 죽음
    [deep] 깊이
    [deliver] 배달
    [denial] 외면
    [desert] 사막
    [diamond] 다이아몬드
    [dice] 주사위
    [different] 차이
    [dinner] 저녁밥
    [dinosaur] 공룡
    [disaster] 재난
    [disco] 디스코
    [discovery] 발견
    [disguise] 변장
    [dog] 개
    [dolphin] 돌고래
    [door] 문
    [dove] 비둘기
    [dragon] 용
    [dream] 꿈
    [drift] 표류
    [drink] 음료
    [drop] 방울
    [drum] 드럼
    [duck] 오리
    [dusk] 황혼
    [earth] 지구
    [egg] 알
    [elephant] 코끼리
    [end] 끝
    [enter] 입장
    [equal] 평등
    [escape] 탈출
    [extinct] 멸종
    [eye] 눈동자
    [fairytale] 동화
    [fall] 추락
    [fame] 명성
    [family] 가족
    [fantasy] 판타지
    [far] 먼곳
    [farm] 농장
    [fat] 비만
    [fate] 운명
    [fear] 공포
    [feather] 깃털
    [fight] 싸움
    [fire] 불
    [fish] 물고기
    [flamingo] 홍학
    [float] 둥둥
    [flood] 홍수
    [flower] 꽃
    [fly] 비행
    [follow] 추종
    [food] 음식
    [forest] 숲
    [forget] 망각
    [fragile] 연약함
    [frame] 액자
    [freedom] 자유
    [friend] 친구
    [fruit] 과일
    [future] 미래
    [game] 게임
    [garden] 정원
    [gentleman] 신사
    [ghost] 유령
    [giant] 거인
    [gift] 선물
    [giraffe] 기린
    [glass] 유리
    [glow] 발광
    [goal] 목표
    [goat] 염소
    [god] 신
    [gold] 금
    [goodbye] 이별
    [grace] 우아함
    [gravity] 중력
    [greed] 욕심
    [green] 초록
    [grey] 회색
    [grief] 비탄
    [grow] 성장
    [guard] 경비
    [guide] 안내
    [guitar] 기타
    [halloween] 핼러윈
    [hand] 손
    [hat] 모자
    [haunt] 출몰
    [head] 머리
    [heart] 하트
    [heaven] 천국
    [heavy] 무게
    [hedgehog] 고슴도치
    [help] 도움
    [hero] 영웅
    [hide] 숨기
    [high] 높이
    [history] 역사
    [holiday] 휴가
    [home] 보금자리
    [hook] 낚싯바늘
    [hope] 희망
    [horse] 말
    [hot] 더위
    [hourglass] 모래시계
    [house] 집
    [hug] 포옹
    [hunger] 배고픔
    [hunt] 사냥
    [hurry] 서두름
    [ice] 얼음
    [idea] 아이디어
    [identity] 정체성
    [illusion] 착각
    [imagination] 상상
    [impossible] 불가능
    [innocent] 순수
    [insect] 곤충
    [island] 섬
    [jar] 유리병
    [jazz] 재즈
    [jellyfish] 해파리
    [jewel] 보석
    [journey] 여정
    [joy] 기쁨
    [judge] 심판
    [jump] 점프
    [justice] 정의
    [key] 열쇠
    [kidnap] 납치
    [kind] 친절
    [king] 왕
    [kingdom] 왕국
    [kiss] 키스
    [kite] 연
    [ladder] 사다리
    [lake] 호수
    [lantern] 등불
    [late] 지각
    [launch] 발사
    [lazy] 게으름
    [leaf] 잎
    [learn] 배움
    [letter] 편지
    [life] 생명
    [lift] 들어올리기
    [light] 빛
    [lighthouse] 등대
    [lightning] 번개
    [lion] 사자
    [lock] 자물쇠
    [lost] 미아
    [love] 사랑
    [loyal] 충성
    [luck] 행운
    [lullaby] 자장가
    [machine] 기계
    [magic] 마법
    [mailbox] 우편함
    [mammoth] 매머드
    [man] 남자
    [mask] 가면
    [meadow] 초원
    [measure] 측정
    [melt] 녹기
    [memory] 추억
    [mermaid] 인어
    [message] 메시지
    [milk] 우유
    [miracle] 기적
    [mirage] 신기루
    [mirror] 거울
    [mistake] 실수
    [money] 돈
    [monster] 괴물
    [moon] 달
    [morning] 아침
    [mouse] 생쥐
    [move] 이사
    [museum] 미술관
    [mushroom] 버섯
    [music] 음악
    [mystery] 신비
    [myth] 신화
    [nature] 자연
    [nest] 둥지
    [news] 뉴스
    [night] 밤
    [nightmare] 악몽
    [noise] 소음
    [octopus] 문어
    [old] 낡음
    [open] 열기
    [opposite] 반대
    [orange] 주황
    [owl] 부엉이
    [oyster] 굴
    [page] 페이지
    [pain] 고통
    [paint] 그림
    [palm] 야자수
    [party] 파티
    [passion] 열정
    [past] 과거
    [patience] 인내
    [peace] 평화
    [pearl] 진주
    [penguin] 펭귄
    [person] 사람
    [pet] 반려동물
    [pig] 돼지
    [pink] 분홍
    [pirate] 해적
    [plane] 비행기
    [planet] 행성
    [plant] 식물
    [play] 놀이
    [poison] 독
    [poor] 가난
    [pop] 펑
    [portal] 포털
    [pour] 붓기
    [power] 권력
    [pride] 자존심
    [prison] 감옥
    [promise] 약속
    [protect] 보호
    [puppet] 꼭두각시
    [purple] 보라
    [queen] 여왕
    [quest] 임무
    [quiet] 고요
    [rabbit] 토끼
    [race] 경주
    [rain] 비
    [rainbow] 무지개
    [rat] 시궁쥐
    [reach] 닿기
    [read] 읽기
    [rebel] 반란
    [red] 빨강
    [rescue] 구조
    [rest] 휴식
    [reward] 보상
    [rhyme] 동요
    [rhythm] 리듬
    [rich] 부자
    [ride] 타기
    [ring] 반지
    [rise] 상승
    [risk] 위태
    [robot] 로봇
    [rocket] 로켓
    [romance] 낭만
    [room] 방
    [rooster] 수탉
    [rose] 장미
    [ruin] 폐허
    [run] 달리기
    [rust] 녹
    [sacrifice] 희생
    [sad] 슬픔
    [sail] 항해
    [sand] 모래
    [saucer] 비행접시
    [saxophone] 색소폰
    [scale] 저울
    [scarf] 목도리
    [school] 학교
    [science] 과학
    [scissors] 가위
    [sea] 바다
    [search] 수색
    [secret] 비밀
    [shadow] 그림자
    [shark] 상어
    [sheep] 양
    [shell] 껍데기
    [shelter] 피난처
    [ship] 선박
    [shoe] 신발
    [show] 공연
    [silence] 침묵
    [sink] 침몰
    [skateboard] 스케이트보드
    [skull] 해골
    [sky] 하늘
    [sleep] 잠
    [sloth] 나무늘보
    [slow] 느림
    [small] 작음
    [smile] 미소
    [snail] 달팽이
    [snake] 뱀
    [snow] 눈
    [snowman] 눈사람
    [song] 노래
    [soul] 영혼
    [space] 우주
    [sparkle] 반짝임
    [speed] 속도
    [spell] 주문
    [spider] 거미
    [spike] 가시
    [spin] 회전
    [sport] 스포츠
    [spotlight] 조명
    [spring] 봄
    [spy] 스파이
    [stage] 무대
    [star] 별
    [statue] 석상
    [steal] 도둑
    [steam] 증기
    [stone] 돌
    [storm] 폭풍
    [story] 이야기
    [strange] 기묘함
    [strategy] 전략
    [strength] 힘
    [string] 줄
    [suit] 정장
    [suitcase] 여행가방
    [summer] 여름
    [sun] 태양
    [sunflower] 해바라기
    [sunset] 노을
    [surprise] 깜짝
    [survive] 생존
    [swan] 백조
    [swim] 수영
    [sword] 칼
    [talent] 재능
    [tea] 홍차
    [teapot] 주전자
    [tear] 눈물
    [teddy] 곰인형
    [teeth] 이빨
    [telephone] 전화
    [telescope] 망원경
    [television] 텔레비전
    [temptation] 유혹
    [tentacle] 촉수
    [theatre] 극장
    [thirst] 갈증
    [thought] 생각
    [three] 셋
    [tiger] 호랑이
    [tightrope] 줄타기
    [time] 시간
    [tornado] 회오리
    [tower] 탑
    [toy] 장난감
    [train] 기차
    [trap] 함정
    [travel] 여행
    [treasure] 보물
    [tree] 나무
    [trick] 속임수
    [trophy] 트로피
    [trumpet] 트럼펫
    [trust] 신뢰
    [truth] 진실
    [turtle] 거북
    [umbrella] 우산
    [underwater] 물속
    [universe] 은하
    [vanity] 허영
    [violin] 바이올린
    [visit] 방문
    [volcano] 화산
    [wait] 기다림
    [walk] 산책
    [wand] 지팡이
    [wander] 방랑
    [war] 전쟁
    [warm] 따뜻함
    [watch] 관찰
    [water] 물
    [watermelon] 수박
    [wave] 파도
    [weather] 날씨
    [web] 거미줄
    [wedding] 결혼
    [wet] 축축함
    [whale] 고래
    [white] 하양
    [wilt] 시듦
    [win] 승리
    [wind] 바람
    [window] 창문
    [wing] 날개
    [winter] 겨울
    [wisdom] 지혜
    [wish] 소원
    [witch] 마녀
    [wolf] 늑대
    [woman] 여자
    [wonder] 경이
    [wool] 양털
    [work] 일
    [worry] 걱정
    [yarn] 털실
    [yellow] 노랑
    [zoo] 동물원
   *[other] { $word }
}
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
