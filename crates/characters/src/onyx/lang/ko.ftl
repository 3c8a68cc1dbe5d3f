name = 오닉스
calling = 프로게이머
about = 손은 빠르고 예의는 없는 스물네 살 프로게이머입니다. 쉬운 승리는 시시해하고, 순위표는 맨 위만 봅니다.

act-ally-1 = 나랑 연합해. 캐리해 줄게.
act-ally-2 = 너, 나, 연합. 할 거야 말 거야?
act-ally-3 = 이기고 싶지? 나랑 연합하자.
act-ally-4 = 연합 한 자리 비었다. 들어와.

act-join-1 = 그래, 연합해. 잘 따라와.
act-join-2 = 초대 수락. 이제 한 팀이다.
act-join-3 = 연합 콜. 보는 눈은 있네.

act-rebuff-1 = 연합? 됐어.
act-rebuff-2 = 연합 초대, 거절.
act-rebuff-3 = 너랑은 팀 안 해.
act-rebuff-4 = 연합은 딴 데 가서 알아봐.

act-leave-1 = 이 연합 나간다. 수고.
act-leave-2 = 팀 탈퇴. 작별 인사는 생략.
act-leave-3 = 연합에서 한 명 빠진다. 나.

act-welcome-1 = { $first } 합류. 괜찮은 영입이네.
act-welcome-2 = 이제 { $first }도 우리 팀. 나쁘지 않네.
act-welcome-3 = { $first } 들어왔네. 잘됐다.

act-propose-plan-1 = 작전 있다. 한 번만 말한다.
act-propose-plan-2 = 오더는 내가 한다. 작전 들어.
act-propose-plan-3 = 머리 그만 굴려. 작전 나왔어.
act-propose-plan-4 = 내 작전이다. 졸지 말고 들어.

act-follow-plan-1 = 작전 괜찮네. 낄게.
act-follow-plan-2 = 그대로 간다. 다들 실수만 하지 마.
act-follow-plan-3 = 빌드 쓸 만하네. 나도 한다.
act-follow-plan-4 = 작전 접수. 내 몫은 껌이지.

act-reject-plan-1 = 그 작전 안 해.
act-reject-plan-2 = 빌드 별로네. 난 빠진다.
act-reject-plan-3 = 그건 나 빼고 해.

act-ask-side-1 = 너 누구랑 팀이야?
act-ask-side-2 = 누구 편이야? 이름만 대.
act-ask-side-3 = 같이 하는 사람 있어? 누군데?

act-ask-target-1 = 데스매치. 네 픽은 누구야?
act-ask-target-2 = 데스매치 누구 보낼 건데? 빨리.
act-ask-target-3 = 데스매치 타깃 누구야?

act-ask-backing-1 = 누구 밀어? 짧게.
act-ask-backing-2 = 그래서 누구 밀 건데?
act-ask-backing-3 = 너 누구 밀어주냐?

act-ask-secret-1 = 정보 있으면 내놔 봐.
act-ask-secret-2 = 뭐 알아? 본론만.
act-ask-secret-3 = 아는 거 까 봐.

act-ask-why-1 = 그거 뭐야? 설명해.
act-ask-why-2 = 그 플레이, 왜 한 건데?
act-ask-why-3 = 이유는 있었냐? 말해 봐.

act-ask-plan-1 = 빌드 뭐야?
act-ask-plan-2 = 작전은? 요약해서.
act-ask-plan-3 = 그래서 어떻게 갈 건데?

act-ask-about-1 = { $first } 어때? 한 줄로.
act-ask-about-2 = 네가 보기엔 { $first } 몇 티어야?
act-ask-about-3 = { $first } 평가 좀. 짧게.

act-allied-with-1 = 난 { $first }과(와) 팀이야.
act-allied-with-2 = 우리 팀? 나, 그리고 { $first }.
act-allied-with-3 = { $first }과(와) 한편인데. 왜, 불만 있어?

act-alone-1 = 팀 없어. 솔큐야.
act-alone-2 = 나 혼자. 그거면 충분해.
act-alone-3 = 연합 없어. 혼자도 세.

act-target-1 = 데스매치? 나라면 { $first } 보내.
act-target-2 = 내 데스매치 픽은 { $first }. 고민할 게 있나.
act-target-3 = { $first } 점사. 데스매치로 보내자.
act-target-4 = 데스매치엔 { $first }이(가) 가야지. 간단해.

