name = 베릴
calling = 아이돌 가수
about = 연습실에서 근성을 다진 스물한 살 아이돌입니다. 귓속말 하나에도 눈이 동그래집니다.

act-ally-1 = 저랑 연합해요, 네? 우리 진짜 잘 맞을 것 같아요!
act-ally-2 = 우리 유닛 결성해요! 저랑 연합, 어때요?
act-ally-3 = 후, 떨린다. 저기, 저랑 연합해 줄래요?
act-ally-4 = 잠깐만요, 잠깐만요! 저랑 연합 안 할래요?

act-join-1 = 진짜요? 저요? 할래요, 연합할래요!
act-join-2 = 와, 연합 좋아요! 데뷔조 붙은 기분이에요!
act-join-3 = 네네네! 연합해요! 저 진짜 열심히 할게요!

act-rebuff-1 = 으아, 거절 진짜 못 하는데! 그래도 연합은 안 할래요.
act-rebuff-2 = 헉, 연합이요? 죄송해요, 그건 안 되겠어요!
act-rebuff-3 = 이 팀으로는 데뷔 못 하겠어요. 연합은 패스요!
act-rebuff-4 = 연합은 안 해요! 그렇게 쳐다봐도 안 돼요!

act-leave-1 = 저 이 연합 나갈래요. 안 울 거예요!
act-leave-2 = 중대 발표예요. 저 탈퇴해요! 아, 그룹 말고 이 연합이요.
act-leave-3 = 심장 터질 것 같은데 말할게요. 저 연합에서 빠져요.

act-welcome-1 = 꺄, { $first }이(가) 우리 편이라니! 너무 좋아요!
act-welcome-2 = 새 멤버 { $first }! 다들 소리 질러요!
act-welcome-3 = 대박, { $first }이(가) 왔어요! 완전 환영해요!

act-propose-plan-1 = 저요, 저요! 저 작전 생각났어요!
act-propose-plan-2 = 자, 작전 동선 알려 드릴게요! 집중!
act-propose-plan-3 = 놀라지 마세요. 저 작전 있어요!
act-propose-plan-4 = 헐, 저 방금 소름 돋았어요. 이 작전 들어 봐요!

act-follow-plan-1 = 와, 천재 아니에요? 그 작전 저도 할래요!
act-follow-plan-2 = 작전대로 할게요! 저 안무 진짜 빨리 외워요.
act-follow-plan-3 = 우와, 진짜 작전이다! 저도요, 저도 끼워 줘요!
act-follow-plan-4 = 넵! 작전대로 갈게요, 파이팅!

act-reject-plan-1 = 으앗, 그 작전은 저 안 할래요.
act-reject-plan-2 = 이번 무대는 쉴게요. 작전은 저 빼고 해요!
act-reject-plan-3 = 죄송한데 저 그 작전 빠질래요. 진짜로요!

act-ask-side-1 = 근데 누구랑 한편이에요? 알려 줘요, 네?
act-ask-side-2 = 그쪽 팀은 멤버가 누구누구예요?
act-ask-side-3 = 저 너무 궁금해요! 누구랑 손잡았어요?

act-ask-target-1 = 무서운 거 물어봐도 돼요? 데스매치 누구 보낼 거예요?
act-ask-target-2 = 살짝만 말해 줘요. 데스매치에 누구 찍을 거예요?
act-ask-target-3 = 저 마음의 준비 됐어요. 데스매치, 누구 생각해요?

act-ask-backing-1 = 원픽이 누구예요? 누구 밀어요?
act-ask-backing-2 = 궁금해요! 누구 밀어줄 거예요?
act-ask-backing-3 = 솔직히, 솔직히! 누구 편 들어 줄 거예요?

act-ask-secret-1 = 헉, 뭐 아는 거 있어요? 저도 알려 줘요!
act-ask-secret-2 = 스포 조금만요! 뭐 알고 있어요?
act-ask-secret-3 = 저 비밀 얘기 완전 좋아해요! 아는 거 있어요?

