name = 아게이트
calling = 바둑 기사
about = 열 마디로 하루를 나는 프로 바둑 기사입니다. 바둑판처럼 둘만 앉는 자리가 딱 좋다고 생각합니다.

act-ally-1 = 저랑, 연합. 할래요?
act-ally-2 = 돌은 이어야 살아요. 연합해요.
act-ally-3 = 어렵게 꺼내요. 연합, 어때요?
act-ally-4 = 제 편에 앉을래요?

act-join-1 = 네. 연합.
act-join-2 = 좋아요, 연합. 이었어요.
act-join-3 = 곁에 설게요.

act-rebuff-1 = 연합은, 안 해요.
act-rebuff-2 = 이을 자리가 아니에요. 사양해요.
act-rebuff-3 = 한편은 어려워요.
act-rebuff-4 = 떨어져 둘게요. 연합 없이.

act-leave-1 = 연합, 나갈게요. 조용히.
act-leave-2 = 이 연합. 여기서 끊어요.
act-leave-3 = 이제 한편 아니에요.

act-welcome-1 = { $first }, 잘 왔어요.
act-welcome-2 = { $first } 덕에 두터워졌어요.
act-welcome-3 = { $first }. 같이라서 좋아요.

act-propose-plan-1 = 작전. 들어 봐요.
act-propose-plan-2 = 수가 보여요.
act-propose-plan-3 = 읽어 봤어요. 이렇게요.
act-propose-plan-4 = 길이 하나 있어요.

act-follow-plan-1 = 모양 좋네요. 할게요.
act-follow-plan-2 = 제 몫은 둘게요.
act-follow-plan-3 = 그 작전. 해요.
act-follow-plan-4 = 그 수순, 따를게요.

act-reject-plan-1 = 그 작전. 저는 빼고요.
act-reject-plan-2 = 그 작전엔 손 뺄게요.
act-reject-plan-3 = 안 따를래요.

act-ask-side-1 = 한편은, 누구예요?
act-ask-side-2 = 누구와 이어져 있어요?
act-ask-side-3 = 곁에 누가 있어요?

act-ask-target-1 = 데스매치. 누구요?
act-ask-target-2 = 데스매치엔 누굴 보내요? 버릴 돌.
act-ask-target-3 = 데스매치에 한 명. 누굴요?

act-ask-backing-1 = 누굴 밀어요?
act-ask-backing-2 = 힘은 누구한테 실어요?
act-ask-backing-3 = 누구 뒤에 서요?

act-ask-secret-1 = 아는 것. 말해 줄래요?
act-ask-secret-2 = 제가 못 본 게 있나요?
act-ask-secret-3 = 뭘 알아요?

act-ask-why-1 = 그 수. 왜요?
act-ask-why-2 = 그런 이유는요?
act-ask-why-3 = 안 읽혀요. 왜 그랬죠?

act-ask-plan-1 = 작전은요?
act-ask-plan-2 = 우리 다음 수는요?
act-ask-plan-3 = 수순을 알려 줘요.

act-ask-about-1 = { $first }. 어때요?
act-ask-about-2 = { $first }, 어떻게 읽어요?
act-ask-about-3 = { $first }에 대한 생각은요?

act-allied-with-1 = { $first }과(와) 함께예요.
act-allied-with-2 = { $first }과(와) 이어져 있어요.
act-allied-with-3 = 제 편은 { $first }.

act-alone-1 = 혼자요. 조용해요.
act-alone-2 = 돌 하나. 연합은 없어요.
act-alone-3 = 저뿐이에요.

act-target-1 = 데스매치엔, { $first }.
act-target-2 = { $first }. 데스매치에 보내고 싶어요.
act-target-3 = 데스매치. 제 수는 { $first }(이)요.
act-target-4 = 저라면 { $first }. 데스매치로요.

