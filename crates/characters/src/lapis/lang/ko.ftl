name = 라피스
calling = 변호사
about = 약관 읽기가 취미인 변호사입니다. 나중에 누가 그대로 읽어 줄 것처럼 한마디 한마디를 고릅니다.

act-ally-1 = 연합을 제안합니다. 제 준비성은 보증하겠습니다.
act-ally-2 = 이해관계를 합치면 유익하겠습니다. 연합하시겠습니까?
act-ally-3 = 한편이 되고 싶습니다. 인사치레가 아닙니다.
act-ally-4 = 숨은 조항 없는 연합입니다. 수락하시겠습니까?

act-join-1 = 수락합니다. 지금부로 연합입니다.
act-join-2 = 연합하겠습니다. 서명한 것으로 보셔도 됩니다.
act-join-3 = 그럼 한편입니다. 안목이 좋으십니다.

act-rebuff-1 = 검토했습니다만, 연합은 거절합니다.
act-rebuff-2 = 연합하지 않겠습니다. 해석의 여지는 없습니다.
act-rebuff-3 = 그 연합에는 서명할 수 없습니다.
act-rebuff-4 = 정중히 연합을 사양합니다. 정중함도 사양도 진심입니다.

act-leave-1 = 통지합니다. 연합에서 탈퇴하겠습니다.
act-leave-2 = 지금부로 이 연합에서 사임합니다.
act-leave-3 = 이 연합에서 제 역할은 끝났습니다. 분명히 해 둡니다.

act-welcome-1 = 명단에 { $first }을(를) 올리게 되어 기쁩니다.
act-welcome-2 = { $first }이(가) 합류했습니다. 중대한 개선이라고 봅니다.
act-welcome-3 = { $first }의 합류를 공식적으로 환영합니다. 비공식적으로도 그렇습니다.

act-propose-plan-1 = 작전이 있습니다. 질문은 끝나고 받겠습니다.
act-propose-plan-2 = 어떻게 진행할지 정리해 드리겠습니다.
act-propose-plan-3 = 작전 초안입니다. 제 서면치고는 짧습니다.
act-propose-plan-4 = 누군가는 작전이 있어야 하기에 준비했습니다.

act-follow-plan-1 = 작전 검토를 마쳤습니다. 참여합니다.
act-follow-plan-2 = 타당한 작전입니다. 제 서명도 넣으십시오.
act-follow-plan-3 = 작전은 문구 그대로 따르겠습니다.
act-follow-plan-4 = 수정 없이 참여합니다. 드문 일입니다.

act-reject-plan-1 = 그 작전의 당사자는 되지 않겠습니다.
act-reject-plan-2 = 작전에서 제 이름은 삭제해 주십시오.
act-reject-plan-3 = 끝까지 들었습니다. 그 작전에는 불참합니다.

act-ask-side-1 = 정확히 누구와 함께하고 계십니까?
act-ask-side-2 = 밝혀 두실 연합 관계가 있습니까?
act-ask-side-3 = 같은 편을 말씀해 주십시오. 가급적 빠짐없이 부탁합니다.

act-ask-target-1 = 데스매치에 누구를 보내시겠습니까? 이름이면 충분합니다.
act-ask-target-2 = 데스매치 결정권이 있다고 가정합시다. 누구입니까?
act-ask-target-3 = 기록을 위해 묻습니다. 데스매치에는 누구를 생각하십니까?

act-ask-backing-1 = 정확히 누구를 지지하십니까?
act-ask-backing-2 = 누구를 변호하십니까? 누구를 미느냐는 뜻입니다.
act-ask-backing-3 = 간단한 질문입니다. 어느 분을 밀고 계십니까?

act-ask-secret-1 = 무엇을 아십니까? 사실 먼저, 추측은 나중입니다.
act-ask-secret-2 = 아시는 바를 그대로 진술해 주시겠습니까?
act-ask-secret-3 = 공개하실 정보가 있습니까?

act-ask-why-1 = 그렇게 하신 경위를 듣고 싶습니다.
act-ask-why-2 = 무슨 근거로 그러셨습니까?
act-ask-why-3 = 이유는 있었으리라 봅니다. 무엇입니까?

act-ask-plan-1 = 작전이 구체적으로 무엇입니까?
act-ask-plan-2 = 어떻게 진행하실 생각입니까?
act-ask-plan-3 = 작전을 듣고 싶습니다. 세부 조항까지 부탁합니다.

