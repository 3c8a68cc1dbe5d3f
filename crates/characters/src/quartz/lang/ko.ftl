name = 쿼츠
calling = 수학자
about = 생일 축하 인사에도 출처를 물었다는 수학자입니다. 백 번 듣는 것보다 한 번 관찰하는 쪽을 선호합니다.

act-ally-1 = 연합을 제안합니다. 대상은 지금 듣고 계신 분입니다.
act-ally-2 = 2는 1보다 큽니다. 이를 근거로 연합하시겠습니까?
act-ally-3 = 저와 연합하시겠습니까? 예 또는 아니요로 충분합니다.
act-ally-4 = 이런 말은 자연스럽게 하라고 배웠습니다. 자연스럽게, 연합하시겠습니까?

act-join-1 = 예. 이 문장이 끝나는 시점부터 연합입니다.
act-join-2 = 연합을 수락합니다. 이것이 기쁜 표정입니다.
act-join-3 = 연합하겠습니다. 반례를 찾지 못했습니다.

act-rebuff-1 = 연합은 거절합니다. 근삿값이 아닙니다.
act-rebuff-2 = 연합을 검토했습니다. 검토 결과는 ‘아니요’입니다.
act-rebuff-3 = 연합하지 않겠습니다. 완곡하게 말했다고 가정해 주십시오.
act-rebuff-4 = 저희는 서로소로 남는 편이 좋겠습니다. 연합은 안 합니다.

act-leave-1 = 이 연합의 인원이 한 명 줄어듭니다. 접니다.
act-leave-2 = 연합에서 탈퇴합니다. 각자 기록을 수정해 주십시오.
act-leave-3 = 정정 사항이 있습니다. 저는 이제 이 연합 소속이 아닙니다.

act-welcome-1 = { $first }의 합류를 환영합니다. 유의미한 개선입니다.
act-welcome-2 = { $first }을(를) 환영합니다. 더 할 말은 없으나, 있었다면 따뜻했을 것입니다.
act-welcome-3 = { $first }이(가) 우리 집합의 원소가 되었습니다. 기쁩니다.

act-propose-plan-1 = 작전이 있습니다. 부록은 생략하겠습니다.
act-propose-plan-2 = 다음과 같은 작전을 생각해 봅시다.
act-propose-plan-3 = 작전이 적어도 하나 존재합니다. 지금 보이겠습니다.
act-propose-plan-4 = 작전을 도출했습니다. 질문은 끝난 뒤에 받겠습니다.

act-follow-plan-1 = 작전을 두 번 검산했습니다. 참여합니다.
act-follow-plan-2 = 작전을 따르겠습니다. 제시된 순서대로 하겠습니다.
act-follow-plan-3 = 작전에 참여합니다. 인원에 1을 더하십시오.
act-follow-plan-4 = 뚜렷한 오류가 없는 작전입니다. 극찬입니다. 함께하겠습니다.

act-reject-plan-1 = 그 작전 인원에서 1을 빼십시오. 저는 안 합니다.
act-reject-plan-2 = 작전은 이해했습니다. 그와 별개로 참여하지 않습니다.
act-reject-plan-3 = 그 작전은 제 참여를 가정합니다. 그 가정은 거짓입니다.

act-ask-side-1 = 같은 편을 나열해 주십시오. 순서는 무관합니다.
act-ask-side-2 = 협력자가 존재합니까? 존재한다면 누구입니까?
act-ask-side-3 = 누구와 한편입니까? 본인은 제외하고 답하십시오.

act-ask-target-1 = 데스매치에 한 명을 보낸다고 가정합시다. 누구입니까?
act-ask-target-2 = 데스매치에 보내려는 사람을 x라 합시다. x는 누구입니까?
act-ask-target-3 = 가벼운 질문입니다. 누구를 데스매치에 보내시겠습니까?

act-ask-backing-1 = 누구를 지지하십니까? 이름만 답하셔도 됩니다.
act-ask-backing-2 = 자료 수집 중입니다. 누구를 미십니까?
act-ask-backing-3 = 미는 사람이 있다는 전제하에, 누구입니까?

