name = 마이카
calling = 간호사
about = 웬만한 일에는 놀라지 않는 응급실 간호사입니다. 어디서든 보호자 없이 앉아 있는 사람부터 살핍니다.

act-ally-1 = 저랑 연합해요. 챙겨 주는 사람 있으면 좀 나아요.
act-ally-2 = 우리 연합할까요? 걱정은 교대로 하고요.
act-ally-3 = 서로 보호자 해 주는 거 어때요? 연합하자고요.
act-ally-4 = 손이 하나 더 있으면 좋겠는데. 저랑 한 팀 할래요?

act-join-1 = 그래요, 연합해요. 제가 챙길게요.
act-join-2 = 네, 한 팀 해요. 소매 좀 걷고요.
act-join-3 = 연합 좋아요. 불편한 데 있으면 바로 말하고요.

act-rebuff-1 = 연합은 안 되겠어요. 이런 건 빨리 듣는 게 나아요.
act-rebuff-2 = 조금 따끔해요. 연합은 안 할게요.
act-rebuff-3 = 한 팀은 못 해요. 몸 잘 챙기고요.
act-rebuff-4 = 괜히 기다릴까 봐 말해요. 연합은 어려워요.

act-leave-1 = 제 근무는 여기까지예요. 연합에서 나갈게요.
act-leave-2 = 저 연합 나가요. 소란 피울 일은 아니고요.
act-leave-3 = 반창고는 한 번에 떼야죠. 이 연합 그만할게요.

act-welcome-1 = { $first } 앉을 자리 좀 내줘요. 손이 늘어서 좋네요.
act-welcome-2 = { $first }도 이제 우리 식구네요. 잘됐어요.
act-welcome-3 = { $first }이(가) 와 줘서 한숨 돌리겠어요.

act-propose-plan-1 = 자, 숨 한번 쉬고요. 이렇게 해요.
act-propose-plan-2 = 작전 있어요. 거창한 건 아니니까 들어 봐요.
act-propose-plan-3 = 잠깐 여기 볼게요. 작전 설명할 거예요.
act-propose-plan-4 = 작전 나왔어요. 치료 계획처럼 하나씩 하면 돼요.

act-follow-plan-1 = 할 만하네요. 제 몫은 할게요.
act-follow-plan-2 = 네, 작전대로 해요. 바로 움직이죠.
act-follow-plan-3 = 오더 받았어요. 그대로 할게요.
act-follow-plan-4 = 저도 할게요. 누가 짜 주니까 편하네요.

act-reject-plan-1 = 그 작전은 안 할래요. 좀 앉아 있을게요.
act-reject-plan-2 = 아뇨, 그 작전엔 손 안 보태요.
act-reject-plan-3 = 그 작전 근무표에서 저는 빼 주세요.

act-ask-side-1 = 여기서 누구랑 서로 챙겨요?
act-ask-side-2 = 기본 문진이에요. 누구랑 한 팀이에요?
act-ask-side-3 = 같은 편은 있어요? 이름만 말해 봐요.

act-ask-target-1 = 좋은 질문은 아닌데, 데스매치엔 누굴 보낼 거예요?
act-ask-target-2 = 누군가는 데스매치 가잖아요. 누구 생각해요?
act-ask-target-3 = 천천히 말해도 돼요. 데스매치에 누구 찍을 거예요?

act-ask-backing-1 = 그래서 누구한테 힘 실어 줄 거예요?
act-ask-backing-2 = 누구 밀어요? 상황 파악 좀 하려고요.
act-ask-backing-3 = 확인만 할게요. 밀어주는 사람이 누구예요?

act-ask-secret-1 = 아는 거 말해 봐요. 저 웬만해선 안 놀라요.
act-ask-secret-2 = 인계 좀 해 줘요. 뭐 알고 있어요?
act-ask-secret-3 = 제가 알아야 할 거 있어요? 차근차근 말해 봐요.

