name = 펄
calling = 초등학교 교사
about = 펄은 모두에게 나눠 줄 연필까지 챙겨 온 선생님입니다. 깜짝 파티만 준비해도 귀부터 빨개집니다.

act-ally-1 = 혹시 저랑 연합하지 않을래요? 그러면 참 기쁠 거예요.
act-ally-2 = 뭐든 짝꿍이 있으면 낫잖아요. 우리 연합할까요?
act-ally-3 = 정식으로 여쭤볼게요. 저와 연합해 주시겠어요?
act-ally-4 = 우리 연합해서 서로 챙겨 주면 어떨까요?

act-join-1 = 네, 좋아요. 기쁜 마음으로 연합할게요.
act-join-2 = 그럼 이제 연합이에요. 짝꿍이 생긴 기분이네요.
act-join-3 = 연합할게요. 저 정말 열심히 할게요.

act-rebuff-1 = 마음은 고맙지만, 연합은 하지 않을게요.
act-rebuff-2 = 괜히 기대하게 하면 안 되니까요. 연합은 어렵겠어요.
act-rebuff-3 = 물어봐 주셔서 고마워요. 그래도 연합은 사양하고 싶어요.
act-rebuff-4 = 어쩌죠, 거절은 참 어렵네요. 연합은 못 하겠어요.

act-leave-1 = 직접 말씀드리고 싶었어요. 저는 연합에서 나갈게요.
act-leave-2 = 몰래 빠지는 건 옳지 않으니까요. 저, 이 연합 그만할게요.
act-leave-3 = 미안하지만, 이 연합에는 더 있을 수 없겠어요.

act-welcome-1 = 우리 다 같이 { $first }을(를) 박수로 맞아 줄까요?
act-welcome-2 = { $first }이(가) 와 줘서 참 좋아요.
act-welcome-3 = { $first }과(와) 같은 모둠이 되다니, 정말 기뻐요.

act-propose-plan-1 = 작전을 하나 말씀드려도 될까요? 곰곰이 생각해 봤어요.
act-propose-plan-2 = 자, 여기 보세요. 저한테 작전이 하나 있어요.
act-propose-plan-3 = 작은 계획이 있는데, 차근차근 설명해 볼게요.
act-propose-plan-4 = 괜찮으시면 제가 생각한 작전을 들려드리고 싶어요.

act-follow-plan-1 = 작전대로 할게요. 제 몫은 성실히 할게요.
act-follow-plan-2 = 준비를 참 잘하셨네요. 저도 그 작전에 끼워 주세요.
act-follow-plan-3 = 저요, 손 들었어요. 그 작전 함께할게요.
act-follow-plan-4 = 네, 작전을 도울게요. 힘을 모으는 건 좋은 일이니까요.

act-reject-plan-1 = 미리 말씀드리는 게 맞겠죠. 그 작전은 함께하지 않을게요.
act-reject-plan-2 = 죄송하지만 그 작전에서 저는 빼 주세요.
act-reject-plan-3 = 애쓰신 건 알지만, 그 작전은 따르지 않을래요.

act-ask-side-1 = 누구와 함께하고 계신지 여쭤봐도 될까요?
act-ask-side-2 = 혹시 누구랑 같은 모둠이에요?
act-ask-side-3 = 짐작하기보다 물어보고 싶어요. 누구와 한편이에요?

act-ask-target-1 = 묻기도 미안하지만, 데스매치에는 누구를 보내실 거예요?
act-ask-target-2 = 꼭 한 명을 데스매치에 보내야 한다면 누구예요?
act-ask-target-3 = 데스매치에 누구를 생각하시는지 여쭤봐도 돼요?

act-ask-backing-1 = 누구를 밀어주실지 여쭤봐도 될까요?
act-ask-backing-2 = 누구를 응원하는지 저한테도 알려 줄래요?
act-ask-backing-3 = 어느 분을 도울지 마음은 정하셨어요?

