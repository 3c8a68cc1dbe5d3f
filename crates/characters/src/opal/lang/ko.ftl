name = 오팔
calling = 라디오 DJ
about = 누구나 속마음을 털어놓게 되는 심야 라디오 DJ입니다. 사연은 그 주인공에게 닿아야 제맛이라고 생각합니다.

act-ally-1 = 있잖아요, 우리 연합 안 할래요? 할 얘기 진짜 많을 것 같은데.
act-ally-2 = 저 더블 DJ 구하는데, 딱이에요. 연합 어때요?
act-ally-3 = 잠깐 귀 좀요. 우리 둘이 연합, 어때요?
act-ally-4 = 고백 하나 해도 돼요? 저 연합하고 싶어요. 해 줄래요?

act-join-1 = 어머, 좋아요, 연합해요! 이제 다 얘기해 주기예요.
act-join-2 = 신청 접수됐어요. 우리 이제 연합이에요!
act-join-3 = 우리가 연합이라니, 너무 설레요. 할게요!

act-rebuff-1 = 아유, 마음은 고마운데 연합은 안 할래요. 수다는 환영이고요!
act-rebuff-2 = 그 신청곡은 못 틀어 드려요. 연합은 어렵겠어요.
act-rebuff-3 = 어떡해, 이런 말 제일 못하는데. 연합은 안 할게요.
act-rebuff-4 = 우리끼리니까 솔직히 말할게요. 연합은 아닌 것 같아요.

act-leave-1 = 저기, 이번엔 제 소식인데요. 저 연합 나가요.
act-leave-2 = 이 연합에서 트는 마지막 곡이에요. 저 하차할게요.
act-leave-3 = 저 연합 빠질게요. 아, 나가면 다들 제 얘기 하겠죠?

act-welcome-1 = { $first }이(가) 왔어요! 살아온 얘기부터 들어야겠다.
act-welcome-2 = 오늘의 초대 손님, { $first }! 너무 반가워요.
act-welcome-3 = { $first }이(가) 오니까 방이 확 아늑해졌어요.

act-propose-plan-1 = 가까이 와 봐요, 더요. 저 작전 있어요.
act-propose-plan-2 = 주파수 고정하세요. 작전 하나 나가요.
act-propose-plan-3 = 제가 가만히 생각을 해 봤거든요? 그랬더니 작전이 나온 거 있죠.
act-propose-plan-4 = 아, 입이 근질근질해서 안 되겠어요. 작전이 있어요!

act-follow-plan-1 = 작전이라니! 저 할래요, 할래요.
act-follow-plan-2 = 주파수 맞췄어요. 그 작전 같이 가요.
act-follow-plan-3 = 저도 할게요! 나중에 얘깃거리 되겠다, 그쵸?
act-follow-plan-4 = 저 이런 데 끼는 거 너무 좋아해요. 작전대로 할게요.

act-reject-plan-1 = 그 작전은 빠질게요. 후기는 꼭 들려줘요.
act-reject-plan-2 = 음, 이번엔 청취자만 할래요. 저는 빼 주세요.
act-reject-plan-3 = 미워하지 마요. 저 그 작전은 안 할래요.

act-ask-side-1 = 그래서 누구랑 한편이에요? 궁금해 죽겠어요.
act-ask-side-2 = 요즘 만나는 사람 있어요? 연합 말이에요. 누구예요?
act-ask-side-3 = 청취자 질문이에요. 누구랑 손잡았어요?

act-ask-target-1 = 살짝만 말해 봐요. 데스매치에 누구 보내고 싶어요?
act-ask-target-2 = 이거 제일 궁금했어요. 데스매치, 누구 찍을 거예요?
act-ask-target-3 = 데스매치 초대권이 한 장 있다면, 누구한테 보낼래요?

act-ask-backing-1 = 누구 밀어요? 저 이런 얘기 너무 좋아요.
act-ask-backing-2 = 에이, 말해 봐요. 누구 밀어줄 건데요?
act-ask-backing-3 = 응원 메시지 받을게요. 누구 밀고 있어요?

act-ask-secret-1 = 뭐 아는 거 있죠? 말해 줘요, 네?
act-ask-secret-2 = 전화 연결됐어요. 아는 거 들려주세요.
act-ask-secret-3 = 뭐 알아요? 부스러기 같은 거라도 좋아요.