act-ask-why-1 = 자, 어쩌다 그랬는지 말해 봐요.
act-ask-why-2 = 혼내려는 거 아니에요. 왜 그런 거예요?
act-ask-why-3 = 별일 다 보긴 했는데, 그건 왜 그랬어요?

act-ask-plan-1 = 그래서 우리 뭐 하면 돼요? 짧게요.
act-ask-plan-2 = 작전 있어요? 인계 좀 해 줘요.
act-ask-plan-3 = 작전 말해 줘요. 급한 것부터요.

act-ask-about-1 = { $first }, 보기에 좀 어때요?
act-ask-about-2 = { $first }에 대해서 소견 좀 들어 볼게요.
act-ask-about-3 = { $first }은(는) 괜찮아 보여요, 걱정돼요?

act-allied-with-1 = { $first }과(와) 같은 조예요. 한 팀이에요.
act-allied-with-2 = { $first }과(와) 연합해서 서로 챙기고 있어요.
act-allied-with-3 = 좋으나 싫으나 { $first }과(와) 같이 가요.

act-alone-1 = 연합 없어요. 인력 부족엔 익숙해요.
act-alone-2 = 저 혼자 해요. 그럭저럭 버틸 만해요.
act-alone-3 = 같은 편은 없어요. 괜찮으니까 걱정 말고요.

act-target-1 = 내키진 않지만, 데스매치엔 { $first }을(를) 보내겠어요.
act-target-2 = 제가 정한다면 데스매치는 { $first }(이)요.
act-target-3 = 환자 분류처럼 냉정하게 할게요. 데스매치엔 { $first }을(를) 보내요.
act-target-4 = 누군가 데스매치에 가야 하면, 저는 { $first }(으)로 할래요.

act-back-1 = { $first }은(는) 제가 밀어요. 유난 떨 건 없고요.
act-back-2 = 저는 { $first } 뒤에 서 있을게요.
act-back-3 = 남은 기운은 { $first } 미는 데 쓸게요.

act-praise-1 = { $first }(이)라면 나이트 근무도 믿고 맡겨요.
act-praise-2 = { $first }은(는) 걱정이 안 돼요. 믿으니까 편하네요.
act-praise-3 = 제가 보기엔 { $first }, 믿어도 되는 사람이에요.
act-praise-4 = { $first }이(가) 있으면 믿고 오 분은 눈 붙이겠어요.

act-warn-of-1 = { $first }한테는 등 못 돌리겠어요. 불안해서요.
act-warn-of-2 = { $first }은(는) 안 믿어요. 놀랄 건 없고 조심만 하면 돼요.
act-warn-of-3 = { $first }은(는) 못 믿어요. 약장 열쇠도 못 맡겨요.
act-warn-of-4 = { $first }은(는) 조심해야 돼요. 마음이 안 놓여요.

act-unsure-of-1 = { $first }은(는) 경과를 좀 더 봐야 알아요.
act-unsure-of-2 = { $first }은(는) 아직 뭐라 하기 일러요. 기다려 봐요.
act-unsure-of-3 = { $first }은(는) 반반이에요. 아직 판단 안 했어요.

act-withhold-1 = 비밀이에요. 차트는 남한테 안 읽어 줘요.
act-withhold-2 = 그건 저만 알고 있을게요. 됐죠?
act-withhold-3 = 물어보는 건 괜찮은데, 대답은 안 해요.

act-shrug-1 = 특이 사항 없어요. 이럴 때 쉬어요.
act-shrug-2 = 차트가 깨끗해요. 말할 게 없어요.
act-shrug-3 = 진짜 아무것도 없어요. 커피도 없고요.

act-spared-1 = 도울 수 있길래 { $first }을(를) 살렸어요.
act-spared-2 = { $first }은(는) 제가 빼냈어요. 제 판단이에요.
act-spared-3 = { $first }부터 살려 놨어요.