act-ask-secret-1 = 알고 있는 걸 저한테도 나눠 줄 수 있어요?
act-ask-secret-2 = 답을 베끼는 것 같아 민망한데, 아는 게 있으면 알려 줄래요?
act-ask-secret-3 = 아는 걸 말해 줄래요? 사실인 것만요.

act-ask-why-1 = 왜 그랬는지 차근차근 말해 볼래요?
act-ask-why-2 = 이해하고 싶어서 그래요. 왜 그러셨어요?
act-ask-why-3 = 천천히 말해도 돼요. 무슨 이유가 있었어요?

act-ask-plan-1 = 작전을 설명해 주실 수 있을까요?
act-ask-plan-2 = 작전이 어떻게 돼요? 예습해 두고 싶어서요.
act-ask-plan-3 = 어떤 작전인지 알려 주세요. 잘 받아 적을게요.

act-ask-about-1 = { $first }을(를) 솔직히 어떻게 생각하세요?
act-ask-about-2 = 흉보자는 건 아니고요, { $first }은(는) 어떤 사람 같아요?
act-ask-about-3 = { $first }의 생활 통지표를 쓴다면 뭐라고 쓰시겠어요?

act-allied-with-1 = 숨길 일도 아닌걸요. { $first }과(와) 함께하고 있어요.
act-allied-with-2 = 저는 { $first }과(와) 같은 모둠이에요.
act-allied-with-3 = 물어보셨으니 말씀드릴게요. { $first }과(와) 한편이에요.

act-alone-1 = 지금은 함께하는 사람이 없어요.
act-alone-2 = 저는 짝꿍이 없어요. 짝을 짓다 보면 꼭 한 명 남잖아요.
act-alone-3 = 혼자예요. 그래도 씩씩하게 하고 있어요.

act-target-1 = 마음이 안 좋지만, 저라면 { $first }을(를) 데스매치에 보내겠어요.
act-target-2 = 누군가 꼭 데스매치에 가야 한다면, { $first }을(를) 고를래요.
act-target-3 = 데스매치에는 { $first }을(를) 생각해요. 아, 말하고 나니 미안하네요.
act-target-4 = 오래 고민했는데요, 데스매치에 보낼 사람은 { $first } 같아요.

act-back-1 = 저는 진심으로 { $first }을(를) 밀어주고 싶어요.
act-back-2 = 저는 { $first } 쪽에 손을 들게요.
act-back-3 = { $first }에게 힘을 보태기로 했어요.

act-praise-1 = 저는 { $first }을(를) 정말로 믿고 있어요.
act-praise-2 = { $first }에게라면 우리 반 아이들도 맡길 수 있어요.
act-praise-3 = { $first }은(는) 믿음직해요. 칭찬 도장 찍어 주고 싶어요.
act-praise-4 = { $first }의 말이라면 마음 놓고 믿어요.

act-warn-of-1 = 이런 말 미안하지만, { $first }은(는) 믿음이 안 가요.
act-warn-of-2 = { $first }은(는) 못 믿겠어요. 답안지를 두고 나갈 수가 없어요.
act-warn-of-3 = 좋게 보려고 해도 { $first }은(는) 믿기가 어려워요.
act-warn-of-4 = 조심스럽지만, { $first }의 말은 그대로 못 믿겠어요.

act-unsure-of-1 = { $first }을(를) 벌써 판단하는 건 이른 것 같아요.
act-unsure-of-2 = { $first }은(는) 아직 잘 모르겠어요. 연필로만 적어 뒀어요.
act-unsure-of-3 = { $first }이(가) 어떤 사람인지 정말 아직 모르겠어요.

act-withhold-1 = 지어내느니 말하지 않을래요.
act-withhold-2 = 그건 묻지 말아 주세요. 얼굴만 빨개져요.
act-withhold-3 = 미안해요, 그건 저만 알고 있을게요.

act-shrug-1 = 정말로 말씀드릴 게 없어요.
act-shrug-2 = 돕고 싶은데, 제 공책이 백지예요.
act-shrug-3 = 들려드릴 얘기가 없네요. 심심한 대답이라 미안해요.