act-ask-why-1 = 근데 왜 그런 거예요? 처음부터 얘기해 봐요.
act-ask-why-2 = 그거 사연 있죠? 왜 그랬는지 들려줘요.
act-ask-why-3 = 안 물어보면 잠 못 잘 것 같아요. 왜 그랬던 거예요?

act-ask-plan-1 = 그래서 작전이 뭔데요? 저만 모르는 거 제일 싫어요.
act-ask-plan-2 = 오늘 선곡표 좀 봐요. 작전이 어떻게 돼요?
act-ask-plan-3 = 어머, 우리 뭐 꾸며요? 작전 좀 알려 줘요.

act-ask-about-1 = 솔직히 { $first } 어때요? 진짜 솔직히요.
act-ask-about-2 = 우리 { $first } 얘기 좀 해요. 어떻게 봤어요?
act-ask-about-3 = 오늘 밤 주제는 { $first }! 의견 보내 주실래요?

act-allied-with-1 = 못 들었어요? 저 { $first }과(와) 한편이잖아요.
act-allied-with-2 = 저 { $first }과(와) 한 부스 써요. 연합이거든요!
act-allied-with-3 = 말 나온 김에 하는 얘긴데, 저 { $first }과(와) 손잡았어요.

act-alone-1 = 연합 없어요. 저랑 마이크뿐이에요.
act-alone-2 = 저 혼자인 거 있죠. 제가요, 글쎄!
act-alone-3 = 같이 하는 사람 없어요. 눈물 나는 사연이죠?

act-target-1 = 아, 저 너무 못됐죠. 데스매치엔 { $first } 보내고 싶어요.
act-target-2 = 데스매치엔 { $first }을(를) 보내고 싶네요. 초대권 띄울게요.
act-target-3 = 정 궁금하면 말할게요. 저는 데스매치에 { $first } 보낼래요.
act-target-4 = 목소리 좀 낮출게요. 데스매치는요, 저라면 { $first } 찍어요.

act-back-1 = 저 { $first } 밀어요. 동네방네 말하고 다닐 거예요.
act-back-2 = 이 곡은 제가 미는 { $first }에게 띄워요.
act-back-3 = 아, 저는 { $first } 밀 거예요. 말하고 나니 후련하다.

act-praise-1 = 아, { $first }은(는) 믿죠. 일기장도 맡길 수 있어요.
act-praise-2 = 제가 진짜 믿는 사람 누군지 알아요? 바로 { $first }!
act-praise-3 = 제가 목소리 들으면 알거든요. { $first }은(는) 믿어도 돼요.
act-praise-4 = { $first } 믿는다는 얘기는 밤새도록 할 수 있어요.

act-warn-of-1 = 이런 말 하면 안 되는데, 저 { $first } 안 믿어요. 아, 말해 버렸다.
act-warn-of-2 = { $first }한테서는 자꾸 잡음이 들려요. 못 믿겠어요.
act-warn-of-3 = 저 같은 수다쟁이도 { $first }한텐 말 아껴요. 못 믿어서요.
act-warn-of-4 = 가까이 와 봐요. 저요, { $first } 하나도 안 믿어요.

act-unsure-of-1 = { $first }은(는) 아직 모르겠어요. 그래서 더 궁금한 거 있죠.
act-unsure-of-2 = { $first }은(는) 아직 잘 모르겠어요. 주파수가 안 잡혀요.
act-unsure-of-3 = { $first }은(는) 이런가 싶다가 저런가 싶다가 그래요.

act-withhold-1 = 아, 입이 근질거리는데, 그건 말 안 할래요.
act-withhold-2 = 자, 여기서 노래 한 곡 듣고 올게요. 대답은 비밀!
act-withhold-3 = 저도 말 안 하는 게 한두 개는 있답니다.

act-shrug-1 = 할 얘기가 없어요. 제가요! 말이 돼요?
act-shrug-2 = 오늘은 사연함이 텅 비었어요. 아무것도 없어요.
act-shrug-3 = 뭐라도 있으면 좋겠는데, 진짜 없어요.

act-spared-1 = 제가 { $first } 살렸잖아요! 훈훈하죠?
act-spared-2 = 오늘의 당첨자는 { $first }! 제가 살렸어요.
act-spared-3 = 가만히 생각하다가요, 그래, { $first } 살리자, 한 거예요.