act-back-1 = { $first } 민다. 다음 질문.
act-back-2 = { $first } 밀어줄 거야. 운 좋은 거지.
act-back-3 = 내가 미는 건 { $first }. 픽 끝.

act-praise-1 = { $first }은(는) 믿을 만해. 인정.
act-praise-2 = { $first } 믿어. 오글거리니까 여기까지.
act-praise-3 = { $first }한테는 등 맡겨도 돼.
act-praise-4 = 나 아무나 안 믿는데, { $first }은(는) 믿어.

act-warn-of-1 = { $first }을(를) 믿냐고? 전혀.
act-warn-of-2 = { $first } 신뢰도, 나한텐 0이야.
act-warn-of-3 = { $first }한테는 등 못 맡겨.
act-warn-of-4 = { $first } 수상해. 난 안 믿어.

act-unsure-of-1 = { $first }은(는) 아직 파악 안 됐어.
act-unsure-of-2 = { $first } 티어는 아직 안 매겼어.
act-unsure-of-3 = { $first }은(는) 좀 더 봐야 알아.

act-withhold-1 = 말 안 해. 다음.
act-withhold-2 = 그걸 내가 왜 말해 줘?
act-withhold-3 = 그건 비공개야.

act-shrug-1 = 없어, 그런 거.
act-shrug-2 = 할 말 없는데. 끝?
act-shrug-3 = 털어도 나올 거 없어.

act-spared-1 = { $first } 살렸어. 내 맘이야.
act-spared-2 = { $first }한테 목숨 하나 줬다.
act-spared-3 = { $first } 살린 거, 나야.

act-sent-1 = 데스매치 상대로 { $first }을(를) 찍었어. 어쩔 건데.
act-sent-2 = 데스매치 픽, { $first }(으)로 박았다.
act-sent-3 = 어, 데스매치 상대로 { $first }을(를) 골랐어. 클릭 미스 아니야.
act-sent-4 = 내가 데스매치 상대로 고른 건 { $first }. 이상.

act-failed-1 = { $first }하고 한 약속 깼어. 그럴 수도 있지.
act-failed-2 = { $first }한테 약속했고, 안 지켰어.
act-failed-3 = 어, { $first }하고 약속한 거 던졌어.

act-hurt-1 = 그 판에 { $first } 한 대 쳤어.
act-hurt-2 = 어, { $first } 내가 땄어.
act-hurt-3 = { $first } 친 거? 나야. 딜 좀 넣었지.

said-intend-1 = { $term }(-ㄹ) 거다. 봐 둬.
said-intend-2 = 빌드 나왔어. { $term }(-ㄹ) 거야.
said-intend-3 = 난 { $term }(-ㄹ) 건데. 알아서 따라와.

said-advise-1 = 그냥 { $term }(-으)면 돼. 쉽잖아.
said-advise-2 = 공짜 코칭이다. 나라면 { $term }(-)겠어.
said-advise-3 = 너? { $term }(-)는 게 답이야. 던지지 말고.

act-undecided-1 = 아직 로딩 중.
act-undecided-2 = 각이 아직 안 나와.
act-undecided-3 = 아직 몰라. 핑 그만 찍어.

act-justify-1 = 그게 최적 루트였어.
act-justify-2 = 그게 메타야. 배워.
act-justify-3 = 각 보여서 했어.

act-report-allies-1 = { $first }은(는) { $second }하고 팀이야. 알아 둬.
act-report-allies-2 = { $first }하고 { $second }, 듀오야.
act-report-allies-3 = 공짜 정보. { $first }은(는) { $second } 편이다.

act-report-target-1 = { $first }이(가) { $second } 찍으려고 해. 참고해.
act-report-target-2 = { $first }의 다음 타깃, { $second }(이)야.
act-report-target-3 = { $first }이(가) { $second } 지목하려고 각 보는 중.

said-quote-1 = { $seat }이(가) { $term }(-)겠다고 약속했어. 내가 직접 들었어.
said-quote-2 = { $seat }한테 약속 받아 냈어. { $term }(-)겠대.
said-quote-3 = { $seat }이(가) { $term }(-)겠다고 했어. 로그 다 있어.

