command-spellbook = Veja suas magias
command-skill = Suas habilidades
command-skill-list = Veja as habilidades da sua raça
command-skill-learn = Gaste um ponto numa habilidade
button-spellbook = Grimório
button-skill-list = Habilidades
menu-skills = Aprender…
effect-heal = cura { $amount }
skills-none = Não há habilidades para aprender aqui.
spellbook-empty = Você não conhece magias. Os tomos ensinam.
uses-a-fight = { $uses } por luta
uses-left = { $uses ->
        [1] resta { $uses }
       *[other] restam { $uses }
    }
from-level = a partir do nível { $level }
after-skill = após { $skill }
no-such-skill = Não há habilidade chamada “{ $name }”. `/skill list` mostra as suas.
command-skill-reset = Recupere todos os seus pontos de habilidade, em troca de ouro
button-skill-reset-for = Zerar · 🪙 { $gold }
menu-paths = Ver um caminho…
path-closes = A primeira habilidade dele fecha: { $paths }
hero-path = { $emoji } Caminho: { $path }
path-followed = Seu caminho
path-closed = Fechado até você zerar suas habilidades
skill-spell = Ensina **{ $spell }** ×{ $uses }: { $facts }
skill-spell-blow = um golpe
skills-reset = ⭐ Suas habilidades foram zeradas, por { $gold } de ouro. Pontos a gastar: { $points }.
reason-skill-reset = habilidades zeradas
no-skills = Você não tem habilidades para zerar.
skill-of-other-path = **{ $skill }** fica em outro caminho, e o seu é **{ $path }**. `/skill reset` deixa você escolher de novo.
paths-exclusive = A primeira habilidade de um caminho fecha os outros.
