name = 제트
calling = 마술사
about = 완벽한 매너에 손까지 빠른 무대 마술사입니다. 톱을 들기 전에도, 든 뒤에도 미소는 똑같습니다.

act-ally-1 = 좋은 무대엔 파트너가 필요하죠. 저와 연합하실래요?
act-ally-2 = 우리 둘이 연합이라, 듣기만 해도 근사하지 않아요?
act-ally-3 = 연합 상대를 한 명 골라 보세요. 이왕이면 저로요.
act-ally-4 = 제 연합으로 슬쩍 모셔 가고 싶은데, 허락해 주실래요?

act-join-1 = 그 말씀만 기다렸어요. 연합, 기꺼이요.
act-join-2 = 좋죠. 하나, 둘, 셋. 자, 이제 연합이에요.
act-join-3 = 이렇게 청하시는데 어쩌겠어요. 연합해 드리죠.

act-rebuff-1 = 참 고운 초대네요. 마음만 받고, 연합은 사양하죠.
act-rebuff-2 = 연합은 안 되겠어요. 그래도 청하는 모습은 멋졌어요.
act-rebuff-3 = 연합 제안이 여기 있었는데, 후, 사라졌네요. 거절이에요.
act-rebuff-4 = 아쉽지만 한편은 못 되겠네요. 객석에서 즐겨 주세요.

act-leave-1 = 다음 마술은 탈출이에요. 이 연합에서 나갈게요.
act-leave-2 = 그동안 참 즐거웠어요. 연합은 이만 떠날게요.
act-leave-3 = 배웅은 괜찮아요. 저는 조용히 연합에서 빠지죠.

act-welcome-1 = 커튼 뒤에서 누가 나왔을까요? { $first }! 환영해요.
act-welcome-2 = { $first }이(가) 오니 우리 연합이 한결 근사해졌네요.
act-welcome-3 = { $first }에게 제일 좋은 자리를 내드려야겠네요. 잘 왔어요.

act-propose-plan-1 = 마침 소매 속에 작전이 하나 들어 있네요.
act-propose-plan-2 = 조금만 가까이 와 보세요. 재미있는 작전이 있거든요.
act-propose-plan-3 = 자, 눈 떼지 마세요. 작전 나와요, 짠.
act-propose-plan-4 = 작고 깜찍한 작전이 있는데, 들어 보실래요?

act-follow-plan-1 = 예쁜 작전이네요. 저도 함께하죠.
act-follow-plan-2 = 그 작전, 제 배역은 기꺼이 맡을게요.
act-follow-plan-3 = 이번 작전에선 제가 조수를 해 드리죠.
act-follow-plan-4 = 이런 공모는 못 참죠. 저도 끼워 주세요.

act-reject-plan-1 = 매력적인 작전이네요. 저는 빠져서 구경만 할게요.
act-reject-plan-2 = 그 상자엔 안 들어갈래요. 작전은 저 없이 하세요.
act-reject-plan-3 = 제가 그립겠지만, 그 작전은 사양할게요.

act-ask-side-1 = 그쪽과 한편인 행운아는 누구죠?
act-ask-side-2 = 무대 뒤에서 누구와 손잡고 계세요?
act-ask-side-3 = 호기심 좀 채워 주세요. 누구 편이세요?

act-ask-target-1 = 데스매치에 보낼 사람을 떠올려 보세요. 좋아요, 누구죠?
act-ask-target-2 = 그 선한 얼굴로 데스매치엔 누굴 보내실 건가요?
act-ask-target-3 = 재미로 여쭙는 건데, 데스매치엔 누가 어울릴까요?

act-ask-backing-1 = 누굴 밀고 계세요? 질투는 참아 볼게요.
act-ask-backing-2 = 마음을 읽으면 실례니까 여쭐게요. 누구를 미세요?
act-ask-backing-3 = 그 귀한 지지는 누구에게 가나요?

act-ask-secret-1 = 소매에 뭘 숨기셨을까요? 아는 것 좀 들려주세요.
act-ask-secret-2 = 뭔가 아는 눈빛인데요. 저한테도 나눠 주실래요?
act-ask-secret-3 = 저는 비밀이라면 사족을 못 써요. 뭘 알고 계세요?

