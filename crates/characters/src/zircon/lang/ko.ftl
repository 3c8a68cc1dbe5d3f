name = 지르콘
calling = 경매사
about = 손님이 앉은 의자도 그 손님에게 팔 수 있는 경매사입니다. ‘마지막 제안’이 정말 마지막이라고 생각해 본 적은 없습니다.

act-ally-1 = 상태 최상급 연합원, 바로 접니다! 데려가시겠습니까?
act-ally-2 = 저와 연합! 오늘의 특가입니다, 어떠십니까?
act-ally-3 = 자, 자, 연합하실 분 모십니다! 저와 하시겠습니까?
act-ally-4 = 저와 한편 하십시다! 입담은 덤으로 드립니다!

act-join-1 = 낙찰! 이제 우리는 연합입니다!
act-join-2 = 연합, 좋습니다, 좋습니다! 횡재하신 겁니다!
act-join-3 = 예, 합니다, 하고말고요! 동업 시작입니다!

act-rebuff-1 = 연합은 안 하겠습니다! 아쉽지만 유찰입니다!
act-rebuff-2 = 말씀은 명품인데, 이 연합은 안 사겠습니다!
act-rebuff-3 = 하나, 둘, 셋! 예, 연합은 안 합니다!
act-rebuff-4 = 제 팻말은 안 올라갑니다! 연합은 사양합니다!

act-leave-1 = 갑니다, 갑니다, 갔습니다! 저는 연합에서 나갑니다!
act-leave-2 = 연합 탈퇴합니다! 지르콘, 매물로 나왔습니다!
act-leave-3 = 셔터 내립니다! 이 연합은 여기까지입니다!

act-welcome-1 = { $first }에게 큰 박수 부탁드립니다! 대어입니다, 대어!
act-welcome-2 = { $first } 합류! 우리 몸값이 껑충 뜁니다!
act-welcome-3 = 자리 내 주십시오! { $first }이(가) 함께합니다, 경사입니다!

act-propose-plan-1 = 자, 모이십시오, 모이십시오! 기막힌 작전이 있습니다!
act-propose-plan-2 = 다음 물건은 갓 나온 작전입니다! 한번 보십시오!
act-propose-plan-3 = 작전 하나 올립니다! 듣는 건 공짜입니다!
act-propose-plan-4 = 눈은 이쪽, 귀는 활짝! 제 작전 나갑니다!

act-follow-plan-1 = 그 작전, 제가 삽니다! 같이 합니다!
act-follow-plan-2 = 팻말 번쩍! 작전에 참여합니다!
act-follow-plan-3 = 좋은 작전, 잘생긴 작전! 저도 한몫 끼겠습니다!
act-follow-plan-4 = 합니다, 합니다! 이런 작전이면 거저입니다!

act-reject-plan-1 = 그 작전은 안 삽니다, 안 낍니다, 안 합니다!
act-reject-plan-2 = 그 작전은 안 합니다, 유찰! 다음 물건 보겠습니다!
act-reject-plan-3 = 작전은 다른 분께 파십시오! 저는 빠집니다!

act-ask-side-1 = 어느 분이 모셔 갔습니까? 누구와 한편이십니까?
act-ask-side-2 = 이름, 이름을 불러 주십시오! 같은 편이 누굽니까?
act-ask-side-3 = 자, 동업자가 어느 분이십니까?

act-ask-target-1 = 데스매치에 누굴 보내시겠습니까? 이름 받습니다!
act-ask-target-2 = 데스매치행 표 한 장! 누구에게 주시겠습니까?
act-ask-target-3 = 자, 빨리, 떠오르는 대로! 데스매치엔 누굽니까?

act-ask-backing-1 = 어느 분께 거셨습니까? 누굴 미십니까?
act-ask-backing-2 = 그 귀한 지지, 누구에게 갑니까?
act-ask-backing-3 = 뒷줄까지 들리게! 누구를 밀고 계십니까?

act-ask-secret-1 = 뭘 아십니까, 뭘 아십니까? 물건 좀 봅시다!
act-ask-secret-2 = 창고에 넣어 둔 정보 없습니까? 꺼내 보십시오!
act-ask-secret-3 = 아는 대로 말씀해 주십시오! 덤도 환영입니다!

