command-spellbook = Твои заклинания
command-skill = Твои навыки
command-skill-list = Навыки твоего народа
command-skill-learn = Потратить очко на навык
button-spellbook = Заклинания
button-skill-list = Навыки
menu-skills = Изучить…
effect-heal = лечит на { $amount }
skills-none = Здесь нет навыков для изучения.
spellbook-empty = Ты не знаешь заклинаний. Им учат книги.
uses-a-fight = { $uses ->
        [one] { $uses } раз
        [few] { $uses } раза
       *[many] { $uses } раз
    } за бой
uses-left = осталось: { $uses }
from-level = с уровня { $level }
after-skill = после навыка «{ $skill }»
no-such-skill = Навыка «{ $name }» нет. `/skill list` покажет твои.