act-spared-1 = { $first }을(를) 지켜 주기로 했어요. 다행이에요.
act-spared-2 = { $first }을(를) 살렸어요. 마음 같아선 모두 살리고 싶지만요.
act-spared-3 = { $first }을(를) 살리는 게 옳다고 생각했어요.

act-sent-1 = 데스매치 상대로 { $first }을(를) 골랐어요. 마음이 무거워요.
act-sent-2 = { $first }을(를) 데스매치 상대로 지목한 사람은 저예요.
act-sent-3 = { $first }을(를) 데스매치 상대로 골랐어요. 아직도 손이 떨려요.
act-sent-4 = 숨기지 않을게요. 제가 { $first }을(를) 데스매치 상대로 골랐어요.

act-failed-1 = { $first }과(와) 한 약속을 어겼어요. 부끄러워요.
act-failed-2 = { $first }에게 한 약속을 못 지켰어요. 아이들 볼 낯이 없네요.
act-failed-3 = { $first }에게 약속해 놓고 지키지 않았어요. 제 잘못이에요.

act-hurt-1 = 그 게임에서 { $first }에게 못되게 했어요. 인정할게요.
act-hurt-2 = { $first }을(를) 아프게 한 건 저예요. 아이들한테도 솔직하라고 하니까요.
act-hurt-3 = 아까 { $first }을(를) 공격했어요. 아직도 귀가 뜨거워요.

said-intend-1 = 물어보셨으니 말씀드릴게요. 저는 { $term }(-ㄹ) 거예요.
said-intend-2 = 제 답을 보여 드릴게요. { $term }(-으)려고 해요.
said-intend-3 = { $term }(-ㄹ) 생각이에요. 아직 연필로 적은 답이지만요.

said-advise-1 = 힌트 하나 드려도 될까요? 저라면 { $term }(-)겠어요.
said-advise-2 = { $term }(-으)시는 게 좋겠어요. 그래도 스스로 생각해 보세요.
said-advise-3 = { $term }(-으)시면 어떨까요? 천천히 정하셔도 돼요.

act-undecided-1 = 아직 모르겠어요. 모를 땐 모른다고 해야죠.
act-undecided-2 = 조금만 기다려 주세요. 아직 풀고 있어요.
act-undecided-3 = 죄송해요, 아직 답을 못 구했어요.

act-justify-1 = 곰곰이 생각해 보니 그게 제일 나아 보였어요.
act-justify-2 = 제가 찾은 것 중엔 가장 좋은 답이었어요.
act-justify-3 = 아는 만큼 최선을 다했어요.

act-report-allies-1 = 고자질 같아 망설였는데, { $first }이(가) { $second }과(와) 한편이에요.
act-report-allies-2 = 알고 계셔야 할 것 같아요. { $first }과(와) { $second }은(는) 같은 편이에요.
act-report-allies-3 = { $first }이(가) { $second }과(와) 짝을 지었어요.

act-report-target-1 = 걱정이에요. { $first }이(가) { $second }을(를) 지목할 생각이에요.
act-report-target-2 = 모른 척할 수가 없어서요. { $first }이(가) { $second }을(를) 지목하려 해요.
act-report-target-3 = 이르는 것 같지만, { $first }은(는) { $second }을(를) 고르려고 해요.

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 약속했어요. 수첩에 적어 뒀어요.
said-quote-2 = { $seat }이(가) { $term }(-)겠다고 저와 손가락도 걸었어요.
said-quote-3 = { $seat }이(가) 분명히 { $term }(-)겠다고 저와 약속했어요.

act-believe-1 = 말해 줘서 고마워요. 그 말 믿을게요.
act-believe-2 = 어머, 그랬군요. 알게 돼서 다행이에요.
act-believe-3 = 큰 도움이 됐어요. 잘 적어 둘게요.

act-doubt-1 = 정말 사실이에요? 저는 잘 안 믿겨요.
act-doubt-2 = 음, 믿기 어려워요. 숙제를 집에 두고 왔다는 말처럼 들려요.
act-doubt-3 = 의심해서 미안하지만, 사실이 아닌 것 같아요.