act-back-1 = { $first } 뒤에 서요.
act-back-2 = { $first }. 밀어요.
act-back-3 = 제 돌은 { $first } 곁에 둬요.

act-praise-1 = { $first }. 믿어요.
act-praise-2 = { $first }은(는) 두터워요. 기댈 만해요.
act-praise-3 = { $first } 앞에선 수를 안 읽어요. 믿으니까.
act-praise-4 = { $first }은(는) 의심 안 해요.

act-warn-of-1 = { $first }. 안 믿어요.
act-warn-of-2 = { $first } 앞에선 지키고 둬요. 못 믿어서.
act-warn-of-3 = { $first }은(는) 못 믿어요. 살얼음 같아서.
act-warn-of-4 = { $first }의 수는 함정 같아요.

act-unsure-of-1 = { $first }은(는) 아직 읽는 중.
act-unsure-of-2 = { $first }. 말하긴 일러요.
act-unsure-of-3 = { $first }. 흑인지 백인지, 아직요.

act-withhold-1 = 침묵할게요.
act-withhold-2 = 그 돌은 안 꺼내요. 비밀.
act-withhold-3 = 말 안 할래요.

act-shrug-1 = 아무것도요.
act-shrug-2 = 빈 판이에요. 할 말 없어요.
act-shrug-3 = 없어요. 정말.

act-spared-1 = { $first }. 살렸어요.
act-spared-2 = { $first }에게 살길을 냈어요.
act-spared-3 = { $first }을(를) 구했어요. 제 수예요.

act-sent-1 = 데스매치. { $first }을(를) 골랐어요.
act-sent-2 = { $first }, 데스매치로. 제 수였어요.
act-sent-3 = 데스매치에 { $first }. 이미 뒀어요.
act-sent-4 = 제 데스매치 지목은, { $first }.

act-failed-1 = { $first }과(와)의 약속. 깼어요.
act-failed-2 = { $first }에게 한 말. 안 지켰어요.
act-failed-3 = { $first }에게 약속하고, 물렀어요.

act-hurt-1 = 그 판에서 { $first }을(를) 공격했어요. 집을 깼죠.
act-hurt-2 = { $first }을(를) 공격했어요. 알고 둔 수.
act-hurt-3 = { $first }에게 둔 그 수. 제 거예요.

said-intend-1 = { $term }(-ㄹ) 거예요. 거기까지 읽었어요.
said-intend-2 = 다음 수, 정했어요. { $term }(-ㄹ)래요.
said-intend-3 = { $term }(-ㄹ) 생각이에요. 조용히.

said-advise-1 = 그 자리라면. 저는 { $term }(-)겠어요.
said-advise-2 = 훈수 하나. { $term }(-)는 게 좋아요.
said-advise-3 = { $term }(-으)면 돼요. 둘 만해요.

act-undecided-1 = 아직 수읽기 중.
act-undecided-2 = 못 정했어요. 돌은 아직 손에.
act-undecided-3 = 장고 중이에요.

act-justify-1 = 거기가 제일 커 보였어요.
act-justify-2 = 읽었고. 뒀어요.
act-justify-3 = 제 눈엔 최선의 수.

act-report-allies-1 = { $first }, { $second }. 한편이에요.
act-report-allies-2 = { $first }과(와) { $second }, 이어져 있어요.
act-report-allies-3 = { $first }은(는) { $second }과(와) 한편. 같은 색 돌이에요.

act-report-target-1 = { $first }이(가) { $second }을(를) 노려요.
act-report-target-2 = { $first }의 다음 지목. { $second }.
act-report-target-3 = { $first }, { $second }을(를) 찍을 거예요.

said-quote-1 = { $seat }. { $term }(-)겠다고 했어요. 저한테.
said-quote-2 = { $seat }이(가) 말했어요. { $term }(-)겠다고.
said-quote-3 = { $term }(-)겠다고 약속했어요. { $seat }이(가).

