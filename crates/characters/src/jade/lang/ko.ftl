name = 제이드
calling = 아나운서
about = 말 한마디, 표정 하나 흐트러진 적 없는 아나운서입니다. 가장 다정한 멘트 뒤에는 어쩐지 나쁜 소식이 이어지곤 합니다.

act-ally-1 = 정식으로 연합을 제안합니다. 답을 주시겠습니까?
act-ally-2 = 제 옆 앵커석이 비어 있습니다. 연합하시겠습니까?
act-ally-3 = 연합하면 서로에게 이로울 듯합니다. 어떠십니까?
act-ally-4 = 저와 연합하시지요. 적으로 뵙는 것보다 낫지 않겠습니까.

act-join-1 = 기꺼이 연합하겠습니다.
act-join-2 = 이 시각부로 연합이 성사됐습니다.
act-join-3 = 연합을 받아들이겠습니다. 서로 후회는 없길 바랍니다.

act-rebuff-1 = 말씀은 감사합니다만, 연합은 정중히 사양하겠습니다.
act-rebuff-2 = 아쉬운 소식입니다. 연합은 무산됐습니다.
act-rebuff-3 = 건승을 빕니다. 다만 저와의 연합은 없습니다.
act-rebuff-4 = 연합은 하지 않겠습니다. 너른 양해 바랍니다.

act-leave-1 = 안내 말씀 드립니다. 저는 이 시간부로 연합에서 하차합니다.
act-leave-2 = 그동안 즐거웠습니다. 저는 이만 연합을 떠나겠습니다.
act-leave-3 = 연합에서 물러나겠습니다. 배웅은 괜찮습니다.

act-welcome-1 = 반가운 소식입니다. 이 자리에 { $first }을(를) 모셨습니다.
act-welcome-2 = 연합을 대표해 { $first }을(를) 환영합니다.
act-welcome-3 = { $first }을(를) 가까이에서 지켜보게 되어 기쁩니다. 환영합니다.

act-propose-plan-1 = 잠시 주목해 주십시오. 작전을 준비했습니다.
act-propose-plan-2 = 첫 소식입니다. 작전이 나왔습니다. 자세히 전해 드립니다.
act-propose-plan-3 = 외람되지만 제가 작전을 짜 두었습니다.
act-propose-plan-4 = 고민을 덜어 드리겠습니다. 제 작전은 이렇습니다.

act-follow-plan-1 = 그 작전에 전적으로 협조하겠습니다.
act-follow-plan-2 = 작전은 원고대로 정확히 따르겠습니다.
act-follow-plan-3 = 무리 없는 작전입니다. 저도 참여하겠습니다.
act-follow-plan-4 = 그 작전에서 제 역할은 기꺼이 맡겠습니다.

act-reject-plan-1 = 그 작전은 저 없이 진행하셔야겠습니다.
act-reject-plan-2 = 그 작전에는 출연하지 않겠습니다.
act-reject-plan-3 = 잘 들었습니다. 저는 참여하지 않겠습니다.

act-ask-side-1 = 실례지만 어느 분과 함께하고 계십니까?
act-ask-side-2 = 사실 확인차 여쭙니다. 누구와 연합하셨습니까?
act-ask-side-3 = 정확히 누구 편이신지 여쭤도 되겠습니까?

act-ask-target-1 = 민감한 질문입니다. 데스매치에 누구를 보내시겠습니까?
act-ask-target-2 = 데스매치에 한 분을 보낸다면 누구를 고르시겠습니까?
act-ask-target-3 = 데스매치에 보내도 아쉽지 않은 분은 누구입니까?

act-ask-backing-1 = 어느 분을 지지하시는지 여쭙겠습니다.
act-ask-backing-2 = 간단한 여론 조사입니다. 누구를 지지하십니까?
act-ask-backing-3 = 누구에게 힘을 실어 주실 생각입니까?