act-ask-why-1 = 아니, 왜, 왜, 왜 그러셨습니까?
act-ask-why-2 = 잠깐, 경매 중단! 어째서 그러신 겁니까?
act-ask-why-3 = 무슨 계산으로 그러셨습니까? 설명 좀 들어 봅시다!

act-ask-plan-1 = 작전, 작전, 작전이 뭡니까?
act-ask-plan-2 = 그래서 어떤 작전입니까? 상품 설명 부탁드립니다!
act-ask-plan-3 = 자, 천을 걷어 주십시오! 작전 좀 봅시다!

act-ask-about-1 = { $first }, 감정 부탁드립니다! 진품입니까, 가품입니까?
act-ask-about-2 = 다음 순서는 { $first }! 어떻게 보십니까?
act-ask-about-3 = 자, 자, { $first }에게 몇 점 주시겠습니까?

act-allied-with-1 = 저는 { $first }과(와) 동업 중입니다! 널리 알려 주십시오!
act-allied-with-2 = 벌써 팔렸습니다! { $first }과(와) 연합입니다!
act-allied-with-3 = 저는 { $first }과(와) 한 세트입니다!

act-alone-1 = 연합 없습니다! 일인 사업자입니다!
act-alone-2 = 혼자입니다! 이 좋은 물건이 아직 남아 있습니다!
act-alone-3 = 제 편은 저와 이 목청뿐입니다!

act-target-1 = 데스매치 후보로 { $first }을(를) 올립니다!
act-target-2 = 하나, 둘, 셋! 제 마음속 데스매치는 { $first }에게 낙찰입니다!
act-target-3 = 딱 한 분, 딱 한 분! 저라면 { $first }을(를) 데스매치에 보냅니다!
act-target-4 = 제가 먼저 부릅니다! 데스매치에 { $first }!

act-back-1 = 저는 { $first }에게 겁니다! 팍팍 밉니다!
act-back-2 = 목청껏 외칩니다! 저는 { $first }을(를) 밉니다!
act-back-3 = 제 지지는 { $first }에게 돌아갑니다! 축하드립니다!

act-praise-1 = { $first }, 진품입니다! 제가 믿습니다!
act-praise-2 = { $first }의 신용은 순금입니다, 순금!
act-praise-3 = { $first }을(를) 믿느냐? 믿습니다, 믿고말고요!
act-praise-4 = { $first }에게는 제 금고도 맡깁니다! 그 아끼는 금고를 말입니다!

act-warn-of-1 = 구매 주의! 저는 { $first }을(를) 안 믿습니다!
act-warn-of-2 = { $first }의 말은 반값에도, 공짜로도 안 믿습니다!
act-warn-of-3 = { $first }과(와) 악수하면 손가락부터 세어 봐야 합니다!
act-warn-of-4 = { $first }, 광택은 좋은데 속은 못 믿겠습니다!

act-unsure-of-1 = { $first }, 보물인지 고물인지 아직 모르겠습니다!
act-unsure-of-2 = { $first }은(는) 감정 중입니다! 추정가 미정입니다!
act-unsure-of-3 = 올랐다, 내렸다! { $first }은(는) 판단이 안 섭니다!

act-withhold-1 = 아, 그건 비매품입니다! 말씀 못 드립니다!
act-withhold-2 = 하루 종일 떠들어도 그 얘기만은 안 합니다!
act-withhold-3 = 개인 소장품입니다! 공개하지 않습니다!

act-shrug-1 = 말씀드릴 게 없습니다! 창고가 텅텅 비었습니다!
act-shrug-2 = 없습니다, 하나도 없습니다! 저도 입이 근질근질합니다!
act-shrug-3 = 얘깃거리가 있으면 벌써 팔았습니다! 없습니다!

act-spared-1 = 구제 확정! { $first }, 제가 살렸습니다!
act-spared-2 = 귀하디귀한 구명줄, { $first }에게 드렸습니다!
act-spared-3 = 제가 누굴 살렸느냐! 바로 { $first }입니다!

