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
command-skill-reset = Вернуть все очки навыков за золото
button-skill-reset-for = Сбросить · 🪙 { $gold }
menu-paths = Посмотреть путь…
path-closes = Первый же навык закроет пути: { $paths }
hero-path = { $emoji } Путь: { $path }
path-followed = Твой путь
path-closed = Закрыт до сброса навыков
skill-spell = Заклинание **{ $spell }** ×{ $uses }: { $facts }
skill-spell-blow = удар
skills-reset = ⭐ Навыки сброшены. Ушло золота: { $gold }. Свободных очков: { $points }.
reason-skill-reset = сброс навыков
no-skills = Сбрасывать нечего: навыков у тебя нет.
skill-of-other-path = **{ $skill }** — навык другого пути, а твой путь — **{ $path }**. `/skill reset` позволит выбрать заново.
paths-exclusive = Первый же навык пути закроет остальные пути.