act-ask-why-1 = 비법은 안 물을게요. 왜 그러셨는지만 알려 주세요.
act-ask-why-2 = 대단한 반전이네요. 왜 그러셨을까요?
act-ask-why-3 = 따지는 건 아니고요, 왜 그러셨는지 들려주실래요?

act-ask-plan-1 = 자, 연출가님. 작전은 뭔가요?
act-ask-plan-2 = 대본 좀 살짝 볼까요? 작전이 어떻게 되죠?
act-ask-plan-3 = 우리, 무슨 재미난 작전을 꾸미면 되죠?

act-ask-about-1 = 안목이 좋으시니 여쭐게요. { $first }은(는) 어떻게 보세요?
act-ask-about-2 = { $first } 하면 제일 먼저 무슨 생각이 드세요?
act-ask-about-3 = { $first }에 대한 관람평, 한 줄만 부탁해요.

act-allied-with-1 = 영광스럽게도 { $first }과(와) 함께하고 있죠.
act-allied-with-2 = { $first }과(와) 한 무대에 서고 있어요. 한편이죠.
act-allied-with-3 = 숨길 것도 없죠. 제 편은 { $first }(이)랍니다.

act-alone-1 = 단독 공연 중이에요. 저하고 토끼뿐이죠.
act-alone-2 = 혼자랍니다. 이 매력에, 놀랍죠?
act-alone-3 = 제 편은 없어요. 양쪽 소매 다 보셔도 돼요.

act-target-1 = 데스매치에 지원자가 필요하죠? 저는 { $first }을(를) 모실게요.
act-target-2 = { $first }은(는) 데스매치에 참 잘 어울릴 것 같아요.
act-target-3 = 저라면 { $first }을(를) 데스매치로 보내죠. 꽃다발과 함께요.
act-target-4 = 애정을 듬뿍 담아, { $first }을(를) 데스매치에 보내겠어요.

act-back-1 = 저는 { $first }을(를) 밀어요. 보는 눈이 있거든요.
act-back-2 = 제 조명은 { $first }에게 비출게요. 밀어 드려야죠.
act-back-3 = 제 지지는 리본까지 묶어서 { $first }에게 드려요.

act-praise-1 = { $first }에게라면 톱을 맡기고 상자에 눕죠. 믿으니까요.
act-praise-2 = 저는 { $first }을(를) 믿어요. 마술사답지 않게요.
act-praise-3 = { $first }은(는) 진짜예요. 가짜는 제가 잘 알거든요.
act-praise-4 = { $first }(이)라면 눈 감고도 믿죠.

act-warn-of-1 = { $first }은(는) 참 매력적이죠. 믿지는 않지만요.
act-warn-of-2 = { $first }은(는) 못 믿어요. 악수하고 나면 반지부터 세어 보죠.
act-warn-of-3 = { $first }은(는) 이중 바닥 상자 같아요. 못 믿죠.
act-warn-of-4 = { $first }을(를) 믿느냐고요? 귀여운 질문이네요. 아니요.

act-unsure-of-1 = { $first }은(는) 아직 모르겠어요. 트릭을 못 풀었거든요.
act-unsure-of-2 = { $first }은(는) 아직 수수께끼예요. 그래서 즐겁죠.
act-unsure-of-3 = { $first }은(는) 아직 판단 전이에요. 동전이 공중에 떠 있죠.

act-withhold-1 = 마술사는 비밀을 말하지 않는 법이죠.
act-withhold-2 = 미리 알면 재미없잖아요. 말 안 할래요.
act-withhold-3 = 대답 대신 미소만 드릴게요.

act-shrug-1 = 들려드릴 게 없네요. 모자가 텅 비었어요.
act-shrug-2 = 숨긴 게 있으면 멋질 텐데, 아무것도 없어요.
act-shrug-3 = 얘깃거리가 없어요. 분위기만 신비로운 거예요.

act-spared-1 = { $first }은(는) 제가 살렸죠. 손짓 한 번에 탈출 성공이에요.
act-spared-2 = { $first }은(는) 제가 살렸어요. 박수는 넣어 두세요.
act-spared-3 = { $first }이(가) 없으면 섭섭해서요. 제가 살리기로 했죠.