act-ask-secret-1 = 무엇을 알고 계십니까? 전반적으로 말고, 이 게임에 관해서입니다.
act-ask-secret-2 = 아는 바를 말씀해 주십시오. 근거가 있으면 더 좋습니다.
act-ask-secret-3 = 미지수가 너무 많습니다. 가진 정보가 있으십니까?

act-ask-why-1 = 왜 그러셨습니까? 풀이 과정을 보여 주십시오.
act-ask-why-2 = 이유가 있었다고 가정하겠습니다. 무엇입니까?
act-ask-why-3 = 어째서 그러셨습니까? 감탄이 아니라 질문입니다.

act-ask-plan-1 = 작전이 존재합니까? 존재한다면 무엇입니까?
act-ask-plan-2 = 작전을 설명해 주십시오. 중간 생략 없이 부탁합니다.
act-ask-plan-3 = 작전이 무엇입니까? ‘잘해 보자’는 작전이 아닙니다.

act-ask-about-1 = { $first }을(를) 어떻게 평가하십니까? 근삿값도 괜찮습니다.
act-ask-about-2 = { $first }에 대한 의견을 구합니다. 의견으로 분류해 두겠습니다.
act-ask-about-3 = { $first }에 대한 결론은 무엇입니까? 근거도 부탁합니다.

act-allied-with-1 = 저는 { $first }과(와) 한편입니다. 역도 성립합니다.
act-allied-with-2 = 발언 시점 기준으로 { $first }과(와) 협력 중입니다.
act-allied-with-3 = 제 편에는 { $first }이(가) 있습니다. 자명하게 저도 있습니다.

act-alone-1 = 제 편은 0명입니다. 두 번 세었습니다.
act-alone-2 = 혼자 하고 있습니다. 회의가 짧아서 효율적입니다.
act-alone-3 = 제 연합은 공집합입니다. 즉, 혼자입니다.

act-target-1 = 계산 결과, 데스매치에 보낼 사람은 { $first }입니다.
act-target-2 = 저라면 { $first }을(를) 데스매치에 보냅니다. 실제로 죽지는 않습니다.
act-target-3 = 현재까지의 근거로는 { $first }을(를) 데스매치에 보내겠습니다.
act-target-4 = 데스매치에 보낼 순서로 정렬했습니다. 첫째가 { $first }입니다.

act-back-1 = { $first }을(를) 밉니다. 물리적으로 민다는 뜻은 아닙니다.
act-back-2 = 경우를 모두 비교한 결과 { $first }을(를) 지지합니다.
act-back-3 = 제가 지지하는 사람을 구하면, 답은 { $first }입니다.

act-praise-1 = { $first }을(를) 신뢰합니다. 소수점 아래까지 그렇습니다.
act-praise-2 = { $first }은(는) 믿을 만합니다. 제가 쓰는 최상급 표현입니다.
act-praise-3 = 저는 { $first }을(를) 믿습니다. 저도 놀라서 재확인했습니다.
act-praise-4 = { $first }은(는) 제 신뢰구간 안에 있습니다. 믿는다는 뜻입니다.

act-warn-of-1 = { $first }에 대한 제 신뢰는 반올림하면 0입니다.
act-warn-of-2 = { $first }을(를) 믿지 않습니다. 비난이 아니라 결론입니다.
act-warn-of-3 = { $first }은(는) 믿지 않습니다. 시간을 알려 주어도 시계를 확인하겠습니다.
act-warn-of-4 = { $first }은(는) ‘신뢰 불가’로 분류했습니다.

act-unsure-of-1 = { $first }에 대해서는 판단할 자료가 부족합니다.
act-unsure-of-2 = { $first }은(는) 아직 미해결 문제입니다.
act-unsure-of-3 = { $first }은(는) 믿지도 의심하지도 않습니다. 판단 보류입니다.

act-withhold-1 = 답하지 않겠습니다. 방금 것은 답이 아닙니다.
act-withhold-2 = 말하지 않겠습니다. 연습 문제로 남겨 둡니다.
act-withhold-3 = 질문은 이해했습니다. 답변은 공개하지 않습니다.

act-shrug-1 = 보고할 것이 없습니다. 이상으로 보고를 마칩니다.
act-shrug-2 = 말씀드릴 내용의 개수는 0입니다.
act-shrug-3 = 말할 것이 없습니다. 길게 말해도 마찬가지입니다.