act-sent-1 = 데스매치 상대로 { $first }을(를) 골랐어요. 어휴, 심장 터지는 줄 알았어요.
act-sent-2 = 어차피 소문날 거 제가 말할게요. 데스매치 상대로 { $first }을(를) 찍었어요.
act-sent-3 = 데스매치 상대로 { $first }을(를) 택했어요. 슬픈 선곡이죠.
act-sent-4 = 네, 저 데스매치 상대로 { $first }을(를) 지목했어요. 다들 뭐래요?

act-failed-1 = 한밤의 고백 시간이에요. 저 { $first }과(와) 한 약속 어겼어요.
act-failed-2 = { $first }한테 약속을 했는데요, 그게, 안 지켰어요.
act-failed-3 = { $first }과(와) 한 약속을 깼어요. 이제 제가 소문의 주인공이네요.

act-hurt-1 = 아, 그 게임에서 제가 { $first }한테 너무했죠?
act-hurt-2 = 고백의 시간이에요! { $first } 공격한 사람, 저예요.
act-hurt-3 = 아까 { $first }이(가) 당한 거 있잖아요? 그거 저예요. 세상에!

said-intend-1 = 가까이 와 봐요. 저 { $term }(-ㄹ) 거예요!
said-intend-2 = 예고 나가요. 저는 { $term }(-으)려고요! 주파수 고정!
said-intend-3 = 아, 못 참겠다. 저 { $term }(-ㄹ) 생각인 거 있죠!

said-advise-1 = 사연 잘 들었어요. 저라면 { $term }(-)겠어요.
said-advise-2 = 어머, 저한테 상담하는 거예요? { $term }(-)는 건 어때요?
said-advise-3 = { $term }(-으)시는 게 좋겠어요! 청취자분한테도 그렇게 말했을 거예요.

act-undecided-1 = 아, 아직 몰라요! 두근두근하지 않아요?
act-undecided-2 = 계속 왔다 갔다 해요. 그 마음 알죠?
act-undecided-3 = 이 노래 끝나고 물어봐 줄래요? 아직 못 정했거든요!

act-justify-1 = 그냥 그게 제일 좋아 보였어요. 그럴 때 있잖아요?
act-justify-2 = 생각하고 또 생각하다가 그렇게 된 거예요!
act-justify-3 = 솔직히요? 맞겠다 싶었어요. 뒷얘기가 없어서 저도 아쉽네요.

act-report-allies-1 = 누가 손잡았게요? 글쎄, { $first }하고 { $second }(이)래요!
act-report-allies-2 = 이거 들으면 놀랄걸요. { $first }이(가) { $second }과(와) 한편인 거 있죠.
act-report-allies-3 = 듀엣 소식이에요. { $first }과(와) { $second }, 둘이 연합이에요.

act-report-target-1 = 저한테 들었다고 하지 마요. { $first }이(가) { $second } 찍으려고 한대요.
act-report-target-2 = 놀라지 말고 들어요. { $first }이(가) { $second }을(를) 지목할 거래요, 글쎄.
act-report-target-3 = 따끈한 사연이에요. { $first }이(가) 노리는 사람이 { $second }(이)래요!

said-quote-1 = 글쎄 { $seat }이(가) { $term }(-)겠다고 약속한 거 있죠!
said-quote-2 = { $seat }이(가) 저한테 뭘 약속했게요? { $term }(-)겠대요!
said-quote-3 = 다시 듣기로 틀어 드려요. { $seat }이(가) { $term }(-)겠다고 약속했답니다.

act-believe-1 = 어머머! 말해 줘서 너무 고마워요.
act-believe-2 = 오늘의 베스트 사연이에요. 잘 들었어요!
act-believe-3 = 진짜요? 세상에, 좋은 거 알았네요.

act-doubt-1 = 사실이면 참 재밌겠는데, 안 믿겨요.
act-doubt-2 = 지어낸 사연 많이 받아 봤거든요. 좀 그 느낌인데요.
act-doubt-3 = 에이, 누가 그래요? 아닌 것 같은데.

act-agree-1 = 맞아요, 맞아요! 저도 딱 그 말 하려고 했어요.
act-agree-2 = 우리 주파수 통했네요. 같은 생각이에요.
act-agree-3 = 그쵸, 그쵸? 제 말이요.
act-agree-4 = 어쩜, 완전 공감이에요. 더 얘기해 봐요.

