command-spellbook = Виж заклинанията си
command-skill = Твоите умения
command-skill-list = Виж уменията на своя народ
command-skill-learn = Дай точка за умение
button-spellbook = Заклинания
button-skill-list = Умения
menu-skills = Научи…
effect-heal = лекува { $amount }
skills-none = Тук няма умения за научаване.
spellbook-empty = Не знаеш заклинания. Учат се от книги.
uses-a-fight = { $uses ->
        [one] { $uses } път
       *[other] { $uses } пъти
    } на битка
uses-left = още { $uses }
from-level = от ниво { $level }
after-skill = след „{ $skill }“
no-such-skill = Няма умение „{ $name }“. `/skill list` показва твоите.