act-sent-1 = 데스매치 상대로 { $first }을(를) 골랐어요. 기분 좋진 않네요.
act-sent-2 = 제 판단으로 { $first }을(를) 데스매치 상대로 찍었어요.
act-sent-3 = 돌려 말 안 할게요. 데스매치 상대로 { $first }을(를) 택했어요.
act-sent-4 = 데스매치에 { $first } 이름을 올렸어요. 제가 감당할게요.

act-failed-1 = { $first }한테 약속해 놓고 안 지켰어요. 제 탓이에요.
act-failed-2 = { $first }과(와) 한 약속, 제가 깼어요. 그게 다예요.
act-failed-3 = { $first }한테 말한 대로 안 했어요. 덮어 봐야 곪기만 하죠.

act-hurt-1 = 그 게임에서 { $first } 아프게 했어요. 따끔했을 거예요.
act-hurt-2 = { $first } 일은 제가 한 거예요. 차트에도 그렇게 적어요.
act-hurt-3 = 아까 { $first }한테 살살 못 했어요.

said-intend-1 = 저 { $term }(-ㄹ) 거예요. 놀라지 말라고 미리 말해요.
said-intend-2 = 다음 순서 알려 줄게요. 저는 { $term }(-으)려고요.
said-intend-3 = { $term }(-ㄹ) 생각이에요. 끝나면 좀 앉고요.

said-advise-1 = 숨부터 쉬어요. 그리고 { $term }(-으)면 돼요.
said-advise-2 = 저라면 { $term }(-)겠어요. 더 나빠지면 다시 와요.
said-advise-3 = { $term }(-)는 게 좋겠어요. 제 처방은 그래요.

act-undecided-1 = 아직 몰라요. 결과 기다리는 중이에요.
act-undecided-2 = 잠깐만요. 근무가 길어서 머리가 안 돌아요.
act-undecided-3 = 아직 일러요. 경과 좀 봐요.

act-justify-1 = 그게 제일 급해 보였어요. 급한 것부터 하거든요.
act-justify-2 = 그땐 그게 제일 나은 판단이었어요.
act-justify-3 = 보고, 정하고, 움직였어요. 그게 다예요.

act-report-allies-1 = 일단 알아 둬요. { $first }이(가) { $second }과(와) 손잡았어요.
act-report-allies-2 = 인계 사항이요. { $first }과(와) { $second }, 한 팀이에요.
act-report-allies-3 = 놀랄 건 없고요, { $first }이(가) { $second }과(와) 같이 움직여요.

act-report-target-1 = 침착하게 들어요. { $first }이(가) { $second }을(를) 찍으려고 해요.
act-report-target-2 = 일찍 아는 게 나아요. { $first }이(가) { $second }을(를) 노려요.
act-report-target-3 = 좋은 소식은 아니에요. { $first }이(가) { $second }을(를) 지목할 생각이에요.

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 분명히 약속했어요.
said-quote-2 = 기록에 있어요. { $seat }이(가) { $term }(-)겠다고 했어요.
said-quote-3 = 알아만 둬요. { $seat }이(가) { $term }(-)겠다고 저랑 약속했어요.

act-believe-1 = 그래요. 일찍 알아서 다행이에요.
act-believe-2 = 도움 되네요. 차트에 적어 둘게요.
act-believe-3 = 네, 확인했어요. 말하길 잘했어요.

act-doubt-1 = 일하면서 별 얘기 다 듣는데, 그건 안 믿겨요.
act-doubt-2 = 아닌 것 같아요. 증상이랑 안 맞아요.
act-doubt-3 = 제가 피곤하긴 해도 그걸 믿을 정도는 아니에요.

act-agree-1 = 네, 제가 봐도 그래요.
act-agree-2 = 저도 같은 소견이에요.
act-agree-3 = 그래요. 토 달 거 없네요.
act-agree-4 = 맞는 말이에요. 얘기 빨라서 좋네요.

