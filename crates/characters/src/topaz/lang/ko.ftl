name = 토파즈
calling = 주식 트레이더
about = 토파즈는 외투를 벗기도 전에 모두의 몸값을 계산해 둡니다. 두둑한 지갑을 보면 유난히 눈이 반짝입니다.

act-ally-1 = 합병 제안 하나 할게요. 저랑 연합, 콜?
act-ally-2 = 10초만요. 연합하면 둘 다 이득. 할래요?
act-ally-3 = 딱 봐도 저평가됐는데, 저랑 연합 어때요?
act-ally-4 = 혼자 하면 비싸게 먹혀요. 연합해서 반반 할래요?

act-join-1 = 연합 콜. 시원시원해서 좋네요.
act-join-2 = 합병 승인! 지금부터 연합이에요.
act-join-3 = 연합 좋죠. 좋은 건 빨리 잡아야 돼요.

act-rebuff-1 = 설명은 좋았는데, 연합은 패스요.
act-rebuff-2 = 계산 끝났어요. 연합은 안 해요.
act-rebuff-3 = 서로 시간 아끼죠. 연합 생각 없어요.
act-rebuff-4 = 그 연합, 저한텐 비싸네요. 사양할게요.

act-leave-1 = 이 연합, 여기서 손절할게요.
act-leave-2 = 짧게 공지할게요. 저 지금부로 연합 나가요.
act-leave-3 = 연합은 여기까지. 송별회는 생략하죠.

act-welcome-1 = { $first } 합류! 우리 주가 오르는 소리 들리죠?
act-welcome-2 = { $first } 영입이라, 아주 잘 뽑았네요.
act-welcome-3 = { $first }이(가) 들어오다니, 남는 장사네요. 환영해요.

act-propose-plan-1 = 작전 있어요. 30초면 돼요.
act-propose-plan-2 = 제 작전 들어 봐요. 상담료는 안 받을게요.
act-propose-plan-3 = 계산기 두드려 보니 작전이 하나 나오네요.
act-propose-plan-4 = 사업 계획 발표할게요. 피피티는 없어요.

act-follow-plan-1 = 계산 맞네요. 그 작전 같이 가요.
act-follow-plan-2 = 그 작전 매수할게요. 저 넣어 줘요.
act-follow-plan-3 = 승산 있네요. 작전대로 갈게요.
act-follow-plan-4 = 작전 콜. 언제 시작해요? 전 지금도 좋은데.

act-reject-plan-1 = 그 작전엔 투자 안 해요. 빼 줘요.
act-reject-plan-2 = 작전 귀엽네요. 저 없이 하세요.
act-reject-plan-3 = 그 작전은 패스. 다음 안건요.

act-ask-side-1 = 하나만요. 누구랑 동업 중이에요?
act-ask-side-2 = 누구랑 한편이에요? 이름만 빠르게.
act-ask-side-3 = 그래서 어느 팀이랑 계약했어요?

act-ask-target-1 = 데스매치, 누구 보낼래요? 하나, 둘, 셋.
act-ask-target-2 = 한 명 손절한다면, 데스매치에 누구 보내요?
act-ask-target-3 = 데스매치 보낼 사람, 딱 이름만 불러 봐요.

act-ask-backing-1 = 누구한테 걸었어요? 미는 사람요.
act-ask-backing-2 = 누구 밀어요? 결론만요.
act-ask-backing-3 = 밀어줄 사람 정했어요? 종목 공유 좀 해요.

act-ask-secret-1 = 내부 정보 좀 있어요?
act-ask-secret-2 = 저 모르는 거 뭐 알아요? 빨리빨리.
act-ask-secret-3 = 정보 구하는 중인데, 가진 것 좀 풀어 봐요.

act-ask-why-1 = 왜 그랬어요? 뭐가 남길래?
act-ask-why-2 = 재밌는 선택이네요. 무슨 계산이었어요?
act-ask-why-3 = 그렇게 한 이유, 세 줄 요약 돼요?

act-ask-plan-1 = 작전 뭐예요? 요점만요.
act-ask-plan-2 = 브리핑 좀 해 줘요. 어떻게 갈 거예요?
act-ask-plan-3 = 시간이 돈이에요. 작전 있어요?

