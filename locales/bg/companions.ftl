command-companion = Твоите спътници
command-companion-list = Твоите спътници и какво знаеш за още дивите
command-companion-call = Избери спътника, който се бие до теб
command-companion-name = Дай име на спътника до теб
option-companion = Спътникът
option-companion-call-companion = Кого да повикаш. Без това ще се биеш без спътник
option-companion-name-name = Новото име
button-companion-list = Спътници
button-companion-call = Вземи със себе си
button-companion-christen = Дай име
button-approach = Приближи: { $name }
menu-companions = Повикай спътник…
label-companion = Спътник
sights-wild = Може да се опитоми
companions-title = Спътници · { $count }/{ $all }
companions-intro = Някои създания се печелят с това как се биеш с тях, а после се бият до теб. Някой наблизо знае подхода към всяко.
companions-unknown = ❔ Още непознати: { $count }. Разпитвай по пътя.
companion-at-side = до теб
companion-wild = още на воля · { $place }
companion-nobody = Без спътник
companion-ask = 💬 Подхода знае { $name } ({ $place }).
companion-approach = Тази битка не е за печелене и уменията и реликвите ти не участват. Рунд по рунд познай какво иска от теб.
companion-trust = Доверие: { $hearts }
companion-called = **{ $name }** вече е до теб.
companion-sent-home = Ще се биеш без спътник.
companion-next-fight = Важи от следващата битка.
companion-named = { $companion } вече се обръща на **{ $name }**, когато реши.
companion-untamed = Първо трябва да опитомиш: **{ $name }**.
companion-uncalled = До теб няма спътник. Първо повикай някого.
companion-had = **{ $name }** вече има този спътник: { $goods }.
no-companions = В този свят няма спътници.
no-such-companion = Тук няма спътник на име „{ $name }“.
notice-companion = Администраторът **{ $name }** ти дава спътник: { $names }.
renamed-companions = Спътниците на този играч пак носят обичайните си имена.
news-tamed = { $emoji } { $companion } има нова компания: { $names }.
leaving-companion = Ще помогне на следващия, дори да си има свой. Остава и при теб.
descent-companion-leaves = Заема мястото на: { $name }.
fight-tamed-title = 🧡 Нов спътник: { $monster }
fight-tamed = { $monster } вече е твой спътник.
fight-scared-title = 💨 { $monster } побягва
fight-scared = Така не се печелят приятели. { $monster } е наблизо и можеш да опиташ пак.
log-trust = 🧡 { $text }
log-spooked = 💔 { $text }
trust-grows = { $who } се приближава малко.
trust-lost = { $who } се дръпва.
cue = ако { $deeds }
cue-plain = нанесеш обикновен удар
cue-cast = направиш заклинание
cue-guard = вдигнеш гард
cue-heal = се лекуваш
cue-use = използваш предмет
cue-new = не повториш предния си ход
trick-covers = поема обикновените удари вместо теб и парира останалите
trick-echo = повтаря заклинанието
trick-every = { $rounds ->
        [one] Всеки рунд
       *[other] На всеки { $rounds } рунда
    }
trick-again = После отначало.
trick-in = { $rounds ->
        [one] { $trick } следващия рунд
       *[other] { $trick } след { $rounds } рунда
    }
log-ally-out = 🐾 { $who } излиза от тази битка.
trick-at-most = Най-много веднъж на { $rounds } рунда