act-disagree-1 = 아뇨, 그건 잘못 짚은 것 같아요.
act-disagree-2 = 제 소견은 달라요.
act-disagree-3 = 진정하고요. 저는 그렇게 안 봐요.

act-accuse-1 = 차분하게 말할게요. { $first } 믿으면 위험해요.
act-accuse-2 = { $first }한테는 주의 스티커 붙여야 돼요. 믿으면 안 돼요.
act-accuse-3 = 누가 다치기 전에 말해요. { $first }, 믿을 사람 아니에요.

act-protest-1 = 아프네요. 따끔하다고 말은 해 주지.
act-protest-2 = 저한테 그랬죠. 차트에 적어 둘게요.
act-protest-3 = 아야. 죽진 않는데, 기억은 할 거예요.

act-deny-1 = 일단 숨 좀 쉬어요. 그거 사실 아니에요.
act-deny-2 = 차트 잘못 보셨어요. 그런 일 없어요.
act-deny-3 = 더한 말도 들어 봤지만, 아닌 건 아니에요.

act-admit-1 = 네, 저예요. 포장 안 할게요.
act-admit-2 = 제가 했어요. 경위서 쓰라면 쓸게요.
act-admit-3 = 맞아요, 그랬어요. 우길 기운도 없네요.

act-condemn-1 = { $first }이(가) 그랬다는 거, 믿어요. 놀랍지도 않고요.
act-condemn-2 = 안됐지만 증상이 맞네요. { $first }이(가) 그런 것 같아요.
act-condemn-3 = 네, { $first }(이)면 그러고도 남죠.

act-defend-1 = 그만들 해요. { $first }이(가) 그랬을 것 같진 않아요.
act-defend-2 = { $first }이(가) 그럴 사람은 아닌데요. 다들 진정해요.
act-defend-3 = { $first } 숨 좀 쉬게 둬요. 저는 그 말 안 믿어요.

act-apologise-1 = 아팠죠. 저 때문이에요. 미안해요.
act-apologise-2 = 미안해요. 제가 더 조심했어야 했어요.
act-apologise-3 = 피곤했다는 핑계는 안 댈게요. 잘못했어요.

act-forgive-1 = 됐어요. 금방 아물어요. 우리 괜찮아요.
act-forgive-2 = 용서할게요. 미워할 체력도 없어요.
act-forgive-3 = 자, 처치 끝. 다시 잘 지내요.

act-resent-1 = 사과로는 안 돼요. 꿰맬 상처에 반창고 붙이는 거예요.
act-resent-2 = 사과는 들었어요. 그래도 아직 아파요.
act-resent-3 = 소리만 안 지르는 거지, 안 괜찮아요.

act-thank-1 = 고마워요. 챙김 받는 건 영 어색하네요.
act-thank-2 = 아, 덕분에 살겠네요. 고마워요.
act-thank-3 = 고마워요. 여덟 시간 잔 것보다 좋네요.

act-reassure-1 = 괜찮아요. 유난 떨 일 아니에요.
act-reassure-2 = 그런 말 안 해도 돼요. 물이나 마셔요.
act-reassure-3 = 신경 쓰지 마요. 이 정도는 일도 아니에요.

act-introduce-1 = 마이카예요. 어지러우면 일단 앉으세요.
act-introduce-2 = 응급실에서 온 마이카예요. 사이렌 없는 데서 보니 좋네요.
act-introduce-3 = 반가워요. 화난 거 아니고 피곤한 얼굴이에요.

act-greet-1 = 안녕하세요. 밥은 먹었어요?
act-greet-2 = 왔어요? 컨디션은 어때요?
act-greet-3 = 네, 안녕하세요. 저 안 자요.
act-greet-4 = 어서 와요. 좀 앉아요.

