name = Lapis
calling = Lawyer