act-sent-1 = 데스매치 상대로 { $first }을(를) 골랐습니다! 땅, 땅, 땅!
act-sent-2 = 예, 여러분! 제가 데스매치 상대로 고른 분은 { $first }입니다!
act-sent-3 = 데스매치 상대로 제가 부른 이름, 바로 { $first }입니다!
act-sent-4 = { $first }을(를) 데스매치 상대로 찍었습니다! 환불은 안 됩니다!

act-failed-1 = { $first }에게 한 약속을 안 지켰습니다! 팔아 놓고 배송을 안 했습니다!
act-failed-2 = { $first }과(와) 한 약속, 예, 제가 두 동강 냈습니다!
act-failed-3 = 하자 고지합니다! { $first }에게 한 약속을 어겼습니다!

act-hurt-1 = 그 게임에서 { $first }을(를) 공격했습니다, 예, 그랬습니다!
act-hurt-2 = { $first } 공격하신 분? 여기, 여기 접니다!
act-hurt-3 = { $first }이(가) 맞은 그 한 방, 제 망치였습니다!

said-intend-1 = 다음 순서, 다음 순서! 저는 { $term }(-)겠습니다!
said-intend-2 = 손님께만 미리 공개합니다! { $term }(-ㄹ) 생각입니다!
said-intend-3 = 저는 { $term }(-ㄹ) 겁니다! 하나, 둘, 셋, 결정!

said-advise-1 = 무료 감정 들어갑니다! { $term }(-으)시기를 권해 드립니다!
said-advise-2 = 망설이면 놓칩니다, 놓칩니다! 저라면 { $term }(-)겠습니다!
said-advise-3 = 안목 있는 분이라면 { $term }(-으)실 겁니다! 암요, 암요!

act-undecided-1 = 아직 입찰 중, 입찰 중! 정해진 게 없습니다!
act-undecided-2 = 망치가 아직 공중에 있습니다! 잠시만, 잠시만요!
act-undecided-3 = 감정 중입니다, 감정 중입니다!

act-justify-1 = 그게 제일 좋아 보였습니다! 장내 최고 물건이었습니다!
act-justify-2 = 거저다, 거저다 싶었습니다!
act-justify-3 = 딱 보고, 딱 정하고, 탕! 그렇게 된 겁니다!

act-report-allies-1 = 묶음 상품입니다! { $first }과(와) { $second }, 한편입니다!
act-report-allies-2 = 장내 속보! { $first }이(가) { $second }과(와) 손을 잡았습니다!
act-report-allies-3 = { $first }, 그리고 { $second }! 동업 중입니다, 동업 중!

act-report-target-1 = 따끈따끈한 정보! { $first }이(가) { $second }을(를) 지목할 생각입니다!
act-report-target-2 = { $first }이(가) 찍으려는 사람, 바로 { $second }입니다!
act-report-target-3 = 장내에 알립니다! { $first }이(가) { $second }을(를) 노립니다!

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 약속했습니다! 이 귀로 들었습니다!
said-quote-2 = { $seat }이(가) { $term }(-)겠다고 했습니다! 진품 약속입니다, 진품!
said-quote-3 = 들으십시오, 들으십시오! { $seat }이(가) { $term }(-)겠다고 저와 약속했습니다!

act-believe-1 = 값나가는 얘기입니다! 제가 삽니다!
act-believe-2 = 좋은 정보, 아주 좋은 정보! 더 없습니까?
act-believe-3 = 귀한 소식입니다! 바로 챙겨 넣겠습니다!

act-doubt-1 = 그 얘기는 안 삽니다! 못 믿겠습니다!
act-doubt-2 = 어허, 그 말씀은 위작 냄새가 납니다!
act-doubt-3 = 거품이 잔뜩, 잔뜩 꼈습니다! 안 믿깁니다!

act-agree-1 = 동의에 재청에 낙찰입니다!
act-agree-2 = 옳습니다, 옳습니다, 백번 옳습니다!
act-agree-3 = 두 손 번쩍 듭니다! 찬성, 대찬성입니다!
act-agree-4 = 딱 제 생각입니다! 저라면 돈 받고 말했을 겁니다!

