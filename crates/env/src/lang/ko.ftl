slot-choices =
    { $slot }: { $choices }{ $is_last ->
        [true] {""}
       *[false] ;
    }
hint-with-example = { $hint }(예: "{ $example }")
accept-or-refuse = {"  "}{ $accept }    또는: refuse { $from }

accept-or-decline = {"  "}`{ $accept }` 또는 `{ $decline }`: { $proposal }