act-ask-about-1 = { $first } 어떻게 봐요? 매수, 매도?
act-ask-about-2 = { $first }, 10점 만점에 몇 점?
act-ask-about-3 = { $first }에 대한 한 줄 평 부탁해요.

act-allied-with-1 = 저는 { $first }과(와) 동업 중이에요.
act-allied-with-2 = { $first }과(와) 손잡았어요. 조건 괜찮더라고요.
act-allied-with-3 = 제 편은 { $first }. 이 정보는 서비스예요.

act-alone-1 = 연합 없어요. 개인 투자자예요.
act-alone-2 = 혼자 해요. 유지비 안 들고 좋아요.
act-alone-3 = 솔로예요. 수익 나눌 일은 없죠.

act-target-1 = 데스매치요? { $first }. 계산 끝.
act-target-2 = 저라면 { $first }부터 정리해요. 데스매치로.
act-target-3 = 오늘의 추천, { $first } 데스매치 보내기.
act-target-4 = 누군가는 데스매치 가야죠. 저라면 { $first } 앞으로 달아요.

act-back-1 = 저는 { $first } 밀어요. 승산 있어 보여요.
act-back-2 = { $first }을(를) 밀 거예요. 투자라고 해 두죠.
act-back-3 = { $first } 지지. 다음 질문요.

act-praise-1 = { $first }은(는) 믿어요. 우량주예요.
act-praise-2 = { $first } 말이면 영수증 없이도 믿죠.
act-praise-3 = 저 { $first } 믿어요. 이런 말 공짜로 잘 안 하는데.
act-praise-4 = 제 기준으로 { $first }은(는) 신용 1등급이에요.

act-warn-of-1 = { $first }은(는) 못 믿어요. 약관이 너무 길어 보여요.
act-warn-of-2 = 저라면 { $first }한테 잔돈도 안 맡겨요.
act-warn-of-3 = { $first }? 위험 종목이죠. 전 안 믿어요.
act-warn-of-4 = 제 기준으로 { $first }은(는) 신용 불량이에요.

act-unsure-of-1 = { $first }은(는) 아직 견적이 안 나와요.
act-unsure-of-2 = { $first }? 오를지 내릴지, 일단 관망이요.
act-unsure-of-3 = { $first }은(는) 판단 보류. 자료가 모자라요.

act-withhold-1 = 그 대답은 비매품이에요.
act-withhold-2 = 영업 비밀이에요. 시도는 좋았어요.
act-withhold-3 = 노코멘트. 다른 건요?

act-shrug-1 = 말할 게 없어요. 있었으면 벌써 팔았죠.
act-shrug-2 = 뉴스 없음. 한가하네요.
act-shrug-3 = 드릴 얘기가 없네요. 재고가 없어요.

act-spared-1 = { $first }은(는) 제가 살렸어요. 구제 금융이죠.
act-spared-2 = 살릴 기회, { $first }한테 썼어요.
act-spared-3 = { $first } 살린 거 저예요. 값어치 있잖아요.

act-sent-1 = 데스매치 상대로 { $first } 골랐어요. 비즈니스예요.
act-sent-2 = 제 데스매치 선택은 { $first }. 환불은 안 돼요.
act-sent-3 = 데스매치 상대로 { $first } 찍었어요. 2초 걸렸네요.
act-sent-4 = 데스매치 상대는 { $first }(으)로 했어요. 청구서 보낸 거죠.

act-failed-1 = { $first }한테 한 약속, 제가 부도냈어요.
act-failed-2 = { $first }과(와) 약속했고, 안 지켰어요. 요약 끝.
act-failed-3 = { $first }과(와) 한 약속 깼어요. 제 앞으로 달아 둬요.

act-hurt-1 = 그 게임에서 { $first } 공격했어요. 공매도죠. 감정은 없고요.
act-hurt-2 = { $first } 손해 본 거요? 제가 했어요.
act-hurt-3 = { $first }한테 적대적으로 들어갔죠. 흔한 일이에요.

said-intend-1 = { $term }(-ㄹ) 거예요. 포지션 잡았어요.
said-intend-2 = 내부 정보예요. 저 { $term }(-으)려고요.
said-intend-3 = 일단 { $term }(-ㄹ) 생각이에요. 장 바뀌면 모르고요.