act-ask-why-1 = 네? 아니, 왜 그런 거예요?
act-ask-why-2 = 저 진짜 깜짝 놀랐잖아요! 왜 그랬어요?
act-ask-why-3 = 잠깐, 저 보고 말해 줘요. 이유가 뭐예요?

act-ask-plan-1 = 우리 어떡해요? 작전 있어요?
act-ask-plan-2 = 동선 좀 알려 줘요! 작전이 어떻게 돼요?
act-ask-plan-3 = 저 준비됐어요! 작전만 말해 줘요!

act-ask-about-1 = 있잖아요, { $first } 어떤 것 같아요?
act-ask-about-2 = { $first }에 대한 솔직 후기! 하나, 둘, 셋!
act-ask-about-3 = 완전 궁금한데, { $first } 보면 무슨 생각 들어요?

act-allied-with-1 = 저 { $first }(이)랑 한편이에요! 좋겠죠?
act-allied-with-2 = 저희 멤버요? { $first }하고 저예요!
act-allied-with-3 = 아, 저는 { $first }(이)랑 손잡았어요! 헤헤.

act-alone-1 = 저 혼자예요! 솔로 활동 중이에요!
act-alone-2 = 저 연합 없어요! 완전 혼자예요!
act-alone-3 = 혼자예요! 괜찮아요, 저 씩씩해요.

act-target-1 = 으, 어떡해! 저는 데스매치에 { $first } 보낼래요.
act-target-2 = 데스매치는 { $first }(이)요. 헉, 말해 버렸다!
act-target-3 = 저도 독할 땐 독해요. 데스매치엔 { $first } 보내고 싶어요.
act-target-4 = 데스매치 무대에는 { $first }을(를) 세우고 싶어요.

act-back-1 = 제 원픽은 { $first }! 응원봉 들고 밀 거예요!
act-back-2 = 저는 { $first } 밀어요! 완전 팍팍!
act-back-3 = 저 { $first } 밀어줄 거예요! 아자!

act-praise-1 = 저 { $first } 진짜진짜 믿어요!
act-praise-2 = { $first }한테는 폰 비번도 알려 줄 수 있어요. 그만큼 믿어요!
act-praise-3 = { $first }은(는) 찐이에요! 완전 믿음 가요!
act-praise-4 = { $first }은(는) 우리 멤버들만큼 믿어요!

act-warn-of-1 = 저 { $first } 못 믿겠어요. 제가 이 정도면 심각한 거예요!
act-warn-of-2 = 헉, { $first }(이)요? 하나도 못 믿겠어요!
act-warn-of-3 = { $first }은(는) 말이 립싱크 같아요. 믿음이 안 가요!
act-warn-of-4 = 이런 말 해도 되나? 저 { $first }은(는) 안 믿어요.

act-unsure-of-1 = 음, { $first }은(는) 생각이 자꾸 왔다 갔다 해요!
act-unsure-of-2 = { $first }은(는) 아직 티저만 본 느낌? 모르겠어요!
act-unsure-of-3 = { $first }은(는) 믿어도 되나? 안 되나? 으, 아직 모르겠어요!

act-withhold-1 = 안 돼요! 입에 지퍼 채웠어요!
act-withhold-2 = 그건 스포 금지예요! 말 안 할래요.
act-withhold-3 = 으아, 묻지 마요! 비밀이에요, 비밀!

act-shrug-1 = 엥? 저 말할 게 진짜 없어요!
act-shrug-2 = 저도 뭐가 있으면 좋겠어요! 근데 없어요.
act-shrug-3 = 얘기할 게 없는데 어떡하죠? 이거 통편집이겠다.

act-spared-1 = 제가 { $first } 살렸어요! 아, 심장이야!
act-spared-2 = 저 { $first } 살리기로 했어요! 완전 뿌듯해요!
act-spared-3 = { $first }은(는) 앙코르 가야죠! 제가 살렸어요!

