option-bell = The time between bells.
move-propose = propose
move-propose-help = Call a vote, which lasts half a minute.
event-bell = The bell rings at { $at }.
variant-only = Only