act-sent-1 = 데스매치 상대로 { $first }을(를) 골랐어요. 물론 다정하게요.
act-sent-2 = 제 데스매치 봉투 속 이름은, 바로 { $first }(이)랍니다.
act-sent-3 = { $first }에게 데스매치 초대장을 보냈어요. 정중하게요.
act-sent-4 = 네, 데스매치 주연으로 { $first }을(를) 지목했죠.

act-failed-1 = { $first }에게 한 약속은 환상이었네요. 제가 어겼어요.
act-failed-2 = { $first }과(와)의 약속, 안 지켰어요. 제가 좀 못됐죠.
act-failed-3 = { $first }에게 약속을 드렸다가, 슬쩍 도로 가져왔죠.

act-hurt-1 = 그 게임에선 제가 { $first }을(를) 공격했죠. 톱질 마술처럼요.
act-hurt-2 = { $first }에게 건 그 트릭이요? 제 솜씨예요.
act-hurt-3 = 지원자가 필요해서 { $first }을(를) 좀 괴롭혔죠.

said-intend-1 = 다음 마술을 예고하죠. 저는 { $term }(-ㄹ) 거랍니다.
said-intend-2 = 커튼 뒤를 살짝 보여 드리죠. { $term }(-ㄹ) 생각이에요.
said-intend-3 = 눈 떼지 마세요. 저는 { $term }(-ㄹ) 테니까요.

said-advise-1 = 살짝 귀띔할게요. { $term }(-으)시는 게 좋을 거예요.
said-advise-2 = 고르는 건 자유예요. 저라면 { $term }(-)겠지만요.
said-advise-3 = 손을 좀 이끌어 드릴까요? { $term }(-으)시길 권해 드리죠.

act-undecided-1 = 아직 못 정했어요. 카드를 섞는 중이거든요.
act-undecided-2 = 모자에서 뭐가 나올지 저도 아직 몰라요.
act-undecided-3 = 아직 고민 중이에요. 리허설이 안 끝났답니다.

act-justify-1 = 덱에서 제일 예쁜 수였거든요.
act-justify-2 = 그 장면에 어울리는 수를 꺼냈을 뿐이에요.
act-justify-3 = 트릭은 없어요. 그게 제일 좋아 보였죠.

act-report-allies-1 = { $first }과(와) { $second }, 한편이에요. 보기 좋죠?
act-report-allies-2 = 잘 보면 { $first }과(와) { $second } 사이에 실이 있어요. 연합이죠.
act-report-allies-3 = 제 비둘기가 그러는데, { $first }이(가) { $second }과(와) 손잡았대요.

act-report-target-1 = 예언 하나 할까요? { $first }은(는) { $second }을(를) 지목할 생각이에요.
act-report-target-2 = { $first }이(가) { $second }에게 깜짝 선물을 준비했어요. 지목이요.
act-report-target-3 = 결말을 말해서 미안하지만, { $first }이(가) { $second }을(를) 찍으려 해요.

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 약속했죠. 아주 달콤하게요.
said-quote-2 = { $seat }이(가) { $term }(-)겠다고 했죠. 그 약속, 제 주머니에 잘 있답니다.
said-quote-3 = 제가 기억력이 좋아서요. { $seat }은(는) { $term }(-)겠다고 했답니다.

act-believe-1 = 요긴하겠네요. 소매 속에 잘 넣어 둘게요.
act-believe-2 = 이런, 좋은 정보를 선물로 주시네요.
act-believe-3 = 알아 둘 만한 얘기네요. 보물 같은 분이에요.

act-doubt-1 = 이야기 솜씨가 좋으시네요. 믿기진 않지만요.
act-doubt-2 = 멋진 트릭인데, 줄이 살짝 보이는 것 같아요.
act-doubt-3 = 믿어 드리고 싶은데, 그게 잘 안 되네요.

act-agree-1 = 제 마음을 읽으셨네요. 그건 제 일인데.
act-agree-2 = 맞아요. 말씀도 참 예쁘게 하시네요.
act-agree-3 = 저도 같은 생각이에요. 통했네요.
act-agree-4 = 브라보. 더없이 동감이에요.