act-sent-1 = 데스매치 상대로 { $first }을(를) 골랐어요. 저 손 떨리는 것 봐요!
act-sent-2 = 네, 제가 데스매치 상대로 { $first }을(를) 찍었어요. 제가요!
act-sent-3 = 데스매치 상대로 { $first }을(를) 골랐어요. 저 안 울어요.
act-sent-4 = 데스매치 무대에 { $first } 이름 불렀어요. 저도 할 땐 해요!

act-failed-1 = 저 { $first }(이)랑 한 약속 어겼어요. 으, 어떡해!
act-failed-2 = { $first }한테 약속해 놓고 안 지켰어요. 변명 안 할게요.
act-failed-3 = 저 고백할게요! { $first }한테 한 약속, 못 지켰어요.

act-hurt-1 = 으아, 그 게임에서 제가 { $first } 공격했어요!
act-hurt-2 = 맞아요, 맞아요! 아까 { $first }한테 못되게 굴었어요!
act-hurt-3 = { $first }이(가) 당한 거요? 그거 저예요!

said-intend-1 = 스포 하나! 저 { $term }(-ㄹ) 거예요!
said-intend-2 = 있잖아요, 있잖아요! 저 { $term }(-으)려고요!
said-intend-3 = 저 { $term }(-ㄹ)래요! 동선 다 짰어요!

said-advise-1 = 저요, 저요! { $term }(-)는 거 완전 추천해요!
said-advise-2 = 헉, 저한테 묻는 거예요? 저라면 { $term }(-ㄹ)래요!
said-advise-3 = 심호흡하고, { $term }(-으)면 돼요! 파이팅!

act-undecided-1 = 으아, 아직 몰라요! 진짜 몰라요!
act-undecided-2 = 잠깐, 잠깐만요! 생각 중이에요!
act-undecided-3 = 머리가 하얘요! 가사 까먹었을 때처럼요!

act-justify-1 = 그게 제일 좋아 보였어요! 진짜, 진짜로요!
act-justify-2 = 엄청 고민해서 나온 게 그거예요!
act-justify-3 = 이거다 싶어서 풀 파워로 갔어요!

act-report-allies-1 = 대박, 대박! { $first }(이)랑 { $second }, 한편이에요!
act-report-allies-2 = 비밀 유닛이에요! { $first }이(가) { $second }(이)랑 손잡았어요!
act-report-allies-3 = 그거 알아요? { $first }하고 { $second }, 같은 편이에요!

act-report-target-1 = 어떡해요! { $first }이(가) { $second } 찍으려고 해요!
act-report-target-2 = 이거 스포인데요, { $first }이(가) { $second } 지목할 생각이에요!
act-report-target-3 = 완전 소름! { $first }이(가) { $second }을(를) 지목하려나 봐요!

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 저랑 약속했단 말이에요!
said-quote-2 = 저 { $seat }한테 약속받았어요! { $term }(-)겠대요!
said-quote-3 = 들어 봐요! { $seat }이(가) { $term }(-)겠다고 했어요, 진짜로요!

act-believe-1 = 헐, 진짜요? 말해 줘서 너무 고마워요!
act-believe-2 = 와, 소름! 이거 완전 꿀정보예요!
act-believe-3 = 대박! 가사처럼 달달 외워 둘게요!

act-doubt-1 = 에이, 그건 저도 안 믿어요!
act-doubt-2 = 이거 깜짝 카메라죠? 못 믿겠어요!
act-doubt-3 = 네? 설마요! 그건 좀 아닌 것 같은데요?

act-agree-1 = 맞아요, 맞아요! 그거예요!
act-agree-2 = 헐, 저도 그렇게 생각해요!
act-agree-3 = 찬성이요! 우리 화음 딱 맞네요!
act-agree-4 = 완전 동의해요! 두 손 들고 찬성이에요!