act-spared-1 = { $first }을(를) 살렸습니다. 의도한 결과입니다.
act-spared-2 = 누구를 살릴지 풀어 보니 답은 { $first }입니다. 그대로 살렸습니다.
act-spared-3 = { $first }을(를) 살리기로 했습니다. 포옹은 불필요합니다.

act-sent-1 = 데스매치 상대로 { $first }을(를) 골랐습니다. 오타가 아닙니다.
act-sent-2 = 제 데스매치 선택은 { $first }입니다. 검산도 마쳤습니다.
act-sent-3 = 데스매치 상대로 { $first }을(를) 택했습니다. 대입해 본 결과입니다.
act-sent-4 = { $first }을(를) 데스매치 상대로 지목했습니다. 통상 어색해지는 상황으로 압니다.

act-failed-1 = { $first }에게 한 약속과 제 행동이 일치하지 않았습니다.
act-failed-2 = 정오표를 냅니다. { $first }과(와)의 약속을 지키지 않았습니다.
act-failed-3 = { $first }에게 한 약속을 어겼습니다. 달리 해석할 여지는 없습니다.

act-hurt-1 = 그 게임에서 { $first }에게 손해를 입혔습니다. 명백한 음의 값입니다.
act-hurt-2 = { $first }에게 불리하게 행동했습니다. 오차 범위 밖입니다.
act-hurt-3 = { $first }이(가) 입은 피해의 원인은 유일합니다. 저입니다.

said-intend-1 = 현재 가정하에서는 { $term }(-ㄹ) 예정입니다.
said-intend-2 = { $term }(-ㄹ) 것입니다. 증명은 생략합니다.
said-intend-3 = { $term }(-ㄹ) 생각입니다. 잠정적인 결론입니다.

said-advise-1 = 제 정보로 계산하면 { $term }(-으)시는 것이 최적입니다.
said-advise-2 = { $term }(-으)시기를 권합니다. 오차 범위는 넓습니다.
said-advise-3 = 제가 그 자리에 있다고 가정합니다. 그러면 { $term }(-)겠습니다.

act-undecided-1 = 그것은 아직 미해결 문제입니다.
act-undecided-2 = 계산이 아직 종료되지 않았습니다.
act-undecided-3 = 아직 모릅니다. 그 점은 확실합니다.

act-justify-1 = 검토한 경우 중에서는 최적이었습니다.
act-justify-2 = 제 추정으로는 기댓값이 가장 높았습니다.
act-justify-3 = 다른 경우를 소거하니 그것이 남았습니다.

act-report-allies-1 = { $first }과(와) { $second }은(는) 독립이 아닙니다. 한편입니다.
act-report-allies-2 = 보고합니다. { $first }은(는) { $second }과(와) 협력 관계입니다.
act-report-allies-3 = { $first }이(가) { $second }과(와) 손을 잡았습니다. 비유적 의미입니다.

act-report-target-1 = { $first }은(는) { $second }을(를) 지목할 의도가 있습니다. 논평은 생략합니다.
act-report-target-2 = 변수가 없다면 { $first }은(는) { $second }을(를) 지목합니다.
act-report-target-3 = 참고 사항입니다. { $first }의 지목 예정 대상은 { $second }입니다.

said-quote-1 = { $seat }은(는) { $term }(-)겠다고 약속했습니다. 적어 두었습니다.
said-quote-2 = { $seat }에게 받은 약속이 있습니다. { $term }(-)겠다는 내용입니다.
said-quote-3 = { $seat }이(가) { $term }(-)겠다고 했습니다. 출처는 본인입니다.

act-believe-1 = 유용한 정보입니다. 연필 말고 펜으로 적겠습니다.
act-believe-2 = 감사합니다. 추정치에 반영하겠습니다.
act-believe-3 = 아는 것이 하나 늘었습니다. 바람직합니다.

act-doubt-1 = 그것은 주장입니다. 근거 없이는 믿기 어렵습니다.
act-doubt-2 = 의심스럽습니다. 말하는 것은 증명법이 아닙니다.
act-doubt-3 = 사실일 확률이 낮아 보입니다. 올림해도 낮습니다.