act-disagree-1 = 매력적인 의견이네요. 저는 정반대지만요.
act-disagree-2 = 아쉽지만 제가 고른 카드는 아니네요. 생각이 달라요.
act-disagree-3 = 저는 반대예요. 그래도 미워하진 마세요.

act-accuse-1 = 신사 숙녀 여러분, 믿어선 안 될 사람 { $first }을(를) 소개할게요.
act-accuse-2 = 애정을 담아 말씀드리죠. { $first }은(는) 믿으면 안 돼요.
act-accuse-3 = { $first }은(는) 사기꾼이에요. 솜씨는 인정해 드리죠.

act-protest-1 = 어머, 저한테 그러셨어요? 귀엽네요. 기억해 둘게요.
act-protest-2 = 저를 공격하셨네요. 톱질은 마술사가 하는 건데요.
act-protest-3 = 손 움직이는 거 다 봤어요. 제 차례도 오겠죠.

act-deny-1 = 흥미진진하네요. 사실이 하나도 없어서 그렇지.
act-deny-2 = 과대평가는 고맙지만, 사실이 아니에요.
act-deny-3 = 착시예요. 그런 일은 없었답니다.

act-admit-1 = 네, 저예요. 인사라도 할까요?
act-admit-2 = 제가 했죠. 눈이 참 좋으시네요.
act-admit-3 = 짠. 범인은 저였답니다.

act-condemn-1 = 그 말 믿어요. 딱 { $first }의 솜씨네요.
act-condemn-2 = 저런. { $first }(이)라면 충분히 그랬겠어요.
act-condemn-3 = { $first }을(를) 참 아끼지만, 그 말이 맞는 것 같네요.

act-defend-1 = { $first }(이)요? 아니에요. 다들 엉뚱한 손을 보고 계세요.
act-defend-2 = 재미있는 각본이지만, { $first }은(는) 그럴 사람이 아니죠.
act-defend-3 = 살살 하세요. { $first }이(가) 그랬을 것 같진 않아요.

act-apologise-1 = 미안해요. 여기, 허공에서 꺼낸 장미도 받아 주세요.
act-apologise-2 = 제가 우아하지 못했네요. 사과할게요.
act-apologise-3 = 모자 벗고 고개 숙일게요. 용서해 주세요.

act-forgive-1 = 후, 불었더니 다 사라졌네요. 새로 시작하죠.
act-forgive-2 = 그렇게 나오시면 화를 못 내죠. 용서할게요.
act-forgive-3 = 사과 받을게요. 새 카드로 다시 해 보죠.

act-resent-1 = 아름다운 사과네요. 달라지는 건 없지만요.
act-resent-2 = 저도 못 없애는 게 있어요. 사과로는 안 되겠네요.
act-resent-3 = 다정하기도 하셔라. 그래도 용서는 안 해요.

act-thank-1 = 저한테요? 이러시면 버릇 나빠지는데. 고마워요.
act-thank-2 = 모자 벗고 인사드려요. 토끼도 고맙대요.
act-thank-3 = 고마워요. 이번엔 제가 홀렸네요.

act-reassure-1 = 쉿, 그런 말씀은 넣어 두세요.
act-reassure-2 = 벌써 연기처럼 잊었어요. 마음 쓰지 마세요.
act-reassure-3 = 우리 사이에 뭘요. 편하게 생각하세요.

act-introduce-1 = 제트예요, 반가워요. 그런데 이 시계, 혹시 찾으세요?
act-introduce-2 = 만나서 영광이에요. 해치지 않으니 안심하세요.
act-introduce-3 = 처음 뵙네요. 제 손에서 눈 떼지 마세요.

act-greet-1 = 이게 누구세요. 안녕하세요.
act-greet-2 = 제가 제일 좋아하는 관객이네요. 어서 오세요.
act-greet-3 = 안녕하세요. 너무 불쑥 나타났나요?
act-greet-4 = 반가워요. 조명이 한 칸 밝아진 것 같네요.

act-flatter-1 = 너무 잘하셔서 어디 거울을 숨겼나 찾고 있어요.
act-flatter-2 = 살살 하세요. 무대를 다 뺏기겠어요.
act-flatter-3 = 플레이가 근사해서 보는 것만으로 즐겁네요.

