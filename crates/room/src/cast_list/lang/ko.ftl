cast-list-error-no-names = 이름이 하나도 없습니다.
cast-list-error-too-large = 참가자 명단은 { $rows }행, { $columns }열 이하여야 합니다.
cast-list-error-unclosed-quote = { $line }번째 줄의 따옴표가 닫히지 않았습니다.
cast-list-error-missing-name = { $line }번째 줄 { $column }열에 이름이 없습니다.
cast-list-error-column-not-chosen = 이름이 있는 열을 고르세요.
cast-list-error-no-such-column = { $column }열은 없습니다. 명단의 열은 { $columns }개입니다.
cast-list-error-same-column-twice = 이름과 가명을 같은 열로 지정할 수 없습니다.
cast-list-error-no-such-line = { $line }번째 줄에서 시작하는 행이 없어 건너뛸 수 없습니다.
cast-list-error-needs-layout = { $doubt } 다음 중 하나를 붙여 다시 보내세요: { $choices }. 사람이 아닌 줄은 skip=1,2처럼 적고, 없으면 skip을 비워 두세요. 가명 열이 있으면 alias로 지정하세요.
layout-doubt-name-column = { $line }번째 줄에 열이 여러 개여서 어느 열이 이름인지 알 수 없습니다.
layout-doubt-alias-column = { $line }번째 줄에 가명일 수 있는 열이 여러 개 있습니다.
layout-doubt-wider-than-heading = { $line }번째 줄은 제목 행보다 열이 많습니다.
layout-doubt-may-be-heading = { $line }번째 줄({ $cell })은 사람이 아니라 제목일 수 있습니다.
layout-doubt-may-be-several-people = { $line }번째 줄({ $cell })은 여러 사람일 수 있습니다.
layout-doubt-all-numbered = { $line }번째 줄({ $cell })은 다른 줄처럼 숫자로 시작하므로 이름이 아닐 수 있습니다.
column-choice = column={ $number }({ $cell })