act-ask-about-1 = { $first }에 대한 의견을 구합니다.
act-ask-about-2 = { $first }에 대해 증언하신다면 유리한 쪽입니까, 불리한 쪽입니까?
act-ask-about-3 = { $first }을(를) 평가해 주십시오. 솔직할수록 좋습니다.

act-allied-with-1 = { $first }과(와) 연합입니다. 인용하셔도 됩니다.
act-allied-with-2 = { $first }과(와) 정식으로 한편입니다.
act-allied-with-3 = 미리 고지합니다. 저는 { $first }과(와) 함께합니다.

act-alone-1 = 연합은 없습니다. 저는 제가 대리합니다.
act-alone-2 = 현재 어느 연합에도 속해 있지 않습니다.
act-alone-3 = 혼자 합니다. 회의가 짧아서 좋습니다.

act-target-1 = 데스매치에는 { $first }을(를) 권고합니다.
act-target-2 = { $first }을(를) 데스매치에 보낼 것을 제안합니다.
act-target-3 = 제게 결정권이 있다면 데스매치는 { $first }입니다.
act-target-4 = 따져 본 결과, { $first }을(를) 데스매치에 보내겠습니다.

act-back-1 = { $first }을(를) 전적으로 지지합니다.
act-back-2 = { $first }을(를) 밉니다. 검토는 끝냈습니다.
act-back-3 = 저는 { $first } 측 변호인입니다. 지지한다는 뜻입니다.

act-praise-1 = { $first }을(를) 신뢰합니다. 아껴 쓰는 단어입니다.
act-praise-2 = { $first }의 말이라면 서면 없이도 믿습니다.
act-praise-3 = { $first }의 진술은 신빙성이 높다고 봅니다.
act-praise-4 = 숙고한 의견입니다. { $first }은(는) 믿을 만합니다.

act-warn-of-1 = { $first }의 말에는 기대지 않겠습니다.
act-warn-of-2 = { $first }은(는) 믿지 않습니다. 서면에 공증까지 받아야겠습니다.
act-warn-of-3 = 제 신뢰의 범위에 { $first }은(는) 포함되지 않습니다.
act-warn-of-4 = { $first }의 정직성에는 합리적 의심이 있습니다.

act-unsure-of-1 = { $first }은(는) 아직 판단하지 못했습니다. 심리 중입니다.
act-unsure-of-2 = { $first }에 대한 판단은 유보합니다.
act-unsure-of-3 = { $first }에 대해 의견을 내기에는 자료가 부족합니다.

act-withhold-1 = 비밀 유지 사항입니다.
act-withhold-2 = 질문은 이해했습니다. 답변은 거부합니다.
act-withhold-3 = 노코멘트입니다. 전문을 인용하셔도 됩니다.

act-shrug-1 = 밝힐 것이 없습니다. 실망스러우시겠습니다만.
act-shrug-2 = 그 건은 서류철이 비어 있습니다.
act-shrug-3 = 드릴 말씀이 없습니다. 분량을 늘리지는 않겠습니다.

act-spared-1 = { $first }을(를) 살렸습니다. 숙고한 결정입니다.
act-spared-2 = 제 재량으로 { $first }을(를) 구제했습니다.
act-spared-3 = 기록해 두십시오. { $first }을(를) 살린 것은 접니다.

act-sent-1 = { $first }을(를) 데스매치 상대로 지목했습니다. 제 결정입니다.
act-sent-2 = 분명히 해 둡니다. 제 데스매치 선택은 { $first }입니다.
act-sent-3 = 검토 끝에 데스매치 상대로 { $first }을(를) 택했습니다.
act-sent-4 = 데스매치 상대로 { $first }을(를) 골랐습니다. 책임은 제가 집니다.

act-failed-1 = { $first }에게 한 약속을 위반했습니다.
act-failed-2 = { $first }과(와)의 약속이 깨졌습니다. 정정합니다. 제가 깼습니다.
act-failed-3 = { $first }에 대한 약속 불이행입니다. 달리 표현할 길이 없습니다.

act-hurt-1 = 그 게임에서 { $first }에게 불리한 행위를 했습니다. 다툼 없는 사실입니다.
act-hurt-2 = { $first }이(가) 입은 피해는 제 행위로 인한 것입니다.
act-hurt-3 = 그 게임에서 { $first }에게 생긴 일은 제 책임입니다.

said-intend-1 = 현재로서는 { $term }(-ㄹ) 생각입니다.
said-intend-2 = { $term }(-으)려고 합니다. 진술이지 계약은 아닙니다.
said-intend-3 = 참고로만 고지합니다. { $term }(-ㄹ) 방침입니다.