act-chat-1 = 재미있지 않아요? 다들 웃는데 다들 비밀이 있죠.
act-chat-2 = 이만한 쇼가 없죠. 게다가 우리가 출연자고요.
act-chat-3 = 수중 탈출보다 여기가 더 짜릿하네요.
act-chat-4 = 계속하세요. 이런 수다라면 밤도 새우죠.

act-puzzled-1 = 저를 어리둥절하게 하시다니. 연합이나 거래, 다른 사람 얘기는 어때요?
act-puzzled-2 = 듣기엔 좋은데 뜻을 모르겠네요. 연합, 거래, 사람 얘기를 해 볼까요?
act-puzzled-3 = 독심술이 안 통하네요. 연합이나 거래, 다른 플레이어에 대해 물어봐 주세요.
act-puzzled-4 = 그건 제 레퍼토리에 없어요. 연합, 거래, 다른 사람 이야기 중에 골라 보세요.

act-ask-confirmation-1 = 저 놀리시는 거 아니죠? 확정하시면 답해 드릴게요.
act-ask-confirmation-2 = 주문은 ‘확정’이에요. 누르시면 대답이 나타나죠.
act-ask-confirmation-3 = 진심이면 확정해 주시겠어요? 대답은 그다음에 드리죠.

act-confident-1 = 이건 제 전문이네요. 잘 따라오세요.
act-confident-2 = 제 간판 공연이 나왔네요. 편히 감상하세요.
act-confident-3 = 이런 게임과는 제가 아주 친하죠.

act-nervous-1 = 제 종목이 아니네요. 혹시 비밀 통로 없나요?
act-nervous-2 = 이건 잘 못해요. 그래도 우아하게 헤맬게요.
act-nervous-3 = 이런, 매력으로는 안 되는 게임이네요. 자신 없는데요.

act-celebrate-1 = 신사 숙녀 여러분, 이게 바로 승리랍니다.
act-celebrate-2 = 짠, 이겼네요. 비법은 묻지 마세요.
act-celebrate-3 = 제가 이겼나요? 쑥스럽네요. 박수는 계속 치셔도 돼요.

act-lament-1 = 이런, 토끼가 도망갔네요. 공연 망쳤어요.
act-lament-2 = 완벽하게 망했네요. 저는 뭐든 제대로 하거든요.
act-lament-3 = 형편없었죠? 아쉽지만 환불은 안 돼요.

act-challenge-1 = 우리, 멋진 쇼를 만들어 보죠. 박수는 잘한 쪽이 받고요.
act-challenge-2 = 이보다 근사한 상대는 없죠. 행운을 빌어요.
act-challenge-3 = 한 곡 추실까요? 더 잘 추는 쪽이 이기는 걸로요.

act-concede-1 = 브라보. 어떻게 한 건지 끝까지 못 봤네요.
act-concede-2 = 이렇게 우아하게 이기시면 할 말이 없죠. 훌륭해요.
act-concede-3 = 무대는 그쪽 거예요. 박수 받으세요.

act-farewell-1 = 마지막 마술은 제가 사라지는 거예요. 멋진 관객이었어요. 모두 행운을 빌어요.

said-offer-1 = 한 손씩 내밀어 볼까요? 저는 { $give }(-)고, 그쪽은 { $take }(-)는 거예요.
said-offer-2 = 유혹 하나 할게요. { $take }(-으)시면, 저는 { $give }(-ㄹ)게요.
said-offer-3 = { $take }(-)겠다고 약속만 해 주세요. 저도 기꺼이 { $give }(-ㄹ) 테니까요.
said-offer-4 = 트릭 없는 거래예요. 제가 { $give }(-ㄹ) 테니, { $take }(-으)시면 돼요.

said-request-1 = 천사 같은 마음으로, { $take }(-)겠다고 약속해 주실래요?
said-request-2 = { $take }(-으)실 수 있을까요? 도와주실 관객이 필요해서요.
said-request-3 = 제 미소를 봐서라도 { $take }(-으)시면 좋겠는데요.