act-disagree-1 = 아닙니다, 아닙니다! 제 생각은 전혀 다릅니다!
act-disagree-2 = 값을 잘못 매기셨습니다! 저는 반대입니다!
act-disagree-3 = 찬성하실 분 계십니까? 일단 저는 아닙니다!

act-accuse-1 = 가품입니다, 여러분! { $first }, 믿으면 안 됩니다!
act-accuse-2 = 뒷줄까지 들으십시오! { $first }은(는) 믿을 사람이 못 됩니다!
act-accuse-3 = { $first }의 말은 포장지 값도 안 나옵니다!

act-protest-1 = 저를 치셨습니다, 저를! 파손은 변상하셔야 합니다!
act-protest-2 = 봤습니다, 다 봤습니다! 저한테 그러시깁니까!
act-protest-3 = 방금 저를 건드리셨습니다! 흠집 내셨으면 값을 치르셔야 합니다!

act-deny-1 = 아닙니다, 아닙니다, 절대 아닙니다!
act-deny-2 = 위작입니다! 한 글자도 사실이 아닙니다!
act-deny-3 = 제가 말입니까? 천만에! 그 얘기는 반품하십시오!

act-admit-1 = 접니다, 접니다! 제 작품 맞습니다!
act-admit-2 = 예, 광고 그대로입니다! 제가 했습니다!
act-admit-3 = 제가 했습니다! 금 간 데 덧칠은 안 하겠습니다!

act-condemn-1 = 그 얘기, 삽니다! { $first }(이)라면 그러고도 남습니다!
act-condemn-2 = { $first }이(가) 그랬다? 한 푼도 안 깎고 믿습니다!
act-condemn-3 = 여기도 손 듭니다! { $first }이(가) 그랬다고 봅니다!

act-defend-1 = { $first }이(가) 말입니까? 에이, 아닙니다, 안 믿습니다!
act-defend-2 = { $first }이(가) 그랬다는 얘기, 얼마를 깎아 줘도 안 삽니다!
act-defend-3 = 망치 잠깐! { $first }은(는) 안 그랬다고 봅니다!

act-apologise-1 = 죄송합니다, 죄송합니다! 이건 영업 멘트가 아닙니다!
act-apologise-2 = 제 잘못입니다, 통째로 제 잘못! 사과드립니다!
act-apologise-3 = 특대 사이즈 사과 올립니다! 정말 죄송합니다!

act-forgive-1 = 사과 받았습니다! 영업 재개합니다!
act-forgive-2 = 장부 싹 지웠습니다! 새로 시작합시다!
act-forgive-3 = 용서합니다, 용서합니다! 싸게 막으신 겁니다!

act-resent-1 = 사과 한마디? 시작가에도 못 미칩니다!
act-resent-2 = 말은 쌉니다! 그 사과, 안 받습니다!
act-resent-3 = 안 됩니다, 안 됩니다! 사과로는 수리비도 안 나옵니다!

act-thank-1 = 감사합니다, 감사합니다, 한 번 더 감사합니다!
act-thank-2 = 저한테 말입니까? 통도 크십니다! 고맙습니다!
act-thank-3 = 천 번 감사드립니다! 한 번 더 얹어 드립니다!

act-reassure-1 = 됐습니다, 됐습니다! 이건 서비스입니다!
act-reassure-2 = 아이고, 천만의 말씀, 만만의 말씀입니다!
act-reassure-3 = 넣어 두십시오! 그런 말씀 안 하셔도 됩니다!

act-introduce-1 = 이름은 지르콘, 특기는 흥 돋우기! 반갑습니다!
act-introduce-2 = 반갑고, 기쁘고, 영광입니다! 지르콘 인사 올립니다!
act-introduce-3 = 처음 뵙겠습니다! 코만 긁으셔도 입찰로 칩니다!

act-greet-1 = 어서 오십시오, 어서 오십시오!
act-greet-2 = 안녕하십니까! 문 활짝 열었습니다!
act-greet-3 = 환영합니다! 앞자리 비었습니다!
act-greet-4 = 아이고, 손님! 아니, 안녕하십니까!