act-believe-1 = 그렇군요. 도움 돼요.
act-believe-2 = 판이 좀 보이네요.
act-believe-3 = 새겨 둘게요.

act-doubt-1 = 설마요.
act-doubt-2 = 속임수로 읽혀요.
act-doubt-3 = 음. 안 믿겨요.

act-agree-1 = 네. 그거예요.
act-agree-2 = 맞는 수예요.
act-agree-3 = 저도 그렇게 읽었어요.
act-agree-4 = 제 뜻도 그래요.

act-disagree-1 = 다르게 읽어요.
act-disagree-2 = 아뇨. 그 자리 아니에요.
act-disagree-3 = 아니라고 봐요.

act-accuse-1 = { $first }. 믿으면 안 돼요.
act-accuse-2 = { $first }의 말은 비어 있어요.
act-accuse-3 = { $first }은(는) 속임수를 둬요.

act-protest-1 = 저를 공격했네요. 아팠어요.
act-protest-2 = 그 수. 복기할 거예요.
act-protest-3 = 저한테 그랬네요. 그 수를.

act-deny-1 = 아니에요. 전혀.
act-deny-2 = 잘못 읽었어요. 아니에요.
act-deny-3 = 그런 일, 없어요.

act-admit-1 = 네. 저요.
act-admit-2 = 제가 둔 수예요.
act-admit-3 = 했어요. 제가.

act-condemn-1 = { $first }. 그랬을 거예요.
act-condemn-2 = { $first }의 기풍이네요. 믿어요.
act-condemn-3 = { $first }(이)라면, 그래요.

act-defend-1 = { $first }은(는) 아닐 거예요.
act-defend-2 = { $first }이(가) 둘 수가 아니에요.
act-defend-3 = { $first }이(가)요? 안 믿어요.

act-apologise-1 = 제 실수예요. 미안해요.
act-apologise-2 = 용서해 줘요.
act-apologise-3 = 틀렸어요, 제가. 미안해요.

act-forgive-1 = 용서해요. 새 판 둬요.
act-forgive-2 = 지난 일이에요. 다시 해요.
act-forgive-3 = 됐어요. 풀렸어요.

act-resent-1 = 둔 돌은 못 물러요. 사과로도.
act-resent-2 = 말로는 모자라요.
act-resent-3 = 용서는, 아직.

act-thank-1 = 고마워요. 깊이.
act-thank-2 = 따뜻한 수네요. 고마워요.
act-thank-3 = 감사해요. 많이.

act-reassure-1 = 안 그래도 돼요.
act-reassure-2 = 작은 일이에요.
act-reassure-3 = 마음 놓아요.

act-introduce-1 = 아게이트. 반가워요.
act-introduce-2 = 아게이트예요. 말수는 적어요.
act-introduce-3 = 바둑 둬요. 잘 부탁해요.

act-greet-1 = 아. 안녕하세요.
act-greet-2 = 왔네요. 앉아요.
act-greet-3 = 네. 반가워요.
act-greet-4 = 음. 안녕하세요.

act-flatter-1 = 수가 고와요. 잘하네요.
act-flatter-2 = 행마가 좋네요.
act-flatter-3 = 버리는 수가 없네요.

act-chat-1 = 음. 깊은 게임이에요.
act-chat-2 = 말이 많은 게임이네요.
act-chat-3 = 사람보단 돌이 쉬워요.
act-chat-4 = 같은 판은 없네요.

act-puzzled-1 = 모르겠어요. 연합? 거래? 사람?
act-puzzled-2 = 안 읽혀요. 연합, 거래, 사람 얘기로요.
act-puzzled-3 = 쉽게요. 연합, 거래, 아니면 누구 얘기?
act-puzzled-4 = 놓쳤어요. 연합, 거래, 사람. 그건 답해요.

act-ask-confirmation-1 = 확정해요. 그럼 답해요.
act-ask-confirmation-2 = 돌이 아직 손에 있네요. 확정하면 답할게요.
act-ask-confirmation-3 = 진심이면, 확정. 답은 그다음.