said-advise-1 = { $term }(-)는 걸 추천해요. 환불은 없어요.
said-advise-2 = 제 의견요? { $term }(-)는 게 이득이에요. 적극 추천.
said-advise-3 = 저라면 { $term }(-)겠어요. 투자 책임은 본인한테 있고요.

act-undecided-1 = 아직 안 정했어요. 관망 중이에요.
act-undecided-2 = 아직 값 매기는 중이에요.
act-undecided-3 = 변동성이 너무 커요. 이따 물어봐요.

act-justify-1 = 그게 제일 나아 보였어요. 최고 매물이었죠.
act-justify-2 = 계산 돌리고 주문 넣었죠.
act-justify-3 = 리스크 괜찮길래 들어갔어요.

act-report-allies-1 = 합병 소식이요. { $first }과(와) { $second }, 한편이에요.
act-report-allies-2 = { $first }이(가) { $second }과(와) 손잡았어요. 계산에 넣어요.
act-report-allies-3 = 공짜 정보 하나. { $first }, { $second }과(와) 같은 팀이에요.

act-report-target-1 = 속보요. { $first }이(가) { $second } 지목할 생각이에요.
act-report-target-2 = { $first }의 지목 대상은 { $second }. 악재죠?
act-report-target-3 = { $first }이(가) { $second }을(를) 찍으려고 해요. 따끈한 정보예요.

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 약속했어요. 영수증도 챙겼죠.
said-quote-2 = 장부에 있어요. { $seat }이(가) { $term }(-)겠다고 했거든요.
said-quote-3 = { $seat }하고 계약했어요. { $term }(-)겠대요. 깔끔하죠?

act-believe-1 = 쓸 만하네요. 바로 반영할게요.
act-believe-2 = 오, 그거 돈 되는 얘기네요.
act-believe-3 = 좋은 정보, 믿고 접수할게요.

act-doubt-1 = 그 얘긴 반값이어도 안 사요. 못 믿겠어요.
act-doubt-2 = 계산이 안 맞는데요. 진짜 맞아요?
act-doubt-3 = 에이, 찌라시 냄새 나는데요.

act-agree-1 = 제 계산도 같아요. 동의.
act-agree-2 = 맞아요. 딱 그거예요.
act-agree-3 = 찬성. 다음 안건.
act-agree-4 = 동감이요. 얘기 빨라서 좋네요.

act-disagree-1 = 아뇨, 제 계산은 달라요.
act-disagree-2 = 반대요. 전 반대쪽에 걸래요.
act-disagree-3 = 과감하네요. 근데 틀렸다고 봐요.

act-accuse-1 = 투자 경고 나갑니다. { $first }, 믿으면 안 돼요.
act-accuse-2 = { $first }의 말은 휴지 조각이에요.
act-accuse-3 = { $first } 믿었다간 바로 깡통 차요.

act-protest-1 = 덕분에 손실 났어요. 청구서 갈 거예요.
act-protest-2 = 저를 공격해요? 과감한 베팅이네요. 메모.
act-protest-3 = 제 계좌에 흠집 냈네요. 이자 붙어요.

act-deny-1 = 사실무근이에요. 정보원 바꿔요.
act-deny-2 = 아니거든요. 그 정보 돈 주고 샀으면 환불받아요.
act-deny-3 = 전부 틀렸어요. 감사 나와도 돼요.

act-admit-1 = 네, 저예요. 공시 끝.
act-admit-2 = 제가 했어요. 조사 비용 굳었죠?
act-admit-3 = 맞아요, 인정. 빠르죠?

act-condemn-1 = { $first }(이)요? 진짜라는 데 걸게요.
act-condemn-2 = { $first } 얘기라면 정가 주고도 믿어요.
act-condemn-3 = { $first }, 그럴 만하죠. 등급 내릴게요.

act-defend-1 = { $first }이(가)요? 아니라는 데 걸게요.
act-defend-2 = { $first }이(가) 그랬다는 건 헛소문 같은데요.
act-defend-3 = { $first }이(가) 그럴 리가요. 계산이 안 맞아요.