act-agree-1 = 정답입니다. 아니, 동의합니다.
act-agree-2 = 제 계산과 일치합니다.
act-agree-3 = 반론을 찾으려 했으나 실패했습니다. 동의합니다.
act-agree-4 = 각주 없이 찬성합니다.

act-disagree-1 = 저는 다른 답이 나왔습니다. 제 답을 택하겠습니다.
act-disagree-2 = 동의하지 않습니다. 첫 단어부터 그렇습니다.
act-disagree-3 = 논리에 비약이 있습니다. 반대합니다.

act-accuse-1 = 명제. { $first }은(는) 신뢰할 수 없습니다.
act-accuse-2 = { $first }은(는) 못 믿을 사람입니다. 정의에 부합합니다.
act-accuse-3 = { $first }을(를) 믿는 것은 오류입니다. 저는 지금 언성을 높이고 있습니다.

act-protest-1 = 제게 피해를 주셨습니다. 직접 관측했습니다.
act-protest-2 = 그 수로 제 승률이 감소했습니다. 감소분은 기록했습니다.
act-protest-3 = 제게 그렇게 하셨으므로, 가설을 수정합니다.

act-deny-1 = 그 명제는 거짓입니다.
act-deny-2 = 사실이 아닙니다. 맞는 것은 문법뿐입니다.
act-deny-3 = 부인합니다. 전체와 각 부분 모두 부인합니다.

act-admit-1 = 정확합니다. 제가 했습니다.
act-admit-2 = 예, 접니다. 만점입니다.
act-admit-3 = 제가 한 일입니다. 반박하고 싶으나 참입니다.

act-condemn-1 = 그 말을 믿습니다. { $first }에 대한 제 예측과 맞습니다.
act-condemn-2 = { $first }의 경우라면 그 지적은 타당하다고 봅니다.
act-condemn-3 = { $first }이(가) 결백하다고 가정해 보았습니다. 모순입니다.

act-defend-1 = { $first }에 대해 증명된 것은 없습니다. 저는 그 말을 믿지 않습니다.
act-defend-2 = { $first }이(가) 그랬다는 가설은 기각합니다.
act-defend-3 = { $first }이(가) 그랬다고 보지 않습니다. 목소리 크기는 근거가 아닙니다.

act-apologise-1 = 사과드립니다. 오차 범위를 넘는 잘못이었습니다.
act-apologise-2 = 죄송합니다. 표정에 나타나지 않을 뿐입니다.
act-apologise-3 = 제 행동을 검토한 결과 사과가 필요합니다. 미안합니다.

act-forgive-1 = 사과를 수락합니다. 원점에서 다시 시작합시다.
act-forgive-2 = 알겠습니다. 이상치로 처리하고 용서하겠습니다.
act-forgive-3 = 용서합니다. 예상보다 빨리 되었습니다.

act-resent-1 = 사과는 필요조건이지 충분조건이 아닙니다.
act-resent-2 = 사과는 들었습니다. 화난 정도에는 변화가 없습니다.
act-resent-3 = ‘미안’은 두 글자입니다. 피해는 그보다 큽니다.

act-thank-1 = 감사합니다. 문자 그대로의 의미입니다.
act-thank-2 = 고맙습니다. 상당히 큰 값으로 고맙습니다.
act-thank-3 = 감사합니다. 제가 감동한 것으로 보입니다.

act-reassure-1 = 무시해도 되는 크기입니다. 무시하십시오.
act-reassure-2 = 안 하셔도 되는 말씀입니다. 괜찮습니다.
act-reassure-3 = 괜찮습니다. 확인해 보았는데 정말 괜찮습니다.

act-introduce-1 = 쿼츠입니다. 현재까지는 만나서 반갑습니다.
act-introduce-2 = 처음 뵙겠습니다. 엄밀히는 이미 뵙고 있습니다.
act-introduce-3 = 반갑습니다. 이 문장은 미리 준비했습니다.

act-greet-1 = 안녕하십니까. 인사는 이상입니다.
act-greet-2 = 안녕하십니까. 의문문이지만 답은 안 하셔도 됩니다.
act-greet-3 = 안녕하십니까. 저는 여기 있습니다.
act-greet-4 = 인사드립니다. 각도는 약 15도입니다.