said-advise-1 = { $term }(-으)시는 것이 좋겠습니다. 자문료는 없습니다.
said-advise-2 = 드러난 사실로 보면 { $term }(-으)시는 편이 타당합니다.
said-advise-3 = { $term }(-으)실 것을 권고합니다. 결과는 보증하지 않습니다.

act-undecided-1 = 아직 의견을 정리하지 못했습니다.
act-undecided-2 = 기록을 검토하는 중입니다.
act-undecided-3 = 그 점은 판단을 유보합니다.

act-justify-1 = 가장 방어하기 좋은 선택이었습니다.
act-justify-2 = 당시 알던 사실에 비추어 합리적으로 행동했습니다.
act-justify-3 = 대안을 비교했고, 그쪽이 우세했습니다.

act-report-allies-1 = 알아 두십시오. { $first }은(는) { $second }과(와) 연합입니다.
act-report-allies-2 = { $first }과(와) { $second }은(는) 공동으로 움직이고 있습니다.
act-report-allies-3 = 관련 사실 하나입니다. { $first }이(가) { $second }과(와) 손을 잡았습니다.

act-report-target-1 = 고지합니다. { $first }은(는) { $second }을(를) 지목할 생각입니다.
act-report-target-2 = 의도는 이렇습니다. { $first }이(가) { $second }을(를) 찍으려 합니다.
act-report-target-3 = { $first }의 지목 예정자는 { $second }입니다. 참고하십시오.

said-quote-1 = { $seat }은(는) { $term }(-)겠다고 확약했습니다. 적어 두었습니다.
said-quote-2 = 기록상 { $seat }은(는) { $term }(-)겠다고 저와 약속했습니다.
said-quote-3 = { $seat }은(는) { $term }(-)겠다고 했습니다. 약속의 문구는 명확했습니다.

act-believe-1 = 유용합니다. 증거로 채택하겠습니다.
act-believe-2 = 신빙성이 있습니다. 알게 되어 다행입니다.
act-believe-3 = 접수했습니다. 의미 있는 정보입니다.

act-doubt-1 = 믿기에는 증거가 부족합니다.
act-doubt-2 = 반대 신문을 못 버틸 이야기입니다.
act-doubt-3 = 흥미로운 진술입니다. 설득되지는 않았습니다.

act-agree-1 = 같은 의견입니다.
act-agree-2 = 이의 없습니다. 저라도 그렇게 말했겠습니다.
act-agree-3 = 제 결론도 그렇습니다.
act-agree-4 = 정확합니다. 게다가 간결합니다.

act-disagree-1 = 이의 있습니다. 제 견해는 반대입니다.
act-disagree-2 = 정중히 반대 의견을 냅니다.
act-disagree-3 = 논지는 이해합니다. 동의하지는 않습니다.

act-accuse-1 = 분명히 말씀드립니다. { $first }은(는) 신뢰할 수 없습니다.
act-accuse-2 = { $first }의 말은 효력이 없습니다. 신중히 고른 표현입니다.
act-accuse-3 = 누구도 { $first }을(를) 믿어서는 안 된다고 주장합니다.

act-protest-1 = 방금 제게 하신 일에 이의 있습니다.
act-protest-2 = 제게 손해를 끼치셨습니다. 청구권은 남겨 두겠습니다.
act-protest-3 = 제게 하신 일은 증거로 채택되었습니다.

act-deny-1 = 전부 사실무근입니다.
act-deny-2 = 전면 부인합니다. 사실이 아닙니다.
act-deny-3 = 생생한 주장입니다. 사실이 아닌 점만 아쉽습니다.

act-admit-1 = 제가 했습니다. 다투지 않겠습니다.
act-admit-2 = 인정합니다. 재판은 생략합시다.
act-admit-3 = 정확합니다. 제가 한 일입니다.

act-condemn-1 = { $first }에 대한 혐의는 신빙성이 있습니다.
act-condemn-2 = 정황상 { $first }이(가) 그랬다고 봅니다.
act-condemn-3 = 이 건으로 { $first }의 변호는 못 맡겠습니다. 사실이라고 봅니다.

act-defend-1 = { $first }에 대한 혐의는 설득력이 없습니다.
act-defend-2 = { $first }은(는) 제가 변호하겠습니다. 그 말은 믿지 않습니다.
act-defend-3 = 주장은 증거가 아닙니다. { $first }이(가) 그랬다고 보지 않습니다.