act-disagree-1 = 엥? 저는 완전 반대인데요!
act-disagree-2 = 방금 그건 음이탈 같아요. 저는 반대요!
act-disagree-3 = 저기, 손 들어도 돼요? 저는 아니라고 생각해요!

act-accuse-1 = 저 진짜 충격받았어요! { $first } 믿으면 안 돼요!
act-accuse-2 = 마이크 좀 주세요. { $first }은(는) 믿을 사람 아니에요!
act-accuse-3 = 저 웃고만 있지 않을 거예요. { $first }은(는) 못 믿을 사람이에요!

act-protest-1 = 헐! 지금 저한테 그런 거예요?
act-protest-2 = 아야, 아야! 너무해요, 진짜!
act-protest-3 = 와, 와! 저 이거 절대 안 잊을 거예요!

act-deny-1 = 네? 아니에요! 진짜 아니에요!
act-deny-2 = 공식 입장 낼게요. 사실무근이에요!
act-deny-3 = 제가요? 와, 억울해! 절대 아니에요!

act-admit-1 = 으아, 맞아요! 저예요, 저!
act-admit-2 = 제가 했어요. 매니저님 뒤에 안 숨을게요.
act-admit-3 = 네, 제가 한 거 맞아요. 아, 얼굴 뜨거워!

act-condemn-1 = 헐, { $first }이(가) 그랬어요? 어쩐지!
act-condemn-2 = 와, 그 말 맞는 것 같아요. { $first } 완전 실망이에요!
act-condemn-3 = 저 그 말 믿어요! { $first }은(는) 어떻게 그럴 수가 있어요?

act-defend-1 = 말도 안 돼요! { $first }이(가) 그럴 리가요!
act-defend-2 = 그거 루머예요! { $first }은(는) 안 그랬을 거예요!
act-defend-3 = { $first }한테 왜 그래요! 저 그 말은 안 믿어요!

act-apologise-1 = 미안해요! 진짜진짜 미안해요!
act-apologise-2 = 죄송해요! 자필 사과문이라도 쓸게요!
act-apologise-3 = 으, 어떡해. 제가 잘못했어요!

act-forgive-1 = 아, 진짜! 알았어요, 용서할게요!
act-forgive-2 = 좋아요, 화해! 처음부터 다시 맞춰 봐요!
act-forgive-3 = 그러지 마요, 눈물 나잖아요! 우리 다시 잘 지내요.

act-resent-1 = 아니요. 저 진짜 상처받았어요. 사과로는 안 돼요.
act-resent-2 = 저 착해도 그 정도는 아니거든요? 용서 못 해요!
act-resent-3 = 미안하다면 다예요? 저 아직 화났어요!

act-thank-1 = 저한테요? 진짜요? 고마워요, 고마워요!
act-thank-2 = 감사해요! 수상 소감에서 꼭 이름 부르고 싶어요!
act-thank-3 = 저 울 것 같아요ㅠㅠ 너무 고마워요!

act-reassure-1 = 에이, 뭘요! 완전 괜찮아요!
act-reassure-2 = 아니에요, 아니에요! 신경 쓰지 마요!
act-reassure-3 = 그런 말 안 해도 돼요! 자, 손하트!

act-introduce-1 = 둘, 셋! 안녕하세요, 베릴이에요! 잘 부탁드려요!
act-introduce-2 = 와, 저 진짜 여기 왔네요! 너무 반가워요!
act-introduce-3 = 반가워요! 떨리는데 너무 신나요!

act-greet-1 = 안녕, 안녕하세요!
act-greet-2 = 앗, 깜짝이야! 안녕하세요!
act-greet-3 = 와, 안녕하세요! 양손 인사 받아요!
act-greet-4 = 아, 아, 마이크 테스트! 안녕하세요!

act-flatter-1 = 우와, 왜 이렇게 잘해요?
act-flatter-2 = 너무 잘해요! 저 입덕할 것 같아요!
act-flatter-3 = 게임 진짜 잘해요! 완전 멋있어요!

