variant-standard = Standard

move-predict = predict a win for { $first }
move-predict-help = In the briefing for a death match that you are not in, or for any match once you are out: say who will win, for points of your own.
move-search = search { $first } in { $second }
move-search-help = In a briefing, once an episode: look for the hidden token, such as "search safe in library".
move-slip = slip token to { $first }
move-slip-help = In a briefing, give the token away in secret.
move-token = token { $first }
move-token-help = In the briefing for your death match, play the token, and send someone in your place.
move-found = found by { $first }
move-found-help = As the host, record who has found a real token.
fact-clue = clue { $first }
fact-clue-help = This is true of the token's hiding place.
fact-holding = I have the token
fact-holding-help = You have the token.

event-predicted = { $seat } { VERB($seat, "predicts", "predict") } a win for { $winner }.
event-searched = { $is_found ->
    [true] { $seat } { VERB($seat, "tries", "try") } the { $thing } in the { $room }, and { VERB($seat, "finds", "find") } the token.
   *[false] { $seat } { VERB($seat, "tries", "try") } the { $thing } in the { $room }, and { VERB($seat, "finds", "find") } nothing.
}
event-found = { $seat } { VERB($seat, "has", "have") } found the token.
event-slipped = { $from } { VERB($from, "slips", "slip") } the token to { $to }.
event-played = { $seat } { VERB($seat, "plays", "play") } the hidden token, and { VERB($seat, "sends", "send") } { $stand_in } to the death match instead.

# $clue is a statement, such as "the token is upstairs".
view-clue = A clue: { $clue }.
view-holding = You have the token.
view-go-on = Say "ready" to go on.

move-retry = play the episode again
move-retry-help = With the option `retries`, when you have just lost a death match: play that episode again, with a fresh deal.