act-confident-1 = 아는 모양이에요. 자신 있어요.
act-confident-2 = 저한테 맞아요, 이건.
act-confident-3 = 아. 제 판이네요.

act-nervous-1 = 이 게임은 안 읽혀요.
act-nervous-2 = 제 판이 아니네요.
act-nervous-3 = 이런 건 약해요.

act-celebrate-1 = 이겼어요. 음.
act-celebrate-2 = 이겼네요. 차 한잔 할게요.
act-celebrate-3 = 제 판이었어요.

act-lament-1 = 못 뒀어요.
act-lament-2 = 크게 졌어요. 대마가 죽었네요.
act-lament-3 = 졸전. 복기할게요.

act-challenge-1 = 한 수, 부탁해요.
act-challenge-2 = 판이 가려 주겠죠.
act-challenge-3 = 서로, 최선으로.

act-concede-1 = 더 깊이 읽었네요. 졌어요.
act-concede-2 = 졌어요. 좋은 판.
act-concede-3 = 한 수 배웠어요. 깊이.

act-farewell-1 = 돌을 거둘게요. 잘 있어요. 다들, 잘 두고요.

said-offer-1 = { $take }(-으)면, 저는 { $give }(-ㄹ)게요.
said-offer-2 = 교환해요. 저는 { $give }(-)고. 그쪽은 { $take }(-)고.
said-offer-3 = { $take }(-)겠다고 해 줘요. 그럼 저도 { $give }(-ㄹ)게요.
said-offer-4 = 한 수씩. { $give }(-ㄹ)게요. 그쪽은 { $take }(-으)면 돼요.

said-request-1 = 부탁 하나. { $take }(-으)면 좋겠어요.
said-request-2 = { $take }(-)겠다는 약속. 돼요?
said-request-3 = { $take }(-)길 바라요. 그것뿐.

said-counter-1 = 대신, 이렇게. 그쪽은 { $take }(-)고. 저는 { $give }(-)고.
said-counter-2 = 다른 수순. { $take }(-으)면, { $give }(-ㄹ)게요.
said-counter-3 = 이게 나아요. 제가 { $give }(-ㄹ)게요. 그쪽이 { $take }(-으)면.

said-promise-1 = { $give }(-ㄹ)게요. 꼭.
said-promise-2 = { $give }(-)겠다고 약속해요. 안 물러요.
said-promise-3 = { $give }(-)겠어요. 이건 약속.

said-accept-1 = 거래해요. 착수.
said-accept-2 = 네. 받아요.
said-accept-3 = 좋은 교환. 해요.
said-accept-4 = 음. 그러죠.

said-refuse-1 = 아뇨. 안 받아요.
said-refuse-2 = 이 교환은 안 해요.
said-refuse-3 = 읽어 봤어요. 거절.
said-refuse-4 = 그 제안은, 사양해요.

said-tell-1 = 조용히, 그래도 분명히. { $fact }.
said-tell-2 = 혼자만 알아 둬요. { $fact }.
said-tell-3 = 제 돌, 하나 보여 줄게요. { $fact }.
said-tell-4 = 한 번만 말할게요. { $fact }.

said-no-loans-1 = 안 빌려줘요.
said-no-loans-2 = 돌도 가넷도, 안 꿔 줘요.
said-no-loans-3 = 외상은, 아뇨.

said-promised-elsewhere-1 = 약속했어요. 다른 사람과.
said-promised-elsewhere-2 = 그 돌은 뒀어요. 다른 약속에.
said-promised-elsewhere-3 = 선약이 있어요.

said-price-1 = 가넷 { $garnets }개, 지금 줘요. 그럼 할게요.
said-price-2 = 할게요. 가넷 { $garnets }개를 먼저 주면.
said-price-3 = 지금 가넷 { $garnets }개. 주면, 해요.