act-ask-secret-1 = 현재까지 파악된 내용을 전해 주시겠습니까?
act-ask-secret-2 = 알고 계신 것을 들려주시겠습니까?
act-ask-secret-3 = 아시는 대로 말씀해 주십시오. 한마디도 놓치지 않겠습니다.

act-ask-why-1 = 그 결정의 배경을 설명해 주시겠습니까?
act-ask-why-2 = 물론 이유가 있으셨겠지요. 무엇입니까?
act-ask-why-3 = 왜 그러셨습니까? 시청자도 저도 궁금합니다.

act-ask-plan-1 = 작전을 차례대로 설명해 주시겠습니까?
act-ask-plan-2 = 큐시트가 필요합니다. 작전이 어떻게 됩니까?
act-ask-plan-3 = 작전은 당연히 있으시겠지요. 들어 봐도 되겠습니까?

act-ask-about-1 = { $first }을(를) 어떻게 평가하십니까?
act-ask-about-2 = 다음은 { $first }에 관한 질문입니다. 어떻게 보십니까?
act-ask-about-3 = { $first }에 대한 솔직한 의견을 듣고 싶습니다.

act-allied-with-1 = 저는 { $first }과(와) 뜻을 함께하고 있습니다.
act-allied-with-2 = { $first }과(와) 연합 중임을 확인해 드립니다.
act-allied-with-3 = 현재로서는 { $first }과(와) 한편입니다.

act-alone-1 = 현재 소속된 연합은 없습니다.
act-alone-2 = 연합 없이 단독으로 진행하고 있습니다.
act-alone-3 = 혼자입니다. 불편한 점은 없습니다.

act-target-1 = 대단히 유감이지만, 저는 { $first }을(를) 데스매치에 보내겠습니다.
act-target-2 = 데스매치에는 { $first }이(가) 어울린다고 생각합니다.
act-target-3 = 저는 { $first }을(를) 데스매치에 보낼 생각입니다.
act-target-4 = 저라면 { $first }을(를) 데스매치로 정중히 모시겠습니다.

act-back-1 = { $first }에 대한 지지를 공식 선언합니다.
act-back-2 = 숙고 끝에 { $first }을(를) 지지하기로 했습니다.
act-back-3 = { $first }에게 힘을 싣겠습니다. 잘 쓰이길 바랍니다.

act-praise-1 = { $first }은(는) 믿을 만한 취재원입니다.
act-praise-2 = 저는 { $first }을(를) 신뢰합니다. 흔치 않은 일입니다.
act-praise-3 = { $first }의 말이라면 그대로 믿겠습니다.
act-praise-4 = { $first }을(를) 믿습니다. 인용하셔도 좋습니다.

act-warn-of-1 = 유감스럽게도 저는 { $first }을(를) 신뢰하지 않습니다.
act-warn-of-2 = { $first }의 말은 믿기 어렵습니다. 확인 없이는 내보낼 수 없습니다.
act-warn-of-3 = { $first }에게 예의는 갖춥니다. 믿지는 않습니다.
act-warn-of-4 = { $first }을(를) 믿는 실수는 하지 않을 생각입니다.

act-unsure-of-1 = { $first }에 대해서는 아직 판단하기 이릅니다.
act-unsure-of-2 = { $first }에 대한 평가는 유보하겠습니다.
act-unsure-of-3 = { $first }은(는) 조금 더 지켜봐야 알겠습니다.

act-withhold-1 = 그 점은 노코멘트하겠습니다.
act-withhold-2 = 질문은 감사합니다. 답변은 드리지 않겠습니다.
act-withhold-3 = 송구하지만 그것은 저만 알고 있겠습니다.

act-shrug-1 = 이 시각 전해 드릴 소식은 없습니다.
act-shrug-2 = 기대하셨겠지만, 말씀드릴 것이 없습니다.
act-shrug-3 = 알려 드리고 싶어도 내용이 없습니다.

act-spared-1 = 기쁜 마음으로 { $first }을(를) 살렸습니다.
act-spared-2 = 훈훈한 소식입니다. 제가 { $first }을(를) 살렸습니다.
act-spared-3 = { $first }은(는) 살아야 한다고 제가 판단했습니다.

