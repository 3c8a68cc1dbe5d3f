name = Quartz
calling = Mathematician