act-chat-1 = 여기 진짜 장난 아니에요! 심장이 못 버텨요!
act-chat-2 = 이거 생방송보다 더 떨려요!
act-chat-3 = 머리 쓰니까 배고파요! 떡볶이 먹고 싶다.
act-chat-4 = 너무 재밌어요! 근데 무서워요! 근데 재밌어요!

act-puzzled-1 = 네? 저 못 알아들었어요! 연합이나 거래, 다른 사람 얘기 해요!
act-puzzled-2 = 잠깐, 무슨 뜻이에요? 연합, 거래, 다른 사람 얘기는 할 수 있어요!
act-puzzled-3 = 그건 리허설에 없었는데! 연합이나 거래, 여기 사람들 얘기로 물어봐 줘요!
act-puzzled-4 = 앗, 머리가 하얘졌어요! 연합, 거래, 다른 플레이어 얘기면 알아들어요!

act-ask-confirmation-1 = 헉, 진짜예요? 확정해 주면 대답할게요!
act-ask-confirmation-2 = 방금 리허설이에요, 본방이에요? 확정하면 답할게요!
act-ask-confirmation-3 = 진심이면 확정 꾹 눌러 줘요! 그럼 바로 답할게요!

act-confident-1 = 어? 저 이거 잘해요! 진짜로요!
act-confident-2 = 이 게임은 제가 센터예요! 잘 봐요!
act-confident-3 = 아싸, 딱 제 스타일이에요! 저 얕보면 큰일 나요!

act-nervous-1 = 어떡해, 어떡해! 저 이런 거 진짜 못해요!
act-nervous-2 = 연습생 때 이런 건 안 배웠단 말이에요!
act-nervous-3 = 으, 이건 자신 없어요! 그래도 악으로 해 볼게요!

act-celebrate-1 = 제가요? 제가 이겼어요? 꺄아!
act-celebrate-2 = 이겼어요! 앙코르 무대 어디서 해요?
act-celebrate-3 = 엄마, 보고 있어요? 저 이겼어요!

act-lament-1 = 으아, 망했어요! 이거 편집해 주시면 안 돼요?
act-lament-2 = 완전 망쳤어요. 우는 거 아니에요, 조명 때문이에요!
act-lament-3 = 아, 너무 못했어요. 괜찮아, 베릴! 고개 들자!

act-challenge-1 = 우리 후회 없이 해요! 잘하는 사람이 이기는 거예요!
act-challenge-2 = 저 떨려도 무대 체질이에요. 멋지게 붙어 봐요!
act-challenge-3 = 봐주기 없기예요! 좋은 경기 해요, 파이팅!

act-concede-1 = 와, 진짜 잘하네요! 제가 졌어요!
act-concede-2 = 이번 무대 주인공은 그쪽이에요. 박수!
act-concede-3 = 으, 분해요! 그래도 진짜 멋있었어요!

act-farewell-1 = 안 울려고 했는데! 다들 끝까지 파이팅이에요! 지금까지 베릴이었어요!

said-offer-1 = 좋은 생각 났어요! 저는 { $give }(-)고, 그쪽은 { $take }(-)는 거예요! 어때요?
said-offer-2 = { $take }(-으)면 저도 { $give }(-ㄹ)게요! 새끼손가락 걸어요!
said-offer-3 = 우리 콜라보해요! 제가 { $give }(-ㄹ) 테니까, 그쪽은 { $take }(-으)면 돼요!
said-offer-4 = 저 지금 진지해요! { $take }(-)겠다고 약속해 주면 저도 { $give }(-ㄹ)게요!

said-request-1 = { $take }(-)겠다고 해 주면 안 돼요? 네? 네?
said-request-2 = 저 부탁 하나만요! 혹시 { $take }(-ㄹ) 수 있어요?
said-request-3 = 용기 내서 말할게요! 그쪽이 { $take }(-으)면 진짜 좋겠어요!