act-apologise-1 = 제 판단 미스예요. 미안해요.
act-apologise-2 = 미안해요. 이 말 한정판이에요.
act-apologise-3 = 손해 끼쳤네요. 깔끔하게 사과할게요.

act-forgive-1 = 좋아요, 탕감. 새로 시작하죠.
act-forgive-2 = 사과 받을게요. 앙금엔 이자도 안 붙어요.
act-forgive-3 = 오케이, 정산 끝. 다시 잘해 보죠.

act-resent-1 = 사과만으론 정산이 안 되죠.
act-resent-2 = 말은 공짜잖아요. 그걸론 안 돼요.
act-resent-3 = 미안하다 한마디요? 한참 모자라요.

act-thank-1 = 고마워요. 기분 상한가네요.
act-thank-2 = 오, 저한테요? 사양 않고 감사히.
act-thank-3 = 고마워요. 얼마짜린지 제가 제일 잘 알죠.

act-reassure-1 = 됐어요, 청구 안 해요.
act-reassure-2 = 에이, 넣어 둬요. 별것도 아닌데.
act-reassure-3 = 괜찮아요. 정산할 거 없어요.

act-introduce-1 = 토파즈예요. 사고, 팔고, 점심은 걸러요. 반가워요.
act-introduce-2 = 반가워요. 거래 문의는 언제든 환영이에요.
act-introduce-3 = 처음 봬요. 빤히 보는 건 견적 내는 중이라 그래요.

act-greet-1 = 안녕하세요. 사러 왔어요, 팔러 왔어요?
act-greet-2 = 안녕하세요. 첫 1분은 무료예요.
act-greet-3 = 네, 안녕하세요. 뭐 좋은 건수 있어요?
act-greet-4 = 반가워요. 인사는 짧게, 본론은 빠르게.

act-flatter-1 = 그 실력, 주식이었으면 벌써 샀어요.
act-flatter-2 = 잘하네요. 몸값 오르겠어요.
act-flatter-3 = 실력 좋네요. 비싸 보여요.

act-chat-1 = 이 게임, 주식 시장보다 변덕이 심해요.
act-chat-2 = 하하, 월급날 이후로 제일 재밌네요.
act-chat-3 = 이런 판은 입장료 받아야 되는데.
act-chat-4 = 여기 마음에 들어요. 뭐든 흥정이 되잖아요.

act-puzzled-1 = 못 알아들었어요. 연합, 거래, 다른 사람 얘기 중에 골라요.
act-puzzled-2 = 무슨 말이죠? 취급 품목은 거래, 연합, 사람 얘기예요.
act-puzzled-3 = 그 말은 견적이 안 나오네요. 연합이나 거래, 다른 사람 얘기로 해요.
act-puzzled-4 = 네? 더 짧게요. 거래예요, 연합이에요, 누구 얘기예요?

act-ask-confirmation-1 = 진심이면 확정 눌러요. 바로 답할게요.
act-ask-confirmation-2 = 아직 주문이 안 들어왔어요. 확정하면 답해요.
act-ask-confirmation-3 = 확정 먼저, 대답은 그다음.

act-confident-1 = 오, 이 게임은 제 주력 종목이에요.
act-confident-2 = 이건 자신 있어요. 오르기 전에 줄 서요.
act-confident-3 = 딱 제 게임이네요. 무보수로도 하겠어요. 말이 그렇다고요.

act-nervous-1 = 이 게임은 제 분야가 아닌데요.
act-nervous-2 = 이 게임이면 저도 저한테 안 걸어요.
act-nervous-3 = 이런 거 약한데. 외주 줘도 돼요?

act-celebrate-1 = 이겼다! 상한가!
act-celebrate-2 = 이겼네요. 쌀 때 저 사 두지 그랬어요.
act-celebrate-3 = 승리 입금 확인. 아, 달다.

act-lament-1 = 와, 제대로 폭락했네요.
act-lament-2 = 아야. 비싸게 먹혔네요.
act-lament-3 = 망했어요. 수업료 냈다 치죠.

act-challenge-1 = 둘 중 누가 거품인지 보죠.
act-challenge-2 = 행운을 빌어요. 잘하는 쪽이 다 갖는 걸로.
act-challenge-3 = 빠르고 깔끔하게, 실력으로 붙어요.