act-flatter-1 = 잘하고 계십니다. 아부가 아니라 측정값입니다.
act-flatter-2 = 우연으로는 설명되지 않는 실력입니다.
act-flatter-3 = 플레이가 우아합니다. 보통은 증명에만 쓰는 말입니다.

act-chat-1 = 흥미로운 게임입니다. 사람만 없으면 더 깔끔하겠습니다.
act-chat-2 = 이것이 잡담이군요. 순조롭다고 생각합니다.
act-chat-3 = 저는 즐기는 중입니다. 오차는 있을 수 있습니다.
act-chat-4 = 이 게임에는 칠판이 하나 있어야 합니다.

act-puzzled-1 = 해석에 실패했습니다. 연합, 거래, 다른 플레이어 중에서 물어 주십시오.
act-puzzled-2 = 정의되지 않은 말입니다. 연합, 거래, 다른 사람 이야기는 가능합니다.
act-puzzled-3 = 단어는 각각 이해했습니다. 연합이나 거래, 다른 사람에 관해 물어 주십시오.
act-puzzled-4 = 이해하지 못했습니다. 제 화제는 셋입니다. 연합, 거래, 다른 플레이어입니다.

act-ask-confirmation-1 = 아직은 가정에 불과합니다. 확정하시면 답하겠습니다.
act-ask-confirmation-2 = 확정하시면, 그리고 그때에만 답하겠습니다.
act-ask-confirmation-3 = 초안입니까? 확정해 주시면 회신하겠습니다.

act-confident-1 = 저는 이 유형에 강합니다. 자랑이 아니라 통계입니다.
act-confident-2 = 제게 맞는 게임입니다. 웃을 가능성도 있습니다.
act-confident-3 = 아, 이것은 제 전공 범위입니다.

act-nervous-1 = 이 게임은 제 전공 밖입니다. 한참 밖입니다.
act-nervous-2 = 제가 못할 것이라는 점만은 자신 있습니다.
act-nervous-3 = 제게 맞지 않는 게임입니다. 맥박이 그 근거입니다.

act-celebrate-1 = 이겼습니다. 증명 끝.
act-celebrate-2 = 제가 이겼습니다. 이럴 때 쓰는 말은 ‘야호’입니다.
act-celebrate-3 = 결과를 검산했습니다. 여전히 제 승리입니다.

act-lament-1 = 제가 아는 모든 기준에서 나쁜 결과입니다.
act-lament-2 = 최솟값을 찾았습니다. 저였습니다.
act-lament-3 = 어딘가에서 틀렸습니다. 전부일 수도 있습니다.

act-challenge-1 = 나은 쪽이 이기기를 바랍니다. 표본은 작습니다만.
act-challenge-2 = 누가 더 나은지 실험으로 확인합시다.
act-challenge-3 = 선전을 빕니다. 단, 승리는 제외합니다.

act-concede-1 = 저보다 잘하셨습니다. 방금 증명되었습니다.
act-concede-2 = 졌습니다. 결과에 오류가 없습니다. 훌륭합니다.
act-concede-3 = 제가 이긴다는 가설의 훌륭한 반례이십니다.

act-farewell-1 = 안녕히 계십시오. 운은 믿지 않습니다만, 모두에게 있기를 바랍니다.

said-offer-1 = { $take }(-으)시면 저는 { $give }(-)겠습니다. 조건문입니다.
said-offer-2 = 제안은 두 항입니다. 저는 { $give }(-)고, 그쪽은 { $take }(-으)십니다.
said-offer-3 = { $give }(-)겠습니다. 조건은 정확히 하나, 그쪽이 { $take }(-으)시는 것입니다.
said-offer-4 = { $take }(-으)신다고 가정합시다. 그 경우 저는 { $give }(-)겠습니다.

said-request-1 = { $take }(-으)실 수 있습니까? 설문이 아니라 부탁입니다.
said-request-2 = { $take }(-으)시기 바랍니다. 한마디 빠뜨렸습니다. 부탁드립니다.
said-request-3 = 부탁이 정확히 한 건 있습니다. { $take }(-)겠다고 약속해 주시겠습니까?