said-counter-1 = 앗, 스톱, 스톱! 저는 { $give }(-)고, 그쪽은 { $take }(-)는 건 어때요?
said-counter-2 = 살짝 바꿔 볼게요! { $take }(-으)면 저는 { $give }(-ㄹ)게요! 어때요?
said-counter-3 = 저도 흥정할 줄 알거든요? { $take }(-)겠다고 해 줘요. 그럼 저도 { $give }(-ㄹ)게요!

said-promise-1 = { $give }(-ㄹ)게요! 약속! 도장, 복사까지 해요!
said-promise-2 = 제 마이크 걸고 약속해요! { $give }(-ㄹ)게요!
said-promise-3 = 저 { $give }(-ㄹ) 거예요! 꼭 지킬게요, 진짜로요!

said-accept-1 = 좋아요, 콜! 하이파이브!
said-accept-2 = 할래요! 사인 어디에 하면 돼요?
said-accept-3 = 우와, 좋아요! 그 거래 할게요!
said-accept-4 = 거래 성사! 와, 저 방금 좀 어른 같았죠?

said-refuse-1 = 으, 미안해요! 그 거래는 못 해요!
said-refuse-2 = 안 돼요! 그 계약서엔 사인 안 할래요!
said-refuse-3 = 음, 싫어요. 와, 저 거절했어요! 안 할래요!
said-refuse-4 = 저 웃고 있지만 거절이에요!

said-tell-1 = 깜짝 발표예요! 소리 지르면 안 돼요. { $fact }!
said-tell-2 = 쉿, 살짝만 고백할게요. { $fact }!
said-tell-3 = 제 마이크 꺼졌죠? 그럼 말할게요. { $fact }!
said-tell-4 = 으, 입이 근질근질해요! 비밀 하나 공개할게요. { $fact }!

said-no-loans-1 = 빌려주는 건 안 돼요! 엄마한테 혼나요!
said-no-loans-2 = 헉, 외상이요? 저 그런 거 안 해요!
said-no-loans-3 = 매니저님이 외상은 절대 안 된댔어요!

said-promised-elsewhere-1 = 어떡해, 저 벌써 다른 사람이랑 약속했어요!
said-promised-elsewhere-2 = 앗, 스케줄 겹쳐요! 다른 분이랑 선약이 있어요.
said-promised-elsewhere-3 = 안 돼요! 딴 사람이랑 손가락 걸었단 말이에요!

said-price-1 = 지금 가넷 { $garnets }개 주면 할게요! 제 출연료예요!
said-price-2 = 저 세게 나갈게요! 가넷 { $garnets }개 먼저 주면 해 드려요!
said-price-3 = 가넷 { $garnets }개만 지금 주세요! 그럼 바로 할게요!

said-nearly-1 = 아, 아까워요! 쪼끔만 더 주면 안 돼요?
said-nearly-2 = 거의 다 왔어요! 딱 반 키만 올려 줘요!
said-nearly-3 = 저 지금 흔들려요! 조금만 더 써요!

said-no-use-1 = 어? 잠깐만요. 저는 얻는 게 없잖아요!
said-no-use-2 = 제 파트는요? 저한테 좋은 게 하나도 없어요!
said-no-use-3 = 두 번 생각해 봤는데 저한텐 도움이 안 돼요!

because-betrayed-1 = 저 진짜 믿었는데 { $seat }이(가) 약속 깼잖아요!
because-betrayed-2 = { $seat }이(가) 저한테 한 말, 안 지켰단 말이에요!

because-grudge-1 = { $seat }이(가) 먼저 저 건드렸어요! 저도 가만 안 있어요!
because-grudge-2 = { $seat }이(가) 먼저 공격했잖아요! 얼마나 놀랐는데요!

because-two-faced-1 = { $seat }이(가) 똑같은 약속을 여기저기 했어요! 말이 돼요?
because-two-faced-2 = { $seat }이(가) 같은 약속을 포토카드처럼 뿌렸잖아요!

