## The list of moves in a terminal. The moves themselves are typed in English in every language.

slot-choices =
    { $slot }: { $choices }{ $is_last ->
        [true] {""}
       *[false] ;
    }
hint-with-example = { $hint }, such as "{ $example }"
accept-or-refuse = {"  "}{ $accept }    or: refuse { $from }

accept-or-decline = {"  "}`{ $accept }` or `{ $decline }`: { $proposal }