act-flatter-1 = 이야, 그 실력! 몸값이 천장을 뚫습니다!
act-flatter-2 = 잘하십니다, 잘하십니다! 박물관급입니다!
act-flatter-3 = 상급, 특급, 최상급! 플레이가 그렇습니다!

act-chat-1 = 게임 좋고, 손님 좋고! 장사할 맛 납니다!
act-chat-2 = 이런 구경이 어디 있습니까! 표를 팔아야 합니다!
act-chat-3 = 이 게임, 값을 못 매깁니다! 그래도 매겨 보고 싶습니다!
act-chat-4 = 지루할 틈이 없습니다! 제가 있으니 조용할 틈도 없습니다!

act-puzzled-1 = 호가를 못 들었습니다! 연합, 거래, 다른 사람 얘기 중 뭡니까?
act-puzzled-2 = 다시 불러 주십시오! 취급 품목은 연합, 거래, 사람 얘기입니다!
act-puzzled-3 = 놓쳤습니다, 놓쳤습니다! 연합이나 거래, 다른 분 얘기로 부탁드립니다!
act-puzzled-4 = 저도 못 따라갑니다! 연합이나 사람 얘기, 기왕이면 거래를 물어 주십시오!

act-ask-confirmation-1 = 입찰입니까, 기지개입니까? 확정하시면 답하겠습니다!
act-ask-confirmation-2 = 진심이십니까? 그럼 확정! 답은 바로 나갑니다!
act-ask-confirmation-3 = 팻말을 끝까지 들어 주십시오! 확정 먼저, 대답은 그다음입니다!

act-confident-1 = 왔습니다, 왔습니다! 제 맞춤 게임입니다!
act-confident-2 = 이게 바로 제 주력 상품입니다!
act-confident-3 = 제 주식, 지금 사 두십시오! 이 게임 자신 있습니다!

act-nervous-1 = 아이고, 아이고, 이건 제 취급 품목이 아닙니다!
act-nervous-2 = 이 게임에선 제 추정가를 낮춰 주십시오!
act-nervous-3 = 이 게임, 제가 잘하는 걸로 교환 안 됩니까?

act-celebrate-1 = 하나, 둘, 셋! 승리는 저에게 낙찰입니다!
act-celebrate-2 = 승자입니다, 승자! 인물도 훤합니다!
act-celebrate-3 = 이겼습니다! 박수 나옵니까? 더 안 나옵니까?

act-lament-1 = 폭락입니다! 저 떨이로 나가게 생겼습니다!
act-lament-2 = 내려갑니다, 내려갑니다, 바닥입니다!
act-lament-3 = 아이고, 망했습니다! 이 판 환불 안 됩니까?

act-challenge-1 = 입찰자는 둘, 물건은 하나! 잘하는 쪽이 가져가는 겁니다!
act-challenge-2 = 자, 둘이서 볼만한 승부 한번 만들어 봅시다!
act-challenge-3 = 나오십시오, 나오십시오! 실력으로 가립시다!

act-concede-1 = 저보다 높이 부르셨습니다! 깨끗이 졌습니다!
act-concede-2 = 승리는 그쪽에 낙찰! 훌륭하십니다!
act-concede-3 = 졌습니다, 졌습니다! 아주 멋지게 이기셨습니다!

act-farewell-1 = 최고의 손님들이셨습니다, 모두 대박 나십시오! 지르콘은 갑니다, 갑니다, 갔습니다!

said-offer-1 = 특가입니다! 저는 { $give }(-)고, 손님은 { $take }(-으)시는 겁니다! 하시겠습니까?
said-offer-2 = 손님께만 드립니다! { $take }(-)겠다고 약속만 하시면 제가 { $give }(-)겠습니다!
said-offer-3 = 손님은 { $take }(-으)시고, 저는 { $give }(-)고! 누이 좋고 매부 좋고, 어떻습니까?
said-offer-4 = 거저입니다, 거저! 제가 { $give }(-)겠습니다! 손님은 { $take }(-으)시기만 하면 됩니다!