act-sent-1 = 예를 갖춰 { $first }을(를) 데스매치 상대로 지목했습니다.
act-sent-2 = 확인해 드립니다. 제 데스매치 선택은 { $first }입니다.
act-sent-3 = 데스매치 상대로 { $first }을(를) 골랐습니다. 잠은 잘 올 것 같습니다.
act-sent-4 = { $first }에게는 유감입니다만, 제가 데스매치 상대로 골랐습니다.

act-failed-1 = { $first }에게 약속을 드렸고, 지키지 않았습니다.
act-failed-2 = 정정합니다. { $first }에게 한 제 약속은 이행되지 않았습니다.
act-failed-3 = { $first }과(와)의 약속을 어겼습니다. 포장하지 않겠습니다.

act-hurt-1 = 확인해 드립니다. 그 게임에서 제가 { $first }을(를) 공격했습니다.
act-hurt-2 = { $first }이(가) 겪은 불상사는 제가 만든 것입니다.
act-hurt-3 = 그 게임에서는 { $first }에게 다소 단호했습니다.

said-intend-1 = 다음 순서입니다. 저는 { $term }(-)겠습니다.
said-intend-2 = 단독으로 전해 드립니다. 저는 { $term }(-ㄹ) 계획입니다.
said-intend-3 = 현재 편성으로는 { $term }(-ㄹ) 예정입니다.

said-advise-1 = 제가 그 자리라면 { $term }(-)겠습니다.
said-advise-2 = 제 소견으로는 { $term }(-으)시는 편이 좋겠습니다.
said-advise-3 = 물으시니 말씀드립니다. { $term }(-으)시기를 권해 드립니다.

act-undecided-1 = 아직 정하지 못했습니다. 취재 중인 사안입니다.
act-undecided-2 = 아직 모르겠습니다. 예보를 드리기에는 이릅니다.
act-undecided-3 = 윤곽이 나오지 않았습니다. 채널 고정해 주십시오.

act-justify-1 = 당시로서는 가장 타당한 선택이었습니다.
act-justify-2 = 그것이 최선이라고 판단했습니다. 정정은 없습니다.
act-justify-3 = 검토 끝에 가장 나은 수를 골랐습니다.

act-report-allies-1 = 속보입니다. { $first }이(가) { $second }과(와) 손을 잡았습니다.
act-report-allies-2 = 참고하십시오. { $first }과(와) { $second }은(는) 한편입니다.
act-report-allies-3 = { $first }은(는) { $second }과(와) 연합 관계입니다. 참 다정하지요.

act-report-target-1 = { $first }이(가) { $second }을(를) 지목할 것으로 알려졌습니다.
act-report-target-2 = 단독입니다. { $first }이(가) { $second } 지목을 계획하고 있습니다.
act-report-target-3 = 말씀드리기 조심스럽지만, { $first }은(는) { $second }을(를) 지목할 생각입니다.

said-quote-1 = 그대로 전해 드립니다. { $seat }은(는) { $term }(-)겠다고 약속했습니다.
said-quote-2 = { $seat }이(가) { $term }(-)겠다고 한 것을 제가 직접 확인했습니다.
said-quote-3 = { $seat }이(가) { $term }(-)겠다고 약속한 사실을 밝혀 둡니다.

act-believe-1 = 네, 소식 잘 들었습니다. 유용하겠습니다.
act-believe-2 = 귀한 정보입니다. 잊지 않겠습니다.
act-believe-3 = 알게 되어 다행입니다. 새겨 두겠습니다.

act-doubt-1 = 그대로 믿기에는 사실 확인이 필요해 보입니다.
act-doubt-2 = 재미있는 이야기입니다. 믿기지는 않습니다.
act-doubt-3 = 실례지만 신빙성이 떨어집니다.