act-believe-1 = 쓸 만하네. 접수.
act-believe-2 = 정보 좋네.
act-believe-3 = 오. 그건 써먹겠다.

act-doubt-1 = 안 믿기는데.
act-doubt-2 = 낚시 같은데.
act-doubt-3 = 지어낸 티 나는데.

act-agree-1 = 어. 당연하지.
act-agree-2 = 그 판단 맞아.
act-agree-3 = 내 생각도 그거야.
act-agree-4 = 인정. 맞는 말.

act-disagree-1 = 틀렸어.
act-disagree-2 = 아니. 잘못 읽었어.
act-disagree-3 = 그건 아니지. 감 없네.

act-accuse-1 = { $first } 믿으면 진다. 간단해.
act-accuse-2 = { $first } 말은 믿을 가치가 없어.
act-accuse-3 = 대놓고 말한다. { $first }은(는) 믿으면 안 돼.

act-protest-1 = 날 쳐? 실수한 거야.
act-protest-2 = 치사하네. 리플 저장했다.
act-protest-3 = 그렇게 나온다 이거지. 어그로 제대로 끌었네.

act-deny-1 = 아닌데. 헛다리야.
act-deny-2 = 사실 아니야. 리플레이 돌려 봐.
act-deny-3 = 뭔 소리야. 그런 적 없어.

act-admit-1 = 어, 나야. 그래서?
act-admit-2 = 했어. 숨길 생각 없고.
act-admit-3 = 맞아, 내 플레이야.

act-condemn-1 = 딱 { $first }답네. 난 그 말 믿어.
act-condemn-2 = 어, { $first }(이)면 그러고도 남지.
act-condemn-3 = { $first }이(가) 그랬다고? 하나도 안 놀라워.

act-defend-1 = 아니. { $first }은(는) 안 그래.
act-defend-2 = { $first } 스타일 아니야. 그 말 안 믿어.
act-defend-3 = 잘못 짚었어. 내가 볼 땐 { $first } 아니야.

act-apologise-1 = 내 잘못. 미안.
act-apologise-2 = 미안. 두 번은 말 안 한다.
act-apologise-3 = 내가 트롤했다. 미안.

act-forgive-1 = 됐어. 리셋하자.
act-forgive-2 = 알았어. 봐준다.
act-forgive-3 = 오케이. 뒤끝 없이 새 판 가자.

act-resent-1 = 미안하면 다야?
act-resent-2 = 되돌리기 없어. 사과 넣어 둬.
act-resent-3 = 사과 안 받아.

act-thank-1 = 고맙다. 포옹은 기대하지 마.
act-thank-2 = 어시 좋았다. 땡큐.
act-thank-3 = 뭐, 고맙네.

act-reassure-1 = 별거 아냐. 넘어가.
act-reassure-2 = 됐어. 신경 꺼도 돼.
act-reassure-3 = 그럴 거 없어. 게임이나 해.

act-introduce-1 = 반갑다. 얼굴 기억해 둬.
act-introduce-2 = 뭐, 반갑다고 치자.
act-introduce-3 = 반갑다. 좀 하냐?

act-greet-1 = 어, 왔냐.
act-greet-2 = 하이.
act-greet-3 = 안녕. 용건만.
act-greet-4 = 어, 안녕. 접속 중.

act-flatter-1 = 너 잘한다. 짜증 나게.
act-flatter-2 = 플레이 깔끔하네. 인정.
act-flatter-3 = 오, 좀 치는데?

act-chat-1 = 뭐, 연습보단 재밌네.
act-chat-2 = 채팅은 됐고, 게임이나 하자.
act-chat-3 = 이 게임 봐라. 손 좀 풀어야겠네.
act-chat-4 = 그래그래. 난 이기면 돼.

act-puzzled-1 = 뭐래. 연합, 거래, 사람 얘기. 하나 골라.
act-puzzled-2 = 못 알아들었어. 연합, 거래, 다른 사람 얘기만 받아.
act-puzzled-3 = 렉 걸렸냐? 연합이나 거래, 딴 사람 얘기로 다시.
act-puzzled-4 = 뭔 말이야. 연합, 거래, 아니면 누구 얘기를 해.

