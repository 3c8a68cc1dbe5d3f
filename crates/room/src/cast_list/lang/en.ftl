cast-list-error-no-names = There is no name in that.
cast-list-error-too-large = A cast list has at most { $rows } rows and { $columns } columns.
cast-list-error-unclosed-quote = Line { $line } opens a quotation mark that is never closed.
cast-list-error-missing-name = Line { $line } has no name in column { $column }.
cast-list-error-column-not-chosen = Choose the column of names.
cast-list-error-no-such-column = There is no column { $column }. The list has { $columns ->
    [one] 1 column
   *[other] { $columns } columns
}.
cast-list-error-same-column-twice = Names and aliases cannot be in the same column.
cast-list-error-no-such-line = No row starts on line { $line }, so it cannot be skipped.
cast-list-error-needs-layout = { $doubt } Send it again with { $choices }. List the lines that are not people as skip=1,2, or leave skip empty. Name any column of aliases with alias.
layout-doubt-name-column = Line { $line } has several columns, and it is not clear which holds the names.
layout-doubt-alias-column = Line { $line } has several columns that could hold the aliases.
layout-doubt-wider-than-heading = Line { $line } has more columns than the heading.
layout-doubt-may-be-heading = Line { $line }, { $cell }, may be a heading and not a person.
layout-doubt-may-be-several-people = Line { $line }, { $cell }, may be several people.
layout-doubt-all-numbered = Line { $line }, { $cell }, starts with a number like every other line, and may not be a name.
# "column=2" is typed as it is. $cell is what that column holds, in quotation marks.
column-choice = column={ $number } for { $cell }