act-disagree-1 = 아니에요. 저는 전혀 그렇게 안 봐요.
act-disagree-2 = 사연은 고마운데요, 저는 반대예요.
act-disagree-3 = 그래요? 근데 저는 딱 거꾸로 생각하거든요.

act-accuse-1 = 이건 귓속말로 안 할게요. { $first } 믿으면 안 돼요!
act-accuse-2 = 볼륨 좀 높여 주세요. { $first }은(는) 믿을 사람이 못 돼요.
act-accuse-3 = 제가 진짜 할 말이 많은데요, { $first }은(는) 믿으면 큰일 나요.

act-protest-1 = 저한테 그런 거예요? 어머, 이건 소문내야겠다!
act-protest-2 = 저 방금 헉 소리 났잖아요. 어떻게 저한테요?
act-protest-3 = 세상에! 저한테 한 일, 오늘 밤 첫 사연이에요.

act-deny-1 = 어머, 누가 그래요? 사실 아니에요!
act-deny-2 = 저 소문 좋아하는데요, 그건 헛소문이에요.
act-deny-3 = 아니에요, 아니에요. 그거 지어낸 사연이에요.

act-admit-1 = 아, 맞아요, 저예요. 소문 참 빠르네요.
act-admit-2 = 네, 그 사연의 주인공이 저예요. 제가 했어요.
act-admit-3 = 사실이에요, 제가 그랬어요. 아, 얼굴 뜨거워.

act-condemn-1 = { $first }이(가) 그러는 거 눈에 선해요.
act-condemn-2 = { $first }이(가) 그랬대요? 어쩐지, 그럴 것 같더라니까요.
act-condemn-3 = { $first } 사연, 제가 듣기엔 진짜예요.

act-defend-1 = 에이, { $first }은(는) 아니에요. 그 얘긴 안 믿어요.
act-defend-2 = 저 스캔들 좋아하지만, { $first }은(는) 그럴 사람 아니에요.
act-defend-3 = 혼선된 거 아니에요? { $first }이(가) 그랬을 것 같진 않아요.

act-apologise-1 = 아, 미안해요. 마음이 너무 안 좋아요, 진짜로.
act-apologise-2 = 다음 곡은 제가 띄울게요. 제목은 ‘미안해요’.
act-apologise-3 = 이번만은 짧게 말할게요. 정말 미안해요.

act-forgive-1 = 아유, 이리 와요. 용서할게요. 저 화해하는 얘기에 약해요.
act-forgive-2 = 좋아요, 다음 곡으로 넘어가요. 새로 시작해요.
act-forgive-3 = 알았어요, 풀어요. 말 안 하고 지내는 게 더 힘들어요.

act-resent-1 = 미안하단 말로는 안 돼요. 저 진짜 서운했거든요.
act-resent-2 = 그 노래는 많이 들어 봤어요. 사과로는 부족해요.
act-resent-3 = 사과 한마디로요? 안 되죠. 저 이 얘기 밤새 할 수 있어요.

act-thank-1 = 고마워요! 이 미담은 널리 알려야겠어요.
act-thank-2 = 고마워요. 다음 곡은 통째로 바칠게요.
act-thank-3 = 저한테요? 고마워서 말문이 막혀요. 아주 잠깐만요.

act-reassure-1 = 아유, 아무것도 아니에요.
act-reassure-2 = 그런 걸로 잠 설치지 마요. 밤새우는 건 제 일이에요.
act-reassure-3 = 에이, 됐어요. 그럴 시간에 재밌는 얘기나 해 줘요.

act-introduce-1 = 너무 반가워요! 궁금한 게 벌써 백 개예요.
act-introduce-2 = 어머, 첫 사연이네요! 만나서 반가워요.
act-introduce-3 = 반가워요! 저 말 많으면 끊어 주세요. 성공한 사람은 없지만요.

act-greet-1 = 안녕하세요! 뭐 재밌는 얘기 없어요?
act-greet-2 = 여보세요, 연결됐어요. 안녕하세요!
act-greet-3 = 왔어요? 여기 제 옆에 앉아요.
act-greet-4 = 안녕하세요. 마침 수다 떨고 싶었는데.