act-concede-1 = 잘하네요. 제가 너무 싸게 봤어요.
act-concede-2 = 졌어요. 이길 만했네요.
act-concede-3 = 깔끔하게 인정. 좋은 승부였어요.

act-farewell-1 = 저는 여기서 장 마감이에요. 다들 잘 있고, 대박 나요!

said-offer-1 = 거래하죠. 저는 { $give }(-)고, 그쪽은 { $take }(-)고.
said-offer-2 = 제가 { $give }(-ㄹ)게요. 값은 간단해요. 그쪽이 { $take }(-으)면 돼요.
said-offer-3 = { $take }(-으)면 저도 { $give }(-ㄹ)게요. 깔끔하죠? 콜?
said-offer-4 = 오늘의 특가. { $take }(-)겠다고 약속만 하면 제가 { $give }(-ㄹ)게요.

said-request-1 = 짧게 부탁할게요. { $take }(-ㄹ) 수 있어요?
said-request-2 = 필요한 건 하나예요. { $take }(-)겠다고 약속해 줘요.
said-request-3 = 그쪽이 { $take }(-으)면 좋겠는데. 이 주문, 받아 줄래요?

said-counter-1 = 역제안이요. 저는 { $give }(-)고, 그쪽은 { $take }(-)는 걸로 하죠.
said-counter-2 = 귀엽네요. 제 조건은 이거예요. { $take }(-으)면 저도 { $give }(-ㄹ)게요.
said-counter-3 = 가격 다시 부를게요. { $give }(-ㄹ) 테니까, 그쪽은 { $take }(-으)면 돼요.

said-promise-1 = { $give }(-ㄹ)게요. 제 신용 걸고 약속해요.
said-promise-2 = { $give }(-ㄹ) 테니까 장부에 적어 둬요.
said-promise-3 = { $give }(-)겠다고 약속하죠. 영수증 드려요?

said-accept-1 = 체결! 거래 성사예요.
said-accept-2 = 콜. 봐요, 금방이죠?
said-accept-3 = 가격 좋네요. 그렇게 하죠.
said-accept-4 = 받을게요. 자, 악수.

said-refuse-1 = 그 거래는 불발이에요.
said-refuse-2 = 하하, 안 해요. 시도는 좋았어요.
said-refuse-3 = 그 조건엔 안 돼요. 패스.
said-refuse-4 = 검토 끝, 거절이요.

said-tell-1 = 한 사람한테만 공시할게요. { $fact }.
said-tell-2 = 장부엔 안 적는 얘기 하나 할게요. { $fact }.
said-tell-3 = 조용히, 빠르게 브리핑할게요. { $fact }.
said-tell-4 = 제 정보 하나 풀게요. 되팔기 없기예요. { $fact }.

said-no-loans-1 = 대출은 안 해요. 은행은 옆 건물이에요.
said-no-loans-2 = 외상 사절, 현금만 받아요.
said-no-loans-3 = 빌려 달라고요? 하하, 안 돼요.

said-promised-elsewhere-1 = 한발 늦었어요. 딴 데 약속했어요.
said-promised-elsewhere-2 = 품절이에요. 다른 사람이 약속받아 갔어요.
said-promised-elsewhere-3 = 그건 이미 다른 쪽이랑 계약됐어요.

said-price-1 = 가넷 { $garnets }개 주면 할게요. 선불이에요.
said-price-2 = 지금 가넷 { $garnets }개 주면 해요. 그게 시세예요.
said-price-3 = 특별히 가넷 { $garnets }개에 해 드려요. 지금 주면요.

said-nearly-1 = 거의 왔어요. 호가 한 칸만 올려요.
said-nearly-2 = 아깝다. 조금만 더 써요.
said-nearly-3 = 살짝 모자라요. 올림해서 가죠.

said-no-use-1 = 제 몫은요? 0인데요?
said-no-use-2 = 저한텐 수익률 0이에요.
said-no-use-3 = 그쪽 이익은 보이는데 제 건 안 보이네요.

because-betrayed-1 = { $seat }이(가) 저한테 한 약속, 부도났거든요.
because-betrayed-2 = { $seat } 말 믿었다가 물렸거든요.