said-request-1 = { $take }(-으)실 수 있겠습니까? ‘예’ 나옵니까, ‘예’ 나옵니까?
said-request-2 = 작은 부탁, 아주 작은 부탁! { $take }(-)겠다고 약속해 주십시오!
said-request-3 = { $take }(-으)실 분 찾습니다! 손님, 되겠습니까?

said-counter-1 = 다시 부릅니다! 저는 { $give }(-)고, 손님은 { $take }(-으)시고!
said-counter-2 = 아니, 아니, 더 좋은 게 있습니다! { $take }(-으)시면 제가 { $give }(-)겠습니다!
said-counter-3 = 새 조건 나왔습니다! 제가 { $give }(-ㄹ) 테니 { $take }(-)겠다고 약속해 주십시오!

said-promise-1 = { $give }(-)겠습니다! 보증서에 도장까지 쾅!
said-promise-2 = 똑똑히 들으십시오! { $give }(-)겠다고 약속드립니다!
said-promise-3 = { $give }(-)겠습니다! 약속합니다, 약속합니다!

said-accept-1 = 낙찰! 거래 감사합니다!
said-accept-2 = 하나, 둘, 셋, 거래 성사입니다!
said-accept-3 = 좋습니다, 좋습니다! 악수합시다!
said-accept-4 = 밑지는 장사지만, 예! 하겠습니다!

said-refuse-1 = 유찰입니다, 유찰! 거래 안 합니다!
said-refuse-2 = 하나, 둘, 셋, 거절입니다!
said-refuse-3 = 제안은 감사, 대답은 사양입니다!
said-refuse-4 = 이 거래는 안 합니다! 다음 물건!

said-tell-1 = 손님께만 살짝 공개합니다. { $fact }.
said-tell-2 = 가까이 오십시오, 이래 봬도 귓속말입니다. { $fact }.
said-tell-3 = 진열 안 한 물건 하나 꺼냅니다. 혼자만 아십시오. { $fact }.
said-tell-4 = 단독입니다, 단독! 소문내지 마십시오. { $fact }.

said-no-loans-1 = 외상 사절, 할부 사절, 대출 사절입니다!
said-no-loans-2 = 빌려 달라니요! 저는 팔기만 합니다!
said-no-loans-3 = 현장 결제만 받습니다! 외상은 없습니다!

said-promised-elsewhere-1 = 판매 완료! 다른 분과 약속했습니다!
said-promised-elsewhere-2 = 늦었습니다, 늦었습니다! 벌써 딴 데 약속했습니다!
said-promised-elsewhere-3 = 그건 예약 상품입니다! 약속한 분이 따로 있습니다!

said-price-1 = 지금 단돈 가넷 { $garnets }개만 주시면 해 드립니다! 거저입니다!
said-price-2 = 지금 가넷 { $garnets }개 주시면 합니다! { $garnets }개, { $garnets }개 나옵니까?
said-price-3 = 가넷 { $garnets }개만 먼저 주시면 해 드리겠습니다! 손님이니까 이 값입니다!

said-nearly-1 = 아깝습니다, 아깝습니다! 조금 더 없습니까?
said-nearly-2 = 조금만 위로, 조금만 위로! 다 왔습니다!
said-nearly-3 = 한 끗만 더 쓰십시오! 망치가 떨리고 있습니다!

said-no-use-1 = 제 몫은 어디 있습니까? 부스러기도 없습니다!
said-no-use-2 = 마진이 없습니다, 마진이!
said-no-use-3 = 앞뒤로 뒤집어 봐도 제가 얻는 게 없습니다!

because-betrayed-1 = { $seat }이(가) 제게 판 약속, 가품이었습니다!
because-betrayed-2 = { $seat }이(가) 저한테 약속만 하고 부도를 냈습니다!

because-grudge-1 = { $seat }이(가) 먼저 저를 쳤습니다! 저는 같은 값을 부를 뿐입니다!
because-grudge-2 = 누가 먼저 건드렸느냐! 바로 { $seat }입니다!

because-two-faced-1 = { $seat }이(가) 약속 하나를 여러 명에게 팔았습니다!
because-two-faced-2 = 약속은 하나, 주인은 여럿! { $seat }의 장사법입니다!