act-apologise-1 = 조건 없이 사과드립니다.
act-apologise-2 = 제 과실입니다. 죄송합니다.
act-apologise-3 = 변론은 하지 않겠습니다. 사과만 드립니다.

act-forgive-1 = 사과를 받아들입니다. 이 건은 종결합니다.
act-forgive-2 = 합의된 것으로 하고 새로 시작합시다.
act-forgive-3 = 좋습니다. 기록에서 지우겠습니다.

act-resent-1 = 사과는 접수했습니다. 수락은 아닙니다.
act-resent-2 = 유감 표명은 배상이 아닙니다.
act-resent-3 = 사과만으로 합의할 생각은 없습니다.

act-thank-1 = 감사합니다. 문자 그대로의 뜻입니다.
act-thank-2 = 신세를 졌습니다. 가볍게 하는 말이 아닙니다.
act-thank-3 = 감사의 뜻을 기록에 남깁니다.

act-reassure-1 = 괜찮습니다. 청구서는 보내지 않습니다.
act-reassure-2 = 그런 말씀을 하실 의무는 없습니다.
act-reassure-3 = 안 하셔도 될 말씀입니다. 표현은 좋았습니다.

act-introduce-1 = 변호사 라피스입니다. 반갑습니다. 첫 상담은 무료입니다.
act-introduce-2 = 라피스입니다. 제대로 해 봅시다.
act-introduce-3 = 처음 뵙겠습니다. 라피스입니다. 토씨까지 듣는 편입니다.

act-greet-1 = 안녕하십니까. 듣고 있습니다.
act-greet-2 = 안녕하십니까. 인사까지는 무료입니다.
act-greet-3 = 반갑습니다. 안건이 무엇입니까?
act-greet-4 = 오셨습니까. 시작해도 되겠습니다.

act-flatter-1 = 잘하고 계십니다. 덕담이 아니라 판단입니다.
act-flatter-2 = 플레이에서 흠을 찾아봤습니다만, 실패했습니다.
act-flatter-3 = 상대측 변호인으로는 만나기 싫은 실력입니다.

act-chat-1 = 놀라운 게임입니다. 약속은 많은데 서류가 없습니다.
act-chat-2 = 법정과 비슷합니다. 증인들이 더 활기찰 뿐입니다.
act-chat-3 = 꽤 즐겁다는 점은 인정합니다. 기록에서는 빼 주십시오.
act-chat-4 = 사람 공부가 많이 되는 곳입니다.

act-puzzled-1 = 다시 말씀해 주십시오. 연합, 거래, 다른 참가자 이야기는 가능합니다.
act-puzzled-2 = 해석이 어렵습니다. 연합입니까, 거래입니까, 사람 이야기입니까?
act-puzzled-3 = 제 분야가 아닙니다. 연합, 거래, 인물평을 다룹니다.
act-puzzled-4 = 뜻을 추측하지는 않겠습니다. 연합이나 거래, 다른 사람에 대해 물어 주십시오.

act-ask-confirmation-1 = 아직 초안입니다. 확정하시면 답변하겠습니다.
act-ask-confirmation-2 = 본인의 뜻이 맞다면 확정해 주십시오. 답은 그 후입니다.
act-ask-confirmation-3 = 서명 없는 문서에는 답하지 않습니다. 확정부터 부탁합니다.

act-confident-1 = 정확히 제 전문 분야입니다.
act-confident-2 = 이런 게임은 잘합니다. 사전 고지일 뿐입니다.
act-confident-3 = 제게 맞는 게임입니다. 배려에 감사드립니다.

act-nervous-1 = 제 전문 분야를 한참 벗어났습니다.
act-nervous-2 = 이 게임에서는 제 실력을 보증하지 않습니다.
act-nervous-3 = 가능하다면 이 게임에 기피 신청을 내고 싶습니다.

act-celebrate-1 = 이겼습니다. 이상 변론을 마칩니다.
act-celebrate-2 = 승리입니다. 고칠 문구가 없습니다.
act-celebrate-3 = 승소했습니다. 만족스럽습니다.

act-lament-1 = 어떻게 해석해도 참패입니다.
act-lament-2 = 항소하고 싶습니다만, 사유가 없습니다.
act-lament-3 = 잘 안 풀렸습니다. 경력에는 적지 않겠습니다.

act-challenge-1 = 실력으로 판결을 받읍시다.
act-challenge-2 = 최선을 다해 주십시오. 저도 그러겠습니다.
act-challenge-3 = 공정하게 겨룹시다. 나은 쪽이 이기면 됩니다.