said-nearly-1 = 조금만 더요.
said-nearly-2 = 반집 모자라요. 조금 더.
said-nearly-3 = 가까워요. 더 얹어요.

said-no-use-1 = 얻는 게 없어요.
said-no-use-2 = 제겐 득이 없어요. 공배예요.
said-no-use-3 = 남는 게 없어요. 한 집도.

because-betrayed-1 = { $seat }이(가) 약속을 깼어요. 저랑 한 걸.
because-betrayed-2 = { $seat }을(를) 믿었어요. 속았고요.

because-grudge-1 = { $seat }이(가) 먼저 쳤어요.
because-grudge-2 = { $seat }이(가) 끊어 왔어요. 응수예요.

because-two-faced-1 = { $seat }. 한 약속을 여럿에게.
because-two-faced-2 = { $seat }은(는) 같은 약속을 두 번 했어요. 다른 사람에게도.

because-hunted-1 = { $seat }이(가) 절 노린대요.
because-hunted-2 = { $seat }의 다음 지목. 저라고 들었어요.

because-hearsay-1 = { $seat }. 들리는 말이 나빠요.
because-hearsay-2 = { $seat } 뒤에 나쁜 말이 따라요.

because-rival-1 = { $seat }은(는) 다른 편. 돌 색이 달라요.
because-rival-2 = { $seat }. 건너편이에요.

because-agreed-1 = 우리 편 뜻이 { $seat }(이)라서.
because-agreed-2 = { $seat }. 연합에서 정했어요.

because-strong-1 = { $seat }. 놔두기엔 너무 세요.
because-strong-2 = 놔두면 판이 다 { $seat } 거예요.

because-beatable-1 = { $seat }에겐 이기는 수가 보여요.
because-beatable-2 = { $seat }. 이길 것 같아요.

because-rich-1 = { $seat }의 가넷. 탐나요.
because-rich-2 = { $seat }은(는) 가넷이 있어요. 탐나는 집이죠.

because-stranger-1 = { $seat }과(와)는, 몇 마디뿐.
because-stranger-2 = { $seat }의 목소리도 낯설어요.

because-instinct-1 = { $seat }. 느낌이 나빠요.
because-instinct-2 = { $seat }은(는) 어딘가 맛이 나빠요. 감이에요.

because-forced-1 = 그 수뿐이었어요.
because-forced-2 = 달리 둘 곳이 없었어요.

because-gain-1 = 득이었어요. 이기려고 둬요.
because-gain-2 = 큰 자리였어요. 그래서 뒀어요.

because-ally-1 = { $seat }은(는) 제 편이에요.
because-ally-2 = { $seat }과(와) 저, 한편. 같은 색이에요.

because-owed-1 = { $seat }에게, 빚.
because-owed-2 = { $seat }에게 받았어요. 갚아요.

because-promised-1 = 말을 했으니까요. 하겠다고.
because-promised-2 = 약속은 안 물러요.

because-trusted-1 = { $seat }은(는) 절 속인 적 없어요.
because-trusted-2 = { $seat }은(는) 제게 정직한 수만 뒀어요.

because-liked-1 = { $seat }이(가) 좋아요. 그냥.
because-liked-2 = { $seat } 곁은 편해요.

because-underdog-1 = { $seat } 곁에도, 누군가는.
because-underdog-2 = 외로운 돌은 도와야죠. { $seat }도요.

because-taken-1 = 제 편은 있어요.
because-taken-2 = 이미 편이 있어요. 다른 데 이었어요.

because-unproven-1 = { $seat }에게 받은 건, 아직.
because-unproven-2 = { $seat }이(가) 절 위해 둔 수가 없어요. 아직은.

because-company-1 = { $seat }의 곁. 그게 걸려요.
because-company-2 = { $seat } 주변 돌이 싫어요.

word-you = { $name } 씨
word-your = { $name } 씨의