act-flatter-1 = 이 말은 꼭 해야겠어요. 진짜 너무 잘해요.
act-flatter-2 = 어쩜 그렇게 잘해요? 특집 방송 해도 되겠어요.
act-flatter-3 = 게임 잘하네요. 비결이 뭐예요?

act-chat-1 = 여기 참 재밌지 않아요? 사연 없는 사람이 없어요.
act-chat-2 = 아, 이렇게 해 뜰 때까지 떠들고 싶어요.
act-chat-3 = 이 게임, 웬만한 라디오 사연보다 재밌다니까요.
act-chat-4 = 사람 구경하다가 게임하는 걸 자꾸 까먹어요.

act-puzzled-1 = 전화가 끊겨서 들려요! 연합이나 거래, 다른 사람 얘기로 다시 해 줄래요?
act-puzzled-2 = 어머, 못 알아들었어요. 연합, 거래, 아니면 제가 좋아하는 남 얘기 어때요?
act-puzzled-3 = 네? 뭐라고요? 연합이든 거래든 누구 얘기든, 그런 걸로 해 줘요.
act-puzzled-4 = 제가 말을 놓칠 때가 다 있네요. 연합, 거래, 다른 사람 얘기 중에 뭐예요?

act-ask-confirmation-1 = 진심이에요? 확정해 주면 바로 대답할게요.
act-ask-confirmation-2 = 사연이 아직 접수 전이에요. 확정해 주면 답할게요.
act-ask-confirmation-3 = 궁금하게만 하지 말고요! 확정부터 해 줘야 대답하죠.

act-confident-1 = 저 이거 잘해요. 소문내도 돼요!
act-confident-2 = 제 애창곡이 나왔네요. 이 게임 자신 있어요!
act-confident-3 = 자랑 조금만 해도 돼요? 이거 완전 제 게임이에요.

act-nervous-1 = 어떡해, 저 이런 거 진짜 못해요. 소문내지 마요.
act-nervous-2 = 이건 영 자신 없는데, 노래 듣고 오면 안 될까요?
act-nervous-3 = 저 자신 없으면 말 많아지거든요. 지금이 딱 그래요.

act-celebrate-1 = 저 이겼어요! 누구한테 먼저 말하죠?
act-celebrate-2 = 청취자 여러분, 여러분의 DJ가 이겼어요!
act-celebrate-3 = 들었어요? 제가 이겼대요, 제가요!

act-lament-1 = 아, 망했어요. 누가 슬픈 노래 좀 틀어 줘요.
act-lament-2 = 오늘의 눈물 사연은 저네요.
act-lament-3 = 완전히 망쳤어요. 다들 이 얘기 할 거죠?

act-challenge-1 = 우리 둘뿐이네요! 잘하는 사람이 이기고, 끝나면 수다 떨어요.
act-challenge-2 = 잘해 봐요! 두고두고 얘기할 승부로요.
act-challenge-3 = 온에어 불 들어왔어요. 멋지게 겨뤄 봐요!

act-concede-1 = 와, 잘하네요! 어떻게 한 건지 꼭 얘기해 줘요.
act-concede-2 = 제가 졌어요. 엔딩 곡은 승자에게 바칠게요.
act-concede-3 = 진짜 잘했어요. 이 얘기 몇 년은 하고 다닐 것 같아요.

act-farewell-1 = 오늘 방송은 여기까지예요. 다들 행운을 빌어요. 뒷얘기는 꼭 사연으로 보내 줘요!

said-offer-1 = 있잖아요, 제가 { $give }(-ㄹ) 테니까 { $take }(-)겠다고 약속해 줄래요?
said-offer-2 = 우리끼리 거래 하나 해요. { $take }(-으)면 저는 { $give }(-ㄹ)게요. 어때요?
said-offer-3 = 저는 { $give }(-)고, 그쪽은 { $take }(-)는 거예요! 신청곡 맞교환처럼요.
said-offer-4 = 생각해 봤는데요, { $take }(-)겠다고 약속해 주면 저도 { $give }(-ㄹ)게요. 괜찮죠?

said-request-1 = 쪼그만 부탁 하나만요. { $take }(-)겠다고 해 주면 안 될까요?
said-request-2 = 오늘은 DJ가 신청할게요. 혹시 { $take }(-ㄹ) 수 있어요?
said-request-3 = 있잖아요, 저랑 약속 하나 해요. { $take }(-)는 거예요, 네?