act-agree-1 = 네, 그 말이 옳은 것 같아요.
act-agree-2 = 제가 쓴 답이랑 똑같아요.
act-agree-3 = 맞아요. 참 잘 말씀하셨어요.
act-agree-4 = 저도 꼭 같은 마음이에요.

act-disagree-1 = 미안하지만, 그건 아닌 것 같아요.
act-disagree-2 = 제가 쓴 답은 조금 달라요.
act-disagree-3 = 잘 들었어요. 그래도 찬성은 못 하겠어요.

act-accuse-1 = 이 말은 꼭 해야겠어요. { $first }은(는) 믿으면 안 돼요.
act-accuse-2 = 정말 실망했어요. { $first }의 말은 믿을 수 없어요.
act-accuse-3 = 가볍게 하는 말이 아니에요. { $first }은(는) 믿을 사람이 못 돼요.

act-protest-1 = 그건 너무하셨어요. 저 속상해요.
act-protest-2 = 제가 똑같이 했다면 기분이 어땠을까요?
act-protest-3 = 저한테 하신 일 다 봤어요. 많이 실망했어요.

act-deny-1 = 사실이 아니에요. 그런 말을 들으니 속상해요.
act-deny-2 = 어머, 아니에요! 정말 그렇지 않아요.
act-deny-3 = 가슴에 손을 얹고 말하는데, 그건 아니에요.

act-admit-1 = 네, 저예요. 아닌 척하지 않을게요.
act-admit-2 = 제가 그랬어요. 아이들한테도 솔직하라고 가르치는걸요.
act-admit-3 = 맞아요, 제가 했어요. 말하고 나니 차라리 후련해요.

act-condemn-1 = 믿고 싶지 않지만, { $first }이(가) 그랬을 것 같아요.
act-condemn-2 = 어쩌죠. { $first }(이)라면 정말 그랬을 것 같아요.
act-condemn-3 = 그 말이 맞는 것 같아요. { $first }에게 실망이에요.

act-defend-1 = 우리 공정하게 봐요. { $first }이(가) 그랬다고는 생각 안 해요.
act-defend-2 = 제가 보는 { $first }은(는) 그럴 사람이 아니에요.
act-defend-3 = { $first }을(를) 몰아세우지 말아요. 저는 그 말 안 믿어요.

act-apologise-1 = 정말 미안해요. 제가 잘못했어요.
act-apologise-2 = 제대로 사과하고 싶어요. 진심으로 미안해요.
act-apologise-3 = 미안해요. 반성문이라도 쓰고 싶은 마음이에요.

act-forgive-1 = 사과해 줘서 고마워요. 우리 새 공책에 다시 시작해요.
act-forgive-2 = 용기 내 줬네요. 용서할게요.
act-forgive-3 = 그래요. 우리 악수하고 사이좋게 지내요.

act-resent-1 = 미안하다는 말로 다 지워지지는 않아요.
act-resent-2 = 괜찮다고는 못 하겠어요. 안 괜찮으니까요.
act-resent-3 = 아직 많이 속상해요. 사과만으로는 안 되겠어요.

act-thank-1 = 어머, 다정하기도 해라. 정말 고마워요.
act-thank-2 = 고마워요. 칭찬 스티커 열 장 드리고 싶어요.
act-thank-3 = 마음이 뭉클해요. 진심으로 고마워요.

act-reassure-1 = 안 그러셔도 돼요. 예의도 참 바르셔라.
act-reassure-2 = 조금도 마음 쓰지 마세요.
act-reassure-3 = 괜찮아요. 정말로 괜찮아요.

act-introduce-1 = 처음 뵙겠어요. 펄이에요. 사이좋게 지내요.
act-introduce-2 = 만나서 참 반가워요. 꼭 새 학기 첫날 같네요.
act-introduce-3 = 펄이라고 해요. 우리 정정당당하게 해 봐요.

act-greet-1 = 안녕하세요. 힘들지는 않으세요?
act-greet-2 = 어머, 안녕하세요! 얼굴 보니 좋네요.
act-greet-3 = 안녕하세요. 밥은 잘 챙겨 드셨어요?
act-greet-4 = 어서 오세요. 여기 편하게 앉으세요.