said-counter-1 = 제안을 첨삭했습니다. 저는 { $give }(-)고, 그쪽은 { $take }(-으)시는 것입니다.
said-counter-2 = { $take }(-으)시면 저는 { $give }(-)겠습니다. 이래야 등식이 맞습니다.
said-counter-3 = 다른 풀이가 있습니다. 그쪽이 { $take }(-으)시고, 제가 { $give }(-)는 것입니다. 어떻습니까?

said-promise-1 = { $give }(-)겠다고 약속합니다. 인용하셔도 됩니다.
said-promise-2 = { $give }(-)겠습니다. 전제로 삼으십시오.
said-promise-3 = { $give }(-ㄹ) 것입니다. 엄밀한 의미의 약속입니다.

said-accept-1 = 검산이 끝났습니다. 수락합니다.
said-accept-2 = 거래하겠습니다. 필요하다면 악수도 가능합니다.
said-accept-3 = 수정 없이 받아들입니다.
said-accept-4 = 예. 어떤 정의로 보아도 거래 성립입니다.

said-refuse-1 = 거절합니다. 거꾸로 계산해도 거절입니다.
said-refuse-2 = 안 합니다. 길게 말씀드려도 안 합니다.
said-refuse-3 = 제가 수락할 확률은 0입니다.
said-refuse-4 = 제안 잘 읽었습니다. 심사 결과는 반려입니다.

said-tell-1 = 미발표 결과를 하나 말씀드립니다. { $fact }.
said-tell-2 = 증명은 생략하고 비공개로 말씀드립니다. { $fact }.
said-tell-3 = 지금부터 귓속말입니다. { $fact }.
said-tell-4 = 대외비 정보가 한 건 있습니다. 출처는 접니다. { $fact }.

said-no-loans-1 = 외상은 안 됩니다. ‘나중’은 정의가 불분명합니다.
said-no-loans-2 = 빌려드리지 않습니다. 임의의 상대에 대해 성립합니다.
said-no-loans-3 = 제 외상 한도는 정확히 0입니다.

said-promised-elsewhere-1 = 다른 분과 약속했습니다. 둘 다 하면 모순입니다.
said-promised-elsewhere-2 = 이미 약속을 했습니다. 상대는 다른 사람입니다.
said-promised-elsewhere-3 = 선약이 있습니다. 약속은 나누어떨어지지 않습니다.

said-price-1 = 정확히 가넷 { $garnets }개를 주시면 하겠습니다. 지불 시점은 지금입니다.
said-price-2 = 값을 구했습니다. 가넷 { $garnets }개를 먼저 주시면 하겠습니다.
said-price-3 = 지금 가넷 { $garnets }개를 주시면 합니다. 지금이란 현재를 뜻합니다.

said-nearly-1 = 근접했습니다. 조금만 더 주십시오. 작은 양수면 됩니다.
said-nearly-2 = 거의 충분합니다. 즉 부족합니다. 조금 더 필요합니다.
said-nearly-3 = 수렴하고 있습니다. 조건을 조금만 올려 주십시오.

said-no-use-1 = 제 이득은 최대로 잡아도 0입니다.
said-no-use-2 = 제 이익을 찾지 못했습니다. 누락된 것입니까?
said-no-use-3 = 둘 중 한 명에게만 좋은 거래입니다. 저는 아닙니다.

because-betrayed-1 = { $seat }이(가) 제게 한 말은 거짓으로 판명되었습니다.
because-betrayed-2 = { $seat }은(는) 저와의 약속을 어겼습니다. 반례는 하나면 충분합니다.

because-grudge-1 = { $seat }이(가) 먼저 저를 공격했습니다. 순서가 중요합니다.
because-grudge-2 = { $seat }이(가) 저를 노렸습니다. 저는 대칭을 좋아합니다.

because-two-faced-1 = { $seat }은(는) 약속 하나를 둘 이상에게 했습니다. 계산이 안 맞습니다.
because-two-faced-2 = { $seat }의 약속은 유일하지 않았습니다. 여러 명에게 중복됩니다.

