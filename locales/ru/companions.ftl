command-companion = Твои спутники
command-companion-list = Твои спутники и всё, что известно о ещё диких
command-companion-call = Выбрать спутника, который сражается рядом с тобой
command-companion-name = Дать имя спутнику, который сейчас с тобой
option-companion = Спутник
option-companion-call-companion = Кого позвать. Без этого будешь сражаться в одиночку
option-companion-name-name = Новое имя
button-companion-list = Спутники
button-companion-call = Взять с собой
button-companion-christen = Дать имя
button-approach = Подойти: { $name }
menu-companions = Позвать спутника…
label-companion = Спутник
sights-wild = Можно приручить
companions-title = Спутники · { $count }/{ $all }
companions-intro = Некоторых существ можно расположить к себе тем, как ты с ними сражаешься, и тогда они встанут рядом. Подход к каждому знает кто-нибудь из местных.
companions-unknown = ❔ Ещё неизвестных: { $count }. Расспрашивай людей в пути.
companion-at-side = с тобой
companion-wild = ещё на воле · { $place }
companion-nobody = Без спутника
companion-ask = 💬 Подход знает { $name } ({ $place }).
companion-approach = В этом бою не нужно побеждать, и твои навыки и реликвии в нём не участвуют. Раунд за раундом угадывай, чего от тебя хотят.
companion-trust = Доверие: { $hearts }
companion-called = **{ $name }** теперь с тобой.
companion-sent-home = Ты будешь сражаться в одиночку.
companion-next-fight = Это со следующего боя.
companion-named = { $companion } теперь откликается на имя **{ $name }**, когда захочет.
companion-untamed = Сначала надо приручить: **{ $name }**.
companion-uncalled = Рядом нет спутника. Сначала позови кого-нибудь.
companion-had = У героя **{ $name }** этот спутник уже есть: { $goods }.
no-companions = В этом мире нет спутников.
no-such-companion = Здесь нет спутника по имени «{ $name }».
notice-companion = Администратор **{ $name }** дарит тебе спутника: { $names }.
renamed-companions = Спутники этого игрока снова носят свои обычные имена.
news-tamed = { $emoji } { $companion } заводит дружбу: { $names }.
leaving-companion = Поможет тому, кто придёт следом, даже если у того есть свой. У тебя он тоже останется.
descent-companion-leaves = Займёт место спутника: { $name }.
fight-tamed-title = 🧡 Новый спутник: { $monster }
fight-tamed = { $monster } теперь твой спутник.
fight-scared-title = 💨 { $monster } удирает
fight-scared = Так друзей не заводят. { $monster } где-то рядом, можно попробовать снова.
log-trust = 🧡 { $text }
log-spooked = 💔 { $text }
trust-grows = { $who } подходит чуть ближе.
trust-lost = { $who } шарахается.
cue = если ты { $deeds }
cue-plain = бьёшь простым ударом
cue-cast = колдуешь
cue-guard = встаёшь в стойку
cue-heal = лечишься
cue-use = применяешь предмет
cue-new = не повторяешь прошлый ход
trick-covers = принимает на себя простые удары и парирует за тебя приёмы
trick-echo = повторяет заклинание
trick-every = { $rounds ->
        [one] Каждый раунд
        [few] Раз в { $rounds } раунда
       *[many] Раз в { $rounds } раундов
    }
trick-again = Потом сначала.
trick-in = { $rounds ->
        [one] { $trick } в следующем раунде
        [few] { $trick } через { $rounds } раунда
       *[many] { $trick } через { $rounds } раундов
    }
log-ally-out = 🐾 { $who } выбывает до следующего боя.
trick-at-most = { $rounds ->
        [one] Не чаще раза в { $rounds } раунд
        [few] Не чаще раза в { $rounds } раунда
       *[many] Не чаще раза в { $rounds } раундов
    }