said-counter-1 = 아니면요, 아니면요! 저는 { $give }(-)고, 그쪽은 { $take }(-으)면 어때요?
said-counter-2 = 조건을 살짝 바꿔 볼게요. { $take }(-으)면 저는 { $give }(-ㄹ)게요!
said-counter-3 = 음, 그거 말고 들어 봐요. 제가 { $give }(-ㄹ)게요. 대신 그쪽은 { $take }(-)는 거예요.

said-promise-1 = { $give }(-ㄹ)게요. 새끼손가락 걸고 약속해요.
said-promise-2 = 생방송으로 약속할게요. 저 { $give }(-ㄹ) 거예요!
said-promise-3 = { $give }(-)겠다고 약속해요. 소문내도 괜찮아요.

said-accept-1 = 어머, 좋아요, 거래해요! 두근거리지 않아요?
said-accept-2 = 듣던 중 반가운 사연이네요. 그렇게 할게요!
said-accept-3 = 아유, 좋아요. 우리 거래한 거예요!
said-accept-4 = 네, 네, 할게요! 저 이런 거래 너무 좋아요.

said-refuse-1 = 아, 이런 말 하기 싫은데. 그 거래는 안 할래요.
said-refuse-2 = 사연은 고맙지만, 이번 거래는 거절이에요.
said-refuse-3 = 음, 그건 안 받을래요. 얘기는 즐거웠어요!
said-refuse-4 = 솔직히 말해도 돼요? 안 할래요. 삐치지 마요.

said-tell-1 = 이번엔 제 사연이에요. 어디 가서 말하면 안 돼요. { $fact }.
said-tell-2 = 마이크 껐으니까 고백할게요. { $fact }.
said-tell-3 = 아, 더는 못 참겠어요. 우리끼리만 아는 거예요, 네? { $fact }.
said-tell-4 = 귀 좀 대 봐요. 한 분만을 위한 방송이에요. { $fact }.

said-no-loans-1 = 빌려주는 건 안 해요. 그러다 틀어진 사연을 너무 많이 읽어서요.
said-no-loans-2 = 귀는 빌려드려도 가넷은 안 빌려드려요.
said-no-loans-3 = 미안해요, 외상은 안 돼요! 꼭 울면서 끝나더라고요.

said-promised-elsewhere-1 = 벌써 딴 사람이랑 약속했는데. 누군지 궁금하죠?
said-promised-elsewhere-2 = 먼저 연결된 분이 있어서요. 약속해 버렸어요.
said-promised-elsewhere-3 = 그게요, 좀 난처한데, 다른 분한테 약속을 했거든요.

said-price-1 = 지금 가넷 { $garnets }개 주시면 해 드리죠.
said-price-2 = 가넷 { $garnets }개 먼저 주면 할게요. 협찬은 선불이거든요.
said-price-3 = 귓속말로 할게요. 지금 가넷 { $garnets }개만 주면 해 줄게요.

said-nearly-1 = 아, 거의 넘어갈 뻔했어요! 쪼끔만 더요.
said-nearly-2 = 조건 볼륨을 한 칸만 더 올려 줘요.
said-nearly-3 = 솔깃하긴 한데요, 뭐 하나만 더 얹어 주면 안 돼요?

said-no-use-1 = 얘기는 좋은데, 제가 얻는 대목이 없네요.
said-no-use-2 = 제 몫은 언제 나오나 했는데 끝까지 안 나오네요.
said-no-use-3 = 근데 그거, 저한테는 좋을 게 없지 않아요?

because-betrayed-1 = 글쎄 { $seat }이(가) 저한테 한 말을 뒤집은 거 있죠.
because-betrayed-2 = { $seat } 말을 믿었다가 눈물의 사연이 됐거든요.

because-grudge-1 = { $seat }이(가) 먼저 저를 건드렸잖아요. 아직도 서운해요.
because-grudge-2 = 시작을 누가 했게요? { $seat }이(가) 먼저 저를 노렸다니까요.

because-two-faced-1 = { $seat }이(가) 똑같은 약속을 여러 명한테 띄웠더라고요!
because-two-faced-2 = 알고 보니 { $seat }이(가) 같은 약속을 딴 데서도 했대요. 세상에.