act-ask-confirmation-1 = 진심이면 확정해. 답은 그다음.
act-ask-confirmation-2 = 확정부터 눌러. 그래야 답한다.
act-ask-confirmation-3 = 간 보지 말고 확정해. 그럼 답 줄게.

act-confident-1 = 이거? 내 주 종목이야.
act-confident-2 = 아, 나 이거 잘하는데. 다들 안됐네.
act-confident-3 = 이건 왼손으로 해도 돼.

act-nervous-1 = 아, 내 장르 아닌데.
act-nervous-2 = 나 이거 못해. 방금 건 편집해.
act-nervous-3 = 이 게임 누가 골랐냐. 나랑 안 맞아.

act-celebrate-1 = 이겼다. 당연하지만.
act-celebrate-2 = 승리. 하이라이트 따 놔.
act-celebrate-3 = 내가 이겼네. 다음 누구?

act-lament-1 = 완전 말렸네.
act-lament-2 = 던졌다. 말 걸지 마.
act-lament-3 = 최악이다. 리플레이 지워.

act-challenge-1 = 잘하는 쪽이 이기는 거야. 덤벼.
act-challenge-2 = 일대일이다. 실력 좀 보자.
act-challenge-3 = 잘해 봐. 안 봐준다.

act-concede-1 = GG. 네가 더 잘했다.
act-concede-2 = 실력으로 졌다. 인정.
act-concede-3 = 네가 이겼어. 분한데, 잘하더라.

act-farewell-1 = 다들 GG. 로그아웃한다. 잘해라, 시시하게 하지 말고.

said-offer-1 = 난 { $give }(-ㄹ)게. 넌 { $take }(-으)면 돼. 콜?
said-offer-2 = 교환하자. 네가 { $take }(-으)면 나도 { $give }(-ㄹ)게.
said-offer-3 = { $take }(-)겠다고 약속해. 그럼 나도 { $give }(-ㄹ) 테니까. 빨리 정해.
said-offer-4 = 간단해. 넌 { $take }(-)고, 난 { $give }(-)는 거야. 할래 말래?

said-request-1 = { $take }(-ㄹ) 수 있지?
said-request-2 = 하나만 약속해. { $take }(-)겠다고. 돼?
said-request-3 = 네가 { $take }(-으)면 좋겠는데. 콜?

said-counter-1 = 그거 말고. 난 { $give }(-)고, 넌 { $take }(-)고. 어때?
said-counter-2 = 조건 패치한다. 네가 { $take }(-으)면 내가 { $give }(-ㄹ)게.
said-counter-3 = 이게 낫지. 넌 { $take }(-)는 거야. 대신 난 { $give }(-ㄹ)게.

said-promise-1 = { $give }(-ㄹ)게. 약속 박았어.
said-promise-2 = 약속한다. { $give }(-ㄹ)게. 두 번 묻지 마.
said-promise-3 = 걱정 마. { $give }(-ㄹ) 테니까.

said-accept-1 = 콜. 가자.
said-accept-2 = 거래 수락.
said-accept-3 = 좋아, 거래해. 실수나 하지 마.
said-accept-4 = 그거면 돼. 하자.

said-refuse-1 = 안 해. 다음.
said-refuse-2 = 거래 거절.
said-refuse-3 = 그 거래는 패스.
said-refuse-4 = 그 조건? 싫어.

said-tell-1 = 귓말 보낸다. 읽고 지워. ‘{ $fact }.’
said-tell-2 = 메모 그대로 읽는다. 너만 알아. ‘{ $fact }.’
said-tell-3 = 쪽지 확인해. ‘{ $fact }.’
said-tell-4 = 적어 둔 거 복붙한다. ‘{ $fact }.’ 입 닫고 있어.

said-no-loans-1 = 안 빌려줘. 내가 은행이냐.
said-no-loans-2 = 빌려 달라고? 직접 파밍해.
said-no-loans-3 = 외상 안 받아.

said-promised-elsewhere-1 = 늦었어. 딴 사람이랑 약속했어.
said-promised-elsewhere-2 = 그건 선약 있어.
said-promised-elsewhere-3 = 이미 딴 데 약속 박았어.