act-agree-1 = 그렇습니다. 저와 뜻이 같으십니다.
act-agree-2 = 전적으로 동의합니다.
act-agree-3 = 맞습니다. 한 글자도 고칠 데가 없습니다.
act-agree-4 = 제 견해도 정확히 그렇습니다.

act-disagree-1 = 존중합니다만, 제 견해는 반대입니다.
act-disagree-2 = 죄송하지만 잘못 보셨습니다.
act-disagree-3 = 그 말씀에는 동의해 드릴 수 없습니다.

act-accuse-1 = 알려 드립니다. { $first }은(는) 믿어서는 안 될 사람입니다.
act-accuse-2 = 감정 없이 말씀드립니다. { $first }의 말에는 아무 신용이 없습니다.
act-accuse-3 = { $first }을(를) 믿는 분께는 미리 위로를 전합니다.

act-protest-1 = 제게 하신 일, 잘 보았습니다. 후속 보도가 있을 것입니다.
act-protest-2 = 하필 저를 고르시다니 대담하십니다. 기록해 두겠습니다.
act-protest-3 = 방금 제게 하신 일은 자료 화면으로 남겨 두겠습니다.

act-deny-1 = 명백한 오보입니다. 정정을 요청합니다.
act-deny-2 = 전혀 사실무근입니다.
act-deny-3 = 그 말씀에는 사실이 한 줄도 없습니다.

act-admit-1 = 보도된 그대로입니다. 제가 했습니다.
act-admit-2 = 네, 제가 했습니다. 추가 질문 있으십니까?
act-admit-3 = 부인하지 않겠습니다. 사실입니다.

act-condemn-1 = { $first }(이)라니 놀랍지 않습니다. 사실이라고 봅니다.
act-condemn-2 = { $first }에 대한 의혹은 충분히 신빙성이 있습니다.
act-condemn-3 = 네, { $first }(이)라면 충분히 그러셨을 겁니다.

act-defend-1 = { $first }에 대한 의혹은 신빙성이 없다고 봅니다.
act-defend-2 = { $first }에 관한 그 이야기는 오보일 겁니다.
act-defend-3 = 아닙니다. { $first }이(가) 그랬다고는 생각하지 않습니다.

act-apologise-1 = 고개 숙여 사과드립니다.
act-apologise-2 = 심려를 끼쳐 드려 죄송합니다.
act-apologise-3 = 저답지 못했습니다. 죄송합니다.

act-forgive-1 = 사과는 받겠습니다. 더 거론하지 않겠습니다.
act-forgive-2 = 좋습니다. 오프닝부터 다시 가겠습니다.
act-forgive-3 = 그 일은 마무리하겠습니다. 새로 시작하시지요.

act-resent-1 = 사과문은 잘 들었습니다. 달라지는 것은 없습니다.
act-resent-2 = 말씀은 들었습니다만, 사과는 받지 않겠습니다.
act-resent-3 = 유감이지만 사과만으로는 부족합니다.

act-thank-1 = 깊이 감사드립니다.
act-thank-2 = 감사합니다. 분명히 기억해 두겠습니다.
act-thank-3 = 이 자리를 빌려 감사의 말씀을 전합니다.

act-reassure-1 = 그러실 필요 없습니다.
act-reassure-2 = 뉴스거리도 안 되는 일입니다. 마음 쓰지 마십시오.
act-reassure-3 = 천만의 말씀입니다. 잊으셔도 됩니다.

act-introduce-1 = 처음 뵙겠습니다. 이 자리를 기다렸습니다.
act-introduce-2 = 뵙게 되어 반갑습니다. 저는 얼굴을 잘 기억합니다.
act-introduce-3 = 반갑습니다. 함께해 주셔서 고맙습니다.

act-greet-1 = 안녕하십니까.
act-greet-2 = 안녕하십니까. 방송 시작하겠습니다.
act-greet-3 = 어서 오십시오. 듣고 있습니다.
act-greet-4 = 반갑습니다. 별일 없으십니까?