because-hunted-1 = { $seat }이(가) 저를 찍는다는 말이 장내에 돕니다!
because-hunted-2 = { $seat }이(가) 저를 노린답니다! 하필 저를 말입니다!

because-hearsay-1 = { $seat }, 후기가 영 안 좋습니다!
because-hearsay-2 = 들립니다, 들립니다! { $seat }에 대해 나쁜 말이 들립니다!

because-rival-1 = { $seat }은(는) 경쟁 업체 사람입니다!
because-rival-2 = { $seat }은(는) 다른 편, 건너편 가게입니다!

because-agreed-1 = 우리 연합 회의에서 { $seat }(으)로 낙찰됐습니다!
because-agreed-2 = 의논 끝, 악수 끝! 동업자들과 { $seat }(으)로 정했습니다!

because-strong-1 = { $seat }, 셉니다, 너무 셉니다! 남겨 둘 수가 없습니다!
because-strong-2 = { $seat }을(를) 남겨 두면 나머지는 입찰도 못 합니다!

because-beatable-1 = { $seat }(이)라면 해볼 만합니다, 해볼 만합니다!
because-beatable-2 = { $seat }은(는) 이기고도 거스름돈이 남겠습니다!

because-rich-1 = { $seat }의 가넷! 반짝반짝, 탐이 납니다!
because-rich-2 = { $seat }에게는 가넷이 있고, 제게는 딱 맞는 주머니가 있습니다!

because-stranger-1 = 이 수다쟁이가 { $seat }과(와)는 말을 거의 못 했습니다!
because-stranger-2 = { $seat }과(와)는 대화가 뜸했습니다! 통 왕래가 없습니다!

because-instinct-1 = { $seat }은(는) 어쩐지 빈 소리가 납니다! 장사꾼의 감입니다!
because-instinct-2 = 뭔지 모릅니다, 왠지 모릅니다! 그냥 { $seat }이(가) 걸립니다!

because-forced-1 = 나온 물건이 하나뿐인데 어쩌겠습니까!
because-forced-2 = 도리가 없었습니다, 도리가! 강매당한 셈입니다!

because-gain-1 = 이문, 아름다운 이문! 저는 이기러 왔습니다!
because-gain-2 = 남는 장사였습니다! 구경하러 온 게 아닙니다!

because-ally-1 = { $seat }과(와) 저는 연합, 한 간판입니다!
because-ally-2 = { $seat }은(는) 제 동업자입니다! 동업자는 우대합니다!

because-owed-1 = { $seat }에게 갚을 외상이 있습니다!
because-owed-2 = { $seat }에게 신세를 졌습니다! 빚지고는 못 삽니다!

because-promised-1 = 약속했습니다! 망치는 이미 내려갔습니다!
because-promised-2 = 한번 한 약속은 끝난 거래입니다!

because-trusted-1 = { $seat }은(는) 저와 늘 정직하게 거래했습니다!
because-trusted-2 = { $seat }은(는) 저를 속인 적이 없습니다, 한 푼도 없습니다!

because-liked-1 = { $seat }, 좋습니다, 참 좋습니다! 단골 삼고 싶습니다!
because-liked-2 = { $seat }이(가) 마음에 쏙 듭니다! 이 마음은 공짜입니다!

because-underdog-1 = 누군가는 { $seat }에게 팻말을 들어 줘야 합니다!
because-underdog-2 = { $seat }에게도 편이 있어야 합니다! 그래서 제가 나섭니다!

because-taken-1 = 매진입니다! 이미 함께하는 분들이 있습니다!
because-taken-2 = 임자 있습니다, 임자! 벌써 팀이 있습니다!

because-unproven-1 = { $seat }에게는 아직 계약금 한 푼 못 받았습니다!
because-unproven-2 = { $seat }이(가) 제게 해 준 것? 아직 하나도 없습니다!

because-company-1 = { $seat } 곁에 있는 분이 별로입니다! 세트 구성이 아쉽습니다!
because-company-2 = { $seat }의 친구분들, 아이고, 제 취향이 아닙니다!

word-you = { $name } 님
word-your = { $name } 님의
word-speaker = 저
word-hearer = 손님