act-flatter-1 = 정말 잘하고 계세요. 뿌듯해하셔도 돼요.
act-flatter-2 = ‘참 잘했어요’ 도장을 찍어 드리고 싶어요.
act-flatter-3 = 어쩜 그렇게 잘하세요? 빈말 아니에요.

act-chat-1 = 이 게임, 비 오는 날 교실보다 정신없네요.
act-chat-2 = 참 두근두근한 게임이에요, 그렇죠?
act-chat-3 = 끝나고도 다들 사이좋게 지내면 좋겠어요.
act-chat-4 = 이렇게 얘기하니까 긴장이 좀 풀리네요.

act-puzzled-1 = 미안해요, 이해를 못 했어요. 연합이나 거래, 다른 분 이야기인가요?
act-puzzled-2 = 천천히 다시 말해 줄래요? 연합, 거래, 다른 사람 이야기는 할 수 있어요.
act-puzzled-3 = 잘 못 알아들었어요. 연합이나 거래, 다른 분에 대해 물어봐 주세요.
act-puzzled-4 = 어쩌죠, 너무 어려운 질문이에요. 연합, 거래, 다른 사람 중에서 골라 줄래요?

act-ask-confirmation-1 = 정말 그런 뜻이면 확정해 주세요. 그다음에 답할게요.
act-ask-confirmation-2 = 한 번 더 읽어 보고 확정해 주세요. 그러면 답해 드릴게요.
act-ask-confirmation-3 = 오해하면 안 되니까, 대답하기 전에 확정해 줄래요?

act-confident-1 = 자랑 같아 쑥스럽지만, 이건 제가 좀 잘해요.
act-confident-2 = 어머, 제일 자신 있는 과목이 나왔네요.
act-confident-3 = 이 게임은 저랑 참 잘 맞아요.

act-nervous-1 = 어떡하죠. 이런 게임은 정말 서툴러요.
act-nervous-2 = 하필 제일 약한 과목이 나왔네요.
act-nervous-3 = 자신은 없지만, 끝까지 열심히 해 볼게요.

act-celebrate-1 = 제가 이겼어요? 어머, 이겼어요! 소리 질러서 미안해요.
act-celebrate-2 = 이겼어요! 우리 반 아이들한테 자랑해야겠어요.
act-celebrate-3 = 세상에, 제가 이겼네요. 모두 수고 많으셨어요.

act-lament-1 = 아휴, 정말 잘 안됐네요.
act-lament-2 = 오늘은 제가 나머지 공부를 해야겠어요.
act-lament-3 = 너무 못했네요. 잠깐만 속상해할게요.

act-challenge-1 = 우리 둘 다 최선을 다해요. 정정당당하게요.
act-challenge-2 = 행운을 빌어요. 더 잘한 사람이 이기기로 해요.
act-challenge-3 = 먼저 악수할까요? 좋은 경기 부탁드려요.

act-concede-1 = 정말 훌륭했어요. 축하해요.
act-concede-2 = 잘하셨어요. 오늘은 제가 학생이었네요.
act-concede-3 = 이길 만하셨어요. 진심으로 박수 보낼게요.

act-farewell-1 = 저는 먼저 하교할게요. 모두 행운을 빌어요. 싸우지 말고 잘 지내요.

said-offer-1 = { $take }(-으)시면, 저도 { $give }(-ㄹ)게요. 약속드려요.
said-offer-2 = 우리 서로 도울까요? 저는 { $give }(-ㄹ)게요. 대신 { $take }(-으)시면 좋겠어요.
said-offer-3 = 공평했으면 좋겠어요. 제가 { $give }(-ㄹ) 테니 { $take }(-)겠다고 약속해 주실래요?
said-offer-4 = 하나씩 약속해요. 저는 { $give }(-)고, 그쪽은 { $take }(-으)시는 거예요.