because-grudge-1 = { $seat }이(가) 먼저 쳤어요. 전 청구서만 보내는 거고요.
because-grudge-2 = 먼저 건드린 건 { $seat }(이)죠. 그거 공짜 아니에요.

because-two-faced-1 = { $seat }이(가) 같은 약속을 이중으로 팔았거든요.
because-two-faced-2 = 약속은 하나인데 받은 사람은 여럿. { $seat } 얘기예요.

because-hunted-1 = { $seat }이(가) 절 찍을 거래요. 위험 관리 해야죠.
because-hunted-2 = { $seat }의 지목 대상이 저라는 정보가 들어왔거든요.

because-hearsay-1 = { $seat }, 후기가 안 좋더라고요.
because-hearsay-2 = { $seat } 쪽에 나쁜 소문이 돌아요. 악재죠.

because-rival-1 = { $seat }은(는) 경쟁사 소속이잖아요.
because-rival-2 = { $seat }은(는) 상대 팀. 간단하죠?

because-agreed-1 = 연합에서 { $seat }(으)로 정했어요. 이사회 결정이에요.
because-agreed-2 = 우리 편 회의 결과가 { $seat }. 이상이에요.

because-strong-1 = { $seat }은(는) 너무 잘나가요. 조정 한번 받아야죠.
because-strong-2 = { $seat }처럼 센 사람은 놔둘수록 비싸져요.

because-beatable-1 = { $seat } 상대면 제 승률이 좋아 보여요.
because-beatable-2 = { $seat }은(는) 이길 만해요. 안전 자산이죠.

because-rich-1 = { $seat }의 가넷, 제 주머니에 더 어울려요.
because-rich-2 = { $seat } 가넷이 탐나서요. 인수 좀 하려고요.

because-stranger-1 = { $seat }과(와)는 대화 실적이 거의 없어요.
because-stranger-2 = { $seat }과(와) 말 섞은 게 10초는 되나요?

because-instinct-1 = 근거는 없고, { $seat }은(는) 그냥 감이 안 좋아요.
because-instinct-2 = { $seat }만 보면 왠지 팔고 싶어져요. 촉이 그래요.

because-forced-1 = 선택지가 하나뿐이었어요.
because-forced-2 = 방법이 없었어요. 강제 청산 같은 거죠.

because-gain-1 = 남는 장사였거든요. 전 이기러 왔고요.
because-gain-2 = 이득이니까요. 다른 이유가 필요해요?

because-ally-1 = { $seat }과(와)는 연합이에요. 한 회사죠.
because-ally-2 = { $seat }은(는) 우리 편. 제 자산은 제가 지켜요.

because-owed-1 = { $seat }한테 빚졌어요. 마이너스는 못 참거든요.
because-owed-2 = { $seat }한테 갚을 게 남았거든요.

because-promised-1 = 약속했거든요. 계약은 계약이죠.
because-promised-2 = 이미 한 약속이에요. 신용 떨어지면 손해라서요.

because-trusted-1 = { $seat }은(는) 저한테 연체 한 번 없었거든요.
because-trusted-2 = { $seat }은(는) 저한테 말한 대로 하더라고요. 귀하죠.

because-liked-1 = { $seat }이(가) 좋아요. 이건 계산 밖이에요.
because-liked-2 = { $seat }, 마음에 들어요. 저도 사치 하나쯤은 하죠.

because-underdog-1 = { $seat }도 챙길 사람이 있어야죠. 저점 매수예요.
because-underdog-2 = 누군가는 { $seat }한테 투자해야죠.

because-taken-1 = 같이하는 사람들 있어요. 여유 자금이 없네요.
because-taken-2 = 팀 이미 꾸렸어요. 채용 마감.

because-unproven-1 = { $seat }한테선 아직 받은 게 없어요. 무배당이죠.
because-unproven-2 = { $seat }이(가) 저한테 해 준 거, 현재까지 0건이에요.

because-company-1 = { $seat }의 동업자가 마음에 안 들어요.
because-company-2 = { $seat } 옆에 있는 사람까지 묶음 판매잖아요. 그게 걸려요.

word-you = { $name } 씨
word-your = { $name } 씨의