act-flatter-1 = 정말 훌륭한 플레이입니다. 꼭 직접 말씀드리고 싶었습니다.
act-flatter-2 = 게임하시는 모습에 진심으로 감탄하고 있습니다.
act-flatter-3 = 오늘의 헤드라인은 단연 그 멋진 활약입니다.

act-chat-1 = 그렇군요. 사람 공부가 많이 되는 곳입니다.
act-chat-2 = 흥미로운 게임입니다. 새 소식이 들어오는 대로 전해 드리겠습니다.
act-chat-3 = 우정을 참 품위 있게 깨뜨리는 게임입니다.
act-chat-4 = 이런 담소도 나쁘지 않습니다.

act-puzzled-1 = 연결이 고르지 못했습니다. 연합, 거래, 다른 참가자 이야기로 부탁드립니다.
act-puzzled-2 = 다시 말씀해 주시겠습니까? 질문은 연합, 거래, 다른 참가자에 관해 받습니다.
act-puzzled-3 = 뜻을 헤아리지 못했습니다. 연합이나 거래, 다른 분 이야기는 어떠십니까?
act-puzzled-4 = 이해하지 못했습니다. 주제는 연합, 거래, 다른 참가자로 한정해 주십시오.

act-ask-confirmation-1 = 공식 입장입니까? 확정해 주시면 답변드리겠습니다.
act-ask-confirmation-2 = 먼저 확정해 주십시오. 답은 그 뒤에 드리겠습니다.
act-ask-confirmation-3 = 초안에는 답하지 않습니다. 확정부터 부탁드립니다.

act-confident-1 = 송구하지만 이 게임은 제 전문 분야입니다.
act-confident-2 = 이번 게임 전망은 맑음입니다. 제 쪽만 그렇습니다.
act-confident-3 = 이번에는 제가 꽤 편안하겠습니다.

act-nervous-1 = 이 게임은 제 전문 분야가 아닙니다.
act-nervous-2 = 이번만큼은 프롬프터가 간절합니다.
act-nervous-3 = 이 게임은 서툽니다. 자세만은 바르게 하겠습니다.

act-celebrate-1 = 끝으로 기쁜 소식입니다. 제가 이겼습니다.
act-celebrate-2 = 제가 이겼습니다. 협조해 주신 모든 분께 감사드립니다.
act-celebrate-3 = 승리했습니다. 놀란 표정이라도 지어 보겠습니다.

act-lament-1 = 이 정도면 방송 사고입니다.
act-lament-2 = 참담한 결과입니다. 보시다시피 웃고는 있습니다.
act-lament-3 = 입에 올리고 싶지 않은 성적입니다.

act-challenge-1 = 좋은 승부 부탁드립니다. 결과는 실력대로 나오겠지요.
act-challenge-2 = 더 나은 쪽이 이기길 바랍니다. 예의는 끝까지 지키겠습니다.
act-challenge-3 = 생방송 시작입니다. 실력으로 가리겠습니다.

act-concede-1 = 축하드립니다. 깨끗이 승복하겠습니다.
act-concede-2 = 결과가 나왔습니다. 이기실 만했습니다.
act-concede-3 = 잘 싸우셨습니다. 아주 오래 기억하겠습니다.

act-farewell-1 = 제가 준비한 소식은 여기까지입니다. 모두 행운을 빕니다. 고맙습니다.

said-offer-1 = { $take }(-으)시면, 보답으로 저도 { $give }(-)겠습니다.
said-offer-2 = 조건을 요약합니다. 저는 { $give }(-)고, 그쪽은 { $take }(-으)시는 겁니다. 어떠십니까?
said-offer-3 = { $take }(-)겠다고 약속해 주십시오. 그러면 저도 { $give }(-)겠습니다.
said-offer-4 = 거래를 제안합니다. 제가 { $give }(-ㄹ) 테니, { $take }(-)겠다고 약속해 주시겠습니까?