said-price-1 = 가넷 { $garnets }개 주면 할게. 선불.
said-price-2 = 나 몸값 있어. 지금 가넷 { $garnets }개 주면 한다.
said-price-3 = 지금 가넷 { $garnets }개 내. 그럼 해 줄게.

said-nearly-1 = 아깝네. 좀 더 써.
said-nearly-2 = 조건 살짝만 상향해.
said-nearly-3 = 거의 됐어. 조금만 올려.

said-no-use-1 = 난 뭘 얻는데? 없잖아.
said-no-use-2 = 나한텐 이득 0이야.
said-no-use-3 = 내가 이기는 데 도움이 안 돼.

because-betrayed-1 = { $seat }이(가) 나한테 한 말 뒤집었잖아.
because-betrayed-2 = { $seat } 말 믿었다가 뒤통수 맞았어.

because-grudge-1 = 선공은 { $seat }이(가) 했어.
because-grudge-2 = { $seat }이(가) 먼저 날 건드렸잖아.

because-two-faced-1 = { $seat }이(가) 같은 약속 여기저기 복붙했어.
because-two-faced-2 = { $seat }이(가) 약속 하나로 양다리 걸쳤어. 허술하게.

because-hunted-1 = { $seat }이(가) 날 찍겠다던데. 겁도 없이.
because-hunted-2 = { $seat } 타깃이 나라며.

because-hearsay-1 = { $seat } 평판 별로라던데.
because-hearsay-2 = { $seat } 얘기 좀 들었어. 좋은 건 아니고.

because-rival-1 = { $seat }은(는) 적 팀이잖아.
because-rival-2 = { $seat }은(는) 상대편. 설명 끝.

because-agreed-1 = 팀 오더가 { $seat }(이)야.
because-agreed-2 = 우리 팀이 { $seat }(으)로 정했어. 나도 그렇고.

because-strong-1 = { $seat }은(는) 너무 잘해. 놔두면 안 돼.
because-strong-2 = { $seat }은(는) 너무 세. 너프가 필요해.

because-beatable-1 = { $seat } 정도는 내가 이겨.
because-beatable-2 = { $seat } 상대로는 내가 상성 우위야.

because-rich-1 = { $seat } 잡으면 가넷이 떨어지잖아.
because-rich-2 = { $seat } 가넷, 내가 갖고 싶거든.

because-stranger-1 = { $seat }하고는 말도 거의 안 해 봤어.
because-stranger-2 = { $seat }은(는) 나한테 거의 모르는 유저야.

because-instinct-1 = { $seat }은(는) 그냥 거슬려.
because-instinct-2 = { $seat }은(는) 느낌이 싸해. 감이야.

because-forced-1 = 수가 그거 하나였어.
because-forced-2 = 선택지가 없었어. 강제야.

because-gain-1 = 그게 이득이니까. 난 이기러 왔어.
because-gain-2 = 남는 수였어. 착하다고 상 주냐.

because-ally-1 = { $seat }은(는) 우리 팀이니까.
because-ally-2 = { $seat }하고 난 같은 편. 기본이지.

because-owed-1 = { $seat }한테 빚졌어. 빚지는 거 질색이야.
because-owed-2 = { $seat }한테 어시 받았으니 갚아야지.

because-promised-1 = 약속했어. 그게 다야.
because-promised-2 = 뱉은 말이 있어. 무르기 없지.

because-trusted-1 = { $seat }은(는) 나 속인 적 없어.
because-trusted-2 = { $seat }은(는) 나한테 전적이 깨끗해.

because-liked-1 = { $seat } 괜찮더라. 이거 극찬이야.
because-liked-2 = { $seat }은(는) 좀 맘에 들어. 희한하게.

because-underdog-1 = { $seat }도 누가 캐리는 해 줘야지.
because-underdog-2 = { $seat } 백업할 사람은 있어야 하잖아.

because-taken-1 = 이미 팀 있어.
because-taken-2 = 내 엔트리는 다 짰어.

because-unproven-1 = { $seat }이(가) 나한테 해 준 거, 아직 0이야.
because-unproven-2 = { $seat } 덕 본 게 아직 없는데.

because-company-1 = { $seat } 팀원이 맘에 안 들어.
because-company-2 = { $seat }은(는) 같이 다니는 쪽이 별로야.

word-you = { $name }
word-your = { $name }의
word-speaker = 나
word-hearer = 너