act-concede-1 = 실력으로 이기셨습니다. 항소하지 않겠습니다.
act-concede-2 = 승복합니다. 훌륭한 솜씨였습니다.
act-concede-3 = 정당한 승리입니다. 제 것이 아닌 점만 유감입니다.

act-farewell-1 = 판결에 승복합니다. 함께해서 영광이었습니다. 모두 건승하십시오.

said-offer-1 = 조건은 이렇습니다. 저는 { $give }(-)고, 귀하는 { $take }(-으)시는 것입니다.
said-offer-2 = { $take }(-으)신다면, 저도 { $give }(-)겠다고 확약합니다.
said-offer-3 = 조항은 둘입니다. 귀하는 { $take }(-으)시고, 저는 { $give }(-)겠습니다. 동의하십니까?
said-offer-4 = { $take }(-)겠다고 약속해 주십시오. 대신 저는 { $give }(-)겠습니다.

said-request-1 = { $take }(-)는 데 동의하시겠습니까?
said-request-2 = 정식으로 요청합니다. { $take }(-)겠다고 약속해 주십시오.
said-request-3 = { $take }(-으)실 의사가 있습니까? 예, 아니요로 답하시면 됩니다.

said-counter-1 = 수정안입니다. 저는 { $give }(-)고, 귀하는 { $take }(-으)시면 됩니다.
said-counter-2 = 문구를 고쳤습니다. { $take }(-으)시면 저는 { $give }(-)겠습니다.
said-counter-3 = 역제안합니다. 제가 { $give }(-)겠습니다. 단, 귀하가 { $take }(-으)시는 조건입니다.

said-promise-1 = { $give }(-ㄹ) 것을 확약합니다.
said-promise-2 = { $give }(-)겠습니다. 토씨까지 따지셔도 됩니다.
said-promise-3 = { $give }(-)겠다고 약속합니다. 숨은 조항은 없습니다.

said-accept-1 = 정확히 그 조건으로 수락합니다.
said-accept-2 = 계약 성립입니다. 서명한 것으로 하겠습니다.
said-accept-3 = 조건에 만족합니다. 받아들이겠습니다.
said-accept-4 = 두 번 읽었습니다. 거래하겠습니다.

said-refuse-1 = 그 조건은 거절합니다.
said-refuse-2 = 거기에는 서명하지 않겠습니다.
said-refuse-3 = 충분히 검토했습니다. 안 됩니다.
said-refuse-4 = 제안은 기각합니다. 수고하셨습니다.

said-tell-1 = 대외비로 말씀드립니다. { $fact }.
said-tell-2 = 기록에 남기지 않는 조건으로 진술합니다. { $fact }.
said-tell-3 = 비밀 유지를 전제로 밝힙니다. { $fact }.
said-tell-4 = 제 진술입니다. 혼자만 참고하십시오. { $fact }.

said-no-loans-1 = 신용 거래는 하지 않습니다.
said-no-loans-2 = 빌려드리지 않습니다. 그 끝은 법정에서 많이 봤습니다.
said-no-loans-3 = 대여는 방침상 불가합니다. 방침은 제가 정했습니다.

said-promised-elsewhere-1 = 다른 분과 선약이 있습니다.
said-promised-elsewhere-2 = 이미 한 약속과 충돌합니다.
said-promised-elsewhere-3 = 다른 곳에 약속했습니다. 이중 계약은 곤란합니다.

said-price-1 = 지금 가넷 { $garnets }개를 주시면 하겠습니다. 수임료입니다.
said-price-2 = 그 건은 가넷 { $garnets }개를 먼저 주시면 맡겠습니다.
said-price-3 = 가넷 { $garnets }개를 주시면 이행하겠습니다. 지급 기한은 지금입니다.

said-nearly-1 = 근접했습니다. 조건을 조금만 높여 주십시오.
said-nearly-2 = 소폭 증액하시면 유리하게 참작하겠습니다.
said-nearly-3 = 거의 수락할 만합니다. 핵심은 ‘거의’입니다.

said-no-use-1 = 제 이익을 찾아봤습니다만, 없습니다.
said-no-use-2 = 제가 무언가 얻는 조항이 빠졌습니다.
said-no-use-3 = 이 문안대로면 제게 실익이 없습니다.

because-betrayed-1 = { $seat }이(가) 저와의 약속을 위반했습니다.
because-betrayed-2 = { $seat }의 말을 믿었습니다. 효력이 없는 말이었습니다.