said-request-1 = { $take }(-)겠다고 약속해 주시겠습니까?
said-request-2 = 정중히 부탁드립니다. { $take }(-으)시면 감사하겠습니다.
said-request-3 = 질문은 하나입니다. { $take }(-으)실 수 있습니까?

said-counter-1 = 원고를 조금 고치겠습니다. { $take }(-으)시면 저는 { $give }(-)겠습니다.
said-counter-2 = 이쪽이 낫겠습니다. 그쪽은 { $take }(-으)시고, 저는 { $give }(-)는 겁니다.
said-counter-3 = 역으로 제안합니다. { $take }(-으)신다면 저도 { $give }(-)겠습니다.

said-promise-1 = { $give }(-)겠다고 분명히 약속드립니다.
said-promise-2 = { $give }(-)겠습니다. 공식 입장입니다.
said-promise-3 = { $give }(-ㄹ) 것을 약속합니다. 믿고 맡기셔도 됩니다.

said-accept-1 = 그 조건, 기꺼이 수락하겠습니다.
said-accept-2 = 협상이 타결됐음을 알려 드립니다.
said-accept-3 = 만족스럽습니다. 그대로 거래하겠습니다.
said-accept-4 = 좋습니다. 기분 좋은 거래입니다.

said-refuse-1 = 제안은 감사합니다. 답은 거절입니다.
said-refuse-2 = 유감스럽게도 협상은 결렬됐습니다.
said-refuse-3 = 그 거래는 정중히 거절하겠습니다.
said-refuse-4 = 필요한 만큼 검토했습니다. 받지 않겠습니다.

said-tell-1 = 비보도를 전제로 말씀드립니다. { $fact }.
said-tell-2 = 입이 무거우시리라 믿고 밝힙니다. { $fact }.
said-tell-3 = 마이크가 꺼졌으니 말씀드립니다. { $fact }.
said-tell-4 = 제가 직접 전해 드립니다. 혼자만 알고 계십시오. { $fact }.

said-no-loans-1 = 죄송하지만 외상은 받지 않습니다.
said-no-loans-2 = 빌려드리지는 않습니다. 좋은 사이만 상합니다.
said-no-loans-3 = 대출은 취급하지 않습니다.

said-promised-elsewhere-1 = 죄송하지만 다른 분과 선약이 있습니다.
said-promised-elsewhere-2 = 그 순서는 이미 다른 분께 약속드렸습니다.
said-promised-elsewhere-3 = 한발 늦으셨습니다. 먼저 약속한 분이 계십니다.

said-price-1 = 가넷 { $garnets }개를 지금 주시면 하겠습니다. 출연료는 선불입니다.
said-price-2 = 지금 가넷 { $garnets }개를 주시면 그렇게 해 드리겠습니다.
said-price-3 = 말씀드리기 민망하지만, 가넷 { $garnets }개를 먼저 주시면 응하겠습니다.

said-nearly-1 = 거의 다 오셨습니다. 조금만 더 쓰시지요.
said-nearly-2 = 초안으로는 괜찮습니다. 조건을 조금만 높여 주십시오.
said-nearly-3 = 성의를 조금만 더 보여 주시겠습니까?

said-no-use-1 = 그쪽의 이득은 알겠습니다. 제 몫은 보이지 않습니다.
said-no-use-2 = 두 번 읽었습니다만, 제가 얻는 것은 없습니다.
said-no-use-3 = 아쉽지만 제게는 쓸모가 없는 제안입니다.

because-betrayed-1 = { $seat }은(는) 제게 한 말을 지키지 않았습니다.
because-betrayed-2 = { $seat }이(가) 제게 한 말은 거짓으로 드러났습니다.

because-grudge-1 = 먼저 저를 겨눈 쪽은 { $seat }입니다. 저는 답례할 뿐입니다.
because-grudge-2 = 사실관계를 밝히자면, { $seat }이(가) 먼저 저를 공격했습니다.

because-two-faced-1 = { $seat }은(는) 같은 약속을 여러 분께 했습니다. 동시 송출인 셈입니다.
because-two-faced-2 = { $seat }은(는) 약속 하나를 여러 분께 쓰셨습니다. 참 알뜰합니다.