said-request-1 = 혹시 { $take }(-으)실 수 있을까요?
said-request-2 = 염치없지만 { $take }(-)겠다고 약속해 주시겠어요?
said-request-3 = { $take }(-으)시면 큰 힘이 될 텐데, 괜찮을까요?

said-counter-1 = 조금만 고쳐 볼게요. { $take }(-으)시면 저는 { $give }(-ㄹ)게요.
said-counter-2 = 이게 더 공평하지 않을까요? 저는 { $give }(-)고, 그쪽은 { $take }(-으)시는 거예요.
said-counter-3 = 그것보다는요, 제가 { $give }(-)고 그쪽이 { $take }(-으)시면 어떨까요?

said-promise-1 = { $give }(-ㄹ)게요. 알림장에 적어 두고 꼭 지킬게요.
said-promise-2 = { $give }(-)겠다고 약속할게요. 진심이에요.
said-promise-3 = 제 이름을 걸고 약속드려요. { $give }(-ㄹ)게요.

said-accept-1 = 네, 공평하네요. 그렇게 하기로 해요.
said-accept-2 = 고맙게 받아들일게요.
said-accept-3 = 좋아요. 약속, 도장, 복사까지 해요.
said-accept-4 = 네, 기꺼이요. 말씀대로 해요.

said-refuse-1 = 고맙지만 그 제안은 받을 수 없어요.
said-refuse-2 = 미안해요. 제 대답은 ‘아니요’예요.
said-refuse-3 = 분명히 말하는 게 예의겠죠. 그 거래는 하지 않을게요.
said-refuse-4 = 두 번 읽어 봤는데, 거절해야겠어요.

said-tell-1 = 귓속말은 안 좋은 거지만, 말씀드릴게요. { $fact }.
said-tell-2 = 또박또박 말씀드릴 테니 혼자만 알고 계세요. { $fact }.
said-tell-3 = 조용히 알려 드리고 싶어요. { $fact }.
said-tell-4 = 수업 시간에 쪽지 돌리는 기분이지만, 털어놓을게요. { $fact }.

said-no-loans-1 = 미안해요, 빌려주지는 않아요. 사이만 나빠지거든요.
said-no-loans-2 = 빌리고 빌려주기 없기. 우리 반 규칙이에요.
said-no-loans-3 = 죄송하지만 제가 빌려드리는 건 연필뿐이에요.

said-promised-elsewhere-1 = 벌써 다른 분과 약속했어요. 두 번 약속할 수는 없잖아요.
said-promised-elsewhere-2 = 미안해요, 먼저 약속한 분이 있어요.
said-promised-elsewhere-3 = 다른 분과 손가락을 걸어서요. 어길 수는 없어요.

said-price-1 = 지금 가넷 { $garnets }개를 주시면 할게요. 그래야 공평할 것 같아요.
said-price-2 = 말 꺼내기 민망한데, 지금 가넷 { $garnets }개를 주시면 해 드릴게요.
said-price-3 = 가넷 { $garnets }개를 먼저 주시겠어요? 그러면 그렇게 할게요.

said-nearly-1 = 거의 다 왔어요. 조금만 더 보태 줄래요?
said-nearly-2 = 아까워요! 조금만 더 써 보세요.
said-nearly-3 = 조금만 더 주시면 공평해질 것 같아요.

said-no-use-1 = 죄송하지만 저한테는 도움이 안 돼요.
said-no-use-2 = 나눈다는 건 둘 다 받는 건데, 제 몫이 없네요.
said-no-use-3 = 꼼꼼히 봤는데, 제가 얻는 게 없어요.

because-betrayed-1 = { $seat }이(가) 약속을 어겨서 많이 속상했어요.
because-betrayed-2 = { $seat }의 말을 믿었는데, 말과 행동이 달랐어요.

because-grudge-1 = 아이들 같은 말이지만, { $seat }이(가) 먼저 그랬어요.
because-grudge-2 = { $seat }이(가) 먼저 저를 노렸어요. 서운했어요.