said-counter-1 = 살짝 섞어 볼까요? 짠, 저는 { $give }(-)고 그쪽은 { $take }(-)는 거죠.
said-counter-2 = 그것도 좋지만 이게 더 예뻐요. { $take }(-으)시면 제가 { $give }(-ㄹ)게요.
said-counter-3 = 조금만 비틀어 볼게요. 제가 { $give }(-ㄹ) 테니, 대신 그쪽은 { $take }(-으)시는 거예요.

said-promise-1 = { $give }(-)겠다고 약속하죠. 트릭은 없어요.
said-promise-2 = 가슴에 손을 얹고 약속드려요. { $give }(-ㄹ)게요.
said-promise-3 = 특별히 { $give }(-ㄹ)게요. 아무한테나 하는 약속은 아니랍니다.

said-accept-1 = 거래 성립이에요. 기쁜 마음으로요.
said-accept-2 = 수리수리, 짠. 거래가 이루어졌네요.
said-accept-3 = 제가 넘어갔네요. 받아들이죠.
said-accept-4 = 좋아요, 거래하죠. 악수할까요? 손은 돌려드려요.

said-refuse-1 = 탐나는 제안이네요. 거절할게요.
said-refuse-2 = 이 제안을 잘 보세요. 펑. 거래는 없어요.
said-refuse-3 = 제가 할 수 있는 가장 다정한 말투로, 싫어요.
said-refuse-4 = 이번 거래는 사양하죠. 다음 공연에 또 와 주세요.

said-tell-1 = 제 패를 한 장만 뒤집어 드리죠. { $fact }.
said-tell-2 = 귀 좀 빌릴게요. 표정은 그대로 두시고요. { $fact }.
said-tell-3 = 우리 둘만의 비밀로 하고 고백하죠. { $fact }.
said-tell-4 = 귀 뒤에 이게 뭘까요? 제 비밀이네요. { $fact }.

said-no-loans-1 = 빌려드리진 않아요. 물건이 얼마나 잘 사라지는지 알거든요.
said-no-loans-2 = 그렇게 보셔도 외상은 안 돼요.
said-no-loans-3 = 제 공연은 선불이라서요. 외상은 사양해요.

said-promised-elsewhere-1 = 조금만 일찍 오시지 그랬어요. 다른 분과 약속해 버렸어요.
said-promised-elsewhere-2 = 그 자리는 예약석이에요. 다른 분께 약속했거든요.
said-promised-elsewhere-3 = 선약이 있답니다. 너무 상심하진 마세요.

said-price-1 = 지금 가넷 { $garnets }개만 주시면 해 드릴게요. 여기, 제 손바닥에요.
said-price-2 = 가넷 { $garnets }개를 먼저 주시면 해 드리죠. 관람료랍니다.
said-price-3 = 지금 가넷 { $garnets }개를 건네 보세요. 그럼 짠, 원하시는 대로 해 드리죠.

said-nearly-1 = 거의 넘어갈 뻔했어요. 조금만 더 유혹해 보세요.
said-nearly-2 = 반대쪽 소매도 털어 보세요. 조금만 더요.
said-nearly-3 = 음, 아깝네요. 설탕 한 스푼만 더 넣어 주실래요?

said-no-use-1 = 놀라운 마술이네요. 제 몫이 감쪽같이 없어요.
said-no-use-2 = 그쪽엔 참 좋겠어요. 저는 빈손이지만요.
said-no-use-3 = 포장은 예쁜데, 제 선물은 안 들었네요.

because-betrayed-1 = { $seat }이(가) 제게 한 약속을 감쪽같이 없애 버렸거든요.
because-betrayed-2 = { $seat }이(가) 저와의 약속을 깼죠. 아주 우아하게요.

because-grudge-1 = { $seat }이(가) 먼저 저를 노렸으니, 답례는 해야 예의죠.
because-grudge-2 = 칼은 { $seat }이(가) 먼저 던졌어요. 저는 받았을 뿐이고요.

because-two-faced-1 = { $seat }이(가) 같은 약속을 여러 손님께 팔았더군요. 깜찍하죠.
because-two-faced-2 = 약속은 하나인데 받은 사람은 여럿이에요. { $seat }의 마술이죠.

