name = Ruby
calling = City councillor