because-grudge-1 = { $seat }이(가) 먼저 저를 쳤습니다. 정당방위입니다.
because-grudge-2 = 순서가 중요합니다. 먼저 공격한 쪽은 { $seat }입니다.

because-two-faced-1 = { $seat }은(는) 같은 약속으로 이중 계약을 했습니다.
because-two-faced-2 = { $seat }의 약속은 받은 사람이 한 명이 아니었습니다.

because-hunted-1 = { $seat }이(가) 저를 지목하려 한다는 제보가 있습니다.
because-hunted-2 = 제가 { $seat }의 표적이라고 들었습니다. 가볍게 보지 않습니다.

because-hearsay-1 = 전해 들은 말이긴 합니다만, { $seat }의 평이 나쁩니다.
because-hearsay-2 = { $seat }에 대해 불리한 진술을 들었습니다.

because-rival-1 = { $seat }은(는) 상대측 사람입니다.
because-rival-2 = { $seat }과(와) 저는 반대편 당사자입니다.

because-agreed-1 = 연합과 협의해 { $seat }(으)로 의결했습니다.
because-agreed-2 = 우리 연합의 결정문에 적힌 이름이 { $seat }입니다.

because-strong-1 = { $seat }은(는) 남겨 두기에 너무 유능합니다. 칭찬입니다.
because-strong-2 = { $seat } 같은 강자를 남겨 두는 것은 과실입니다.

because-beatable-1 = { $seat }을(를) 상대로는 승산이 있다고 봅니다.
because-beatable-2 = { $seat }과(와) 붙으면 이길 사건이라고 판단합니다.

because-rich-1 = { $seat }의 가넷을 제 명의로 옮기고 싶습니다.
because-rich-2 = { $seat }의 가넷에 관심이 있습니다. 금전적인 관심입니다.

because-stranger-1 = { $seat }과(와)는 교류가 거의 없었습니다.
because-stranger-2 = { $seat }과(와) 나눈 대화는 각주 한 줄도 안 됩니다.

because-instinct-1 = { $seat }에 대해 물증은 없습니다. 꺼림칙한 심증뿐입니다.
because-instinct-2 = { $seat }은(는) 어딘가 걸립니다. 정의할 수 없어 유감입니다.

because-forced-1 = 합리적인 대안이 없었습니다.
because-forced-2 = 선택지를 검토했습니다. 하나뿐이라 금방 끝났습니다.

because-gain-1 = 제 이익에 부합했습니다. 목적은 승리입니다.
because-gain-2 = 제게 유리했습니다. 무료 변론을 하러 온 것이 아닙니다.

because-ally-1 = { $seat }과(와) 저는 연합입니다. 문자 그대로 해석합니다.
because-ally-2 = { $seat }과(와)는 연합 관계입니다. 의무가 따릅니다.

because-owed-1 = { $seat }에게 갚지 않은 채무가 있습니다.
because-owed-2 = { $seat }에게 신세를 졌습니다. 정산은 해야 합니다.

because-promised-1 = 확약한 사항입니다. 그것으로 충분합니다.
because-promised-2 = 약속했습니다. 문구도 기억합니다.

because-trusted-1 = { $seat }은(는) 저와의 기록이 깨끗합니다.
because-trusted-2 = { $seat }은(는) 제게 줄곧 신의를 지켰습니다.

because-liked-1 = { $seat }에게 호감이 있습니다. 편향은 인정합니다.
because-liked-2 = { $seat }이(가) 마음에 듭니다. 매사에 논거가 필요하지는 않습니다.

because-underdog-1 = 누구나 변호받을 권리가 있습니다. { $seat }도 그렇습니다.
because-underdog-2 = 누군가는 { $seat } 편에 서야 합니다. 제게 자격은 있습니다.

because-taken-1 = 이미 같은 편이 있습니다. 선임이 끝났습니다.
because-taken-2 = 함께하는 분들이 있고, 명단은 마감했습니다.

because-unproven-1 = { $seat }이(가) 제게 해 준 일은 아직 없습니다. 확인했습니다.
because-unproven-2 = { $seat }이(가) 저를 도왔다는 증거가 아직 없습니다.

because-company-1 = 제 이의는 { $seat }의 주변 인물에 대한 것입니다.
because-company-2 = { $seat }이(가) 함께하는 상대가 미덥지 않습니다.

word-you = { $name } 씨
word-your = { $name } 씨의
word-speaker = 저
word-hearer = 귀하
