name = Onyx
calling = Pro gamer
