move-count = count
move-count-help = Add to the count.
move-trip = trip
move-trip-help = Meet a mistake in the rules.
event-counted = The count is { $count }.
variant-only = Only