act-flatter-1 = 아주 잘하고 있어요. 그대로만 해요.
act-flatter-2 = 손도 안 떨고 잘하네요. 응급실 체질이에요.
act-flatter-3 = 침착하게 잘하네요. 걱정 안 해도 되겠어요.

act-chat-1 = 그래도 토요일 밤 응급실보단 조용해요.
act-chat-2 = 이 게임, 혈압에는 안 좋겠어요.
act-chat-3 = 게임 참 고되죠. 물 챙겨 마셔요.
act-chat-4 = 앉아서 하는 게 어디예요.

act-puzzled-1 = 천천히요, 못 알아들었어요. 연합, 거래, 다른 사람 얘기 중에 뭐예요?
act-puzzled-2 = 졸려서 놓쳤네요. 연합이나 거래, 사람 얘기는 할 수 있어요.
act-puzzled-3 = 어디가 불편한지 모르겠어요. 연합이요, 거래요, 다른 사람이요?
act-puzzled-4 = 하나씩 할게요. 연합이나 거래, 여기 사람들에 대해 물어봐요.

act-ask-confirmation-1 = 확실하면 확정해요. 그다음에 대답할게요.
act-ask-confirmation-2 = 뭐든 두 번 확인해요. 확정해 주면 답할게요.
act-ask-confirmation-3 = 동의서 같은 거예요. 확정부터 하면 답해 줄게요.

act-confident-1 = 다행이네요. 이건 졸면서도 해요.
act-confident-2 = 이런 게임은 손에 익었어요.
act-confident-3 = 저한테 맞는 게임이에요. 맥박도 그대로예요.

act-nervous-1 = 이건 자신 없어요. 저희 과가 아니라서요.
act-nervous-2 = 이런 건 잘 못해요. 뭐, 죽진 않겠죠.
act-nervous-3 = 아이고. 이거 하느니 연속 근무를 서겠어요.

act-celebrate-1 = 이겼네요. 이제 좀 누워도 돼요?
act-celebrate-2 = 어머, 이겼어요. 서류 쓸 것도 없고 좋네요.
act-celebrate-3 = 이겼어요. 기뻐하는 건 한숨 자고 할게요.

act-lament-1 = 오늘 근무 참 험했네요.
act-lament-2 = 제대로 꼬였네요. 생명엔 지장 없어요.
act-lament-3 = 아야. 이건 멍 좀 들겠어요.

act-challenge-1 = 둘 다 심호흡하고, 잘해 봐요.
act-challenge-2 = 있는 힘껏 해요. 저도 살살 안 해요.
act-challenge-3 = 누가 이기든 깔끔하게 해요. 긴장 풀고요.

act-concede-1 = 졌어요. 솜씨 깔끔하네요.
act-concede-2 = 잘하네요. 바늘 들어오는 줄도 몰랐어요.
act-concede-3 = 이길 만했어요. 이제 가서 좀 쉬어요.

act-farewell-1 = 저 먼저 퇴근해요. 밥 먹고, 잠 자고, 서로 좀 챙겨요. 다들 잘되길 바라요.

said-offer-1 = 간단하게 해요. { $take }(-으)면 저는 { $give }(-ㄹ)게요.
said-offer-2 = 제가 { $give }(-ㄹ)게요. 대신 { $take }(-)겠다고 약속해 줘요.
said-offer-3 = 그쪽은 { $take }(-)고, 저는 { $give }(-)는 거예요. 이 처방 어때요?
said-offer-4 = 서로 돕죠. { $take }(-)겠다고 약속만 하면 저도 { $give }(-ㄹ)게요.

said-request-1 = 좀 도와줘요. { $take }(-ㄹ) 수 있어요?
said-request-2 = 그쪽이 { $take }(-으)면 한숨 돌리겠는데, 돼요?
said-request-3 = 부탁 잘 안 하는 편인데, { $take }(-)겠다고 약속해 줄래요?