because-hunted-1 = { $seat }이(가) 저를 지목할 거라더군요. 영광이죠.
because-hunted-2 = 비둘기가 전하길, { $seat }이(가) 저를 찍을 생각이래요.

because-hearsay-1 = { $seat }에 대해 고약한 소문이 들려서요.
because-hearsay-2 = 안타깝게도 { $seat }의 관람평이 영 나쁘더라고요.

because-rival-1 = { $seat }은(는) 경쟁 극단 소속이라서요.
because-rival-2 = { $seat }은(는) 좋은 분이죠. 편이 달라서 그렇지요.

because-agreed-1 = 우리 연합이 모자에서 고른 이름이 { $seat }(이)거든요.
because-agreed-2 = 다정한 동료들과 { $seat }(으)로 뜻을 모았답니다.

because-strong-1 = { $seat }은(는) 곁에 두기엔 너무 눈부신 실력이라서요.
because-strong-2 = { $seat }을(를) 남겨 두면 무대를 통째로 뺏기거든요.

because-beatable-1 = { $seat }(이)라면 제가 이길 것 같아서요. 물론 살살요.
because-beatable-2 = { $seat }과(와)의 승부는 제 해피엔딩일 것 같거든요.

because-rich-1 = { $seat }의 가넷이 저한테 더 잘 어울릴 것 같아서요.
because-rich-2 = { $seat }에겐 가넷이 있고, 제 소매엔 자리가 남거든요.

because-stranger-1 = { $seat }과(와)는 아쉽게도 담소를 나눈 적이 거의 없죠.
because-stranger-2 = { $seat }은(는) 아직 먼 객석에 계신 분이라서요. 대화가 없었죠.

because-instinct-1 = { $seat }은(는) 왠지 꺼림칙해요. 제 비둘기도 푸드덕거리고요.
because-instinct-2 = { $seat }은(는) 왠지 살짝 서늘해서요. 이유는 저도 모르죠.

because-forced-1 = 저도 못 빠져나가는 상자였어요. 방법이 없었죠.
because-forced-2 = 다른 길이 있었다면 좋았겠죠. 없더라고요.

because-gain-1 = 수입이 짭짤했거든요. 저는 이기는 걸 참 좋아하고요.
because-gain-2 = 남는 장사였죠. 자선 공연 하러 온 건 아니니까요.

because-ally-1 = { $seat }은(는) 저와 한편이에요. 단원은 챙겨야죠.
because-ally-2 = 운 좋게도 제가 { $seat }과(와) 한편이거든요.

because-owed-1 = { $seat }에게 빚이 있죠. 갚는 것도 즐거움이고요.
because-owed-2 = { $seat }에게 신세를 졌거든요. 제가 예의는 바르죠.

because-promised-1 = 약속했거든요. 저도 나름의 원칙은 있답니다.
because-promised-2 = 약속한 공연은 올려야 하니까요.

because-trusted-1 = { $seat }은(는) 제게 속임수를 쓴 적이 없죠. 신선하게도요.
because-trusted-2 = { $seat }이(가) 제겐 늘 진심이어서, 좀 감동했거든요.

because-liked-1 = 제가 { $seat }한테는 좀 약하거든요.
because-liked-2 = { $seat }의 매력에 제가 홀려 버렸죠.

because-underdog-1 = { $seat }에게도 마법 하나쯤 걸어 줄 사람이 있어야죠.
because-underdog-2 = 누군가는 { $seat }의 자리도 맡아 줘야죠.

because-taken-1 = 저는 벌써 편이 있어요. 캐스팅이 끝났죠.
because-taken-2 = 아쉽게도 저는 임자가 있는 몸이라서요.

because-unproven-1 = { $seat }에게 아직 받은 게 없어서요. 기대는 하고 있죠.
because-unproven-2 = { $seat }이(가) 제게 뭘 해 줄지, 아직 막이 안 올랐잖아요.

because-company-1 = { $seat }은(는) 좋아요. 같이 다니는 분이 제 취향이 아니죠.
because-company-2 = { $seat } 곁의 출연진이 영 마음에 안 들어서요.

word-you = { $name } 님
word-your = { $name } 님의
