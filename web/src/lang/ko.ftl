you = 나
your = 내
nobody = 없음
possessive = { $owner }의

no-such-page = 이 주소에는 아무것도 없습니다.

before-last-of-all = ,{" "}
before-last-of-any = {" "}또는{" "}
