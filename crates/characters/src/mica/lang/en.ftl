name = Mica
calling = Nurse