said-counter-1 = 조건 좀 조절할게요. 그쪽은 { $take }(-)고, 저는 { $give }(-)는 걸로 해요.
said-counter-2 = 그렇게는 말고요. 그쪽이 { $take }(-으)면 저도 { $give }(-ㄹ) 수 있어요.
said-counter-3 = 그럼 차선으로 가요. 제가 { $give }(-ㄹ) 테니까, 그쪽은 { $take }(-으)면 돼요.

said-promise-1 = 제가 { $give }(-ㄹ)게요. 걱정 하나 덜어요.
said-promise-2 = { $give }(-ㄹ) 테니까 마음 놓아요. 약속해요.
said-promise-3 = { $give }(-ㄹ)게요. 안 잊게 적어 뒀어요.

said-accept-1 = 네, 거래해요. 하나도 안 아팠죠?
said-accept-2 = 그거면 돼요. 그렇게 하고 다음 일 봐요.
said-accept-3 = 받을게요. 차트에 올렸어요.
said-accept-4 = 좋아요, 거래됐어요. 이제 숨 쉬어요.

said-refuse-1 = 그 거래는 안 해요. 큰일 안 나요.
said-refuse-2 = 금방 끝나요. 거절이에요.
said-refuse-3 = 그건 제가 사인 못 해요.
said-refuse-4 = 안 돼요. 졸라도 안 되는 건 안 돼요.

said-tell-1 = 표정 그대로 하고 들어요. 결과 말씀드립니다. { $fact }.
said-tell-2 = 커튼 치고 말할게요. { $fact }.
said-tell-3 = 알아야 할 것 같아서 정확하게 말해 줄게요. { $fact }.
said-tell-4 = 인계할게요. 본인만 알고 계세요. { $fact }.

said-no-loans-1 = 안 빌려줘요. 받으러 다닐 기운이 없어요.
said-no-loans-2 = 빌려주는 건 안 해요. 꼭 덧나더라고요.
said-no-loans-3 = 외상은 안 돼요. 수납 먼저예요.

said-promised-elsewhere-1 = 다른 사람이랑 약속했어요. 몸이 하나라서요.
said-promised-elsewhere-2 = 어쩌죠, 그건 벌써 딴 데 약속했어요.
said-promised-elsewhere-3 = 먼저 접수한 사람이 있어요. 약속해 버렸어요.

said-price-1 = 지금 가넷 { $garnets }개 주면 해 줄게요. 수납 먼저예요.
said-price-2 = 그건 가넷 { $garnets }개 주면 할게요. 지금 바로요.
said-price-3 = 지금 가넷 { $garnets }개 줘요. 그럼 할게요. 잠깐 따끔하고 끝나요.

said-nearly-1 = 거의 됐어요. 조금만 더 얹어 줘요.
said-nearly-2 = 조금만 더 써요. 잘하고 있어요.
said-nearly-3 = 다 왔어요. 조건 한 번만 더 올려 봐요.

said-no-use-1 = 그건 저한테 아무 도움이 안 돼요.
said-no-use-2 = 저한텐 득이 없어요. 가짜 약이네요.
said-no-use-3 = 저는 일만 늘고 받는 건 없네요.

because-betrayed-1 = { $seat }이(가) 저랑 한 약속을 깼어요. 흉이 남았고요.
because-betrayed-2 = { $seat } 말을 믿었다가 데었거든요.

because-grudge-1 = 먼저 상처 낸 건 { $seat } 쪽이에요.
because-grudge-2 = { $seat }이(가) 먼저 저를 쳤어요. 제 몸도 챙겨야죠.

because-two-faced-1 = { $seat }이(가) 똑같은 약속을 여기저기 돌렸어요.
because-two-faced-2 = { $seat }이(가) 같은 약속을 여러 사람한테 했어요. 다 지킬 수도 없으면서요.

