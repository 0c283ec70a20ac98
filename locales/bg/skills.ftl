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
command-skill-reset = Върни си всички точки за умения срещу злато
button-skill-reset-for = Отначало · 🪙 { $gold }
menu-paths = Разгледай път…
path-closes = Първото му умение затваря: { $paths }
hero-path = { $emoji } Път: { $path }
path-followed = Твоят път
path-closed = Затворен, докато не започнеш уменията отначало
skill-spell = Заклинание **{ $spell }** ×{ $uses }: { $facts }
skill-spell-blow = удар
skills-reset = ⭐ Уменията ти започват отначало. Платено злато: { $gold }. Свободни точки: { $points }.
reason-skill-reset = умения отначало
no-skills = Нямаш умения, които да върнеш.
skill-of-other-path = **{ $skill }** е от друг път, а твоят е **{ $path }**. С `/skill reset` можеш да избереш наново.
paths-exclusive = Първото умение от един път затваря останалите.