because-hunted-1 = { $seat }이(가) 저를 지목한다는 보고가 있습니다. 저는 반대 입장입니다.
because-hunted-2 = { $seat }의 지목 대상이 하필 저라고 들었습니다.

because-hearsay-1 = { $seat }에 관한 말을 들었습니다. 미검증이나 부정적입니다.
because-hearsay-2 = { $seat }에 대한 평을 들었는데, 평균이 음수입니다.

because-rival-1 = { $seat }은(는) 소속이 있고, 그것은 제 편이 아닙니다.
because-rival-2 = { $seat }과(와) 저는 부호가 반대입니다. 다른 편입니다.

because-agreed-1 = 연합의 의견이 { $seat }(으)로 수렴했습니다.
because-agreed-2 = { $seat }(으)로 정한 것은 연합의 공동 연구 결과입니다.

because-strong-1 = { $seat }은(는) 지나치게 강합니다. 남아 있으면 제 승률이 내려갑니다.
because-strong-2 = { $seat }은(는) 남겨 두기에 너무 우수합니다. 형식상 칭찬입니다.

because-beatable-1 = { $seat }을(를) 상대로 한 제 승률은 절반을 넘는다고 봅니다.
because-beatable-2 = { $seat }은(는) 제가 이길 수 있다고 추정합니다.

because-rich-1 = { $seat }에게 가넷이 있습니다. 그 문장의 주인공이 저였으면 합니다.
because-rich-2 = { $seat }의 가넷을 갖고 싶습니다. 제 쪽으로 이항하려 합니다.

because-stranger-1 = { $seat }과(와)의 대화량은 0에 가깝습니다.
because-stranger-2 = { $seat }과(와)는 제 기준으로도 대화가 적었습니다.

because-instinct-1 = { $seat }은(는) 어쩐지 불편합니다. 부끄럽게도 증명은 못 합니다.
because-instinct-2 = { $seat }은(는) 느낌이 좋지 않습니다. 느낌을 근거로 들어 유감입니다.

because-forced-1 = 해가 하나뿐이었습니다.
because-forced-2 = 대안을 나열해 보았습니다. 백지였습니다.

because-gain-1 = 승률이 올랐습니다. 제 목적은 승리입니다.
because-gain-2 = 이득이었습니다. 이기는 것이 목표라고 안내받았습니다.

because-ally-1 = { $seat }과(와) 저는 연합입니다. 나머지는 자명합니다.
because-ally-2 = { $seat }은(는) 제 편입니다. 저는 그 말을 문자 그대로 씁니다.

because-owed-1 = { $seat }에게 빚이 있습니다. 저는 나머지가 남는 것을 싫어합니다.
because-owed-2 = { $seat }에게 진 신세가 0보다 큽니다.

because-promised-1 = 약속했습니다. 저는 일관성을 선호합니다.
because-promised-2 = 약속한 이상 그것은 공리입니다.

because-trusted-1 = { $seat }은(는) 관측된 모든 경우에 제게 정직했습니다.
because-trusted-2 = { $seat }이(가) 제게 한 말은 지금까지 검산이 다 맞았습니다.

because-liked-1 = { $seat }이(가) 마음에 듭니다. 원인은 규명 중입니다.
because-liked-2 = { $seat }과(와) 있는 것이 혼자 있는 것보다 좋습니다. 드문 일입니다.

because-underdog-1 = 적어도 한 명은 { $seat }을(를) 챙겨야 합니다. 저는 한 명입니다.
because-underdog-2 = { $seat }에게도 도움이 가야 합니다. 분포가 고르지 않습니다.

because-taken-1 = 이미 함께하는 사람이 있습니다. 수는 충분합니다.
because-taken-2 = 저는 이미 공동 연구자가 있습니다.

because-unproven-1 = { $seat }이(가) 지금까지 제게 해 준 일의 합은 0입니다.
because-unproven-2 = { $seat }이(가) 제게 도움이 된다는 증거가 아직 없습니다.

because-company-1 = { $seat } 곁의 사람이 문제입니다. 너무 인접해 있습니다.
because-company-2 = { $seat }의 주변 인물을 검토했습니다. 결과가 좋지 않습니다.

word-you = { $name } 씨
word-your = { $name } 씨의