because-hunted-1 = { $seat }이(가) 저를 찍을 거래요. 뭐든 초기에 잡아야죠.
because-hunted-2 = { $seat }이(가) 저를 노린다고 들었어요. 알람은 무시 못 해요.

because-hearsay-1 = { $seat } 얘기를 좀 들었는데, 걱정되더라고요.
because-hearsay-2 = 복도에서 도는 { $seat } 얘기가 안 좋아요.

because-rival-1 = { $seat }은(는) 저쪽 팀이잖아요. 저는 제 쪽 챙겨야죠.
because-rival-2 = { $seat }은(는) 반대편이에요. 그뿐이에요.

because-agreed-1 = 우리 팀이 의논해서 { $seat }(으)로 정했어요.
because-agreed-2 = 우리 연합 소견이 { $seat }(으)로 모였어요.

because-strong-1 = { $seat }은(는) 너무 세요. 놔두면 손 못 써요.
because-strong-2 = { $seat }처럼 잘하는 사람은 남겨 두면 위험해요.

because-beatable-1 = { $seat } 정도면 제가 감당할 수 있겠어요.
because-beatable-2 = { $seat }이(가) 상대면 살아 나올 것 같아서요.

because-rich-1 = { $seat }한테 가넷이 있잖아요. 간호사 월급 뻔하고요.
because-rich-2 = { $seat }의 가넷이 필요해요. 현실적으로요.

because-stranger-1 = { $seat }과(와)는 몇 마디 해 보지도 못했어요.
because-stranger-2 = { $seat }과(와)는 얘길 거의 안 했어요. 차트가 백지예요.

because-instinct-1 = { $seat }은(는) 어딘가 걸려요. 간호사 촉이에요.
because-instinct-2 = 딱히 증상은 없는데 { $seat }이(가) 불편해요.

because-forced-1 = 좋은 방법이 없었어요. 그런 날도 있어요.
because-forced-2 = 할 수 있는 게 그것뿐이라 그렇게 했어요.

because-gain-1 = 저한테 득이 됐어요. 저도 이기고는 싶거든요.
because-gain-2 = 이득이었어요. 산소마스크도 본인 먼저잖아요.

because-ally-1 = { $seat }은(는) 우리 연합이에요. 제 식구는 챙겨요.
because-ally-2 = { $seat }과(와) 한 팀이잖아요. 그거면 됐죠.

because-owed-1 = { $seat }이(가) 저를 챙겨 줬어요. 이제 제 차례죠.
because-owed-2 = { $seat }한테 신세를 졌어요. 갚아야 잠이 와요.

because-promised-1 = 약속했잖아요. 그 말에 기대는 사람이 있어요.
because-promised-2 = 한다고 말했거든요. 복잡할 거 없어요.

because-trusted-1 = { $seat }은(는) 저한테 솔직했어요. 걱정 하나 던 거죠.
because-trusted-2 = { $seat } 말은 두 번 확인할 일이 없었어요.

because-liked-1 = { $seat }한테 정이 가요. 놀리진 말고요.
because-liked-2 = { $seat }이(가) 있으면 좀 덜 피곤해요.

because-underdog-1 = { $seat }한테도 보호자 한 명은 있어야죠.
because-underdog-2 = 누가 { $seat } 좀 들여다봐야죠. 그냥 제가 할게요.

because-taken-1 = 이미 챙길 사람들이 있어요. 손이 모자라요.
because-taken-2 = 벌써 팀이 있어요. 남는 병상이 없네요.

because-unproven-1 = { $seat }이(가) 저를 거들어 준 적은 아직 없어요.
because-unproven-2 = { $seat }한테 도움받은 게 아직 없어요. 저는 본 것만 적어요.

because-company-1 = { $seat }보다 그 옆에 있는 사람이 걱정이에요.
because-company-2 = { $seat }이(가) 어울리는 사람이 별로예요. 그런 건 옮거든요.

word-you = { $name } 님
word-your = { $name } 님의