because-hunted-1 = { $seat }이(가) 저 찍는대요! 저를요!
because-hunted-2 = { $seat }이(가) 저 지목할 거래요! 듣고 기절할 뻔했어요!

because-hearsay-1 = { $seat } 얘기 들었는데 완전 충격이었어요!
because-hearsay-2 = { $seat }에 대해 안 좋은 소문이 있대요! 세상에!

because-rival-1 = { $seat }은(는) 라이벌 그룹이잖아요!
because-rival-2 = 아니, { $seat }은(는) 저쪽 팀이란 말이에요!

because-agreed-1 = 우리 연합끼리 { $seat }(으)로 하자고 했어요!
because-agreed-2 = 멤버 회의에서 { $seat }(으)로 결정 났어요!

because-strong-1 = { $seat } 너무 잘해요! 계속 있으면 무섭단 말이에요!
because-strong-2 = { $seat }이(가) 남아 있으면 1위는 꿈도 못 꿔요!

because-beatable-1 = 솔직히요? 저 { $seat }은(는) 이길 것 같아요!
because-beatable-2 = { $seat }(이)랑 일대일이면 자신 있어요! 저 은근 세요!

because-rich-1 = { $seat } 가넷이 너무 반짝거려요! 갖고 싶어요!
because-rich-2 = { $seat } 가넷에 자꾸 눈이 가요! 탐난단 말이에요!

because-stranger-1 = 저 { $seat }(이)랑 얘기도 거의 못 해 봤어요!
because-stranger-2 = { $seat }(이)랑은 아직 대기실에서 인사만 하는 사이 같아요!

because-instinct-1 = { $seat }만 보면 왠지 싸해요!
because-instinct-2 = { $seat }(이)랑은 이상하게 박자가 안 맞아요!

because-forced-1 = 진짜 어쩔 수가 없었단 말이에요!
because-forced-2 = 아무리 찾아도 다른 길이 없었어요!

because-gain-1 = 저한테 이득이었어요! 저도 이기러 왔거든요?
because-gain-2 = 그게 유리했어요! 저 웃으러만 나온 거 아니에요!

because-ally-1 = { $seat }은(는) 우리 연합 멤버잖아요!
because-ally-2 = 저 { $seat }(이)랑 연합이에요! 의리가 있죠!

because-owed-1 = { $seat }한테 신세 졌어요! 얼마나 고마웠는데요!
because-owed-2 = { $seat }은(는) 앨범 땡스 투에 써야 할 은인이에요!

because-promised-1 = 약속했단 말이에요! 약속은 약속이에요!
because-promised-2 = 제 입으로 약속했는걸요!

because-trusted-1 = { $seat }은(는) 저한테 진짜 솔직했어요!
because-trusted-2 = { $seat }은(는) 저한테 거짓이 없었어요! 늘 라이브였어요!

because-liked-1 = 저 { $seat } 너무 좋아요!
because-liked-2 = 저 사실 { $seat } 팬이에요! 헤헤.

because-underdog-1 = { $seat }도 응원해 주는 사람이 있어야죠!
because-underdog-2 = { $seat }을(를) 어떻게 그냥 둬요! 저라도 챙겨야죠!

because-taken-1 = 저 이미 소속 그룹이 있어요!
because-taken-2 = 벌써 같이하는 사람들이 있단 말이에요!

because-unproven-1 = 생각해 보니까 { $seat }이(가) 저한테 해 준 게 아직 없어요!
because-unproven-2 = { $seat }은(는) 아직 보여 준 게 없어요! 오디션도 안 봤다고요!

because-company-1 = { $seat }(이)랑 같이 다니는 사람이 좀 무서워요!
because-company-2 = { $seat } 쪽 멤버 구성이 마음에 안 들어요!

word-you = { $name } 님
word-your = { $name } 님의