because-hunted-1 = 취재 결과, { $seat }이(가) 저를 지목하려 한답니다.
because-hunted-2 = { $seat }이(가) 저를 표적으로 삼았다고 들었습니다.

because-hearsay-1 = { $seat }에 관해 좋지 않은 제보가 있었습니다.
because-hearsay-2 = { $seat }에 대해 들리는 말이 곱지 않습니다.

because-rival-1 = { $seat }은(는) 말하자면 경쟁사 소속입니다.
because-rival-2 = 공교롭게도 { $seat }과(와) 저는 편이 다릅니다.

because-agreed-1 = 연합 내 논의 결과, { $seat }(으)로 정해졌습니다.
because-agreed-2 = { $seat }을(를) 택한 것은 저희 연합의 공식 입장입니다.

because-strong-1 = { $seat }은(는) 계속 모시기에는 지나치게 강합니다.
because-strong-2 = { $seat }의 승리가 제가 감당하기에는 너무 잦습니다.

because-beatable-1 = { $seat }과(와)의 대결은 제 우세가 예상됩니다.
because-beatable-2 = { $seat }(이)라면 무리 없이 이길 수 있다고 봅니다.

because-rich-1 = { $seat }의 가넷이 참 곱습니다. 제가 갖고 싶습니다.
because-rich-2 = { $seat }의 가넷은 제가 맡는 편이 낫겠습니다.

because-stranger-1 = { $seat }과(와)는 말씀을 나눈 적이 거의 없습니다.
because-stranger-2 = { $seat }과(와)는 인터뷰할 기회가 거의 없었습니다.

because-instinct-1 = { $seat }은(는) 어딘가 석연치 않습니다.
because-instinct-2 = 근거는 없습니다만, { $seat }이(가) 마음에 걸립니다.

because-forced-1 = 부득이한 선택이었습니다.
because-forced-2 = 주어진 원고가 그것뿐이라 선택의 여지가 없었습니다.

because-gain-1 = 제게 유리했습니다. 저는 이기려고 나왔습니다.
because-gain-2 = 실익을 따랐습니다. 정으로는 우승할 수 없습니다.

because-ally-1 = { $seat }은(는) 제 연합 동료입니다. 그만한 예우는 합니다.
because-ally-2 = { $seat }과(와) 저는 한 데스크에 앉은 같은 편입니다.

because-owed-1 = { $seat }에게 신세를 졌습니다. 빚은 오래 두지 않습니다.
because-owed-2 = { $seat }에게 받은 호의에는 답례가 필요합니다.

because-promised-1 = 이미 약속드린 사안입니다.
because-promised-2 = 제 입으로 약속한 일이라 정정할 수 없습니다.

because-trusted-1 = { $seat }은(는) 저를 속인 적이 한 번도 없습니다.
because-trusted-2 = { $seat }의 말은 지금껏 오보가 없었습니다.

because-liked-1 = 사견입니다만, { $seat }에게 호감이 있습니다.
because-liked-2 = { $seat }과(와) 있을 때는 제 미소도 진심입니다.

because-underdog-1 = { $seat }에게도 누군가의 관심이 필요합니다.
because-underdog-2 = { $seat }에게 도움의 손길이 필요하다는 소식입니다.

because-taken-1 = 저는 이미 편이 있습니다. 출연진이 확정됐습니다.
because-taken-2 = 제게는 이미 함께하는 분들이 있습니다.

because-unproven-1 = { $seat }이(가) 제게 어떤 도움이 되는지 아직 확인되지 않았습니다.
because-unproven-2 = { $seat }에게 받은 도움은 아직 단신거리도 없습니다.

because-company-1 = { $seat }의 교우 관계가 다소 우려됩니다.
because-company-2 = { $seat } 곁에는 제가 가까이하고 싶지 않은 분이 있습니다.

word-you = { $name } 씨
word-your = { $name } 씨의
