name = Amber
calling = Restaurant owner