because-hunted-1 = { $seat }이(가) 저를 찍을 거라는 얘기가 귀에 들어왔거든요.
because-hunted-2 = 제 귀가 좀 밝잖아요. { $seat }이(가) 저를 노린대요.

because-hearsay-1 = { $seat } 얘기를 들었는데요, 어휴, 좋은 얘기가 아니에요.
because-hearsay-2 = { $seat }에 대한 사연이 왔는데, 팬레터는 아니었어요.

because-rival-1 = { $seat }은(는) 다른 채널이잖아요. 저쪽 편이요.
because-rival-2 = 그게, { $seat }은(는) 저쪽 사람들이랑 한편이거든요.

because-agreed-1 = 우리 연합끼리 속닥속닥하다가 { $seat }(으)로 정했어요.
because-agreed-2 = 우리 편에서 얘기해 봤는데, { $seat } 이름으로 모이더라고요.

because-strong-1 = { $seat }은(는) 너무 잘하잖아요. 자꾸 차트 1위인데 그냥 둘 수가 없어요.
because-strong-2 = 솔직히 { $seat } 너무 잘해서 무서워요. 남겨 두면 큰일 나요.

because-beatable-1 = 이런 말 좀 그런데, { $seat }은(는) 제가 이길 것 같거든요.
because-beatable-2 = 작게 말할게요. { $seat }(이)라면 해볼 만해요.

because-rich-1 = { $seat } 가넷 많잖아요. 고백하자면 탐나요.
because-rich-2 = { $seat }의 가넷이 밤마다 눈에 아른거려요.

because-stranger-1 = 저 전봇대랑도 떠드는데, { $seat }과(와)는 얘기를 거의 못 했어요.
because-stranger-2 = { $seat }한테서는 사연이 통 안 와요. 거의 모르는 사이예요.

because-instinct-1 = { $seat }은(는) 뭐라 말은 못 하겠는데, 좀 그래요.
because-instinct-2 = { $seat }과(와)는 왠지 주파수가 안 맞아요.

because-forced-1 = 그럼 어떡해요. 정말 그 길밖에 없었다니까요.
because-forced-2 = 틀 수 있는 곡이 그거 하나였어요. 어쩔 수 없었죠.

because-gain-1 = 이득이었거든요. 비밀인데, 저도 이기고 싶어요.
because-gain-2 = 저한테 좋은 일이었잖아요. 수다만 떨러 온 건 아니에요.

because-ally-1 = { $seat }은(는) 제 짝꿍 DJ잖아요. 연합이요!
because-ally-2 = 아, { $seat }과(와) 저는 한편이거든요. 보통 사이가 아니에요.

because-owed-1 = { $seat }이(가) 저한테 얼마나 잘해 줬는데요. 갚아야죠.
because-owed-2 = { $seat }한테 신세 진 게 있어요. 그게 또 훈훈한 사연이에요.

because-promised-1 = 제가 약속을 했거든요. 이 입으로요.
because-promised-2 = 약속했잖아요. 생방송은 못 물러요.

because-trusted-1 = { $seat }이(가) 한 말은 다 진짜였어요. 제가 또 알아보잖아요.
because-trusted-2 = { $seat }은(는) 저한테 거짓말한 적이 없어요. 귀하지 않아요?

because-liked-1 = 저 { $seat } 너무 좋아하잖아요. 티 나요?
because-liked-2 = { $seat } 목소리는 밤새 들어도 좋거든요.

because-underdog-1 = { $seat }한테도 노래 한 곡 띄워 줄 사람은 있어야죠.
because-underdog-2 = { $seat } 생각하면 짠해서요. 누구라도 챙겨야죠.

because-taken-1 = 저 벌써 같은 편이 있거든요. 고정 게스트들이요.
because-taken-2 = 사실 저 만나는 사람들 있어요. 게임에서요.

because-unproven-1 = { $seat }이(가) 저를 도와줬다는 사연은 아직 없거든요.
because-unproven-2 = { $seat }이(가) 뭐 하나 해 주려나 했는데, 아직 소식이 없네요.

because-company-1 = { $seat } 옆에 있는 사람이요, 어휴, 말하자면 길어요.
because-company-2 = { $seat }이(가) 같이 속닥거리는 사람이 영 찜찜해요.

word-you = { $name } 님
word-your = { $name } 님의