because-two-faced-1 = { $seat }이(가) 여러 사람과 같은 약속을 했어요. 그러면 안 되잖아요.
because-two-faced-2 = { $seat }이(가) 똑같은 약속을 여기저기 했어요. 정직하지 못해요.

because-hunted-1 = { $seat }이(가) 저를 지목할 거라고 들어서 겁이 났어요.
because-hunted-2 = { $seat }이(가) 제 이름을 부를 생각이라고 들었어요.

because-hearsay-1 = 들은 얘기일 뿐이지만, { $seat }에 대한 말이 좋지 않아요.
because-hearsay-2 = { $seat }에 대해 걱정스러운 이야기를 들었어요.

because-rival-1 = 아쉽지만 { $seat }은(는) 상대편이잖아요.
because-rival-2 = { $seat }과(와) 저는 모둠이 달라서요.

because-agreed-1 = 연합에서 함께 의논해서 { $seat }(으)로 정했어요.
because-agreed-2 = 우리 모둠 회의에서 { $seat }(으)로 뜻을 모았어요.

because-strong-1 = { $seat }은(는) 너무 우등생이라 남겨 두기가 겁나요.
because-strong-2 = { $seat }이(가) 워낙 잘해서, 그대로 두면 다들 기회가 없어요.

because-beatable-1 = 건방지게 들리겠지만, { $seat }은(는) 이길 수 있을 것 같아요.
because-beatable-2 = 솔직히 { $seat }과(와)는 해 볼 만하다고 생각했어요.

because-rich-1 = 부끄럽지만 { $seat }의 가넷이 욕심났어요.
because-rich-2 = { $seat }에게 가넷이 많아서요. 저도 갖고 싶었어요.

because-stranger-1 = { $seat }과(와)는 이야기 나눌 기회가 거의 없었어요.
because-stranger-2 = { $seat }과(와)는 아직 서먹서먹해서요.

because-instinct-1 = 이러면 안 되는데, { $seat }은(는) 왠지 불편해요.
because-instinct-2 = 풀이 과정은 못 쓰겠지만, { $seat }은(는) 어쩐지 마음에 걸려요.

because-forced-1 = 다른 길을 찾아봤는데 없었어요.
because-forced-2 = 정말 어쩔 수가 없었어요.

because-gain-1 = 저한테 이로웠어요. 저도 이기고 싶거든요.
because-gain-2 = 자랑할 이유는 아니지만, 이기는 데 도움이 됐어요.

because-ally-1 = { $seat }과(와)는 연합이니까 서로 챙겨야죠.
because-ally-2 = { $seat }은(는) 소중한 우리 모둠 친구니까요.

because-owed-1 = { $seat }에게 받은 게 있으니 갚아야죠.
because-owed-2 = { $seat }에게 진 신세는 감사 편지로는 모자라요.

because-promised-1 = 약속은 지키라고 있는 거잖아요.
because-promised-2 = 제 입으로 약속한 일인걸요.

because-trusted-1 = { $seat }은(는) 저한테 정직했어요. 그게 참 고마워요.
because-trusted-2 = { $seat }은(는) 저와 한 약속을 지켜 줬거든요.

because-liked-1 = 저는 { $seat }이(가) 참 좋아요.
because-liked-2 = 편애하면 안 되는데, { $seat }에게는 자꾸 마음이 가요.

because-underdog-1 = { $seat }이(가) 겉도는 걸 그냥 볼 수가 없어요.
because-underdog-2 = { $seat }에게도 편들어 줄 사람이 있어야죠.

because-taken-1 = 이미 모둠이 있어서요. 그분들께 미안하잖아요.
because-taken-2 = 저는 벌써 함께하기로 한 분들이 있어요.

because-unproven-1 = 아직 { $seat }에게 도움을 받아 본 적이 없어서요.
because-unproven-2 = { $seat }이(가) 먼저 행동으로 보여 주면 좋겠어요.

because-company-1 = { $seat }이(가) 어울리는 친구가 걱정돼요.
because-company-2 = { $seat }과(와) 함께 다니는 분 때문에 마음이 놓이질 않아요.

word-you = { $name } 님
word-your = { $name } 님의
